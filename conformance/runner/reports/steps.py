"""The steps that led up to a failure. Any of them may have left state, so none is left out for what it is."""
from __future__ import annotations

from typing import Sequence

from ..outcome import Outcome
from ..text import printable, shorten, show
from ..vectors import Step
from .payloads import in_words

Numbered = list[tuple[int, Step]]  # from 1

_ABRIDGED_STEPS = 6


def input_in_words(step: Step) -> list[str]:
    return in_words(step.op, "bytes", step.given.get("bytes"))


def _line(number: int, step: Step, limit: int) -> str:
    words = shorten("; ".join(input_in_words(step)), limit)
    given = {key: value for key, value in step.given.items() if not (words and key == "bytes")}
    return " ".join(filter(None, [f"{number:2}", printable(step.op), show(given, limit) if given else "", words]))


def list_steps(numbered: Numbered, in_full: bool) -> list[str]:
    """A printable line for each step, or for the last few."""
    cut = 0 if in_full or len(numbered) <= _ABRIDGED_STEPS + 1 else len(numbered) - _ABRIDGED_STEPS
    lines = [_line(number, step, 4000 if in_full else 200) for number, step in numbered[cut:]]
    return [f"({cut} earlier steps; the rerun shows them)", *lines] if cut else lines


def between(steps: Sequence[Step], after: int, before: int) -> Numbered:
    return list(enumerate(steps[after:before - 1], after + 1))


def up_to_the_fault(outcome: Outcome) -> Numbered:
    """The request that crashed or hung, as far as the step to blame if that was found."""
    if not (outcome.fault and outcome.fault.stopped_the_reply):
        return []
    return list(enumerate(outcome.case.steps[:outcome.fault_step], 1))
