#!/usr/bin/env python3
"""Writes the API reference from the headers: docs/api/TOPIC.md for each topic, and the index docs/api.md.

With --check it writes nothing, and fails if a page is stale, missing or extra.
"""
import argparse
import re
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[3]


class Topic(NamedTuple):
    summary: str
    guides: str  # Pages of docs/guide.
    first: str  # The headers that a newcomer should meet first, in order. The rest follow by name.


class Section(NamedTuple):
    header: str
    summary: str
    code: str


TOPICS = {
    "core": Topic("The types that every topic uses: points, axes, colours, time, errors, views and draw commands.",
                  "borrowing engines", "geometry axes color ids time result span point_view contact_view draw"),
    "draw": Topic("Where draw commands go: to a function of yours, into a list, or into a mesh of triangles.",
                  "rendering", "list mesh mesh_buffers atlas"),
    "minimap": Topic("One object that joins a client's pings, input and drawing. Grids are drawn here too.",
                     "minimap input", "client input scene_parts"),
    "map": Topic("From the world to the map and back: contacts, marks, zoom, picking, the camera and screen markers.",
                 "full-map marks picking screen-markers",
                 "view projection contact draw_contacts draw_ground mark marks picking navigation controller"),
    "ping": Topic("Pings: their bytes, the list of those that show, their marker and a rate limit.",
                  "pings", "codec ring marker"),
    "alert": Topic("Warcraft III's alerts: who hears of an attack, the other pings, and the key that goes to them.",
                   "alerts", "roster attack advisor compat producers history"),
    "grid": Topic("Lettered grids: that of World of Tanks, and sheets such as those of Squad and Rust.",
                  "grids", "cells labels sheet"),
    "overlay": Topic("Icons, rings and lines that stay on the map until they are removed, and helpers to place them.",
                     "overlays", "entries draw_entries"),
    "shape": Topic("Routes, areas and zones on the map.", "shapes", "shape"),
    "radar": Topic("A round radar that turns with the player, and the panel and rules of Asheron's Call.",
                   "radar", "projection blips panel scene mark layout"),
    "callout": Topic("Team pings that have a sender and a meaning: the server, the client and the wheel.",
                     "callouts", "values settings server outcome client wheel draw draw_wheel style"),
    "compass": Topic("The compass bar: a strip of bearings across the top of the screen, with marks on it.",
                     "compass", "bar draw style"),
}
NOT_TOPICS = {"c", "detail"}
GENERATED = "<!-- Generated from the headers by conformance/internal/docs/api_reference.py. Edit those, then run it. -->"
INDEX = """\
# API reference

{generated}

There is a page for each topic. It lists the public declarations with their comments, and what it leaves out is
private. Everything is in `namespace tacmap`. Include `tacmap/TOPIC.hpp` for one topic, or `tacmap/tacmap.hpp` for all
of them. The core types come with every topic, and each header also compiles alone.

| Page | What it has |
|---|---|
{rows}

## Words that the pages use

| Word | Meaning |
|---|---|
| host | Your game or engine: the program that calls tacmap. |
| refuses | The call returns an `Error` in its `Result`, and changes nothing. |
| none | An empty `std::optional`. |
| finite | Neither NaN nor infinite. |
| borrows | It points into your memory and makes no copy, so that memory must outlive it. |
| sink | The last argument of a draw call: a function that takes a `const DrawCommand&`, a `DrawList` or a `Mesh`. |
| logical unit | The unit in which you lay out your interface. It is `ui_scale` physical pixels long. |
| frame | The part of the screen that a map fills. "Each frame" has its usual meaning. |
| PING-3 | A rule, with the exact arithmetic and corner cases. [The spec](../conformance/SPEC.md) lists them by page. |

## The C API

[The C guide](guide/c.md) shows how to build and call it. Its reference is the comments in its headers, of which
`tacmap/c/tacmap.h` includes the rest:

{c_headers}
"""
COMMENT_OR_LITERAL = re.compile(r"//[^\n]*|\"(?:\\.|[^\"\\])*\"|'(?:\\.|[^'\\])'")
MACHINERY = re.compile(r"detail::|TACMAP_DETAIL_|^ *friend |enable_if|= delete|static_assert", re.MULTILINE)


