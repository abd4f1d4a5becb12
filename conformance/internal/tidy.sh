#!/usr/bin/env bash
# Runs clang-tidy on the named C and C++ sources, or on all of them.
#
# Most of its time goes on walking the headers, so the sources of one program are checked as one unit.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
readonly build=$PWD/build/tidy
mkdir -p "$build"

# The analyser looks into included sources only if the unit has "UnifiedSource" in its name.
join() {
    local unit=$build/UnifiedSource-$1.cpp source
    for source in "${@:2}"; do
        echo "#include \"$PWD/$source\"  // NOLINT(bugprone-suspicious-include)"
    done >"$unit"
    echo "$unit"
}

all_units() {
    local sources source tests=() reference=() bench=() alone=()
    mapfile -t sources < <(git ls-files --cached --others --exclude-standard '*.cpp' '*.c')
    for source in "${sources[@]}"; do
        case $source in
            */temporaries.cpp) ;; # It is meant not to compile.
            */allocation_test.cpp | */assertion_test.cpp | bench/*/*) alone+=("$source") ;;
            *_test.cpp) tests+=("$source") ;;
            conformance/reference/*) reference+=("$source") ;;
            bench/*) bench+=("$source") ;;
            *) alone+=("$source") ;;
        esac
    done
    join tests "${tests[@]}"
    join reference "${reference[@]}"
    join bench "${bench[@]}"
    printf '%s\n' "${alone[@]}"
}

tidy() {
    local standard='c++17'
    [[ $1 != *.c ]] || standard='c99'
    [[ $1 != */fuzz.c ]] || python3 conformance/internal/c_api/harness.py >"$build/calls.inc"
    [[ $1 != */skirmish/* ]] || cp examples/skirmish/page_parts.hpp.in "$build/page_parts.hpp"
    [[ $1 != */renderers/sdl.cpp ]] || conformance/internal/renderers/guide_code.sh SDL2 >"$build/sdl_guide.inc"
    [[ $1 != */renderers/imgui.cpp ]] || conformance/internal/renderers/guide_code.sh 'Dear ImGui' >"$build/imgui_guide.inc"
    # The analyser's default of 225000 steps a function would take several times as long.
    clang-tidy --quiet --config-file=.clang-tidy "$1" -- "-std=$standard" "-I$PWD/include" "-I$PWD/conformance/reference" \
        "-I$build" -isystem/usr/include/{SDL2,eigen3,imgui} '-DTACMAP_VECTORS_DIR=""' -DTACMAP_BENCH_{GLM,EIGEN,IMGUI} \
        -Xclang -analyzer-config -Xclang max-nodes=50000
}

if (($# == 1)); then
    tidy "$1"
    exit
fi
if (($# == 0)); then all_units; else printf '%s\n' "$@"; fi |
    xargs -d '\n' -n 1 -P "$(nproc)" conformance/internal/tidy.sh
