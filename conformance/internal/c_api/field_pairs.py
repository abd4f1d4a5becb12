"""Pairs the fields of one C struct with those of its C++ twin, where their names are equal.

A C++ field that is a struct, and that C lacks, may be spread out in C: `outline.color` pairs with `color` or with
`outline_color`, and `ping_look.model_size` also with `ping_model_size`. Whatever a hand-written body names, as `c.x` or
`cpp.x.y`, is left to that body.
"""
from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Iterator

from internal import cpp_model as cpp
from model import Api, Group, Role, Struct, Type


@dataclass(frozen=True)
class Slot:
    """A field of the twin, or of a struct inside it."""

    path: tuple[str, ...]
    owner: str
    type: cpp.Type

    def names_in_c(self) -> set[str]:
        *parents, name = self.path
        return {name, *(f"{start}_{name}" for parent in parents[-1:] for start in (parent, parent.split("_")[0]))}

    def __str__(self) -> str:
        return ".".join(("cpp", *self.path))


@dataclass
class Pairing:
    statements: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


@dataclass
class Types:
    """The types of both languages, and which C++ one stands for each C one."""

    api: Api
    structs: dict[str, cpp.Struct]
    enumerations: dict[str, cpp.Enumeration]
    twins: dict[str, str]

    def fields_of(self, name: str) -> list[cpp.Field]:
        return list(self.structs[name].fields.values()) if name in self.structs else []

    def is_equal(self, c_name: str, of: cpp.Type) -> bool:
        """The two types mean the same, so a copy either way loses nothing."""
        if c_name in self.api.structs:
            return of.name in self.structs or of.name == self.twins.get(c_name)  # The compiler finds the overload.
        if c_name == "uint32_t" and of.spelling.endswith("size_t"):
            return True
        if c_name == "uint8_t" and of.name in self.enumerations:  # A game's own byte, of which any value may come.
            return True
        return of.name == {"tacmap_flag": "bool", **self.twins}.get(c_name, c_name)

    def has_same_bytes(self, c_name: str, cpp_name: str) -> bool:
        """An array of the one can serve as an array of the other."""
        if c_name not in self.api.structs:
            return c_name == cpp_name
        mine, theirs = self.api.structs[c_name].fields, self.fields_of(cpp_name)
        names = [one.name for one in mine]
        in_order = all(its.name not in names or its.name == name for name, its in zip(names, theirs))
        return len(mine) == len(theirs) and in_order and all(
            one.type == Type(one.type.name) and self.has_same_bytes(self._stored_as(one.type, c_name), its.type.name)
            for one, its in zip(mine, theirs))

    def is_only_written(self, c_name: str) -> bool:
        """No call reads this struct from the host, alone or inside another."""
        in_calls = [one.type for function in self.api.functions.values() for one in function.parameters]
        in_structs = [(name, one.type) for name, struct in self.api.structs.items() for one in struct.fields]
        return not any(of.name == c_name and of.const for of in in_calls) and not any(
            of.name == c_name and (of.const if of.pointer else not self.is_only_written(name))
            for name, of in in_structs)

    def _stored_as(self, of: Type, struct: str) -> str:
        """A host's flag may be any byte, so only one that tacmap writes is a bool."""
        return "bool" if of.name == "tacmap_flag" and self.is_only_written(struct) else of.name


def _statement(struct: str, group: Group, slot: Slot, types: Types) -> str | None:
    """The code that pairs the two, or None if their types call for code by hand."""
    mine, theirs, item = group.item.type, slot.type, slot.type.item
    parts = [part for part in (group.flag, group.item, group.count, group.stride) if part]
    arguments = ", ".join([*(f"c.{part.name}" for part in parts), str(slot)])
    present = item if item and theirs.name == "optional" else None
    if group.role is Role.VALUE and mine.length:
        fits = (theirs.names(), theirs.length) == (["array", mine.name], mine.length)
        return f"copy.same_bytes({arguments});" if fits else None
    if group.role is Role.VALUE and types.is_equal(mine.name, theirs):
        return f"copy({arguments});"
    if group.role is Role.OPTIONAL and present and types.is_equal(mine.name, present):
        return f"copy({arguments});"
    if group.role is Role.POINTER and types.twins.get(mine.name) == (present or theirs).name:
        return f"{'' if present else f'if (c.{group.item.name} != nullptr) '}copy.read({arguments});"
    if group.role is not Role.ARRAY or group.flag:
        return None
    if mine.name == "char" and mine.pointer and theirs.name == "string_view":
        return f"copy.text({arguments});"
    if mine.name == "char" and mine.length and theirs.name in ("string_view", "FixedText"):
        fits = (theirs.length or 0) < mine.length
        return f"Copy::own_text({arguments});" if fits and types.is_only_written(struct) else None
    if mine.pointer and item and theirs.name == "Span" and types.twins.get(mine.name, mine.name) == item.name:
        return f"copy.span({arguments});" if types.has_same_bytes(mine.name, item.name) else None
    return None


