"""Turns anyone's text into something safe to show, and commands into something safe to paste."""
from __future__ import annotations

import json
import os
import re
import shlex
import subprocess
import unicodedata
from typing import Any, Sequence

# Controls, invisible formatting (bidirectional overrides among it), surrogates, non-characters and line separators.
_UNSAFE_CATEGORIES = {"Cc", "Cf", "Cs", "Cn", "Zl", "Zp"}


def _escape(match: re.Match[str]) -> str:
    character = match.group()
    if unicodedata.category(character) not in _UNSAFE_CATEGORIES:
        return character
    return "\\u007f" if character == "\x7f" else json.dumps(character)[1:-1]


def printable(text: str) -> str:
    """One line that a terminal will not obey and XML can hold. Unsafe characters become JSON escapes."""
    return re.sub("[^ -~]", _escape, text)


def printable_lines(text: str) -> list[str]:
    return [printable(line.rstrip("\r").expandtabs(4)) for line in text.split("\n")]


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}... ({len(text) - limit} more characters)"


def show(value: Any, limit: int = 600) -> str:
    """A JSON value as one printable line."""
    return printable(shorten(json.dumps(value, ensure_ascii=False), limit))


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def quote_posix(word: str) -> str:
    if printable(word) == word:
        return shlex.quote(word)
    return "$'" + "".join(chr(b) if b < 128 and chr(b).isalnum() else f"\\{b:03o}" for b in os.fsencode(word)) + "'"


def quote_windows(word: str) -> str:
    if re.fullmatch(r"[\w./\\:=+-]+", word):
        return word
    # The leading space makes list2cmdline add the quotes that & and | need too.
    return '"' + subprocess.list2cmdline([" " + word])[2:]


def join_command(words: Sequence[str]) -> str:
    return " ".join(map(quote_windows if os.name == "nt" else quote_posix, words))


def split_command(command: str) -> list[str]:
    """The words of a command given as one option. The path of a file needs no inner quotes."""
    if os.path.isfile(command):
        return [command]
    if os.name == "nt":
        return [word.strip('"') for word in shlex.split(command, posix=False)]
    return shlex.split(command)
