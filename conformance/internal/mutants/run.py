#!/usr/bin/env python3
"""Proves that the vectors catch things: builds the adapter once for each mistake in mistakes.txt, and runs them on it.

Needs a C++ compiler ($CXX) and nlohmann/json. Exits 0 when every mistake is caught, 1 when not, and 2 on misuse.
"""
import argparse
import fnmatch
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Optional

from mistakes import Mistake, load

CONFORMANCE = Path(__file__).resolve().parents[2]
HEADERS = CONFORMANCE.parent / "include" / "tacmap"
REFERENCE = CONFORMANCE / "reference"
# The scalar code defines the behaviour. With no assertions, only a wrong result can catch a mistake.
COMPILE = [os.environ.get("CXX", "c++"), "-std=c++17", "-w", "-DTACMAP_NO_SIMD", "-DNDEBUG"]


def compile_in(folder: Path, *arguments: str) -> None:
    built = subprocess.run([*COMPILE, "-I.", *arguments], cwd=folder, capture_output=True, text=True, check=False)
    if built.returncode != 0:
        raise ValueError(f"{folder.name} does not compile:\n{built.stderr[:2000]}")


def first_failure(work: Path, mistake: Optional[Mistake]) -> Optional[str]:
    """The id of the first case that fails with this mistake in the headers."""
    folder = work / (mistake.name if mistake else "unchanged")
    shutil.copytree(work / "tacmap", folder / "tacmap")
    if mistake:
        header = folder / "tacmap" / mistake.header
        header.write_text(mistake.apply(header.read_text(encoding="utf-8")), encoding="utf-8")
    compile_in(folder, str(work / "operations.cpp"), str(work / "json_io.o"), "-o", "adapter")
    suite = [sys.executable, str(CONFORMANCE / "run.py"), "--fail-fast", "--", str(folder / "adapter")]
    ran = subprocess.run(suite, capture_output=True, text=True, check=False)
    shutil.rmtree(folder)
    failed = re.search(r"^FAIL ([^\s:]+)", ran.stdout, re.MULTILINE)
    if ran.returncode != (1 if failed else 0):
        raise ValueError(f"the suite did not run on {folder.name}:\n{ran.stderr}")
    return failed.group(1) if failed else None


def prepare(work: Path) -> None:
    """Everything that includes tacmap is one unit, which compiles several times faster than its parts."""
    shutil.copytree(HEADERS, work / "tacmap")
    units = [path for path in sorted(REFERENCE.glob("*.cpp")) if path.name != "json_io.cpp"]
    (work / "operations.cpp").write_text("".join(f'#include "{path}"\n' for path in units), encoding="utf-8")
    compile_in(work, "-c", str(REFERENCE / "json_io.cpp"))
    if failure := first_failure(work, None):
        raise ValueError(f"{failure} fails with no mistake applied")


def run_all(mistakes: list[Mistake]) -> int:
    survivors = 0
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        work = Path(folder)
        prepare(work)
        for mistake, case in zip(mistakes, pool.map(lambda each: first_failure(work, each), mistakes)):
            print(f"{mistake.name:40} {'caught by ' + case if case else 'NOT CAUGHT'}", flush=True)
            survivors += case is None
    print(f"{len(mistakes) - survivors} caught, {survivors} not caught")
    return 1 if survivors else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"], metavar="GLOB", help="only the mistakes with these names")
    parser.add_argument("--check", action="store_true", help="only check that each mistake still fits its header")
    options = parser.parse_args()
    try:
        known = load(Path(__file__).with_name("mistakes.txt"))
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
    except (OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
