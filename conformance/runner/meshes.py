"""Reads a mesh as a renderer would, so that a case need not say how a shape is cut into triangles."""
from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Iterator

from .fills import NUDGE_X, NUDGE_Y, area_of, holds, numbers

_MEASURES = ("samples", "area", "sound", "adds_up", "clockwise", "uvs_in_texture")
_OF_TRIANGLES = {"samples", "area", "clockwise", "uvs_in_texture"}


@dataclass(frozen=True)
class Triangle:
    batch: int
    image: int | None
    vertices: list[list[float]]  # x, y, u, v, r, g, b, a

    @property
    def ring(self) -> list[tuple[float, float]]:
        return [(vertex[0], vertex[1]) for vertex in self.vertices]

    @property
    def signed_area(self) -> float:
        """Above zero if it runs clockwise on the screen."""
        (a_x, a_y), (b_x, b_y), (c_x, c_y) = self.ring
        return ((b_x - a_x) * (c_y - a_y) - (b_y - a_y) * (c_x - a_x)) / 2

    def hit(self, x: float, y: float) -> dict[str, Any]:
        """What is drawn at a pixel, with each vertex weighed by the part of the triangle that lies opposite it."""
        offsets = [(corner_x - x, corner_y - y) for corner_x, corner_y in self.ring]
        weights = [offsets[i - 2][0] * offsets[i - 1][1] - offsets[i - 2][1] * offsets[i - 1][0] for i in range(3)]
        u, v, *color = (sum(weight * vertex[part] for weight, vertex in zip(weights, self.vertices)) / sum(weights)
                        for part in range(2, 8))
        return {"color": [round(channel) for channel in color], "image": self.image, "uv": [u, v], "batch": self.batch}


def _base_vertex(mesh: dict[str, Any], batch: dict[str, Any]) -> int:
    """The vertex that a batch's indices count from."""
    return 0 if mesh.get("absolute_indices") is True else int(batch["first_vertex"])


def _is_sound(mesh: dict[str, Any]) -> bool:
    vertices = indices = 0
    for batch in mesh["batches"]:
        own = mesh["indices"][indices:indices + int(batch["index_count"])]
        if (batch["first_vertex"], batch["first_index"], batch["index_count"] % 3) != (vertices, indices, 0):
            return False
        if not all(0 <= _base_vertex(mesh, batch) + index - vertices < batch["vertex_count"] for index in own):
            return False
        vertices, indices = vertices + int(batch["vertex_count"]), indices + int(batch["index_count"])
    return (vertices, indices) == (len(mesh["vertices"]), len(mesh["indices"]))


def _adds_up(mesh: dict[str, Any]) -> bool:
    return all(sum(batch[count] for batch in mesh["batches"]) == mesh["used"][buffer]
               for count, buffer in (("vertex_count", "vertices"), ("index_count", "indices")))


def triangles_of(mesh: dict[str, Any]) -> Iterator[Triangle]:
    for number, batch in enumerate(mesh["batches"]):
        start, base = int(batch["first_index"]), _base_vertex(mesh, batch)
        for first in range(start, start + int(batch["index_count"]), 3):
            yield Triangle(number, batch["image"], [numbers(mesh["vertices"][base + int(index)], 8)
                                                    for index in mesh["indices"][first:first + 3]])


def _sample(pixel: Any, triangles: list[Triangle]) -> dict[str, Any]:
    x, y = numbers(pixel, 2)
    return {"pixel": pixel, "hits": [one.hit(x, y) for one in triangles if holds(one.ring, x + NUDGE_X, y + NUDGE_Y)]}


def measured_mesh(wanted: dict[str, Any], got: dict[str, Any]) -> dict[str, Any]:
    """The result, with the measures that `wanted` asks for. A mesh that is not sound has only that one."""
    result = {key: value for key, value in got.items() if key not in _MEASURES}
    try:
        if "adds_up" in wanted:  # which needs no geometry
            result["adds_up"] = _adds_up(got)
        if not _is_sound(got):
            return {"sound": False, **result}
        triangles = list(triangles_of(got)) if wanted.keys() & _OF_TRIANGLES else []
        measures = {"sound": True, "area": float(sum(area_of(one.ring) for one in triangles)),
                    "clockwise": all(one.signed_area > -0.01 for one in triangles),
                    "uvs_in_texture": all(0 <= uv <= 1 for one in triangles for at in one.vertices for uv in at[2:4]),
                    "samples": [_sample(sample["pixel"], triangles) for sample in wanted.get("samples", ())]}
    except (ArithmeticError, KeyError, TypeError, ValueError):
        return result
    return {**{key: measures[key] for key in measures if key in wanted}, **result}
