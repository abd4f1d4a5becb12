#!/usr/bin/env bash
# Prints the time of a mesh of 10,000 contacts from C++, C and C#. Fails if the meshes differ or a ratio is too high.
# It needs Linux, CMake, Google Benchmark and the .NET SDK. CC and CXX choose the compilers.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=$PWD/build/languages
export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 TACMAP_LIBRARY=$out/native/tacmap/libtacmap_c.so

{
    cmake -S bench/languages -B "$out/native" -DCMAKE_BUILD_TYPE=Release
    cmake --build "$out/native"
    dotnet build bench/languages -c Release -m:1 --disable-build-servers --artifacts-path "$out"
} >&2
LD_LIBRARY_PATH=$out/native dotnet "$out/bin/Languages/release/Languages.dll"
