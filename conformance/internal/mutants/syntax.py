"""The headers' syntax tree, as Clang sees it."""
from __future__ import annotations

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator

# The scalar code defines the behaviour. With no assertions, only a wrong result can catch a mutant.
COMPILE = [os.environ.get("CLANGXX", "clang++"), "-std=c++17", "-w", "-DTACMAP_NO_SIMD", "-DNDEBUG"]

Node = dict[str, Any]


@dataclass(frozen=True)
class Span:
    header: str  # from include/tacmap
    begin: int  # in bytes
    end: int


def compile_in(folder: Path, *arguments: str) -> str:
    """Runs the compiler, and returns what it printed."""
    ran = subprocess.run([*COMPILE, "-I.", *arguments], cwd=folder, capture_output=True, encoding="utf-8", check=False)
    if ran.returncode != 0:
        raise ValueError(f"the headers do not compile:\n{ran.stderr[:4000]}")
    return ran.stdout


class Headers:
    """tacmap.hpp and all that it includes."""

    def __init__(self, folder: Path) -> None:
        self.sources = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.hpp")}
        dump = compile_in(folder, "-fsyntax-only", "-Xclang", "-ast-dump=json", "-Xclang", "-ast-dump-filter=tacmap",
                          "-xc++", "tacmap.hpp")
        self.roots = list(_parse(dump))

    def span(self, node: Node) -> Span | None:
        """Where the node is written. None if it has no text of its own, or begins or ends in a macro's call."""
        places = [node.get("range", {}).get(side, {}) for side in ("begin", "end")]
        first, last = (place.get("expansionLoc", place) for place in places)
        if first.get("file") not in self.sources or first["file"] != last.get("file"):
            return None
        for place, written in zip(places, (first, last)):
            called = self.sources[first["file"]].startswith(b"(", written["offset"] + written["tokLen"])
            if place is not written and called:
                return None
        return Span(first["file"], first["offset"], last["offset"] + last["tokLen"])

    def text(self, span: Span) -> str:
        return self.sources[span.header][span.begin:span.end].decode("utf-8")


def _parse(dump: str) -> Iterator[Node]:
    """The dump is one JSON value for each `namespace tacmap`. A location names its file only when that changes."""
    file = ""

    def name_file(value: Node) -> Node:
        nonlocal file
        if "offset" in value:
            file = os.path.normpath(value["file"]) if "file" in value else file
            value["file"] = file
        return value

    decoder = json.JSONDecoder(object_hook=name_file)
    end = 0
    while (start := dump.find("{", end)) >= 0:
        root, end = decoder.raw_decode(dump, start)
        yield root
