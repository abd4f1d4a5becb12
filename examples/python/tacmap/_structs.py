"""C structs that read and write like Python objects, and arrays of them over the memory of any buffer."""
from __future__ import annotations

import ctypes
import enum
import functools
import operator
import sys
from typing import Any, ClassVar, Iterable, Iterator, Protocol, TypeVar

from ._library import Error, library

#: Anything with the buffer protocol: bytes, an array.array, a ctypes array, a NumPy array.
Buffer = Any
T_co = TypeVar("T_co", covariant=True)
S = TypeVar("S", bound="Struct")


class Items(Protocol[T_co]):
    """A ctypes array. It is a buffer too, so numpy.asarray() takes it without a copy."""

    def __len__(self) -> int:
        ...

    def __getitem__(self, index: int) -> T_co:
        ...

    def __iter__(self) -> Iterator[T_co]:
        ...


def ctype_of(kind: Any) -> Any:
    return ctypes.c_int32 if issubclass(kind, enum.IntEnum) else kind


def to_c(kind: Any, value: Any) -> Any:
    """A value as a ctypes object. Unlike ctypes, this refuses a whole number that does not fit."""
    if issubclass(kind, Struct):
        if isinstance(value, kind):
            return value
        most = len(kind._access)
        lengths = range(most - len(kind._if_left_out), most + 1)
        if isinstance(value, (Struct, str)) or not hasattr(value, "__len__") or len(value) not in lengths:
            raise TypeError(f"Expected a {kind.__name__}, or its {most} values in order, not {value!r}.")
        return kind(*value)
    ctype = ctype_of(kind)
    if ctype._type_ in "fd?":
        return ctype(value)
    number = ctype(operator.index(value))
    if number.value != value:
        raise OverflowError(f"{value} does not fit in a {ctype.__name__}.")
    return number


def from_c(kind: Any, value: Any) -> Any:
    """A value of an enumeration that this package does not know stays a number."""
    return kind._value2member_map_.get(value, value) if issubclass(kind, enum.IntEnum) else value


class _BufferInfo(ctypes.Structure):
    """CPython's Py_buffer, of which only the address is wanted."""

    _fields_ = [("address", ctypes.c_void_p), ("rest", ctypes.c_void_p * 15)]


def items_over(view: memoryview, ctype: Any, count: int, offset: int = 0) -> Any:
    """An array at a view's first item, which keeps the view alive. from_buffer() would refuse read-only memory."""
    info = _BufferInfo()
    full_read_only = 0x11C
    ctypes.pythonapi.PyObject_GetBuffer(ctypes.py_object(view), ctypes.byref(info), full_read_only)
    items = (ctype * count).from_address((info.address or 0) + offset)
    ctypes.pythonapi.PyBuffer_Release(ctypes.byref(info))
    items.view = view
    return items


def number_format(view: memoryview) -> str:
    """A view's format, without a mark that says that it has this machine's byte order."""
    return view.format.lstrip("@=" + ("<" if sys.byteorder == "little" else ">!"))


def _holds(view: memoryview, ctype: Any) -> bool:
    """Says whether a view's items are raw bytes, records of the right size, or the numbers that `ctype` is made of."""
    code = number_format(view)
    if isinstance(view.obj, ctypes.Array) and issubclass(view.obj._type_, Struct):
        return view.obj._type_ is ctype
    if code.startswith("T{") or (code in ("B", "c") and view.ndim == 1):
        return view.itemsize in (1, ctypes.sizeof(ctype))
    if view.ndim > 1 and view.shape and view.shape[-1] * view.itemsize != ctypes.sizeof(ctype):
        return False
    return _is_made_of(ctype, code, view.itemsize)


def _is_made_of(ctype: Any, code: str, size: int) -> bool:
    if issubclass(ctype, Struct):
        return all(_is_made_of(field[1], code, size) for field in ctype._fields_)
    return size == ctypes.sizeof(ctype) and any(
        code in family and ctype._type_ in family for family in (tuple("fd"), tuple("bhilq"), tuple("BHILQ")))


