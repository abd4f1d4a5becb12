"""What the header's names and types are in C#, and how its lines are laid out."""
from __future__ import annotations

import html
import re
import textwrap

from model import Api, Function, Struct, Type, Variable, pascal_case

NUMBERS = {"uint8_t": "byte", "int16_t": "short", "uint16_t": "ushort", "int32_t": "int", "uint32_t": "uint",
           "int64_t": "long", "uint64_t": "ulong", "float": "float", "double": "double", "char": "byte",
           "tacmap_flag": "byte", "void": "void"}
KEYWORDS = {"base", "checked", "class", "default", "event", "fixed", "in", "lock", "object", "out", "params", "string"}
RENAMED = {"tacmap_string": "HostString", "tacmap_version": "Release"}  # System has a String and a Version.
# C checks these itself: zeros are not three different axes.
REFUSED_WHEN_ZERO = {"tacmap_axes"}
# A crowd of these is read where it lies. So it keeps the bytes of C, and Contact.cs checks it and has its `image`.
IN_PLACE = "tacmap_contact"

# Where a call goes that is no method, by its first word.
STATIC_CLASSES = {
    "draw": "Draws one part of a map, without a Minimap.",
    "radar": "The radar's projection, and Asheron's Call's rules for who is on it.",
    "screen": "Markers over the game's own view.",
    "send": "The server's producers of pings.",
    "api": "The calls that belong to no type.",
}

Lines = list[str]


def name_of(name: str) -> str:
    return RENAMED.get(name) or pascal_case(name.lower())


def escaped(name: str) -> str:
    return "@" + name if name in KEYWORDS else name


def camel_case(name: str) -> str:
    return escaped(name[0] + pascal_case(name)[1:])


def block(head: str, body: Lines) -> Lines:
    return [head, "{", *(f"    {line}" if line else "" for line in body), "}"]


def spaced(parts: list[Lines]) -> Lines:
    return [line for part in parts if part for line in ["", *part]][1:]


def is_sized(struct: Struct) -> bool:
    return struct.fields[0].name == "struct_size"


def needs_mark(struct: Struct) -> bool:
    """`new` gives zeros, which are not its defaults, and it has no `struct_size` by which C would tell."""
    return struct.has_defaults and not is_sized(struct) and struct.name not in REFUSED_WHEN_ZERO


class Types:
    """What the header's names and types are in C#."""

    def __init__(self, api: Api) -> None:
        self.api = api
        self.converted: set[str] = set()  # The structs that have ToRaw and FromRaw.
        for name, struct in api.structs.items():
            if needs_mark(struct) or any(one.type.pointer or one.type.name in self.converted for one in struct.fields):
                self.converted.add(name)
        self.twinned = self.converted - {IN_PLACE}

    def public(self, name: str) -> str:
        return "bool" if name == "tacmap_flag" else NUMBERS.get(name) or name_of(name)

    def raw(self, name: str) -> str:
        if name in self.api.states:
            return "void"
        return NUMBERS.get(name) or "Raw" * (name in self.twinned) + name_of(name)

    def row(self, of: Type) -> str:
        """A fixed buffer holds only numbers, so an array of anything else is a struct with a field for each item."""
        return f"{self.raw(of.name)}Times{of.length}"

    def declared(self, variable: Variable) -> str:
        of, name = variable.type, escaped(variable.name)
        if of.length and of.name not in NUMBERS:
            return f"{self.row(of)} {name}"
        if of.length:
            return f"fixed {self.raw(of.name)} {name}[{of.length}]"
        return f"{self.raw(of.name)}{'*' * of.pointer} {name}"

    def to_raw(self, of: Type, value: str) -> str:
        if of.name == "tacmap_flag":
            return f"Native.Flag({value})"
        return f"{value}.ToRaw(_scratch)" if of.name in self.converted else value

    def from_raw(self, of: Type, value: str, flag: str | None = None) -> str:
        if of.name == "tacmap_flag":
            value += " != 0"
        elif of.name in self.converted:
            value = f"Tacmap.{name_of(of.name)}.FromRaw({value})"
        return f"{flag} != 0 ? {value} : default({self.public(of.name)}?)" if flag else value

    def home(self, function: Function) -> tuple[str, str]:
        """The type that has a call, and the call's name there."""
        if function.owner and function.method:
            return name_of(function.owner), pascal_case(function.method)
        first, _, rest = function.name.removeprefix("tacmap_").partition("_")
        if first in STATIC_CLASSES:
            return pascal_case(first), pascal_case(rest)
        for struct in self.api.structs:
            if function.name.startswith(struct + "_") and not function.name.startswith(tuple(self.api.enumerations)):
                return name_of(struct), pascal_case(function.name.removeprefix(struct + "_"))
        return "Api", pascal_case(function.name)

    def mentioned(self, match: re.Match[str]) -> str:
        if match[0] in self.api.functions:
            return ".".join(self.home(self.api.functions[match[0]]))
        for enumeration in [*self.api.enumerations.values(), *self.api.constants]:
            if match[0] in enumeration.values:
                return f"{name_of(enumeration.name or 'constants')}.{name_of(enumeration.short_name(match[0]))}"
        return name_of(match[0])

    def summary(self, doc: str, member_name: str = "camel") -> Lines:
        """A comment of the header, with the names that C# has for what it mentions."""
        text = re.sub(r"\b(?:tacmap|TACMAP)_\w+", self.mentioned, html.escape(doc, quote=False))
        case = camel_case if member_name == "camel" else pascal_case
        text = re.sub(r"`(\w+)`", lambda match: f"<c>{case(match[1]).lstrip('@')}</c>", text)
        return ["/// " + line for line in textwrap.wrap(f"<summary>{text}</summary>", 108)] if doc else []
