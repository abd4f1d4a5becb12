"""Reads the public structs and their data members out of the headers."""
from __future__ import annotations

import re
from pathlib import Path
from typing import Iterator

_NOISE = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'|^\s*#[^\n]*', re.S | re.M)
_NO_DATA = re.compile(r"\s*(static|using|friend|template|struct|class|enum)\b")


def _closing(text: str, opening: int) -> int:
    depth = 0
    for brace in re.compile("[{}]").finditer(text, opening):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    raise ValueError("a brace is not closed")


def _without_blocks(text: str, opener: str, replacement: str) -> str:
    while found := re.search(opener, text):
        text = text[:found.start()] + replacement + text[_closing(text, found.end() - 1) + 1:]
    return text


def _members(body: str) -> Iterator[tuple[str, str]]:
    """Each public data member's name and type."""
    public = "".join(re.split(r"\b(?:private|protected):", part)[0] for part in re.split(r"\bpublic:", body))
    for statement in _without_blocks(public, r"\{", ";").split(";"):
        declared = re.split(r"(?<![=!<>])=(?!=)", statement)[0]
        bare = re.sub(r"<.*>|\[.*?\]", " ", declared, flags=re.S)
        if "(" in bare or "operator" in bare or _NO_DATA.match(declared):
            continue
        after_values = re.findall(r",\s*([A-Za-z_]\w*)\s*(?==|,|$)", re.sub(r"\(.*\)", "", statement[len(declared):]))
        for name in re.findall(r"(?<=[\s*&,])(\w+)\s*(?=,|$)", bare.strip()) + after_values:
            yield name, declared


def read_structs(include: Path) -> dict[str, dict[str, str]]:
    """For each struct outside namespace detail, the declaration of each member by its name.

    The C API only mirrors these, so it is left out.
    """
    structs = {}
    for path in sorted(set(include.rglob("*.hpp")).difference(include.glob("c/**/*.hpp"))):
        code = _NOISE.sub(" ", path.read_text(encoding="utf-8"))
        text = _without_blocks(code, r"namespace [\w:]*detail[\w:]* \{", "")
        for found in re.finditer(r"^struct (?:\[\[\w+\]\] |TACMAP_\w+ )*(\w+)[^;{(]*\{", text, re.M):
            structs[found[1]] = dict(_members(text[found.end():_closing(text, found.end() - 1)]))
    return structs
