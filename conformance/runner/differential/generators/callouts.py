"""The callout server, its client and the wheel."""
from __future__ import annotations

import struct
from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice
from .maps import PIXEL_TOLERANCE, fill_step, random_camera, random_view
from .marks import GLYPHS, random_bar
from .varints import varint

_PLAYERS = (0, 1, 2**32 + 1)
_PLACE, _CANCEL, _ACKNOWLEDGE, _LIVE, _ENDED, _STANDING = range(6)
_POINTER_GESTURES = ("wheel.setup", "wheel.press", "wheel.move", "wheel.release")  # all that drawing a wheel needs


def _message(dice: Dice, kind: int, *fields: int | list[Any]) -> str:
    """CALL-14's bytes, where a list is a position. Now and then they are of another match, cut short or damaged."""
    body = b"".join(struct.pack("<3f", *map(float, field)) if isinstance(field, list) else varint(field)
                    for field in (kind, int(dice.chance(0.03)), *fields))
    if dice.chance(0.08):
        body = dice.pick(body[:dice.whole(0, len(body) - 1)], body + b"\x2a")
    data = bytes([2 if dice.chance(0.02) else 1, len(body)]) + body
    return (data[:-1] if dice.chance(0.02) else data).hex()


def _optional(number: int | None) -> tuple[int, ...]:
    return (0,) if number is None else (1, number)


def _id(dice: Dice, seat: int = 0) -> int:
    """Mostly of the seat's first callout."""
    return 65536 * dice.pick(1, 1, 1, 1, 2) + 8 * seat + dice.pick(0, 0, 0, 0, 1, 8)


def _position(dice: Dice) -> Any:
    """Whole numbers, so that distances are exact. Some are just at the default renewing radius."""
    return dice.spoiled([dice.pick(0.0, 3.0, 40.0), dice.pick(0.0, 4.0, 5.0), dice.pick(0.0, 0.0, 1.0)])


def _settings(dice: Dice) -> dict[str, Any]:
    kinds = [dice.some(0.6, name=dice.pick("Go", ""), color=dice.color(), glyph=dice.pick(*GLYPHS),
                       lifetime_ms=dice.pick(1000, "until_cancelled"), most_live=dice.whole(1, 3),
                       image=dice.pick(None, 3)) for _ in range(3)]
    limit = {"count": dice.whole(0, 3), "window_ms": 1000, "lockout_ms": dice.pick(0, 500, 2000), "forgive_ms": 3000}
    return dice.some(0.5, kinds=kinds, limit=limit, renew_radius=dice.pick(0.0, 4.0, 50.0, -1.0), announce_ms=500)


def _roster(dice: Dice) -> Step:
    return Step("callout.roster", {"players": [
        {"id": player, "connected": dice.chance(0.9), "passive": [other for other in _PLAYERS if dice.chance(0.7)]}
        for player in _PLAYERS]})


def _origin(dice: Dice, op: str) -> Step:
    return Step(op, {"origin": [dice.pick(0, 64, -1000, 2**30 + 100) for _ in range(3)]})


def _server(dice: Dice) -> Iterator[Step]:
    now = dice.start_time()
    yield _roster(dice)
    for player in _PLAYERS:  # so that they sit in this order
        yield Step("callout.place", {"now": now, "sender": player, "kind": 1, "position": _position(dice)})
    for number in range(1, dice.whole(5, 30)):
        now += dice.wait(dice.pick(10, 200, 1000))
        who, target, kind = dice.pick(*_PLAYERS * 5, 99), dice.pick(None, None, 0, 7), dice.pick(0, 1, 1, 1, 2, 6)
        own = _id(dice, _PLAYERS.index(who) if who in _PLAYERS else 0)
        request = dice.pick(_message(dice, _PLACE, dice.pick(number, 1), kind, _position(dice), *_optional(target)),
                            _message(dice, _CANCEL, number, own), _message(dice, _ACKNOWLEDGE, _id(dice)))
        sightings = [{"sender": sender, "target": seen, "position": _position(dice)}
                     for sender in _PLAYERS for seen in (0, 7) if dice.chance(0.7)]
        yield dice.pick(
            *[Step("callout.place", {"now": now, "sender": who, "kind": kind, "position": _position(dice),
                                     "target": target})] * 6,
            *[Step("callout.request", {"now": now, "sender": who, "bytes": request})] * 3,
            *[Step("callout.write", {"now": now, "player": who, **dice.some(0.3, size=dice.pick(127, 128))})] * 3,
            Step("callout.cancel", {"now": now, "sender": who, "id": own}),
            Step("callout.acknowledge", {"now": now, "player": who, "id": _id(dice)}),
            Step("callout.update", {"now": now, "sightings": sightings}),
            Step("callout.wait", {"now": now, "player": who}),
            dice.pick(Step("callout.save", {}), Step("callout.restore", {}), _origin(dice, "callout.origin")),
            dice.pick(_roster(dice), Step("callout.catch_up", {"player": who}), Step("callout.clear", {})))
    yield Step("callout.list", {"now": now})


def random_live(dice: Dice, now: int, serial: int, position: list[Any]) -> Step:
    acknowledged = dice.pick(0, 0, 1, 120)
    return Step("callout_client.receive", {"now": now, "bytes": _message(
        dice, _LIVE, serial, _id(dice), dice.pick(*_PLAYERS), dice.whole(1, 3), dice.wait(dice.pick(500, 2000)),
        dice.whole(0, 2), position, *_optional(dice.pick(None, 0, 7)), acknowledged,
        *_optional(dice.pick(*_PLAYERS) if acknowledged else None), 0)})


