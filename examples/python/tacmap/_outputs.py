"""A list and a mesh that own their buffers."""
from __future__ import annotations

import ctypes
from typing import Any, Callable, Iterable, NoReturn, TypeVar

from ._api import (AtlasEntry, Batch, Command, DrawKind, ListBuffers, MeshBuffers, Output, OutputCounts, Pixel, Status,
                   Uv, Vertex, WhiteTexel)
from ._library import Error
from ._structs import Items, items_of, items_over

OutputT = TypeVar("OutputT", bound="_OwningOutput")


class _OwningOutput(Output):
    def __init__(self, types: dict[str, Any], room: OutputCounts) -> None:
        super().__init__()
        self._types = types
        self._allocate(room)

    def _allocate(self, room: OutputCounts) -> None:
        self._buffers = {name: (ctype * getattr(room, name))() for name, ctype in self._types.items()}
        self._attach()

    def _attach(self) -> None:
        raise NotImplementedError

    def _filled(self, name: str, first: int = 0, count: int | None = None) -> Any:
        ctype, kept = self._types[name], getattr(self.kept(), name)
        count = kept if count is None else count
        if first + count > kept:
            raise ValueError("That command is not one of those drawn here since the last clear.")
        return items_over(memoryview(self._buffers[name]), ctype, count, first * ctypes.sizeof(ctype))

    def __copy__(self) -> NoReturn:
        raise TypeError("A list or a mesh cannot be copied. Draw into a second one.")

    def redraw(self: OutputT, paint: Callable[[OutputT], object]) -> OutputT:
        """Clears this output and calls `paint(self)`. If that runs out of room, enlarges it and starts again."""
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
        count = command.count if command.kind == DrawKind.TEXT else 0
        return bytes(self._filled("text", command.first if count else 0, count)).decode(errors="surrogateescape")


class DrawList(_OwningOutput):
    """Commands for a renderer that draws shapes. The arguments are the room that it starts with."""

    def __init__(self, commands: int = 1024, points: int = 4096, uvs: int = 256, text: int = 1024) -> None:
        super().__init__({"commands": Command, "points": Pixel, "uvs": Uv, "text": ctypes.c_char},
                         OutputCounts(commands, points, uvs, text))

    def _attach(self) -> None:
        self._use_list(ListBuffers(**self._buffers))

    def points_of(self, command: Command) -> Items[Pixel]:
        """A polyline's or a polygon's points. Any other kind has none."""
        has_points = command.kind in (DrawKind.POLYLINE, DrawKind.POLYGON)
        points: Items[Pixel] = self._filled("points", *((command.first, command.count) if has_points else (0, 0)))
        return points

    def uvs_of(self, command: Command) -> Items[Uv]:
        """The texture coordinates of a polygon that has an image."""
        has_uvs = command.kind == DrawKind.POLYGON and command.image is not None
        uvs: Items[Uv] = self._filled("uvs", *((command.first_uv, command.count) if has_uvs else (0, 0)))
        return uvs


class Mesh(_OwningOutput):
    """Triangles for a GPU. The first arguments are the room that it starts with.

    index_size: the bytes of an index, 2 or 4.
    atlas: where images lie in your textures. An image that is not listed is a whole texture of its own.
    white: a white spot in a texture, with which flat colour shares a batch with that texture's sprites.
    """

    def __init__(self, vertices: int = 8192, indices: int = 16384, batches: int = 64, commands: int = 256,
                 text: int = 1024, *, index_size: int = 2, atlas: Iterable[AtlasEntry] = (),
                 white: WhiteTexel | None = None) -> None:
        if index_size not in (2, 4):
            raise ValueError(f"An index has 2 or 4 bytes, not {index_size}.")
        self._settings = MeshBuffers(index_size=index_size, atlas=items_of(AtlasEntry, atlas), white=white)
        index = ctypes.c_uint16 if index_size == 2 else ctypes.c_uint32
        super().__init__(
            {"vertices": Vertex, "indices": index, "batches": Batch, "commands": Command, "text": ctypes.c_char},
            OutputCounts(vertices=vertices, indices=indices, batches=batches, commands=commands, text=text))

    def _attach(self) -> None:
        for name, buffer in self._buffers.items():
            untyped = name == "indices"
            setattr(self._settings, name, items_over(memoryview(buffer), ctypes.c_ubyte, len(buffer)) if untyped
                    else buffer)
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
        commands: Items[Command] = self._filled("commands", batch.first_command, batch.command_count)
        return commands
