internal static class FolderTests
{
    public static void TheFilesOfAKindAreThoseThatABatchLoads()
    {
        string[] names = ["A.PNG", "a.png.txt", "apng", "b.jpeg", "in/.png", "in/c.tga", "x"];
        using var content = new Content(new Host());
        content.Mount(new ListedSource(names.ToDictionary(name => name, _ => 0L), _ => new MemoryStream()));
        using Batch<Image> batch = new Store(content).CreateScope().CreateBatch<Image>().AddFolder();
        Equal(string.Join(' ', Result(batch.OutcomesAsync()).Select(each => each.Path)), "A.PNG b.jpeg in/c.tga");
        Equal(string.Join(' ', content.GetFiles<Image>().Select(each => each.Path)), "A.PNG b.jpeg in/c.tga");
        Equal(content.GetFiles<Asset>(new() { Kind = "larder.image" }, recursive: false).Count, 2);
        Throws<LarderException>(() => content.GetFiles<Asset>(new() { Kind = "larder.imag" }), "larder.imag");
    }

    public static void AFileConvertsToARequest()
    {
        using Content content = Game();
        Equal(content.Decode(content.GetFiles<Image>("tiles").Single()).Describe().Path, "tiles/meadow.png");
    }

    public static void AFolderComesInOrderAndABrokenFileThrowsOnlyWhenWanted()
    {
        File.WriteAllText("game/sprites/miller.png", "oops");
        var outcomes = Game().DecodeFolder<Image>("sprites").ToArray();
        Check(outcomes is [{ Path: "sprites/hero.png", Ok: true }, { Ok: false }, { Ok: true, Asset.Width: > 0 }]);
        Throws<LarderException>(() => _ = outcomes[1].Asset, "miller.png");
        Throws<LarderException>(() => Game().DecodeFolder<Image>("nowhere"), "nowhere");
    }

    public static void DecodingKeepsLittleAhead()
    {
        int reads = 0, taken = 0;
        using Content content = SourceTests.Listed(2000, _ =>
        {
            Interlocked.Increment(ref reads);
            return new MemoryStream("[]"u8.ToArray());
        });
        foreach (Decoded<Json> each in content.DecodeFolder<Json>())
        {
            Check(each.Ok && reads <= ++taken + (8 * Environment.ProcessorCount));
        }
        Equal(taken, 2000);
    }

    public static void ACheckGivesTheProblemsInOrder()
    {
        Equal(Game().Check().Count, 0);
        File.WriteAllText("game/b.png", "oops");
        File.WriteAllText("game/a.json", "oops");
        Check(Game().Check() is [{ File: "game/a.json" }, { File: "game/b.png" }]);
        Throws<LarderException>(() => Game().Check("nowhere"), "nowhere");
    }
}
