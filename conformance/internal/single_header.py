"""Writes include/single/tacmap.hpp. The joining itself is CMake's, so that users need no Python for it."""
from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "cmake/amalgamate.cmake"


def files() -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        joined = Path(folder, "tacmap.hpp")
        subprocess.run(["cmake", f"-DOUTPUT={joined}", "-P", str(SCRIPT)], check=True)
        return {"include/single/tacmap.hpp": joined.read_text(encoding="utf-8")}
