#!/usr/bin/env bash
# Measures the tests' line coverage of include/tacmap, lists the lines that they miss, and fails under 98%.
# The tests are built with ASan and UBSan too, in build/sanitizers, so that one build and one run serve both.
#
# Clang's source-based coverage counts an inline function that is never called, but has no record of a template that is
# never instantiated. This finds those in the preprocessed headers and counts all their lines as missed. A line of a
# template is covered when any instantiation runs it. Blank lines, comments and what #if leaves out are not counted.
set -euo pipefail

if (($# > 0)); then
    echo "conformance/internal/coverage.sh takes no arguments. It needs clang++, llvm-cov and llvm-profdata of one version," >&2
    echo "and the tests' packages. CMAKE_BUILD_PARALLEL_LEVEL sets the number of jobs." >&2
    exit 2
fi
for tool in cmake clang++ llvm-cov llvm-profdata; do
    command -v "$tool" > /dev/null || { echo "$tool is not installed (Debian: cmake clang llvm)." >&2; exit 2; }
done

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
build="$root/build/sanitizers"
programs=(tacmap-tests tacmap-allocation-tests tacmap-assertion-tests)
flags=(-g1 '-fsanitize=address,undefined,float-cast-overflow' -fno-sanitize-recover=all -fprofile-instr-generate
    -fcoverage-mapping)

cmake -S "$root" -B "$build" --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++ -DTACMAP_REQUIRE_PACKAGES=ON \
    -DTACMAP_WERROR=ON -DTACMAP_BENCHMARKS=OFF "-DCMAKE_CXX_FLAGS=${flags[*]}"
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-2}" --target "${programs[@]}"

for program in "${programs[@]}"; do
    LLVM_PROFILE_FILE="$build/$program.profraw" "$build/$program" >&2
    llvm-profdata merge "$build/$program.profraw" -o "$build/$program.profdata"
    llvm-cov export -format=lcov "-instr-profile=$build/$program.profdata" "$build/$program"
done > "$build/lines.lcov"
clang++ -std=c++17 -E "$root/include/tacmap/tacmap.hpp" -o "$build/headers.ii"

HEADERS="$root/include/tacmap/" awk '
    # A path within include/tacmap without its "folder/.." steps, or "" for any other.
    function header(path) {
        if (index(path, ENVIRON["HEADERS"]) != 1) return ""
        path = "/" substr(path, length(ENVIRON["HEADERS"]) + 1)
        while (sub(/\/[a-z_0-9]+\/\.\.\//, "/", path)) {}
        return "include/tacmap" path
    }

    FNR == NR {
        if (/^SF:/) file = header(substr($0, 4))
        if (/^DA:/ && file != "" && split(substr($0, 4), record, ",")) runs[file ":" record[1]] += record[2]
        next
    }

    /^# [0-9]+ "/ {
        line = $2 - 1
        sub(/^[^"]*"/, "")
        sub(/"[ 0-9]*$/, "")
        file = header($0)
        next
    }

    { place = file ":" ++line }
    file == "" || !/[^ ]/ { next }

    # A body that opens on a line of which Clang has no record, and all of it.
    depth > 0 || (!(place in runs) && /\)[a-z& ]* \{/) {
        runs[place] += 0
        depth += gsub(/\{/, "") - gsub(/\}/, "")
    }
    place in runs { code[place] = 1 }

    END {
        for (place in code) {
            ++total
            if (runs[place] > 0) ++covered
            else print "missed " place | "sort -t: -k1,1 -k2,2n"
        }
        close("sort -t: -k1,1 -k2,2n")
        if (total == 0) { print "No line of include/tacmap was measured."; exit 1 }
        printf "Line coverage of include/tacmap: %.2f%% (%d of %d lines); 98%% is required.\n", \
            100 * covered / total, covered, total
        exit covered * 100 < total * 98
    }
' "$build/lines.lcov" "$build/headers.ii"
