# shellcheck shell=bash
# Tries cmake/amalgamate.cmake on small, awkward libraries. Source checks.sh first.
# shellcheck disable=SC2154  # checks.sh sets $root.

# Makes a library of the given files, as NAME TEXT pairs, around a copy of the generator.
mock_library() {
    rm -rf include
    mkdir -p cmake include/tacmap/simd
    cp "$root/cmake/amalgamate.cmake" cmake
    cp "$root/LICENSE" .
    while (($#)); do
        printf '%s\n' "$2" >"include/tacmap/$1"
        shift 2
    done
}

# shellcheck disable=SC2016  # CMake must not expand these either.
readonly awkward_text='// one; two;; [ unclosed [[ ]=] "quote ${root} @root@ $<0:x> \; \\ \n \1 é
#define TWO_LINES(x) \
    x;'

awkward_library() {
    mock_library \
        tacmap.hpp '#pragma once
#if MODE == 1
#  include "simd/outer.hpp"  // A remark.
#elif MODE == 2
#include "common.hpp"
#else
#ifdef NEVER
#include "common.hpp"
#endif
#endif
#include "./common.hpp"
#include "simd/../common.hpp"
#include "text.hpp"
namespace narrow {
#define WIDTH 4
#include "simd/body.hpp"
}
namespace wide {
#define WIDTH 8
#include "simd/body.hpp"
}' \
        simd/outer.hpp $'#pragma once\n#include "../common.hpp"\nint outer = common;' \
        common.hpp $'#pragma once\n#include "tacmap.hpp"\nint common = 1;' \
        simd/body.hpp $'#include "../text.hpp"\nint width = WIDTH;\n#undef WIDTH' \
        text.hpp $'#pragma once\n'"$awkward_text"$'\nint text[] = {1};'
}

generator_keeps_meaning() {
    local mode header
    awkward_library
    cmake -P cmake/amalgamate.cmake
    for mode in 1 2 3; do
        for header in tacmap single; do
            g++ -E -P -DMODE=$mode -include "include/$header/tacmap.hpp" -x c++ /dev/null | tr -s ' \n' ' ' >$header.out
        done
        diff tacmap.out single.out
    done
    [[ $(<include/single/tacmap.hpp) == *"$(<LICENSE)"*"$awkward_text"* ]] || fail "The licence or a comment changed."

    cp include/single/tacmap.hpp clean
    find include/tacmap LICENSE -type f -exec sed -i '1s/^/\xEF\xBB\xBF/; s/$/\r/' {} +
    cmake -P cmake/amalgamate.cmake
    cmp clean include/single/tacmap.hpp
}

# generator_says MESSAGE OPTION...
generator_says() {
    ! cmake "${@:2}" -P cmake/amalgamate.cmake 2>said || fail "The generator should have said: $1"
    tr -s ' \n' ' ' <said | grep -F "$1"
}

generator_refuses() {
    awkward_library
    generator_says 'is stale' -DCHECK=ON
    cmake -P cmake/amalgamate.cmake
    cmake -DCHECK=ON -P cmake/amalgamate.cmake
    echo '// More.' >>include/tacmap/simd/body.hpp
    generator_says 'is stale' -DCHECK=ON
    ! grep More include/single/tacmap.hpp || fail "The check wrote the file."

    mock_library tacmap.hpp '#include "gone.hpp"'
    generator_says 'gone.hpp, which does not exist'
    mock_library tacmap.hpp '#include "tacmap.hpp"'
    generator_says 'includes itself'
    mock_library tacmap.hpp '#include KERNEL'
    generator_says 'quoted relative path'
}
