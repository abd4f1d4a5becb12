"""Marks on the map and on the compass bar, and picking."""
from __future__ import annotations

from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice, tidy
from .alerts import CLASSES
from .maps import PIXEL_TOLERANCE, pixel_about, random_camera, random_view
from .overlays import random_contacts

GLYPHS = ("dot", "diamond", "warning", "arrow", "shield", "cross")


def _style(dice: Dice, reach: float) -> dict[str, Any]:
    fade = {"start": tidy(reach * 0.1), "end": tidy(reach * dice.pick(0.1, 0.6, 0.6, 0)),
            "scale": dice.real(0, 2), "alpha": dice.pick(0.0, 0.4, 1.0, 1.5)}
    return dice.some(0.4, text_size=dice.pick(0.0, 8.0, 14.0, -1.0), text_color=dice.color(), fade=fade,
                     distance={"unit": dice.pick(0.3, 100.0, 0.0), "suffix": dice.pick("", " \u00b5")},
                     height_threshold=dice.pick(2.0, 0.0), cue_size=dice.pick(0.0, 9.0, "nan"))


def _scene(dice: Dice, bounds: list[float]) -> dict[str, Any]:
    marks = [{"contact": {**contact, **dice.some(0.3, edge_look="itself")},
              **dice.some(0.4, name=dice.pick("Ann", "\u52c7\u8005", "{0} of the north"), height=dice.real(-9, 9),
                          priority=dice.whole(0, 2), show_distance=True, fades=False)}
             for contact in random_contacts(dice, bounds)]
    return {"marks": marks, **dice.some(0.6, viewer=dice.spoiled([*dice.point_about(bounds), dice.real(-3, 3)]),
                                        style=_style(dice, bounds[2] - bounds[0]))}


def looks(dice: Dice) -> Iterator[Step]:
    view = random_view(dice)
    yield Step("marks.draw", {"view": view, "scene": _scene(dice, view["bounds"])}, tolerance=PIXEL_TOLERANCE)
    yield Step("marks.draw_screen", {
        "camera": random_camera(dice, view["bounds"]), "viewport": [0.0, 0.0, 1280.0, 720.0],
        "scene": _scene(dice, view["bounds"]), **dice.some(0.3, inset=24.0, ui_scale=dice.pick(0.75, 2.0))},
        tolerance=0.1)
    yield Step("marks.validate", {"style": _style(dice, 100)})
    yield Step("marks.class", {
        "class": dice.pick(*CLASSES), "allegiance": dice.pick("own", "ally", "enemy", "creep"),
        "team_color": dice.color(), "style": dice.some(0.5, interface_unit=dice.pick(900.0, 900.0, 0.0),
                                                       ally_filter=dice.whole(0, 2), enemy=dice.color())},
               tolerance=0.001)


def picking(dice: Dice) -> Iterator[Step]:
    view = random_view(dice)
    scene = _scene(dice, view["bounds"])
    families: dict[str, dict[str, Any]] = {"map": {"contacts": [mark["contact"] for mark in scene["marks"]]},
                                           "marks": {"scene": scene}}
    for family, things in families.items():
        for _ in range(3):
            yield Step(f"{family}.hover", {"view": view, **things, "pixel": dice.spoiled(pixel_about(dice, view)),
                                           **dice.some(0.9, reach=dice.pick(-1.0, *[dice.real(0, 200)] * 9))},
                       tolerance=PIXEL_TOLERANCE)
            yield Step(f"{family}.box", {"view": view, **things, "from": pixel_about(dice, view),
                                         "to": dice.spoiled(pixel_about(dice, view))}, tolerance=PIXEL_TOLERANCE)


def random_bar(dice: Dice) -> dict[str, Any]:
    """Its heading puts no tick at either end, where rounding would decide whether that is drawn."""
    return {"from": dice.reals(2, 100), "heading": dice.spoiled(dice.bearing() + 360 * dice.whole(-1, 1)),
            "rect": [dice.real(0, 300), dice.real(0, 40), dice.real(100, 900) + 0.5, dice.pick(24.0, 32.0)],
            "arc": dice.pick(*[90.0, 180.0, 360.0] * 5, 0.0, 361.0),
            **dice.some(0.3, ui_scale=dice.pick(0.75, 2.0), wrap=[dice.pick(0.0, 300.0), dice.pick(0.0, 250.0)])}


def compass(dice: Dice) -> Iterator[Step]:
    bar = random_bar(dice)
    for _ in range(3):
        point = dice.spoiled(dice.pick(bar["from"], *[dice.reals(2, 400)] * 5))
        yield Step("compass.mark", {**bar, "point": point}, tolerance=PIXEL_TOLERANCE)
    marks = [{"id": number, "position": dice.spoiled(dice.reals(2, 400)),
              **dice.some(0.4, color=dice.color(), glyph=dice.pick(*GLYPHS), image=3, show_distance=False)}
             for number in range(dice.whole(0, 6))]
    style = dice.some(0.25, tick_step=dice.pick(0, 7, 15), name_size=dice.pick(0.0, 20.0), fade_width=0.0,
                      mark_size=dice.real(8, 24), mark_rows=dice.whole(1, 3), distance={"unit": 10.0, "suffix": "u"})
    yield Step("compass.draw", {**bar, "marks": marks, "style": style}, tolerance=PIXEL_TOLERANCE)
