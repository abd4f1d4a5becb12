#!/usr/bin/env bash
# Lints the Lua, checks its structs against the C header, tests the binding, and runs the game and the guide under Xvfb.
set -euo pipefail

for tool in luacheck luajit love xvfb-run xauth clang; do
    command -v "$tool" >/dev/null ||
        { echo "$tool is missing (apt install lua-check luajit love xvfb xauth clang)." >&2 && exit 1; }
done
TACMAP_LIBRARY=$("$(dirname "$0")/../common/c_library.sh")
export TACMAP_LIBRARY
cd "$(dirname "$0")"
root=$(cd ../.. && pwd)
mkdir -p "$root/build/lua"

luacheck --quiet --no-color .
luajit tests/layout.lua | "${CC:-cc}" -xc -std=c11 -fsyntax-only -I"$root/include" -
luajit tests/binding.lua
luajit tests/model.lua
"$root/conformance/internal/c_api/mirror.sh" lua
SDL_VIDEODRIVER=x11 xvfb-run -a -s "-screen 0 1280x720x24" love tests/play "$root/build/lua/game.png"
