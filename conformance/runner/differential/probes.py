"""Asks what a result covers, for the steps whose fills a port may cut into other pieces than the reference does."""
from __future__ import annotations

import math
from typing import Any, Iterator, Sequence, TypeVar

from ..fills import Ring, edges_of, measured, ring_of
from ..meshes import measured_mesh, triangles_of

T = TypeVar("T")

_MOST_SPOTS = 8
_FROM_EDGE = 0.25  # pixels


def _spots(ring: Ring) -> Iterator[list[float]]:
    """The middle of a convex piece, and a spot on each side of each edge."""
    yield [round(sum(parts) / len(ring), 3) for parts in zip(*ring)]
    for (x0, y0), (x1, y1) in edges_of(ring):
        if length := math.hypot(x1 - x0, y1 - y0):
            for side in (_FROM_EDGE / length, -_FROM_EDGE / length):
                yield [round((x0 + x1) / 2 + (y1 - y0) * side, 3), round((y0 + y1) / 2 - (x1 - x0) * side, 3)]


def _few(items: Sequence[T]) -> Sequence[T]:
    return items[::len(items) // _MOST_SPOTS + 1]


def _about(pixel: list[float], reach: float) -> list[list[float]]:
    """The pixel first. It is a fair question only if the answer is the same at the others."""
    return [pixel, *([pixel[0] + x, pixel[1] + y] for x in (-reach, reach) for y in (-reach, reach))]


def coverage_of(result: dict[str, Any], reach: float) -> dict[str, Any]:
    """How often some pixels are filled, in all and in one colour. None is within `reach` of an edge that matters."""
    spots = [(spot, command["color"]) for command in result["commands"] if command["kind"] in ("rect", "polygon")
             for spot in _spots(ring_of(command))]
    probes = [probe for spot, color in _few(spots) for probe in ({"pixel": spot}, {"pixel": spot, "color": color})]
    groups = [[{**probe, "pixel": pixel} for pixel in _about(probe["pixel"], reach)] for probe in probes]
    answers = iter(measured({"coverage": [probe for group in groups for probe in group]}, result)["coverage"])
    groups = [[next(answers) for _ in group] for group in groups]
    return {"coverage": [group[0] for group in groups if len({probe["times"] for probe in group}) == 1], "convex": True}


def samples_of(mesh: dict[str, Any], reach: float) -> dict[str, Any]:
    """The same for a mesh, with the parts of its batches that do not depend on the triangles."""
    spots = _few([spot for triangle in triangles_of(mesh) for spot in _spots(triangle.ring)])
    groups = [measured_mesh({"samples": [{"pixel": pixel} for pixel in _about(spot, reach)]}, mesh)["samples"]
              for spot in spots]
    return {"sound": True, "batches": [{key: batch[key] for key in ("image", "records")} for batch in mesh["batches"]],
            "samples": [group[0] for group in groups
                        if len({str([(hit["batch"], hit["color"]) for hit in one["hits"]]) for one in group}) == 1]}
