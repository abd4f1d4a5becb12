#!/usr/bin/env python3
"""Builds the benchmarks at -O2, runs them, and prints the tables of docs/performance.md.

Every ratio is between cases of one run. A missed target is marked, and is no error: timing is not a test.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Sequence

ROOT = Path(__file__).resolve().parent.parent
WORKLOADS = ("map_project", "map_project_turned", "radar_sweep", "grid_cell")
LAYOUTS = ("entities", "separate", "doubles")
COUNTS = (1024, 16384, 1048576)
PEERS = ("loop", "branchless", "glm", "eigen")

LEAST_SPEEDUP = {
    ("map_project", 1024): 2.5,
    ("map_project_turned", 1024): 2.0,
    **{("radar_sweep", count): 2.5 for count in COUNTS},
    **{("grid_cell", count): 3.0 for count in COUNTS},
}
MOST_OVER_COPY = {("map_project", 16384): 1.3, ("map_project", 1048576): 1.3}
LEAST_AGAINST_NATIVE = 0.9
LEAST_IN_OTHER_LAYOUTS = 1.0
MOST_FOR_TENFOLD_FRAME = 11.0


@dataclass
class Run:
    """The best CPU time of each case in nanoseconds, by (workload, implementation, count).

    The best, because a busy machine only ever adds time, and in spells that a median does not hide.
    """

    times: dict[tuple[str, str, int], float]
    allocations: float
    compiler: str

    def speedup(self, workload: str, count: int, rivals: Iterable[str]) -> tuple[float, str] | None:
        """How many times as fast tacmap is as the fastest of the rivals that ran, and that one's name."""
        ran = [(self.times[workload, name, count], name) for name in rivals if (workload, name, count) in self.times]
        if not ran:
            return None
        time, rival = min(ran)
        return time / self.times[workload, "tacmap", count], rival


def measure(program: Path, pattern: str, repetitions: int) -> Run:
    print(f"Running {program.name}", file=sys.stderr)
    report = program.with_suffix(".json")
    run_quietly([str(program), f"--benchmark_filter={pattern}", f"--benchmark_repetitions={repetitions}",
                 "--benchmark_min_time=0.002", "--benchmark_enable_random_interleaving", f"--benchmark_out={report}"])
    results = json.loads(report.read_text(encoding="utf-8"))
    cases = [case for case in results["benchmarks"] if case["run_type"] == "iteration"]
    samples = defaultdict(list)
    for case in cases:
        workload, implementation, count = case["run_name"].split("/")
        samples[workload, implementation, int(count)].append(case["cpu_time"])
    return Run({key: min(times) for key, times in samples.items()},
               sum(case.get("allocations", 0) for case in cases), results["context"]["compiler"])


def run_quietly(command: Sequence[str]) -> None:
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}")
    if done.returncode != 0:
        sys.exit(f"{done.stdout[-4000:]}\nThis failed: {' '.join(command)}")


def judged(ratio: float, least: float | None = None, most: float | None = None, show_target: bool = True) -> str:
    missed = (least is not None and ratio < least) or (most is not None and ratio > most)
    target = f" (≥ {least:g})" if least else f" (≤ {most:g})" if most else ""
    return f"{ratio:.2f}{target if show_target else ''}{' **miss**' if missed else ''}"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def packed_row(plain: Run, native: Run, workload: str, count: int) -> list[object]:
    time = plain.times[workload, "tacmap", count]
    fastest = plain.speedup(workload, count, PEERS)
    blocked = plain.speedup(workload, count, ["blocked"])
    tuned = native.speedup(workload, count, [*PEERS, "blocked"])
    assert fastest and tuned
    return [f"`{workload}`", count, f"{time / count:.2f}",
            f"{judged(fastest[0], least=LEAST_SPEEDUP.get((workload, count)))}, `{fastest[1]}`",
            judged(blocked[0]) if blocked else "",
            judged(tuned[0], least=LEAST_AGAINST_NATIVE, show_target=False),
            judged(time / plain.times[workload, "copy", count], most=MOST_OVER_COPY.get((workload, count)))]


def layout_cell(run: Run, workload: str) -> str:
    speedups = (run.speedup(workload, count, PEERS) for count in COUNTS)
    return ", ".join(judged(found[0], least=LEAST_IN_OTHER_LAYOUTS, show_target=False) for found in speedups if found)


def tables(plain: Run, native: Run) -> list[str]:
    calls = sorted((key, time) for key, time in plain.times.items() if not key[0].startswith(WORKLOADS))
    growth = plain.times["frame", "tacmap", 10000] / plain.times["frame", "tacmap", 1000]
    return [
        table(["Workload", "Points", "ns a point", "Speed-up on the fastest peer", "On `blocked`",
               f"On native peers (≥ {LEAST_AGAINST_NATIVE:g})", "Time over `copy`'s"],
              (packed_row(plain, native, workload, count) for workload in WORKLOADS for count in COUNTS)),
        table([f"Speed-up on the fastest loop (≥ {LEAST_IN_OTHER_LAYOUTS:g})", *(f"`_{name}`" for name in LAYOUTS)],
              ([f"`{workload}`", *(layout_cell(plain, f"{workload}_{name}") for name in LAYOUTS)]
               for workload in WORKLOADS)),
        table(["Case", "ns"], ([f"`{name}/tacmap/{count}`", f"{time:,.{int(time < 100)}f}"]
                               for (name, _, count), time in calls)),
        f"Ten times the contacts take {judged(growth, most=MOST_FOR_TENFOLD_FRAME)} times as long, "
        f"with {plain.allocations:g} allocations.\n",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build/bench", metavar="DIR",
                        help="where to build (default: build/bench); for another compiler, set CXX and name a new one")
    parser.add_argument("--repetitions", type=int, default=50, metavar="N", help="of each case (default: 50)")
    options = parser.parse_args()
    if options.repetitions < 1:
        parser.error("--repetitions is at least 1")

    print("Building", file=sys.stderr)
    run_quietly(["cmake", "-S", str(ROOT), "-B", str(options.build), "-DTACMAP_CONFORMANCE=OFF",
                 "-DTACMAP_EXAMPLES=OFF", "-DTACMAP_BENCHMARKS=ON", "-DTACMAP_REQUIRE_PACKAGES=ON"])
    run_quietly(["cmake", "--build", str(options.build), "-j2", "--target", "tacmap-bench", "tacmap-bench-native"])
    plain = measure(options.build / "tacmap-bench", ".", options.repetitions)
    native = measure(options.build / "tacmap-bench-native", f"^({'|'.join(WORKLOADS)})/", options.repetitions)
    print(f"Compiler {plain.compiler}\n")
    print("\n".join(tables(plain, native)), end="")


if __name__ == "__main__":
    main()
