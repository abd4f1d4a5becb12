"""An adapter's standard error: both ends of it for a report, and all of it in a file."""
from __future__ import annotations

import threading
from pathlib import Path

from .errors import Misuse
from .files import MAX_FILE_BYTES, write_text

_END_BYTES = 2000


class Excerpt:
    """A stack trace has its cause at the top in .NET and Java, and at the bottom in Python."""

    def __init__(self) -> None:
        self._head = self._tail = b""
        self._bytes = 0

    def add(self, block: bytes) -> None:
        room = _END_BYTES - len(self._head)
        self._head += block[:room]
        self._tail = (self._tail + block[room:])[-_END_BYTES:]
        self._bytes += len(block)

    def text(self) -> str:
        cut = self._bytes - len(self._head) - len(self._tail)
        gap = f"\n({cut} earlier bytes left out; --stderr-log FILE keeps them)\n" if cut else ""
        return (self._head + gap.encode() + self._tail).decode(errors="replace").strip()


class LogFile:
    """Every process of a run adds to it, byte for byte. It stops at a limit, so an endless log cannot fill the disk."""

    def __init__(self, path: Path, limit: int = MAX_FILE_BYTES) -> None:
        write_text(path, "")
        self._path = path
        self._room = limit
        self._lock = threading.Lock()
        self._failure: OSError | None = None

    def add(self, block: bytes) -> None:
        with self._lock:
            if self._room < 0:
                return
            kept = block if len(block) <= self._room else block[:self._room] + b"\n(the log is full)\n"
            self._room -= len(block)
            try:
                with self._path.open("ab") as file:
                    file.write(kept)
            except OSError as error:  # this thread must go on draining the pipe
                self._failure = error

    def check(self) -> None:
        if self._failure:
            raise Misuse(f"cannot write {self._path}: {self._failure.strerror}")
