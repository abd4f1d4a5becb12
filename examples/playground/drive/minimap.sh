# shellcheck shell=bash
# The minimap covers x 20..420 and y 400..700. A pixel is 40.96 units, and (220, 550) is the world's origin.
start_game

echo "== Units march and fight at both outposts"
play_until 10
logged "alert H8 "
logged "alert C3 Ally"
see "a ring has spread from the ping at H8" "164 38 21" 12x20+336+615
shoot start

echo "== Space walks the alerts, newest first, and wraps"
read -ra alerts <<<"$(all_lines ^alert | awk '{ cells = $2 " " cells } END { print cells }')"
for cell in "${alerts[@]:0:8}" "${alerts[0]}"; do press space "space: camera $cell .*"; done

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
not_logged camera

echo "== Alt+G signals, on the minimap or the world, and can be cancelled"
press alt+g "signal cursor"
see "the cursor has the player's colour" "70 150 242" "$(around 700 300 20)" 20
click 360 445
await "signal B9 to 2 players"
not_logged camera
press alt+g "signal cursor"
click 640 360
await "signal H3 to 2 players"
press space "space: camera H3 -4096 -3072"
press space "space: camera B9 5734 4301"
press alt+g "signal cursor"
press Escape "signal cancelled"
press alt+g "signal cursor"
click 700 300 3
await "signal cancelled"
click 220 550
await "click: camera .. 0 0"

echo "== Keys turn, zoom and round the map, and picking follows"
repeat_key e 6
await "view: heading 90, zoom 1, square"
click 220 450
await "click: camera .8 4096 0" # East is up.
repeat_key q 6
await "view: heading 0, zoom 1, square"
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
see "north is on the border, 15 degrees left of up" "160 32 32" "$(around 131 404)" 60
shoot round

end_game
