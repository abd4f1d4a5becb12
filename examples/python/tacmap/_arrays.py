"""Many values: in C memory, which NumPy may share, or as a list if they have pointers."""
from __future__ import annotations

import contextlib
import contextvars
import copy
import ctypes
import functools
import operator
import weakref
from collections import abc
from typing import Any, ClassVar, Iterable, Iterator, Protocol, TypeVar

from ._buffers import address_of, holds, view_of
from ._numbers import converter_of, ctype_of
from ._structs import Struct, has_pointers, storer_of

#: Anything with the buffer protocol: bytes, an array.array, a ctypes array, a NumPy array.
Buffer = Any
T_co = TypeVar("T_co", covariant=True)


class Items(Protocol[T_co]):
    """An array. Unless its items have pointers it is a buffer too, so numpy.asarray() takes it without a copy."""

    def __len__(self) -> int:
        ...

    def __getitem__(self, index: int) -> T_co:
        ...

    def __iter__(self) -> Iterator[T_co]:
        ...


class Record:
    """The values of a struct that lies in a shared array. It stands in for the struct's list."""

    __slots__ = ("array", "kind", "raw")

    def __init__(self, array: Shared, kind: type[Struct], raw: Any) -> None:
        self.array, self.kind, self.raw = array, kind, raw

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self.kind._fields)))

    def __getitem__(self, index: int) -> Any:
        field = self.kind._fields[index]
        if field.is_struct and field.is_present(self.raw):
            return self.array._struct_at(field.kind, getattr(self.raw, field.name))
        value = field.read(self.raw)
        return tuple(value) if isinstance(value, list) else value  # A change to a list would not reach the array.

    def __setitem__(self, index: int, value: Any) -> None:
        field = self.kind._fields[index]
        self.array._check_writable()
        if field.is_struct:
            self.array._let_go(field.kind, getattr(self.raw, field.name))
        field.write(self.raw, value, [])


class Shared:
    """Items in C memory. Each such array is a ctypes array too, since only that makes it a buffer.

    An item that was read stands for its place, so `items[0].size = 2` changes the array. Once the place is assigned
    to, the item keeps the values that it had, as one from a list would.
    """

    _kind: ClassVar[Any]
    _length_: ClassVar[int]
    _view: memoryview | None = None  # Of another object, whose memory this is.
    _frame: Any = None

    def __len__(self) -> int:
        return self._length_

    def _raw(self, index: int) -> Any:
        return super().__getitem__(operator.index(index))  # type: ignore[misc]

    def _first(self, count: int) -> Any:
        """Some of the items, in the same memory."""
        return _array_type(self._kind, count).from_buffer(self)

    @functools.cached_property
    def _structs(self) -> weakref.WeakValueDictionary[tuple[type, int], Struct]:
        return weakref.WeakValueDictionary()

    def _struct_at(self, kind: type[Struct], raw: Any) -> Struct:
        key = kind, ctypes.addressof(raw)
        struct = self._structs.get(key)
        if struct is None:
            struct = self._structs[key] = kind._holding(Record(self, kind, raw), self._frame)
        return struct

    def _let_go(self, kind: type[Struct], raw: Any) -> None:
        """Gives the structs that stand for a place, or for a part of it, values of their own."""
        if (struct := self._structs.pop((kind, ctypes.addressof(raw)), None)) is not None:
            struct._values = list(struct._values)
        for field in kind._fields:
            if field.is_struct and self._structs:
                self._let_go(field.kind, getattr(raw, field.name))

    def _check_writable(self) -> None:
        if self._view is not None and self._view.readonly:
            raise TypeError("This array lies in a buffer that is read-only.")

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[one] for one in range(len(self))[index]]
        raw = self._raw(index)
        return self._struct_at(self._kind, raw) if issubclass(self._kind, Struct) else converter_of(self._kind)(raw)

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def __setitem__(self, index: Any, value: Any) -> None:
        self._check_writable()
        places, given = (range(len(self))[index], listed(value)) if isinstance(index, slice) else ([index], [value])
        if len(places) != len(given):
            raise ValueError(f"This array cannot change its length, so it needs {len(places)} items, not {len(given)}.")
        for place, item in zip(places, list(map(storer_of(self._kind), given))):
            if isinstance(item, Struct):
                self._let_go(self._kind, self._raw(place))
                item._to_c(self._raw(place), [])
            else:
                super().__setitem__(place, item)  # type: ignore[misc]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Shared, list, tuple)) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))

    def __copy__(self) -> Any:
        return part_of(self, 0, len(self), self._frame)

    def __deepcopy__(self, memo: object) -> Any:
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        return items_of, (self._kind, list(self))


