using static Larder.Abi;

namespace Larder;

/// <summary>Names an asset in a store, through its reloads. It is stale once no scope holds the asset.</summary>
public readonly unsafe record struct Handle<T> where T : Asset, new()
{
    private readonly Store? store;
    private readonly (ulong Store, ulong Id) key;

    internal Handle(Store store, larder_handle handle)
    {
        this.store = store;
        key = (handle.store, handle.id);
    }

    internal larder_handle Raw => new() { store = key.Store, id = key.Id };

    private Store Store => store ?? throw new InvalidOperationException("The handle was never loaded.");

    /// <summary>The same handle, as an event has it.</summary>
    public Handle<Asset> Untyped() => new(Store, Raw);

    /// <summary>The asset as it is now, which is yours to keep and to dispose of.</summary>
    public T Pin()
    {
        using var held = Store.Borrow();
        larder_asset* asset;
        larder_problems* problems = null;
        Problem.Conclude(larder_store_pin(held.Pointer, Raw, null, &asset, &problems), problems);
        return Asset.Adopt<T>(asset, Store.Host);
    }

    /// <summary>The handle of what one of the asset's references names, unless that was not loaded with it.</summary>
    public Handle<TOther>? Follow<TOther>(AssetReference? reference) where TOther : Asset, new()
    {
        if (reference is null)
        {
            return null;
        }
        using var held = Store.Borrow();
        using var text = new Utf8(stackalloc byte[Utf8.Room]);
        var request = new Request(reference.Path) { Kind = reference.Kind, Label = reference.Label };
        larder_request asked = text.Keep<TOther>(request);
        var named = new larder_ref { kind = asked.kind, path = asked.path, label = asked.label };
        larder_handle found = larder_store_follow(held.Pointer, Raw, &named);
        return found.store == 0 ? null : new(Store, found);
    }
}
