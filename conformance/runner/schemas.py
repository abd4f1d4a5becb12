"""What schemas/ says of each operation: the types of its input and result, and the features that they need."""
from __future__ import annotations

import functools
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterator

from . import fills, strict_json
from .errors import Misuse, did_you_mean
from .files import read_text
from .json_schema import KEYWORDS, Reading, Schema, read, resolved, subschemas
from .spec import HOME

ANNOTATIONS = ("x-feature", "x-since", "x-values")


def listed(names: str | list[str]) -> list[str]:
    """Wherever a schema names a feature, it may name a list of them."""
    return [names] if isinstance(names, str) else names


@dataclass
class Schemas:
    definitions: dict[str, Schema] = field(default_factory=dict)  # by reference, as in map.json#/$defs/View
    inputs: dict[str, Schema] = field(default_factory=dict)  # by operation
    results: dict[str, Schema] = field(default_factory=dict)
    features: dict[str, str] = field(default_factory=dict)  # each with the sentence that describes it
    feature_files: dict[str, list[str]] = field(default_factory=dict)  # the files that define each
    rule_features: dict[str, list[str]] = field(default_factory=dict)

    def read_input(self, op: str, given: dict[str, Any]) -> Reading:
        return read(self.inputs.get(op, {}), given, "in")

    def read_result(self, op: str, result: dict[str, Any], partial: bool = False) -> Reading:
        refused = result.get("error") is not None
        schema = self.definitions["common.json#/$defs/Refusal"] if refused else self.results.get(op, {})
        return read(schema, result, "out", partial)

    def read_wanted(self, op: str, wanted: dict[str, Any]) -> Reading:
        """A wanted result may leave fields out, and may ask what its commands fill."""
        asked = {key: wanted[key] for key in fills.MEASURES if key in wanted and self.draws(op)}
        reading = self.read_result(op, {key: wanted[key] for key in wanted if key not in asked}, partial=True)
        if asked:
            measures = read(self.definitions["common.json#/$defs/Fills"], asked, "out")
            reading.value.update(measures.value)
            reading.problems += measures.problems
        return reading

    def draws(self, op: str) -> bool:
        return "commands" in resolved(self.results.get(op, {})).get("properties", ())

    def problems(self) -> Iterator[str]:
        """Slips in the schemas themselves."""
        yield from (f"feature {feature} is defined more than once, in {' and '.join(files)}"
                    for feature, files in self.feature_files.items() if len(files) > 1)
        named = {f"rule {rule_id}": names for rule_id, names in self.rule_features.items()}
        for name, definition in self.definitions.items():
            for schema in subschemas(definition):
                for key in set(schema).difference(KEYWORDS, ANNOTATIONS):
                    yield f"{name} has the keyword {key}, which the runner does not read"
                for value in set(schema.get("x-values", ())).difference(resolved(schema).get("enum", ())):
                    yield f"{name} has x-values for {value}, which is not in its enum"
                if schema.get("type") == "object" and "additionalProperties" not in schema:
                    yield f'{name} has an object that lacks "additionalProperties": false'
                for notes in (schema, *schema.get("x-values", {}).values()):
                    named.setdefault(name, []).extend(listed(notes.get("x-feature", [])))
                    if not re.fullmatch(r"1\.\d+\.\d+", str(notes.get("x-since", "1.0.0"))):
                        yield f"{name} has an x-since that is no version"
        for name, features in named.items():
            for feature in sorted(set(features).difference(self.features)):
                yield f"{name} needs {feature}, which no x-features describes{did_you_mean(feature, self.features)}"
        yield from (f"operation {op} has no x-feature" for op in self.inputs if "x-feature" not in self.inputs[op])


def _add_file(schemas: Schemas, name: str, document: dict[str, Any]) -> None:
    for feature, sentence in document.get("x-features", {}).items():
        schemas.features[feature] = sentence
        schemas.feature_files.setdefault(feature, []).append(name)
    for rule_id, names in document.get("x-rules", {}).items():
        schemas.rule_features.setdefault(rule_id, []).extend(listed(names))
    for key, definition in document.get("$defs", {}).items():
        schemas.definitions[f"{name}#/$defs/{key}"] = definition
        op, _, side = key.rpartition(".")
        if side == "in":
            schemas.inputs[op] = definition
            for annotation in {"x-feature", "x-since"}.intersection(document):
                definition.setdefault(annotation, document[annotation])
        elif side == "out":
            schemas.results[op] = definition


def _link(schemas: Schemas) -> None:
    for name, definition in schemas.definitions.items():
        for schema in subschemas(definition):
            if target := schema.get("$ref"):
                target = name.partition("#")[0] + target if target.startswith("#") else target
                if target not in schemas.definitions:
                    raise Misuse(f"{name} refers to {target}, which does not exist")
                schema["$ref"] = schemas.definitions[target]


@functools.lru_cache(maxsize=None)
def read_schemas(home: Path = HOME) -> Schemas:
    schemas = Schemas()
    for path in sorted((home / "schemas").glob("*.json")):
        try:
            _add_file(schemas, path.name, strict_json.parse(read_text(path)))
        except ValueError as error:
            raise Misuse(f"{path}: {error}") from error
    _link(schemas)
    return schemas
