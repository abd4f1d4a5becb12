"""The generated part of the LuaJIT binding: the C declarations, and tables that describe each type and call.
values.lua and calls.lua in the binding read those tables."""
from __future__ import annotations

import textwrap

from binding_rules import calls_of, check, is_changed, makers_of
from model import Api, Function, Group, Role, Struct

HEAD = """\
-- Generated from include/tacmap/c/tacmap.h by conformance/internal/regenerate: do not edit.
-- A field or a parameter is described as { name, role, type }.
local ffi = require("ffi")
"""


def short(name: str) -> str:
    return name.removeprefix("tacmap_")


def wrapped(opening: str, items: list[str], closing: str, indent: str = "") -> list[str]:
    """Lines of at most 120 columns, which break only between items."""
    text = opening + ", ".join(item.replace(" ", "\0") for item in items) + closing.replace(" ", "\0")
    lines = textwrap.wrap(text, 120, initial_indent=indent, subsequent_indent=indent + "    ", break_long_words=False)
    return [line.replace("\0", " ") for line in lines]


def declarations(api: Api) -> list[str]:
    # In Lua 0 is true, so a flag must arrive as a boolean.
    lines = ["typedef bool tacmap_flag;", *(f"typedef int32_t {name};" for name in api.enumerations)]
    lines += [f"typedef struct {name} {name};" for name in api.states]
    for name, struct in api.structs.items():
        lines += [f"typedef struct {name} {{", *(f"    {one.declaration()};" for one in struct.fields), f"}} {name};"]
    for name, function in api.functions.items():
        parameters = [one.declaration() for one in function.parameters] or ["void"]
        lines += wrapped(f"{function.returns.name} {name}(", parameters, ");")
    return lines


def described(group: Group) -> str:
    of = group.item.type
    parts = [f'"{group.name}"', f'"{group.role.name.lower()}"', f'"{short(of.name)}"']
    parts += [f"length = {of.length}"] if of.length else []
    parts += ["changed = true"] if is_changed(group) and group.role is Role.ARRAY else []
    parts += ["stride = true"] if group.stride else []
    parts += ["maybe = true"] if group.nullable or (group.role is Role.RESULT and group.flag) else []
    return "{ " + ", ".join(parts) + " }"


def struct_entry(struct: Struct) -> list[str]:
    items = ["has_defaults = true"] * struct.has_defaults + [described(group) for group in struct.groups]
    return wrapped(f"{short(struct.name)} = {{ ", items, " },", "    ")


def call_entry(function: Function, api: Api) -> list[str]:
    passed = [part for group in function.groups for part in (
        (group.item, group.capacity, group.stride, group.count) if group.role is Role.BUFFER
        else (group.flag, group.item, group.count, group.stride)) if part]
    if passed != function.parameters:
        raise ValueError(f"The parameters of {function.name} are not in the order in which calls.lua passes them.")
    items = [f'method = "{function.method}"'] if function.owner in api.states else []
    items += [described(group) for group in function.groups]
    return wrapped(f"{short(function.name)} = {{ ", items, " },", "    ")


def files(api: Api) -> dict[str, str]:
    check(api)
    lines = [HEAD, "ffi.cdef([[", *declarations(api), "]])", "", "local api = {}", "", "api.constants = {"]
    lines += [f"    {group.short_name(name)} = {value}," for group in api.constants
              for name, value in group.values.items()]
    lines += ["}", "", "api.enumerations = {"]
    for name, enumeration in api.enumerations.items():
        values = [f'[{value}] = "{enumeration.short_name(key).lower()}"' for key, value in enumeration.values.items()]
        lines += wrapped(f"{short(name)} = {{ ", values, " },", "    ")
    lines += ["}", "", *wrapped("api.states = { ", [f'"{short(name)}"' for name in api.states], " }")]
    lines += ["", "api.structs = {", *(line for struct in api.structs.values() for line in struct_entry(struct)), "}"]
    lines += ["", "api.calls = {", *(line for function in calls_of(api) for line in call_entry(function, api)), "}"]
    lines += ["", "-- The two calls that make each state.", "api.makers = {"]
    lines += [line for state in api.states for function in makers_of(api, state) for line in call_entry(function, api)]
    return {"examples/lua/tacmap/api.lua": "\n".join([*lines, "}", "", "return api", ""])}
