#!/usr/bin/env bash
# Checks that the programs of the last release work once rebuilt, and that the vectors of every release still run.
#
#   run.sh ADAPTER [CHECK...]    runs those checks, or all. ADAPTER is the reference adapter, built from this tree.
#   run.sh --list                names them
#
# Only the cases in corrected-VERSION.txt may differ from what that release wanted, and each of them must.
# TACMAP_LIBRARY names this tree's C library, which is otherwise built. TACMAP_JOBS says how many checks run at once (2).
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/../hosts/checks.sh"

declare -rA commits=([1.0.0]=302e4bc [1.1.0]=8bed0d4)
readonly last=1.1.0 here=$root/conformance/internal/released

# unpack VERSION [PATH...]: that release's files, in ./released.
unpack() {
    local commit=${commits[$1]}
    git -C "$root" cat-file -e "$commit^{commit}" || fail "This clone lacks commit $commit. Try git fetch --unshallow."
    mkdir released
    git -C "$root" archive "$commit" "${@:2}" | tar -x -C released
}

# The last release's tree after an upgrade: the headers and the bindings are today's, and the programs are its own.
unpack_upgraded() {
    unpack "$last"
    local part
    for part in include examples/{python/tacmap,lua/tacmap,lua/tacmap.lua,csharp/Tacmap}; do
        rm -r "released/$part"
        cp -R "$root/$part" "released/$part"
    done
}

use_library() {
    TACMAP_LIBRARY=$("$root/examples/common/c_library.sh")
    export TACMAP_LIBRARY
}

# run_vectors VERSION COMMAND...: the runner itself fails a listed case that passes, or that does not exist.
run_vectors() {
    python3 -B "$root/conformance/run.py" --vectors released/conformance/vectors \
        --known-failures "$here/corrected-$1.txt" --explain 0 --json report.json -- "${@:2}"
    python3 -c '
import json, sys
cases = json.load(open("report.json", encoding="utf-8"))["cases"]
broken = [case["id"] for case in cases if "fault" in case or "unsupported" in case]
sys.exit(f"A corrected case may get another answer, but these got none: {broken}" if broken else 0)'
}

old_vectors() {
    unpack "$1" conformance/vectors
    run_vectors "$1" "$adapter"
}

each_case_names_its_rule() {
    local line
    while read -r line; do
        [[ $line =~ ^[^\ ]+\ +#\ ([A-Z]+-[0-9]+):\ . ]] || fail "Expected 'ID  # RULE: what was wrong' in: $line"
        grep -rqF "**${BASH_REMATCH[1]}**" "$root/conformance/spec" || fail "The spec has no rule ${BASH_REMATCH[1]}."
        grep -qw -- "${BASH_REMATCH[1]}" "$root/docs/changelog.md" || fail "The changelog lacks ${BASH_REMATCH[1]}."
    done < <(sed -sE '1d; /^(#|$)/d' "$here"/corrected-*.txt)
}

# The docs show a path after `tacmap/`, or as a heading of the API reference.
documented_paths() {
    unpack "$last" README.md docs
    grep -rhoP --include='*.md' '(\btacmap/|^## )\K[a-z_/]+\.(hpp|h)\b' released | sort -u >shown
    grep -qx map/view.hpp shown || fail "Found no header of the API reference."
    local header
    while read -r header; do
        [[ -f $root/include/tacmap/$header ]] || fail "The docs of $last show $header, which is gone."
    done <shown
}

# The release's own build files and tests, with its warnings as errors. That takes in the playground, if SDL2 is here.
old_examples() {
    unpack_upgraded
    cmake -S released -B build -G Ninja -DTACMAP_CONFORMANCE=OFF -DTACMAP_BENCHMARKS=OFF -DTACMAP_WERROR=ON
    cmake --build build --parallel 1
    (cd build && ctest --output-on-failure --no-tests=error)
}

old_guide() {
    unpack_upgraded
    python3 -B released/conformance/internal/docs/check.py
}

old_adapter() {
    unpack_upgraded
    printf '#include "%s"\n' released/conformance/reference/*.cpp >one_unit.cpp
    g++ -std=c++17 -O0 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror -I released/include one_unit.cpp -o adapter
    run_vectors "$last" ./adapter
}

old_c() {
    unpack_upgraded
    use_library
    released/examples/c/check.sh
}

old_python() {
    unpack_upgraded
    use_library
    # One of its tests wanted a name left out, which now takes another side of its icon (TAG-15).
    sed -i 's/"Tiger"}, {"Maus"})/"Tiger"}, {"Maus", "Tiger"})/' released/examples/python/wot/test_wot_grid.py
    released/examples/python/wot/check.sh
    python3 released/conformance/internal/c_api/guides.py python | PYTHONPATH=released/examples/python /usr/bin/python3
}

old_lua() {
    unpack_upgraded
    use_library
    cd released/examples/lua
    SDL_VIDEODRIVER=x11 xvfb-run -a -s "-screen 0 1280x720x24" love tests/play "$PWD/game.png"
}

old_csharp() {
    unpack_upgraded
    use_library
    cp "$TACMAP_LIBRARY" libtacmap_c.so
    mcs -langversion:7.2 -unsafe -target:library -out:Tacmap.dll -recurse:'released/examples/csharp/Tacmap/*.cs'
    mcs -langversion:7.2 -warnaserror -reference:Tacmap.dll -out:Radar.exe released/examples/csharp/Radar/*.cs
    mono Radar.exe | diff released/examples/csharp/Tests/radar.txt -
}

if [[ ${1:-} != -* ]]; then
    [[ -f ${1:-} && -x $1 ]] || { echo "usage: $0 ADAPTER [CHECK...]    (ADAPTER is a program)" >&2 && exit 2; }
    adapter=$(realpath "$1")
    shift
fi

check old-adapter 'git g++ python3 <nlohmann/json.hpp>' old_adapter
check old-examples 'git g++ cmake ninja python3' old_examples
check old-guide 'git g++ python3' old_guide
check old-c 'git gcc cmake sdl2-config' old_c
check old-python 'git cmake python3' old_python
check old-lua 'git cmake love xvfb-run' old_lua
check old-csharp 'git cmake mcs' old_csharp
for version in "${!commits[@]}"; do check "vectors-$version" 'git python3' old_vectors "$version"; done
check documented-paths git documented_paths
check corrected-rules grep each_case_names_its_rule
run_checks "$@"
