"""Runs a benchmark program, and keeps the best time of each case."""

from __future__ import annotations

import json
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Sequence


@dataclass
class Run:
    """The best CPU time of each case in nanoseconds, by (workload, implementation, count).

    The best, because a busy machine only ever adds time, and in spells that a median does not hide.
    """

    times: dict[tuple[str, str, int], float]
    compiler: str

    def over(self, workload: str, count: int, first: str, second: str) -> float:
        """The time of one implementation over that of another."""
        return self.times[workload, first, count] / self.times[workload, second, count]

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
    return Run({key: min(times) for key, times in samples.items()}, results["context"]["compiler"])


def run_quietly(command: Sequence[str]) -> None:
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}")
    if done.returncode != 0:
        wrong = "".join(line for line in done.stdout.splitlines(keepends=True) if "ERROR OCCURRED" in line)
        sys.exit(f"{(wrong or done.stdout)[-4000:]}\nThis failed: {' '.join(command)}")
