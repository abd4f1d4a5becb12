"""Time and host axes."""
from __future__ import annotations

from typing import Iterator

from ...vectors import Step
from ..dice import Dice


def clock(dice: Dice) -> Iterator[Step]:
    ticks = dice.start_time() % 2**32
    for _ in range(6):
        yield Step("clock.widen", {"ticks": ticks})
        ticks = (ticks + dice.pick(0, -1, 499, 500, 2**31 - 1, 2**31, dice.whole(-1000, 2**30))) % 2**32
        if dice.chance(0.15):
            yield Step("clock.reset", {})
    yield Step("clock.millis", {"seconds": dice.pick(dice.real(-1, 100), dice.near(0, 0.251, 0.7, 4294967, 1e9))})


def host_axes(dice: Dice) -> Iterator[Step]:
    names = dice.shuffled(list("xyz")) if dice.chance(0.9) else [dice.pick(*"xyz") for _ in range(3)]
    signed = [dice.pick("+", "-") + name for name in names]
    axes = dice.pick("z_up", "unity", "godot", "unreal", *[signed] * 4)
    yield Step("axes.convert", {"axes": axes, "point": dice.reals(3, 1000)})
    yield Step("axes.to_host", {"axes": axes, "world": dice.reals(3, 1000)})
    origin = [dice.pick(0, 2**24, -2**40) + dice.whole(-9, 9) for _ in range(3)]
    yield Step("axes.relative", {"axes": axes, "origin": origin,
                                 "point": [part + dice.whole(-1000, 1000) for part in origin]})
    forward = [dice.pick(0.0, 1.0, -1.0, dice.real(-5, 5)) for _ in range(3)]
    yield Step("axes.heading", {"axes": axes, "forward": dice.spoiled(forward)}, tolerance=0.001)
