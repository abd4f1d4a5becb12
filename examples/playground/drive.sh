#!/usr/bin/env bash
# Plays the playground with real key and mouse events on a display of its own, and checks its log and its pixels.
# Needs xvfb, xauth, xdotool, imagemagick and libgl1-mesa-dri.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail

here=$(dirname "$0")
source "$here/drive/harness.sh"

[[ $# -ge 1 && $# -le 2 ]] || fail "usage: drive.sh PATH_TO_PLAYGROUND [SCREENSHOT_DIR]"
[[ -f $1 && -x $1 ]] || fail "$1 is not a program"
for tool in xvfb-run xauth xdotool import; do
    command -v "$tool" >/dev/null || fail "$tool is missing (apt install xvfb xauth xdotool imagemagick)"
done
if [[ -z ${PLAYGROUND_ON_XVFB:-} ]]; then
    # -r turns key repeat off, so that a slow machine's long press is still one press.
    PLAYGROUND_ON_XVFB=1 exec xvfb-run -a -s "-screen 0 1280x720x24 -r -noreset" bash "$0" "$@"
fi
set_up "$(realpath "$1")" "${2:-}"

source "$here/drive/minimap.sh"
source "$here/drive/frame_edge.sh"
source "$here/drive/radar.sh"
source "$here/drive/battle_map.sh"
source "$here/drive/callouts.sh"
source "$here/drive/fog.sh"
source "$here/drive/world_map.sh"
source "$here/drive/journey.sh"
[[ -z $screenshots ]] || source "$here/drive/pictures.sh"
echo "The playground passed."
