"""Each sort of field: what it holds when it is given a value, and how that goes to C and comes back."""
from __future__ import annotations

import copy
import ctypes
from typing import Any

from ._arrays import Listed, from_c, in_c, items_of, listed
from ._numbers import converter_of, ctype_of
from ._structs import Struct, has_pointers, storer_of


class Value:
    """A number, or a struct that lies in this one."""

    many = False
    points = False

    def __init__(self, kind: Any) -> None:
        self.kind = kind
        self.is_struct = issubclass(kind, Struct) and not (self.many or self.points)
        self.is_plain = not (self.is_struct or self.many or self.points)  # Its values cannot be changed in place.
        self.is_number = self.is_plain and type(self) is Value

    def bind(self, owner: type[Struct], name: str, index: int) -> None:
        self.name, self.index, self.layout = name.rstrip("_"), index, owner._layout
        setattr(owner, name, self)

    def has_pointers(self) -> bool:
        return self.points or has_pointers(self.kind)

    def __get__(self, struct: Struct | None, owner: type | None = None) -> Any:
        return self if struct is None else struct._values[self.index]

    def __set__(self, struct: Struct, value: Any) -> None:
        struct._values[self.index] = self.stored(value)

    def stored(self, value: Any) -> Any:
        return storer_of(self.kind)(value)

    def copied(self, value: Any) -> Any:
        """What a copy of the struct holds."""
        return value if self.points or value is None else copy.copy(value)

    def fresh(self, default: Any) -> Any:
        """What a new struct holds. It shares nothing with the default."""
        if default is None or isinstance(default, (str, Null)):
            return default
        return copy.deepcopy(default) if self.has_pointers() else copy.copy(default)

    def is_present(self, raw: Any) -> bool:
        return True

    def read(self, raw: Any) -> Any:
        value = getattr(raw, self.name)
        return self.kind._from_c(value) if self.is_struct else converter_of(self.kind)(value)

    def write(self, raw: Any, value: Any, kept: list[Any]) -> None:
        if self.is_struct:
            value._to_c(getattr(raw, self.name), kept)
        else:
            setattr(raw, self.name, value)


class Optional(Value):
    """A value with a `has_` flag. It is None when it is absent."""

    def stored(self, value: Any) -> Any:
        return None if value is None else super().stored(value)

    def is_present(self, raw: Any) -> bool:
        return bool(getattr(raw, "has_" + self.name))

    def read(self, raw: Any) -> Any:
        return super().read(raw) if self.is_present(raw) else None

    def write(self, raw: Any, value: Any, kept: list[Any]) -> None:
        setattr(raw, "has_" + self.name, value is not None)
        if value is not None:
            super().write(raw, value, kept)


class Sealed(Value):
    """A field that only the package sets. For a pointer it holds a buffer's view and an address within that."""

    def __init__(self, kind: Any) -> None:
        super().__init__(kind)
        self.is_plain = not self.has_pointers()  # So a deep copy is refused, and does not share the buffer.

    def __set__(self, struct: Struct, value: Any) -> None:
        raise AttributeError(f"{self.name} cannot be set. Call tacmap.points() or tacmap.columns().")

    def has_pointers(self) -> bool:
        return self.kind is ctypes.c_ubyte

    def read(self, raw: Any) -> Any:
        return getattr(raw, self.name)

    def write(self, raw: Any, value: Any, kept: list[Any]) -> None:
        kept.append(value)
        setattr(raw, self.name, value[1] if isinstance(value, tuple) else value)


class Pointer(Value):
    """Another struct, which is shared and not copied, or None."""

    points = True

    def stored(self, value: Any) -> Any:
        return None if value is None else self.kind._of(value)

    def read(self, raw: Any) -> Any:
        address = getattr(raw, self.name)
        return self.kind._from_c(self.kind._layout.from_address(address)) if address else None

    def point_at(self, raw: Any, memory: Any, kept: list[Any]) -> None:
        kept.append(memory)
        setattr(raw, self.name, ctypes.addressof(memory))

    def write(self, raw: Any, value: Any, kept: list[Any]) -> None:
        if value is not None:
            self.point_at(raw, value._to_c(self.kind._layout(), kept), kept)


