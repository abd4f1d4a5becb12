# shellcheck shell=bash
# The round minimap's centre is (157, 563), and the rider always heads up it.
quest="255 200 40" crown="242 190 38" north="160 32 32"
floor_colors=("206 190 160" "196 150 104" "150 164 180")
start_game
found_at_first=$(all_lines "^new game: " | cut -d ' ' -f 3)
press Tab riding

echo "== The ride has a round minimap with its winds, and a compass bar"
await "tiles: level 4 loaded"
see "the ground is on the minimap, with no tile left out" "45 48 52" 180x180+67+473 0 400
see "north is 25 degrees right of ahead" "$north" "$(around 215 439)" 100
see "the crown is on the compass bar" "$crown" 640x30+330+50 40
shoot ride
play_until 2
see "the route runs ahead" "$quest" 60x80+127+460 100
see_none "and what has been ridden is gone" "$quest" 40x20+137+578

echo "== The keep has three floors"
xdotool key k
play_until 30
logged arrived
for floor in 0 1 2; do
    see "the plan of floor $floor fills the minimap" "${floor_colors[floor]}" 180x180+67+473 8000
    shoot "floor-$floor"
    xdotool key k
    play_until $((32 + 2 * floor))
    logged "floor $(((floor + 1) % 3))"
done

echo "== Riding east uncovers the land, which is still known after a restart"
xdotool key c
press m "map opened"
see "the crown's land is unexplored" "55 52 45" "$(around 850 160 6)" 100
play_until 170
logged arrived
see "now it is not" "55 52 45" "$(around 850 160 6)" 0 20
end_game
found_at_last=$(all_lines "^saved: " | tail -n 1 | cut -d ' ' -f 2)
((found_at_last > found_at_first)) || fail "the ride found no place"
restart_game
logged "loaded: $found_at_last of 1500 places"
press m "map opened"
await "tiles: level 2 loaded"
see "the crown's land is still explored" "55 52 45" "$(around 850 160 6)" 0 20
shoot explored
end_game

echo "== A damaged save is refused with the cause"
truncate -s -1 "${log:?}.saved/tacmap/playground/explored.fog"
restart_game
logged "not loaded: "
logged "new game: $found_at_first of"
end_game
