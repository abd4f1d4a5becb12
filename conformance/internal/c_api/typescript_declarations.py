"""The TypeScript declarations of the JavaScript package. A struct has two types: `MapView` is what tacmap returns, and
`MapViewLike` is what it takes."""
from __future__ import annotations

import re
import textwrap

from binding_rules import BY_HAND, is_changed, is_text, makers_of, results_of
from javascript_names import OUTPUT, camel_case, classes_of, is_tuple, shown_calls, values_of
from model import Api, Function, Group, Role, Struct, pascal_case

SCALARS = {"tacmap_flag": "boolean", "uint64_t": "Id", "tacmap_points": "Points", OUTPUT: "DrawList | Mesh"}
TYPED_ARRAYS = {"float": "Float32Array", "double": "Float64Array",
                **{f"{sign.lower()}_t": f"{sign}Array" for sign in ("Int8", "Uint8", "Int16", "Uint16", "Int32",
                                                                    "Uint32")}}
RESERVED = {"case", "class", "default", "delete", "function", "in", "new", "this", "var", "with"}
#: The package sets these fields of a mesh's buffers itself.
OWN_SETTINGS = {"index_size", "absolute_indices"}


class Declarations:
    def __init__(self, api: Api) -> None:
        self.api = api

    def comment(self, doc: str, indent: str = "") -> list[str]:
        """A comment of the header, with JavaScript's names, and without a sentence that begins "In C,"."""
        def renamed(match: re.Match[str]) -> str:
            if (function := self.api.functions.get(match[0])) is None:
                return pascal_case(match[0])
            if function.owner and function.method and function.owner in self.api.states:
                return f"{pascal_case(function.owner)}.{camel_case(function.method)}"
            return camel_case(function.name)

        doc = re.sub(r" In C, [^.]*\.", "", doc)
        doc = re.sub(r"\btacmap_\w+", renamed, doc)
        doc = re.sub(r"`([a-z_]+?)(?:_or_null)?`", lambda match: f"`{camel_case(match[1])}`", doc)
        return textwrap.wrap(f"/** {doc} */", 120, initial_indent=indent, subsequent_indent=indent + " * ",
                             break_on_hyphens=False) if doc else []

    def one(self, name: str, given: bool) -> str:
        if name in SCALARS or not name.startswith("tacmap_"):
            return SCALARS.get(name, "number")
        return pascal_case(name) + "Like" * (given and name in self.api.structs)

    def many(self, group: Group, given: bool) -> str:
        name = group.item.type.name
        one = self.one(name, given)
        if not given or (is_changed(group) and group.role is Role.ARRAY):
            return TYPED_ARRAYS.get(name, f"{one}[]")
        if name in self.api.structs:
            return f"readonly {one}[] | Columns<{one}>"
        return f"ArrayLike<{one}>" + " | ArrayBuffer" * (name == "uint8_t")

    def type_of(self, group: Group, given: bool, in_struct: bool = False) -> str:
        if is_text(group):
            return "string"
        if group.count or group.item.type.length:
            return self.many(group, given)
        absent = group.flag or group.nullable or (in_struct and group.item.type.pointer)
        return self.one(group.item.type.name, given) + " | null" * bool(absent)

    def fields(self, groups: list[Group], given: bool) -> list[str]:
        lines = []
        for group in groups:
            lines += self.comment(group.item.doc or (group.flag.doc if group.flag else ""), "  ")
            lines += [f"  {camel_case(group.name)}{'?' * given}: {self.type_of(group, given, True)};"]
        return lines

    def struct(self, struct: Struct) -> list[str]:
        name, doc = pascal_case(struct.name), self.comment(struct.doc)
        if struct.name.endswith("_buffers") and struct.name in BY_HAND:
            settings = [group for group in struct.groups if not is_changed(group) and group.name not in OWN_SETTINGS]
            return [f"export interface {name.replace('Buffers', 'Settings')} {{", *self.fields(settings, True), "}"]
        returned = [group for group in struct.groups if group.role is not Role.STATE]
        lines = [*doc, f"export interface {name} {{", *self.fields(returned, False), "}"]
        if not is_tuple(struct):
            return [*lines, *doc, f"export interface {name}Like {{", *self.fields(struct.groups, True), "}"]
        last = struct.fields[-1].name
        may_lack_last = last == "z" or struct.name == "tacmap_color"
        named = f'Omit<{name}, "{last}"> & {{ {last}?: number }}' if may_lack_last else name
        return [*lines, f"export type {name}Like = {named} | ArrayLike<number>;"]

    def parameters(self, groups: list[Group]) -> str:
        """Those at the end that may be null may also be left out."""
        required = max((i + 1 for i, group in enumerate(groups) if not group.nullable), default=0)
        return ", ".join(f"{camel_case(group.name)}{'_' * (group.name in RESERVED)}{'?' * (i >= required)}: "
                         f"{self.type_of(group, True)}" for i, group in enumerate(groups))

    def signature(self, function: Function, skipped: int) -> str:
        results = results_of(function)
        types = [self.type_of(group, False) for group in results] or ["void"]
        named = "; ".join(f"{camel_case(group.name)}: {one}" for group, one in zip(results, types))
        given = [group for group in function.groups[skipped:] if group not in results]
        return f"({self.parameters(given)}): {f'{{ {named} }}' if len(results) > 1 else types[0]};"

    def state(self, state: str) -> list[str]:
        name = pascal_case(state)
        lines = [*self.comment(self.api.states[state].doc), f"export class {name} {{", "  #private;",
                 f"  constructor({self.parameters(makers_of(self.api, state)[1].groups[2:])});",
                 "  /** A copy to roll back to. */", f"  copy(): {name};"]
        for function in shown_calls(self.api, state):
            lines += self.comment(function.doc, "  ")
            lines += [f"  {camel_case(function.method or '')}{self.signature(function, 1)}"]
        return [*lines, "}"]


def lines(api: Api) -> list[str]:
    declare = Declarations(api)
    blocks = [['import type { Columns, DrawList, Id, Mesh, Points } from "../tacmap.js";']]
    blocks += [[*declare.comment(group.doc), *(f"export const {group.short_name(name)}: {value};"
                                               for name, value in group.values.items())] for group in api.constants]
    for enumeration in api.enumerations.values():
        name = pascal_case(enumeration.name or "")
        names = " | ".join(f'"{key}"' for key in values_of(enumeration))
        blocks += [[*declare.comment(enumeration.doc),
                    *textwrap.wrap(f"export type {name} = {names};", 120, subsequent_indent="  "),
                    f"export const {name}: Readonly<Record<{name}, number>>;"]]
    blocks += [declare.struct(struct) for name, struct in api.structs.items() if name != "tacmap_points"]
    blocks += [declare.state(state) for state in classes_of(api)]
    blocks += [[*declare.comment(one.doc), f"export function {camel_case(one.name)}{declare.signature(one, 0)}"]
               for one in shown_calls(api, None)]
    return [line for block in blocks for line in [*block, ""]][:-1]
