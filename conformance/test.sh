#!/usr/bin/env bash
# Builds and runs every test, after installing the packages that are missing (apt, or Homebrew on macOS).
# usage: conformance/test.sh [--no-install]
set -euo pipefail
cd "$(dirname "$0")/.."

install=true
case "$#:${1:-}" in
  0:) ;;
  1:--no-install) install=false ;;
  *) echo "usage: conformance/test.sh [--no-install]    (--no-install only lists what is missing)" >&2; exit 2 ;;
esac

missing=()
has() { command -v "$1" >/dev/null; }
need_command() { has "$1" || missing+=("$2"); }

if has apt-get; then
  need_command c++ g++
  need_command cmake cmake
  need_command make make
  need_command node nodejs
  for package in catch2 nlohmann-json3-dev python3 python3-jsonschema; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  python=/usr/bin/python3  # The one that sees Debian's Python packages.
elif has brew; then
  need_command cmake cmake
  need_command node node
  need_command python3 python
  for formula in catch2 nlohmann-json; do brew list "$formula" >/dev/null 2>&1 || missing+=("$formula"); done
else
  echo "There is no apt or Homebrew here. The tests need a C++17 compiler, CMake, Catch2, nlohmann/json, Python 3 and Node."
fi

if ((${#missing[@]} > 0)); then
  echo "Missing packages: ${missing[*]}"
  $install || exit 1
  if has apt-get; then
    as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
  else
    brew install "${missing[@]}"
  fi
else
  echo "Nothing to install."
fi

# What the test preset does, spelled out for a CMake older than 3.25.
# A generator with several configurations, such as Xcode, runs no test unless one is named. Others ignore the name.
jobs=$(getconf _NPROCESSORS_ONLN)
cmake -S . -B build/test -DTACMAP_REQUIRE_PACKAGES=ON -DTACMAP_BENCHMARKS=OFF ${python:+-DPython3_EXECUTABLE="$python"}
cmake --build build/test --config Debug --parallel "$jobs"
cd build/test
ctest --build-config Debug --output-on-failure --parallel "$jobs"
