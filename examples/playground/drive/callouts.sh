# shellcheck shell=bash
# The camera starts on the hero, and the hawk circles the camp once in 24 seconds.
need_help="226 132 255" going="88 220 120"
minimap=400x300+20+400

# call_out X Y RIGHT DOWN: holds C at a pixel, moves so far, and lets go.
call_out() {
    point "$1" "$2"
    xdotool keydown c
    point $(($1 + $3)) $(($2 + $4))
    xdotool keyup c
}
start_game

echo "== The wheel picks a kind, and a callout follows its target"
point 640 440
xdotool keydown c
await "wheel opened"
point 720 395
see "the wheel shows" "$need_help" "$(around 568 482 30)"
see "it lights the rim of the sector" "$going" "$(around 753 375 8)"
shoot wheel
xdotool keyup c
await "Azure: Going, Crimson hawk .callout_going."
press v "callout: camera .. -800 -1200"
play_until 6
logged "Teal answers Going, Crimson hawk (callout_acknowledged)"
logged "Teal: Defend"
press v "callout: camera .. 400 0"
see "on the minimap it has moved with the hawk" "$going" "$(around 181 560)"
press BackSpace "callout cancelled"
see_none "cancelled, it has gone" "$going" "$minimap"

echo "== A tap is a look, and Escape closes the wheel"
call_out 320 475 0 0
await "Azure: Look, C8 .callout_look."
point 900 500
xdotool keydown c
press Escape "wheel cancelled"
xdotool keyup c

echo "== In a corner the wheel stays whole"
point 1275 5
xdotool keydown c
await "wheel opened"
see "the wheel's far side shows" "$need_help" 260x260+1020+0 100
shoot wheel-in-a-corner
press Escape "wheel cancelled"
xdotool keyup c

echo "== The ally's callouts show in three places, and can be answered and muted"
press h "hero: camera F5 -800 -600"
not_logged Azure
see_none "nobody needs help yet" "$need_help" 1280x720+0+0
play_until 10
logged "Teal: Need help, C3 (callout_need_help)"
see_help() {
    "$1" "$2 on the minimap" "$need_help" "$(around 120 474)"
    "$1" "$2 on the compass bar, at 318 degrees" "$need_help" "$(around 496 63 14)"
    "$1" "$2 over the world, held under the bar" "$need_help" "$(around 416 160)"
}
see_help see "the callout is"
press a "Azure answers Need help, C3 .callout_acknowledged."
point 760 560
xdotool keydown c
point 760 480
see "the wheel lights Enemy" "255 82 82" "$(around 760 431 6)"
shoot callouts
press Escape "wheel cancelled"
xdotool keyup c
press t "Teal is muted"
see_help see_none "muted, it is not"
shoot callouts-muted
press t "Teal is heard"
see_help see "unmuted, it is"
press t "Teal is muted"
play_until 19
press t "Teal is heard"
not_logged Teal:
press v "callout: camera .. 5300 -2800" # Placed while muted.

echo "== The battle map takes callouts too, and a flood is held back"
press b "map opened"
call_out 1040 542 0 -80
await "Azure: Enemy, Azure hall .callout_enemy."
for _ in 1 2 3 4 5 6; do call_out 600 600 0 0; done
point 760 560
await "callout held back"
xdotool keydown c
await "wheel opened"
shoot locked-out
xdotool keyup c

end_game
