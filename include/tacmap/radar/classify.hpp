// Asheron's Call's rules for who is on the radar, in what colour and what shape.
#pragma once

#include <cstdint>
#include <optional>

#include "blips.hpp"

namespace tacmap {

/// The bits of an object's description that the radar reads.
namespace object_flag {
inline constexpr std::uint32_t player = 0x8;
inline constexpr std::uint32_t attackable = 0x10;
inline constexpr std::uint32_t player_killer = 0x20;
inline constexpr std::uint32_t hidden_admin = 0x40;
inline constexpr std::uint32_t hidden = 0x80;
inline constexpr std::uint32_t vendor = 0x200;
inline constexpr std::uint32_t portal = 0x40000;
inline constexpr std::uint32_t admin = 0x100000;
inline constexpr std::uint32_t free_player_killer = 0x200000;
inline constexpr std::uint32_t player_killer_lite = 0x2000000;
}  // namespace object_flag

/// The bit of an item type that makes it a creature.
inline constexpr std::uint32_t creature_item_type = 0x10;

/// What the server says about showing an object. Other values may arrive, and such an object is not shown.
enum class RadarBehavior : std::uint8_t { undefined, show_never, show_movement, show_attacking, show_always };

/// An object's place in the viewer's fellowship. A value that is out of range counts as `none`.
enum class Fellowship : std::uint8_t { none, member, leader };

/// What the client knows of an object.
struct RadarObject {
    HostId id = 0;
    WorldPoint3 position{};
    std::optional<RadarBehavior> behavior{};
    bool has_physics = true;
    std::uint32_t item_type = 0;
    std::uint32_t flags = 0;                       ///< Bits from object_flag.
    std::optional<std::uint8_t> color_override{};  ///< A RadarColor's number. 0 overrides nothing.
    Fellowship fellowship = Fellowship::none;
    HostId monarch = 0;  ///< The head of its allegiance. As on the wire, 0 means nobody.
};

/// True if the object may be on the radar. Despite the behaviours' names, it does not matter whether the object is
/// moving or fighting (RADAR-1, RADAR-2).
constexpr bool is_showable(const RadarObject& object) {
    return object.has_physics && (object.flags & object_flag::hidden) == 0 &&
           object.behavior >= RadarBehavior::show_movement && object.behavior <= RadarBehavior::show_always;
}

/// Gives the colour of an object's blip (BLIP-3).
constexpr RadarColor blip_color(const RadarObject& object) {
    const auto is = [&object](std::uint32_t flag) { return (object.flags & flag) != 0; };
    if (is(object_flag::hidden)) return RadarColor::white;
    if (const std::uint8_t number = object.color_override.value_or(0); number != 0) {
        return number <= 10 ? static_cast<RadarColor>(number) : RadarColor::white;
    }
    if (is(object_flag::portal)) return RadarColor::purple;
    if (is(object_flag::vendor)) return RadarColor::yellow;
    if (!is(object_flag::player)) {
        const bool is_monster = is(object_flag::attackable) && (object.item_type & creature_item_type) != 0;
        return is_monster ? RadarColor::gold : RadarColor::white;
    }
    if (object.fellowship == Fellowship::member || object.fellowship == Fellowship::leader)
        return RadarColor::bright_green;
    if (is(object_flag::admin) && !is(object_flag::hidden_admin)) return RadarColor::cyan;
    if (is(object_flag::player_killer)) return RadarColor::red;
    if (is(object_flag::player_killer_lite)) return RadarColor::pink;
    if (is(object_flag::free_player_killer)) return RadarColor::gold;
    return RadarColor::white;
}

/// Gives the shape of an object's blip, which shows how the object is related to the viewer (BLIP-4).
constexpr RadarGlyph blip_glyph(const RadarObject& object, const RadarViewer& viewer) {
    if ((object.flags & object_flag::hidden) != 0) return RadarGlyph::none;
    if (object.fellowship == Fellowship::leader) return RadarGlyph::triangle;
    if (object.fellowship == Fellowship::member) return RadarGlyph::inverted_triangle;
    if (object.monarch != 0 && object.monarch == viewer.monarch) return RadarGlyph::box;
    const std::uint32_t both = object.flags & viewer.flags;
    if ((both & (object_flag::player_killer | object_flag::player_killer_lite)) != 0) return RadarGlyph::x;
    return RadarGlyph::plus;
}

/// Makes an object's contact by the three rules above. Gives none for the viewer, and for what is not showable.
constexpr std::optional<RadarContact> radar_contact(const RadarObject& object, const RadarViewer& viewer) {
    if (object.id == viewer.id || !is_showable(object)) return std::nullopt;
    return RadarContact{object.id, object.position, blip_color(object), glyph_pixels(blip_glyph(object, viewer))};
}

}  // namespace tacmap
