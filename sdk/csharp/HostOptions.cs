namespace Larder;

public sealed record HostOptions
{
    /// <summary>Libraries, or folders of libraries, to load after the standard plugins.</summary>
    public IReadOnlyList<string> Plugins { get; init; } = [];

    /// <summary>More of those, run only in confined worker processes, where a crash or a hang fails one file.</summary>
    public IReadOnlyList<string> IsolatedPlugins { get; init; } = [];

    public bool IsolateStandardPlugins { get; init; }

    public Limits Limits { get; init; }

    /// <summary>Given the warnings of each call that works. By default they go to standard error.</summary>
    public Action<Problem> OnWarning { get; init; } = problem => Console.Error.WriteLine(problem);

    /// <summary>
    /// Keeps assets out of the managed heap, and frees each at once. A span is then valid only while its asset
    /// is reachable and not disposed, which nothing checks.
    /// </summary>
    public bool UnsafeNativeMemory { get; init; }
}
