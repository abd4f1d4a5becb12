"""Makes a call of the C API from Python's values, and returns its results or raises its refusal."""
from __future__ import annotations

import ctypes
from typing import Any, ClassVar, TypeVar

from ._library import Error, library
from ._structs import Buffer, Struct, ctype_of, from_c, items_of, items_over, to_c

StateT = TypeVar("StateT", bound="State")


class State:
    """State that lives in memory which this object owns. copy.copy() makes a copy to roll back to."""

    _name: ClassVar[str]

    def __init__(self) -> None:
        size = getattr(library(), self._name + "_size")()
        self._memory = (ctypes.c_uint64 * -(-size // 8))()
        call(self._name + "_init", [self._memory, size])

    def __copy__(self: StateT) -> StateT:
        copy = type(self)()
        ctypes.memmove(copy._memory, self._memory, ctypes.sizeof(self._memory))
        return copy

    def __deepcopy__(self: StateT, memo: object) -> StateT:
        return self.__copy__()


# Each of these gives the C arguments for one of Python's.

def value(kind: Any, given: Any) -> list[Any]:
    return [to_c(kind, given)]


def pointer(kind: Any, given: Any) -> list[Any]:
    if not issubclass(kind, State):
        return [ctypes.byref(to_c(kind, given))]
    if not isinstance(given, kind):
        raise TypeError(f"Expected a {kind.__name__}, not {given!r}.")
    return [given._memory]


def pointer_or_null(kind: Any, given: Any) -> list[Any]:
    return [None] if given is None else pointer(kind, given)


def array(kind: Any, given: Any, stride: bool = False) -> list[Any]:
    items = items_of(kind, given)
    return [items, to_c(ctypes.c_uint32, len(items))] + [ctypes.sizeof(items._type_)] * stride


def text(given: str) -> list[Any]:
    return array(ctypes.c_char, str.encode(given, errors="surrogateescape"))


class Result:
    """A place for one result."""

    def __init__(self, kind: Any) -> None:
        self.kind = kind
        self.place = ctype_of(kind)()

    def arguments(self) -> list[Any]:
        return [ctypes.byref(self.place)]

    def get(self) -> Any:
        return self.place if isinstance(self.place, Struct) else from_c(self.kind, self.place.value)

    def grow(self) -> bool:
        """After a refusal: makes more room if that is what was lacking, and says whether it did."""
        return False


class Consumed(Result):
    """The bytes that a call has read, which count after a refusal too."""


class Maybe(Result):
    def __init__(self, kind: Any) -> None:
        super().__init__(kind)
        self.present = ctypes.c_bool()

    def arguments(self) -> list[Any]:
        return [ctypes.byref(self.present), *super().arguments()]

    def get(self) -> Any:
        return super().get() if self.present else None


class Room(Result):
    """A place for text or many items: the caller's buffer, or one as large as the library asks for."""

    def __init__(self, kind: Any, out: Buffer | None, stride: bool = False) -> None:
        super().__init__(ctypes.c_uint32)
        self.ctype = ctype_of(kind)
        self.own = out is None
        self.items = (self.ctype * 32)() if self.own else items_of(kind, out, writable=True)
        if self.own and self.ctype is ctypes.c_uint8:
            self.items = (self.ctype * 1200)()  # A packet that crosses any network in one piece.
        self.stride = [ctypes.sizeof(self.ctype)] * stride

    def arguments(self) -> list[Any]:
        return [self.items, to_c(ctypes.c_uint32, len(self.items)), *self.stride, *super().arguments()]

    def grow(self) -> bool:
        needed = self.place.value + (self.ctype is ctypes.c_char)
        if not self.own or needed <= len(self.items):
            return False
        self.items = (self.ctype * needed)()
        return True

    def get(self) -> Any:
        filled = items_over(memoryview(self.items), self.ctype, self.place.value)
        if self.ctype is ctypes.c_char:
            return bytes(filled).decode(errors="surrogateescape")
        return bytes(filled) if self.ctype is ctypes.c_uint8 else filled


def call(name: str, *parts: list[Any] | Result) -> Any:
    """Returns None, the one result, or a tuple of them."""
    results = [part for part in parts if isinstance(part, Result)]
    while status := getattr(library(), name)(
            *(argument for part in parts for argument in (part.arguments() if isinstance(part, Result) else part))):
        if not any([result.grow() for result in results]):
            raise Error(status, next((result.get() for result in results if isinstance(result, Consumed)), None))
    values = tuple(result.get() for result in results)
    return values if len(values) > 1 else values[0] if values else None
