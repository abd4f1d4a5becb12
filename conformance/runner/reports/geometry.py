"""Finds the geometry in a step: what was wanted, what came back, and the frame or map that they stand in."""
from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Iterator

from ..compare import is_number, unpaired
from ..outcome import Mismatch
from ..vectors import Step

Point = tuple[float, float]

_MAX_ITEMS = 400
_COMPASS = ("north", "east", "south", "west")
_POINTS = {"pixel", "pinned", "rim", "center", "corner", "world", "camera", "signal", "position", "moved", "relative",
           "normalized", "offset", "local", *_COMPASS}
_PIXEL_FIELDS = {"pixel", "pinned", "rim", "rect", "rects", "content_rect", "pixels", "blips", "commands", "local",
                 *_COMPASS}


@dataclass(frozen=True)
class Shape:
    kind: str  # point, line, area, oval (within the box of two points), or the label of a column or row
    points: tuple[Point, ...]
    label: str = ""


@dataclass(frozen=True)
class Figure:
    field: str
    in_pixels: bool  # y runs down; otherwise north is up
    backdrop: list[Shape]
    agreed: list[Shape]
    wanted: list[Shape]
    got: list[Shape]


def _reals(value: Any, length: int) -> list[float]:
    """The first `length` numbers of an array, or nothing if they cannot be drawn."""
    head = value[:length] if isinstance(value, list) else []
    return [float(x) for x in head] if len(head) == length and all(is_number(x) and abs(x) < 1e39 for x in head) else []


def _items(value: Any) -> list[Any]:
    return value[:_MAX_ITEMS] if isinstance(value, list) else []


def _box(x: float, y: float, w: float, h: float) -> Shape:
    return Shape("area", ((x, y), (x + w, y), (x + w, y + h), (x, y + h)))


def _cell(cell: Any, given: dict[str, Any]) -> Iterator[Shape]:
    n, bounds = given.get("divisions"), _reals(given.get("bounds"), 4) or [0, 0, 1, 1]
    if type(n) is int and 1 <= n <= 25 and is_number(cell) and 0 <= cell < n * n:
        column, row = divmod(int(cell), n)
        w, h = (bounds[2] - bounds[0]) / n, (bounds[3] - bounds[1]) / n
        yield _box(bounds[0] + column * w, bounds[3] - (row + 1) * h, w, h)


def _shapes(key: str, value: Any, given: dict[str, Any], label: str = "") -> Iterator[Shape]:
    if key in _POINTS and (point := _reals(value, 2)):
        yield Shape("point", ((point[0], point[1]),), label)
    elif key in ("rect", "content_rect") and (rect := _reals(value, 4)):
        yield _box(*rect)
    elif key in ("polygon", "points"):
        corners = tuple((p[0], p[1]) for item in _items(value) if (p := _reals(item, 2)))
        if corners:
            yield Shape("area" if key == "polygon" else "line", corners)
    elif key == "pixels":
        yield from (_box(p[0] - 0.5, p[1] - 0.5, 1, 1) for item in _items(value) if (p := _reals(item, 2)))
    elif key in ("positions", "rects"):
        for index, item in enumerate(_items(value)):
            yield from _shapes(key[:-1], item, given, f"[{index}]")
    elif key in ("commands", "blips"):
        for item in _items(value):
            for inner, part in item.items() if isinstance(item, dict) else ():
                yield from _shapes(inner, part, given)
    elif key == "cell":
        yield from _cell(value, given)


def _pixel_backdrop(step: Step, view: dict[str, Any]) -> Iterator[Shape]:
    scale = (_reals([view.get("ui_scale", step.given.get("ui_scale"))], 1) or [1])[0]
    if frame := _reals(view.get("frame", step.given.get("viewport")), 4):
        x, y, w, h = (part * scale for part in frame)
        yield _box(x, y, w, h)
        if view.get("shape") == "circle":
            side = min(w, h)
            yield Shape("oval", ((x + (w - side) / 2, y + (h - side) / 2), (x + (w + side) / 2, y + (h + side) / 2)))
    elif step.op in ("radar.project", "radar.sweep", "radar.compass") and not step.given.get("settings"):
        yield from (_box(0, 0, 120, 120), Shape("oval", ((10, 10), (110, 110))))


def _grid(n: int, given: dict[str, Any]) -> Iterator[Shape]:
    for cell in range(n * n):
        column, row = divmod(cell, n)
        for box in _cell(cell, given):
            yield box
            (west, south), _, (east, north), _ = box.points
            if row == 0:
                yield Shape("column", (((west + east) / 2, north),), str((column + 1) % n))
            if column == 0:
                yield Shape("row", ((west, (south + north) / 2),), "ABCDEFGHJKLMNOPQRSTUVWXYZ"[row])


def _world_backdrop(step: Step, view: dict[str, Any]) -> Iterator[Shape]:
    n = step.given.get("divisions")
    if type(n) is int and 1 <= n <= 25:
        yield from _grid(n, step.given)
    elif bounds := _reals(view.get("bounds", step.given.get("bounds")), 4):
        yield _box(bounds[0], bounds[1], bounds[2] - bounds[0], bounds[3] - bounds[1])
    if step.op == "grid.cell":
        yield from _shapes("position", step.given.get("point"), step.given)


def _split(key: str, mismatch: Mismatch) -> tuple[Any, Any, list[Any]]:
    """The field's wanted and got values. Items of a list that both sides have are taken out, as the third part."""
    wanted, got = mismatch.step.wanted.get(key), mismatch.got.get(key)
    if key not in ("commands", "blips", "rects", "pixels"):
        return wanted, got, []
    wanted, got = _items(wanted), _items(got)
    missing, extra = unpaired(wanted, got, mismatch.step.tolerance)
    return [wanted[i] for i in missing], [got[i] for i in extra], [got[i] for i in range(len(got)) if i not in extra]


def figures(mismatch: Mismatch) -> Iterator[Figure]:
    """A figure for each field that differs and holds geometry."""
    step = mismatch.step
    view = step.given["view"] if isinstance(step.given.get("view"), dict) else {}
    for key in dict.fromkeys(str(difference.path[0]) for difference in mismatch.differences):
        wanted, got, agreed = (list(_shapes(key, side, step.given)) for side in _split(key, mismatch))
        if wanted or got:
            in_pixels = key in _PIXEL_FIELDS or step.op.startswith("panel.")
            backdrop = _pixel_backdrop(step, view) if in_pixels else _world_backdrop(step, view)
            yield Figure(key, in_pixels, [] if key in ("normalized", "offset") else list(backdrop), agreed, wanted, got)
