#!/usr/bin/env bash
# Builds the playground's page, and plays it from disk in Chromium. Screenshots go to build/web.
# It needs emscripten, chromium, nodejs and npm.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../../.." && pwd)
# shellcheck source=examples/common/npm_tools.sh
source "$root/examples/common/npm_tools.sh"
need_npm_tools playwright-core
"$here/build.sh"
node "$here/drive/scenes.mjs" "$root/build/playground.html" "$root/build/web" "$@"
