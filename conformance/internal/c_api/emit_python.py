"""The generated part of the Python package: a class for each enumeration, struct and state, and a typed function or
method for each call. _structs.py and _calls.py in the package do the work that these name."""
from __future__ import annotations

import keyword
import re
import textwrap

from model import Api, Function, Group, Role, Struct, Type, pascal_case

HEAD = '''\
# Generated from include/tacmap/c/tacmap.h by conformance/internal/c_api/generate.py: do not edit.
# mypy: warn-return-any=False
"""Everything in tacmap's C API, under Python's names."""
from __future__ import annotations

import ctypes as _c
import enum as _enum
import typing as _t

from . import _calls, _structs
'''

# An output goes on using its buffers, so only DrawList and Mesh, which keep them alive, may make these calls.
PRIVATE = {"tacmap_output_use_list", "tacmap_output_use_mesh"}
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
        """What _structs.py and _calls.py take to describe a type: a class of ours, or of ctypes."""
        if of.name.startswith("tacmap_") and of.name not in OWN_CTYPES:
            return pascal_case(of.name)
        return "_c." + OWN_CTYPES.get(of.name, "c_" + of.name.removesuffix("_t"))

    def ctype(self, of: Type) -> str:
        one = "_c.c_int32" if of.name in self.api.enumerations else self.kind(of)
        return f"_c.POINTER({one})" if of.pointer else f"{one} * {of.length}" if of.length else one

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
        if of.name == "uint8_t" and group.role is Role.BUFFER:
            return "bytes"
        if group.role in (Role.ARRAY, Role.BUFFER) or of.length:
            return f"_t.Iterable[{one}] | _structs.Buffer" if given else f"_structs.Items[{one}]"
        absent = group.flag or group.nullable or (in_struct and group.role is Role.POINTER)
        return f"{one} | None" if absent else one

    def field_access(self, group: Group) -> str:
        of = group.item.type
        if group.role in (Role.ARRAY, Role.BUFFER) or of.length or of.name == "void":
            access = "TextField" if of.name == "char" and group.count else "ArrayField"
        else:
            access = {Role.POINTER: "PointerField", Role.OPTIONAL: "OptionalField", Role.VALUE: "Field"}[group.role]
        return f'"{name_of(group)}": _structs.{access}({self.kind(of)})'

    def struct(self, struct: Struct) -> list[str]:
        lines = ["@_structs.with_access", f"class {pascal_case(struct.name)}(_structs.Struct):"]
        lines += [*self.docstring(4, struct.doc), "", "    __slots__ = ()"]
        if struct.has_defaults:
            lines += [f'    _defaults = "{struct.name}_defaults"']
        if struct.name == "tacmap_color":
            lines += ['    _if_left_out = {"a": 255}']
        lines += listed(4, "_fields_ = [", [f'("{one.name}", {self.ctype(one.type)})' for one in struct.fields], "]")
        lines += listed(4, "_access = {", [self.field_access(group) for group in struct.groups], "}") + [""]
        for group in struct.groups:
            doc = group.item.doc or (group.flag.doc if group.flag else "")
            lines += wrapped(self.in_python(doc), "    #: ", "    #: ")
            lines += [f"    {name_of(group)}: {self.hint(group, False, True)}"]
        parameters = [f"{name_of(group)}: {self.hint(group, True, True)} = ..." for group in struct.groups]
        lines += ["", "    if _t.TYPE_CHECKING:", *listed(8, "def __init__(", ["self", *parameters], ") -> None:")]
        return lines + ["            ..."] + self.methods(struct.name)

    def argument(self, group: Group, name: str) -> str:
        kind, stride = self.kind(group.item.type), ", stride=True" if group.stride else ""
        if group.role is Role.RESULT:
            maker = "Maybe" if group.flag else "Consumed" if group.item.declaration() == "uint32_t* consumed" else ""
            return f"_calls.{maker or 'Result'}({kind})"
        if group.role is Role.BUFFER:
            return f"_calls.Room({kind}, {'None' if kind == '_c.c_char' else 'out'}{stride})"
        if group.role is Role.ARRAY:
            return f"_calls.text({name})" if kind == "_c.c_char" else f"_calls.array({kind}, {name}{stride})"
        maker = "value" if group.role is Role.VALUE else "pointer_or_null" if group.nullable else "pointer"
        return f"_calls.{maker}({kind}, {name})"

    def function(self, function: Function) -> list[str]:
        indent = 4 if function.owner else 0
        own = function.groups[:1] if function.owner else []
        results = [group for group in function.groups if group.role in (Role.RESULT, Role.BUFFER)]
        given = [group for group in function.groups if group not in results + own]
        last = [group for group in given if group.nullable and (group is not function.groups[0] or len(given) == 1)]
        parameters = ["self"] * len(own)
        parameters += [f"{name_of(group)}: {self.hint(group, True)}" for group in given if group not in last]
        parameters += [f"{name_of(group)}: {self.hint(group, True)} = None" for group in last]
        if any(group.role is Role.BUFFER and group.item.type.name != "char" for group in results):
            parameters += ["out: _structs.Buffer | None = None"]
        hints = [self.hint(group, False) for group in results]
        returns = f"tuple[{', '.join(hints)}]" if len(hints) > 1 else hints[0] if hints else "None"
        name = "_" * (function.name in PRIVATE) + (function.method or function.name.removeprefix("tacmap_"))
        doc = function.doc + (f" Returns ({', '.join(group.name for group in results)})." if len(hints) > 1 else "")
        arguments = [self.argument(group, "self" if group in own else name_of(group)) for group in function.groups]
        return [*listed(indent, f"def {name}(", parameters, f") -> {returns}:"), *self.docstring(indent + 4, doc),
                *listed(indent + 4, "return " * bool(hints) + "_calls.call(", [f'"{function.name}"', *arguments], ")")]

    def calls(self, owner: str | None) -> list[Function]:
        return [function for function in self.api.functions.values()
                if function.owner == owner and not function.plumbing and function.returns.name == "tacmap_status"]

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
        blocks += [self.struct(struct) for struct in self.api.structs.values()]
        for name, state in self.api.states.items():
            blocks.append([f"class {pascal_case(name)}(_calls.State):", *self.docstring(4, state.doc), "",
                           f'    _name = "{name}"', *self.methods(name)])
        blocks += [self.function(function) for function in self.calls(None)]
        return "\n\n\n".join("\n".join(block) for block in blocks) + "\n"


def files(api: Api) -> dict[str, str]:
    return {"examples/python/tacmap/_api.py": Emitter(api).module()}
