#!/usr/bin/env python3
"""Writes a test that passes every struct and call through a binding: mirror.py FOLDER

FOLDER gets libtacmap_c.so, which mirror_library.py describes, and the programs Mirror.cs, mirror.lua and mirror.py.
Run each with that library in place of tacmap's, and with TACMAP_MIRRORED naming tacmap's.
"""
from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

import mirror_library
from binding_rules import is_changed, is_text, makers_of, results_of
from csharp_names import Types, camel_case
from emit_python import name_of as python_name
from mirror_samples import Case, Sample, cases_of
from model import Api, Group, Role, pascal_case, read_api

INCLUDE = Path(__file__).resolve().parents[3] / "include"


def is_many(group: Group) -> bool:
    return bool(group.count or group.capacity or group.item.type.length)


def groups_in(api: Api, name: str, value: Sample) -> list[tuple[Group, Sample]]:
    """A struct's fields, or the arguments of a state's constructor, with their samples."""
    groups = makers_of(api, name)[1].groups[2:] if name in api.states else api.structs[name].groups
    return [(group, value[group.name]) for group in groups if group.name in value]


def given_in(case: Case) -> list[tuple[Group, Sample]]:
    return [(group, case.arguments[group.name]) for group in case.function.groups if group.name in case.arguments]


class CSharp(Types):
    def __init__(self, api: Api) -> None:
        super().__init__(api)
        self.methods: list[str] = []

    def one(self, name: str, value: Sample) -> str:
        kind = self.public(name)
        if name == "tacmap_output":
            return "new DrawList()"
        if name in self.api.states:
            return f"new {kind}({', '.join(self.named(*pair) for pair in groups_in(self.api, name, value))})"
        if name == "tacmap_points":
            return f"Points.Of(new[] {{ {', '.join(f'new Vector{tuple(row)}' for row in value)} }})"
        if name not in self.api.structs:
            return f"(({kind}){str(value).lower()})"
        body = [f"it.Set{pascal_case(group.name)}({self.literal(group, part)});" if group.item.type.length
                else f"it.{pascal_case(group.name)} = {self.literal(group, part)};"
                for group, part in groups_in(self.api, name, value)]
        start = f"{kind}.Default" if self.api.structs[name].has_defaults else f"new {kind}()"
        made = f"Make{len(self.methods)}()"
        self.methods.append(f"static {kind} {made} {{ var it = {start}; {' '.join(body)} return it; }}")
        return made

    def literal(self, group: Group, value: Sample, as_bytes: bool = False) -> str:
        name = group.item.type.name
        if value is None:
            return "null"
        if is_text(group):
            return f'Utf8.GetBytes("{value}")' if as_bytes else f'"{value}"'
        if is_many(group):
            return f"new {self.public(name)}[] {{ {', '.join(self.one(name, item) for item in value)} }}"
        return self.one(name, value)

    def named(self, group: Group, value: Sample, as_bytes: bool = False) -> str:
        return f"{camel_case(group.name)}: {self.literal(group, value, as_bytes)}"

    def conditions_of_one(self, name: str, place: str, value: Sample) -> list[str]:
        if name not in self.api.structs:
            return [f"{place} == {self.one(name, value)}"]
        return [one for group, part in groups_in(self.api, name, value) for one in self.conditions(group, place, part)]

    def conditions(self, group: Group, owner: str, value: Sample) -> list[str]:
        of, field = group.item.type, pascal_case(group.name)
        place = f"{owner}.{field}"
        if value is None or is_text(group):
            return [f"{place} == {self.literal(group, value)}"]
        if not is_many(group):
            return self.conditions_of_one(of.name, place + ".Value" * bool(group.flag or of.pointer), value)
        count = [f"{place}{'Count' if of.length else '.Length'} == {len(value)}"] if group.count else []
        return count + [one for i, item in enumerate(value) for one in self.conditions_of_one(
            of.name, f"{owner}.Get{field}({i})" if of.length else f"{place}.ToArray()[{i}]", item)]

    def case(self, case: Case) -> str:
        function, given = case.function, given_in(case)
        target, method = self.home(function)
        target = self.literal(*given.pop(0)) if function.owner else "Tacmap." + target
        arguments = [self.named(*pair, function.owner == "tacmap_output") for pair in given]
        before, conditions = [], []
        for group in results_of(function):
            name, local, value = group.item.type.name, "_" + group.name, case.results[group.name]
            if group.role is Role.BUFFER and group.count:
                items = list(value.encode()) if is_text(group) else value
                before += [f"var {local} = new {self.public(name)}[16];"]
                arguments += [f"{camel_case(group.name)}: {local}", f"{camel_case(group.count.name)}: out var {local}N"]
                conditions += [f"{local}N == {len(items)}", *(
                    one for i, item in enumerate(items) for one in self.conditions_of_one(name, f"{local}[{i}]", item))]
            else:
                arguments += [f"{camel_case(group.name)}: out var {local}"]
                conditions += [f"{local} == null"] if value is None else self.conditions_of_one(
                    name, local + ".Value" * bool(group.flag), value)
        conditions.insert(0, f"{target}.Try{method}({', '.join(arguments)}) == Status.Ok")
        return "\n".join(before + [f"Must({one});" for one in conditions])

    def program(self, cases: list[Case]) -> str:
        tests = [f"static void Case{i}() {{\n{self.case(case)}\n}}" for i, case in enumerate(cases)]
        return "\n".join([
            "using Tacmap;", "static class Mirror {",
            "static readonly System.Text.Encoding Utf8 = System.Text.Encoding.UTF8;",
            "static void Must(bool holds, [System.Runtime.CompilerServices.CallerLineNumber] int line = 0) {",
            'if (!holds) throw new System.Exception($"A result differs at line {line} of Mirror.cs."); }',
            *self.methods, *tests, "static void Main() {", *(f"Case{i}();" for i in range(len(cases))), "} }"])


