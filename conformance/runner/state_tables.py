"""Checks that each cell of a rule's table of states against events has a case that observes the outcome."""
from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Iterator, Sequence

from .json_schema import resolved
from .schemas import Schemas
from .spec import Rule
from .vectors import Case, Cell


@dataclass(frozen=True)
class StateTable:
    states: list[str]
    events: dict[str, list[str]]  # each with the operations that can deliver it
    observers: list[str]
    problems: list[str]


def _quoted(text: str) -> list[str]:
    return re.findall(r"`([^`]+)`", text)


def read_table(rule: Rule) -> StateTable | None:
    found = re.search(r"^\| *Event *\|(.*)\n\|[-:| ]+\n((?:\|.*\n?)*)", rule.text, re.M)
    if not found:
        return None
    sentence = re.search(r"The state is observed with (.*?)\.(?: |$)", " ".join(rule.text.split()))
    observers = [name for name in _quoted(sentence[1]) if "." in name] if sentence else []
    table = StateTable(_quoted(found[1]), {}, observers, [])
    if not observers:
        table.problems.append('lacks the sentence "The state is observed with `OPERATION`."')
    if len(set(table.states)) != found[1].count("|"):
        table.problems.append("needs a different `state` at the head of each column")
    for row in found[2].splitlines():
        head, *cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", row.strip())[1:-1]] or [""]
        event = re.fullmatch(r"`([\w-]+)` \((`.+`)\)", head)
        if not event or event[1] in table.events:
            table.problems.append(f"has the row '{head}', where a new `event` (`operation`) belongs")
            continue
        table.events[event[1]] = _quoted(event[2])
        if len(cells) != len(table.states) or not all(cells):
            table.problems.append(f"does not say what {event[1]} does in each state")
    return table


def _cell_problems(case: Case, cell: Cell, table: StateTable, schemas: Schemas) -> Iterator[str]:
    if cell.rule not in case.rules:
        yield f"does not cite {cell.rule}, the rule of its cell"
    if cell.state not in table.states or cell.event not in table.events:
        yield f"names {cell.event} in {cell.state}, which is no cell of {cell.rule}"
    elif case.steps[cell.step - 1].op not in table.events[cell.event]:
        yield f"has no {' or '.join(table.events[cell.event])} at step {cell.step}, for the event {cell.event}"
    for op in table.observers:
        fields = set(resolved(schemas.results.get(op, {})).get("required", ()))
        if not any(step.op == op and fields.issubset(step.wanted) for step in case.steps[cell.step:]):
            yield f"needs a {op} after step {cell.step} that wants {', '.join(sorted(fields))}"


def find_table_problems(cases: Sequence[Case], rules: Sequence[Rule], schemas: Schemas) -> Iterator[str]:
    tables = {rule.id: table for rule in rules if (table := read_table(rule))}
    filled = set()
    for case in cases:
        if case.cell is None:
            continue
        filled.add((case.cell.rule, case.cell.state, case.cell.event))
        if case.cell.rule in tables:
            for problem in _cell_problems(case, case.cell, tables[case.cell.rule], schemas):
                yield f"case {case.id} {problem}"
        else:
            yield f"case {case.id} names a cell of {case.cell.rule}, which has no table of states"
    for rule_id, table in tables.items():
        yield from (f"rule {rule_id} {problem}" for problem in table.problems)
        yield from (f"rule {rule_id} has no case for {event} in {state}"
                    for event in table.events for state in table.states if (rule_id, state, event) not in filled)
