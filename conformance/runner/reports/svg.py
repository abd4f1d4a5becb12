"""Draws a figure. Only numbers and our own labels reach the markup."""
from __future__ import annotations

from .geometry import Figure, Point, Shape

_SIDE = 300
_MARGIN = 34
_LETTER_WIDTH = 6
_LINE_HEIGHT = 9


def _element(shape: Shape, points: list[Point], role: str) -> str:
    x, y = points[0]
    if shape.kind == "oval":
        right, bottom = points[1]
        return f'<circle cx="{(x + right) / 2:.1f}" cy="{(y + bottom) / 2:.1f}" r="{abs(right - x) / 2:.1f}"/>'
    if shape.kind in ("column", "row"):
        return ""
    if shape.kind != "point":
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        return f'<{"polygon" if shape.kind == "area" else "polyline"} points="{corners}"/>'
    if role == "got":  # a cross, so that colour is not the only difference
        return f'<path d="M{x - 4:.1f} {y - 4:.1f}l8 8m0-8l-8 8"/>'
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{7 if role == "wanted" else 2.5}"/>'


def _label(shape: Shape, at: Point, role: str, taken: list[tuple[float, float, float]]) -> str:
    """The shape's label, unless it would overlap one in `taken`: the middle and half the width of each so far."""
    dx, dy = {"column": (0, -5), "row": (-9, 3)}.get(shape.kind, (0, 19 if role == "got" else -12))
    x, y, half = at[0] + dx, at[1] + dy, len(shape.label) * _LETTER_WIDTH / 2
    if not shape.label or any(abs(x - u) < half + reach and abs(y - v) < _LINE_HEIGHT for u, v, reach in taken):
        return ""
    taken.append((x, y, half))
    return f'<text x="{x:.1f}" y="{y:.1f}">{shape.label}</text>'


def draw(figure: Figure) -> str:
    layers = {"backdrop": figure.backdrop, "agreed": figure.agreed, "wanted": figure.wanted, "got": figure.got}
    xs, ys = zip(*(point for shapes in layers.values() for shape in shapes for point in shape.points))
    left, right, low, high = min(xs), max(xs), min(ys), max(ys)
    scale = (_SIDE - 2 * _MARGIN) / max(right - left, high - low, 1e-9)
    down = 1 if figure.in_pixels else -1

    def place(point: Point) -> Point:
        return (_SIDE / 2 + (point[0] - (left + right) / 2) * scale,
                _SIDE / 2 + (point[1] - (low + high) / 2) * scale * down)

    taken: list[tuple[float, float, float]] = []

    def markup(shape: Shape, role: str) -> str:
        points = list(map(place, shape.points))
        return _element(shape, points, role) + _label(shape, points[0], role, taken)

    groups = "".join(f'<g class="{role}">{"".join(markup(shape, role) for shape in shapes)}</g>'
                     for role, shapes in layers.items())
    extent = f"x {left:.5g} to {right:.5g}, y {low:.5g} to {high:.5g}, {'y down' if figure.in_pixels else 'north up'}"
    return (f'<svg viewBox="0 0 {_SIDE} {_SIDE}" role="img" aria-label="wanted against got">{groups}'
            f'<text class="extent" x="{_SIDE // 2}" y="{_SIDE - 4}">{extent}</text></svg>')
