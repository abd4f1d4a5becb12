#!/usr/bin/env bash
# Packs the package, installs it outside the checkout, and checks it there. It needs emscripten, chromium, clang,
# python3, nodejs and npm. Pictures of the sample go to build/js.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
# shellcheck source=examples/common/emscripten.sh
source "$root/examples/common/emscripten.sh"
# shellcheck source=examples/common/npm_tools.sh
source "$root/examples/common/npm_tools.sh"
need_npm_tools playwright-core three typescript

game=$(mktemp -d)
trap 'rm -rf "$game"' EXIT
cd "$game"
package=$game/node_modules/tacmap

echo "== The tarball"
(cd "$here" && npm pack --loglevel=error --foreground-scripts=false --pack-destination "$game")
echo '{ "type": "module" }' >package.json
npm install --loglevel=error --offline --no-audit --no-fund ./tacmap-*.tgz
version=$(sed -n 's/^#define TACMAP_VERSION_[A-Z]\{5\} //p' "$root/include/tacmap/core/version.hpp" | paste -sd.)
[[ -f tacmap-$version.tgz ]] || { echo "examples/js/package.json must have version.hpp's $version." >&2 && exit 1; }

echo "== The binding"
cp "$here"/tests/{*.test.js,types.ts} .
node --expose-gc --test-reporter=dot binding.test.js
node --expose-gc --test-reporter=dot model.test.js

echo "== The guide, which is also TypeScript"
node "$here/tests/guide.js" | tee guide.ts >guide.js
node guide.js | diff <(node "$here/tests/guide.js" --output) -
"$npm_tools/node_modules/.bin/tsc" --noEmit --strict --target es2022 --module nodenext guide.ts types.ts

echo "== Every struct and call"
python3 -B "$root/conformance/internal/c_api/mirror_javascript.py" mirror
cp -r "$package/src" mirror
emcc -w -I"$root/include" "${wasm_link_flags[@]}" mirror/mirror.c "$root/build/js/tacmap_c.o" -o mirror/src/tacmap.wasm
node mirror/mirror.js

echo "== The three.js sample, and the benchmark's meshes"
node "$here/tests/browser.js" "$package" "$root/build/js"