class StatePointer(Pointer):
    def read(self, raw: Any) -> Any:
        return None  # tacmap has no state of its own to point at.

    def write(self, raw: Any, value: Any, kept: list[Any]) -> None:
        if value is not None:
            self.point_at(raw, value._memory, kept)


class Null(tuple[()]):
    """An array that was never given. To some structs that means tacmap's own items, and an empty one means none."""


class Many(Pointer):
    """Items that the struct points to. Their count and perhaps their stride follow them."""

    many = True

    def bind(self, owner: type[Struct], name: str, index: int) -> None:
        super().bind(owner, name, index)
        self.count, self.stride = (
            next((self.name + end for end in ends if hasattr(self.layout, self.name + end)), "")
            for ends in (("_capacity", "_count", "_length"), ("_stride",)))

    def stored(self, value: Any) -> Any:
        return value if isinstance(value, Null) else items_of(self.kind, value)

    def read(self, raw: Any) -> Any:
        address = getattr(raw, self.name)
        return from_c(self.kind, address, getattr(raw, self.count)) if address else Null()

    def write(self, raw: Any, value: Any, kept: list[Any]) -> None:
        if self.stride:
            setattr(raw, self.stride, ctypes.sizeof(ctype_of(self.kind)))
        if not isinstance(value, Null):
            items = in_c(self.kind, value, kept)
            self.point_at(raw, items, kept)
            setattr(raw, self.count, converter_of(ctypes.c_uint32)(len(items)))


class Room(Many):
    """The caller's buffer, which C writes to."""

    def stored(self, value: Any) -> Any:
        return value if isinstance(value, Null) else items_of(self.kind, value, changed=True)


def encoded(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"Expected a str, not {text!r}.")
    return text.encode(errors="surrogateescape")


def decoded(address: int, length: int) -> str:
    return ctypes.string_at(address, length).decode(errors="surrogateescape") if length else ""


class Text(Many):
    """UTF-8, as a str."""

    def stored(self, value: Any) -> Any:
        encoded(value)
        return value

    def read(self, raw: Any) -> Any:
        return decoded(getattr(raw, self.name), getattr(raw, self.count))

    def write(self, raw: Any, value: Any, kept: list[Any]) -> None:
        if text := encoded(value):
            kept.append(text)
            setattr(raw, self.name, ctypes.c_size_t.from_buffer(ctypes.c_char_p(text)).value)
            setattr(raw, self.count, len(text))


class InlineMany(Many):
    """Items that lie in the struct. Without a count, they must fill their room."""

    points = False

    def room(self) -> int:
        return int(getattr(self.layout, self.name).size // ctypes.sizeof(ctype_of(self.kind)))

    def place(self, raw: Any) -> int:
        return int(ctypes.addressof(raw) + getattr(self.layout, self.name).offset)

    def fitting(self, items: Any) -> Any:
        if len(items) > self.room() or (len(items) < self.room() and not self.count):
            raise ValueError(f"{self.name} holds {self.room()} items, not {len(items)}.")
        return items

    def stored(self, value: Any) -> Any:
        return self.fitting(Listed(self.kind, map(storer_of(self.kind), listed(items_of(self.kind, value)))))

    def read(self, raw: Any) -> Any:
        count = min(getattr(raw, self.count), self.room()) if self.count else self.room()
        return Listed(self.kind, map(copy.copy, from_c(self.kind, self.place(raw), count)))

    def put(self, raw: Any, items: Any, size: int) -> None:
        ctypes.memmove(self.place(raw), self.fitting(items), size)
        if self.count:
            setattr(raw, self.count, len(items))

    def write(self, raw: Any, value: Any, kept: list[Any]) -> None:
        items = in_c(self.kind, value, kept)
        self.put(raw, items, ctypes.sizeof(items))


class InlineText(InlineMany):
    def stored(self, value: Any) -> Any:
        self.fitting(encoded(value))
        return value

    def read(self, raw: Any) -> Any:
        return decoded(self.place(raw), min(getattr(raw, self.count), self.room()))

    def write(self, raw: Any, value: Any, kept: list[Any]) -> None:
        text = encoded(value)
        self.put(raw, text, len(text))
