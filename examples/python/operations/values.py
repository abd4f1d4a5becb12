"""Between the protocol's JSON and the package's values. Most fields have the same name in both."""
from __future__ import annotations

import ctypes
import enum
import math
from typing import Any, Iterable, TypeVar

import tacmap

Json = Any
T = TypeVar("T")

#: The structs that the protocol writes as arrays.
ROWS = (tacmap.Point, tacmap.Point3, tacmap.Vector, tacmap.Pixel, tacmap.WholePixel, tacmap.WholeSize, tacmap.Rect,
        tacmap.Color, tacmap.PlanePoint, tacmap.RadarOffset, tacmap.Affine, tacmap.EntryHandle, tacmap.Bounds)
AXIS_NAMES = ["+x", "-x", "+y", "-y", "+z", "-z"]


def real(value: Json) -> float:
    """Narrowed to float32, as the protocol asks."""
    return ctypes.c_float(float(value)).value


def reals(values: Json) -> list[float]:
    return [real(value) for value in values]


def given(values: Json, name: str, default: Json = None) -> Json:
    """An optional input, which may be left out or be null."""
    value = (values or {}).get(name)
    return default if value is None else value


def fog_with(values: Json) -> tacmap.Fog:
    """A fog whose cells are as `rows` says."""
    fog, cell = tacmap.Fog(make(tacmap.FogSettings, values)), real(values["cell"])
    west, south, east, north = reals(values["bounds"])
    for row, states in enumerate(values["rows"]):
        for column, state in enumerate(states):
            x, y = west + column * cell, north - row * cell
            middle = (x + min(x + cell, east)) / 2, (y + max(y - cell, south)) / 2
            fog.reveal_circle(middle, cell / 2, tacmap.FogState(int(state)))
    return fog


def convert(kind: Any, value: Json) -> Any:
    if kind is tacmap.Fog:
        return fog_with(value)
    if kind is tacmap.Axes and isinstance(value, str):
        return tacmap.axes_of(tacmap.Engine[value.upper()])
    if kind is tacmap.Axis:
        return kind(AXIS_NAMES.index(value))
    if issubclass(kind, enum.Enum):
        return kind[value.upper()]
    if issubclass(kind, tacmap.Struct):
        return value if isinstance(value, kind) else make(kind, value)
    return float(value) if kind is ctypes.c_float else value


def make(kind: type[T], values: Json, /, **more: Json) -> T:
    """A struct from an array of its fields, or from an object with some of them. `more` adds to those."""
    fields: dict[str, Any] = getattr(kind, "_access")
    values = dict(zip(fields, values)) if isinstance(values, list) else {**(values or {}), **more}
    if "edge_look" in values:
        values["edge_keeps_look"] = values["edge_look"] == "itself"
    made = kind()
    for name, field in fields.items():
        if (value := values.get(name)) is None:
            continue
        many = field.many and not isinstance(value, str)
        setattr(made, name, [convert(field.kind, item) for item in value] if many else convert(field.kind, value))
    return made


def maybe(kind: type[T], values: Json) -> T | None:
    return None if values is None else make(kind, values)


def each(kind: type[T], items: Json) -> list[T]:
    return [make(kind, item) for item in items or []]


def view_of(values: Json) -> tacmap.MapView:
    return make(tacmap.MapView, values["view"])


def marks_of(marks: Json) -> list[tacmap.Mark]:
    """C puts a contact's fields in the mark itself."""
    return [make(tacmap.Mark, {**mark["contact"], **mark}) for mark in marks]


def pixel_of(values: Json, name: str = "pixel") -> list[float]:
    return reals(values[name])


def camera_of(values: Json) -> tacmap.Camera | None:
    if values is None:
        return None
    camera = make(tacmap.Camera, values, eye=None, forward=None)
    if (origin := values.get("origin")) is not None:
        camera.view_projection = tacmap.camera_from_matrix(
            list(camera.view_projection), camera.axes, reals(origin)).view_projection
    for name in ("eye", "forward"):
        if values.get(name) is not None:
            setattr(camera, name, camera.axes.to_world(reals(values[name])))
    return camera


def roster_of(players: Iterable[Json]) -> tacmap.Roster:
    """A player lists what it grants to others."""
    roster = tacmap.Roster(players=each(tacmap.Player, players))
    grants = [(player["id"], given(player, "passive", []), given(player, "help", [])) for player in players]
    roster.alliances = [
        tacmap.Alliance(player, other, other in passive, other in helped)
        for player, passive, helped in grants for other in {*passive, *helped}]
    return roster


def fields_of(struct: tacmap.Struct) -> dict[str, Any]:
    return dict(zip(struct._access, struct))


def plain(value: Any) -> Json:
    """A result as JSON takes it."""
    if isinstance(value, enum.Enum):
        return value.name.lower()
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, bytes):
        return value.hex()
    if isinstance(value, (list, tuple, ctypes.Array, *ROWS)):
        return [plain(item) for item in value]
    if isinstance(value, tacmap.Struct):
        value = fields_of(value)
    return {name: plain(item) for name, item in value.items()} if isinstance(value, dict) else value
