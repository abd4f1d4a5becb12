"""Time, axes, pings, the limiter, grids and sheets."""
from __future__ import annotations

import tacmap

from .session import OPERATIONS, Session, operation
from .values import Json, convert, fields_of, given, make, pixel_of, real, reals


def axes_of(step: Json) -> tacmap.Axes:
    axes: tacmap.Axes = convert(tacmap.Axes, step["axes"])
    return axes


@operation("clock.reset")
def reset_clock(session: Session, step: Json) -> None:
    session.clock = tacmap.Clock()


@operation("ping.decode")
def decode(session: Session, step: Json) -> Json:
    ping, consumed = tacmap.ping_decode(bytes.fromhex(step["bytes"]))
    return {**fields_of(ping), "lifetime_ms": ping.lifetime_ms(), "consumed": consumed}


@operation("grid.cell")
def find_cell(session: Session, step: Json) -> Json:
    grid, point = make(tacmap.Grid, step), reals(step["point"])
    cell = grid.cell_at(point)
    return {"cell": cell, "label": tacmap.cell_label(cell, grid.divisions, grid.last_column),
            "admitted": grid.admits(point)}


@operation("grid.position")
def place_cell(session: Session, step: Json) -> Json:
    grid = make(tacmap.Grid, step)
    return {"corner": grid.corner(step["cell"]), "center": grid.center(step["cell"])}


@operation("grid.plane_to_world")
def leave_plane(session: Session, step: Json) -> Json:
    bounds, local = reals(step["bounds"]), reals(step["local"])
    return {"offset": tacmap.plane_to_offset(bounds, local), "world": tacmap.plane_to_world(bounds, local)}


OPERATIONS.update({
    "clock.widen": lambda session, step: {"now": session.clock.widen(step["ticks"])},
    "clock.millis": lambda _, step: {"ms": tacmap.to_millis(real(step["seconds"]))},
    "axes.convert": lambda _, step: {"world": axes_of(step).to_world(reals(step["point"]))},
    "axes.relative": lambda _, step: {"world": axes_of(step).to_world(step["point"], step["origin"])},
    "axes.to_host": lambda _, step: {"point": axes_of(step).to_host(reals(step["world"]))},
    "axes.heading": lambda _, step: {"heading": axes_of(step).heading(reals(step["forward"]))},
    "ping.encode": lambda _, step: {"payload": make(tacmap.Ping, step).encode()},
    "ping.marker": lambda _, step: {"rects": tacmap.ping_marker(
        pixel_of(step), step["elapsed_ms"], step["extra_effects"], real(given(step, "ui_scale", 1)))},
    "limiter.setup": lambda session, step: session.limiter.configure(step["count"], step["window_ms"]),
    "limiter.admit": lambda session, step: session.limiter.admit(step["sender"], step["now"]),
    "grid.normalize": lambda _, step: {"normalized": tacmap.normalize(reals(step["bounds"]), reals(step["point"]))},
    "grid.label": lambda _, step: {
        "label": tacmap.cell_label(step["cell"], step["divisions"], make(tacmap.Grid, step).last_column)},
    "grid.parse": lambda _, step: {"cell": tacmap.parse_cell(step["text"], step["divisions"])},
    "grid.world_to_plane": lambda _, step: {
        "local": tacmap.world_to_plane(reals(step["bounds"]), reals(step["point"]))},
    "sheet.size": lambda _, step: dict(zip(("columns", "rows"), make(tacmap.Sheet, step["sheet"]).divisions())),
    "sheet.label": lambda _, step: {"label": make(tacmap.Sheet, step["sheet"]).label_at(reals(step["point"])) or None},
    "sheet.parse": lambda _, step: {"center": make(tacmap.Sheet, step["sheet"]).parse(step["text"])},
})
