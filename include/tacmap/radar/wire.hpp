// Reads the two radar bytes of PublicWeenieDesc, the message in which Asheron's Call describes an object.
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

/// Values for the RadarObject members of the same names. A field that was not sent is none, not zero (WIRE-2).
struct RadarFields {
    std::optional<std::uint8_t> color_override{};
    std::optional<RadarBehavior> behavior{};
};

/// What decode_radar_fields() read. `consumed` counts its bytes, even after a refusal.
struct [[nodiscard]] DecodedRadarFields {
    Result<RadarFields> fields;
    std::size_t consumed;
};

/// Reads the radar fields that `header_flags` announces.
/// `bytes` starts just after the place of the priority field, whose flag is 0x40000.
/// Refuses too few bytes, and then consumes them all (WIRE-1, WIRE-3).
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
