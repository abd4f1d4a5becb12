"""The public C++ API as data, read through Clang: structs, fields, types, defaults and enumerations.

Public means inside `namespace tacmap`, outside any `detail`, and not private. It needs Clang's Python module, which
Debian packages as python3-clang.
"""
from __future__ import annotations

import functools
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterator

from clang import cindex  # type: ignore[import]

INCLUDE = Path(__file__).resolve().parents[2] / "include/tacmap"
Cursor = Any
_KEEP_GOING = 0x200  # CXTranslationUnit_KeepGoing: a missing include does not end the parse.
_READ_AS = {"basic_string_view": "string_view", "TextView": "string_view", "ArrayView": "Span"}
RECORDS = ("STRUCT_DECL", "CLASS_DECL", "CLASS_TEMPLATE", "CLASS_TEMPLATE_PARTIAL_SPECIALIZATION", "UNION_DECL")
_SIGNED = ("SCHAR", "SHORT", "INT", "LONG", "LONGLONG")
_UNSIGNED = ("UCHAR", "USHORT", "UINT", "ULONG", "ULONGLONG")


@dataclass(frozen=True)
class Type:
    """`std::optional<Millis>` has the name "optional", and an item whose name is "int64_t"."""

    # With aliases resolved and no namespace: "bool", "float", "uint8_t", "Color", "Span", "string_view" and so on.
    # Both a std::array and a plain array are "array", and a pointer is "pointer".
    name: str
    spelling: str  # As the header has it, such as "tacmap::Millis".
    item: Type | None = None  # What an optional, a Span, a list, an array or a pointer holds.
    length: int | None = None  # Of an array, or the capacity of a FixedList or a FixedText.

    def names(self) -> list[str]:
        """Its own name, and those of what it holds."""
        return [self.name, *(self.item.names() if self.item else [])]


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    default: str | None  # As the header has it: "0.5F", "{}", "{1, 2}".
    doc: str


@dataclass(frozen=True)
class Struct:
    """A struct, or a class with public fields. A nested one is named as "Outer::Inner"."""

    name: str
    header: str  # From include/tacmap, such as "core/color.hpp".
    doc: str
    fields: dict[str, Field]  # In order. Those of a base come first, and those of a nameless union count too.
    template: bool


@dataclass(frozen=True)
class Enumeration:
    name: str
    header: str
    doc: str
    values: dict[str, int]


@dataclass
class Library:
    structs: dict[str, Struct] = field(default_factory=dict)
    enumerations: dict[str, Enumeration] = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)  # For each struct, class and enumeration.


@functools.cache
def _source(path: str) -> bytes:
    return Path(path).read_bytes()


def _doc(cursor: Cursor) -> str:
    return " ".join(re.sub(r"(?m)^\s*///<?", "", cursor.raw_comment or "").split())


def _name(cursor: Cursor) -> str:
    parent = cursor.semantic_parent
    nested = parent is not None and parent.kind.name in RECORDS
    return f"{_name(parent)}::{cursor.spelling}" if nested else str(cursor.spelling)


def _type(written: Any) -> Type:
    real, spelling = written.get_canonical(), written.spelling
    kind = real.kind.name
    if kind in _SIGNED + _UNSIGNED:
        return Type(f"{'int' if kind in _SIGNED else 'uint'}{8 * real.get_size()}_t", spelling)
    if kind == "CONSTANTARRAY":
        return Type("array", spelling, _type(real.element_type), real.element_count)
    if kind == "POINTER":
        return Type("pointer", spelling, _type(real.get_pointee()))
    name = _name(real.get_declaration()) or real.spelling.removeprefix("const ")
    name = _READ_AS.get(name, name)
    if name == "string_view":
        return Type(name, spelling)
    first = (written if written.spelling.endswith(">") else real).get_template_argument_type(0)
    length = re.search(r"[<,] ?(\d+)U?L?>$", real.spelling)
    item = None if first.kind.name == "INVALID" else _type(first)
    return Type(name, spelling, item, int(length[1]) if length else None)


