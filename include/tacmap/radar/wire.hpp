// The two radar bytes of Asheron's Call's PublicWeenieDesc.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "classify.hpp"

namespace tacmap {

/// The header flags that announce the two bytes.
inline constexpr std::uint32_t header_has_blip_color = 0x00100000;
inline constexpr std::uint32_t header_has_radar_behavior = 0x00800000;

/// For the RadarObject members of the same names. Absent is not zero (WIRE-2).
struct RadarFields {
    std::optional<std::uint8_t> color_override{};
    std::optional<RadarBehavior> behavior{};
};

/// What decode_radar_fields() read. `consumed` is set on a refusal too.
struct [[nodiscard]] DecodedRadarFields {
    Result<RadarFields> fields;
    std::size_t consumed;
};

/// Reads the bytes that follow the priority field (flag 0x40000). Too few are refused, and all consumed (WIRE-1,
/// WIRE-3).
inline DecodedRadarFields decode_radar_fields(std::uint32_t header_flags, Bytes bytes) {
    const bool has_color = (header_flags & header_has_blip_color) != 0;
    const bool has_behavior = (header_flags & header_has_radar_behavior) != 0;
    const std::size_t size = (has_color ? 1U : 0U) + (has_behavior ? 1U : 0U);
    if (bytes.size() < size) return {Error::radar_fields_truncated, bytes.size()};
    RadarFields fields;
    if (has_color) fields.color_override = bytes[0];
    if (has_behavior) fields.behavior = static_cast<RadarBehavior>(bytes[size - 1]);
    return {fields, size};
}

}  // namespace tacmap
