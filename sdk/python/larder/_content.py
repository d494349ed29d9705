"""Sources stacked as layers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar, overload

from ._assets import ASSET_OUT, Asset, Kind, Settings, request
from ._c import CData, PathLike, Resource, from_blob, from_str, own, own_in_this_process, sized, to_str
from ._host import Host
from ._native import ffi, lib
from ._problems import Problem, attempt, call, callback, failure, read_problems, warn
from ._sources import Source, open_source

A = TypeVar("A", bound=Asset)


class File(NamedTuple):
    """The topmost version of a file, and the name of the layer that has it."""

    path: str
    size: int
    layer: str


@dataclass(frozen=True, slots=True)
class Layer:
    """One mount of a source."""

    _content: "Content"
    _id: int

    def unmount(self) -> None:
        warn(call(lib.larder_content_unmount, self._content._pointer, self._id))


@callback(error=0)
def python_outcome(found: CData, outcome: CData) -> bool:
    if outcome.problems:
        ffi.from_handle(found)[outcome.index] = read_problems(outcome.problems)
    return True


class Content(Resource):
    """The files of `sources`, of which the last wins. Without a `host`, it has the standard plugins."""

    def __init__(self, *sources: Source, host: Host | None = None, ignore_case: bool = False) -> None:
        self.host = host or Host()
        options = sized("larder_content_options", flags=lib.LARDER_CONTENT_IGNORE_CASE if ignore_case else 0)
        out = ffi.new("larder_content**")
        call(lib.larder_content_create, self.host._owner[0], [options], out)
        self._owner = own_in_this_process(out[0], lib.gate_destroy_content)
        for source in sources:
            self.mount(source)

    def mount(
        self, source: Source, *, name: str = "", subfolder: PathLike = "", prefix: PathLike = ""
    ) -> Layer:
        """Puts on top a folder, an archive, an archive's bytes or a list: its `subfolder`, under `prefix`."""
        opened, warnings = open_source(self.host._owner[0], source, name)
        options = sized("larder_mount_options", subfolder=to_str(subfolder), prefix=to_str(prefix))
        out = ffi.new("larder_layer*")
        with opened:
            warn(warnings)
            warn(call(lib.larder_content_mount, self._pointer, opened, [options], out))
        return Layer(self, out[0])

    def refresh(self) -> None:
        """Takes in what has changed on disk."""
        warn(call(lib.larder_content_refresh, self._pointer))

    def watch(self, on: bool = True) -> None:
        """Starts or stops refreshing whenever something changes on disk."""
        warn(call(lib.larder_content_watch, self._pointer, on))

    def __contains__(self, path: PathLike) -> bool:
        return not lib.larder_content_find(self._pointer, to_str(path), ffi.NULL)

    def files(self, folder: PathLike = "", *, recursive: bool = True) -> Iterator[File]:
        """The files in a folder at this moment, sorted."""
        out = ffi.new("larder_listing**")
        call(lib.larder_content_list, self._pointer, to_str(folder), recursive, out)
        listing = own(out[0], lib.larder_listing_free)

        def file_at(index: int) -> File:
            found = lib.larder_listing_at(listing[0], index)
            return File(from_str(found.path), found.size, from_str(found.layer_name))

        return map(file_at, range(lib.larder_listing_count(listing[0])))

    def read(self, path: PathLike) -> bytes:
        out = ffi.new("larder_blob**")
        call(lib.larder_content_read, self._pointer, to_str(path), 0, out)
        return from_blob(out[0])

    @overload
    def decode(
        self, path: PathLike, kind: type[A], *, label: str = "", settings: Settings | None = None
    ) -> A: ...
    @overload
    def decode(
        self, path: PathLike, kind: str = "", *, label: str = "", settings: Settings | None = None
    ) -> Asset: ...
    def decode(
        self, path: PathLike, kind: Kind = "", *, label: str = "", settings: Settings | None = None
    ) -> Asset:
        """Decodes a file, or its part `label`. With a kind, the path may lack its extension."""
        out = ffi.new(ASSET_OUT)
        warnings = call(lib.larder_decode, self._pointer, request(path, kind, label, settings), out)
        return self.host._classes.adopt(out[0], kind, warnings)

    def check(self, folder: PathLike = "", *, threads: int | None = None) -> list[Problem]:
        """Decodes every file under a folder, checks references and settings, and returns what is wrong."""
        found: dict[int, tuple[Problem, ...]] = {}
        visitor = sized(
            "larder_visitor", threads=threads or 0, self=ffi.new_handle(found), visit=lib.gate_outcome
        )
        layers = call(lib.larder_content_check_layers, self._pointer)
        status, overall = attempt(lib.larder_check, self._pointer, request(folder, ""), [visitor])
        if status not in (lib.LARDER_OK, lib.LARDER_FAILED):  # which is how cycles are told of
            raise failure(status, overall)
        return [*layers, *(problem for index in sorted(found) for problem in found[index]), *overall]
