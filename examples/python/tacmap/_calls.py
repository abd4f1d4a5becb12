"""Makes a call of the C API from Python's values, and returns its results or raises its refusal."""
from __future__ import annotations

import ctypes
import reprlib
from typing import Any, ClassVar, TypeVar

from ._arrays import Buffer, Listed, from_c, in_c, items_of, zeros
from ._fields import decoded, encoded
from ._library import Error, library
from ._numbers import converter_of, ctype_of
from ._structs import Struct

StateT = TypeVar("StateT", bound="State")

#: A packet that crosses any network in one piece.
PACKET_BYTES = 1200


class State:
    """State that lives in memory which this object owns. copy.copy() makes a copy to roll back to."""

    _name: ClassVar[str]

    def __init__(self) -> None:
        self._start(ask(self._name + "_size"))

    def _start(self, size: int, *parts: Part) -> None:
        self._memory = (ctypes.c_uint64 * -(-size // 8))()
        call(self._name + "_init", Part(self._memory, ctypes.c_uint32(size)), *parts)

    @classmethod
    def _of(cls: type[StateT], given: Any) -> StateT:
        if not isinstance(given, cls):
            raise TypeError(f"Expected a {cls.__name__}, not {reprlib.repr(given)}.")
        return given

    def _changed(self) -> None:
        """Follows each call that may have changed the state."""

    def __copy__(self: StateT) -> StateT:
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), _memory=type(self._memory).from_buffer_copy(self._memory))
        return copy

    def __deepcopy__(self: StateT, memo: object) -> StateT:
        return self.__copy__()


class Part:
    """The C arguments for one of Python's, with all that they point to."""

    def __init__(self, *arguments: Any, kept: Any = None, changed: State | None = None) -> None:
        self.arguments, self.kept, self.changed = list(arguments), kept, changed


def value(kind: Any, given: Any) -> Part:
    return Part(ctype_of(kind)(converter_of(kind)(given)))


def pointer(kind: Any, given: Any) -> Part:
    if not issubclass(kind, Struct):
        return Part(ctypes.byref(*value(kind, given).arguments))
    kept: list[Any] = []
    return Part(ctypes.byref(kind._of(given)._to_c(kind._layout(), kept)), kept=kept)


def pointer_or_null(kind: Any, given: Any) -> Part:
    return Part(None) if given is None else pointer(kind, given)


def state(kind: type[State], given: Any, changed: bool = False, nullable: bool = False) -> Part:
    if given is None and nullable:
        return Part(None)
    return Part(kind._of(given)._memory, changed=given if changed else None)


def _extent(items: Any, stride: bool) -> list[Any]:
    return [items, *value(ctypes.c_uint32, len(items)).arguments, *[ctypes.sizeof(items._type_)] * stride]


def array(kind: Any, given: Any, stride: bool = False, changed: bool = False) -> Part:
    kept: list[Any] = []
    return Part(*_extent(in_c(kind, items_of(kind, given, changed), kept), stride), kept=kept)


def text(given: str) -> Part:
    utf8 = encoded(given)
    return Part(utf8, *value(ctypes.c_uint32, len(utf8)).arguments)


class Result(Part):
    """A place for one result."""

    def __init__(self, kind: Any) -> None:
        self.kind, self.place = kind, ctype_of(kind)()
        if hasattr(self.place, "struct_size"):
            self.place.struct_size = ctypes.sizeof(self.place)
        super().__init__(ctypes.byref(self.place))

    def get(self) -> Any:
        if issubclass(self.kind, Struct):
            return self.kind._from_c(self.place)
        return converter_of(self.kind)(self.place.value)

    def grow(self) -> bool:
        """After a refusal: makes more room if that is what was lacking, and says whether it did."""
        return False


class Consumed(Result):
    """The bytes that a call has read, which count after a refusal too."""


class Maybe(Result):
    def __init__(self, kind: Any) -> None:
        super().__init__(kind)
        self.present = ctypes.c_bool()
        self.arguments.insert(0, ctypes.byref(self.present))

    def get(self) -> Any:
        return super().get() if self.present else None


class Room(Result):
    """A place for text or many items: the caller's buffer, or one as large as the library asks for."""

    def __init__(self, kind: Any, out: Buffer | None, stride: bool = False) -> None:
        super().__init__(ctypes.c_uint32)
        self.item_kind, self.stride = kind, stride
        self.out = out if out is None else items_of(kind, out, changed=not isinstance(out, Listed))
        if self.out is None:
            self.use(zeros(kind, PACKET_BYTES if kind is ctypes.c_uint8 else 32))
        else:
            self.use(zeros(kind, len(self.out)) if isinstance(self.out, Listed) else self.out)

    def use(self, items: Any) -> None:
        self.items = items
        self.arguments = [*_extent(items, self.stride), ctypes.byref(self.place)]

    def grow(self) -> bool:
        needed = self.place.value + (self.item_kind is ctypes.c_char)
        if self.out is not None or needed <= len(self.items):
            return False
        self.use(zeros(self.item_kind, needed))
        return True

    def get(self) -> Any:
        address, count = ctypes.addressof(self.items), self.place.value
        if self.item_kind is ctypes.c_char:
            return decoded(address, count)
        if self.item_kind is ctypes.c_uint8:
            return ctypes.string_at(address, count)
        if self.out is self.items:
            return self.items._first(count)
        filled = from_c(self.item_kind, address, count)
        if self.out is not None:
            self.out[:count] = filled
        return filled


def ask(name: str, *parts: Part) -> int:
    """What a C function returns."""
    answer: int = getattr(library(), name)(*(argument for part in parts for argument in part.arguments))
    for part in parts:
        if part.changed is not None:
            part.changed._changed()
    return answer


def call(name: str, *parts: Part) -> Any:
    """Returns None, the one result, or a tuple of them."""
    results = [part for part in parts if isinstance(part, Result)]
    while status := ask(name, *parts):
        if not any([result.grow() for result in results]):
            raise Error(status, next((result.get() for result in results if isinstance(result, Consumed)), None))
    values = tuple(result.get() for result in results)
    return values if len(values) > 1 else values[0] if values else None
