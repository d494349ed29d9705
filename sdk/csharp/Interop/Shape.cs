using static Larder.Abi;

namespace Larder;

/// <summary>A managed copy of a layout.</summary>
internal sealed class Shape
{
    private readonly Type? primitive;
    private readonly bool pointerFree;

    public unsafe Shape(larder_type* layout)
    {
        Tag = layout->tag;
        Size = (long)layout->size;
        Count = checked((int)layout->count);
        Element = layout->element is null ? null : new Shape(layout->element);
        for (int i = 0; i < Count && Tag == LARDER_TYPE_STRUCT; i++)
        {
            larder_field field = layout->fields[i];
            Fields[field.name.Text()] = ((long)field.offset, new Shape(field.type));
            FieldNames.Add(field.name.Text());
        }
        for (int i = 0; i < Count && Tag == LARDER_TYPE_ENUM; i++)
        {
            Enumerators[layout->enumerators[i].value] = layout->enumerators[i].name.Text();
        }
        Name = Tag switch
        {
            LARDER_TYPE_SPAN => $"span of {Element!.Name}",
            LARDER_TYPE_ARRAY => $"{Element!.Name}[{Count}]",
            _ => layout->name.Text(),
        };
        primitive = PrimitiveOf(Tag);
        pointerFree = Tag switch
        {
            LARDER_TYPE_ARRAY => Element!.pointerFree,
            LARDER_TYPE_STRUCT => Fields.Values.All(field => field.Shape.pointerFree),
            _ => primitive is not null,
        };
    }

    public uint Tag { get; }
    public string Name { get; }
    public long Size { get; }
    public int Count { get; }
    public Shape? Element { get; }
    public Dictionary<string, (long Offset, Shape Shape)> Fields { get; } = [];
    public List<string> FieldNames { get; } = [];
    public Dictionary<uint, string> Enumerators { get; } = [];

    /// <summary>Whether a value of this shape may be read as a <typeparamref name="T"/>.</summary>
    public unsafe bool Fits<T>() where T : unmanaged
    {
        if (typeof(T) == primitive)
        {
            return true;
        }
        bool alike = typeof(T).IsEnum ? Tag == LARDER_TYPE_ENUM : primitive is null && !typeof(T).IsPrimitive;
        return alike && pointerFree && sizeof(T) == Size;
    }

    private static Type? PrimitiveOf(uint tag) => tag switch
    {
        LARDER_TYPE_BOOL => typeof(bool),
        LARDER_TYPE_U8 => typeof(byte),
        LARDER_TYPE_U16 => typeof(ushort),
        LARDER_TYPE_U32 or LARDER_TYPE_ENUM => typeof(uint),
        LARDER_TYPE_U64 => typeof(ulong),
        LARDER_TYPE_I8 => typeof(sbyte),
        LARDER_TYPE_I16 => typeof(short),
        LARDER_TYPE_I32 => typeof(int),
        LARDER_TYPE_I64 => typeof(long),
        LARDER_TYPE_F32 => typeof(float),
        LARDER_TYPE_F64 => typeof(double),
        _ => null,
    };
}
