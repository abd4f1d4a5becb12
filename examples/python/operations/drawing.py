"""Every operation that draws, to a list or a mesh."""
from __future__ import annotations

import contextlib
from typing import Any, Callable, Iterable

import tacmap
from tacmap import DrawKind

from .maps import bar_of, mark_scene_of, rings_of
from .session import OPERATIONS, Session, operation
from .values import Json, camera_of, each, fields_of, given, make, maybe, plain, view_of

Paint = Callable[[tacmap.Output], object]
LIST_SIZES = {name: name for name in ("commands", "points", "uvs", "text")}
MESH_SIZES = {"vertices": "vertices", "indices": "indices", "batches": "batches", "records": "commands", "text": "text"}


def shape_fields(command: tacmap.Command, output: tacmap.DrawList | tacmap.Mesh) -> Json:
    if command.kind is DrawKind.RECT:
        return {"rect": [*command.pixel, command.width, command.height], "color": command.color}
    if command.kind is DrawKind.TEXT:
        return {"text": output.text_of(command), "pixel": command.pixel, "size": command.height,
                "anchor": [command.anchor_x, command.anchor_y], "color": command.color}
    if command.kind is DrawKind.SPRITE:
        return {"image": command.image, "center": command.pixel, "size": [command.width, command.height],
                "turn": command.turn, "tint": command.color if command.tinted else None,
                "elapsed_ms": command.elapsed_ms, "lifetime_ms": command.lifetime_ms}
    assert isinstance(output, tacmap.DrawList), "A mesh turns lines and polygons into triangles."
    points: Any = output.points_of(command)
    if command.kind is DrawKind.POLYLINE:
        return {"closed": command.closed, "width": command.width, "color": command.color,
                "polygon" if command.closed else "points": points}
    if command.image is not None:
        points = [[*point, *uv] for point, uv in zip(points, output.uvs_of(command))]
    return {"polygon": points, "color": command.color, "image": command.image}


def written(commands: Iterable[tacmap.Command], output: tacmap.DrawList | tacmap.Mesh, layers: Json = None) -> Json:
    return [{"kind": command.kind, "layer": command.layer, "id": command.id, **shape_fields(command, output),
             "source": command.source if command.source.kind else None}
            for command in commands if layers is None or plain(command.layer) in layers]


def drawn(step: Json, paint: Paint) -> Json:
    output = tacmap.DrawList(64, 256, 16, 64).redraw(paint)
    return {"commands": written(output.commands, output, step.get("layers"))}


def drawn_callouts(step: Json, paint: Paint) -> Json:
    result = drawn(step, paint)
    sources = [command["source"] for command in result["commands"]]
    return {**result, "callouts": [source and source.serial for source in sources]}


def shape_of(values: Json) -> tacmap.Shape:
    shape = make(tacmap.Shape, values)
    if shape.kind is tacmap.ShapeKind.AREA:
        shape.points, shape.hole_starts = rings_of(values)
        with contextlib.suppress(tacmap.Error):  # An area that cannot be split has no triangles.
            shape.triangles = tacmap.split_area_with_holes(shape.points, shape.hole_starts)
    return shape


def scene_of(step: Json) -> tacmap.MapScene:
    parts = given(step, "scene", {})
    return make(tacmap.MapScene, parts, terrain_cover=parts.get("cover"), camera=camera_of(parts.get("camera")),
                shapes=[shape_of(shape) for shape in given(parts, "shapes", [])],
                sheet=given(parts.get("sheet"), "sheet"), sheet_style=given(parts.get("sheet"), "style"),
                marks=mark_scene_of(parts.get("marks")), callouts=None, layout=None,
                # C puts the members of the pings' look and the outline's style in the scene, behind a prefix.
                **{prefix + name: value for prefix in ("ping_", "outline_") for name, value in parts.items()})


def compass_style_of(step: Json) -> tacmap.CompassStyle:
    style = step.get("style")
    return make(tacmap.CompassStyle, style, names=[{"text": name} for name in given(style, "names", [])])


def callouts_on_map(session: Session, step: Json) -> Paint:
    view, player = view_of(step), maybe(tacmap.Point, step.get("from"))
    style = maybe(tacmap.CalloutStyle, step.get("style"))
    return lambda output: session.callout_client.draw_on_map(view, step["now"], output, player, style)


def laid_out_scene_of(session: Session, step: Json) -> tacmap.MapScene:
    scene = scene_of(step)
    if given(step.get("scene"), "layout"):
        scene.marks, scene.layout = session.layout_scene, session.layout
    return scene


def whole_scene_of(session: Session, step: Json) -> tacmap.MapScene:
    scene, callouts = laid_out_scene_of(session, step), given(step.get("scene"), "callouts")
    if callouts is not None:
        scene.callouts = session.callout_client
        scene.player = maybe(tacmap.Point, callouts.get("from"))
        scene.callout_style = maybe(tacmap.CalloutStyle, callouts.get("style"))
    return scene


def minimap_paints(session: Session, step: Json) -> list[Paint]:
    view, scene = view_of(step), whole_scene_of(session, step)
    if step.get("only") is None:
        return [lambda output: session.minimap.draw(view, scene, step["now"], output)]
    layers = [tacmap.Layer[layer.upper()] for layer in step["only"]]
    return [lambda output: session.minimap.draw_layers(view, scene, layers, step["now"], output)]


@operation("client.draw")
def draw_minimap(session: Session, step: Json) -> Json:
    paints = minimap_paints(session, step)
    return {**drawn(step, lambda output: [paint(output) for paint in paints]),
            "resolved": session.minimap.live_keys(view_of(step), scene_of(step))}


