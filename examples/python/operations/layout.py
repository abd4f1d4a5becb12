"""The layout of a crowded map."""
from __future__ import annotations

import tacmap

from .drawing import drawn, whole_scene_of
from .maps import mark_scene_of
from .session import OPERATIONS, Session, operation
from .values import Json, fields_of, given, make, pixel_of, real, view_of


def placed_fields(mark: tacmap.PlacedMark) -> Json:
    return {**fields_of(mark), "bounds": list(mark.bounds)}


@operation("layout.setup")
def set_up(session: Session, step: Json) -> None:
    session.layout.configure(make(tacmap.LayoutSettings, step))
    session.layout.clear()


@operation("layout.marks")
def give_marks(session: Session, step: Json) -> None:
    session.layout_scene = mark_scene_of(step["scene"])


@operation("layout.update")
def update(session: Session, step: Json) -> Json:
    view = view_of(step)
    if step.get("scene") is None:
        report = session.layout.update(view, session.layout_scene, step["now"])
    else:
        report = session.layout.update_in_scene(view, whole_scene_of(session, step), step["now"])
    session.layout_view = view
    return {"placed": [placed_fields(mark) for mark in session.layout.placed()], **fields_of(report)}


@operation("layout.find")
def find(session: Session, step: Json) -> Json:
    mark = session.layout.find(step["id"])
    return {"mark": None if mark is None else placed_fields(mark), "members": session.layout.members_of(step["id"])}


OPERATIONS.update({
    "layout.draw": lambda session, step: drawn(
        step, lambda output: session.layout.draw(session.layout_view, session.layout_scene, output)),
    "layout.hover": lambda session, step: {"id": session.layout.mark_under(
        session.layout_view, session.layout_scene, pixel_of(step), real(given(step, "reach", 0)))},
    "layout.box": lambda session, step: {"ids": session.layout.marks_in_box(
        session.layout_view, session.layout_scene, pixel_of(step, "from"), pixel_of(step, "to"))},
})
