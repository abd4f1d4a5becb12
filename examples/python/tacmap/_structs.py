"""C structs as Python values.

A struct holds Python objects, and no address. Its C form is made anew for each call, and all that this points to is
kept until the call returns. So no assignment, copy or collection can leave C with memory that was freed.
"""
from __future__ import annotations

import copy
import ctypes
import functools
import reprlib
from collections import abc
from typing import TYPE_CHECKING, Any, Callable, ClassVar, Iterator, TypeVar

from ._library import Error, library
from ._numbers import converter_of

if TYPE_CHECKING:
    from ._arrays import Items
    from ._fields import Value

S = TypeVar("S", bound="Struct")


class Struct:
    """One of the C API's structs. A new one has tacmap's defaults, and then the values that you pass."""

    # _values has one for each field: it is a list, or for an item of a shared array an _arrays.Record.
    # _frame is what a command or a batch was read from.
    if not TYPE_CHECKING:  # mypy would take the fields for attributes that lack a slot.
        __slots__ = ("_values", "_frame", "__weakref__")
    _values: Any
    _frame: Any

    _defaults: ClassVar[str | None] = None
    _in_c: ClassVar[list[tuple[str, Any]]]
    _access: ClassVar[dict[str, Value]]
    _if_left_out: ClassVar[dict[str, int]] = {}  # The last fields, which a tuple need not have.
    _layout: ClassVar[Any]
    _fields: ClassVar[tuple[Value, ...]]
    _has_pointers: ClassVar[bool]

    def __init_subclass__(cls) -> None:
        if "_in_c" not in vars(cls):
            return
        cls._layout = type(cls.__name__, (ctypes.Structure,), {"_fields_": cls._in_c})
        cls._fields = tuple(cls._access.values())
        for index, (name, field) in enumerate(cls._access.items()):
            field.bind(cls, name, index)
        cls._has_pointers = any(field.has_pointers() for field in cls._fields)

    def __init__(self, *values: Any, **named: Any) -> None:
        if len(values) > len(self._fields):
            raise TypeError(f"{type(self).__name__} has only {len(self._fields)} fields.")
        self._values, self._frame = [None] * len(self._fields), None
        given = dict(zip(self._access, values))
        for name in named:
            if name not in self._access or name in given:
                raise TypeError(f"{type(self).__name__} {'was given two of' if name in given else 'has no'} field "
                                f"{name!r}.")
        given.update(named)
        for (name, field), default in zip(self._access.items(), self._prototype()._values):
            if name in given:
                field.__set__(self, given[name])
            else:
                self._values[field.index] = default if field.is_plain else field.fresh(default)

    @classmethod
    @functools.cache
    def _prototype(cls) -> Struct:
        raw = cls._layout()
        if cls._defaults and (status := getattr(library(), cls._defaults)(ctypes.byref(raw), ctypes.sizeof(raw))):
            raise Error(status)
        for name, value in cls._if_left_out.items():
            setattr(raw, name, value)
        return cls._from_c(raw)

    @classmethod
    def _holding(cls: type[S], values: Any, frame: Any = None) -> S:
        made = object.__new__(cls)
        made._values, made._frame = values, frame
        return made

    @classmethod
    def _of(cls: type[S], value: Any) -> S:
        """The struct itself, or a new one from its values in order."""
        if isinstance(value, cls):
            return value
        most = len(cls._fields)
        if (isinstance(value, (Struct, str, abc.Set, abc.Mapping)) or not hasattr(value, "__len__")
                or not most - len(cls._if_left_out) <= len(value) <= most):
            raise TypeError(f"Expected a {cls.__name__}, or its {most} values in order, not {reprlib.repr(value)}.")
        return cls(*value)

    @classmethod
    def _from_c(cls: type[S], raw: Any) -> S:
        """Copies what the C form points to, too."""
        return cls._holding([field.read(raw) for field in cls._fields])

    def _to_c(self, raw: Any, kept: list[Any]) -> Any:
        """Fills in the C form. What that points to is added to `kept`."""
        if self._in_c[0][0] == "struct_size":
            raw.struct_size = ctypes.sizeof(raw)
        for field, value in zip(self._fields, self._values):
            if field.is_number:  # Most are, and a call for each would be slow.
                setattr(raw, field.name, value)
            else:
                field.write(raw, value, kept)
        return raw

    def __copy__(self: S) -> S:
        """The copy has its own values, and shares the arrays, structs and states that this one points to."""
        return self._holding([value if field.is_plain else field.copied(value)
                              for field, value in zip(self._fields, self._values)], self._frame)

    def __deepcopy__(self: S, memo: dict[int, Any]) -> S:
        return self._holding([value if field.is_plain else copy.deepcopy(value, memo)
                              for field, value in zip(self._fields, self._values)], self._frame)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._holding, (list(self._values),)

    def __iter__(self) -> Iterator[Any]:
        """The fields' values, so that `x, y = pixel` works."""
        return iter(self._values)

    def __eq__(self, other: object) -> bool:
        def plain(struct: Struct) -> list[Any]:
            return [list(value) if field.many else value for field, value in zip(struct._fields, struct)]

        return isinstance(other, type(self)) and plain(self) == plain(other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in zip(self._access, self))})"

    @classmethod
    def array(cls: type[S], count: int) -> Items[S]:
        """An array of this struct, with the defaults in each item. It is a buffer unless the struct has pointers."""
        from ._arrays import repeated

        items: Items[S] = repeated(cls(), count)
        return items

    @classmethod
    def dtype(cls) -> dict[str, Any]:
        """The struct's layout as numpy.dtype() takes it, with the field names of C."""
        def described(ctype: Any) -> Any:
            if not issubclass(ctype, ctypes.Structure):
                return ctype
            names = [field[0] for field in ctype._fields_]
            return {"names": names, "formats": [described(field[1]) for field in ctype._fields_],
                    "offsets": [getattr(ctype, name).offset for name in names], "itemsize": ctypes.sizeof(ctype)}

        layout: dict[str, Any] = described(cls._layout)
        return layout


def has_pointers(kind: Any) -> bool:
    return issubclass(kind, Struct) and kind._has_pointers


@functools.cache
def storer_of(kind: Any) -> Callable[[Any], Any]:
    """A function that gives what a field or an array holds for a value. A struct is copied."""
    if not issubclass(kind, Struct):
        return converter_of(kind)
    return lambda value: value.__copy__() if isinstance(value, kind) else kind._of(value)
