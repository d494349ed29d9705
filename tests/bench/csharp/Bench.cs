// Measures the installed .NET package. usage: Game DATA_FOLDER SAMPLE_GAME
using Larder;
using Larder.Kinds;
using System.Diagnostics;

const int Rounds = 5;

using var host = new Host();
using var content = new Content(host);
content.Mount(args[1]);
using var store = new Store(content);
using Scope scope = store.CreateScope();
Handle<Image> handle = scope.Load<Image>("sprites/hero.png");
using Image image = handle.Pin();

Console.WriteLine("One call from C#");
TimeCall("content.Contains(path)", () => content.Contains("sprites/hero.png"));
TimeCall("scope.Load<Image>(path)", () => scope.Load<Image>("sprites/hero.png"));
TimeCall("handle.Pin().Dispose()", () => handle.Pin().Dispose());
TimeCall("image.Width", () => _ = image.Width);
TimeCall("image.Pixels", () => _ = image.Pixels);

using var nativeHost = new Host(new() { UnsafeNativeMemory = true });
foreach (string game in new[] { "supertux.zip", "minetest.zip" })
{
    string archive = Path.Join(args[0], game);
    Console.WriteLine($"{game}: every PNG from C#, in CPU time");
    Print("In the managed heap", Best(() => DecodeAll(host, archive)).TotalMilliseconds, "ms");
    Print("With UnsafeNativeMemory", Best(() => DecodeAll(nativeHost, archive)).TotalMilliseconds, "ms");
}

static void DecodeAll(Host host, string archive)
{
    using var content = new Content(host);
    content.Mount(archive);
    foreach (ContentFile file in content.GetFiles().Where(file => file.Path.EndsWith(".png")))
    {
        using Image image = content.Decode<Image>(file.Path);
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
