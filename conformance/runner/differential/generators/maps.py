"""Projection, picking, the camera's outline and screen markers."""
from __future__ import annotations

import math
from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice, tidy

PIXEL_TOLERANCE = 0.02

# For each preset, the host's x, y and z: an index into (east, north, up), and a sign.
_HOST_AXES = {"z_up": ((0, 1), (1, 1), (2, 1)), "unity": ((0, 1), (2, 1), (1, 1)),
              "godot": ((0, 1), (2, 1), (1, -1)), "unreal": ((1, 1), (0, 1), (2, 1))}


def _frame(dice: Dice) -> list[float]:
    width = dice.pick(128.0, 200.0, dice.real(64, 400))
    return [dice.pick(0.0, dice.real(0, 600)), dice.pick(0.0, dice.real(0, 400)), width,
            dice.pick(width, dice.real(64, 400))]


def random_view(dice: Dice) -> dict[str, Any]:
    bounds = dice.bounds()
    return {"frame": _frame(dice), "bounds": bounds, **dice.some(
        0.3, center=dice.point_about(bounds), zoom=dice.pick(0.5, 2.0, dice.real(0.5, 4)), heading=dice.heading(),
        shape="circle", fit="stretch", ui_scale=dice.pick(0.75, 1.25, 2.0))}


def world_tolerance(view: dict[str, Any]) -> float:
    """A tenth of PIXEL_TOLERANCE in world units, along the axis where a pixel covers most."""
    x0, y0, x1, y1 = view["bounds"]
    return float(f"{max(x1 - x0, y1 - y0) / min(view['frame'][2:]) / view.get('zoom', 1) * PIXEL_TOLERANCE / 10:.1g}")


def pixel_about(dice: Dice, view: dict[str, Any]) -> list[float]:
    x, y, w, h = (part * view.get("ui_scale", 1) for part in view["frame"])
    return dice.point_about([tidy(part) for part in (x, y, x + w, y + h)])


def fill_step(op: str, given: dict[str, Any]) -> Step:
    """For a draw whose fills a port may cut up as it likes. Only what they cover is compared."""
    return Step(op, given, {"coverage": []}, PIXEL_TOLERANCE)


def _to_host(vector: list[float], axes: str) -> list[float]:
    return [tidy(vector[index] * sign) for index, sign in _HOST_AXES[axes]]


def random_camera(dice: Dice, bounds: list[float]) -> dict[str, Any]:
    """A perspective camera above the map, which may look straight down or past the horizon."""
    eye = [*dice.point_about(bounds), (bounds[2] - bounds[0]) * dice.real(0.1, 0.6)]
    yaw, pitch = math.radians(dice.heading()), math.radians(dice.pick(90, 56, dice.real(-30, 90)))
    right = [math.cos(yaw), -math.sin(yaw), 0.0]
    ahead = [math.sin(yaw) * math.cos(pitch), math.cos(yaw) * math.cos(pitch), -math.sin(pitch)]
    up = [math.sin(yaw) * math.sin(pitch), math.cos(yaw) * math.sin(pitch), math.cos(pitch)]
    focal, axes = dice.real(1, 3), dice.pick(*_HOST_AXES)
    rows = []
    for direction, scale in ((right, focal / 1.6), (up, focal), (ahead, dice.pick(0, 1)), (ahead, 1)):
        row = [round(part * scale, 5) for part in direction]
        rows.append([*_to_host(row, axes), tidy(round(-sum(a * b for a, b in zip(row, eye)), 2))])
    return {"view_projection": [row[column] for column in range(4) for row in rows], "axes": axes,
            **dice.some(0.03, has_world=False, frustum_culled=False)}


def projection(dice: Dice) -> Iterator[Step]:
    sound = view = random_view(dice)
    bounds, in_world = view["bounds"], world_tolerance(view)
    if dice.chance(0.08):
        view = {**view, **dice.pick({"zoom": 0.0}, {"ui_scale": -1.0}, {"heading": "nan"}, {"center": ["inf", 0.0]},
                                    {"frame": [0.0, 0.0, 0.0, 100.0]}, {"bounds": bounds[2:] + bounds[:2]})}
    yield Step("map.content_rect", {"view": view}, tolerance=PIXEL_TOLERANCE)
    for _ in range(3):
        yield Step("map.project", {"view": view, "point": dice.spoiled(dice.point_about(bounds))},
                   tolerance=PIXEL_TOLERANCE)
        yield Step("map.pick", {"view": view, "pixel": dice.spoiled(pixel_about(dice, sound))}, tolerance=in_world)
    pixel = dice.spoiled(pixel_about(dice, sound))
    yield Step("map.covers", {"view": view, "pixel": pixel}, tolerance=PIXEL_TOLERANCE)
    yield Step("map.pick_nearest", {"view": view, "pixel": pixel}, tolerance=in_world)
    yield Step("map.frame_rect", {"view": view}, tolerance=PIXEL_TOLERANCE)
    yield Step("map.turn_of", {"view": view, "heading": dice.spoiled(dice.bearing())}, tolerance=PIXEL_TOLERANCE)
    yield Step("map.transform", {"view": view}, tolerance=max(PIXEL_TOLERANCE, in_world))


def outline(dice: Dice) -> Iterator[Step]:
    bounds = dice.bounds()
    camera = random_camera(dice, bounds) if dice.chance(0.95) else None
    yield Step("map.outline", {"bounds": bounds, "camera": camera, **dice.some(0.3, ground_height=dice.real(-5, 5))},
               tolerance=float(f"{max(abs(edge) for edge in bounds) * 1e-4:.1g}"))


def _host_point(dice: Dice, bounds: list[float], camera: dict[str, Any]) -> list[float]:
    return _to_host([*dice.point_about(bounds), dice.real(0, 50)], camera["axes"])


def screen(dice: Dice) -> Iterator[Step]:
    bounds = dice.bounds()
    camera, viewport = random_camera(dice, bounds), dice.pick([0.0, 0.0, 1920.0, 1080.0], _frame(dice))
    for _ in range(4):
        point = _host_point(dice, bounds, camera)
        yield Step("screen.project", {
            "camera": camera if dice.chance(0.97) else None, "viewport": viewport, "point": dice.spoiled(point),
            **dice.some(0.4, inset=dice.pick(8.0, 24.0, 24.0, -1.0, 600.0), ui_scale=dice.pick(0.75, 2.0, 2.0, 0.0))},
            tolerance=0.1)
    points = [dice.spoiled(_host_point(dice, bounds, camera)) for _ in range(dice.whole(0, 5))]
    yield Step("screen.project_all", {"camera": camera, "viewport": viewport, "points": points}, tolerance=0.1)
