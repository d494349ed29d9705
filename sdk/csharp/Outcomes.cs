namespace Larder;

/// <summary>What became of one of many files. If it is <see cref="Ok"/>, its problems are warnings.</summary>
public abstract class Attempted
{
    private protected Attempted(string path, bool ok, Problem[] problems) =>
        (Path, Ok, Problems) = (path, ok, problems);

    public string Path { get; }

    public bool Ok { get; }

    public IReadOnlyList<Problem> Problems { get; }
}

/// <summary>What became of a file of a folder.</summary>
public sealed class Decoded<T> : Attempted where T : Asset, new()
{
    private readonly T? asset;

    internal Decoded(string path, T? asset, Problem[] problems) : base(path, asset is not null, problems) =>
        this.asset = asset;

    /// <summary>Yours to dispose of. Throws the problems if it failed.</summary>
    public T Asset => asset ?? throw new LarderException(Problems);
}

/// <summary>What became of an item of a batch.</summary>
public sealed class Outcome<T> : Attempted where T : Asset, new()
{
    private readonly Handle<T>? handle;

    internal Outcome(string path, Handle<T>? handle, Problem[] problems) : base(path, handle is not null, problems) =>
        this.handle = handle;

    /// <summary>Throws the problems if it failed.</summary>
    public Handle<T> Handle => handle ?? throw new LarderException(Problems);
}
