"""Fails unless the game's Meson build, in the given folder, has nothing of tacmap's but its include path."""

import json
import sys
from pathlib import Path
from typing import Any


def introspect(name: str) -> Any:
    return json.loads(Path(sys.argv[1], "meson-info", f"intro-{name}.json").read_text(encoding="utf-8"))


def main() -> None:
    targets = introspect("targets")
    game = next(target for target in targets if target["name"] == "game")
    meson_defaults = ("-I", "-fdiagnostics-color", "-D_FILE_OFFSET_BITS", "-D_GLIBCXX_ASSERTIONS")
    game_flags = {"-std=c++17", "-O0", "-g", "-Wall", "-Winvalid-pch", "-Wnon-virtual-dtor"}
    flags = game["target_sources"][0]["parameters"]
    added = {
        "targets": [target["name"] for target in targets if target is not game],
        "flags": [flag for flag in flags if flag not in game_flags and not flag.startswith(meson_defaults)],
        **{kind: introspect(kind) for kind in ("tests", "benchmarks", "installed")},
    }
    faults = [f"tacmap adds {kind}: {found}" for kind, found in added.items() if found]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
