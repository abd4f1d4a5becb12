"""Large armies, and the other calls that a game makes in a frame."""

from __future__ import annotations

from . import kernels
from .markdown import rough, table
from .runs import Run

VIEWS = ("contacts_whole", "contacts_round", "contacts_zoomed")
ELSEWHERE = (*kernels.WORKLOADS, "hud_", "fog_", "layout")

# A workload, its count, and two implementations.
PAIRS = (
    ("edge_pings", 16, "round", "square"),
    ("edge_markers", 1000, "round", "square"),
    ("hover", 10000, "tacmap", "loop"),
    ("hover_turned", 10000, "tacmap", "loop"),
    ("route_dashes", 1000, "too_fine", "solid"),
    *((f"roster_{name}", 1000, "shuffled", "sorted") for name in ("no_allies", "all_watching", "all_cooling")),
)


def view_row(plain: Run, debug: Run, view: str, count: int) -> list[object]:
    return [f"`{view}`", count, rough(plain.times[view, "mesh", count] / 1000),
            rough(plain.over(view, count, "mesh", "loop")), rough(plain.over(view, count, "sink", "loop")),
            rough(plain.over(view, count, "mesh", "imgui")), rough(debug.over(view, count, "mesh", "loop"))]


def tables(plain: Run, debug: Run) -> list[str]:
    own = {key: time for key, time in sorted(plain.times.items())
           if key[1] in ("tacmap", "mesh") and not key[0].startswith(ELSEWHERE)}
    # Splitting an area is done once, and is not meant to be linear.
    grown = [(name, how, count) for name, how, count in own
             if (name, how, 10 * count) in own and not name.startswith("split")]
    listed = {*((name, count) for name, _, count in grown), *((name, 10 * count) for name, _, count in grown),
              *(pair[:2] for pair in PAIRS)}
    return [
        table(["View", "Units", "Mesh, µs", "Mesh over `loop`", "Sink over `loop`", "Mesh over `imgui`",
               "Mesh over `loop` at `-O0`"],
              (view_row(plain, debug, view, count) for view in VIEWS for count in (10000, 1000))),
        table(["Workload", "Count", "Compared", "µs", "Ratio"],
              ([f"`{name}`", count, f"`{first}` over `{second}`", rough(plain.times[name, first, count] / 1000),
                rough(plain.over(name, count, first, second))] for name, count, first, second in PAIRS)),
        table(["Workload", "Count", "µs", "Ten times the count"],
              ([f"`{name}`", count, rough(own[name, how, count] / 1000),
                f"{own[name, how, 10 * count] / own[name, how, count]:.1f}"] for name, how, count in grown)),
        table(["Workload", "Count", "ns"],
              ([f"`{name}`", count, rough(time)] for (name, _, count), time in own.items()
               if (name, count) not in listed)),
    ]
