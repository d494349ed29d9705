using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using static Larder.Abi;

namespace Larder;

public enum StoreEventType : uint
{
    /// <summary>The handle now gives the new version.</summary>
    Reloaded = LARDER_EVENT_RELOADED,

    /// <summary>Something that it refers to, however indirectly, has reloaded.</summary>
    ReferenceReloaded = LARDER_EVENT_REFERENCE_RELOADED,

    /// <summary>The handle still gives the old version.</summary>
    ReloadFailed = LARDER_EVENT_RELOAD_FAILED,
}

public sealed record StoreEvent(
    StoreEventType Type, Handle<Asset> Handle, string Path, IReadOnlyList<Problem> Problems);

/// <summary>Shares, frees and reloads assets.</summary>
public sealed unsafe class Store : IDisposable
{
    private readonly Owned<larder_store> owned;
    private readonly object updating = new();

    // Those of the update that this thread is in.
    [ThreadStatic]
    private static List<StoreEvent>? events;

    /// <param name="content">Where files come from.</param>
    /// <param name="threads">
    /// That work in the background, by default one fewer than the cores. With 0, all work is done inside updates
    /// and waits.
    /// </param>
    public Store(Content content, int? threads = null)
    {
        Host = content.Host;
        using var held = content.Borrow();
        var options = new larder_store_options
        {
            struct_size = (uint)sizeof(larder_store_options),
            flags = threads == 0 ? LARDER_STORE_NO_THREADS : 0,
            threads = checked((uint)(threads ?? 0)),
        };
        larder_store* store;
        larder_problems* problems = null;
        Problem.Conclude(larder_store_create(held.Pointer, &options, &store, &problems), problems);
        owned = new(store, &larder_store_destroy);
    }

    /// <summary>Whether the last update left work under way.</summary>
    public bool IsBusy { get; private set; }

    internal Host Host { get; }

    public Scope CreateScope(string name = "") => new(this, default, name);

    /// <summary>Call once a frame. Starts reloading what has changed, and swaps in what is ready.</summary>
    /// <param name="budget">No step starts after this long; by default 2 ms.</param>
    public IReadOnlyList<StoreEvent> Update(TimeSpan? budget = null)
    {
        using var store = Borrow();
        var options = new larder_update_options
        {
            struct_size = (uint)sizeof(larder_update_options),
            budget_microseconds = budget is { } given ? (ulong)Math.Max(given.TotalMicroseconds, 1) : 0,
            on_event = &OnEvent,
        };
        lock (updating)
        {
            byte busy = 0;
            larder_problems* problems = null;
            options.user = Root(this);
            uint status = larder_store_update(store.Pointer, &options, &busy, &problems);
            Unroot(options.user);
            (IReadOnlyList<StoreEvent>? happened, events) = (events, null);
            IsBusy = busy != 0;
            Host.Conclude(status, problems);
            return happened ?? [];
        }
    }

    /// <summary>Disposes of its scopes, and waits for running work. Pinned assets stay usable.</summary>
    public void Dispose() => owned.Dispose();

    internal Owned<larder_store>.Loan Borrow() => owned.Borrow(this);

    internal void DisposeOf(larder_scope scope)
    {
        try
        {
            using var store = Borrow();
            _ = larder_scope_dispose(store.Pointer, scope, null); // which fails only if it is disposed already
        }
        catch (ObjectDisposedException)
        {
            // The store has disposed of it.
        }
    }

    [UnmanagedCallersOnly(CallConvs = [typeof(CallConvCdecl)])]
    private static void OnEvent(void* self, larder_event* told) => (events ??= []).Add(new(
        (StoreEventType)told->type, new(Rooted<Store>(self), told->handle), told->path.Text(),
        Problem.Read(told->problems)));
}