def _standing(dice: Dice, now: int, serial: int) -> Step:
    return Step("callout_client.receive", {"now": now, "bytes": _message(
        dice, _STANDING, serial, dice.pick(0, 0, serial - 1), dice.whole(0, 9), dice.pick(0, 1500))})


def _packet(dice: Dice, now: int, serial: int) -> Step:
    messages = [random_live(dice, now, serial, _position(dice)), _standing(dice, now, serial),
                random_live(dice, now, dice.whole(1, serial), _position(dice))]
    return Step("callout_client.receive_packet", {"now": now, "bytes": "".join(
        step.given["bytes"] for step in dice.shuffled(messages)[:dice.whole(0, 3)])})


def _client(dice: Dice) -> Iterator[Step]:
    now = dice.start_time()
    for latest in range(1, dice.whole(4, 24)):
        now += dice.wait(dice.pick(10, 1000))
        serial, who = dice.pick(latest, latest, dice.whole(1, latest)), {"sender": dice.pick(*_PLAYERS)}
        yield dice.pick(
            *[random_live(dice, now, serial, _position(dice))] * 6, _standing(dice, now, serial),
            dice.pick(*[_packet(dice, now, serial)] * 2, _origin(dice, "callout_client.origin")),
            Step("callout_client.receive", {"now": now, "bytes": _message(dice, _ENDED, serial, dice.pick(0, 8, 256))}),
            Step("callout_client.follow", {"sightings": [{"target": dice.pick(0, 7), "position": _position(dice)}]}),
            Step(dice.pick("callout_client.mute", "callout_client.unmute"), who),
            Step("callout_client.place", {"kind": dice.whole(0, 6), "position": _position(dice)}),
            Step(dice.pick("callout_client.cancel", "callout_client.acknowledge"), {"id": _id(dice)}),
            Step("callout_client.kind", {"kind": dice.whole(0, 6)}), Step("callout_client.list", {"now": now}))
    yield Step("callout_client.list", {"now": now})


def _drawn(dice: Dice) -> Iterator[Step]:
    yield Step("callout.setup", _settings(dice))
    view, now = random_view(dice), dice.start_time()
    for serial in range(1, dice.whole(2, 5)):
        yield random_live(dice, now, serial, [*dice.point_about(view["bounds"]), dice.real(0, 20)])
    style = dice.some(0.3, map_size=dice.real(6, 20), screen_size=dice.real(10, 40), text_size=0.0, pulse_ms=0)
    given = {"now": now + dice.wait(700), "style": style, "from": dice.pick(None, dice.point_about(view["bounds"]))}
    yield Step("callout_client.draw_map", {**given, "view": view}, tolerance=PIXEL_TOLERANCE)
    yield Step("callout_client.draw_screen", {**given, "camera": random_camera(dice, view["bounds"]),
                                              "viewport": [0.0, 0.0, 1280.0, 720.0]}, tolerance=0.1)
    yield Step("callout_client.draw_compass", {"now": given["now"], **random_bar(dice)}, tolerance=PIXEL_TOLERANCE)


def match(dice: Dice) -> Iterator[Step]:
    yield Step("callout.setup", _settings(dice))
    yield from dice.pick(_server, _server, _client)(dice)


def _gestures(dice: Dice, now: int) -> Iterator[Step]:
    """The last step asks for the wheel's state."""
    middle = [400.0, 300.0]
    yield Step("wheel.setup", dice.some(
        0.4, kinds=[dice.whole(0, 6) for _ in range(dice.whole(0, 13))], click_kind=dice.pick(2, "none"),
        radius=dice.pick(90.0, 36.0), dead_zone=dice.pick(0.0, 20.0), stick_dead_zone=0.25, show_after_ms=0))
    viewport = dice.some(0.3, viewport=dice.pick([380.0, 290.0, 800.0, 600.0], [0.0, 0.0, 410.0, 900.0]))
    for _ in range(dice.whole(2, 14)):
        now += dice.wait(150)
        # Halves and quarters keep the pointer off the lines between sectors and off the dead zone's edge.
        right, down = (dice.whole(-reach, reach) + part for reach in [dice.pick(20, 200)] for part in (0.5, 0.25))
        yield dice.pick(
            *[Step("wheel.press", {"now": now, "pixel": dice.spoiled(middle), **dice.some(0.3, ui_scale=2.0),
                                   **viewport})] * 4,
            *[Step("wheel.move", {"pixel": dice.spoiled([middle[0] + right, middle[1] + down])})] * 2,
            Step("wheel.move_by", {"right": dice.spoiled(right), "down": down}),
            Step("wheel.tilt", {"right": right / 256, "up": down / 256}),
            Step(dice.pick("wheel.release", "wheel.release", "wheel.cancel"), {}))
        yield Step("wheel.state", {"now": now}, tolerance=PIXEL_TOLERANCE)


def wheel(dice: Dice) -> Iterator[Step]:
    yield from _gestures(dice, dice.start_time())


def _drawn_wheel(dice: Dice) -> Iterator[Step]:
    now = dice.start_time()
    if dice.chance(0.2):
        yield _standing(dice, now, 1)
    gestures = list(_gestures(dice, now))
    yield from (step for step in gestures if step.op in _POINTER_GESTURES)
    now = gestures[-1].given["now"]
    yield fill_step("wheel.draw", {"now": now, "style": dice.some(0.3, picked_color=dice.color(), symbol_size=16.0)})


def drawing(dice: Dice) -> Iterator[Step]:
    yield from dice.pick(_drawn, _drawn_wheel)(dice)
