using System.Runtime.CompilerServices;

internal static class LifetimeTests
{
    private const int Large = 8 << 20;

    public static void ASpanOutlivesItsAssetWhetherDisposedOrCollected()
    {
        using var host = new Host();
        foreach (bool dispose in new[] { true, false })
        {
            ReadOnlySpan<byte> span = Filled(host, 1, dispose)[1000..];
            for (int i = 0; i < 4; i++)
            {
                Collect();
                _ = Filled(host, 2, dispose: true);
            }
            Check(span.Length == Large - 1000 && !span.ContainsAnyExcept((byte)1));
        }
    }

    public static void MemoryGoesWithTheLastSpan()
    {
        using var host = new Host();
        Collect();
        long before = GC.GetTotalMemory(true);
        for (int i = 0; i < 10; i++)
        {
            _ = Filled(host, 1, dispose: i % 2 == 0);
        }
        Collect();
        Check(GC.GetTotalMemory(true) - before < 2 * Large);
    }

    public static void NativeMemoryIsOutsideTheManagedHeap()
    {
        byte[] bytes = new byte[Large];
        foreach (bool native in new[] { true, false })
        {
            using var host = new Host(new() { UnsafeNativeMemory = native });
            long before = GC.GetAllocatedBytesForCurrentThread();
            using Asset asset = host.Decode<Asset>(new("a") { Kind = "larder.bytes" }, bytes);
            Equal(GC.GetAllocatedBytesForCurrentThread() - before < Large, native);
        }
    }

    public static void WhatIsDisposedSaysSo()
    {
        Content content = Game();
        var store = new Store(content);
        Handle<Asset> handle = store.CreateScope().Load("dialogue/mill.scene");
        Asset scene = handle.Pin();
        Value line = scene["lines"][0];
        foreach (IDisposable each in new IDisposable[] { content, store, scene })
        {
            each.Dispose();
        }
        Throws<ObjectDisposedException>(() => content.Contains("a"), "Content");
        Throws<ObjectDisposedException>(() => handle.Pin(), "Store");
        Throws<ObjectDisposedException>(() => line["text"].AsString(), "Asset");
        Throws<ObjectDisposedException>(() => line["seconds"].As<float>(), "Asset");
    }

    public static void ThingsMayGoInAnyOrder()
    {
        var random = new Random(1);
        for (int round = 0; round < 20; round++)
        {
            (IDisposable?[] things, Value line) = Everything();
            random.Shuffle(things);
            for (int i = 0; i < things.Length; i++)
            {
                if (random.Next(2) == 0)
                {
                    things[i]!.Dispose();
                }
                things[i] = null;
                Collect();
            }
            Equal(line["speaker"].AsString(), "wren");
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static (IDisposable?[], Value) Everything()
    {
        Content content = Game();
        var store = new Store(content);
        Scope scope = store.CreateScope();
        Batch<Image> batch = scope.CreateBatch<Image>().AddFolder("");
        return ([content.Host, content, store, scope, batch], scope.Load("dialogue/mill.scene").Pin()["lines"][0]);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static ReadOnlySpan<byte> Filled(Host host, byte value, bool dispose)
    {
        byte[] bytes = new byte[Large];
        Array.Fill(bytes, value);
        Asset asset = host.Decode<Asset>(new("a") { Kind = "larder.bytes" }, bytes);
        ReadOnlySpan<byte> span = asset["bytes"].AsSpan<byte>();
        if (dispose)
        {
            asset.Dispose();
        }
        return span;
    }
}
