#!/usr/bin/env python3
"""Writes docs/api.md: the headers' public declarations and contracts, without bodies. --check fails if it is stale."""
import argparse
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PAGE = ROOT / "docs" / "api.md"
TOPICS = ["core", "ping", "alert", "map", "grid", "overlay", "radar", "minimap"]
INTRODUCTION = """\
# API reference

<!-- Generated from the headers by conformance/internal/docs/api_reference.py. Edit those, then run it. -->

Everything is in `namespace tacmap`. `tacmap/TOPIC.hpp` includes one topic, with the core types that it uses, and
each header also compiles alone. Ids such as PING-3 are rules, which give the exact arithmetic and corner cases:
[the spec's first table](../conformance/SPEC.md) says which page has each. What is not on this page is private.
"""
COMMENT_OR_LITERAL = re.compile(r"//[^\n]*|\"(?:\\.|[^\"\\])*\"|'(?:\\.|[^'\\])'")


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


def public_part(source: str) -> str:
    text = re.sub(r"^namespace detail.*?^\}  // namespace detail[^\n]*\n", "", source, flags=re.MULTILINE | re.DOTALL)
    text = re.sub(r"^private:.*?^\};", "};", text, flags=re.MULTILINE | re.DOTALL)
    text = re.sub(r"^(?://.*\n)*#define TACMAP_DETAIL_(?:.*\\\n)*.*\n", "", text, flags=re.MULTILINE)
    text = without_bodies(text)
    text = re.sub(r",\s+class(?: Point)? = (?:std::|detail::)[^{};]*?>\n(?= +\w+ ?\w*\()", ">\n", text)
    text = re.sub(r", class = detail::IfOwns<Container>", "", text)
    hidden = (r"#pragma|#include|namespace tacmap|\}  // namespace tacmap|(?:template .*\n)?class \w+;"
              r"|inline .* detail::| +static_assert")
    text = re.sub(rf"^(?:{hidden}).*\n", "", text, flags=re.MULTILINE)
    text = re.sub(r"^( *)inline ", r"\1", text, flags=re.MULTILINE)
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"\n\n+(\};|public:)", r"\n\1", text)).strip()


def section(header: Path) -> str:
    lead = re.match(r"((?://.*\n)+)(.*)", source := header.read_text(encoding="utf-8-sig"))
    if lead is None:
        raise ValueError(f"{header} does not begin with a comment")
    summary = lead.group(1).replace("// ", "")
    if "No part of the API" in summary.replace("\n", " "):
        return ""
    code = public_part(source[lead.end(1):])
    return f"\n### {header.parent.name}/{header.name}\n\n{summary}\n```cpp\n{code}\n```\n"


def page() -> str:
    text = INTRODUCTION + "\n" + " · ".join(f"[{topic}](#{topic})" for topic in TOPICS) + "\n"
    for topic in TOPICS:
        text += f"\n## {topic}\n" + "".join(map(section, sorted((ROOT / "include/tacmap" / topic).glob("*.hpp"))))
    return text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        PAGE.write_bytes(page().encode())
    elif PAGE.read_text(encoding="utf-8-sig") != page():
        print("docs/api.md is stale: run python3 conformance/internal/docs/api_reference.py", file=sys.stderr)
        return 1
    print("docs/api.md matches the headers.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
