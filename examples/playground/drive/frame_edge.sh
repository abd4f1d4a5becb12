# shellcheck shell=bash
# Teal's tower stands at (400, 0), and its icon is 20 pixels wide. The camera moves west until the icon has left.
teal="61 220 193"

# watch_icon_leave SHAPE EDGE_X STEPS: after STEPS of the camera, the icon is just inside the frame's east edge.
watch_icon_leave() {
    local inside=30x30+$(($2 - 30))+535 outside=30x30+$2+535 steps=0 whole
    step_to() {
        repeat_key Left $(($1 - steps))
        steps=$1
        await "scroll: camera .. $((-64 * steps)) 0"
    }
    step_to "$3"
    see "the icon is in the $1 frame" "$teal" "$inside" 30
    whole=$(count_pixels "$teal" "$inside")
    shoot "leaving-$1-1"
    step_to $(($3 + 2))
    shoot "leaving-$1-2"
    step_to $(($3 + 3))
    see "its centre has left, and a part of it shows" "$teal" "$inside" 1 $((whole / 2))
    see_none "none of it is outside the frame" "$teal" "$outside"
    shoot "leaving-$1-3"
    step_to $(($3 + 5))
    see_none "it has gone" "$teal" "$inside"
    shoot "leaving-$1-4"
}

echo "== An icon slides off a square frame"
start_game
click 220 550
await "click: camera .. 0 0"
repeat_key z 2
await "view: heading 0, zoom 4, square" # 10.24 units a pixel, so the edge is 2048 away.
watch_icon_leave square 420 23
end_game

echo "== An icon slides off a round frame"
start_game
click 220 550
await "click: camera .. 0 0"
repeat_key z 2
press r "view: heading 0, zoom 4, round" # 8.53 units a pixel, so the edge is 1280 away.
watch_icon_leave round 320 11
end_game
