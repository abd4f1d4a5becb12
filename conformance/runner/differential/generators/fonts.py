"""Texts that a lent font measures, and draws into a mesh."""
from __future__ import annotations

from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice
from .maps import PIXEL_TOLERANCE, random_view


def _font(dice: Dice) -> dict[str, Any]:
    """It often lacks a character, so that some texts are not spelt."""
    glyphs = [{"code_point": ord(character), "advance": dice.real(3, 12),
               "box": [dice.real(-1, 2), -dice.real(6, 12), dice.pick(0.0, *[dice.real(3, 9)] * 5), 12.0],
               "top_left": [number / 16, 0.0], "bottom_right": [(number + 1) / 16, 0.5]}
              for number, character in enumerate("ABC123n\u00e9\u52c7\U0001f6a9") if dice.chance(0.9)]
    return {"glyphs": dice.shuffled(glyphs), "texture": 6, "size": dice.spoiled(dice.pick(0.0, *[12.0, 16.0] * 9)),
            **dice.some(0.5, baseline=dice.real(8, 14), whole_pixels=False)}


def texts(dice: Dice) -> Iterator[Step]:
    view, font = random_view(dice), _font(dice)
    marks = [{"contact": {"id": number, "position": dice.point_about(view["bounds"]), "image": 3},
              "name": dice.pick("An", "B\u00e9", "\u52c7", "\U0001f6a91"), **dice.some(0.1, name_width=30.0)}
             for number in range(dice.whole(1, 2))]
    scene = {"marks": {"marks": marks, "style": dice.some(0.4, text_size=dice.real(8, 20), text_color=dice.color())}}
    grid = {"divisions": dice.whole(1, 3), "labels": dice.pick("edges", "cells")}
    given = {"now": 0, "view": view}
    yield Step("output.list", {**given, "scene": {**scene, **dice.some(0.5, grid=grid)}, "font": font},
               tolerance=PIXEL_TOLERANCE)
    yield Step("output.mesh", {**given, "scene": scene, "atlas": {"font": font}}, tolerance=PIXEL_TOLERANCE)
