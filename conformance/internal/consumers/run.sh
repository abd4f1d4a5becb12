#!/usr/bin/env bash
# Takes tacmap into a small project in each way that a user can, outside this tree and in a path with a space.
#
#   run.sh [CHECK...]    runs those checks, or all
#   run.sh --list        names them
#
# TACMAP_JOBS says how many checks run at once (2).
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/../hosts/checks.sh"
readonly here=$root/conformance/internal/consumers
source "$here/amalgamate.sh"

# The user's own settings would show up as tacmap's footprint, or find another tacmap.
unset CXXFLAGS CPPFLAGS LDFLAGS CMAKE_BUILD_TYPE CMAKE_PREFIX_PATH PKG_CONFIG_PATH DESTDIR "${!GIT_@}"
export CMAKE_GENERATOR=Ninja

# Copies get this version in core/version.hpp alone, so a build system that reports it has read it from there.
readonly version=7.31.209

copy_tacmap() {
    mkdir -p "$1"
    find "$root" -mindepth 1 -maxdepth 1 ! -name '.*' ! -name 'build*' -exec cp -R -t "$1" {} +
    local major minor patch
    IFS=. read -r major minor patch <<<"$version"
    sed -i -E "s/(_MAJOR) [0-9]+/\1 $major/; s/(_MINOR) [0-9]+/\1 $minor/; s/(_PATCH) [0-9]+/\1 $patch/" \
        "$1/include/tacmap/core/version.hpp"
}

make_repository() {
    copy_tacmap repository
    export GIT_CONFIG_GLOBAL=/dev/null
    git -C repository init -q -b main
    git -C repository add .
    git -C repository -c user.name=tacmap -c user.email=tacmap@example.invalid commit -q -m 'Add tacmap'
    url=file://${PWD// /%20}/repository
}