class _Pairer:
    def __init__(self, struct: Struct, by_hand: str, types: Types) -> None:
        self.struct, self.types = struct, types
        code = re.sub(r"//.*", "", by_hand)
        self.named_paths = {tuple(path.split(".")[1:]) for path in re.findall(r"\bcpp((?:\.\w+)+)", code)}
        named = set(re.findall(r"\bc\.(\w+)", code))
        self.open_groups = {group.item.name: group for group in self._groups() if group.item.name not in named}
        self.paired: set[Slot] = set()
        # A twin may hold one struct twice, and share its fields out by hand. So these count wherever they lie.
        self.by_hand: set[tuple[str, str]] = set()

    def _groups(self) -> Iterator[Group]:
        """A flag that C++ has as a field of its own is paired alone."""
        own = {one.name for one in self.types.fields_of(self.types.twins[self.struct.name])}
        for group in self.struct.groups:
            if group.flag and group.flag.name in own:
                yield from (Group(Role.VALUE, group.flag), Group(Role.VALUE, group.item))
            else:
                yield group

    def _inside(self, owner: str, path: tuple[str, ...]) -> list[Slot]:
        return [Slot((*path, one.name), owner, one.type) for one in self.types.fields_of(owner)]

    def _is_named(self, slot: Slot) -> bool:
        """The hand-written body names the whole of it, and not just fields inside it."""
        depth, inner = len(slot.path), {one.name for one in self.types.fields_of(slot.type.name)}
        return any(path[:depth] == slot.path and not inner.intersection(path[depth:depth + 1])
                   for path in self.named_paths)

    def _gaps(self, slot: Slot) -> list[Slot]:
        begun = any(one.path[:len(slot.path)] == slot.path for one in self.paired)
        if slot in self.paired or (slot.owner, slot.path[-1]) in self.by_hand and not begun:
            return []
        inner = self._inside(slot.type.name, slot.path)
        gaps = [gap for one in inner for gap in self._gaps(one)]
        return [slot] if gaps == inner else gaps

    def pair(self) -> Pairing:
        pairing, statements = Pairing(), {}
        slots = outermost = self._inside(self.types.twins[self.struct.name], ())
        while slots:  # Level by level, so that the nearest field of a name wins.
            taken = {slot for slot in slots if self._is_named(slot)}
            self.by_hand.update((slot.owner, slot.path[-1]) for slot in taken)
            for name, group in list(self.open_groups.items()):
                found = [slot for slot in slots if slot not in taken and name in slot.names_in_c()]
                if not found:
                    continue
                statement = _statement(self.struct.name, group, found[0], self.types)
                if len(found) > 1:
                    pairing.faults.append(f"c.{name} could be {' or '.join(map(str, found))}")
                elif statement is None:
                    pairing.faults.append(f"c.{name} does not have the type of {found[0]}, {found[0].type.spelling}")
                else:
                    statements[name] = statement
                taken.update(found)
                del self.open_groups[name]
            self.paired.update(taken)
            slots = [inner for slot in slots if slot not in taken for inner in self._inside(slot.type.name, slot.path)]
        pairing.statements = [statements[one.name] for one in self.struct.fields if one.name in statements]
        pairing.faults += [f"c.{name} has no C++ field of that name" for name in self.open_groups]
        gaps = {(gap.owner, gap.path[-1]): gap for slot in outermost for gap in self._gaps(slot)}
        pairing.faults += [f"{gap} has no C field of that name" for gap in gaps.values()]
        return pairing


def pair_fields(struct: Struct, by_hand: str, types: Types) -> Pairing:
    """`by_hand` is the body of the struct's TACMAP_C_TWIN(), if it has one."""
    return _Pairer(struct, by_hand, types).pair()
