"""Cells, labels, the 210 plane and sheets."""
from __future__ import annotations

from typing import Iterator

from ...vectors import Step
from ..dice import Dice, tidy
from .maps import PIXEL_TOLERANCE, random_view, world_tolerance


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


def sheets(dice: Dice) -> Iterator[Step]:
    view = random_view(dice)
    x0, _, x1, y1 = box = view["bounds"]
    cell = tidy((x1 - x0) / dice.pick(1, 4, 10, 30, 800, dice.real(2, 12)))
    sheet = {"bounds": box, "cell": cell, **dice.some(
        0.4, letters="rows", skip_i=True, whole_columns=True,
        first_number=dice.pick(0, 95), digits=2, keypads=dice.whole(1, 3))}
    if dice.chance(0.06):
        sheet.update(dice.pick({"cell": 0.0}, {"cell": "nan"}, {"digits": 0}, {"keypads": 4}, {"first_number": -1}))
    yield Step("sheet.size", {"sheet": sheet})
    for _ in range(3):
        on_line = [dice.near(x0 + cell * dice.whole(0, 9) / 3), dice.near(y1 - cell * dice.whole(0, 9) / 3)]
        yield Step("sheet.label", {"sheet": sheet, "point": dice.spoiled(dice.pick(on_line, dice.point_about(box)))})
        keypads = "".join(dice.pick("-5", "-1", " 9", " - 03", "\u30fc7", "-0") for _ in range(dice.pick(0, 0, 1, 2)))
        text = dice.pick(_typed_label(dice, 4), f"{dice.pick('A', 'b', 'AA')}{dice.pick(1, '02', 95)}") + keypads
        yield Step("sheet.parse", {"sheet": sheet, "text": text}, tolerance=world_tolerance(view))
    style = dice.some(0.4, labels=dice.pick("cells", "none"), label_size=dice.real(6, 14), line_width=2.0,
                      least_spacing=dice.real(8, 40), keypad_color=dice.color())
    yield Step("sheet.draw", {"view": view, "sheet": sheet, "style": style}, tolerance=PIXEL_TOLERANCE)
