"""The map, moving about it, picking, screen markers and the compass bar."""
from __future__ import annotations

import tacmap

from .session import OPERATIONS, Session, operation
from .values import (Json, camera_of, convert, each, fields_of, given, make, marks_of, maybe, pixel_of, real, reals,
                     view_of)


def bar_of(step: Json) -> tacmap.CompassBar:
    return make(tacmap.CompassBar, step, origin=step["from"])


def mark_scene_of(scene: Json) -> tacmap.MarkScene:
    return make(tacmap.MarkScene, scene, marks=marks_of(given(scene, "marks", [])))


def rings_of(area: Json) -> tuple[list[tacmap.Point], list[int]]:
    """The points of an area and of its holes in one list, and where each hole starts."""
    points, hole_starts = each(tacmap.Point, area.get("points")), []
    for hole in given(area, "holes", []):
        hole_starts.append(len(points))
        points += each(tacmap.Point, hole)
    return points, hole_starts


@operation("area.split")
def split_area(session: Session, step: Json) -> Json:
    points, hole_starts = rings_of(step)
    room = tacmap.AreaTriangle.array(given(step, "room", len(points) + 2 * len(hole_starts)))
    triangles = tacmap.split_area_with_holes(points, hole_starts, room)
    corners = ([points[index] for index in triangle] for triangle in triangles)
    return {"covered": sum(abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) for a, b, c in corners) / 2}


@operation("route.travelled")
def travelled_along(session: Session, step: Json) -> Json:
    so_far, look_ahead = (float(given(step, name, 0)) for name in ("so_far", "look_ahead"))
    return {"travelled": tacmap.travelled_along(each(tacmap.Point, step["points"]), make(tacmap.Point,
                                                                                         step["position"]),
                                                so_far, look_ahead, make(tacmap.WrapPeriod, step.get("wrap")))}


@operation("screen.project")
def project_to_screen(session: Session, step: Json) -> Json:
    camera = camera_of(step.get("camera"))
    point = (camera or tacmap.Camera()).axes.to_world(reals(step["point"]))
    return tacmap.screen_project(camera, make(tacmap.ScreenView, step), point)


@operation("screen.project_all")
def project_all_to_screen(session: Session, step: Json) -> Json:
    camera = camera_of(step.get("camera"))
    points = tacmap.points(map(reals, step["points"]), camera.axes if camera else None)
    markers = tacmap.screen_project_all(camera, make(tacmap.ScreenView, step), points)
    return {"markers": [marker if marker.valid else None for marker in markers]}


@operation("controller.set_view")
def set_view(session: Session, step: Json) -> None:
    session.controlled_view = view_of(step)


@operation("controller.constrain")
def constrain(session: Session, step: Json) -> None:
    session.controlled_view = session.controller.constrain(session.controlled_view)


def keeping_view(session: Session, answer: tuple[tacmap.MapView, tacmap.GestureResult]) -> Json:
    session.controlled_view, result = answer
    return result


OPERATIONS.update({
    "map.content_rect": lambda _, step: {"rect": view_of(step).content_rect()},
    "map.project": lambda _, step: view_of(step).project(reals(step["point"])) or {
        "pixel": None, "inside": False, "pinned": None, "rim": None},
    "map.pick": lambda _, step: {"world": view_of(step).pick(pixel_of(step))},
    "map.pick_nearest": lambda _, step: {"world": view_of(step).pick_nearest(pixel_of(step))},
    "map.covers": lambda _, step: {"covers": view_of(step).covers(pixel_of(step))},
    "map.frame_rect": lambda _, step: {"rect": view_of(step).frame_rect()},
    "map.turn_of": lambda _, step: {"turn": view_of(step).turn_of(real(step["heading"]))},
    "map.transform": lambda _, step: dict(zip(("to_pixel", "to_world"), view_of(step).transform())),
    "map.outline": lambda _, step: {"polygon": tacmap.camera_outline(
        camera_of(step.get("camera")), reals(step["bounds"]), real(given(step, "ground_height", 0)))},
    "map.trace": lambda _, step: view_of(step).trace(reals(step["point"])),

    "map.hover": lambda _, step: {"id": view_of(step).contact_under(
        each(tacmap.Contact, step["contacts"]), pixel_of(step), real(given(step, "reach", 0)))},
    "map.box": lambda _, step: {"ids": view_of(step).contacts_in_box(
        each(tacmap.Contact, step["contacts"]), pixel_of(step, "from"), pixel_of(step, "to"))},
    "marks.hover": lambda _, step: {"id": view_of(step).mark_under(
        mark_scene_of(step["scene"]), pixel_of(step), real(given(step, "reach", 0)))},
    "marks.box": lambda _, step: {"ids": view_of(step).marks_in_box(
        mark_scene_of(step["scene"]), pixel_of(step, "from"), pixel_of(step, "to"))},
    "marks.validate": lambda _, step: make(tacmap.MarkStyle, step.get("style")).validate(),
    "marks.class": lambda _, step: {"mark": tacmap.class_mark_of(
        convert(tacmap.ContactClass, step["class"]), convert(tacmap.Allegiance, step["allegiance"]),
        step["team_color"], maybe(tacmap.ClassMarkStyle, step.get("style")))},
    "compass.mark": lambda _, step: bar_of(step).mark(reals(step["point"])),

    "view.zoom_at": lambda _, step: view_of(step).zoom_at(
        pixel_of(step), real(step["factor"]), maybe(tacmap.ZoomRange, step.get("zoom_range"))),
    "view.pan": lambda _, step: view_of(step).pan(pixel_of(step, "from"), pixel_of(step, "to")),
    "view.keep_on_map": lambda _, step: view_of(step).keep_on_map(),
    "view.span": lambda _, step: view_of(step).show_span(real(step["span"])),
    "view.nearest_copy": lambda _, step: {"point": tacmap.nearest_copy(
        reals(step["point"]), reals(step["from"]), reals(step["wrap"]))},
    "controller.setup": lambda session, step: session.controller.configure(make(tacmap.ControllerSettings, step)),
    "controller.wheel": lambda session, step: keeping_view(
        session, session.controller.wheel(session.controlled_view, pixel_of(step), real(step["notches"]))),
    "controller.pinch": lambda session, step: keeping_view(
        session, session.controller.pinch(session.controlled_view, pixel_of(step), real(step["factor"]))),
    "controller.press": lambda session, step: session.controller.press(
        session.controlled_view, pixel_of(step), given(step, "pointer", 0)),
    "controller.move": lambda session, step: keeping_view(
        session, session.controller.move(session.controlled_view, pixel_of(step), given(step, "pointer", 0))),
    "controller.release": lambda session, step: session.controller.release(given(step, "pointer", 0)),
    "controller.cancel": lambda session, _: session.controller.cancel(),
    "controller.state": lambda session, _: {**fields_of(session.controlled_view), "state": session.controller.state()},
})
