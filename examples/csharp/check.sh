#!/usr/bin/env bash
# Builds the C# binding with .NET and with Mono, and runs its tests and its example.
# It needs dotnet, mcs, mono, cc, clang and Python on PATH, and CMake unless TACMAP_LIBRARY names a libtacmap_c.so.
set -euo pipefail
cd "$(dirname "$0")/../.."
here=examples/csharp
out=$PWD/build/csharp
export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1

# No build server may outlive the script.
export MSBUILDDISABLENODEREUSE=1 DOTNET_CLI_USE_MSBUILD_SERVER=0 UseSharedCompilation=false

TACMAP_LIBRARY=$(examples/common/c_library.sh)
export TACMAP_LIBRARY

# check_programs RUNTIME TESTS RADAR
check_programs() {
    local runtime=$1 tests=$2 radar=$3
    "$runtime" "$tests"

    "$runtime" "$tests" --layouts "$out/layouts-$runtime.c"
    cc -std=c11 -fsyntax-only -Iinclude "$out/layouts-$runtime.c"
    diff <(sed -n 's/^typedef struct \(tacmap_[a-z0-9_]*\) {$/\1/p' include/tacmap/c/*.h | sort) \
        <(sed -n 's/^_Static_assert(sizeof(\(tacmap_[a-z0-9_]*\)).*/\1/p' "$out/layouts-$runtime.c" | sort)
    echo "Every struct has the C header's layout"

    mkdir -p "$out/$runtime"
    (cd "$out/$runtime" && "$runtime" "$radar") | diff "$here/Tests/radar.txt" -
}

echo "== .NET"
for project in "$here"/{Tests,Radar} bench/languages; do
    dotnet build "$project" -m:1 --disable-build-servers --verbosity quiet -warnaserror
done
dotnet format whitespace --verify-no-changes --folder . --include "$here/" bench/languages/
check_programs dotnet "$out/bin/Tests/debug/Tests.dll" "$out/bin/Radar/debug/Radar.dll"
"$here/consumer.sh"

echo "== Mono"
mkdir -p "$out/mono"
cp "$TACMAP_LIBRARY" "$out/mono/libtacmap_c.so"
mcs -langversion:7.2 -warnaserror -unsafe -target:library -out:"$out/mono/Tacmap.dll" -recurse:"$here/Tacmap/*.cs"
for program in Tests Radar; do
    mcs -langversion:7.2 -warnaserror -reference:"$out/mono/Tacmap.dll" -out:"$out/mono/$program.exe" "$here/$program"/*.cs
done
check_programs mono "$out/mono/Tests.exe" "$out/mono/Radar.exe"
cmp "$out/dotnet/radar.svg" "$out/mono/radar.svg"

conformance/internal/c_api/mirror.sh csharp

echo "== The Unity sample, against stand-ins for Unity"
mcs -langversion:7.2 -warnaserror -reference:"$out/mono/Tacmap.dll" -out:"$out/mono/Unity.exe" "$here"/Unity{,Check}/*.cs
mono "$out/mono/Unity.exe"

echo "== The guide, whose blocks make one program"
awk '/^```/ { code = /csharp/; next }
     code && !/^using / && !begun++ { print "static class Guide { static void Main() {" }
     code { print }
     END { print "} }" }' docs/guide/csharp.md >"$out/mono/Guide.cs"
mcs -warnaserror -reference:"$out/mono/Tacmap.dll" -reference:System.Numerics "$out/mono/Guide.cs"
mono "$out/mono/Guide.exe"
