"""Asks a fresh process about a failure, to learn what one reply cannot tell."""
from __future__ import annotations

from dataclasses import replace

from .adapter import Adapter
from .outcome import Outcome, judge


def diagnose(outcome: Outcome, adapter: Adapter) -> None:
    """Sets `passes_alone` or `fault_step`. It costs one more process, and for a hang one more timeout."""
    case, fault = outcome.case, outcome.fault
    if outcome.mismatches:
        outcome.passes_alone = any(judge(case, reply).conforms for reply in adapter.ask_afresh([case]))
    elif fault and fault.stopped_the_reply and len(case.steps) > 1:
        prefixes = [replace(case, steps=case.steps[:length]) for length in range(1, len(case.steps) + 1)]
        answered = len(adapter.ask_afresh(prefixes))
        outcome.fault_step = answered + 1 if answered < len(prefixes) else None
