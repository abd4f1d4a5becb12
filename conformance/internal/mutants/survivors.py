"""Reads survivors.txt, and holds a run against it."""
from __future__ import annotations

import re
from typing import Collection, Iterator, Mapping


def read_reasons(text: str) -> dict[str, str]:
    """By a mutant's id, why it changes no result. A paragraph is a reason, and then its mutants, indented."""
    reasons = {}
    for paragraph in re.split(r"\n\s*\n", re.sub(r"^#.*\n", "", text, flags=re.M)):
        lines = paragraph.strip("\n").splitlines()
        reason = " ".join(line for line in lines if not line.startswith(" "))
        ids = [line.split()[0] for line in lines if line.startswith(" ")]
        if lines and not (reason and ids):
            raise ValueError(f"survivors.txt: the paragraph at `{lines[0].strip()}` needs both a reason and a mutant")
        reasons.update(dict.fromkeys(ids, reason))
    return reasons


def find_stale(reasons: Collection[str], existing: Collection[str], killers: Mapping[str, str | None]) -> Iterator[str]:
    for listed in reasons:
        if listed not in existing:
            yield f"survivors.txt lists {listed}, which the headers no longer have"
        elif killers.get(listed):
            yield f"survivors.txt lists {listed}, which {killers[listed]} kills"
