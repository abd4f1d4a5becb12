"""Positions for the calls that take many, read where they lie."""
from __future__ import annotations

import array
import ctypes
from typing import Iterable, Sequence

from ._api import Axes, Points, Vector
from ._structs import Buffer, items_over, number_format


def _numbers(buffer: Buffer, dimensions: int) -> tuple[memoryview, tuple[int, ...], tuple[int, ...]]:
    view = memoryview(buffer)
    if number_format(view) not in ("f", "d"):
        raise TypeError(f"Positions must be float32 or float64 in this machine's byte order, not {view.format!r}.")
    if view.ndim != dimensions or view.shape is None or view.strides is None:
        raise ValueError(f"Expected an array of {dimensions} dimensions, not {view.ndim}.")
    if view.strides[0] < 0:
        raise ValueError("Positions must run forwards in memory. Copy a reversed array first.")
    return view, view.shape, view.strides


def _finish(lanes: list[tuple[memoryview, int]], count: int, stride: int, axes: Axes | None,
            origin: Vector | Sequence[float]) -> Points:
    made = Points(count=count, stride=stride, doubles=lanes[0][0].itemsize == 8, origin=origin)
    if axes is not None:
        made.axes = axes
    for name, (view, offset) in zip("xyz", lanes):
        setattr(made, name, items_over(view, ctypes.c_ubyte, 0, offset))
    return made


def points(rows: Buffer | Iterable[Iterable[float]], axes: Axes | None = None,
           origin: Vector | Sequence[float] = (0, 0, 0)) -> Points:
    """Positions from rows of two or three numbers.

    rows: a buffer of float32 or float64 with two dimensions and any strides, which is not copied; or a list of tuples.
    axes: which of the numbers are east, north and up. With none, they are in that order.
    origin: it is subtracted from each position, in double.
    """
    try:
        memoryview(rows)  # type: ignore[arg-type]
    except TypeError:
        listed = [tuple(row) for row in rows]
        if any(len(row) not in (2, 3) for row in listed):
            raise ValueError("A position has two or three numbers.") from None
        x, y, z = (array.array("d", [(*row, 0)[lane] for row in listed]) for lane in range(3))
        return columns(x, y, z, axes, origin)
    view, (count, width), (stride, step) = _numbers(rows, 2)
    if width not in (2, 3):
        raise ValueError(f"A position has two or three numbers, not {width}.")
    return _finish([(view, lane * step) for lane in range(width)], count, stride, axes, origin)


def columns(x: Buffer, y: Buffer, z: Buffer | None = None, axes: Axes | None = None,
            origin: Vector | Sequence[float] = (0, 0, 0)) -> Points:
    """Like points(), but from a buffer for each axis. They must have the same type, length and stride."""
    lanes = [_numbers(lane, 1) for lane in (x, y, z) if lane is not None]
    if len({(view.itemsize, shape, strides) for view, shape, strides in lanes}) > 1:
        raise ValueError("The columns must have the same type, length and stride.")
    _, (count,), (stride,) = lanes[0]
    return _finish([(view, 0) for view, _, _ in lanes], count, stride, axes, origin)
