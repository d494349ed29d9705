using System.Collections.Concurrent;
using static Larder.Abi;

namespace Larder;

/// <summary>Plugins and limits. What was made from a host stays usable after it is disposed.</summary>
public sealed unsafe class Host : IDisposable
{
    private readonly Owned<larder_host> owned;
    private readonly Action<Problem> onWarning;

    // A host's plugins never change, so a layout's address is enough of a key.
    private readonly ConcurrentDictionary<nint, Shape> shapes = new();

    public Host(HostOptions? options = null)
    {
        options ??= new();
        onWarning = options.OnWarning;
        larder_limits limits = options.Limits.ToAbi();
        larder_allocator allocator = PinnedHeap.Allocator;
        var asked = new larder_host_options
        {
            struct_size = (uint)sizeof(larder_host_options),
            flags = options.IsolateStandardPlugins ? LARDER_HOST_ISOLATE_STANDARD_PLUGINS : 0,
            limits = &limits,
            allocator = options.UnsafeNativeMemory ? null : &allocator,
        };
        larder_host* host;
        larder_problems* problems = null;
        uint status = larder_host_create(&asked, &host, &problems);
        owned = new(host, &larder_host_destroy);
        Conclude(status, problems);
        Load(options.Plugins, 0);
        Load(options.IsolatedPlugins, LARDER_LOAD_ISOLATED);
    }

    /// <summary>Decodes a file on disk.</summary>
    public T Decode<T>(Request file) where T : Asset, new()
    {
        using var host = Borrow();
        using var text = new Utf8(stackalloc byte[Utf8.Room]);
        larder_request asked = text.Keep<T>(file);
        larder_asset* asset;
        larder_problems* problems = null;
        uint status = larder_decode_disk_file(host.Pointer, &asked, &asset, &problems);
        return Asset.Adopt<T>(status, problems, asset, this);
    }

    /// <summary>Decodes bytes, which the request's path only names.</summary>
    public T Decode<T>(Request name, ReadOnlySpan<byte> bytes) where T : Asset, new()
    {
        using var host = Borrow();
        using var text = new Utf8(stackalloc byte[Utf8.Room]);
        larder_request asked = text.Keep<T>(name);
        larder_asset* asset;
        larder_problems* problems = null;
        fixed (byte* data = bytes)
        {
            var held = new larder_bytes { data = data, count = (ulong)bytes.Length };
            uint status = larder_decode_bytes(host.Pointer, &asked, held, &asset, &problems);
            return Asset.Adopt<T>(status, problems, asset, this);
        }
    }

    public void Dispose() => owned.Dispose();

    internal Owned<larder_host>.Loan Borrow() => owned.Borrow(this);

    internal Shape ShapeOf(larder_type* layout) =>
        shapes.GetOrAdd((nint)layout, static address => new((larder_type*)address));

    /// <summary>Takes the result of a call: throws its failure, or passes on its warnings.</summary>
    internal void Conclude(uint status, larder_problems* problems) => Warn(Problem.Conclude(status, problems));

    internal void Warn(Problem[] warnings) => Array.ForEach(warnings, onWarning);

    private void Load(IReadOnlyList<string> paths, uint flags)
    {
        if (paths.Count == 0)
        {
            return;
        }
        using var host = Borrow();
        using var text = new Utf8([]);
        var names = new larder_str[paths.Count];
        for (int i = 0; i < names.Length; i++)
        {
            names[i] = text.Keep(paths[i]);
        }
        fixed (larder_str* data = names)
        {
            var listed = new larder_strs { data = data, count = (ulong)names.Length };
            larder_problems* problems = null;
            Conclude(larder_host_load_plugins(host.Pointer, listed, flags, &problems), problems);
        }
    }
}