def masked(text: str) -> str:
    """The text with comments and literals blanked, so that their brackets do not count."""
    return COMMENT_OR_LITERAL.sub(lambda match: " " * len(match.group()), text)


def end_of_block(mask: str, opening: int) -> int:
    depth = 0
    for index in range(opening, len(mask)):
        depth += {"{": 1, "}": -1}.get(mask[index], 0)
        if depth == 0:
            return index + 1
    raise ValueError("a brace is never closed")


def without_bodies(text: str) -> str:
    """A body is a brace after a parameter list, with any `const` and member initialisers between."""
    body = re.compile(r"(?<=\))((?: const)?(?: ?&&?)?)(?:\s+: [^;]*?[)}])? \{")
    while match := body.search(mask := masked(text)):
        text = text[: match.start()] + match.group(1) + ";" + text[end_of_block(mask, match.end() - 1):]
    return text


def without_lifetime_guards(text: str) -> str:
    """Drops the overloads that are there only to catch a temporary, with their comments."""
    declaration = r"^(?: *///.*\n)*( *template <(?:[^;{]|\{\})*;)\n"
    guard = re.compile(r"= delete|\[\[deprecated|&& \w+ TACMAP_DETAIL_LIFETIMEBOUND")
    return re.sub(declaration, lambda match: "" if guard.search(match[1]) else match[0], text, flags=re.MULTILINE)


def without_constraints(text: str) -> str:
    """Cuts each template's parameters off at the first one that only constrains the others."""
    return re.sub(r"(template <[\w ,]*?),\s+(?:class = (?:std|detail)::|detail::If)[^;{]*?(?:>|= 0)>\n", r"\1>\n", text)


def public_part(source: str) -> str:
    text = re.sub(r"^namespace ((?:tacmap::)?detail\S*) \{.*?^\}  // namespace \1\n", "", source,
                  flags=re.MULTILINE | re.DOTALL)
    text = re.sub(r"^private:.*?^\};", "};", text, flags=re.MULTILINE | re.DOTALL)
    text = re.sub(r"^(?://.*\n)*#define TACMAP_DETAIL_(?:.*\\\n)*.*\n", "", text, flags=re.MULTILINE)
    text = without_bodies(text.replace("const TACMAP_DETAIL_LIFETIMEBOUND", "const"))
    text = without_constraints(without_lifetime_guards(text))
    text = text.replace(" TACMAP_DETAIL_VIEW", "")
    text = re.sub(r"std::common_type_t<(\w+)>", r"\1", text)
    hidden = (r"#pragma|#include|namespace tacmap|\}  // namespace tacmap|(?:template .*\n)?class \w+;"
              r"|inline .* detail::| +static_assert[^;]*;|#if .*\n#error.*\n#endif")
    text = re.sub(rf"^(?:{hidden}).*\n", "", text, flags=re.MULTILINE)
    # Lines that continue a declaration move left with it, so that its parameters stay in line.
    text = re.sub(r"^inline (.*\n(?:(?<=,\n) {7}.*\n)*)", lambda match: match[1].replace("\n" + " " * 7, "\n"), text,
                  flags=re.MULTILINE)
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(\{)\n\n+|\n\n+(\};|public:)", r"\1\n\2", text)).strip()


