#!/usr/bin/env bash
# Compiles tacmap as hosts do: with their compilers, standards, flags, system headers and macros.
#
#   run.sh [CHECK...]    runs those checks, or all
#   run.sh --list        names them
#
# TACMAP_JOBS says how many checks run at once (2).
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"
source "$(dirname "${BASH_SOURCE[0]}")/tour.sh"

readonly here=$root/conformance/internal/hosts headers=$root/include/tacmap
readonly bare=(-fno-exceptions -fno-rtti)

# With no include path, so neighbours must be found by relative path. A kernel's body has no `#pragma once`.
each_header_alone() {
    local header
    grep -rl '^#pragma once' "$headers" >list
    while read -r header; do
        printf '#include "%s"\n' "$header" "$header" | "$1" -std=c++17 "${strict[@]}" -fsyntax-only -x c++ -
    done <list
}

may_include() {
    local from=${1%%[/.]*} to=${2%%[/.]*}
    [[ $to != tacmap ]] && case $from:$to in
        "$to:$to" | tacmap:* | *:core | *:detail | alert:ping | overlay:map) true ;;
        minimap:ping | minimap:map | minimap:grid | minimap:overlay) true ;;
        minimap:alert) [[ $2 == alert/history.hpp ]] ;;
        *) false ;;
    esac
}

include_directions() {
    local header included
    grep -rE '^\s*#\s*include\s*"' "$headers" | sed -E 's/:\s*#\s*include\s*"([^"]*)".*/\t\1/' >includes
    while IFS=$'\t' read -r header included; do
        included=$(realpath --relative-to="$headers" "${header%/*}/$included")
        header=${header#"$headers/"}
        may_include "$header" "$included" || fail "$header must not include $included."
        echo "$included" >>reached
    done <includes
    find "$headers" -type f ! -name tacmap.hpp -printf '%P\n' >all
    ! grep -vxFf reached all || fail "Nothing includes those, so tacmap.hpp and the single file lack them."

    g++ -std=c++17 -MM -x c++ "$headers/minimap.hpp" >minimap
    ! grep -oE 'alert/[a-z_]+\.hpp' minimap | grep -v history || fail "minimap.hpp reaches those through the history."
}

own_macros_only() {
    ! grep -rnP '^\s*#\s*(define|undef)\s+(?!TACMAP_)\w' "$headers" || fail "A macro's name must start with TACMAP_."
}

# Each name becomes a macro that no use survives. The standard headers, which do use some of them, come first.
host_macros() {
    local name names=(min max near far check verify ensure PI ERROR None Status Always Success DrawText small signals
        slots emit)
    {
        grep -rhoE '#include <[a-z_]+>' "$headers" | sort -u
        printf '#define %s 1 @ 2\n' "${names[@]}"
        echo '#include <tacmap/tacmap.hpp>'
        echo '#define TEXT_OF(tokens) #tokens'
        echo '#define EXPANDED(name) std::string_view(TEXT_OF(name))'
        for name in "${names[@]}"; do echo "static_assert(EXPANDED($name) == \"1 @ 2\", \"$name has changed\");"; done
    } >host.cpp
    "$@" -std=c++17 "${strict[@]}" -I "$root/include" -fsyntax-only host.cpp
}

# after_header HEADER 'MACROS' COMPILER...: the header comes before all else, and its macros are there at the end.
after_header() {
    local name
    {
        echo "#include <$1>"
        echo '#include <tacmap/tacmap.hpp>'
        for name in $2; do printf '#ifndef %s\n#error "%s is gone"\n#endif\n' "$name" "$name"; done
    } >first.hpp
    build_tour "${@:3}" -fsyntax-only -include first.hpp
}

own_assertion() {
    g++ -std=c++17 "${strict[@]}" -DNDEBUG -I "$root/include" "$here/own_assertion.cpp" -o program
    ./program
}

# The linker keeps one copy of each inline function, that of the unit which it meets first.
two_units() {
    local compile=("$@" -std=c++17 "${strict[@]}" -I "$root/include" -c "$here/two_units.cpp")
    "${compile[@]}" -march=x86-64 -DBASELINE_UNIT -o baseline.o
    "${compile[@]}" -mavx2 -mfma -ffp-contract=fast -o wide.o
    "$1" baseline.o wide.o -o baseline-first
    "$1" wide.o baseline.o -o wide-first
    qemu-x86_64 -cpu max ./baseline-first | tee one
    qemu-x86_64 -cpu max ./wide-first | tee other
    diff one other
}

# That CPU has nothing past SSE3.
no_avx2() {
    echo 'int main() { __asm__ volatile("vpaddd %ymm0, %ymm0, %ymm0"); }' | clang++ -x c++ - -o control
    ulimit -c 0
    ! qemu-x86_64 -cpu qemu64 ./control || fail "The emulated CPU runs AVX2, so this check would prove nothing."
    build_tour clang++ -O1 -march=x86-64
    expect_pinned qemu-x86_64 -cpu qemu64 ./tour
}

fast_math() {
    "$@" -std=c++17 "${strict[@]}" -ffast-math -I "$root/include" "$here/non_finite.cpp" -o program
    ./program
}

check gcc-c++17-bare g++ tour_with g++ -Os -DNDEBUG "${bare[@]}"
check gcc-c++20 g++ tour_with g++ -std=c++20 -O2 -DNDEBUG
check clang-c++17-bare clang++ tour_with clang++ -O2 -DNDEBUG "${bare[@]}"
check clang-c++20 clang++ tour_with clang++ -std=c++20 -DNDEBUG
check libc++-c++17 'clang++ libc++' tour_with clang++ -stdlib=libc++
check libc++-c++20-bare 'clang++ libc++' tour_with clang++ -stdlib=libc++ -std=c++20 "${bare[@]}"
check clang19-c++17-bare clang++-19 tour_with clang++-19 "${bare[@]}"
check clang19-c++20 clang++-19 tour_with clang++-19 -std=c++20 -O2
check each-header-gcc g++ each_header_alone g++
check each-header-clang clang++ each_header_alone clang++
check no-avx2 'clang++ qemu-x86_64' no_avx2
check fast-math-gcc g++ fast_math g++ -O2
check fast-math-clang14 clang++-14 fast_math clang++-14 -O2
check fast-math-clang19 clang++-19 fast_math clang++-19 -O2
check fast-math-native clang++-19 fast_math clang++-19 -O3 -march=native
check two-units-gcc 'g++ qemu-x86_64' two_units g++ -O2
check two-units-clang 'clang++ qemu-x86_64' two_units clang++ -O0
check windows-h x86_64-w64-mingw32-g++ after_header windows.h 'near far ERROR DrawText' x86_64-w64-mingw32-g++
check xlib-h 'g++ <X11/Xlib.h>' after_header X11/Xlib.h 'None Status Always Success' g++
check macros-gcc g++ host_macros g++
check macros-clang clang++ host_macros clang++
check macros-aarch64 aarch64-linux-gnu-g++ host_macros aarch64-linux-gnu-g++
check own-macros-only grep own_macros_only
check own-assertion g++ own_assertion
check include-directions g++ include_directions
run_checks "$@"
