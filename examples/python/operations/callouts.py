"""Callouts and their wheel."""
from __future__ import annotations

import copy

import tacmap

from .session import OPERATIONS, Session, operation
from .values import Json, each, fields_of, given, make, pixel_of, real, roster_of


def kind_of(values: Json) -> tacmap.CalloutKind:
    if values.get("lifetime_ms") != "until_cancelled":
        return make(tacmap.CalloutKind, values)
    kind = make(tacmap.CalloutKind, values, lifetime_ms=None)
    kind.lifetime_ms = None
    return kind


@operation("callout.setup")
def setup(session: Session, step: Json) -> None:
    kinds = step.get("kinds")
    settings = make(tacmap.CalloutSettings, step, kinds=None if kinds is None else [kind_of(kind) for kind in kinds])
    session.callout_server.configure(settings)
    session.callout_client.configure(settings)


@operation("callout.save")
def save(session: Session, _: Json) -> None:
    session.saved_callout_server = copy.copy(session.callout_server)


@operation("callout.restore")
def restore(session: Session, _: Json) -> None:
    session.callout_server = copy.copy(session.saved_callout_server)


@operation("callout.roster")
def set_roster(session: Session, step: Json) -> None:
    session.callout_roster = roster_of(step["players"])


@operation("callout_client.receive")
def receive(session: Session, step: Json) -> Json:
    notice, consumed = session.callout_client.receive(bytes.fromhex(step["bytes"]), step["now"])
    return {"consumed": consumed, "notice": notice and {**fields_of(notice), "id": notice.callout.id}}


@operation("callout_client.receive_packet")
def receive_packet(session: Session, step: Json) -> Json:
    notices, refusal = session.callout_client.receive_packet(bytes.fromhex(step["bytes"]), step["now"])
    return {"notices": [{**fields_of(notice), "id": notice.callout.id} for notice in notices],
            "refused": tacmap.status_kind(refusal) if refusal else None}


@operation("callout_client.list")
def list_callouts(session: Session, step: Json) -> Json:
    client, now = session.callout_client, step["now"]
    newest = client.newest(now)
    return {"callouts": client.list(now), "newest": newest and newest.id, "wait_ms": client.wait_ms(now)}


@operation("callout_client.kind")
def find_kind(session: Session, step: Json) -> Json:
    kind = session.callout_client.kind(step["kind"])
    return {"kind": kind and {**fields_of(kind), "lifetime_ms": kind.lifetime_ms or "until_cancelled"}}


@operation("wheel.setup")
def setup_wheel(session: Session, step: Json) -> None:
    no_click = step.get("click_kind") == "none"
    settings = make(tacmap.WheelSettings, {**step, "click_kind": None} if no_click else step)
    if no_click:
        settings.click_kind = None
    session.wheel.configure(settings)


@operation("wheel.state")
def wheel_state(session: Session, step: Json) -> Json:
    if (wheel := session.wheel.state(step["now"])) is None:
        return {"open": False, "visible": False, "center": None, "sector": None, "kind": None}
    return {"open": True, **fields_of(wheel)}


@operation("wheel.press")
def press(session: Session, step: Json) -> None:
    pressed = pixel_of(step), step["now"], real(given(step, "ui_scale", 1))
    if step.get("viewport") is None:
        session.wheel.press(*pressed)
    else:
        session.wheel.press_in(*pressed, make(tacmap.Rect, step["viewport"]))


OPERATIONS.update({
    "callout.request": lambda session, step: session.callout_server.receive(
        step["sender"], bytes.fromhex(step["bytes"]), session.callout_roster, step["now"]),
    "callout.place": lambda session, step: session.callout_server.place(
        step["sender"], make(tacmap.CalloutPlacement, step), session.callout_roster, step["now"]),
    "callout.cancel": lambda session, step: session.callout_server.cancel(
        step["sender"], step["id"], session.callout_roster, step["now"]),
    "callout.acknowledge": lambda session, step: session.callout_server.acknowledge(
        step["player"], step["id"], session.callout_roster, step["now"]),
    "callout.update": lambda session, step: session.callout_server.update(
        session.callout_roster, step["now"], each(tacmap.Sighting, step.get("sightings"))),
    "callout.write": lambda session, step: {"bytes": session.callout_server.write(
        step["player"], session.callout_roster, step["now"], bytearray(given(step, "size", 1200)))},
    "callout.origin": lambda session, step: session.callout_server.set_origin(*step["origin"]),
    "callout.catch_up": lambda session, step: session.callout_server.catch_up(step["player"]),
    "callout.clear": lambda session, _: session.callout_server.clear(),
    "callout.wait": lambda session, step: {"wait_ms": session.callout_server.wait_ms(step["player"], step["now"])},
    "callout.list": lambda session, step: {"callouts": session.callout_server.list(step["now"])},

    "callout_client.place": lambda session, step: {
        "bytes": session.callout_client.place(make(tacmap.CalloutPlacement, step))},
    "callout_client.origin": lambda session, step: session.callout_client.set_origin(*step["origin"]),
    "callout_client.cancel": lambda session, step: {"bytes": session.callout_client.cancel(step["id"])},
    "callout_client.acknowledge": lambda session, step: {"bytes": session.callout_client.acknowledge(step["id"])},
    "callout_client.follow": lambda session, step: session.callout_client.follow(
        each(tacmap.Sighting, step["sightings"])),
    "callout_client.mute": lambda session, step: session.callout_client.mute(step["sender"]),
    "callout_client.unmute": lambda session, step: session.callout_client.unmute(step["sender"]),

    "wheel.move": lambda session, step: session.wheel.move(pixel_of(step)),
    "wheel.move_by": lambda session, step: session.wheel.move_by(real(step["right"]), real(step["down"])),
    "wheel.tilt": lambda session, step: session.wheel.tilt(real(step["right"]), real(step["up"])),
    "wheel.release": lambda session, _: {"kind": session.wheel.release()},
    "wheel.cancel": lambda session, _: session.wheel.cancel(),
})
