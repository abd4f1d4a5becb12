#!/usr/bin/env python3
"""Plants each mistake of mistakes.txt in a copy of the headers, and checks that the vectors catch it.

Needs Clang ($CLANGXX) and nlohmann/json. Exits 0 when every mistake is caught, 1 when not, and 2 on misuse.
"""
from __future__ import annotations

import argparse
import fnmatch
import sys
import tempfile
from pathlib import Path
from typing import Iterator, Sequence

from mistakes import Mistake, load
from sites import Form, Mutant, Sites
from switches import write_headers
from syntax import Headers
from trial import HERE, Trial, build, first_failure

from runner.errors import Misuse
from runner.spec import HOME
from runner.vectors import load_suite

HEADERS = HOME.parent / "include" / "tacmap"


def as_mutant(mistake: Mistake, sites: Sites) -> Mutant | None:
    """A mistake inside a function is a second body for it, behind a switch. Any other needs a build of its own."""
    holders = [body for body in sites.bodies
               if body.header == mistake.header and mistake.occurs_in(sites.headers.text(body))]
    if not holders:
        return None
    body = min(holders, key=lambda span: span.begin)
    return Mutant(mistake.name, mistake.name, body, Form.BODY, mistake.apply(sites.headers.text(body)))


def catchers(mistakes: Sequence[Mistake], work: Path) -> Iterator[tuple[str, str | None]]:
    """Each mistake's name, and the id of the first case that fails with it."""
    cases = load_suite([HOME / "vectors"]).cases
    sites = Sites(Headers(HEADERS))
    mutants = {mistake: as_mutant(mistake, sites) for mistake in mistakes}
    switched = list(filter(None, mutants.values()))
    write_headers(sites, switched, work / "tacmap")
    trial = Trial(build(work), switched, cases)
    yield from ((mutant.id, trial.killer(mutant)) for mutant in switched)
    for mistake in (mistake for mistake, mutant in mutants.items() if mutant is None):
        for name, source in sites.headers.sources.items():
            planted = mistake.apply(source.decode("utf-8")).encode() if name == mistake.header else source
            (work / "tacmap" / name).write_bytes(planted)
        yield mistake.name, first_failure(build(work), cases)


def run_all(mistakes: Sequence[Mistake]) -> int:
    survivors = 0
    with tempfile.TemporaryDirectory() as folder:
        for name, case in catchers(mistakes, Path(folder)):
            print(f"{name:40} {'caught by ' + case if case else 'NOT CAUGHT'}", flush=True)
            survivors += case is None
    print(f"{len(mistakes) - survivors} caught, {survivors} not caught")
    return 1 if survivors else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"], metavar="GLOB", help="only the mistakes with these names")
    parser.add_argument("--check", action="store_true", help="only check that each mistake still fits its header")
    options = parser.parse_args()
    try:
        known = load(HERE / "mistakes.txt")
        for glob in options.names:
            if not any(fnmatch.fnmatchcase(mistake.name, glob) for mistake in known):
                raise ValueError(f"no mistake is named {glob}")
        chosen = [mistake for mistake in known if any(fnmatch.fnmatchcase(mistake.name, g) for g in options.names)]
        for mistake in chosen:
            mistake.apply((HEADERS / mistake.header).read_text(encoding="utf-8"))
        if options.check:
            print(f"{len(chosen)} mistakes fit their headers")
            return 0
        return run_all(chosen)
    except (OSError, ValueError, Misuse) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
