// Telling runs of bytes apart without keeping them.
#pragma once

#include <cstdint>

namespace tacmap::detail {

/// The 32-bit FNV-1a hash with its lowest bit set, so that 0 can stand for none.
template <class Range>
constexpr std::uint32_t fingerprint(const Range& bytes) {
    std::uint32_t hash = 2166136261U;
    for (const auto byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U;
    return hash | 1U;
}

}  // namespace tacmap::detail