def _default(cursor: Cursor) -> str | None:
    after_name = _source(cursor.location.file.name)[cursor.location.offset:cursor.extent.end.offset].decode()
    return re.sub(r"^\w+(\[[^]]*\])*\s*=?\s*", "", after_name) or None


def is_public(cursor: Cursor) -> bool:
    return cursor.spelling != "detail" and cursor.access_specifier.name in ("PUBLIC", "INVALID")


def _fields(record: Cursor) -> Iterator[Field]:
    for member in filter(is_public, record.get_children()):
        if member.kind.name == "FIELD_DECL":
            yield Field(member.spelling, _type(member.type), _default(member), _doc(member))
        elif member.kind.name == "CXX_BASE_SPECIFIER":
            yield from _fields(member.type.get_declaration())
        elif member.kind.name == "UNION_DECL" and not member.spelling:
            yield from _fields(member)


def _read(cursor: Cursor, header: str, library: Library) -> None:
    """Adds the public types that one declaration defines or holds."""
    kind = cursor.kind.name
    if kind not in (*RECORDS, "ENUM_DECL", "NAMESPACE") or not (cursor.spelling and cursor.is_definition()):
        return
    if not is_public(cursor):
        return
    name = _name(cursor)
    if kind != "NAMESPACE":
        library.headers[name] = header
    if kind == "ENUM_DECL":
        values = {one.spelling: one.enum_value for one in cursor.get_children()
                  if one.kind.name == "ENUM_CONSTANT_DECL"}
        library.enumerations[name] = Enumeration(name, header, _doc(cursor), values)
    if kind in RECORDS and ((fields := {one.name: one for one in _fields(cursor)}) or kind == "STRUCT_DECL"):
        library.structs[name] = Struct(name, header, _doc(cursor), fields, kind.startswith("CLASS_TEMPLATE"))
    for member in cursor.get_children():
        _read(member, header, library)


@functools.cache
def _parse(include: Path) -> Any:
    """Every public header, and then the C API's implementation without its generated files, which may be stale."""
    headers = [path for path in sorted(include.rglob("*.hpp"))
               if path.relative_to(include).parts[0] not in ("c", "detail")]
    source = "".join(f'#include "{path}"\n' for path in [*headers, *sorted(include.glob("c/impl/*.hpp"))])
    blanked = [(str(path), "") for path in include.glob("c/impl/generated/*.hpp")]
    unit = cindex.Index.create().parse("all.cpp", ["-std=c++17", "-ferror-limit=0"], [("all.cpp", source), *blanked],
                                       cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES | _KEEP_GOING)
    errors = [one.format() for one in unit.diagnostics
              if one.severity >= cindex.Diagnostic.Error and not str(one.location.file).startswith(f"{include}/c/")]
    if errors:
        raise ValueError("\n".join(["The headers do not compile:", *errors]))
    return unit


def namespaces(include: Path = INCLUDE) -> Iterator[tuple[str, Cursor]]:
    """Each block of `namespace tacmap`, after the name of its header."""
    for cursor in _parse(include).cursor.get_children():
        if cursor.kind.name == "NAMESPACE" and cursor.spelling == "tacmap":
            yield Path(cursor.location.file.name).resolve().relative_to(include.resolve()).as_posix(), cursor


def _read_namespaces(include: Path, of_c: bool) -> Library:
    library = Library()
    for header, cursor in namespaces(include):
        if header.startswith("c/") == of_c:
            _read(cursor, header, library)
    return library


@functools.cache
def read_library(include: Path = INCLUDE) -> Library:
    """The headers are parsed once in a process. Raises ValueError if they do not compile."""
    return _read_namespaces(include, of_c=False)


def read_c_implementation(include: Path = INCLUDE) -> Library:
    """What the hand-written files of c/impl declare."""
    return _read_namespaces(include, of_c=True)
