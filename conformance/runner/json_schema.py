"""The part of JSON Schema that schemas/ uses. In a linked schema, each `$ref` holds the schema that it names."""
from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, Dict, Iterator

from .errors import did_you_mean
from .text import show

Schema = Dict[str, Any]

KEYWORDS = ("$ref", "type", "enum", "anyOf", "properties", "required", "additionalProperties", "items", "prefixItems",
            "minItems", "maxItems", "minimum", "maximum", "pattern", "title", "description", "default")
_TYPES = {type(None): "null", bool: "boolean", int: "integer", float: "number", str: "string", list: "array",
          dict: "object"}


@dataclass
class Reading:
    """What came of holding a value against a schema."""
    value: Any = None  # a copy, in which every real is a float however it was written
    problems: list[str] = field(default_factory=list)
    visits: list[tuple[Schema, Any]] = field(default_factory=list)  # each schema that applied, and to what


def subschemas(schema: Schema) -> Iterator[Schema]:
    """The schema and all that is written inside it. References are not followed."""
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("anyOf", ()), *schema.get("prefixItems", ()),
             schema.get("items"), schema.get("additionalProperties")]
    for part in inner:
        if isinstance(part, dict):
            yield from subschemas(part)


def resolved(schema: Schema) -> Schema:
    """The schema's own keywords, over those of what it refers to."""
    return {**resolved(schema["$ref"]), **schema} if "$ref" in schema else schema


def _types(schema: Schema) -> list[str]:
    names: str | list[str] = schema.get("type", [])
    return [names] if isinstance(names, str) else names


def _complaint(schema: Schema, value: Any) -> str | None:
    """What is wrong with the value itself, leaving its members aside."""
    kind, allowed = _TYPES[type(value)], _types(schema)
    if allowed and kind not in allowed and not (kind == "integer" and "number" in allowed):
        return f"of type {' or '.join(allowed)}"
    if "enum" in schema and value not in schema["enum"]:
        return f"one of {show(schema['enum'], 200)}"
    if kind in ("integer", "number") and not schema.get("minimum", value) <= value <= schema.get("maximum", value):
        return "in range"
    if kind == "array" and not schema.get("minItems", 0) <= len(value) <= schema.get("maxItems", len(value)):
        return "of the right length"
    if kind == "string" and not re.search(schema.get("pattern", ""), value):
        return f"of the form {schema['pattern']}"
    return None


def _read_members(schema: Schema, value: dict[str, Any], path: str, partial: bool, into: Reading) -> dict[str, Any]:
    known, others = schema.get("properties", {}), schema.get("additionalProperties", True)
    if not partial:
        into.problems += [f"{path}.{key} is missing" for key in schema.get("required", ()) if key not in value]
    members = dict(value)
    for key, item in value.items():
        inner = known.get(key, others)
        if inner is False:
            into.problems.append(f"{path}.{key} is not in the schema{did_you_mean(key, known)}")
        elif inner is not True:
            members[key] = _read(inner, item, f"{path}.{key}", partial, into)
    return members


def _read(schema: Schema, value: Any, path: str, partial: bool, into: Reading) -> Any:
    while len(schema) == 1 and "$ref" in schema:  # a bare reference has nothing of its own to check
        into.visits.append((schema, value))
        schema = schema["$ref"]
    if complaint := _complaint(schema, value):
        into.problems.append(f"{path} is {show(value, 60)}, which is not {complaint}")
        return value
    into.visits.append((schema, value))
    if "$ref" in schema:
        value = _read(schema["$ref"], value, path, partial, into)
    if "anyOf" in schema:
        choices = schema["anyOf"]
        likely = ([choice for choice in choices if not _complaint(choice, value)]
                  or [choice for choice in choices if _TYPES[type(value)] in _types(choice)] or choices[:1])
        best = min((read(choice, value, path, partial) for choice in likely), key=lambda choice: len(choice.problems))
        into.problems += best.problems
        into.visits += best.visits
        value = best.value
    if isinstance(value, dict):
        return _read_members(schema, value, path, partial, into)
    if isinstance(value, list) and ("items" in schema or "prefixItems" in schema):
        first = schema.get("prefixItems", ())
        return [_read(first[i] if i < len(first) else schema.get("items") or {}, item, f"{path}[{i}]", partial, into)
                for i, item in enumerate(value)]
    return float(value) if type(value) is int and "number" in _types(schema) and abs(value) < 1e308 else value


def read(schema: Schema, value: Any, path: str, partial: bool = False) -> Reading:
    """`path` names the value in problems. A `partial` value, such as a wanted result, may lack required fields."""
    reading = Reading()
    reading.value = _read(schema, value, path, partial, reading)
    return reading
