#!/usr/bin/env python3
"""Writes each case's `features` and `since`, and the suite's version, into the vector files. Their layout is kept."""
from __future__ import annotations

import argparse
import json
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from runner.errors import Misuse  # noqa: E402
from runner.files import read_text, write_text  # noqa: E402
from runner.needs import needs_of_case  # noqa: E402
from runner.releases import CURRENT_VERSION, first_release, format_release  # noqa: E402
from runner.spec import HOME  # noqa: E402
from runner.vectors import load_suite  # noqa: E402

_STAMP = r'"features":\s*\[[^\]]*\],\s*|"since":\s*"[^"]*",\s*'


def stamped(path: Path) -> str:
    text = re.sub(r'("suite_version":\s*)"[^"]*"', rf'\1"{CURRENT_VERSION}"', read_text(path), count=1)
    for case in load_suite([path]).cases:
        found = re.search(rf'"id":\s*{re.escape(json.dumps(case.id))},(\s*)((?:{_STAMP})*)', text)
        if not found or found[2].count(":") != (case.features is not None) + (case.since is not None):
            raise Misuse(f"{path}: case {case.id} must begin with its id, and then any features and since")
        stamp = f'"features": {json.dumps(sorted(needs_of_case(case).features))}, "since": "{first_release(case)}",'
        text = text[:found.start(2)] + stamp + found[1] + text[found.end(2):]
    return text


def files() -> dict[str, str]:
    return {f"conformance/vectors/{path.name}": stamped(path) for path in sorted((HOME / "vectors").glob("*.json"))}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="by default, every file of the suite")
    parser.add_argument("--release", action="store_true", help=f"also list the cases in releases/{CURRENT_VERSION}.txt")
    options = parser.parse_args()
    try:
        texts = {path: stamped(path) for path in options.files or sorted((HOME / "vectors").glob("*.json"))}
        stale = [path for path, text in texts.items() if text != read_text(path)]
        for path in stale:
            write_text(path, texts[path])
        if options.release:
            cases = load_suite([HOME / "vectors"]).cases
            write_text(HOME / "releases" / f"{CURRENT_VERSION}.txt", format_release(cases))
    except Misuse as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(f"Stamped {len(stale)} of {len(texts)} files.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
