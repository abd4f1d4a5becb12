"""A header's public declarations as the API reference shows them: with their comments, and without their bodies.

Clang says what each declaration is and where it lies. The text is the header's own, so it keeps its layout.
"""
from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator

from clang import cindex  # type: ignore[import]

from internal.cpp_model import INCLUDE, RECORDS, Cursor, is_public, namespaces

_FUNCTIONS = ("FUNCTION_DECL", "FUNCTION_TEMPLATE", "CXX_METHOD", "CONSTRUCTOR", "DESTRUCTOR", "CONVERSION_FUNCTION")
_TEMPLATE_PARAMETERS = ("TEMPLATE_TYPE_PARAMETER", "TEMPLATE_NON_TYPE_PARAMETER")
_NEVER_SHOWN = ("STATIC_ASSERT", "FRIEND_DECL", *_TEMPLATE_PARAMETERS)
# These overloads are there only to catch a temporary.
_GUARD = re.compile(r"= delete|&& \w+ TACMAP_DETAIL_LIFETIMEBOUND")
_ANNOTATION = re.compile(r"\s+TACMAP_DETAIL_(?:LIFETIMEBOUND|VIEW)|TACMAP_DETAIL_INLINE "
                         r"|template <class = detail::OnUse>\n *")
# Macros are no part of the syntax tree: a comment, and then definitions or an #ifndef around one.
_MACROS = re.compile(r"^(?:///.*\n)*(?:#ifndef (TACMAP_(?!DETAIL)\w+)\n(?:#(?!endif).*\n)+#endif\n"
                     r"|(?:#define TACMAP_(?!DETAIL).*\n)+)", re.MULTILINE)


@dataclass
class Listing:
    code: str = ""
    names: list[str] = field(default_factory=list)  # What it declares outside any class. A function's ends in "()".


