// Measures the installed .NET package. usage: Game DATA_FOLDER SAMPLE_GAME
using Larder;
using Larder.Kinds;
using System.Diagnostics;
using System.IO.Compression;
using System.Text.Json;

const int Rounds = 5;

using var host = new Host();
using var content = new Content(host);
content.Mount(args[1]);
using var store = new Store(content);
using Scope scope = store.CreateScope();
Handle<Image> handle = scope.Load<Image>("sprites/hero.png");
using Image image = handle.Pin();
using Asset model = content.Decode("models/mill.gltf");

Console.WriteLine("One call from C#");
TimeCall("content.Contains(path)", () => content.Contains("sprites/hero.png"));
TimeCall("scope.Load<Image>(path)", () => scope.Load<Image>("sprites/hero.png"));
TimeCall("handle.Pin().Dispose()", () => handle.Pin().Dispose());
TimeCall("image.Width", () => _ = image.Width);
TimeCall("image.Pixels", () => _ = image.Pixels);
TimeCall("model[nodes][0][name].AsString()", () => model["nodes"][0]["name"].AsString());

foreach (int count in new[] { 10_000, 100_000 })
{
    Console.WriteLine($"Each of {count:N0} small files, in CPU time");
    TimeFiles(host, count);
}

using var nativeHost = new Host(new() { UnsafeNativeMemory = true });
foreach (string game in File.ReadLines(Path.Join(args[0], "games.txt")))
{
    string archive = Path.Join(args[0], game);
    Console.WriteLine($"{game}: every PNG from C#, in CPU time");
    Print("In the managed heap", Best(() => DecodeAll(host, archive)).TotalMilliseconds, "ms");
    Print("With UnsafeNativeMemory", Best(() => DecodeAll(nativeHost, archive)).TotalMilliseconds, "ms");
}

static void TimeFiles(Host host, int count)
{
    using var archive = new MemoryStream();
    using (var written = new ZipArchive(archive, ZipArchiveMode.Create))
    {
        for (int i = 0; i < count; i++)
        {
            ZipArchiveEntry entry = written.CreateEntry($"{i % 100}/{i}.json", CompressionLevel.NoCompression);
            using var file = new StreamWriter(entry.Open());
            file.Write($"[{i}]");
        }
    }
    byte[] zipped = archive.ToArray();
    using var content = new Content(host);
    content.Mount(zipped);
    List<ContentFile> files = [.. content.GetFiles()];
    byte[] text = JsonSerializer.SerializeToUtf8Bytes(
        Enumerable.Range(0, count).Select(i => new { id = i, name = $"slime {i}", at = new[] { i / 8.0, 2.5 } }));

    void Time(string name, Action work) => Print(name, Best(work).TotalNanoseconds / count, "ns");
    void InAScope(Action<Scope> work)
    {
        using var store = new Store(content);
        work(store.CreateScope());
    }
    Time("Mount a zip", () =>
    {
        using var other = new Content(host);
        other.Mount(zipped);
    });
    Time("List a kind", () => content.GetFiles<Json>());
    Time("Read", () => files.ForEach(file => content.ReadAllBytes(file.Path)));
    Time("Decode", () => files.ForEach(file => content.Decode<Json>(file).Dispose()));
    Time("Decode a folder", () => content.DecodeFolder<Json>().ToList().ForEach(each => each.Asset.Dispose()));
    Time("Load", () => InAScope(scope => files.ForEach(file => scope.Load<Json>(file))));
    Time("Batch", () => InAScope(scope =>
    {
        using Batch<Json> batch = scope.CreateBatch<Json>();
        batch.AddFolder().WaitAsync().Wait();
    }));
    Time("Records of one document into nodes", () =>
    {
        using Json document = host.Decode<Json>("a.json", text);
        document.ToNode();
    });
}

static void DecodeAll(Host host, string archive)
{
    using var content = new Content(host);
    content.Mount(archive);
    foreach (ContentFile file in content.GetFiles().Where(file => file.Path.EndsWith(".png")))
    {
        using Image image = content.Decode<Image>(file);
        Trace.Assert(image.Pixels.Length == image.Width * image.Height * 4);
    }
}

static void TimeCall(string name, Action call)
{
    const int Calls = 2_000_000;
    TimeSpan best = Best(() =>
    {
        for (int i = 0; i < Calls; i++)
        {
            call();
        }
    });
    Print(name, best.TotalNanoseconds / Calls, "ns");
}

// The clock ticks only every 10 ms, so short work is repeated.
static TimeSpan Best(Action work) => Enumerable.Range(0, Rounds).Min(_ =>
{
    TimeSpan start = CpuTime(), spent;
    int repeats = 0;
    do
    {
        work();
        repeats++;
        spent = CpuTime() - start;
    }
    while (spent.TotalMilliseconds < 200);
    return spent / repeats;
});

static TimeSpan CpuTime() => Process.GetCurrentProcess().TotalProcessorTime;

static void Print(string name, double value, string unit) => Console.WriteLine($"  {name,-44}{value,10:F1} {unit}");
