"""Keeps random cases within what a port claims: its operations, its features and its version of the protocol."""
from __future__ import annotations

import copy
from dataclasses import dataclass, replace
from typing import Collection, Iterable, Iterator

from ..json_schema import Reading, read
from ..needs import Needs, needs_of
from ..releases import CURRENT_VERSION
from ..schemas import read_schemas
from ..vectors import Step, version_key


@dataclass(frozen=True)
class Limits:
    skipped_ops: Collection[str] = ()
    lacking_features: Collection[str] = ()
    adapter_version: str = CURRENT_VERSION

    def _allow(self, needs: Needs) -> bool:
        return (needs.features.isdisjoint(self.lacking_features)
                and version_key(needs.adapter_version) <= version_key(self.adapter_version))

    @property
    def _trims(self) -> bool:
        return bool(self.lacking_features) or self.adapter_version != CURRENT_VERSION

    def inputs(self, steps: Iterable[Step]) -> Iterator[Step]:
        """Drops each optional input that the port does not know, and each step that it still could not read."""
        schemas = read_schemas()
        for step in steps:
            if step.op in self.skipped_ops:
                continue
            if not self._trims or self._allow(needs_of(inputs=[schemas.read_input(step.op, step.given)])):
                yield step
                continue
            given = copy.deepcopy(step.given)
            for schema, value in reversed(schemas.read_input(step.op, given).visits):  # the innermost first
                for key, part in schema.get("properties", {}).items():
                    if (key in (value or ()) and key not in schema.get("required", ())
                            and not self._allow(needs_of(inputs=[read(part, value[key], key)]))):
                        del value[key]
            if self._allow(needs_of(inputs=[schemas.read_input(step.op, given)])):
                yield replace(step, given=given)

    def results(self, steps: Iterable[Step]) -> Iterator[Step]:
        """Drops each wanted field that the port does not offer, and each refusal that it would not make."""
        schemas = read_schemas()
        for step in steps:
            if not self._trims:
                yield step
                continue
            wanted = copy.deepcopy(step.wanted)
            reading = schemas.read_wanted(step.op, wanted)
            if "error" in wanted and not self._allow(needs_of(results=[reading])):
                continue  # a refusal changed no state, so later steps do not miss it
            for schema, value in schemas.read_result(step.op, wanted, partial=True).visits:
                for key, part in schema.get("properties", {}).items():
                    if key in (value or ()) and not self._allow(needs_of(results=[Reading(visits=[(part, None)])])):
                        del value[key]
            yield replace(step, wanted=wanted)
