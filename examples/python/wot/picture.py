"""Draws the grid and the tanks with tacmap, and writes its commands as SVG."""
from __future__ import annotations

from typing import Iterable
from xml.etree import ElementTree

import tacmap
from positions import Tank

SIZE = 800
KEY_ROW = 22
GROUND = (38, 46, 38, 255)
GREY = (190, 190, 190, 255)
TEAM_COLORS = [(120, 220, 90, 255), (245, 85, 70, 255), (90, 170, 255, 255), (245, 205, 80, 255),
               (215, 130, 255, 255), (80, 225, 215, 255)]
Colors = dict[str, tuple[int, int, int, int]]


def colors_of(tanks: list[Tank]) -> Colors:
    """Allies are green and enemies red. Other teams take the colours that are left, for as long as those last."""
    teams = dict.fromkeys(tank.team.casefold() for tank in tanks if tank.team)
    colors = {team: color for team, color in zip(("allies", "enemies"), TEAM_COLORS) if team in teams}
    left = [color for color in TEAM_COLORS if color not in colors.values()]
    return colors | dict(zip((team for team in teams if team not in colors), left))


def draw_map(grid: tacmap.Grid, tanks: list[Tank], colors: Colors) -> tacmap.DrawList:
    view = tacmap.MapView(frame=(0, 0, SIZE, SIZE), bounds=grid.bounds)
    marks = [tacmap.Mark(position=(tank.x, tank.z), name=tank.name, size=10,
                         color=colors.get(tank.team.casefold(), GREY))
             for tank in tanks if grid.admits((tank.x, tank.z))]
    scene = tacmap.MapScene(terrain=tacmap.Surface(color=GROUND),
                            grid=tacmap.GridStyle(labels=tacmap.GridLabels.EDGES, label_size=16),
                            marks=tacmap.MarkScene(marks=marks, style=tacmap.MarkStyle(text_size=13)))
    return tacmap.DrawList().redraw(lambda output: tacmap.Minimap().draw(view, scene, 0, output))


def hex_of(color: Iterable[int]) -> str:
    return "#{:02x}{:02x}{:02x}".format(*color)


def svg_of(grid: tacmap.Grid, tanks: list[Tank]) -> bytes:
    """The map, with a key to the teams' colours under it. ElementTree escapes the names."""
    colors = colors_of(tanks)
    drawn = draw_map(grid, tanks, colors)
    height = SIZE + KEY_ROW * len(colors)
    svg = ElementTree.Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 {SIZE} {height}",
                                      "width": str(SIZE), "height": str(height), "font-family": "sans-serif"})

    def add(tag: str, **attributes: str | float) -> ElementTree.Element:
        return ElementTree.SubElement(svg, tag, {name.replace("_", "-"): value if isinstance(value, str)
                                                 else f"{value:.5g}" for name, value in attributes.items()})

    add("rect", width=SIZE, height=height, fill="black")
    for command in drawn.commands:
        color, opacity = hex_of(command.color), command.color.a / 255
        x, y = command.pixel.x, command.pixel.y
        points = " ".join(f"{point.x:.5g},{point.y:.5g}" for point in drawn.points_of(command))
        if command.kind == tacmap.DrawKind.RECT:
            add("rect", x=x, y=y, width=command.width, height=command.height, fill=color, opacity=opacity)
        elif command.kind == tacmap.DrawKind.POLYGON:
            add("polygon", points=points, fill=color, opacity=opacity)
        elif command.kind == tacmap.DrawKind.POLYLINE:
            add("polygon" if command.closed else "polyline", points=points, fill="none", stroke=color,
                stroke_width=command.width, opacity=opacity)
        elif command.kind == tacmap.DrawKind.TEXT:
            # SVG anchors a text only at its start, middle or end. Its baseline is about 0.8 of the way down.
            anchor = "start" if command.anchor_x < 0.5 else "end" if command.anchor_x > 0.5 else "middle"
            add("text", x=x, y=y + (0.8 - command.anchor_y) * command.height, text_anchor=anchor,
                font_size=command.height, fill=color, opacity=opacity).text = drawn.text_of(command)
    spellings = {tank.team.casefold(): tank.team for tank in reversed(tanks)}
    for row, (team, fill) in enumerate(colors.items()):
        add("text", x=8, y=SIZE + KEY_ROW * row + 16, font_size=14, fill=hex_of(fill)).text = spellings[team]
    ElementTree.indent(svg)
    document: bytes = ElementTree.tostring(svg, encoding="utf-8", xml_declaration=True)
    return document + b"\n"