# copy_game [PROJECT]
copy_game() {
    mkdir game
    cp "$here"/{game.cpp,footprint.cmake} game
    if (($#)); then cp -R "$here/$1/." game; fi
}

expect_line() {
    grep -F -- "$1" "$2" || fail "Expected '$1' in: $(<"$2")"
}

run_game() {
    "$1" >printed
    expect_line "tacmap $version: 2 commands at 50, 50" printed
}

cmake_game() {
    cmake -S game -B build "$@" | tee configured
    cmake --build build
    run_game build/game
}

meson_game() {
    meson setup build game "$@" | tee configured
    meson compile -C build
    run_game build/game
}

copied_folder() {
    copy_tacmap source
    copy_game
    mkdir game/vendor
    mv source/include/tacmap game/vendor/maps # Under any name, and with no include path.
    rm -r source
    g++ -std=c++17 '-DGAME_TACMAP_HEADER="vendor/maps/tacmap.hpp"' game/game.cpp -o program
    run_game ./program
}

single_file() {
    copy_tacmap source
    cmake -P source/cmake/amalgamate.cmake
    copy_game
    mv source/include/single/tacmap.hpp game
    rm -r source
    g++ -std=c++17 -Wall -Wextra -Wpedantic -Werror '-DGAME_TACMAP_HEADER="tacmap.hpp"' game/game.cpp -o program
    run_game ./program
}

# The compiler gets the same tokens from the single file as from the folder, so every other test holds for both.
single_file_is_the_folder() {
    tokens() { g++ -std=c++17 -DNDEBUG -E -P -x c++ "$@" | tr -s ' \n' '\n'; }
    local flags
    for flags in -march=x86-64 -mavx2 -DTACMAP_NO_SIMD; do
        tokens "$flags" -w "$root/include/tacmap/tacmap.hpp" >folder
        tokens "$flags" -w "$root/include/single/tacmap.hpp" | cmp folder -
        grep -qx MapProjection folder
    done
}

# Beyond what footprint.cmake sees: tacmap's CMake files search for nothing, and add nothing to install or package.
cmake_subproject() {
    local in_tacmap='/tacmap(-src)?/[^(]*\([0-9]+\): +'
    cmake_game --trace-redirect=trace "$@"
    grep -qE "$in_tacmap"'add_library' trace || fail "The trace does not show tacmap's commands."
    ! grep -E "$in_tacmap"'(find_|try_|pkg_|enable_)' trace || fail "tacmap searches for things."
    ! find build -name 'CPack*' -o -name compile_commands.json | grep . || fail "tacmap adds those files."
    cmake --install build --prefix "$PWD/installed"
    [[ ! -e installed ]] || fail "tacmap adds to its parent's install."
}

add_subdirectory() {
    copy_game add-subdirectory
    copy_tacmap game/tacmap
    cmake_subproject
    cmake build -DTACMAP_INSTALL=ON
    cmake --install build --prefix "$PWD/installed"
    ls installed/include/tacmap/tacmap.hpp installed/share/cmake/tacmap/tacmapConfig.cmake
}

fetch_content() {
    make_repository
    copy_game fetch-content
    cmake_subproject "-DTACMAP_URL=$url"
}

configure_tacmap() {
    copy_tacmap source
    cmake -S source -B source/build -DTACMAP_CONFORMANCE=OFF -DTACMAP_EXAMPLES=OFF -DTACMAP_BENCHMARKS=OFF
}

# Each of these leaves an install in ./moved, and no trace of where it came from.
install_with_cmake() {
    configure_tacmap
    cmake --install source/build --prefix "$PWD/installed"
    mv installed moved
    rm -r source
}

install_with_cpack() {
    configure_tacmap
    (cd source/build && cpack)
    cmake -E tar xf "source/build/tacmap-$version.tar.gz"
    mv "tacmap-$version" moved
    rm -r source
}

install_with_meson() {
    copy_tacmap source
    meson setup source/build source --prefix "$PWD/installed" \
        -Dconformance=disabled -Dexamples=disabled -Dbenchmarks=disabled
    meson install -C source/build
    mv installed moved
    rm -r source
}

# find_package INSTALLER
find_package() {
    "$1"
    copy_game find-package
    cmake_game "-DCMAKE_PREFIX_PATH=$PWD/moved" -DWANTED_VERSION=7.2
    expect_line "Found tacmap $version in $PWD/moved/" configured
    for other in 6.0 7.32; do
        ! cmake build -DWANTED_VERSION=$other || fail "Version $version passed for $other."
    done
}

# pkg_config INSTALLER
pkg_config() {
    "$1"
    copy_game meson
    export PKG_CONFIG_PATH=$PWD/moved/share/pkgconfig
    pkg-config --exact-version="$version" tacmap || fail "pkg-config reports '$(pkg-config --modversion tacmap)'."
    # pkg-config escapes spaces for a shell to read, as make's does.
    eval "g++ -std=c++17 $(pkg-config --cflags tacmap) game/game.cpp -o program"
    run_game ./program
    meson_game
    expect_line "Found tacmap $version as pkgconfig" configured
}

meson_wrap() {
    make_repository
    copy_game meson
    sed "s|@URL@|$url|" game/subprojects/tacmap.wrap.in >game/subprojects/tacmap.wrap
    meson_game --force-fallback-for=tacmap
    expect_line "Found tacmap $version as internal" configured
    ! grep -E '^tacmap\| .*([Dd]ependency|Library|Has header|WARNING)' configured || fail "tacmap searches, or warns."
    python3 "$here/meson_footprint.py" build
}

# Visual Studio and Xcode keep several configurations, and CTest then runs nothing unless it is told which.
# The presets and test.sh are the real ones. A project of one program stands in for tacmap's, which is slow to build.
multi_config() {
    mkdir conformance
    cp "$root/CMakePresets.json" "$here"/multi-config/* .
    cp "$root/conformance/test.sh" conformance
    local generator
    for generator in 'Ninja Multi-Config' Ninja; do
        export CMAKE_GENERATOR=$generator
        rm -rf build
        cmake --workflow --preset demo
        ls build/demo/ran
        cmake --workflow --preset test
        ls build/test/ran
        rm build/test/ran
        conformance/test.sh --no-install
        ls build/test/ran
    done
}

check multi-config 'g++ cmake ninja' multi_config
check single-file-same g++ single_file_is_the_folder
check single-file-fresh cmake cmake -DCHECK=ON -P "$root/cmake/amalgamate.cmake"
check single-file 'g++ cmake' single_file
check generator 'g++ cmake' generator_keeps_meaning
check generator-refusals cmake generator_refuses
check copied-folder g++ copied_folder
check add-subdirectory 'g++ cmake ninja' add_subdirectory
check fetch-content 'g++ cmake ninja git' fetch_content
check find-package 'g++ cmake ninja' find_package install_with_cmake
check cpack 'g++ cmake cpack ninja' find_package install_with_cpack
check meson-wrap 'g++ meson ninja git python3' meson_wrap
check pkg-config 'g++ cmake meson ninja pkg-config' pkg_config install_with_cmake
check meson-install 'g++ meson ninja pkg-config' pkg_config install_with_meson
run_checks "$@"
