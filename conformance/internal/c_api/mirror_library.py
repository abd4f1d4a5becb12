"""C for a library that stands between a binding and tacmap's own.

Each call checks that the samples arrived, passes them on to tacmap, and answers with the sample results.
"""
from __future__ import annotations

import itertools

from binding_rules import is_text, makers_of, results_of
from mirror_samples import Case, Sample, Sampler
from model import Api, Function, Group, Role

HEAD = r"""
#define _GNU_SOURCE
#define TACMAP_C_EXPORTS
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tacmap/c/tacmap.h>

#define AXIS(points, axis, i) (*(const double*)((const char*)(points).axis + (i) * (points).stride))

#ifdef __wasm__
// tacmap is in the same module, and is not exported. The binding takes all the memory past the module's own.
#define MUST(holds) ((holds) ? (void)0 : __builtin_trap())
#define REAL(name) name
#define MIRROR(name) __attribute__((export_name(#name))) mirror_##name
#define calloc(count, size) (used += (count) * (size) / 8 + 1, (void*)&pool[used - ((count) * (size) / 8 + 1)])
static uint64_t pool[1 << 17];
static size_t used;
#else
#define MUST(holds) ((holds) ? (void)0 : (fprintf(stderr, "%s wanted %s\n", __func__, #holds), exit(1)))
#define REAL(name) ((__typeof__(&name))real(#name))
#define MIRROR(name) name

static void* real(const char* name) {
    static void* library;
    if (!library) library = dlopen(getenv("TACMAP_MIRRORED"), RTLD_NOW | RTLD_DEEPBIND);
    MUST(library && dlsym(library, name));
    return dlsym(library, name);
}
#endif

// The samples may well break a rule, but they are never badly passed.
static int is_well_passed(tacmap_status status) {
    return status != TACMAP_ERROR_NULL_POINTER && status != TACMAP_ERROR_MISALIGNED &&
           status != TACMAP_ERROR_UNKNOWN_STRUCT_SIZE;
}

static struct { const void* memory; const char* type; } states[65536];
static int states_count;

static void remember(const void* memory, const char* type) {
    MUST(states_count < 65536);
    states[states_count].memory = memory;
    states[states_count++].type = type;
}

static int is_state(const void* memory, const char* type) {
    for (int i = states_count; i-- > 0;) {
        if (states[i].memory == memory) return strcmp(states[i].type, type) == 0;
    }
    return 0;
}
"""
SAMPLE_STATE_SIZE = 64


