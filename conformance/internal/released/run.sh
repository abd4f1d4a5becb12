#!/usr/bin/env bash
# Checks that what was written against release 1.0.0 still works.
#
#   run.sh ADAPTER [CHECK...]    runs those checks, or all. ADAPTER is the reference adapter, built from this tree.
#   run.sh --list                names them
#
# Only the cases in corrected.txt may differ from what that release wanted, and each of them must.
# TACMAP_JOBS says how many checks run at once (2).
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/../hosts/checks.sh"

readonly release=302e4bc
readonly corrected=$root/conformance/internal/released/corrected.txt

# The release's tree in ./released, with today's headers in place of its own.
unpack() {
    git -C "$root" cat-file -e "$release^{commit}" || fail "This clone lacks commit $release. Try git fetch --unshallow."
    mkdir released
    git -C "$root" archive "$release" | tar -x -C released
    mv released/include released-headers
    ln -s "$root/include" released/include
}

# run_released_vectors COMMAND...: the runner itself fails a listed case that passes, or that does not exist.
run_released_vectors() {
    python3 -B "$root/conformance/run.py" --vectors released/conformance/vectors --known-failures "$corrected" \
        --explain 0 --json report.json -- "$@"
    python3 -c '
import json, sys
cases = json.load(open("report.json", encoding="utf-8"))["cases"]
broken = [case["id"] for case in cases if "fault" in case or "unsupported" in case]
sys.exit(f"A corrected case may get another answer, but these got none: {broken}" if broken else 0)'
}

each_case_names_its_rule() {
    local line
    while read -r line; do
        [[ $line =~ ^[^\ ]+\ +#\ ([A-Z]+-[0-9]+):\ . ]] || fail "Expected 'ID  # RULE: what was wrong' in: $line"
        grep -rqF "**${BASH_REMATCH[1]}**" "$root/conformance/spec" || fail "The spec has no rule ${BASH_REMATCH[1]}."
    done < <(sed -E '1d; /^(#|$)/d' "$corrected")
}

header_paths() {
    unpack
    local header
    while read -r header; do
        [[ -f $root/include/$header ]] || fail "$header was released, and is gone."
    done < <(find released-headers -name '*.hpp' ! -path '*/detail/*' -printf '%P\n')
}

# The release's own build files and tests, with its warnings as errors. That takes in the playground, if SDL2 is here.
old_examples() {
    unpack
    cmake -S released -B build -G Ninja -DTACMAP_CONFORMANCE=OFF -DTACMAP_BENCHMARKS=OFF -DTACMAP_WERROR=ON
    cmake --build build --parallel 1
    (cd build && ctest --output-on-failure --no-tests=error)
}

old_adapter() {
    unpack
    printf '#include "%s"\n' released/conformance/reference/*.cpp >one_unit.cpp
    g++ -std=c++17 -O0 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror -I released/include one_unit.cpp -o adapter
    run_released_vectors ./adapter
}

old_vectors() {
    unpack
    run_released_vectors "$adapter"
}

if [[ ${1:-} != -* ]]; then
    [[ -f ${1:-} && -x $1 ]] || { echo "usage: $0 ADAPTER [CHECK...]    (ADAPTER is a program)" >&2 && exit 2; }
    adapter=$(realpath "$1")
    shift
fi

check old-adapter 'git g++ python3 <nlohmann/json.hpp>' old_adapter
check old-examples 'git g++ cmake ninja python3' old_examples
check old-vectors 'git python3' old_vectors
check header-paths git header_paths
check corrected-rules grep each_case_names_its_rule
run_checks "$@"
