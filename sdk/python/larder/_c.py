"""Passing values to the C API, and owning what it returns."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np

from ._native import ffi, lib

CData: TypeAlias = Any
Owner: TypeAlias = Any
PathLike: TypeAlias = str | os.PathLike[str]
Key: TypeAlias = tuple[int, int]  # a larder_handle or a larder_scope


class Held(NamedTuple):
    """A pointer, for cffi and as a number for the module _direct. It is released with its last reference."""

    pointer: CData
    address: int


def address_of(pointer: CData) -> int:
    return int(ffi.cast("uintptr_t", pointer))


def hold(pointer: CData, release: Callable[[CData], None]) -> Held:
    return Held(ffi.gc(pointer, release), address_of(pointer))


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


def own_in_this_process(pointer: CData, release: Callable[[CData], None]) -> Owner:
    """An owner, whose item 0 is a Held. A forked child never releases it, for want of the parent's threads.

    The collector finalises the members of a cycle in any order, so another's __del__ could meet a released
    pointer. It does not look inside NumPy's arrays, so what one holds is never such a member.
    """
    process = os.getpid()
    owner = np.empty(1, object)
    owner[0] = hold(pointer, lambda held: release(held) if os.getpid() == process else None)
    return owner


class Resource:
    """Owns a pointer that can be closed. A call holds the pointer too, so closing never frees it under one."""

    _owner: Owner

    @property
    def _held(self) -> Held:
        held: Held | None = self._owner[0]
        if held is None:
            raise ValueError(f"the {type(self).__name__.lower()} is closed")
        return held

    @property
    def _pointer(self) -> CData:
        return self._held.pointer

    def close(self) -> None:
        """Assets that came from it stay usable."""
        self._owner[0] = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
