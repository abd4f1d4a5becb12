"""Reads files however an editor or a shell saved them, and writes them as plain UTF-8."""
from __future__ import annotations

import codecs
import re
from pathlib import Path

from .errors import Misuse

MAX_FILE_BYTES = 256 << 20

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def _decode(data: bytearray) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data[:2].count(0) == 1:  # UTF-16 with no mark: each of our formats begins with ASCII
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    return data.decode("utf-8", "surrogateescape")


def read_text(path: Path) -> str:
    """The file's text, with no byte-order mark and with LF line ends. `is_damaged` finds bytes that were no UTF-8."""
    data = bytearray()
    try:
        with path.open("rb") as file:
            # In blocks, because one read would reserve the whole limit for even the smallest file.
            while len(data) <= MAX_FILE_BYTES and (block := file.read(1 << 20)):
                data += block
    except OSError as error:
        raise Misuse(f"cannot read {path}: {error.strerror}") from error
    if len(data) > MAX_FILE_BYTES:
        raise Misuse(f"cannot read {path}: it is over {MAX_FILE_BYTES >> 20} MiB")
    return _decode(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def is_damaged(text: str) -> bool:
    return re.search("[\udc80-\udcff]", text) is not None


def write_text(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode("utf-8", "surrogateescape"))
    except OSError as error:
        raise Misuse(f"cannot write {path}: {error.strerror}") from error
