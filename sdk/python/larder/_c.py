"""Passing values to the C API, and owning what it returns."""

import os
from collections.abc import Callable
from typing import Any, Self, TypeAlias

import numpy as np

from ._native import ffi, lib

CData: TypeAlias = Any
Owner: TypeAlias = Any
PathLike: TypeAlias = str | os.PathLike[str]


def to_str(text: PathLike) -> tuple[CData, int]:
    """A larder_str, whose bytes last as long as the tuple."""
    encoded = os.fspath(text).encode("utf-8", "surrogateescape")
    return ffi.from_buffer(encoded), len(encoded)


def from_str(text: CData) -> str:
    return str(ffi.buffer(text.data, text.size), "utf-8", "surrogateescape")


def from_blob(blob: CData) -> bytes:
    """Frees the blob."""
    with ffi.gc(blob, lib.larder_blob_free):
        held = lib.larder_blob_bytes(blob)
        return bytes(ffi.buffer(held.data, held.count))


def sized(struct: str, **fields: object) -> dict[str, object]:
    """The fields of a struct that begins with its size. In a list, they pass for a pointer to one."""
    return {"struct_size": ffi.sizeof(struct), **fields}


def own(pointer: CData, release: Callable[[CData], None]) -> Owner:
    """An owner, whose item 0 is the pointer. That is released when the last reference to it goes.

    The collector finalises the members of a cycle in any order, so another's __del__ could meet a released
    pointer. It does not look inside NumPy's arrays, so what one holds is never such a member.
    """
    owner = np.empty(1, object)
    owner[0] = ffi.gc(pointer, release)
    return owner


def own_in_this_process(pointer: CData, release: Callable[[CData], None]) -> Owner:
    """A forked child never releases it: that would wait for threads which only the parent has."""
    process = os.getpid()
    return own(pointer, lambda held: release(held) if os.getpid() == process else None)


class Resource:
    """Owns a pointer that can be closed. A call holds the pointer too, so closing never frees it under one."""

    _owner: Owner

    @property
    def _pointer(self) -> CData:
        pointer = self._owner[0]
        if pointer is None:
            raise ValueError(f"the {type(self).__name__.lower()} is closed")
        return pointer

    def close(self) -> None:
        """Assets that came from it stay usable."""
        self._owner[0] = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
