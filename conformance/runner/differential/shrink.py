"""Makes a case smaller while it still shows the same thing. Every candidate stays a well-formed request."""
from __future__ import annotations

from dataclasses import replace
from typing import Any, Callable, Iterator, Sequence

from ..schemas import read_schemas
from ..vectors import Step

_MAX_TRIES = 2000


def _complexity(value: float) -> tuple[int, float]:
    return len(f"{abs(value):.9e}".partition("e")[0].rstrip("0")), abs(value)


def _simpler(value: Any, name: str) -> Iterator[Any]:
    """Copies of a value that each differ from it by one simplification. The schema may forbid some."""
    if isinstance(value, dict):
        yield from ({other: item for other, item in value.items() if other != key} for key in value)
        for key, item in value.items():
            yield from ({**value, key: simpler} for simpler in _simpler(item, key))
    elif isinstance(value, list):
        yield from (value[:i] + value[i + 1:] for i in range(len(value)))
        for i, item in enumerate(value):
            # A frame of one pixel would make nonsense of a tolerance, and a matrix of zeros is no camera.
            part = "only rounded" if name == "view_projection" or name in ("frame", "viewport") and i >= 2 else "item"
            yield from ([*value[:i], simpler, *value[i + 1:]] for simpler in _simpler(item, part))
    elif isinstance(value, float):
        plainer = {float(f"{value:.{digits}g}") for digits in (1, 2, 4)}
        if name != "only rounded":
            plainer |= {0.0, 1.0}
        yield from (plain for plain in sorted(plainer, key=_complexity) if _complexity(plain) < _complexity(value))


def _candidates(steps: list[Step]) -> Iterator[list[Step]]:
    size = len(steps) // 2
    while size:
        yield from (steps[:start] + steps[start + size:] for start in range(0, len(steps), size))
        size //= 2
    start_time = min((step.given["now"] for step in steps if "now" in step.given), default=0)
    if start_time > 0:
        yield [replace(step, given={**step.given, "now": step.given["now"] - start_time})
               if "now" in step.given else step for step in steps]
    schemas = read_schemas()
    for i, step in enumerate(steps):
        yield from ([*steps[:i], replace(step, given=given), *steps[i + 1:]] for given in _simpler(step.given, "")
                    if step.op in schemas.inputs and not schemas.read_input(step.op, given).problems)


def shrink(steps: Sequence[Step], still_shows: Callable[[list[Step]], bool], max_tries: int = _MAX_TRIES) -> list[Step]:
    """Greedy. After a success it goes on from the same place, and it ends when a whole pass finds nothing."""
    best, place = list(steps), 0
    while max_tries > 0:
        for index, candidate in enumerate(_candidates(best)):
            if index >= place and max_tries > 0:
                max_tries -= 1
                if still_shows(candidate):
                    best, place = candidate, index
                    break
        else:
            if place == 0:
                break
            place = 0
    return best
