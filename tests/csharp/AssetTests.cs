using System.IO.Compression;
using System.Numerics;
using System.Text;
using System.Text.Json.Nodes;

internal static class AssetTests
{
    public static void LayersComeAndGo()
    {
        using Content content = Game();
        ZipFile.CreateFromDirectory("mod", "mod.zip");
        Layer layer = content.Mount(File.ReadAllBytes("mod.zip"), new("inn", "levels", "café"));
        byte[] level = File.ReadAllBytes("mod/levels/3.json");
        Equal(content.GetFiles("café").Single(), new("café/3.json", level.Length, "inn"));
        Check(content.Contains("café/3.json") && content.ReadAllBytes("café/3.json").SequenceEqual(level));
        content.Unmount(layer);
        Check(!content.Contains("café/3.json"));
    }

    public static void ConveniencesAgreeWithWhatTheHostPrints()
    {
        using Content content = Game();
        Asset[] assets =
        [
            content.Decode<Image>("ui/heart"),
            content.Decode<ImageInfo>("ui/heart"),
            content.Decode<Sound>("audio/coin"),
        ];
        foreach (Asset asset in assets)
        {
            JsonNode printed = JsonNode.Parse(asset.ToJson(maxSpan: 1))!;
            foreach (string field in asset.Root.Fields)
            {
                string name = string.Concat(field.Split('_').Select(word => char.ToUpper(word[0]) + word[1..]));
                var property = asset.GetType().GetProperty(name)!;
                if (property.PropertyType.IsPrimitive || property.PropertyType.IsEnum)
                {
                    Equal(property.GetValue(asset)!.ToString()!.ToLower(), printed[field]!.ToString());
                }
            }
        }
    }

    public static void ArraysAndSpansOfNumbersAreViews()
    {
        using Asset model = Game().Decode("models/mill.gltf");
        JsonNode printed = JsonNode.Parse(model.ToJson())!;
        Check(model["vertices"].AsSpan<byte>().ToArray().SequenceEqual(
            printed["vertices"]!.AsArray().Select(each => (byte)each!)));
        Check(model["vertices"].AsSpan<byte>().Overlaps(model["vertices"].AsSpan<byte>()));
        Value scale = model["nodes"][0]["scale"];
        Equal(scale.As<Vector3>(), new Vector3(scale.AsSpan<float>()));
        Equal(scale[2].As<float>(), (float)printed["nodes"]![0]!["scale"]![2]!);
        Equal(model["skins"].Count, 0);
    }

    public static void ReadingAValueAsWhatItIsNotThrows()
    {
        using Asset scene = Game().Decode("dialogue/mill.scene");
        Value line = scene["lines"][0];
        Throws<InvalidCastException>(() => line["seconds"].As<int>(), "is f32, not Int32");
        Throws<InvalidCastException>(() => line["seconds"].As<PixelFormat>());
        Throws<InvalidCastException>(() => line["text"].As<Guid>());
        Throws<InvalidCastException>(() => line["text"].AsSpan<byte>());
        Throws<InvalidCastException>(() => line["portrait"].AsString());
        Throws<InvalidCastException>(() => line["text"].AsReference());
        Throws<InvalidCastException>(() => scene["lines"].AsSpan<byte>(), "is span of line");
        Throws<KeyNotFoundException>(() => _ = line["txet"], "speaker, text");
        Throws<ArgumentOutOfRangeException>(() => _ = scene["lines"][2]);
        Throws<ArgumentOutOfRangeException>(() => _ = scene["lines"][-1]);
    }

    public static void JsonIsWhatWasWritten()
    {
        var random = new Random(1);
        JsonNode? Any(int depth) => random.Next(depth > 0 ? 9 : 6) switch
        {
            0 => null,
            1 => random.Next(2) == 0,
            2 => random.NextInt64(long.MinValue, long.MaxValue),
            3 => ulong.MaxValue,
            4 => random.NextDouble(),
            5 => "né\0\U0001F600",
            6 => new JsonArray(Enumerable.Range(0, random.Next(4)).Select(_ => Any(depth - 1)).ToArray()),
            _ => new JsonObject { ["é"] = Any(depth - 1), ["a"] = Any(depth - 1) },
        };
        using var host = new Host();
        for (int i = 0; i < 100; i++)
        {
            string text = new JsonArray(Any(4)).ToJsonString();
            Equal(host.Decode<Json>("a.json", Encoding.UTF8.GetBytes(text)).ToNode()!.ToJsonString(), text);
        }
        Equal((int)host.Decode<Json>("game/levels/1.json").ToNode()!["start"]![1]!, 2);
    }

    public static void JsonMayNestAsDeepAsTheLimit()
    {
        string text = new string('[', 256) + new string(']', 256);
        JsonNode? node = new Host().Decode<Json>("a.json", Encoding.UTF8.GetBytes(text)).ToNode();
        Equal(node!.ToJsonString(new() { MaxDepth = 256 }), text);
    }

    public static void AnEncodedImageDecodesToTheSamePixels()
    {
        using Content content = Game();
        using Image hero = content.Decode<Image>("sprites/hero");
        foreach (string extension in new[] { "qoi", ".QOI", "thumbs/hero.qoi" })
        {
            using Image again = content.Host.Decode<Image>("a", hero.Encode(extension));
            Check(again.Describe().Format == "larder.qoi" && again.Pixels.SequenceEqual(hero.Pixels));
        }
        Format psd = content.Host.GetFormats().First(format => format.Id == "larder.psd");
        Check(psd is { Encodes: false, Extensions: ["psd"] });
        Throws<LarderException>(() => hero.Encode("psd"), "can be written as: png");
    }

    public static void AnAssetGivesItsParts()
    {
        using Asset mill = Game().Decode("models/mill.gltf");
        Check(mill.Describe().Labels.Contains("material/0"));
        Equal(mill.GetPart("material/0").Describe().Kind, "larder.material");
        Throws<InvalidCastException>(() => mill.GetPart<Image>("material/0"), "is a larder.material");
        Throws<LarderException>(() => mill.GetPart("nothing"), "material/0");
    }

    public static void AReferenceHasItsLine()
    {
        Value line = Game().Decode("dialogue/mill.scene")["lines"][0];
        Equal(line["portrait"].AsReference()!.Line, 2);
    }

    public static void RequestsOfAnyLengthArrive()
    {
        using var host = new Host();
        byte[] png = File.ReadAllBytes("game/sprites/hero.png");
        for (int length = 100; length < 140; length++)
        {
            string name = new string('é', length) + ".png";
            using Image image = host.Decode<Image>(new(name) { Settings = """{"image": {"flip": true}}""" }, png);
            Check(image.BottomUp && image.Describe().Path == name);
        }
    }

    public static void ProblemsAreExceptions()
    {
        var error = Throws<LarderException>(() => new Host().Decode<Json>("a.json", "{\n  oops"u8), "a.json:2:");
        Check(error.Problems is [{ Severity: Severity.Error, Code: "parse", File: "a.json", Line: 2 }]);
        Throws<LarderException>(() => Game().Mount("nowhere"), "nowhere");
        Throws<LarderException>(() => _ = new Host(new() { Plugins = ["nothing.so"] }), "nothing.so");
    }

    public static void LimitsApply() => Throws<LarderException>(
        () => Game(new() { Limits = new() { MaxFileSize = 10 } }).Decode("sprites/hero.png"), "too-big");
}
