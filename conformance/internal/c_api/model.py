"""The C API as data: its constants, enumerations, structs, states and functions, read from Clang's AST.

A struct's fields and a function's parameters are there twice: as C declares them, and in groups. A group is what a
binding shows as one value, such as `contacts` with its `contacts_count` and `contacts_stride`. The groups follow from
the naming conventions at the top of tacmap.h, so the header needs no annotations.
"""
from __future__ import annotations

import enum
import functools
import json
import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Node = dict[str, Any]
HEADER = Path(__file__).resolve().parents[3] / "include/tacmap/c/tacmap.h"


@dataclass(frozen=True)
class Type:
    name: str  # `float`, `uint32_t`, `char`, `void`, `tacmap_flag`, or an enumeration, a struct or a state.
    pointer: bool = False
    const: bool = False
    length: int | None = None  # Of an array that lies in a struct.


@dataclass(frozen=True)
class Variable:
    name: str
    type: Type
    doc: str = ""

    def declaration(self) -> str:
        """As C spells it."""
        const, star = "const " if self.type.const else "", "*" if self.type.pointer else ""
        return f"{const}{self.type.name}{star} {self.name}" + (f"[{self.type.length}]" if self.type.length else "")


class Role(enum.Enum):
    VALUE = enum.auto()  # A number, or in a struct also a struct or an array of fixed length.
    OPTIONAL = enum.auto()  # A struct's field with a `flag`.
    POINTER = enum.auto()  # One struct or number that tacmap reads.
    STATE = enum.auto()
    ARRAY = enum.auto()  # Items or text with a `count`, and perhaps a `stride`. It may lie in its struct.
    BUFFER = enum.auto()  # Room for items or text: a `capacity`, perhaps a `stride`, and in a call a `count`.
    RESULT = enum.auto()  # One struct or number that tacmap writes, with a `flag` if it may be absent.


@dataclass(frozen=True)
class Group:
    role: Role
    item: Variable
    flag: Variable | None = None
    count: Variable | None = None
    capacity: Variable | None = None
    stride: Variable | None = None

    @property
    def name(self) -> str:
        return self.item.name.removesuffix("_or_null")

    @property
    def nullable(self) -> bool:
        return self.item.name.endswith("_or_null")


@dataclass
class Enumeration:
    name: str | None  # A set of plain constants has none.
    doc: str
    values: dict[str, int] = field(default_factory=dict)

    def short_name(self, value_name: str) -> str:
        """CIRCLE for TACMAP_FRAME_SHAPE_CIRCLE, and BAD_ZOOM for TACMAP_ERROR_BAD_ZOOM."""
        prefix = "TACMAP_ERROR" if self.name == "tacmap_status" else (self.name or "tacmap").upper()
        return value_name.removeprefix(prefix + "_").removeprefix("TACMAP_")


@dataclass
class Struct:
    name: str
    doc: str
    fields: list[Variable]
    groups: list[Group]  # Without `struct_size`.
    has_defaults: bool = False  # There is a function NAME_defaults(value, size).


@dataclass
class State:
    """An opaque type. There are functions NAME_size() and NAME_init(state, size)."""

    name: str
    doc: str


@dataclass
class Function:
    name: str
    doc: str
    returns: Type
    parameters: list[Variable]
    groups: list[Group]
    owner: str | None = None  # The state or struct that it takes first and is named after.
    method: str | None = None  # Its name without the owner's.
    plumbing: bool = False  # It is a `_defaults`, `_size` or `_init`, which a binding's constructors call.


@dataclass
class Api:
    """Everything is in the header's order, so each type comes after those that it uses."""

    constants: list[Enumeration] = field(default_factory=list)
    enumerations: dict[str, Enumeration] = field(default_factory=dict)  # Each is an int32_t.
    structs: dict[str, Struct] = field(default_factory=dict)
    states: dict[str, State] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)
    topics: dict[str, str] = field(default_factory=dict)  # For each name, its header: "map" for map.h.


def pascal_case(name: str) -> str:
    """MapView for tacmap_map_view."""
    return "".join(word.capitalize() for word in name.removeprefix("tacmap_").split("_"))


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def doc_of(node: Node) -> str:
    def text_in(part: Node) -> str:
        return " ".join([part.get("text", ""), *map(text_in, part.get("inner", []))])

    return " ".join(" ".join(map(text_in, children(node, "FullComment"))).split())


