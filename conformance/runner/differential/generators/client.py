"""The history, the recall key, clicks and the signal cursor."""
from __future__ import annotations

from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice
from .maps import pixel_about, random_view, world_tolerance
from .pings import payload, with_spare_bits


def _camera_bounds(dice: Dice) -> list[float]:
    return [-50.0, -20.0, dice.pick(50.0, 50.0, -50.0, -60.0), dice.pick(80.0, 80.0, -20.0)]


def history(dice: Dice) -> Iterator[Step]:
    now = dice.start_time()
    if dice.flag():
        yield Step("client.setup", dice.some(0.6, camera_bounds=_camera_bounds(dice),
                                             precedence=dice.pick("history", "quick_position")))
    for _ in range(dice.whole(3, 40)):
        now += dice.wait(1000)
        if dice.chance(0.45):
            position = dice.spoiled(dice.pick(dice.reals(2, 100), dice.reals(2, 100), [1.0, 1.0]))
            flags = with_spare_bits(dice, dice.pick(1, 1, 1, 3, 0, 2))
            yield Step("client.receive", {"now": now, "bytes": payload(dice, position, 1, flags)})
        elif dice.chance(0.8):
            yield Step("client.space", {"repeat": dice.chance(0.2),
                                        **dice.some(0.2, quick_position=dice.reals(2, 100))})
        else:
            yield Step("client.history" if dice.chance(0.8) else "client.clear", {})
    yield Step("client.history", {})


def clicks(dice: Dice) -> Iterator[Step]:
    views = [random_view(dice), random_view(dice)]
    tolerance = max(map(world_tolerance, views))
    if dice.chance(0.3):
        yield Step("client.setup", {"camera_bounds": _camera_bounds(dice)})
    for _ in range(dice.whole(3, 16)):
        view = dice.pick(views[0], *views)
        pixel = dice.spoiled(pixel_about(dice, view))
        colors: list[Any] = [dice.color() for _ in range(dice.whole(0, 3))]
        yield dice.pick(
            *[Step("client.press", {"view": view, "pixel": pixel}, tolerance=tolerance)] * 4,
            *[Step("client.move", {"pixel": pixel}, tolerance=tolerance)] * 3,
            Step("client.release", {}), Step("client.begin_signal", {}), Step("client.begin_signal", {}),
            Step("client.click_world", {"point": dice.spoiled(dice.reals(2, 5000))}),
            Step("client.cancel_signal", {}), Step("client.state", {}), Step("client.clear", {}),
            Step("client.cursor_color", {"team_colors": colors, "index": dice.whole(0, 30)}))
    yield Step("client.state", {})
    for _ in range(dice.whole(0, 2)):
        if dice.chance(0.7):
            yield Step("server.set_quick_position", {"position": dice.spoiled(dice.reals(2, 100))})
        yield Step("server.quick_camera", dice.some(0.5, camera_bounds=_camera_bounds(dice)))
