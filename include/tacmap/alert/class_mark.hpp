// How Warcraft III shows each class of contact on its minimap.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/color.hpp"
#include "../detail/base/arithmetic.hpp"
#include "contact_class.hpp"

namespace tacmap {

/// How a contact's owner is related to the person at the screen. `creep` is any of the neutral players.
enum class Allegiance : std::uint8_t { own, ally, enemy, creep };

/// What the marks of all classes have in common. The colours are OpenRealm's (TAG-11, TAG-17).
struct ClassMarkStyle {
    /// Logical units in one unit of Warcraft III's interface, in which the screen is 0.6 high.
    /// The default is for a screen that is 1080 high.
    float interface_unit = 1800;
    std::uint8_t ally_filter = 0;  ///< The ally colour filter's state: 0 is off, and any other is on.
    Color ally{28, 230, 185, 255};
    Color enemy{255, 3, 3, 255};
    Color creep{0, 0, 0, 255};
};

/// The parts of a Contact that its class decides.
struct ClassMark {
    float size = 0;  ///< In logical units.
    Color color{};   ///< White for an icon that is not tinted.
    /// The skin's key for the icon, which the host turns into an image and draws `upright`. Empty for a plain square.
    std::string_view skin_key{};
};

/// The size, colour and icon that Warcraft III gives a contact. `team_color` is that of the contact's owner.
/// Gives none for ContactClass::none, for an enum that is out of range, and if the style's `interface_unit` is not a
/// finite number above zero (TAG-10, TAG-11, TAG-16).
inline std::optional<ClassMark> class_mark(ContactClass contact_class, Allegiance allegiance, Color team_color,
                                           const ClassMarkStyle& style = {}) {
    if (allegiance > Allegiance::creep || !detail::is_positive(style.interface_unit)) return std::nullopt;
    const auto side = [&style](double units) { return detail::narrow(units * detail::wide(style.interface_unit)); };
    const Color white{};
    const Color filtered[] = {white, style.ally, style.enemy, style.creep};
    const bool is_filtered = style.ally_filter != 0;
    const Color tint = is_filtered ? filtered[static_cast<int>(allegiance)] : white;
    const Color square = is_filtered || allegiance == Allegiance::own ? tint : team_color;
    switch (contact_class) {
        case ContactClass::none: break;
        case ContactClass::unit: return ClassMark{side(0.002), square};
        case ContactClass::building: return ClassMark{side(0.005), square};
        case ContactClass::hero: return ClassMark{side(0.014), tint, "MinimapHeroTexture"};
        case ContactClass::gold_mine: return ClassMark{side(0.0105), white, "MinimapResourceTexture"};
        case ContactClass::entangled_mine: return ClassMark{side(0.0105), white, "MinimapEntangledResourceTexture"};
        case ContactClass::haunted_mine: return ClassMark{side(0.0105), white, "MinimapHauntedResourceTexture"};
        case ContactClass::neutral_building: return ClassMark{side(0.0105), white, "MinimapNeutralTexture"};
    }
    return std::nullopt;
}

}  // namespace tacmap
