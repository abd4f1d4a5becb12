"""The account of one failure that the console, JUnit and HTML reports share."""
from __future__ import annotations

import re
import textwrap
from typing import Iterator, Mapping

from ..compare import show_side
from ..outcome import Mismatch, Outcome
from ..spec import Rule
from ..text import count, printable, printable_lines, show

MAX_STEPS = 3
MAX_FIELDS = 4
FLOAT32_ADVICE = ("This case passes only if every operation is rounded to float32. A port that computes in doubles, or "
                  "fuses a multiply and an add, lands on the other side of a boundary here. Round after each "
                  "operation, or leave such cases out with --skip-tag float32.")


def step_title(outcome: Outcome, mismatch: Mismatch) -> str:
    within = f", within {mismatch.step.tolerance:g}" if mismatch.step.tolerance else ""
    return printable(f"step {mismatch.number} of {len(outcome.case.steps)}: {mismatch.step.op}{within}")


def field_rows(mismatch: Mismatch) -> Iterator[tuple[str, str]]:
    """Labels and printable values."""
    yield "in", show(mismatch.step.given, 1000)
    for difference in mismatch.differences[:MAX_FIELDS]:
        yield "field", printable(difference.field + (f" ({difference.remark})" if difference.remark else ""))
        yield "wanted", show_side(difference.wanted)
        yield "got", show_side(difference.got)
    if len(mismatch.differences) > MAX_FIELDS:
        yield "and", count(len(mismatch.differences) - MAX_FIELDS, "more field")


def context_rows(outcome: Outcome, rules: Mapping[str, Rule]) -> Iterator[tuple[str, list[str]]]:
    """Labels and printable lines: all that follows the steps."""
    if len(outcome.mismatches) > MAX_STEPS:
        yield "and", [count(len(outcome.mismatches) - MAX_STEPS, "more step")]
    if outcome.fault and outcome.fault.stderr:
        yield "stderr", printable_lines(outcome.fault.stderr)
    if outcome.mismatches:
        if outcome.case.note:
            yield "note", [printable(outcome.case.note)]
        if "float32" in outcome.case.tags:
            yield "float32", [FLOAT32_ADVICE]
        for rule in (rules[rule_id] for rule_id in outcome.case.rules if rule_id in rules):
            paragraphs = re.sub(r"(?<!\n)\n(?!\n|\||- |\d+\. ) *", " ", rule.text)  # tables and lists keep their lines
            yield "rule", printable_lines(f"{rule.id} ({rule.standing}, {rule.page})\n{paragraphs}")
    yield "rerun", [printable(outcome.rerun)]


def explain(outcome: Outcome, rules: Mapping[str, Rule]) -> list[str]:
    """Printable lines, indented to stand under the case's id."""
    lines = []
    for mismatch in outcome.mismatches[:MAX_STEPS]:
        lines.append(f"  {step_title(outcome, mismatch)}")
        lines += [f"    {label:8}{value}" for label, value in field_rows(mismatch)]
    for label, texts in context_rows(outcome, rules):
        if label in ("note", "float32", "rule"):
            texts = [line for text in texts for line in textwrap.wrap(text, 108, break_on_hyphens=False) or [""]]
        lines += [f"  {'' if i else label:10}{text}".rstrip() for i, text in enumerate(texts)]
    return lines
