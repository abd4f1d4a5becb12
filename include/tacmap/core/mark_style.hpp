// How marks look, on every surface.
#pragma once

#include <optional>

#include "color.hpp"
#include "distance.hpp"
#include "floor.hpp"
#include "font.hpp"
#include "result.hpp"

namespace tacmap {

/// Shrinks and fades marks as they get farther from the viewer. The default one changes nothing (TAG-4).
struct DistanceFade {
    float start = 0;  ///< Up to this distance, in world units, a mark is as it was given.
    float end = 0;    ///< From this distance on, `scale` and `alpha` apply in full. It is not below `start`.
    float scale = 1;  ///< Multiplies a far mark's size. Zero or more.
    float alpha = 1;  ///< Multiplies a far mark's opacity, from 0 to 1. At 0, far marks are neither drawn nor picked.
};

/// What all the marks of one scene have in common. Sizes are in logical units.
struct MarkStyle {
    float text_size = 10;  ///< The height of names and distances. Zero draws none.
    Color text_color{};
    DistanceStyle distance{};
    /// A mark at least this many world units above or below the viewer gets a cue: a triangle that points up or down to
    /// say so (TAG-5).
    float height_threshold = 5;
    float cue_size = 6;  ///< The width and height of that cue. Zero draws none.
    DistanceFade fade{};
    Color edge_color{0, 0, 0, 208};  ///< For the shadow of text, and the outline of a glyph. Transparent draws none.
    /// Measures names in place of the output's font. Picking and a layout have no output, so they need this (FONT-6).
    std::optional<Font> font{};
    /// The viewer's floor, from floor_at(). A mark whose height is on another floor is dimmed, and yields its place,
    /// its text's room and the hover to every mark on this one (FLOOR-3, FLOOR-4).
    std::optional<Floor> floor{};
    float other_floor_alpha = 0.4F;  ///< Multiplies such a mark's opacity, from 0 to 1. At 0, it is hidden.
};

namespace detail {
inline bool is_usable(const DistanceFade& fade) {
    return all_finite(fade.start, fade.end, fade.scale, fade.alpha) && fade.start >= 0 && fade.end >= fade.start &&
           fade.scale >= 0 && fade.alpha >= 0 && fade.alpha <= 1;
}

inline bool is_opacity(float alpha) { return all_finite(alpha) && alpha >= 0 && alpha <= 1; }
}  // namespace detail

/// Checks a style. Drawing never fails: it just leaves out an effect whose numbers are bad. So call this once on a
/// style that comes from a file or a menu, to learn of the mistake.
/// Refuses a number that is not finite or is out of its range, and a `height_threshold` or `distance.unit` that is not
/// above zero (TAG-8).
inline Result<void> validate(const MarkStyle& style) {
    if (!detail::all_finite(style.text_size, style.cue_size) || style.text_size < 0 || style.cue_size < 0 ||
        !detail::is_positive(style.distance.unit) || !detail::is_positive(style.height_threshold) ||
        !detail::all_finite(style.distance.large_unit) || style.distance.large_unit < 0 ||
        !detail::is_usable(style.fade) || !detail::is_opacity(style.other_floor_alpha)) {
        return Error::bad_mark_style;
    }
    return {};
}

}  // namespace tacmap
