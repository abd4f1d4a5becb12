#!/usr/bin/env bash
# Passes every struct and call through each binding and the library, and checks every value on both sides.
# usage: mirror.sh [csharp|lua|python]...    With none named, it runs all. TACMAP_LIBRARY may name the library.
set -euo pipefail

root=$(cd "$(dirname "$0")/../../.." && pwd)
(($#)) || set -- csharp lua python
out=$root/build/mirror-$1
TACMAP_MIRRORED=$("$root/examples/common/c_library.sh")
export TACMAP_MIRRORED TACMAP_LIBRARY=$out/libtacmap_c.so
python3 -B "$root/conformance/internal/c_api/mirror.py" "$out"
cd "$out"

mirror_csharp() {
  mcs -langversion:7.2 -unsafe -target:library -out:Tacmap.dll -recurse:"$root/examples/csharp/Tacmap/*.cs"
  mcs -langversion:7.2 -reference:Tacmap.dll Mirror.cs
  mono Mirror.exe
}

mirror_lua() { LUA_PATH="$root/examples/lua/?.lua" luajit mirror.lua; }

mirror_python() { PYTHONPATH=$root/examples/python python3 -B mirror.py; }

for language in "$@"; do
  "mirror_$language"
  echo "Every struct and call passes through the binding for $language"
done
