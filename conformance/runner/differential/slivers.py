"""Removes the geometry that one sound way of clipping leaves and another does not."""
from __future__ import annotations

import math
from typing import Any

from ..compare import is_number


def _is_path(value: Any) -> bool:
    return isinstance(value, list) and all(
        isinstance(point, list) and len(point) >= 2 and all(map(is_number, point)) for point in value)


def _distance_to_edge(point: list[float], start: list[float], end: list[float]) -> float:
    dx, dy, x, y = (float(a) - float(b) for a, b in zip(end[:2] + point[:2], start[:2] * 2))
    along = min(1.0, max(0.0, (x * dx + y * dy) / (dx * dx + dy * dy or 1)))
    return math.hypot(x - along * dx, y - along * dy)


def _true_corners(ring: list[list[float]], reach: float) -> list[list[float]]:
    """Without the corners that are within `reach` of the edge between their neighbours."""
    if any(corner == before for before, corner in zip(ring[-1:] + ring, ring)):
        return ring  # a repeated corner is a mistake, not rounding
    kept, index = list(ring), 0
    while index < len(kept):
        if _distance_to_edge(kept[index], kept[index - 1], kept[(index + 1) % len(kept)]) <= reach:
            del kept[index]
        else:
            index += 1
    return kept


def _is_visible(command: Any, reach: float) -> bool:
    if not isinstance(command, dict):
        return True
    points = command.get("points")
    if points and _is_path(points):
        return any(_distance_to_edge(point, points[0], points[0]) > reach for point in points)
    return command.get("polygon") != []


def without_slivers(value: Any, reach: float, name: str = "") -> Any:
    """A result without the corners, lines and areas that are smaller than `reach`."""
    if isinstance(value, dict):
        return {key: without_slivers(item, reach, key) for key, item in value.items()}
    if name == "polygon" and _is_path(value):
        return _true_corners(value, reach)
    if name == "commands" and isinstance(value, list):
        return [command for item in value if _is_visible(command := without_slivers(item, reach), reach)]
    return value
