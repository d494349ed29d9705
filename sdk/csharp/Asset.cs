using System.Text;
using static Larder.Abi;

namespace Larder;

/// <summary>Where an asset came from, the bytes that it holds, and the labels of its parts.</summary>
public sealed record AssetInfo(
    string Kind, string Format, string Path, string File, long Size, IReadOnlyList<string> Labels,
    IReadOnlyList<Problem> Warnings);

/// <summary>
/// An immutable decoded asset. It outlives its scope, store, content and host, until it is disposed or collected.
/// </summary>
public unsafe class Asset : IDisposable
{
    private Owned<larder_asset>? owned;
    private Host host = null!; // set with `owned`

    /// <summary>The kind's struct.</summary>
    public Value Root { get; private set; }

    public Value this[string field] => Root[field];

    public AssetInfo Describe()
    {
        using var asset = Borrow();
        larder_asset_info info = InfoOf(asset.Pointer);
        var labels = new List<string>();
        while (larder_asset_label(asset.Pointer, (ulong)labels.Count) is { size: > 0 } label)
        {
            labels.Add(label.Text());
        }
        larder_problems* problems = null;
        return new(
            info.layout->name.Text(), info.format.Text(), info.path.Text(), info.file.Text(), (long)info.bytes,
            labels, Problem.Conclude(larder_asset_warnings(asset.Pointer, &problems), problems));
    }

    public Asset GetPart(string label) => GetPart<Asset>(label);

    /// <summary>One of the parts that were decoded with it, such as a model's "material/0".</summary>
    public T GetPart<T>(string label) where T : Asset, new()
    {
        using var asset = Borrow();
        using var text = new Utf8(stackalloc byte[Utf8.Room]);
        larder_asset* found;
        larder_problems* problems = null;
        Problem.Conclude(larder_asset_part(asset.Pointer, text.Keep(label), &found, &problems), problems);
        string kind = InfoOf(found).layout->name.Text();
        if ((KindOf<T>.Id ?? kind) != kind)
        {
            larder_asset_release(found);
            throw new InvalidCastException($"The part '{label}' is a {kind}, not a {KindOf<T>.Id}.");
        }
        return Adopt<T>(found, host);
    }

    /// <summary>The bytes of a file. It needs its host not to have been disposed.</summary>
    /// <param name="extension">Chooses the format: "png", ".png" or a whole name.</param>
    public byte[] Encode(string extension)
    {
        using var asset = Borrow();
        using var held = host.Borrow();
        using var text = new Utf8(stackalloc byte[Utf8.Room]);
        string name = extension.LastIndexOf('.') > 0 ? extension : $"asset.{extension.TrimStart('.')}";
        larder_request asked = text.Keep<Asset>(name);
        asked.layout = InfoOf(asset.Pointer).layout;
        larder_blob* blob;
        larder_problems* problems = null;
        uint status = larder_encode(held.Pointer, &asked, larder_asset_data(asset.Pointer, null), &blob, &problems);
        Problem[] warnings = Problem.Conclude(status, problems);
        byte[] encoded = Take(blob);
        host.Warn(warnings);
        return encoded;
    }

    /// <summary>All its fields. A span longer than <paramref name="maxSpan"/>, unless 0, is summarised.</summary>
    public string ToJson(int maxSpan = 0)
    {
        using var asset = Borrow();
        larder_blob* json;
        larder_problems* problems = null;
        Problem.Conclude(larder_asset_json(asset.Pointer, checked((ulong)maxSpan), &json, &problems), problems);
        return Encoding.UTF8.GetString(Take(json));
    }

    /// <summary>Its values throw from now on. Spans that were taken from them stay valid.</summary>
    public void Dispose()
    {
        owned?.Dispose();
        GC.SuppressFinalize(this);
    }

    /// <summary>Takes over a reference to an asset.</summary>
    internal static T Adopt<T>(larder_asset* pointer, Host host) where T : Asset, new()
    {
        var asset = new T { owned = new(pointer, &larder_asset_release), host = host };
        asset.Root = new(asset, host.ShapeOf(InfoOf(pointer).layout), (byte*)larder_asset_data(pointer, null));
        return asset;
    }

    internal Owned<larder_asset>.Loan Borrow() =>
        (owned ?? throw new InvalidOperationException("The asset was never loaded.")).Borrow(this);

    private static larder_asset_info InfoOf(larder_asset* asset)
    {
        var info = new larder_asset_info { struct_size = (uint)sizeof(larder_asset_info) };
        _ = larder_asset_describe(asset, &info);
        return info;
    }
}
