"""Reads the rules and the operations out of the specification's pages."""
from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from .files import read_text

HOME = Path(__file__).resolve().parent.parent
STANDINGS = ("openrealm-doc", "openrealm-code", "acdream-doc", "acdream-code", "wot-doc", "wot-code", "guess", "tacmap")

_RULE_ID = r"[A-Z]+-\d+"
_RULE = re.compile(rf"^\*\*({_RULE_ID})\*\*\s*(?:`([^`\n]*)`)?(.*?)(?=^\*\*{_RULE_ID}\*\*|^#+ |\Z)", re.M | re.S)


@dataclass(frozen=True)
class Rule:
    id: str
    standing: str
    text: str
    page: str


@dataclass(frozen=True)
class Topic:
    name: str
    pages: list[str]
    operations: list[str]  # names or globs: those that no earlier topic uses
    needs: list[str]


def read_topics(home: Path = HOME) -> list[Topic]:
    """The rows of the porting order in SPEC.md."""
    rows = re.findall(r"^\| `([a-z-]+)` \|([^|\n]*)\|([^|\n]*)\|([^|\n]*)\|$", read_text(home / "SPEC.md"), re.M)
    return [Topic(name, re.findall(r"\((spec/.*?)\)", pages), re.findall("`(.*?)`", operations),
                  re.findall("[a-z-]+", needs)) for name, pages, operations, needs in rows]


def read_rules(home: Path = HOME) -> list[Rule]:
    """Every rule in page order, repeats included. A rule's text runs to the next rule or heading."""
    return [
        Rule(rule_id, standing, text.strip(), f"spec/{path.name}")
        for path in sorted((home / "spec").glob("*.md"))
        for rule_id, standing, text in _RULE.findall(read_text(path))
    ]


def read_operations(home: Path = HOME) -> list[str]:
    return [name for page in sorted((home / "operations").glob("*.md"))
            for name in re.findall(r"^\| *`([a-z_]+\.[a-z_0-9]+)` *\|", read_text(page), re.M)]
