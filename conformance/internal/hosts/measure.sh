#!/usr/bin/env bash
# Prints what each header costs to include, and the size of each state object, as Markdown tables.
#
#   measure.sh [includes] [sizes]
#
# A cost is the CPU time to compile a file that only includes the header, at -std=c++17 -O2, over the time for
# <vector>, <string>, <algorithm> and <cmath> together. Each time is the best of nine. It exits 1 if a limit is missed.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"
export LC_ALL=C

readonly compilers=(g++ clang++) topics=(tacmap minimap callout compass shape layout world overlay map radar draw grid fog alert ping)
declare -A limits=([tacmap]=4.5 [alert]=1.5 [ping]=1.5) best_ms

# time_once COMPILER NAME
time_once() {
    local TIMEFORMAT='%3U %3S' user system ms
    { time "$1" -std=c++17 -O2 -I "$root/include" -c "$2.cpp" -o unit.o 2>&3; } 3>&2 2>seconds
    read -r user system <seconds
    ms=$((10#${user/./} + 10#${system/./}))
    if ((ms < ${best_ms[$1 $2]:-ms + 1})); then best_ms[$1 $2]=$ms; fi
}

includes() {
    local name compiler ratio
    printf '#include <%s>\n' vector string algorithm cmath >standard.cpp
    for name in "${topics[@]}"; do echo "#include <tacmap/$name.hpp>" >"$name.cpp"; done
    # In rounds, so that a slow spell of the machine falls on every file alike.
    for _ in {1..9}; do
        for compiler in "${compilers[@]}"; do
            for name in standard "${topics[@]}"; do time_once "$compiler" "$name"; done
        done
    done

    echo "| Header | GCC $(g++ -dumpversion) | Clang $(clang++ -dumpversion | cut -d. -f1) |"
    echo '|---|---|---|'
    for name in "${topics[@]}"; do
        printf '| %s |' "\`$name.hpp\`"
        for compiler in "${compilers[@]}"; do
            ratio=$(awk "BEGIN { printf \"%.2f\", ${best_ms[$compiler $name]} / ${best_ms[$compiler standard]} }")
            printf ' %s |' "$ratio"
            awk "BEGIN { exit $ratio > ${limits[$name]:-$ratio} }" || missed+=("$name.hpp with $compiler")
        done
        echo
    done
    echo "| the four standard headers | ${best_ms[g++ standard]} ms | ${best_ms[clang++ standard]} ms |"
}

sizes() {
    g++ -std=c++17 -I "$root/include" "$root/conformance/internal/hosts/sizes.cpp" -o sizes
    printf '| Object | Bytes |\n|---|---|\n'
    ./sizes
}

(($#)) || set -- includes sizes
for table; do
    [[ $table == includes || $table == sizes ]] || { echo "usage: measure.sh [includes] [sizes]" >&2 && exit 2; }
done
require "${compilers[@]}"
make_work_folder
cd "$work"
missed=()
for table; do
    "$table"
    echo
done
((${#missed[@]} == 0)) || fail "$(printf 'Over its limit: %s\n' "${missed[@]}")"
