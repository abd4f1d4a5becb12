#!/usr/bin/env python3
"""Writes the bindings from include/tacmap/c/tacmap.h. It needs Clang.

Each emit_LANGUAGE.py in this folder has a function `files(api)`. That takes the model of model.py, and returns the
text of each of the language's files under its path from the repository's root.
"""
from __future__ import annotations

import argparse
import importlib
import sys
from pathlib import Path

from model import read_api

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]


def main() -> int:
    known = sorted(path.stem.removeprefix("emit_") for path in HERE.glob("emit_*.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    parser.add_argument("--only", action="append", choices=known, help="just this language")
    options = parser.parse_args()

    api = read_api(ROOT / "include/tacmap/c/tacmap.h")
    stale = False
    for language in options.only or known:
        for name, text in importlib.import_module(f"emit_{language}").files(api).items():
            path, wanted = ROOT / name, text.encode()
            if path.exists() and path.read_bytes() == wanted:
                continue
            if options.check:
                stale = True
                print(f"{name} is stale. Run conformance/internal/c_api/generate.py.", file=sys.stderr)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(wanted)
                print(f"Wrote {name}")
    return int(stale)


if __name__ == "__main__":
    sys.exit(main())
