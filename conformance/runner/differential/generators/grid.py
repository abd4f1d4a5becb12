"""Cells, labels and the 210 plane."""
from __future__ import annotations

from typing import Iterator

from ...vectors import Step
from ..dice import Dice, tidy


def _typed_label(dice: Dice, n: int) -> str:
    blanks = [dice.pick("", "", "", " ", "\t", "\r\n", "\u3000", "\u200b", "\x1c") for _ in range(3)]
    letter = dice.pick(*"ABHJKkaeZz\uff21\uff4b") if dice.chance(0.8) else dice.pick("I", "L", "", "AA", "\u212a")
    number = dice.pick(0, 1, n, dice.whole(0, n)) if dice.chance(0.8) else dice.pick(n + 1, "01", "001", "", -1, "1x")
    return f"{blanks[0]}{letter}{blanks[1]}{number}{blanks[2]}"


def cells(dice: Dice) -> Iterator[Step]:
    box = dice.bounds() if dice.chance(0.85) else [0.0, 0.0, dice.pick(0.5, 1.0, 0.0, -1.0), dice.pick(0.25, 3.0)]
    n = dice.pick(10, 10, 10, 1, 25, dice.whole(1, 25), dice.whole(1, 25), dice.pick(0, 26))
    bounds, cell = dice.spoiled(box), dice.pick(0, n * n - 1, n * n, -1, *[dice.whole(0, n * n)] * 4)
    tolerance = tidy(round(max(1.0, *(abs(edge) for edge in box)) * 1e-6, 6))
    for _ in range(3):
        on_line = [dice.near(low + (high - low) * dice.whole(0, n) / max(n, 1)) for low, high in zip(box, box[2:])]
        point = dice.spoiled(dice.pick(on_line, dice.point_about(box)))
        yield Step("grid.cell", {"bounds": bounds, "divisions": n, "point": point})
    yield Step("grid.normalize", {"bounds": bounds, "point": point})
    yield Step("grid.position", {"bounds": bounds, "divisions": n, "cell": cell}, tolerance=tolerance)
    yield Step("grid.label", {"divisions": n, "cell": cell, **dice.some(0.3, last_column="counted")})
    yield Step("grid.parse", {"divisions": n, "text": _typed_label(dice, n)})
    yield Step("grid.plane_to_world", {"bounds": bounds, "local": dice.spoiled(dice.point_about([0., 0., 210., 210.]))},
               tolerance=tolerance)
    yield Step("grid.world_to_plane", {"bounds": bounds, "point": point}, tolerance=0.001)