class Mirror:
    def __init__(self, api: Api) -> None:
        self.api = api

    def check_one(self, name: str, place: str, value: Sample) -> list[str]:
        if name == "tacmap_points":
            return [f"MUST({place}.count == {len(value)} && {place}.doubles);",
                    *(f"MUST(AXIS({place}, {axis}, {i}) == {number});"
                      for i, row in enumerate(value) for axis, number in zip("xyz", row))]
        if name not in self.api.structs:
            return [f"MUST({place} == {+value});"]
        struct = self.api.structs[name]
        return [f"MUST({place}.struct_size == sizeof({name}));"] * (struct.fields[0].name == "struct_size") + [
            line for group in struct.groups if group.name in value
            for line in self.check(group, place + ".", value[group.name])]

    def check(self, group: Group, prefix: str, value: Sample) -> list[str]:
        of, place, size = group.item.type, prefix + group.item.name, group.capacity or group.count
        if value is None:
            return [f"MUST(!{prefix + group.flag.name if group.flag else place});"]
        if group.role is Role.STATE:
            return [f'MUST(is_state({place}, "{of.name}"));']
        length = len(value.encode()) if is_text(group) else len(value) if size else 0
        lines = [f"MUST({prefix}{group.flag.name});"] if group.flag else []
        lines += [f"MUST({place});"] * of.pointer + ([f"MUST({prefix}{size.name} == {length});"] if size else [])
        lines += [f"MUST({prefix}{group.stride.name} == sizeof({of.name}));"] if group.stride else []
        if is_text(group):
            return [*lines, f'MUST(memcmp({place}, "{value}", {length}) == 0);']
        if size or of.length:
            return lines + [line for i, item in enumerate(value)
                            for line in self.check_one(of.name, f"{place}[{i}]", item)]
        return lines + self.check_one(of.name, place + "[0]" * of.pointer, value)

    def write_one(self, name: str, place: str, value: Sample) -> list[str]:
        if name not in self.api.structs:
            return [f"{place} = {+value};"]
        struct = self.api.structs[name]
        return [f"{place}.struct_size = sizeof({name});"] * (struct.fields[0].name == "struct_size") + [
            line for group in struct.groups if group.name in value
            for line in self.write(group, place + ".", value[group.name])]

    def write(self, group: Group, prefix: str, value: Sample) -> list[str]:
        """Sets a struct's field, or with no prefix a call's result."""
        of, place, star = group.item.type, prefix + group.item.name, "" if prefix else "*"
        lines = [f"{star}{prefix}{group.flag.name} = {+(value is not None)};"] if group.flag else []
        if value is None:
            return lines or [f"{place} = NULL;"]
        items = list(value.encode()) if is_text(group) else value if group.count or of.length else [value]
        lines += [f"{star}{prefix}{group.count.name} = {len(items)};"] if group.count else []
        lines += [f"MUST({group.capacity.name} >= {len(items)});"] if group.capacity else []
        if group.stride:
            stride = prefix + group.stride.name
            lines += [f"{stride} = sizeof({of.name});" if prefix else f"MUST({stride} == sizeof({of.name}));"]
        if prefix and of.pointer:
            lines += [f"{place} = calloc({len(items)}, sizeof({of.name}));"]
        if not (of.pointer or of.length):
            return lines + self.write_one(of.name, place, value)
        return lines + [line for i, item in enumerate(items)
                        for line in self.write_one(of.name, f"(({of.name}*){place})[{i}]", item)]

    def checks(self, function: Function, arguments: dict[str, Sample]) -> list[str]:
        return [line for group in function.groups if group.name in arguments
                for line in self.check(group, "", arguments[group.name])]

    def answer(self, case: Case) -> list[str]:
        function = case.function
        return [*self.checks(function, case.arguments), f"MUST(is_well_passed({passed_on(function)}));",
                *(line for group in results_of(function) for line in self.write(group, "", case.results[group.name])),
                "return TACMAP_OK;"]

    def state(self, name: str) -> dict[str, list[str]]:
        """tacmap would refuse to make a state from samples, so one that takes arguments is only pretended."""
        size, init = makers_of(self.api, name)
        arguments = Sampler(self.api, True).one(name, True)
        memory, room = (group.item.name for group in init.groups[:2])
        remember = f'remember({memory}, "{name}");'
        if not arguments:
            return {init.name: [remember, f"return {passed_on(init)};"]}
        answer = [f"*{group.item.name} = {SAMPLE_STATE_SIZE}; return TACMAP_OK;" for group in results_of(size)]
        return {size.name: [*self.checks(size, arguments), *(answer or [f"return {SAMPLE_STATE_SIZE};"])],
                init.name: [*self.checks(init, arguments), f"MUST({room} == {SAMPLE_STATE_SIZE});", remember,
                            f"memset({memory}, 0, {room});", "return TACMAP_OK;"]}


def passed_on(function: Function) -> str:
    return f"REAL({function.name})({', '.join(one.name for one in function.parameters)})"


def source(api: Api, cases: list[Case]) -> str:
    mirror = Mirror(api)
    bodies = {name: body for state in api.states for name, body in mirror.state(state).items()}
    for name, (first, second) in itertools.groupby(cases, lambda case: case.function.name):
        bodies[name] = ["static int _calls;", "if (_calls++ == 0) {", *mirror.answer(first), "}",
                        *mirror.answer(second)]
    lines = [HEAD]
    for name, function in api.functions.items():
        parameters = ", ".join(one.declaration() for one in function.parameters) or "void"
        lines += [f"#undef {name}", f"{function.returns.name} MIRROR({name})({parameters}) {{",
                  *bodies.get(name, [f"return {passed_on(function)};"]), "}"]
    return "\n".join(lines)
