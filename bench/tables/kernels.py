"""The batch calls against their peers."""

from __future__ import annotations

from .markdown import rough, table
from .runs import Run

WORKLOADS = ("map_project", "map_project_turned", "radar_sweep", "grid_cell")
LAYOUTS = ("entities", "separate", "doubles")
COUNTS = (1024, 16384, 1048576)
PEERS = ("loop", "branchless", "blocked", "glm", "eigen")


def packed_row(plain: Run, native: Run, workload: str, count: int) -> list[object]:
    time = plain.times[workload, "tacmap", count]
    fastest = plain.speedup(workload, count, PEERS)
    by_loop = plain.speedup(workload, count, ["loop"])
    tuned = native.speedup(workload, count, PEERS)
    assert fastest and by_loop and tuned
    return [f"`{workload}`", count, f"{time / count:.2f}",
            f"{rough(fastest[0])}, `{fastest[1]}`", rough(by_loop[0]), rough(tuned[0]),
            rough(plain.over(workload, count, "tacmap", "copy"))]


def layout_cell(run: Run, workload: str) -> str:
    speedups = (run.speedup(workload, count, PEERS) for count in COUNTS)
    return ", ".join(rough(found[0]) for found in speedups if found)


def tables(plain: Run, native: Run) -> list[str]:
    return [
        table(["Workload", "Points", "ns a point", "Speed-up on the fastest peer", "On `loop`",
               "On native peers", "Time over `copy`'s"],
              (packed_row(plain, native, workload, count) for workload in WORKLOADS for count in COUNTS)),
        table(["Speed-up on the fastest loop", *(f"`_{name}`" for name in LAYOUTS)],
              ([f"`{workload}`", *(layout_cell(plain, f"{workload}_{name}") for name in LAYOUTS)]
               for workload in WORKLOADS)),
    ]
