/// <summary>The examples in docs/csharp.md.</summary>
internal static class ManualTests
{
    public static void Decoding() => Prints("16 x 16 Rgba8 from mod/sprites/hero.tga\n", () =>
    {
        using var host = new Host();
        using var content = new Content(host);
        content.Mount("game"); // a folder, a zip or a pack
        content.Mount("mod");  // the last one mounted wins

        using Image hero = content.Decode<Image>("sprites/hero");
        ReadOnlySpan<byte> pixels = hero.Pixels;
        Console.WriteLine($"{hero.Width} x {hero.Height} {hero.Format} from {hero.Describe().File}");
        Equal(pixels.Length, 16 * 16 * 4);
    });

    public static void Thumbnails()
    {
        using Content content = Game();
        var small = new Request("sprites") { Settings = """{"image": {"max_size": 8}}""" };
        foreach (Decoded<Image> each in content.DecodeFolder<Image>(small))
        {
            using Image image = each.Asset;
            File.WriteAllBytes(Path.GetFileNameWithoutExtension(each.Path) + ".webp", image.Encode("webp"));
        }
        Equal(content.Host.Decode<ImageInfo>("hero.webp").Width, 8);
    }

    public static void AThirdPartyKindNeedsNoGlue() => Prints(
        "wren: Is this the road to Mossgate?\nmiller: It is, but mind the mud by the pond.\n", () =>
    {
        using var host = new Host(new() { Plugins = ["plugins"] });
        using var content = new Content(host);
        content.Mount("game");

        using Asset scene = content.Decode("dialogue/mill.scene");
        foreach (Value line in scene["lines"].Items)
        {
            Console.WriteLine($"{line["speaker"].AsString()}: {line["text"].AsString()}");
        }
    });

    public static void AClassOfYourOwnNamesItsKind()
    {
        Equal(Game().Decode<Waves>("levels/2").Enemies, 13);
        Throws<LarderException>(() => Game().Decode<Waves>("sprites/hero.png"));
        Throws<ArgumentException>(() => Game().Decode<Waves>(new("levels/2") { Kind = "larder.json" }));
    }

    public static async Task Loading()
    {
        using Content content = Game();
        var progress = new Progress<BatchProgress>();
        CancellationToken cancellationToken = default;

        using var store = new Store(content);
        using Scope level = store.CreateScope("level 1");
        Handle<Image> tiles = level.Load<Image>("tiles/meadow");

        using Batch<Image> batch = level.CreateBatch<Image>().AddFolder("ui").Add("sprites/hero");
        var images = await batch.WaitAsync(progress, cancellationToken);
        using Image heart = images["ui/heart.png"].Pin();

        Check(heart.Width > 0 && images.Count == 3);
        content.Mount("mod");
        byte[] uploaded = [];
        void Upload(ReadOnlySpan<byte> pixels) => uploaded = pixels.ToArray();
        do
        {
            foreach (StoreEvent change in store.Update()) // once a frame
            {
                if (change.Type == StoreEventType.Reloaded && change.Handle == tiles.Untyped())
                {
                    using Image reloaded = tiles.Pin();
                    Upload(reloaded.Pixels);
                }
            }
        }
        while (store.IsBusy);
        Check(content.Decode<Image>("tiles/meadow").Pixels.SequenceEqual(uploaded));
    }

    public static void Listing()
    {
        using Content content = Game();
        var fetched = new Dictionary<string, byte[]> { ["news/today.txt"] = "The mill is open."u8.ToArray() };
        var sizes = fetched.ToDictionary(file => file.Key, file => file.Value.LongLength);
        content.Mount(new ListedSource(sizes, path => new MemoryStream(fetched[path])), new(Name: "server"));
        Equal(content.Decode("news/today.txt")["text"].AsString(), "The mill is open.");
    }

    private static void Prints(string expected, Action work)
    {
        TextWriter console = Console.Out;
        var printed = new StringWriter();
        Console.SetOut(printed);
        try
        {
            work();
        }
        finally
        {
            Console.SetOut(console);
        }
        Equal(printed.ToString(), expected);
    }

    [Kind("acme.waves")]
    sealed class Waves : Asset
    {
        public long Enemies => this["waves"].Items.Sum(wave => wave["count"].As<uint>());
    }
}
