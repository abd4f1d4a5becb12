#!/usr/bin/env bash
# Builds tacmap's library, and tests the tool.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
TACMAP_LIBRARY=$("$here/../../common/c_library.sh")
export TACMAP_LIBRARY PYTHONPATH=$here/..
exec python3 "$here/test_wot_grid.py"
