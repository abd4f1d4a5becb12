"""The attack policy, advisor text and the other producers."""
from __future__ import annotations

from typing import Any, Iterator

from ...vectors import Step
from ..dice import Dice, tidy
from .pings import seconds

_IDS = (0, 1, 2, 7, 40, 2**32 + 1)
_STRANGER = 99
_TEXT_KEYS = ("Unitattack", "Townattack", "Allyunderattack", "Allytownattack")
_PHASES = ("resolved_hit", "swing", "launch")
CLASSES = ("none", "unit", "building", "hero", "gold_mine", "entangled_mine", "haunted_mine", "neutral_building")


def _player(dice: Dice, player_id: int, ids: list[int]) -> dict[str, Any]:
    others = [other for other in ids if other != player_id]
    camera = dice.pick(None, [0.0, 0.0], [0.0, 0.0], dice.spoiled(dice.reals(2, 3000)))
    return {"id": player_id, "name": dice.pick("Ann", "Zo\u00eb", "%s", "", "\u52c7\u8005"),
            "connected": dice.chance(0.85), "camera": camera,
            "passive": [other for other in others if dice.chance(0.6)],
            "help": [other for other in others if dice.chance(0.7)]}


def _text(dice: Dice) -> str:
    long = "x" * dice.whole(248, 255) + dice.pick("\u00e9\u00e9\u00e9", "\u52c7\u8005", "\U0001f6e1!", "%s")
    return dice.pick("Under attack!", "%s needs help", "%s, %d, %%s", "", "TRIGSTR_1", "TRIGSTR_2", long)


def _setup(dice: Dice, ids: list[int]) -> dict[str, Any]:
    compat = dice.some(0.3, range_rule=dice.pick("from_camera", "from_recent_alerts", "from_both"),
                       cooldown_scope=dice.pick("shared", "per_class"),
                       town_rule=dice.pick("any_building", "host_decides"), trigger=dice.pick(*_PHASES),
                       signal_style={"color": dice.color(), "seconds": dice.real(0.5, 5)},
                       text_timing=dice.some(0.6, fixed_ms=dice.pick(0, 4000), fade_ms=dice.pick(0, 500)))
    strings = {section: dice.some(0.6, **{key: _text(dice) for key in _TEXT_KEYS})
               for section in ("AdvisorStrings", "Errors")}
    return {"players": [_player(dice, player_id, ids) for player_id in ids],
            **dice.some(0.6, delay=dice.pick(0.0, -1.0, 0.7, 5.0, 5.0), range=dice.pick(0.0, -1.0, 500.0, 500.0),
                        compat=compat, strings=strings, trigger_strings={"TRIGSTR_1": _text(dice)})}


def attacks(dice: Dice) -> Iterator[Step]:
    ids = dice.shuffled(list(_IDS))[:dice.whole(1, 4)]
    setup, now = _setup(dice, ids), dice.start_time()
    yield Step("server.setup", setup)
    delay_ms, reach = round(abs(setup.get("delay", 30)) * 1000), abs(setup.get("range", 1250))
    trigger = setup.get("compat", {}).get("trigger", "resolved_hit")
    for _ in range(dice.whole(2, 14)):
        now += dice.wait(delay_ms)
        position = dice.pick([dice.near(reach), 0.0], [tidy(-0.6 * reach), dice.near(0.8 * reach)], [0.0, 0.0],
                             dice.reals(2, 4000), dice.reals(2, 4000))
        yield Step("server.hit", {
            "now": now, "victim": dice.pick(*ids * 4, _STRANGER), "attacker": dice.pick(*ids, *[_STRANGER] * 4),
            "position": dice.spoiled(position), "building": dice.flag(), "phase": dice.pick(*[trigger] * 12, *_PHASES),
            **dice.some(0.5, town=dice.flag()),
            **dice.some(0.1, source=dice.pick("weapon", "spell", "dot", "splash", "script"),
                        local_player=dice.pick(*ids, _STRANGER))})
        if dice.chance(0.15):
            yield dice.pick(Step("server.reset", {}), Step("server.player", _player(dice, dice.pick(*_IDS), ids)),
                            Step("server.camera", {"player": dice.pick(*ids), "position": position}))
        elif dice.chance(0.03):
            yield Step("server.setup", {**setup, **dice.pick(
                {"delay": "nan"}, {"range": "inf"}, {"compat": {"text_timing": {"fade_ms": -1}}},
                {"compat": {"signal_style": {"color": dice.color(), "seconds": 0.0}}})})


def producers(dice: Dice) -> Iterator[Step]:
    ids, now = dice.shuffled(list(_IDS))[:dice.whole(1, 5)], dice.start_time()
    yield Step("server.setup", {"players": [_player(dice, player_id, ids) for player_id in ids]})
    if dice.flag():
        yield Step("limiter.setup", {"count": dice.whole(0, 2), "window_ms": 1000})
    for _ in range(dice.whole(3, 12)):
        now += dice.wait(1000)
        who, position = dice.pick(*ids * 4, _STRANGER), dice.spoiled(dice.reals(2, 4000))
        kind = dice.pick("construction", "training", "research", "hero_revival", "morph")
        timing = {"seconds": seconds(dice)}
        if kind in ("hero_revival", "morph"):
            timing = {"style": {"color": dice.color(), **timing}}
        extended = {"rgb": [dice.pick(-1, 0, 100, 255, 256) for _ in range(3)], "extra_effects": dice.flag()}
        yield dice.pick(
            *[Step("server.signal", {"now": now, "sender": who, "position": position})] * 4,
            *[Step("server.complete", {"owner": who, "position": position, "kind": kind,
                                       **dice.some(0.6, **timing)})] * 2,
            *[Step("server.script_ping", {"local_player": dice.pick(None, who), "position": position,
                                          "seconds": seconds(dice), **(extended if dice.flag() else {})})] * 2,
            Step("server.reset", {}),
            Step("contact.pack", {"effects": dice.whole(0, 0xFFFF), "class": dice.pick(*CLASSES)}),
            Step("contact.unpack", {"effects": dice.whole(0, 0xFFFF)}))


def server_states(dice: Dice) -> Iterator[Step]:
    """Every part of the server in turn, across setups and map loads (SERVER-2)."""
    ids, now = dice.shuffled(list(_IDS))[:dice.whole(1, 3)], dice.start_time()
    yield Step("server.setup", _setup(dice, ids))
    for _ in range(dice.whole(4, 24)):
        now += dice.wait(dice.pick(1000, 5000))
        who, position = dice.pick(*ids * 4, _STRANGER), dice.reals(2, 4000)
        yield dice.pick(
            *[Step("server.hit", {"now": now, "victim": who, "attacker": _STRANGER, "position": position,
                                  "building": dice.flag()})] * 3,
            *[Step("server.signal", {"now": now, "sender": who, "position": position})] * 3,
            Step("limiter.setup", {"count": dice.whole(0, 2), "window_ms": 5000}), Step("server.reset", {}),
            Step("server.setup", _setup(dice, ids)), Step("server.player", _player(dice, dice.pick(*_IDS), ids)),
            Step("server.set_quick_position", {"position": dice.spoiled(position)}), Step("server.quick_camera", {}))
