"""A generator of random cases for each topic.

A step has a tolerance where a sound port may round differently. Inputs stay clear of what the specification
leaves open, and of sizes at which a tolerance would mean nothing.
"""
from __future__ import annotations

from typing import Callable, Iterator

from ...vectors import Step
from ..dice import Dice
from . import alerts, basics, client, grid, maps, overlays, pings, radar

GENERATORS: dict[str, Callable[[Dice], Iterator[Step]]] = {
    "attack": alerts.attacks,
    "axes": basics.host_axes,
    "blip": radar.looks,
    "draw": overlays.drawing,
    "grid": grid.cells,
    "history": client.history,
    "input": client.clicks,
    "limiter": pings.limiter,
    "map": maps.projection,
    "marker": pings.markers,
    "outline": maps.outline,
    "overlay": overlays.entries,
    "panel": radar.panel,
    "ping": pings.pings,
    "producer": alerts.producers,
    "radar": radar.places,
    "screen": maps.screen,
    "time": basics.clock,
}
