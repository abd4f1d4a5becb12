"""An adapter's standard error: what matters of it for a report, and all of it in a file."""
from __future__ import annotations

import re
import threading
from itertools import accumulate, groupby, takewhile
from pathlib import Path
from typing import Callable, Iterator, NamedTuple

from .errors import Misuse
from .files import MAX_FILE_BYTES, write_text
from .text import count

_HELD_BYTES = 128 << 10  # at each end, before folding
_SHOWN_BYTES = 2000  # at each end, after it
_LINE_BYTES = 1000
_LONGEST_CYCLE = 8  # lines; a frame may take several, and so may mutual recursion
_MAX_CAUSES = 3
_CAUSE = re.compile(rb"(?:error|exception)\b[^\s.(]*:|\b(?:panic|panicked|fatal|assertion)\b", re.IGNORECASE)


class _Line(NamedTuple):
    text: bytes | None  # None for what was never held
    size: int  # the bytes of the log that it stands for


def _gap(size: int) -> bytes:
    return f"({count(size, 'byte')} left out)".encode()


def _lines(data: bytes) -> Iterator[_Line]:
    for line in data.splitlines(keepends=True):
        text, half = line.rstrip(), _LINE_BYTES // 2
        if len(text) > _LINE_BYTES:
            text = b" ".join([text[:half], _gap(len(text) - _LINE_BYTES), text[-half:]])
        yield _Line(text, len(line))


def _fold(lines: list[_Line], key_of: Callable[[bytes], bytes], how: str) -> Iterator[_Line]:
    """Keeps the first and last round of lines that repeat, and puts a note between them."""
    keys = [line.text and key_of(line.text) for line in lines]
    start = 0
    while start < len(lines):
        for cycle in range(1, _LONGEST_CYCLE + 1):
            end = start + cycle
            while end < len(keys) and keys[end] == keys[end - cycle]:
                end += 1
            if end - start >= 4 * cycle:
                hidden = lines[start + cycle:end - cycle]
                yield from lines[start:start + cycle]
                yield _Line(f"({len(hidden)} more lines {how})".encode(), sum(line.size for line in hidden))
                start = end - cycle
                break
        yield lines[start]
        start += 1


def _fitting(lines: list[_Line]) -> int:
    """How many of the first lines there is room for at one end."""
    totals = accumulate(len(line.text or b"") + 1 for line in lines)
    return len(list(takewhile(lambda total: total <= _SHOWN_BYTES, totals)))


def _middle(lines: list[_Line]) -> range:
    return range(_fitting(lines), len(lines) - _fitting(lines[::-1]))


def _cut(lines: list[_Line]) -> Iterator[bytes]:
    middle = _middle(lines)
    causes = [i for i in middle if _CAUSE.search(lines[i].text or b"")][:_MAX_CAUSES]
    kept = [_Line(None, line.size) if i in middle and i not in causes else line for i, line in enumerate(lines)]
    for is_gap, group in groupby(kept, lambda line: line.text is None):
        yield from [_gap(sum(line.size for line in group))] if is_gap else (line.text or b"" for line in group)


class Excerpt:
    """A trace has its cause at the top in .NET and Java, at the bottom in Python, and in the middle after a log."""

    def __init__(self, log: LogFile | None = None) -> None:
        self._head = self._tail = b""
        self._bytes = 0
        self._where = f"the whole log is in {log.path}" if log else "--stderr-log FILE keeps the whole log"

    def add(self, block: bytes) -> None:
        room = _HELD_BYTES - len(self._head)
        self._head += block[:room]
        self._tail = (self._tail + block[room:])[-_HELD_BYTES:]
        self._bytes += len(block)

    def _held_lines(self) -> list[_Line]:
        head, tail = self._head, self._tail
        if len(head) + len(tail) >= self._bytes:
            return list(_lines(head + tail))
        head, tail = head[:head.rfind(b"\n") + 1] or head, tail.partition(b"\n")[2] or tail
        return [*_lines(head), _Line(None, self._bytes - len(head) - len(tail)), *_lines(tail)]

    def text(self) -> str:
        held = self._held_lines()
        lines = list(_fold(held, bytes, "of the same"))
        if _middle(lines):
            lines = list(_fold(held, lambda text: re.sub(rb"0x[0-9a-fA-F]+|[0-9]+", b"0", text), "like these"))
        shown = list(_cut(lines))
        is_whole = shown == [line.rstrip() for line in (self._head + self._tail).splitlines()]
        text = b"\n".join(shown).decode(errors="replace").strip()
        return text if is_whole else f"{text}\n({self._where})"


class LogFile:
    """Every process of a run adds to it, byte for byte. It stops at a limit, so an endless log cannot fill the disk."""

    def __init__(self, path: Path, limit: int = MAX_FILE_BYTES) -> None:
        write_text(path, "")
        self.path = path
        self._room = limit
        self._lock = threading.Lock()
        self._failure: OSError | None = None
        self._at_line_start = True

    def add(self, block: bytes, case_id: str | None = None) -> None:
        """The id, if there is one, gets a line before the block."""
        with self._lock:
            if self._room < 0:
                return
            if case_id:
                block = (b"" if self._at_line_start else b"\n") + f"==== {case_id} ====\n".encode() + block
            self._at_line_start = block.endswith(b"\n")
            kept = block if len(block) <= self._room else block[:self._room] + b"\n(the log is full)\n"
            self._room -= len(block)
            try:
                with self.path.open("ab") as file:
                    file.write(kept)
            except OSError as error:  # this thread must go on draining the pipe
                self._failure = error

    def check(self) -> None:
        if self._failure:
            raise Misuse(f"cannot write {self.path}: {self._failure.strerror}")
