"""The two ways in which a run goes wrong."""
from __future__ import annotations

import difflib
from typing import Iterable


class Misuse(Exception):
    """The run cannot go on. The message names the cause, and the exit status is 2."""


class Fault(Exception):
    """The adapter gave no usable reply. It costs one case."""

    def __init__(self, kind: str, message: str, stderr: str = "", after_reply: bool = False,
                 seconds: float = 0.0) -> None:
        super().__init__(message)
        self.kind = kind  # crash, hang, junk, flood or missing
        self.message = message
        self.stderr = stderr
        self.seconds = seconds
        self.stopped_the_reply = kind in ("crash", "hang") and not after_reply  # so one of the steps is to blame


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(choices), n=1)
    return f" (did you mean {close[0]}?)" if close else ""
