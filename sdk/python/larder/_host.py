"""A host: plugins and limits."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count, takewhile
from typing import TypeAlias, TypeVar, overload

from . import _direct
from ._assets import Asset, Kind
from ._c import CData, PathLike, address_of, from_blob, from_str, own_in_this_process, sized, to_str
from ._kinds import CONVENIENCES
from ._native import ffi, lib
from ._problems import call, warn
from ._requests import Settings, request, to_request
from ._values import record_class

A = TypeVar("A", bound=Asset)
Paths: TypeAlias = PathLike | Iterable[PathLike]


@dataclass(frozen=True, slots=True)
class Format:
    """A way in which files of a kind are read and, if it `encodes`, written. `extensions` have no dot."""

    id: str
    kind: str
    plugin: str
    extensions: tuple[str, ...]
    encodes: bool


class Host:
    """Loads the standard plugins, and then the libraries or folders of libraries that are named.

    The code of `isolated_plugins` runs only in confined worker processes, where a crash or a hang fails one
    file. `limits` sets fields of larder_limits, such as `max_file_size`.
    """

    def __init__(
        self,
        plugins: Paths = (),
        *,
        isolated_plugins: Paths = (),
        isolate_standard_plugins: bool = False,
        limits: Mapping[str, int] | None = None,
    ) -> None:
        known = [name for name, _ in ffi.typeof("larder_limits").fields[1:]]
        if unknown := set(limits or ()).difference(known):
            raise ValueError(f"there is no limit {min(unknown)!r}; there are {known}")
        options = sized(
            "larder_host_options",
            flags=lib.LARDER_HOST_ISOLATE_STANDARD_PLUGINS if isolate_standard_plugins else 0,
            limits=ffi.new("larder_limits*", sized("larder_limits", **(limits or {}))),
        )
        out = ffi.new("larder_host**")
        warnings = call(lib.larder_host_create, [options], out)
        self._owner = own_in_this_process(out[0], lib.larder_host_destroy)
        # Its plugins never change, so a layout's address is enough of a key.
        self._classes: dict[tuple[int, Kind], type[Asset]] = {}
        for paths, flags in ((plugins, 0), (isolated_plugins, lib.LARDER_LOAD_ISOLATED)):
            if names := [to_str(each) for each in ([paths] if isinstance(paths, str | os.PathLike) else paths)]:
                listed = (ffi.new("larder_str[]", names), len(names))
                warnings += call(lib.larder_host_load_plugins, self._pointer, listed, flags)
        warn(warnings)

    def formats(self) -> list[Format]:
        """Those of all its plugins."""

        def read(found: CData) -> Format:
            extensions = tuple(from_str(found.extensions.data[i]) for i in range(found.extensions.count))
            id_, kind, plugin = map(from_str, (found.id, found.kind, found.plugin))
            return Format(id_, kind, plugin, extensions, bool(found.encodes))

        out = ffi.new("larder_catalog**")
        call(lib.larder_host_catalog, self._pointer, out)
        with ffi.gc(out[0], lib.larder_catalog_free) as catalog:
            return list(map(read, takewhile(bool, (lib.larder_catalog_format(catalog, i) for i in count()))))

    @overload
    def decode(
        self,
        file: PathLike,
        kind: type[A],
        *,
        data: bytes | None = None,
        label: str = "",
        settings: Settings | None = None,
    ) -> A: ...
    @overload
    def decode(
        self,
        file: PathLike,
        kind: str = "",
        *,
        data: bytes | None = None,
        label: str = "",
        settings: Settings | None = None,
    ) -> Asset: ...
    def decode(
        self,
        file: PathLike,
        kind: Kind = "",
        *,
        data: bytes | None = None,
        label: str = "",
        settings: Settings | None = None,
    ) -> Asset:
        """Decodes a file on disk or, if `data` is given, those bytes under the name `file`."""
        asked, out = to_request(request(os.fspath(file), kind, label, settings)), ffi.new("larder_asset**")
        if data is None:
            warnings = call(lib.larder_decode_disk_file, self._pointer, asked, out)
        else:
            with ffi.from_buffer("uint8_t[]", data) as held:
                warnings = call(lib.larder_decode_bytes, self._pointer, asked, (held, len(held)), out)
        asset = self._adopt(out[0], kind)
        warn(warnings)
        return asset

    @property
    def _pointer(self) -> CData:
        return self._owner[0].pointer

    def _adopt(self, pointer: CData, kind: Kind) -> Asset:
        """Takes over a reference to an asset."""
        return self._wrap(_direct.adopt(address_of(pointer)), kind)

    def _wrap(self, hold: _direct.Hold, kind: Kind) -> Asset:
        """`kind` is what it was asked for as."""
        made = self._classes.get((hold.layout, kind)) or self._make_class(hold.layout, kind)
        asset = made(hold, hold.data)
        asset._host = self
        return asset

    def _make_class(self, address: int, kind: Kind) -> type[Asset]:
        layout = ffi.cast("larder_type*", address)
        name = from_str(layout.name)
        base = CONVENIENCES.get(name, Asset) if isinstance(kind, str) or kind is Asset else kind
        made = self._classes[address, kind] = record_class(
            layout, base, name if base is Asset else base.__name__
        )
        return made

    def _encode(self, hold: _direct.Hold, name: str) -> bytes:
        asked = to_request(request(name, ""), ffi.cast("larder_type*", hold.layout))
        out = ffi.new("larder_blob**")
        warnings = call(lib.larder_encode, self._pointer, asked, ffi.cast("void*", hold.data), out)
        encoded = from_blob(out[0])
        warn(warnings, depth=2)
        return encoded
