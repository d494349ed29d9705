using System.Diagnostics;
using System.IO.Compression;

internal static class SourceTests
{
    public static void AFaultInASourceIsAProblemOfTheFile()
    {
        static void Fails(Func<string, Stream> open, string message)
        {
            using var batch = new Store(Listed(1, open)).CreateScope().CreateBatch<Json>().Add("0.json");
            Equal(Throws<LarderException>(() => Result(batch.WaitAsync()), message).Problems[0].File, "list/0.json");
        }
        Fails(_ => throw new IOException("offline"), "IOException: offline");
        Fails(_ => null!, "NullReferenceException");
        Fails(_ => new Failing(), "IOException: unplugged");
        Fails(_ => new MemoryStream("[1]"u8.ToArray()), "listed with 2 bytes");
        Fails(_ => Unseekable("[1]"u8), "listed with 2 bytes");
        Fails(_ => Unseekable("1"u8), "EndOfStreamException");
    }

    public static void StreamsAreReadAndDisposed()
    {
        foreach (Stream stream in new[] { new MemoryStream("[]"u8.ToArray()), Unseekable("[]"u8) })
        {
            Check(Listed(1, _ => stream).ReadAllBytes("0.json").AsSpan().SequenceEqual("[]"u8));
            Check(!stream.CanRead);
        }
    }

    public static void WhatASourceLeavesOutIsAWarning()
    {
        var warnings = new List<Problem>();
        Game(new() { OnWarning = warnings.Add }).Mount(new ListedSource([new("../outside", 0)], File.OpenRead));
        Check(warnings is [{ Severity: Severity.Warning }]);
    }

    public static async Task ASourceMayDisposeOfTheStoreThatIsReadingIt()
    {
        var added = new TaskCompletionSource<Store>();
        using var disposed = new SemaphoreSlim(0);
        var store = new Store(Listed(1, _ =>
        {
            added.Task.Result.Dispose();
            disposed.Release();
            return Stream.Null;
        }));
        using var batch = store.CreateScope().CreateBatch<Json>().Add("0.json");
        added.SetResult(store);
        await disposed.WaitAsync();
        Check(await batch.OutcomesAsync() is [{ Ok: false }]);
    }

    public static async Task AProgramMayExitWhileThreadsAreReadingASource()
    {
        using var child = Process.Start(Environment.ProcessPath!, nameof(ExitWhileLoading));
        await child.WaitForExitAsync();
        Equal(child.ExitCode, 0);
    }

    internal static int ExitWhileLoading()
    {
        Content content = Listed(5000, _ =>
        {
            Thread.Sleep(1);
            return new MemoryStream("[]"u8.ToArray());
        });
        var batch = new Store(content, threads: 4).CreateScope().CreateBatch<Json>().AddFolder("");
        return SpinWait.SpinUntil(() => batch.Progress.Ended > 0, Patience) ? 0 : 1;
    }

    internal static Content Listed(int files, Func<string, Stream> open)
    {
        var content = new Content(new Host());
        content.Mount(new ListedSource(Enumerable.Range(0, files).ToDictionary(i => $"{i}.json", _ => 2L), open));
        return content;
    }

    private static Stream Unseekable(ReadOnlySpan<byte> bytes)
    {
        var packed = new MemoryStream();
        using (var packer = new GZipStream(packed, CompressionMode.Compress))
        {
            packer.Write(bytes);
        }
        return new GZipStream(new MemoryStream(packed.ToArray()), CompressionMode.Decompress);
    }

    private sealed class Failing() : MemoryStream(new byte[2])
    {
        public override int Read(Span<byte> buffer) => throw new IOException("unplugged");

        protected override void Dispose(bool disposing) => throw new IOException("stuck");
    }
}
