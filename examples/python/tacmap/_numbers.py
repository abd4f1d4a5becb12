"""Numbers, flags and enumerators, as C's types hold them."""
from __future__ import annotations

import ctypes
import enum
import functools
import operator
from typing import Any, Callable


def ctype_of(kind: Any) -> Any:
    """How a kind lies in memory. A kind is a type of ctypes, an enumeration or a struct."""
    return ctypes.c_int32 if issubclass(kind, enum.IntEnum) else getattr(kind, "_layout", kind)


def _flag(value: Any) -> bool:
    if isinstance(value, (str, bytes)):
        raise TypeError(f"Expected True or False, not {value!r}.")
    return bool(value)


def _whole(ctype: Any, value: Any) -> int:
    number = operator.index(value)
    if ctype(number).value != number:
        raise OverflowError(f"{value} does not fit in a {ctype.__name__}.")
    return int(number)


def _enumerator(kind: Any, value: Any) -> Any:
    if isinstance(value, enum.Enum) and type(value).__module__ == kind.__module__ and not isinstance(value, kind):
        raise TypeError(f"Expected a {kind.__name__}, not {value!r}.")
    number = _whole(ctypes.c_int32, value)
    return kind._value2member_map_.get(number, number)  # One that has no name stays a number, for C to refuse.


@functools.cache
def converter_of(kind: Any) -> Callable[[Any], Any]:
    """A function that gives the value which C would hold. Unlike ctypes, it refuses one that does not fit."""
    if issubclass(kind, enum.IntEnum):
        return functools.partial(_enumerator, kind)
    if kind is ctypes.c_bool:
        return _flag
    if kind._type_ in "fdc":
        return lambda value: kind(value).value
    return functools.partial(_whole, kind)
