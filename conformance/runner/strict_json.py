"""JSON as the standard has it, within limits that keep everything downstream safe."""
from __future__ import annotations

import json
import math
from typing import Any, NoReturn

from .files import is_damaged
from .text import show

MAX_DEPTH = 64


def _constant(name: str) -> NoReturn:
    raise ValueError(f'{name} is not JSON; non-finite reals are the strings "nan", "inf" and "-inf"')


def _real(digits: str) -> float:
    value = float(digits)
    if not math.isfinite(value):
        raise ValueError(f"the number {digits[:20]} is too large")
    return value


def _whole(digits: str) -> int:
    _real(digits)
    return int(digits)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"the key {show(key, 40)} is repeated")
        fields[key] = value
    return fields


def _too_deep(value: Any) -> bool:
    level: list[Any] = [[value]]  # the arrays and objects at one depth
    for _ in range(MAX_DEPTH + 1):
        level = [item for outer in level for item in (outer.values() if isinstance(outer, dict) else outer)
                 if isinstance(item, (dict, list))]
        if not level:
            return False
    return True


def parse(text: str) -> Any:
    """Raises ValueError with the cause."""
    if is_damaged(text):
        raise ValueError("it is not UTF-8")
    try:
        value = json.loads(text, parse_constant=_constant, parse_float=_real, parse_int=_whole,
                           object_pairs_hook=_object)
        if not _too_deep(value):
            return value
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text else ""
        raise ValueError(f"bad JSON at {line}column {error.colno}: {error.msg}") from error
    except RecursionError:
        pass
    raise ValueError(f"it nests deeper than {MAX_DEPTH}")
