"""Writes the porting order in SPEC.md from the cases.

Rows keep their order, and a new topic goes before `manual`. A row keeps the needs that it has, since a topic may lean
on another's rules without using its operations.
"""
from __future__ import annotations

import re
from collections import Counter
from pathlib import Path
from typing import Iterator, Mapping, Sequence

from runner.errors import Misuse
from runner.files import read_text
from runner.selection import PROFILES
from runner.spec import HOME, Topic, read_rules, read_topics
from runner.vectors import Case, load_suite


def _pages(cases: Sequence[Case], page_of: Mapping[str, str]) -> list[str]:
    """The main page is the one that most of the cases cite first."""
    cited = [[page_of[rule_id] for rule_id in case.rules if rule_id in page_of] for case in cases]
    first = Counter(pages[0] for pages in cited if pages)
    pages = sorted({page for pages in cited for page in pages})
    main = max(pages, key=lambda page: first[page], default="")
    return sorted(pages, key=lambda page: page != main)


def _shortened(new: set[str], operations: set[str]) -> list[str]:
    """A whole family of several operations is written as a glob."""
    names = set()
    for name in new:
        family = name.partition(".")[0] + "."
        members = {other for other in operations if other.startswith(family)}
        names.add(family + "*" if len(members) > 1 and members <= new else name)
    return sorted(names)


def rows(cases: Sequence[Case], page_of: Mapping[str, str], old_rows: Sequence[Topic]) -> Iterator[str]:
    topics = {case.topic for case in cases}.difference(PROFILES)
    operations = {step.op for case in cases for step in case.steps}
    old_needs = {row.name: row.needs for row in old_rows if row.name in topics}
    order = sorted([*old_needs, *sorted(topics.difference(old_needs))], key=lambda topic: topic == "manual")
    first_user: dict[str, str] = {}
    for place, topic in enumerate(order):
        own = [case for case in cases if case.topic == topic]
        used = {step.op for case in own for step in case.steps}
        needs = {*old_needs.get(topic, ()), *(first_user[op] for op in used if op in first_user)}
        columns = ([f"[{Path(page).stem}]({page})" for page in _pages(own, page_of)],
                   [f"`{name}`" for name in _shortened(used.difference(first_user), operations)],
                   [earlier for earlier in order[:place] if earlier in needs])
        yield f"| `{topic}` |" + "".join(f" {', '.join(column)} |" if column else " |" for column in columns) + "\n"
        first_user.update(dict.fromkeys(used.difference(first_user), topic))


def files() -> dict[str, str]:
    page_of = {rule.id: rule.page for rule in read_rules()}
    table = "".join(rows(load_suite([HOME / "vectors"]).cases, page_of, read_topics()))
    text, found = re.subn(r"(^\| Topic \|.*\n\|-.*\n)(?:\|.*\n)*", rf"\1{table}", read_text(HOME / "SPEC.md"),
                          flags=re.M)
    if found != 1:
        raise Misuse("SPEC.md must have one table whose first column is Topic")
    return {"conformance/SPEC.md": text}
