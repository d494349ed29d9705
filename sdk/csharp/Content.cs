using static Larder.Abi;

namespace Larder;

/// <summary>The topmost version of a file. It converts to a <see cref="Request"/>.</summary>
public sealed record ContentFile(string Path, long Size, string LayerName);

/// <summary>Names one mount of one content.</summary>
public readonly record struct Layer(ulong Id);

/// <summary>A source's name in messages, the part of it to take, and the folder to put that under.</summary>
public readonly record struct MountOptions(string? Name = null, string? Subfolder = null, string? Prefix = null);

/// <summary>Sources stacked as layers, of which the last mounted wins. Its assets outlive it.</summary>
public sealed unsafe class Content : IDisposable
{
    private readonly Owned<larder_content> owned;

    private delegate uint Opener(
        larder_host* host, larder_source_options* options, larder_source** source, larder_problems** problems);

    public Content(Host host, bool ignoreCase = false)
    {
        Host = host;
        using var held = host.Borrow();
        var options = new larder_content_options
        {
            struct_size = (uint)sizeof(larder_content_options),
            flags = ignoreCase ? LARDER_CONTENT_IGNORE_CASE : 0,
        };
        larder_content* content;
        larder_problems* problems = null;
        Problem.Conclude(larder_content_create(held.Pointer, &options, &content, &problems), problems);
        owned = new(content, &larder_content_destroy);
    }

    /// <summary>Mounting, and finding the files of a kind, need it not to have been disposed.</summary>
    public Host Host { get; }

    /// <summary>Mounts a folder or an archive.</summary>
    public Layer Mount(string path, MountOptions options = default) =>
        Mount(options, (host, asked, source, problems) =>
        {
            using var text = new Utf8([]);
            return larder_source_open(host, text.Keep(path), asked, source, problems);
        });

    /// <summary>Mounts a copy of an archive's bytes.</summary>
    public Layer Mount(ReadOnlyMemory<byte> archive, MountOptions options = default) =>
        Mount(options, (host, asked, source, problems) =>
        {
            using var pinned = archive.Pin();
            var bytes = new larder_bytes { data = (byte*)pinned.Pointer, count = (ulong)archive.Length };
            return larder_source_open_memory(host, bytes, asked, source, problems);
        });

    public Layer Mount(ListedSource source, MountOptions options = default) => Mount(options, source.OpenIn);

    public void Unmount(Layer layer)
    {
        using var content = Borrow();
        larder_problems* problems = null;
        Host.Conclude(larder_content_unmount(content.Pointer, layer.Id, &problems), problems);
    }

    /// <summary>Takes in what has changed on disk.</summary>
    public void Refresh()
    {
        using var content = Borrow();
        larder_problems* problems = null;
        Host.Conclude(larder_content_refresh(content.Pointer, &problems), problems);
    }

    /// <summary>Starts or stops refreshing whenever something changes on disk.</summary>
    public void Watch(bool on = true)
    {
        using var content = Borrow();
        larder_problems* problems = null;
        Host.Conclude(larder_content_watch(content.Pointer, Convert.ToByte(on), &problems), problems);
    }

    public bool Contains(string path)
    {
        using var content = Borrow();
        using var text = new Utf8(stackalloc byte[Utf8.Room]);
        return larder_content_find(content.Pointer, text.Keep(path), null) == LARDER_OK;
    }

    /// <summary>The files in a folder, sorted.</summary>
    public IReadOnlyList<ContentFile> GetFiles(string folder = "", bool recursive = true)
    {
        using var content = Borrow();
        using var text = new Utf8([]);
        larder_listing* listing;
        larder_problems* problems = null;
        Problem.Conclude(
            larder_content_list(content.Pointer, text.Keep(folder), Convert.ToByte(recursive), &listing, &problems),
            problems);
        return TakeFiles(listing);
    }

    /// <summary>The files in a folder whose extension one of a kind's formats claims, sorted.</summary>
    /// <param name="folder">Its path, and the kind unless <typeparamref name="T"/> names one.</param>
    /// <param name="recursive">Whether subfolders count.</param>
    public IReadOnlyList<ContentFile> GetFiles<T>(Request folder = default, bool recursive = true) where T : Asset
    {
        using var content = Borrow();
        using var text = new Utf8([]);
        larder_request request = text.Keep<T>(folder);
        larder_listing* listing;
        larder_problems* problems = null;
        Problem.Conclude(
            larder_list_kind(content.Pointer, &request, Convert.ToByte(recursive), &listing, &problems), problems);
        return TakeFiles(listing);
    }

    public byte[] ReadAllBytes(string path)
    {
        using var content = Borrow();
        using var text = new Utf8(stackalloc byte[Utf8.Room]);
        larder_blob* bytes;
        larder_problems* problems = null;
        Problem.Conclude(larder_content_read(content.Pointer, text.Keep(path), 0, &bytes, &problems), problems);
        return Take(bytes);
    }

    public Asset Decode(Request request) => Decode<Asset>(request);

    public T Decode<T>(Request request) where T : Asset, new() => Host.Conclude(Attempt<T>(request));

    /// <summary>
    /// Decodes the files that <see cref="GetFiles{T}"/> gives on the thread pool, a little ahead of the loop over
    /// their outcomes. The request's label and settings apply to each.
    /// </summary>
    public IEnumerable<Decoded<T>> DecodeFolder<T>(Request folder = default, bool recursive = true)
        where T : Asset, new() =>
        GetFiles<T>(folder, recursive).SelectAhead(file => Attempt<T>(folder with { Path = file.Path }));

    /// <summary>Decodes every file under a folder, checks references and settings, and gives what is wrong.</summary>
    public IReadOnlyList<Problem> Check(string folder = "")
    {
        using var content = Borrow();
        using var text = new Utf8([]);
        return Checker.Run(content.Pointer, text.Keep<Asset>(folder));
    }

    public void Dispose() => owned.Dispose();

    internal Owned<larder_content>.Loan Borrow() => owned.Borrow(this);

    private static ContentFile[] TakeFiles(larder_listing* listing)
    {
        using var held = new Owned<larder_listing>(listing, &larder_listing_free);
        var files = new ContentFile[larder_listing_count(listing)];
        for (uint i = 0; i < files.Length; i++)
        {
            larder_file_info* file = larder_listing_at(listing, i);
            files[i] = new(file->path.Text(), (long)file->size, file->layer_name.Text());
        }
        return files;
    }

    private Decoded<T> Attempt<T>(Request request) where T : Asset, new()
    {
        using var content = Borrow();
        return Host.Attempt<T, larder_content>(&larder_decode, content.Pointer, request);
    }

    private Layer Mount(MountOptions options, Opener open)
    {
        using var host = Host.Borrow();
        using var content = Borrow();
        using var text = new Utf8([]);
        var opening = new larder_source_options
        {
            struct_size = (uint)sizeof(larder_source_options),
            name = text.Keep(options.Name),
        };
        var mounting = new larder_mount_options
        {
            struct_size = (uint)sizeof(larder_mount_options),
            subfolder = text.Keep(options.Subfolder),
            prefix = text.Keep(options.Prefix),
        };
        larder_source* source;
        larder_problems* problems = null;
        uint status = open(host.Pointer, &opening, &source, &problems);
        using var held = new Owned<larder_source>(source, &larder_source_release);
        ulong layer = 0;
        if (status == LARDER_OK)
        {
            status = larder_content_mount(content.Pointer, source, &mounting, &layer, &problems);
        }
        Host.Conclude(status, problems);
        return new(layer);
    }
}
