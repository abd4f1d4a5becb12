"""Random inputs that lean towards boundaries."""
from __future__ import annotations

import random
import struct
from typing import Any, TypeVar

from ..compare import float32

T = TypeVar("T")


def tidy(value: float) -> float:
    """The float32 nearest to `value`, in few digits."""
    exact = float32(value)
    return next(short for digits in range(6, 10) if float32(short := float(f"{exact:.{digits}g}")) == exact)


def nudge(value: float, steps: int) -> float:
    """The float32 that is `steps` floats further from zero. Zero stays, so nothing becomes subnormal."""
    bits = struct.unpack("<I", struct.pack("<f", value))[0]
    return tidy(struct.unpack("<f", struct.pack("<I", bits + steps))[0]) if 1e-30 < abs(value) < 1e30 else value


class Dice:
    """Built on `random()` alone, the one method whose sequence Python keeps from version to version."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed).random

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def whole(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))

    def pick(self, *choices: T) -> T:
        return choices[self.whole(0, len(choices) - 1)]

    def flag(self) -> bool:
        return self.chance(0.5)

    def some(self, probability: float, **fields: Any) -> dict[str, Any]:
        """Each of these optional fields, or not."""
        return {name: value for name, value in fields.items() if self.chance(probability)}

    def shuffled(self, items: list[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def real(self, low: float, high: float) -> float:
        value = low + self._random() * (high - low)
        return tidy(round(value) if self.chance(0.3) and low <= round(value) <= high else value)

    def near(self, *edges: float) -> float:
        """One of the edges, or the float32 on either side of it."""
        return nudge(tidy(self.pick(*edges)), self.pick(-1, 0, 0, 1))

    def reals(self, length: int, reach: float) -> list[float]:
        return [self.real(-reach, reach) for _ in range(length)]

    def spoiled(self, value: Any) -> Any:
        """The real, or array of reals, now and then with a non-finite part."""
        if not self.chance(0.04):
            return value
        bad = self.pick("nan", "inf", "-inf")
        if not isinstance(value, list):
            return bad
        at = self.whole(0, len(value) - 1)
        return [*value[:at], bad, *value[at + 1:]]

    def color(self) -> list[int]:
        return [self.pick(0, 128, 255, self.whole(0, 255)) for _ in range(4)]

    def bits(self, *masks: int) -> int:
        return sum(mask for mask in masks if self.chance(0.25))

    def start_time(self) -> int:
        return self.pick(0, 0, 1000, 2**31 - 500, 2**32 - 500, 2**45)

    def wait(self, span: int) -> int:
        """A step of time, often at the edge of `span`."""
        return max(0, self.pick(0, 1, span - 1, span, span + 1, span // 2, self.whole(0, span)))

    def heading(self) -> float:
        return self.pick(90.0 * self.whole(-4, 8), self.real(0, 360), self.real(-720, 720))

    def bearing(self) -> float:
        """Never a view's heading, near which a sprite's turn may round to either 0 or just under 360."""
        return self.whole(0, 71) * 5 + 2.25

    def bounds(self) -> list[float]:
        width = self.pick(100.0, 1000.0, 4096.0, self.real(100, 8000))
        height = self.pick(width, width / 2, width * self.real(0.4, 2.5))
        x, y = (self.pick(0, -side / 2, self.real(-side, side)) for side in (width, height))
        return [tidy(value) for value in (x, y, x + width, y + height)]

    def point_about(self, bounds: list[float]) -> list[float]:
        """A point in the bounds, on an edge, or some way outside."""
        return [self.pick(low, high, self.real(low, high), self.real(low, high), self.real(low, high),
                          self.real(low - (high - low) / 2, high + (high - low) / 2))
                for low, high in zip(bounds, bounds[2:])]
