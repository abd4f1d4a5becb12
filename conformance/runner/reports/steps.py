"""The steps that led up to a failure, and ping payloads in words."""
from __future__ import annotations

import re
import struct
from typing import Any, Sequence

from ..text import count, printable, show
from ..vectors import Step

_STATEFUL = ("client.", "clock.", "entry.", "limiter.", "panel.", "server.", "token.")
_PAYLOAD_READERS = ("client.receive", "ping.decode")
_ABRIDGED_STEPS = 6


def describe_ping(payload: Any) -> str:
    """Such as "at (3, 0), 1 s, remember" (PING-1), or nothing for what is not hex."""
    if not isinstance(payload, str) or not re.fullmatch("(?:[0-9a-fA-F]{2})*", payload):
        return ""
    data = bytes.fromhex(payload)
    if len(data) < 17:
        return f"only {count(len(data), 'byte')}"
    x, y, seconds, flags = struct.unpack_from("<3f4xB", data)
    remarks = [(flags & 1, "remember"), (flags & 2, "extra effects"), (flags > 3, f"flags {flags:#04x}"),
               (len(data) > 17, f"then {count(len(data) - 17, 'more byte')}")]
    return ", ".join([f"at ({x:.7g}, {y:.7g})", f"{seconds:.7g} s", *(text for applies, text in remarks if applies)])


def ping_in(step: Step) -> str:
    return describe_ping(step.given.get("bytes")) if step.op in _PAYLOAD_READERS else ""


def _line(number: int, step: Step, limit: int) -> str:
    ping = ping_in(step)
    given = {key: value for key, value in step.given.items() if not (ping and key == "bytes")}
    return " ".join(filter(None, [f"{number:2}", printable(step.op), show(given, limit) if given else "", ping]))


def list_steps(numbered: Sequence[tuple[int, Step]], in_full: bool) -> list[str]:
    """A printable line for each step, or for the last few."""
    cut = 0 if in_full or len(numbered) <= _ABRIDGED_STEPS + 1 else len(numbered) - _ABRIDGED_STEPS
    lines = [_line(number, step, 4000 if in_full else 200) for number, step in numbered[cut:]]
    return [f"({cut} earlier steps; the rerun shows them)", *lines] if cut else lines


def leading_up_to(steps: Sequence[Step], number: int, after: int = 0) -> list[tuple[int, Step]]:
    """The steps between `after` and `number` that may have left state for step `number`."""
    if not steps[number - 1].op.startswith(_STATEFUL):
        return []
    return [(i, step) for i, step in enumerate(steps, 1) if after < i < number and step.op.startswith(_STATEFUL)]
