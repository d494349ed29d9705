"""Reading any value by its layout. Whatever points into an asset holds its owner."""

import struct
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ._c import CData, Owner, from_str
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

Reader: TypeAlias = Callable[[Owner, int], Any]
R = TypeVar("R", bound="Record")


class Reference(NamedTuple):
    """Names another asset."""

    kind: str
    path: str
    label: str
    need: Literal["required", "optional", "lazy"]


class Record:
    """A struct in an asset. Its fields are read as `record.name` or `record["name"]`; iterating names them."""

    __slots__ = ("_address", "_owner")
    _fields: ClassVar[dict[str, Callable[["Record"], Any]]] = {}

    def __init__(self, owner: Owner, address: int) -> None:
        self._owner = owner
        self._address = address

    def __getitem__(self, name: str) -> Any:
        return self._fields[name](self)

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"{type(self).__name__} has no field {name!r}; it has {list(self._fields)}")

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

    __slots__ = ("_addresses", "_element", "_owner")

    def __init__(self, owner: Owner, addresses: range, element: _Element) -> None:
        self._owner = owner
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
            return Items(self._owner, self._addresses[index], self._element)
        return self._element.read(self._owner, self._addresses[index])

    def __iter__(self) -> Iterator[Any]:
        read = self._element.read
        return (read(self._owner, address) for address in self._addresses)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        _, size, fields = self._element
        if fields is None:
            raise TypeError("these items hold no numbers; use list()")
        raw = _view(self._owner, self._addresses.start, f"V{size}", (len(self),), (self._addresses.step,))
        return np.array(raw.view(fields), dtype, copy=copy or None)

    def __repr__(self) -> str:
        return f"<{len(self)} items>"


class _Lender:
    """The base of a view. It offers no buffer, so NumPy refuses to make the view writeable."""

    __slots__ = ("__array_interface__", "owner")
    __array_interface__: dict[str, object]
    owner: Owner


def _view(
    owner: Owner, address: int, item: str, shape: tuple[int, ...], strides: tuple[int, ...] | None = None
) -> NDArray[Any]:
    lender = _Lender()
    lender.owner = owner
    # An empty span may point to nothing, which NumPy does not accept.
    data = (address or 64, True)
    lender.__array_interface__ = {
        "version": 3,
        "data": data,
        "typestr": item,
        "shape": shape,
        "strides": strides,
    }
    return np.asarray(lender)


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


def _run_reader(element: CData) -> Callable[[Owner, int, int], Any]:
    """Reads a number of values that lie side by side."""
    dtype, size = _dtype_of(element), element.size
    if dtype is not None and _is_numeric(element):
        item, shape = dtype.base.str, dtype.shape
        return lambda owner, address, count: _view(owner, address, item, (count, *shape))
    each = _Element(_reader(element), size, dtype)
    return lambda owner, address, count: Items(owner, range(address, address + count * size, size), each)


def _read_string(_: Owner, address: int) -> str:
    start, size = _SPAN.unpack_from(_MEMORY, address)
    return str(_MEMORY[start : start + size], "utf-8")


def _read_reference(_: Owner, address: int) -> Reference | None:
    found = ffi.cast("larder_ref*", address)
    if not found.path.size:
        return None
    return Reference(from_str(found.kind), from_str(found.path), from_str(found.label), _NEEDS[found.need])


def _reader(layout: CData) -> Reader:
    """The reader keeps nothing of `layout`."""
    match layout.tag:
        case lib.LARDER_TYPE_STRING:
            return _read_string
        case lib.LARDER_TYPE_REF:
            return _read_reference
        case lib.LARDER_TYPE_STRUCT:
            return record_class(layout, Record, from_str(layout.name) or "Record")
        case lib.LARDER_TYPE_SPAN:
            read_span = _run_reader(layout.element)
            return lambda owner, address: read_span(owner, *_SPAN.unpack_from(_MEMORY, address))
        case lib.LARDER_TYPE_ARRAY:
            read_array, count = _run_reader(layout.element), layout.count
            return lambda owner, address: read_array(owner, address, count)
        case lib.LARDER_TYPE_ENUM:
            names = {each.value: from_str(each.name) for each in layout.enumerators[0 : layout.count]}
            unpack = struct.Struct("I").unpack_from
            return lambda _, address: names[unpack(_MEMORY, address)[0]]
    unpack = struct.Struct(_NUMBERS[layout.tag]).unpack_from
    return lambda _, address: unpack(_MEMORY, address)[0]


def _getter(field: CData) -> Callable[[Record], Any]:
    read, offset = _reader(field.type), field.offset
    return lambda record: read(record._owner, record._address + offset)


def record_class(layout: CData, base: type[R], name: str) -> type[R]:
    """A subclass with a property for each field whose name `base` does not use."""
    fields = {from_str(each.name): _getter(each) for each in _fields_of(layout)}
    properties = {each: property(get) for each, get in fields.items() if not hasattr(base, each)}
    return type(name, (base,), {**properties, "_fields": fields, "__slots__": ()})
