"""A generator of random cases for each topic.

A step has a tolerance where a sound port may round differently. Inputs stay clear of what the specification
leaves open, and of sizes at which a tolerance would mean nothing.
"""
from __future__ import annotations

from typing import Callable, Iterator

from ...vectors import Step
from ..dice import Dice
from . import (alerts, basics, callouts, client, fog, fog_scenes, fonts, grid, layout, look, maps, marks, outputs,
               overlays, pings, radar, shapes, views, worlds)

GENERATORS: dict[str, Callable[[Dice], Iterator[Step]]] = {
    "attack": alerts.attacks,
    "axes": basics.host_axes,
    "blip": radar.looks,
    "callout": callouts.match,
    "callout-drawing": callouts.drawing,
    "compass": marks.compass,
    "controller": views.controller,
    "draw": overlays.drawing,
    "fog": fog.cells,
    "fog-image": fog.image,
    "fog-saves": fog.saves,
    "fog-scene": fog_scenes.scenes,
    "fog-walls": fog.walls,
    "font": fonts.texts,
    "gamepad": views.gamepad,
    "ghosts": fog.ghosts,
    "grid": grid.cells,
    "history": client.history,
    "input": client.clicks,
    "layout": layout.crowds,
    "limiter": pings.limiter,
    "look": look.dressing,
    "map": maps.projection,
    "marker": pings.markers,
    "marks": marks.looks,
    "motion": views.motion,
    "outline": maps.outline,
    "output": outputs.buffers,
    "overlay": overlays.entries,
    "panel": radar.panel,
    "picking": marks.picking,
    "ping": pings.pings,
    "ping-states": overlays.ping_states,
    "producer": alerts.producers,
    "radar": radar.places,
    "scene": outputs.whole_scene,
    "screen": maps.screen,
    "server": alerts.server_states,
    "shape": shapes.shapes,
    "sheet": grid.sheets,
    "time": basics.clock,
    "view": views.moves,
    "world": worlds.worlds,
    "wheel": callouts.wheel,
}
