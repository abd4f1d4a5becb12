"""Asks what a result covers, for the steps whose fills a port may cut into other pieces than the reference does."""
from __future__ import annotations

import math
from typing import Any, Iterator, Sequence, TypeVar

from ..fills import Ring, edges_of, measured, ring_of
from ..meshes import measured_mesh, triangles_of

T = TypeVar("T")

_MOST_ASKED = 6  # pieces, and as many edges
_FROM_EDGE = 0.25  # pixels


def _few(items: Sequence[T]) -> Sequence[T]:
    return items[::len(items) // _MOST_ASKED + 1]


def _spots(pieces: Sequence[tuple[Ring, T]]) -> Iterator[tuple[list[float], T]]:
    """The middles of a few convex pieces, and a spot on each side of a few edges. Each comes with its piece's label."""
    for ring, label in _few(pieces):
        yield [round(sum(parts) / len(ring), 3) for parts in zip(*ring)], label
    edges = [(start, end, label) for ring, label in pieces for start, end in edges_of(ring) if start != end]
    for (x0, y0), (x1, y1), label in _few(edges):
        out = _FROM_EDGE / math.hypot(x1 - x0, y1 - y0)
        for side in (out, -out):
            yield [round((x0 + x1) / 2 + (y1 - y0) * side, 3), round((y0 + y1) / 2 - (x1 - x0) * side, 3)], label


def _about(pixel: list[float], reach: float) -> list[list[float]]:
    """The pixel first. It is a fair question only if the answer is the same at the others."""
    return [pixel, *([pixel[0] + x, pixel[1] + y] for x in (-reach, reach) for y in (-reach, reach))]


def coverage_of(result: dict[str, Any], reach: float) -> dict[str, Any]:
    """How often some pixels are filled, in all and in one colour. None is within `reach` of an edge that matters."""
    spots = _spots([(ring_of(command), command["color"]) for command in result["commands"]
                    if command["kind"] in ("rect", "polygon")])
    probes = [probe for spot, color in spots for probe in ({"pixel": spot}, {"pixel": spot, "color": color})]
    groups = [[{**probe, "pixel": pixel} for pixel in _about(probe["pixel"], reach)] for probe in probes]
    answers = iter(measured({"coverage": [probe for group in groups for probe in group]}, result)["coverage"])
    groups = [[next(answers) for _ in group] for group in groups]
    return {"coverage": [group[0] for group in groups if len({probe["times"] for probe in group}) == 1], "convex": True}


def samples_of(mesh: dict[str, Any], reach: float) -> dict[str, Any]:
    """The same for a mesh, with the parts of its batches that do not depend on the triangles."""
    spots = _spots([(triangle.ring, None) for triangle in triangles_of(mesh)])
    groups = [measured_mesh({"samples": [{"pixel": pixel} for pixel in _about(spot, reach)]}, mesh)["samples"]
              for spot, _ in spots]
    return {"sound": True, "batches": [{key: batch[key] for key in ("image", "records")} for batch in mesh["batches"]],
            "samples": [group[0] for group in groups
                        if len({str([(hit["batch"], hit["color"]) for hit in one["hits"]]) for one in group}) == 1]}
