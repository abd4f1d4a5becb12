"""A layout's update against a loop that tests all pairs."""

from __future__ import annotations

from .markdown import rough, table
from .runs import Run

MARKS = 1500


def row(run: Run, workload: str) -> list[object]:
    time = run.times[workload, "tacmap", MARKS]
    return [f"`{workload}`", rough(time / 1000), rough(time / run.times["layout", "all_pairs", MARKS]),
            f"{run.times[workload, 'tacmap', 10 * MARKS] / time:.1f}"]


def tables(run: Run) -> list[str]:
    return [table(["Workload", "µs", "Time over `all_pairs`'s", "Ten times the marks"],
                  (row(run, workload) for workload in ("layout", "layout_clusters")))]
