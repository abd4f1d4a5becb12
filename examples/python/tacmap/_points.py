"""Positions for the calls that take many, read where they lie."""
from __future__ import annotations

import array
from typing import Iterable, Sequence

from ._api import Axes, Points, Vector
from ._arrays import Buffer, listed
from ._buffers import address_of, number_format, view_of


def _numbers(buffer: Buffer, dimensions: int) -> tuple[memoryview, tuple[int, ...], tuple[int, ...]]:
    view = view_of(buffer)
    if view is None:
        raise TypeError(f"Expected a buffer of numbers, not a {type(buffer).__name__}.")
    if number_format(view) not in ("f", "d"):
        raise TypeError(f"Positions must be float32 or float64 in this machine's byte order, not {view.format!r}.")
    if view.ndim != dimensions or view.shape is None or view.strides is None:
        raise ValueError(f"Expected an array of {dimensions} dimensions, not {view.ndim}.")
    if view.strides[0] < 0:
        raise ValueError("Positions must run forwards in memory. Copy a reversed array first.")
    return view, view.shape, view.strides


def _finish(lanes: list[tuple[memoryview, int]], count: int, stride: int, axes: Axes | None,
            origin: Vector | Sequence[float]) -> Points:
    made = Points(axes=axes or Axes(), origin=origin)
    sealed: dict[str, object] = {"count": count, "stride": stride, "doubles": lanes[0][0].itemsize == 8}
    sealed.update({name: (view, address_of(view) + offset) for name, (view, offset) in zip("xyz", lanes)})
    for name, value in sealed.items():
        field = Points._access[name]
        made._values[field.index] = value if isinstance(value, tuple) else field.stored(value)
    return made


def points(rows: Buffer | Iterable[Iterable[float]], axes: Axes | None = None,
           origin: Vector | Sequence[float] = (0, 0, 0)) -> Points:
    """Positions from rows of two or three numbers.

    rows: a buffer of float32 or float64 with two dimensions and any strides, which is not copied; or a list of tuples.
    axes: which of the numbers are east, north and up. With none, they are in that order.
    origin: it is subtracted from each position, in double.
    """
    if view_of(rows) is None:
        given = [listed(row) for row in listed(rows)]
        if any(len(row) not in (2, 3) for row in given):
            raise ValueError("A position has two or three numbers.")
        x, y, z = (array.array("d", [(*row, 0)[lane] for row in given]) for lane in range(3))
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
