#!/usr/bin/env python3
"""Mutates the headers mechanically, and runs only the vectors against a seeded sample of the mutants.

Needs Clang ($CLANGXX) and nlohmann/json. Exits 0 when each mutant is killed or is explained in survivors.txt, 1 when
not or when that file is out of date, and 2 on misuse.
"""
from __future__ import annotations

import argparse
import fnmatch
import hashlib
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Sequence

from sites import Mutant, Sites
from survivors import find_stale, read_reasons
from switches import write_headers
from syntax import Headers
from trial import HERE, Trial, build

from runner.errors import Misuse
from runner.spec import HOME
from runner.vectors import load_suite


def is_sampled(mutant: Mutant, seed: int, one_in: int) -> bool:
    """Each mutant draws its own lot, so new code moves no other. One in 60 is a part of one in 12."""
    return int(hashlib.sha256(f"{seed} {mutant.id}".encode()).hexdigest(), 16) % one_in == 0


def describe(mutant: Mutant, sites: Sites) -> str:
    line = sites.headers.sources[mutant.span.header].count(b"\n", 0, mutant.span.begin) + 1
    return f"{mutant.id} {mutant.change}  (line {line})"


def run(sites: Sites, chosen: Sequence[Mutant], reasons: dict[str, str]) -> int:
    killers: dict[str, str | None] = {}
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        write_headers(sites, chosen, Path(folder) / "tacmap")
        trial = Trial(build(Path(folder)), chosen, load_suite([HOME / "vectors"]).cases)
        for mutant, killer in zip(chosen, pool.map(trial.killer, chosen)):
            killers[mutant.id] = killer
            if not killer and mutant.id not in reasons:
                print(f"{'SURVIVED' if trial.reaching(mutant) else 'UNREACHED'} {describe(mutant, sites)}", flush=True)
    stale = list(find_stale(reasons, {mutant.id for mutant in sites.mutants}, killers))
    survivors = {name for name, killer in killers.items() if not killer}
    unexplained = survivors.difference(reasons)
    print(*stale, f"{len(chosen)} of {len(sites.mutants)} mutants: {len(chosen) - len(survivors)} killed, "
          f"{len(survivors) - len(unexplained)} explained, {len(unexplained)} unexplained", sep="\n")
    return 1 if stale or unexplained else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="ID", help="these mutants, in place of a sample")
    parser.add_argument("--one-in", type=int, default=12, metavar="N", help="take one mutant in N; 12 by default")
    parser.add_argument("--seed", type=int, default=1, help="survivors.txt explains the sample of seed 1, the default")
    parser.add_argument("--header", default="*", metavar="GLOB", help="only in these headers, such as 'ping/*'")
    parser.add_argument("--list", action="store_true", help="only list the mutants")
    options = parser.parse_args()
    if options.one_in < 1:
        parser.error("--one-in must be 1 or more")
    try:
        reasons = read_reasons((HERE / "survivors.txt").read_text(encoding="utf-8"))
        sites = Sites(Headers(HOME.parent / "include" / "tacmap"))
        if unknown := set(options.ids).difference(mutant.id for mutant in sites.mutants):
            raise ValueError(f"no mutant has the id {', '.join(sorted(unknown))}")
        chosen = [mutant for mutant in sites.mutants if fnmatch.fnmatchcase(mutant.span.header, options.header)
                  and (mutant.id in options.ids if options.ids else is_sampled(mutant, options.seed, options.one_in))]
        if not chosen:
            raise ValueError("the sample is empty; lower --one-in")
        if options.list:
            print(*(describe(mutant, sites) for mutant in chosen), sep="\n")
            return 0
        return run(sites, chosen, reasons)
    except (OSError, ValueError, Misuse) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
