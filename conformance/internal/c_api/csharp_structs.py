"""The C# form of each struct.

Most are blittable, and go to C as they are. One that has pointers, or that must remember that it began as its
`Default`, gets a managed form, and a blittable twin that is filled in for the length of a call.
"""
from __future__ import annotations

from binding_rules import BY_HAND, is_changed, is_text
from csharp_names import (IN_PLACE, NUMBERS, Lines, Types, block, camel_case, escaped, is_sized, name_of, needs_mark,
                          spaced)
from model import Group, Role, Struct, Type, pascal_case


class Structs(Types):
    def doc_of(self, group: Group) -> Lines:
        return self.summary(group.item.doc or (group.flag.doc if group.flag else ""), "pascal")

    def inline_array(self, group: Group) -> Lines:
        """The members over an array that lies in its struct."""
        of, name, field = group.item.type, pascal_case(group.name), escaped(group.item.name)
        if of.name in self.converted:
            raise ValueError(f"C# cannot hold {of.name} in an array of fixed length. Point to the items.")
        kind, fixed = self.public(of.name), f"fixed (void* _first = {'&' * (of.name not in NUMBERS)}{field})"
        if group.count and is_text(group):
            return [f"public string {name} {{ get {{ {fixed} "
                    f"return Native.Text((byte*)_first, {group.count.name}); }} }}"]
        view = f"new Span<{kind}>(_first, {f'(int){group.count.name}' if group.count else of.length})"
        lines = [f"public {kind} Get{name}(int index) {{ {fixed} return Native.At({view}, index); }}"]
        setter = f"public void Set{name}(ReadOnlySpan<{kind}> values) {{ {fixed}"
        if not group.count:
            return [*lines, f"{setter} Native.Fill({view}, values); }}"]
        return [*lines, f"public int {name}Count => (int){group.count.name};",
                f"{setter} {group.count.name} = Native.Put(new Span<{kind}>(_first, {of.length}), values); }}"]

    def blittable_member(self, group: Group) -> Lines:
        """The property over a field that is not public itself."""
        of, name, field = group.item.type, pascal_case(group.name), escaped(group.item.name)
        if of.length:
            return self.inline_array(group)
        if group.flag:
            return block(f"public {self.public(of.name)}? {name}", [
                f"get {{ return {self.from_raw(of, field, group.flag.name)}; }}",
                f"set {{ {group.flag.name} = Native.Flag(value.HasValue); "
                f"{field} = {self.to_raw(of, 'value.GetValueOrDefault()')}; }}"])
        return [f"public bool {name} {{ get {{ return {field} != 0; }} set {{ {field} = Native.Flag(value); }} }}"]

    def blittable(self, struct: Struct) -> list[Lines]:
        plain = {group.item.name: group for group in struct.groups
                 if group.role is Role.VALUE and group.item.type.name != "tacmap_flag" and not group.item.type.length}
        fields = []
        for field in struct.fields:
            if field.name in plain:
                fields += self.doc_of(plain[field.name])
                fields += [f"public {self.public(field.type.name)} {pascal_case(field.name)};"]
            else:
                fields += [f"internal {self.declared(field)};"]
        members = [self.doc_of(group) + self.blittable_member(group)
                   for group in struct.groups
                   if group.item.name not in plain and (struct.name, group.name) != (IN_PLACE, "image")]
        return [fields, *members]

    def managed_field(self, group: Group) -> Lines:
        kind = self.public(group.item.type.name)
        if group.item.type.length:
            return [*(f"internal {self.declared(part)};" for part in (group.item, group.count) if part),
                    *self.doc_of(group), *self.inline_array(group)]
        if is_changed(group):
            kind = f"Memory<{kind}>"
        elif group.role is Role.ARRAY:
            kind = "string" if is_text(group) else f"ReadOnlyMemory<{kind}>"
        elif group.role not in (Role.VALUE, Role.STATE):
            kind += "?"
        return [*self.doc_of(group), f"public {kind} {pascal_case(group.name)};"]

    def copy_inline(self, group: Group, source: str, target: str) -> Lines:
        of, field = group.item.type, escaped(group.item.name)
        if of.name in NUMBERS:
            lines = [f"for (int _i = 0; _i < {of.length}; ++_i) {target}.{field}[_i] = {source}.{field}[_i];"]
        else:
            lines = [f"{target}.{field} = {source}.{field};"]
        return lines + ([f"{target}.{group.count.name} = {source}.{group.count.name};"] if group.count else [])

    def field_to_raw(self, group: Group) -> Lines:
        of, name, field = group.item.type, pascal_case(group.name), "_raw." + escaped(group.item.name)
        raw, size = self.raw(of.name), group.capacity or group.count
        if of.length:
            return ["{ var _value = this;", *self.copy_inline(group, "_value", "_raw"), "}"]
        if group.role is Role.STATE:
            return [f"{field} = _scratch.Use({name});"]
        if size and is_text(group) and not is_changed(group):
            return [f"{field} = _scratch.Text({name}, out _raw.{size.name});"]
        if size:
            items = (f"Tacmap.{name_of(of.name)}.ToRaw({name}, _scratch" if of.name in self.converted
                     else f"({raw}*)_scratch.Pin<{self.public(of.name)}>({name}")
            stride = [f"_raw.{group.stride.name} = (uint)sizeof({raw});"] if group.stride else []
            return [f"{field} = {items}, out _raw.{size.name});", *stride]
        if group.role is Role.VALUE:
            return [f"{field} = {self.to_raw(of, name)};"]
        first = f"_raw.{group.flag.name} = 1;" if group.flag else f"{field} = ({raw}*)_scratch.Take(1, sizeof({raw}));"
        value = self.to_raw(of, name + ".Value")
        return [f"if ({name}.HasValue) {{ {first} {'' if group.flag else '*'}{field} = {value}; }}"]

    def field_from_raw(self, group: Group) -> Lines:
        of, field, target = group.item.type, "_raw." + escaped(group.item.name), "_value." + pascal_case(group.name)
        kind = self.public(of.name)
        if of.length:
            return self.copy_inline(group, "_raw", "_value")
        if group.role is Role.STATE or is_changed(group):
            return []  # tacmap has no memory of its own to point these at.
        if group.role is Role.POINTER:
            return [f"if ({field} != null) {target} = {self.from_raw(of, '*' + field)};"]
        if group.count:
            read = ("Native.Text" if is_text(group) else f"Tacmap.{kind}.FromRaw" if of.name in self.converted
                    else f"Native.Items<{kind}>")
            return [f"{target} = {read}({field}, _raw.{group.count.name});"]
        return [f"{target} = {self.from_raw(of, field, '_raw.' + group.flag.name if group.flag else None)};"]

    def managed(self, struct: Struct) -> list[Lines]:
        name, raw = name_of(struct.name), self.raw(struct.name)
        sized, marked = is_sized(struct), needs_mark(struct)
        fields = ["private uint struct_size;"] * sized + ["private bool _started;"] * marked
        return [
            fields + [line for group in struct.groups for line in self.managed_field(group)],
            block(f"internal {raw} ToRaw(Scratch _scratch)", [
                *[f'if (!_started) throw TacmapException.NotFromDefault("{name}");'] * marked,
                f"var _raw = default({raw});", *["_raw.struct_size = struct_size;"] * sized,
                *(line for group in struct.groups for line in self.field_to_raw(group)), "return _raw;"]),
            block(f"internal static {name} FromRaw({raw} _raw)", [
                f"var _value = default({name});", *["_value.struct_size = _raw.struct_size;"] * sized,
                *["_value._started = true;"] * marked,
                *(line for group in struct.groups for line in self.field_from_raw(group)), "return _value;"])]

    def many(self, struct: Struct) -> list[Lines]:
        """The conversions of arrays, if the API has any of this struct."""
        groups = [group for other in self.api.structs.values() for group in other.groups]
        groups += [group for function in self.api.functions.values() for group in function.groups]
        if not any(group.item.type.name == struct.name and (group.count or group.capacity) for group in groups):
            return []
        name, raw = name_of(struct.name), self.raw(struct.name)
        back = block(f"internal static {name}[] FromRaw({raw}* _raw, uint _count)", [
            "if (_raw == null) return null;", f"var _items = new {name}[_count];",
            "for (int _i = 0; _i < _count; ++_i) _items[_i] = FromRaw(_raw[_i]);", "return _items;"])
        return [back] if struct.name == IN_PLACE else [
            block(f"internal static {raw}* ToRaw(ReadOnlySpan<{name}> _items, Scratch _scratch)", [
                f"var _raw = ({raw}*)_scratch.Take(_items.Length, sizeof({raw}));",
                f"for (int _i = 0; _i < _items.Length; ++_i) {{ {name} _item = _items[_i]; "
                "_raw[_i] = _item.ToRaw(_scratch); }", "return _raw;"]),
            block(f"internal static {raw}* ToRaw(ReadOnlyMemory<{name}> _items, Scratch _scratch, out uint _count)", [
                "_count = (uint)_items.Length;",
                "return Scratch.IsNull(_items) ? null : ToRaw(_items.Span, _scratch);"]), back]

    def constructor(self, struct: Struct) -> Lines:
        """Only for a few plain values."""
        if (len(struct.groups) != len(struct.fields) or len(struct.fields) > 4
                or any(field.type.length or field.type.pointer for field in struct.fields)):
            return []
        parameters = ", ".join(f"{self.public(field.type.name)} {camel_case(field.name)}" for field in struct.fields)
        return block(f"public {name_of(struct.name)}({parameters}) : this()", [
            *["_started = true;"] * needs_mark(struct),
            *(f"{pascal_case(field.name)} = {camel_case(field.name)};" for field in struct.fields)])

    def struct(self, struct: Struct, methods: list[Lines]) -> Lines:
        name, twinned = name_of(struct.name), struct.name in self.twinned
        default = ["/// <summary>tacmap's defaults. Start from these: one made with <c>new</c> is refused.</summary>",
                   f"public static {name} Default => Defaults.{name};"] if struct.has_defaults else []
        fields, *members = self.managed(struct) if twinned else self.blittable(struct)
        many = self.many(struct) if struct.name in self.converted else []
        body = spaced([fields, self.constructor(struct), default, *members, *many, *methods])
        return [*self.summary(struct.doc, "pascal"), *([] if twinned else [self.layout(struct)]),
                *block(f"public unsafe partial struct {name}", body)]

    @staticmethod
    def layout(struct: Struct) -> str:
        return f'[StructLayout(LayoutKind.Sequential), CStruct("{struct.name}")]'

    def twin(self, struct: Struct) -> Lines:
        return [self.layout(struct), *block(f"internal unsafe struct {self.raw(struct.name)}",
                                            [f"public {self.declared(field)};" for field in struct.fields])]

    def rows(self) -> list[Lines]:
        arrays = dict.fromkeys(field.type for struct in self.api.structs.values() for field in struct.fields
                               if field.type.length and field.type.name not in NUMBERS)
        return [["[StructLayout(LayoutKind.Sequential)]", *block(f"internal struct {self.row(of)}", [
            f"public {self.raw(of.name)} Item{index};" for index in range(of.length or 0)])] for of in arrays]

    def defaults(self) -> Lines:
        fields, calls = [], []
        for struct in self.api.structs.values():
            if struct.has_defaults:
                name, raw, by_hand = name_of(struct.name), self.raw(struct.name), struct.name in BY_HAND
                value = f"_{name}" if by_hand else self.from_raw(Type(struct.name), f"_{name}")
                fields += [f"internal static readonly {raw if by_hand else name} {name};"]
                calls += [f"var _{name} = default({raw});",
                          f"Native.Check(Native.{struct.name}_defaults(&_{name}, (uint)sizeof({raw})));",
                          f"{name} = {value};"]
        return block("internal static unsafe class Defaults", spaced([fields, block("static Defaults()", calls)]))
