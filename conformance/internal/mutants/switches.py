"""Writes a copy of the headers that holds many mutants, each behind a switch. One build then serves them all."""
from __future__ import annotations

from collections import defaultdict
from pathlib import Path
from typing import Iterator, Sequence

from sites import Form, Mutant, Sites

Edit = tuple[int, int, int, str]  # where, its order among the edits there, how many bytes go, and what comes


def _edits(number: int, mutant: Mutant) -> Iterator[Edit]:
    """Text is only added round the original, so mutants nest. The outer one opens first and closes last."""
    begin, end = mutant.span.begin, mutant.span.end
    switch = f"::mutants::{'is_on' if mutant.in_constant else 'is_on_at_run_time'}({number})"
    if mutant.form is Form.STATEMENT:
        yield begin, 0, 0, f"if ({switch}) {{}} else "
    elif mutant.form is Form.BODY:
        yield begin, 0, 0, f"{{ if ({switch}) {mutant.replacement} else "
        yield end, -1, 0, "}"
    else:
        yield begin, 2 ** 32 - end, 0, f"({switch} ? ({mutant.replacement}) : ("
        yield end, -2 - begin, 0, "))"


def write_headers(sites: Sites, mutants: Sequence[Mutant], folder: Path) -> None:
    """A mutant's switch has its index for a number. Constant tables become plain ones, so that they can switch too."""
    edits: dict[str, list[Edit]] = defaultdict(list)
    for number, mutant in enumerate(mutants):
        edits[mutant.span.header] += _edits(number, mutant)
    constants = sites.constants if any(mutant.in_constant for mutant in mutants) else {}
    for span, is_member in constants.items():
        keyword = sites.headers.sources[span.header].index(b"constexpr", span.begin)
        edit = (keyword, 2 ** 32, len("constexpr"), "inline const" if is_member else "const")
        if edit not in edits[span.header]:  # Constants of one declaration share its keyword.
            edits[span.header].append(edit)
    for header, source in sites.headers.sources.items():
        for where, _, gone, text in sorted(edits[header], reverse=True):
            source = source[:where] + text.encode() + source[where + gone:]
        (folder / header).parent.mkdir(parents=True, exist_ok=True)
        (folder / header).write_bytes(source)
