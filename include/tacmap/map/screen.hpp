// Markers over the game's own view, for things on it, beside it or behind the camera.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/result.hpp"
#include "camera.hpp"
#include "frame.hpp"

namespace tacmap {

/// Where the camera's picture is.
struct ScreenView {
    Rect viewport{};     ///< In logical units.
    float inset = 0;     ///< How far inside the viewport's edge the edge markers stand, in logical units (SCREEN-3).
    float ui_scale = 1;  ///< Physical pixels in a logical unit.
};

enum class ScreenState : std::uint8_t { on_screen, off_screen, behind };

/// Where to mark a point.
struct ScreenMarker {
    ScreenState state = ScreenState::on_screen;
    Pixel pixel;  ///< Physical. Unless on screen, it is at the edge on the side to turn to, never mirrored (SCREEN-2).
    float turn = 0;  ///< For an arrow: the way from the viewport's centre to `pixel`, in degrees clockwise from up.
};

/// Projects a point of east, north and up: `camera.axes.to_world(position)` gives that.
/// Refuses a missing or non-finite camera, a non-finite point and a bad view (CAM-4, SCREEN-4).
inline Result<ScreenMarker> project_to_screen(const std::optional<Camera>& camera, const ScreenView& view,
                                              WorldPoint3 point) {
    using detail::magnitude;
    using detail::Vec;
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (!is_valid(view.viewport)) return Error::bad_frame;
    if (!detail::is_positive(view.ui_scale)) return Error::bad_ui_scale;
    if (!detail::all_finite(view.inset) || view.inset < 0 ||
        view.inset >= detail::lesser(view.viewport.width, view.viewport.height) / 2) {
        return Error::bad_inset;
    }
    if (!is_finite(point)) return Error::point_not_finite;

    const detail::Frame frame(view.viewport, view.ui_scale, FrameShape::rect);
    const detail::ClipPoint clip = detail::to_clip(*camera, detail::to_vec(point), point.z);
    const Vec direction{clip.x * frame.half_size.x, -clip.y * frame.half_size.y};
    const auto marker = [&frame](ScreenState state, Vec offset) {
        const float turn = offset.x == 0 && offset.y == 0 ? 0 : detail::heading_of({offset.x, -offset.y});
        return ScreenMarker{state, detail::to_point<Pixel>(frame.center + offset), turn};
    };
    if (clip.w > 0 && magnitude(clip.x) <= clip.w && magnitude(clip.y) <= clip.w) {
        return marker(ScreenState::on_screen, direction * (1 / clip.w));
    }
    const Vec edge = frame.half_size - Vec{1, 1} * (detail::wide(view.inset) * detail::wide(view.ui_scale));
    const bool dead_astern = direction.x == 0 && direction.y == 0;
    return marker(clip.w > 0 ? ScreenState::off_screen : ScreenState::behind,
                  detail::to_box_edge(dead_astern ? Vec{0, 1} : direction, edge));
}

}  // namespace tacmap
