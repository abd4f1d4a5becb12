"""Turns what the reference answered into what a port must answer."""
from __future__ import annotations

from dataclasses import replace
from typing import Any, Sequence

from ..schemas import read_schemas
from ..vectors import Case


def _promised(op: str, result: dict[str, Any]) -> dict[str, Any]:
    """The protocol promises only a refusal's kind, and from a decoder the bytes consumed."""
    if result.get("error") is None:
        return result
    return {key: result[key] for key in result if key == "error" or key == "consumed" and op.endswith(".decode")}


def expect(case: Case, results: Sequence[dict[str, Any]]) -> Case:
    """The case, with the reference's results as its wanted ones."""
    typed = read_schemas().read_wanted
    return replace(case, steps=[replace(step, wanted=typed(step.op, _promised(step.op, result)).value)
                                for step, result in zip(case.steps, results)])
