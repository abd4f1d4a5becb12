#!/usr/bin/env python3
"""Builds the benchmarks at -O2, runs them, and prints the tables of docs/performance.md.

Every ratio is between cases of one run. It fails if a case gives a wrong result or allocates, but never for a time.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from tables import fog, frames, hud, kernels, layout
from tables.markdown import with_tables
from tables.runs import measure, run_quietly

ROOT = Path(__file__).resolve().parent.parent
IN_DEBUG = "^(contacts_.*|hud_whole_frame)/(mesh|loop)/"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build/bench", metavar="DIR",
                        help="where to build (default: build/bench); for another compiler, set CXX and name a new one")
    parser.add_argument("--repetitions", type=int, default=50, metavar="N", help="of each case (default: 50)")
    parser.add_argument("--write", action="store_true", help="also put the tables in docs/performance.md")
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
    debug = measure(options.build / "tacmap-bench-debug", IN_DEBUG, options.repetitions)
    print(f"Compiler {plain.compiler}\n")
    tables = [*hud.tables(plain, debug), *layout.tables(plain), *fog.tables(plain), *frames.tables(plain, debug),
              *kernels.tables(plain, native)]
    print("\n".join(tables), end="")
    if options.write:
        page = ROOT / "docs/performance.md"
        page.write_text(with_tables(page.read_text(encoding="utf-8"), tables), encoding="utf-8")


if __name__ == "__main__":
    main()
