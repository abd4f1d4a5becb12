// The wheel on which a player picks a callout's kind.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/fixed.hpp"
#include "../core/geometry.hpp"
#include "../core/result.hpp"
#include "../detail/base/maybe.hpp"
#include "../detail/base/plane.hpp"
#include "settings.hpp"

namespace tacmap {

namespace detail {
/// Of the band outside the picked sector, in logical units.
inline constexpr float wheel_band_width = 4;
}  // namespace detail

inline constexpr std::size_t most_wheel_sectors = 12;  ///< The most kinds on a wheel.

/// The default kinds, clockwise from the top.
inline constexpr std::uint8_t default_wheel_kinds[] = {callout_kind::enemy,     callout_kind::going,
                                                       callout_kind::defend,    callout_kind::look,
                                                       callout_kind::need_help, callout_kind::danger};

/// What is on a wheel, and how far the player must move to pick it.
struct CalloutWheelSettings {
    /// The index of a kind for each sector, clockwise from the top. The wheel copies them.
    ArrayView<const std::uint8_t> kinds = default_wheel_kinds;
    std::optional<std::uint8_t> click_kind = callout_kind::look;  ///< What a plain click gives, if anything.
    float radius = 130;            ///< In logical units. The pointer may go farther and still pick a sector.
    float dead_zone = 36;          ///< The radius of the middle, where nothing is picked.
    float stick_dead_zone = 0.5F;  ///< How far a stick must be tilted to pick, from 0 to below 1.
    Millis show_after_ms = 150;    ///< How long a still press lasts before the wheel shows, so a click draws none.
};

/// A wheel that is open, as it is at one moment.
struct OpenCalloutWheel {
    Pixel center;         ///< The press's pixel, unless the wheel had to move into the viewport.
    float radius = 0;     ///< In physical pixels.
    float dead_zone = 0;  ///< In physical pixels.
    float ui_scale = 1;   ///< The press's, unless the wheel had to shrink.
    FixedList<std::uint8_t, most_wheel_sectors> kinds;
    std::optional<std::size_t> sector{};  ///< The sector that is picked, as an index into `kinds`.
    std::optional<std::uint8_t> kind{};   ///< What release() would give.
    bool visible = false;                 ///< False until something is picked or `show_after_ms` has passed.
};

/// Turns a press, some movement and a release into a kind. The default one has the default kinds.
/// Remember what the player is pointing at when they press: that is where the callout belongs (WHEEL-1 to WHEEL-7).
class CalloutWheel {
public:
    CalloutWheel() { adopt({}); }

    /// Takes the settings, and closes the wheel. Refuses settings that are out of range (WHEEL-1).
    Result<void> configure(const CalloutWheelSettings& settings) {
        if (settings.kinds.empty() || settings.kinds.size() > most_wheel_sectors ||
            !detail::all_finite(settings.radius, settings.dead_zone, settings.stick_dead_zone) ||
            settings.dead_zone < 0 || settings.radius <= settings.dead_zone || settings.stick_dead_zone < 0 ||
            settings.stick_dead_zone >= 1 || settings.show_after_ms < 0) {
            return Error::bad_wheel;
        }
        adopt(settings);
        return {};
    }

    /// Opens the wheel around a physical pixel, such as the pointer or the crosshair. A press while it is open counts
    /// as a key's repeat, and does nothing.
    /// Give the `viewport`, and the wheel moves or shrinks as far as it must to be whole in it (WHEEL-13).
    /// Refuses a non-finite pixel, a scale that is not finite and above zero, and a viewport with no area (WHEEL-2).
    Result<void> press(Pixel pointer, Millis now, float ui_scale = 1, const std::optional<Rect>& viewport = {}) {
        if (!is_finite(pointer)) return Error::point_not_finite;
        if (!detail::is_positive(ui_scale)) return Error::bad_ui_scale;
        if (viewport && !is_valid(*viewport)) return Error::bad_frame;
        if (gesture_) return {};
        gesture_ = Gesture{pointer, pointer, ui_scale, now, {0, 0}, std::nullopt, false, false};
        if (viewport) fit_into(*viewport);
        return {};
    }

    /// Call this with the pointer's new physical pixel. Going back to the dead zone picks nothing (WHEEL-3).
    void move(Pixel pointer) {
        if (!gesture_ || !is_finite(pointer)) return;
        // A wheel that has moved has a sector under the pointer from the start. A click's tremor must not pick that.
        const detail::Vec from_press = detail::to_vec(pointer) - detail::to_vec(gesture_->pressed_at);
        if (detail::length(from_press) > physical(dead_zone_) / 3) gesture_->has_set_off = true;
        point_at(gesture_->has_set_off ? detail::to_vec(pointer) - detail::to_vec(gesture_->center) : from_press);
    }

