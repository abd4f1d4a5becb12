"""A list and a mesh that own their buffers."""
from __future__ import annotations

import copy
import ctypes
import threading
from typing import Any, Callable, Iterable, NoReturn, TypeVar

from ._api import (AtlasEntry, Batch, Command, DrawKind, Font, ListBuffers, MeshBuffers, Output, OutputCounts, Pixel,
                   Status, Uv, Vertex, WhiteTexel)
from ._arrays import Items, items_of, part_of, replaying, zeros
from ._library import Error
from ._structs import Struct

OutputT = TypeVar("OutputT", bound="_OwningOutput")

_REFERS_TO = {"batches": ("commands",), "commands": ("points", "uvs", "text")}


def _part(owner: Struct, name: str, first: int, count: int) -> Any:
    """The items that a command or a batch refers to, as they were when it was read."""
    items = (owner._frame or {}).get(name)
    if items is None or first + count > len(items):
        raise ValueError(f"That {type(owner).__name__} was not read from a list or a mesh that has its {name}.")
    return part_of(items, first, count, items._frame)


def _own_copy(font: Font | None) -> Font | None:
    """C goes on reading the glyphs, so the caller must not be able to change or free them."""
    if font is not None:
        font = copy.copy(font)
        font.glyphs = copy.copy(font.glyphs)
    return font


class _OwningOutput(Output):
    """Only C touches the buffers. What is read from them is a copy, which later draws leave alone."""

    def __init__(self, kinds: dict[str, Any], room: OutputCounts) -> None:
        super().__init__()
        self._kinds, self._lock = kinds, threading.RLock()
        self._allocate(room)

    def _allocate(self, room: OutputCounts) -> None:
        buffers = {name: zeros(kind, getattr(room, name)) for name, kind in self._kinds.items()}
        # C may point to either set until this is through, even if a signal ends it early.
        self._in_use = [*getattr(self, "_in_use", ()), buffers]
        self._attach(buffers)
        self._buffers, self._in_use = buffers, [buffers]

    def _attach(self, buffers: dict[str, Any]) -> None:
        raise NotImplementedError

    def _changed(self) -> None:
        self._copies: dict[str, Any] = {}

    def _filled(self, name: str) -> Any:
        with self._lock:
            copies = self._copies
            if name not in copies:
                frame = {inner: self._filled(inner) for inner in _REFERS_TO.get(name, ()) if inner in self._kinds}
                copies[name] = part_of(self._buffers[name], 0, getattr(self.kept(), name), frame)
            return copies[name]

    def __copy__(self) -> NoReturn:
        raise TypeError("A list or a mesh cannot be copied. Draw into a second one.")

    def redraw(self: OutputT, paint: Callable[[OutputT], object]) -> OutputT:
        """Clears this output and calls `paint(self)`. If that runs out of room, enlarges it and starts again."""
        with self._lock, replaying():
            while True:
                self.clear()
                try:
                    paint(self)
                    return self
                except Error as error:
                    needed = self.needed()
                    short = any(getattr(needed, name) > len(buffer) for name, buffer in self._buffers.items())
                    if error.status is not Status.OUTPUT_FULL or not short:
                        raise
                self._allocate(OutputCounts(**{name: max(2 * getattr(needed, name), len(buffer))
                                               for name, buffer in self._buffers.items()}))

    @property
    def commands(self) -> Items[Command]:
        """What to draw, in order. A mesh has commands only for texts and ping models."""
        commands: Items[Command] = self._filled("commands")
        return commands

    def text_of(self, command: Command) -> str:
        """A text command's text. It is empty for any other kind."""
        if command.kind != DrawKind.TEXT:
            return ""
        return bytes(_part(command, "text", command.first, command.count)).decode(errors="surrogateescape")


