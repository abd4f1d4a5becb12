// Runs a property on seeded choices, which are the same with every compiler and library.
#pragma once

#include <cstdint>
#include <string>

#include "../fuzz/source.hpp"
#include "catch.hpp"

/// Calls `property(fuzz::Source)` once for each seed below `seeds`, on `size` bytes from SplitMix64.
template <class Property>
void for_seeds(std::uint64_t seeds, std::size_t size, Property property) {
    std::string bytes(size, '\0');
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        std::uint64_t state = seed;
        for (char& byte : bytes) {
            std::uint64_t mixed = state += 0x9E3779B97F4A7C15U;
            mixed = (mixed ^ mixed >> 30U) * 0xBF58476D1CE4E5B9U;
            byte = static_cast<char>((mixed ^ mixed >> 27U) * 0x94D049BB133111EBU >> 56U);
        }
        INFO("seed " << seed);
        REQUIRE_NOTHROW(property(fuzz::Source(bytes)));
    }
}
