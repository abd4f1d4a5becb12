"""Borders, scale bars, dressed routes and the rings of pings."""
from __future__ import annotations

from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice, tidy
from .maps import PIXEL_TOLERANCE, random_view
from .overlays import random_ping


def _border(dice: Dice) -> dict[str, Any]:
    return dice.some(0.5, width=dice.pick(0.0, 2.0, 3.5), casing_width=dice.pick(0.0, 1.0, "nan"),
                     inset=dice.real(0, 6), color=dice.color(), casing=dice.color(), north_color=dice.color(),
                     badge_size=dice.pick(0.0, 16.0, 21.0), text_size=dice.pick(0.0, 9.0))


def _scale_bar(dice: Dice) -> dict[str, Any]:
    return dice.some(0.4, margin=dice.real(0, 40), longest=dice.real(10, 300), color=dice.color(),
                     edge_color=dice.color(), anchor_x=dice.spoiled(dice.real(-0.5, 1.5)), anchor_y=dice.real(0, 1),
                     distance={"unit": dice.pick(0.3, 100.0, 1e4, 0.0), "suffix": dice.pick("", " \u00b5m")})


def _route(dice: Dice, bounds: list[float]) -> dict[str, Any]:
    return {"kind": "route", "points": [dice.point_about(bounds) for _ in range(dice.whole(2, 4))],
            "line": dice.color(), "width": dice.pick(0.0, *[2.0, 3.5] * 3),
            **dice.some(0.5, casing=dice.color(), casing_width=dice.pick(0.0, 1.5),
                        travelled=tidy((bounds[2] - bounds[0]) * dice.real(0, 1))),
            **dice.pick({}, {"dash": 0.125, "gap": 0.25}, *[{"dash": dice.real(20, 60), "gap": dice.real(1, 30)}] * 2)}


def _travelled(dice: Dice) -> Step:
    """The route only goes east, so it never retraces a step and leaves rounding to say which pass is nearer."""
    points = [[100.0 * number + dice.real(0, 50), dice.real(-200, 200)] for number in range(dice.whole(0, 5))]
    return Step("route.travelled", {
        "points": points, "position": dice.spoiled([dice.real(-50, 500), dice.real(-200, 200)]),
        **dice.some(0.4, so_far=dice.spoiled(dice.real(-50, 600)), look_ahead=dice.real(-50, 600)),
        **dice.some(0.2, wrap=[dice.pick(0.0, 333.0, 333.0, -1.0), 0.0])}, tolerance=0.01)


def dressing(dice: Dice) -> Iterator[Step]:
    view, now = random_view(dice), dice.start_time()
    for scene in ({"border": _border(dice)}, {"scale_bar": _scale_bar(dice)},
                  {"shapes": [_route(dice, view["bounds"])]}):
        yield Step("client.draw", {"now": now, "view": view, "scene": scene}, tolerance=PIXEL_TOLERANCE)
    yield random_ping(dice, view["bounds"], now)
    ring = {"ring_radius": dice.real(0, 40), **dice.some(0.4, ring_width=dice.real(0, 5), ring_ms=dice.pick(0, 333))}
    yield Step("client.draw", {"now": now + dice.wait(700), "view": view, "scene": ring}, tolerance=PIXEL_TOLERANCE)
    yield _travelled(dice)
