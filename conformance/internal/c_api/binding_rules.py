"""What the emitters of the bindings share: the C shapes that they can make safe, and how a state is made."""
from __future__ import annotations

from model import Api, Function, Group, Role

#: These hold memory of no type, or memory that C goes on using. Each binding fills them in by hand.
BY_HAND = {"tacmap_points", "tacmap_list_buffers", "tacmap_mesh_buffers"}
#: The calls after which C goes on using the caller's memory.
CALLED_BY_HAND = {"tacmap_output_use_list", "tacmap_output_use_mesh"}


def is_text(group: Group) -> bool:
    return group.item.type.name == "char"


def is_changed(group: Group) -> bool:
    """It is the caller's own array, which C writes to."""
    return group.role in (Role.ARRAY, Role.BUFFER) and group.item.type.pointer and not group.item.type.const


def results_of(function: Function) -> list[Group]:
    return [group for group in function.groups if group.role in (Role.RESULT, Role.BUFFER)]


def calls_of(api: Api) -> list[Function]:
    """The functions that a binding shows."""
    return [function for function in api.functions.values()
            if not function.plumbing and function.returns.name == "tacmap_status"]


def makers_of(api: Api, state: str) -> tuple[Function, Function]:
    """A state's `_size` and `_init`. The first may take some of the arguments that the second takes after the size."""
    return api.functions[state + "_size"], api.functions[state + "_init"]


def _hazard(group: Group, api: Api, in_struct: bool) -> str | None:
    of = group.item.type
    if of.name == "void":
        return "has no type. Make it uint8_t*, or a state"
    if of.name == "tacmap_points" and (in_struct or group.role is not Role.POINTER or group.nullable):
        return "can be borrowed only as a call's own argument, `const tacmap_points*`"
    if of.pointer and of.name not in api.structs and group.role in (Role.POINTER, Role.RESULT):
        if in_struct or (of.const and of.name in ("char", "uint8_t")):
            return "has no _count, _length or _capacity"
    if is_changed(group) and (in_struct or group.role is Role.ARRAY) and (is_text(group) or of.name in api.structs):
        return "is changed in place, which a binding can allow only for numbers"
    if group.role is Role.BUFFER and not in_struct and not group.count:
        return "has a _capacity, but no _count or _length for what was written"
    return None


def check(api: Api) -> None:
    """Refuses an API in which a binding could not tell how much memory C will touch."""
    owners = [(name, struct.groups, True) for name, struct in api.structs.items() if name not in BY_HAND]
    calls = [(name, one.groups, False) for name, one in api.functions.items() if not name.endswith("_defaults")]
    for name, groups, in_struct in owners + calls:
        for group in groups:
            if hazard := _hazard(group, api, in_struct):
                raise ValueError(f"No binding can be safe: `{group.item.name}` of {name} {hazard}.")
    for state in api.states:
        size, init = makers_of(api, state)
        if any(group not in results_of(size) and group.name not in [one.name for one in init.groups[2:]]
               for group in size.groups):
            raise ValueError(f"{init.name} must take the state, its size, and each argument of {size.name} by name.")
