"""What a case asks of a port: its features, and the versions that know it."""
from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Iterable, Iterator

from .json_schema import Reading, Schema
from .schemas import ANNOTATIONS, listed, read_schemas
from .vectors import FIRST_VERSION, Case, version_key


@dataclass(frozen=True)
class Needs:
    features: frozenset[str] = frozenset()
    adapter_version: str = FIRST_VERSION  # the first whose protocol has every operation, field and value used


def _noted(reading: Reading) -> list[tuple[Schema, Any]]:
    """The few visits whose schemas note a need."""
    return [visit for visit in reading.visits if not visit[0].keys().isdisjoint(ANNOTATIONS)]


def _marks(schema: Schema, value: Any) -> Iterator[tuple[list[str], str]]:
    """The features and the version that a schema notes for this value."""
    is_unused = value is None or "default" in schema and value == schema["default"]
    yield [] if is_unused else listed(schema.get("x-feature", [])), schema.get("x-since", FIRST_VERSION)
    if isinstance(value, str) and value in schema.get("x-values", ()):
        yield from _marks(schema["x-values"][value], value)


def _together(marks: list[tuple[list[str], str]]) -> Needs:
    return Needs(frozenset(name for names, _ in marks for name in names),
                 max({version for _, version in marks}, key=version_key, default=FIRST_VERSION))


def _result_marks(reading: Reading) -> Iterator[tuple[list[str], str]]:
    """A port must offer a field of a result even to say that it is null."""
    for schema, value in _noted(reading):
        yield from _marks(schema, value)
        yield listed(schema.get("x-feature", [])), FIRST_VERSION


def needs_of(inputs: Iterable[Reading] = (), results: Iterable[Reading] = (), features: Iterable[str] = ()) -> Needs:
    return _together([*(mark for reading in inputs for visit in _noted(reading) for mark in _marks(*visit)),
                      *(mark for reading in results for mark in _result_marks(reading)),
                      (list(features), FIRST_VERSION)])


def needs_of_case(case: Case) -> Needs:
    schemas = read_schemas()
    return needs_of((schemas.read_input(step.op, step.given) for step in case.steps),
                    (schemas.read_wanted(step.op, step.wanted) for step in case.steps),
                    (name for rule_id in case.rules for name in schemas.rule_features.get(rule_id, ())))


def features_of(case: Case) -> frozenset[str]:
    """Those that its file gives, or else those that follow from the schemas."""
    return needs_of_case(case).features if case.features is None else frozenset(case.features)
