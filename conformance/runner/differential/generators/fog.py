"""Fog of war."""
from __future__ import annotations

from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice, tidy


def _area(dice: Dice, bounds: list[float]) -> list[float]:
    west, south = dice.point_about(bounds)
    return [west, south, tidy(west + dice.real(0, 30)), tidy(south + dice.real(0, 30))]


def _change(dice: Dice, bounds: list[float]) -> Step:
    player = dice.some(0.3, player=dice.whole(1, 2))
    viewers = [{"position": dice.spoiled(dice.point_about(bounds)), "radius": dice.real(0, dice.pick(10, 90)),
                **dice.some(0.2, flying=True)} for _ in range(dice.whole(0, 3))]
    revealed: dict[str, Any] = dice.pick(
        {"area": dice.spoiled(_area(dice, bounds))}, {"center": dice.point_about(bounds), "radius": dice.real(0, 20)})
    return dice.pick(
        *[Step("fog.update", {"viewers": viewers, **dice.some(0.2, same_tick=True), **player})] * 4,
        Step("fog.set_walls", {"area": _area(dice, bounds), "is_wall": dice.flag()}),
        Step("fog.share", {"from": dice.whole(0, 2), **dice.some(0.3, explored=True), **player}),
        Step("fog.reveal", {**revealed, **dice.some(0.5, state="visible"), **player}))


def fog(dice: Dice) -> Iterator[Step]:
    cell, columns, rows = dice.pick(1.0, 2.0, 0.75), dice.whole(1, dice.pick(12, 80)), dice.whole(1, 12)
    bounds = [-8.0, 3.0, -8 + cell * (columns - dice.pick(0, 0.5)), 3 + cell * rows]
    yield Step("fog.setup", {"bounds": bounds, "cell": cell, **dice.some(0.4, wrap=dice.pick("east_west", "both"))})
    if share := dice.pick(0, 0.05, 0.2):
        walls = ["".join("#" if dice.chance(share) else "." for _ in range(columns)) for _ in range(rows)]
        yield Step("fog.walls", {"rows": walls})
    things = [{"id": number, "position": dice.point_about(bounds)} for number in range(6)]
    now = dice.whole(-500, 500)
    for _ in range(dice.whole(1, 5)):
        yield _change(dice, bounds)
        yield Step("fog.cells", {})
        before, now = now, now + dice.whole(-5, 100)
        style = dice.some(0.5, soft_edges=True, fade_ms=dice.whole(0, 900), explored=dice.whole(0, 255))
        yield dice.pick(
            Step("fog.states_at", {"points": [dice.spoiled(dice.point_about(bounds)) for _ in range(4)]}),
            Step("fog.state_in", {"area": _area(dice, bounds)}),
            Step("fog.image", {"style": style, **dice.pick({}, {"before": before, "now": now})}),
            Step("fog.save", {}))
        yield Step("ghosts.update", {"things": dice.shuffled(things)[:dice.whole(0, 6)]})
