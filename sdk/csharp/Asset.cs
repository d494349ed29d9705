using System.Text;
using static Larder.Abi;

namespace Larder;

/// <summary>Where an asset came from, and the bytes that it holds.</summary>
public sealed record AssetInfo(
    string Kind, string Format, string Path, string File, long Size, IReadOnlyList<Problem> Warnings);

/// <summary>
/// An immutable decoded asset. It outlives its scope, store, content and host, until it is disposed or collected.
/// </summary>
public unsafe class Asset : IDisposable
{
    private Owned<larder_asset>? owned;

    /// <summary>The kind's struct.</summary>
    public Value Root { get; private set; }

    public Value this[string field] => Root[field];

    public AssetInfo Describe()
    {
        using var asset = Borrow();
        larder_asset_info info = InfoOf(asset.Pointer);
        larder_problems* problems = null;
        return new(
            info.layout->name.Text(), info.format.Text(), info.path.Text(), info.file.Text(), (long)info.bytes,
            Problem.Conclude(larder_asset_warnings(asset.Pointer, &problems), problems));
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

    /// <summary>Takes the result of a call that gives a reference to an asset.</summary>
    internal static T Adopt<T>(uint status, larder_problems* problems, larder_asset* pointer, Host host)
        where T : Asset, new()
    {
        var owned = new Owned<larder_asset>(pointer, &larder_asset_release);
        host.Conclude(status, problems);
        var asset = new T { owned = owned };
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
