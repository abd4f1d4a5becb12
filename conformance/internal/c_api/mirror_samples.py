"""Sample arguments and results for every call, in which each number differs from its neighbours."""
from __future__ import annotations

import itertools
from dataclasses import dataclass
from typing import Any

from binding_rules import CALLED_BY_HAND, calls_of, is_changed, is_text, makers_of, results_of
from model import Api, Function, Group, Role

#: A number, a bool, a str, None for what is absent, a list, or for a struct a dict by the names of its groups. A
#: state is the dict of its constructor's arguments, and tacmap_points is a list of [x, y, z].
Sample = Any


@dataclass
class Case:
    function: Function
    arguments: dict[str, Sample]
    results: dict[str, Sample]


class Sampler:
    """With `full`, every optional value is there. Without it none is, and each flag is the opposite."""

    def __init__(self, api: Api, full: bool) -> None:
        self.api, self.full = api, full
        self.numbers = itertools.cycle(range(1, 102))
        self.flags = itertools.cycle([full, not full, not full, full, full, full, not full])

    def one(self, name: str, given: bool) -> Sample:
        if name in self.api.states:
            return Sampler(self.api, True).arguments(makers_of(self.api, name)[1].groups[2:])
        if name == "tacmap_points":
            return [[self.one("double", given) for _ in "xyz"] for _ in range(2)]
        if name in self.api.structs:
            # Only tacmap writes the text that lies in a struct, and only the caller has states and room to point at.
            return {group.name: self.of(group, given, True) for group in self.api.structs[name].groups
                    if not (is_text(group) and group.item.type.length if given
                            else group.role is Role.STATE or is_changed(group))}
        if name == "tacmap_flag":
            return next(self.flags)
        number = next(self.numbers)
        if name in self.api.enumerations:
            values = list(self.api.enumerations[name].values.values())
            return values[number % len(values)]
        return number + 0.5 if name in ("float", "double") else number + (2 ** 40 if "64" in name else 0)

    def of(self, group: Group, given: bool, in_struct: bool = False) -> Sample:
        of = group.item.type
        if is_text(group):
            return f"é{next(self.numbers)}"
        if group.count or group.capacity or of.length:
            length = min(2, of.length or 2) if group.count or group.capacity else of.length or 0
            return [self.one(of.name, given) for _ in range(length)]
        optional = group.flag or group.nullable or (in_struct and of.pointer)
        return None if optional and not self.full else self.one(of.name, given)

    def arguments(self, groups: list[Group]) -> dict[str, Sample]:
        return {group.name: self.of(group, True) for group in groups}

    def case(self, function: Function) -> Case:
        results = results_of(function)
        return Case(function, self.arguments([group for group in function.groups if group not in results]),
                    {group.name: self.of(group, False) for group in results})


def cases_of(api: Api) -> list[Case]:
    """Two for each call, one after the other."""
    return [Sampler(api, full).case(function) for function in calls_of(api) if function.name not in CALLED_BY_HAND
            for full in (True, False)]
