"""The known-failures file: a version line, then one case id a line. A # starts a comment."""
from __future__ import annotations

from pathlib import Path
from typing import Sequence

from .errors import Misuse
from .files import read_text, write_text
from .outcome import Outcome
from .text import shorten

_NAME, _VERSION = "tacmap-known-failures", "1"
_VERSION_LINE = f"{_NAME} {_VERSION}"


def _content(line: str) -> str:
    return " ".join(line.partition("#")[0].split())


class KnownFailures:
    def __init__(self, path: Path, may_be_new: bool = False) -> None:
        self.path = path
        text = "" if may_be_new and not path.exists() else read_text(path)
        if may_be_new and not text.strip():
            text = f"{_VERSION_LINE}\n# Cases that this port is known to fail. One that passes fails the run."
        self._lines = text.rstrip().split("\n")
        entries = [(number, _content(line)) for number, line in enumerate(self._lines, 1) if _content(line)]
        first = entries[0][1] if entries else ""
        if first.startswith(f"{_NAME} ") and first != _VERSION_LINE:
            raise Misuse(f"{path} begins '{shorten(first, 60)}', and this runner reads version {_VERSION}")
        if first != _VERSION_LINE:
            raise Misuse(f"{path} is no known-failures file: it must begin with the line '{_VERSION_LINE}'")
        self.line_of = {case_id: number for number, case_id in entries[1:]}

    def update(self, outcomes: Sequence[Outcome]) -> None:
        """Drops the cases that passed and adds those that did not. Comments and cases that did not run stay."""
        passing = {outcome.case.id for outcome in outcomes if outcome.conforms}
        kept = [line for line in self._lines if _content(line) not in passing]
        added = [f"{outcome.case.id}  # {shorten(outcome.headline, 100)}" for outcome in outcomes
                 if not outcome.conforms and outcome.case.id not in self.line_of]
        write_text(self.path, "\n".join(kept + added) + "\n")