class DrawList(_OwningOutput):
    """Commands for a renderer that draws shapes. The first arguments are the room that it starts with.

    font: your table of glyphs, with which texts are placed by their exact widths.
    """

    def __init__(self, commands: int = 1024, points: int = 4096, uvs: int = 256, text: int = 1024, *,
                 font: Font | None = None) -> None:
        self._font = _own_copy(font)
        super().__init__({"commands": Command, "points": Pixel, "uvs": Uv, "text": ctypes.c_char},
                         OutputCounts(commands, points, uvs, text))

    def _attach(self, buffers: dict[str, Any]) -> None:
        self._use_list(ListBuffers(**buffers, font=self._font))

    def points_of(self, command: Command) -> Items[Pixel]:
        """A polyline's or a polygon's points. Any other kind has none."""
        has_points = command.kind in (DrawKind.POLYLINE, DrawKind.POLYGON)
        points: Items[Pixel] = _part(command, "points", command.first, command.count) if has_points else zeros(Pixel, 0)
        return points

    def uvs_of(self, command: Command) -> Items[Uv]:
        """The texture coordinates of a polygon that has an image."""
        has_uvs = command.kind == DrawKind.POLYGON and command.image is not None
        uvs: Items[Uv] = _part(command, "uvs", command.first_uv, command.count) if has_uvs else zeros(Uv, 0)
        return uvs


class Mesh(_OwningOutput):
    """Triangles for a GPU. The first arguments are the room that it starts with.

    index_size: the bytes of an index, 2 or 4.
    atlas: where images lie in your textures. An image that is not listed is a whole texture of its own.
    white: a white spot in a texture, with which flat colour shares a batch with that texture's sprites.
    absolute_indices: indices count from the mesh's first vertex, and not from their batch's.
    font: your table of glyphs, with which texts are measured exactly and become triangles.
    smooth: lines, glyphs and a round rim fade out over one pixel.
    """

    def __init__(self, vertices: int = 8192, indices: int = 16384, batches: int = 64, commands: int = 256,
                 text: int = 1024, *, index_size: int = 2, atlas: Iterable[AtlasEntry] = (),
                 white: WhiteTexel | None = None, absolute_indices: bool = False, font: Font | None = None,
                 smooth: bool = False) -> None:
        if index_size not in (2, 4):
            raise ValueError(f"An index has 2 or 4 bytes, not {index_size}.")
        entries = copy.copy(items_of(AtlasEntry, atlas))  # C goes on reading these.
        self._settings = MeshBuffers(index_size=index_size, atlas=entries, white=white,
                                     absolute_indices=absolute_indices, font=_own_copy(font), smooth=smooth)
        index = ctypes.c_uint16 if index_size == 2 else ctypes.c_uint32
        super().__init__(
            {"vertices": Vertex, "indices": index, "batches": Batch, "commands": Command, "text": ctypes.c_char},
            OutputCounts(vertices=vertices, indices=indices, batches=batches, commands=commands, text=text))

    def _attach(self, buffers: dict[str, Any]) -> None:
        # The indices have no type in C, and their capacity counts indices. So they go as that many bytes.
        indices = (ctypes.c_ubyte * len(buffers["indices"])).from_buffer(buffers["indices"])
        for name, buffer in {**buffers, "indices": indices}.items():
            setattr(self._settings, name, buffer)
        self._use_mesh(self._settings)

    @property
    def vertices(self) -> Items[Vertex]:
        vertices: Items[Vertex] = self._filled("vertices")
        return vertices

    @property
    def indices(self) -> Items[int]:
        """Three for each triangle. They count from their batch's first vertex."""
        indices: Items[int] = self._filled("indices")
        return indices

    @property
    def batches(self) -> Items[Batch]:
        """One for each draw call, in order."""
        batches: Items[Batch] = self._filled("batches")
        return batches

    def commands_of(self, batch: Batch) -> Items[Command]:
        """The texts and ping models to draw after a batch's triangles."""
        commands: Items[Command] = _part(batch, "commands", batch.first_command, batch.command_count)
        return commands
