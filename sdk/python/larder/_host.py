"""A host: plugins and limits."""

import os
from collections.abc import Iterable, Mapping
from typing import TypeAlias, TypeVar, overload

from ._assets import ASSET_OUT, Asset, Classes, Kind, Settings, request
from ._c import PathLike, own_in_this_process, sized, to_str
from ._kinds import CONVENIENCES
from ._native import ffi, lib
from ._problems import call, warn

A = TypeVar("A", bound=Asset)
Paths: TypeAlias = PathLike | Iterable[PathLike]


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
        self._classes = Classes(CONVENIENCES)
        for paths, flags in ((plugins, 0), (isolated_plugins, lib.LARDER_LOAD_ISOLATED)):
            if names := [to_str(each) for each in ([paths] if isinstance(paths, str | os.PathLike) else paths)]:
                listed = (ffi.new("larder_str[]", names), len(names))
                warnings += call(lib.larder_host_load_plugins, self._owner[0], listed, flags)
        warn(warnings)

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
        asked, out = request(file, kind, label, settings), ffi.new(ASSET_OUT)
        if data is None:
            warnings = call(lib.larder_decode_disk_file, self._owner[0], asked, out)
        else:
            with ffi.from_buffer("uint8_t[]", data) as held:
                warnings = call(lib.larder_decode_bytes, self._owner[0], asked, (held, len(held)), out)
        return self._classes.adopt(out[0], kind, warnings)
