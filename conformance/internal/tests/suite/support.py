"""What the tests of internal/suite/ share. They need Clang's Python module."""
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))

from internal.cpp_model import read_library  # noqa: E402


def library_of(declarations):
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "trial.hpp").write_text(f"namespace tacmap {{\n{declarations}\n}}\n", encoding="utf-8")
        return read_library(Path(folder))