class Listed(list[Any]):
    """Items that stay Python objects until a call. Like a field, it stores a copy of a struct."""

    def __init__(self, kind: Any, stored: Iterable[Any]) -> None:
        super().__init__(stored)
        self._kind = kind

    def _stored(self, values: Iterable[Any]) -> list[Any]:
        return list(map(storer_of(self._kind), listed(values)))

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(index, self._stored(value) if isinstance(index, slice) else storer_of(self._kind)(value))

    def append(self, value: Any) -> None:
        self.extend([value])

    def insert(self, index: Any, value: Any) -> None:
        super().insert(index, storer_of(self._kind)(value))

    def extend(self, values: Iterable[Any]) -> None:
        super().extend(self._stored(values))

    def __iadd__(self, values: Iterable[Any]) -> Listed:  # type: ignore[misc]
        self.extend(values)
        return self

    def __copy__(self) -> Listed:
        return Listed(self._kind, self._stored(self))

    def __deepcopy__(self, memo: dict[int, Any]) -> Listed:
        return Listed(self._kind, copy.deepcopy(list(self), memo))

    def __reduce__(self) -> tuple[Any, ...]:
        return Listed, (self._kind, list(self))


@functools.lru_cache(maxsize=256)
def _array_type(kind: Any, count: int) -> Any:
    return type(f"{kind.__name__}Array", (Shared, ctype_of(kind) * count), {"_kind": kind, "_length_": count})


def zeros(kind: Any, count: int) -> Any:
    return _array_type(kind, count)()


def part_of(items: Any, first: int, count: int, frame: Any = None) -> Any:
    """A copy of some items of a shared array."""
    made = _array_type(items._kind, count).from_buffer_copy(items, first * ctypes.sizeof(items._type_))
    made._frame = frame
    return made


def repeated(item: Any, count: int) -> Any:
    if operator.index(count) < 0:
        raise ValueError(f"An array cannot have {count} items.")
    kind: Any = type(item)
    if item._has_pointers:
        return Listed(kind, [copy.deepcopy(item) for _ in range(count)])
    return _array_type(kind, count).from_buffer_copy(bytes(item._to_c(item._layout(), [])) * count)


_replayed: contextvars.ContextVar[dict[int, tuple[Any, list[Any]]] | None] = contextvars.ContextVar(
    "replayed", default=None)


@contextlib.contextmanager
def replaying() -> Iterator[None]:
    """Within this, an iterator that tacmap has used up gives it the same items again."""
    token = _replayed.set({})
    try:
        yield
    finally:
        _replayed.reset(token)


def listed(values: Iterable[Any]) -> list[Any]:
    if isinstance(values, (abc.Mapping, str)):
        raise TypeError(f"Expected some items, not a {type(values).__name__}.")
    replayed = _replayed.get()
    if replayed is None or not isinstance(values, abc.Iterator):
        return list(values)
    if id(values) not in replayed:
        replayed[id(values)] = values, list(values)
    return replayed[id(values)][1]


def items_of(kind: Any, values: Any, changed: bool = False) -> Any:
    """An array of this kind as it is, an array over a buffer's own memory, or else a new one with copies of the items.

    changed: C will write to the items, so they must lie in the caller's memory.
    """
    if isinstance(values, (Shared, Listed)) and values._kind is not kind:
        raise TypeError(f"An array of {values._kind.__name__} is no array of {kind.__name__}.")
    view = None if isinstance(values, (Shared, Listed)) else view_of(values)
    if view is not None:
        values = _over(view, kind)
    if changed:
        if not isinstance(values, Shared):
            raise TypeError(f"tacmap must write to this, so it needs a buffer of {kind.__name__}, not {values!r}.")
        values._check_writable()
    if isinstance(values, (Shared, Listed)):
        return values
    if has_pointers(kind):
        return Listed(kind, map(storer_of(kind), listed(values)))
    return in_c(kind, listed(values), [])


def _over(view: memoryview, kind: Any) -> Any:
    ctype = ctype_of(kind)
    if has_pointers(kind):
        raise TypeError(f"A {kind.__name__} has text or arrays, which a buffer cannot keep alive. Pass a list.")
    if not holds(view, ctype) or view.nbytes % ctypes.sizeof(ctype) != 0:
        raise TypeError(f"A buffer of {view.nbytes} bytes in the format {view.format!r} is no array of "
                        f"{kind.__name__}.")
    if not view.c_contiguous:
        raise ValueError(f"An array of {kind.__name__} must be contiguous.")
    items = _array_type(kind, view.nbytes // ctypes.sizeof(ctype)).from_address(address_of(view))
    items._view = view
    return items


def in_c(kind: Any, values: Any, kept: list[Any]) -> Any:
    """Items in C memory. What they point to is added to `kept`."""
    if isinstance(values, Shared):
        return values
    values = list(values)  # Another thread may change the original.
    items = zeros(kind, len(values))
    if issubclass(kind, Struct):
        for index, value in enumerate(values):
            kind._of(value)._to_c(items._raw(index), kept)
    else:
        items[:] = values
    return items


def from_c(kind: Any, address: int, count: int) -> Any:
    """A copy of items in C memory."""
    items = _array_type(kind, count).from_address(address)
    if has_pointers(kind):
        return Listed(kind, [kind._from_c(items._raw(index)) for index in range(count)])
    return part_of(items, 0, count)