    /// Call this for a captured mouse, which has no pointer, with how many physical pixels it has moved (WHEEL-4).
    void move_by(float right, float down) {
        if (!gesture_ || !detail::all_finite(right, down)) return;
        const detail::Vec offset = gesture_->offset + detail::Vec{detail::wide(right), detail::wide(down)};
        // Held within the wheel, so that the way back is short however far the mouse has gone.
        const double reach = detail::length(offset);
        point_at(reach > physical(radius_) ? offset * (physical(radius_) / reach) : offset);
    }

    /// Call this with a stick's tilt, from -1 to 1 on each axis. The pick stays when the stick springs back (WHEEL-5).
    void tilt(float right, float up) {
        if (!gesture_ || !detail::all_finite(right, up)) return;
        const detail::Vec way{detail::wide(right), detail::wide(up)};
        if (detail::length(way) > detail::wide(stick_dead_zone_)) pick(way);
    }

    /// Closes the wheel, and gives the kind to place: the picked sector's, or `click_kind` after a plain click.
    /// It gives none if the wheel was closed, or if the pointer went back to the dead zone (WHEEL-6).
    std::optional<std::uint8_t> release() {
        const std::optional<std::uint8_t> kind = chosen();
        cancel();
        return kind;
    }

    /// Closes the wheel with no callout, as on Escape or when the window loses the focus.
    void cancel() { gesture_.reset(); }

    /// Gives the wheel's state, or none if it is closed. While it is open, do not let the mouse or the stick turn the
    /// camera.
    std::optional<OpenCalloutWheel> state(Millis now) const {
        if (!gesture_) return std::nullopt;
        return OpenCalloutWheel{gesture_->center,
                                detail::narrow(physical(radius_)),
                                detail::narrow(physical(dead_zone_)),
                                gesture_->ui_scale,
                                kinds_,
                                gesture_->sector,
                                chosen(),
                                gesture_->has_picked || elapsed(gesture_->pressed, now) >= show_after_ms_};
    }

private:
    struct Gesture {
        Pixel pressed_at;
        Pixel center;
        float ui_scale;
        Millis pressed;
        detail::Vec offset;
        std::optional<std::size_t> sector;
        bool has_picked;
        bool has_set_off;  ///< The pointer has been away from `pressed_at`.
    };

    void adopt(const CalloutWheelSettings& settings) {
        kinds_.clear();
        for (const std::uint8_t kind : settings.kinds) kinds_.push_back(kind);
        click_kind_ = settings.click_kind;
        radius_ = settings.radius;
        dead_zone_ = settings.dead_zone;
        stick_dead_zone_ = settings.stick_dead_zone;
        show_after_ms_ = settings.show_after_ms;
        cancel();
    }

    void fit_into(const Rect& viewport) {
        using detail::wide, detail::narrow;
        const double logical_reach = wide(radius_) + wide(detail::wheel_band_width);
        const double half_side = wide(detail::lesser(viewport.width, viewport.height)) / 2;
        const double scale = detail::lesser(wide(gesture_->ui_scale), half_side / logical_reach);
        const double reach = detail::mul(logical_reach, scale);
        const auto within = [reach](float at, float start, float length) {
            const double last = wide(start) + wide(length) - reach;
            return narrow(detail::lesser(detail::greater(wide(at), wide(start) + reach), last));
        };
        gesture_->center = {within(gesture_->center.x, viewport.x, viewport.width),
                            within(gesture_->center.y, viewport.y, viewport.height)};
        gesture_->ui_scale = narrow(scale);
    }

    double physical(float logical) const {
        return detail::mul(detail::wide(logical), detail::wide(gesture_->ui_scale));
    }

    void point_at(detail::Vec offset) {
        gesture_->offset = offset;
        gesture_->sector.reset();
        if (detail::length(offset) > physical(dead_zone_)) pick({offset.x, -offset.y});
    }

    /// `way` is to the right and up.
    void pick(detail::Vec way) {
        const double turned = detail::mul(detail::wide(detail::heading_of(way)), detail::wide(kinds_.size()));
        gesture_->sector = static_cast<std::size_t>(turned + 180) / 360 % kinds_.size();
        gesture_->has_picked = true;
    }

    std::optional<std::uint8_t> chosen() const {
        if (!gesture_) return std::nullopt;
        if (gesture_->sector) return kinds_[*gesture_->sector];
        return gesture_->has_picked ? std::nullopt : click_kind_;
    }

    FixedList<std::uint8_t, most_wheel_sectors> kinds_;
    std::optional<std::uint8_t> click_kind_;
    float radius_ = 0;
    float dead_zone_ = 0;
    float stick_dead_zone_ = 0;
    Millis show_after_ms_ = 0;
    detail::Maybe<Gesture> gesture_;
};

}  // namespace tacmap
