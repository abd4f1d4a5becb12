"""What a fog hides in a scene, from drawing and from picking."""
from __future__ import annotations

import math
from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice
from .fog import IN_FOG
from .maps import PIXEL_TOLERANCE, pixel_about, random_view
from .overlays import random_contacts, random_ping


def _sight(dice: Dice, bounds: list[float]) -> dict[str, Any]:
    """A few cells a side, the last of which reach well past the bounds."""
    sides = bounds[2] - bounds[0], bounds[3] - bounds[1]
    cell = float(round(max(sides) / dice.pick(1.7, 3.3, 4.6)))
    columns, rows = (math.ceil(side / cell - 1 / 256) for side in sides)
    return {"bounds": bounds, "cell": cell,
            "rows": ["".join(dice.pick(*"0122") for _ in range(columns)) for _ in range(rows)]}


def _contacts(dice: Dice, bounds: list[float], first_id: int) -> list[dict[str, Any]]:
    return [{**contact, "id": first_id + contact["id"], **dice.some(0.5, in_fog=dice.pick(*IN_FOG))}
            for contact in random_contacts(dice, bounds)]


def scenes(dice: Dice) -> Iterator[Step]:
    view = random_view(dice)
    bounds = view["bounds"]
    sight = _sight(dice, bounds)
    marks = {"marks": [{"contact": contact} for contact in _contacts(dice, bounds, 10)]}
    scene = {"sight": sight, "contacts": _contacts(dice, bounds, 0), "marks": marks,
             **dice.some(0.5, ghosts=_contacts(dice, bounds, 20))}
    yield random_ping(dice, bounds, 0)
    yield Step("entry.add", {"entry": {"kind": "icon", "owner": 1, "position": dice.point_about(bounds),
                                       **dice.some(0.5, in_fog=dice.pick(*IN_FOG))}})
    yield Step("client.draw", {"now": 100, "view": view, "scene": scene}, tolerance=PIXEL_TOLERANCE)
    yield Step("client.draw", {"now": 100, "view": view, "scene": {"sight": sight, "fog": {"image": 2}},
                               "layers": ["fog"]}, tolerance=PIXEL_TOLERANCE)
    yield Step("marks.draw", {"view": view, "scene": {**marks, "sight": sight}}, tolerance=PIXEL_TOLERANCE)
    picked = {"view": view, "scene": scene, **dice.some(0.5, marks=True)}
    yield Step("scene.hover", {**picked, "pixel": pixel_about(dice, view), "reach": dice.real(0, 200)},
               tolerance=PIXEL_TOLERANCE)
    yield Step("scene.box", {**picked, "from": pixel_about(dice, view), "to": pixel_about(dice, view)},
               tolerance=PIXEL_TOLERANCE)
