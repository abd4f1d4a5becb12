"""The layout of a crowd, as far as every port must agree on it.

A port may choose its own sides, gaps, times and badges (LAY-5, LAY-8, LAY-12 and LAY-16). So marks have no names and
no equals in priority, they stand in piles that are far apart, and nothing happens that starts a fade.
"""
from __future__ import annotations

from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice
from .maps import PIXEL_TOLERANCE

_SIDE = 600.0  # of the map, and of its frame in logical units
_SPOTS = [(x, y) for x in (100.0, 300.0, 500.0) for y in (100.0, 300.0, 500.0)]


def _piles(dice: Dice) -> list[list[dict[str, Any]]]:
    """In each pile, the first mark is the one that gets the room."""
    ids, priorities = (iter(dice.shuffled(list(range(40)))) for _ in range(2))
    piles = []
    for _ in range(dice.whole(1, 5)):
        ranks = sorted((next(priorities) for _ in range(dice.whole(1, 3))), reverse=True)
        pile: list[dict[str, Any]] = [
            {"contact": {"id": next(ids), "size": dice.real(8, 20), **dice.some(0.3, color=dice.color(), image=3)},
             "priority": rank} for rank in ranks]
        if dice.chance(0.25):
            pile = [{**pile[-1], "always": True}, *pile[:-1]]
        piles.append(pile)
    return piles


def _queries(dice: Dice, scale: float, ids: list[int]) -> Iterator[Step]:
    """Each pixel is on a pile or well clear of all, whichever way the square map is turned."""
    yield Step("layout.find", {"id": dice.pick(*ids, 99)}, tolerance=PIXEL_TOLERANCE)
    pixel = [(part + dice.pick(0, 0, 0, 100)) * scale for part in dice.pick(*_SPOTS)]
    yield Step("layout.hover", {"pixel": dice.spoiled(pixel), **dice.some(0.5, reach=dice.real(0, 20))},
               tolerance=PIXEL_TOLERANCE)
    yield Step("layout.box", {end: [200 * dice.whole(0, 3) * scale for _ in range(2)] for end in ("from", "to")})


def crowds(dice: Dice) -> Iterator[Step]:
    cluster, scale = dice.flag(), dice.pick(1.0, 1.0, 0.75, 2.0)
    view = {"frame": [0.0, 0.0, _SIDE, _SIDE], "bounds": [0.0, 0.0, _SIDE, _SIDE], "ui_scale": scale,
            **dice.some(0.3, heading=90.0 * dice.whole(1, 3))}
    yield Step("layout.setup", {"cluster": cluster,
                                **dice.some(0.2, spacing=dice.real(0, 20), fade_ms=dice.whole(0, 300))})
    piles, now = _piles(dice), dice.start_time()
    ids = [mark["contact"]["id"] for pile in piles for mark in pile]
    for _ in range(dice.whole(1, 3)):
        marks = [{**mark, "contact": {**mark["contact"], "position": list(spot)}}
                 for pile, spot in zip(piles, dice.shuffled(_SPOTS)) for mark in pile]
        yield Step("layout.marks", {"scene": {"marks": dice.shuffled(marks)}})
        yield Step("layout.update", {"view": view, "now": now}, tolerance=PIXEL_TOLERANCE)
        yield from _queries(dice, scale, ids)
        if not cluster:
            yield Step("layout.draw", {}, tolerance=PIXEL_TOLERANCE)
        if dice.chance(0.1):
            yield Step("layout.setup", dice.pick({"spacing": 65.0}, {"spacing": "nan"}, {"fade_ms": 301}))
        # Whole piles go, or marks that gave way, so that no mark gains room.
        piles = [pile[:dice.whole(1, 3)] for pile in piles if dice.chance(0.8)]
        now += dice.pick(0, 16, 1000, -700)
