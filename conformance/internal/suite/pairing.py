"""Which schema holds the fields of each C++ struct: the one of its own name, unless options.txt says otherwise."""
from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator

from runner.json_schema import Schema, resolved, subschemas
from runner.schemas import Schemas

TABLE = Path(__file__).with_name("options.txt")
_LINE = re.compile(r"(?P<subject>[\w.]+) +(?:(?P<verb>in|like) (?P<homes>.+)|(?P<exempt>exempt: .+)"
                   r"|(?P<by_hand>by hand: .+)|(?:as (?P<name>\w+) *)?(?:by (?P<rule>[A-Z]+-\d+))?)")


@dataclass
class Table:
    """options.txt, whose head explains each kind of line. A subject is `Struct` or `Struct.member`."""
    subjects: set[str] = field(default_factory=set)
    homes: dict[str, list[str]] = field(default_factory=dict)
    options: set[str] = field(default_factory=set)
    names: dict[str, str] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    exempt: set[str] = field(default_factory=set)
    by_hand: set[str] = field(default_factory=set)

    def field_name(self, struct: str, member: str) -> str:
        return self.names.get(f"{struct}.{member}", member)


@dataclass(frozen=True)
class Home:
    """A schema that holds fields of a struct."""
    page: str
    schema: Schema

    @property
    def fields(self) -> dict[str, Schema]:
        return dict(resolved(self.schema).get("properties", {}))


def read_table(text: str) -> Table:
    table = Table()
    for line in filter(None, (line.partition("#")[0].strip() for line in text.splitlines())):
        if not (found := _LINE.fullmatch(line)):
            raise ValueError(f"options.txt: cannot read '{line}'")
        subject = found["subject"]
        table.subjects.add(subject)
        if found["homes"]:
            table.homes[subject] = found["homes"].split()
        if found["verb"] == "in":
            table.options.add(subject)
        if found["name"]:
            table.names[subject] = found["name"]
        if found["rule"]:
            table.rules[subject] = found["rule"]
        if found["exempt"]:
            table.exempt.add(subject)
        if found["by_hand"]:
            table.by_hand.add(subject)
    return table


def named_schemas(schemas: Schemas) -> Iterator[tuple[set[str], Home]]:
    """Every schema of every page, with the names that it goes by: its title, and its key in `$defs`."""
    for reference, definition in schemas.definitions.items():
        for schema in subschemas(definition):
            names = {schema.get("title"), reference.rpartition("/")[2] if schema is definition else None}
            yield {name for name in names if name}, Home(reference.partition(".json")[0], schema)


class Homes:
    """Finds the schemas of a struct, in the order in which the table names them."""

    def __init__(self, table: Table, schemas: Schemas) -> None:
        self._table = table
        self._by_name: dict[str, list[Home]] = {}
        for names, home in named_schemas(schemas):
            for name in names:
                self._by_name.setdefault(name, []).append(home)

    def of(self, struct: str) -> list[Home]:
        return [home for name in self._table.homes.get(struct, [struct]) for home in self._by_name.get(name, ())
                if home.fields]
