"""Fog of war, and ghosts."""
from __future__ import annotations

import tacmap

from .drawing import laid_out_scene_of
from .session import OPERATIONS, Session, operation
from .values import Json, convert, each, given, make, maybe, pixel_of, real, reals, view_of


def fog_of(session: Session, step: Json, name: str = "player") -> tacmap.Fog:
    return session.fogs[int(given(step, name, 0))]


def rows_of(fog: tacmap.Fog, image: bytearray) -> list[bytes]:
    columns, rows = fog.cells()
    return [bytes(image[row * columns:(row + 1) * columns]) for row in range(rows)]


def ghosts_of(session: Session) -> Json:
    ghosts = session.ghosts.out_of_sight()
    return [{"id": ghost.id, "position": ghost.position, "color": ghost.color} for ghost in ghosts]


@operation("fog.setup")
def set_up(session: Session, step: Json) -> Json:
    settings = make(tacmap.FogSettings, step)
    session.fogs = [tacmap.Fog(settings) for _ in range(3)]
    session.walls = tacmap.FogWalls(settings)
    session.ghosts.clear()
    columns, rows = session.fogs[0].cells()
    session.fog_image = bytearray(columns * rows)
    return {"columns": columns, "rows": rows, "image_bounds": list(session.fogs[0].image_bounds())}


@operation("fog.update")
def update(session: Session, step: Json) -> None:
    fog, viewers = fog_of(session, step), step["viewers"]
    places = tacmap.points([reals(viewer["position"]) for viewer in viewers])
    on_foot = [0 if viewer.get("flying") else real(viewer["radius"]) for viewer in viewers]
    in_flight = [real(viewer["radius"]) if viewer.get("flying") else 0 for viewer in viewers]
    (fog.add_viewers if step.get("same_tick") else fog.update)(places, on_foot, session.walls)
    fog.add_viewers(places, in_flight)


@operation("fog.share")
def share(session: Session, step: Json) -> None:
    fog = fog_of(session, step)
    (fog.add_explored_of if step.get("explored") else fog.add_sight_of)(fog_of(session, step, "from"))


@operation("fog.reveal")
def reveal(session: Session, step: Json) -> None:
    fog, state = fog_of(session, step), convert(tacmap.FogState, given(step, "state", "explored"))
    if step.get("area") is not None:
        fog.reveal(reals(step["area"]), state)
    elif step.get("center") is not None:
        fog.reveal_circle(reals(step["center"]), real(given(step, "radius", 0)), state)
    else:
        fog.reveal_all(state)


@operation("fog.cells")
def list_cells(session: Session, step: Json) -> Json:
    fog, digits = fog_of(session, step), bytearray(len(session.fog_image))
    fog.write_image(digits, tacmap.FogStyle(unseen=ord("0"), explored=ord("1"), visible=ord("2")))
    return {"rows": [row.decode() for row in rows_of(fog, digits)]}


@operation("fog.states_at")
def states_at(session: Session, step: Json) -> Json:
    states = fog_of(session, step).states_at(tacmap.points([reals(point) for point in step["points"]]))
    return {"states": [tacmap.FogState(state) for state in states]}


@operation("fog.image")
def write_image(session: Session, step: Json) -> Json:
    fog, style = fog_of(session, step), maybe(tacmap.FogStyle, step.get("style"))
    if step.get("now") is None:
        changed = fog.write_image(session.fog_image, style)
    else:
        changed = fog.fade_image(session.fog_image, given(step, "before", 0), step["now"], style)
    return {"rows": rows_of(fog, session.fog_image), "changed": None if changed is None else list(changed)}


@operation("ghosts.update")
def update_ghosts(session: Session, step: Json) -> Json:
    left_out = session.ghosts.update(session.fogs[0], each(tacmap.Contact, step["things"]))
    return {"ghosts": ghosts_of(session), "left_out": left_out}


@operation("ghosts.remember")
def remember(session: Session, step: Json) -> Json:
    session.ghosts.remember(make(tacmap.Contact, step["ghost"]))
    return {"ghosts": ghosts_of(session)}


@operation("scene.hover")
def hover(session: Session, step: Json) -> Json:
    scene = laid_out_scene_of(session, step)
    find = scene.mark_under if step.get("marks") else scene.contact_under
    return {"id": find(view_of(step), pixel_of(step), real(given(step, "reach", 0)))}


@operation("scene.box")
def box(session: Session, step: Json) -> Json:
    scene = laid_out_scene_of(session, step)
    find = scene.marks_in_box if step.get("marks") else scene.contacts_in_box
    return {"ids": find(view_of(step), pixel_of(step, "from"), pixel_of(step, "to"))}


OPERATIONS.update({
    "fog.walls": lambda session, step: session.walls.fill(bytes(cell == "#" for cell in "".join(step["rows"]))),
    "fog.set_walls": lambda session, step: session.walls.set(reals(step["area"]), step["is_wall"]),
    "fog.clear": lambda session, step: fog_of(session, step).clear(),
    "fog.state_at": lambda session, step: {"state": fog_of(session, step).state_at(reals(step["point"]))},
    "fog.state_in": lambda session, step: {"state": fog_of(session, step).state_in(reals(step["area"]))},
    "fog.save": lambda session, step: {"bytes": fog_of(session, step).save()},
    "fog.load": lambda session, step: fog_of(session, step).load(bytes.fromhex(step["bytes"])),
    "ghosts.clear": lambda session, _: session.ghosts.clear(),
})
