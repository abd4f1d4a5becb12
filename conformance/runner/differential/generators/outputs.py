"""Whole scenes, as commands, lists and meshes."""
from __future__ import annotations

from typing import Iterator

from ...vectors import Step
from ..dice import Dice
from .callouts import random_live
from .maps import PIXEL_TOLERANCE, random_view
from .overlays import random_contacts, random_ping, random_scene
from .shapes import random_shape


def buffers(dice: Dice) -> Iterator[Step]:
    view, now = random_view(dice), dice.start_time()
    yield random_ping(dice, view["bounds"], now)
    yield Step("client.model", {"name": "ping.mdx", "image": dice.pick(9, None)})
    # Long segments, since MESH-3 lets short ones overlap at a joint.
    corners = [[x + dice.real(0, 20), y + dice.real(0, 20)] for x, y in ((0, 0), (150, 0), (150, 150), (0, 150))]
    line = {"points": corners[:dice.whole(1, 4)], **dice.some(0.5, width=dice.real(0, 6), color=dice.color())}
    scene = random_scene(dice, view["bounds"])
    given = {"now": now, "view": view, "lines": [line], **dice.some(0.2, times=2)}
    capacity = dice.some(0.3, commands=dice.whole(0, 12), points=dice.whole(0, 30), uvs=dice.whole(0, 8),
                         text=dice.whole(0, 12))
    yield Step("output.list", {**given, "scene": scene, "capacity": capacity}, tolerance=PIXEL_TOLERANCE)
    atlas = dice.some(0.6, white={"texture": 5, "uv": [0.75, 0.75]},
                      entries=[{"image": dice.whole(1, 3), "texture": 5, "bottom_right": [0.5, 0.25]}])
    scene = {part: value for part, value in scene.items() if part != "camera"}  # whose outline may have short sides
    yield Step("output.mesh", {**given, "scene": scene, "atlas": atlas, "index_bits": dice.pick(16, 32),
                               **dice.some(0.3, absolute_indices=True)},
               tolerance=PIXEL_TOLERANCE)


def whole_scene(dice: Dice) -> Iterator[Step]:
    view, now = random_view(dice), dice.start_time()
    bounds = view["bounds"]
    yield random_ping(dice, bounds, now)
    yield random_live(dice, now, 1, [*dice.point_about(bounds), 0.0])
    yield Step("entry.add", {"entry": {"kind": "icon", "owner": 1, "position": dice.point_about(bounds)}})
    parts = dice.some(0.6, shapes=[{**random_shape(dice, bounds), "line": dice.color()}], callouts={},
                      sheet={"sheet": {"bounds": bounds, "cell": round((bounds[2] - bounds[0]) / 2.7, 1)}},
                      marks={"marks": [{"contact": contact} for contact in random_contacts(dice, bounds)]})
    yield Step("client.draw", {"now": now + dice.wait(700), "view": view, "sources": True,
                               "scene": {**random_scene(dice, bounds), **parts}}, tolerance=PIXEL_TOLERANCE)
