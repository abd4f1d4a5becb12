# shellcheck shell=bash disable=SC2034,SC2154
# What the stages of .ci/run share.

jobs=$(nproc)
build_packages=(g++ cmake make catch2 nlohmann-json3-dev python3 python3-jsonschema nodejs)
optional_packages=(libsdl2-dev libbenchmark-dev libglm-dev libeigen3-dev libimgui-dev libstb-dev libtcod-dev pkg-config)

# Installs those of the packages that are missing.
need() {
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  echo "Installing ${missing[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Node's own packages come with npm, and conflict with Debian's.
need_npm() {
  command -v npm >/dev/null || need npm
}

# Debian's ESLint is too old to parse the page's scripts, so this takes it from npm.
eslint() {
  need_npm
  [[ -x build/eslint/node_modules/.bin/eslint ]] ||
    npm install --prefix build/eslint --silent --ignore-scripts eslint@9.39.5 globals@17.15.1 </dev/null
  NODE_PATH=$PWD/build/eslint/node_modules build/eslint/node_modules/.bin/eslint --config .ci/eslint.config.js "$@"
}

# from_conda NAME PACKAGE...: puts packages that Debian 12 lacks in build/conda-NAME, from conda-forge.
from_conda() {
  local prefix=$PWD/build/conda-$1
  [[ ! -d $prefix/conda-meta ]] || return 0
  command -v micromamba >/dev/null || { echo "Install micromamba, which fetches ${*:2}." >&2; return 1; }
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "${@:2}"
}

# SDK 8 is the one that Godot 4 uses, and it has .NET Standard's reference pack.
need_dotnet() {
  command -v dotnet >/dev/null && return
  from_conda dotnet dotnet-sdk=8
  export DOTNET_ROOT=$PWD/build/conda-dotnet/lib/dotnet
  PATH=$DOTNET_ROOT:$PATH
}

# The files that match the patterns, but for generated ones, each ended by a zero byte.
sources() {
  git ls-files -z --cached --others --exclude-standard -- "$@" ':!include/single'
}

configure() {
  cmake -S . -B "build/$1" -DTACMAP_REQUIRE_PACKAGES=ON -DPython3_EXECUTABLE=/usr/bin/python3 "${@:2}" >/dev/null
}

build() {
  cmake --build "build/$1" --parallel "$jobs" "${@:2}"
}

# The one build of the adapter with GCC, which `tests` begins.
build_adapter() {
  configure test -DTACMAP_BENCHMARKS=OFF
  build test --target tacmap-adapter
}

# The one shared C library, which every program in another language loads.
build_c_library() {
  mkdir -p build
  TACMAP_LIBRARY=$(flock build/c-library.lock examples/common/c_library.sh)
  export TACMAP_LIBRARY
}

# Runs stages one after another, and stops at the first that fails.
run_in_turn() {
  local stage TIMEFORMAT="%0R s, with %0U s of processor time and %0S s in the system"
  for stage in "$@"; do
    echo "== $stage"
    time "stage_$stage"
    echo "== $stage passed"
  done
}

# Prints the packages that a stage asks for in its first line, and runs no more of it.
packages_of() (
  # shellcheck disable=SC2317  # The stage calls it.
  need() { printf '%s\n' "$@" && exit; }
  "stage_$1"
)

# The second lane's output follows the first's. Both are jobs, because bash ignores `set -e` in a command that is tested.
run_both_lanes() {
  local stage packages first second status=0
  mapfile -t packages < <(for stage in "${first_lane[@]}" "${second_lane[@]}"; do packages_of "$stage"; done | sort -u)
  need "${packages[@]}"
  run_in_turn "${first_lane[@]}" &
  first=$!
  run_in_turn "${second_lane[@]}" &>build/second-lane.log &
  second=$!
  wait "$first" || status=1
  wait "$second" || status=1
  cat build/second-lane.log
  ((status == 0)) || { echo "A stage failed: the one with no line that says it passed." >&2; exit 1; }
}

# Runs the named stages, or all of them.
run_stages() {
  local stage stages=(tests "${first_lane[@]}" "${second_lane[@]}")
  for stage in "$@"; do
    [[ " ${stages[*]} " == *" $stage "* ]] || { echo "No stage is named $stage. There are: ${stages[*]}" >&2; exit 2; }
  done
  if (($# > 0)); then
    run_in_turn "$@"
  else
    run_in_turn tests
    run_both_lanes
  fi
  echo "stages: $(($# > 0 ? $# : ${#stages[@]})) passed, 0 failed, in $SECONDS s"
}
