"""The whole run as JSON, for other programs. RUNNER.md describes the fields."""
from __future__ import annotations

import json
from typing import Any, Iterator

from ..compare import MISSING, Difference
from ..needs import features_of
from ..outcome import STATUSES, Outcome, Run
from ..vectors import Step
from .payloads import in_words
from .steps import between, input_in_words, up_to_the_fault

_REPORT_VERSION = 1


def _difference(op: str, difference: Difference) -> dict[str, Any]:
    fields = {"field": difference.field, "wanted": difference.wanted, "got": difference.got,
              "wanted_in_words": in_words(op, difference.path[-1], difference.wanted) or MISSING,
              "got_in_words": in_words(op, difference.path[-1], difference.got) or MISSING}
    return {key: value for key, value in fields.items() if value is not MISSING}


def _step(number: int, step: Step) -> dict[str, Any]:
    words = input_in_words(step)
    return {"step": number, "op": step.op, "in": step.given, **({"in_words": words} if words else {})}


def _failed_steps(outcome: Outcome) -> Iterator[dict[str, Any]]:
    shown = 0
    for found in outcome.mismatches:
        yield {**_step(found.number, found.step), "wanted": found.step.wanted, "got": found.got,
               "tolerance": found.step.tolerance,
               "differences": [_difference(found.step.op, difference) for difference in found.differences],
               "after": [_step(*earlier) for earlier in between(outcome.case.steps, shown, found.number)]}
        shown = found.number


def _case(outcome: Outcome) -> dict[str, Any]:
    case = outcome.case
    fields: dict[str, Any] = {"id": case.id, "topic": case.topic, "status": outcome.status,
                              "rules": list(case.rules), "tags": list(case.tags), "features": sorted(features_of(case))}
    if outcome.status != "passed":
        fields.update(message=outcome.headline, note=case.note, rerun=outcome.rerun)
    if outcome.unsupported is not None:
        fields["unsupported"] = outcome.unsupported
    if outcome.fault:
        fields["fault"] = {"kind": outcome.fault.kind, "stderr": outcome.fault.stderr,
                           "steps": [_step(*sent) for sent in up_to_the_fault(outcome)]}
    if outcome.mismatches:
        fields["steps"] = list(_failed_steps(outcome))
    return fields


def render(run: Run) -> str:
    tally = run.tally()
    return json.dumps({
        "report_version": _REPORT_VERSION,
        "suite_version": run.suite_version,
        "subject": run.subject,
        "passed": tally["passed"],
        "failed": run.failed,
        "not_run": run.not_run,
        "claimed": run.claims,
        "untested_features": run.untested_features,
        "left_out": [{"reason": reason, "causes": group.causes, "ids": group.ids}
                     for reason, group in run.left_out.items()],
        "no_generator": run.no_generator,
        "statuses": {status: tally[status] for status in STATUSES},
        "cases": [_case(outcome) for outcome in run.outcomes],
    }, indent=1) + "\n"