class _Header:
    """Offsets count bytes, as Clang's do."""

    def __init__(self, space: Cursor) -> None:
        self.space = space
        self.source = Path(space.location.file.name).read_bytes()

    def text(self, start: int, end: int) -> str:
        return self.source[start:end].decode().replace("\r\n", "\n")

    def line_start(self, offset: int) -> int:
        return self.source.rfind(b"\n", 0, offset) + 1

    def first_of(self, cursor: Cursor, *stops: str) -> int:
        """Where the first of these tokens lies after a declaration's name, outside any brackets."""
        rest = cindex.SourceRange.from_locations(cursor.location, self.space.extent.end)
        depth = 0
        for token in cursor.translation_unit.get_tokens(extent=rest):
            if depth == 0 and token.spelling in stops:
                return int(token.location.offset)
            # The name itself may stand in parentheses.
            depth = max(0, depth + (token.spelling in ("(", "{")) - (token.spelling in (")", "}")))
        raise ValueError(f"{cursor.location.file}: {cursor.spelling} has no end")

    def lead_start(self, cursor: Cursor) -> int:
        """Where the blank lines, comments and attributes before a declaration begin."""
        start = self.line_start(cursor.extent.start.offset)
        while re.fullmatch(r"\s*(//(?!/<).*\n|\[\[.*\]\]\n)?", self.text(self.line_start(start - 1), start)):
            start = self.line_start(start - 1)
        return start

    def comment_after(self, offset: int) -> str:
        found = re.match(rb"[^\n]*?( +//[^\n]*(?:\n *///<[^\n]*)*)", self.source[offset:])
        return self.text(offset + found.start(1), offset + found.end(1)).rstrip() if found else ""

    def head(self, cursor: Cursor, end: int) -> str:
        """Its text up to `end`, without the template parameters from the first that only constrains the others."""
        parameters = [one for one in cursor.get_children() if one.kind.name in _TEMPLATE_PARAMETERS]
        cut = next((index for index, one in enumerate(parameters) if not one.spelling), 0)
        start = self.lead_start(cursor)
        if cut == 0:
            return self.text(start, end).rstrip()
        # A default that ends in `>` may share the token `>>` with the list, so the list ends where its line does.
        list_end = self.source.index(b"\n", parameters[-1].extent.end.offset)
        return (self.text(start, parameters[cut - 1].extent.end.offset) + ">" + self.text(list_end, end)).rstrip()

    def declaration(self, cursor: Cursor) -> str | None:
        """None if the reference leaves it out."""
        kind = cursor.kind.name
        if kind == "CXX_ACCESS_SPEC_DECL":
            return self.head(cursor, cursor.extent.end.offset).lstrip("\n")
        if kind == "NAMESPACE" or kind in RECORDS and cursor.spelling:
            if not cursor.is_definition():
                return None
            opening, end = self.first_of(cursor, "{") + 1, cursor.extent.end.offset
            inside = "".join(f"{text}\n" for _, text in self.members(cursor)).lstrip("\n")
            closing = self.text(self.line_start(end), end) if inside else "}"
            closing += self.comment_after(end) if kind == "NAMESPACE" else ";"
            return self.head(cursor, opening) + ("\n" if inside else "") + inside + closing
        end = self.first_of(cursor, ";", *(("{", ":") if kind in _FUNCTIONS else ()))
        text = self.head(cursor, end)
        code = re.sub(r"//.*", "", text)
        if _GUARD.search(code) or kind == "VAR_DECL" and "detail::" in code:
            return None
        comment = self.comment_after(end)
        return text + ";" + (comment if kind not in _FUNCTIONS or "///<" in comment else "")

    def members(self, scope: Cursor) -> Iterator[tuple[Cursor, str]]:
        shown_to, gap = 0, ""
        for cursor in scope.get_children():
            start = cursor.extent.start.offset  # The fields of `int a, b;` share theirs.
            if not cursor.kind.is_declaration() or cursor.kind.name in _NEVER_SHOWN or start <= shown_to:
                continue
            shown_to = start
            declared_here = cursor.semantic_parent.spelling == scope.spelling
            text = self.declaration(cursor) if declared_here and is_public(cursor) else None
            if text is None:
                gap = gap or ("\n" if self.source[self.lead_start(cursor)] in b"\r\n" else "")
            else:
                yield cursor, text if text.startswith("\n") else gap + text
                gap = ""


def _tidied(code: str) -> str:
    code = re.sub(r"std::common_type_t<(\w+)>", r"\1", _ANNOTATION.sub("", code))
    # Lines that continue a declaration move left with it, so that its parameters stay in line.
    code = re.sub(r"^inline (.*\n(?:(?<=,\n) {7}.*\n)*)", lambda match: match[1].replace("\n" + " " * 7, "\n"), code,
                  flags=re.MULTILINE)
    return re.sub(r"\n{3,}", "\n\n", code).strip()


def _name_in_index(cursor: Cursor) -> list[str]:
    if cursor.kind.name in _FUNCTIONS:
        return [] if cursor.spelling.startswith(("operator", "<")) else [f"{cursor.spelling}()"]
    return [] if cursor.kind.name == "VAR_DECL" else [cursor.spelling]


def read_listings() -> dict[str, Listing]:
    """By header, such as "core/color.hpp". One that declares nothing public has an empty listing."""
    listings: dict[str, Listing] = defaultdict(Listing)
    for path in INCLUDE.glob("*/*.hpp"):
        for found in _MACROS.finditer(path.read_text(encoding="utf-8-sig")):
            listing = listings[path.relative_to(INCLUDE).as_posix()]
            listing.code += f"\n{found[0]}"
            listing.names += re.findall(r"#define (\w+)", found[0])
    for header, space in namespaces():
        if not header.startswith(("c/", "detail/")):
            for cursor, text in _Header(space).members(space):
                listings[header].code += f"{text}\n"
                listings[header].names += _name_in_index(cursor)
    for listing in listings.values():
        listing.code, listing.names = _tidied(listing.code), list(dict.fromkeys(listing.names))
    return listings
