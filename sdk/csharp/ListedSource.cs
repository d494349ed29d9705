using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Larder.Abi;

namespace Larder;

/// <summary>Files that you list and open.</summary>
/// <param name="sizes">Each file's bytes, by path.</param>
/// <param name="open">
/// Opens one of those paths, from any thread, many at once. Larder disposes of the stream. What either throws
/// becomes a problem of that file.
/// </param>
public sealed unsafe class ListedSource(IEnumerable<KeyValuePair<string, long>> sizes, Func<string, Stream> open)
{
    [ThreadStatic]
    private static int callbacksOnThisStack;

    private readonly KeyValuePair<string, long>[] files = sizes.ToArray();

    internal static bool IsCallingBack => callbacksOnThisStack > 0;

    internal uint OpenIn(
        larder_host* host, larder_source_options* options, larder_source** source, larder_problems** problems)
    {
        using var text = new Utf8([]);
        var listed = new larder_listed_file[files.Length];
        for (int i = 0; i < files.Length; i++)
        {
            listed[i].struct_size = (uint)sizeof(larder_listed_file);
            listed[i].path = text.Keep(files[i].Key);
            listed[i].size = checked((ulong)files[i].Value);
        }
        fixed (larder_listed_file* first = listed)
        {
            var list = new larder_file_list
            {
                struct_size = (uint)sizeof(larder_file_list),
                files = first,
                file_count = (ulong)listed.Length,
                self = Root(this),
                open = &OpenFile,
                close = &CloseList,
            };
            return larder_source_open_list(host, &list, options, source, problems);
        }
    }

    private Stream OpenSeekable(ulong index)
    {
        (string path, long size) = files[index];
        Stream stream = open(path);
        if (stream.CanSeek)
        {
            return stream;
        }
        using (stream)
        {
            byte[] whole = new byte[size];
            stream.ReadExactly(whole);
            return stream.ReadByte() < 0
                ? new MemoryStream(whole)
                : throw new InvalidDataException($"it was listed with {size} bytes, but has more");
        }
    }

    // No exception may unwind into Larder.
    private static uint Guard(larder_reporter* reporter, Action work)
    {
        callbacksOnThisStack++;
        try
        {
            work();
            return LARDER_OK;
        }
        catch (Exception error)
        {
            if (reporter is not null)
            {
                using var text = new Utf8([]);
                var problem = new larder_problem
                {
                    struct_size = (uint)sizeof(larder_problem),
                    code = text.Keep("read"),
                    message = text.Keep($"the source threw {error.GetType().Name}: {error.Message}"),
                };
                reporter->report(reporter, &problem);
            }
            return LARDER_FAILED;
        }
        finally
        {
            callbacksOnThisStack--;
        }
    }

    [UnmanagedCallersOnly(CallConvs = [typeof(CallConvCdecl)])]
    private static uint OpenFile(
        void* self, ulong index, larder_str path, larder_stream* opened, larder_reporter* reporter) =>
        Guard(reporter, () =>
        {
            Stream stream = Rooted<ListedSource>(self).OpenSeekable(index);
            opened->size = (ulong)stream.Length;
            opened->self = Root(stream);
            opened->read = &ReadFile;
            opened->close = &CloseFile;
        });

    [UnmanagedCallersOnly(CallConvs = [typeof(CallConvCdecl)])]
    private static uint ReadFile(void* self, ulong offset, void* into, ulong count, larder_reporter* reporter) =>
        Guard(reporter, () =>
        {
            Stream stream = Rooted<Stream>(self);
            stream.Position = (long)offset;
            stream.ReadExactly(new Span<byte>(into, checked((int)count)));
        });

    [UnmanagedCallersOnly(CallConvs = [typeof(CallConvCdecl)])]
    private static void CloseFile(void* self)
    {
        _ = Guard(null, Rooted<Stream>(self).Dispose); // all that was wanted has been read
        Unroot(self);
    }

    [UnmanagedCallersOnly(CallConvs = [typeof(CallConvCdecl)])]
    private static void CloseList(void* self) => Unroot(self);
}
