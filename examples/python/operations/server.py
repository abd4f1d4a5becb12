"""Attack alerts, and the other producers of pings."""
from __future__ import annotations

import tacmap

from .session import OPERATIONS, Session, operation
from .values import Json, convert, fields_of, given, make, maybe, reals, roster_of


def delivery_of(sent: tacmap.PingDelivery | tacmap.AttackAlert) -> Json:
    return {**fields_of(sent), "player": sent.recipient, "payload": sent.ping.encode()}


def alert_of(alert: tacmap.AttackAlert) -> Json:
    return {**delivery_of(alert), "text": alert.text or None}


@operation("server.setup")
def setup(session: Session, step: Json) -> None:
    compat = given(step, "compat", {})
    timing = given(compat, "text_timing", {})
    settings = make(tacmap.AttackSettings, {**step, **compat, **timing}, delay_seconds=step.get("delay"))
    session.policy.configure(settings)
    session.players = list(step["players"])
    session.strings = tacmap.AdvisorStrings(
        strings=[tacmap.String(section, key, text)
                 for section, texts in given(step, "strings", {}).items() for key, text in texts.items()],
        trigger_strings=[tacmap.String("", key, text) for key, text in given(step, "trigger_strings", {}).items()])


def place_of(session: Session, player: int) -> int | None:
    return next((index for index, listed in enumerate(session.players) if listed["id"] == player), None)


@operation("server.camera")
def move_camera(session: Session, step: Json) -> None:
    if (index := place_of(session, step["player"])) is None:
        raise tacmap.Error(tacmap.Status.UNKNOWN_PLAYER)
    session.players[index] = {**session.players[index], "camera": step["position"]}


@operation("server.player")
def set_player(session: Session, step: Json) -> None:
    if (index := place_of(session, step["id"])) is None:
        session.players.append(step)
    else:
        session.players[index] = step


@operation("server.hit")
def report_hit(session: Session, step: Json) -> Json:
    hit = make(tacmap.Hit, step, victim_owner=step["victim"], attacker_owner=step["attacker"])
    roster = roster_of(session.players)
    if (local := step.get("local_player")) is not None:
        alert = session.policy.on_hit_for(local, hit, roster, step["now"], session.strings)
        return {"alerts": [alert_of(alert)] if alert else []}
    alerts, outcome = session.policy.on_hit(hit, roster, step["now"], session.strings)
    return {"alerts": [alert_of(alert) for alert in alerts], **fields_of(outcome)}


@operation("server.complete")
def complete(session: Session, step: Json) -> Json:
    styled = "morph" if step.get("kind") == "morph" else "hero_revival"
    settings = make(tacmap.CompletionSettings, {**step, styled: given(step, styled, step.get("style"))})
    sent = tacmap.send_completion(make(tacmap.Completion, step), roster_of(session.players), settings)
    return {"sent": [delivery_of(one) for one in sent]}


@operation("server.script_ping")
def script_ping(session: Session, step: Json) -> Json:
    script = make(tacmap.ScriptPing, step, **dict(zip(("red", "green", "blue"), given(step, "rgb", []))))
    return {"sent": [delivery_of(one) for one in tacmap.send_script_ping(script, roster_of(session.players))]}


@operation("server.signal")
def signal(session: Session, step: Json) -> Json:
    sent, wait_ms = tacmap.send_signal(step["sender"], reals(step["position"]), roster_of(session.players),
                                       step["now"], session.limiter)
    return {"sent": [delivery_of(one) for one in sent], "wait_ms": wait_ms}


@operation("server.reset")
def reset(session: Session, step: Json) -> None:
    session.policy.reset()
    session.limiter.reset()


OPERATIONS.update({
    "server.set_quick_position": lambda session, step: session.quick_position.set(reals(step["position"])),
    "server.quick_camera": lambda session, step: {
        "camera": session.quick_position.recall(maybe(tacmap.Bounds, step.get("camera_bounds")))},
    "contact.pack": lambda _, step: {
        "effects": tacmap.with_contact_class(step["effects"], convert(tacmap.ContactClass, step["class"]))},
    "contact.unpack": lambda _, step: {"class": tacmap.contact_class_of(step["effects"])},
})
