"""Measures what draw commands fill, so that a case need not say how a fill is cut into pieces."""
from __future__ import annotations

import math
from typing import Any, Iterator, List, Tuple

from .compare import float32, is_number

MEASURES = ("coverage", "area", "convex")
_FILTERS = ("id", "color", "layer")
# Pieces meet at round numbers and on diagonals, and so do the pixels that a case asks about. This steps off the seam.
NUDGE_X, NUDGE_Y = 0.0031, 0.0017

Ring = List[Tuple[float, float]]


def numbers(value: Any, least: int) -> list[float]:
    if not isinstance(value, list) or len(value) < least or not all(map(is_number, value)):
        raise ValueError(value)
    return [float32(number) for number in value[:least]]


def ring_of(command: dict[str, Any]) -> Ring:
    if command["kind"] == "rect":
        x, y, width, height = numbers(command.get("rect"), 4)
        return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    return [(x, y) for x, y in (numbers(corner, 2) for corner in command["polygon"])]


def edges_of(ring: Ring) -> Iterator[tuple[tuple[float, float], tuple[float, float]]]:
    return zip(ring, ring[1:] + ring[:1])


def holds(ring: Ring, x: float, y: float) -> bool:
    """Counts the edges to the right. Their ends are sorted, so two pieces agree about an edge that they share."""
    crossings = sum((y0 > y) != (y1 > y) and x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
                    for (x0, y0), (x1, y1) in ((min(edge), max(edge)) for edge in edges_of(ring)))
    return crossings % 2 == 1


def area_of(ring: Ring) -> float:
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges_of(ring))) / 2


def _is_convex(ring: Ring) -> bool:
    """A convex ring is as large as its hull. Rounding may leave a dent, of a hundredth of a pixel along each edge."""
    def half_hull(corners: Ring) -> Ring:
        kept: Ring = []
        for x, y in corners:
            while len(kept) > 1 and ((kept[-1][0] - kept[-2][0]) * (y - kept[-2][1])
                                     <= (kept[-1][1] - kept[-2][1]) * (x - kept[-2][0])):
                kept.pop()
            kept.append((x, y))
        return kept[:-1]

    hull = half_hull(sorted(ring)) + half_hull(sorted(ring, reverse=True))
    return abs(area_of(hull) - area_of(ring)) <= sum(math.dist(*edge) for edge in edges_of(hull)) / 100


def _times(probe: dict[str, Any], pieces: list[tuple[dict[str, Any], Ring]]) -> int:
    x, y = numbers(probe["pixel"], 2)
    return sum(holds(ring, x + NUDGE_X, y + NUDGE_Y) for command, ring in pieces
               if all(command.get(key) == probe[key] for key in _FILTERS if key in probe))


def measured(wanted: dict[str, Any], got: dict[str, Any]) -> dict[str, Any]:
    """The result, with the measures that `wanted` asks for. If its commands are malformed, it has none."""
    if not any(key in wanted for key in MEASURES):
        return got
    result = {key: value for key, value in got.items() if key not in MEASURES}
    try:
        pieces = [(command, ring_of(command)) for command in got["commands"] if command["kind"] in ("rect", "polygon")]
        coverage = [{**probe, "times": _times(probe, pieces)} for probe in wanted.get("coverage", ())]
    except (KeyError, TypeError, ValueError):
        return result
    measures = {"coverage": coverage, "area": float(sum(area_of(ring) for _, ring in pieces)),
                "convex": all(_is_convex(ring) for _, ring in pieces)}
    return {**{key: measures[key] for key in MEASURES if key in wanted}, **result}
