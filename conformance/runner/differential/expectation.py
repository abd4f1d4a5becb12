"""Turns what the reference answered into what a port must answer."""
from __future__ import annotations

from dataclasses import replace
from typing import Any, Sequence

from ..vectors import Case

# A reply may write a real as a whole number, and a vector may not. In a step with a tolerance, these hold reals.
_REAL_FIELDS = {"anchor", "camera", "center", "content_rect", "corner", "heading", "local", "normalized", "offset",
                "pinned", "pixel", "points", "polygon", "rect", "rects", "relative", "rim", "signal", "size", "source",
                "to_pixel", "to_world", "turn", "ui_scale", "width", "world"}


def _with_reals(value: Any, is_real: bool) -> Any:
    if isinstance(value, dict):
        return {key: _with_reals(item, key in _REAL_FIELDS) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_reals(item, is_real) for item in value]
    return float(value) if is_real and type(value) is int else value


def _promised(op: str, result: dict[str, Any]) -> dict[str, Any]:
    """The protocol promises only a refusal's kind, and from a decoder the bytes consumed."""
    if result.get("error") is None:
        return result
    return {key: result[key] for key in result if key == "error" or key == "consumed" and op.endswith(".decode")}


def expect(case: Case, results: Sequence[dict[str, Any]]) -> Case:
    """The case, with the reference's results as its wanted ones."""
    steps = []
    for step, result in zip(case.steps, results):
        wanted = _promised(step.op, result)
        steps.append(replace(step, wanted=_with_reals(wanted, False) if step.tolerance else wanted))
    return replace(case, steps=steps)
