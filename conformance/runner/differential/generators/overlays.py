"""Owned entries, generations, the ground probe, and the draw commands of a whole scene."""
from __future__ import annotations

from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice
from .maps import PIXEL_TOLERANCE, random_camera, random_view
from .pings import payload, with_spare_bits

_LAYERS = ("terrain", "fog", "grid", "contacts", "entries", "outline", "pings")


def _bearing(dice: Dice) -> float:
    """Never a view's heading, near which a sprite's turn may round to either 0 or just under 360."""
    return dice.whole(0, 71) * 5 + 2.25


def _entry(dice: Dice, bounds: list[float]) -> dict[str, Any]:
    return {"kind": dice.pick("icon", "range_ring", "direction", "sweep"), "owner": dice.whole(0, 2),
            "position": dice.point_about(bounds), "heading": _bearing(dice),
            "radius": dice.real(5, (bounds[2] - bounds[0]) / 2), "arc": dice.pick(30.0, 90.0, 180.0, 200.0, 360.0),
            **dice.some(0.25, color=dice.color(), size=dice.real(1, 8), image=7, position_key=dice.whole(1, 3),
                        heading_key=dice.whole(1, 3), visible=dice.flag())}


def _probe(dice: Dice) -> Step:
    hit = {"point": dice.spoiled(dice.reals(3, 100)), "normal": [0.0, 0.0, 1.0], "material": dice.whole(0, 9)}
    return Step("ground.probe", {"origin": dice.spoiled(dice.reals(3, 100)), "distance": dice.pick(500.0, 0.5, 0.0),
                                 "skip_flags": dice.whole(0, 255), "hit": dice.pick(hit, None),
                                 **dice.some(0.5, fallback=dice.real(-10, 10))})


def entries(dice: Dice) -> Iterator[Step]:
    bounds, generation = dice.bounds(), 0
    for _ in range(dice.pick(1, 2, 3, 3, 31)):
        yield Step("entry.add", {"entry": {"kind": "icon", "owner": dice.whole(0, 2)}})
    for _ in range(dice.whole(3, 16)):
        handle = [dice.pick(0, 0, 1, 2, 31, 32), dice.pick(1, 1, 1, 2, 0)]
        entry = {**_entry(dice, bounds), **dice.some(0.03, radius=-1.0, size="nan", arc=dice.near(360))}
        token = {"generation": dice.pick(generation, generation, 0), "space": 1}
        entity = {"generation": dice.pick(generation, generation, 77), "space": dice.whole(1, 2), "ready": dice.flag()}
        yield dice.pick(
            *[Step("entry.add", {"entry": entry})] * 3, *[Step("entry.remove", {"handle": handle})] * 2,
            Step("entry.update", {"handle": handle, "entry": entry}), Step("entry.stop", {"owner": dice.whole(0, 2)}),
            Step("entry.count", {}), Step("client.clear", {}), _probe(dice),
            Step("token.check", {"token": token, **dice.some(0.7, entity=entity)}))
        if dice.chance(0.07):
            generation += dice.pick(0, 1, 5)
            yield Step("client.generation", {"generation": generation})
    yield Step("entry.count", {})
    view = random_view(dice)
    yield Step("map.trace", {"view": view, "point": dice.spoiled(dice.point_about(view["bounds"]))},
               tolerance=PIXEL_TOLERANCE)


def _scene(dice: Dice, bounds: list[float]) -> dict[str, Any]:
    contacts = [{"id": number, "position": dice.spoiled(dice.point_about(bounds)), "heading": _bearing(dice),
                 **dice.some(0.4, color=dice.color(), size=dice.real(2, 12), image=3, edge_marker=True)}
                for number in range(dice.whole(1, 4))]
    live = [{"key": key, **dice.some(0.8, position=dice.point_about(bounds), heading=_bearing(dice))} for key in (1, 2)]
    return dice.some(0.6, terrain=dice.some(0.7, image=1, color=dice.color()), fog={"image": 2},
                     cover=dice.pick("bounds", "square"), contacts=contacts, live=live,
                     grid={"divisions": dice.whole(1, 5), "labels": dice.pick("none", "edges", "cells")},
                     viewer=dice.pick(*["playing"] * 6, "observer", "postmortem"),
                     camera=random_camera(dice, bounds), outline_color=dice.color(), ping_model_size=24.0)


def drawing(dice: Dice) -> Iterator[Step]:
    view, now = random_view(dice), dice.start_time()
    bounds = view["bounds"]
    for _ in range(dice.whole(0, 2)):
        yield Step("entry.add", {"entry": _entry(dice, bounds)})
        ping = payload(dice, dice.point_about(bounds), 1, with_spare_bits(dice, dice.whole(0, 3)))
        yield Step("client.receive", {"now": now, "bytes": ping})
    if dice.chance(0.3):
        yield Step("client.model", {"name": dice.pick("ping.mdx", ""), "image": dice.pick(9, 9, None)})
    given = {"now": now + dice.wait(dice.pick(250, 1000)), "view": view, "scene": _scene(dice, bounds)}
    # A layer at a time, so that a corner which rounding decides in one layer does not hide a mistake in another.
    for layer in _LAYERS:
        yield Step("client.draw", {**given, "layers": [layer]}, tolerance=PIXEL_TOLERANCE)
