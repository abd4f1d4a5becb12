"""The parts of a real HUD against an engine's own loops, and what a host's setup adds."""

from __future__ import annotations

from .markdown import rough, table
from .runs import Run

PARTS = {
    "squares": 2000, "sprites_upright": 2000, "sprites_turned": 2000, "sprites_turned_round": 2000,
    "squares_and_sprites": 2000, "edge_markers": 200, "route": 1000, "range_rings": 32, "named_marks": 1000,
    "radar_panel": 200, "compass_marks": 16, "screen_markers": 200, "callouts_on_map": 32,
}
SETUPS = ("short_indices", "scaled", "large_atlas", "unsorted_atlas", "no_atlas", "structs", "c_api", "wrapping")
SET_UP = ("squares", "sprites_upright", "sprites_turned")
LINES = ("route", "range_rings")


def over(run: Run, name: str, first: str, second: str) -> str:
    """Empty if either did not run."""
    key = f"hud_{name}"
    count = PARTS.get(name, 1)
    ran = all((key, side, count) in run.times for side in (first, second))
    return rough(run.over(key, count, first, second)) if ran else ""


def against_peers(run: Run, name: str) -> list[str]:
    return [rough(run.times[f"hud_{name}", "mesh", PARTS.get(name, 1)] / 1000),
            over(run, name, "mesh", "loop"), over(run, name, "mesh", "imgui")]


def tables(plain: Run, debug: Run) -> list[str]:
    return [
        table(["Build", "tacmap, µs", "Time over `loop`'s", "Time over `imgui`'s"],
              [["`-O2`", *against_peers(plain, "whole_frame")], ["`-O0`", *against_peers(debug, "whole_frame")]]),
        table(["Part", "Count", "tacmap, µs", "Time over `loop`'s", "Time over `imgui`'s"],
              ([f"`{name}`", count, *against_peers(plain, name)] for name, count in PARTS.items())),
        table(["Setup", *(f"`{name}`" for name in SET_UP)],
              ([f"`{setup}`", *(over(plain, name, setup, "mesh") for name in SET_UP)] for setup in SETUPS)),
        table(["Lines", "Smooth over plain"], ([f"`{name}`", over(plain, name, "smooth", "mesh")] for name in LINES)),
    ]
