"""The fog against its peers, and how its time grows."""

from __future__ import annotations

from .markdown import judged, table
from .runs import Run

MOST_OVER_PEER = {
    ("fog_circles", "loop", 2000): 0.05,
    ("fog_circles", "spans", 2000): 0.3,
    ("fog_walls", "libtcod", 200): 0.25,
    ("fog_image", "loop", 262144): 0.3,
}
GROWING = ("fog_circles", "fog_walls", "fog_cells", "fog_image")
MOST_FOR_TEN_TIMES = 11


def peer_row(run: Run, workload: str, peer: str, count: int) -> list[object]:
    time = run.times[workload, "tacmap", count]
    ratio = judged(time / run.times[workload, peer, count], most=MOST_OVER_PEER[workload, peer, count])
    return [f"`{workload}`", count, f"{time / 1000:.0f}", f"`{peer}`", ratio]


def growth_row(run: Run, workload: str) -> list[object]:
    few, many = sorted(count for name, by, count in run.times if (name, by) == (workload, "tacmap"))
    ratio = run.times[workload, "tacmap", many] / run.times[workload, "tacmap", few]
    return [f"`{workload}`", few, many, judged(ratio, most=MOST_FOR_TEN_TIMES)]


def tables(run: Run) -> list[str]:
    return [
        table(["Workload", "Count", "µs", "Peer", "Time over the peer's"],
              (peer_row(run, *key) for key in MOST_OVER_PEER)),
        table(["Workload", "From", "To", "Times as long"], (growth_row(run, workload) for workload in GROWING)),
    ]
