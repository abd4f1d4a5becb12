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

# With no include path, so neighbours must be found by relative path. One unit proves a whole chain of headers.
# A kernel's body has no `#pragma once`, and is not meant to stand alone.
each_header_alone() {
    local chain header units=0
    python3 "$here/includes.py" chains "$headers" >rows
    while read -ra chain; do
        for header in "${chain[@]}"; do
            if grep -qE '^#(pragma once|ifndef TACMAP_\w+_H$)' "$headers/$header"; then
                printf '#include "%s"\n' "$headers/$header" "$headers/$header"
            fi
        done >"unit$((++units)).cpp"
    done <rows
    "$1" -std=c++17 "${strict[@]}" -fsyntax-only unit*.cpp
}

# spoiled HEADER INCLUDED COMPLAINT: in a copy where the one includes the other, the check must make that complaint.
spoiled() {
    rm -rf copy
    cp -R "$headers" copy
    mkdir -p "$(dirname "copy/$1")"
    echo "#include \"$2\"" >>"copy/$1"
    ! python3 "$here/includes.py" check copy >complaints || fail "$1 got away with including $2."
    grep -F "$3" complaints || fail "Expected '$3' in: $(<complaints)"
}

include_directions() {
    python3 "$here/includes.py" check "$headers"
    spoiled detail/base/plane.hpp ../../core/ids.hpp 'must not include core/ids.hpp'
    spoiled core/ids.hpp ../detail/geometry/hull.hpp 'must not include detail/geometry/hull.hpp'
    spoiled detail/draw/stray.hpp ../../map/view.hpp 'must not include map/view.hpp'
    spoiled radar/tick.hpp ../ping/codec.hpp 'must not include ping/codec.hpp'
    spoiled callout/stray.hpp ../alert/attack.hpp 'must not include alert/attack.hpp'
    spoiled map/view.hpp ../minimap/input.hpp 'must not include minimap/input.hpp'
    spoiled alert/history.hpp attack.hpp 'minimap.hpp must not reach alert/attack.hpp'
    spoiled fog/image.hpp ../core/draw.hpp 'fog.hpp must compile no drawing'
    spoiled core/assert.hpp span.hpp 'These include each other'
    spoiled core/stray.hpp ids.hpp 'does not reach core/stray.hpp'
    spoiled stray.hpp core/ids.hpp 'stray.hpp is in no known level'
}

