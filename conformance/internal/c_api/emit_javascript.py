"""The generated part of the JavaScript package: tables of the WebAssembly's layouts and calls, and a named export for
each call and state. values.js and calls.js in the package read the tables."""
from __future__ import annotations

import json
import textwrap

import typescript_declarations
from binding_rules import calls_of, check, is_changed, makers_of
from javascript_names import camel_case, classes_of, is_tuple, shown_calls, values_of
from model import Api, Function, Group, Role, Struct, Type, pascal_case

HEAD = "// Generated from include/tacmap/c/tacmap.h by conformance/internal/regenerate: do not edit."
FOLDER = "examples/js/src/generated"
POINTER_SIZE = 4
SIZES = {"char": 1, "tacmap_flag": 1, "float": 4, "double": 8,
         **{f"{sign}int{bits}_t": bits // 8 for sign in ("", "u") for bits in (8, 16, 32, 64)}}


def short(name: str) -> str:
    return name.removeprefix("tacmap_")


def rounded_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def record(properties: dict[str, object]) -> str:
    """An object literal, without the properties that are None or False."""
    return "{ " + ", ".join(f"{key}: {json.dumps(value)}" for key, value in properties.items()
                            if value is not None and value is not False) + " }"


class Layouts:
    """Where wasm32 puts each field. Every number is aligned to its own size."""

    def __init__(self, api: Api) -> None:
        self.shapes = {name: (size, size) for name, size in (SIZES | dict.fromkeys(api.enumerations, 4)).items()}
        self.offsets: dict[str, dict[str, int]] = {}
        for name, struct in api.structs.items():
            end, widest, self.offsets[name] = 0, 1, {}
            for field in struct.fields:
                size, alignment = self.size_and_alignment(field.type)
                self.offsets[name][field.name] = rounded_up(end, alignment)
                end, widest = rounded_up(end, alignment) + size, max(widest, alignment)
            self.shapes[name] = rounded_up(end, widest), widest

    def size_and_alignment(self, of: Type) -> tuple[int, int]:
        if of.pointer:
            return POINTER_SIZE, POINTER_SIZE
        size, alignment = self.shapes[of.name]
        return size * (of.length or 1), alignment


def described(group: Group) -> dict[str, object]:
    return {"name": camel_case(group.name), "role": group.role.name.lower(), "type": short(group.item.type.name)}


def struct_entry(struct: Struct, layouts: Layouts) -> list[str]:
    offsets = layouts.offsets[struct.name]
    kind = "hasDefaults: true, " * struct.has_defaults + "isTuple: true, " * is_tuple(struct)
    lines = [f"  {short(struct.name)}: {{ size: {layouts.shapes[struct.name][0]}, {kind}fields: ["]
    for group in struct.groups:
        parts = {"at": group.item, "flagAt": group.flag, "countAt": group.count or group.capacity,
                 "strideAt": group.stride}
        if parts["countAt"] and parts["countAt"].type.name != "uint32_t":
            raise ValueError(f"The count of `{group.name}` in {struct.name} must be a uint32_t.")
        places = {key: offsets[part.name] for key, part in parts.items() if part}
        lines += [f"    {record({**described(group), **places, 'length': group.item.type.length})},"]
    return [*lines, "  ] },"]


def call_entry(function: Function) -> list[str]:
    parameters = [record({**described(group), "maybe": group.nullable or bool(group.flag),
                          "hasStride": bool(group.stride), "isChanged": is_changed(group) and group.role is Role.ARRAY})
                  for group in function.groups]
    return [f"  {short(function.name)}: [", *(f"    {one}," for one in parameters), "  ],"]


def wrapped(opening: str, items: list[str], closing: str) -> list[str]:
    text = ", ".join(item.replace(" ", "\0") for item in items)
    lines = textwrap.wrap(text, 116, break_long_words=False)
    indent = " " * (len(opening) - len(opening.lstrip()))
    return [opening, *(f"{indent}  {line}".replace("\0", " ") for line in lines), indent + closing]


def tables(api: Api) -> list[str]:
    layouts = Layouts(api)
    version = next(group.values["TACMAP_ABI_VERSION"] for group in api.constants
                   if "TACMAP_ABI_VERSION" in group.values)
    lines = [HEAD, "", f"export const abiVersion = {version};", "", "export const enumerations = {"]
    for name, enumeration in api.enumerations.items():
        values = [f'"{key}": {value}' for key, value in values_of(enumeration).items()]
        lines += wrapped(f"  {short(name)}: {{", values, "},")
    lines += ["};", "", "export const structs = {"]
    lines += [line for struct in api.structs.values() for line in struct_entry(struct, layouts)]
    makers = [function for state in api.states for function in makers_of(api, state)]
    lines += ["};", "", "export const calls = {"]
    return [*lines, *(line for function in calls_of(api) + makers for line in call_entry(function)), "};"]


def exports(api: Api) -> list[str]:
    lines = [HEAD, 'import { functionOf } from "../calls.js";', 'import { classOf } from "../states.js";',
             'import { enumerations } from "./tables.js";', ""]
    lines += [f"export const {group.short_name(name)} = {value};" for group in api.constants
              for name, value in group.values.items()]
    lines += ["", *(f"export const {pascal_case(name)} = Object.freeze(enumerations.{short(name)});"
                    for name in api.enumerations), ""]
    for state in classes_of(api):
        methods = [f'{camel_case(function.method or "")}: "{short(function.name)}"'
                   for function in shown_calls(api, state)]
        name = pascal_case(state)
        lines += wrapped(f'export const {name} = classOf("{name}", "{short(state)}", {{', methods, "});")
    return [*lines, "", *(f'export const {camel_case(function.name)} = functionOf("{short(function.name)}");'
                          for function in shown_calls(api, None))]


def files(api: Api) -> dict[str, str]:
    check(api)
    pages = {"tables.js": tables(api), "api.js": exports(api),
             "api.d.ts": [HEAD, *typescript_declarations.lines(api)]}
    return {f"{FOLDER}/{name}": "\n".join(lines) + "\n" for name, lines in pages.items()}
