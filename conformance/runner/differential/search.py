"""Runs random cases through both adapters until they disagree."""
from __future__ import annotations

from dataclasses import replace
from typing import Any, Iterator, Sequence

from ..adapter import Adapter
from ..compare import Difference, differences
from ..diagnosis import diagnose
from ..errors import Fault, Misuse
from ..outcome import Outcome, judge
from ..text import count
from ..vectors import Case, Step
from .dice import Dice, nudge
from .expectation import expect
from .generators import GENERATORS
from .limits import Limits
from .shrink import shrink
from .slivers import without_slivers

_JITTER_TRIALS = 12
_JITTER_FLOATS = 4
_TRIES_AFTER_FAULT = {"hang": 6, "crash": 100, "junk": 100, "flood": 100}  # each costs a restart, or a whole timeout


def _jitter(value: Any, trial: int) -> Any:
    """Moves each real by a few floats. Equal reals stay equal, so a point on an edge stays on it.

    An arc stays too: its limits and its number of steps are exact.
    """
    if isinstance(value, dict):
        return {key: item if key == "arc" else _jitter(item, trial) for key, item in value.items()}
    if isinstance(value, list):
        return [_jitter(item, trial) for item in value]
    if isinstance(value, float):
        return nudge(value, Dice(f"{trial}/{value!r}").whole(-_JITTER_FLOATS, _JITTER_FLOATS))
    return value


def _fields(found: Sequence[Difference]) -> set[str]:
    return {str(difference.path[0]) for difference in found}


def _symptom(outcome: Outcome) -> tuple[str, ...]:
    if outcome.fault:
        return (outcome.fault.kind,)
    if not outcome.mismatches:
        return ()
    first = outcome.mismatches[0]
    return first.step.op, str(first.differences[0].path[0])


def _refusals(case: Case) -> set[tuple[str, str]]:
    return {(step.op, str(step.wanted["error"])) for step in case.steps if "error" in step.wanted}


class Search:
    def __init__(self, reference: Adapter, port: Adapter, seed: int, limits: Limits = Limits()) -> None:
        self._reference = reference
        self._port = port
        self._seed = seed
        self._limits = limits
        self.left_open = 0

    def _expected(self, case: Case) -> Case:
        answer = self._reference.ask(case)
        if isinstance(answer, Fault):
            raise Misuse(f"the reference failed on {case.id}: {answer.message}\n{case.request()}{answer.stderr}")
        if answer.unsupported is not None:
            raise Misuse(f"the reference lacks {answer.unsupported}; choose its topics with --topic")
        return expect(case, answer.results)

    def _compare(self, case: Case) -> Outcome:
        expected = self._expected(case)
        expected = replace(expected, steps=list(self._limits.results(expected.steps)))
        return judge(expected, self._port.ask(expected))

    def _is_open(self, outcome: Outcome) -> bool:
        """Whether the first mismatch is where the rules allow either answer.

        A step has a tolerance when its order of operations is free. If the reference's own answer to it changes when
        the inputs move by a rounding error, then another order may rightly give another answer. It may also
        leave a sliver.
        """
        if not outcome.mismatches or not outcome.mismatches[0].step.tolerance:
            return False
        first = outcome.mismatches[0]
        reach = first.step.tolerance
        fields = _fields(first.differences)
        for width in (reach / 16, reach / 4, reach):  # one side's sliver may be just over any one width
            wanted, got = (without_slivers(side, width) for side in (first.step.wanted, first.got))
            fields &= _fields(differences(wanted, got, reach + width))
        for trial in range(_JITTER_TRIALS if fields else 0):
            steps = [replace(step, given=_jitter(step.given, trial)) for step in outcome.case.steps[:first.number]]
            moved = self._expected(replace(outcome.case, steps=steps)).steps[-1].wanted
            fields -= _fields(differences(wanted, without_slivers(moved, reach), reach))
        return not fields

    def _shrunk(self, found: Outcome) -> Outcome:
        smallest = found

        def still_shows(steps: Sequence[Step]) -> bool:
            nonlocal smallest
            outcome = self._compare(replace(found.case, steps=steps))
            # A new refusal means that the candidate broke a precondition, and has wandered off to another matter.
            if (_symptom(outcome) != _symptom(found) or not _refusals(outcome.case) <= _refusals(found.case)
                    or self._is_open(outcome)):
                return False
            smallest = outcome
            return True

        if found.fault:
            if found.fault_step:
                still_shows(found.case.steps[:found.fault_step])
            shrink(smallest.case.steps, still_shows, _TRIES_AFTER_FAULT[found.fault.kind])
        else:
            still_shows(found.case.steps[:found.mismatches[0].number])
            shrink(smallest.case.steps, still_shows)
        return smallest

    def explore(self, topic: str, cases: int) -> Iterator[tuple[int, Outcome]]:
        """Numbered outcomes, up to and including the topic's first disagreement. An operation that the port lacks is
        reported once, and the search goes on without the cases that use it."""
        lacking = set()
        for number in range(1, cases + 1):
            steps = list(self._limits.inputs(GENERATORS[topic](Dice(f"{self._seed}/{topic}/{number}"))))
            if not steps:
                continue
            note = f"Found against the reference, and shrunk from {count(len(steps), 'step')}."
            outcome = self._compare(Case(f"{topic}/random-{self._seed}-{number}", steps, note=note))
            if not outcome.case.steps:
                continue
            if outcome.unsupported is not None:
                if outcome.unsupported not in lacking:
                    lacking.add(outcome.unsupported)
                    yield number, outcome
            elif outcome.conforms:
                yield number, outcome
            elif self._is_open(outcome):
                self.left_open += 1
            else:
                diagnose(outcome, self._port)
                yield number, outcome if outcome.passes_alone else self._shrunk(outcome)
                return
