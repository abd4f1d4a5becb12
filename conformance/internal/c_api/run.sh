#!/usr/bin/env bash
# Checks the C API and its Python binding.
#
#   run.sh BUILD_FOLDER [CHECK...]
#
# The checks are headers, cmake, meson, header_only, fuzz and python. With none named, it runs them all.
# FUZZ_SECONDS is 10 by default. PYTHON, by default /usr/bin/python3, needs NumPy, pip, setuptools and wheel.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../../.." && pwd)
mkdir -p "${1:?Name a folder to build in.}"
build=$(cd "$1" && pwd)
shift
python=${PYTHON:-/usr/bin/python3}
warnings=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
cd "$build"

# The soname has the ABI's version, and a program whose headers have another is told to rebuild.
refuses_other_layouts() {
  local version
  version=$(sed -n 's/.*TACMAP_ABI_VERSION = \([0-9]*\),/\1/p' "$1/include/tacmap/c/base.h")
  readelf --dynamic "$1/lib/libtacmap_c.so" | grep -F "soname: [libtacmap_c.so.$version]" >/dev/null
  mkdir -p "$1/other/tacmap/c"
  cp "$1"/include/tacmap/c/*.h "$1/other/tacmap/c"
  sed -i "s/ABI_VERSION = $version,/ABI_VERSION = $((version + 1)),/" "$1/other/tacmap/c/base.h"
  gcc -std=c99 "${warnings[@]}" -I"$1/other" "$here/other_layout.c" -L"$1/lib" -ltacmap_c -o "$1/other/program"
  LD_LIBRARY_PATH=$1/lib "$1/other/program"
}

# Checks an installed library, and runs the C tests with the flags that pkg-config gives for it.
use_installed() {
  local libraries=$1/lib flags
  "$python" "$here/pins.py" --library "$libraries/libtacmap_c.so"
  if readelf --dynamic "$libraries/libtacmap_c.so" | grep NEEDED | grep -v -e 'libm\.' -e 'libc\.' -e 'ld-linux'; then
    echo "The library needs more than the C library." >&2
    return 1
  fi
  read -ra flags <<<"$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs tacmap_c)"
  gcc -std=c99 "${warnings[@]}" "$here/tests.c" "${flags[@]}" -o "$1/tests"
  LD_LIBRARY_PATH=$libraries "$1/tests"
  refuses_other_layouts "$1"
}

check_headers() {
  "$python" "$here/generators_test.py"
  for header in "$root"/include/tacmap/c/*.h; do gcc -std=c99 "${warnings[@]}" -fsyntax-only -xc "$header"; done
}

check_cmake() {
  cmake -S "$root" -B cmake -G Ninja -DTACMAP_C=ON -DBUILD_SHARED_LIBS=ON -DTACMAP_WERROR=ON -DTACMAP_EXAMPLES=OFF \
    -DTACMAP_CONFORMANCE=OFF -DTACMAP_BENCHMARKS=OFF -DCMAKE_INSTALL_LIBDIR=lib >/dev/null
  cmake --build cmake
  cmake --install cmake --prefix "$build/cmake-prefix" >/dev/null
  use_installed "$build/cmake-prefix"
  cmake -S "$here/consumer" -B consumer -G Ninja -DCMAKE_PREFIX_PATH="$build/cmake-prefix" >/dev/null
  cmake --build consumer
  consumer/tests
}

check_meson() {
  [[ -f meson/build.ninja ]] || meson setup meson "$root" -Dtacmap_c=true -Dauto_features=disabled -Dbuildtype=plain \
    --prefix "$build/meson-prefix" --libdir lib
  meson install -C meson --quiet
  use_installed "$build/meson-prefix"
}

check_header_only() {
  g++ -std=c++17 "${warnings[@]}" -fno-exceptions -fno-rtti -DTACMAP_C_PINGS=5 -I"$root/include" \
    -c "$root/cmake/tacmap_c.cpp" -o own.o
  gcc -std=c99 -DEXPECTED_PINGS=5 -I"$root/include" "$here/tests.c" own.o -lm -o own-tests
  ./own-tests
  "$python" "$here/guides.py" c >guide.c
  gcc -std=c99 "${warnings[@]}" -I"$root/include" guide.c own.o -lm -o guide
  ./guide >guide.txt
  grep -qx '118 48 4 4' guide.txt
}

check_fuzz() {
  local flags=('-fsanitize=fuzzer,address,undefined' -fno-sanitize-recover=all -gline-tables-only -I"$root/include")
  "$python" "$here/harness.py" >calls.inc
  clang -std=c99 -I"$root/include" -I. -c "$here/fuzz.c" -o fuzz.o
  clang++ -std=c++17 "${flags[@]}" -c "$root/cmake/tacmap_c.cpp" -o fuzzed.o
  clang++ "${flags[@]}" fuzz.o fuzzed.o -o fuzz
  mkdir -p corpus
  ./fuzz -seed=1 -max_len=1024 -len_control=0 -timeout=20 -max_total_time="${FUZZ_SECONDS:-10}" corpus 2>fuzz.log ||
    { tail -n 60 fuzz.log; return 1; }
  tail -n 1 fuzz.log
}

# The package goes from a source archive to a wheel. setuptools builds in the folder that it is given, so it gets a copy.
check_python() {
  rm -rf source dist packages
  mkdir -p source/examples
  cp -r "$root/include" "$root/cmake" "$root/LICENSE" source
  cp -r "$root/examples/python" source/examples
  (cd source/examples/python && "$python" -c "import setuptools.build_meta as b; b.build_sdist('../../../dist')") >/dev/null
  rm -r source
  CFLAGS=-O0 "$python" -m pip wheel --quiet --no-index --no-build-isolation --no-cache-dir -w dist dist/tacmap-*.tar.gz
  "$python" -m pip install --quiet --no-index --target packages dist/tacmap-*-py3-none-linux_*.whl
  env -u TACMAP_LIBRARY PYTHONMALLOC=debug PYTHONPATH="$build/packages" "$python" "$here/python_model_test.py"
  TACMAP_LIBRARY=$build/packages/tacmap/libtacmap_c.so "$here/mirror.sh" python
  env -u TACMAP_LIBRARY PYTHONMALLOC=debug PYTHONPATH="$build/packages" "$python" "$here/python_test.py"
  "$python" "$here/guides.py" python | env -u TACMAP_LIBRARY PYTHONPATH="$build/packages" "$python" >/dev/null
  TACMAP_LIBRARY=$build/packages/tacmap/libtacmap_c.so "$python" "$root/conformance/run.py" \
    --claims "$root/examples/python/claims.txt" -- "$python" "$root/examples/python/adapter.py" | tail -n 40
}

if (($# == 0)); then
  # Two at a time. Each half compiles the library in ways of its own.
  "$here/run.sh" "$build" fuzz meson >second-half.log 2>&1 &
  status=0
  "$here/run.sh" "$build" headers cmake header_only python || status=1
  wait $! || status=1
  cat second-half.log
  exit "$status"
fi
for check in "$@"; do
  echo "== C API: $check"
  "check_$check"
done
