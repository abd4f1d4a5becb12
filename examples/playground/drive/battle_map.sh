# shellcheck shell=bash
# The battle map covers x 320..1280 and y 0..720. Unzoomed, a pixel is 17.07 units, and (800, 360) is the origin.
route="170 255 120" zone="170 130 255"
start_game
press b "map opened"

echo "== Marks have names, and cues for height"
see "the hall's name is under it" "255 255 255" 70x16+525+190
see "the hawk is above" "255 77 88" 14x24+763+418
see "the mine is below" "64 232 204" 14x24+895+166
see_none "the hall is level" "64 232 204" 14x24+571+166

echo "== The wheel zooms about the cursor, and a drag pans"
point 560 178
await "tooltip Teal hall"
turn_wheel in 3
await "map: zoom 195%, centre -1999 1516" # (-4096, 3106) times 1 - 1 / 1.25^3.
see "the hall is still under the cursor" "61 220 193" "$(around 560 178 12)" 40
pan_map 900 500 800 550 "map: zoom 195%, centre -1125 1953"
point 460 228
await "tooltip Teal hall"
not_logged Selected
shoot battle-map-zoomed
pan_map 400 100 1270 710 "map: zoom 195%, centre -3998 2998" # Stopped at the map's corner.
turn_wheel out 5
await "map: zoom 100%, centre 0 0"

echo "== A click or a box selects, and orders show as routes"
click 1040 542
await "Selected Azure hall"
play_until 1
xdotool keydown shift
point 745 376
xdotool mousedown 1
point 830 426
see "the box shows" "120 255 255" 4x20+828+382 30
shoot battle-map-box
xdotool mouseup 1 keyup shift
await "Selected 7 units" # The hero and six soldiers.
see_none "there is no route yet" "$route" "$(around 755 520 30)"
click 755 600 3
await "7 sent to .. -768 -4096"
with_shift click 1100 600 3
await "7 sent on to .. 5120 -4096"
see "the route's first leg" "$route" "$(around 755 520 30)" 60
see "the route's second leg" "$route" "$(around 930 600)" 40

echo "== The zone closes in"
see "its edge is 7940 east of (-4, -3)" "$zone" "$(around 1265 360 6)"
play_until 10
see "its edge is 7400 east of (-44, -33)" "$zone" "$(around 1231 362 6)"
see_none "and no longer where it was" "$zone" "$(around 1265 360 6)"
point 882 178
await "tooltip Teal mine"
shoot battle-map

echo "== The isometric view" # 21.12 units a pixel, so the mine is at (743, 285).
press i isometric
await "tooltip none"
point 743 285
await "tooltip Teal mine"
shoot battle-map-isometric
press i flat

echo "== A wrapping world pans past its edge, and orders go the short way"
press w "The world wraps"
pan_map 1200 300 720 300 "map: zoom 100%, centre -8192 0"
point 1040 178
await "tooltip Teal hall"
point 560 542
await "tooltip Azure hall"
click 830 300
await "Selected 0 units"
click 780 600 3
await "hero sent to J0 7851 -4096"
with_shift click 900 600 3
await "hero sent on to J2 -6485 -4096"
see "the route crosses the seam" "$route" "$(around 800 600 10)" 36
see "by going west from the hero" "$route" "$(around 1050 558)"
shoot battle-map-wrapping
press i isometric
shoot battle-map-isometric-wrapping
press b "map closed"
click 22 550
await "click: camera .1 -8110 0" # The camera may now go to the edge.
shoot wrapping

end_game
