"""Routes, areas and zones."""
from __future__ import annotations

import math
from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice, tidy
from .maps import PIXEL_TOLERANCE, fill_step, random_view


def _star(dice: Dice, bounds: list[float]) -> list[list[float]]:
    """A simple polygon, seldom convex, in either winding."""
    (x, y), reach, count = dice.point_about(bounds), (bounds[2] - bounds[0]) / 2, dice.whole(3, 8)
    corners = [(2 * math.pi * i / count + 0.3, reach * dice.real(0.2, 1)) for i in range(count)]
    points = [[tidy(round(x + radius * math.cos(angle), 2)), tidy(round(y + radius * math.sin(angle), 2))]
              for angle, radius in corners]
    return points[::dice.pick(1, -1)]


def random_shape(dice: Dice, bounds: list[float]) -> dict[str, Any]:
    """With neither a fill nor a line."""
    radius = tidy((bounds[2] - bounds[0]) * dice.pick(0, -0.1, *[dice.real(0.05, 0.8)] * 6))
    return {**dice.some(0.5, id=dice.whole(0, 9), width=dice.pick(0.0, 2.0, 3.5)), **dice.pick(
        {"kind": "route", "points": [dice.spoiled(point) for point in _star(dice, bounds)[:dice.whole(1, 6)]]},
        {"kind": "area", "points": _star(dice, bounds)},
        {"kind": "zone", "center": dice.point_about(bounds), "radius": radius, **dice.some(0.4, outside=True)})}


def shapes(dice: Dice) -> Iterator[Step]:
    # On a small lattice, sides often touch, cross or lie along one another.
    points = [dice.spoiled([float(dice.whole(0, 4)), float(dice.whole(0, 4))]) for _ in range(dice.whole(2, 6))]
    yield Step("area.split", {"points": points, **dice.some(0.2, room=len(points) - dice.whole(0, 1))}, tolerance=1e-4)
    yield Step("area.split", {"points": _star(dice, [0.0, 0.0, 100.0, 100.0])}, tolerance=0.01)
    view = random_view(dice)
    drawn = [random_shape(dice, view["bounds"]) for _ in range(dice.whole(1, 3))]
    lines, fills = ({"now": 0, "view": view, "scene": {"shapes": [{**shape, part: dice.color()} for shape in drawn]}}
                    for part in ("line", "fill"))
    yield Step("client.draw", lines, tolerance=PIXEL_TOLERANCE)
    yield fill_step("client.draw", fills)
