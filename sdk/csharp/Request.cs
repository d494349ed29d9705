using System.Reflection;

namespace Larder;

/// <summary>What to load. With a kind, the path may lack its extension. A string or a file converts to one.</summary>
public readonly record struct Request(string Path)
{
    /// <summary>A kind's id. By default that of the class asked for, or else the extension chooses.</summary>
    public string? Kind { get; init; }

    /// <summary>A part of the file, in place of its main asset.</summary>
    public string? Label { get; init; }

    /// <summary>JSON as in a settings file.</summary>
    public string? Settings { get; init; }

    public static implicit operator Request(string path) => new(path);

    public static implicit operator Request(ContentFile file) => new(file.Path);

    /// <summary>The kind's id, or nothing if the extension is to choose.</summary>
    internal string KindFor<T>() where T : Asset
    {
        string kind = KindOf<T>.Id ?? Kind ?? "";
        return (Kind ?? kind) == kind
            ? kind
            : throw new ArgumentException($"{typeof(T).Name} is a {kind}, not a {Kind}.");
    }
}

/// <summary>Names the kind that a subclass of <see cref="Asset"/> stands for.</summary>
[AttributeUsage(AttributeTargets.Class)]
public sealed class KindAttribute(string id) : Attribute
{
    public string Id { get; } = id;
}

internal static class KindOf<T> where T : Asset
{
    public static readonly string? Id = typeof(T).GetCustomAttribute<KindAttribute>()?.Id;
}
