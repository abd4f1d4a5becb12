"""The batch calls against their peers."""

from __future__ import annotations

from .markdown import judged, table
from .runs import Run

WORKLOADS = ("map_project", "map_project_turned", "radar_sweep", "grid_cell")
LAYOUTS = ("entities", "separate", "doubles")
COUNTS = (1024, 16384, 1048576)
PEERS = ("loop", "branchless", "blocked", "glm", "eigen")

LEAST_SPEEDUP = {
    ("map_project", 1024): 2.5,
    ("map_project_turned", 1024): 2.0,
    **{("radar_sweep", count): 2.5 for count in COUNTS},
    **{("grid_cell", count): 3.0 for count in COUNTS},
}
MOST_OVER_COPY = {("map_project", 16384): 1.3, ("map_project", 1048576): 1.3}
LEAST_AGAINST_NATIVE = 0.9
LEAST_IN_OTHER_LAYOUTS = 1.0


def packed_row(plain: Run, native: Run, workload: str, count: int) -> list[object]:
    time = plain.times[workload, "tacmap", count]
    fastest = plain.speedup(workload, count, PEERS)
    by_loop = plain.speedup(workload, count, ["loop"])
    tuned = native.speedup(workload, count, PEERS)
    assert fastest and by_loop and tuned
    return [f"`{workload}`", count, f"{time / count:.2f}",
            f"{judged(fastest[0], least=LEAST_SPEEDUP.get((workload, count)))}, `{fastest[1]}`",
            judged(by_loop[0]),
            judged(tuned[0], least=LEAST_AGAINST_NATIVE, show_target=False),
            judged(time / plain.times[workload, "copy", count], most=MOST_OVER_COPY.get((workload, count)))]


def layout_cell(run: Run, workload: str) -> str:
    speedups = (run.speedup(workload, count, PEERS) for count in COUNTS)
    return ", ".join(judged(found[0], least=LEAST_IN_OTHER_LAYOUTS, show_target=False) for found in speedups if found)


def tables(plain: Run, native: Run) -> list[str]:
    return [
        table(["Workload", "Points", "ns a point", "Speed-up on the fastest peer", "On `loop`",
               f"On native peers (≥ {LEAST_AGAINST_NATIVE:g})", "Time over `copy`'s"],
              (packed_row(plain, native, workload, count) for workload in WORKLOADS for count in COUNTS)),
        table([f"Speed-up on the fastest loop (≥ {LEAST_IN_OTHER_LAYOUTS:g})", *(f"`_{name}`" for name in LAYOUTS)],
              ([f"`{workload}`", *(layout_cell(plain, f"{workload}_{name}") for name in LAYOUTS)]
               for workload in WORKLOADS)),
    ]
