"""The generated part of the Python package: a class for each enumeration, struct and state, and a typed function or
method for each call. The other modules of the package do the work that these name."""
from __future__ import annotations

import keyword
import re
import textwrap

from binding_rules import CALLED_BY_HAND, calls_of, check, is_changed, is_text, makers_of, results_of
from model import Api, Function, Group, Role, Struct, Type, pascal_case

HEAD = '''\
# Generated from include/tacmap/c/tacmap.h by conformance/internal/regenerate: do not edit.
# mypy: warn-return-any=False
"""Everything in tacmap's C API, under Python's names."""
from __future__ import annotations

import ctypes as _c
import enum as _enum
import typing as _t

from . import _arrays, _calls, _fields, _structs
'''

# These say how much memory C reads, so only points() and columns() set them.
SEALED = {"tacmap_points": ("x", "y", "z", "count", "stride", "doubles")}
OWN_CTYPES = {"tacmap_flag": "c_bool", "void": "c_ubyte"}
OWN_HINTS = {"tacmap_flag": "bool", "float": "float", "double": "float"}


def listed(indent: int, opening: str, items: list[str], closing: str) -> list[str]:
    """A list in brackets, on one line if it fits."""
    margin = " " * indent
    line = f"{margin}{opening}{', '.join(items)}{closing}"
    if len(line) <= 120:
        return [line]
    return [margin + opening, *(f"{margin}    {item}," for item in items), margin + closing]