own_macros_only() {
    ! grep -rnP '^\s*#\s*(define|undef)\s+(?!TACMAP_|tacmap_)\w' "$headers" || fail "A macro's name must start with TACMAP_, or tacmap_ for a C function."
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

# A leak tracker's macro follows the standard headers, which could not survive it either.
leak_tracker() {
    {
        grep -rhoE '#include <[a-z_]+>' "$headers" "$here/tour" | sort -u
        echo 'void* operator new(std::size_t size, const char* file, int line);'
        echo '#define new new(__FILE__, __LINE__)'
    } >first.hpp
    build_tour "$@" -fsyntax-only -include first.hpp
}

index_macro() {
    printf '%s\n' '#include <X11/Xos.h>' '#include <tacmap/tacmap.hpp>' '#ifndef index' '#error "index is gone"' '#endif' \
        'static_assert((tacmap::RadarBlip{}.index)() == tacmap::RadarBlip{}.point_index());' >host.cpp
    "$@" -std=c++17 "${strict[@]}" -I "$root/include" -fsyntax-only host.cpp
    after_header X11/Xos.h 'index rindex' "$@"
}

# temporaries 'MARKS' COMPILER...: the lines marked `refused` get errors, those with the marks warnings, and no others.
temporaries() {
    local source=$here/temporaries.cpp
    marked() { grep -nE ";  +// ($1)$" "$source" | cut -d: -f1; }
    reported() { sed -nE "s/.*temporaries\.cpp:([0-9]+):[0-9]+: $1: .*/\1/p" said | uniq; }
    LC_ALL=C "${@:2}" -std=c++17 -I "$root/include" -fsyntax-only "$source" 2>said || true
    diff <(marked refused) <(reported error) || fail "Other lines were refused (>) than are marked (<)."
    # A compiler may drop its warnings once it has met an error.
    sed -E '/;  +\/\/ refused$/s/.*//' "$source" >temporaries.cpp
    LC_ALL=C "${@:2}" -std=c++17 "${strict[@]}" -Wno-error -Wno-unused-parameter -I "$root/include" -fsyntax-only \
        temporaries.cpp 2>said
    diff <(marked "$1") <(reported warning | sort -nu) || fail "Other lines drew warnings (>) than are marked (<)."
}

small_stack() {
    local compile=("$1" -std=c++17 "${strict[@]}" -O0 -I "$root/include" "$here/small_stack.cpp")
    "${compile[@]}" -o program
    "${compile[@]}" -DTHROUGH_THE_STACK -o control
    ulimit -c 0 -s 256
    ! ./control || fail "create() fits this stack, so this check would prove nothing."
    ./program
}

# There is no MSVC here, so this only preprocesses with its macros, and reads where the pragmas fall.
msvc_contraction() {
    # pragmas FLAG...: a word for each pragma, and a `kernel` for each run of SSE2 code.
    pragmas() {
        g++ -std=c++17 -E -P -x c++ -mavx2 "$@" "$headers/tacmap.hpp" |
            sed -nE 's/^#pragma fp_contract\((on|off)\)/\1/p; s/^namespace tacmap::detail::sse2.*/kernel/p' | uniq | xargs
    }
    local flags guarded='^(off kernel on ?)+$'
    for flags in '1940 -D_M_FP_CONTRACT' '1940 -D_M_FP_FAST' '1929 -D_M_FP_PRECISE'; do
        # shellcheck disable=SC2086  # Two flags.
        [[ $(pragmas -D_MSC_VER=$flags) =~ $guarded ]] || fail "With $flags, a kernel is not between off and on."
    done
    for flags in '1940 -D_M_FP_PRECISE' '1929 -D_M_FP_STRICT'; do
        # shellcheck disable=SC2086  # Two flags.
        [[ $(pragmas -D_MSC_VER=$flags) == kernel ]] || fail "With $flags, the host's setting is touched."
    done
}

# Clang in MSVC's mode, which reads the headers as MSVC would. The standard library is MinGW's.
clang_cl() {
    local folder includes=()
    while read -r folder; do
        [[ $folder == */c++* || $folder == */x86_64-w64-mingw32/include ]] && includes+=(-imsvc "$folder")
    done < <(x86_64-w64-mingw32-g++ -E -v -x c++ /dev/null 2>&1 | sed -n '/^#include </,/^End/s/^ //p' | xargs realpath)
    printf '%s\n' '#include <_mingw.h>' '#undef __MINGW_IMPORT' '#define __MINGW_IMPORT extern __declspec(dllimport)' >first.h
    clang --driver-mode=cl /std:c++17 /W4 /WX /permissive- /GR- /Zs -Xclang -fgnuc-version=4.2.1 -D__STRICT_ANSI__ \
        "${includes[@]}" /FI"$PWD/first.h" -I "$root/include" -- "$here/tour/main.cpp" "$root/cmake/tacmap_c.cpp"
}

# Unreal makes errors of two warnings that only MSVC has: C4702 for code that a template cannot reach, and C4582.
unreal_warnings() {
    local leaves='anyOf(returnStmt(), compoundStmt(has(returnStmt())))'
    printf '%s\n' '#include <tacmap/tacmap.hpp>' '#include <tacmap/c/implementation.hpp>' \
        'template <bool B> int control() { if constexpr (B) return 1; return 2; }' >unit.cpp
    clang-query -c 'set traversal IgnoreUnlessSpelledInSource' \
        -c "match ifStmt(isConstexpr(), unless(isExpansionInSystemHeader()), unless(hasElse(stmt())), hasThen($leaves))" \
        unit.cpp -- -std=c++17 -I "$root/include" >found
    grep -q 'unit.cpp:3' found || fail "The query missed its control."
    ! grep 'binds here' found | grep -v unit.cpp:3 || fail "An if constexpr that returns needs an else."
    ! grep -rlZE '^\s*union\b' "$headers" | xargs -0 grep -L TACMAP_DETAIL_BEGIN_UNION | grep . ||
        fail "A union needs the guards of detail/base/unions.hpp."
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

fast_math() {
    "$@" -std=c++17 "${strict[@]}" -ffast-math -I "$root/include" "$here/non_finite.cpp" -o program
    ./program
}

# hash.sh builds and runs the tour in each mode. These are the pairs of modes that it leaves out.
check gcc-c++20-bare g++ build_tour g++ -fsyntax-only -std=c++20 "${bare[@]}"
check clang-c++20 clang++ build_tour clang++ -fsyntax-only -std=c++20 -DNDEBUG
check libc++-c++17 'clang++ libc++' build_tour clang++ -fsyntax-only -stdlib=libc++
check clang19-c++17-bare clang++-19 build_tour clang++-19 -fsyntax-only "${bare[@]}"
check each-header-gcc 'g++ python3' each_header_alone g++
check each-header-clang 'clang++ python3' each_header_alone clang++
check fast-math-gcc g++ fast_math g++ -O2
check fast-math-clang14 clang++-14 fast_math clang++-14 -O2
check fast-math-clang19 clang++-19 fast_math clang++-19 -O2
check fast-math-native clang++-19 fast_math clang++-19 -O3 -march=native
check two-units-gcc 'g++ qemu-x86_64' two_units g++ -O2
check two-units-clang 'clang++ qemu-x86_64' two_units clang++ -O0
check windows-h x86_64-w64-mingw32-g++ after_header windows.h 'near far ERROR DrawText' x86_64-w64-mingw32-g++
check xlib-h 'g++ <X11/Xlib.h>' after_header X11/Xlib.h 'None Status Always Success' g++
check xos-h 'g++ <X11/Xos.h>' index_macro g++
check leak-tracker g++ leak_tracker g++
check macros-gcc g++ host_macros g++
check macros-clang clang++ host_macros clang++
check macros-aarch64 aarch64-linux-gnu-g++ host_macros aarch64-linux-gnu-g++
check own-macros-only grep own_macros_only
check own-assertion g++ own_assertion
check temporaries-gcc g++ temporaries none g++
check temporaries-clang14 clang++-14 temporaries warned clang++-14 -ferror-limit=0
check temporaries-clang19 clang++-19 temporaries 'warned.*' clang++-19 -Wdangling-assignment-gsl -ferror-limit=0
check small-stack-gcc g++ small_stack g++
check small-stack-clang clang++ small_stack clang++
check msvc-contraction g++ msvc_contraction
check msvc-clang-cl 'clang x86_64-w64-mingw32-g++' clang_cl
check unreal-warnings clang-query unreal_warnings
check include-directions python3 include_directions
run_checks "$@"
