"""What became of each case, and of the run."""
from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Mapping

from .compare import Difference, differences
from .errors import Fault
from .fills import measured
from .meshes import measured_mesh
from .needs import features_of
from .replies import Answer
from .schemas import read_schemas
from .selection import Filters, LeftOut
from .spec import Rule
from .text import printable, shorten, show
from .vectors import Case, Step

STATUSES = ("passed", "failed", "unsupported", "known_failure", "unexpected_pass")


@dataclass(frozen=True)
class Mismatch:
    number: int  # of the step, from 1
    step: Step
    got: dict[str, Any]
    differences: list[Difference]

    @property
    def lacks_refusal(self) -> bool:
        return self.step.wanted.get("error") is not None and self.got.get("error") is None

    @property
    def summary(self) -> str:
        if self.lacks_refusal:
            return f"wanted a refusal ({self.step.wanted['error']}), got {show(self.got, 80)}"
        if "error" not in self.step.wanted and self.got.get("error") is not None:
            return f"wanted a result, got a refusal ({shorten(str(self.got['error']), 80)})"
        return f"{self.differences[0].field} differs"


@dataclass
class Outcome:
    case: Case
    mismatches: list[Mismatch] = field(default_factory=list)
    fault: Fault | None = None
    unsupported: str | None = None
    known: bool = False  # listed in the known-failures file
    rerun: str = ""
    passes_alone: bool = False  # in a fresh process
    fault_step: int | None = None  # the step that crashes or hangs, from 1, where that was found
    seconds: float = 0.0  # that the adapter took

    @property
    def conforms(self) -> bool:
        return not self.mismatches and self.fault is None and self.unsupported is None

    @property
    def fails_run(self) -> bool:
        return self.conforms == self.known

    @property
    def status(self) -> str:
        if self.known:
            return "unexpected_pass" if self.conforms else "known_failure"
        if self.unsupported is not None:
            return "unsupported"
        return "passed" if self.conforms else "failed"

    @property
    def headline(self) -> str:
        """What is wrong, as one printable line."""
        if self.passes_alone:
            return "passes alone: state is kept between requests"
        if self.fault:
            where = f"step {self.fault_step}, {self.case.steps[self.fault_step - 1].op}: " if self.fault_step else ""
            return printable(where + self.fault.message)
        if self.unsupported is not None:
            return printable(f"the port lacks {shorten(self.unsupported, 80)}")
        if self.mismatches:
            first = self.mismatches[0]
            return printable(f"step {first.number}, {first.step.op}: {first.summary}")
        return "it passes, so take it out of the known-failures file" if self.known else ""


def _mismatch(number: int, step: Step, got: dict[str, Any]) -> Mismatch | None:
    schemas = read_schemas()
    wanted = schemas.read_wanted(step.op, step.wanted).value  # the schema says which numbers are reals
    if schemas.draws(step.op):
        got = measured(wanted, got)
    if step.op == "output.mesh":
        got = measured_mesh(wanted, got)
    found = differences(wanted, got, step.tolerance)
    return Mismatch(number, step, got, found) if found else None


def judge(case: Case, answer: Answer) -> Outcome:
    if isinstance(answer, Fault):
        return Outcome(case, fault=answer, seconds=answer.seconds)
    mismatches = [found for number, (step, got) in enumerate(zip(case.steps, answer.results), 1)
                  if (found := _mismatch(number, step, got))]
    return Outcome(case, mismatches, unsupported=answer.unsupported, seconds=answer.seconds)


@dataclass
class Run:
    subject: str  # the adapter's command, or the file of replies
    rules: Mapping[str, Rule]
    suite_version: str | None = None
    claims: Filters = field(default_factory=dict)
    left_out: dict[str, LeftOut] = field(default_factory=dict)  # by the option that did it, or "unsupported"
    no_generator: list[str] = field(default_factory=list)  # the topics that differential mode could not try
    outcomes: list[Outcome] = field(default_factory=list)
    claimed_features: set[str] = field(default_factory=set)

    def leave_out(self, reason: str, case: Case, *causes: str) -> None:
        self.left_out.setdefault(reason, LeftOut()).add(case, causes)

    @property
    def not_run(self) -> int:
        return sum(len(group.ids) for group in self.left_out.values())

    @property
    def untested_features(self) -> list[str]:
        """Those that were claimed, and that no case which the adapter took on needs."""
        untested = set(self.claimed_features)
        for outcome in self.outcomes:
            if untested and outcome.unsupported is None:
                untested -= features_of(outcome.case)
        return sorted(untested)

    def tally(self) -> Counter[str]:
        return Counter(outcome.status for outcome in self.outcomes)

    @property
    def failed(self) -> int:
        return sum(outcome.fails_run for outcome in self.outcomes)

    @property
    def verdict(self) -> str:
        return f"{self.tally()['passed']} passed, {self.failed} failed"

    def by_topic(self) -> dict[str, list[Outcome]]:
        topics: dict[str, list[Outcome]] = {}
        for outcome in self.outcomes:
            topics.setdefault(outcome.case.topic, []).append(outcome)
        return topics

    def table(self) -> list[list[str]]:
        """A head, a row for each topic and a total. The rarer statuses have a column only when they occur."""
        total = self.tally()
        columns = [status for status in STATUSES if status in ("passed", "failed") or total[status]]
        tallies = [(topic, Counter(outcome.status for outcome in group)) for topic, group in self.by_topic().items()]
        return [["topic", "cases", *(status.replace("_", " ") for status in columns)]] + [
            [name, str(sum(tally.values())), *(str(tally[status]) for status in columns)]
            for name, tally in [*tallies, ("total", total)]]
