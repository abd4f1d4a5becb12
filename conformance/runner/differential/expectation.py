"""Turns what the reference answered into what a port must answer."""
from __future__ import annotations

from dataclasses import replace
from typing import Any, Sequence

from ..schemas import read_schemas
from ..vectors import Case, Step
from .probes import coverage_of, samples_of


def _promised(step: Step, result: dict[str, Any]) -> dict[str, Any]:
    """Of a refusal the protocol promises only the kind, and from a decoder the bytes consumed. Of a mesh, or of a step
    that wants `coverage`, it promises only what is covered."""
    if result.get("error") is not None:
        return {key: result[key] for key in result
                if key == "error" or key == "consumed" and step.op.endswith((".decode", "callout_client.receive"))}
    if step.op == "output.mesh":
        return samples_of(result, step.tolerance)
    return coverage_of(result, step.tolerance) if "coverage" in step.wanted else result


def expect(case: Case, results: Sequence[dict[str, Any]]) -> Case:
    """The case, with the reference's results as its wanted ones."""
    typed = read_schemas().read_wanted
    return replace(case, steps=[replace(step, wanted=typed(step.op, _promised(step, result)).value)
                                for step, result in zip(case.steps, results)])
