// Operations on words that C++17 has no names for.
#pragma once

#include <cstdint>

#include "../base/bits.hpp"

namespace tacmap::detail {

/// The place of the highest bit that is set. There is one.
inline unsigned highest_bit(std::uint64_t bits) {
#if defined(__GNUC__) || defined(__clang__)
    return 63U - static_cast<unsigned>(__builtin_clzll(bits));
#else
    unsigned place = 0;
    for (unsigned half = 32; half > 0; half /= 2) {
        if (bits >> (place + half) != 0) place += half;
    }
    return place;
#endif
}

/// `places` may be any number, and a negative one turns right.
constexpr std::uint64_t rotated_left(std::uint64_t bits, int places) {
    const auto turn = static_cast<unsigned>(places);
    return bits << (turn & 63U) | bits >> ((0U - turn) & 63U);
}

constexpr std::uint32_t reversed_bits(std::uint32_t bits) {
    bits = (bits & 0x00FF00FFU) << 8U | (bits >> 8U & 0x00FF00FFU);
    bits = (bits & 0x0F0F0F0FU) << 4U | (bits >> 4U & 0x0F0F0F0FU);
    bits = (bits & 0x33333333U) << 2U | (bits >> 2U & 0x33333333U);
    bits = (bits & 0x55555555U) << 1U | (bits >> 1U & 0x55555555U);
    return bits << 16U | bits >> 16U;
}

}  // namespace tacmap::detail
