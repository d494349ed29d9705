using System.Runtime.InteropServices;
using System.Text;

namespace Larder;

/// <summary>The rest of this class is generated from abi/.</summary>
internal static unsafe partial class Abi
{
    private const string Library = "liblarder.so.1";

    public static ReadOnlySpan<byte> Bytes(this larder_str text) => new(text.data, checked((int)text.size));

    public static string Text(this larder_str text) => Encoding.UTF8.GetString(text.Bytes());

    /// <summary>Reads a blob, and frees it.</summary>
    public static byte[] Take(larder_blob* blob)
    {
        try
        {
            larder_bytes bytes = larder_blob_bytes(blob);
            return new ReadOnlySpan<byte>(bytes.data, checked((int)bytes.count)).ToArray();
        }
        finally
        {
            larder_blob_free(blob);
        }
    }

    /// <summary>Roots an object as the <c>self</c> of callbacks, until <see cref="Unroot"/>.</summary>
    public static void* Root(object target) => (void*)GCHandle.ToIntPtr(GCHandle.Alloc(target));

    public static T Rooted<T>(void* self) => (T)GCHandle.FromIntPtr((nint)self).Target!;

    public static void Unroot(void* self) => GCHandle.FromIntPtr((nint)self).Free();
}
