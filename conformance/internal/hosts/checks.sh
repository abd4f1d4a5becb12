# shellcheck shell=bash
# Runs named checks side by side. A script sources this, declares its checks, and ends with `run_checks "$@"`.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
# shellcheck disable=SC2034  # For the scripts.
readonly root
check_names=()
declare -A check_needs check_commands

# check NAME 'NEEDS' COMMAND...: a need is a program, or a header as <name>. The command runs in an empty folder.
check() {
    check_names+=("$1")
    check_needs[$1]=$2
    check_commands[$1]=$(printf '%q ' "${@:3}")
}

fail() {
    echo "$*" >&2
    exit 1
}

debian_packages_for() {
    case $1 in
        clang++-*) echo "clang-${1#clang++-}" ;;
        clang++) echo clang ;;
        clang-query) echo clang-tools ;;
        aarch64-linux-gnu-g++ | s390x-linux-gnu-g++) echo "g++-${1%-g++}" ;;
        x86_64-w64-mingw32-g++) echo g++-mingw-w64-x86-64 ;;
        qemu-*) echo qemu-user ;;
        wine | wineserver) echo wine wine64 ;;
        em++) echo emscripten ;;
        node) echo nodejs ;;
        ninja) echo ninja-build ;;
        cpack) echo cmake ;;
        sdl2-config) echo libsdl2-dev ;;
        xvfb-run) echo xvfb xauth ;;
        mcs) echo mono-mcs ;;
        '<X11/Xlib.h>') echo libx11-dev ;;
        '<X11/Xos.h>') echo x11proto-dev ;;
        '<imgui/imgui.h>') echo libimgui-dev ;;
        '<nlohmann/json.hpp>') echo nlohmann-json3-dev ;;
        libc++) echo libc++-dev libc++abi-dev ;;
        *) echo "$1" ;;
    esac
}

is_installed() {
    case $1 in
        '<'*) g++ -E -x c++ - <<<"#if !__has_include($1)"$'\n#error\n#endif' ;;
        libc++) clang++ -stdlib=libc++ -E -x c++ - <<<'#include <cstddef>' ;;
        *) command -v "$1" ;;
    esac &>/dev/null
}

# Stops with a line for each need that is not met.
require() {
    local need status=0
    while read -r need; do
        is_installed "$need" && continue
        echo "$need is missing. On Debian: apt-get install $(debian_packages_for "$need")" >&2
        status=2
    done < <(printf '%s\n' "$@" | sort -u)
    ((status == 0)) || exit "$status"
}

# Makes the folder $work, which goes when the script ends. Its name has a space, as users' folders do.
make_work_folder() {
    work=$(mktemp -d "${TMPDIR:-/tmp}/tacmap checks.XXXXXX")
    trap 'wait; rm -rf "$work"' EXIT
}

# A compiler says what matters first, and a script says it last.
excerpt() {
    awk -v last="$(wc -l <"$1")" \
        'NR <= 30 || NR > last - 30 { print "      " $0; next } NR == 31 { print "      ..." }' "$1"
}

run_one() {
    local name=$1 started=$SECONDS
    mkdir "$work/$name"
    # In the background, because bash ignores `set -e` within a command whose status is tested.
    (cd "$work/$name" && eval "${check_commands[$name]}") &>"$work/$name.log" &
    if wait $!; then
        printf 'ok    %-28s %3d s\n' "$name" $((SECONDS - started))
        touch "$work/$name.passed"
    else
        printf 'FAIL  %s\n%s\n' "$name" "$(excerpt "$work/$name.log")"
    fi
}

run_checks() {
    case ${1:-} in
        --list) printf '%s\n' "${check_names[@]}" && return ;;
        -h | --help) sed -n '2,/^[^#]/s/^# \?//p' "$0" | grep -v ^shellcheck && return ;;
    esac
    local name chosen=() needs=() more=() passed=0 jobs=${TACMAP_JOBS:-2}
    [[ $jobs =~ ^[1-9][0-9]*$ ]] || { echo "TACMAP_JOBS must be a whole number above zero." >&2 && exit 2; }
    (($#)) || set -- "${check_names[@]}"
    for name; do
        if [[ -z $name || -z ${check_commands[$name]:-} ]]; then
            echo "There is no check '$name'. The checks are: ${check_names[*]}" >&2
            exit 2
        fi
        [[ " ${chosen[*]} " == *" $name "* ]] || chosen+=("$name")
        read -ra more <<<"${check_needs[$name]}"
        needs+=("${more[@]}")
    done
    require "${needs[@]}"

    make_work_folder
    for name in "${chosen[@]}"; do
        while (($(jobs -pr | wc -l) >= jobs)); do wait -n || true; done
        run_one "$name" &
    done
    wait
    for name in "${chosen[@]}"; do
        if [[ -e $work/$name.passed ]]; then passed=$((passed + 1)); fi
    done
    echo "$passed of ${#chosen[@]} checks passed in $SECONDS s"
    ((passed == ${#chosen[@]}))
}
