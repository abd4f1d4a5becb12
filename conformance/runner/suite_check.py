"""Checks that the vectors, the rules and the operations account for one another."""
from __future__ import annotations

import fnmatch
from collections import Counter
from typing import Iterator, Sequence

from .errors import did_you_mean
from .needs import needs_of_case
from .releases import first_release
from .replies import Answer, Reply
from .schemas import Schemas
from .selection import PROFILES
from .spec import STANDINGS, Rule, Topic
from .vectors import FIRST_VERSION, Case, Suite

TAGS = ("float32", "tie")
_MEND_ORDER = "run internal/regenerate order"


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


def find_schema_problems(cases: Sequence[Case], rules: Sequence[Rule], operations: Sequence[str],
                         schemas: Schemas) -> Iterator[str]:
    yield from schemas.problems()
    for side, known in (("in", schemas.inputs), ("out", schemas.results)):
        yield from (f"schemas/ lacks {op}.{side}" for op in operations if op not in known)
        yield from (f"schemas/ has {op}.{side}, which operations/ lacks" for op in known if op not in operations)
    for rule_id in sorted(set(schemas.rule_features).difference(rule.id for rule in rules)):
        yield f"x-rules names the unknown rule {rule_id}"
    for case in cases:
        for number, step in enumerate(case.steps, 1):
            for reading in (schemas.read_input(step.op, step.given), schemas.read_wanted(step.op, step.wanted)):
                yield from (f"case {case.id}, step {number}, {step.op}: {problem}" for problem in reading.problems)


def find_stale_stamps(suite: Suite) -> Iterator[str]:
    if suite.version in (None, FIRST_VERSION):  # which had no stamps
        return
    for case in suite.cases:
        features, since = sorted(needs_of_case(case).features), first_release(case)
        if (case.features, case.since) != (features, since):
            yield (f"case {case.id} needs the features [{', '.join(features)}] and dates from {since}, which its file "
                   "does not say; run internal/regenerate stamps")


def find_reply_problems(case: Case, answer: Answer, schemas: Schemas) -> Iterator[str]:
    """Where an adapter's results are not exactly what the schemas describe."""
    if not isinstance(answer, Reply) or answer.unsupported is not None:
        yield f"case {case.id} got no results from the adapter"
        return
    for number, (step, result) in enumerate(zip(case.steps, answer.results), 1):
        for problem in schemas.read_result(step.op, result).problems:
            yield f"the reply to {case.id}, step {number}, {step.op}: {problem}"


def find_order_problems(cases: Sequence[Case], rules: Sequence[Rule], topics: Sequence[Topic]) -> Iterator[str]:
    """Where the porting order in SPEC.md says other than the cases do."""
    page_of = {rule.id: rule.page for rule in rules}
    operations = {step.op for case in cases for step in case.steps}
    for name in sorted({case.topic for case in cases}.difference(PROFILES) ^ {topic.name for topic in topics}):
        yield f"topic {name} needs both cases and a row in the porting order of SPEC.md; {_MEND_ORDER}"
    first_user: dict[str, str] = {}
    for place, topic in enumerate(topics):
        own = [case for case in cases if case.topic == topic.name]
        used = {step.op for case in own for step in case.steps}
        pages = {page_of[rule_id] for case in own for rule_id in case.rules if rule_id in page_of}
        listed = {op for glob in topic.operations for op in fnmatch.filter(operations, glob) or [glob]}
        lenders = {first_user[op] for op in used if op in first_user}
        earlier = {other.name for other in topics[:place]}
        for column, wrong in (("pages", pages ^ set(topic.pages)), ("operations", used.difference(first_user) ^ listed),
                              ("needs", lenders.difference(topic.needs) | set(topic.needs) - earlier)):
            if wrong:
                yield (f"SPEC.md is wrong about {', '.join(sorted(wrong))} in the {column} of topic {topic.name}; "
                       f"{_MEND_ORDER}")
        first_user = {**dict.fromkeys(used, topic.name), **first_user}
