"""What the JavaScript package shows of the C API, and under which names."""
from __future__ import annotations

import re

from binding_rules import calls_of
from model import Api, Enumeration, Function, Struct, pascal_case

OUTPUT = "tacmap_output"  # DrawList and Mesh, which are written by hand, stand for it.


def camel_case(name: str) -> str:
    """mapPick for tacmap_map_pick."""
    pascal = pascal_case(name)
    return pascal[0].lower() + pascal[1:]


def values_of(enumeration: Enumeration) -> dict[str, int]:
    return {enumeration.short_name(name).lower(): value for name, value in enumeration.values.items()}


def is_tuple(struct: Struct) -> bool:
    """It is a few numbers of one type, such as a point. It may be given as an array, and must be given whole."""
    types = {field.type for field in struct.fields}
    of = struct.fields[0].type
    return (len(types) == 1 and len(struct.fields) <= 4 and not struct.has_defaults and not of.pointer
            and not of.length and bool(re.fullmatch(r"float|double|u?int(8|16|32)_t", of.name)))


def classes_of(api: Api) -> list[str]:
    return [state for state in api.states if state != OUTPUT]


def shown_calls(api: Api, state: str | None) -> list[Function]:
    """A state's methods, or with None the free functions."""
    return [function for function in calls_of(api)
            if (function.owner if function.owner in api.states else None) == state]
