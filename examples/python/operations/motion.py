"""The controller's motion, and its gamepad."""
from __future__ import annotations

import tacmap

from .maps import keeping_view, mark_scene_of
from .session import OPERATIONS, Session, operation
from .values import Json, each, make, pixel_of, real, reals


@operation("controller.update")
def update(session: Session, step: Json) -> None:
    session.controlled_view = session.controller.update(session.controlled_view, step["now"])


@operation("controller.fly_to")
def fly_to(session: Session, step: Json) -> None:
    session.controlled_view = session.controller.fly_to(
        session.controlled_view, reals(step["center"]), real(step["zoom"]), step["now"], step["duration_ms"])


@operation("controller.fly_to_bounds")
def fly_to_bounds(session: Session, step: Json) -> None:
    session.controlled_view = session.controller.fly_to_bounds(
        session.controlled_view, reals(step["bounds"]), step["now"], step["duration_ms"])


@operation("controller.fly_to_route")
def fly_to_route(session: Session, step: Json) -> None:
    session.controlled_view = session.controller.fly_to_route(
        session.controlled_view, each(tacmap.Point, step["points"]), step["now"], step["duration_ms"])


@operation("controller.steer")
def steer(session: Session, step: Json) -> None:
    scene = mark_scene_of(step["scene"]) if "scene" in step else tacmap.MarkScene()
    arguments = session.controlled_view, make(tacmap.PadInput, step["input"]), step["now"], scene
    session.controlled_view = (session.controller.steer_in_layout(*arguments, session.layout) if step.get("in_layout")
                               else session.controller.steer(*arguments))


@operation("controller.step")
def step_to_mark(session: Session, step: Json) -> None:
    scene = mark_scene_of(step["scene"])
    arguments = session.controlled_view, real(step["right"]), real(step["up"]), step["now"], scene
    session.controlled_view = (session.controller.step_in_layout(*arguments, session.layout) if step.get("in_layout")
                               else session.controller.step(*arguments))


OPERATIONS.update({
    "controller.is_moving": lambda session, _: {"moving": session.controller.is_moving()},
    "controller.ease_wheel": lambda session, step: keeping_view(
        session, session.controller.ease_wheel(session.controlled_view, pixel_of(step), real(step["notches"]))),
    "controller.reticle": lambda session, _: session.controller.reticle(session.controlled_view),
})
