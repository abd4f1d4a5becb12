#!/usr/bin/env bash
# Compiles the C API to src/tacmap.wasm, unless that is newer than its sources. `npm pack` runs this.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
# shellcheck source=examples/common/emscripten.sh
source "$root/examples/common/emscripten.sh"
object=$root/build/js/tacmap_c.o module=$here/src/tacmap.wasm
sources=("$root/include/tacmap" "$root/examples/common/emscripten.sh" "$here/fill.c" "$0")

if [[ -f $module && -f $object && -z $(find "${sources[@]}" -newer "$module" -print -quit) ]]; then exit; fi
need_emscripten
mkdir -p "$(dirname "$object")"
em++ "${wasm_compile_flags[@]}" -O2 -fvisibility=hidden -DTACMAP_C_EXPORTS -I"$root/include" \
    -c "$root/cmake/tacmap_c.cpp" -o "$object"
emcc "${wasm_features[@]}" -O2 -c "$here/fill.c" -o "$object.fill.o"
em++ "${wasm_link_flags[@]}" -Wl,--export-dynamic "$object" "$object.fill.o" -o "$module"
