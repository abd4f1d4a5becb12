"""The radar and its panel."""
from __future__ import annotations

import tacmap

from .session import OPERATIONS, Session, operation
from .values import Json, convert, fields_of, given, make, marks_of, maybe, pixel_of, real, reals


def settings_of(step: Json) -> tacmap.RadarSettings:
    return make(tacmap.RadarSettings, step.get("settings"))


def look_of(thing: tacmap.RadarObject, viewer: tacmap.RadarViewer) -> tacmap.RadarLook:
    return tacmap.radar_classify([thing], viewer)[0]


def contact_fields(contact: Json) -> Json:
    """The protocol gives a glyph as its pixels."""
    color, pixels = contact.get("color"), contact.get("glyph")
    return {**contact, "color": given(color, "bright"), "dim_color": given(color, "dim"), "pixels": pixels,
            "glyph": None if pixels is None else "none"}


@operation("radar.classify")
def classify(session: Session, step: Json) -> Json:
    look = look_of(make(tacmap.RadarObject, step, monarch=1 if step["same_monarch"] else 2),
                   tacmap.RadarViewer(flags=step["viewer_flags"], monarch=1))
    return {"color": look.color, "shape": look.glyph}


@operation("radar.decode")
def decode(session: Session, step: Json) -> Json:
    fields, consumed = tacmap.radar_decode_fields(step["header_flags"], bytes.fromhex(step["bytes"]))
    return {**fields_of(fields), "consumed": consumed}


@operation("radar.layout")
def retail_layout(session: Session, step: Json) -> Json:
    def element(name: str) -> Json:
        return getattr(tacmap, "RADAR_ELEMENT_" + name.upper())

    layout, skin = tacmap.RadarLayout(), tacmap.RadarSkin()
    surfaces = {**fields_of(skin), "lock": skin.locked}
    token = [0.0, 0.0, *map(float, layout.compass.token)]
    parts = {name: {"element": element(name), "rect": getattr(layout, name, token), "surface": surfaces[name]}
             for name in ("face", "footer", "north", "east", "south", "west", "lock", "handle")}
    parts["lock"]["other_surface"] = skin.unlocked
    return {"layout": element("layout"), "class": element("root_class"), "size": layout.size, **parts,
            "properties": {name: element(name + "_property") for name in ("radius", "center", "center_x", "center_y")}}


@operation("panel.scene")
def set_scene(session: Session, step: Json) -> None:
    viewer, settings = make(tacmap.RadarViewer, step["viewer"]), settings_of(step)
    tacmap.radar_offset_of(viewer, (0, 0, 0), settings)  # The protocol wants a bad one refused at this step.
    objects = [make(tacmap.RadarObject, thing, behavior=given(thing, "behavior", tacmap.RADAR_BEHAVIOR_SHOW_ALWAYS))
               for thing in step["objects"]]
    session.radar_scene = make(
        tacmap.RadarScene, step,
        contacts=[*tacmap.radar_contacts_of(objects, viewer), *map(contact_fields, given(step, "contacts", []))],
        marks=[{**contact_fields(mark["contact"]), **mark} for mark in given(step, "marks", [])],
        map_marks=marks_of(given(step, "map_marks", [])),
        skin=given(step, "skin", {}) if given(step, "has_skin", True) else None)
    session.radar_viewer, session.radar_settings = viewer, settings


OPERATIONS.update({
    "radar.frame": lambda _, step: {
        "relative": tacmap.radar_offset_of(make(tacmap.RadarViewer, step), reals(step["offset"]), settings_of(step))},
    "radar.project": lambda _, step: tacmap.radar_project_offset(
        make(tacmap.RadarViewer, step), reals(step["relative"]), settings_of(step)) or {"pixel": None},
    "radar.sweep": lambda _, step: {"blips": tacmap.radar_sweep(
        make(tacmap.RadarViewer, step["viewer"]), tacmap.points(map(reals, step["positions"])), settings_of(step))},
    "radar.showable": lambda _, step: {
        "showable": look_of(make(tacmap.RadarObject, step), tacmap.RadarViewer()).showable},
    "radar.color": lambda _, step: {
        "rgb": list(tacmap.radar_rgb(convert(tacmap.RadarColor, step["name"]), step["dim"]))[:3]},
    "radar.glyph": lambda _, step: {"pixels": tacmap.radar_glyph_pixels(convert(tacmap.RadarGlyph, step["name"]))},
    "radar.compass": lambda _, step: tacmap.radar_compass(
        real(step["heading"]), maybe(tacmap.CompassLayout, step.get("layout")),
        maybe(tacmap.Pixel, step.get("center"))),
    "radar.coordinates": lambda _, step: {
        "text": tacmap.radar_coordinates(step["cell"]) or None, "outdoors": tacmap.radar_is_outdoors(step["cell"])},
    "radar.hover": lambda _, step: {"index": tacmap.radar_nearest_blip(step["blips"], step["cursor"])},

    "panel.create": lambda session, step: session.panel.set_layout(make(tacmap.RadarLayout, step.get("layout"))),
    "panel.with_diameter": lambda _, step: {"layout": tacmap.radar_layout_with_diameter(step["diameter"])},
    "panel.radar_settings": lambda _, step: make(tacmap.RadarLayout, step.get("layout")).settings(),
    "panel.setup": lambda session, step: session.panel.set_root(step["root"], real(given(step, "ui_scale", 1))),
    "panel.update": lambda session, step: {"updated": session.panel.update(
        session.radar_viewer, session.radar_scene, step["now"], session.radar_settings)},
    "panel.move": lambda session, step: session.panel.move(
        session.radar_viewer, session.radar_scene, session.radar_settings, maybe(tacmap.Pixel, step.get("cursor"))),
    "panel.press": lambda session, step: session.panel.press(
        session.radar_viewer, session.radar_scene, pixel_of(step, "cursor"), session.radar_settings),
    "panel.release": lambda session, _: session.panel.release(),
    "panel.lock": lambda session, step: session.panel.set_locked(step["locked"]),
    "panel.restore": lambda session, step: session.panel.restore(step["position"]),
    "panel.select": lambda session, step: session.panel.select(step.get("id")),
    "panel.generation": lambda session, _: session.panel.begin_generation(),
    "panel.state": lambda session, _: session.panel.state(),
})
