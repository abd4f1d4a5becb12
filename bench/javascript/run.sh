#!/usr/bin/env bash
# Times 10,000 units from typed arrays to a mesh in Chromium, against a plain loop. Fails if the meshes differ.
# It needs emscripten, chromium, nodejs and npm.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=examples/common/npm_tools.sh
source examples/common/npm_tools.sh
examples/js/build.sh
need_npm_tools playwright-core
node bench/javascript/main.mjs
