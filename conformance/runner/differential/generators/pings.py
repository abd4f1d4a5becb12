"""The ping payload, active pings, their marker and the limiter."""
from __future__ import annotations

import struct
from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice


def seconds(dice: Dice) -> Any:
    usual = dice.pick(1.0, 0.251, 0.7, dice.real(0.001, 10))
    return dice.spoiled(usual if dice.chance(0.75) else dice.near(0, -1, 0.001, 0.0005, 2147484, 4294967))


def with_spare_bits(dice: Dice, flags: int) -> int:
    """Half of the time, with some of the six bits that a client ignores (PING-2)."""
    return flags | dice.pick(0, dice.whole(1, 63) << 2)


def payload(dice: Dice, position: Any, lifetime: Any, flags: int) -> str:
    """Hex bytes, now and then cut short or followed by more."""
    data = struct.pack("<3f5B", *map(float, position), float(lifetime), *dice.color(), flags)
    return (data if dice.chance(0.9) else dice.pick(data[:16], data[:dice.whole(0, 16)], data + b"\x2a")).hex()


def _codec(dice: Dice) -> Iterator[Step]:
    for _ in range(3):
        yield Step("ping.encode", {"position": dice.spoiled(dice.reals(2, dice.pick(1, 1e4, 1e30))),
                                   "seconds": seconds(dice), "color": dice.color(), "flags": dice.whole(0, 255)})
        yield Step("ping.decode", {"bytes": payload(dice, dice.spoiled(dice.reals(2, 1e4)), seconds(dice),
                                                    dice.whole(0, 255))})


def markers(dice: Dice) -> Iterator[Step]:
    yield Step("ping.marker", {"pixel": dice.reals(2, 300), "elapsed_ms": 500 * dice.whole(0, 3) + dice.wait(250),
                               "extra_effects": dice.flag(), **dice.some(0.5, ui_scale=dice.pick(0.75, 1.5, 2.0))},
               tolerance=0.001)
    for _ in range(4):
        yield Step("client.model", {"name": dice.pick("a.mdx", "b.mdx", ""), "image": dice.pick(None, None, 0, 9)})


def _ring(dice: Dice) -> Iterator[Step]:
    now, crowded = dice.start_time(), dice.flag()
    expiries = [now]
    for number in range(dice.whole(17, 30) if crowded else dice.whole(1, 6)):
        lifetime = dice.pick(0.25, 1.0, 60.0, 60.0, 3e6)
        expiries.append(now + int(lifetime * 1000))
        yield Step("client.receive", {"now": now, "bytes": payload(
            dice, dice.spoiled([number, dice.whole(0, 1)]), lifetime, with_spare_bits(dice, dice.whole(0, 3)))})
        if dice.chance(0.3):
            yield Step("client.pings", {"now": max(0, dice.pick(now, *expiries) + dice.whole(-1, 1))})
        now += dice.wait(dice.pick(1, 250))
    yield Step("client.pings", {"now": now})


def pings(dice: Dice) -> Iterator[Step]:
    return dice.pick(_codec, _ring)(dice)


def limiter(dice: Dice) -> Iterator[Step]:
    window, now = dice.pick(0, 1, 1000, 1000, 5000, -1), dice.start_time()
    yield Step("limiter.setup", {"count": dice.pick(0, 1, 1, 2, 3, 16, -1), "window_ms": window})
    if dice.chance(0.15):
        yield from (Step("limiter.admit", {"now": now, "sender": 100 + i}) for i in range(dice.whole(30, 33)))
    for _ in range(dice.whole(3, 25)):
        now += dice.wait(abs(window)) if dice.chance(0.4) else 0
        yield Step("limiter.admit", {"now": now, "sender": dice.pick(0, 1, 1, 1, 2**32 + 1)})
