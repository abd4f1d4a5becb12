"""What one request's steps share, and the table of operations."""
from __future__ import annotations

from typing import Callable

import tacmap

from .values import Json


class Session:
    """tacmap's state, and the data of the host that the adapter plays."""

    def __init__(self) -> None:
        self.clock = tacmap.Clock()
        self.limiter = tacmap.Limiter()
        self.minimap = tacmap.Minimap()
        self.controller = tacmap.Controller()
        self.controlled_view = tacmap.MapView(frame=(0, 0, 100, 100), bounds=(0, 0, 100, 100))
        self.floor: tacmap.Floor | None = None

        self.policy = tacmap.AttackPolicy()
        self.quick_position = tacmap.QuickPosition()
        self.players: list[Json] = []
        self.strings = tacmap.AdvisorStrings()

        self.fogs: list[tacmap.Fog] = []
        self.walls = tacmap.FogWalls(tacmap.FogSettings(bounds=(0, 0, 1, 1)))
        self.fog_image = bytearray()
        self.ghosts = tacmap.Ghosts(4)

        self.layout = tacmap.Layout()
        self.layout_scene = tacmap.MarkScene()
        self.layout_view = tacmap.MapView(frame=(0, 0, 1, 1), bounds=(0, 0, 1, 1))

        self.panel = tacmap.RadarPanel()
        self.radar_viewer = tacmap.RadarViewer()
        self.radar_settings = tacmap.RadarSettings()
        self.radar_scene = tacmap.RadarScene(skin=tacmap.RadarSkin())

        self.callout_server = tacmap.CalloutServer()
        self.saved_callout_server = tacmap.CalloutServer()
        self.callout_client = tacmap.CalloutClient()
        self.callout_roster = tacmap.Roster()
        self.wheel = tacmap.Wheel()


#: Takes a step's input, and returns its result. None stands for the empty result.
Operation = Callable[[Session, Json], Json]
OPERATIONS: dict[str, Operation] = {}


def operation(name: str) -> Callable[[Operation], Operation]:
    def add(function: Operation) -> Operation:
        OPERATIONS[name] = function
        return function

    return add
