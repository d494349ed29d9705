"""Asking for an asset, and what any asset can tell."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, TypeAlias

from ._c import CData, PathLike, from_blob, from_str, own, sized, to_str
from ._native import ffi, lib
from ._problems import Problem, call, warn
from ._values import Record, record_class

ASSET_OUT = ffi.typeof("larder_asset**")
_REQUEST_SIZE = ffi.sizeof("larder_request")
_kind_id = lru_cache(to_str)


class Asset(Record):
    """An immutable decoded asset, whose attributes are the fields of its kind.

    To give a kind's fields types for a checker, annotate them in `class Scene(Asset, kind="acme.scene")`.
    """

    __slots__ = ()
    _kind: ClassVar[str] = ""

    def __init_subclass__(cls, kind: str | None = None) -> None:
        super().__init_subclass__()
        if kind is not None:
            cls._kind = kind


Kind: TypeAlias = str | type[Asset]
Settings: TypeAlias = Mapping[str, Mapping[str, object]]


@dataclass(frozen=True, slots=True)
class AssetInfo:
    """Where an asset came from. `size` is the bytes that it holds."""

    kind: str
    format: str
    path: str
    file: str
    size: int
    warnings: tuple[Problem, ...]


def describe(asset: Asset) -> AssetInfo:
    """These are no attributes of the asset, because a kind may have fields of any name."""
    info = ffi.new("larder_asset_info*", sized("larder_asset_info"))
    lib.larder_asset_describe(asset._owner[0], info)
    kind, format_, path, file = map(from_str, (info.layout.name, info.format, info.path, info.file))
    return AssetInfo(kind, format_, path, file, info.bytes, call(lib.larder_asset_warnings, asset._owner[0]))


def to_json(asset: Asset, *, max_span: int = 0) -> str:
    """All the fields of an asset. A span longer than `max_span`, unless that is 0, is summarised."""
    out = ffi.new("larder_blob**")
    call(lib.larder_asset_json, asset._owner[0], max_span, out)
    return from_blob(out[0]).decode()


def request(path: PathLike, kind: Kind, label: str = "", settings: Settings | None = None) -> list[object]:
    """Passes for a pointer to a larder_request. Its fields go by position, since that is quicker."""
    kind_id = _kind_id(kind if isinstance(kind, str) else kind._kind)
    fields: tuple[object, ...] = (_REQUEST_SIZE, to_str(path), ffi.NULL, kind_id)
    if label or settings:
        # The store compares settings as text.
        fields += (to_str(label), to_str(json.dumps(settings, sort_keys=True) if settings else ""))
    return [fields]


class Classes:
    """The classes of one host's assets. Its plugins never change, so a layout's address is enough of a key."""

    def __init__(self, conveniences: tuple[type[Asset], ...]) -> None:
        self._conveniences = {each._kind: each for each in conveniences}
        self._made: dict[tuple[int, Kind], type[Asset]] = {}

    def adopt(self, pointer: CData, kind: Kind, warnings: tuple[Problem, ...] = ()) -> Asset:
        """Takes over a reference to an asset that was asked for as `kind`."""
        owner = own(pointer, lib.larder_asset_release)
        if warnings:
            warn(warnings, depth=2)
        found = lib.gate_addresses_of(pointer)
        made = self._made.get((found.layout, kind)) or self._make(found.layout, kind)
        return made(owner, found.data)

    def _make(self, address: int, kind: Kind) -> type[Asset]:
        layout = ffi.cast("larder_type*", address)
        name = from_str(layout.name)
        base = self._conveniences.get(name, Asset) if isinstance(kind, str) or kind is Asset else kind
        made = self._made[address, kind] = record_class(layout, base, name if base is Asset else base.__name__)
        return made
