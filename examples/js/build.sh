#!/usr/bin/env bash
# Compiles the C API to src/tacmap.wasm, unless that is newer than every header. `npm pack` runs this.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
# shellcheck source=examples/common/emscripten.sh
source "$root/examples/common/emscripten.sh"
object=$root/build/js/tacmap_c.o module=$here/src/tacmap.wasm

if [[ -f $module && -f $object && -z $(find "$root/include/tacmap" "$0" "$here/../common/emscripten.sh" -newer "$module" -print -quit) ]]; then exit; fi
need_emscripten
mkdir -p "$(dirname "$object")"
em++ "${wasm_compile_flags[@]}" -O2 -fvisibility=hidden -DTACMAP_C_EXPORTS -I"$root/include" \
    -c "$root/cmake/tacmap_c.cpp" -o "$object"
em++ "${wasm_link_flags[@]}" -Wl,--export-dynamic "$object" -o "$module"
