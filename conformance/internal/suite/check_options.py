#!/usr/bin/python3
"""Fails if an option of the C++ library has no protocol field, no vector or no rule, so that a port could not know it.

An option is a member of a public struct that is named like settings, that options.txt lists, or that such a struct
holds. options.txt describes the exceptions.
"""
from __future__ import annotations

import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Iterator, Sequence

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from internal.cpp_model import Struct, read_library  # noqa: E402
from internal.suite.pairing import TABLE, Homes, Table, read_table  # noqa: E402
from runner.errors import Misuse  # noqa: E402
from runner.schemas import Schemas, read_schemas  # noqa: E402
from runner.spec import HOME, Rule, read_rules  # noqa: E402
from runner.vectors import Case, load_suite  # noqa: E402

_LIKE_SETTINGS = re.compile(r"\w+(Settings|Style|Scene|View|Look|Layout|Limit|Options)")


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


def _option_structs(structs: dict[str, Struct], table: Table) -> list[str]:
    found = [name for name in structs if _LIKE_SETTINGS.fullmatch(name) or name in table.options]
    for name in found:  # grows as it goes
        held = {word for member in structs[name].fields.values() if not {name, f"{name}.{member.name}"} & table.exempt
                for word in member.type.names()}
        found += sorted(held.intersection(structs).difference(found))
    return [name for name in found if name not in table.exempt]


def find_gaps(structs: dict[str, Struct], table: Table, schemas: Schemas, cases: Sequence[Case],
              rules: Sequence[Rule]) -> Iterator[str]:
    known = {*structs, *(f"{struct}.{member}" for struct in structs for member in structs[struct].fields)}
    for subject in sorted(table.subjects - known):
        yield f"options.txt names {subject}, which the headers lack"
    cited = _rules_by_field(cases, schemas)
    texts = {rule.id: re.sub(r"[\s_-]+", " ", rule.text.lower()) for rule in rules}
    homes = Homes(table, schemas)
    for struct in _option_structs(structs, table):
        if not homes.of(struct):
            yield f"{struct} has no schema of that name; add one, or say in options.txt which has its fields"
            continue
        for member in structs[struct].fields:
            option = f"{struct}.{member}"
            name = table.field_name(struct, member)
            fields = [home.fields[name] for home in homes.of(struct) if name in home.fields]
            citing = {rule_id for schema in fields for rule_id in cited.get(id(schema), ())}
            word = re.compile(rf"\b{name.replace('_', ' ')}\b")
            if option in table.exempt:
                continue
            if not fields:
                yield f"{option} has no protocol field"
            elif not citing:
                yield f"{option} has no vector"
            elif not any(each == table.rules.get(option) or word.search(texts.get(each, "")) for each in citing):
                yield f"{option} is named in no rule that its vectors cite"


def main() -> int:
    try:
        structs = read_library().structs
        table = read_table(TABLE.read_text(encoding="utf-8"))
        gaps = list(find_gaps(structs, table, read_schemas(), load_suite([HOME / "vectors"]).cases, read_rules()))
    except (Misuse, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(*gaps, f"{len(_option_structs(structs, table))} structs of options, {len(gaps)} gaps", sep="\n")
    return 1 if gaps else 0


if __name__ == "__main__":
    sys.exit(main())
