#!/usr/bin/env bash
# Tests the tool. It builds tacmap's library, unless TACMAP_LIBRARY names one.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
TACMAP_LIBRARY=$("$here/../../common/c_library.sh")
export TACMAP_LIBRARY PYTHONPATH=$here/..
exec python3 "$here/test_wot_grid.py"
