# shellcheck shell=bash
# Poses the pictures of docs/images. Each is named after its file there.
shoot_at_rest() { sleep 3 && shoot "$1"; }
start_game
play_until 7
point 820 500
xdotool keydown c
point 820 420
see "the wheel lights Enemy" "255 82 82" "$(around 820 371 6)"
shoot docs-playground
press Escape "wheel cancelled"
xdotool keyup c

press b "map opened"
play_until 22
click 755 560 3
with_shift click 950 640 3
point 1058 301
await "tooltip Crimson hall, as last seen"
shoot docs-full-map

point 1200 300
xdotool key slash
press m "map opened"
await "tiles: level 2 loaded"
shoot_at_rest docs-world
point 480 440
turn_wheel in 4
await_all "map: zoom 384%, .*" "tiles: level 4 loaded"
point 640 719
shoot_at_rest docs-world-region
click 480 440
point 640 719
await_all "map: zoom [12]...%, .*" "tiles: level 6 loaded"
shoot_at_rest docs-world-town

press Tab riding
play_until 66
shoot_at_rest docs-open-world
end_game
