"""The radar's blips, compass, coordinates and wire fields, and its panel."""
from __future__ import annotations

from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice

_FLAGS = (0x8, 0x10, 0x20, 0x40, 0x200, 0x40000, 0x100000, 0x200000, 0x2000000)
_HIDDEN = 0x80
_COLORS = ("blue", "gold", "white", "purple", "red", "pink", "green", "yellow", "cyan", "bright_green")
_GLYPHS = ("none", "point", "box", "x", "plus", "triangle", "inverted_triangle", "xbox", "selection", "player")


def _flags(dice: Dice) -> int:
    return dice.bits(*_FLAGS) | dice.pick(0, 0x8) | (_HIDDEN if dice.chance(0.08) else 0)


def _fellowship(dice: Dice) -> str:
    return dice.pick("none", "none", "none", "member", "leader")


def _offset(dice: Dice, reach: float) -> list[float]:
    """Often at the rim, or where a pixel changes."""
    east, north = (dice.pick(0.0, dice.near(dice.whole(-49, 49) * reach / 50), dice.real(-reach, reach),
                             dice.real(-reach / 2, reach / 2), dice.near(reach - 1, 1 - reach)) for _ in range(2))
    return [east, north, dice.pick(0.0, dice.near(5, -5), dice.real(-10, 10))]


def _cell(dice: Dice) -> int:
    x, y = (dice.pick(0, 127, 254, 255, dice.whole(0, 255), dice.whole(0, 255)) for _ in range(2))
    return x << 24 | y << 16 | dice.pick(0, 1, 64, 65, 0xFF, 0x100, *[dice.whole(1, 64)] * 5)


def looks(dice: Dice) -> Iterator[Step]:
    for _ in range(6):
        yield Step("radar.classify", {
            "item_type": dice.bits(0x1, 0x10) | dice.pick(0, 0x10), "flags": _flags(dice),
            "color_override": dice.pick(*[None] * 6, 0, dice.whole(1, 11)), "fellowship": _fellowship(dice),
            "same_monarch": dice.chance(0.2), "viewer_flags": _flags(dice)})
    yield Step("radar.color", {"name": dice.pick(*_COLORS), "dim": dice.flag()})
    yield Step("radar.glyph", {"name": dice.pick(*_GLYPHS)})


def places(dice: Dice) -> Iterator[Step]:
    outdoors = dice.flag()
    reach = 75 if outdoors else 25
    settings = dice.some(0.2, settings=dice.some(
        0.5, center=[100.0, 80.0], radius=dice.pick(70.0, 70.0, 0.0), outdoor_range=dice.pick(120.0, 120.0, 1.0),
        indoor_range=40.0, dim_height=dice.pick(0.0, 2.0, -1.0)))
    for _ in range(3):
        yield Step("radar.project", {"outdoors": outdoors, "relative": dice.spoiled(_offset(dice, reach)), **settings})
    yield Step("radar.frame", {"heading": dice.heading(), "offset": _offset(dice, reach)})
    viewer = {"position": dice.pick([0.0, 0.0, 0.0], dice.reals(3, 10)), "heading": dice.spoiled(dice.heading()),
              "outdoors": outdoors}
    yield Step("radar.sweep", {"viewer": viewer, **settings,
                               "positions": [dice.spoiled(_offset(dice, reach)) for _ in range(dice.whole(0, 9))]})
    yield Step("radar.showable", {"behavior": dice.pick(None, *range(6)), "has_physics": dice.chance(0.8),
                                  "flags": _flags(dice)})
    yield Step("radar.compass", {"heading": dice.spoiled(dice.heading())})
    yield Step("radar.coordinates", {"cell": _cell(dice)})
    yield Step("radar.decode", {"header_flags": dice.pick(0, 0x100000) | dice.pick(0, 0x800000) | dice.bits(0x40000, 1),
                                "bytes": bytes(dice.pick(0, 4, 255) for _ in range(dice.whole(0, 3))).hex()})


def _scene(dice: Dice) -> Step:
    objects: list[dict[str, Any]] = [
        {"id": object_id, "position": [*dice.reals(2, dice.pick(8, 8, 60)), dice.pick(0.0, 6.0)],
         **dice.some(0.3, behavior=dice.whole(0, 5), flags=_flags(dice), fellowship=_fellowship(dice),
                     monarch=dice.whole(0, 2))}
        for object_id in dice.shuffled([1, 2, 3, 4, 5])[:dice.whole(0, 4)]]
    viewer = {"id": 1, "position": [0.0, 0.0, 0.0], "heading": dice.heading(), "outdoors": dice.flag(),
              **dice.some(0.4, flags=_flags(dice), monarch=1)}
    return Step("panel.scene", {"viewer": viewer, "objects": objects,
                                **dice.some(0.6, cell=_cell(dice), show_coordinates=dice.chance(0.7))})


def panel(dice: Dice) -> Iterator[Step]:
    scale, now = dice.pick(1.0, 1.0, 1.5, 2.0), dice.start_time()
    layout = dice.some(0.5, size=[dice.pick(120, 160, -1), 180], face=[0.0, 0.0, 160.0, dice.pick(160.0, 120.0, 0.0)],
                       has_buttons=False, compass={"north_radius": 70.0, "token": [12, 11]})
    if dice.chance(0.2):
        yield Step("panel.create", {"layout": layout})
        yield Step("panel.radar_settings", {"layout": layout})
        yield Step("panel.with_diameter", {"diameter": dice.whole(60, 400)}, tolerance=0.001)
    yield Step("panel.setup", {"root": [800, 600], "ui_scale": scale})
    yield _scene(dice)
    for _ in range(dice.whole(4, 24)):
        now += dice.wait(25)
        on_handle, on_lock = ([dice.pick(x - 1, x, x + 9, x + 9, x + 26, x + 27), dice.pick(6, 15, 15, 33)]
                              for x in (87, 6))
        on_blips = [dice.whole(45, 75), dice.whole(45, 75)]
        spot = dice.pick(on_handle, on_handle, on_lock, on_blips, on_blips, [dice.whole(-20, 140), dice.pick(139, 140)])
        cursor = dice.spoiled([(part + dice.pick(0, 0.5)) * scale for part in spot])
        yield dice.pick(
            *[Step("panel.press", {"cursor": cursor})] * 4, *[Step("panel.move", {"cursor": cursor})] * 4,
            *[Step("panel.release", {}), Step("panel.update", {"now": now}), Step("panel.state", {})] * 3,
            _scene(dice), Step("panel.move", {"cursor": None}), Step("panel.lock", {"locked": dice.flag()}),
            Step("panel.restore", {"position": [dice.pick(-5, 0, 3, 681), dice.pick(0, 4, 460)]}),
            Step("panel.select", {"id": dice.pick(None, 2, 3)}), Step("panel.generation", {}),
            Step("panel.setup", {"root": [dice.pick(100, 125, 800), 600], "ui_scale": scale}))
    yield Step("panel.state", {})
    yield Step("panel.draw", {}, tolerance=0.001)
    yield Step("radar.hover", {"cursor": [60, 60], "blips": [
        [60 + dice.pick(0, 6, -6, dice.whole(-7, 7)) for _ in range(2)] for _ in range(dice.whole(0, 5))]})
    if dice.chance(0.1):
        yield Step("radar.layout", {})
