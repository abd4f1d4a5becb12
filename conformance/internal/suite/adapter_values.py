"""Makes conformance/reference/generated/: what the reference adapter reads and writes by pairing equal names.

Each schema file gets one header. It names the enumerators that the file lists, reads each struct that an input holds,
and writes each struct that a result holds. pairing.py says which schema belongs to a struct.
"""
from __future__ import annotations

import textwrap
from dataclasses import dataclass, field
from typing import Iterable, Iterator

from internal.cpp_model import Enumeration, Field, Library, Struct, read_library
from internal.suite.pairing import TABLE, Home, Homes, Table, named_schemas, read_table
from runner.json_schema import Schema, resolved, subschemas
from runner.schemas import Schemas, read_schemas

_FOLDER = "conformance/reference/generated"
_LISTS = ("Span", "ArrayView", "array", "FixedList")


@dataclass
class _Header:
    """What one page's header holds."""
    enumerations: list[str] = field(default_factory=list)
    read_declarations: list[str] = field(default_factory=list)
    write_declarations: list[str] = field(default_factory=list)
    reads: list[str] = field(default_factory=list)
    writes: list[str] = field(default_factory=list)
    types_used: set[str] = field(default_factory=set)


def _reachable(roots: Iterable[Schema]) -> set[int]:
    """The id() of every schema that the roots hold or refer to."""
    seen: set[int] = set()
    waiting = list(roots)
    while waiting:
        for schema in subschemas(waiting.pop()):
            if id(schema) not in seen and "$ref" in schema:
                waiting.append(schema["$ref"])
            seen.add(id(schema))
    return seen


def _enumeration_pages(library: Library, schemas: Schemas) -> dict[str, str]:
    """A schema's list of texts belongs to the enumeration of its name, or else to the smallest that has them all."""
    named: dict[str, str] = {}
    guessed: dict[str, str] = {}
    for names, home in named_schemas(schemas):
        texts = set(home.schema.get("enum", ()))
        holders = [one for one in library.enumerations.values() if texts and texts.issubset(one.values)]
        for one in holders:
            if one.name in names:
                named[one.name] = home.page
            elif len(texts) > 1 and len(one.values) == min(len(other.values) for other in holders):
                guessed.setdefault(one.name, home.page)
    return {**guessed, **named}


def _names_of(enumeration: Enumeration) -> str:
    by_value = {value: f'"{name}"' for name, value in enumeration.values.items()}
    texts = ", ".join(by_value.get(value, "nullptr") for value in range(max(by_value) + 1))
    body = textwrap.fill(f"return adapter::listed({texts});", 120, initial_indent=" " * 4, subsequent_indent=" " * 8)
    return f"constexpr auto names_of({enumeration.name} /*any*/) {{\n{body}\n}}"


def _in_namespace(name: str, parts: list[str], between: str = "\n\n") -> list[str]:
    return [f"namespace {name} {{\n\n{between.join(parts)}\n\n}}  // namespace {name}"] if parts else []


def _file(source: str, blocks: list[str]) -> str:
    head = (f"// Generated from {source} by conformance/internal/regenerate. Do not edit.\n"
            "// clang-format off\n#pragma once")
    return "\n\n".join([head, *filter(None, blocks)]) + "\n"


class Generator:
    """The headers for one library and its schemas."""

    def __init__(self, library: Library, table: Table, schemas: Schemas) -> None:
        self._table = table
        self._homes = Homes(table, schemas)
        self._headers: dict[str, _Header] = {}
        self._page_of = _enumeration_pages(library, schemas)
        for name, page in sorted(self._page_of.items()):
            self._headers.setdefault(page, _Header()).enumerations.append(_names_of(library.enumerations[name]))
        in_inputs, in_results = _reachable(schemas.inputs.values()), _reachable(schemas.results.values())
        for name, struct in sorted(library.structs.items()):
            homes = self._homes.of(name)
            if not homes or not any(self._paired(struct, homes)):
                continue
            header = self._headers.setdefault(homes[0].page, _Header())
            self._page_of[name] = homes[0].page
            header.types_used.update(used for member in struct.fields.values() for used in member.type.names())
            if read_from := [home for home in homes if id(home.schema) in in_inputs]:
                self._add_read(header, struct, read_from)
            if written_to := [home for home in homes if id(home.schema) in in_results]:
                self._add_write(header, struct, written_to)

    def _paired(self, struct: Struct, homes: list[Home]) -> Iterator[tuple[str, Field]]:
        """Each member that is just a field, with that field's name."""
        for member in struct.fields.values():
            name = self._table.field_name(struct.name, member.name)
            by_hand = f"{struct.name}.{member.name}" in self._table.by_hand or member.type.name == "Callback"
            if not by_hand and any(name in home.fields for home in homes):
                yield name, member

    def _add_read(self, header: _Header, struct: Struct, homes: list[Home]) -> None:
        lines = []
        for name, member in self._paired(struct, homes):
            required = all(name in resolved(home.schema).get("required", ()) for home in homes)
            lines.append(f'    {"read" if required else "read_if"}(in["{name}"], value.{member.name});\n')
        # A member whose own members are fields of the same object.
        lines += [f"    read(in, value.{member.name});\n" for member in struct.fields.values()
                  if any(inner.schema is homes[0].schema for inner in self._homes.of(member.type.name))]
        parameters = f"(const In& in, {struct.name}& value)"
        by_hand = any(subject.partition(".")[0] == struct.name for subject in self._table.by_hand)
        header.read_declarations.append(f"void read{parameters};  // By hand, with read_paired()." if by_hand else
                                        f"inline void read{parameters};")
        header.reads.append(f"inline void {'read_paired' if by_hand else 'read'}{parameters} {{\n{''.join(lines)}}}")

    def _add_write(self, header: _Header, struct: Struct, homes: list[Home]) -> None:
        lines = []
        for name, member in self._paired(struct, homes):
            value = f"adapter::array(value.{member.name})" if member.type.name in _LISTS else f"value.{member.name}"
            lines.append(f'        {{"{name}", {value}}},\n')
        signature = f"inline adapter::Members members_of(const {struct.name}& value)"
        header.write_declarations.append(f"{signature};")
        header.writes.append(f"{signature} {{\n    return {{\n{''.join(lines)}    }};\n}}")

    def _text(self, page: str) -> str:
        """Pages may need one another, so each declares what it has before it includes the others."""
        header = self._headers[page]
        others = sorted({self._page_of[name] for name in header.types_used if name in self._page_of} - {page})
        declared = [*header.enumerations, "\n".join(header.write_declarations)]
        return _file(f"schemas/{page}.json and the headers", [
            '#include "../read.hpp"\n#include "../write.hpp"',
            *_in_namespace("tacmap", list(filter(None, declared))),
            *_in_namespace("adapter", header.read_declarations, "\n"),
            "\n".join(f'#include "{other}.hpp"' for other in others),
            *_in_namespace("adapter", header.reads),
            *_in_namespace("tacmap", header.writes)])

    def files(self) -> dict[str, str]:
        pages = sorted(self._headers)
        every_page = _file("schemas/", ["\n".join(f'#include "{page}.hpp"' for page in pages)])
        return {f"{_FOLDER}/pages.hpp": every_page, **{f"{_FOLDER}/{page}.hpp": self._text(page) for page in pages}}


def files() -> dict[str, str]:
    return Generator(read_library(), read_table(TABLE.read_text(encoding="utf-8")), read_schemas()).files()
