"""What a game pays in a frame: units to triangles, and the other calls that it makes."""

from __future__ import annotations

from . import kernels
from .markdown import judged, table
from .runs import Run

# The most that a mesh, and a sink, may take over the loop's time.
VIEWS = {"contacts_whole": (0.8, 2.0), "contacts_round": (1.5, 3.0), "contacts_zoomed": (1.0, 2.0)}
MOST_IN_DEBUG = 5.0
MOST_FOR_TENFOLD = 11.0

# A workload, its count, two implementations, and the most that the first may take over the second's time.
PAIRS = (
    ("edge_pings", 16, "round", "square", 3.0),
    ("edge_markers", 1000, "round", "square", 3.0),
    ("hover", 10000, "tacmap", "loop", 1.0),
    ("hover_turned", 10000, "tacmap", "loop", 1.0),
    ("route_dashes", 1000, "too_fine", "solid", 1.0),
    ("layout", 1500, "tacmap", "all_pairs", 0.15),
    *((f"roster_{name}", 1000, "shuffled", "sorted", 10.0) for name in ("no_allies", "all_watching", "all_cooling")),
)


def over(run: Run, workload: str, count: int, first: str, second: str) -> float:
    return run.times[workload, first, count] / run.times[workload, second, count]


def view_row(plain: Run, debug: Run, view: str, count: int) -> list[object]:
    return [f"`{view}`", count, f"{plain.times[view, 'mesh', count] / 1000:.1f}",
            judged(over(plain, view, count, "mesh", "loop"), most=VIEWS[view][0]),
            judged(over(plain, view, count, "sink", "loop"), most=VIEWS[view][1]),
            judged(over(plain, view, count, "mesh", "imgui"), most=1, show_target=False),
            judged(over(debug, view, count, "mesh", "loop"), most=MOST_IN_DEBUG, show_target=False)]


def tables(plain: Run, debug: Run) -> list[str]:
    own = {key: time for key, time in sorted(plain.times.items())
           if key[1] in ("tacmap", "mesh") and not key[0].startswith(kernels.WORKLOADS)}
    # Splitting an area is done once, and is not meant to be linear.
    grown = [(name, how, count) for name, how, count in own
             if (name, how, 10 * count) in own and not name.startswith("split")]
    listed = {*((name, count) for name, _, count in grown), *((name, 10 * count) for name, _, count in grown),
              *(pair[:2] for pair in PAIRS)}
    return [
        table(["View", "Units", "Mesh, µs", "Mesh over `loop`", "Sink over `loop`", "Mesh over `imgui` (≤ 1)",
               f"Mesh over `loop` at `-O0` (≤ {MOST_IN_DEBUG:g})"],
              (view_row(plain, debug, view, count) for view in VIEWS for count in (10000, 1000))),
        table(["Workload", "Count", "Compared", "µs", "Ratio"],
              ([f"`{name}`", count, f"`{first}` over `{second}`", f"{plain.times[name, first, count] / 1000:.1f}",
                judged(over(plain, name, count, first, second), most=most)]
               for name, count, first, second, most in PAIRS)),
        table(["Workload", "Count", "µs", f"Ten times the count (≤ {MOST_FOR_TENFOLD:g})"],
              ([f"`{name}`", count, f"{own[name, how, count] / 1000:.1f}",
                judged(own[name, how, 10 * count] / own[name, how, count], most=MOST_FOR_TENFOLD, show_target=False)]
               for name, how, count in grown)),
        f"Allocations: {plain.allocations:g}.\n",
        table(["Workload", "Count", "ns"], ([f"`{name}`", count, f"{time:,.{int(time < 100)}f}"]
                                            for (name, _, count), time in own.items() if (name, count) not in listed)),
    ]
