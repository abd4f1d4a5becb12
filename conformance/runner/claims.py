"""The claims file: a version line, then a filter's name and its values on each line. A # starts a comment."""
from __future__ import annotations

import re
from pathlib import Path

from .errors import Misuse, did_you_mean
from .files import read_text
from .text import shorten

CLAIMS = ("profile", "features", "topic", "standing", "suite-version", "adapter-version", "skip-feature", "skip-rule",
          "skip-op", "skip-tag", "skip-id")
_NAME, _VERSION = "tacmap-claims", "1"
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"  # which a shell would have taken off a pasted option


class Claim(str):
    """A value that remembers its file and line."""
    place: str

    def __new__(cls, value: str, place: str) -> Claim:
        claim = super().__new__(cls, value)
        claim.place = place
        return claim


def source_of(option: str, value: str) -> str:
    """Where the user wrote this value of an option such as --topic."""
    return f"{value.place}: {option.removeprefix('--')}" if isinstance(value, Claim) else option


def read_claims(path: Path) -> dict[str, list[str]]:
    """The values of each filter that the file names."""
    lines = [(number, words) for number, line in enumerate(read_text(path).split("\n"), 1)
             if (words := re.findall(r"[^\s,]+", line.partition("#")[0]))]
    first = lines[0][1] if lines else []
    if first[:1] == [_NAME] and first != [_NAME, _VERSION]:
        raise Misuse(f"{path} begins '{shorten(' '.join(first), 60)}', and this runner reads version {_VERSION}")
    if first != [_NAME, _VERSION]:
        raise Misuse(f"{path} is no claims file: it must begin with the line '{_NAME} {_VERSION}'")
    claims: dict[str, list[str]] = {}
    for number, (word, *quoted) in lines[1:]:
        values = [Claim(value, f"{path}, line {number}") for each in quoted if (value := each.strip(_QUOTES))]
        name = shorten(word, 60).strip(_QUOTES).lower().removeprefix("--").removesuffix(":")
        if name not in CLAIMS:
            raise Misuse(f"{path}, line {number}: '{name}' is no claim{did_you_mean(name, CLAIMS)}; "
                         f"a line begins with one of {', '.join(CLAIMS)}")
        if not values:
            raise Misuse(f"{path}, line {number}: {name} needs a value")
        claims.setdefault(name, []).extend(values)
    return claims
