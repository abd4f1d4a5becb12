"""Writes the bindings from include/tacmap/c/tacmap.h.

Each emit_LANGUAGE.py in this folder has a function `files(api)`. That takes the model of model.py, and returns the
text of each of the language's files under its path from the repository's root.
"""
from __future__ import annotations

import importlib
from pathlib import Path

from model import read_api


def files() -> dict[str, str]:
    emitters = [importlib.import_module(path.stem) for path in sorted(Path(__file__).parent.glob("emit_*.py"))]
    return {name: text for emitter in emitters for name, text in emitter.files(read_api()).items()}
