"""Tables, and their places in a page."""

from __future__ import annotations

import re
import sys
from typing import Iterable, Sequence


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def rough(value: float) -> str:
    """Two figures, which is about as far as runs agree."""
    rounded = float(f"{value:.2g}")
    return f"{rounded:,.0f}" if rounded >= 10 else f"{rounded:#.2g}"


def with_tables(page: str, tables: Iterable[str]) -> str:
    """Replaces each table of the page that has the same header as one of these."""
    for new in tables:
        header = new.splitlines()[0]
        found = list(re.finditer(rf"^{re.escape(header)}\n(\|.*\n)+", page, re.MULTILINE))
        if len(found) != 1:
            sys.exit(f"The page has {len(found)} tables with this header, and must have one: {header}")
        page = page[:found[0].start()] + new + page[found[0].end():]
    return page
