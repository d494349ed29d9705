"""Reading any value by its layout. Whatever points into an asset keeps its Hold."""

import struct
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, NoReturn, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ._c import CData, from_str
from ._direct import Hold
from ._native import ffi, lib

# Indexed by address. Layouts and the spans in assets have been proved sound by the host.
_MEMORY = memoryview(ffi.buffer(ffi.cast("char*", 0), sys.maxsize))
_SPAN = struct.Struct("PQ")
_NUMBERS = {
    lib.LARDER_TYPE_BOOL: "?",
    lib.LARDER_TYPE_U8: "B",
    lib.LARDER_TYPE_U16: "H",
    lib.LARDER_TYPE_U32: "I",
    lib.LARDER_TYPE_U64: "Q",
    lib.LARDER_TYPE_I8: "b",
    lib.LARDER_TYPE_I16: "h",
    lib.LARDER_TYPE_I32: "i",
    lib.LARDER_TYPE_I64: "q",
    lib.LARDER_TYPE_F32: "f",
    lib.LARDER_TYPE_F64: "d",
}
_NEEDS: dict[int, Literal["required", "optional", "lazy"]] = {
    lib.LARDER_NEED_REQUIRED: "required",
    lib.LARDER_NEED_OPTIONAL: "optional",
    lib.LARDER_NEED_LAZY: "lazy",
}

Reader: TypeAlias = Callable[[Hold, int], Any]
R = TypeVar("R", bound="Record")


@dataclass(frozen=True, slots=True)
class Reference:
    """Names another asset. `line` is where the file makes the reference, from 1, or 0 if unknown."""

    kind: str
    path: str
    label: str
    need: Literal["required", "optional", "lazy"]
    line: int


class Record:
    """A struct in an asset. Its fields are read as `record.name` or `record["name"]`; iterating names them."""

    __slots__ = ("_address", "_hold")
    _fields: ClassVar[dict[str, Callable[["Record"], Any]]] = {}

    def __init__(self, hold: Hold, address: int) -> None:
        self._hold = hold
        self._address = address

    def __getitem__(self, name: str) -> Any:
        return self._fields[name](self)

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"{type(self).__name__} has no field {name!r}; it has {list(self._fields)}")

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        raise TypeError(f"{type(self).__name__} is no array; its fields are {list(self._fields)}")

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"{type(self).__name__} lies in Larder's memory; pickle or copy its fields instead")

    def __repr__(self) -> str:
        def show(value: object) -> str:
            return f"<{value.dtype} x {value.size}>" if isinstance(value, np.ndarray) else repr(value)

        return f"{type(self).__name__}({', '.join(f'{name}={show(self[name])}' for name in self._fields)})"


class _Element(NamedTuple):
    read: Reader
    size: int
    dtype: np.dtype[Any] | None


class Items(Sequence[Any]):
    """A span or an array of anything but numbers. Of structs, `numpy.asarray` views the numeric fields."""

    __slots__ = ("_addresses", "_element", "_hold")

    def __init__(self, hold: Hold, addresses: range, element: _Element) -> None:
        self._hold = hold
        self._addresses = addresses
        self._element = element

    def __len__(self) -> int:
        return len(self._addresses)

    @overload
    def __getitem__(self, index: int) -> Any: ...
    @overload
    def __getitem__(self, index: slice) -> "Items": ...
    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return Items(self._hold, self._addresses[index], self._element)
        return self._element.read(self._hold, self._addresses[index])

    def __iter__(self) -> Iterator[Any]:
        read = self._element.read
        return (read(self._hold, address) for address in self._addresses)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        _, size, fields = self._element
        if fields is None:
            raise TypeError("these items hold no numbers; use list()")
        start, step = self._addresses.start, self._addresses.step
        first, last = sorted((start, start + (len(self) - 1) * step))
        memory = self._hold.lend(first, last - first + size) if self else self._hold.lend(0, 0)
        view = np.ndarray(len(self), fields, memory, start - first if self else 0, (step,))
        return np.array(view, dtype) if copy else np.asarray(view, dtype)

    def __repr__(self) -> str:
        return f"<{len(self)} items>"


