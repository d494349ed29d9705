using static Larder.Abi;

namespace Larder;

/// <summary>Holds assets until it, its parent or its store is disposed.</summary>
public sealed unsafe class Scope : IDisposable
{
    private readonly Store store;
    private readonly larder_scope scope;

    internal Scope(Store store, larder_scope parent, string name)
    {
        using var held = store.Borrow();
        using var text = new Utf8([]);
        larder_scope made;
        larder_problems* problems = null;
        Problem.Conclude(larder_scope_create(held.Pointer, parent, text.Keep(name), &made, &problems), problems);
        this.store = store;
        scope = made;
    }

    /// <summary>Makes a child.</summary>
    public Scope CreateScope(string name = "") => new(store, scope, name);

    public Handle<Asset> Load(Request request) => Load<Asset>(request);

    /// <summary>Holds an asset and those that it refers to, loading what nobody has.</summary>
    public Handle<T> Load<T>(Request request) where T : Asset, new()
    {
        using var held = store.Borrow();
        using var text = new Utf8(stackalloc byte[Utf8.Room]);
        larder_request asked = text.Keep<T>(request);
        larder_handle handle;
        larder_problems* problems = null;
        store.Host.Conclude(larder_scope_load(held.Pointer, scope, &asked, &handle, &problems), problems);
        return new(store, handle);
    }

    /// <summary>Makes an empty batch.</summary>
    /// <param name="priority">A higher one loads sooner.</param>
    /// <param name="like">The kind, label and settings of every item.</param>
    public Batch<T> CreateBatch<T>(int priority = 0, Request like = default) where T : Asset, new() =>
        new(store, scope, priority, like);

    /// <summary>Lets go of one asset.</summary>
    public void Release<T>(Handle<T> handle) where T : Asset, new()
    {
        using var held = store.Borrow();
        larder_problems* problems = null;
        Problem.Conclude(larder_scope_release(held.Pointer, scope, handle.Raw, &problems), problems);
    }

    /// <summary>Disposes of its children, cancels its batches, and lets go of all that it holds.</summary>
    public void Dispose() => store.DisposeOf(scope);
}
