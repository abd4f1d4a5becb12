#!/usr/bin/env python3
"""Fails if an option of the C++ library has no protocol field, no vector or no rule, so that a port could not know it.

An option is a member of a public struct that is named like settings, that options.txt lists, or that such a struct
holds. options.txt describes the exceptions.
"""
from __future__ import annotations

import re
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator, Sequence

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from runner.errors import Misuse  # noqa: E402
from runner.json_schema import Schema, resolved, subschemas  # noqa: E402
from runner.schemas import Schemas, read_schemas  # noqa: E402
from runner.spec import HOME, Rule, read_rules  # noqa: E402
from runner.vectors import Case, load_suite  # noqa: E402
from structs import read_structs  # noqa: E402

_LIKE_SETTINGS = re.compile(r"\w+(Settings|Style|Scene|View|Look|Layout|Limit|Options)")


@dataclass
class Table:
    schemas: dict[str, list[str]] = field(default_factory=dict)  # by struct
    names: dict[str, str] = field(default_factory=dict)  # by Struct.member
    rules: dict[str, str] = field(default_factory=dict)
    exempt: set[str] = field(default_factory=set)


def read_table(text: str) -> Table:
    table = Table()
    for line in filter(None, (line.partition("#")[0].strip() for line in text.splitlines())):
        found = re.fullmatch(r"([\w.]+) +(?:in (.+)|exempt: .+|(?:as (\w+) *)?(?:by ([A-Z]+-\d+))?)", line)
        if not found:
            raise ValueError(f"options.txt: cannot read '{line}'")
        subject, homes, name, rule_id = found.groups()
        if homes:
            table.schemas[subject] = homes.split()
        if name:
            table.names[subject] = name
        if rule_id:
            table.rules[subject] = rule_id
        if not (homes or name or rule_id):
            table.exempt.add(subject)
    return table


def _rules_by_field(cases: Sequence[Case], schemas: Schemas) -> dict[int, set[str]]:
    """For the schema of each field that some case gives a value, by its id(): the rules that those cases cite."""
    cited: dict[int, set[str]] = defaultdict(set)
    for case in cases:
        for step in case.steps:
            for reading in (schemas.read_input(step.op, step.given), schemas.read_wanted(step.op, step.wanted)):
                for schema, value in reading.visits:
                    if value is not None:
                        cited[id(schema)].update(case.rules)
    return cited


def _option_structs(structs: dict[str, dict[str, str]], table: Table) -> list[str]:
    found = [name for name in structs if _LIKE_SETTINGS.fullmatch(name) or name in table.schemas]
    for name in found:  # grows as it goes
        held = {word for member, declared in structs[name].items() if not {name, f"{name}.{member}"} & table.exempt
                for word in re.findall(r"\w+", declared)}
        found += sorted(held.intersection(structs).difference(found))
    return [name for name in found if name not in table.exempt]


def _fields(struct: str, table: Table, schemas: Schemas) -> dict[str, list[Schema]]:
    homes = table.schemas.get(struct, [struct])
    fields = defaultdict(list)
    for reference, definition in schemas.definitions.items():
        for schema in subschemas(definition):
            if schema.get("title") in homes or schema is definition and reference.rpartition("/")[2] in homes:
                for name, part in resolved(schema).get("properties", {}).items():
                    fields[name].append(part)
    return fields


def find_gaps(structs: dict[str, dict[str, str]], table: Table, schemas: Schemas, cases: Sequence[Case],
              rules: Sequence[Rule]) -> Iterator[str]:
    known = {*structs, *(f"{struct}.{member}" for struct in structs for member in structs[struct])}
    for subject in sorted({*table.schemas, *table.names, *table.rules, *table.exempt} - known):
        yield f"options.txt names {subject}, which the headers lack"
    cited = _rules_by_field(cases, schemas)
    texts = {rule.id: re.sub(r"[\s_-]+", " ", rule.text.lower()) for rule in rules}
    for struct in _option_structs(structs, table):
        fields = _fields(struct, table, schemas)
        if not fields:
            yield f"{struct} has no schema of that name; add one, or say in options.txt which has its fields"
            continue
        for member in structs[struct]:
            option = f"{struct}.{member}"
            name = table.names.get(option, member)
            citing = {rule_id for schema in fields.get(name, ()) for rule_id in cited.get(id(schema), ())}
            word = re.compile(rf"\b{name.replace('_', ' ')}\b")
            if option in table.exempt:
                continue
            if name not in fields:
                yield f"{option} has no protocol field"
            elif not citing:
                yield f"{option} has no vector"
            elif not any(each == table.rules.get(option) or word.search(texts.get(each, "")) for each in citing):
                yield f"{option} is named in no rule that its vectors cite"


def main() -> int:
    try:
        structs = read_structs(HOME.parent / "include" / "tacmap")
        table = read_table(Path(__file__).with_name("options.txt").read_text(encoding="utf-8"))
        gaps = list(find_gaps(structs, table, read_schemas(), load_suite([HOME / "vectors"]).cases, read_rules()))
    except (Misuse, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(*gaps, f"{len(_option_structs(structs, table))} structs of options, {len(gaps)} gaps", sep="\n")
    return 1 if gaps else 0


if __name__ == "__main__":
    sys.exit(main())
