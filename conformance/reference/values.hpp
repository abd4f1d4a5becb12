// Every value that an operation reads or writes: those that are generated, and those that several families make.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "generated/pages.hpp"

namespace adapter {

inline MapProjection projection_of(const In& view) { return accepted(MapProjection::create(get<MapView>(view))); }
inline CompassBar compass_bar_of(const In& in) { return accepted(CompassBar::create(get<CompassBarView>(in))); }

/// A vector of a large world, which is wider than float32.
inline std::array<double, 3> wide_vector_of(const In& in) {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t z = 0;
    read_parts(in, x, y, z);
    return {static_cast<double>(x), static_cast<double>(y), static_cast<double>(z)};
}

inline Json hex_of(Bytes bytes) {
    std::string hex;
    for (const unsigned byte : bytes) hex += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
    return json_text(hex);
}

inline Json payload_of(const Ping& ping) {
    const auto bytes = encode(ping);
    return hex_of(bytes);
}

/// The members of a refusal's result.
inline Members refusal(Error error) { return {{"error", kind_of(error)}, {"message", describe(error)}}; }

inline Json refusal(Error error, std::size_t consumed) { return object(refusal(error), {{"consumed", consumed}}); }

}  // namespace adapter
