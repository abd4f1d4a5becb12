"""Which release of the suite first had a case, as it now stands. releases/VERSION.txt lists each release's cases."""
from __future__ import annotations

import functools
import hashlib
import json
from pathlib import Path
from typing import Sequence

from .files import read_text
from .spec import HOME
from .vectors import Case, version_key

CURRENT_VERSION = "1.2.0"


def _line(case: Case) -> str:
    """The id, and a digest of the steps that does not depend on how their numbers and keys are written."""
    steps = json.dumps([[step.op, step.given, step.wanted, step.tolerance] for step in case.steps])
    plain = json.dumps(json.loads(steps, parse_int=float), sort_keys=True)
    return f"{hashlib.sha256(plain.encode()).hexdigest()[:12]} {case.id}"


def format_release(cases: Sequence[Case]) -> str:
    return "".join(f"{_line(case)}\n" for case in sorted(cases, key=lambda case: case.id))


@functools.lru_cache(maxsize=None)
def _first_versions(home: Path) -> dict[str, str]:
    newest_first = sorted((home / "releases").glob("*.txt"), key=lambda path: version_key(path.stem), reverse=True)
    return {line: path.stem for path in newest_first for line in read_text(path).splitlines()}


def first_release(case: Case, home: Path = HOME) -> str:
    return _first_versions(home).get(_line(case), CURRENT_VERSION)


def released_ids(home: Path = HOME) -> set[str]:
    """Every id that a release has had. A port's stored files may name one whose case has since been withdrawn."""
    return {line.partition(" ")[2] for line in _first_versions(home)}
