"""Minimaps, radars, pings and alerts for games: tacmap's C API through ctypes. docs/guide/python.md is the guide."""
from ._api import *  # noqa: F401, F403
from ._arrays import Items as Items  # noqa: F401
from ._library import Error as Error  # noqa: F401
from ._outputs import DrawList as DrawList, Mesh as Mesh  # noqa: F401
from ._points import columns as columns, points as points  # noqa: F401
from ._structs import Struct as Struct  # noqa: F401
