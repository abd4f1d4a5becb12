"""Owned entries, generations, the ground probe, and the draw commands of a whole scene."""
from __future__ import annotations

from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice
from .maps import PIXEL_TOLERANCE, fill_step, random_camera, random_view
from .pings import payload, with_spare_bits

_LAYERS = ("terrain", "fog", "grid", "contacts", "entries", "outline", "pings")


def _entry(dice: Dice, bounds: list[float]) -> dict[str, Any]:
    return {"kind": dice.pick("icon", "range_ring", "direction", "sweep"), "owner": dice.whole(0, 2),
            "position": dice.point_about(bounds), "heading": dice.bearing(),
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
            Step("entry.get", {"handle": handle}), Step("entry.count", {}), Step("client.clear", {}), _probe(dice),
            Step("token.check", {"token": token, **dice.some(0.7, entity=entity)}))
        if dice.chance(0.07):
            generation += dice.pick(0, 1, 5)
            yield Step("client.generation", {"generation": generation})
    yield Step("entry.count", {})
    view = random_view(dice)
    yield Step("map.trace", {"view": view, "point": dice.spoiled(dice.point_about(view["bounds"]))},
               tolerance=PIXEL_TOLERANCE)


def random_contacts(dice: Dice, bounds: list[float]) -> list[dict[str, Any]]:
    return [{"id": number, "position": dice.spoiled(dice.point_about(bounds)), "heading": dice.bearing(),
             **dice.some(0.4, color=dice.color(), size=dice.real(2, 12), image=3, edge_marker=True)}
            for number in range(dice.whole(1, 4))]


def random_ping(dice: Dice, bounds: list[float], now: int) -> Step:
    ping = payload(dice, dice.point_about(bounds), 1, with_spare_bits(dice, dice.whole(0, 3)))
    return Step("client.receive", {"now": now, "bytes": ping})


def random_scene(dice: Dice, bounds: list[float]) -> dict[str, Any]:
    contacts = random_contacts(dice, bounds)
    live = [{"key": key, **dice.some(0.8, position=dice.point_about(bounds), heading=dice.bearing())} for key in (1, 2)]
    return dice.some(0.6, terrain=dice.some(0.7, image=1, color=dice.color()), fog={"image": 2},
                     cover=dice.pick("bounds", "square"), contacts=contacts, live=live,
                     grid={"divisions": dice.whole(1, 5), "labels": dice.pick("none", "edges", "cells")},
                     viewer=dice.pick(*["playing"] * 6, "observer", "postmortem"),
                     camera=random_camera(dice, bounds), outline_color=dice.color(), ping_model_size=24.0)


def drawing(dice: Dice) -> Iterator[Step]:
    view, now = random_view(dice), dice.start_time()
    bounds = view["bounds"]
    added = [_entry(dice, bounds) for _ in range(dice.whole(0, 2))]
    for entry in added:
        yield Step("entry.add", {"entry": entry})
        yield random_ping(dice, bounds, now)
    if dice.chance(0.3):
        yield Step("client.model", {"name": dice.pick("ping.mdx", ""), "image": dice.pick(9, 9, None)})
    given = {"now": now + dice.wait(dice.pick(250, 1000)), "view": view, "scene": random_scene(dice, bounds)}
    # A layer at a time, so that a corner which rounding decides in one layer does not hide a mistake in another.
    for layer in _LAYERS:
        if layer == "entries" and any(entry["kind"] == "sweep" and entry["arc"] > 30 for entry in added):
            yield fill_step("client.draw", {**given, "layers": [layer]})  # it may have over 32 steps (DRAW-7)
        else:
            yield Step("client.draw", {**given, "layers": [layer]}, tolerance=PIXEL_TOLERANCE)


def ping_states(dice: Dice) -> Iterator[Step]:
    view, now, generation = random_view(dice), dice.start_time(), 0
    for _ in range(dice.whole(3, 30)):
        now += dice.wait(dice.pick(10, 10, 1000))
        generation += 1
        yield dice.pick(
            *[random_ping(dice, view["bounds"], now)] * 8, Step("client.pings", {"now": now}), Step("client.setup", {}),
            Step("client.model", {"name": dice.pick("a.mdx", "b.mdx", ""), "image": dice.pick(None, None, 9)}),
            dice.pick(Step("client.generation", {"generation": generation}), Step("client.pings", {"now": now - 500})))
    yield Step("client.draw", {"now": now, "view": view, "sources": True}, tolerance=PIXEL_TOLERANCE)
