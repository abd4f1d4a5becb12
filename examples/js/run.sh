#!/usr/bin/env bash
# Builds the package, fetches three.js, and serves the sample on this machine.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd -P)
# shellcheck source=examples/common/npm_tools.sh
source "$here/../common/npm_tools.sh"
"$here/build.sh"
need_npm_tools three
exec node "$here/../common/serve.mjs" "$here/three" "$here"
