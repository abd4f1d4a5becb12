"""Finds and loads the shared library, and turns its refusals into exceptions."""
from __future__ import annotations

import ctypes
import functools
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._api import ErrorKind, Status

FILE_NAME = {"win32": "tacmap_c.dll", "darwin": "libtacmap_c.dylib"}.get(sys.platform, "libtacmap_c.so")


@functools.cache
def library() -> ctypes.PyDLL:
    """The file that TACMAP_LIBRARY names, or else the one in this package's folder."""
    from ._api import ABI_VERSION

    path = Path(os.environ.get("TACMAP_LIBRARY") or Path(__file__).with_name(FILE_NAME)).absolute()
    try:
        loaded = ctypes.PyDLL(str(path))  # It keeps the GIL, so no other thread changes or frees what C is using.
        found = loaded.tacmap_abi_version()
    except (OSError, AttributeError) as error:
        raise OSError(f"Cannot load tacmap's library: {error}. Install the package with pip, or set TACMAP_LIBRARY "
                      f"to the path of {FILE_NAME}.") from None
    if found != ABI_VERSION:
        raise OSError(f"{path} has version {found} of tacmap's binary interface, and this package needs "
                      f"{ABI_VERSION}. Rebuild the library from the same release of tacmap as the package.")
    return loaded


class Error(Exception):
    """A call was refused, and changed nothing. Its text is a sentence that names the cause."""

    def __init__(self, code: int, consumed: int | None = None) -> None:
        super().__init__(code, consumed)
        self.code = code
        #: For a call that reads bytes from the network: how many of them to skip.
        self.consumed = consumed

    @property
    def status(self) -> Status:
        from ._api import Status

        return Status(self.code)

    @property
    def kind(self) -> ErrorKind:
        """The broad class of the refusal."""
        from ._api import status_kind

        return status_kind(self.status)

    def __str__(self) -> str:
        from ._api import status_text

        return status_text(self.status)
