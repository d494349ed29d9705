using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Larder;

/// <summary>Holds the strings of one call: in <c>room</c>, which must be on the stack, while they fit.</summary>
internal unsafe ref struct Utf8(Span<byte> room)
{
    public const int Room = 256;

    private Span<byte> room = room;
    private List<nint>? spilled;

    public larder_str Keep(string? text)
    {
        if (string.IsNullOrEmpty(text))
        {
            return default;
        }
        if (Encoding.UTF8.TryGetBytes(text, room, out int size))
        {
            var start = (byte*)Unsafe.AsPointer(ref MemoryMarshal.GetReference(room));
            room = room[size..];
            return new larder_str { data = start, size = (ulong)size };
        }
        nint copy = Marshal.StringToCoTaskMemUTF8(text);
        (spilled ??= []).Add(copy);
        return new larder_str { data = (byte*)copy, size = (ulong)Encoding.UTF8.GetByteCount(text) };
    }

    public larder_request Keep<T>(in Request request) where T : Asset => new()
    {
        struct_size = (uint)sizeof(larder_request),
        kind = Keep(request.KindFor<T>()),
        path = Keep(request.Path),
        label = Keep(request.Label),
        settings = Keep(request.Settings),
    };

    public readonly void Dispose() => spilled?.ForEach(Marshal.FreeCoTaskMem);
}
