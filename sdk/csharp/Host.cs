using System.Collections.Concurrent;
using static Larder.Abi;

namespace Larder;

/// <summary>A way in which files of a kind are read, and perhaps written. Its extensions have no dot.</summary>
public sealed record Format(string Id, string Kind, string Plugin, IReadOnlyList<string> Extensions, bool Encodes);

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

    /// <summary>Those of all its plugins.</summary>
    public IReadOnlyList<Format> GetFormats()
    {
        using var host = Borrow();
        larder_catalog* catalog;
        larder_problems* problems = null;
        Problem.Conclude(larder_host_catalog(host.Pointer, &catalog, &problems), problems);
        using var held = new Owned<larder_catalog>(catalog, &larder_catalog_free);
        var formats = new List<Format>();
        for (larder_format_info* found; (found = larder_catalog_format(catalog, (ulong)formats.Count)) is not null;)
        {
            var extensions = new ReadOnlySpan<larder_str>(found->extensions.data, (int)found->extensions.count);
            formats.Add(new(
                found->id.Text(), found->kind.Text(), found->plugin.Text(),
                Array.ConvertAll(extensions.ToArray(), Abi.Text), found->encodes != 0));
        }
        return formats;
    }

    /// <summary>Decodes a file on disk.</summary>
    public T Decode<T>(Request file) where T : Asset, new()
    {
        using var host = Borrow();
        return Conclude(Attempt<T, larder_host>(&larder_decode_disk_file, host.Pointer, file));
    }

    /// <summary>Decodes bytes, which the request's path only names.</summary>
    public T Decode<T>(Request name, ReadOnlySpan<byte> bytes) where T : Asset, new()
    {
        using var host = Borrow();
        fixed (byte* data = bytes)
        {
            var given = new GivenBytes(host.Pointer, new() { data = data, count = (ulong)bytes.Length });
            return Conclude(Attempt<T, GivenBytes>(&GivenBytes.Decode, &given, name));
        }
    }

    public void Dispose() => owned.Dispose();

    internal Owned<larder_host>.Loan Borrow() => owned.Borrow(this);

    internal Shape ShapeOf(larder_type* layout) =>
        shapes.GetOrAdd((nint)layout, static address => new((larder_type*)address));

    /// <summary>Takes the result of a call: throws its failure, or passes on its warnings.</summary>
    internal void Conclude(uint status, larder_problems* problems) => Warn(Problem.Conclude(status, problems));

    internal T Conclude<T>(Decoded<T> decoded) where T : Asset, new()
    {
        T asset = decoded.Asset;
        Warn(decoded.Problems);
        return asset;
    }

    internal Decoded<T> Attempt<T, TFrom>(
        delegate*<TFrom*, larder_request*, larder_asset**, larder_problems**, uint> decode, TFrom* from,
        Request request) where T : Asset, new() where TFrom : unmanaged
    {
        using var text = new Utf8(stackalloc byte[Utf8.Room]);
        larder_request asked = text.Keep<T>(request);
        larder_asset* asset;
        larder_problems* problems = null;
        uint status = decode(from, &asked, &asset, &problems);
        return new(request.Path, status == LARDER_OK ? Asset.Adopt<T>(asset, this) : null, Problem.Take(problems));
    }

    internal void Warn(IReadOnlyList<Problem> warnings)
    {
        for (int i = 0; i < warnings.Count; i++)
        {
            onWarning(warnings[i]);
        }
    }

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

    private readonly struct GivenBytes(larder_host* host, larder_bytes bytes)
    {
        private readonly larder_host* host = host;
        private readonly larder_bytes bytes = bytes;

        public static uint Decode(
            GivenBytes* given, larder_request* request, larder_asset** asset, larder_problems** problems) =>
            larder_decode_bytes(given->host, request, given->bytes, asset, problems);
    }
}
