"""The bytes of pings and of callout messages, in words. Any bytes may come, since a port wrote some of them."""
from __future__ import annotations

import re
import struct
from typing import Any, Iterator

from ..text import count

_PING_READERS = ("client.receive", "ping.decode")
_CALLOUT_FAMILIES = ("callout.", "callout_client.")

_CALLOUT_VERSION = 1
# Each type's name and then its fields (CALL-14). A `?` marks a number that may be absent, and a body may end at a `|`.
_CALLOUT_BODIES = (
    "place match request kind position target? | remainder",
    "cancel match request id",
    "acknowledge match id",
    "live match serial id sender order age kind position target? acknowledgements acknowledged_by? acknowledged"
    " | time lineage | remainder",
    "ended match serial slot | time lineage",
    "standing match serial floor highest_request wait | time lineage",
)
_VECTOR_LABELS = {"position": "at", "remainder": "remainder"}


def _ping(data: bytes) -> str:
    """Such as "at (3, 0), 1 s, remember" (PING-1)."""
    if len(data) < 17:
        return f"only {count(len(data), 'byte')}"
    x, y, seconds, flags = struct.unpack_from("<3f4xB", data)
    remarks = [(flags & 1, "remember"), (flags & 2, "extra effects"), (flags > 3, f"flags {flags:#04x}"),
               (len(data) > 17, f"then {count(len(data) - 17, 'more byte')}")]
    return ", ".join([f"at ({x:.7g}, {y:.7g})", f"{seconds:.7g} s", *(text for applies, text in remarks if applies)])


class _Body:
    """Reads a callout message's fields in turn, and raises EOFError where the body ends first."""

    def __init__(self, data: bytes) -> None:
        self.rest = data

    def _take(self, size: int) -> bytes:
        if len(self.rest) < size:
            raise EOFError
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def number(self) -> int:
        value, shift = 0, 0
        while True:
            byte, = self._take(1)
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
            shift += 7

    def field(self, name: str) -> str:
        if name in _VECTOR_LABELS:
            x, y, z = struct.unpack("<3f", self._take(12))
            return f"{_VECTOR_LABELS[name]} ({x:.7g}, {y:.7g}, {z:.7g})"
        label = name.rstrip("?").replace("_", " ")
        flag = self.number() if name.endswith("?") else 1
        return f"{label} {self.number() if flag == 1 else 'none' if flag == 0 else f'with the bad flag {flag}'}"


def _callout_message(version: int, data: bytes) -> str:
    """Such as "ended: match 0, serial 2, slot 5"."""
    if version != _CALLOUT_VERSION:
        return f"a message of the unknown version {version}"
    body, name, parts = _Body(data), "no type", []
    try:
        if (kind := body.number()) >= len(_CALLOUT_BODIES):
            return f"a message of the unknown type {kind}"
        name, *fields = _CALLOUT_BODIES[kind].split()
        for field in fields:
            if field != "|":
                parts.append(body.field(field))
            elif not body.rest:
                break
        if body.rest:
            parts.append(f"then {count(len(body.rest), 'more byte')}")
    except EOFError:
        parts.append("and the body ends too soon")
    return f"{name}: {', '.join(parts)}"


def _callout_messages(data: bytes) -> Iterator[str]:
    start = 0
    while start < len(data):
        if start + 2 > len(data) or (end := start + 2 + data[start + 1]) > len(data):
            yield f"only {count(len(data) - start, 'byte')} of a message"
            return
        yield _callout_message(data[start], data[start + 2:end])
        start = end


def in_words(op: str, field: object, value: Any) -> list[str]:
    """A printable line for each message in a field of an operation, and none for a field that holds no such hex."""
    if not isinstance(value, str) or not re.fullmatch("(?:[0-9a-fA-F]{2})*", value):
        return []
    if field == "payload" or field == "bytes" and op in _PING_READERS:
        return [_ping(bytes.fromhex(value))]
    if field == "bytes" and op.startswith(_CALLOUT_FAMILIES):
        return list(_callout_messages(bytes.fromhex(value))) or ["no message"]
    return []
