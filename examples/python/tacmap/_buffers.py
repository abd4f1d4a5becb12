"""Other libraries' memory: where it lies, and whether it holds what C will read there."""
from __future__ import annotations

import ctypes
import mmap
import sys
from typing import Any, Iterator

#: A number in a record: the names that lead to it, its offset, its family and its size.
Leaf = tuple[tuple[str, ...], int, str, int]

_FAMILIES = {code: family for family, codes in {"f": "fd", "i": "bhilq", "u": "BHILQ?", "S": "c"}.items()
             for code in codes}


class _BufferInfo(ctypes.Structure):
    """CPython's Py_buffer, of which only the address is wanted."""

    _fields_ = [("address", ctypes.c_void_p), ("rest", ctypes.c_void_p * 15)]


def address_of(view: memoryview) -> int:
    """Where a view's first item lies, for as long as the view lives. from_buffer() would refuse read-only memory."""
    info = _BufferInfo()
    full_read_only = 0x11C
    ctypes.pythonapi.PyObject_GetBuffer(ctypes.py_object(view), ctypes.byref(info), full_read_only)
    address = int(info.address or 0)
    ctypes.pythonapi.PyBuffer_Release(ctypes.byref(info))
    return address


def view_of(value: Any) -> memoryview | None:
    """A view of a buffer, or None for anything else."""
    try:
        view = memoryview(value)
    except TypeError:
        return None
    if hasattr(value, "mask"):
        raise TypeError("tacmap would read the masked items too. Pass the others alone.")
    return view


def number_format(view: memoryview) -> str:
    """A view's format, without a mark that says that it has this machine's byte order."""
    return view.format.lstrip("@=" + ("<" if sys.byteorder == "little" else ">!"))


def _leaves_of_ctype(ctype: Any, path: tuple[str, ...] = (), offset: int = 0) -> Iterator[Leaf]:
    if issubclass(ctype, ctypes.Structure):
        for name, inner, *bits in ctype._fields_:
            yield from _leaves_of_ctype(inner, (*path, name, *map(str, bits)), offset + getattr(ctype, name).offset)
    elif issubclass(ctype, ctypes.Array):
        for index in range(ctype._length_):
            yield from _leaves_of_ctype(ctype._type_, path, offset + index * ctypes.sizeof(ctype._type_))
    else:
        native = getattr(ctype, "__ctype_le__" if sys.byteorder == "little" else "__ctype_be__", ctype) is ctype
        yield path, offset, _FAMILIES.get(getattr(ctype, "_type_", ""), "") * native, ctypes.sizeof(ctype)


def _leaves_of_dtype(dtype: Any, path: tuple[str, ...] = (), offset: int = 0) -> Iterator[Leaf]:
    if dtype.names:
        for name in dtype.names:
            yield from _leaves_of_dtype(dtype.fields[name][0], (*path, name), offset + dtype.fields[name][1])
    elif dtype.subdtype:
        for start in range(0, dtype.itemsize, dtype.base.itemsize):
            yield from _leaves_of_dtype(dtype.base, path, offset + start)
    else:
        yield path, offset, dtype.kind.replace("b", "u") * dtype.isnative, dtype.itemsize


def holds(view: memoryview, ctype: Any) -> bool:
    """Says whether a view has untyped bytes, records with the fields of `ctype`, or the numbers it is made of."""
    code, source, wanted = number_format(view), view.obj, list(_leaves_of_ctype(ctype))
    if code == "B" and view.itemsize == 1 and view.ndim == 1 and isinstance(source, (bytes, bytearray, mmap.mmap)):
        return True
    if code.startswith("T{"):
        found = (_leaves_of_ctype(source._type_) if isinstance(source, ctypes.Array)
                 else _leaves_of_dtype(source.dtype) if hasattr(source, "dtype") else ())
        return view.itemsize == ctypes.sizeof(ctype) and list(found) == wanted
    if view.ndim > 1 and view.shape and len(wanted) > 1 and view.shape[-1] != len(wanted):
        return False
    return all((family, size) == (_FAMILIES.get(code), view.itemsize) for _, _, family, size in wanted)
