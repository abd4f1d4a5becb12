"""Checks that the vectors, the rules and the operations account for one another."""
from __future__ import annotations

from collections import Counter
from typing import Iterator, Sequence

from .errors import did_you_mean
from .spec import STANDINGS, Rule
from .vectors import Suite

TAGS = ("float32",)


def find_problems(suite: Suite, rules: Sequence[Rule], operations: Sequence[str]) -> Iterator[str]:
    yield from suite.problems
    for path, version in suite.versions.items():
        if version is None:
            yield f"{path} has no suite_version"
    versions = sorted({version for version in suite.versions.values() if version})
    if len(versions) > 1:
        yield f"the files disagree about suite_version: {', '.join(versions)}"

    rule_ids = Counter(rule.id for rule in rules)
    for kind, names in (("rule", rule_ids), ("operation", Counter(operations))):
        yield from (f"{kind} {name} is repeated" for name, times in names.items() if times > 1)
    cited = {rule_id for case in suite.cases for rule_id in case.rules}
    for rule in rules:
        if rule.standing not in STANDINGS:
            yield f"rule {rule.id} has the unknown standing '{rule.standing}'"
        if rule.id not in cited:
            yield f"rule {rule.id} has no case"
    used = {step.op for case in suite.cases for step in case.steps}
    yield from (f"operation {op} has no case" for op in operations if op not in used)

    for case in suite.cases:
        if not case.note.strip():
            yield f"case {case.id} has no note"
        if not case.rules:
            yield f"case {case.id} has no rule"
        if "/" not in case.id.strip("/"):
            yield f"case {case.id} has no topic; an id is TOPIC/NAME"
        for rule_id in case.rules:
            if rule_id not in rule_ids:
                yield f"case {case.id} has the unknown rule {rule_id}"
        for tag in case.tags:
            if tag not in TAGS:
                yield f"case {case.id} has the unknown tag {tag}{did_you_mean(tag, TAGS)}"
        for op in sorted({step.op for step in case.steps}.difference(operations)):
            yield f"case {case.id} uses {op}, which PROTOCOL.md lacks{did_you_mean(op, operations)}"
