"""Tiles, floors, and what a view says of its extent."""
from __future__ import annotations

import tacmap

from .session import OPERATIONS, Session, operation
from .values import Json, given, make, real, reals, view_of


@operation("map.tiles")
def list_tiles(session: Session, step: Json) -> Json:
    tiles = list(tacmap.tiles_in_view(view_of(step), make(tacmap.TilePyramid, step)))
    return {"tiles": tiles[:given(step, "room")], "count": len(tiles)}


@operation("floor.at")
def choose_floor(session: Session, step: Json) -> Json:
    session.floor = tacmap.floor_at(make(tacmap.Building, step["building"]), real(step["height"]), session.floor)
    return session.floor


OPERATIONS.update({
    "map.extent": lambda _, step: {
        "pixels_per_unit": view_of(step).pixels_per_unit(), "visible": view_of(step).visible_bounds()},
    "map.tile_bounds": lambda _, step: {
        "bounds": tacmap.tile_bounds(reals(step["bounds"]), make(tacmap.MapTile, step["tile"]))},
})
