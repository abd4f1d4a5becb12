#!/usr/bin/env bash
# Requires the same bits, the pinned hash, from every compiler, CPU and mode. A build is dear, so each tries several.
#
#   hash.sh [CHECK...]    runs those checks, or all
#   hash.sh --list        names them
#   hash.sh --pin         rewrites pinned-hash.txt from the scalar code, after a deliberate change of results
#
# TACMAP_JOBS says how many checks run at once (2).
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/checks.sh"
source "$(dirname "${BASH_SOURCE[0]}")/tour.sh"

readonly fused=(-O3 -march=native -ffp-contract=fast)

# emulated EMULATOR COMPILER FLAG...
emulated() {
    build_tour "${@:2}" -static
    expect_pinned "$1" ./tour
}

# also_without_avx2 CPU COMPILER FLAG...: the same program runs here, and on that emulated CPU.
also_without_avx2() {
    echo 'int main() { __asm__ volatile("vpaddd %ymm0, %ymm0, %ymm0"); }' | "$2" -x c++ - -o control
    ulimit -c 0
    ! qemu-x86_64 -cpu "$1" ./control || fail "The emulated CPU runs AVX2, so this check would prove nothing."
    tour_with "${@:2}" -O2 -march=x86-64
    expect_pinned qemu-x86_64 -cpu "$1" ./tour
}

windows() {
    build_tour x86_64-w64-mingw32-g++ -O2 -static -o tour.exe
    export WINEPREFIX=$PWD/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    trap 'wineserver -k || true' EXIT # The server of this prefix alone.
    expect_pinned wine ./tour.exe
}

webassembly() {
    # Debian's Emscripten finds its JavaScript optimiser there.
    export NODE_PATH=${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs
    # shellcheck source=../../../examples/common/emscripten.sh
    source "$root/examples/common/emscripten.sh"
    build_tour em++ -O2 "${wasm_features[@]}" -sSINGLE_FILE=1 -sTOTAL_STACK=1MB -o tour.js
    expect_pinned node tour.js
}

# GCC with MSVC's macros, so that the headers take MSVC's branches. The standard headers come first, and keep GCC's.
as_msvc() {
    {
        grep -rhoE '#include <([a-z_]+|emmintrin\.h)>' "$root/include/tacmap" "$root/conformance/internal/hosts/tour" | sort -u
        printf '#undef %s\n' __GNUC__ __SSE2__ __SSE2_MATH__ __x86_64__
        printf '#define %s\n' '_MSC_VER 1940' '_M_X64 100' '__forceinline inline' '__pragma(text)'
    } >first.hpp
    tour_with g++ -include first.hpp
}

# The other checks mean something only if the run notices a product that is fused into a sum.
notices_fusing() {
    cp -R "$root/include/tacmap" .
    find tacmap -type f -exec sed -i -E 's/__asm__ *\("" *: *"\+[xw]"\([^;]*;/;/' {} +
    ! diff -rq "$root/include/tacmap" tacmap || fail "Found no rounding guard to remove."
    build_tour aarch64-linux-gnu-g++ -O2 -static -w -I . -DTOUR_FIRST_TOPICS
    qemu-aarch64 ./tour >printed
    grep -q ' map$' printed || fail "The run printed no hash of the map."
    ! grep -Fxq "$(grep ' map$' printed)" "$pinned_hash" || fail "The map's hash is the same without the rounding guard."
}

if [[ ${1:-} == --pin ]]; then
    require g++
    make_work_folder
    cd "$work"
    build_tour g++ -O0 -DTACMAP_NO_SIMD
    ./tour >printed
    tee "$pinned_hash" <printed
    exit
fi

check windows 'x86_64-w64-mingw32-g++ wine wineserver' windows
check webassembly 'em++ node' webassembly
check aarch64 'aarch64-linux-gnu-g++ qemu-aarch64' emulated qemu-aarch64 aarch64-linux-gnu-g++ -O2
check aarch64-clang 'aarch64-linux-gnu-g++ clang++ qemu-aarch64' \
    emulated qemu-aarch64 clang++ --target=aarch64-linux-gnu -O2
check s390x 's390x-linux-gnu-g++ qemu-s390x' emulated qemu-s390x s390x-linux-gnu-g++ -O2
check guard-removed 'aarch64-linux-gnu-g++ qemu-aarch64' notices_fusing
check gcc-native-c++20 g++ tour_with g++ -std=c++20 -DNDEBUG "${fused[@]}"
check clang19-native-c++20 clang++-19 tour_with clang++-19 -std=c++20 "${fused[@]}"
check gcc-O2 'g++ qemu-x86_64' also_without_avx2 Nehalem g++
check clang-O2-bare 'clang++ qemu-x86_64' also_without_avx2 qemu64 clang++ -DNDEBUG "${bare[@]}" # Nothing past SSE3.
check gcc-no-simd-bare g++ tour_with g++ -Os -DTACMAP_NO_SIMD -DNDEBUG "${bare[@]}"
check gcc-debug g++ tour_with g++
check msvc-branches g++ as_msvc
check libc++-debug-c++20-bare 'clang++ libc++' tour_with clang++ -stdlib=libc++ -std=c++20 "${bare[@]}"
run_checks "$@"
