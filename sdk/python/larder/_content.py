"""Sources stacked as layers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar, overload

from . import _direct
from ._assets import Asset, Kind
from ._c import CData, PathLike, Resource, hold, own_in_this_process, sized, to_str
from ._folders import Decoded, decode_folder
from ._host import Host
from ._native import ffi, lib
from ._problems import Problem, attempt, call, callback, conclude, failure, read_problems, warn
from ._requests import ContentPath, File, Settings, path_bytes, request, to_request
from ._sources import Source, open_source

A = TypeVar("A", bound=Asset)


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
        call(lib.larder_content_create, self.host._pointer, [options], out)
        self._owner = own_in_this_process(out[0], lib.gate_destroy_content)
        for source in sources:
            self.mount(source)

    def mount(
        self, source: Source, *, name: str = "", subfolder: PathLike = "", prefix: PathLike = ""
    ) -> Layer:
        """Puts on top a folder, an archive, an archive's bytes or a list: its `subfolder`, under `prefix`."""
        opened, warnings = open_source(self.host._pointer, source, name)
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

    def __contains__(self, path: ContentPath) -> bool:
        return _direct.find(self._held, path_bytes(path))

    def files(self, folder: PathLike = "", kind: Kind = "", *, recursive: bool = True) -> list[File]:
        """The files in a folder, sorted. With a kind, those whose extension one of its formats claims."""
        out = ffi.new("larder_listing**")
        if kind:
            call(lib.larder_list_kind, self._pointer, to_request(request(folder, kind)), recursive, out)
        else:
            call(lib.larder_content_list, self._pointer, to_str(folder), recursive, out)
        return _direct.files(hold(out[0], lib.larder_listing_free), File, ("path", "size", "layer_name"))

    def read(self, path: ContentPath) -> bytes:
        data, report = _direct.read(self._held, path_bytes(path))
        if report:
            conclude(report)
        return data

    @overload
    def decode(
        self, path: ContentPath, kind: type[A], *, label: str = "", settings: Settings | None = None
    ) -> A: ...
    @overload
    def decode(
        self, path: ContentPath, kind: str = "", *, label: str = "", settings: Settings | None = None
    ) -> Asset: ...
    def decode(
        self, path: ContentPath, kind: Kind = "", *, label: str = "", settings: Settings | None = None
    ) -> Asset:
        """Decodes a file, or its part `label`. With a kind, the path may lack its extension."""
        decoded, report = _direct.decode(self._held, request(path, kind, label, settings))
        if report:
            conclude(report)
        return self.host._wrap(decoded, kind)

    @overload
    def decode_folder(
        self,
        folder: PathLike,
        kind: type[A],
        *,
        recursive: bool = True,
        label: str = "",
        settings: Settings | None = None,
        threads: int | None = None,
    ) -> Iterator[Decoded[A]]: ...
    @overload
    def decode_folder(
        self,
        folder: PathLike,
        kind: str,
        *,
        recursive: bool = True,
        label: str = "",
        settings: Settings | None = None,
        threads: int | None = None,
    ) -> Iterator[Decoded[Asset]]: ...
    def decode_folder(
        self,
        folder: PathLike,
        kind: Kind,
        *,
        recursive: bool = True,
        label: str = "",
        settings: Settings | None = None,
        threads: int | None = None,
    ) -> Iterator[Decoded[Asset]]:
        """Decodes a folder's files of a kind, by default on all cores, and gives their outcomes sorted by path.

        It works only a little ahead of the loop over it, and stops when it is dropped.
        """
        asked = request(folder, kind, label, settings)
        return decode_folder(self._held, self.host, asked, kind, recursive, threads or 0)

    def check(self, folder: PathLike = "", *, threads: int | None = None) -> list[Problem]:
        """Decodes every file under a folder, checks references and settings, and returns what is wrong."""
        found: dict[int, tuple[Problem, ...]] = {}
        visitor = sized(
            "larder_visitor", threads=threads or 0, self=ffi.new_handle(found), visit=lib.gate_outcome
        )
        layers = call(lib.larder_content_check_layers, self._pointer)
        status, overall = attempt(lib.larder_check, self._pointer, to_request(request(folder, "")), [visitor])
        if status not in (lib.LARDER_OK, lib.LARDER_FAILED):  # which is how cycles are told of
            raise failure(status, overall)
        return [*layers, *(problem for index in sorted(found) for problem in found[index]), *overall]
