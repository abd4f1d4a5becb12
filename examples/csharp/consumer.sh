#!/usr/bin/env bash
# Uses the binding from projects outside the checkout, by reference and as a package, with the SDK that is on PATH.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
TACMAP_LIBRARY=$("$root/examples/common/c_library.sh")
export TACMAP_LIBRARY DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export NUGET_PACKAGES=$work/cache
quietly=(-m:1 --disable-build-servers --verbosity quiet -warnaserror -p:RunAnalyzers=false
    --artifacts-path "$work/artifacts")
binding=$root/examples/csharp/Tacmap/Tacmap.csproj
sdk=$(dotnet --version)

dotnet pack "$binding" "${quietly[@]}" --output feed
version=$(sed -n 's/^#define TACMAP_VERSION_[A-Z]\{5\} //p' "$root/include/tacmap/core/version.hpp" | paste -sd.)
echo '<configuration><packageSources><clear /><add key="own" value="feed" /></packageSources></configuration>' >nuget.config

# consume NAME REFERENCE
consume() {
    mkdir "$1"
    cat >"$1/$1.csproj" <<END
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net${sdk%%.*}.0</TargetFramework>
    <UseAppHost>false</UseAppHost>
    <InvariantGlobalization>true</InvariantGlobalization>
  </PropertyGroup>
  <ItemGroup>$2</ItemGroup>
</Project>
END
    echo 'return Tacmap.Api.ParseCell("B2", 10) == 11 ? 0 : 1;' >"$1/Program.cs"
    dotnet build "$1" "${quietly[@]}" --configuration Release
    dotnet "artifacts/bin/$1/release/$1.dll"
    echo "A .NET ${sdk%%.*} program uses the binding $1"
}

consume by-reference "<ProjectReference Include=\"$binding\" />"
consume as-a-package "<PackageReference Include=\"Tacmap\" Version=\"[$version]\" />"
