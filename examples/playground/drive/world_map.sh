# shellcheck shell=bash
# Unzoomed, the world covers x 280..1000, a pixel is 11.1 metres, and the city of Mossholm is at (480, 440).
city="242 212 123" quest="255 200 40" realm="140 50 130" unexplored="46 48 52"
start_game
press m "map opened"

echo "== The whole world shows its cities, the realm and the route, and fog where nobody has been"
await "tiles: level 2 loaded"
see "Mossholm's icon" "$city" "$(around 480 440)" 30
see "Mossholm's name" "255 255 255" 200x70+380+405 30
see "the realm's border" "$realm" 30x30+410+400
see "the border of the hole in it" "$realm" 20x12+470+412
see "the route to the crown" "$quest" 140x70+690+140 60
see "the sea in the east is unexplored" "$unexplored" "$(around 985 250 10)" 400
shoot world

echo "== A zoom eases about the cursor, and loads finer tiles"
point 480 440
turn_wheel in 4
await_all "map: zoom 384%, centre -1315 -658" "tiles: level 4 loaded" "tooltip MOSSHOLM and .* more"
see "Mossholm is still under the cursor" "$city" "$(around 480 440)" 30
point 640 710
await "tooltip none"
shoot world-region

echo "== A click on a cluster flies to it, and a click on a place rides there"
click 480 440
await "cluster of .*"
await_all "map: zoom [12]...%, .*" "tiles: level 6 loaded"
shoot world-town
press f "map: zoom 2..%, .*"
see "the whole route fits" "$quest" 1280x80+0+60 60
press h "map: zoom 800%, centre -1320 -440"
click 300 500
await "riding to .*"
see "the new route is dashed and cased" "30 24 16" 300x300+320+300 100
shoot world-route

echo "== Keys stand in for a gamepad: the stick pans, a trigger zooms, and the pad steps from place to place"
press shift+Left "map: zoom 800%, centre -1[4-9].. .*"
see "the reticle is in the middle" "242 242 242" "$(around 640 360 20)" 6
shoot world-reticle
press Return "riding to [A-Z].*|cluster of .*"
hold minus "map: zoom 100%, centre 0 0"
xdotool keydown Right
see "the reticle reaches the world's east edge" "242 242 242" 20x720+980+0 6
xdotool keyup Right

echo "== A phone's window has the same map and buttons"
resize 390 700
await_all "window 390 700" "map: zoom 100%, .*"
shoot phone
click 310 636
await "map closed"

echo "== A flick glides on"
resize 200 200 # A flick spans several frames, and these are quick even on a busy machine.
await "window 200 200"
press m "map opened"
press h "map: zoom 800%, centre -1320 -440"
flick() {
    local x moves=()
    for x in {20..180..8}; do moves+=(sleep 0.01 mousemove "$x" 60); done
    point 12 60 && xdotool mousedown 1 "${moves[@]}" mouseup 1 sleep 0.2
    has_line "map glides"
}
retry "the map glides" flick

end_game
