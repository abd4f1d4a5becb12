#!/usr/bin/env bash
# Fuzzes tacmap under AddressSanitizer and UndefinedBehaviorSanitizer, two targets at a time.
set -euo pipefail

all_targets=(ping_decoder radar_bytes label_parser advisor_substitution client outputs panel policy
    callout_decoder callout_timeline callout_drawing callout_wheel
    compass_bar compass_drawing screen_markers camera_ground sheet_labels sheet_drawing
    fog_sight fog_saves fog_timeline fog_scene
    layout_crowds layout_timeline
    picking map_marks radar_marks marks_off_the_map
    motion_in_time motion_reaches motion_with_any_input
    navigation map_controller areas territories shapes shape_fills
    images tiles floors)
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
build="$root/build/fuzz"
compiler=${CLANGXX:-clang++}

usage() {
    echo "usage: conformance/internal/fuzz/run.sh [SECONDS] [TARGET...]"
    echo "Runs each target for SECONDS (5 by default). The targets, all by default:"
    echo "  ${all_targets[*]}"
    echo "Needs clang++ with libFuzzer (Debian: clang libclang-rt-dev); CLANGXX names another."
}

refuse() {
    { echo "$1"; usage; } >&2
    exit 2
}

if [[ ${1:-} == -h || ${1:-} == --help ]]; then
    usage
    exit 0
fi
seconds=5
if [[ ${1:-} == [0-9]* ]]; then
    # libFuzzer would take 0 as for ever.
    [[ $1 =~ ^[1-9][0-9]{0,8}$ ]] || refuse "SECONDS must be a whole number above zero, not '$1'."
    seconds=$1
    shift
fi
(($# > 0)) || set -- "${all_targets[@]}"
for target; do
    [[ $target != *" "* && " ${all_targets[*]} " == *" $target "* ]] || refuse "There is no target '$target'."
done
command -v "$compiler" > /dev/null || refuse "$compiler is not installed."

mkdir -p "$build"
"$compiler" -std=c++17 -O1 -gline-tables-only -Wall -Wextra -Wpedantic -Wconversion -Wshadow \
    -fsanitize=fuzzer,address,undefined,float-cast-overflow -fno-sanitize-recover=all -I "$root/include" \
    "-DTACMAP_FUZZ_TARGETS=$(for target; do printf '{"%s", fuzz::%s},' "$target" "$target"; done)" \
    "$root/conformance/internal/fuzz/main.cpp" -o "$build/fuzzer"

fuzz() {
    local target=$1 folder="$build/$1"
    mkdir -p "$folder/corpus"
    if TACMAP_FUZZ_TARGET=$target "$build/fuzzer" "-max_total_time=$seconds" -max_len=1024 -len_control=0 -timeout=20 \
        "-seed=${FUZZ_SEED:-0}" -print_final_stats=1 "-artifact_prefix=$folder/" "$folder/corpus" > "$folder/log" 2>&1; then
        echo "$target: $(sed -n 's/^stat::number_of_executed_units: *//p' "$folder/log") runs in $seconds s, no finding"
    else
        tail -n 60 "$folder/log" >&2
        echo "$target: FAILED. To repeat it, run TACMAP_FUZZ_TARGET=$target $build/fuzzer on the test unit named above." >&2
        return 1
    fi
}

export -f fuzz
export build seconds
# shellcheck disable=SC2016  # The inner shell expands it.
printf '%s\n' "$@" | sort -u | xargs -n 1 -P 2 bash -c 'fuzz "$1"' fuzz || exit 1
