"""Images, tiles and floors."""
from __future__ import annotations

from typing import Iterator

from ...vectors import Step
from ..dice import Dice
from .maps import fill_step, random_view, world_tolerance


def worlds(dice: Dice) -> Iterator[Step]:
    view = random_view(dice)
    pyramid: dict[str, object] = {"tile_pixels": dice.pick(100, 256, 500), "levels": dice.whole(0, 5)}
    yield Step("map.tiles", {"view": view, **pyramid, **dice.some(0.3, room=dice.whole(0, 4))})
    level, in_world = dice.whole(0, 4), 10 * world_tolerance({**view, "zoom": 1})
    tile = {"level": level, "column": dice.whole(0, 2**level), "row": dice.whole(0, 2**level)}
    yield Step("map.tile_bounds", {"bounds": view["bounds"], "tile": tile}, tolerance=in_world)
    yield Step("map.extent", {"view": view}, tolerance=in_world)
    corners = dice.point_about(view["bounds"]), dice.point_about(view["bounds"])
    (west, east), (south, north) = (sorted(ends) for ends in zip(*corners))
    loaded = [{"tile": {"level": 1, "column": dice.whole(0, 1), "row": dice.whole(0, 1)}, "image": 1}]
    tiles = dict(pyramid, loaded=loaded)
    scene = {"images": [{"bounds": [west, south, east, north], "image": 2}], "tiles": tiles}
    yield fill_step("client.draw", {"now": 0, "view": view, "scene": scene})
    building = {"heights": [0.0, 4.0, 12.0][:dice.whole(0, 3)], **dice.some(0.3, up_at=0.75, down_at=0.25)}
    for _ in range(dice.whole(1, 6)):
        yield Step("floor.at", {"building": building, "height": dice.whole(-8, 56) / 4}, tolerance=1e-4)
