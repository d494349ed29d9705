"""What any asset is, and can tell."""

from dataclasses import dataclass
from itertools import count, takewhile
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from ._c import CData, from_blob, from_str, sized, to_str
from ._native import ffi, lib
from ._problems import Problem, call
from ._values import Record

if TYPE_CHECKING:
    from ._host import Host


class Asset(Record):
    """An immutable decoded asset, whose attributes are the fields of its kind.

    Those may have any name, so what can be done with every asset is left to functions, such as `describe`.
    To give a kind's fields types for a checker, annotate them in `class Scene(Asset, kind="acme.scene")`.
    """

    __slots__ = ("_host",)
    _host: "Host"
    _kind: ClassVar[str] = ""

    def __init_subclass__(cls, kind: str | None = None) -> None:
        super().__init_subclass__()
        if kind is not None:
            cls._kind = kind


Kind: TypeAlias = str | type[Asset]


@dataclass(frozen=True, slots=True)
class AssetInfo:
    """Where an asset came from. `size` is the bytes that it holds, and `labels` are those of its parts."""

    kind: str
    format: str
    path: str
    file: str
    size: int
    labels: tuple[str, ...]
    warnings: tuple[Problem, ...]


def _pointer(asset: Asset) -> CData:
    return ffi.cast("larder_asset*", asset._hold.asset)


def describe(asset: Asset) -> AssetInfo:
    pointer, info = _pointer(asset), ffi.new("larder_asset_info*", sized("larder_asset_info"))
    lib.larder_asset_describe(pointer, info)
    kind, format_, path, file = map(from_str, (info.layout.name, info.format, info.path, info.file))
    labels = tuple(takewhile(bool, (from_str(lib.larder_asset_label(pointer, index)) for index in count())))
    return AssetInfo(kind, format_, path, file, info.bytes, labels, call(lib.larder_asset_warnings, pointer))


def part(asset: Asset, label: str) -> Asset:
    """One of the parts that were decoded with an asset, such as a model's "material/0"."""
    out = ffi.new("larder_asset**")
    call(lib.larder_asset_part, _pointer(asset), to_str(label), out)
    return asset._host._adopt(out[0], "")


def encode(asset: Asset, extension: str) -> bytes:
    """The bytes of a file, in the format of an extension: "png", ".png" or a whole name."""
    return asset._host._encode(
        asset._hold, extension if "." in extension[1:] else f"asset.{extension.lstrip('.')}"
    )


def to_json(asset: Asset, *, max_span: int = 0) -> str:
    """All the fields of an asset. A span longer than `max_span`, unless that is 0, is summarised."""
    out = ffi.new("larder_blob**")
    call(lib.larder_asset_json, _pointer(asset), max_span, out)
    return from_blob(out[0]).decode()
