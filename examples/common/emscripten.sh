# shellcheck shell=bash disable=SC2034
# What the builds for the web share. Each makes a module that needs none of Emscripten's JavaScript.

# Debian 12's Emscripten (Clang 14) can move a load that fills every lane of a vector past a store to the same place.
# The SLP vectoriser makes such loads out of scalar code, so it is off.
wasm_features=(-msimd128 -fno-slp-vectorize -mbulk-memory -mnontrapping-fptoint -msign-ext)
wasm_compile_flags=(-std=c++17 "${wasm_features[@]}" -DNDEBUG -fno-exceptions -fno-rtti -fno-threadsafe-statics)
wasm_link_flags=(--no-entry -sSTANDALONE_WASM -sWASM_BIGINT -sALLOW_MEMORY_GROWTH "-Wl,--strip-all")

need_emscripten() {
    command -v em++ >/dev/null && return
    echo "Emscripten is missing. Install it with 'apt install emscripten' or 'brew install emscripten'," \
        "or from https://emscripten.org." >&2
    exit 1
}
