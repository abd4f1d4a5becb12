#!/usr/bin/env bash
# Builds tacmap's library and starts the game.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
command -v love >/dev/null || { echo "LÖVE 11 is missing (apt install love)." >&2 && exit 1; }
TACMAP_LIBRARY=$("$here/../common/c_library.sh")
export TACMAP_LIBRARY
exec love "$here"
