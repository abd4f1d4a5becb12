#!/usr/bin/env python3
"""Reads which of tacmap's headers include which.

    includes.py check FOLDER     prints each include that runs the wrong way, each cycle and each header left out
    includes.py chains FOLDER    prints rows of headers; compiling each row as a unit proves that each stands alone
"""
from __future__ import annotations

import graphlib
import posixpath
import re
import sys
from pathlib import Path

Graph = dict[str, set[str]]

TOPICS_MAY_USE: dict[str, set[str]] = {
    "ping": set(),
    "map": set(),
    "grid": set(),
    "radar": set(),
    "fog": set(),
    "alert": {"ping"},
    "overlay": {"map"},
    "shape": {"map"},
    "world": {"map"},
    "layout": {"map"},
    "compass": {"map"},
    "callout": {"ping", "map", "compass", "alert/roster.hpp"},
    "minimap": {"ping", "map", "grid", "overlay", "shape", "world", "alert/history.hpp", "callout/style.hpp"},
}
# Lowest first. A part may use its own level and those below, except that a topic uses only the topics listed above.
LEVELS = [{"detail/base"}, {"core"}, {"detail/geometry", "detail/batch"}, {"draw"}, {"detail/draw"},
          {"detail/marks"}, set(TOPICS_MAY_USE), {"tacmap"}, {"c"}]
# Plain values that every surface shares. They include only `core`, and count as part of it.
SHARED_VALUES = {"map/contact.hpp", "map/mark.hpp", "compass/glyph.hpp"}
# So does the little of the fog that a scene needs in order to ask it.
SHARED_VALUES |= {"fog/settings.hpp", "fog/view.hpp",
                  *(f"detail/fog/{name}.hpp" for name in ("bit_tricks", "grid", "layout", "planes"))}
# A server asks these, so they reach nothing that draws.
DRAW_NOTHING = {"fog.hpp", "world/floors.hpp"}
LEVEL_OF = {part: level for level, parts in enumerate(LEVELS) for part in parts}


def read_graph(folder: Path) -> Graph:
    """The headers that each header includes itself."""
    graph = {}
    for path in sorted(path for path in folder.rglob("*") if path.suffix in (".hpp", ".h")):
        header = path.relative_to(folder).as_posix()
        names = re.findall(r'^\s*#\s*include\s*"([^"]*)"', path.read_text(encoding="utf-8"), re.MULTILINE)
        graph[header] = {posixpath.normpath(posixpath.join(posixpath.dirname(header), name)) for name in names}
    return graph


def reach_of(graph: Graph) -> Graph:
    """The headers that each header includes, however indirectly. Each header comes after those that it reaches."""
    reach: Graph = {}
    for header in graphlib.TopologicalSorter({name: sorted(graph[name]) for name in graph}).static_order():
        reach[header] = graph[header].union(*(reach[included] for included in graph[header]))
    return reach


def part_of(header: str) -> str:
    """`map` for map.hpp, map/ and the topic's private code in detail/map/. `detail/base` for that folder."""
    if header in SHARED_VALUES:
        return "core"
    names = posixpath.splitext(header)[0].split("/")
    if names[0] != "detail":
        return names[0]
    if names[1] == "output":
        return "draw"
    return names[1] if names[1] in {"core", *TOPICS_MAY_USE} else "/".join(names[:2])


def may_use(header: str, included: str) -> bool:
    user, used = part_of(header), part_of(included)
    if user != used and user in TOPICS_MAY_USE and used in TOPICS_MAY_USE:
        return bool({used, included} & TOPICS_MAY_USE[user])
    return LEVEL_OF[used] <= LEVEL_OF[user]


def edges(graph: Graph) -> list[tuple[str, str]]:
    return [(header, included) for header in graph for included in sorted(graph[header])]


def faults_of(graph: Graph) -> list[str]:
    """Those of the first kind that there is, since the later kinds mostly follow from the earlier."""
    faults = [f"{header} is in no known level." for header in graph if part_of(header) not in LEVEL_OF]
    faults += [f"{one} includes {other}, which is not there." for one, other in edges(graph) if other not in graph]
    if faults:
        return faults
    if faults := [f"{one} must not include {other}." for one, other in edges(graph) if not may_use(one, other)]:
        return faults
    try:
        reach = reach_of(graph)
    except graphlib.CycleError as cycle:
        return [f"These include each other: {', '.join(sorted(set(cycle.args[1])))}."]
    if faults := [f"{one} must not reach {other}." for one, other in edges(reach) if not may_use(one, other)]:
        return faults
    if faults := [f"{one} must compile no drawing." for one in sorted(DRAW_NOTHING) if "core/draw.hpp" in reach[one]]:
        return faults
    return [f"tacmap.hpp does not reach {header}, so the single file lacks it." for header in graph
            if header not in reach["tacmap.hpp"] and part_of(header) not in ("tacmap", "c")]


def chains_of(graph: Graph) -> list[list[str]]:
    """The fewest rows in which each header includes the one before it, and so gains nothing from following it."""
    reach = reach_of(graph)
    follower: dict[str, str] = {}

    def place(header: str, tried: set[str]) -> bool:
        """Finds a header to follow, moving other followers along if need be."""
        for earlier in sorted(reach[header], key=lambda name: (-len(reach[name]), name)):
            # What is in simd/ depends on macros, so it means something else when it comes first.
            if earlier in tried or "/simd/" in earlier:
                continue
            tried.add(earlier)
            if earlier not in follower or place(follower[earlier], tried):
                follower[earlier] = header
                return True
        return False

    chains = [[header] for header in reach if not place(header, set())]
    for chain in chains:
        while chain[-1] in follower:
            chain.append(follower[chain[-1]])
    return chains


def main(arguments: list[str]) -> int:
    if len(arguments) != 2 or arguments[0] not in ("check", "chains") or not Path(arguments[1], "tacmap.hpp").exists():
        print(__doc__, file=sys.stderr)
        return 2
    graph = read_graph(Path(arguments[1]))
    if arguments[0] == "chains":
        print("\n".join(" ".join(chain) for chain in chains_of(graph)))
        return 0
    faults = faults_of(graph)
    print("\n".join(faults) or f"The includes of {len(graph)} headers run one way.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
