"""Draws a figure. Only numbers and our own labels reach the markup."""
from __future__ import annotations

from .geometry import Figure, Point, Shape

_SIDE = 300
_MARGIN = 24


def _element(shape: Shape, points: list[Point], role: str) -> str:
    x, y = points[0]
    if shape.kind == "oval":
        right, bottom = points[1]
        return f'<circle cx="{(x + right) / 2:.1f}" cy="{(y + bottom) / 2:.1f}" r="{abs(right - x) / 2:.1f}"/>'
    if shape.kind != "point":
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        return f'<{"polygon" if shape.kind == "area" else "polyline"} points="{corners}"/>'
    label = f'<text x="{x + 8:.1f}" y="{y + (15 if role == "got" else -7):.1f}">{shape.label}</text>'
    if role == "got":  # a cross, so that colour is not the only difference
        return f'<path d="M{x - 4:.1f} {y - 4:.1f}l8 8m0-8l-8 8"/>{label}'
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{7 if role == "wanted" else 2.5}"/>{label}'


def draw(figure: Figure) -> str:
    layers = {"backdrop": figure.backdrop, "agreed": figure.agreed, "wanted": figure.wanted, "got": figure.got}
    xs, ys = zip(*(point for shapes in layers.values() for shape in shapes for point in shape.points))
    left, right, low, high = min(xs), max(xs), min(ys), max(ys)
    scale = (_SIDE - 2 * _MARGIN) / max(right - left, high - low, 1e-9)
    down = 1 if figure.in_pixels else -1

    def place(point: Point) -> Point:
        return (_SIDE / 2 + (point[0] - (left + right) / 2) * scale,
                _SIDE / 2 + (point[1] - (low + high) / 2) * scale * down)

    groups = "".join(
        f'<g class="{role}">{"".join(_element(shape, list(map(place, shape.points)), role) for shape in shapes)}</g>'
        for role, shapes in layers.items())
    extent = f"x {left:.5g} to {right:.5g}, y {low:.5g} to {high:.5g}, {'y down' if figure.in_pixels else 'north up'}"
    return (f'<svg viewBox="0 0 {_SIDE} {_SIDE}" role="img" aria-label="wanted against got">{groups}'
            f'<text class="extent" x="6" y="{_SIDE - 6}">{extent}</text></svg>')