def own_line(line: Json) -> Paint:
    command = make(tacmap.Command, {"width": 1, "color": [255] * 4, **line}, kind="polyline", layer="shapes",
                   count=len(line["points"]))
    points = each(tacmap.Pixel, line["points"])
    return lambda output: output.add([command], points, (), "")


def fill(session: Session, step: Json, output: tacmap.Output) -> None:
    """Draws all that an `output` operation asks for, whether or not it fits."""
    paints = [*minimap_paints(session, step), *map(own_line, given(step, "lines", []))]
    for time in range(1, given(step, "times", 1) + 1):
        for paint in paints:
            try:
                paint(output)
            except tacmap.Error as error:
                if error.status is not tacmap.Status.OUTPUT_FULL:
                    raise
        if time == step.get("clear_after"):
            output.clear()


def filled(session: Session, step: Json, names: dict[str, str], new: Callable[..., Any]) -> tuple[Any, Json]:
    """Measures first, to size the buffers that the step leaves open."""
    measure = new(**dict.fromkeys(names.values(), 0))
    fill(session, step, measure)
    output = new(**{ours: given(step.get("capacity"), theirs, getattr(measure.needed(), ours))
                    for theirs, ours in names.items()})
    fill(session, step, output)
    used, needed = ({theirs: getattr(counts, ours) for theirs, ours in names.items()}
                    for counts in (output.kept(), output.needed()))
    return output, {"used": used, "needed": needed, "fell_short": used != needed}


@operation("output.list")
def draw_to_list(session: Session, step: Json) -> Json:
    output, sizes = filled(session, step, LIST_SIZES,
                           lambda **room: tacmap.DrawList(**room, font=maybe(tacmap.Font, step.get("font"))))
    return {"commands": written(output.commands, output, step.get("layers")), **sizes}


@operation("output.mesh")
def draw_to_mesh(session: Session, step: Json) -> Json:
    atlas = step.get("atlas")
    settings = {"absolute_indices": given(step, "absolute_indices", False)}
    mesh, sizes = filled(session, step, MESH_SIZES, lambda **room: tacmap.Mesh(
        **room, index_size=given(step, "index_bits", 16) // 8, atlas=each(tacmap.AtlasEntry, given(atlas, "entries")),
        white=maybe(tacmap.WhiteTexel, given(atlas, "white")), font=maybe(tacmap.Font, given(atlas, "font")),
        smooth=given(step, "smooth", False), **settings))
    vertices, indices = (mesh.vertices, mesh.indices) if given(step, "geometry", True) else ((), ())
    return {"vertices": [[*vertex.position, *vertex.uv, *vertex.color] for vertex in vertices],
            "indices": indices, **sizes, **settings,
            "batches": [{**fields_of(batch), "records": written(mesh.commands_of(batch), mesh)}
                        for batch in mesh.batches]}


@operation("compass.draw")
def draw_compass(_: Session, step: Json) -> Json:
    bar, style, scene = bar_of(step), compass_style_of(step), step.get("scene")
    if scene is not None:
        return drawn(step, lambda output: bar.draw_marks(mark_scene_of(scene), output, style))
    return drawn(step, lambda output: bar.draw(each(tacmap.CompassMark, step.get("marks")), output, style))


@operation("callout_client.draw_compass")
def draw_callouts_on_compass(session: Session, step: Json) -> Json:
    client, bar, style, scene = session.callout_client, bar_of(step), compass_style_of(step), step.get("scene")
    if scene is not None:
        return drawn_callouts(step, lambda output: client.draw_compass_bar_with_marks(
            bar, mark_scene_of(scene), step["now"], output, style))
    return drawn_callouts(step, lambda output: client.draw_compass_bar(
        bar, each(tacmap.CompassMark, step.get("marks")), step["now"], output, style))


@operation("callout_client.draw_screen")
def draw_callouts_on_screen(session: Session, step: Json) -> Json:
    client, view, camera = session.callout_client, make(tacmap.ScreenView, step), camera_of(step["camera"])
    style, scene = maybe(tacmap.CalloutStyle, step.get("style")), step.get("scene")
    if scene is not None:
        return drawn_callouts(step, lambda output: client.draw_on_screen_with_marks(
            view, mark_scene_of(scene), step["now"], output, camera, style))
    return drawn_callouts(step, lambda output: client.draw_on_screen(
        view, step["now"], output, camera, maybe(tacmap.Point, step.get("from")), style))


OPERATIONS.update({
    "marks.draw": lambda _, step: drawn(
        step, lambda output: tacmap.draw_marks(view_of(step), mark_scene_of(step["scene"]), output)),
    "sheet.draw": lambda _, step: drawn(step, lambda output: tacmap.draw_sheet(
        view_of(step), make(tacmap.Sheet, step["sheet"]), output, maybe(tacmap.SheetStyle, step.get("style")))),
    "marks.draw_screen": lambda _, step: drawn(step, lambda output: tacmap.draw_marks_on_screen(
        camera_of(step["camera"]), make(tacmap.ScreenView, step), mark_scene_of(step["scene"]), output)),
    "panel.draw": lambda session, step: drawn(step, lambda output: session.panel.draw(
        session.radar_viewer, session.radar_scene, output, session.radar_settings)),
    "wheel.draw": lambda session, step: drawn(step, lambda output: session.wheel.draw(
        session.callout_client, step["now"], output, maybe(tacmap.WheelStyle, step.get("style")))),
    "callout_client.draw_map": lambda session, step: drawn_callouts(step, callouts_on_map(session, step)),
})
