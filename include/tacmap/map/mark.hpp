// The one rich thing at a place, which the map, the radar, the compass bar and the screen all draw.
#pragma once

#include <cstdint>
#include <optional>

#include "../compass/glyph.hpp"
#include "../core/mark_style.hpp"
#include "../core/span.hpp"
#include "../core/zoom_range.hpp"
#include "../fog/view.hpp"
#include "contact.hpp"

namespace tacmap {

/// A contact with a name, a distance, a height or a priority: a quest giver, a teammate, an objective (TAG-2).
/// Keep the crowd of plain units as contacts, which are faster to draw.
struct Mark {
    Contact contact{};  ///< With a `size` of zero there is no icon, and the name stands on the place, as for a region.
    TextView name{};    ///< UTF-8, written beside the mark (TAG-6).
    /// In world units. If set, the mark gets a cue when it is well above or below the viewer (TAG-5).
    std::optional<float> height{};
    std::uint8_t priority = 0;   ///< A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15).
    bool show_distance = false;  ///< Its distance from the viewer is written under the name.
    bool fades = true;           ///< If false, the style's `fade` does not apply. Use that for an objective.

    std::optional<MarkGlyph> glyph{};  ///< Drawn in place of the square, if the contact has no image (GLYPH-1).
    /// It is above every priority, and its icon is never left out. Use that for the player or a goal (TAG-3).
    bool always = false;
    /// On a map, it shows only at these zooms. Set `{4, INFINITY}` for a shop that appears from close by (TAG-20).
    std::optional<ZoomRange> icon_zoom{};
    std::optional<ZoomRange> name_zoom{};  ///< Where the mark shows, its text does only at these zooms.
    std::optional<float> text_size{};      ///< In place of the style's.
    std::optional<Color> text_color{};     ///< In place of the style's.
    /// The name's width over its text size. State it for a script that needs shaping, which tacmap cannot measure
    /// (TAG-18).
    std::optional<float> name_width{};
};

/// The marks to show this frame. It borrows them. Give the same scene to drawing and to picking.
struct MarkScene {
    ArrayView<const Mark> marks{};
    /// Where distances and heights are measured from. By default it is the view's centre, at height 0.
    std::optional<WorldPoint3> viewer{};
    MarkStyle style{};
    FogView sight{};  ///< A mark that this fog hides is not drawn, named or picked, and takes no room (FOG-18).
};

}  // namespace tacmap
