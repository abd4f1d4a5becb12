"""Compiles the C API and puts the library into the package."""
from __future__ import annotations

import re
import shutil
import sys
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.sdist import sdist

try:
    from setuptools.command.bdist_wheel import bdist_wheel  # type: ignore[import]
except ImportError:  # Before setuptools 70.1.
    from wheel.bdist_wheel import bdist_wheel  # type: ignore[import]

HERE = Path(__file__).resolve().parent
# The C++ lies in the repository around this folder, and a source distribution has a copy of it.
ROOT = HERE / "native" if (HERE / "native").is_dir() else HERE.parents[1]
VERSION_HEADER = ROOT / "include/tacmap/core/version.hpp"


class SourcesWithLibrary(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, [name for name in files if not Path(name).is_absolute()])
        native = Path(base_dir, "native")
        shutil.copytree(ROOT / "include/tacmap", native / "include/tacmap", dirs_exist_ok=True)
        (native / "cmake").mkdir(exist_ok=True)
        for name in ("cmake/tacmap_c.cpp", "cmake/tacmap_c.map", "LICENSE"):
            shutil.copy(ROOT / name, native / name)


class WheelForAnyPython(bdist_wheel):  # type: ignore[misc]
    """The library does not use Python's own interface, so a wheel depends only on the platform."""

    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]

    def write_wheelfile(self, folder: str, *rest: Any) -> None:
        super().write_wheelfile(folder, *rest)
        shutil.copy(ROOT / "LICENSE", folder)


class BuildLibrary(build_ext):
    """ctypes loads the library, so it is no extension module and has no PyInit function."""

    def get_export_symbols(self, ext: Extension) -> list[str]:
        return []

    def get_ext_filename(self, fullname: str) -> str:
        name = {"win32": "tacmap_c.dll", "darwin": "libtacmap_c.dylib"}.get(sys.platform, "libtacmap_c.so")
        return str(Path(*fullname.split(".")).with_name(name))

    def build_extension(self, ext: Any) -> None:
        self.force = True  # setuptools cannot see that a header has changed.
        if self.compiler.compiler_type == "msvc":
            ext.extra_compile_args = ["/std:c++17", "/utf-8"]
        else:
            ext.extra_compile_args = ["-std=c++17", "-g0", "-fno-exceptions", "-fno-rtti",
                                      "-fno-threadsafe-statics", "-fvisibility=hidden"]
        if sys.platform == "linux":
            ext.extra_link_args = ["-Wl,--as-needed", f"-Wl,--version-script={ROOT / 'cmake/tacmap_c.map'}"]
        super().build_extension(ext)


if not VERSION_HEADER.exists():
    sys.exit(f"This folder must be installed from within tacmap's repository, but there is no {VERSION_HEADER}.")

setup(
    version=".".join(re.findall(r"define TACMAP_VERSION_[A-Z]{5} (\d+)", VERSION_HEADER.read_text(encoding="utf-8"))),
    ext_modules=[Extension("tacmap.library", [str(ROOT / "cmake/tacmap_c.cpp")], include_dirs=[str(ROOT / "include")],
                           define_macros=[("TACMAP_C_EXPORTS", None)])],
    cmdclass={"build_ext": BuildLibrary, "sdist": SourcesWithLibrary, "bdist_wheel": WheelForAnyPython},
)
