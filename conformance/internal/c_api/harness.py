#!/usr/bin/env python3
"""Prints the part of fuzz.c that follows from the header: C that fills each struct and calls each function.

Every value starts as a valid one, and passes through a function of fuzz.c that may vary it or spoil it.
"""
from __future__ import annotations

from binding_rules import calls_of, makers_of
from model import Api, Function, Group, Role, Struct, read_api

# Valid values, where the defaults are not.
TYPICAL = {
    "tacmap_rect": "*it = (tacmap_rect){0, 0, 200, 100};",
    "tacmap_bounds": "*it = (tacmap_bounds){-100, -100, 100, 100};",
    "tacmap_zoom_range": "*it = (tacmap_zoom_range){1, 4};",
    "tacmap_ping": "it->seconds = 1;",
    "tacmap_sheet": "it->cell = 30;",
    "tacmap_camera": "memcpy(it->view_projection, looking_down, sizeof looking_down);",
}
TYPICAL_COUNTS = {"matrix": 16, "names": 8, "corners": 4}
TYPICAL_SIZE = 4  # For each number that a state is made with.
BY_HAND = {"tacmap_points"}


class Harness:
    def __init__(self, api: Api) -> None:
        self.api = api

    def vary(self, name: str, place: str) -> str:
        if name in self.api.structs:
            return f"fill_{name}(&{place});"
        if name in self.api.enumerations and name != "tacmap_status":
            values = self.api.enumerations[name].values.values()
            return f"{place} = any_enum({place}, {min(values)}, {max(values)});"
        return f"{place} = ({name})any_{'real' if name in ('float', 'double') else 'whole'}({place});"

    def start(self, name: str, place: str) -> str:
        return f"start_{name}(&{place});" if name in self.api.structs else ""

    def pointer(self, group: Group, prefix: str) -> list[str]:
        """Sets a pointer, with its count or capacity and its stride, to new memory."""
        item, size = group.item, group.capacity or group.count
        name = "uint32_t" if item.type.name == "void" else item.type.name
        alignment = "2" if item.type.name == "void" else f"ALIGNMENT({name})"
        # A stride between numbers is a step through the host's own structs, so any will do, at any alignment.
        is_step = group.stride is not None and name not in self.api.structs
        alignment = "1" if is_step else alignment
        typical = 256 if group.capacity else TYPICAL_COUNTS.get(item.name, 1)
        optional = int(not size and (group.nullable or bool(prefix)))
        lines = [f"const uint32_t count = {f'any_count({typical})' if size else 1};",
                 f"{name}* const items = allocate(count * sizeof({name}));"]
        if item.type.const:
            body = f"{self.start(name, 'items[i]')} {self.vary(name, 'items[i]')}"
            lines.append(f"for (uint32_t i = 0; i < count; ++i) {{ {body} }}")
        elif name in self.api.structs and self.api.structs[name].fields[0].name == "struct_size":
            lines.append(f"items->struct_size = any_size(sizeof({name}));")
        if not size and (item.name == "consumed" or item.name.endswith(("_count", "_length"))):
            lines.append("may_change_on_refusal(items);")
        lines.append(f"{prefix}{item.name} = count == 0 ? NULL : any_pointer(items, {alignment}, {optional});")
        lines += [f"{prefix}{size.name} = count;"] if size else []
        if group.stride:
            stride = f"any_whole(1) % 2 * sizeof({name})" if is_step else f"any_size(sizeof({name}))"
            lines.append(f"{prefix}{group.stride.name} = count == 0 ? 0 : {stride};")
        return ["{", *lines, "}"]

    def struct(self, struct: Struct) -> list[str]:
        name = struct.name
        start = [f"{name}_defaults(it, sizeof *it);"] if struct.has_defaults else []
        start += [self.start(field.type.name, f"it->{field.name}") for field in struct.fields
                  if not field.type.pointer and (field.type.name in TYPICAL or not struct.has_defaults)]
        lines = [f"static inline void start_{name}({name}* it) {{", "(void)it;", *start, TYPICAL.get(name, ""), "}"]
        lines += [f"static inline void fill_{name}({name}* it) {{"]
        lines += ["it->struct_size = any_size(sizeof *it);"] if struct.fields[0].name == "struct_size" else []
        lines += [f"fill_{name}_by_hand(it);"] if name in BY_HAND else []
        for group in struct.groups:
            of, place = group.item.type, f"it->{group.item.name}"
            if name in BY_HAND and of.name not in self.api.structs:
                continue
            if group.role is Role.STATE:
                lines.append(f"{place} = any_state({list(self.api.states).index(of.name)}, 1);")
            elif of.pointer:
                lines += self.pointer(group, "it->")
            elif of.length:
                lines.append(f"for (int i = 0; i < {of.length}; ++i) {self.vary(of.name, place + '[i]')}")
            else:
                lines.append(self.vary(of.name, place))
            if group.flag:
                flag = f"it->{group.flag.name}"
                lines.append(self.vary("tacmap_flag", flag))
                if of.name in self.api.enumerations:  # One that is absent is not read, and so is not refused.
                    lines.append(f"if (wanted_refusal != TACMAP_OK) {flag} = 1;")
        return lines + ["}"]

    def function(self, function: Function) -> list[str]:
        lines = [f"static tacmap_status call_{function.name}(void) {{"]
        lines += [f"{one.declaration()} = {0 if one.type.pointer else 1};" for one in function.parameters]
        for group in function.groups:
            item = group.item
            if group.role is Role.STATE:
                index = list(self.api.states).index(item.type.name)
                lines.append(f"{item.name} = any_state({index}, {int(group.nullable)});")
            elif group.role is Role.VALUE:
                lines.append(self.vary(item.type.name, item.name))
            else:
                lines += self.pointer(group, "")
            for extra in (group.flag, group.count if group.capacity else None):
                lines += self.pointer(Group(Role.RESULT, extra), "") if extra else []
        return lines + ["take_snapshot();",
                        f"return {function.name}({', '.join(one.name for one in function.parameters)});", "}"]

    def state(self, index: int, name: str) -> list[str]:
        """Makes a state. One whose size depends on arguments gets typical ones, and empty arrays."""
        size, init = makers_of(self.api, name)
        lines = ["uint32_t bytes = 0;"]
        for group in init.groups[2:]:
            item, of = group.item, group.item.type.name
            if group.role is Role.POINTER:
                lines += [f"{of} own_{item.name} = {{0}};", self.start(of, f"own_{item.name}"),
                          f"{item.declaration()} = &own_{item.name};"]
            else:
                value = TYPICAL_SIZE if group.role is Role.VALUE and of not in self.api.enumerations else 0
                lines += [f"{part.declaration()} = {value};" for part in (item, group.count, group.stride) if part]
        if size.parameters:
            arguments = ", ".join([*(one.name for one in size.parameters[:-1]), "&bytes"])
            lines.append(f'require({size.name}({arguments}) == TACMAP_OK, "{size.name} refused");')
        else:
            lines.append(f"bytes = {size.name}();")
        arguments = ", ".join([f"new_state({index}, bytes)", "bytes", *(one.name for one in init.parameters[2:])])
        return ["{", *lines, f'require({init.name}({arguments}) == TACMAP_OK, "{init.name} refused");', "}"]

    def source(self) -> str:
        lines = [line for struct in self.api.structs.values() for line in self.struct(struct)]
        called = calls_of(self.api) + [size for size, _ in (makers_of(self.api, name) for name in self.api.states)
                                       if size.parameters]
        lines += [line for function in called for line in self.function(function)]
        lines += ["static const Call calls[] = {", *(f'{{"{one.name}", call_{one.name}}},' for one in called), "};"]
        lines += ["static void start_states(void) {"]
        lines += [line for index, name in enumerate(self.api.states) for line in self.state(index, name)]
        return "\n".join(lines + ["}"])


if __name__ == "__main__":
    print(Harness(read_api()).source())
