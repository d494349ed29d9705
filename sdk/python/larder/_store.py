"""The asset store: scopes, handles, batches and reloading."""

import os
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic, Literal, Self, TypeVar, overload

from . import _direct
from ._assets import Asset, Kind
from ._c import CData, Key, PathLike, Resource, from_str, own_in_this_process, sized, to_str
from ._content import Content
from ._native import ffi, lib
from ._problems import Attempted, Problem, attempt, call, callback, conclude, read_problems, take_problems, warn
from ._requests import ContentPath, Request, Settings, path_bytes, request, to_request
from ._values import Reference

A = TypeVar("A", bound=Asset)
T_co = TypeVar("T_co", bound=Asset, covariant=True)

_EVENTS: dict[int, Literal["reloaded", "reference_reloaded", "reload_failed"]] = {
    lib.LARDER_EVENT_RELOADED: "reloaded",
    lib.LARDER_EVENT_REFERENCE_RELOADED: "reference_reloaded",
    lib.LARDER_EVENT_RELOAD_FAILED: "reload_failed",
}


class Handle(Generic[T_co]):
    """Names an asset in a store, through its reloads. It is stale once no scope holds the asset."""

    __slots__ = ("_key", "_kind", "_scope", "_store")

    def __init__(self, store: "Store", scope: "Scope | None", key: Key, kind: Kind) -> None:
        self._store = store
        self._scope = scope  # which must not be collected, and so closed, before its handles
        self._key = key
        self._kind = kind

    @property
    def asset(self) -> T_co:
        """The asset as it is now, which is yours to keep."""
        store = self._store
        pinned = store._pinned.get((_direct.data_of(store._held, self._key), self._kind))
        if pinned is None:
            hold, report = _direct.pin(store._held, self._key)
            if report:
                conclude(report)
            pinned = store._pinned[hold.data, self._kind] = store._host._wrap(hold, self._kind)
        return pinned  # type: ignore[return-value]

    def follow(self, reference: Reference | None) -> "Handle[Asset] | None":
        """The handle of what one of the asset's references names, unless that was not loaded with it."""
        if reference is None:
            return None
        named = (to_str(reference.kind), to_str(reference.path), to_str(reference.label))
        found = lib.larder_store_follow(self._store._pointer, self._key, [named])
        return Handle(self._store, self._scope, (found.store, found.id), "") if found.store else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Handle) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)


@dataclass(frozen=True, slots=True)
class Progress:
    """Of a batch. `failed` counts cancelled items too."""

    total: int
    ended: int
    failed: int

    @property
    def done(self) -> bool:
        return self.ended == self.total


class Outcome(Attempted, Generic[T_co]):
    """What became of an item of a batch."""

    __slots__ = ("_handle",)
    _handle: Handle[T_co]

    @property
    def handle(self) -> Handle[T_co]:
        """Raises the problems unless it is `ok`."""
        self._require_ok()
        return self._handle


class Batch(Generic[T_co]):
    """Loads into a scope in the background."""

    def __init__(
        self, scope: "Scope", kind: Kind, label: str, settings: Settings | None, priority: int
    ) -> None:
        out = ffi.new("larder_batch**")
        call(lib.larder_batch_create, scope._store._pointer, scope._key, priority, out)
        self._owner = own_in_this_process(out[0], lib.larder_batch_free)
        self._scope = scope
        self._kind = kind
        self._terms = request("", kind, label, settings)[1:]

    def add(self, *paths: ContentPath) -> Self:
        for path in paths:
            if report := _direct.batch_add(self._owner[0], self._request(path)):
                conclude(report)
        return self

    def add_folder(self, folder: PathLike = "", *, recursive: bool = True) -> Self:
        """Adds the files whose extension the batch's kind claims, sorted."""
        call(lib.larder_batch_add_folder, self._owner[0].pointer, to_request(self._request(folder)), recursive)
        return self

    @property
    def progress(self) -> Progress:
        out = ffi.new("larder_progress*", sized("larder_progress"))
        lib.larder_batch_progress(self._owner[0].pointer, out)
        return Progress(out.total, out.ended, out.failed)

    def cancel(self) -> None:
        """Ends the remaining items at once. What has loaded stays held."""
        lib.larder_batch_cancel(self._owner[0].pointer)

    def wait(self) -> dict[str, Handle[T_co]]:
        """Joins in the work, and returns the handles by path. If any item failed, raises all the problems."""
        total = self.progress.total
        warn(call(lib.larder_batch_wait, self._owner[0].pointer))
        return {each.path: each.handle for each in map(self._outcome, range(total))}

    def __iter__(self) -> Iterator[Outcome[T_co]]:
        """Joins in the work, and gives every item's outcome in the order added."""
        total = self.progress.total
        attempt(lib.larder_batch_wait, self._owner[0].pointer)
        return map(self._outcome, range(total))

    def _request(self, path: ContentPath) -> Request:
        return (path_bytes(path), *self._terms)

    def _outcome(self, index: int) -> Outcome[T_co]:
        (path, key), report = _direct.batch_result(self._owner[0], index)
        status, problems = (report[0], take_problems(report[1])) if report else (0, ())
        outcome: Outcome[T_co] = Outcome(path, status, problems)
        outcome._handle = Handle(self._scope._store, self._scope, key, self._kind)
        return outcome


