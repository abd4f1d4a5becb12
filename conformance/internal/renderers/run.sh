#!/usr/bin/env bash
# Runs the code of docs/guide/rendering.md in the real renderers, and checks what they draw.
#
#   run.sh [CHECK...]    runs those checks, or all
#   run.sh --list        names them
#
# TACMAP_NEW_RENDERERS names a prefix that holds SDL3 and Dear ImGui 1.92. TACMAP_JOBS says how many checks run at once (2).
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/../hosts/checks.sh"

readonly here=$root/conformance/internal/renderers

# draws HEADING PROGRAM FLAG...: the program includes the code under that heading.
draws() {
    "$here/guide_code.sh" "$1" >"$2_guide.inc"
    [[ -s $2_guide.inc ]] || fail "The guide has no code under '$1'."
    g++ -std=c++17 -Wall -Wextra -Werror -I "$root/include" -I . "$here/$2.cpp" "${@:3}" -o program
    ./program
}

with_new_renderers() {
    local prefix=${TACMAP_NEW_RENDERERS:?must name a prefix with SDL3 and Dear ImGui 1.92}
    "$@" -isystem "$prefix/include" -L "$prefix/lib" -Wl,-rpath,"$prefix/lib"
}

check sdl2 'g++ sdl2-config' draws SDL2 sdl -lSDL2
check sdl3 g++ with_new_renderers draws SDL3 sdl -DSDL3 -lSDL3
check imgui-1.86 'g++ <imgui/imgui.h>' draws 'Dear ImGui' imgui -isystem /usr/include/imgui -limgui -lstb
check imgui-1.92 g++ with_new_renderers draws 'Dear ImGui' imgui -limgui
run_checks "$@"
