#!/usr/bin/env python3
"""Builds the benchmarks at -O2, runs them, and prints the tables of docs/performance.md.

Every ratio is between cases of one run. A missed target is marked, and is no error: timing is not a test.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from tables import fog, frames, kernels
from tables.runs import measure, run_quietly

ROOT = Path(__file__).resolve().parent.parent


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
    run_quietly(["cmake", "--build", str(options.build), "-j2", "--target",
                 "tacmap-bench", "tacmap-bench-native", "tacmap-bench-debug"])
    plain = measure(options.build / "tacmap-bench", ".", options.repetitions)
    native = measure(options.build / "tacmap-bench-native", f"^({'|'.join(kernels.WORKLOADS)})/", options.repetitions)
    debug = measure(options.build / "tacmap-bench-debug", "^contacts_.*/(mesh|loop)/", options.repetitions)
    print(f"Compiler {plain.compiler}\n")
    print("\n".join([*frames.tables(plain, debug), *kernels.tables(plain, native), *fog.tables(plain)]), end="")


if __name__ == "__main__":
    main()
