// Which kind of dot an entity is on the minimap. It is not sent as a ping, but as three bits of the entity's own effect
// field (PROD-9).
#pragma once

#include <cstdint>

namespace tacmap {

/// What the three bits mean in Warcraft III. Packing them does not depend on that, so another game may cast its own
/// values from 0 to 7.
enum class ContactClass : std::uint8_t {
    none,
    unit,
    building,
    hero,
    gold_mine,
    entangled_mine,
    haunted_mine,
    neutral_building,
};

/// Stores a class in bits 13 to 15 of an effect field, and keeps the other bits. A class above 7 is stored as `none`.
constexpr std::uint16_t with_contact_class(std::uint16_t effects, ContactClass contact_class) {
    if (contact_class > ContactClass::neutral_building) contact_class = ContactClass::none;
    return static_cast<std::uint16_t>((effects & 0x1FFFU) | static_cast<unsigned>(contact_class) << 13U);
}

/// Reads the class from bits 13 to 15 of an effect field.
constexpr ContactClass contact_class_of(std::uint16_t effects) { return static_cast<ContactClass>(effects >> 13U); }

}  // namespace tacmap
