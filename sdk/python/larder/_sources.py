"""Opening what can be mounted."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from ._c import CData, PathLike, from_str, sized, to_str
from ._native import ffi, lib
from ._problems import Problem, call, callback
from ._requests import path_bytes


@dataclass(frozen=True)
class ListedSource:
    """Files that you list and read. `sizes` has each one's bytes by path, and is copied on mounting.

    `read` is given one of those paths and returns the whole file. It is called from any thread, many at once.
    What it raises becomes a problem of that file.
    """

    sizes: Mapping[str, int]
    read: Callable[[str], bytes | bytearray | memoryview]


Source: TypeAlias = PathLike | bytes | bytearray | memoryview | ListedSource

# A handle for the `read` of each list that Larder has yet to close.
_readers: set[CData] = set()


@callback(error=lib.LARDER_FAILED)
def python_open_file(reader: CData, path: CData, out: CData, reporter: CData) -> int:
    try:
        with ffi.from_buffer(ffi.from_handle(reader)(from_str(path))) as data:
            return int(lib.gate_open_copy((data, len(data)), out))
    except (Exception, SystemExit) as error:
        message = f"the source raised {type(error).__name__}: {error}"
        reporter.report(reporter, [sized("larder_problem", code=to_str("read"), message=to_str(message))])
        return int(lib.LARDER_FAILED)


@callback()
def python_close_list(reader: CData) -> None:
    _readers.remove(reader)


def open_source(host: CData, source: Source, name: str) -> tuple[CData, tuple[Problem, ...]]:
    """Returns the source, which is released with its last reference, and the warnings."""
    options, out = [sized("larder_source_options", name=to_str(name))], ffi.new("larder_source**")
    if isinstance(source, str | os.PathLike):
        warnings = call(lib.larder_source_open, host, to_str(source), options, out)
    elif isinstance(source, ListedSource):
        paths = list(map(path_bytes, source.sizes))
        text = ffi.from_buffer(b"".join(paths))  # one object for all, or the collector would go through them
        files = ffi.new("larder_listed_file[]", len(paths))
        start, struct_size = 0, ffi.sizeof("larder_listed_file")
        for index, (path, size) in enumerate(zip(paths, source.sizes.values(), strict=True)):
            files[index] = (struct_size, (text + start, len(path)), size)
            start += len(path)
        reader = ffi.new_handle(source.read)
        listed = sized(
            "larder_file_list",
            files=files,
            file_count=len(files),
            self=reader,
            open=lib.gate_open_file,
            close=lib.gate_close_list,
        )
        _readers.add(reader)
        warnings = call(lib.larder_source_open_list, host, [listed], options, out)
    else:
        with ffi.from_buffer("uint8_t[]", source) as held:
            warnings = call(lib.larder_source_open_memory, host, (held, len(held)), options, out)
    return ffi.gc(out[0], lib.larder_source_release), warnings
