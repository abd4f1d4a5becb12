# shellcheck shell=bash
# Builds the program in tour/ and compares what it prints with the pinned hash. Source checks.sh first.
# shellcheck disable=SC2154  # checks.sh sets $root.

readonly pinned_hash=$root/conformance/internal/hosts/pinned-hash.txt
readonly strict=(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wdouble-promotion
    -Wcast-align -Werror)
# shellcheck disable=SC2034  # For the scripts.
readonly bare=(-fno-exceptions -fno-rtti)

# build_tour COMPILER FLAG...: writes ./tour, unless a flag names another output.
build_tour() {
    "$1" -std=c++17 "${strict[@]}" -o tour "${@:2}" -I "$root/include" "$root/conformance/internal/hosts/tour/main.cpp"
}

# expect_pinned COMMAND...
expect_pinned() {
    "$@" | tr -d '\r' >printed
    diff --strip-trailing-cr --unchanged-line-format= --old-line-format='pinned  %L' --new-line-format='printed %L' \
        "$pinned_hash" printed ||
        fail "The hash differs. If results were meant to change: conformance/internal/hosts/hash.sh --pin"
}

# tour_with COMPILER FLAG...
tour_with() {
    build_tour "$@"
    expect_pinned ./tour
}
