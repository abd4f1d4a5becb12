"""Replies: one line from a pipe, or a file of them."""
from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Union

from . import strict_json
from .errors import Fault
from .files import read_text
from .text import count, show
from .vectors import Case

MAX_LINE_BYTES = 1 << 20
TOO_LONG = "a line of over 1 MiB"


@dataclass(frozen=True)
class Reply:
    results: list[dict[str, Any]] = field(default_factory=list)
    unsupported: str | None = None
    seconds: float = 0.0


Answer = Union[Reply, Fault]


def parse_line(line: str) -> dict[str, Any]:
    """The object on a reply line, which has an id. Raises Fault."""
    try:
        raw = strict_json.parse(line.strip().lstrip("\ufeff"))
        if not isinstance(raw, dict) or not isinstance(raw.get("id"), str):
            raise ValueError('it is not an object with an "id"')
    except ValueError as error:
        raise Fault("junk", f"junk ({error}): {show(line.strip(), 200)}") from error
    return raw


def to_reply(raw: dict[str, Any], case: Case) -> Reply:
    """Raises Fault unless `raw` has the form of a reply to the case."""
    if raw["id"] != case.id:
        raise Fault("junk", f"a reply with the wrong id, {show(raw['id'], 100)}")
    unsupported, results = raw.get("unsupported"), raw.get("results")
    if isinstance(unsupported, str):
        return Reply(unsupported=unsupported)
    if unsupported is not None or not isinstance(results, list):
        raise Fault("junk", f'a reply with no "results" array or "unsupported" operation: {show(raw, 200)}')
    if len(results) != len(case.steps):
        raise Fault("junk", f"{count(len(results), 'result')} for {count(len(case.steps), 'step')}")
    for number, result in enumerate(results, 1):
        if not isinstance(result, dict):
            raise Fault("junk", f"{show(result, 100)} for step {number}; a result is an object, and nothing is {{}}")
    return Reply(results)


class ReplyFile:
    """Replies in any order, among whatever else an engine logged."""

    def __init__(self, path: Path) -> None:
        self._by_id: dict[str, list[tuple[int, dict[str, Any]]]] = {}
        self.junk: list[str] = []
        for number, line in enumerate(read_text(path).split("\n"), 1):
            if len(line.encode("utf-8", "replace")) > MAX_LINE_BYTES:
                self.junk.append(f"line {number} is {TOO_LONG}")
            elif line.strip("\ufeff \t"):
                try:
                    raw = parse_line(line)
                    self._by_id.setdefault(raw["id"], []).append((number, raw))
                except Fault as fault:
                    self.junk.append(f"line {number} is {fault.message}")

    def answer(self, case: Case) -> Answer:
        if not self._by_id:
            return Fault("missing", "the file has no reply at all; each must be one JSON object on a line of its own")
        if case.id not in self._by_id:
            suspect = next((f"; {line}" for line in self.junk if f'"{case.id}\\"' in line), "")
            return Fault("missing", f"the file has no reply to this case{suspect}")
        (number, raw), *repeats = self._by_id[case.id]
        if repeats:
            return Fault("junk", f"lines {number} and {repeats[0][0]} both reply to this case")
        try:
            return to_reply(raw, case)
        except Fault as fault:
            return Fault(fault.kind, f"line {number} has {fault.message}")
