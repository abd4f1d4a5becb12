#!/usr/bin/env bash
# Builds the C API under build/ as a shared, unoptimised library, and prints its path.
# If TACMAP_LIBRARY names a library already, this builds nothing and prints that one's path.
set -euo pipefail

if [[ -n ${TACMAP_LIBRARY:-} ]]; then
    [[ -f $TACMAP_LIBRARY ]] || { echo "TACMAP_LIBRARY names $TACMAP_LIBRARY, which is not a file." >&2 && exit 1; }
    realpath "$TACMAP_LIBRARY"
    exit
fi

command -v cmake >/dev/null || { echo "CMake is missing (apt install cmake g++ make)." >&2 && exit 1; }
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$root/build/c-library
[[ -d $build ]] || echo "Building tacmap's library in $build" >&2
if ! log=$(cmake -S "$root" -B "$build" -DTACMAP_C=ON -DBUILD_SHARED_LIBS=ON \
    -DTACMAP_EXAMPLES=OFF -DTACMAP_CONFORMANCE=OFF -DTACMAP_BENCHMARKS=OFF 2>&1 && cmake --build "$build" 2>&1); then
    echo "$log" >&2
    exit 1
fi
if [[ $OSTYPE == darwin* ]]; then echo "$build/libtacmap_c.dylib"; else echo "$build/libtacmap_c.so"; fi
