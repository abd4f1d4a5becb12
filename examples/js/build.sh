#!/usr/bin/env bash
# Compiles the C API to src/tacmap.wasm, unless that is newer than its sources. `npm pack` runs this.
# CPPFLAGS may set capacities, as in CPPFLAGS=-DTACMAP_C_PLAYERS=100.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
# shellcheck source=examples/common/emscripten.sh
source "$root/examples/common/emscripten.sh"
object=$root/build/js/tacmap_c.o module=$here/src/tacmap.wasm
sources=("$root/include/tacmap" "$root/examples/common/emscripten.sh" "$here/fill.c" "$0")

read -ra macros <<<"${CPPFLAGS:-}"
if [[ -f $module && -f $object.macros && $(<"$object.macros") == "${CPPFLAGS:-}" ]]; then
    [[ -n $(find "${sources[@]}" -newer "$module" -print -quit) ]] || exit 0
fi
need_emscripten
mkdir -p "$(dirname "$object")"
rm -f "$object.macros"
em++ "${wasm_compile_flags[@]}" -O2 -fvisibility=hidden -DTACMAP_C_EXPORTS -I"$root/include" \
    ${macros[@]+"${macros[@]}"} -c "$root/cmake/tacmap_c.cpp" -o "$object"
emcc "${wasm_features[@]}" -O2 -c "$here/fill.c" -o "$object.fill.o"
em++ "${wasm_link_flags[@]}" -Wl,--export-dynamic "$object" "$object.fill.o" -o "$module"
echo "${CPPFLAGS:-}" >"$object.macros"
