"""A rule's Markdown as console lines or as HTML. Rules use paragraphs, lists, tables, code and emphasis."""
from __future__ import annotations

import re
import textwrap
from html import escape
from itertools import groupby, zip_longest
from typing import Iterator

from ..text import printable

_WIDTH = 108


def _blocks(text: str) -> Iterator[str | list[list[str]]]:
    """Each paragraph or list item as one line, and each table as rows of cells."""
    lines = re.sub(r"(?<!\n)\n(?!\n|\||- |\d+\. ) *", " ", text).split("\n")
    for is_table, group in groupby(map(printable, lines), lambda line: line.startswith("|")):
        if is_table:
            yield [[cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", row)[1:-1]]
                   for row in group if row.strip("|-: ")]
        else:
            yield from filter(None, group)


def wrap(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, break_on_hyphens=False)


def as_lines(text: str) -> Iterator[str]:
    for block in _blocks(text):
        if isinstance(block, str):
            yield from wrap(block)
        else:
            rows = [[cell.replace("`", "") for cell in row] for row in block]
            widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
            yield from ("  " + "  ".join(map(str.ljust, row, widths)) for row in rows)


def _inline(text: str) -> str:
    return re.sub(r"`([^`]+)`|(?<!\S)\*(\w[\w ]*)\*",
                  lambda found: f"<code>{found[1]}</code>" if found[1] else f"<em>{found[2]}</em>", escape(text))


def as_html(text: str) -> str:
    return "".join(
        f"<p>{_inline(block)}</p>" if isinstance(block, str) else
        "<table>" + "".join(f"<tr>{''.join(f'<td>{_inline(cell)}</td>' for cell in row)}</tr>" for row in block)
        + "</table>" for block in _blocks(text))