class Scope:
    """Holds assets until it is closed, or until it and its handles, batches and children are all collected."""

    _key = (0, 0)

    def __init__(self, store: "Store", parent: "Scope | None", name: str) -> None:
        self._store = store
        self._parent = parent
        out = ffi.new("larder_scope*")
        call(lib.larder_scope_create, store._pointer, parent._key if parent else (0, 0), to_str(name), out)
        self._key = (out.store, out.id)

    def scope(self, name: str = "") -> "Scope":
        """A child, which closes no later than this scope."""
        return Scope(self._store, self, name)

    @overload
    def load(
        self, path: ContentPath, kind: type[A], *, label: str = "", settings: Settings | None = None
    ) -> Handle[A]: ...
    @overload
    def load(
        self, path: ContentPath, kind: str = "", *, label: str = "", settings: Settings | None = None
    ) -> Handle[Asset]: ...
    def load(
        self, path: ContentPath, kind: Kind = "", *, label: str = "", settings: Settings | None = None
    ) -> Handle[Asset]:
        """Holds an asset and those that it refers to, loading what nobody has."""
        key, report = _direct.load(self._store._held, self._key, request(path, kind, label, settings))
        if report:
            conclude(report)
        return Handle(self._store, self, key, kind)

    @overload
    def batch(
        self, kind: type[A], *, label: str = "", settings: Settings | None = None, priority: int = 0
    ) -> Batch[A]: ...
    @overload
    def batch(
        self, kind: str = "", *, label: str = "", settings: Settings | None = None, priority: int = 0
    ) -> Batch[Asset]: ...
    def batch(
        self, kind: Kind = "", *, label: str = "", settings: Settings | None = None, priority: int = 0
    ) -> Batch[Asset]:
        """An empty batch, whose items differ only by path. One with a higher priority loads sooner."""
        return Batch(self, kind, label, settings, priority)

    def release(self, handle: Handle[Asset]) -> None:
        """Lets go of one asset."""
        call(lib.larder_scope_release, self._store._pointer, self._key, handle._key)
        self._store._pinned.clear()

    def close(self) -> None:
        """Closes its children, cancels its batches, and lets go of all that it holds."""
        if (store := self._store._owner[0]) is not None and self._store._process == os.getpid():
            # This fails only if it is closed already.
            lib.larder_scope_dispose(store.pointer, self._key, ffi.NULL)
            self._store._pinned.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    __del__ = close


@dataclass(frozen=True, slots=True)
class Event:
    """What an update did to an asset. After `reload_failed`, the handle still gives the old version."""

    type: Literal["reloaded", "reference_reloaded", "reload_failed"]
    handle: Handle[Asset]
    path: str
    problems: tuple[Problem, ...]


@callback()
def python_event(listener: CData, event: CData) -> None:
    store, events = ffi.from_handle(listener)
    handle: Handle[Asset] = Handle(store, None, (event.handle.store, event.handle.id), "")
    events.append(Event(_EVENTS[event.type], handle, from_str(event.path), read_problems(event.problems)))


class Store(Resource):
    """Shares, frees and reloads assets.

    `threads` work in the background, by default one fewer than the cores. With 0, all work is done inside
    updates and waits. `busy` tells whether the last update left any under way.
    """

    def __init__(self, content: Content, *, threads: int | None = None) -> None:
        flags = lib.LARDER_STORE_NO_THREADS if threads == 0 else 0
        options = sized("larder_store_options", flags=flags, threads=threads or 0)
        out = ffi.new("larder_store**")
        call(lib.larder_store_create, content._pointer, [options], out)
        self._owner = own_in_this_process(out[0], lib.gate_destroy_store)
        self._process = os.getpid()
        self._host = content.host
        # What handles have given, by address. It is emptied whenever the store may have let go of something.
        self._pinned: dict[tuple[int, Kind], Asset] = {}
        self._updating = threading.Lock()
        self.busy = False

    def scope(self, name: str = "") -> Scope:
        return Scope(self, None, name)

    def update(self, *, budget: float = 0.002) -> list[Event]:
        """Starts reloading what has changed, and swaps in what is ready.

        No step starts after `budget` seconds.
        """
        events: list[Event] = []
        options = sized(
            "larder_update_options",
            budget_microseconds=max(round(budget * 1e6), 1),
            on_event=lib.gate_event,
            user=ffi.new_handle((self, events)),
        )
        busy = ffi.new("larder_bool*")
        if not self._updating.acquire(blocking=False):
            raise RuntimeError("the store is already being updated")
        try:
            call(lib.larder_store_update, self._pointer, [options], busy)
        finally:
            self._updating.release()
        self.busy = bool(busy[0])
        if events:
            self._pinned.clear()
        return events

    def close(self) -> None:
        """Closes its scopes and waits for running work. Assets that came from it stay usable."""
        super().close()
        self._pinned.clear()
