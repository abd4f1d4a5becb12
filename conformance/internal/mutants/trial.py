"""Builds an adapter on mutated headers, and runs the vectors on it."""
from __future__ import annotations

import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Generator, Sequence

from sites import Mutant
from syntax import compile_in

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1]))

from runner.errors import Fault  # noqa: E402
from runner.outcome import judge  # noqa: E402
from runner.process import Process  # noqa: E402
from runner.replies import parse_line, to_reply  # noqa: E402
from runner.vectors import Case  # noqa: E402

_REFERENCE = HERE.parents[1] / "reference"
_PATIENCE_SECONDS = 120  # main.cpp has the real limit
# A mutant that reads what was never written must read the same on every run.
_FLAGS = ["-Wno-c++11-narrowing", "-Wno-invalid-constexpr", "-ftrivial-auto-var-init=pattern"]


def build(work: Path) -> Path:
    """The adapter, on the headers in work/tacmap. What includes them is one unit, which is faster than its parts."""
    units = [path for path in sorted(_REFERENCE.glob("*.cpp")) if path.name not in ("json_io.cpp", "main.cpp")]
    lines = [f'#include "{path}"\n' for path in (HERE / "switches.hpp", *units, HERE / "main.cpp")]
    (work / "operations.cpp").write_text("".join(lines), encoding="utf-8")
    jobs = [[*_FLAGS, "operations.cpp"]]
    if not (work / "json_io.o").exists():
        jobs.append([str(_REFERENCE / "json_io.cpp")])
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda job: compile_in(work, "-c", *job), jobs))
    compile_in(work, "operations.o", "json_io.o", "-o", "adapter")
    return work / "adapter"


def _ask(command: Sequence[str], cases: Sequence[Case]) -> Generator[tuple[Case, str, list[int]], None, None]:
    """Each case with its reply and the switches that it reached. A crash gives an empty reply."""
    process = Process(command)
    try:
        for case in cases:
            process.send(case.request())
        for case in cases:
            try:
                reply, reached = (process.receive(_PATIENCE_SECONDS, may_be_launcher=False) for _ in range(2))
            except Fault:
                reply = reached = ""
            yield case, reply, [int(number) for number in reached.split()[1:]]
    finally:
        process.kill()


def _passes(case: Case, reply: str) -> bool:
    try:
        return judge(case, to_reply(parse_line(reply), case)).conforms
    except Fault:
        return False


def first_failure(adapter: Path, cases: Sequence[Case]) -> str | None:
    """With no switch on."""
    with closing(_ask([str(adapter)], cases)) as answers:
        return next((case.id for case, reply, _ in answers if not _passes(case, reply)), None)


class Trial:
    """Runs every case with no switch on, to learn which cases reach which mutant. The others cannot notice it."""

    def __init__(self, adapter: Path, mutants: Sequence[Mutant], cases: Sequence[Case]) -> None:
        self._adapter = adapter
        self._numbers = {mutant: number for number, mutant in enumerate(mutants)}
        self._cases = cases
        self._right: dict[str, str] = {}
        self._reaching: dict[int, list[Case]] = defaultdict(list)
        with closing(_ask([str(adapter)], cases)) as answers:
            for case, reply, reached in answers:
                if not _passes(case, reply):
                    raise ValueError(f"{case.id} fails with no mutant switched on")
                self._right[case.id] = reply
                for number in reached:
                    self._reaching[number].append(case)

    def reaching(self, mutant: Mutant) -> Sequence[Case]:
        return self._cases if mutant.in_constant else self._reaching.get(self._numbers[mutant], [])

    def killer(self, mutant: Mutant) -> str | None:
        """The id of the first case that fails with this mutant."""
        command = ["env", f"TACMAP_MUTANT={self._numbers[mutant]}", str(self._adapter)]
        with closing(_ask(command, self.reaching(mutant))) as answers:
            return next((case.id for case, reply, _ in answers
                         if reply != self._right[case.id] and not _passes(case, reply)), None)
