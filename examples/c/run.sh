#!/usr/bin/env bash
# Builds tacmap's library and build/c-minimap/minimap, and runs that with this script's arguments.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
command -v sdl2-config >/dev/null || { echo "SDL2 is missing (apt install libsdl2-dev)." >&2 && exit 1; }
library=$("$root/examples/common/c_library.sh")
read -ra flags <<<"${CFLAGS:-} $(sdl2-config --cflags --libs | tr '\n' ' ')"
mkdir -p "$root/build/c-minimap"
"${CC:-cc}" -std=c99 -I"$root/include" "$root/examples/c/minimap.c" -o "$root/build/c-minimap/minimap" \
    "$library" -Wl,-rpath,"$(dirname "$library")" "${flags[@]}" -lm
exec "$root/build/c-minimap/minimap" "$@"
