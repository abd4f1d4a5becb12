# shellcheck shell=bash
# On the battle map, Crimson's hall is at (1058, 301) and Amber's tower at (835, 618). Teal's hawk passes each in turn.
crimson="242 73 84" crimson_ghost="174 89 95" amber="242 161 48" amber_ghost="174 134 77"
start_game
press b "map opened"

echo "== The fog hides what is out of sight, and woods block it"
see "the hawk sees Crimson's hall" "$crimson" "$(around 1058 301)" 30
see_none "nobody has seen Amber's tower" "$amber" "$(around 835 618)"
see "the hawk sees into the woods below it" "50 98 60" "$(around 985 350 6)" 100
see "Teal's tower does not see into those beside it" "19 35 32" "$(around 868 298 5)" 100
point 1058 301
await "tooltip Crimson hall"
point 835 618
await "tooltip none"

echo "== A building that has been seen leaves a ghost"
play_until 14
retry "the tower is picked" has_line "tooltip Amber tower"
see "the hawk has come to Amber's tower" "$amber" "$(around 835 618)" 20
see "Crimson's hall is a ghost" "$crimson_ghost" "$(around 1058 301)" 30
see_none "and not its living self" "$crimson" "$(around 1058 301)"
play_until 22
see "so is Amber's tower, once the hawk has left" "$amber_ghost" "$(around 835 618)" 20
point 1058 301
await "tooltip Crimson hall, as last seen"
shoot fog

end_game