def _fields_of(layout: CData) -> list[CData]:
    return [layout.fields[index] for index in range(layout.count if layout.fields else 0)]


def _dtype_of(layout: CData) -> np.dtype[Any] | None:
    """The numbers in a type, or None if it has none."""
    match layout.tag:
        case tag if tag in _NUMBERS:
            return np.dtype(_NUMBERS[tag])
        case lib.LARDER_TYPE_ENUM:
            return np.dtype(np.uint32)
        case lib.LARDER_TYPE_ARRAY if (element := _dtype_of(layout.element)) is not None:
            return np.dtype((element.base, (layout.count, *element.shape)))
        case lib.LARDER_TYPE_STRUCT:
            found = ((from_str(each.name), _dtype_of(each.type), each.offset) for each in _fields_of(layout))
            if numeric := [each for each in found if each[1] is not None]:
                names, formats, offsets = zip(*numeric, strict=True)
                return np.dtype(
                    {"names": names, "formats": formats, "offsets": offsets, "itemsize": layout.size}
                )
    return None


def _is_numeric(layout: CData) -> bool:
    return _is_numeric(layout.element) if layout.tag == lib.LARDER_TYPE_ARRAY else layout.tag in _NUMBERS


def _run_reader(element: CData) -> Callable[[Hold, int, int], Any]:
    """Reads a number of values that lie side by side."""
    dtype, size = _dtype_of(element), element.size
    if dtype is not None and _is_numeric(element):
        item, shape = dtype.base, dtype.shape
        return lambda hold, address, count: np.ndarray((count, *shape), item, hold.lend(address, count * size))
    each = _Element(_reader(element), size, dtype)
    return lambda hold, address, count: Items(hold, range(address, address + count * size, size), each)


def _read_string(_: Hold, address: int) -> str:
    start, size = _SPAN.unpack_from(_MEMORY, address)
    return str(_MEMORY[start : start + size], "utf-8")


def _read_reference(_: Hold, address: int) -> Reference | None:
    found = ffi.cast("larder_ref*", address)
    if not found.path.size:
        return None
    kind, path, label = map(from_str, (found.kind, found.path, found.label))
    return Reference(kind, path, label, _NEEDS[found.need], found.line)


def _reader(layout: CData) -> Reader:
    """Of anything but a number; what no case takes is an enum. The reader keeps nothing of `layout`."""
    match layout.tag:
        case lib.LARDER_TYPE_STRING:
            return _read_string
        case lib.LARDER_TYPE_REF:
            return _read_reference
        case lib.LARDER_TYPE_STRUCT:
            return record_class(layout, Record, from_str(layout.name) or "Record")
        case lib.LARDER_TYPE_SPAN:
            read_span = _run_reader(layout.element)
            return lambda hold, address: read_span(hold, *_SPAN.unpack_from(_MEMORY, address))
        case lib.LARDER_TYPE_ARRAY:
            read_array, count = _run_reader(layout.element), layout.count
            return lambda hold, address: read_array(hold, address, count)
    names = {each.value: from_str(each.name) for each in layout.enumerators[0 : layout.count]}
    unpack = struct.Struct("I").unpack_from
    return lambda _, address: names[unpack(_MEMORY, address)[0]]


def _getter(field: CData) -> Callable[[Record], Any]:
    offset = field.offset
    if field.type.tag in _NUMBERS:
        unpack = struct.Struct(_NUMBERS[field.type.tag]).unpack_from
        return lambda record: unpack(_MEMORY, record._address + offset)[0]
    read = _reader(field.type)
    return lambda record: read(record._hold, record._address + offset)


def record_class(layout: CData, base: type[R], name: str) -> type[R]:
    """A subclass with a property for each field whose name `base` does not use."""
    fields = {from_str(each.name): _getter(each) for each in _fields_of(layout)}
    properties = {each: property(get) for each, get in fields.items() if not hasattr(base, each)}
    return type(name, (base,), {**properties, "_fields": fields, "__slots__": ()})
