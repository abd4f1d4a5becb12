#!/usr/bin/env python3
"""Finds the cases that stand on a tie, where a sound port's rounding could give another result than the reference's.

It nudges every real input in its last bit, and asks the adapter again. Equal inputs get equal nudges, so a case that
compares one input with another, such as a point on the map's edge, is no tie. Only steps with a tolerance are judged:
the rules of the others fix each operation, and so its rounding.

Move such a case off its tie. Tag it `tie` only if the tie is what it tests, a rule decides it, and its numbers are
exact in any order of operations.
"""
from __future__ import annotations

import argparse
import random
import struct
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from runner.adapter import Adapter  # noqa: E402
from runner.compare import float32  # noqa: E402
from runner.outcome import Mismatch, judge  # noqa: E402
from runner.schemas import read_schemas  # noqa: E402
from runner.spec import HOME  # noqa: E402
from runner.vectors import Case, load_suite  # noqa: E402

TRIALS = 6
ANGLES = ("heading", "turn", "arc")
RIGHT_ANGLES = tuple(range(-720, 721, 90))


def nudged(value: Any, trial: int) -> Any:
    """Odd trials go the other way than even ones. 0, 1 and right angles stay, since the rules keep them exact.
    So do numbers whose last bit is a whole unit or more: there a nudge moves the answer, and is no rounding."""
    if isinstance(value, dict):
        return {key: item if key in ANGLES and item in RIGHT_ANGLES else nudged(item, trial)
                for key, item in value.items()}
    if isinstance(value, list):
        return [nudged(item, trial) for item in value]
    if not isinstance(value, float) or abs(value) == 1 or not 1e-30 < abs(value) < 2 ** 23:
        return value
    step = random.Random(f"{abs(float32(value))} {trial // 2}").choice((-1, 1)) * (-1) ** trial
    bits, = struct.unpack("<I", struct.pack("<f", value))
    return struct.unpack("<f", struct.pack("<I", bits + step))[0]


def is_jump(mismatch: Mismatch) -> bool:
    """A real that moves by a little more than its tolerance has only followed its inputs."""
    def jumps(wanted: Any, got: Any) -> bool:
        if isinstance(wanted, list) and isinstance(got, list) and len(wanted) == len(got):
            return any(map(jumps, wanted, got))
        if isinstance(wanted, float) and isinstance(got, (int, float)):
            return abs(wanted - got) > 0.25 + 1e-4 * abs(wanted)
        return bool(wanted != got)

    return mismatch.step.tolerance > 0 and any(jumps(one.wanted, one.got) for one in mismatch.differences)


def find_tie(adapter: Adapter, case: Case) -> Mismatch | None:
    inputs = [read_schemas().read_input(step.op, step.given).value for step in case.steps]
    for trial in range(TRIALS):
        moved = replace(case, steps=[replace(step, given=nudged(given, trial))
                                     for step, given in zip(case.steps, inputs)])
        if tie := next(filter(is_jump, judge(moved, adapter.ask(moved)).mismatches), None):
            return tie
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("adapter", help="the reference adapter")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="by default, every file of the suite")
    options = parser.parse_args()
    cases = [case for case in load_suite(options.files or [HOME / "vectors"]).cases
             if any(step.tolerance for step in case.steps) and "tie" not in case.tags]
    with Adapter([options.adapter], timeout=60) as adapter:
        ties = {case.id: tie for case in cases if (tie := find_tie(adapter, case))}
    for name, tie in ties.items():
        print(f"{name}, step {tie.number}: {tie.summary}")
    print(f"{len(ties)} of {len(cases)} cases stand on a tie.")
    return 1 if ties else 0


if __name__ == "__main__":
    sys.exit(main())
