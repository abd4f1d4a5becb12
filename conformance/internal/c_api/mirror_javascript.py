#!/usr/bin/env python3
"""Writes the test of mirror.py for the JavaScript package: mirror_javascript.py FOLDER

FOLDER gets mirror.c, to be linked with tacmap into the package's tacmap.wasm, and the program mirror.js.
"""
from __future__ import annotations

import json
import sys
from pathlib import Path

import mirror_library
from binding_rules import is_changed, is_text, results_of
from javascript_names import OUTPUT, camel_case, values_of
from mirror import given_in, groups_in, is_many
from mirror_samples import Case, Sample, cases_of
from model import Api, Group, pascal_case, read_api
from typescript_declarations import TYPED_ARRAYS

HEAD = """\
import { deepStrictEqual } from "node:assert";
import { withHeap } from "./src/heap.js";
import * as tacmap from "./src/tacmap.js";
// The mirror counts its calls, so it needs one memory that is large enough for all of them.
withHeap((heap) => heap.borrow(2 ** 27));
"""


class JavaScript:
    def __init__(self, api: Api) -> None:
        self.api = api

    def fields(self, pairs: list[tuple[Group, Sample]], given: bool) -> str:
        return "{" + ", ".join(f"{camel_case(group.name)}: {self.literal(group, value, given)}"
                               for group, value in pairs) + "}"

    def one(self, name: str, value: Sample, given: bool) -> str:
        if name in self.api.states:
            arguments = ", ".join(self.literal(*pair, True) for pair in groups_in(self.api, name, value))
            return f"new tacmap.{'DrawList' if name == OUTPUT else pascal_case(name)}({arguments})"
        if name in self.api.enumerations:
            value = next(key for key, number in values_of(self.api.enumerations[name]).items() if number == value)
        if name in self.api.structs and name != "tacmap_points":
            return self.fields(groups_in(self.api, name, value), given)
        return json.dumps(value)

    def literal(self, group: Group, value: Sample, given: bool) -> str:
        name = group.item.type.name
        if value is None or is_text(group):
            return json.dumps(value)
        if not is_many(group):
            return self.one(name, value, given)
        items = f"[{', '.join(self.one(name, item, given) for item in value)}]"
        is_typed = name in TYPED_ARRAYS and (is_changed(group) or not given)
        return f"new {TYPED_ARRAYS[name]}({items})" if is_typed else items

    def case(self, case: Case) -> str:
        function = case.function
        arguments = [self.literal(*pair, True) for pair in given_in(case)]
        callee = f"tacmap.{camel_case(function.name)}"
        if function.owner in self.api.states:
            callee = f"{arguments.pop(0)}.{camel_case(function.method or '')}"
        results = [(group, case.results[group.name]) for group in results_of(function)]
        wanted = self.fields(results, False) if len(results) > 1 else "undefined"
        if len(results) == 1:
            wanted = self.literal(*results[0], False)
        return f"deepStrictEqual({callee}({', '.join(arguments)}), {wanted});"


def main(folder: Path) -> None:
    api = read_api()
    # The package makes an output's own calls itself, and needs their true answers.
    cases = [case for case in cases_of(api) if case.function.owner != OUTPUT]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mirror.c").write_text(mirror_library.source(api, cases) + "\n", encoding="utf-8")
    (folder / "mirror.js").write_text(HEAD + "\n".join(map(JavaScript(api).case, cases)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
