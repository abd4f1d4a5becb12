"""The client's minimap and its entries."""
from __future__ import annotations

import tacmap

from .session import OPERATIONS, Session, operation
from .values import Json, fields_of, given, make, maybe, pixel_of, real, reals, view_of


def handle_of(step: Json) -> tacmap.EntryHandle:
    return make(tacmap.EntryHandle, step["handle"])


@operation("client.receive")
def receive(session: Session, step: Json) -> None:
    session.minimap.receive(bytes.fromhex(step["bytes"]), step["now"])


@operation("entry.get")
def get_entry(session: Session, step: Json) -> Json:
    entry = session.minimap.get_entry(handle_of(step))
    return {"entry": {**fields_of(entry), "edge_look": "itself" if entry.edge_keeps_look else "arrow"}}


@operation("ground.probe")
def probe(session: Session, step: Json) -> Json:
    segment = tacmap.ground_segment_at(reals(step["origin"]), real(step["distance"]), step["skip_flags"])
    hit = maybe(tacmap.GroundHit, step.get("hit"))
    height = tacmap.ground_height_of(hit, real(given(step, "fallback", 0)))
    return {**fields_of(segment), "hit": hit, **fields_of(height)}


OPERATIONS.update({
    "client.setup": lambda session, step: session.minimap.configure(make(tacmap.MinimapSettings, step)),
    "client.pings": lambda session, step: {
        "positions": [active.ping.position for active in session.minimap.pings(step["now"])]},
    "client.history": lambda session, _: {"positions": session.minimap.history()},
    "client.space": lambda session, step: session.minimap.press_recall(
        step["repeat"], maybe(tacmap.Point, step.get("quick_position"))),
    "client.clear": lambda session, _: session.minimap.clear(),
    "client.press": lambda session, step: session.minimap.press(view_of(step), pixel_of(step)),
    "client.move": lambda session, step: session.minimap.move(pixel_of(step)),
    "client.release": lambda session, _: session.minimap.release(),
    "client.begin_signal": lambda session, _: session.minimap.begin_signal(),
    "client.click_world": lambda session, step: session.minimap.click_world(reals(step["point"])),
    "client.cancel_signal": lambda session, _: {"consumed": session.minimap.cancel_signal()},
    "client.state": lambda session, _: session.minimap.state(),
    "client.cursor_color": lambda _, step: {"color": tacmap.signal_cursor_color(step["team_colors"], step["index"])},
    "client.model": lambda session, step: session.minimap.set_ping_model(step["name"], step.get("image")),
    "client.generation": lambda session, step: session.minimap.begin_generation(step["generation"]),
    "entry.add": lambda session, step: {"handle": session.minimap.add_entry(make(tacmap.Entry, step["entry"]))},
    "entry.update": lambda session, step: session.minimap.update_entry(
        handle_of(step), make(tacmap.Entry, step["entry"])),
    "entry.remove": lambda session, step: session.minimap.remove_entry(handle_of(step)),
    "entry.stop": lambda session, step: {"removed": session.minimap.remove_owner(step["owner"])},
    "entry.count": lambda session, _: {"count": session.minimap.state().entries},
    "token.check": lambda session, step: tacmap.check_token(
        make(tacmap.ArenaToken, step["token"]), session.minimap.state().generation,
        maybe(tacmap.EntityState, step.get("entity"))),
})
