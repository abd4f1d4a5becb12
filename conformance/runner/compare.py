"""Decides whether a result is the wanted one, by the rules of PROTOCOL.md."""
from __future__ import annotations

import math
import struct
from dataclasses import dataclass
from typing import Any, Iterator

from .text import show

MISSING: Any = object()
_HEX_FIELDS = ("bytes", "payload")
_MAX_PAIRS = 200_000  # of items to compare, in the search for those that one list lacks


@dataclass(frozen=True)
class Difference:
    path: tuple[str | int, ...]
    wanted: Any
    got: Any
    remark: str = ""
    missing: tuple[int, ...] = ()  # of lists that differ in length: the indices that only `wanted` has
    extra: tuple[int, ...] = ()  # and that only `got` has

    @property
    def field(self) -> str:
        """The path as a programmer writes it: alerts[1].text."""
        return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path).lstrip(".")


def show_side(value: Any) -> str:
    return "(no such field)" if value is MISSING else show(value)


def float32(value: float) -> float:
    try:
        return float(struct.unpack("<f", struct.pack("<f", float(value)))[0])
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _same_scalar(wanted: Any, got: Any, tolerance: float) -> bool:
    if isinstance(wanted, float) and is_number(got):
        return float32(wanted) == float32(got) or abs(float32(wanted) - float32(got)) <= tolerance
    return bool(wanted == got) and isinstance(wanted, bool) == isinstance(got, bool)


def _same_ring(wanted: list[Any], got: list[Any], tolerance: float) -> bool:
    return not wanted or any(
        all(next(_walk(corner, ring[(start + i) % len(ring)], tolerance, ()), None) is None
            for i, corner in enumerate(wanted))
        for ring in (got, got[::-1]) for start in range(len(ring)))


def unpaired(wanted: list[Any], got: list[Any], tolerance: float) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The indices of the items of each list that have no twin in the other."""
    missing, extra = [], list(range(len(got)))
    for index, item in enumerate(wanted):
        twin = next((i for i in extra if next(_walk(item, got[i], tolerance, ()), None) is None), None)
        if twin is None:
            missing.append(index)
        else:
            extra.remove(twin)
    return tuple(missing), tuple(extra)


def _walk_list(wanted: list[Any], got: list[Any], tolerance: float,
               path: tuple[str | int, ...]) -> Iterator[Difference]:
    if len(wanted) != len(got):
        missing, extra = unpaired(wanted, got, tolerance) if len(wanted) * len(got) <= _MAX_PAIRS else ((), ())
        yield Difference(path, wanted, got, f"the length is {len(got)}, not {len(wanted)}", missing, extra)
    elif path[-1:] == ("polygon",):
        if not _same_ring(wanted, got, tolerance):
            yield Difference(path, wanted, got, "no starting corner or direction matches")
    else:
        inner = [found for i, item in enumerate(wanted) for found in _walk(item, got[i], tolerance, (*path, i))]
        if inner and len(wanted) <= 6 and all(map(is_number, wanted)):  # a point or a colour reads best whole
            yield Difference(path, wanted, got)
        else:
            yield from inner


def _walk(wanted: Any, got: Any, tolerance: float, path: tuple[str | int, ...]) -> Iterator[Difference]:
    if isinstance(wanted, dict) and isinstance(got, dict):
        if got.get("error") is not None and "error" not in wanted:
            said = f": {show(got['message'], 200)}" if got.get("message") else ""
            yield Difference((*path, "error"), MISSING, got["error"], f"the port refused{said}")
            return
        for key, value in wanted.items():
            if key != "message":
                yield from _walk(value, got.get(key, MISSING), tolerance, (*path, key))
    elif isinstance(wanted, list) and isinstance(got, list):
        yield from _walk_list(wanted, got, tolerance, path)
    elif isinstance(wanted, str) and isinstance(got, str) and path[-1:] and path[-1] in _HEX_FIELDS:
        if wanted.lower() != got.lower():
            pairs = enumerate(zip(wanted.lower(), got.lower()))
            first = next((i for i, (a, b) in pairs if a != b), min(len(wanted), len(got)))
            yield Difference(path, wanted, got, f"first at offset {first // 2}")
    elif not _same_scalar(wanted, got, tolerance):
        yield Difference(path, wanted, got, "absence is written as null" if wanted is None and got is MISSING else "")


def differences(wanted: dict[str, Any], got: dict[str, Any], tolerance: float = 0.0) -> list[Difference]:
    return list(_walk(wanted, got, tolerance, ()))
