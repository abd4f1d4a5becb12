// Numbers as four bytes, lowest first, whatever the machine's own order.
#pragma once

#include <cstdint>

#include "arithmetic.hpp"

namespace tacmap::detail {

/// `Number` is a float or a 32-bit integer.
template <class Number>
inline void store_little_endian(Number value, std::uint8_t* bytes) {
    const auto bits = bit_cast<std::uint32_t>(value);
    bytes[0] = static_cast<std::uint8_t>(bits);
    bytes[1] = static_cast<std::uint8_t>(bits >> 8U);
    bytes[2] = static_cast<std::uint8_t>(bits >> 16U);
    bytes[3] = static_cast<std::uint8_t>(bits >> 24U);
}

template <class Number = float>
inline Number load_little_endian(const std::uint8_t* bytes) {
    using Word = std::uint32_t;
    return bit_cast<Number>(Word{bytes[0]} | Word{bytes[1]} << 8U | Word{bytes[2]} << 16U | Word{bytes[3]} << 24U);
}

}  // namespace tacmap::detail
