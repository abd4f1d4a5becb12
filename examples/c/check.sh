#!/usr/bin/env bash
# Builds the minimap with warnings as errors, runs it with no display, and checks pixels of its screenshots.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
out=$root/build/c-minimap
export SDL_VIDEODRIVER=dummy SDL_RENDER_DRIVER=software

# expect WHAT FOUND WANTED, where WANTED is a pattern.
expect() { [[ $2 =~ ^($3)$ ]] || { echo "check.sh: $1 is '$2', not '$3'" >&2 && exit 1; }; }

# pixel NAME X Y prints red, green and blue. A BMP's rows run from the bottom up, after 54 bytes of header.
pixel() { od -An -tu1 -j $((54 + ((511 - $3) * 512 + $2) * 3)) -N3 "$out/$1.bmp" | awk '{ print $3, $2, $1 }'; }

said=$(CFLAGS="-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror" \
    "$root/examples/c/run.sh" --click 4 4 --screenshot "$out/first.bmp")
expect "the answer to a click off the map" "$said" ""
said=$("$out/minimap" --click 376 376 --frames 100 --screenshot "$out/pinged.bmp")
expect "the answer to a click" "$said" "ping at 500, -500"
"$out/minimap" --click 376 376 --frames 260 --screenshot "$out/expired.bmp" >/dev/null

land="[4-7][0-9] [0-9]+ 50" water="30 60 100" red="255 70 60"
expect "the margin" "$(pixel first 4 4)" "16 18 22"
expect "the ping" "$(pixel pinged 376 376)" "0 255 0"
expect "the ping's place after four seconds" "$(pixel expired 376 376)" "$land|$water"

# The red leader is 290 from (-450, 400), and turns through one radian in four seconds. A unit is 0.24 pixels.
expect "the leader at first" "$(pixel first 217 160)" "$red"
expect "the ground ahead of the leader" "$(pixel first 212 133)" "$land|$water"
expect "the leader after 1.6 seconds" "$(pixel pinged 212 133)" "$red"
echo "The C minimap draws its map, moves its units and pings. See $out/pinged.bmp"
