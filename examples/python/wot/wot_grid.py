#!/usr/bin/env python3
"""Prints the World of Tanks grid square of each position in a CSV file, and draws them on a map."""
from __future__ import annotations

import argparse
import io
import sys
from pathlib import Path

import picture
import tacmap
from positions import DECIMAL_MARKS, BadInput, Tank, read_tanks


def label_of(grid: tacmap.Grid, tank: Tank) -> str:
    point = (tank.x, tank.z)
    return tacmap.cell_label(grid.cell_at(point), grid.divisions, grid.last_column) if grid.admits(point) else "off"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a CSV file with the columns x and z, and perhaps name and team")
    parser.add_argument("--picture", type=Path, metavar="FILE.svg", help="also draw the positions")
    parser.add_argument("--bounds", type=float, nargs=4, default=[-500, -500, 500, 500],
                        metavar=("WEST", "SOUTH", "EAST", "NORTH"), help="the map's edges (default: -500 -500 500 500)")
    parser.add_argument("--decimal", choices=DECIMAL_MARKS, help="the decimal mark, if the numbers leave it in doubt")
    options = parser.parse_args()
    if options.picture and options.picture.suffix.lower() != ".svg":
        parser.error("the picture is SVG, so its name must end in .svg")

    try:
        grid = tacmap.Grid(bounds=options.bounds)
        tanks = read_tanks(options.file, options.decimal)
        labels = [label_of(grid, tank) for tank in tanks]
        grid.center(0)  # Refuses bad bounds even if every position is off the map.
        if options.picture:
            svg = picture.svg_of(grid, tanks)
            options.picture.parent.mkdir(parents=True, exist_ok=True)
            options.picture.write_bytes(svg)
    except BadInput as error:
        sys.exit(f"{options.file}: {error}")
    except tacmap.Error as error:
        sys.exit(f"--bounds: {error}")
    except OSError as error:
        sys.exit(str(error))

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    for label, tank in zip(labels, tanks):
        print(f"{label:<4}{tank.name}" + (f" ({tank.team})" if tank.team else ""))
    if "off" in labels:
        print(f"Off the map: {labels.count('off')} of {len(labels)}. If the map is larger, give --bounds.",
              file=sys.stderr)


if __name__ == "__main__":
    main()
