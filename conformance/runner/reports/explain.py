"""The account of one failure that the console, JUnit and HTML reports share. Every text here is printable."""
from __future__ import annotations

from typing import Any, Iterator, Mapping

from ..compare import Difference, show_side
from ..outcome import Mismatch, Outcome
from ..spec import Rule
from ..text import count, printable, printable_lines, show
from .payloads import in_words
from .rule_text import as_lines, wrap
from .steps import between, input_in_words, list_steps, up_to_the_fault

Row = tuple[str, list[str]]  # a label and its lines

_MAX_STEPS = 3
_MAX_FIELDS = 4
_MAX_ITEMS = 3
_MAX_MESSAGES = 12
_FLOAT32_ADVICE = ("This case passes only if every operation is rounded to float32. A port that computes in doubles, "
                   "or fuses a multiply and an add, lands on the other side of a boundary here. Round after each "
                   "operation, or leave such cases out with --skip-tag float32.")
_STATE_ADVICE = ("A fresh process answers this case rightly, so an earlier request left something behind. Make all "
                 "state afresh for each request, static and global variables too.")


def _with_words(shown: str, messages: list[str]) -> list[str]:
    more = [f"and {len(messages) - _MAX_MESSAGES} more"] if len(messages) > _MAX_MESSAGES else []
    return [shown, *messages[:_MAX_MESSAGES], *more]


def _side(op: str, difference: Difference, value: Any) -> list[str]:
    return _with_words(show_side(value), in_words(op, difference.path[-1], value))


def _items(items: list[Any], indices: tuple[int, ...]) -> list[str]:
    lines = [f"[{index}] {show(items[index], 300)}" for index in indices[:_MAX_ITEMS]]
    return lines + ([f"and {len(indices) - _MAX_ITEMS} more"] if len(indices) > _MAX_ITEMS else [])


def _field_rows(mismatch: Mismatch) -> Iterator[Row]:
    if mismatch.lacks_refusal:
        yield "wanted", [printable(f"a refusal ({mismatch.step.wanted['error']})")]
        yield "got", [show(mismatch.got)]
        return
    for difference in mismatch.differences[:_MAX_FIELDS]:
        yield "field", [printable(difference.field + (f" ({difference.remark})" if difference.remark else ""))]
        yield "wanted", _side(mismatch.step.op, difference, difference.wanted)
        yield "got", _side(mismatch.step.op, difference, difference.got)
        if difference.missing:
            yield "missing", _items(difference.wanted, difference.missing)
        if difference.extra:
            yield "extra", _items(difference.got, difference.extra)
    if len(mismatch.differences) > _MAX_FIELDS:
        yield "and", [count(len(mismatch.differences) - _MAX_FIELDS, "more field")]


def failed_steps(outcome: Outcome, in_full: bool) -> Iterator[tuple[str, list[Row], Mismatch]]:
    """A title and rows for each of the first few steps that differ."""
    steps, shown = outcome.case.steps, 0
    for mismatch in outcome.mismatches[:_MAX_STEPS]:
        step = mismatch.step
        within = f", within {step.tolerance:g}" if step.tolerance else ""
        rows = [("after", list_steps(between(steps, shown, mismatch.number), in_full)),
                ("in", _with_words(show(step.given, 1000), input_in_words(step))), *_field_rows(mismatch)]
        title = printable(f"step {mismatch.number} of {len(steps)}: {step.op}{within}")
        yield title, [row for row in rows if row[1]], mismatch
        shown = mismatch.number


def advice(outcome: Outcome) -> Iterator[tuple[str, str]]:
    """Labels and paragraphs."""
    case = outcome.case
    if outcome.passes_alone:
        yield "state", _STATE_ADVICE
    elif outcome.mismatches:
        if case.note and case.rules:
            yield "purpose", printable(f"{case.note} (That is why the case exists; your mistake may be another.)")
        elif case.note:
            yield "note", printable(case.note)
        if "float32" in case.tags:
            yield "float32", _FLOAT32_ADVICE


def cited_rules(outcome: Outcome, rules: Mapping[str, Rule]) -> Iterator[tuple[str, str]]:
    """A printable heading, and the rule's Markdown."""
    if outcome.mismatches and not outcome.passes_alone:
        for rule in (rules[rule_id] for rule_id in outcome.case.rules if rule_id in rules):
            yield printable(f"{rule.id} ({rule.standing}, {rule.page})"), rule.text


def closing_rows(outcome: Outcome, in_full: bool, same_log_as: str | None = None) -> Iterator[Row]:
    """What follows the failed steps, but for the command to rerun."""
    if len(outcome.mismatches) > _MAX_STEPS:
        yield "and", [count(len(outcome.mismatches) - _MAX_STEPS, "more step")]
    if numbered := up_to_the_fault(outcome):
        yield "steps", list_steps(numbered, in_full)
    if outcome.fault and outcome.fault.stderr:
        yield "stderr", printable_lines(f"(the same as for {same_log_as})" if same_log_as else outcome.fault.stderr)


def _labelled(rows: list[Row], indent: int) -> list[str]:
    return [f"{' ' * indent + ('' if i else label):12}{text}".rstrip()
            for label, texts in rows for i, text in enumerate(texts)]


def explain(outcome: Outcome, rules: Mapping[str, Rule], in_full: bool = True,
            same_log_as: str | None = None) -> list[str]:
    """Lines, indented to stand under the case's id. `same_log_as` is a case whose standard error stands for this."""
    lines = []
    for title, rows, _ in failed_steps(outcome, in_full):
        lines += [f"  {title}", *_labelled(rows, 4)]
    return lines + _labelled([
        *closing_rows(outcome, in_full, same_log_as), *((label, wrap(text)) for label, text in advice(outcome)),
        *(("rule", [heading, *as_lines(text)]) for heading, text in cited_rules(outcome, rules)),
        ("rerun", [printable(outcome.rerun)])], 2)
