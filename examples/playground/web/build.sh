#!/usr/bin/env bash
# Writes the playground as one web page, which opens from disk: build.sh [FILE]
# FILE is build/playground.html by default. It needs Emscripten.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../../.." && pwd)
# shellcheck source=examples/common/emscripten.sh
source "$root/examples/common/emscripten.sh"
need_emscripten
page=${1:-$root/build/playground.html} module=$root/build/web/playground.wasm
mkdir -p "$(dirname "$module")" "$(dirname "$page")"

if [[ ! -f $module || -n $(find "$root"/{include/tacmap,examples/common,examples/playground} -newer "$module" \
    \( -name '*.[ch]pp' -o -name build.sh -o -name emscripten.sh \) -print -quit) ]]; then
    echo "Compiling the playground, which takes about half a minute" >&2
    em++ "${wasm_compile_flags[@]}" -O2 -I"$root/include" -c "$here/../app.cpp" -o "$module.app.o"
    em++ "${wasm_compile_flags[@]}" -O2 -I"$root/include" -c "$here/main.cpp" -o "$module.main.o"
    em++ "${wasm_link_flags[@]}" -sEXPORTED_FUNCTIONS=_game_start,_game_take,_game_frame \
        -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 "$module".{app,main}.o -o "$module"
fi

# A page on disk cannot import a module or fetch a file, so all of them go into its one script.
script=$(sed '/^import /d; s/^export //' "$here"/{renderer,input,host,main}.js)
html=$(<"$here/page.html")
{
    printf '%s' "${html%@SCRIPT@*}" "${script%@GAME@*}"
    gzip -9n <"$module" | base64 | tr -d '\n'
    printf '%s' "${script#*@GAME@}" "${html#*@SCRIPT@}" $'\n'
} >"$page"
echo "Open $page in a browser."
