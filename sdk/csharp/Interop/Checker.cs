using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Larder.Abi;

namespace Larder;

/// <summary>Gathers the problems of a check, in the order of its files.</summary>
internal static unsafe class Checker
{
    public static Problem[] Run(larder_content* content, larder_request request)
    {
        larder_problems* problems = null;
        Problem[] layers = Problem.Conclude(larder_content_check_layers(content, &problems), problems);
        var found = new SortedDictionary<ulong, Problem[]>();
        var visitor = new larder_visitor
        {
            struct_size = (uint)sizeof(larder_visitor),
            self = Root(found),
            visit = &Visit,
        };
        problems = null;
        uint status = larder_check(content, &request, &visitor, &problems);
        Unroot(visitor.self);
        // Failing is how it tells of cycles.
        Problem[] overall = Problem.Conclude(status == LARDER_FAILED ? LARDER_OK : status, problems);
        return [.. layers, .. found.Values.SelectMany(each => each), .. overall];
    }

    [UnmanagedCallersOnly(CallConvs = [typeof(CallConvCdecl)])]
    private static byte Visit(void* self, larder_outcome* outcome)
    {
        if (outcome->problems is not null)
        {
            Rooted<SortedDictionary<ulong, Problem[]>>(self)[outcome->index] = Problem.Read(outcome->problems);
        }
        return 1;
    }
}