def wrapped(text: str, first: str, rest: str) -> list[str]:
    return textwrap.wrap(text, 120, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def name_of(group: Group) -> str:
    return group.name + "_" if keyword.iskeyword(group.name) else group.name


def out_of(function: Function) -> Group | None:
    """The result that may go to the caller's own buffer."""
    return next((group for group in function.groups if group.role is Role.BUFFER and not is_text(group)), None)


class Emitter:
    def __init__(self, api: Api) -> None:
        self.api = api

    def in_python(self, doc: str) -> str:
        """A comment of the header, with the names that Python has for what it mentions."""
        def renamed(match: re.Match[str]) -> str:
            if (function := self.api.functions.get(match[0])) is None:
                return pascal_case(match[0])
            return f"{pascal_case(function.owner)}.{function.method}" if function.owner else match[0][7:]

        return re.sub(r"\btacmap_\w+", renamed, doc)

    def docstring(self, indent: int, doc: str) -> list[str]:
        return wrapped(f'"""{self.in_python(doc)}"""', " " * indent, " " * indent) if doc else []

    def kind(self, of: Type) -> str:
        """What the package takes to describe a type: a class of ours, or of ctypes."""
        if of.name.startswith("tacmap_") and of.name not in OWN_CTYPES:
            return pascal_case(of.name)
        return "_c." + OWN_CTYPES.get(of.name, "c_" + of.name.removesuffix("_t"))

    def ctype(self, of: Type) -> str:
        """A field's type in memory."""
        if of.pointer:
            return "_c.c_size_t"
        one = "_c.c_int32" if of.name in self.api.enumerations else self.kind(of)
        one += "._layout" * (of.name in self.api.structs)
        return f"{one} * {of.length}" if of.length else one

    def one_hint(self, name: str, given: bool) -> str:
        """A struct of a few numbers may be given as a tuple."""
        if not name.startswith("tacmap_") or name in OWN_HINTS:
            return OWN_HINTS.get(name, "int")
        struct = self.api.structs.get(name)
        if given and struct and all(re.fullmatch(r"float|double|u?int\d+_t", field.type.name)
                                    and field.name != "struct_size" for field in struct.fields):
            return f"{pascal_case(name)} | _t.Sequence[float]"
        return pascal_case(name)

    def hint(self, group: Group, given: bool, in_struct: bool = False) -> str:
        of = group.item.type
        one = self.one_hint(of.name, given)
        if of.name == "char":
            return "str" if group.role is Role.ARRAY or not in_struct else "_t.Any"
        if of.name == "void":
            return "_t.Any"
        if is_changed(group) and (given or in_struct):
            return "_arrays.Buffer"
        if of.name == "uint8_t" and group.role is Role.BUFFER:
            return "bytes"
        if group.role in (Role.ARRAY, Role.BUFFER) or of.length:
            return f"_t.Iterable[{one}] | _arrays.Buffer" if given else f"_arrays.Items[{one}]"
        absent = group.flag or group.nullable or (in_struct and group.role in (Role.POINTER, Role.STATE))
        return f"{one} | None" if absent else one

    def field_access(self, struct: Struct, group: Group) -> str:
        of = group.item.type
        if group.name in SEALED.get(struct.name, ()):
            access = "Sealed"
        elif is_changed(group):
            access = "Room"
        elif group.count or of.length:
            access = "Inline" * bool(of.length) + ("Text" if is_text(group) and group.count else "Many")
        else:
            access = {Role.POINTER: "Pointer", Role.STATE: "StatePointer", Role.OPTIONAL: "Optional",
                      Role.VALUE: "Value"}[group.role]
        return f'"{name_of(group)}": _fields.{access}({self.kind(of)})'

    def struct(self, struct: Struct) -> list[str]:
        lines = [f"class {pascal_case(struct.name)}(_structs.Struct):"]
        lines += [*self.docstring(4, struct.doc), "", "    __slots__ = ()"]
        if struct.has_defaults:
            lines += [f'    _defaults = "{struct.name}_defaults"']
        if struct.name == "tacmap_color":
            lines += ['    _if_left_out = {"a": 255}']
        lines += listed(4, "_in_c = [", [f'("{one.name}", {self.ctype(one.type)})' for one in struct.fields], "]")
        access = [self.field_access(struct, group) for group in struct.groups]
        lines += [*listed(4, "_access = {", access, "}"), ""]
        for group in struct.groups:
            doc = group.item.doc or (group.flag.doc if group.flag else "")
            lines += wrapped(self.in_python(doc), "    #: ", "    #: ")
            lines += [f"    {name_of(group)}: {self.hint(group, False, True)}"]
        parameters = [f"{name_of(group)}: {self.hint(group, True, True)} = ..." for group in struct.groups
                      if group.name not in SEALED.get(struct.name, ())]
        lines += ["", "    if _t.TYPE_CHECKING:", *listed(8, "def __init__(", ["self", *parameters], ") -> None:")]
        return lines + ["            ..."] + self.methods(struct.name)

    def argument(self, function: Function, group: Group, name: str) -> str:
        kind, stride = self.kind(group.item.type), ", stride=True" if group.stride else ""
        if group.role is Role.RESULT:
            maker = "Maybe" if group.flag else "Consumed" if group.item.declaration() == "uint32_t* consumed" else ""
            return f"_calls.{maker or 'Result'}({kind})"
        if group.role is Role.BUFFER:
            return f"_calls.Room({kind}, {'out' if group is out_of(function) else 'None'}{stride})"
        if group.role is Role.ARRAY:
            changed = ", changed=True" * is_changed(group)
            return f"_calls.text({name})" if is_text(group) else f"_calls.array({kind}, {name}{stride}{changed})"
        if group.role is Role.STATE:
            changed, nullable = ", changed=True" * (not group.item.type.const), ", nullable=True" * group.nullable
            return f"_calls.state({kind}, {name}{changed}{nullable})"
        maker = "value" if group.role is Role.VALUE else "pointer_or_null" if group.nullable else "pointer"
        return f"_calls.{maker}({kind}, {name})"

    def parameters(self, function: Function, given: list[Group]) -> list[str]:
        last = [group for group in given if group.nullable and (group is not function.groups[0] or len(given) == 1)]
        return [*(f"{name_of(group)}: {self.hint(group, True)}" for group in given if group not in last),
                *(f"{name_of(group)}: {self.hint(group, True)} = None" for group in last)]

    def function(self, function: Function) -> list[str]:
        indent = 4 if function.owner else 0
        own, results = function.groups[:1] if function.owner else [], results_of(function)
        parameters = ["self"] * len(own)
        parameters += self.parameters(function, [group for group in function.groups if group not in results + own])
        parameters += ["out: _arrays.Buffer | None = None"] if out_of(function) else []
        hints = [self.hint(group, False) for group in results]
        returns = f"tuple[{', '.join(hints)}]" if len(hints) > 1 else hints[0] if hints else "None"
        name = "_" * (function.name in CALLED_BY_HAND) + (function.method or function.name.removeprefix("tacmap_"))
        doc = function.doc + (f" Returns ({', '.join(group.name for group in results)})." if len(hints) > 1 else "")
        arguments = [self.argument(function, group, "self" if group in own else name_of(group))
                     for group in function.groups]
        return [*listed(indent, f"def {name}(", parameters, f") -> {returns}:"), *self.docstring(indent + 4, doc),
                *listed(indent + 4, "return " * bool(hints) + "_calls.call(", [f'"{function.name}"', *arguments], ")")]

    def constructor(self, state: str) -> list[str]:
        """Only a state whose size or start depends on arguments needs its own."""
        size, init = makers_of(self.api, state)
        given = init.groups[2:]
        if not given:
            return []
        sizing = [self.argument(size, group, name_of(group)) for group in size.groups]
        asking = "call" if results_of(size) else "ask"
        return ["", *listed(4, "def __init__(", ["self", *self.parameters(init, given)], ") -> None:"),
                *self.docstring(8, init.doc), *listed(8, f"_size = _calls.{asking}(", [f'"{size.name}"', *sizing], ")"),
                *listed(8, "self._start(", ["_size", *(self.argument(init, one, name_of(one)) for one in given)], ")")]

    def calls(self, owner: str | None) -> list[Function]:
        return [function for function in calls_of(self.api) if function.owner == owner]

    def methods(self, owner: str) -> list[str]:
        return [line for function in self.calls(owner) for line in ["", *self.function(function)]]

    def module(self) -> str:
        constants = []
        for group in self.api.constants:
            constants += ["", *wrapped(group.doc, "# ", "# ")]
            constants += [f"{group.short_name(name)} = {value}" for name, value in group.values.items()]
        blocks = [[HEAD.rstrip(), *constants]]
        for name, enumeration in self.api.enumerations.items():
            blocks.append([f"class {pascal_case(name)}(_enum.IntEnum):", *self.docstring(4, enumeration.doc), "",
                           *(f"    {enumeration.short_name(key)} = {value}"
                             for key, value in enumeration.values.items())])
        # A struct's fields may name a state, but a state names structs only in its methods.
        for name, state in self.api.states.items():
            blocks.append([f"class {pascal_case(name)}(_calls.State):", *self.docstring(4, state.doc), "",
                           f'    _name = "{name}"', *self.constructor(name), *self.methods(name)])
        blocks += [self.struct(struct) for struct in self.api.structs.values()]
        blocks += [self.function(function) for function in self.calls(None)]
        return "\n\n\n".join("\n".join(block) for block in blocks) + "\n"


def files(api: Api) -> dict[str, str]:
    check(api)
    return {"examples/python/tacmap/_api.py": Emitter(api).module()}
