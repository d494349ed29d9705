using System.Runtime.InteropServices;
using static Larder.Abi;

namespace Larder;

public enum Severity : uint
{
    Error = LARDER_SEVERITY_ERROR,
    Warning = LARDER_SEVERITY_WARNING,
}

/// <summary>Something wrong with a file. Line and column count from 1, and are 0 if unknown.</summary>
public sealed record Problem(Severity Severity, string Code, string File, int Line, int Column, string Message)
{
    private string? Shown { get; init; }

    public override string ToString() => Shown ?? Message;

    internal static unsafe Problem[] Read(larder_problems* problems)
    {
        var read = new Problem[larder_problems_count(problems)];
        for (uint i = 0; i < read.Length; i++)
        {
            larder_problem found = *larder_problems_at(problems, i);
            read[i] = new(
                (Severity)found.severity, found.code.Text(), found.file.Text(), (int)found.line,
                (int)found.column, found.message.Text())
            {
                Shown = Marshal.PtrToStringUTF8((nint)larder_problems_line(problems, i)),
            };
        }
        return read;
    }

    /// <summary>Reads a list, and frees it.</summary>
    internal static unsafe Problem[] Take(larder_problems* problems)
    {
        if (problems is null)
        {
            return [];
        }
        Problem[] read = Read(problems);
        larder_problems_free(problems);
        return read;
    }

    /// <summary>Takes the result of a call: throws its failure, or returns its warnings.</summary>
    internal static unsafe Problem[] Conclude(uint status, larder_problems* problems) =>
        status == LARDER_OK ? Take(problems) : throw new LarderException(Take(problems));
}

/// <summary>A call failed, for the reasons in <see cref="Problems"/>.</summary>
public sealed class LarderException(IReadOnlyList<Problem> problems) : Exception(string.Join('\n', problems))
{
    public IReadOnlyList<Problem> Problems { get; } = problems;
}
