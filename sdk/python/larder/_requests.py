"""Naming a file of a content, and what is wanted of it."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from ._assets import Kind
from ._c import CData, PathLike
from ._native import ffi

_REQUEST_SIZE = ffi.sizeof("larder_request")


@dataclass(frozen=True, order=True, slots=True)
class File:
    """The topmost version of a file. A content, a scope or a batch takes it for its path."""

    path: str
    size: int
    layer_name: str


ContentPath: TypeAlias = PathLike | File
Settings: TypeAlias = Mapping[str, Mapping[str, object]]
Request: TypeAlias = tuple[bytes, bytes, bytes, bytes]


def path_bytes(path: ContentPath) -> bytes:
    if type(path) is not str:
        path = path.path if isinstance(path, File) else os.fspath(path)
    return path.encode("utf-8", "surrogateescape")


def kind_id(kind: Kind) -> str:
    return kind if isinstance(kind, str) else kind._kind


def request(path: ContentPath, kind: Kind, label: str = "", settings: Settings | None = None) -> Request:
    # The store compares settings as text.
    text = json.dumps(settings, sort_keys=True).encode() if settings else b""
    return path_bytes(path), kind_id(kind).encode(), label.encode(), text


def to_request(asked: Request, layout: CData = ffi.NULL) -> list[object]:
    """Passes for a pointer to a larder_request."""
    path, kind, label, settings = [(ffi.from_buffer(each), len(each)) if each else () for each in asked]
    return [(_REQUEST_SIZE, path, layout, kind, label, settings)]
