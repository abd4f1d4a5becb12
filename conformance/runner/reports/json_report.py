"""The whole run as JSON, for other programs. RUNNER.md describes the fields."""
from __future__ import annotations

import json
from typing import Any

from ..compare import MISSING, Difference
from ..needs import features_of
from ..outcome import STATUSES, Outcome, Run

_REPORT_VERSION = 1


def _difference(difference: Difference) -> dict[str, Any]:
    fields = {"field": difference.field, "wanted": difference.wanted, "got": difference.got}
    return {key: value for key, value in fields.items() if value is not MISSING}


def _case(outcome: Outcome) -> dict[str, Any]:
    case = outcome.case
    fields: dict[str, Any] = {"id": case.id, "topic": case.topic, "status": outcome.status,
                              "rules": list(case.rules), "tags": list(case.tags), "features": sorted(features_of(case))}
    if outcome.status != "passed":
        fields.update(message=outcome.headline, note=case.note, rerun=outcome.rerun)
    if outcome.unsupported is not None:
        fields["unsupported"] = outcome.unsupported
    if outcome.fault:
        fields["fault"] = {"kind": outcome.fault.kind, "stderr": outcome.fault.stderr}
    if outcome.mismatches:
        fields["steps"] = [
            {"step": found.number, "op": found.step.op, "in": found.step.given, "wanted": found.step.wanted,
             "got": found.got, "tolerance": found.step.tolerance,
             "differences": [_difference(difference) for difference in found.differences]}
            for found in outcome.mismatches]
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
