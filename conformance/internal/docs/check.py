#!/usr/bin/env python3
"""Checks the docs against the product: their C++ compiles, the README's program runs, and links lead somewhere."""
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
COMPILE = [os.environ.get("CXX", "c++"), "-std=c++17", "-Wall", "-Wextra", "-Werror", f"-I{ROOT / 'include'}"]
PAGES_WITH_SNIPPETS = [ROOT / "docs/compat.md", *sorted(ROOT.glob("docs/guide/*.md"))]


def blocks(page: str, language: str) -> list[tuple[int, str]]:
    """The first line's number and the text of each fenced block."""
    text = (ROOT / page).read_text(encoding="utf-8-sig")
    fences = re.finditer(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    return [(text.count("\n", 0, fence.start(1)) + 1, fence.group(1)) for fence in fences]


def check_snippets(work: Path, page: Path) -> list[str]:
    """Each block is a function's body, among the names of stand_ins/PAGE.hpp, or else those of host.hpp."""
    name = page.relative_to(ROOT).as_posix()
    if not (snippets := blocks(name, "cpp")):
        return []
    own = HERE / "stand_ins" / f"{page.stem}.hpp"
    source = f'#include "{own if own.exists() else HERE / "host.hpp"}"\n'
    for line, code in snippets:
        source += f'void snippet_{line}() {{\n#line {line} "{name}"\n{code}}}\n'
    (work / "snippets.cpp").write_text(source, encoding="utf-8")
    built = subprocess.run([*COMPILE, "-Wno-unused", "-fsyntax-only", work / "snippets.cpp"], check=False)
    return [f"a snippet of {name} does not compile"] if built.returncode else []


def check_readme_program(work: Path) -> list[str]:
    (work / "readme.cpp").write_text(blocks("README.md", "cpp")[0][1], encoding="utf-8")
    if subprocess.run([*COMPILE, work / "readme.cpp", "-o", work / "readme"], check=False).returncode:
        return ["the README's program does not compile"]
    printed = subprocess.run([work / "readme"], capture_output=True, text=True, check=True).stdout
    return [] if printed == blocks("README.md", "text")[0][1] else [f"the README's program prints:\n{printed}"]


def check_links() -> list[str]:
    faults = []
    pages = [page for top in ("docs", "conformance", "examples") for page in (ROOT / top).rglob("*.md")]
    for page in [ROOT / "README.md", *pages]:
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8-sig"), flags=re.DOTALL)
        for target in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", prose):
            if not (page.parent / target).exists():
                faults.append(f"{page.relative_to(ROOT)} links to {target}, which is not there")
    return faults


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        faults = [fault for page in PAGES_WITH_SNIPPETS for fault in check_snippets(Path(folder), page)]
        faults += check_readme_program(Path(folder)) + check_links()
    print("\n".join(faults) or "The snippets compile, the README's program prints what it says, and the links hold.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