def items_of(kind: Any, items: Any, writable: bool = False) -> Any:
    """A ctypes array over a buffer's own memory. Anything else that can be iterated is copied into a new one."""
    ctype = ctype_of(kind)
    if isinstance(items, ctypes.Array) and items._type_ is ctype:
        return items
    try:
        view = memoryview(items)
    except TypeError:
        if writable:
            raise
        converted = [_by_value(to_c(kind, item)) for item in items]
        return (ctype * len(converted))(*converted)
    if writable and view.readonly:
        raise TypeError("tacmap must write to this buffer, but it is read-only.")
    if not _holds(view, ctype) or view.nbytes % ctypes.sizeof(ctype) != 0:
        raise TypeError(f"A buffer of {view.nbytes} bytes in the format {view.format!r} is no array of "
                        f"{ctype.__name__}.")
    if not view.c_contiguous:
        raise ValueError(f"An array of {ctype.__name__} must be contiguous.")
    return items_over(view, ctype, view.nbytes // ctypes.sizeof(ctype))


def _kept_by(struct: Any) -> Iterator[Any]:
    """The objects that ctypes keeps alive for a struct's pointers, nearest first."""
    while struct._b_base_ is not None:
        struct = struct._b_base_
    found = [struct._objects]
    for one in found:
        if isinstance(one, (dict, tuple)):
            found.extend(one.values() if isinstance(one, dict) else one)
        elif isinstance(one, memoryview) and hasattr(one.obj, "kept"):
            found.append(getattr(one.obj, "kept"))
        elif one is not None:
            yield one


def _pointee(struct: Any, pointer: Any, ctype: Any) -> Any:
    """The very object that a pointer was given, so that it stays valid, and keeps what it is given in turn."""
    address = ctypes.addressof(pointer.contents)
    kept = (one for one in _kept_by(struct) if isinstance(one, ctype) and ctypes.addressof(one) == address)
    return next(kept, ctype.from_address(address))


def _by_value(value: Any) -> Any:
    """What to store in a struct or an array. Left to itself, ctypes would free the text and the arrays of the stored
    copy as soon as the original was given others."""
    return value.__copy__() if isinstance(value, Struct) and value._has_pointers() else value


class Field:
    """Stands in front of one of ctypes' fields, and converts what is read and written."""

    many = False

    def __init__(self, kind: Any) -> None:
        self.kind = kind

    def bind(self, owner: type, name: str) -> None:
        self.name = name.rstrip("_")
        self.raw = getattr(owner, self.name)
        setattr(owner, name, self)

    def __get__(self, struct: Any, owner: type | None = None) -> Any:
        return self.raw if struct is None else self.read(struct, self.raw.__get__(struct))

    def read(self, struct: Any, raw: Any) -> Any:
        return from_c(self.kind, raw)

    def __set__(self, struct: Any, value: Any) -> None:
        self.raw.__set__(struct, _by_value(to_c(self.kind, value)))


class OptionalField(Field):
    """A value with a `has_` flag. It is None when it is absent."""

    def read(self, struct: Any, raw: Any) -> Any:
        return from_c(self.kind, raw) if getattr(struct, "has_" + self.name) else None

    def __set__(self, struct: Any, value: Any) -> None:
        if value is not None:
            super().__set__(struct, value)
        setattr(struct, "has_" + self.name, value is not None)


class PointerField(Field):
    """Another struct, which this one keeps alive, or None."""

    def read(self, struct: Any, raw: Any) -> Any:
        return _pointee(struct, raw, self.kind) if raw else None

    def __set__(self, struct: Any, value: Any) -> None:
        self.raw.__set__(struct, None if value is None else ctypes.pointer(to_c(self.kind, value)))


class ArrayField(Field):
    """Items that lie in the struct, or that it points to and keeps alive. Their count and stride follow them."""

    many = True
    counts: tuple[str, ...] = ("_count", "_capacity")

    def read(self, struct: Any, raw: Any) -> Any:
        counts = [getattr(struct, self.name + end) for end in self.counts if hasattr(struct, self.name + end)]
        if not counts or not raw:
            return raw if counts == [] else ()
        ctype = raw._type_ * counts[0]
        return ctype.from_buffer(raw) if isinstance(raw, ctypes.Array) else _pointee(struct, raw, ctype)

    def __set__(self, struct: Any, value: Any) -> None:
        items = items_of(self.kind, value)
        place = self.raw.__get__(struct)
        if isinstance(place, ctypes.Array):
            counted = hasattr(struct, self.name + "_count")
            if len(items) > len(place) or (len(items) < len(place) and not counted):
                raise ValueError(f"{self.name} holds {len(place)} items, not {len(items)}.")
            place[:len(items)] = items[:]
        else:
            self.raw.__set__(struct, items)
        sizes = {**dict.fromkeys(self.counts, len(items)), "_stride": ctypes.sizeof(items._type_)}
        for end, size in sizes.items():
            if hasattr(struct, self.name + end):
                setattr(struct, self.name + end, size)


class TextField(ArrayField):
    """UTF-8, as a str."""

    counts = ("_length",)

    def read(self, struct: Any, raw: Any) -> Any:
        if isinstance(raw, bytes):  # ctypes stops at a zero byte, so the length is taken from the struct.
            raw = ctypes.addressof(struct) + self.raw.offset
        return ctypes.string_at(raw, getattr(struct, self.name + "_length")).decode(errors="surrogateescape")

    def __set__(self, struct: Any, value: Any) -> None:
        text = str.encode(value, errors="surrogateescape")
        inside = isinstance(self.raw.__get__(struct), bytes)
        self.raw.__set__(struct, text if inside else ctypes.create_string_buffer(text))
        setattr(struct, self.name + "_length", len(text))


def with_access(struct: type[S]) -> type[S]:
    """Puts a struct's Field objects in front of those that ctypes has made."""
    for name, field in struct._access.items():
        field.bind(struct, name)
    return struct


class Struct(ctypes.Structure):
    """One of the C API's structs. A new one has tacmap's defaults, and then the values that you pass."""

    __slots__ = ()
    _defaults: ClassVar[str | None] = None
    _access: ClassVar[dict[str, Field]] = {}
    _if_left_out: ClassVar[dict[str, int]] = {}  # The last fields, which a tuple need not have.

    def __init__(self, *values: Any, **named: Any) -> None:
        if len(values) > len(self._access):
            raise TypeError(f"{type(self).__name__} has only {len(self._access)} fields.")
        if self._defaults and (status := getattr(library(), self._defaults)(ctypes.byref(self), ctypes.sizeof(self))):
            raise Error(status)
        for name, value in (*self._if_left_out.items(), *zip(self._access, values), *named.items()):
            if name not in self._access:
                raise TypeError(f"{type(self).__name__} has no field {name!r}.")
            setattr(self, name, value)

    def __copy__(self: S) -> S:
        """The copy points to the same arrays and text, and keeps them alive."""
        memory: Any = (ctypes.c_uint64 * -(-ctypes.sizeof(self) // 8))()
        ctypes.memmove(memory, ctypes.addressof(self), ctypes.sizeof(self))
        memory.kept = tuple(_kept_by(self)) if self._has_pointers() else ()
        return type(self).from_buffer(memory)

    @classmethod
    @functools.cache
    def _has_pointers(cls) -> bool:
        return any(hasattr(field[1], "contents") or (issubclass(field[1], Struct) and field[1]._has_pointers())
                   for field in cls._fields_)

    def __deepcopy__(self: S, memo: object) -> S:
        return self.__copy__()

    def __iter__(self) -> Iterator[Any]:
        """The fields' values, so that `x, y = pixel` works."""
        return (getattr(self, name) for name in self._access)

    def __eq__(self, other: object) -> bool:
        def plain(values: Iterable[Any]) -> list[Any]:
            return [list(value) if isinstance(value, ctypes.Array) else value for value in values]

        return isinstance(other, type(self)) and plain(self) == plain(other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in zip(self._access, self))})"

    @classmethod
    def array(cls: type[S], count: int) -> Items[S]:
        """An array of this struct, with the defaults in each item."""
        items: Items[S] = (cls * count).from_buffer_copy(bytes(cls()) * count)
        return items

    @classmethod
    def dtype(cls) -> dict[str, Any]:
        """The struct's layout as numpy.dtype() takes it, with the field names of C."""
        def format_of(ctype: Any) -> Any:
            if issubclass(ctype, Struct):
                return ctype.dtype()
            return ctypes.c_size_t if hasattr(ctype, "contents") else ctype

        names = [field[0] for field in cls._fields_]
        return {"names": names, "formats": [format_of(field[1]) for field in cls._fields_],
                "offsets": [getattr(cls, name).offset for name in names], "itemsize": ctypes.sizeof(cls)}
