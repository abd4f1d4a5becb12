"""Fog of war: its cells, walls, image, saves and ghosts."""
from __future__ import annotations

import struct
import zlib
from dataclasses import dataclass
from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice, tidy
from .varints import varint

IN_FOG = ("hidden", "shown_if_explored", "shown")


@dataclass(frozen=True)
class _Map:
    bounds: list[float]
    cell: float
    columns: int
    rows: int


def _setup(dice: Dice) -> tuple[_Map, Step]:
    cell, columns, rows = dice.pick(1.0, 2.0, 0.75), dice.whole(1, dice.pick(12, 80)), dice.whole(1, 12)
    bounds = [-8.0, 3.0, -8 + cell * (columns - dice.pick(0, 0.5)), 3 + cell * rows]
    return _Map(bounds, cell, columns, rows), Step(
        "fog.setup", {"bounds": bounds, "cell": cell, **dice.some(0.4, wrap=dice.pick("east_west", "both"))})


def _area(dice: Dice, bounds: list[float]) -> list[float]:
    west, south = dice.point_about(bounds)
    return [west, south, tidy(west + dice.real(0, 30)), tidy(south + dice.real(0, 30))]


def _update(dice: Dice, bounds: list[float], **player: int) -> Step:
    viewers = [{"position": dice.spoiled(dice.point_about(bounds)), "radius": dice.real(0, dice.pick(10, 10, 90)),
                **dice.some(0.2, flying=True)} for _ in range(dice.whole(0, 3))]
    return Step("fog.update", {"viewers": viewers, **dice.some(0.2, same_tick=True), **player})


def _change(dice: Dice, bounds: list[float]) -> Step:
    player = dice.some(0.3, player=dice.whole(1, 2))
    revealed: dict[str, Any] = dice.pick(
        {"area": dice.spoiled(_area(dice, bounds))}, {"center": dice.point_about(bounds), "radius": dice.real(0, 20)})
    return dice.pick(
        *[_update(dice, bounds, **player)] * 4, Step("fog.clear", player),
        Step("fog.share", {"from": dice.whole(0, 2), **dice.some(0.3, explored=True), **player}),
        Step("fog.reveal", {**revealed, **dice.some(0.5, state="visible"), **player}))


def cells(dice: Dice) -> Iterator[Step]:
    ground, setup = _setup(dice)
    yield setup
    for _ in range(dice.whole(1, 5)):
        yield _change(dice, ground.bounds)
        player = dice.some(0.2, player=dice.whole(1, 2))
        yield Step("fog.cells", player)
        points = [dice.spoiled(dice.point_about(ground.bounds)) for _ in range(4)]
        yield dice.pick(Step("fog.state_at", {"point": points[0], **player}),
                        Step("fog.states_at", {"points": points, **player}),
                        Step("fog.state_in", {"area": _area(dice, ground.bounds), **player}))


def walls(dice: Dice) -> Iterator[Step]:
    ground, setup = _setup(dice)
    yield setup
    share = dice.pick(0.05, 0.2, 0.4)
    yield Step("fog.walls", {"rows": ["".join("#" if dice.chance(share) else "." for _ in range(ground.columns))
                                      for _ in range(ground.rows)]})
    for _ in range(dice.whole(1, 4)):
        if dice.chance(0.3):
            yield Step("fog.set_walls", {"area": dice.spoiled(_area(dice, ground.bounds)), "is_wall": dice.flag()})
        yield _update(dice, ground.bounds)
        yield Step("fog.cells", {})


def image(dice: Dice) -> Iterator[Step]:
    ground, setup = _setup(dice)
    yield setup
    now = dice.whole(-500, 500)
    for _ in range(dice.whole(1, 5)):
        yield _update(dice, ground.bounds)
        before, now = now, now + dice.whole(-5, 100)
        style = dice.some(0.5, soft_edges=True, fade_ms=dice.whole(0, 900), explored=dice.whole(0, 255))
        yield Step("fog.image", {"style": style, **dice.pick({}, {"before": before, "now": now})})


def _saved(dice: Dice, ground: _Map) -> str:
    """FOG-14's bytes, in either coding. Now and then they are of another map or version, cut short or damaged."""
    coding, total = dice.whole(0, 1), ground.columns * ground.rows
    if coding == 0:
        body = bytes(dice.whole(0, 255) for _ in range((ground.columns + 7) // 8 * ground.rows))
    else:
        ends = sorted({total, *(dice.whole(0, total) for _ in range(dice.whole(0, 6)))})
        body = b"".join(varint(end - start) for start, end in zip([0, *ends], ends))
    if dice.chance(0.06):
        body = dice.pick(body[:-1], body + b"\x01", body + b"\x80")
    data = struct.pack("<4sBBHHfI", b"TFOG", 1 + dice.chance(0.03), 2 if dice.chance(0.03) else coding,
                       ground.columns + dice.chance(0.03), ground.rows, ground.cell, len(body)) + body
    data += struct.pack("<I", zlib.crc32(data))
    if dice.chance(0.15):
        at = dice.whole(0, len(data) - 1)
        data = dice.pick(data[:at], data + b"\x00", data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1:])
    return data.hex()


def saves(dice: Dice) -> Iterator[Step]:
    ground, setup = _setup(dice)
    yield setup
    for _ in range(dice.whole(1, 4)):
        yield dice.pick(_change(dice, ground.bounds), Step("fog.load", {"bytes": _saved(dice, ground)}))
        yield Step("fog.cells", {})
        yield Step("fog.save", {})


def ghosts(dice: Dice) -> Iterator[Step]:
    ground, setup = _setup(dice)
    yield setup
    for _ in range(dice.whole(2, 6)):
        things = [{"id": dice.whole(0, 6), "position": dice.spoiled(dice.point_about(ground.bounds)),
                   **dice.some(0.3, color=dice.color(), in_fog=dice.pick(*IN_FOG))} for _ in range(dice.whole(1, 6))]
        yield dice.pick(*[_update(dice, ground.bounds)] * 5, *[Step("ghosts.remember", {"ghost": things[0]})] * 2,
                        Step("ghosts.clear", {}))
        yield Step("ghosts.update", {"things": things[1:]})
