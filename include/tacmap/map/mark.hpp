// Contacts that have more to show than a square or a sprite.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/mark_style.hpp"
#include "../core/span.hpp"
#include "contact.hpp"

namespace tacmap {

/// A contact with a name, a distance, a height or a priority: a quest giver, a teammate, an objective (TAG-2).
/// Keep the crowd of plain units as contacts, which are faster to draw.
struct Mark {
    Contact contact{};
    TextView name{};  ///< UTF-8, written beside the mark (TAG-6).
    /// In world units. If set, the mark gets a cue when it is well above or below the viewer (TAG-5).
    std::optional<float> height{};
    std::uint8_t priority = 0;   ///< A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15).
    bool show_distance = false;  ///< Its distance from the viewer is written under the name.
    bool fades = true;           ///< If false, the style's `fade` does not apply. Use that for an objective.
};

/// The marks to show this frame. It borrows them. Give the same scene to drawing and to picking.
struct MarkScene {
    ArrayView<const Mark> marks{};
    /// Where distances and heights are measured from. By default it is the view's centre, at height 0.
    std::optional<WorldPoint3> viewer{};
    MarkStyle style{};
};

}  // namespace tacmap
