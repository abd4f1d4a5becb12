# shellcheck shell=bash
# The radar's panel is at (1020, 20). The tower is 1000 west and 500 north of the hero, at 20 units a pixel.
start_game

echo "== The radar hovers, selects, drags and locks"
point 1091 115
await "tooltip Azure tower"
xdotool click 1
await "Selected Azure tower"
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
not_logged moved
drag 840 240 1279 719
await "radar moved to 520 220" # Held within the window.

echo "== The window resizes, and the minimap and the radar keep to it"
resize 900 600
await "window 900 600"
await "radar at 330 160"
click 272 391
await "click: camera C8 4096 3072"
shoot resized
resize 1280 720
await "radar at 520 220"

echo "== A right click sends the hero, whose radar then leaves the tower behind"
click 320 625 3
await "hero sent to H8 4096 -3072"
point 1111 535
await "tooltip Azure tower"
press p resumed
await "tooltip none"

end_game
