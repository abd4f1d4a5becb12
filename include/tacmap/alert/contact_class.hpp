// What kind of dot an entity is. That is no ping: it rides in the entity's own effect field (PROD-9).
#pragma once

#include <cstdint>

namespace tacmap {

/// Warcraft III's meanings for the three bits. Shared code carries them unread, so a game may cast its own 0..7.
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

/// The effect field with bits 13 to 15 set to the class, and the others kept. A class above 7 is `none`.
constexpr std::uint16_t with_contact_class(std::uint16_t effects, ContactClass contact_class) {
    if (contact_class > ContactClass::neutral_building) contact_class = ContactClass::none;
    return static_cast<std::uint16_t>((effects & 0x1FFFU) | static_cast<unsigned>(contact_class) << 13U);
}

/// The class in bits 13 to 15 of an effect field.
constexpr ContactClass contact_class_of(std::uint16_t effects) { return static_cast<ContactClass>(effects >> 13U); }

}  // namespace tacmap