def type_of(spelling: str) -> Type:
    match = re.fullmatch(r"(const )?(\w+) ?(\*)?(?:\[(\d+)\])?", spelling.strip())
    if match is None:
        raise ValueError(f"The C API must not use the type '{spelling}'.")
    return Type(match[2], bool(match[3]), bool(match[1]), int(match[4]) if match[4] else None)


def variables_of(node: Node, kind: str) -> list[Variable]:
    return [Variable(child["name"], type_of(child["type"]["qualType"]), doc_of(child))
            for child in children(node, kind)]


def groups_of(variables: list[Variable], api: Api, in_struct: bool) -> list[Group]:
    named = {variable.name: variable for variable in variables}
    groups = []
    for item in variables:
        flag = named.get(f"has_{item.name}")
        count = capacity = stride = None
        if item.type.pointer or item.type.length:
            count = named.get(f"{item.name}_length" if item.type.name == "char" else f"{item.name}_count")
            capacity, stride = named.get(f"{item.name}_capacity"), named.get(f"{item.name}_stride")
        if item.type.name in api.states:
            role = Role.STATE
        elif capacity or count:
            role = Role.BUFFER if capacity else Role.ARRAY
        elif item.type.pointer:
            role = Role.POINTER if item.type.const or in_struct else Role.RESULT
        else:
            role = Role.OPTIONAL if flag else Role.VALUE
        groups.append(Group(role, item, flag, count, capacity, stride))
    parts = {part.name for group in groups for part in (group.flag, group.count, group.capacity, group.stride) if part}
    return [group for group in groups if group.item.name not in parts | {"struct_size"}]


def function_of(node: Node, api: Api) -> Function:
    parameters = variables_of(node, "ParmVarDecl")
    function = Function(node["name"], doc_of(node), type_of(node["type"]["qualType"].partition("(")[0]), parameters,
                        groups_of(parameters, api, in_struct=False))
    stem, _, last = function.name.rpartition("_")
    if last == "defaults" and stem in api.structs:
        function.plumbing = api.structs[stem].has_defaults = True
    elif last in ("size", "init") and stem in api.states:
        function.plumbing = True
    elif parameters and function.groups[0].role in (Role.STATE, Role.POINTER) and not function.groups[0].nullable:
        owner = parameters[0].type.name
        for prefix in (owner + "_", owner.removesuffix("_view") + "_"):
            if function.name.startswith(prefix) and function.owner is None:
                function.owner, function.method = owner, function.name.removeprefix(prefix)
    return function


@functools.cache
def read_api(header: Path = HEADER) -> Api:
    """Parses the header with `clang`, or with the compiler that CLANG names."""
    command = [os.environ.get("CLANG", "clang"), "-xc", "-std=c99", "-fsyntax-only", "-Xclang", "-ast-dump=json",
               "-DTACMAP_C_GUARDS_H"]  # That file is generated from this model, and may be stale.
    tree = json.loads(subprocess.run([*command, str(header)], check=True, stdout=subprocess.PIPE).stdout)
    api = Api()
    awaiting_values, topic = None, ""
    for node in tree["inner"]:
        name, kind = node.get("name", ""), node["kind"]
        topic = Path(node["loc"].get("file", topic)).stem  # Clang names a file only where it changes.
        if kind == "EnumDecl":
            enumeration = awaiting_values or Enumeration(None, doc_of(node))
            for value in children(node, "EnumConstantDecl"):
                enumeration.values[value["name"]] = int(value["inner"][0]["value"])
            if enumeration.name is None:
                api.constants.append(enumeration)
        awaiting_values = None
        if not name.startswith("tacmap_") or name.startswith("tacmap_detail_"):
            continue
        api.topics[name] = topic
        if kind == "RecordDecl" and node.get("completeDefinition"):
            fields = variables_of(node, "FieldDecl")
            api.structs[name] = Struct(name, doc_of(node), fields, groups_of(fields, api, in_struct=True))
        elif kind == "TypedefDecl" and node["type"]["qualType"] == "int32_t":
            awaiting_values = api.enumerations[name] = Enumeration(name, doc_of(node))
        elif kind == "TypedefDecl" and node["type"]["qualType"] == f"struct {name}" and name not in api.structs:
            api.states[name] = State(name, doc_of(node))
        elif kind == "FunctionDecl":
            api.functions[name] = function_of(node, api)
    return api