class Lua:
    HEAD = """\
local tacmap = require("tacmap")
local function array_of(of, list)
    local array = tacmap.array(of, #list)
    for i, item in ipairs(list) do array.items[i - 1] = item end
    return array
end
local function same(found, wanted)
    if type(found) ~= "table" or type(wanted) ~= "table" then
        return found == wanted or error(("found %s, wanted %s"):format(found, wanted))
    end
    for key in pairs(found) do same(found[key], wanted[key]) end
    for key in pairs(wanted) do same(found[key], wanted[key]) end
end
"""

    def __init__(self, api: Api) -> None:
        self.api = api

    def one(self, name: str, value: Sample, given: bool) -> str:
        if name in self.api.states:
            arguments = ", ".join(self.literal(*pair, True) for pair in groups_in(self.api, name, value))
            return f"tacmap.{'DrawList' if name == 'tacmap_output' else pascal_case(name)}({arguments})"
        if name == "tacmap_points":
            return f"tacmap.points({str(value).replace('[', '{').replace(']', '}')})"
        if name in self.api.enumerations:
            enumeration = self.api.enumerations[name]
            return next(f'"{enumeration.short_name(key).lower()}"' for key, number in enumeration.values.items()
                        if number == value)
        if name not in self.api.structs:
            return str(value).lower()
        fields = []
        for group, part in groups_in(self.api, name, value):
            taken_away = part is None and given and group.item.type.name != "tacmap_flag"
            fields += [f'["{group.name}"] = {"false" if taken_away else self.literal(group, part, given)}']
        return f"{{ {', '.join(fields)} }}"

    def literal(self, group: Group, value: Sample, given: bool) -> str:
        name = group.item.type.name
        if value is None or is_text(group):
            return "nil" if value is None else f'"{value}"'
        if given and is_changed(group):
            return f'array_of("{name}", {{ {", ".join(map(str, value))} }})'
        if name == "uint8_t" and group.role is Role.BUFFER:
            return f"string.char({', '.join(map(str, value))})"
        if is_many(group):
            return f"{{ {', '.join(self.one(name, item, given) for item in value)} }}"
        return self.one(name, value, given)

    def case(self, case: Case) -> str:
        function = case.function
        arguments = [self.literal(*pair, True) for pair in given_in(case)]
        callee = f"tacmap.{function.name.removeprefix('tacmap_')}"
        if function.owner in self.api.states:
            callee = f"{arguments.pop(0)}:{function.method}"
        wanted = ", ".join(self.literal(group, case.results[group.name], False) for group in results_of(function))
        return f"same({{ {callee}({', '.join(arguments)}) }}, {{ {wanted} }})"

    def program(self, cases: list[Case]) -> str:
        return self.HEAD + "\n".join(map(self.case, cases))


class Python:
    HEAD = """\
import ctypes
import tacmap
def same(found, wanted):
    if isinstance(wanted, (list, tuple, ctypes.Array)):
        assert len(found) == len(wanted), (found, wanted)
        for pair in zip(found, wanted):
            same(*pair)
    else:
        assert found == wanted, (found, wanted)
"""

    def __init__(self, api: Api) -> None:
        self.api = api

    def named(self, pairs: list[tuple[Group, Sample]]) -> str:
        return ", ".join(f"{python_name(group)}={self.literal(group, value)}" for group, value in pairs)

    def one(self, name: str, value: Sample) -> str:
        if name in ("tacmap_output", "tacmap_points"):
            return "tacmap.DrawList()" if name == "tacmap_output" else f"tacmap.points({value})"
        if name in self.api.states or name in self.api.structs:
            return f"tacmap.{pascal_case(name)}({self.named(groups_in(self.api, name, value))})"
        return repr(value)

    def literal(self, group: Group, value: Sample) -> str:
        if value is None or is_text(group):
            return repr(value)
        if is_changed(group) and group.item.type.name not in (*self.api.structs, *self.api.enumerations):
            return f"(ctypes.c_{group.item.type.name.removesuffix('_t')} * {len(value)})(*{value})"
        if is_many(group):
            return f"[{', '.join(self.one(group.item.type.name, item) for item in value)}]"
        return self.one(group.item.type.name, value)

    def case(self, case: Case) -> str:
        function, given = case.function, given_in(case)
        callee = function.name.replace("_", ".", 1)
        if function.owner:
            callee = f"{self.literal(*given.pop(0))}.{function.method}"
        wanted = [self.literal(group, case.results[group.name]) for group in results_of(function)]
        return f"same({callee}({self.named(given)}), ({', '.join(wanted) or None}))"

    def program(self, cases: list[Case]) -> str:
        return self.HEAD + "\n".join(map(self.case, cases))


def main(folder: Path) -> None:
    api = read_api(INCLUDE / "tacmap/c/tacmap.h")
    cases = cases_of(api)
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in {"mirror.c": mirror_library.source(api, cases), "Mirror.cs": CSharp(api).program(cases),
                       "mirror.lua": Lua(api).program(cases), "mirror.py": Python(api).program(cases)}.items():
        (folder / name).write_text(text + "\n", encoding="utf-8")
    subprocess.run([os.environ.get("CC", "cc"), "-shared", "-fPIC", f"-I{INCLUDE}", "mirror.c", "-o", "libtacmap_c.so",
                    "-ldl"], cwd=folder, check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
