#!/usr/bin/env bash
# Plays the playground with real key and mouse events on a display of its own, and checks what each one does.
# Needs xvfb, xauth and xdotool, and imagemagick for screenshots.
set -euo pipefail

fail() {
    echo "drive.sh: $1" >&2
    [[ ! -s ${log:-} ]] || tail -n 15 "$log" | sed 's/^/  log: /' >&2
    exit 1
}

[[ $# -ge 1 && $# -le 2 ]] || fail "usage: drive.sh PATH_TO_PLAYGROUND [SCREENSHOT_DIR]"
[[ -f $1 && -x $1 ]] || fail "$1 is not a program"
playground=$(realpath "$1")
screenshots=${2:-}
for tool in xvfb-run xauth xdotool ${screenshots:+import}; do
    command -v "$tool" >/dev/null || fail "$tool is missing (apt install xvfb xauth xdotool imagemagick)"
done
if [[ -z ${PLAYGROUND_ON_XVFB:-} ]]; then
    # -r turns key repeat off, so that a slow machine's long press is still one press.
    PLAYGROUND_ON_XVFB=1 exec xvfb-run -a -s "-screen 0 1280x720x24 -r -noreset" bash "$0" "$@"
fi

log=$(mktemp)
SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 "$playground" >"$log" &
pid=$!
trap 'kill "$pid" 2>/dev/null || true; rm -f "$log"' EXIT

# await PATTERN: waits for a later line of the log that matches whole. It leaves those that it passed in $passed.
lines_read=0
await() {
    local deadline=$((SECONDS + 60)) found
    until found=$(awk -v from="$lines_read" -v wanted="^($1)$" \
        'NR > from && $0 ~ wanted { print NR; hit = 1; exit } END { exit !hit }' "$log"); do
        kill -0 "$pid" 2>/dev/null || fail "the playground ended before it logged: $1"
        ((SECONDS < deadline)) || fail "the playground never logged: $1"
        sleep 0.05
    done
    passed=$(awk -v from="$lines_read" -v to="$found" 'NR > from && NR < to' "$log")
    lines_read=$found
    echo "ok: $(sed -n "${found}p" "$log")"
}

point() { xdotool mousemove --window "$window" "$1" "$2"; }
click() { point "$1" "$2" && xdotool click "${3:-1}"; }
drag() { point "$1" "$2" && xdotool mousedown 1 && point "$3" "$4" && xdotool mouseup 1; }
press() { xdotool key "$1" && await "$2"; }

# Two round trips through the event loop put a finished frame on the screen.
shoot() {
    [[ -n $screenshots ]] || return 0
    for _ in 1 2; do
        press p "paused|resumed" >/dev/null
    done
    mkdir -p "$screenshots"
    import -silent -window "$window" "png:$screenshots/$1.png"
}

await "window 1280 720, radar at 510 10"
window=$(timeout 60 xdotool search --sync --onlyvisible --name "tacmap playground")
xdotool windowfocus --sync "$window"

echo "== Units march and fight at both outposts"
await "alert H8 (UnderAttack|TownAttack)Sound"
await "alert C3 Ally(Town)?UnderAttackSound"
press p paused
shoot start

echo "== Space walks the alerts, newest first, and wraps"
read -ra alerts <<<"$(awk '/^alert/ { cells = $2 " " cells } END { print cells }' "$log")"
for cell in "${alerts[@]:0:8}" "${alerts[0]}"; do
    press space "space: .*"
    [[ $(sed -n "${lines_read}p" "$log") == "space: camera $cell "* ]] || fail "Space did not go to $cell"
done

# The minimap covers x 20..420 and y 400..700. A pixel is 40.96 units, and (220, 550) is the world's origin.
echo "== Click and drag the minimap"
click 320 475
await "click: camera C8 4096 3072"
await "drag ended"
click 22 698
await "click: camera K1 -7200 -5400" # Held within the camera's bounds.
drag 220 550 120 625
await "click: camera .. 0 0"
await "drag: camera H3 -4096 -3072"
await "drag ended"
point 320 475
click 700 300
await "click on the world"
[[ $passed != *camera* ]] || fail "the camera moved after the drag had ended"

echo "== Alt+G signals, on the minimap or the world, and can be cancelled"
press alt+g "signal cursor 74 158 255"
shoot signal
click 360 445
await "signal B9 to 2 players"
[[ $passed != *camera* ]] || fail "a signal moved the camera"
press alt+g "signal cursor .*"
click 640 360
await "signal H3 to 2 players"
press space "space: camera H3 -4096 -3072"
press space "space: camera B9 5734 4301"
press alt+g "signal cursor .*"
press Escape "signal cancelled"
press alt+g "signal cursor .*"
click 700 300 3
await "signal cancelled"
click 220 550
await "click: camera .. 0 0"

echo "== Keys turn, zoom and round the map, and picking follows"
for heading in 15 30 45 60 75 90; do press e "view: heading $heading, zoom 1, square"; done
click 220 450
await "click: camera .8 4096 0" # East is up.
for heading in 75 60 45 30 15 0; do press q "view: heading $heading, zoom 1, square"; done
press z "view: heading 0, zoom 2, square"
click 120 500
await "click: camera E7 2048 1024" # Half as far, from the camera.
press x "view: heading 0, zoom 1, square"
press r "view: heading 0, zoom 1, round"
click 30 410
await "click on the world" # The corner is outside the circle.
click 110 580
await "click: camera .. 0 0"
press e "view: heading 15, zoom 1, round"
press h "hero: camera F5 -800 -600"

# The radar's panel is at (1020, 20). The tower is 1000 west and 500 north of the hero, at 20 units a pixel.
echo "== The radar hovers, selects, drags and locks"
point 1091 115
await "tooltip Azure tower"
xdotool click 1
await "selected Azure tower"
shoot round
press q "view: heading 0, zoom 1, round"
press r "view: heading 0, zoom 1, square"
point 700 300
await "tooltip none"
drag 1240 40 840 240
await "radar moved to 310 110"
point 691 315
await "tooltip Azure tower"
click 640 240
await "radar locked"
drag 840 240 1240 40
click 640 240
await "radar unlocked"
[[ $passed != *moved* ]] || fail "a locked radar moved"
drag 840 240 1279 719
await "radar moved to 520 220" # Held within the window.

echo "== The window resizes, and the minimap and the radar keep to it"
xdotool windowsize "$window" 900 600
await "window 900 600, radar at 330 160"
click 320 355
await "click: camera C8 4096 3072"
shoot resized
xdotool windowsize "$window" 1280 720
await "window 1280 720, radar at 520 220"

echo "== A right click sends the hero, whose radar then leaves the tower behind"
click 320 475 3
await "hero sent to C8"
point 1111 535
await "tooltip Azure tower"
press p resumed
await "tooltip none"

kill "$pid"
wait "$pid" || fail "the playground did not quit cleanly"
echo "The playground passed."
