# shellcheck shell=bash
# Starts the playground, sends it events, and waits for what should follow.
# Each game starts paused and is stepped with N, so nothing depends on the machine's speed.

fail() {
    echo "drive.sh: $1" >&2
    [[ ! -s ${log:-} ]] || tail -n 15 "$log" | sed 's/^/  log: /' >&2
    [[ -z ${pid:-} ]] || shoot failure || true
    exit 1
}

# set_up PLAYGROUND SCREENSHOT_DIR
set_up() {
    playground=$1 screenshots=$2 log=$(mktemp)
    trap '[[ -z ${pid:-} ]] || kill "$pid" 2>/dev/null || true; rm -rf "$log" "$log.saved"' EXIT
}

start_game() {
    rm -rf "$log.saved"
    restart_game
}

# Like start_game, but with what the last game saved.
restart_game() {
    xdotool mousemove 640 700
    : >"$log"
    XDG_DATA_HOME=$log.saved SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=opengl LIBGL_ALWAYS_SOFTWARE=1 "$playground" --paused >>"$log" &
    pid=$! lines_read=0 seconds=0
    await "window 1280 720"
    window=$(timeout 60 xdotool search --sync --onlyvisible --name "tacmap playground")
    xdotool windowfocus --sync "$window"
}

end_game() {
    ! grep -q '^refused' "$log" || fail "tacmap $(grep -m 1 '^refused' "$log")"
    kill "$pid"
    wait "$pid" || fail "the playground did not quit cleanly"
    pid=
}

# retry WHAT COMMAND...: runs the command until it succeeds.
retry() {
    local deadline=$((SECONDS + 60)) count=
    until "${@:2}"; do
        kill -0 "$pid" 2>/dev/null || fail "the playground ended before: $1"
        ((SECONDS < deadline)) || fail "this never came: $1${count:+ (the last count of pixels was $count)}"
        sleep 0.05
    done
    echo "ok: $1"
}

find_line() {
    found=$(awk -v from="$lines_read" -v wanted="^($1)$" \
        'NR > from && $0 ~ wanted { print NR; hit = 1; exit } END { exit !hit }' "$log")
}

# await PATTERN: waits for a later line of the log that matches whole. The frame that shows it is then on the screen.
await() {
    retry "$1" find_line "$1"
    passed=$(awk -v from="$lines_read" -v to="$found" 'NR > from && NR < to' "$log")
    lines_read=$found
}

# await_all PATTERN...: the same for lines that may come in any order.
await_all() {
    local first=$lines_read last=$lines_read pattern
    for pattern; do
        lines_read=$first
        await "$pattern"
        ((lines_read < last)) || last=$lines_read
    done
    lines_read=$last
}

# not_logged TEXT: none of the lines that the last await passed over has this text.
not_logged() { [[ $passed != *"$1"* ]] || fail "this should not have been logged: $1"; }
logged() { [[ $passed == *"$1"* ]] || fail "this should have been logged: $1"; }
has_line() { grep -q "$1" "$log"; }
all_lines() { grep "$1" "$log"; }

# count_pixels "R G B" WIDTHxHEIGHT+X+Y: how many pixels in the area have that colour, give or take a little.
count_pixels() {
    import -silent -window root -crop "$2" -depth 8 rgb:- | od -An -v -w3 -tu1 | awk -v color="$1" '
        BEGIN { split(color, c) }
        ($1 - c[1]) ^ 2 + ($2 - c[2]) ^ 2 + ($3 - c[3]) ^ 2 < 300 { ++count }
        END { print count + 0 }'
}

count_is_within() {
    count=$(count_pixels "$1" "$2") && ((count >= $3 && count <= $4))
}

# see WHAT "R G B" AREA [LEAST [MOST]]: waits until so many pixels in the area have the colour.
see() { retry "$1" count_is_within "$2" "$3" "${4:-8}" "${5:-1000000}"; }
see_none() { see "$1" "$2" "$3" 0 0; }

# around X Y [REACH]: a square area.
around() {
    local reach=${3:-12}
    echo "$((2 * reach))x$((2 * reach))+$(($1 - reach))+$(($2 - reach))"
}

point() { xdotool mousemove --window "$window" "$1" "$2"; }
click() { point "$1" "$2" && xdotool click "${3:-1}"; }
drag() { point "$1" "$2" && xdotool mousedown 1 && point "$3" "$4" && xdotool mouseup 1; }
# pan_map X Y X Y PATTERN: a drag that comes to rest before it lets go, so that the map does not glide on.
pan_map() { point "$1" "$2" && xdotool mousedown 1 && point "$3" "$4" && await "$5" && xdotool mouseup 1; }
turn_wheel() { xdotool click --delay 0 --repeat "$2" "$([[ $1 == in ]] && echo 4 || echo 5)"; }
press() { xdotool key "$1" && await "$2"; }
hold() { xdotool keydown "$1" && await "$2" && xdotool keyup "$1"; }
# With no delay, SDL would take the presses for one held key.
repeat_key() { xdotool key --delay 12 --repeat "$2" "$1"; }
with_shift() { xdotool keydown shift && "$@" && xdotool keyup shift; }
resize() { xdotool windowsize "$window" "$1" "$2"; }

# play_until SECONDS: steps the game to that time.
play_until() {
    repeat_key n $(($1 - seconds))
    seconds=$1
    await "time $1"
}

shoot() {
    [[ -n $screenshots ]] || return 0
    mkdir -p "$screenshots"
    import -silent -window root "png:$screenshots/$1.png"
}
