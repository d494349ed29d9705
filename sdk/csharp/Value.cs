using static Larder.Abi;

namespace Larder;

public enum Need : uint
{
    Required = LARDER_NEED_REQUIRED,
    Optional = LARDER_NEED_OPTIONAL,
    Lazy = LARDER_NEED_LAZY,
}

/// <summary>Names another asset. The line is where the file makes the reference, from 1, or 0 if unknown.</summary>
public sealed record AssetReference(string Kind, string Path, string Label, Need Need, int Line);

/// <summary>Something in an asset, read by its layout. Reading it as what it is not throws.</summary>
public readonly struct Value
{
    private readonly Asset asset;
    private readonly Shape shape;
    private readonly unsafe byte* at;

    internal unsafe Value(Asset asset, Shape shape, byte* at)
    {
        this.asset = asset;
        this.shape = shape;
        this.at = at;
    }

    /// <summary>The names of a struct's fields, in order.</summary>
    public IReadOnlyList<string> Fields => shape.FieldNames.AsReadOnly();

    /// <summary>How many items a span or an array has.</summary>
    public unsafe int Count => checked((int)Run.count);

    /// <summary>The items of a span or an array.</summary>
    public IEnumerable<Value> Items
    {
        get
        {
            for (int i = 0, count = Count; i < count; i++)
            {
                yield return this[i];
            }
        }
    }

    private unsafe larder_bytes Run => shape.Tag switch
    {
        LARDER_TYPE_SPAN => Copy<larder_bytes>(),
        LARDER_TYPE_ARRAY => new larder_bytes { data = at, count = (ulong)shape.Count },
        _ => throw IsNo("span or array"),
    };

    /// <summary>A field of a struct.</summary>
    public unsafe Value this[string field] => shape.Fields.TryGetValue(field, out var found)
        ? new(asset, found.Shape, at + found.Offset)
        : throw new KeyNotFoundException(
            $"{shape.Name} has no field '{field}'; it has [{string.Join(", ", shape.FieldNames)}].");

    /// <summary>An item of a span or an array.</summary>
    public unsafe Value this[int index]
    {
        get
        {
            larder_bytes run = Run;
            ArgumentOutOfRangeException.ThrowIfGreaterThanOrEqual((ulong)index, run.count, nameof(index));
            return new(asset, shape.Element!, run.data + (index * shape.Element!.Size));
        }
    }

    /// <summary>
    /// A number or a bool as exactly its type; an enum as any enum; or a struct or an array that holds only
    /// those, as any struct of its size.
    /// </summary>
    public T As<T>() where T : unmanaged => shape.Fits<T>() ? Copy<T>() : throw IsNo(typeof(T).Name);

    /// <summary>A view of a span or an array whose items <see cref="As"/> could read.</summary>
    public unsafe ReadOnlySpan<T> AsSpan<T>() where T : unmanaged
    {
        using var held = asset.Borrow(); // until the span exists, and keeps the memory itself
        larder_bytes run = Run;
        return shape.Element!.Fits<T>()
            ? new(run.count == 0 ? null : run.data, checked((int)run.count))
            : throw IsNo($"span of {typeof(T).Name}");
    }

    /// <summary>A string, or the name of an enum's value.</summary>
    public string AsString()
    {
        using var held = asset.Borrow();
        return shape.Tag switch
        {
            LARDER_TYPE_STRING => Copy<larder_str>().Text(),
            LARDER_TYPE_ENUM => shape.Enumerators[Copy<uint>()],
            _ => throw IsNo("string"),
        };
    }

    /// <summary>A reference, or null if it refers to nothing.</summary>
    public AssetReference? AsReference()
    {
        using var held = asset.Borrow();
        larder_ref found = shape.Tag == LARDER_TYPE_REF ? Copy<larder_ref>() : throw IsNo("reference");
        return found.path.size == 0
            ? null
            : new(found.kind.Text(), found.path.Text(), found.label.Text(), (Need)found.need, (int)found.line);
    }

    /// <summary>The name of its type.</summary>
    public override string ToString() => shape.Name;

    private unsafe T Copy<T>() where T : unmanaged
    {
        using var held = asset.Borrow();
        return *(T*)at;
    }

    private InvalidCastException IsNo(string wanted) => new($"The value is {shape.Name}, not {wanted}.");
}
