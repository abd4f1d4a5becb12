"""The fog against its peers, and how its time grows."""

from __future__ import annotations

from .markdown import rough, table
from .runs import Run

PEERS = (("fog_circles", "loop", 2000), ("fog_circles", "spans", 2000), ("fog_walls", "libtcod", 200),
         ("fog_image", "loop", 262144))
GROWING = ("fog_circles", "fog_walls", "fog_cells", "fog_image")


def peer_row(run: Run, workload: str, peer: str, count: int) -> list[object]:
    return [f"`{workload}`", count, rough(run.times[workload, "tacmap", count] / 1000), f"`{peer}`",
            rough(run.over(workload, count, "tacmap", peer))]


def growth_row(run: Run, workload: str) -> list[object]:
    few, many = sorted(count for name, by, count in run.times if (name, by) == (workload, "tacmap"))
    ratio = run.times[workload, "tacmap", many] / run.times[workload, "tacmap", few]
    return [f"`{workload}`", few, many, f"{ratio:.1f}"]


def tables(run: Run) -> list[str]:
    return [
        table(["Workload", "Count", "µs", "Peer", "Time over the peer's"], (peer_row(run, *key) for key in PEERS)),
        table(["Workload", "From", "To", "Times as long"], (growth_row(run, workload) for workload in GROWING)),
    ]
