using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Larder;

/// <summary>
/// Gives assets their memory from pinned managed arrays. A span is a reference that the collector follows, so
/// an array outlives its asset for as long as any span looks into it.
/// </summary>
internal static unsafe class PinnedHeap
{
    public static larder_allocator Allocator =>
        new() { struct_size = (uint)sizeof(larder_allocator), allocate = &Allocate, free = &Free };

    [UnmanagedCallersOnly(CallConvs = [typeof(CallConvCdecl)])]
    private static void* Allocate(void* self, ulong size, ulong alignment)
    {
        try
        {
            // The array's root lies just before the block.
            int length = checked((int)(size + alignment) + sizeof(void*));
            byte[] array = GC.AllocateUninitializedArray<byte>(length, pinned: true);
            var earliest = (ulong)Unsafe.AsPointer(ref array[sizeof(void*)]);
            var block = (void**)((earliest + alignment - 1) & ~(alignment - 1));
            block[-1] = Abi.Root(array);
            Populate((nuint)block, size);
            return block;
        }
        catch (Exception error) when (error is OutOfMemoryException or OverflowException)
        {
            return null;
        }
    }

    [UnmanagedCallersOnly(CallConvs = [typeof(CallConvCdecl)])]
    private static void Free(void* self, void* block, ulong size, ulong alignment) =>
        Abi.Unroot(((void**)block)[-1]);

    // The collector gives memory back to the system, so most pages are new. One call maps them for less than a
    // fault on each. A huge block is left alone, since a broken file may never fill it.
    private static void Populate(nuint block, ulong size)
    {
        const int PopulateWrite = 23;
        if (size is >= 16 << 10 and <= 64 << 20)
        {
            nuint skipped = block % (nuint)Environment.SystemPageSize;
            _ = madvise(block - skipped, (nuint)size + skipped, PopulateWrite);
        }
    }

    [DllImport("libc")]
    private static extern int madvise(nuint start, nuint size, int advice);
}
