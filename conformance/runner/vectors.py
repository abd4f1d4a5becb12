"""Cases, and the files that hold them."""
from __future__ import annotations

import functools
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Sequence

from . import strict_json
from .errors import Misuse, did_you_mean
from .files import read_text
from .spec import HOME
from .text import printable, show

PROTOCOL = 1
SUITE_MAJOR = 1
FIRST_VERSION = "1.0.0"


def is_version(text: str) -> bool:
    return re.fullmatch(rf"{SUITE_MAJOR}\.[0-9]{{1,9}}\.[0-9]{{1,9}}", text) is not None


def version_key(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


@dataclass(frozen=True)
class Step:
    op: str
    given: dict[str, Any]
    wanted: dict[str, Any] = field(default_factory=dict)
    tolerance: float = 0.0


@dataclass(frozen=True)
class Cell:
    """A place in a rule's table of states against events."""
    rule: str
    state: str
    event: str
    step: int  # that delivers the event, from 1


@dataclass(frozen=True)
class Case:
    id: str
    steps: Sequence[Step]
    rules: Sequence[str] = ()
    note: str = ""
    tags: Sequence[str] = ()
    cell: Cell | None = None
    features: Sequence[str] | None = None  # None where the file does not say
    since: str | None = None
    file_topic: str | None = None  # ids are permanent, so this is how cases move to another topic

    @property
    def topic(self) -> str:
        return self.file_topic or self.id.partition("/")[0]

    def request(self) -> str:
        """The line for the adapter. It is ASCII, so no code page on the way can change it."""
        steps = [{"op": step.op, "in": step.given} for step in self.steps]
        return json.dumps({"protocol": PROTOCOL, "id": self.id, "steps": steps}) + "\n"


@dataclass
class Suite:
    cases: list[Case] = field(default_factory=list)
    versions: dict[Path, str | None] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    @property
    def version(self) -> str | None:
        """The version that every file carries, if there is one."""
        found = set(self.versions.values())
        return found.pop() if len(found) == 1 else None


_KINDS: dict[Any, str] = {str: "text", list: "an array", dict: "an object", int: "a whole number",
                          (int, float): "a number"}


def _check_fields(value: Any, required: dict[str, Any], optional: dict[str, Any]) -> None:
    if not isinstance(value, dict):
        raise ValueError("it must be an object")
    kinds = {**required, **optional}
    for key, item in value.items():
        if key not in kinds:
            raise ValueError(f"unknown field {show(key, 40)}{did_you_mean(key, kinds)}")
        if not isinstance(item, kinds[key]) or isinstance(item, bool):
            raise ValueError(f'"{key}" must be {_KINDS[kinds[key]]}')
    for key in required:
        if key not in value:
            raise ValueError(f'"{key}" is missing')


def _step(number: int, raw: Any) -> Step:
    try:
        _check_fields(raw, {"op": str, "in": dict, "out": dict}, {"tolerance": (int, float)})
        if raw.get("tolerance", 0) < 0:
            raise ValueError('"tolerance" must not be negative')
    except ValueError as error:
        raise ValueError(f"step {number}: {error}") from error
    return Step(raw["op"], raw["in"], raw["out"], float(raw.get("tolerance", 0)))


def _cell(raw: Any, steps: int) -> Cell:
    try:
        _check_fields(raw, {"rule": str, "state": str, "event": str, "step": int}, {})
        if not 1 <= raw["step"] <= steps:
            raise ValueError(f'"step" must be from 1 to {steps}')
    except ValueError as error:
        raise ValueError(f"cell: {error}") from error
    return Cell(**raw)


def _case(raw: Any, topic: str | None) -> Case:
    _check_fields(raw, {"id": str, "steps": list},
                  {"rules": list, "note": str, "tags": list, "cell": dict, "features": list, "since": str})
    if not re.fullmatch(r"[^\s#]+", raw["id"]) or printable(raw["id"]) != raw["id"]:
        raise ValueError("an id is one word, with no # or control character")
    for key in ("rules", "tags", "features"):
        if not all(isinstance(item, str) for item in raw.get(key, ())):
            raise ValueError(f'"{key}" must hold only text')
    if not raw["steps"]:
        raise ValueError("it has no steps")
    if "since" in raw and not is_version(raw["since"]):
        raise ValueError('"since" must be a version, such as 1.0.0')
    steps = [_step(number, step) for number, step in enumerate(raw["steps"], 1)]
    return Case(raw["id"], steps, raw.get("rules", ()), raw.get("note", ""), raw.get("tags", ()),
                _cell(raw["cell"], len(steps)) if "cell" in raw else None, raw.get("features"), raw.get("since"),
                topic)


def _add_file(suite: Suite, path: Path, homes: dict[str, Path]) -> None:
    raw = strict_json.parse(read_text(path))
    version = raw.get("suite_version") if isinstance(raw, dict) else None
    if isinstance(version, str) and not is_version(version):
        raise ValueError(f"its suite_version is {show(version, 40)}, and this runner reads {SUITE_MAJOR}.x.y")
    _check_fields(raw, {"cases": list}, {"suite_version": str, "about": str, "topic": str, "$schema": str})
    if not re.fullmatch(r"[a-z0-9-]+", raw.get("topic", "none")):
        raise ValueError("a topic has only small letters, digits and hyphens")
    suite.versions[path] = version
    for number, item in enumerate(raw["cases"], 1):
        try:
            case = _case(item, raw.get("topic"))
            if case.id in homes:
                raise ValueError(f"the id is repeated; it is in {homes[case.id]} too")
        except ValueError as error:
            name = item.get("id", number) if isinstance(item, dict) else number
            suite.problems.append(f"{path}: case {show(name, 100)}: {error}")
        else:
            homes[case.id] = path
            suite.cases.append(case)


def _read_sources(sources: Sequence[Path]) -> Suite:
    suite = Suite()
    homes: dict[str, Path] = {}
    for source in sources:
        for path in sorted(source.glob("*.json")) if source.is_dir() else [source]:
            try:
                _add_file(suite, path, homes)
            except ValueError as error:
                suite.problems.append(f"{path}: {error}")
    if not suite.cases and not suite.problems:
        suite.problems.append(f"there is no case in {', '.join(map(str, sources))}")
    return suite


@functools.lru_cache(maxsize=None)
def _own_suite() -> Suite:
    return _read_sources([HOME / "vectors"])


def read_suite(sources: Sequence[Path] | None = None) -> Suite:
    """Reads files, and the *.json in folders. Whatever is malformed is left out and listed in `problems`.

    With no sources it gives the suite's own cases, which are read once and must not be changed.
    """
    return _read_sources(sources) if sources else _own_suite()


def load_suite(sources: Sequence[Path] | None = None) -> Suite:
    suite = read_suite(sources)
    if suite.problems:
        raise Misuse("\n".join(suite.problems[:20]))
    return suite


def format_vectors(about: str, cases: Sequence[Case]) -> str:
    """A vector file, one step a line."""
    blocks = []
    for case in cases:
        steps = ",\n".join(
            "    " + json.dumps({"op": step.op, "in": step.given, "out": step.wanted,
                                 **({"tolerance": step.tolerance} if step.tolerance else {})})
            for step in case.steps)
        blocks.append(f'\n  {{"id": {json.dumps(case.id)}, "note": {json.dumps(case.note)}, "steps": [\n{steps}]}}')
    return f'{{"about": {json.dumps(about)}, "cases": [{",".join(blocks)}]}}\n'
