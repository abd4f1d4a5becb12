"""Makes the tables of each page in operations/ from the schema file of the same name.

The tables stand between two marks, and the prose around them is kept. A schema file with no page gets one.
"""
from __future__ import annotations

import json
from pathlib import Path
from typing import Iterator

from runner.files import read_text
from runner.json_schema import Schema, resolved
from runner.schemas import Schemas, listed, read_schemas
from runner.spec import HOME

BEGIN = "<!-- Generated from this page's schema by conformance/internal/regenerate. Do not edit this part. -->"
END = "<!-- End of the generated part. -->"

_COMMON = "common"  # has no page: PROTOCOL.md describes its types
_WORDS = {"integer": "whole", "number": "real", "string": "text", "boolean": "boolean", "null": "null",
          "Real": "real", "Id": "id", "Millis": "milliseconds", "Byte": "byte", "Uint32": "uint32", "Hex": "hex",
          "Point": "point", "Point3": "3D point", "Pixel": "pixel", "WholePixel": "whole pixel", "Rect": "rectangle",
          "Bounds": "bounds", "Color": "colour"}
_SINGLE_VALUES = ("whole", "real", "text", "boolean", "id", "milliseconds", "byte", "uint32")


def _code(value: object) -> str:
    return f"`{json.dumps(value, ensure_ascii=False)}`"


def _either(choices: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(choices[:-1]), choices[-1])))


def _table(heads: list[str], rows: list[list[str]]) -> str:
    """A last column with nothing in it is left out."""
    width = len(heads) if any(row[-1] for row in rows) else len(heads) - 1
    lines = ["|" + "".join(" " + cell.replace("|", "\\|") + " |" if cell else " |" for cell in row[:width])
             for row in (heads, *rows)]
    return "\n".join([lines[0], "|" + "---|" * width, *lines[1:]])


class Page:
    """The generated part of one page."""

    def __init__(self, name: str, schemas: Schemas) -> None:
        self._name = name
        self._schemas = schemas
        self._places = {id(schema): (reference.partition(".json")[0], reference.rpartition("/")[2])
                        for reference, schema in schemas.definitions.items()}

    def text(self) -> str:
        own = {key: schema for schema in self._schemas.definitions.values()
               for page, key in [self._places[id(schema)]] if page == self._name}
        rows = [self._operation(key[:-len(".in")]) for key in own if key.endswith(".in")]
        blocks = [_table(["Operation", "In", "Out", "Notes"], rows)] if rows else []
        types = [block for key, schema in own.items() if "." not in key for block in self._type(key, schema)]
        return "\n\n".join(blocks + (["## Types", *types] if types else []))

    def _operation(self, op: str) -> list[str]:
        given, result = self._schemas.inputs[op], self._schemas.results.get(op, {})
        notes = " ".join(filter(None, (given.get("description"), result.get("description"))))
        return [f"`{op}`", self._fields_in_line(given), self._fields_in_line(result) or "nothing", notes]

    def _fields_in_line(self, schema: Schema) -> str:
        if "$ref" in schema and "properties" in resolved(schema):
            return self._value(schema)
        fields = []
        for name, field in schema.get("properties", {}).items():
            value = self._value(field)
            remarks = "; ".join(filter(None, ("" if value in _SINGLE_VALUES else value, field.get("description"))))
            fields.append(self._label(name, schema) + (f" ({remarks})" if remarks else ""))
        return ", ".join(fields)

    def _type(self, key: str, schema: Schema) -> Iterator[str]:
        yield f"### {key}"
        if "properties" not in schema:
            value = self._value(schema)
            yield f"{value[0].upper()}{value[1:]}" + (f": {schema['description']}" if "description" in schema else "")
            return
        if "description" in schema:
            yield schema["description"]
        yield _table(["Field", "Value", "Notes"], [
            [self._label(name, schema), self._value(field), field.get("description", "")]
            for name, field in schema["properties"].items()])

    @staticmethod
    def _label(name: str, owner: Schema) -> str:
        if name in owner.get("required", ()):
            return f"`{name}`"
        field = owner["properties"][name]
        return f"`{name}? = {_code(field['default'])[1:]}" if "default" in field else f"`{name}?`"

    def _value(self, schema: Schema) -> str:
        if "$ref" in schema:
            return self._reference(schema["$ref"])
        if "enum" in schema:
            return _either([_code(value) for value in schema["enum"]])
        if "anyOf" in schema:
            return _either([self._value(choice) for choice in schema["anyOf"]])
        return _either([self._value_of_type(kind, schema) for kind in listed(schema.get("type", "any value"))])

    def _value_of_type(self, kind: str, schema: Schema) -> str:
        if kind == "array":
            least, most = schema.get("minItems"), schema.get("maxItems")
            count = "" if most is None else f"{most} " if least == most else f"{least or 0} to {most} "
            return f"list of {count}" + (f"{'× ' if count else ''}{self._value(schema['items'])}"
                                         if "items" in schema else "items")
        if kind == "object" and isinstance(schema.get("additionalProperties"), dict):
            return f"object with any keys, each of {self._value(schema['additionalProperties'])}"
        if kind == "object":
            return f"{{{self._fields_in_line(schema)}}}"
        if kind in ("integer", "number") and "maximum" in schema and "minimum" in schema:
            return f"{_WORDS[kind]} from {schema['minimum']} to {schema['maximum']}"
        return _WORDS.get(kind, kind)

    def _reference(self, target: Schema) -> str:
        page, key = self._places[id(target)]
        if page == _COMMON:
            return _WORDS.get(key) or self._value(target)
        if "." in key:
            op, _, side = key.rpartition(".")
            return f"the {'input' if side == 'in' else 'result'} of `{op}`"
        return f"[{key}]({'' if page == self._name else page + '.md'}#{key.lower()})"


def _new_page(schema_file: Path) -> str:
    title = json.loads(read_text(schema_file)).get("title", schema_file.stem)
    return (f"# Operations: {title[0].lower()}{title[1:]}\n\n"
            f"[PROTOCOL.md](../PROTOCOL.md#operations) explains the notation.\n\n{BEGIN}\n{END}\n")


def files(home: Path = HOME) -> dict[str, str]:
    pages = {}
    for schema_file in sorted((home / "schemas").glob("*.json")):
        name = schema_file.stem
        if name == _COMMON:
            continue
        path = home / "operations" / f"{name}.md"
        before, begun, rest = (read_text(path) if path.exists() else _new_page(schema_file)).partition(BEGIN)
        _, ended, after = rest.rpartition(END)
        if not (begun and ended):
            raise ValueError(f"{path} needs these two lines where its tables go:\n{BEGIN}\n{END}")
        tables = Page(name, read_schemas(home)).text()
        pages[f"conformance/operations/{name}.md"] = f"{before}{BEGIN}\n\n{tables}\n\n{END}{after}"
    return pages
