"""The C# methods of each call."""
from __future__ import annotations

from binding_rules import is_changed, is_text, results_of
from csharp_names import IN_PLACE, Lines, Types, block, camel_case, is_sized
from model import Function, Group, Role, Type, Variable


class Call:
    """One function of the header, as `TryName`, which returns the status, and `Name`, which throws."""

    def __init__(self, types: Types, function: Function) -> None:
        self.types, self.function = types, function
        self.name = types.home(function)[1]
        self.output: str | None = None  # The output that it draws into.
        self.before: Lines = []
        self.pins: Lines = []
        self.after: Lines = []
        self.arguments: dict[str, str] = {}  # For each parameter of the C function.
        self.given: dict[str, str] = {}  # The C# parameters, and their types.
        self.optional: dict[str, str] = {}
        self.results: dict[str, str] = {}
        for group in function.groups:
            if function.owner and group is function.groups[0]:
                self.take(group, "this")
            elif group in results_of(function):
                self.give(group, camel_case(group.name))
            else:
                name = camel_case(group.name)
                last = group.nullable and group is not function.groups[0]
                (self.optional if last else self.given)[name] = self.take(group, name)

    def pin(self, local: str, of: Type, span: str) -> None:
        raw = self.types.raw(of.name)
        span = f"MemoryMarshal.AsBytes({span})" if of.name == "tacmap_flag" else span
        self.pins += [f"fixed ({raw}* {local} = &MemoryMarshal.GetReference({span}))"]

    def pass_length(self, group: Group, length: Variable, name: str) -> None:
        self.arguments[length.name] = f"(uint){name}.Length"
        if group.stride:
            self.arguments[group.stride.name] = f"(uint)sizeof({self.types.raw(group.item.type.name)})"

    def take(self, group: Group, name: str) -> str:
        """Passes an argument to C, and returns its type in C#."""
        of, local = group.item.type, "_" + group.item.name
        kind, raw = self.types.public(of.name), self.types.raw(of.name)
        self.arguments[group.item.name] = local
        if group.role is Role.STATE:
            self.before += [f"void* {local} = _scratch.Use({name});"]
            self.output = name if of.name == "tacmap_output" and not of.const else self.output
        elif group.role is Role.VALUE:
            self.arguments[group.item.name] = self.types.to_raw(of, name)
        elif group.count and is_text(group) and self.function.owner != "tacmap_output":
            self.before += [f"byte* {local} = _scratch.Text({name}, out uint _{group.count.name});"]
            self.arguments[group.count.name] = "_" + group.count.name
            return "string"
        elif group.count:
            self.pass_length(group, group.count, name)
            if of.name in self.types.twinned:
                self.before += [f"{raw}* {local} = Tacmap.{kind}.ToRaw({name}, _scratch);"]
            else:
                self.before += [f"Tacmap.{kind}.Check({name});"] * (of.name == IN_PLACE)
                self.pin(local, of, name)
            return f"Span<{kind}>" if is_changed(group) else f"ReadOnlySpan<{kind}>"
        elif of.name == "tacmap_points":
            for axis in "XYZ":
                self.pin(f"_{axis}", Type("uint8_t"), f"{name}.{axis}")
            self.pins[-1] += f" {{ var {local} = {name}.ToRaw(_X, _Y, _Z);"
            self.arguments[group.item.name] = "&" + local
        elif group.nullable:
            self.before += [f"var {local} = {name}.HasValue ? {self.types.to_raw(of, name + '.Value')} "
                            f": default({raw});"]
            self.arguments[group.item.name] = f"{name}.HasValue ? &{local} : null"
            return kind + "?"
        else:
            self.before += [f"var {local} = {self.types.to_raw(of, name)};"]
            self.arguments[group.item.name] = "&" + local
        return kind

    def give(self, group: Group, name: str) -> None:
        of, local = group.item.type, "_" + group.item.name
        kind, raw = self.types.public(of.name), self.types.raw(of.name)
        if group.capacity and group.count:
            count = camel_case(group.count.name)
            self.given[name], self.results[count] = f"Span<{kind}>", "int"
            self.before += [f"uint _{group.count.name} = 0;"]
            self.after += [f"{count} = (int)_{group.count.name};"]
            self.arguments.update({group.item.name: local, group.count.name: f"&_{group.count.name}"})
            self.pass_length(group, group.capacity, name)
            if of.name in self.types.converted:
                self.before += [f"var {local} = ({raw}*)_scratch.Take({name}.Length, sizeof({raw}));"]
                self.after += [f"for (int _i = 0; _code == Status.Ok && _i < {count}; ++_i) "
                               f"{name}[_i] = {self.types.from_raw(of, local + '[_i]')};"]
            else:
                self.pin(local, of, name)
            return
        struct = self.types.api.structs.get(of.name)
        sized = struct is not None and is_sized(struct)
        first = self.types.to_raw(of, "Defaults." + kind) if sized else f"default({raw})"
        self.before += [f"var {local} = {first};"]
        self.arguments[group.item.name] = "&" + local
        if group.flag:
            self.before += [f"byte _{group.flag.name} = 0;"]
            self.arguments[group.flag.name] = f"&_{group.flag.name}"
        if group.item.declaration() == "uint32_t* consumed":
            kind, local = "int", "(int)" + local
        self.results[name] = kind + "?" * bool(group.flag)
        flag = "_" + group.flag.name if group.flag else None
        self.after += [f"{name} = {self.types.from_raw(of, local, flag)};"]

    def head(self, returns: str, name: str, given: dict[str, str], results: dict[str, str]) -> str:
        parameters = [f"{kind} {one}" for one, kind in given.items()]
        parameters += [f"out {kind} {one}" for one, kind in results.items()]
        parameters += [f"{kind} {one} = null" for one, kind in self.optional.items()]
        return f"public {'' if self.function.owner else 'static '}{returns} {name}({', '.join(parameters)})"

    def body(self) -> Lines:
        arguments = ", ".join(self.arguments[parameter.name] for parameter in self.function.parameters)
        closing = " }" * sum("{" in pin for pin in self.pins)
        call = f"{'    ' * bool(self.pins)}_code = Native.{self.function.name}({arguments});{closing}"
        body = [*self.before, f"{self.types.raw(self.function.returns.name)} _code;", *self.pins, call,
                *self.after, "return _code;"]
        if any("_scratch" in line for line in body):
            body = block("using (Scratch _scratch = Scratch.OfThisThread)", body)
        return body

    def trying(self) -> Lines:
        return [f"/// <summary>Like <c>{self.name}</c>, but returns a refusal instead of throwing.</summary>",
                *block(self.head("Status", "Try" + self.name, self.given, self.results), self.body())]

    def throwing(self) -> Lines:
        """It returns the first result, unless the second is its like. A buffer comes back cut to what was written."""
        given, rest, kinds = dict(self.given), dict(self.results), list(self.results.values())
        returns, before, after = "void", [], []
        if rest and kinds[:1] != kinds[1:2]:
            group, value = results_of(self.function)[0], next(iter(rest))
            returns, name = rest.pop(value), camel_case(group.name)
            before = [f"{returns} {value};"]
            if group.role is Role.BUFFER and is_text(group):
                del given[name]
                before += ["byte* _text = stackalloc byte[Native.LongestText];",
                           f"var {name} = new Span<byte>(_text, Native.LongestText);"]
                returns, value = "string", f"Native.Text(_text, (uint){value})"
            elif group.role is Role.BUFFER:
                returns, value = given[name], f"{name}.Slice(0, {value})"
            after = [f"return {value};"]
        arguments = ", ".join([*self.given, *(f"out {name}" for name in self.results), *self.optional])
        check = f"Native.Check(Try{self.name}({arguments}){', ' + self.output if self.output else ''});"
        return [*self.types.summary(self.function.doc),
                *block(self.head(returns, self.name, given, rest), [*before, check, *after])]