def sections_of(topic: str) -> list[Section]:
    folder = ROOT / "include/tacmap" / topic
    first = [folder / f"{name}.hpp" for name in TOPICS[topic].first.split()]
    sections = []
    for header in first + sorted(set(folder.glob("*.hpp")) - set(first)):
        lead = re.match(r"(?://.*\n)+", source := header.read_text(encoding="utf-8-sig"))
        if lead is None:
            raise ValueError(f"{header} does not begin with a comment")
        summary = lead[0].replace("// ", "")
        if "No part of the API" in summary.replace("\n", " ") or not (code := public_part(source[lead.end():])):
            continue
        if leak := MACHINERY.search(code):
            raise ValueError(f"the page for {header} would show '{leak[0].strip()}', which is private")
        sections.append(Section(header.name, summary, code))
    return sections


def names_in(code: str) -> list[str]:
    """The types, functions and namespaces that the code declares outside any class."""
    patterns = (r"^(?:struct|class|enum class|using|namespace) (?:\[\[\w+\]\] )?(\w+)",
                r"^(?!template|using)\w[^=(\n]* (?!operator)(\w+\()", r"^#define (\w+)")
    found = re.finditer("|".join(patterns), masked(code), flags=re.MULTILINE)
    return list(dict.fromkeys((match[1] or match[2] or match[3]).replace("(", "()") for match in found))


def guide_link(name: str) -> str:
    title = (ROOT / f"docs/guide/{name}.md").read_text(encoding="utf-8-sig").partition("\n")[0].removeprefix("# ")
    return f"[{title}](../guide/{name}.md)"


def topic_page(topic: str) -> str:
    sections = sections_of(topic)
    include = "Every topic's header includes the ones that it uses." if topic == "core" else (
        f"Include `tacmap/{topic}.hpp`.")
    text = f"# API reference: {topic}\n\n{GENERATED}\n\n{TOPICS[topic].summary}\n{include}\n\n"
    text += f"For examples, see the guide: {' · '.join(map(guide_link, TOPICS[topic].guides.split()))}.\n"
    text += "[The index](../api.md) lists the other topics, and explains the words that these pages use.\n\n"
    text += "| Header | Declares |\n|---|---|\n"
    for header, _, code in sections:
        names = ", ".join(f"`{name}`" for name in names_in(code))
        text += f"| [{header}](#{topic}{header.replace('.', '')}) | {names} |\n"
    return text + "".join(f"\n## {topic}/{name}\n\n{summary}\n```cpp\n{code}\n```\n" for name, summary, code in sections)


def index_page() -> str:
    rows = "\n".join(f"| [{name}](api/{name}.md) | {topic.summary} |" for name, topic in TOPICS.items())
    headers = sorted(header.name for header in (ROOT / "include/tacmap/c").glob("*.h"))
    links = " ·\n".join(f"[{name}](../include/tacmap/c/{name})" for name in headers)
    return INDEX.format(generated=GENERATED, rows=rows, c_headers=links)


def pages() -> dict[str, str]:
    """The text of every page, by its path from the root."""
    folders = {path.name for path in (ROOT / "include/tacmap").iterdir() if path.is_dir()}
    if unlisted := folders - NOT_TOPICS - set(TOPICS):
        raise ValueError(f"add {', '.join(sorted(unlisted))} to TOPICS")
    return {"docs/api.md": index_page(), **{f"docs/api/{topic}.md": topic_page(topic) for topic in TOPICS}}


def faults_in(wanted: dict[str, str], extra: list[str]) -> list[str]:
    faults = [f"{name} is extra" for name in extra]
    for name, text in wanted.items():
        if not (ROOT / name).exists():
            faults.append(f"{name} is missing")
        elif (ROOT / name).read_text(encoding="utf-8-sig") != text:
            faults.append(f"{name} is stale")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    wanted = pages()
    extra = sorted({page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/api/**/*.md")} - set(wanted))
    if not check:
        (ROOT / "docs/api").mkdir(exist_ok=True)
        for name, text in wanted.items():
            (ROOT / name).write_bytes(text.encode())
        for name in extra:
            (ROOT / name).unlink()
    elif faults := faults_in(wanted, extra):
        print(*faults, "Run python3 conformance/internal/docs/api_reference.py", sep="\n", file=sys.stderr)
        return 1
    print("The API reference matches the headers.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
