"""Isometric and wrapping views, zooming, panning and the controller."""
from __future__ import annotations

from typing import Any, Callable, Iterator

from ...vectors import Step
from ..dice import Dice
from .maps import PIXEL_TOLERANCE, pixel_about, random_view, world_tolerance
from .overlays import random_contacts

_ZOOM_TOLERANCE = 0.001


def _view(dice: Dice) -> dict[str, Any]:
    return {**random_view(dice), **dice.some(0.3, squash=dice.pick(0.5, dice.real(0.4, 1.5)), fit="turned",
                                             wrap=dice.pick("east_west", "both"))}


def _tolerance(view: dict[str, Any]) -> float:
    """In world units, with room for a squash and for zooming out."""
    return max(_ZOOM_TOLERANCE, 10 * world_tolerance({**view, "zoom": 1}))


def _nearest_copy(dice: Dice) -> Step:
    """In quarters, which add up exactly, so that a tie at half a period is a tie in any port."""
    wrap = [dice.pick(0.0, 1000.0, 600.0, dice.whole(1, 4000) / 2) for _ in range(2)]
    start = [dice.whole(-8000, 8000) / 4 for _ in wrap]
    point = [part + period / 2 * dice.whole(-7, 7) + dice.pick(0, 0, -0.25, 0.25, dice.whole(-4000, 4000) / 4)
             for part, period in zip(start, wrap)]
    if dice.chance(0.04):
        wrap[dice.whole(0, 1)] = -1.0
    return Step("view.nearest_copy",
                {"point": dice.spoiled(point), "from": dice.spoiled(start), "wrap": dice.spoiled(wrap)})


def moves(dice: Dice) -> Iterator[Step]:
    view = _view(dice)
    bounds, in_world = view["bounds"], _tolerance(view)
    yield Step("map.project", {"view": view, "point": dice.point_about(bounds)}, tolerance=PIXEL_TOLERANCE)
    yield Step("map.pick", {"view": view, "pixel": pixel_about(dice, view)}, tolerance=in_world)
    yield Step("view.zoom_at", {
        "view": view, "pixel": dice.spoiled(pixel_about(dice, view)), "factor": dice.pick(0.0, 2.0, dice.real(0.5, 3)),
        **dice.some(0.5, zoom_range=[dice.pick(1.0, 1.0, 5.0), 4.0])}, tolerance=in_world)
    yield Step("view.pan", {"view": view, "from": pixel_about(dice, view), "to": dice.spoiled(pixel_about(dice, view))},
               tolerance=in_world)
    yield Step("view.keep_on_map", {"view": view}, tolerance=in_world)
    yield Step("view.span", {"view": view, "span": dice.spoiled((bounds[2] - bounds[0]) * dice.pick(0, 0.25, 0.5, 1))},
               tolerance=_ZOOM_TOLERANCE)
    yield _nearest_copy(dice)
    yield Step("client.draw", {"now": 0, "view": view, "scene": {"contacts": random_contacts(dice, bounds)}},
               tolerance=PIXEL_TOLERANCE)


def controller(dice: Dice) -> Iterator[Step]:
    view = _view(dice)
    x, y, width, height = (part * view.get("ui_scale", 1) for part in view["frame"])
    yield Step("controller.setup", dice.some(
        0.4, zoom_range=[dice.pick(0.5, 1.0, 2.0, 0.0), 8.0], wheel_step=dice.pick(2.0, 1.1, 1.0),
        drag_threshold=dice.pick(0.0, 30.0), limit=dice.pick("frame", "center", "none")))
    yield Step("controller.set_view", {"view": view})
    for _ in range(dice.whole(3, 14)):
        # Off the frame's edge, where a press that rounding decides would show only in a later step.
        across, down = (dice.pick(-0.2, 0.53, dice.real(0.2, 0.8), dice.real(0.2, 0.8), 0.55) for _ in range(2))
        pixel = dice.spoiled([round(x + width * across, 2), round(y + height * down, 2)])
        pointer = dice.some(0.5, pointer=dice.pick(1, 1, 2))
        yield dice.pick(
            *[Step("controller.press", {"pixel": pixel, **pointer})] * 4,
            *[Step("controller.move", {"pixel": pixel, **pointer})] * 5, *[Step("controller.release", pointer)] * 2,
            Step("controller.wheel", {"pixel": pixel, "notches": dice.spoiled(dice.real(-3, 5))}),
            Step("controller.pinch", {"pixel": pixel, "factor": dice.real(0.5, 3)}),
            dice.pick(Step("controller.cancel", {}), Step("controller.constrain", {})))
        yield Step("controller.state", {}, tolerance=_tolerance(view))


def _motion(dice: Dice, view: dict[str, Any], events: Callable[[int], list[Step]]) -> Iterator[Step]:
    """One of `events(now)` in each frame, on a clock that is sometimes late or reset."""
    yield Step("controller.setup", dice.some(0.4, limit=dice.pick("frame", "center", "none"), ease_ms=dice.pick(0, 90)))
    yield Step("controller.set_view", {"view": view})
    now = 5000
    for _ in range(dice.whole(3, 10)):
        now += dice.pick(16, 33, 120, -20, -700)
        yield Step("controller.update", {"now": now})
        yield dice.pick(*events(now), Step("controller.is_moving", {}))
        yield Step("controller.state", {}, tolerance=_tolerance(view))


def motion(dice: Dice) -> Iterator[Step]:
    view = _view(dice)
    x, y, width, height = (part * view.get("ui_scale", 1) for part in view["frame"])
    pixel = [round(x + width * 0.55, 2), round(y + height * 0.4, 2)]

    def events(now: int) -> list[Step]:
        timing = {"now": now, "duration_ms": dice.pick(0, 100, 400, -1)}
        points = [dice.point_about(view["bounds"]) for _ in range(4)]
        (west, east), (south, north) = (sorted(ends) for ends in zip(*points[:2]))
        return [
            Step("controller.ease_wheel", {"pixel": pixel, "notches": dice.spoiled(dice.real(-3, 5))}),
            Step("controller.fly_to", {"center": points[0], "zoom": dice.spoiled(dice.real(0.5, 9)), **timing}),
            Step("controller.fly_to_bounds", {"bounds": dice.spoiled([west, south, east, north]), **timing}),
            Step("controller.fly_to_route", {"points": [dice.spoiled(point) for point in points[:dice.whole(0, 4)]],
                                             **timing})]

    return _motion(dice, view, events)


def gamepad(dice: Dice) -> Iterator[Step]:
    view = _view(dice)
    scene = {"marks": [{"contact": contact} for contact in random_contacts(dice, view["bounds"])]}

    def events(now: int) -> list[Step]:
        held = dice.some(0.6, right=dice.spoiled(dice.real(-1, 1)), up=dice.real(-1, 1), zoom=dice.real(-1, 1))
        return [*[Step("controller.steer", {"now": now, "input": held, **dice.some(0.5, scene=scene)})] * 2,
                Step("controller.step", {"right": dice.spoiled(dice.real(-1, 1)), "up": dice.real(-1, 1), "now": now,
                                         "scene": scene})]

    for step in _motion(dice, view, events):
        yield step
        if step.op == "controller.state":
            yield Step("controller.reticle", {}, tolerance=max(PIXEL_TOLERANCE, step.tolerance))
