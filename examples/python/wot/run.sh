#!/usr/bin/env bash
# Builds tacmap's library, and runs wot_grid.py with this script's arguments. Nothing has to be installed.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
TACMAP_LIBRARY=$("$here/../../common/c_library.sh")
export TACMAP_LIBRARY PYTHONPATH=$here/..
exec python3 "$here/wot_grid.py" "$@"
