// tacmap in one file. Generated from include/tacmap/ by `cmake -P cmake/amalgamate.cmake`: do not edit.
/*
MIT License

Copyright (c) 2026 The tacmap authors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
#pragma once

// ---- tacmap.hpp ----
// All of tacmap: minimaps, radars, pings and attack alerts.

// ---- alert.hpp ----
// Alerts: the attack policy, the other producers and the history that the recall key walks.

// ---- core/version.hpp ----
// The library's version. The build systems read it from here. This header also checks for C++17.

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 201703L
#error "tacmap needs C++17: compile with -std=c++17 or /std:c++17"
#endif

#define TACMAP_VERSION_MAJOR 1
#define TACMAP_VERSION_MINOR 1
#define TACMAP_VERSION_PATCH 0

// ---- end of core/version.hpp ----

// ---- alert/attack.hpp ----
// The server's policy for telling players that they, or their allies, are under attack.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// ---- core/result.hpp ----
// A value, or the reason why there is none.

#include <optional>
#include <type_traits>

// ---- detail/base/slot.hpp ----
// An optional for trivially copyable values. Each std::optional is slow to compile, and there are dozens of Results.

namespace tacmap::detail {

template <class T>
class Slot {
public:
    constexpr Slot() : none_() {}
    constexpr explicit Slot(const T& value) : value_(value), full_(true) {}

    constexpr bool has_value() const { return full_; }
    constexpr const T& operator*() const { return value_; }
    constexpr T& operator*() { return value_; }

private:
    union {
        char none_;
        T value_;
    };
    bool full_ = false;
};

}  // namespace tacmap::detail

// ---- end of detail/base/slot.hpp ----

// ---- core/assert.hpp ----
// The assertion that catches a bug in the calling code. Bad data never trips it, but is refused with an Error.

/// Define this before including tacmap, the same way in every file, to use the engine's own assertion.
#ifndef TACMAP_ASSERT
#include <cassert>
#define TACMAP_ASSERT(condition) assert(condition)
#endif

// For constexpr functions, where an engine's assertion, with its static flag or its asm, may stand only in a lambda.
// An `if`, because Clang 14 crashes on the same as a `?:` once NDEBUG has emptied the lambda.
#define TACMAP_DETAIL_ASSERT(condition)                        \
    do {                                                       \
        if (!(condition)) [&] { TACMAP_ASSERT(condition); }(); \
    } while (false)

// ---- end of core/assert.hpp ----

// ---- core/error.hpp ----
// Every reason for which tacmap refuses data.

#include <cstdint>

namespace tacmap {

/// The broad class of an Error, as the conformance suite names it (ERR-1).
enum class ErrorKind : std::uint8_t { invalid, truncated, full, stale, not_ready };

/// Why a call was refused. A refused call has changed nothing. describe() gives a sentence for each value.
/// Later versions add values at the end.
enum class Error : std::uint8_t {
    point_not_finite,
    heading_not_finite,
    bad_axes,
    bad_bounds,
    bad_frame,
    bad_zoom,
    bad_ui_scale,
    bad_inset,
    out_of_float_range,
    ping_truncated,
    bad_lifetime,
    bad_limit,
    too_many_senders,
    unknown_player,
    too_many_players,
    bad_attack_settings,
    no_team_colors,
    no_camera,
    camera_not_finite,
    bad_divisions,
    cell_outside_grid,
    label_malformed,
    label_row_is_i,
    label_row_outside_grid,
    label_column_outside_grid,
    bad_entry,
    too_many_entries,
    stale_handle,
    generation_reused,
    stale_token,
    stale_entity,
    entity_not_ready,
    wrong_space,
    bad_probe_distance,
    ground_hit_not_finite,
    bad_radar_settings,
    bad_panel_layout,
    radar_fields_truncated,
    bad_enum,
    bad_wrap,
    bad_squash,
    bad_zoom_range,
    bad_span,
    bad_reach,
    bad_controller_settings,
    bad_mark_style,
    area_too_few_corners,
    area_too_many_corners,
    area_crosses_itself,
    buffer_too_small,
    bad_safe_area,
    bad_camera_direction,
    bad_max_depth,
    bad_arc,
    bad_sheet,
    sheet_label_malformed,
    label_letter_skipped,
    label_outside_sheet,
    label_too_many_keypads,
    bad_callout_settings,
    bad_wheel,
    unknown_callout_kind,
    unknown_callout_version,
    callout_truncated,
    bad_callout_message,
    stale_callout,
    not_own_callout,
    cannot_acknowledge,
    too_many_callouts,
    too_many_muted,
    callout_of_other_match,
    callout_beyond_client,
    bad_zoom_step,
    label_bad_keypad,
    label_number_too_high,
};

/// Gives an error's broad class, for a host that does not need to tell every error apart.
constexpr ErrorKind kind_of(Error error) {
    switch (error) {
        case Error::ping_truncated:
        case Error::radar_fields_truncated:
        case Error::callout_truncated: return ErrorKind::truncated;
        case Error::too_many_senders:
        case Error::too_many_players:
        case Error::too_many_entries:
        case Error::too_many_callouts:
        case Error::callout_beyond_client:
        case Error::too_many_muted:
        case Error::area_too_many_corners:
        case Error::buffer_too_small: return ErrorKind::full;
        case Error::stale_handle:
        case Error::stale_token:
        case Error::stale_entity:
        case Error::callout_of_other_match:
        case Error::stale_callout: return ErrorKind::stale;
        case Error::no_camera:
        case Error::entity_not_ready: return ErrorKind::not_ready;
        default: return ErrorKind::invalid;
    }
}

/// Gives a sentence that names the cause, for a log. The wording may change between versions.
constexpr const char* describe(Error error) {
    switch (error) {
        case Error::point_not_finite: return "A position is NaN or infinite.";
        case Error::heading_not_finite: return "The heading is NaN or infinite.";
        case Error::bad_axes:
            return "East, north and up must each be one of the six values of Axis, and be three different axes.";
        case Error::bad_bounds: return "The bounds must be finite, with west below east and south below north.";
        case Error::bad_frame: return "The frame or viewport must be finite, with a width and height above zero.";
        case Error::bad_zoom: return "The zoom must be a finite number above zero.";
        case Error::bad_ui_scale: return "The interface scale must be a finite number above zero.";
        case Error::bad_inset: return "The inset must be from zero to under half the viewport's shorter side.";
        case Error::out_of_float_range: return "A scale or a result is beyond the range of a 32-bit float.";
        case Error::ping_truncated: return "The ping payload is shorter than 17 bytes.";
        case Error::bad_lifetime: return "A ping's lifetime must be above zero and at most 4294967 seconds.";
        case Error::bad_limit: return "The limit's count or window is negative, or the count is above MaxCount.";
        case Error::too_many_senders: return "The limiter is tracking as many senders as it has room for.";
        case Error::unknown_player:
            return "The player is not in the roster, or sent a callout request while not connected.";
        case Error::too_many_players:
            return "There are more players than the attack policy or the callout server has room for. Raise its "
                   "Players.";
        case Error::bad_attack_settings: return "The alert delay or range is not finite, or a text time is negative.";
        case Error::no_team_colors: return "The table of team colours is empty.";
        case Error::no_camera: return "There is no camera.";
        case Error::camera_not_finite: return "The camera's matrix holds a NaN or an infinity.";
        case Error::bad_divisions: return "A grid must have 1 to 25 divisions.";
        case Error::cell_outside_grid: return "The cell id is outside the grid.";
        case Error::label_malformed: return "A cell label is a letter and a number, such as E6.";
        case Error::label_row_is_i: return "There is no row I: the letters go from H to J.";
        case Error::label_row_outside_grid: return "The label's letter is past the grid's last row.";
        case Error::label_column_outside_grid: return "The label's number is past the grid's last column.";
        case Error::bad_entry: return "An entry needs a finite radius and size of 0 or more, and an arc of 0 to 360.";
        case Error::too_many_entries: return "The entry table is full.";
        case Error::stale_handle: return "The handle's entry has been removed, or never existed.";
        case Error::generation_reused: return "That generation is the current one; a new one needs a new number.";
        case Error::stale_token: return "The token is from another generation.";
        case Error::stale_entity: return "The entity is from another generation.";
        case Error::entity_not_ready: return "The entity has not finished loading.";
        case Error::wrong_space: return "The entity is in another space than the token.";
        case Error::bad_probe_distance: return "The probe distance must be a finite number above zero.";
        case Error::ground_hit_not_finite: return "The host's segment test gave a NaN or an infinity.";
        case Error::bad_radar_settings:
            return "A radar needs a radius above 0 that stays within 32767 pixels, ranges above 1 and at most 1e9, "
                   "and no negative height or size.";
        case Error::bad_panel_layout: return "The panel or its root has a negative size, or a part is not finite.";
        case Error::radar_fields_truncated: return "The bytes end before a radar field that the header announces.";
        case Error::bad_enum: return "A value is not one of its enumeration's.";
        case Error::bad_wrap: return "A wrap's period must be a finite number, zero or more.";
        case Error::bad_squash: return "The squash must be a finite number above zero.";
        case Error::bad_zoom_range:
            return "A zoom range must be finite and above zero, with its low end at most its high end.";
        case Error::bad_span: return "The span must be a finite number above zero.";
        case Error::bad_reach: return "The reach must be a finite number, zero or more.";
        case Error::bad_controller_settings:
            return "A wheel step must be a finite number above 1, and a drag threshold finite and not negative.";
        case Error::bad_mark_style:
            return "A mark style needs finite numbers that are not negative, a height_threshold and a distance unit "
                   "above zero, and a fade whose start is at most its end and whose alpha is at most 1.";
        case Error::area_too_few_corners: return "An area needs three corners that are not on one line.";
        case Error::area_too_many_corners: return "The area has more corners than most_area_corners.";
        case Error::area_crosses_itself: return "The area's edge crosses or touches itself.";
        case Error::buffer_too_small:
            return "The buffer is too small. An area needs a triangle for each point, and a packet of callouts "
                   "128 bytes.";
        case Error::bad_safe_area:
            return "The safe area's margins must be zero or more, and leave the viewport's centre inside it.";
        case Error::bad_camera_direction:
            return "A camera needs both a finite eye and a finite forward that is not zero, or neither.";
        case Error::bad_max_depth:
            return "A camera's max_depth must be a finite number above zero, and the camera needs an eye.";
        case Error::bad_arc: return "The compass bar's arc must be above 0 and at most 360 degrees.";
        case Error::bad_sheet:
            return "A sheet needs a finite cell size above zero, at most 10000000 cells a side, a first_number of 0 to "
                   "1000000, 1 to 9 digits and 0 to 3 keypads.";
        case Error::sheet_label_malformed:
            return "A label is letters, a number and perhaps keypads, such as AB2 or F06-5-5.";
        case Error::label_letter_skipped: return "This sheet has no letter I: the letters go from H to J.";
        case Error::label_outside_sheet: return "The label names a cell outside the sheet.";
        case Error::label_too_many_keypads: return "The label has more keypads than the sheet.";
        case Error::bad_callout_settings:
            return "Callout settings need 1 to 32 kinds, with texts of at most 63 bytes, a lifetime and most_live "
                   "above 0, a limit count of 0 to 16, a finite renew_radius, no negative number, and lockout_ms at "
                   "most longest_lockout_ms.";
        case Error::bad_wheel:
            return "A callout wheel needs 1 to 12 kinds, a finite radius above its dead_zone, a stick_dead_zone "
                   "below 1, and no negative dead zone or show_after_ms.";
        case Error::unknown_callout_kind: return "The callout's kind is not in the table of kinds.";
        case Error::unknown_callout_version: return "The callout message is of a version that this one cannot read.";
        case Error::callout_truncated: return "The bytes end before the callout message does.";
        case Error::bad_callout_message:
            return "The callout message is malformed, is meant for the other end, or is a request with bytes after it.";
        case Error::stale_callout: return "The callout has ended, or never existed.";
        case Error::not_own_callout: return "Only its sender may cancel a callout.";
        case Error::cannot_acknowledge: return "Only a teammate who hears a callout may acknowledge it.";
        case Error::too_many_callouts:
            return "All of the sender's slots hold live callouts. Raise PerSender to the sum of the kinds' most_live.";
        case Error::too_many_muted: return "The list of muted senders is full.";
        case Error::callout_of_other_match:
            return "The callout message is from another match. Give the server and its clients the same match number.";
        case Error::callout_beyond_client:
            return "The callout is beyond this client's room. Give it the server's Players and PerSender.";
        case Error::bad_zoom_step:
            return "A mouse wheel's notches must be finite, and a zoom factor finite and above zero.";
        case Error::label_bad_keypad: return "A keypad is a digit from 1 to 9.";
        case Error::label_number_too_high:
            return "The label's number is past the sheet's last. If it ends in keypads, set them apart, as in F6-5-5.";
    }
    return "The error is unknown to this version of tacmap.";
}

}  // namespace tacmap

// ---- end of core/error.hpp ----

namespace tacmap {

/// Holds a T, or the Error that says why there is none. It converts to true when it holds a T.
/// Reading the value of a refusal, or the error of a success, is a bug in the caller and trips TACMAP_ASSERT.
template <class T>
class [[nodiscard]] Result {
public:
    constexpr Result(const T& value) : value_(value) {}
    constexpr Result(Error error) : error_(error) {}

    constexpr explicit operator bool() const { return value_.has_value(); }

    constexpr const T& operator*() const& {
        TACMAP_DETAIL_ASSERT(value_.has_value());
        return *value_;
    }
    constexpr T& operator*() & {
        TACMAP_DETAIL_ASSERT(value_.has_value());
        return *value_;
    }
    /// A temporary Result gives a copy of its value, so `for (Pixel p : *call())` is safe.
    constexpr T operator*() && { return **this; }
    constexpr const T* operator->() const { return &**this; }
    constexpr T* operator->() { return &**this; }

    constexpr T value_or(const T& fallback) const { return value_.has_value() ? *value_ : fallback; }

    constexpr Error error() const {
        TACMAP_DETAIL_ASSERT(!value_.has_value());
        return error_;
    }

private:
    std::conditional_t<std::is_trivially_copyable_v<T>, detail::Slot<T>, std::optional<T>> value_;
    Error error_{};
};

/// The result of a call that has no value to give. It converts to true when the call was accepted.
template <>
class [[nodiscard]] Result<void> {
public:
    constexpr Result() = default;
    constexpr Result(Error error) : refused_(true), error_(error) {}

    constexpr explicit operator bool() const { return !refused_; }

    constexpr Error error() const {
        TACMAP_DETAIL_ASSERT(refused_);
        return error_;
    }

private:
    bool refused_ = false;
    Error error_{};
};

}  // namespace tacmap

// ---- end of core/result.hpp ----

// ---- core/wrap.hpp ----
// Worlds whose edges join, so that leaving by one side is entering by the other.

#include <cmath>

// ---- detail/base/arithmetic.hpp ----
// Arithmetic that gives the same bits whatever flags the host compiles with.

#include <cstdint>
#include <cstring>

namespace tacmap::detail {

/// Hides a value's origin from the optimiser, which then cannot fuse it into a later addition.
template <class Real>
inline Real rounded(Real value) {
#if (defined(__GNUC__) || defined(__clang__)) && defined(__SSE2_MATH__)
    __asm__("" : "+x"(value));
#elif (defined(__GNUC__) || defined(__clang__)) && defined(__aarch64__)
    __asm__("" : "+w"(value));
#elif defined(__GNUC__) && defined(__s390x__)
    __asm__("" : "+f"(value));
#elif !defined(__wasm__)  // WebAssembly has no fused instruction.
    const volatile Real stored = value;
    value = stored;
#endif
    return value;
}

/// A product that is rounded before anything is added to it.
template <class Real>
inline Real mul(Real a, Real b) {
    return rounded(a * b);
}

template <class To, class From>
inline To bit_cast(const From& from) {
    static_assert(sizeof(To) == sizeof(From));
    To to{};
    std::memcpy(&to, &from, sizeof to);
    return to;
}

/// A float's bits, hidden from the optimiser: under -ffast-math it would assume that they are finite.
inline std::uint32_t bits_of(float value) {
    auto bits = bit_cast<std::uint32_t>(value);
#if defined(__GNUC__) || defined(__clang__)
    __asm__("" : "+r"(bits));
#endif
    return bits;
}

inline constexpr std::uint32_t sign_bit = 0x80000000U;
inline constexpr std::uint32_t infinity_bits = 0x7F800000U;
inline constexpr double largest_float = 0x1.fffffep127;
inline constexpr double smallest_normal_float = 0x1p-126;

template <class... Floats>
inline bool all_finite(Floats... values) {
    return (((bits_of(values) & infinity_bits) != infinity_bits) && ...);
}

inline bool is_nan(float value) { return (bits_of(value) & ~sign_bit) > infinity_bits; }

/// Finite and above zero.
inline bool is_positive(float value) { return bits_of(value) - 1 < infinity_bits - 1; }

// These stand in for the standard ones, whose names hosts define as macros.
template <class T>
constexpr T lesser(T a, T b) {
    return b < a ? b : a;
}

template <class T>
constexpr T greater(T a, T b) {
    return a < b ? b : a;
}

template <class T>
constexpr T clamped(T value, T low, T high) {
    return lesser(greater(value, low), high);
}

template <class T>
constexpr T magnitude(T value) {
    return value < 0 ? -value : value;
}

template <class Number>
constexpr double wide(Number value) {
    return static_cast<double>(value);
}

/// The float may have just been narrowed from a double, and GCC 12's vectoriser would drop that rounding.
inline double wide(float value) { return static_cast<double>(rounded(value)); }

constexpr bool fits_float(double value) { return magnitude(value) <= largest_float; }

/// Rounds to float32, stopping at the largest finite value.
constexpr float narrow(double value) { return static_cast<float>(clamped(value, -largest_float, largest_float)); }

}  // namespace tacmap::detail

// ---- end of detail/base/arithmetic.hpp ----

// ---- core/geometry.hpp ----
// Points and rectangles. Each coordinate space has its own type, so passing one for another does not compile.

#include <cstdint>
#include <optional>

namespace tacmap {

/// A place on the ground, in world units: x is east and y is north. Axes makes one from a host's vector.
struct WorldPoint {
    float x = 0;
    float y = 0;
};

/// A place or a direction in the world: x is east, y is north and z is up.
struct WorldPoint3 {
    float x = 0;
    float y = 0;
    float z = 0;
};

/// A place on the screen: x is right and y is down.
struct Pixel {
    float x = 0;
    float y = 0;
};

/// A pixel, or an offset, in whole numbers.
struct WholePixel {
    std::int32_t x = 0;
    std::int32_t y = 0;
};

/// A width and a height in whole pixels.
struct WholeSize {
    std::int32_t width = 0;
    std::int32_t height = 0;
};

/// A rectangle on the screen. `x` and `y` are its top-left corner.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
};

/// A rectangle on the ground, in world units.
struct Bounds {
    float west = 0;
    float south = 0;
    float east = 0;
    float north = 0;
};

constexpr bool operator==(WorldPoint a, WorldPoint b) { return a.x == b.x && a.y == b.y; }
constexpr bool operator!=(WorldPoint a, WorldPoint b) { return !(a == b); }
constexpr bool operator==(WorldPoint3 a, WorldPoint3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
constexpr bool operator!=(WorldPoint3 a, WorldPoint3 b) { return !(a == b); }
constexpr bool operator==(Pixel a, Pixel b) { return a.x == b.x && a.y == b.y; }
constexpr bool operator!=(Pixel a, Pixel b) { return !(a == b); }
constexpr bool operator==(WholePixel a, WholePixel b) { return a.x == b.x && a.y == b.y; }
constexpr bool operator!=(WholePixel a, WholePixel b) { return !(a == b); }

/// Gives a place on the ground a height.
constexpr WorldPoint3 at_height(WorldPoint point, float height = 0) { return {point.x, point.y, height}; }

/// Drops a place's height.
constexpr WorldPoint on_ground(WorldPoint3 point) { return {point.x, point.y}; }

/// True if no coordinate is NaN or infinite. This works under -ffast-math too.
inline bool is_finite(WorldPoint point) { return detail::all_finite(point.x, point.y); }
inline bool is_finite(WorldPoint3 point) { return detail::all_finite(point.x, point.y, point.z); }
inline bool is_finite(Pixel pixel) { return detail::all_finite(pixel.x, pixel.y); }

/// True if every number is finite, and the width and the height are above zero.
inline bool is_valid(const Bounds& bounds) {
    return detail::all_finite(bounds.west, bounds.south, bounds.east, bounds.north) && bounds.west < bounds.east &&
           bounds.south < bounds.north;
}
inline bool is_valid(const Rect& rect) {
    return detail::all_finite(rect.x, rect.y) && detail::is_positive(rect.width) && detail::is_positive(rect.height);
}

/// True if the point is finite and within the bounds, edges included (GRID-3).
inline bool contains(const Bounds& bounds, WorldPoint point) {
    return is_finite(point) && point.x >= bounds.west && point.x <= bounds.east && point.y >= bounds.south &&
           point.y <= bounds.north;
}

/// Moves a point to the nearest place within the bounds. With no bounds, it returns the point as it is.
/// An axis whose upper limit is not above its lower one is left alone (RECALL-1).
inline WorldPoint clamp_to(const std::optional<Bounds>& bounds, WorldPoint point) {
    const auto clamp_axis = [](float value, float low, float high) {
        return !detail::is_nan(low) && !detail::is_nan(high) && high > low ? detail::clamped(value, low, high) : value;
    };
    if (!bounds) return point;
    return {clamp_axis(point.x, bounds->west, bounds->east), clamp_axis(point.y, bounds->south, bounds->north)};
}

namespace detail {
inline double width_of(const Bounds& bounds) { return wide(bounds.east) - wide(bounds.west); }
inline double height_of(const Bounds& bounds) { return wide(bounds.north) - wide(bounds.south); }
inline double middle_of(float low, float high) { return mul(wide(low) + wide(high), 0.5); }
}  // namespace detail

}  // namespace tacmap

// ---- end of core/geometry.hpp ----

// ---- core/normalized.hpp ----
// Positions as fractions of the map, which stay the same when the minimap is resized.

namespace tacmap {

/// A place on the map, from (0, 0) in the south-west of the bounds to (1, 1) in the north-east.
struct NormalizedPoint {
    float x = 0;
    float y = 0;
};

namespace detail {
inline Result<void> validate(const Bounds& bounds, float x, float y) {
    if (!is_valid(bounds)) return Error::bad_bounds;
    if (!all_finite(x, y)) return Error::point_not_finite;
    return {};
}

template <class Point>
inline Result<Point> narrow_point(double x, double y) {
    if (!fits_float(x) || !fits_float(y)) return Error::out_of_float_range;
    return Point{static_cast<float>(x), static_cast<float>(y)};
}
}  // namespace detail

/// Converts a point to fractions of the bounds. A point outside them gives a fraction below 0 or above 1.
/// Bounds that are less than one unit wide or high count as one unit.
/// Refuses bad bounds, a non-finite point and a result too large for a float (GRID-1).
inline Result<NormalizedPoint> normalize(const Bounds& bounds, WorldPoint point) {
    using detail::wide;
    if (const auto valid = detail::validate(bounds, point.x, point.y); !valid) return valid.error();
    return detail::narrow_point<NormalizedPoint>(
        (wide(point.x) - wide(bounds.west)) / detail::greater(detail::width_of(bounds), 1.0),
        (wide(point.y) - wide(bounds.south)) / detail::greater(detail::height_of(bounds), 1.0));
}

}  // namespace tacmap

// ---- end of core/normalized.hpp ----

namespace tacmap {

/// How far you travel along each axis, in world units, before you are back at the same place.
/// Zero means that the axis does not wrap. Settings with a negative or non-finite period are refused (`bad_wrap`).
struct WrapPeriod {
    float x = 0;  ///< East and west.
    float y = 0;  ///< North and south.
};

namespace detail {
inline bool is_valid(WrapPeriod wrap) { return all_finite(wrap.x, wrap.y) && wrap.x >= 0 && wrap.y >= 0; }

/// An offset along one axis, taken the shorter way round. Exactly half a period goes the negative way.
/// With no period, or an offset that is not finite, it is the offset itself.
inline float shorter_way_round(float offset, float period) {
    if (period == 0 || !all_finite(offset)) return offset;
    const double turns = std::floor(wide(offset) / wide(period) + 0.5);
    return rounded(static_cast<float>(wide(offset) - mul(wide(period), turns)));
}

/// The copy of a coordinate that is from half a period below `from` to under half a period above it.
inline double nearest_along(double value, double from, double period) {
    const double half = mul(period, 0.5);
    if (period == 0 || (value - from >= -half && value - from < half)) return value;
    // Each is reduced first, so that one which is many periods away does not swamp the other.
    const double offset = std::fmod(std::fmod(value, period) - std::fmod(from, period), period);
    return from + (offset >= half ? offset - period : offset < -half ? offset + period : offset);
}
}  // namespace detail

/// Gives the copy of `point` that is nearest to `from`, which may be outside the map's bounds. Of two that are equally
/// near, it is the west or south one. Use it to send a unit the short way round, or to place a marker over the world.
/// Refuses a non-finite point, a bad period, and a copy that is too large for a float (VIEW-9).
inline Result<WorldPoint> nearest_copy(WorldPoint point, WorldPoint from, WrapPeriod wrap) {
    using detail::wide;
    if (!is_finite(point) || !is_finite(from)) return Error::point_not_finite;
    if (!detail::is_valid(wrap)) return Error::bad_wrap;
    return detail::narrow_point<WorldPoint>(detail::nearest_along(wide(point.x), wide(from.x), wide(wrap.x)),
                                            detail::nearest_along(wide(point.y), wide(from.y), wide(wrap.y)));
}

}  // namespace tacmap

// ---- end of core/wrap.hpp ----

// ---- detail/alert/cooldowns.hpp ----
// What the attack policy remembers of each player's recent alerts.

#include <cstddef>
#include <cstdint>

// ---- alert/roster.hpp ----
// The players as they are at the moment of a call.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// ---- core/callback.hpp ----
// A function that tacmap may call to ask the host a question.

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>

namespace tacmap {

template <class Signature>
class Callback;

/// Holds a copy of a function pointer or a small lambda, like a std::function that never uses the heap.
/// A lambda may capture up to eight references or plain values. Wrap a larger callable in std::cref.
/// A default Callback is empty, and so is one that was made from a null pointer.
template <class Answer, class... Arguments>
class Callback<Answer(Arguments...)> {
public:
    Callback() = default;

    template <class Function, class = std::enable_if_t<!std::is_same_v<Function, Callback> &&
                                                       std::is_invocable_r_v<Answer, const Function&, Arguments...>>>
    Callback(Function function) : call_(&call_stored<Function>) {
        if constexpr (std::is_pointer_v<Function>) {
            if (function == nullptr) call_ = nullptr;
        }
        static_assert(sizeof(Function) <= sizeof storage_ && alignof(Function) <= alignof(std::max_align_t) &&
                          std::is_trivially_copy_constructible_v<Function> &&
                          std::is_trivially_destructible_v<Function>,
                      "capture by reference, and at most eight things, or wrap the callable in std::cref");
        static_assert(std::is_trivially_destructible_v<std::invoke_result_t<const Function&, Arguments...>>,
                      "a returned std::string would dangle: return a reference or a std::string_view");
        // Not placement new, which a leak tracker's macro would rewrite.
        if constexpr (!std::is_empty_v<Function>) {
            std::memcpy(storage_, &reinterpret_cast<const unsigned char&>(function), sizeof function);
        }
    }

    explicit operator bool() const { return call_ != nullptr; }

    /// Calls the function. The answer is `Answer{}` if the callback is empty, or if the function returns a null
    /// pointer, as a C function does when it has no string.
    Answer operator()(Arguments... arguments) const { return call_ ? call_(storage_, arguments...) : Answer{}; }

private:
    template <class Function>
    static Answer call_stored(const void* stored, Arguments... arguments) {
        const Function& function = *std::launder(static_cast<const Function*>(stored));
        if constexpr (std::is_pointer_v<decltype(function(arguments...))>) {
            const auto answer = function(arguments...);
            return answer == nullptr ? Answer{} : Answer(answer);
        } else {
            return function(arguments...);
        }
    }

    alignas(std::max_align_t) unsigned char storage_[64]{};
    Answer (*call_)(const void*, Arguments...) = nullptr;
};

}  // namespace tacmap

// ---- end of core/callback.hpp ----

// ---- core/ids.hpp ----
// The numbers by which tacmap knows the host's things. Zero is an id like any other.

#include <cstdint>

namespace tacmap {

/// The host's own number for a player, unit, object, feature or space.
using HostId = std::uint64_t;

/// The host's own number for a texture, sprite or model. tacmap only hands it back in draw commands.
using ImageId = std::uint64_t;

}  // namespace tacmap

// ---- end of core/ids.hpp ----

// ---- core/span.hpp ----
// Views of arrays in the host's memory.

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// ---- detail/base/lifetime.hpp ----
// Tells a container from a view of one, so that the compiler can object to a view that outlives a temporary.

#include <array>
#include <cstddef>
#include <type_traits>

// LIFETIMEBOUND marks a parameter, or a member function's own object, that the result points into. Clang then warns if
// that is a temporary and the result is kept. VIEW marks a class through which Clang should follow such a pointer.
#ifdef __clang__
#define TACMAP_DETAIL_LIFETIMEBOUND [[clang::lifetimebound]]
#define TACMAP_DETAIL_VIEW [[gsl::Pointer]]
#else
#define TACMAP_DETAIL_LIFETIMEBOUND
#define TACMAP_DETAIL_VIEW
#endif

namespace tacmap {

template <class T, std::size_t Capacity>
class FixedList;

namespace detail {
/// Whether a type is known to take its elements with it when it goes. Any other might be a view of lasting memory.
template <class Container, class = void>
struct KeepsElements : std::is_array<Container> {};
template <class Container>
struct KeepsElements<Container, std::void_t<typename Container::allocator_type>> : std::true_type {};
template <class T, std::size_t Size>
struct KeepsElements<std::array<T, Size>> : std::true_type {};
template <class T, std::size_t Capacity>
struct KeepsElements<FixedList<T, Capacity>> : std::true_type {};

/// `Argument` is deduced from a forwarding reference, so it is a reference type for anything that has a name.
template <class Argument>
inline constexpr bool is_temporary_container =
    std::conjunction_v<std::negation<std::is_reference<Argument>>, KeepsElements<std::remove_cv_t<Argument>>>;

template <class Argument>
using IfTemporary = std::enable_if_t<is_temporary_container<Argument>, int>;
template <class Argument>
using IfLasting = std::enable_if_t<!is_temporary_container<Argument>, int>;

/// A container that frees its elements, such as a std::vector.
template <class Container>
using IfOwns = std::enable_if_t<!std::is_trivially_destructible_v<Container>>;

/// A container that has its elements inside itself, such as a std::array.
template <class Container>
using IfEmbeds = std::enable_if_t<std::is_trivially_destructible_v<Container> && KeepsElements<Container>::value, int>;
}  // namespace detail

}  // namespace tacmap

// ---- end of detail/base/lifetime.hpp ----

namespace tacmap {

namespace detail {
/// The element type of an array, or of a container with data() and size().
template <class Container>
using ElementOf = std::remove_pointer_t<decltype(std::data(std::declval<Container&>()))>;

template <class Container, class T>
using IfHolds = std::enable_if_t<std::is_convertible_v<ElementOf<Container> (*)[], T (*)[]>>;
}  // namespace detail

/// A pointer and a count, like C++20's std::span.
/// It converts from an array, or from any container that has data() and size(), which must outlive it.
/// A temporary container will do as the argument of a call. Assigning one to a Span draws a warning.
template <class T>
class TACMAP_DETAIL_VIEW Span {
public:
    constexpr Span() = default;
    constexpr Span(T* first, std::size_t count) : data_(first), size_(count) {}
    template <class Container, class = detail::IfHolds<Container, T>, detail::IfLasting<Container> = 0>
    constexpr Span(Container&& container) : data_(std::data(container)), size_(std::size(container)) {}

    /// A temporary container lasts to the end of its statement, which is enough for an argument.
    template <class Container, class = detail::IfHolds<Container, T>, detail::IfTemporary<Container> = 0>
    constexpr Span(Container&& temporary TACMAP_DETAIL_LIFETIMEBOUND)
        : data_(std::data(temporary)), size_(std::size(temporary)) {}

    /// Assigning a temporary container draws a warning, since it will be gone at the end of the statement.
    template <class Container, detail::IfTemporary<Container> = 0>
    [[deprecated("this view will outlive the temporary container")]] constexpr Span& operator=(Container&& temporary) {
        *this = Span(temporary);
        return *this;
    }

    constexpr T* data() const { return data_; }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr T* begin() const { return data_; }
    constexpr T* end() const { return data_ + size_; }
    constexpr T& operator[](std::size_t index) const {
        TACMAP_DETAIL_ASSERT(index < size_);
        return data_[index];
    }

private:
    T* data_ = nullptr;
    std::size_t size_ = 0;
};

/// A Span of bytes from the network. It converts from any container of char, unsigned char or std::byte.
class Bytes : public Span<const std::uint8_t> {
public:
    Bytes(const void* first, std::size_t count) : Span(static_cast<const std::uint8_t*>(first), count) {}
    template <class Container, class = std::enable_if_t<sizeof(detail::ElementOf<const Container>) == 1>>
    Bytes(const Container& container) : Bytes(std::data(container), std::size(container)) {}

    /// A temporary container lasts to the end of its statement, which is enough for an argument.
    template <class Container, class = std::enable_if_t<sizeof(detail::ElementOf<const Container>) == 1>,
              detail::IfTemporary<Container> = 0>
    Bytes(const Container&& temporary TACMAP_DETAIL_LIFETIMEBOUND) : Bytes(temporary) {}

    /// Assigning a temporary container draws a warning, since it will be gone at the end of the statement.
    template <class Container, detail::IfTemporary<Container> = 0>
    [[deprecated("this view will outlive the temporary container")]] Bytes& operator=(Container&& temporary) {
        *this = Bytes(temporary);
        return *this;
    }
};

}  // namespace tacmap

// ---- end of core/span.hpp ----

// ---- detail/base/id_table.hpp ----
// Finding a record by its id in constant time, with no heap.

#include <cstddef>
#include <cstdint>

namespace tacmap::detail {

/// With this many slots for each record, most searches end at the first slot that they try.
inline constexpr std::size_t slots_per_record = 3;

/// The slot of a hash table that belongs to an id. It holds the record's index plus one, or 0 if the id is not in the
/// table; assign to it to add the id. At least one slot is 0.
template <class Slot, class Record>
Slot& slot_of(std::uint64_t id, const Record* records, Slot* table, std::size_t slot_count) {
    const std::uint64_t scattered = id * 0x9E3779B97F4A7C15U >> 32U;
    Slot* slot = table + (scattered * slot_count >> 32U);
    while (*slot != 0 && records[*slot - 1].id != id) {
        if (++slot == table + slot_count) slot = table;
    }
    return *slot;
}

}  // namespace tacmap::detail

// ---- end of detail/base/id_table.hpp ----

namespace tacmap {

/// A player who can be sent alerts, pings and callouts.
struct Player {
    HostId id = 0;
    std::string_view name{};             ///< UTF-8. It goes into the text of their allies' alerts.
    std::optional<WorldPoint> camera{};  ///< Where their camera is aimed, or none if they are not watching the map.
    bool connected = true;
};

/// What one player grants another. It need not be mutual.
struct Alliance {
    bool passive = false;       ///< This player does not attack the other, and shares signals and callouts with them.
    bool help_request = false;  ///< If `passive` is set too, the other is alerted when this player is attacked.
};

/// A borrowed array or container of players, which must outlive the view.
/// A temporary std::vector is a compile error. A temporary std::array will do as the argument of a call.
struct TACMAP_DETAIL_VIEW PlayerView : Span<const Player> {
    constexpr PlayerView() = default;
    constexpr PlayerView(const Player* first, std::size_t count) : Span(first, count) {}
    template <class Container, class = detail::IfHolds<const Container, const Player>>
    constexpr PlayerView(const Container& players) : Span(players) {}

    /// A temporary std::vector, or any other container that frees its elements, does not convert.
    template <class Container, class = detail::IfHolds<const Container, const Player>,
              class = detail::IfOwns<Container>>
    PlayerView(const Container&& players) = delete;

    /// A temporary std::array lasts to the end of its statement, which is enough for an argument.
    template <class Container, class = detail::IfHolds<const Container, const Player>, detail::IfEmbeds<Container> = 0>
    constexpr PlayerView(const Container&& players TACMAP_DETAIL_LIFETIMEBOUND) : Span(players) {}

    /// Assigning a temporary container does not compile, since it would be gone at the end of the statement.
    template <class Container, detail::IfTemporary<Container> = 0>
    PlayerView& operator=(Container&& temporary) = delete;
};

/// The known players, in any order, and their alliances. If an id is listed twice, the first counts.
/// With no `alliance`, nobody is allied.
struct Roster {
    PlayerView players;
    /// Gives what `from` grants `to`. `from` may be an attacker who is not in `players`.
    Callback<Alliance(HostId from, HostId to)> alliance{};

    /// Gives the first player with this id, or null.
    const Player* find(HostId id) const {
        for (const Player& player : players) {
            if (player.id == id) return &player;
        }
        return nullptr;
    }
};

/// The key under which the host finds the ping model in a recipient's skin (PROD-1).
inline constexpr std::string_view ping_model_key = "MinimapIndicator";

namespace detail {
inline bool is_ascending(const Roster& roster) {
    const auto out_of_order = [](const Player& one, const Player& next) { return one.id >= next.id; };
    return std::adjacent_find(roster.players.begin(), roster.players.end(), out_of_order) == roster.players.end();
}

/// Fills `batch` with the lowest ids above that of `last` (if any), in order, and returns the part that it filled.
/// Of two players with one id, the one listed first comes first.
inline Span<const Player*> next_by_id(const Roster& roster, const Player* last, Span<const Player*> batch) {
    const auto before = [](const Player* a, const Player* b) { return a->id != b->id ? a->id < b->id : a < b; };
    const Player** end = batch.begin();
    for (const Player& player : roster.players) {
        if (last != nullptr && player.id <= last->id) continue;
        if (end == batch.end()) {
            if (!before(&player, batch[0])) continue;
            std::pop_heap(batch.begin(), end--, before);
        }
        *end++ = &player;
        std::push_heap(batch.begin(), end, before);
    }
    std::sort_heap(batch.begin(), end, before);
    return {batch.data(), static_cast<std::size_t>(end - batch.begin())};
}

/// Visits each connected player once, by ascending id. A roster in another order is sorted a batch at a time.
template <class Visit>
void for_each_connected(const Roster& roster, Visit&& visit) {
    if (is_ascending(roster)) {
        for (const Player& player : roster.players) {
            if (player.connected) visit(player);
        }
        return;
    }
    const Player* room[1024];
    const Player* last = nullptr;
    for (bool more = true; more;) {
        const Span<const Player*> batch = next_by_id(roster, last, room);
        for (const Player* player : batch) {
            if (player->connected && (last == nullptr || player->id != last->id)) visit(*player);
            last = player;
        }
        more = batch.size() == std::size(room);
    }
}

/// Visits each connected player once, in the roster's own order, which needs no sorting.
/// It looks for repeated ids among `Batch` players at a time, with 7 bytes of stack for each.
template <std::size_t Batch, class Visit>
void for_each_connected_as_listed(const Roster& roster, Visit&& visit) {
    static_assert(Batch <= UINT16_MAX);
    std::uint16_t table[slots_per_record * Batch];
    bool repeated[Batch];
    for (std::size_t first = 0; first < roster.players.size(); first += Batch) {
        const Player* const batch = roster.players.data() + first;
        const std::size_t count = lesser(Batch, roster.players.size() - first);
        const std::size_t slot_count = slots_per_record * count;
        std::fill_n(table, slot_count, std::uint16_t{0});
        for (std::size_t i = 0; i < count; ++i) {
            std::uint16_t& slot = slot_of(batch[i].id, batch, table, slot_count);
            repeated[i] = slot != 0;
            if (slot == 0) slot = static_cast<std::uint16_t>(i + 1);
        }
        for (const Player& earlier : Span<const Player>(roster.players.data(), first)) {
            const std::uint16_t slot = slot_of(earlier.id, batch, table, slot_count);
            if (slot != 0) repeated[slot - 1] = true;
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (batch[i].connected && !repeated[i]) visit(batch[i]);
        }
    }
}
}  // namespace detail

}  // namespace tacmap

// ---- end of alert/roster.hpp ----

// ---- core/fixed.hpp ----
// A list and a string with a fixed capacity, which never use the heap.

#include <cstddef>
#include <string_view>

namespace tacmap {

/// A list of up to `Capacity` values, which it stores inside itself.
template <class T, std::size_t Capacity>
class FixedList {
    static_assert(Capacity > 0, "a capacity must be at least 1");

public:
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }
    constexpr const T* data() const { return items_; }
    constexpr const T* begin() const { return items_; }
    constexpr const T* end() const { return items_ + size_; }
    constexpr T* begin() { return items_; }
    constexpr T* end() { return items_ + size_; }
    constexpr const T& operator[](std::size_t index) const {
        TACMAP_DETAIL_ASSERT(index < size_);
        return items_[index];
    }

    /// Adds an item at the end. The list must not be full.
    constexpr void push_back(const T& item) {
        TACMAP_DETAIL_ASSERT(!full());
        if (!full()) items_[size_++] = item;
    }

    /// Removes the item at `index`, which must be below size(). The rest keep their order.
    constexpr void erase(std::size_t index) {
        TACMAP_DETAIL_ASSERT(index < size_);
        if (index >= size_) return;
        for (--size_; index < size_ && index + 1 < Capacity; ++index) items_[index] = items_[index + 1];
    }

    constexpr void clear() { size_ = 0; }

private:
    T items_[Capacity]{};
    std::size_t size_ = 0;
};

/// A string of up to `Capacity` bytes of UTF-8. A zero byte always follows it.
template <std::size_t Capacity>
class FixedText {
public:
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr const char* c_str() const TACMAP_DETAIL_LIFETIMEBOUND { return bytes_; }
    constexpr std::string_view view() const TACMAP_DETAIL_LIFETIMEBOUND { return {bytes_, size_}; }
    constexpr operator std::string_view() const TACMAP_DETAIL_LIFETIMEBOUND { return view(); }
    constexpr bool operator==(std::string_view other) const { return view() == other; }
    constexpr bool operator!=(std::string_view other) const { return view() != other; }

    /// Adds as many whole characters as fit. Returns true if that was all of them (TEXT-6).
    constexpr bool append(std::string_view text) {
        std::size_t count = text.size();
        if (count > Capacity - size_) {
            count = Capacity - size_;
            for (int step = 0; step < 3 && count > 0 && continues_character(text[count]); ++step) --count;
        }
        for (std::size_t i = 0; i < count; ++i) bytes_[size_++] = text[i];
        return count == text.size();
    }

private:
    static constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) >> 6U) == 2; }

    char bytes_[Capacity + 1]{};
    std::size_t size_ = 0;
};

namespace detail {
template <std::size_t Capacity>
constexpr void append_number(FixedText<Capacity>& text, int not_negative) {
    int place = 1;
    while (not_negative / place >= 10) place *= 10;
    for (; place > 0; place /= 10) text.append({&"0123456789"[not_negative / place % 10], 1});
}
}  // namespace detail

}  // namespace tacmap

// ---- end of core/fixed.hpp ----

// ---- core/time.hpp ----
// Time. tacmap never reads a clock, so the host passes the time to each call that needs it.

#include <cstdint>

namespace tacmap {

/// A moment on the host's clock, or a duration, in milliseconds.
using Millis = std::int64_t;

/// The longest lifetime or delay, in seconds.
inline constexpr float longest_seconds = 4294967.0F;

/// The time from `then` to `now`, or zero if `now` is the earlier one (TIME-1).
constexpr Millis elapsed(Millis then, Millis now) {
    if (now <= then) return 0;
    const std::uint64_t difference = static_cast<std::uint64_t>(now) - static_cast<std::uint64_t>(then);
    return static_cast<Millis>(detail::lesser<std::uint64_t>(difference, INT64_MAX));
}

/// Converts seconds to whole milliseconds, rounding down. More than longest_seconds counts as that.
/// NaN, zero and negative numbers give 0 (TIME-2).
inline Millis to_millis(float seconds) {
    if (detail::is_nan(seconds) || seconds <= 0) return 0;
    return static_cast<Millis>(detail::mul(detail::lesser(seconds, longest_seconds), 1000.0F));
}

/// Converts a 32-bit millisecond clock, which wraps round, to Millis, which do not.
/// Call widen() at least once every 24 days (TIME-3).
class ClockWidener {
public:
    /// Gives the time that this reading of the clock stands for.
    constexpr Millis widen(std::uint32_t ticks) {
        const Millis step = Millis{ticks - static_cast<std::uint32_t>(now_)};
        now_ += started_ && step > INT32_MAX ? step - (Millis{1} << 32U) : step;
        started_ = true;
        return now_;
    }

    /// Forgets earlier readings, so that the next is taken as it is. Call it after a seek or after loading a save.
    constexpr void reset() { *this = {}; }

private:
    Millis now_ = 0;
    bool started_ = false;
};

}  // namespace tacmap

// ---- end of core/time.hpp ----

namespace tacmap::detail {

/// Where and when a player was alerted.
struct AlertSite {
    WorldPoint position;
    Millis time = 0;
};

/// Oldest first.
using RecentSites = FixedList<AlertSite, 8>;

/// The recent alerts of up to `Players` players, found by id. Each player has a list for each of four classes.
template <std::size_t Players>
class Cooldowns {
public:
    /// Null for a player who has not been alerted.
    const RecentSites* find(HostId id, std::size_t list) const {
        const std::uint32_t slot = slot_of(id, records_.data(), table_, slot_count);
        return slot != 0 ? &records_[slot - 1].lists[list] : nullptr;
    }

    /// The list to add an alert to. The player is in the roster, and the roster has at most `Players`.
    RecentSites& list_for_alert(HostId id, std::size_t list, Millis now, const Roster& roster) {
        if (slot(id) == 0) add(id, roster);
        Record& record = records_.begin()[slot(id) - 1];
        record.last_alert = now;
        return record.lists[list];
    }

    void clear() {
        records_.clear();
        reindex();
    }

private:
    static constexpr std::size_t slot_count = slots_per_record * Players;

    struct Record {
        HostId id = 0;
        Millis last_alert = 0;
        bool in_roster = false;  // Meaningful only within longest_gone().
        RecentSites lists[4]{};
    };

    std::uint32_t& slot(HostId id) { return slot_of(id, records_.data(), table_, slot_count); }

    void add(HostId id, const Roster& roster) {
        if (records_.full()) {
            longest_gone(roster) = {id};
            return reindex();
        }
        records_.push_back({id});
        slot(id) = static_cast<std::uint32_t>(records_.size());
    }

    /// The roster fits the table, so a full table that lacks one of its players holds somebody who has left.
    /// Of those, the one alerted longest ago is the least likely to come back still cooling.
    Record& longest_gone(const Roster& roster) {
        for (Record& record : records_) record.in_roster = false;
        for (const Player& player : roster.players) {
            if (const std::uint32_t found = slot(player.id); found != 0) records_.begin()[found - 1].in_roster = true;
        }
        Record* gone = records_.begin();
        for (Record& record : records_) {
            if (!record.in_roster && (gone->in_roster || record.last_alert < gone->last_alert)) gone = &record;
        }
        return *gone;
    }

    void reindex() {
        for (std::uint32_t& each : table_) each = 0;
        std::uint32_t count = 0;
        for (const Record& record : records_) slot(record.id) = ++count;
    }

    FixedList<Record, Players> records_;
    std::uint32_t table_[slot_count]{};
};

}  // namespace tacmap::detail

// ---- end of detail/alert/cooldowns.hpp ----

// ---- ping/codec.hpp ----
// A ping, and the 17 bytes that carry it over the network.

#include <array>
#include <cstddef>
#include <cstdint>

// ---- core/color.hpp ----
// Colours.

#include <cstdint>

namespace tacmap {

/// Red, green, blue and alpha. The alpha is straight, not premultiplied. The default is opaque white.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;
};

constexpr bool operator==(Color one, Color other) {
    return one.r == other.r && one.g == other.g && one.b == other.b && one.a == other.a;
}
constexpr bool operator!=(Color one, Color other) { return !(one == other); }

}  // namespace tacmap

// ---- end of core/color.hpp ----

namespace tacmap {

/// A call for attention at a place on the map. A Ping is always valid, because create() checks it.
/// The default one is white, is at the origin, and lasts a second.
class Ping {
public:
    /// A flag: the ping enters the history, so the recall key can take the camera to it.
    static constexpr std::uint8_t remember = 0x01;
    /// A flag: the ping's marker has a pulsing square around it.
    static constexpr std::uint8_t extra_effects = 0x02;

    /// Makes a ping that shows for `seconds`.
    /// `flags` may combine the two flags above. Other bits are kept and sent, but mean nothing to tacmap.
    /// Refuses a non-finite position, and a lifetime that is not above zero or is above longest_seconds
    /// (PING-2, PING-3).
    static Result<Ping> create(WorldPoint position, float seconds, Color color = {}, std::uint8_t flags = 0) {
        if (!is_finite(position)) return Error::point_not_finite;
        if (!detail::is_positive(seconds) || seconds > longest_seconds) return Error::bad_lifetime;
        Ping ping;
        ping.position_ = position;
        ping.seconds_ = seconds;
        ping.color_ = color;
        ping.flags_ = flags;
        return ping;
    }

    constexpr WorldPoint position() const { return position_; }
    constexpr float seconds() const { return seconds_; }
    constexpr Color color() const { return color_; }
    constexpr std::uint8_t flags() const { return flags_; }
    constexpr bool is_remembered() const { return (flags_ & remember) != 0; }
    constexpr bool has_extra_effects() const { return (flags_ & extra_effects) != 0; }

    /// How long the ping shows. It is at least 1 ms (PING-6).
    Millis lifetime_ms() const { return detail::greater<Millis>(to_millis(seconds_), 1); }

private:
    WorldPoint position_;
    float seconds_ = 1;
    Color color_;
    std::uint8_t flags_ = 0;
};

/// The colour and lifetime to give the pings of one kind of event.
struct PingStyle {
    Color color;
    float seconds = 1;
};

inline constexpr std::size_t ping_payload_size = 17;
/// A ping as it is sent over the network.
using PingPayload = std::array<std::uint8_t, ping_payload_size>;

/// What decode() read. `consumed` counts its bytes, even after a refusal, so you can go on to the next message.
struct [[nodiscard]] DecodedPing {
    Result<Ping> ping;
    std::size_t consumed;
};

namespace detail {
inline void store_little_endian(float value, std::uint8_t* bytes) {
    const auto bits = bit_cast<std::uint32_t>(value);
    bytes[0] = static_cast<std::uint8_t>(bits);
    bytes[1] = static_cast<std::uint8_t>(bits >> 8U);
    bytes[2] = static_cast<std::uint8_t>(bits >> 16U);
    bytes[3] = static_cast<std::uint8_t>(bits >> 24U);
}

inline float load_little_endian(const std::uint8_t* bytes) {
    using Word = std::uint32_t;
    return bit_cast<float>(Word{bytes[0]} | Word{bytes[1]} << 8U | Word{bytes[2]} << 16U | Word{bytes[3]} << 24U);
}
}  // namespace detail

/// Gives a ping's 17 bytes, which are the same on every platform. The host adds its own opcode in front (PING-1).
inline PingPayload encode(const Ping& ping) {
    PingPayload bytes{};
    detail::store_little_endian(ping.position().x, bytes.data());
    detail::store_little_endian(ping.position().y, &bytes[4]);
    detail::store_little_endian(ping.seconds(), &bytes[8]);
    bytes[12] = ping.color().r;
    bytes[13] = ping.color().g;
    bytes[14] = ping.color().b;
    bytes[15] = ping.color().a;
    bytes[16] = ping.flags();
    return bytes;
}

/// Reads one ping from the start of `bytes`, which need not be trusted. It consumes 17 bytes, or all if there are
/// fewer.
/// Refuses too few bytes, and whatever Ping::create() refuses (PING-4, PING-5).
inline DecodedPing decode(Bytes bytes) {
    if (bytes.size() < ping_payload_size) return {Error::ping_truncated, bytes.size()};
    const WorldPoint position{detail::load_little_endian(&bytes[0]), detail::load_little_endian(&bytes[4])};
    const Color color{bytes[12], bytes[13], bytes[14], bytes[15]};
    return {Ping::create(position, detail::load_little_endian(&bytes[8]), color, bytes[16]), ping_payload_size};
}

}  // namespace tacmap

// ---- end of ping/codec.hpp ----

// ---- alert/advisor.hpp ----
// The words and sounds of an attack alert.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// ---- alert/compat.hpp ----
// Settings for the six points on which the rule of retail Warcraft III is unknown. Each default is OpenRealm's guess.

#include <cstdint>
#include <optional>

namespace tacmap {

/// What the alert range is measured from.
enum class RangeRule : std::uint8_t {
    from_camera,  ///< A hit near the player's camera raises no alert (GUESS-1).
    /// A hit near a recent alert raises none. Up to eight separate fights can each raise one within the delay
    /// (GUESS-7).
    from_recent_alerts,
};

/// Which of a player's alerts must wait for the delay after another.
enum class CooldownScope : std::uint8_t {
    shared,     ///< Any alert delays every other (GUESS-2).
    per_class,  ///< An alert delays only those of its own AlertClass (GUESS-8).
};

/// Which hits count as attacks on a town.
enum class TownRule : std::uint8_t {
    any_building,  ///< Those with Hit::building set (GUESS-3).
    host_decides,  ///< Those with Hit::town set (GUESS-9).
};

/// A moment in an attack. At a swing or a launch, the attack may still miss.
enum class AttackPhase : std::uint8_t { resolved_hit, swing, launch };

/// How long an alert's text stays on the screen. Neither time may be negative (GUESS-6, GUESS-12).
struct TextTiming {
    std::optional<Millis> fixed_ms{};  ///< With none, it stays 5 seconds, plus a second for every 6 bytes.
    Millis fade_ms = 0;
};

/// The six guesses. Changing one affects only the attack policy.
struct CompatGuesses {
    RangeRule range_rule = RangeRule::from_camera;
    CooldownScope cooldown_scope = CooldownScope::shared;
    TownRule town_rule = TownRule::any_building;
    PingStyle signal_style{{255, 0, 0, 255}, 1};      ///< The alert's ping (GUESS-4, GUESS-10).
    AttackPhase trigger = AttackPhase::resolved_hit;  ///< The one phase that alerts (GUESS-5, GUESS-11).
    TextTiming text_timing{};
};

namespace detail {
constexpr bool names_enumerators(const CompatGuesses& compat) {
    return compat.range_rule <= RangeRule::from_recent_alerts && compat.cooldown_scope <= CooldownScope::per_class &&
           compat.town_rule <= TownRule::host_decides && compat.trigger <= AttackPhase::launch;
}
}  // namespace detail

}  // namespace tacmap

// ---- end of alert/compat.hpp ----

namespace tacmap {

/// Whose things are attacked, and what they are.
enum class AlertClass : std::uint8_t { own_unit, own_town, ally_unit, ally_town };

/// The key under which the host's strings have this alert's text. Empty for a class that is out of range (ATTACK-7).
constexpr std::string_view text_key(AlertClass alert_class) {
    constexpr std::string_view keys[] = {"Unitattack", "Townattack", "Allyunderattack", "Allytownattack"};
    return alert_class <= AlertClass::ally_town ? keys[static_cast<std::size_t>(alert_class)] : std::string_view{};
}

/// The key under which the recipient's skin has this alert's sound. Empty for a class out of range (ATTACK-7).
constexpr std::string_view sound_key(AlertClass alert_class) {
    constexpr std::string_view keys[] = {"UnderAttackSound", "TownAttackSound", "AllyUnderAttackSound",
                                         "AllyTownUnderAttackSound"};
    return alert_class <= AlertClass::ally_town ? keys[static_cast<std::size_t>(alert_class)] : std::string_view{};
}

/// The functions through which tacmap reads the host's strings, in UTF-8. Either may be left out.
/// The text that they return must last until the call into tacmap returns.
struct AdvisorStrings {
    /// Gives the value of a key in a section, or an empty text if there is none.
    Callback<std::string_view(std::string_view section, std::string_view key)> lookup{};
    /// Gives the text that a value such as "TRIGSTR_7" stands for, or none if it is unknown.
    Callback<std::optional<std::string_view>(std::string_view name)> trigger_string{};
};

using AdvisorText = FixedText<255>;

/// Replaces each `%s` in the pattern with the name. A `%s` in the name itself stays as it is (TEXT-4, TEXT-5).
constexpr AdvisorText substitute_name(std::string_view pattern, std::string_view name) {
    AdvisorText text;
    for (std::size_t at = pattern.find("%s"); at != std::string_view::npos; at = pattern.find("%s")) {
        if (!text.append({pattern.data(), at}) || !text.append(name)) return text;
        pattern.remove_prefix(at + 2);
    }
    text.append(pattern);
    return text;
}

/// Gives the finished text of an alert, or none if the host's strings have no text for it.
/// `owner_name` is the player who is attacked. Only an ally's alert uses it (TEXT-1 to TEXT-4).
inline std::optional<AdvisorText> advisor_text(AlertClass alert_class, std::string_view owner_name,
                                               const AdvisorStrings& strings) {
    if (text_key(alert_class).empty()) return std::nullopt;
    std::string_view value = strings.lookup("AdvisorStrings", text_key(alert_class));
    if (value.empty()) value = strings.lookup("Errors", text_key(alert_class));
    if (value.rfind("TRIGSTR_", 0) == 0) value = strings.trigger_string(value).value_or(value);

    AdvisorText text;
    if (alert_class == AlertClass::ally_unit || alert_class == AlertClass::ally_town) {
        text = substitute_name(value, owner_name);
    } else {
        text.append(value);
    }
    if (text.empty()) return std::nullopt;
    return text;
}

/// How long a text of this many bytes stays on the screen (GUESS-6).
inline Millis text_duration_ms(std::size_t bytes, const TextTiming& timing = {}) {
    return timing.fixed_ms.value_or(to_millis(static_cast<float>(bytes) / 6 + 5));
}

}  // namespace tacmap

// ---- end of alert/advisor.hpp ----

namespace tacmap {

/// What dealt the damage. Only `weapon`, a weapon's hit on its main target, raises an alert (ATTACK-1).
enum class DamageSource : std::uint8_t { weapon, spell, dot, splash, script };

/// An attack on a unit or a building. Report it before you apply the damage.
/// A `source` or `phase` that is out of range alerts nobody.
struct Hit {
    HostId victim_owner = 0;
    HostId attacker_owner = 0;
    WorldPoint position{};  ///< Where the victim is.
    bool building = false;
    bool town = false;  ///< Matters only with TownRule::host_decides.
    DamageSource source = DamageSource::weapon;
    AttackPhase phase = AttackPhase::resolved_hit;
};

/// When attacks raise alerts. The defaults are Warcraft III's stock values (ATTACK-6).
/// A delay of zero or less never holds an alert back. With a range of zero or less, no hit counts as near.
struct AttackSettings {
    float delay_seconds = 30;  ///< The least time between one player's alerts (AttackNotifyDelay).
    /// A hit nearer than this, in world units, raises no alert (AttackNotifyRange). By default it is measured from the
    /// player's camera: see RangeRule.
    float range = 1250;
    CompatGuesses compat{};
    WrapPeriod wrap{};  ///< In a world that wraps, the range is measured the shorter way round.
};

/// An alert for the host to deliver to one player. Its keys point at constants, so you may keep it (ATTACK-7).
struct AttackAlert {
    HostId recipient = 0;
    AlertClass alert_class = AlertClass::own_unit;
    Ping ping{};
    std::string_view text_key{};
    std::string_view sound_key{};
    std::string_view model_key = ping_model_key;
    std::optional<AdvisorText> text{};  ///< Show it as a passing message, not on the error line or in the log.
    Millis text_ms = 0;                 ///< How long the text stays.
    Millis fade_ms = 0;                 ///< How long the text takes to fade.
};

/// Whether a hit counts as an attack. If it does not, this is the first reason why (ATTACK-1, ATTACK-2).
enum class HitVerdict : std::uint8_t {
    attack,
    unknown_victim,  ///< The victim's owner is not in the roster, as with neutral units.
    not_a_weapon,
    other_phase,  ///< Its phase is not CompatGuesses::trigger.
    not_hostile,  ///< The attacker belongs to the victim's owner, or to a player who is passive towards them.
};

/// What came of a hit: how many were alerted, and why any other connected owner or ally was not.
struct HitOutcome {
    std::size_t sent = 0;
    HitVerdict verdict = HitVerdict::attack;
    std::size_t watching = 0;  ///< How many were not alerted because their camera was within the range.
    /// How many were not alerted because their last alert was too recent. With RangeRule::from_recent_alerts, that
    /// includes a player who has had alerts at eight places within the delay.
    std::size_t cooling = 0;
};

/// Decides who is alerted to each hit. It remembers the recent alerts of up to `Players` players.
template <std::size_t Players = 32>
class AttackPolicy {
public:
    /// Makes a policy with these settings. Refuses what configure() refuses.
    /// The result is copied through the stack, at about 580 bytes a player, so use configure() for a large policy.
    static Result<AttackPolicy> create(const AttackSettings& settings) {
        AttackPolicy policy;
        if (const auto configured = policy.configure(settings); !configured) return configured.error();
        return policy;
    }

    /// Takes new settings, and ends every cooldown. Refuses a non-finite delay or range, a negative text time, a bad
    /// lifetime for the ping, a bad wrap, and an enum that is out of range (ATTACK-8).
    Result<void> configure(const AttackSettings& settings) {
        const TextTiming& timing = settings.compat.text_timing;
        if (!detail::all_finite(settings.delay_seconds, settings.range) || timing.fixed_ms.value_or(0) < 0 ||
            timing.fade_ms < 0) {
            return Error::bad_attack_settings;
        }
        if (const auto ping = Ping::create({}, settings.compat.signal_style.seconds); !ping) return ping.error();
        if (!detail::is_valid(settings.wrap)) return Error::bad_wrap;
        if (!detail::names_enumerators(settings.compat)) return Error::bad_enum;
        settings_ = settings;
        reset();
        return {};
    }

    /// Reports a hit. Calls `deliver(const AttackAlert&)` for each player who is due an alert: first the victim's
    /// owner, and then their allies. `strings` supplies the alerts' text.
    /// Refuses a non-finite position, and a roster of more than `Players` (ATTACK-2 to ATTACK-5).
    template <class Deliver>
    Result<HitOutcome> on_hit(const Hit& hit, const Roster& roster, const AdvisorStrings& strings, Millis now,
                              Deliver&& deliver) {
        return raise(std::nullopt, hit, roster, strings, now, deliver);
    }

    /// Like the above, but the alerts have no text. Use it if your clients look up `text_key` themselves.
    template <class Deliver>
    Result<HitOutcome> on_hit(const Hit& hit, const Roster& roster, Millis now, Deliver&& deliver) {
        return raise(std::nullopt, hit, roster, {}, now, deliver);
    }

    /// For a lockstep game, in which each machine asks only about its own player: gives that player's alert, or none.
    /// Refuses what on_hit() refuses, and a player who is not in the roster (ATTACK-10).
    Result<std::optional<AttackAlert>> on_hit_for(HostId local_player, const Hit& hit, const Roster& roster,
                                                  const AdvisorStrings& strings, Millis now) {
        std::optional<AttackAlert> local;
        const auto keep = [&local](const AttackAlert& alert) { local = alert; };
        if (const auto raised = raise(local_player, hit, roster, strings, now, keep); !raised) return raised.error();
        return local;
    }

    /// Ends every cooldown. Call it when a map loads, and when the clock jumps back.
    void reset() { cooldowns_.clear(); }

    const AttackSettings& settings() const { return settings_; }

private:
    template <class Deliver>
    Result<HitOutcome> raise(std::optional<HostId> only, const Hit& hit, const Roster& roster,
                             const AdvisorStrings& strings, Millis now, Deliver& deliver) {
        const CompatGuesses& compat = settings_.compat;
        const auto ping =
            Ping::create(hit.position, compat.signal_style.seconds, compat.signal_style.color, Ping::remember);
        if (!ping) return ping.error();
        if (roster.players.size() > Players) return Error::too_many_players;
        const Player* const local = only ? roster.find(*only) : nullptr;
        if (only && local == nullptr) return Error::unknown_player;

        const Player* const owner = roster.find(hit.victim_owner);
        HitOutcome outcome{0, owner != nullptr ? judge(hit, roster) : HitVerdict::unknown_victim};
        if (outcome.verdict != HitVerdict::attack) return outcome;

        const detail::AlertSite site{hit.position, now};
        const auto consider = [&](const Player& player, AlertClass alert_class) {
            if (!is_due(player, alert_class, site, outcome)) return;
            start_cooldown(player.id, alert_class, site, roster);
            const AttackAlert alert = compose(player.id, alert_class, *ping, owner->name, strings);
            deliver(alert);
            ++outcome.sent;
        };
        const bool town = compat.town_rule == TownRule::any_building ? hit.building : hit.town;
        if (owner->connected && (local == nullptr || local == owner)) {
            consider(*owner, town ? AlertClass::own_town : AlertClass::own_unit);
        }

        const AlertClass ally_class = town ? AlertClass::ally_town : AlertClass::ally_unit;
        const auto consider_ally = [&](const Player& player) {
            if (is_called_to_help(player, *owner, roster)) consider(player, ally_class);
        };
        if (local != nullptr) {
            if (local->connected) consider_ally(*local);
        } else if (const auto quiet = outcome_if_no_ally_is_due(outcome, *owner, ally_class, site, roster)) {
            return *quiet;
        } else {
            detail::for_each_connected(roster, consider_ally);
        }
        return outcome;
    }

    /// Most hits alert nobody, and then the order of delivery does not matter, so this spares sorting the roster.
    /// None if an ally is due, or if the roster needs no sorting.
    std::optional<HitOutcome> outcome_if_no_ally_is_due(HitOutcome outcome, const Player& owner, AlertClass ally_class,
                                                        const detail::AlertSite& hit, const Roster& roster) const {
        if (detail::is_ascending(roster)) return std::nullopt;
        constexpr std::size_t batch = detail::lesser<std::size_t>(Players, 8192);
        bool due = false;
        detail::for_each_connected_as_listed<batch>(roster, [&](const Player& player) {
            due = due || (is_called_to_help(player, owner, roster) && is_due(player, ally_class, hit, outcome));
        });
        return due ? std::nullopt : std::optional(outcome);
    }

    static bool is_called_to_help(const Player& player, const Player& owner, const Roster& roster) {
        if (player.id == owner.id) return false;
        const Alliance granted = roster.alliance(owner.id, player.id);
        return granted.passive && granted.help_request;
    }

    HitVerdict judge(const Hit& hit, const Roster& roster) const {
        if (hit.source != DamageSource::weapon) return HitVerdict::not_a_weapon;
        if (hit.phase != settings_.compat.trigger) return HitVerdict::other_phase;
        const bool hostile =
            hit.attacker_owner != hit.victim_owner && !roster.alliance(hit.attacker_owner, hit.victim_owner).passive;
        return hostile ? HitVerdict::attack : HitVerdict::not_hostile;
    }

    /// If the player is not due an alert, counts the reason in `outcome`.
    bool is_due(const Player& player, AlertClass alert_class, const detail::AlertSite& hit, HitOutcome& outcome) const {
        if (measures_from_camera() && player.camera && in_range(*player.camera, hit.position)) {
            ++outcome.watching;
            return false;
        }
        const detail::RecentSites* const recent = cooldowns_.find(player.id, list_of(alert_class));
        if (recent != nullptr && must_wait(*recent, hit)) {
            ++outcome.cooling;
            return false;
        }
        return true;
    }

    /// With every place still cooling, even a new front waits: a site that was forgotten would alert again at once.
    bool must_wait(const detail::RecentSites& recent, const detail::AlertSite& hit) const {
        bool has_room = !recent.full();
        for (const detail::AlertSite& site : recent) {
            if (has_cooled(site, hit.time)) {
                has_room = true;
            } else if (measures_from_camera() || in_range(site.position, hit.position)) {
                return true;
            }
        }
        return !has_room;
    }

    void start_cooldown(HostId recipient, AlertClass alert_class, const detail::AlertSite& hit, const Roster& roster) {
        detail::RecentSites& recent = cooldowns_.list_for_alert(recipient, list_of(alert_class), hit.time, roster);
        if (measures_from_camera()) recent.clear();
        for (std::size_t i = 0; recent.full() && i < recent.size(); ++i) {
            if (has_cooled(recent[i], hit.time)) recent.erase(i);
        }
        recent.push_back(hit);
    }

    bool measures_from_camera() const { return settings_.compat.range_rule == RangeRule::from_camera; }

    /// A shared cooldown uses a recipient's first list alone.
    std::size_t list_of(AlertClass alert_class) const {
        return settings_.compat.cooldown_scope == CooldownScope::per_class ? static_cast<std::size_t>(alert_class) : 0;
    }

    bool has_cooled(const detail::AlertSite& site, Millis now) const {
        return elapsed(site.time, now) >= to_millis(settings_.delay_seconds);
    }

    bool in_range(WorldPoint from, WorldPoint to) const {
        const float dx = detail::shorter_way_round(to.x - from.x, settings_.wrap.x);
        const float dy = detail::shorter_way_round(to.y - from.y, settings_.wrap.y);
        return is_finite(from) && std::sqrt(detail::mul(dx, dx) + detail::mul(dy, dy)) < settings_.range;
    }

    AttackAlert compose(HostId recipient, AlertClass alert_class, const Ping& ping, std::string_view owner_name,
                        const AdvisorStrings& strings) const {
        AttackAlert alert{recipient, alert_class, ping, text_key(alert_class), sound_key(alert_class)};
        alert.text = advisor_text(alert_class, owner_name, strings);
        if (alert.text) {
            alert.text_ms = text_duration_ms(alert.text->size(), settings_.compat.text_timing);
            alert.fade_ms = settings_.compat.text_timing.fade_ms;
        }
        return alert;
    }

    AttackSettings settings_;
    detail::Cooldowns<Players> cooldowns_;
};

}  // namespace tacmap

// ---- end of alert/attack.hpp ----

// ---- alert/class_mark.hpp ----
// How Warcraft III shows each class of contact on its minimap.

#include <cstdint>
#include <optional>
#include <string_view>

// ---- alert/contact_class.hpp ----
// Which kind of dot an entity is on the minimap. It is not sent as a ping, but as three bits of the entity's own effect
// field (PROD-9).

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

// ---- end of alert/contact_class.hpp ----

namespace tacmap {

/// How a contact's owner is related to the person at the screen. `creep` is any of the neutral players.
enum class Allegiance : std::uint8_t { own, ally, enemy, creep };

/// What the marks of all classes have in common. The numbers of the three colours are tacmap's own, because the source
/// of these rules only names the colours (TAG-11).
struct ClassMarkStyle {
    /// Logical units in one unit of Warcraft III's interface, in which the screen is 0.6 high.
    /// The default is for a screen that is 1080 high.
    float interface_unit = 1800;
    std::uint8_t ally_filter = 0;  ///< The ally colour filter's state: 0 is off, and any other is on.
    Color ally{32, 224, 192, 255};
    Color enemy{255, 0, 0, 255};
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
/// finite number above zero (TAG-10, TAG-11).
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

// ---- end of alert/class_mark.hpp ----

// ---- alert/history.hpp ----
// The places of recent alerts, and the key that takes the camera to them.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap {

/// A place that a map script has chosen for the recall key to go to.
/// It belongs to the server, so it stays when a client is cleared (RECALL-2).
class QuickPosition {
public:
    /// Stores the place, and moves no camera. Refuses a non-finite position.
    Result<void> set(WorldPoint position) {
        if (!is_finite(position)) return Error::point_not_finite;
        position_ = position;
        return {};
    }

    constexpr std::optional<WorldPoint> position() const { return position_; }

    /// Gives the place, clamped to `camera_bounds`, or none if it was never set. Asking does not use it up.
    std::optional<WorldPoint> recall(const std::optional<Bounds>& camera_bounds = {}) const {
        if (!position_) return std::nullopt;
        return clamp_to(camera_bounds, *position_);
    }

private:
    std::optional<WorldPoint> position_;
};

/// Where the recall key goes when there is both a history and a quick position. Retail Warcraft III's choice is
/// unknown. A value that is out of range acts as `history`, the default.
enum class RecallPrecedence : std::uint8_t { history, quick_position };

/// What a press of the recall key asks of the host.
struct Recall {
    bool consumed = false;               ///< If false, pass the key on to the host's own binding.
    std::optional<WorldPoint> camera{};  ///< Where to move the camera.
    std::optional<std::size_t> index{};  ///< Which of the history's positions that is.
};

/// Keeps the positions of the latest `Capacity` remembered pings, and which of them the recall key goes to next
/// (HIST-1).
template <std::size_t Capacity = 8>
class AlertHistory {
    static_assert(Capacity > 0, "a capacity must be at least 1");

public:
    /// Adds a ping's position, and makes it the next that the key goes to. Ignores a ping without the `remember` flag
    /// (HIST-4).
    void add(const Ping& ping) {
        if (!ping.is_remembered()) return;
        for (std::size_t i = Capacity - 1; i > 0; --i) positions_[i] = positions_[i - 1];
        positions_[0] = ping.position();
        size_ = detail::lesser(size_ + 1, Capacity);
        cursor_ = 0;
    }

    /// Call this for the recall key. Each press gives the next older position, and after the oldest the newest again.
    /// `repeat` is true for the repeats of a key that is held down. Those move nothing (HIST-3, HIST-5).
    /// `quick` is the quick position, if the host knows it. It is given when the history is empty, or when `precedence`
    /// prefers it. The key is then not consumed (RECALL-3).
    Recall press_recall(bool repeat = false, const QuickPosition& quick = {},
                        RecallPrecedence precedence = RecallPrecedence::history) {
        const std::optional<WorldPoint> scripted = quick.position();
        if (size_ == 0 || (scripted && precedence == RecallPrecedence::quick_position)) {
            return repeat ? Recall{} : Recall{false, scripted};
        }
        if (repeat) return {true};
        const std::size_t index = cursor_;
        cursor_ = (cursor_ + 1) % size_;
        return {true, positions_[index], index};
    }

    /// The positions, newest first.
    Span<const WorldPoint> positions() const { return {positions_, size_}; }

    void clear() { size_ = cursor_ = 0; }

private:
    WorldPoint positions_[Capacity];
    std::size_t size_ = 0;
    std::size_t cursor_ = 0;
};

}  // namespace tacmap

// ---- end of alert/history.hpp ----

// ---- alert/producers.hpp ----
// Sends the pings that are not about attacks: finished work, map scripts and allies' signals.
// Each call runs `deliver(const PingDelivery&)` for each recipient who is connected, in order of id (PROD-1).
// Each refuses an invalid ping and an unknown player, and then sends nothing (PROD-7).

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// ---- ping/limiter.hpp ----
// Stops one player from flooding the others with signals.

#include <cstddef>

namespace tacmap {

/// Each sender may send `count` signals in any period of `window_ms`. A count of 0 means no limit.
struct PingLimit {
    int count = 0;
    Millis window_ms = 0;
};

/// Whether the limiter lets a signal through.
struct Admission {
    bool admitted = true;
    Millis wait_ms = 0;  ///< If it does not: how long this sender must wait (LIMIT-2).
};

/// Applies a PingLimit to each sender separately. The default one admits everything (LIMIT-1).
/// `Senders` is how many senders it can track at once, and `MaxCount` is the highest count that a limit may have.
template <std::size_t Senders = 32, std::size_t MaxCount = 16>
class PingLimiter {
public:
    /// Makes a limiter with this limit. Refuses what configure() refuses.
    /// The result is copied through the stack, so use configure() for a large limiter.
    static Result<PingLimiter> create(const PingLimit& limit) {
        PingLimiter limiter;
        if (const auto configured = limiter.configure(limit); !configured) return configured.error();
        return limiter;
    }

    /// Sets a new limit, and forgets every signal.
    /// Refuses a negative count or window, and a count above `MaxCount` (LIMIT-3).
    Result<void> configure(const PingLimit& limit) {
        if (limit.count < 0 || static_cast<std::size_t>(limit.count) > MaxCount || limit.window_ms < 0) {
            return Error::bad_limit;
        }
        limit_ = limit;
        reset();
        return {};
    }

    /// Says whether `sender` may signal now, and counts the signal if so.
    /// Refuses a new sender while `Senders` others still have signals in the window.
    Result<Admission> admit(HostId sender, Millis now) {
        if (limit_.count == 0) return Admission{};
        Sender* const record = record_for(sender, now);
        if (record == nullptr) return Error::too_many_senders;
        if (record->times.size() < static_cast<std::size_t>(limit_.count)) {
            record->times.push_back(now);
            return Admission{};
        }
        Millis* earliest = record->times.begin();
        for (Millis& time : record->times) {
            if (time < *earliest) earliest = &time;
        }
        if (const Millis wait = time_left(*earliest, now); wait > 0) return Admission{false, wait};
        *earliest = now;
        return Admission{};
    }

    /// Forgets every signal, and keeps the limit. Call it when a map loads.
    void reset() { senders_.clear(); }

private:
    struct Sender {
        HostId id = 0;
        FixedList<Millis, MaxCount> times;
    };

    Millis time_left(Millis sent, Millis now) const { return limit_.window_ms - elapsed(sent, now); }

    bool is_idle(const Sender& sender, Millis now) const {
        bool idle = true;
        for (const Millis time : sender.times) idle = idle && time_left(time, now) <= 0;
        return idle;
    }

    Sender* record_for(HostId id, Millis now) {
        for (Sender& sender : senders_) {
            if (sender.id == id) return &sender;
        }
        if (!senders_.full()) {
            senders_.push_back({id, {}});
            return senders_.end() - 1;
        }
        for (Sender& sender : senders_) {
            if (is_idle(sender, now)) return &(sender = {id, {}});
        }
        return nullptr;
    }

    PingLimit limit_;
    FixedList<Sender, Senders> senders_;
};

}  // namespace tacmap

// ---- end of ping/limiter.hpp ----

namespace tacmap {

/// A ping for the host to send to one player.
struct PingDelivery {
    HostId recipient = 0;
    Ping ping{};
    std::string_view model_key = ping_model_key;
};

enum class CompletionKind : std::uint8_t { construction, training, research, hero_revival, morph };

/// Something that a player was waiting for is done.
struct Completion {
    CompletionKind kind = CompletionKind::construction;
    HostId owner = 0;
    WorldPoint position{};  ///< The building, the new unit, or the researching building.
};

/// How the pings for finished work look. Retail Warcraft III's values are unknown (PROD-3).
struct CompletionSettings {
    float seconds = 1;                        ///< The lifetime for construction, training and research.
    std::optional<PingStyle> hero_revival{};  ///< With none, nothing is sent.
    std::optional<PingStyle> morph{};         ///< With none, nothing is sent.
};

/// The arguments of Warcraft III's script functions PingMinimap and PingMinimapEx.
/// For PingMinimap, leave the last four as they are.
struct ScriptPing {
    WorldPoint position{};
    float seconds = 1;
    std::optional<HostId> local_player{};  ///< With none, everybody sees it.
    int red = 255;                         ///< Each channel is clamped to 0..255.
    int green = 255;
    int blue = 255;
    bool extra_effects = false;
};

/// A player's request to point out a place to their allies.
struct AllySignal {
    HostId sender = 0;
    WorldPoint position{};
};

/// What came of a signal that went through a limiter.
struct SignalOutcome {
    std::size_t sent = 0;
    Millis wait_ms = 0;  ///< Above zero when the limiter held the signal back.
};

namespace detail {
inline Result<Ping> ping_for(const Roster& roster, std::optional<HostId> player, const Result<Ping>& ping) {
    if (ping && player && roster.find(*player) == nullptr) return Error::unknown_player;
    return ping;
}

inline Result<Ping> signal_ping(const Roster& roster, const AllySignal& ally_signal) {
    return ping_for(roster, ally_signal.sender, Ping::create(ally_signal.position, 1, {}, Ping::remember));
}

/// Sends to one player, which needs no walk through the roster in order.
template <class Deliver>
Result<std::size_t> send_ping_to(HostId recipient, const Result<Ping>& ping, const Roster& roster, Deliver& deliver) {
    if (!ping) return ping.error();
    const Player* const player = roster.find(recipient);
    if (player == nullptr) return Error::unknown_player;
    if (!player->connected) return std::size_t{0};
    const PingDelivery delivery{recipient, *ping};
    deliver(delivery);
    return std::size_t{1};
}

template <class Receives, class Deliver>
Result<std::size_t> send_ping(const Result<Ping>& ping, const Roster& roster, Receives receives, Deliver& deliver) {
    if (!ping) return ping.error();
    std::size_t count = 0;
    for_each_connected(roster, [&](const Player& player) {
        if (!receives(player.id)) return;
        const PingDelivery delivery{player.id, *ping};
        deliver(delivery);
        ++count;
    });
    return count;
}
}  // namespace detail

/// Sends the owner a remembered ping, whatever their camera shows and however recent their last one was.
/// Returns how many were sent. Also refuses a kind that is out of range (PROD-2).
template <class Deliver>
Result<std::size_t> send_completion(const Completion& completion, const Roster& roster, Deliver&& deliver,
                                    const CompletionSettings& settings = {}) {
    if (completion.kind > CompletionKind::morph) return Error::bad_enum;
    const std::optional<PingStyle> usual = PingStyle{{}, settings.seconds};
    const std::optional<PingStyle>& style = completion.kind == CompletionKind::hero_revival ? settings.hero_revival
                                            : completion.kind == CompletionKind::morph      ? settings.morph
                                                                                            : usual;
    const PingStyle look = style.value_or(PingStyle{});
    const auto ping = Ping::create(completion.position, look.seconds, look.color, Ping::remember);
    if (style) return detail::send_ping_to(completion.owner, ping, roster, deliver);
    if (const auto unsent = detail::ping_for(roster, completion.owner, ping); !unsent) return unsent.error();
    return std::size_t{0};
}

/// Sends a script's ping, which does not enter the history. Returns how many were sent (PROD-4, PROD-5).
template <class Deliver>
Result<std::size_t> send_script_ping(const ScriptPing& script, const Roster& roster, Deliver&& deliver) {
    const auto channel = [](int value) { return static_cast<std::uint8_t>(detail::clamped(value, 0, 255)); };
    const Color color{channel(script.red), channel(script.green), channel(script.blue), 255};
    const std::uint8_t flags = script.extra_effects ? Ping::extra_effects : std::uint8_t{0};
    const auto ping = Ping::create(script.position, script.seconds, color, flags);
    if (script.local_player) return detail::send_ping_to(*script.local_player, ping, roster, deliver);
    const auto everybody = [](HostId) { return true; };
    return detail::send_ping(ping, roster, everybody, deliver);
}

/// Sends a remembered ping to the sender, and to every player towards whom the sender is passive.
/// Returns how many were sent (PROD-6).
template <class Deliver>
Result<std::size_t> send_signal(const AllySignal& ally_signal, const Roster& roster, Deliver&& deliver) {
    const HostId sender = ally_signal.sender;
    const auto receives = [&](HostId id) { return id == sender || roster.alliance(sender, id).passive; };
    return detail::send_ping(detail::signal_ping(roster, ally_signal), roster, receives, deliver);
}

/// Like the above, but asks a limiter first. A signal that is refused or held back does not count towards the limit
/// (PROD-8).
template <std::size_t Senders, std::size_t MaxCount, class Deliver>
Result<SignalOutcome> send_signal(const AllySignal& ally_signal, const Roster& roster,
                                  PingLimiter<Senders, MaxCount>& limiter, Millis now, Deliver&& deliver) {
    if (const auto ping = detail::signal_ping(roster, ally_signal); !ping) return ping.error();
    const auto admission = limiter.admit(ally_signal.sender, now);
    if (!admission) return admission.error();
    if (!admission->admitted) return SignalOutcome{0, admission->wait_ms};
    return SignalOutcome{*send_signal(ally_signal, roster, deliver), 0};
}

}  // namespace tacmap

// ---- end of alert/producers.hpp ----

// ---- ping.hpp ----
// Pings: the payload, the ring of active ones, their marker and the limiter.

// ---- core/axes.hpp ----
// Converts between the host's axes and tacmap's east, north and up.

#include <cstddef>
#include <cstdint>
#include <optional>

// ---- detail/base/host_vector.hpp ----
// Finds the parts of a vector type that tacmap has never seen.

#include <array>
#include <type_traits>
#include <utility>

namespace tacmap::detail {

template <template <class> class Expression, class T, class = void>
inline constexpr bool compiles = false;
template <template <class> class Expression, class T>
inline constexpr bool compiles<Expression, T, std::void_t<Expression<T>>> = true;

// The size of a member, unlike its type, is an error for a member function such as Eigen's x().
template <class T>
using MemberX = decltype(sizeof(std::declval<T&>().x));
template <class T>
using MemberZ = decltype(sizeof(std::declval<T&>().z));
template <class T>
using CapitalX = decltype(sizeof(std::declval<T&>().X));
template <class T>
using CapitalZ = decltype(sizeof(std::declval<T&>().Z));
template <class T>
using Size = decltype(std::declval<const T&>().size());

/// Where a host's vector keeps x, y and z. The last is null for a vector of two.
template <class Vector>
constexpr auto parts_of(const Vector& vector) {
    if constexpr (compiles<MemberZ, Vector>) {
        return std::array{&vector.x, &vector.y, &vector.z};
    } else if constexpr (compiles<MemberX, Vector>) {
        return std::array{&vector.x, &vector.y, decltype(&vector.x){}};
    } else if constexpr (compiles<CapitalZ, Vector>) {
        return std::array{&vector.X, &vector.Y, &vector.Z};
    } else if constexpr (compiles<CapitalX, Vector>) {
        return std::array{&vector.X, &vector.Y, decltype(&vector.X){}};
    } else if constexpr (compiles<Size, Vector>) {  // Its own size says nothing if it is a view, as an Eigen::Map is.
        return std::array{&vector[0], &vector[1], vector.size() > 2 ? &vector[2] : nullptr};
    } else if constexpr (!std::is_pointer_v<Vector> && sizeof(Vector) == 2 * sizeof vector[0]) {
        return std::array{&vector[0], &vector[1], decltype(&vector[0]){}};
    } else {
        return std::array{&vector[0], &vector[1], &vector[2]};
    }
}

/// One of parts_of() as a double, and 0 if the vector lacks it.
template <class Number>
constexpr double wide_part(const Number* part) {
    return part != nullptr ? static_cast<double>(*part) : 0;
}

}  // namespace tacmap::detail

// ---- end of detail/base/host_vector.hpp ----

// ---- detail/base/plane.hpp ----
// Two-dimensional vectors and angles in double, for the work that is not done once for each unit.

#include <cmath>

namespace tacmap::detail {

inline constexpr double half_turn_radians = 3.141592653589793;

/// Every product is rounded, so sums of them give the same bits everywhere.
struct Vec {
    double x;
    double y;
};

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
inline Vec operator*(Vec a, double factor) { return {mul(a.x, factor), mul(a.y, factor)}; }
inline double dot(Vec a, Vec b) { return mul(a.x, b.x) + mul(a.y, b.y); }
inline double cross(Vec a, Vec b) { return mul(a.x, b.y) - mul(a.y, b.x); }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }
inline Vec between(Vec from, Vec to, double fraction) { return from + (to - from) * fraction; }

template <class Point>
inline Vec to_vec(const Point& point) {
    return {wide(point.x), wide(point.y)};
}

template <class Point>
inline Point to_point(Vec vec) {
    return {narrow(vec.x), narrow(vec.y)};
}

/// Where a ray from the middle of a box leaves it. The direction is not zero.
inline Vec to_box_edge(Vec direction, Vec half_size) {
    const double across = magnitude(direction.x);
    const double down = magnitude(direction.y);
    const bool leaves_by_side = mul(across, half_size.y) > mul(down, half_size.x) || down == 0;
    return direction * (leaves_by_side ? half_size.x / across : half_size.y / down);
}

/// The step (sin, cos) east and north along a finite heading in degrees (NUM-1).
/// Both are rounded to float32, because C libraries differ in a double's last bit.
inline Vec bearing(double degrees) {
    const double turn = std::fmod(degrees, 360.0);
    if (std::fmod(turn, 90.0) == 0) {
        constexpr Vec quarters[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        return quarters[(static_cast<int>(turn) / 90 + 4) % 4];
    }
    const double radians = turn * (half_turn_radians / 180);
    return {wide(static_cast<float>(std::sin(radians))), wide(static_cast<float>(std::cos(radians)))};
}

/// An angle as a float from 0 up to but not including 360.
inline float wrap_degrees(double degrees) {
    const double turn = std::fmod(degrees, 360.0);
    const auto wrapped = static_cast<float>(turn <= 0 ? turn + 360 : turn);
    return wrapped < 360 ? wrapped : 0;
}

/// The inverse of bearing().
inline float heading_of(Vec step) { return wrap_degrees(std::atan2(step.x, step.y) * (180 / half_turn_radians)); }

}  // namespace tacmap::detail

// ---- end of detail/base/plane.hpp ----

namespace tacmap {

/// One of the host's axes, with a direction.
enum class Axis : std::uint8_t { plus_x, minus_x, plus_y, minus_y, plus_z, minus_z };

namespace detail {
constexpr std::size_t index_of(Axis axis) { return static_cast<std::size_t>(axis) / 2; }
constexpr bool is_negative(Axis axis) { return static_cast<std::size_t>(axis) % 2 == 1; }
}  // namespace detail

/// Says which of the host's axes point east, north and up (AXES-1).
/// Engines disagree about this. If you pick the wrong two for east and north, the map comes out mirrored.
///
/// A `Vector` below is any type with members x, y, z or X, Y, Z, or an array. If it has no z, that counts as 0.
class Axes {
public:
    /// The same as z_up().
    constexpr Axes() = default;

    /// Makes axes for an engine that has no preset. Refuses an axis that is named twice or is out of range.
    static constexpr Result<Axes> create(Axis east, Axis north, Axis up) {
        using detail::index_of;
        if (east > Axis::minus_z || north > Axis::minus_z || up > Axis::minus_z) return Error::bad_axes;
        if ((1U << index_of(east) | 1U << index_of(north) | 1U << index_of(up)) != 7) return Error::bad_axes;
        return Axes(east, north, up);
    }

    /// For Warcraft III and Asheron's Call.
    static constexpr Axes z_up() { return {}; }
    /// For Unity, and for World of Tanks.
    static constexpr Axes unity() { return {Axis::plus_x, Axis::plus_z, Axis::plus_y}; }
    static constexpr Axes godot() { return {Axis::plus_x, Axis::minus_z, Axis::plus_y}; }
    static constexpr Axes unreal() { return {Axis::plus_y, Axis::plus_x, Axis::plus_z}; }

    constexpr Axis east() const { return east_; }
    constexpr Axis north() const { return north_; }
    constexpr Axis up() const { return up_; }

    /// Converts one of the host's vectors to east, north and up.
    template <class Vector>
    constexpr WorldPoint3 to_world(const Vector& vector) const {
        const auto along = [parts = detail::parts_of(vector)](Axis axis) {
            const auto* part = parts[detail::index_of(axis)];
            const float value = part ? static_cast<float>(*part) : 0;
            return detail::is_negative(axis) ? -value : value;
        };
        return {along(east_), along(north_), along(up_)};
    }

    /// Converts one of the host's vectors to east and north, and drops its height.
    template <class Vector>
    constexpr WorldPoint to_ground(const Vector& vector) const {
        return on_ground(to_world(vector));
    }

    /// Like the two above, but these subtract `origin` first, while the position is still in doubles. A large world
    /// then keeps its detail, as it does with PointView::relative_to().
    template <class Vector, class Origin>
    constexpr WorldPoint3 to_world(const Vector& vector, const Origin& origin) const {
        const auto local = [parts = detail::parts_of(vector), from = detail::parts_of(origin)](std::size_t i) {
            return parts[i] != nullptr ? detail::wide_part(parts[i]) - detail::wide_part(from[i]) : 0;
        };
        const double parts[] = {local(0), local(1), local(2)};
        return to_world(parts);
    }
    template <class Vector, class Origin>
    constexpr WorldPoint to_ground(const Vector& vector, const Origin& origin) const {
        return on_ground(to_world(vector, origin));
    }

    /// Converts a point back to the host's axes, and returns it as `Vector{x, y, z}`.
    template <class Vector>
    constexpr Vector to_host(WorldPoint3 point) const {
        float parts[3] = {};
        parts[detail::index_of(east_)] = detail::is_negative(east_) ? -point.x : point.x;
        parts[detail::index_of(north_)] = detail::is_negative(north_) ? -point.y : point.y;
        parts[detail::index_of(up_)] = detail::is_negative(up_) ? -point.z : point.z;
        return Vector{parts[0], parts[1], parts[2]};
    }

    /// The heading of one of the host's forward vectors, in degrees clockwise from north.
    /// Gives none if the vector points straight up or down, or is not finite (AXES-2).
    template <class Vector>
    std::optional<float> heading(const Vector& forward) const {
        const WorldPoint step = to_ground(forward);
        if (!is_finite(step) || step == WorldPoint{}) return std::nullopt;
        return detail::heading_of(detail::to_vec(step));
    }

private:
    constexpr Axes(Axis east_axis, Axis north_axis, Axis up_axis)
        : east_(east_axis), north_(north_axis), up_(up_axis) {}

    Axis east_ = Axis::plus_x;
    Axis north_ = Axis::plus_y;
    Axis up_ = Axis::plus_z;
};

}  // namespace tacmap

// ---- end of core/axes.hpp ----

// ---- ping/marker.hpp ----
// How a ping looks: either the generic marker, which is a pulsing cross, or a model of the host's.

#include <cstdint>
#include <optional>
#include <string_view>

namespace tacmap {

/// Gives the rectangles of the generic marker. Fill them with the ping's colour.
/// `center` is a physical pixel. `extra_effects` adds a square around the cross.
/// `elapsed_ms` is the ping's age, and counts as zero if it is negative. The arms grow smoothly, and start again twice
/// a second.
/// The list is empty if the pixel is not finite, or the scale is not finite and above zero (MARK-1, MARK-3, MARK-4).
inline FixedList<Rect, 6> ping_marker(Pixel center, Millis elapsed_ms, bool extra_effects, float ui_scale = 1) {
    FixedList<Rect, 6> rects;
    if (!is_finite(center) || !detail::is_positive(ui_scale)) return rects;
    const auto add = [&](float x, float y, float width, float height) {
        using detail::mul;
        rects.push_back(
            {center.x + mul(x, ui_scale), center.y + mul(y, ui_scale), mul(width, ui_scale), mul(height, ui_scale)});
    };
    // In double, the quotient rounds to the same float32 even if -ffast-math multiplies by the reciprocal.
    const auto growth = static_cast<float>(detail::rounded(detail::wide(elapsed(0, elapsed_ms) % 500) / 250));
    const float arm = detail::rounded(3 + detail::rounded(growth));
    add(-arm, -1, 2 * arm, 2);
    add(-1, -arm, 2, 2 * arm);
    if (extra_effects) {
        const float half = detail::rounded(arm + 2);
        add(-half, -half, 2 * half, 1);
        add(-half, half - 1, 2 * half, 1);
        add(-half, 1 - half, 1, 2 * half - 2);
        add(half - 1, 1 - half, 1, 2 * half - 2);
    }
    return rects;
}

/// What happened when the host named a ping model.
struct [[nodiscard]] ModelChoice {
    bool authored = false;  ///< Pings are now drawn as the model, not as the generic marker.
    bool warn = false;      ///< Log a warning: the model did not load. It is not repeated for the same name (MARK-6).
};

/// Remembers which of the host's models, if any, is drawn in place of the generic marker (MARK-5).
class PingModel {
public:
    /// Chooses the model. With an empty `name`, or one that did not load, pings use the generic marker.
    /// `loaded` is the model's id, or none if the host could not load it.
    constexpr ModelChoice set(std::string_view name, std::optional<ImageId> loaded) {
        image_ = name.empty() ? std::optional<ImageId>{} : loaded;
        const bool warn = !name.empty() && !loaded && warned_about_ != hash(name);
        if (warn) warned_about_ = std::optional(hash(name));
        return {image_.has_value(), warn};
    }

    /// The model to draw, or none for the generic marker.
    constexpr std::optional<ImageId> image() const { return image_; }

private:
    // State holds no view of the host's text, so the name is kept as its FNV-1a hash.
    static constexpr std::uint64_t hash(std::string_view name) {
        std::uint64_t sum = 0xCBF29CE484222325U;
        for (const char byte : name) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
        return sum;
    }

    std::optional<ImageId> image_;
    std::optional<std::uint64_t> warned_about_;
};

}  // namespace tacmap

// ---- end of ping/marker.hpp ----

// ---- ping/ring.hpp ----
// The pings that a client is showing.

#include <cstddef>
#include <cstdint>

namespace tacmap {

/// A ping, and the time at which it arrived.
struct ActivePing {
    Ping ping;
    Millis arrived = 0;
    std::uint32_t serial = 0;  ///< 1 for the ring's first ping, and one more for each later one (DRAW-11).

    /// True until the ping's lifetime has passed (RING-1).
    bool is_live(Millis now) const { return elapsed(arrived, now) < ping.lifetime_ms(); }
};

/// Keeps the latest `Capacity` pings, in the order in which they arrived (RING-3).
template <std::size_t Capacity = 16>
class PingRing {
public:
    /// Starts showing a ping at `now`.
    /// If the ring is full, it drops the oldest ping that has expired, or the oldest of all if none has (RING-4).
    void add(const Ping& ping, Millis now) {
        if (pings_.full()) pings_.erase(first_to_go(now));
        pings_.push_back({ping, ++added_, now});
    }

    /// The pings that show at `now`, oldest first.
    FixedList<ActivePing, Capacity> live(Millis now) const {
        FixedList<ActivePing, Capacity> showing;
        for_each_live(now, [&showing](const ActivePing& active) { showing.push_back(active); });
        return showing;
    }

    /// Calls `visit(const ActivePing&)` for each ping that live() would give, without making a list of them.
    template <class Visit>
    void for_each_live(Millis now, Visit&& visit) const {
        for (const Slot& slot : pings_) {
            if (const ActivePing active = slot.active(); active.is_live(now)) visit(active);
        }
    }

    void clear() { pings_.clear(); }

private:
    /// An ActivePing in the order that needs no padding.
    struct Slot {
        Ping ping;
        std::uint32_t serial = 0;
        Millis arrived = 0;

        ActivePing active() const { return {ping, arrived, serial}; }
    };

    std::size_t first_to_go(Millis now) const {
        for (std::size_t i = 0; i < pings_.size(); ++i) {
            if (!pings_[i].active().is_live(now)) return i;
        }
        return 0;
    }

    FixedList<Slot, Capacity> pings_;
    std::uint32_t added_ = 0;
};

}  // namespace tacmap

// ---- end of ping/ring.hpp ----

// ---- end of ping.hpp ----

// ---- end of alert.hpp ----

// ---- callout.hpp ----
// Callouts: team pings that have a sender and a meaning, from the wheel to the server to every teammate's screen.

// ---- callout/client.hpp ----
// One player's copy of the callouts that they hear.

#include <cstddef>
#include <cstdint>
#include <optional>

// ---- detail/base/radix_sort.hpp ----
// Sorts in linear time, without the cost of compiling <algorithm>.

#include <cstddef>
#include <cstdint>

namespace tacmap::detail {

/// Puts the items in rising order of `key(item)`, a 64-bit unsigned number. Ties keep their order.
/// `spare` has room for as many. Returns whichever of the two holds the result.
template <class T, class Key>
T* radix_sort(T* items, T* spare, std::size_t count, Key key) {
    std::uint64_t bits_in_use = 0;
    for (std::size_t i = 0; i < count; ++i) bits_in_use |= key(items[i]);
    for (unsigned shift = 0; shift < 64 && bits_in_use >> shift != 0; shift += 8) {
        const auto digit = [&](T item) { return static_cast<std::uint8_t>(key(item) >> shift); };
        std::size_t starts[257] = {};
        for (std::size_t i = 0; i < count; ++i) ++starts[digit(items[i]) + 1];
        for (std::size_t i = 1; i < 256; ++i) starts[i] += starts[i - 1];
        for (std::size_t i = 0; i < count; ++i) spare[starts[digit(items[i])]++] = items[i];
        T* const sorted = spare;
        spare = items;
        items = sorted;
    }
    return items;
}

}  // namespace tacmap::detail

// ---- end of detail/base/radix_sort.hpp ----

// ---- callout/settings.hpp ----
// The kinds of callout, and the settings that a server and its clients share.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// ---- compass/glyph.hpp ----
// The shapes that stand for marks and callouts that have no image.

#include <cstdint>

namespace tacmap {

/// The built-in symbols. Their outlines differ, so a player can tell them apart without their colours (GLYPH-1).
enum class MarkGlyph : std::uint8_t { dot, diamond, warning, arrow, shield, cross };

}  // namespace tacmap

// ---- end of compass/glyph.hpp ----

namespace tacmap {

inline constexpr std::size_t most_callout_kinds = 32;    ///< The most kinds in a table.
inline constexpr std::size_t longest_callout_text = 63;  ///< The most bytes in a kind's name, and in its sound key.

/// One thing that a callout can mean. Everywhere else, a kind is known by its index in CalloutSettings::kinds.
struct CalloutKind {
    std::string_view name{};       ///< UTF-8, for the wheel and for announcements. It may differ between clients.
    std::string_view sound_key{};  ///< What the host should play. tacmap never reads it.
    Color color{};
    MarkGlyph glyph = MarkGlyph::dot;
    std::optional<Millis> lifetime_ms = 6000;  ///< Above zero. With none, the callout stays until it is cancelled.
    int most_live = 1;               ///< How many one sender may have, at least 1. One more replaces their oldest.
    std::optional<ImageId> image{};  ///< Drawn in place of the glyph, tinted with `color`.
};

/// A table that is usable as it is, with no images (CALL-2).
inline constexpr CalloutKind default_callout_kinds[] = {
    {"Look", "callout_look", {255, 214, 64, 255}, MarkGlyph::dot, 6000, 1},
    {"Enemy", "callout_enemy", {255, 82, 82, 255}, MarkGlyph::diamond, 8000, 3},
    {"Danger", "callout_danger", {255, 152, 48, 255}, MarkGlyph::warning, 8000, 1},
    {"Going", "callout_going", {88, 220, 120, 255}, MarkGlyph::arrow, 15000, 1},
    {"Defend", "callout_defend", {84, 172, 255, 255}, MarkGlyph::shield, std::nullopt, 1},
    {"Need help", "callout_need_help", {226, 132, 255, 255}, MarkGlyph::cross, 10000, 1},
};

/// The indices of the default kinds.
namespace callout_kind {
inline constexpr std::uint8_t look = 0;
inline constexpr std::uint8_t enemy = 1;
inline constexpr std::uint8_t danger = 2;
inline constexpr std::uint8_t going = 3;
inline constexpr std::uint8_t defend = 4;
inline constexpr std::uint8_t need_help = 5;
}  // namespace callout_kind

/// How fast one sender may place callouts. Going over starts a lock-out, which doubles each time (CALL-10, CALL-11).
struct CalloutLimit {
    int count = 6;  ///< How many in any window, at most 16. A count of 0 is no limit.
    Millis window_ms = 6000;
    Millis lockout_ms = 4000;           ///< The first lock-out.
    Millis longest_lockout_ms = 32000;  ///< Where the doubling stops. At least `lockout_ms`.
    Millis forgive_ms = 60000;          ///< This long after a lock-out has ended, the next is a first one again.
};

/// Give the same settings to the server and to each client. They copy what they need, the kinds' texts included.
struct CalloutSettings {
    /// Choose a new number for each match, so that a message left over from the last one is refused (CALL-18).
    std::uint32_t match = 0;
    Span<const CalloutKind> kinds = default_callout_kinds;
    float renew_radius = 5;  ///< In world units. Placing a kind again this near renews the callout that is there.
    CalloutLimit limit{};
    Millis follow_interval_ms = 200;  ///< The least time between two reports of where a moving target is.
    Millis announce_ms = 2000;        ///< A callout that is older than this when it reaches a client gives no notice.
};

namespace detail {
inline constexpr int most_callouts_in_window = 16;

inline bool is_usable(const CalloutKind& kind) {
    return kind.name.size() <= longest_callout_text && kind.sound_key.size() <= longest_callout_text &&
           kind.lifetime_ms.value_or(1) > 0 && kind.most_live >= 1;
}

inline bool is_usable(const CalloutLimit& limit) {
    return limit.count >= 0 && limit.count <= most_callouts_in_window && limit.window_ms >= 0 &&
           limit.lockout_ms >= 0 && limit.longest_lockout_ms >= limit.lockout_ms && limit.forgive_ms >= 0;
}

inline Result<void> validate(const CalloutSettings& settings) {
    if (settings.kinds.empty() || settings.kinds.size() > most_callout_kinds || !is_usable(settings.limit) ||
        !all_finite(settings.renew_radius) || settings.renew_radius < 0 || settings.follow_interval_ms < 0 ||
        settings.announce_ms < 0) {
        return Error::bad_callout_settings;
    }
    for (const CalloutKind& kind : settings.kinds) {
        if (kind.glyph > MarkGlyph::cross) return Error::bad_enum;
        if (!is_usable(kind)) return Error::bad_callout_settings;
    }
    return {};
}
}  // namespace detail

}  // namespace tacmap

// ---- end of callout/settings.hpp ----

// ---- callout/values.hpp ----
// A callout, as a server and a client both show it.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap {

/// Names a callout, the same on the server and on every client. It is not used again within a match (CALL-4).
using CalloutId = std::uint64_t;

/// What a player points at, and what they mean by it.
struct CalloutPlacement {
    std::uint8_t kind = 0;  ///< An index into CalloutSettings::kinds.
    WorldPoint3 position{};
    std::optional<HostId> target{};  ///< The unit or object to follow, if they pointed at one.
};

/// A live callout at one moment.
struct Callout {
    CalloutId id = 0;
    HostId sender = 0;
    std::uint8_t kind = 0;  ///< An index into CalloutSettings::kinds.
    WorldPoint3 position{};
    std::optional<HostId> target{};           ///< What it follows, until its sender loses sight of that.
    Millis age_ms = 0;                        ///< Since it was placed or last renewed.
    std::uint32_t acknowledgements = 0;       ///< How many teammates have acknowledged it.
    std::optional<HostId> acknowledged_by{};  ///< The latest of them.
    bool acknowledged = false;                ///< On a client: true if this player is one of them.
};

namespace detail {
/// An id is this times the number of callouts that its slot has held, plus the slot. So finding one takes no search.
inline constexpr std::uint64_t most_callout_slots = 65536;

constexpr std::size_t slot_of(CalloutId id) { return static_cast<std::size_t>(id % most_callout_slots); }

constexpr bool has_expired(Millis age_ms, std::optional<Millis> lifetime_ms) {
    return lifetime_ms && age_ms >= *lifetime_ms;
}

inline Result<void> validate(const CalloutPlacement& placement, std::size_t kind_count) {
    if (placement.kind >= kind_count) return Error::unknown_callout_kind;
    if (!is_finite(placement.position)) return Error::point_not_finite;
    return {};
}
}  // namespace detail

}  // namespace tacmap

// ---- end of callout/values.hpp ----

// ---- callout/wire.hpp ----
// The bytes between a callout server and its clients (CALL-14 to CALL-17).

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap {

/// No callout message that this version writes has more bytes, in either direction.
inline constexpr std::size_t longest_callout_message = 128;

/// The bytes that a client sends to the server, to place, cancel or acknowledge a callout.
using CalloutRequest = FixedList<std::uint8_t, longest_callout_message>;

namespace detail {

inline constexpr std::uint8_t callout_version = 1;

/// The first three go to the server, and the rest to a client.
enum class CalloutMessageType : std::uint8_t { place, cancel, acknowledge, live, ended, standing };

/// Any message. transfer() shows which fields each type has.
struct CalloutMessage {
    CalloutMessageType type = CalloutMessageType::place;
    std::uint32_t match = 0;
    std::uint32_t request = 0;  ///< Counts a client's requests. In a standing: the highest that the server has taken.
    std::uint64_t serial = 0;   ///< Counts the messages to one client, so the higher of two is the truer.
    Callout callout{};
    std::uint64_t order = 0;  ///< Rises with every placing and renewal on the server.
    std::uint16_t slot = 0;
    std::uint64_t floor = 0;  ///< Messages with serials up to this one no longer count.
    Millis wait_ms = 0;
};

using CalloutBytes = FixedList<std::uint8_t, longest_callout_message>;

class CalloutWriter {
public:
    explicit CalloutWriter(CalloutBytes& bytes) : bytes_(&bytes) {}

    /// Seven bits to a byte, lowest first. The top bit says that more follow.
    template <class Whole>
    void whole(Whole value, std::uint64_t /*highest*/) {
        auto rest = static_cast<std::uint64_t>(value);
        for (; rest >= 0x80; rest >>= 7U) bytes_->push_back(static_cast<std::uint8_t>(rest | 0x80U));
        bytes_->push_back(static_cast<std::uint8_t>(rest));
    }

    void real(float value) {
        std::uint8_t four[4];
        store_little_endian(value, four);
        for (const std::uint8_t byte : four) bytes_->push_back(byte);
    }

private:
    CalloutBytes* bytes_;
};

/// Reads zeros once it has failed, so that its caller need only ask at the end.
class CalloutReader {
public:
    explicit CalloutReader(Bytes bytes) : bytes_(bytes) {}

    bool failed() const { return failed_; }

    template <class Whole>
    void whole(Whole& value, std::uint64_t highest) {
        const std::optional<std::uint64_t> read = next_whole();
        failed_ = failed_ || !read || *read > highest;
        value = static_cast<Whole>(failed_ ? 0 : *read);
    }

    void real(float& value) {
        failed_ = failed_ || bytes_.size() - next_ < 4;
        value = failed_ ? 0 : load_little_endian(&bytes_[next_]);
        if (!failed_) next_ += 4;
    }

private:
    std::optional<std::uint64_t> next_whole() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; next_ < bytes_.size(); shift += 7) {
            const std::uint64_t byte = bytes_[next_++];
            if (shift == 63 && byte > 1) break;
            value |= (byte & 0x7FU) << shift;
            if (byte < 0x80) return value;
        }
        return std::nullopt;
    }

    Bytes bytes_;
    std::size_t next_ = 0;
    bool failed_ = false;
};

template <class Stream>
void transfer_id(Stream& stream, std::optional<HostId>& id) {
    bool present = id.has_value();
    HostId value = id.value_or(0);
    stream.whole(present, 1);
    if (!present) return;
    stream.whole(value, UINT64_MAX);
    id = value;
}

template <class Stream>
void transfer_placement(Stream& stream, Callout& callout) {
    stream.whole(callout.kind, UINT8_MAX);
    stream.real(callout.position.x);
    stream.real(callout.position.y);
    stream.real(callout.position.z);
    transfer_id(stream, callout.target);
}

/// The layout of a message's body, for reading and for writing, so that the two cannot differ.
template <class Stream>
void transfer(Stream& stream, CalloutMessage& message) {
    using Type = CalloutMessageType;
    Callout& callout = message.callout;
    stream.whole(message.type, static_cast<std::uint64_t>(Type::standing));
    stream.whole(message.match, UINT32_MAX);
    if (message.type >= Type::live) stream.whole(message.serial, UINT64_MAX);
    switch (message.type) {
        case Type::place: stream.whole(message.request, UINT32_MAX); return transfer_placement(stream, callout);
        case Type::cancel: stream.whole(message.request, UINT32_MAX); return stream.whole(callout.id, UINT64_MAX);
        case Type::acknowledge: return stream.whole(callout.id, UINT64_MAX);
        case Type::live:
            stream.whole(callout.id, UINT64_MAX);
            stream.whole(callout.sender, UINT64_MAX);
            stream.whole(message.order, UINT64_MAX);
            stream.whole(callout.age_ms, INT64_MAX);
            transfer_placement(stream, callout);
            stream.whole(callout.acknowledgements, UINT32_MAX);
            transfer_id(stream, callout.acknowledged_by);
            return stream.whole(callout.acknowledged, 1);
        case Type::ended: return stream.whole(message.slot, UINT16_MAX);
        case Type::standing:
            stream.whole(message.floor, message.serial);
            stream.whole(message.request, UINT32_MAX);
            return stream.whole(message.wait_ms, INT64_MAX);
    }
}

inline CalloutBytes encode_callout(CalloutMessage message) {
    CalloutBytes bytes;
    bytes.push_back(callout_version);
    bytes.push_back(0);
    CalloutWriter writer(bytes);
    transfer(writer, message);
    bytes.begin()[1] = static_cast<std::uint8_t>(bytes.size() - 2);
    return bytes;
}

struct DecodedCallout {
    Result<CalloutMessage> message;
    std::size_t consumed;
};

/// Reads the first message of untrusted bytes. Every version starts with its number and its body's size.
inline DecodedCallout decode_callout(Bytes bytes, std::uint32_t match) {
    if (bytes.size() < 2 || bytes.size() - 2 < bytes[1]) return {Error::callout_truncated, bytes.size()};
    const std::size_t size = 2 + std::size_t{bytes[1]};
    if (bytes[0] != callout_version) return {Error::unknown_callout_version, size};
    CalloutReader reader(Bytes(bytes.data() + 2, size - 2));
    CalloutMessage message;
    transfer(reader, message);
    if (reader.failed()) return {Error::bad_callout_message, size};
    if (message.match != match) return {Error::callout_of_other_match, size};
    return {message, size};
}

}  // namespace detail
}  // namespace tacmap

// ---- end of callout/wire.hpp ----

namespace tacmap {

/// What has happened to a callout.
enum class CalloutEvent : std::uint8_t { placed, renewed, acknowledged };

/// Something to play a sound for and to write in the chat. You get each once, even if its message arrives twice
/// (CALL-21).
struct CalloutNotice {
    CalloutEvent event = CalloutEvent::placed;
    HostId player = 0;  ///< Who did it: the sender, or the teammate who acknowledged.
    Callout callout{};
    FixedText<longest_callout_text> name{};       ///< The kind's name.
    FixedText<longest_callout_text> sound_key{};  ///< The kind's, or "callout_acknowledged" for an acknowledgement.
};

/// What CalloutClient::receive() made of one message.
struct [[nodiscard]] CalloutReceipt {
    Result<void> accepted;
    std::size_t consumed = 0;  ///< Where the packet's next message starts. It is set on a refusal too.
    std::optional<CalloutNotice> notice{};
};

/// Makes requests for a CalloutServer, and keeps a copy of the callouts that the server tells it of. The messages may
/// arrive in any order, and the two clocks need not agree.
/// Give it the same `Players` and `PerSender` as the server. The default one has the default settings.
template <std::size_t Players = 32, std::size_t PerSender = 8>
class CalloutClient {
    static constexpr std::size_t capacity = Players * PerSender;
    static_assert(capacity > 0 && capacity <= detail::most_callout_slots, "there must be 1 to 65536 slots");

public:
    CalloutClient() { adopt({}); }

    /// Starts a match: takes the settings, and forgets every callout and mute.
    /// Refuses settings that are out of range (CALL-1).
    Result<void> configure(const CalloutSettings& settings) {
        if (const auto valid = detail::validate(settings); !valid) return valid;
        adopt(settings);
        return {};
    }

    /// Gives the bytes to send to the server to ask for a callout. It shows only when the server has answered.
    /// Refuses an unknown kind and a non-finite position (CALL-19).
    Result<CalloutRequest> place(const CalloutPlacement& placement) {
        if (const auto valid = detail::validate(placement, kinds_.size()); !valid) return valid.error();
        return request(Type::place, {0, 0, placement.kind, placement.position, placement.target});
    }

    /// Gives the bytes to send to the server to end one of this player's callouts (CALL-19).
    CalloutRequest cancel(CalloutId id) { return request(Type::cancel, {id}); }

    /// Gives the bytes to send to the server to acknowledge a teammate's callout (CALL-19).
    CalloutRequest acknowledge(CalloutId id) { return request(Type::acknowledge, {id}); }

    /// Reads the first message of a packet from the server. Call it again on the rest, until all of it is consumed.
    /// A duplicate, or a message that a later one has overtaken, is accepted and changes nothing.
    /// Refuses bytes that are not a server's message for this match, an unknown kind, a non-finite position, and a
    /// callout beyond this client's capacity (CALL-15, CALL-20).
    CalloutReceipt receive(Bytes packet, Millis now) {
        const auto [message, consumed] = detail::decode_callout(packet, match_);
        if (!message) return {message.error(), consumed};
        if (message->type < Type::live) return {Error::bad_callout_message, consumed};
        if (message->type == Type::standing) {
            take_standing(*message, now);
            return {{}, consumed};
        }
        const Callout& told = message->callout;
        const auto valid = detail::validate({told.kind, told.position}, kinds_.size());
        if (!valid) return {valid, consumed};
        const std::size_t index = message->type == Type::live ? detail::slot_of(told.id) : message->slot;
        if (index >= capacity) return {Error::callout_beyond_client, consumed};
        return {{}, consumed, take(slots_[index], *message, now)};
    }

    /// Keeps callouts on their targets between the server's reports. Call it each frame.
    /// `sight(target)` gives the position at which this client shows the target, or none if it does not show it.
    /// The callout then stands where the server last put it (CALL-23).
    void follow(const Callback<std::optional<WorldPoint3>(HostId target)>& sight) {
        for (Slot& slot : slots_) {
            if (!is_current(slot) || !slot.callout.target) continue;
            slot.seen = sight(*slot.callout.target);
            if (slot.seen && !is_finite(*slot.seen)) slot.seen.reset();
        }
    }

    /// Hides and silences a sender's callouts, the live ones too. Refuses when `Players` others are muted (CALL-22).
    Result<void> mute(HostId sender) {
        if (is_muted(sender)) return {};
        if (muted_.full()) return Error::too_many_muted;
        muted_.push_back(sender);
        mark_muted(sender, true);
        return {};
    }

    /// Shows a sender's callouts again, those placed while they were muted too (CALL-22).
    void unmute(HostId sender) {
        for (std::size_t i = 0; i < muted_.size(); ++i) {
            if (muted_[i] == sender) muted_.erase(i);
        }
        mark_muted(sender, false);
    }

    bool is_muted(HostId sender) const {
        bool muted = false;
        for (const HostId id : muted_) muted = muted || id == sender;
        return muted;
    }

    /// How long this player is still locked out for placing too many callouts, or 0. Show it to them (CALL-25).
    Millis wait_ms(Millis now) const { return detail::greater<Millis>(wait_ms_ - elapsed(wait_began_, now), 0); }

    /// Gives the callout if it shows, which means that it is live and its sender is not muted.
    std::optional<Callout> find(CalloutId id, Millis now) const {
        const std::size_t index = detail::slot_of(id);
        if (index >= capacity || slots_[index].callout.id != id || !shows(slots_[index], now)) return std::nullopt;
        return shown(slots_[index], now);
    }

    /// Gives the callout that was placed or renewed last, of those that show. Use it as a target for the camera
    /// (CALL-24).
    std::optional<Callout> newest(Millis now) const {
        const Slot* latest = nullptr;
        for (const Slot& slot : slots_) {
            if (shows(slot, now) && (latest == nullptr || slot.order > latest->order)) latest = &slot;
        }
        if (latest == nullptr) return std::nullopt;
        return shown(*latest, now);
    }

    /// The ids of the callouts that show, from the one that was placed or renewed last to the oldest (CALL-24).
    FixedList<CalloutId, Players * PerSender> newest_first(Millis now) const {
        std::uint16_t showing[capacity]{};
        std::size_t count = 0;
        std::uint64_t latest = 0;
        for (std::size_t index = 0; index < capacity; ++index) {
            if (!shows(slots_[index], now)) continue;
            showing[count++] = static_cast<std::uint16_t>(index);
            latest = detail::greater(latest, slots_[index].order);
        }
        std::uint16_t spare[capacity]{};
        const std::uint16_t* const sorted = detail::radix_sort(
            showing, spare, count, [&](std::uint16_t index) { return latest - slots_[index].order; });
        FixedList<CalloutId, capacity> ids;
        for (std::size_t i = 0; i < count; ++i) ids.push_back(slots_[sorted[i]].callout.id);
        return ids;
    }

    /// Calls `visit(const Callout&)` for each callout that shows, in an order that is the same on every client.
    template <class Visit>
    void for_each(Millis now, Visit&& visit) const {
        for (const Slot& slot : slots_) {
            if (shows(slot, now)) visit(shown(slot, now));
        }
    }

    /// Gives the kind at an index, or none. Its texts point into this client.
    std::optional<CalloutKind> kind(std::uint8_t index) const {
        if (index >= kinds_.size()) return std::nullopt;
        const Kind& kept = kinds_[index];
        return CalloutKind{kept.name,        kept.sound_key, kept.color, kept.glyph,
                           kept.lifetime_ms, kept.most_live, kept.image};
    }

private:
    using Type = detail::CalloutMessageType;
    using Text = FixedText<longest_callout_text>;

    /// A CalloutKind that owns its texts.
    struct Kind {
        Text name;
        Text sound_key;
        Color color;
        MarkGlyph glyph = MarkGlyph::dot;
        std::optional<Millis> lifetime_ms;
        int most_live = 0;
        std::optional<ImageId> image;
    };

    /// The latest word on one of the server's slots. An ended callout stays, so that it is not announced again.
    struct Slot {
        Callout callout;  ///< Its age is as of `arrived`.
        std::uint64_t serial = 0;
        std::uint64_t order = 0;
        Millis arrived = 0;
        std::optional<WorldPoint3> seen;
        bool live = false;
        bool muted = false;
    };

    static Text text_of(std::string_view view) {
        Text text;
        text.append(view);
        return text;
    }

    void adopt(const CalloutSettings& settings) {
        // Built aside, because the settings' texts may be ones that kind() handed out.
        FixedList<Kind, most_callout_kinds> kinds;
        for (const CalloutKind& given : settings.kinds) {
            kinds.push_back({text_of(given.name), text_of(given.sound_key), given.color, given.glyph, given.lifetime_ms,
                             given.most_live, given.image});
        }
        kinds_ = kinds;
        match_ = settings.match;
        announce_ms_ = settings.announce_ms;
        request_ = 0;
        floor_ = standing_serial_ = 0;
        wait_ms_ = wait_began_ = 0;
        muted_.clear();
        for (Slot& slot : slots_) slot = {};
    }

    CalloutRequest request(Type type, const Callout& about) {
        if (type != Type::acknowledge) ++request_;
        return detail::encode_callout({type, match_, request_, 0, about});
    }

    void take_standing(const detail::CalloutMessage& message, Millis now) {
        if (message.serial <= standing_serial_) return;
        standing_serial_ = message.serial;
        floor_ = detail::greater(floor_, message.floor);
        request_ = detail::greater(request_, message.request);
        wait_ms_ = message.wait_ms;
        wait_began_ = now;
    }

    std::optional<CalloutNotice> take(Slot& slot, const detail::CalloutMessage& message, Millis now) {
        if (message.serial <= detail::greater(slot.serial, floor_)) return std::nullopt;
        const Slot before = slot;
        slot.serial = message.serial;
        slot.live = message.type == Type::live;
        if (!slot.live) return std::nullopt;

        slot.callout = message.callout;
        slot.order = message.order;
        slot.arrived = now;
        slot.muted = is_muted(slot.callout.sender);
        const bool known = slot.callout.id == before.callout.id;
        if (!known || slot.callout.target != before.callout.target) slot.seen.reset();
        // A slow message must not make a callout younger, or bring back one that has expired here.
        if (known && slot.order == before.order) {
            slot.callout.age_ms = detail::greater(slot.callout.age_ms, age_of(before, now));
        }
        return shows(slot, now) ? notice_of(before, shown(slot, now), slot.order) : std::nullopt;
    }

    std::optional<CalloutNotice> notice_of(const Slot& before, const Callout& callout, std::uint64_t order) const {
        const Kind& its = kinds_[callout.kind];
        const bool known = callout.id == before.callout.id;
        if ((!known || order != before.order) && callout.age_ms <= announce_ms_) {
            const CalloutEvent event = known ? CalloutEvent::renewed : CalloutEvent::placed;
            return CalloutNotice{event, callout.sender, callout, its.name, its.sound_key};
        }
        const std::optional<HostId> by = callout.acknowledged_by;
        if (!known || callout.acknowledgements <= before.callout.acknowledgements || !by || is_muted(*by)) return {};
        return CalloutNotice{CalloutEvent::acknowledged, *by, callout, its.name, text_of("callout_acknowledged")};
    }

    void mark_muted(HostId sender, bool muted) {
        for (Slot& slot : slots_) {
            if (slot.callout.sender == sender) slot.muted = muted;
        }
    }

    static Millis age_of(const Slot& slot, Millis now) {
        return slot.callout.age_ms +
               detail::lesser<Millis>(elapsed(slot.arrived, now), INT64_MAX - slot.callout.age_ms);
    }

    bool is_current(const Slot& slot) const { return slot.live && slot.serial > floor_; }

    bool shows(const Slot& slot, Millis now) const {
        return is_current(slot) && !slot.muted &&
               !detail::has_expired(age_of(slot, now), kinds_[slot.callout.kind].lifetime_ms);
    }

    static Callout shown(const Slot& slot, Millis now) {
        Callout callout = slot.callout;
        callout.age_ms = age_of(slot, now);
        callout.position = slot.seen.value_or(callout.position);
        return callout;
    }

    std::uint32_t match_ = 0;
    std::uint32_t request_ = 0;
    Millis announce_ms_ = 0;
    std::uint64_t floor_ = 0;
    std::uint64_t standing_serial_ = 0;
    Millis wait_ms_ = 0;
    Millis wait_began_ = 0;
    FixedList<Kind, most_callout_kinds> kinds_;
    FixedList<HostId, Players> muted_;
    Slot slots_[capacity]{};
};

}  // namespace tacmap

// ---- end of callout/client.hpp ----

// ---- callout/draw.hpp ----
// Draws a client's callouts on the minimap, over the world and on the compass bar.

#include <cstddef>
#include <optional>

// ---- compass/draw.hpp ----
// Draws the compass bar with its marks.

// ---- detail/compass/mark_rows.hpp ----
// Hangs marks under the bar, in rows so that none covers another.

// ---- compass/bar.hpp ----
// Where a bearing, or a place in the world, falls on the compass bar.

#include <cmath>
#include <cstddef>
#include <optional>

// ---- core/point_view.hpp ----
// Reads positions straight from the host's own arrays, without copying them.

#include <cstddef>
#include <cstdint>
#include <type_traits>

// ---- detail/base/lanes.hpp ----
// A PointView as the batch kernels see it.

#include <cstddef>
#include <cstring>

namespace tacmap::detail {

/// One coordinate of every point. With no `first` it reads as zero.
struct Lane {
    const unsigned char* first = nullptr;
    std::size_t stride = 0;
    double origin = 0;  ///< Subtracted in double, before the sign and the rounding to float32.
    bool negated = false;
};

/// All three have the same stride.
struct Lanes {
    Lane east, north, up;
    std::size_t count = 0;
    bool doubles = false;
};

/// Reads and writes bytes of any type and alignment.
template <class T>
inline T load(const void* from) {
    T value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <class T>
inline void store(void* to, const T& value) {
    std::memcpy(to, &value, sizeof value);
}

inline float read_lane(const Lane& lane, bool doubles, std::size_t index) {
    if (lane.first == nullptr) return 0;
    const unsigned char* const stored = lane.first + index * lane.stride;
    float value = doubles ? static_cast<float>(load<double>(stored) - lane.origin) : load<float>(stored);
    if (!doubles && lane.origin != 0) value = static_cast<float>(wide(value) - lane.origin);
    return lane.negated ? -value : value;
}

}  // namespace tacmap::detail

// ---- end of detail/base/lanes.hpp ----

namespace tacmap {

class PointView;

namespace detail {
inline const Lanes& lanes_of(const PointView& view);

inline WorldPoint3 read_point(const Lanes& lanes, std::size_t index) {
    return {read_lane(lanes.east, lanes.doubles, index), read_lane(lanes.north, lanes.doubles, index),
            read_lane(lanes.up, lanes.doubles, index)};
}

/// How many results fit in the host's buffer. Fewer than all is a caller's bug.
inline std::size_t room_for(std::size_t point_count, std::size_t output_buffer_size) {
    TACMAP_ASSERT(output_buffer_size >= point_count);
    return lesser(point_count, output_buffer_size);
}

template <class Container, class Point = std::remove_const_t<ElementOf<const Container>>>
using IfHoldsPoints = std::enable_if_t<std::is_same_v<Point, WorldPoint> || std::is_same_v<Point, WorldPoint3>>;
}  // namespace detail

/// A borrowed list of positions, as floats or doubles in the host's axes. The host's memory must outlive the view.
/// A temporary std::vector is a compile error. A temporary std::array will do as the argument of a call.
class PointView {
public:
    PointView() = default;

    /// Borrows a container of WorldPoint or WorldPoint3.
    template <class Container, class = detail::IfHoldsPoints<Container>>
    PointView(const Container& points) : PointView(of(points)) {}

    /// Borrows a container of the host's vectors.
    /// Each vector must have its numbers inside itself, so it cannot be a pointer or a std::vector.
    template <class Container>
    static PointView of(const Container& vectors, Axes axes = {}) {
        if (std::size(vectors) == 0) return {};
        return starting_at(*std::data(vectors), std::size(vectors), sizeof *std::data(vectors), axes);
    }

    /// Borrows one member of each struct in a container: `PointView::of(units, &Unit::position)`.
    /// The member must be aligned as its type asks. For packed records, use strided().
    template <class Container, class Vector, class Struct>
    static PointView of(const Container& structs, Vector Struct::*member, Axes axes = {}) {
        if (std::size(structs) == 0) return {};
        return starting_at(std::data(structs)->*member, std::size(structs), sizeof *std::data(structs), axes);
    }

    /// A temporary std::vector, or any other container that frees its elements, does not convert.
    template <class Container, class = detail::IfHoldsPoints<Container>, class = detail::IfOwns<Container>>
    PointView(const Container&& points) = delete;
    template <class Container, class = detail::IfOwns<Container>>
    static PointView of(const Container&& vectors, Axes axes = {}) = delete;
    template <class Container, class Vector, class Struct, class = detail::IfOwns<Container>>
    static PointView of(const Container&& structs, Vector Struct::*member, Axes axes = {}) = delete;

    /// A temporary std::array lasts to the end of its statement, which is enough for an argument.
    template <class Container, class = detail::IfHoldsPoints<Container>, detail::IfEmbeds<Container> = 0>
    PointView(const Container&& points TACMAP_DETAIL_LIFETIMEBOUND) : PointView(points) {}
    template <class Container, detail::IfEmbeds<Container> = 0>
    static PointView of(const Container&& vectors TACMAP_DETAIL_LIFETIMEBOUND, Axes axes = {}) {
        return of(vectors, axes);
    }
    template <class Container, class Vector, class Struct, detail::IfEmbeds<Container> = 0>
    static PointView of(const Container&& structs TACMAP_DETAIL_LIFETIMEBOUND, Vector Struct::*member, Axes axes = {}) {
        return of(structs, member, axes);
    }

    /// Assigning a temporary container does not compile, since it would be gone at the end of the statement.
    template <class Container, detail::IfTemporary<Container> = 0>
    PointView& operator=(Container&& temporary) = delete;

    /// Borrows three arrays of `count` numbers, one for each of the host's x, y and z.
    /// `y` or `z` may be null. It then reads as 0, even after relative_to().
    template <class Real>
    static PointView separate(const Real* x, const std::common_type_t<Real>* y, const std::common_type_t<Real>* z,
                              std::size_t count, Axes axes = {}) {
        return strided(x, y, z, count, sizeof(Real), axes);
    }

    /// Borrows `count` points in any layout and at any alignment.
    /// `x`, `y` and `z` point at the first point's coordinates. `y` or `z` may be null.
    /// `stride` is the number of bytes from one point to the next.
    template <class Real>
    static PointView strided(const Real* x, const std::common_type_t<Real>* y, const std::common_type_t<Real>* z,
                             std::size_t count, std::size_t stride, Axes axes = {}) {
        static_assert(std::is_same_v<Real, float> || std::is_same_v<Real, double>, "positions are floats or doubles");
        const void* const parts[] = {x, y, z};
        const auto lane = [&](Axis axis) {
            const auto* first = static_cast<const unsigned char*>(parts[detail::index_of(axis)]);
            return detail::Lane{first, stride, 0, detail::is_negative(axis)};
        };
        PointView view;
        view.lanes_ = {lane(axes.east()), lane(axes.north()), lane(axes.up()), count, std::is_same_v<Real, double>};
        view.axes_ = axes;
        return view;
    }

    /// Gives a view of the same points with an origin subtracted. The origin is in the host's axes.
    /// The subtraction is done in doubles, so a huge world keeps its detail.
    PointView relative_to(double x, double y, double z) const {
        const double origin[] = {x, y, z};
        PointView view = *this;
        view.lanes_.east.origin += origin[detail::index_of(axes_.east())];
        view.lanes_.north.origin += origin[detail::index_of(axes_.north())];
        view.lanes_.up.origin += origin[detail::index_of(axes_.up())];
        return view;
    }

    /// Like the above, for an origin that is one of the host's vectors.
    template <class Vector>
    PointView relative_to(const Vector& origin) const {
        const auto parts = detail::parts_of(origin);
        return relative_to(detail::wide_part(parts[0]), detail::wide_part(parts[1]), detail::wide_part(parts[2]));
    }

    /// Gives a view of up to `count` points, starting at index `first`. Its own indices start at 0.
    /// Use it to share the work among threads, or to fill a small buffer several times.
    PointView slice(std::size_t first, std::size_t count) const {
        if (first >= size()) return {};
        const auto skip = [first](detail::Lane& lane) {
            if (lane.first != nullptr) lane.first += first * lane.stride;
        };
        PointView view = *this;
        skip(view.lanes_.east);
        skip(view.lanes_.north);
        skip(view.lanes_.up);
        view.lanes_.count = detail::lesser(count, size() - first);
        return view;
    }

    std::size_t size() const { return lanes_.count; }

    /// Reads one point as east, north and up. The index must be below size().
    WorldPoint3 operator[](std::size_t index) const {
        TACMAP_ASSERT(index < size());
        return detail::read_point(lanes_, index);
    }

private:
    friend const detail::Lanes& detail::lanes_of(const PointView& view);

    template <class Vector>
    static PointView starting_at(const Vector& first, std::size_t count, std::size_t stride, Axes axes) {
        const auto parts = detail::parts_of(first);
        const bool holds_its_numbers =
            reinterpret_cast<std::uintptr_t>(parts[0]) - reinterpret_cast<std::uintptr_t>(&first) < sizeof first;
        TACMAP_ASSERT(holds_its_numbers);
        return holds_its_numbers ? strided(parts[0], parts[1], parts[2], count, stride, axes) : PointView{};
    }

    detail::Lanes lanes_;
    Axes axes_;
};

inline const detail::Lanes& detail::lanes_of(const PointView& view) { return view.lanes_; }

}  // namespace tacmap

// ---- end of core/point_view.hpp ----

namespace tacmap {

/// Where the bar is on the screen, and where the player stands and looks this frame.
struct CompassBarView {
    Rect rect{};        ///< The bar, in logical units.
    WorldPoint from{};  ///< The player's place, from which bearings and distances are taken.
    float heading = 0;  ///< The bearing at the bar's middle, in degrees clockwise from north. Axes::heading() gives it.
    float arc = 180;    ///< The degrees from one end of the bar to the other: above 0, and at most 360.
    float ui_scale = 1;  ///< Physical pixels in a logical unit.
    WrapPeriod wrap{};   ///< In a world whose edges join, bearings and distances go the shorter way round (BAR-5).
};

/// Where a place in the world is on the bar.
struct CompassBarSpot {
    float bearing = 0;     ///< From the player to the place, from 0 to below 360. The heading if they coincide.
    float distance = 0;    ///< Along the ground, in world units.
    float x = 0;           ///< In physical pixels. Out of view, it is the end of the bar on the side to turn to.
    bool in_view = false;  ///< The bearing is within the bar's arc, ends included.
};

namespace detail {
/// The shorter turn from a heading to a bearing, in degrees to the right: above -180, and at most 180.
inline double turn_between(double heading, double bearing) {
    const double turn = std::fmod(bearing - std::fmod(heading, 360.0), 360.0);
    if (turn > 180) return turn - 360;
    return turn <= -180 ? turn + 360 : turn;
}

/// The physical x of what lies so many degrees right of the heading. Out of view, that is past the bar's end.
inline double bar_x(const CompassBarView& view, double turn) {
    const double from_left = mul(0.5 + turn / wide(view.arc), wide(view.rect.width));
    return mul(wide(view.rect.x) + from_left, wide(view.ui_scale));
}

/// A step taken the shorter way round each axis that has a period. Exactly half a period goes west or south.
inline Vec shorter_step(Vec step, Vec period) {
    const auto along = [](double offset, double around) {
        if (around == 0) return offset;
        const double rest = std::fmod(offset, around);
        if (2 * rest >= around) return rest - around;
        return 2 * rest < -around ? rest + around : rest;
    };
    return {along(step.x, period.x), along(step.y, period.y)};
}

/// A place as the player sees it.
struct Sighting {
    float bearing;
    float distance;
    double turn;  ///< See turn_between().
};

/// The point is finite.
inline Sighting sighting_of(const CompassBarView& view, WorldPoint point) {
    const Vec step = shorter_step(to_vec(point) - to_vec(view.from), to_vec(view.wrap));
    if (step.x == 0 && step.y == 0) return {wrap_degrees(wide(view.heading)), 0, 0};
    const float bearing = heading_of(step);
    return {bearing, narrow(length(step)), turn_between(wide(view.heading), wide(bearing))};
}
}  // namespace detail

/// A checked view of the compass bar. It is cheap to make, so make one each frame.
class CompassBar {
public:
    /// Refuses an empty or non-finite rectangle, a non-finite place or heading, an arc outside its range, an interface
    /// scale that is not finite and above zero, a bad `wrap`, and a bar whose physical pixels overflow a float
    /// (BAR-4, BAR-5).
    static Result<CompassBar> create(const CompassBarView& view) {
        using detail::wide;
        if (!is_valid(view.rect)) return Error::bad_frame;
        if (!is_finite(view.from)) return Error::point_not_finite;
        if (!detail::all_finite(view.heading)) return Error::heading_not_finite;
        if (!detail::is_positive(view.arc) || view.arc > 360) return Error::bad_arc;
        if (!detail::is_positive(view.ui_scale)) return Error::bad_ui_scale;
        if (!detail::is_valid(view.wrap)) return Error::bad_wrap;
        const auto fits = [scale = wide(view.ui_scale)](double start, double size) {
            return detail::fits_float(start * scale) && detail::fits_float((start + size) * scale);
        };
        if (!fits(wide(view.rect.x), wide(view.rect.width)) || !fits(wide(view.rect.y), wide(view.rect.height))) {
            return Error::out_of_float_range;
        }
        return CompassBar(view);
    }

    const CompassBarView& view() const { return view_; }

    /// Gives a point's bearing, its distance and its place on the bar. Refuses a non-finite point (BAR-1 to BAR-4).
    Result<CompassBarSpot> mark(WorldPoint point) const {
        if (!is_finite(point)) return Error::point_not_finite;
        return spot_of(point);
    }

    /// Does mark() for many points, and returns the part of `spots` that it filled. A non-finite point gets none.
    /// `spots` must have room for every point. Too little room trips TACMAP_ASSERT. With assertions off, the call stops
    /// when `spots` is full.
    Span<std::optional<CompassBarSpot>> mark_all(const PointView& points,
                                                 Span<std::optional<CompassBarSpot>> spots) const {
        const std::size_t count = detail::room_for(points.size(), spots.size());
        for (std::size_t i = 0; i < count; ++i) {
            const WorldPoint point = on_ground(points[i]);
            spots[i] = is_finite(point) ? std::optional(spot_of(point)) : std::nullopt;
        }
        return {spots.data(), count};
    }

private:
    explicit CompassBar(const CompassBarView& valid) : view_(valid) {}

    CompassBarSpot spot_of(WorldPoint point) const {
        const detail::Sighting seen = detail::sighting_of(view_, point);
        const double half_arc = detail::wide(view_.arc) / 2;
        const double x = detail::bar_x(view_, detail::clamped(seen.turn, -half_arc, half_arc));
        return {seen.bearing, seen.distance, detail::narrow(x), detail::magnitude(seen.turn) <= half_arc};
    }

    CompassBarView view_;
};

}  // namespace tacmap

// ---- end of compass/bar.hpp ----

// ---- compass/style.hpp ----
// What is on the compass bar, and how it looks.

#include <array>
#include <optional>
#include <string_view>

// ---- core/distance.hpp ----
// A distance as a player reads it beside a mark.

#include <string_view>

namespace tacmap {

/// How a distance is written: as a whole number and a suffix, such as "120 m" (TAG-1).
struct DistanceStyle {
    float unit = 1;  ///< World units in one written unit. Use 100 to write metres in a world of centimetres.
    std::string_view suffix = " m";  ///< UTF-8. The whole text is cut at 31 bytes.
};

namespace detail {
using DistanceText = FixedText<31>;

/// Rounds halves up, and stops at nine digits. Empty if the unit is not a finite number above zero.
/// The distance is in world units, and is not negative or NaN.
inline DistanceText distance_text(double distance, const DistanceStyle& style) {
    DistanceText text;
    if (!is_positive(style.unit)) return text;
    append_number(text, static_cast<int>(lesser(rounded(distance / wide(style.unit)) + 0.5, 999999999.0)));
    text.append(style.suffix);
    return text;
}
}  // namespace detail

}  // namespace tacmap

// ---- end of core/distance.hpp ----

namespace tacmap {

/// A place to show on the bar this frame, such as an objective or a teammate.
struct CompassMark {
    HostId id = 0;  ///< Its commands carry this.
    WorldPoint position{};
    Color color{};
    MarkGlyph glyph = MarkGlyph::dot;
    std::optional<ImageId> image{};  ///< Drawn in place of the glyph, tinted with `color`.
    bool show_distance = true;
};

/// How the bar looks. Sizes are in logical units. A part is left out if its size is not a finite number above zero, or
/// if its colour is fully transparent (BAR-6 to BAR-11).
struct CompassBarStyle {
    Color background{0, 0, 0, 112};
    Color tick_color{255, 255, 255, 176};
    Color text_color{};              ///< For the names, the numbers and the distances.
    Color edge_color{0, 0, 0, 208};  ///< For the glyphs' outlines, and the distances' shadows.
    int tick_step = 5;               ///< Degrees between ticks. It must divide 360, or there are none.
    float tick_width = 1;
    float name_size = 14;
    float number_size = 10;  ///< For the bearings that are written between the names.
    float fade_width = 24;   ///< Ticks and text fade out over this much of each end.
    float mark_size = 16;
    float mark_spacing = 44;  ///< The width kept for a mark and its distance. A closer mark moves down a row.
    int mark_rows = 4;        ///< How many rows may hang under the bar. Marks that would need more fade out.
    float distance_size = 11;
    DistanceStyle distance{};

    /// UTF-8, clockwise from north. Translate them, or make one empty to leave it out.
    std::array<std::string_view, 8> names{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
};

}  // namespace tacmap

// ---- end of compass/style.hpp ----

// ---- detail/compass/mark_painter.hpp ----
// Draws the parts of a mark: its symbol, its pointer and its caption.

#include <cstdint>
#include <optional>
#include <string_view>

// ---- detail/draw/pen.hpp ----
// Draws lines of any length on a canvas, cut to the frame and the map (DRAW-2).

#include <cstddef>

// ---- detail/draw/canvas.hpp ----
// The one canvas that everything draws through. It clips to a frame, and hands commands to the output (DRAW-2).
// Lines are drawn with a Pen, and circles with arcs.hpp.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

// ---- core/draw.hpp ----
// The commands with which tacmap asks the host to draw. Their pixels are physical.
// A command's points and text are borrowed, and last only until the sink returns.

#include <cstdint>
#include <optional>
#include <string_view>

namespace tacmap {

/// Which part of the picture a command belongs to.
/// Always draw commands in the order that they arrive: a layer's value is not its depth (DRAW-1).
enum class Layer : std::uint8_t {
    terrain,
    fog,
    grid,
    contacts,
    entries,
    outline,
    pings,
    shapes,
    callouts,
    compass,
    wheel
};

/// Which member of a DrawCommand is set. Ignore a kind that you do not know.
enum class DrawKind : std::uint8_t { rect, polyline, polygon, text, sprite };

/// A place in an image, from (0, 0) at its top-left to (1, 1) at its bottom-right.
struct TextureCoordinate {
    float u = 0;
    float v = 0;
};

/// A filled rectangle, already clipped.
struct RectCommand {
    Rect area;
    Color color;
};

/// A line through two or more points. Its centre line is already clipped, but its width is not.
struct PolylineCommand {
    Span<const Pixel> points;
    float width = 1;
    bool closed = false;  ///< The last point joins the first.
    Color color;
};

/// A filled convex polygon, already clipped. Draw it as a triangle fan. Its points may run either way round.
struct PolygonCommand {
    Span<const Pixel> points;
    Color color;  ///< Multiplies the image, if there is one.
    std::optional<ImageId> image{};
    Span<const TextureCoordinate> uvs{};  ///< One for each point when there is an image.
};

/// One line of text. The host measures it and clips it.
struct TextCommand {
    std::string_view text;
    Pixel pixel;
    float size = 0;  ///< The font's height in pixels.
    Color color;
    float anchor_x = 0.5F;  ///< The fraction of the text's width that lies left of `pixel`.
    float anchor_y = 0.5F;  ///< The fraction of the text's height that lies above `pixel`.
};

/// One of the host's images or models. The host clips it, unless it goes into a Mesh.
struct SpriteCommand {
    ImageId image = 0;
    Pixel center;
    float width = 0;
    float height = 0;
    float turn = 0;  ///< Degrees clockwise about the centre.
    std::optional<Color> tint{};
    Millis elapsed_ms = 0;   ///< For a ping's model: how long the ping has shown, for its animation.
    Millis lifetime_ms = 0;  ///< For a ping's model: how long the ping shows in all.
};

/// The kinds of thing that tacmap keeps from one frame to the next.
enum class SourceKind : std::uint8_t { none, entry, ping, callout };

/// Which entry, ping or callout a command shows. Use it to keep a model or an animation for each (DRAW-11).
struct DrawSource {
    SourceKind kind = SourceKind::none;
    std::uint32_t index = 0;  ///< For an entry, its EntryHandle::index.
    /// For an entry, its EntryHandle::generation. For a ping, its ActivePing::serial. For a callout, its id.
    std::uint64_t serial = 0;
};

/// One thing to draw. Switch on `kind` and read the member of that name.
struct DrawCommand {
    DrawKind kind;
    Layer layer;
    std::optional<HostId> id;  ///< The id of the contact, mark or shape, an entry's owner, or a callout's sender.
    union {
        RectCommand rect;
        PolylineCommand polyline;
        PolygonCommand polygon;
        TextCommand text;
        SpriteCommand sprite;
    };
    DrawSource source{};

    /// Makes a command from its layer (`on`), what to draw, and its id (`of`).
    DrawCommand(Layer on, const RectCommand& what, std::optional<HostId> of = {})
        : kind(DrawKind::rect), layer(on), id(of), rect(what) {}
    DrawCommand(Layer on, const PolylineCommand& what, std::optional<HostId> of = {})
        : kind(DrawKind::polyline), layer(on), id(of), polyline(what) {}
    DrawCommand(Layer on, const PolygonCommand& what, std::optional<HostId> of = {})
        : kind(DrawKind::polygon), layer(on), id(of), polygon(what) {}
    DrawCommand(Layer on, const TextCommand& what, std::optional<HostId> of = {})
        : kind(DrawKind::text), layer(on), id(of), text(what) {}
    DrawCommand(Layer on, const SpriteCommand& what, std::optional<HostId> of = {})
        : kind(DrawKind::sprite), layer(on), id(of), sprite(what) {}
};

}  // namespace tacmap

// ---- end of core/draw.hpp ----

// ---- detail/geometry/frame.hpp ----
// The shape on the screen that drawing and picking are confined to.

// ---- detail/geometry/clip.hpp ----
// Cuts convex polygons to half-planes and boxes, and line segments to those and circles.

#include <cmath>
#include <cstddef>

// ---- detail/geometry/corners.hpp ----
// The corners of a convex polygon while it is being clipped.

#include <cstddef>
#include <cstring>

namespace tacmap::detail {

/// Room for half a circle that is cut by a box and a circle.
inline constexpr std::size_t most_corners = 112;

/// Like a FixedList, but it neither clears nor copies its spare room: most polygons have four corners.
class Corners {
public:
    Corners() {}  // NOLINT(clang-analyzer-optin.cplusplus.UninitializedObject): see above.
    Corners(const Corners& other) { *this = other; }
    Corners& operator=(const Corners& other) {
        if (this == &other) return *this;
        size_ = other.size_;
        for (std::size_t i = 0; i < size_; ++i) items_[i] = other.items_[i];
        return *this;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == most_corners; }
    const Vec* data() const { return items_; }
    const Vec* begin() const { return items_; }
    const Vec* end() const { return items_ + size_; }
    Vec* begin() { return items_; }
    Vec* end() { return items_ + size_; }
    const Vec& operator[](std::size_t index) const { return items_[index]; }

    void push_back(Vec corner) {
        TACMAP_ASSERT(!full());
        if (!full()) items_[size_++] = corner;
    }

    /// The index is below size().
    void erase(std::size_t index) {
        --size_;
        std::memmove(items_ + index, items_ + index + 1, (size_ - index) * sizeof(Vec));
    }

    void clear() { size_ = 0; }

private:
    std::size_t size_ = 0;
    Vec items_[most_corners];
};

}  // namespace tacmap::detail

// ---- end of detail/geometry/corners.hpp ----

namespace tacmap::detail {

/// Keeps the part where `depth`, an affine function of the point, is not negative. Says whether anything was cut.
template <class Depth>
bool keep_where(Corners& polygon, Depth depth) {
    bool cut = false;
    for (const Vec corner : polygon) cut = cut || depth(corner) < 0;
    if (!cut) return false;

    const Corners whole = polygon;
    polygon.clear();
    const auto keep = [&polygon](Vec corner) {
        if (!polygon.full()) polygon.push_back(corner);  // Only rounding noise on a sliver could fill it.
    };
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const Vec from = whole[i];
        const Vec to = whole[(i + 1) % whole.size()];
        const double from_depth = depth(from);
        const double to_depth = depth(to);
        if (from_depth >= 0) keep(from);
        if (from_depth > 0 && to_depth < 0) keep(between(from, to, from_depth / (from_depth - to_depth)));
        if (from_depth < 0 && to_depth > 0) keep(between(to, from, to_depth / (to_depth - from_depth)));
    }
    return true;
}

/// The corner with the least x and y, and the one with the greatest.
struct Box {
    Vec low;
    Vec high;

    Vec nearest(Vec point) const { return {clamped(point.x, low.x, high.x), clamped(point.y, low.y, high.y)}; }

    bool meets(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
    Box within(const Box& other) const { return {other.nearest(low), other.nearest(high)}; }
    Box grown(double margin) const { return {low - Vec{margin, margin}, high + Vec{margin, margin}}; }
    Box moved(Vec shift) const { return {low + shift, high + shift}; }
    Box including(Vec point) const {
        return {{lesser(low.x, point.x), lesser(low.y, point.y)}, {greater(high.x, point.x), greater(high.y, point.y)}};
    }

    Corners corners() const {
        Corners polygon;
        const Vec in_turn[] = {low, {high.x, low.y}, high, {low.x, high.y}};
        for (const Vec corner : in_turn) polygon.push_back(corner);
        return polygon;
    }
};

/// The polygon is not empty.
inline Box box_around(const Corners& polygon) {
    Box box{polygon[0], polygon[0]};
    for (const Vec corner : polygon) box = box.including(corner);
    return box;
}

inline void keep_in_box(Corners& polygon, const Box& box) {
    keep_where(polygon, [&](Vec point) { return point.x - box.low.x; });
    keep_where(polygon, [&](Vec point) { return box.high.x - point.x; });
    keep_where(polygon, [&](Vec point) { return point.y - box.low.y; });
    keep_where(polygon, [&](Vec point) { return box.high.y - point.y; });
}

/// A distance that float32 could hardly tell from zero, among these corners.
inline double resolution_of(const Corners& polygon) {
    double reach = 0;
    for (const Vec corner : polygon) reach = greater(reach, greater(magnitude(corner.x), magnitude(corner.y)));
    return mul(reach, 0x1p-21);
}

/// Merges corners that float32 could hardly tell apart, and empties a polygon that has no area.
inline void tidy(Corners& polygon) {
    const double tolerance = resolution_of(polygon);
    for (std::size_t i = polygon.size(); i-- > 0 && polygon.size() > 1;) {
        if (length(polygon[(i + 1) % polygon.size()] - polygon[i]) <= tolerance) polygon.erase(i);
    }
    double twice_area = 0;
    double span = 0;
    for (std::size_t i = 1; i < polygon.size(); ++i) {
        twice_area += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
        span = greater(span, length(polygon[i] - polygon[0]));
    }
    if (magnitude(twice_area) <= tolerance * span) polygon.clear();
}

/// The part of a segment that is kept, as fractions of the way along it.
struct Stretch {
    double enter = 0;
    double leave = 1;

    bool empty() const { return enter >= leave; }

    void keep_where(double from_depth, double to_depth) {
        if (from_depth < 0 && to_depth < 0) {
            leave = 0;
        } else if (from_depth < 0) {
            enter = greater(enter, from_depth / (from_depth - to_depth));
        } else if (to_depth < 0) {
            leave = lesser(leave, from_depth / (from_depth - to_depth));
        }
    }

    void keep_in_box(Vec from, Vec to, const Box& box) {
        keep_where(from.x - box.low.x, to.x - box.low.x);
        keep_where(box.high.x - from.x, box.high.x - to.x);
        keep_where(from.y - box.low.y, to.y - box.low.y);
        keep_where(box.high.y - from.y, box.high.y - to.y);
    }

    /// An end within `slack` of the circle counts as inside it.
    void keep_in_circle(Vec from, Vec to, Vec center, double radius, double slack) {
        const double distance = length(to - from);
        if (distance == 0) return;
        const Vec along = (to - from) * (1 / distance);
        const double miss = cross(along, center - from);
        const double half_chord = std::sqrt(greater(mul(radius, radius) - mul(miss, miss), 0.0));
        const double nearest = dot(along, center - from);
        if (length(from - center) > radius + slack) enter = greater(enter, (nearest - half_chord) / distance);
        if (length(to - center) > radius + slack) leave = lesser(leave, (nearest + half_chord) / distance);
    }
};

}  // namespace tacmap::detail

// ---- end of detail/geometry/clip.hpp ----

// ---- detail/geometry/hull.hpp ----
// Mends a polygon that rounding has dented or twisted, so that a host can always draw it as a fan.

#include <cstddef>

namespace tacmap::detail {

/// It turns one way only and goes round once, as far as float32 could tell. It is tidy and not empty.
inline bool is_convex(const Corners& polygon) {
    const double tolerance = resolution_of(polygon);
    bool turns_left = false;
    bool turns_right = false;
    double walked = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec corner = polygon[i];
        const Vec in = corner - polygon[i > 0 ? i - 1 : polygon.size() - 1];
        const Vec out = polygon[i + 1 < polygon.size() ? i + 1 : 0] - corner;
        const double margin = tolerance * length(in + out);
        turns_left = turns_left || cross(in, out) > margin;
        turns_right = turns_right || cross(in, out) < -margin;
        walked += magnitude(out.x) + magnitude(out.y);
    }
    const Box box = box_around(polygon);
    return !(turns_left && turns_right) && walked <= dot(box.high - box.low, {2, 2}) + tolerance;
}

/// The convex hull, by Andrew's monotone chain. There is at least one point.
inline Corners hull_of(Corners points) {
    for (Vec* next = points.begin(); next != points.end(); ++next) {
        const Vec point = *next;
        Vec* place = next;
        for (; place != points.begin() && (place[-1].x == point.x ? place[-1].y > point.y : place[-1].x > point.x);
             --place) {
            *place = place[-1];
        }
        *place = point;
    }
    Corners hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec point = points[half == 0 ? i : points.size() - 1 - i];
            while (hull.size() >= start + 2 && cross(hull.end()[-1] - hull.end()[-2], point - hull.end()[-1]) <= 0) {
                hull.erase(hull.size() - 1);
            }
            if (!hull.full()) hull.push_back(point);
        }
        hull.erase(hull.size() - 1);  // The other half begins with it.
    }
    return hull;
}

}  // namespace tacmap::detail

// ---- end of detail/geometry/hull.hpp ----

// ---- detail/geometry/rim.hpp ----
// Cuts polygons to a round frame, which is a regular polygon of 64 sides. Most things meet only one or two of them.

#include <cmath>

// ---- detail/geometry/circle.hpp ----
// Circles as regular polygons.

namespace tacmap::detail {

/// A round frame has this many sides, and no circle has fewer.
inline constexpr int circle_steps = 64;
inline constexpr int most_circle_sides = 8192;

/// bearing() of each corner of a round frame, and of the first again.
struct CircleTable {
    Vec corners[circle_steps + 1]{};

    constexpr CircleTable() {
        const auto sine = [](int at) {
            constexpr float sines[] = {0.0F,        0.09801714F, 0.19509032F, 0.29028466F, 0.38268343F, 0.47139674F,
                                       0.55557024F, 0.6343933F,  0.70710677F, 0.77301043F, 0.8314696F,  0.8819213F,
                                       0.9238795F,  0.95694035F, 0.98078525F, 0.9951847F,  1.0F};
            const auto value = static_cast<double>(sines[lesser(at % 32, 32 - at % 32)]);
            return at % circle_steps < 32 ? value : -value;
        };
        for (int step = 0; step <= circle_steps; ++step) corners[step] = {sine(step), sine(step + 16)};
    }
};
inline constexpr CircleTable circle_table;

/// bearing() of a corner, from 0 to `sides`, which is 64 times a power of two.
inline Vec circle_corner(int step, int sides = circle_steps) {
    const int split = sides / circle_steps;
    return step % split == 0 ? circle_table.corners[step / split] : bearing(mul(wide(step), 360.0 / sides));
}

/// The fewest sides, from 64 by doubling, that stay within half a pixel of a circle of this radius (DRAW-12).
inline int circle_sides(double radius) {
    // 1 - cos(pi / sides)
    constexpr double sags[] = {1.2045437948276074e-3, 3.0118130379577988e-4, 7.529816085545908e-5, 1.882471739885734e-5,
                               4.706190423828488e-6,  1.1765482980900709e-6, 2.941371177808398e-7};
    int sides = circle_steps;
    for (const double sag : sags) {
        if (radius * sag > 0.5) sides *= 2;
    }
    return sides;
}

}  // namespace tacmap::detail

// ---- end of detail/geometry/circle.hpp ----

namespace tacmap::detail {

/// Just under the distance from the polygon's centre to a side, over that to a corner.
inline constexpr double rim_inner_ratio = 0.9987;

/// Consecutive sides. Side k runs clockwise from corner k, and the numbers go on past 63.
struct Sides {
    int first = 0;
    int count = circle_steps;
};

/// The sides that may cut a thing near the rim, which lies within `reach` of a point at `offset` from the centre.
inline Sides sides_near(Vec offset, double reach, double radius) {
    if (!(8 * reach < radius)) return {};
    const double across = std::fabs(offset.x);
    const double down = std::fabs(offset.y);
    // An arc tangent, in sides, that is good to a twentieth of one.
    const double slope = (across - down) / (across + down);
    const double in_quarter = 8 + mul(slope, 10.78 - mul(std::fabs(slope), 2.78));
    const double in_half = 16 - mul(std::copysign(1.0, offset.y), 16 - in_quarter);
    const double middle = circle_steps + std::copysign(in_half, offset.x);
    const double spread = mul(reach, 10.4) / (radius - reach) + 0.05;
    const int first = static_cast<int>(middle - spread);
    return {first, static_cast<int>(middle + spread) - first + 1};
}

/// One side, which has the inside where depth() is positive.
struct RimSide {
    Vec from, along;

    RimSide(int side, Vec center, double radius) {
        const Vec* const corner = circle_table.corners + (side & (circle_steps - 1));
        from = center + corner[0] * radius;
        along = corner[1] - corner[0];
    }

    double depth(Vec point) const { return mul(point.x - from.x, along.y) - mul(point.y - from.y, along.x); }
};

/// Keeps the part within the regular polygon that is inscribed in a circle. Says whether anything was cut.
inline bool keep_in_circle(Corners& polygon, Vec center, double radius) {
    const double inner = mul(radius, rim_inner_ratio);
    bool reaches_rim = false;
    for (const Vec corner : polygon) reaches_rim = reaches_rim || dot(corner - center, corner - center) > inner * inner;
    if (!reaches_rim) return false;

    const Box box = box_around(polygon);
    const Vec half_size = (box.high - box.low) * 0.5;
    const Sides sides = sides_near(box.low + half_size - center, length(half_size), radius);
    bool cut = false;
    for (int number = sides.first; number < sides.first + sides.count; ++number) {
        const RimSide side(number, center, radius);
        cut = keep_where(polygon, [&side](Vec point) { return side.depth(point); }) || cut;
    }
    return cut;
}

}  // namespace tacmap::detail

// ---- end of detail/geometry/rim.hpp ----

namespace tacmap::detail {

inline Box box_of(const Bounds& bounds) {
    return {{wide(bounds.west), wide(bounds.south)}, {wide(bounds.east), wide(bounds.north)}};
}

inline Box box_of(const Rect& rect) { return {to_vec(rect), to_vec(rect) + Vec{wide(rect.width), wide(rect.height)}}; }

inline Vec middle_of(const Bounds& bounds) {
    return {middle_of(bounds.west, bounds.east), middle_of(bounds.south, bounds.north)};
}

inline Rect rect_of(const Box& box) {
    return {narrow(box.low.x), narrow(box.low.y), narrow(box.high.x - box.low.x), narrow(box.high.y - box.low.y)};
}

/// A sprite's own right and down, as unit vectors on the screen.
struct SpriteAxes {
    Vec right{1, 0};
    Vec down{0, 1};

    explicit SpriteAxes(float turn) {
        if (turn == 0) return;
        const Vec up = bearing(wide(turn));
        right = {up.y, up.x};
        down = {-up.x, up.y};
    }
};

/// Clockwise from the image's top-left.
inline Corners corners_of(const SpriteCommand& sprite, const SpriteAxes& axes) {
    const Vec center = to_vec(sprite.center);
    const Vec right = axes.right * (wide(sprite.width) / 2);
    const Vec down = axes.down * (wide(sprite.height) / 2);
    Corners corners;
    corners.push_back(center - right - down);
    corners.push_back(center + right - down);
    corners.push_back(center + right + down);
    corners.push_back(center - right + down);
    return corners;
}

/// In physical pixels. The default one holds every pixel that there is.
struct Frame {
    Vec center{};
    Vec half_size{largest_float, largest_float};
    double reach = 0;  ///< The largest magnitude of a coordinate.
    bool round = false;

    Frame() = default;
    Frame(const Rect& logical, float ui_scale, bool is_round)
        : half_size(Vec{wide(logical.width), wide(logical.height)} * (wide(ui_scale) / 2)), round(is_round) {
        center = to_vec(logical) * wide(ui_scale) + half_size;
        reach = greater(magnitude(center.x) + half_size.x, magnitude(center.y) + half_size.y);
    }

    /// Without this, a third of a map's corners miss when their own pixel is clicked (MAP-6).
    double slack() const { return mul(reach, 0x1p-18); }
    double radius() const { return lesser(half_size.x, half_size.y); }
    Box box() const { return {center - half_size, center + half_size}; }

    /// The same shape with its edge moved in, but not past the centre.
    Frame inset(double margin) const {
        Frame inner = *this;
        inner.half_size = half_size - Vec{1, 1} * lesser(margin, radius());
        return inner;
    }

    bool contains(Vec pixel) const {
        const Vec offset = pixel - center;
        if (round) return dot(offset, offset) <= mul(radius() + slack(), radius() + slack());
        return magnitude(offset.x) <= half_size.x + slack() && magnitude(offset.y) <= half_size.y + slack();
    }

    /// The largest multiple of an offset from the centre that is in the shape. The offset is not zero.
    double room_along(Vec offset) const {
        if (round) return radius() / length(offset);
        return 1 / greater(magnitude(offset.x) / half_size.x, magnitude(offset.y) / half_size.y);
    }

    /// Where the line from the centre to a pixel leaves the shape; the pixel itself if it is within.
    Vec rim(Vec pixel) const {
        if (contains(pixel)) return pixel;
        const Vec offset = pixel - center;
        return center + (round ? offset * (radius() / length(offset)) : to_box_edge(offset, half_size));
    }

    Vec nearest(Vec pixel) const { return round ? rim(pixel) : box().nearest(pixel); }

    /// No part of a disc needs cutting.
    bool surrounds(Vec middle, double disc_radius) const {
        const Vec offset = middle - center;
        if (!round)
            return magnitude(offset.x) + disc_radius <= half_size.x && magnitude(offset.y) + disc_radius <= half_size.y;
        const double room = mul(radius(), rim_inner_ratio) - disc_radius;
        return room > 0 && dot(offset, offset) <= room * room;
    }

    /// Leaves the part of a convex polygon that is in the shape, fit to draw as a fan, or nothing (DRAW-2).
    void clip(Corners& polygon) const {
        keep_in_box(polygon, box());
        if (round) keep_in_circle(polygon, center, radius());
        // At an absurd zoom or size, a cut can be off by more than the frame is wide.
        for (Vec& corner : polygon) corner = nearest(corner);
        tidy(polygon);
        if (!polygon.empty() && !is_convex(polygon)) {
            polygon = hull_of(polygon);
            tidy(polygon);
        }
    }

    /// The part of a segment that is in the shape. Rounding does not lose one that runs along the edge.
    void clip(Vec from, Vec to, Stretch& kept) const {
        if (round) return kept.keep_in_circle(from, to, center, radius(), slack());
        const Box edges = box();
        const auto snapped = [&](Vec point) {
            const Vec on_edge = edges.nearest(point);
            return Vec{magnitude(point.x - on_edge.x) <= slack() ? on_edge.x : point.x,
                       magnitude(point.y - on_edge.y) <= slack() ? on_edge.y : point.y};
        };
        kept.keep_in_box(snapped(from), snapped(to), edges);
    }
};

}  // namespace tacmap::detail

// ---- end of detail/geometry/frame.hpp ----

// ---- detail/geometry/ground.hpp ----
// The world under a frame: the transform between the two, the map's bounds, and its copies if it wraps.

#include <cmath>

namespace tacmap::detail {

/// The one transform between the world and the frame. The default one changes nothing.
struct MapTransform {
    Vec world_center{};
    Vec frame_center{};
    Vec scale{1, -1};  ///< Pixels in a unit east, and in a unit north.
    Vec up{0, 1};      ///< The heading's sine and cosine.
    double squash = 1;

    Vec step_to_pixels(Vec step) const {
        const Vec scaled{mul(step.x, scale.x), mul(step.y, scale.y)};
        return {cross(scaled, up), mul(dot(scaled, up), -squash)};
    }

    // The sine and cosine were rounded, so their squares do not quite sum to 1.
    Vec step_to_world(Vec step) const {
        const Vec level{step.x, rounded(step.y / squash)};
        const double norm = dot(up, up);
        return {rounded(cross(level, up) / (norm * scale.x)), rounded(-dot(level, up) / (norm * scale.y))};
    }

    Vec to_pixel(Vec point) const { return frame_center + step_to_pixels(point - world_center); }
    Vec to_world(Vec pixel) const { return world_center + step_to_world(pixel - frame_center); }

    /// Limits on the pixels that a world unit spans, in any direction.
    double most_stretch() const { return mul(greater(magnitude(scale.x), magnitude(scale.y)), greater(squash, 1.0)); }
    double least_stretch() const { return mul(lesser(magnitude(scale.x), magnitude(scale.y)), lesser(squash, 1.0)); }

    /// The world that a box of pixels may show.
    Box box_to_world(const Box& pixels) const {
        Corners world = pixels.corners();
        for (Vec& corner : world) corner = to_world(corner);
        return box_around(world);
    }
};

/// A world that wraps is drawn this many times on each side of the copy that holds the view's centre (VIEW-4).
inline constexpr int copies_each_side = 4;

/// The default one is the screen itself, with no bounds.
struct Ground {
    MapTransform transform;
    Box bounds{{-largest_float, -largest_float}, {largest_float, largest_float}};
    Vec period{};  ///< The map's extent on an axis that wraps, and otherwise 0.

    bool wraps() const { return period.x != 0; }

    /// The bounds, with the copies that are drawn.
    Box window() const { return {bounds.low - period * copies_each_side, bounds.high + period * copies_each_side}; }

    /// The copy that is nearest the view's centre, or the west or south one of two.
    Vec nearest_copy(Vec point) const { return copy_from(transform.world_center - period * 0.5, point); }

    /// The copy that is in the bounds, west and south edges included.
    Vec home_copy(Vec point) const { return copy_from(bounds.low, point); }

    /// Clamps the axes that do not wrap.
    Vec nearest_on_map(Vec point) const {
        const Vec clamped_point = bounds.nearest(point);
        return {period.x != 0 ? point.x : clamped_point.x, period.y != 0 ? point.y : clamped_point.y};
    }

    /// The place in the bounds that a point stands for, or is nearest to.
    WorldPoint in_bounds(Vec point) const {
        // Rounding to float32 may reach the east or north edge, which is the west or south one.
        const auto rounded_point = to_point<WorldPoint>(bounds.nearest(home_copy(point)));
        return to_point<WorldPoint>(home_copy(to_vec(rounded_point)));
    }

    /// Calls `visit(Vec shift)` for each copy of a thing that may meet `seen`, from the south-west by rows.
    /// On an axis that does not wrap, the one shift is 0.
    template <class Visit>
    void for_each_copy(const Box& thing, const Box& seen, Visit&& visit) const {
        const Run across = run_of(period.x, seen.low.x - thing.high.x, seen.high.x - thing.low.x);
        const Run up = run_of(period.y, seen.low.y - thing.high.y, seen.high.y - thing.low.y);
        for (int row = 0; row < up.count; ++row) {
            for (int column = 0; column < across.count; ++column) {
                visit(Vec{mul(across.first + column, period.x), mul(up.first + row, period.y)});
            }
        }
    }

private:
    struct Run {
        double first;
        int count;
    };

    /// A thing that is many maps long has many copies in view, so they are limited too: the middle ones stay.
    static Run run_of(double length, double least_shift, double most_shift) {
        constexpr double most_copies = 17;
        if (length == 0) return {0, 1};
        const double first = std::ceil(least_shift / length);
        const double count = greater(std::floor(most_shift / length) - first + 1, 0.0);
        const double left_out = greater(count - most_copies, 0.0);
        return {first + std::floor(left_out / 2), static_cast<int>(lesser(count, most_copies))};
    }

    Vec copy_from(Vec start, Vec point) const {
        const auto along = [](double from, double value, double length) {
            if (length == 0 || (value >= from && value < from + length)) return value;
            const double offset = std::fmod(std::fmod(value, length) - from, length);
            return from + (offset < 0 ? offset + length : offset);
        };
        return {along(start.x, point.x, period.x), along(start.y, point.y, period.y)};
    }
};

}  // namespace tacmap::detail

// ---- end of detail/geometry/ground.hpp ----

// ---- detail/geometry/trim.hpp ----
// keep_in_circle() for a small box, with no loop and hardly a branch: a crowded round map has hundreds to cut.
//
// The rim is the same in each eighth of a turn. So a box is seen from its own eighth, in which `out` runs along the
// nearer axis, away from the centre, and `aside` runs away from that axis. There the rim is two lines that meet at a
// joint, and the box's first corner is the last to be cut.

#include <cmath>
#include <cstdint>

// ---- detail/base/bits.hpp ----
// Sets of small numbers as the bits of a word.

#include <cstdint>

/// For the few steps of a hot loop that are too large for a compiler to inline by itself.
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_INLINE __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_INLINE inline
#endif

namespace tacmap::detail {

/// The place of the lowest bit that is set. There is one.
inline unsigned lowest_bit(std::uint64_t bits) {
#if defined(__GNUC__) || defined(__clang__)
    return static_cast<unsigned>(__builtin_ctzll(bits));
#else
    unsigned place = 0;
    for (unsigned half = 32; half > 0; half /= 2) {
        if ((bits >> place & ((std::uint64_t{1} << half) - 1)) == 0) place += half;
    }
    return place;
#endif
}

}  // namespace tacmap::detail

// ---- end of detail/base/bits.hpp ----

namespace tacmap::detail {

/// The corners of the rim in one eighth, for a radius of 1, each with the sides before and after it.
struct RimJoints {
    static constexpr int last = circle_steps / 8;
    struct Joint {
        double out, aside;
        double aside_before, aside_after;  ///< Of the neighbouring joints.
        double out_slopes[2];              ///< Steps out for each step aside.
        double aside_slopes[2];            ///< The inverse.
    };

    Joint joints[last + 1]{};

    constexpr RimJoints() {
        for (int step = 0; step <= last; ++step) {
            const Vec before = circle_table.corners[step == 0 ? circle_steps - 1 : step - 1];
            const Vec at = circle_table.corners[step];
            const Vec after = circle_table.corners[step + 1];
            const double first = (at.y - before.y) / (at.x - before.x);
            const double second = (after.y - at.y) / (after.x - at.x);
            // The first side of the joint on the axis is in another eighth, where no edge is crossed.
            joints[step] = {
                at.y, at.x, before.x, after.x, {first, second}, {1 / (step == 0 ? second : first), 1 / second}};
        }
    }
};
inline constexpr RimJoints rim_joints;

/// What a trim leaves of a box.
struct Trimmed {
    static constexpr unsigned most_corners = 6;
    enum Outcome : std::uint8_t { whole, cut, gone, unsure };

    Outcome outcome;
    unsigned corners = 0;
};

class Trimmer {
public:
    /// Corners that are nearer to each other than `margin` would need tidy().
    Trimmer(Vec center, double radius, double margin)
        : center_(center), radius_(radius), per_radius_(radius > 0 ? 1 / radius : 0), margin_(margin) {}

    /// If the box is cut, calls `set(place, Pixel)` for each corner, clockwise. A later call may take the same place.
    /// It is `unsure` of a box that meets more than two sides, or that needs tidy(): those are for keep_in_circle().
    template <class Set>
    TACMAP_DETAIL_INLINE Trimmed trim(Vec middle, Vec half_size, Set&& set) const {
        const double x = middle.x - center_.x;
        const double y = middle.y - center_.y;
        const bool upright = std::fabs(x) < std::fabs(y);
        const double out = greater(std::fabs(x), std::fabs(y));
        const double aside = lesser(std::fabs(x), std::fabs(y));
        const double half_out = upright ? half_size.y : half_size.x;
        const double half_aside = upright ? half_size.x : half_size.y;

        // An arc sine, in sides. What follows checks the guess.
        const double sine = mul(aside, per_radius_);
        const double step = mul(sine, 10.1 + mul(mul(sine, sine), 2.4)) + 0.5;
        const RimJoints::Joint& joint = rim_joints.joints[static_cast<int>(lesser<double>(RimJoints::last, step))];
        if (!(lesser(half_out, half_aside) > margin_ && out > half_out &&
              aside - half_aside > mul(joint.aside_before, radius_) &&
              aside + half_aside < mul(joint.aside_after, radius_))) {
            return {Trimmed::unsure};
        }

        // From the box's middle: the joint, and the rim at the box's first and last edge.
        const double joint_out = mul(joint.out, radius_) - out;
        const double joint_aside = mul(joint.aside, radius_) - aside;
        const double first_out = joint_out + along(joint.out_slopes, -half_aside - joint_aside);
        const double last_out = joint_out + along(joint.out_slopes, half_aside - joint_aside);
        const auto gap = [](double place, double half) { return std::fabs(std::fabs(place) - half); };
        const double least_gap = lesser(lesser(gap(first_out, half_out), gap(last_out, half_out)),
                                        lesser(gap(joint_out, half_out), gap(joint_aside, half_aside)));
        // In a box that lies across the axis, the joint there may poke through an edge.
        const auto pokes = [&](double edge) { return (joint_out > edge) != (first_out > edge); };
        if (least_gap < margin_ || (aside < half_aside && (pokes(half_out) || pokes(-half_out))))
            return {Trimmed::unsure};
        if (first_out < -half_out) return {Trimmed::gone};
        if (last_out > half_out) return {Trimmed::whole};

        const Eighth& axes = eighths[unsigned{x < 0} | unsigned{y < 0} << 1U | unsigned{upright} << 2U];
        const auto has_outer = unsigned{first_out > half_out};
        const auto has_joint =
            unsigned{std::fabs(joint_out) < half_out} & unsigned{std::fabs(joint_aside) < half_aside};
        const auto has_last = unsigned{last_out > -half_out};
        const unsigned corners = 3 + has_outer + has_joint + has_last;
        // Each product is exact, so it does not matter if a compiler fuses it.
        const auto pixel = [&](double steps_out, double steps_aside) {
            return Pixel{static_cast<float>(middle.x + axes.out.x * steps_out + axes.aside.x * steps_aside),
                         static_cast<float>(middle.y + axes.out.y * steps_out + axes.aside.y * steps_aside)};
        };
        const auto aside_at = [&](double edge) { return joint_aside + along(joint.aside_slopes, edge - joint_out); };
        const unsigned turn = axes.mirrored | 1U;
        unsigned place = (corners & axes.mirrored) + turn;
        set(0U, pixel(-half_out, -half_aside));
        set(place, pixel(lesser(first_out, half_out), -half_aside));
        set(place += turn, pixel(half_out, aside_at(half_out)));
        set(place += turn * has_outer, pixel(joint_out, joint_aside));
        set(place += turn * has_joint, pixel(last_out, half_aside));
        set(place + turn * has_last, pixel(-half_out, lesser(aside_at(-half_out), half_aside)));
        return {Trimmed::cut, corners};
    }

private:
    struct Eighth {
        Vec out, aside;
        unsigned mirrored;  ///< All ones if so: then the corners are counted down.
    };
    static constexpr Eighth eighths[] = {{{1, 0}, {0, 1}, 0},   {{-1, 0}, {0, 1}, ~0U}, {{1, 0}, {0, -1}, ~0U},
                                         {{-1, 0}, {0, -1}, 0}, {{0, 1}, {1, 0}, ~0U},  {{0, 1}, {-1, 0}, 0},
                                         {{0, -1}, {1, 0}, 0},  {{0, -1}, {-1, 0}, ~0U}};

    /// The rim is convex, so it is the nearer of its two sides.
    TACMAP_DETAIL_INLINE static double along(const double (&slopes)[2], double steps) {
        return lesser(mul(slopes[0], steps), mul(slopes[1], steps));
    }

    Vec center_;
    double radius_, per_radius_, margin_;
};

}  // namespace tacmap::detail

// ---- end of detail/geometry/trim.hpp ----

// ---- detail/output/output.hpp ----
// A sink, a list or a mesh behind one type, so that drawing code is no template.

#include <type_traits>

namespace tacmap {

class DrawList;
template <class Index>
class Mesh;

namespace detail {

/// What a list or a mesh is told beside a command.
struct Delivery {
    const Frame* frame = nullptr;  ///< What a sprite is clipped to.
    bool resumes = false;  ///< This is a later piece of a line, and begins with the last point of the one before.
    bool goes_on = false;  ///< Another piece follows.
};

template <class Sink>
inline constexpr bool is_mesh = false;
template <class Index>
inline constexpr bool is_mesh<Mesh<Index>> = true;

/// It borrows the sink.
class Output {
public:
    template <class Sink, class = std::enable_if_t<!std::is_same_v<std::remove_const_t<Sink>, Output>>>
    Output(Sink& sink) : send_(&send_to<Sink>), clips_sprites_(is_mesh<Sink>) {
        if constexpr (std::is_function_v<Sink>) {
            function_ = reinterpret_cast<void (*)()>(&sink);
        } else {
            object_ = __builtin_addressof(sink);
        }
    }

    void send(const DrawCommand& command, const Delivery& delivery) const { send_(*this, command, delivery); }
    bool clips_sprites() const { return clips_sprites_; }

private:
    template <class Sink>
    static void send_to(const Output& output, const DrawCommand& command, [[maybe_unused]] const Delivery& delivery) {
        if constexpr (std::is_function_v<Sink>) {
            reinterpret_cast<Sink*>(output.function_)(command);
        } else if constexpr (is_mesh<Sink> || std::is_same_v<Sink, DrawList>) {
            static_cast<Sink*>(const_cast<void*>(output.object_))->take(command, delivery);
        } else {
            (*static_cast<Sink*>(const_cast<void*>(output.object_)))(command);
        }
    }

    const void* object_ = nullptr;
    void (*function_)() = nullptr;
    void (*send_)(const Output&, const DrawCommand&, const Delivery&);
    bool clips_sprites_;
};

}  // namespace detail

}  // namespace tacmap

// ---- end of detail/output/output.hpp ----

namespace tacmap::detail {

/// What the commands of one shape have in common.
struct Ink {
    Layer layer = Layer::terrain;
    Color color;
    std::optional<HostId> id{};
    DrawSource source{};
};

/// `opacity` is from 0 to 1. The new alpha is rounded to nearest.
inline Color faded(Color color, double opacity) {
    color.a = static_cast<std::uint8_t>(std::floor(mul(wide(color.a), opacity) + 0.5));
    return color;
}

class Canvas {
public:
    /// With no frame, nothing is clipped. With no ground, the "world" is the screen in physical pixels.
    Canvas(Output output, float ui_scale, const Frame& frame = {}, const Ground& ground = {})
        : output_(output), ui_scale_(wide(ui_scale)), frame_(frame), ground_(ground) {}

    const Frame& frame() const { return frame_; }
    const Ground& ground() const { return ground_; }
    double physical(float logical) const { return mul(wide(logical), ui_scale_); }

    /// A box of the map that holds all that is in view, or within `margin` pixels of it.
    Box seen(double margin = 0) const {
        return ground_.transform.box_to_world(frame_.box().grown(margin + frame_.slack())).within(ground_.window());
    }

    /// Calls `visit(Vec shift)` once with no shift, or in a world that wraps, for each copy of a box that may show.
    template <class Visit>
    void for_each_copy(const Box& world, Visit&& visit) const {
        if (!ground_.wraps()) return visit(Vec{});
        ground_.for_each_copy(world, seen(), visit);
    }

    Corners to_pixels(Corners world) const {
        for (Vec& corner : world) corner = ground_.transform.to_pixel(corner);
        return world;
    }

    /// A rectangle in pixels. One that a round frame cuts becomes a polygon.
    void fill(const Box& box, const Ink& ink) const {
        if (frame_.round && fill_on_rim(box, ink)) return;
        const Rect area = rect_of(box.within(frame_.box()));
        if (area.width > 0 && area.height > 0) send(RectCommand{area, ink.color}, ink);
    }

    /// A convex polygon in pixels.
    void fill(Corners polygon, const Ink& ink) const {
        frame_.clip(polygon);
        if (!polygon.empty()) send(PolygonCommand{Pixels(polygon), ink.color}, ink);
    }

    /// An arrowhead with a notch in its base, as two triangles. `back` runs from the tip to the middle of the base
    /// (GLYPH-3).
    void fill_dart(Vec tip, Vec back, const Ink& ink) const {
        const Vec aside = Vec{back.y, -back.x} * 0.4;
        for (const Vec wing : {tip + back + aside, tip + back - aside}) {
            Corners half;
            half.push_back(tip);
            half.push_back(wing);
            half.push_back(tip + back * 0.625);
            fill(half, ink);
        }
    }

    /// A convex polygon in the world, which is cut to the map too.
    void fill_on_map(Corners world, const Ink& ink) const {
        keep_in_box(world, ground_.window());
        fill(to_pixels(world), ink);
    }

    /// The `part` of an image that covers a rectangle of the world.
    void paint(const Box& world, const Box& part, ImageId image, const Ink& ink) const {
        Corners polygon = to_pixels(part.corners());
        frame_.clip(polygon);
        if (polygon.empty()) return;
        const Pixels points(polygon);
        TextureCoordinate uvs[most_corners];
        const Vec size = world.high - world.low;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec under = part.nearest(ground_.transform.to_world(to_vec(points.data()[i])));
            uvs[i] = {narrow((under.x - world.low.x) / size.x), narrow((world.high.y - under.y) / size.y)};
        }
        send(PolygonCommand{points, ink.color, image, {uvs, points.size()}}, ink);
    }

    /// A sprite slides off the frame. But a host clips one only to the square, so in a round frame it goes with its
    /// centre, unless the output does the clipping (DRAW-13).
    void sprite(const SpriteCommand& what, const Ink& ink) const {
        if (!frame_.contains(to_vec(what.center))) {
            if (frame_.round && !output_.clips_sprites()) return;
            Corners showing = corners_of(what, SpriteAxes(what.turn));
            frame_.clip(showing);
            if (showing.empty()) return;
        }
        send(what, ink);
    }

    /// Text of a logical size. Nothing is drawn if it is empty, or its size is not a finite number above zero.
    void write(std::string_view text, Vec pixel, float size, const Ink& ink, Vec anchor = {0.5, 0.5}) const {
        if (text.empty() || !is_positive(size)) return;
        send(TextCommand{text, to_point<Pixel>(pixel), narrow(physical(size)), ink.color, narrow(anchor.x),
                         narrow(anchor.y)},
             ink);
    }

    /// A command that needs no clipping.
    template <class Command>
    void send(const Command& what, const Ink& ink, bool resumes = false, bool goes_on = false) const {
        DrawCommand command(ink.layer, what, ink.id);
        command.source = ink.source;
        output_.send(command, {&frame_, resumes, goes_on});
    }

    /// A polygon's corners as a command holds them.
    class Pixels {
    public:
        explicit Pixels(const Corners& polygon) : size_(polygon.size()) {
            for (std::size_t i = 0; i < size_; ++i) points_[i] = to_point<Pixel>(polygon[i]);
        }
        const Pixel* data() const { return points_; }
        std::size_t size() const { return size_; }

    private:
        std::size_t size_;
        union {  // So that the spare room is not cleared.
            Pixel points_[most_corners];
        };
    };

private:
    /// False if a round frame cuts nothing off the box.
    bool fill_on_rim(const Box& box, const Ink& ink) const {
        Pixel corners[Trimmed::most_corners];
        const Trimmed left = Trimmer(frame_.center, frame_.radius(), frame_.slack())
                                 .trim((box.low + box.high) * 0.5, (box.high - box.low) * 0.5,
                                       [&corners](unsigned place, Pixel pixel) { corners[place] = pixel; });
        if (left.outcome == Trimmed::cut) send(PolygonCommand{{corners, left.corners}, ink.color}, ink);
        if (left.outcome != Trimmed::unsure) return left.outcome != Trimmed::whole;

        // On a copy: cutting twice along one line would leave a corner in the middle of that edge.
        Corners trial = box.within(frame_.box().grown(frame_.radius())).corners();
        if (!keep_in_circle(trial, frame_.center, frame_.radius())) return false;
        fill(box.within(frame_.box()).corners(), ink);
        return true;
    }

    Output output_;
    double ui_scale_;
    Frame frame_;
    Ground ground_;
};

}  // namespace tacmap::detail

// ---- end of detail/draw/canvas.hpp ----

namespace tacmap::detail {

/// A sink gets a longer stretch in pieces, each of which begins where the one before ended (DRAW-14).
inline constexpr std::size_t most_piece_points = 256;

/// Call to() with each point of a line, in the canvas's world, and then finish().
/// A width, which is logical, draws nothing unless it is a finite number above zero.
class Pen {
public:
    Pen(const Canvas& canvas, float width, const Ink& ink)
        : canvas_(canvas),
          ink_(ink),
          window_(canvas.ground().window()),
          seen_(canvas.seen()),
          width_(is_positive(width) ? narrow(canvas.physical(width)) : 0) {}

    /// The points that follow are the corners of a circle, whose sides cut a little inside it (DRAW-12).
    void follow_circle() { on_circle_ = true; }

    void to(Vec point) {
        if (down_ && width_ > 0) add_segment(last_, point);
        last_ = point;
        down_ = true;
    }

    /// Ends the line. The pen may then begin another.
    void finish() {
        end_stretch();
        down_ = false;
    }

private:
    void add_segment(Vec start, Vec end) {
        if (!Box{start, start}.including(end).meets(seen_)) return end_stretch();
        shorten(start, end);
        const Frame& frame = canvas_.frame();
        const Vec from = canvas_.ground().transform.to_pixel(start);
        const Vec onto = canvas_.ground().transform.to_pixel(end);
        Stretch kept;
        kept.keep_in_box(start, end, window_);
        frame.clip(from, onto, kept);
        if (kept.empty() || (on_circle_ && grazes(from, onto))) return end_stretch();

        if (kept.enter > 0) end_stretch();
        if (count_ == 0) extend(between(from, onto, kept.enter));
        extend(between(onto, from, 1 - kept.leave));
        if (kept.leave < 1) end_stretch();
    }

    /// Both ends are outside a round frame, and the side dips into it by no more than it strays from its circle.
    bool grazes(Vec from, Vec onto) const {
        const Frame& frame = canvas_.frame();
        if (!frame.round || frame.contains(from) || frame.contains(onto)) return false;
        return magnitude(cross(onto - from, frame.center - from)) >= (frame.radius() - 0.5) * length(onto - from);
    }

    /// A fraction of a segment that dwarfs the view is too coarse to cut it with, so far ends are first drawn in.
    void shorten(Vec& start, Vec& end) const {
        const Vec size = seen_.high - seen_.low;
        const double span = size.x + size.y;
        const double limit = mul(span, 0x1p16);
        if (magnitude(end.x - start.x) + magnitude(end.y - start.y) <= 4 * limit || span == 0) return;
        const Vec middle = seen_.low + size * 0.5;
        const Vec along = (end - start) * (1 / length(end - start));
        const bool start_is_far = length(start - middle) > limit;
        const bool end_is_far = length(end - middle) > limit;
        // The line's distance from the middle, by way of whichever point of it is known best.
        const double miss = !start_is_far ? cross(along, start - middle)
                            : !end_is_far ? cross(along, end - middle)
                                          : cross(end, start) / length(end - start) - cross(along, middle);
        const Vec nearest = middle + Vec{-along.y, along.x} * miss;
        if (start_is_far) start = nearest + along * clamped(dot(along, start - middle), -limit, limit);
        if (end_is_far) end = nearest + along * clamped(dot(along, end - middle), -limit, limit);
    }

    void extend(Vec exact) {
        const auto point = to_point<Pixel>(canvas_.frame().nearest(exact));
        if (count_ > 0 && points_[count_ - 1] == point) return;
        if (count_ == most_piece_points) {
            send(true);
            points_[0] = points_[count_ - 1];
            count_ = 1;
        }
        points_[count_++] = point;
    }

    void end_stretch() {
        if (count_ > 1) send(false);
        count_ = 0;
    }

    void send(bool goes_on) {
        canvas_.send(PolylineCommand{{points_, count_}, width_, false, ink_.color}, ink_, resumes_, goes_on);
        resumes_ = goes_on;
    }

    const Canvas& canvas_;
    Ink ink_;
    Box window_, seen_;
    float width_;
    Vec last_{};
    bool down_ = false, resumes_ = false, on_circle_ = false;
    std::size_t count_ = 0;
    Pixel points_[most_piece_points];
};

/// An open line through a few points.
inline void stroke(const Canvas& canvas, Span<const Vec> points, float width, const Ink& ink) {
    Pen pen(canvas, width, ink);
    for (const Vec point : points) pen.to(point);
    pen.finish();
}

/// The edge of a polygon: one closed line if it is all in the frame, and otherwise the stretches that are.
/// Those begin from its first corner that is out of the frame, so that none is split at a corner in view.
inline void outline(const Canvas& canvas, const Corners& polygon, float width, const Ink& ink) {
    if (!is_positive(width)) return;
    Corners pixels = canvas.to_pixels(polygon);
    std::size_t outside = 0;
    while (outside < pixels.size() && canvas.frame().contains(pixels[outside])) ++outside;
    if (outside < pixels.size()) {
        Pen pen(canvas, width, ink);
        for (std::size_t i = 0; i <= polygon.size(); ++i) pen.to(polygon[(outside + i) % polygon.size()]);
        return pen.finish();
    }
    for (Vec& corner : pixels) corner = canvas.frame().nearest(corner);
    tidy(pixels);
    const float physical_width = narrow(canvas.physical(width));
    if (pixels.empty() || physical_width == 0) return;
    canvas.send(PolylineCommand{Canvas::Pixels(pixels), physical_width, true, ink.color}, ink);
}

}  // namespace tacmap::detail

// ---- end of detail/draw/pen.hpp ----

namespace tacmap::detail {

/// 0 at `none` or before, 1 at `full` or beyond, and even between.
inline double ramp(double value, double none, double full) {
    return clamped(rounded((value - none) / (full - none)), 0.0, 1.0);
}

/// What stands for a mark, and whose it is.
struct Symbol {
    MarkGlyph glyph = MarkGlyph::dot;
    std::optional<ImageId> image{};
    Color color;
    std::optional<HostId> id{};
    DrawSource source{};
};

/// In halves of the mark's size, right and down from its centre.
struct GlyphShape {
    Span<const Vec> outline;
    std::string_view pieces[3];  ///< The corners of each convex piece, as letters: 'a' is the outline's first.
};

inline constexpr Vec dot_outline[] = {{0, -0.75},     {0.375, -0.65}, {0.65, -0.375},  {0.75, 0},
                                      {0.65, 0.375},  {0.375, 0.65},  {0, 0.75},       {-0.375, 0.65},
                                      {-0.65, 0.375}, {-0.75, 0},     {-0.65, -0.375}, {-0.375, -0.65}};
inline constexpr Vec diamond_outline[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
inline constexpr Vec warning_outline[] = {{0, -1}, {1, 0.8}, {-1, 0.8}};
inline constexpr Vec arrow_outline[] = {{-0.4, -1}, {0.4, -1}, {0.4, 0}, {0.9, 0}, {0, 1}, {-0.9, 0}, {-0.4, 0}};
inline constexpr Vec shield_outline[] = {{-0.8, -0.9}, {0.8, -0.9}, {0.8, 0.3}, {0, 1}, {-0.8, 0.3}};
inline constexpr Vec cross_outline[] = {{-0.35, -0.9}, {0.35, -0.9}, {0.35, -0.35}, {0.9, -0.35},
                                        {0.9, 0.35},   {0.35, 0.35}, {0.35, 0.9},   {-0.35, 0.9},
                                        {-0.35, 0.35}, {-0.9, 0.35}, {-0.9, -0.35}, {-0.35, -0.35}};
inline constexpr GlyphShape glyph_shapes[] = {
    {dot_outline, {"abcdefghijkl"}},  {diamond_outline, {"abcd"}}, {warning_outline, {"abc"}},
    {arrow_outline, {"abcg", "def"}}, {shield_outline, {"abcde"}}, {cross_outline, {"abgh", "cdef", "ijkl"}}};

/// One mark at one place, on a canvas whose world is the screen. The canvas and the symbol outlive it.
class MarkPainter {
public:
    /// `size` is physical.
    MarkPainter(const Canvas& canvas, Layer layer, const Symbol& symbol, Vec center, double size, Color edge_color)
        : canvas_(canvas), symbol_(symbol), layer_(layer), center_(center), size_(size), edge_color_(edge_color) {}

    static bool can_draw(const Symbol& symbol) { return symbol.image || symbol.glyph <= MarkGlyph::cross; }

    /// The symbol is one that can be drawn (GLYPH-1, GLYPH-2).
    void draw_symbol(double opacity) const {
        const Ink body = ink(symbol_.color, opacity);
        if (body.color.a == 0) return;
        if (symbol_.image) {
            const float side = narrow(size_);
            return canvas_.sprite({*symbol_.image, to_point<Pixel>(center_), side, side, 0, body.color}, body);
        }
        const GlyphShape& shape = glyph_shapes[static_cast<std::size_t>(symbol_.glyph)];
        Corners corners;
        for (const Vec corner : shape.outline) corners.push_back(at(corner));
        for (const std::string_view letters : shape.pieces) {
            Corners piece;
            for (const char letter : letters) piece.push_back(corners[static_cast<std::size_t>(letter - 'a')]);
            if (!piece.empty()) canvas_.fill(piece, body);
        }
        const Ink edge = ink(edge_color_, opacity);
        if (edge.color.a == 0) return;
        outline(canvas_, corners, 1, edge);
        if (symbol_.glyph != MarkGlyph::warning) return;
        canvas_.fill(Box{at({-0.1, -0.4}), at({0.1, 0.25})}, edge);
        canvas_.fill(Box{at({-0.1, 0.4}), at({0.1, 0.6})}, edge);
    }

    /// A dart beside the symbol, which points along a unit vector (GLYPH-3).
    void draw_pointer(Vec way, double opacity) const {
        const Ink body = ink(symbol_.color, opacity);
        if (body.color.a == 0) return;
        canvas_.fill_dart(at(way * 2), way * mul(size_, -0.55), body);
    }

    /// Text over its shadow, so that it can be read against anything (GLYPH-4).
    void write(std::string_view text, Vec pixel, float size, Color color, double opacity) const {
        const Ink face = ink(color, opacity);
        if (face.color.a == 0) return;
        const Ink shadow = ink(edge_color_, opacity);
        if (shadow.color.a != 0) canvas_.write(text, pixel + Vec{1, 1} * canvas_.physical(1), size, shadow);
        canvas_.write(text, pixel, size, face);
    }

    Ink ink(Color color, double opacity) const { return {layer_, faded(color, opacity), symbol_.id, symbol_.source}; }

private:
    Vec at(Vec halves) const { return center_ + halves * (size_ / 2); }

    const Canvas& canvas_;
    const Symbol& symbol_;
    Layer layer_;
    Vec center_;
    double size_;
    Color edge_color_;
};

}  // namespace tacmap::detail

// ---- end of detail/compass/mark_painter.hpp ----

namespace tacmap::detail {

/// Every position and opacity is continuous in the heading, so nothing jumps as the player turns (BAR-9 to BAR-11).
class CompassRows {
public:
    /// All three outlive it.
    CompassRows(const Canvas& canvas, const CompassBarView& view, const CompassBarStyle& style)
        : canvas_(canvas),
          view_(view),
          style_(style),
          top_(Frame(view.rect, view.ui_scale, false).box().high.y),
          size_(physical_or_zero(style.mark_size)),
          text_size_(physical_or_zero(style.distance_size)),
          spacing_(greater(physical_or_zero(style.mark_spacing), size_)) {}

    void add(const CompassMark& mark) {
        add({mark.glyph, mark.image, mark.color, mark.id}, mark.position, mark.show_distance, 1);
    }

    /// Marks that come earlier keep the higher rows.
    void add(const Symbol& symbol, WorldPoint position, bool show_distance, double opacity) {
        if (size_ == 0 || hung_.full()) return;
        if (!is_finite(position) || !MarkPainter::can_draw(symbol) || symbol.color.a == 0) return;
        const Sighting seen = sighting_of(view_, position);
        const DistanceText distance =
            show_distance ? distance_text(wide(seen.distance), style_.distance) : DistanceText{};
        // Passing astern, a mark fades from one end to the other.
        const double share = ramp(180 - magnitude(seen.turn), -blend_degrees, blend_degrees);
        hang(symbol, seen.turn, distance, mul(opacity, share));
        if (share < 1) hang(symbol, seen.turn + (seen.turn > 0 ? -360 : 360), distance, mul(opacity, 1 - share));
    }

private:
    static constexpr double blend_degrees = 5;

    struct Hung {
        double x = 0;
        double push = 0;  ///< The row to which it sends a mark at the same place.
    };

    double physical_or_zero(float logical) const { return is_positive(logical) ? canvas_.physical(logical) : 0; }

    double row_at(double x) const {
        double row = 0;
        for (const Hung& other : hung_) {
            const double apart = magnitude(x - other.x);
            if (apart < 2 * spacing_) row = greater(row, mul(other.push, ramp(apart, mul(spacing_, 1.5), spacing_)));
        }
        return row;
    }

    void hang(const Symbol& symbol, double turn, std::string_view distance, double opacity) {
        if (hung_.full()) return;
        const double half_arc = wide(view_.arc) / 2;
        const double x = bar_x(view_, clamped(turn, -half_arc, half_arc));
        const double row = row_at(x);
        opacity = mul(opacity, ramp(row, wide(style_.mark_rows), wide(style_.mark_rows) - 1));
        if (faded(Color{}, opacity).a == 0) return;
        hung_.push_back({x, mul(row + 1, ramp(opacity, 0, 0.25))});

        const double gap = size_ / 8;
        const Vec center{x, top_ + gap + size_ / 2 + mul(row, size_ + text_size_ + 2 * gap)};
        const MarkPainter painter(canvas_, Layer::compass, symbol, center, size_, style_.edge_color);
        painter.draw_symbol(opacity);
        const double waiting = ramp(magnitude(turn) - half_arc, 0, blend_degrees);
        painter.draw_pointer({turn < 0 ? -1.0 : 1.0, 0}, mul(opacity, waiting));
        painter.write(distance, center + Vec{0, gap + (size_ + text_size_) / 2}, style_.distance_size,
                      style_.text_color, opacity);
    }

    const Canvas& canvas_;
    const CompassBarView& view_;
    const CompassBarStyle& style_;
    double top_, size_, text_size_, spacing_;
    FixedList<Hung, 64> hung_;
};

}  // namespace tacmap::detail

// ---- end of detail/compass/mark_rows.hpp ----

// ---- detail/compass/scale_painter.hpp ----
// Draws the bar itself: its background, ticks, names and numbers.

namespace tacmap::detail {

class CompassScale {
public:
    /// All three outlive it.
    CompassScale(const Canvas& canvas, const CompassBarView& view, const CompassBarStyle& style)
        : canvas_(canvas),
          view_(view),
          style_(style),
          box_(Frame(view.rect, view.ui_scale, false).box()),
          height_(box_.high.y - box_.low.y) {}

    void draw() const {
        if (style_.background.a != 0) canvas_.fill(box_, {Layer::compass, style_.background});
        draw_ticks();
        draw_names();
        draw_numbers();
    }

private:
    /// BAR-7
    void draw_ticks() const {
        if (style_.tick_step < 1 || 360 % style_.tick_step != 0 || !is_positive(style_.tick_width)) return;
        int step = style_.tick_step;
        while (step < 360 && (360 % step != 0 || !has_room(step, style_.tick_width, 4))) step += style_.tick_step;
        const double half_width = canvas_.physical(style_.tick_width) / 2;
        for (int degrees = 0; degrees < 360; degrees += step) {
            const double top = box_.high.y - rounded(height_ / (degrees % 15 == 0 ? 4 : 8));
            place(degrees, style_.tick_color, [&](double x, const Ink& ink) {
                canvas_.fill(Box{{x - half_width, top}, {x + half_width, box_.high.y}}, ink);
            });
        }
        if (style_.text_color.a == 0) return;
        const double middle = bar_x(view_, 0);
        const Box notch{{middle - 2 * half_width, box_.low.y}, {middle + 2 * half_width, box_.low.y + height_ / 8}};
        canvas_.fill(notch, {Layer::compass, style_.text_color});
    }

    /// BAR-8
    void draw_names() const {
        if (!is_positive(style_.name_size)) return;
        int step = 45;
        while (step < 360 && !has_room(step, style_.name_size, 2)) step *= 2;
        for (int degrees = 0; degrees < 360; degrees += step) {
            write(style_.names[static_cast<std::size_t>(degrees / 45)], degrees, style_.name_size);
        }
    }

    void draw_numbers() const {
        const float name_size = is_positive(style_.name_size) ? style_.name_size : 0;
        if (!is_positive(style_.number_size) || !has_room(15, greater(style_.number_size, name_size), 2)) return;
        for (int degrees = 0; degrees < 360; degrees += 15) {
            FixedText<3> number;
            append_number(number, degrees);
            if (degrees % 45 != 0 || name_size == 0) write(number, degrees, style_.number_size);
        }
    }

    /// So many degrees of the bar are at least so many times a logical size.
    bool has_room(int degrees, float size, double times) const {
        return mul(wide(degrees), wide(view_.rect.width)) >= mul(mul(wide(size), times), wide(view_.arc));
    }

    void write(std::string_view text, int degrees, float size) const {
        place(degrees, style_.text_color, [&](double x, const Ink& ink) {
            canvas_.write(text, {x, box_.low.y + mul(height_, 0.4375)}, size, ink);
        });
    }

    /// Calls `draw_at(x, ink)` if anything shows of what stands at a bearing (BAR-6).
    template <class Draw>
    void place(int degrees, Color color, Draw&& draw_at) const {
        const double turn = turn_between(wide(view_.heading), degrees);
        if (magnitude(turn) > wide(view_.arc) / 2) return;
        const double x = bar_x(view_, turn);
        if (is_positive(style_.fade_width)) {
            color = faded(color, ramp(lesser(x - box_.low.x, box_.high.x - x), 0, canvas_.physical(style_.fade_width)));
        }
        if (color.a != 0) draw_at(x, Ink{Layer::compass, color});
    }

    const Canvas& canvas_;
    const CompassBarView& view_;
    const CompassBarStyle& style_;
    Box box_;
    double height_;
};

}  // namespace tacmap::detail

// ---- end of detail/compass/scale_painter.hpp ----

namespace tacmap {

namespace detail {
/// Draws the scale, and lets `hang(CompassRows&)` add what hangs under it.
template <class Sink, class Hang>
void draw_bar(const CompassBar& bar, const CompassBarStyle& style, Sink& sink, Hang hang) {
    const Canvas canvas(sink, bar.view().ui_scale);
    CompassScale(canvas, bar.view(), style).draw();
    CompassRows rows(canvas, bar.view(), style);
    hang(rows);
}
}  // namespace detail

/// Draws the bar and its marks to a sink, a DrawList or a Mesh, on the layer `compass`. The marks hang under the bar's
/// rectangle, so do not clip to it. A mark that is out of view stays at the end that the player should turn towards.
/// `marks` that would overlap each take a row, in list order, so put the most important first.
/// It skips a mark with a non-finite position or an unknown glyph, and draws at most 64 (BAR-6 to BAR-11).
template <class Sink>
void draw_compass_bar(const CompassBar& bar, Span<const CompassMark> marks, const CompassBarStyle& style, Sink&& sink) {
    detail::draw_bar(bar, style, sink, [&](detail::CompassRows& rows) {
        for (const CompassMark& mark : marks) rows.add(mark);
    });
}

}  // namespace tacmap

// ---- end of compass/draw.hpp ----

// ---- detail/callout/spots.hpp ----
// Where callouts stand on the minimap, and over the world.

// ---- map/screen.hpp ----
// Markers over the game's own 3D view, for things that are in view, off to a side or behind the camera.

#include <cstddef>
#include <cstdint>
#include <optional>

// ---- map/camera.hpp ----
// The game's camera, and the ground that it sees.

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>

// ---- map/view.hpp ----
// Which part of the world a minimap shows, and where on the screen.

#include <cstdint>
#include <optional>

namespace tacmap {

/// Which part of the frame shows the map.
enum class FrameShape : std::uint8_t {
    rect,    ///< The whole frame.
    circle,  ///< The largest circle that fits, in the middle of the frame (MAP-12).
};

/// How the map is sized to its frame at a zoom of 1.
enum class MapFit : std::uint8_t {
    contain,  ///< Keeps the map's proportions and centres it, which may leave margins (MAP-1).
    stretch,  ///< Stretches the map to fill the frame, as World of Tanks does (MAP-13).
    turned,   ///< Like `contain`, but the map's corners fit even after it is turned and squashed (VIEW-2).
};

/// Which edges of the map join the opposite one, as on a globe (VIEW-3).
enum class MapWrap : std::uint8_t { none, east_west, both };

/// Says what a map shows, and where. Give it to MapProjection::create().
/// With only `frame` and `bounds` set, it shows the whole map with north up.
struct MapView {
    Rect frame{};                        ///< Where the map is on the screen, in logical units.
    Bounds bounds{};                     ///< The part of the world that the map covers.
    std::optional<WorldPoint> center{};  ///< The place at the frame's centre. By default, the middle of the bounds.
    float zoom = 1;                      ///< Above zero. At 2, the frame shows half as far (MAP-10).
    float heading = 0;                   ///< The direction that points up, in degrees from north (MAP-11).
    FrameShape shape = FrameShape::rect;
    MapFit fit = MapFit::contain;
    /// Physical pixels in a logical unit. Every pixel that a projection takes or gives is physical (MAP-14).
    float ui_scale = 1;
    /// Multiplies the map's height on the screen, after it is turned. With 0.5 and a heading of 45, the map is an
    /// isometric diamond (VIEW-1).
    float squash = 1;
    MapWrap wrap = MapWrap::none;
};

}  // namespace tacmap

// ---- end of map/view.hpp ----

namespace tacmap {

/// The game's camera as it is this frame. Pass it to each call that needs it. tacmap keeps no camera, because a kept
/// one goes out of date, or turns out to be that of a unit's portrait.
struct Camera {
    /// The view-projection matrix: column-major, in the host's axes, with clip y pointing up. A row-vector matrix such
    /// as Unreal's has the same order in memory. Clip z is never read, so any depth convention works.
    std::array<float, 16> view_projection{};
    Axes axes{};
    /// False for a view that does not show the world, such as a portrait. It then has no outline (CAM-3).
    bool has_world = true;
    /// False for a view without frustum culling, which has no outline either.
    bool frustum_culled = true;

    /// Where the camera is and which way it looks, as east, north and up: use `axes.to_world()`. Set both or neither.
    /// `forward` may have any length but zero. Whatever is not ahead of the eye then counts as behind the camera.
    /// An orthographic camera needs them, because its matrix cannot tell ahead from behind (CAM-5).
    std::optional<WorldPoint3> eye{};
    std::optional<WorldPoint3> forward{};

    /// Cuts the outline off this many world units ahead of `eye`, which must be set. Markers ignore it (CAM-6).
    std::optional<float> max_depth{};

    /// Makes a camera from the 16 floats or doubles of the host's view-projection matrix.
    template <class Real>
    static constexpr Camera from_matrix(const Real* sixteen, Axes host_axes) {
        Camera camera{{}, host_axes};
        for (std::size_t i = 0; i < 16; ++i) camera.view_projection[i] = static_cast<float>(sixteen[i]);
        return camera;
    }

    /// Like the above, for a large world in which you subtract an origin from every position that you give to tacmap.
    /// `origin` is the host's vector that you also pass to `axes.to_world(position, origin)`. It is folded into the
    /// matrix while both are still doubles, so the camera keeps its detail however far out it is (CAM-7).
    template <class Real, class Origin>
    static Camera from_matrix(const Real* sixteen, Axes host_axes, const Origin& origin) {
        const auto parts = detail::parts_of(origin);
        Camera camera = from_matrix(sixteen, host_axes);
        for (std::size_t row = 0; row < 4; ++row) {
            double moved = 0;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                moved += detail::mul(detail::wide(sixteen[4 * axis + row]), detail::wide_part(parts[axis]));
            }
            camera.view_projection[12 + row] = static_cast<float>(moved + detail::wide(sixteen[12 + row]));
        }
        return camera;
    }
};

/// The ground that a camera sees: a convex polygon with no repeated corner, or empty if it sees none of the map.
/// It has up to ten sides: four from the bounds, four from the frustum, one from the eye and one from `max_depth`.
using VisibleGround = FixedList<WorldPoint, 10>;

/// The same polygon with room for eight corners, which is all that a camera without an eye can give.
using CameraOutline = FixedList<WorldPoint, 8>;

namespace detail {
inline Result<void> validate(const std::optional<Camera>& camera) {
    if (!camera) return Error::no_camera;
    for (const float element : camera->view_projection) {
        if (!all_finite(element)) return Error::camera_not_finite;
    }
    if (camera->eye.has_value() != camera->forward.has_value()) return Error::bad_camera_direction;
    if (camera->eye &&
        (!is_finite(*camera->eye) || !is_finite(*camera->forward) || *camera->forward == WorldPoint3{})) {
        return Error::bad_camera_direction;
    }
    if (camera->max_depth && (!camera->eye || !is_positive(*camera->max_depth))) return Error::bad_max_depth;
    return {};
}

struct ClipPoint {
    double x, y, w;
};

inline ClipPoint to_clip(const Camera& camera, Vec ground, float height) {
    const auto row = [&](std::size_t index) {
        const auto along = [&](Axis axis) {
            const double element = wide(camera.view_projection[4 * index_of(axis) + index]);
            return is_negative(axis) ? -element : element;
        };
        return dot(ground, {along(camera.axes.east()), along(camera.axes.north())}) +
               mul(wide(height), along(camera.axes.up())) + wide(camera.view_projection[12 + index]);
    };
    return {row(0), row(1), row(3)};
}

/// How far a point is ahead of the eye, times the length of `forward`. The camera has both.
inline double ahead_of_eye(const Camera& camera, Vec ground, float height) {
    return dot(ground - to_vec(*camera.eye), to_vec(*camera.forward)) +
           mul(wide(height) - wide(camera.eye->z), wide(camera.forward->z));
}

/// Keeps the ground that is ahead of the eye, and no further ahead than `max_depth` (CAM-5, CAM-6).
inline void keep_in_depth(Corners& seen, const Camera& camera, float height) {
    const auto ahead = [&](Vec ground) { return ahead_of_eye(camera, ground, height); };
    bool any_ahead = false;
    for (const Vec corner : seen) any_ahead = any_ahead || ahead(corner) > 0;
    if (!any_ahead) seen.clear();  // Clipping would keep ground that is level with the eye throughout.
    keep_where(seen, ahead);
    if (!camera.max_depth) return;
    const Vec level = to_vec(*camera.forward);
    const double rise = wide(camera.forward->z);
    const double limit = mul(wide(*camera.max_depth), std::sqrt(dot(level, level) + mul(rise, rise)));
    keep_where(seen, [&](Vec ground) { return limit - ahead(ground); });
}

/// The corner whose loss takes the least area from a convex polygon.
inline std::size_t slightest_corner(const VisibleGround& polygon) {
    const auto twice_area = [&polygon, count = polygon.size()](std::size_t i) {
        const Vec corner = to_vec(polygon[i]);
        return magnitude(
            cross(to_vec(polygon[(i + count - 1) % count]) - corner, to_vec(polygon[(i + 1) % count]) - corner));
    };
    std::size_t slightest = 0;
    for (std::size_t i = 1; i < polygon.size(); ++i) {
        if (twice_area(i) < twice_area(slightest)) slightest = i;
    }
    return slightest;
}
}  // namespace detail

/// Gives the part of `bounds` that the camera sees, taking the ground to be flat and at `ground_height`.
/// It stays right when the horizon is in view, because it clips by the frustum's four sides and inverts no matrix.
/// Refuses a missing or bad camera, bad bounds and a non-finite height (CAM-1 to CAM-9).
inline Result<VisibleGround> visible_ground(const std::optional<Camera>& camera, const Bounds& bounds,
                                            float ground_height = 0) {
    using detail::Vec;
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (!is_valid(bounds)) return Error::bad_bounds;
    if (!detail::all_finite(ground_height)) return Error::point_not_finite;
    if (!camera->has_world || !camera->frustum_culled) return VisibleGround{};

    const detail::Box box = detail::box_of(bounds);
    detail::Corners seen = box.corners();
    constexpr Vec sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (const Vec side : sides) {
        detail::keep_where(seen, [&](Vec ground) {
            const detail::ClipPoint clip = detail::to_clip(*camera, ground, ground_height);
            return clip.w + detail::dot(side, {clip.x, clip.y});
        });
    }
    if (camera->eye) detail::keep_in_depth(seen, *camera, ground_height);
    detail::tidy(seen);

    VisibleGround outline;
    bool in_front = false;
    for (const Vec corner : seen) {
        in_front = in_front || detail::to_clip(*camera, corner, ground_height).w > 0;
        if (!outline.full()) outline.push_back(detail::to_point<WorldPoint>(box.nearest(corner)));
    }
    return in_front ? outline : VisibleGround{};
}

/// Like visible_ground(), but gives at most eight corners, ready for draw_outline().
/// The two differ only if the eye or `max_depth` adds a ninth or tenth corner. This one then leaves out the corners
/// that hold the least area, so prefer visible_ground() for such a camera.
inline Result<CameraOutline> camera_outline(const std::optional<Camera>& camera, const Bounds& bounds,
                                            float ground_height = 0) {
    Result<VisibleGround> seen = visible_ground(camera, bounds, ground_height);
    if (!seen) return seen.error();
    while (seen->size() > 8) seen->erase(detail::slightest_corner(*seen));
    CameraOutline outline;
    for (const WorldPoint corner : *seen) outline.push_back(corner);
    return outline;
}

}  // namespace tacmap

// ---- end of map/camera.hpp ----

namespace tacmap {

/// A margin on each side of the viewport that markers stay out of, in logical units.
/// Use it to keep them clear of the interface, or of a phone's notch.
struct SafeArea {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

/// Where the camera's picture is on the screen.
struct ScreenView {
    Rect viewport{};     ///< In logical units.
    float inset = 0;     ///< How far inside the viewport's edge the edge markers stand, in logical units (SCREEN-3).
    float ui_scale = 1;  ///< Physical pixels in a logical unit.

    /// If set, it is used in place of `inset`. Markers of points that are in view stay within it too, so a marker does
    /// not jump as its point leaves the screen (SCREEN-6).
    std::optional<SafeArea> safe_area{};
};

/// Whether a point is in view, ahead of the camera but out of view, or behind the camera.
enum class ScreenState : std::uint8_t { on_screen, off_screen, behind };

/// Where to draw the marker of a point.
struct ScreenMarker {
    ScreenState state = ScreenState::on_screen;
    /// A physical pixel. At the edge, it is on the side that the player should turn to, even for a point behind the
    /// camera (SCREEN-2).
    Pixel pixel;
    /// How to turn an arrow: the direction from the viewport's centre to `pixel`, in degrees clockwise from up
    /// (SCREEN-5).
    float turn = 0;
    /// True if the marker is held at the edge and is not over its point. Show the arrow then (SCREEN-6).
    bool at_edge = false;
};

namespace detail {
inline Result<void> validate(const ScreenView& view) {
    if (!is_valid(view.viewport)) return Error::bad_frame;
    if (!is_positive(view.ui_scale)) return Error::bad_ui_scale;
    const auto stops_short_of_centre = [](float margin, float side) {
        return all_finite(margin) && margin >= 0 && wide(margin) < wide(side) / 2;
    };
    const float width = view.viewport.width;
    const float height = view.viewport.height;
    if (!stops_short_of_centre(view.inset, lesser(width, height))) return Error::bad_inset;
    if (!view.safe_area) return {};
    const SafeArea& area = *view.safe_area;
    if (!stops_short_of_centre(area.left, width) || !stops_short_of_centre(area.right, width) ||
        !stops_short_of_centre(area.top, height) || !stops_short_of_centre(area.bottom, height)) {
        return Error::bad_safe_area;
    }
    return {};
}

/// Places markers for a valid camera and view. The camera outlives it.
class ScreenMarkers {
public:
    ScreenMarkers(const Camera& camera, const ScreenView& view)
        : camera_(camera),
          frame_(view.viewport, view.ui_scale, false),
          holds_on_screen_points_(view.safe_area.has_value()) {
        const SafeArea area = view.safe_area.value_or(SafeArea{view.inset, view.inset, view.inset, view.inset});
        room_left_and_up_ = frame_.half_size - Vec{wide(area.left), wide(area.top)} * wide(view.ui_scale);
        room_right_and_down_ = frame_.half_size - Vec{wide(area.right), wide(area.bottom)} * wide(view.ui_scale);
    }

    /// The safe area, or the viewport less its inset, in physical pixels.
    Box area() const { return {frame_.center - room_left_and_up_, frame_.center + room_right_and_down_}; }

    /// Holds every marker so many pixels inside the area, or halfway to the centre if that is less (SHOW-5).
    void leave_room_for(double reach) {
        const auto less_reach = [reach](Vec room) {
            return Vec{greater(room.x - reach, room.x / 2), greater(room.y - reach, room.y / 2)};
        };
        room_left_and_up_ = less_reach(room_left_and_up_);
        room_right_and_down_ = less_reach(room_right_and_down_);
        holds_on_screen_points_ = true;
    }

    /// The point is finite.
    ScreenMarker at(WorldPoint3 point) const {
        const ClipPoint clip = to_clip(camera_, to_vec(point), point.z);
        const ScreenState state = state_of(point, clip);
        const Vec direction{mul(clip.x, frame_.half_size.x), mul(-clip.y, frame_.half_size.y)};
        const Vec room{direction.x < 0 ? room_left_and_up_.x : room_right_and_down_.x,
                       direction.y < 0 ? room_left_and_up_.y : room_right_and_down_.y};
        const bool in_area = magnitude(direction.x) <= room.x * clip.w && magnitude(direction.y) <= room.y * clip.w;
        if (state == ScreenState::on_screen && (in_area || !holds_on_screen_points_)) {
            return marker(state, direction * (1 / clip.w), false);
        }
        const bool dead_astern = direction.x == 0 && direction.y == 0;
        return marker(state, to_box_edge(dead_astern ? Vec{0, 1} : direction, room), true);
    }

private:
    ScreenState state_of(WorldPoint3 point, const ClipPoint& clip) const {
        if (clip.w <= 0 || (camera_.eye && ahead_of_eye(camera_, to_vec(point), point.z) <= 0)) {
            return ScreenState::behind;
        }
        const bool in_frustum = magnitude(clip.x) <= clip.w && magnitude(clip.y) <= clip.w;
        return in_frustum ? ScreenState::on_screen : ScreenState::off_screen;
    }

    ScreenMarker marker(ScreenState state, Vec offset, bool at_edge) const {
        const float turn = offset.x == 0 && offset.y == 0 ? 0 : heading_of({offset.x, -offset.y});
        return {state, to_point<Pixel>(frame_.center + offset), turn, at_edge};
    }

    const Camera& camera_;
    Frame frame_;
    bool holds_on_screen_points_;
    Vec room_left_and_up_{};  ///< From the viewport's centre to where edge markers stand, in physical pixels.
    Vec room_right_and_down_{};
};
}  // namespace detail

/// Finds where on the screen to mark a point in the world.
/// `point` is east, north and up, as `camera.axes.to_world(position)` gives it.
/// Refuses a missing or bad camera, a bad view and a non-finite point (CAM-4, CAM-8, SCREEN-1 to SCREEN-7).
inline Result<ScreenMarker> project_to_screen(const std::optional<Camera>& camera, const ScreenView& view,
                                              WorldPoint3 point) {
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (const auto valid = detail::validate(view); !valid) return valid.error();
    if (!is_finite(point)) return Error::point_not_finite;
    return detail::ScreenMarkers(*camera, view).at(point);
}

/// Does project_to_screen() for many points, and returns the part of `markers` that it filled. A point that is not
/// finite gets none.
/// `markers` must have room for every point. Too little room trips TACMAP_ASSERT. With assertions off, the call stops
/// when `markers` is full.
/// Refuses a missing or bad camera and a bad view, and then writes nothing (SCREEN-8).
inline Result<Span<std::optional<ScreenMarker>>> project_all_to_screen(const std::optional<Camera>& camera,
                                                                       const ScreenView& view, const PointView& points,
                                                                       Span<std::optional<ScreenMarker>> markers) {
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (const auto valid = detail::validate(view); !valid) return valid.error();
    const detail::ScreenMarkers screen(*camera, view);
    const std::size_t count = detail::room_for(points.size(), markers.size());
    for (std::size_t i = 0; i < count; ++i) {
        const WorldPoint3 point = points[i];
        markers[i] = is_finite(point) ? std::optional(screen.at(point)) : std::nullopt;
    }
    return Span<std::optional<ScreenMarker>>(markers.data(), count);
}

}  // namespace tacmap

// ---- end of map/screen.hpp ----

// ---- detail/map/view_canvas.hpp ----
// The canvas of a view, and where a mark stands on it.

// ---- map/projection.hpp ----
// Converts between places in the world and pixels on the map.
// Drawing and picking use the same transform, so they always agree.

#include <cmath>
#include <cstddef>
#include <optional>

// ---- detail/batch/map_kernel.hpp ----
// World points to pixels. The scalar code here defines the bits that every kernel gives.

#include <cstddef>

// ---- detail/batch/simd/sets.hpp ----
// The instruction sets of this build, and the choice between them.
//
// Each kernel is written once, in a body file, over a layer of small operations. sse2.hpp says what each operation
// does; avx2.hpp and neon.hpp have the same ones. A body is included once for each set, after a use_*.hpp has defined:
//   TACMAP_DETAIL_SET     the set's namespace; undefined if the build lacks the set, and then the body is empty
//   TACMAP_DETAIL_KERNEL  the attributes of a function that ordinary code calls
//   TACMAP_DETAIL_STEP    the attributes of a function that only kernels call
// Templates cannot do this, because a template argument cannot carry a target attribute.

#include <cstddef>
#include <cstdint>
#include <cstring>

// ---- detail/batch/simd/layout.hpp ----
// How a view's points lie in memory, which decides how a kernel loads them.

#include <cstddef>
#include <cstdint>

namespace tacmap::detail {

enum class Layout {
    separate,   ///< An array of floats for each axis.
    pairs,      ///< One array of two floats a point, in either order.
    triples,    ///< One array of three floats a point, in any order.
    scattered,  ///< Floats with other bytes between them, which are not ours to read.
    wide,       ///< Doubles, or floats with an origin: both go through double.
};

/// For the first three, which are packed.
constexpr int floats_a_point(Layout packed) { return static_cast<int>(packed) + 1; }

/// Packed points are prefetched only while more than this many remain. Fewer may be in cache, where it costs time.
inline constexpr std::size_t cached_points = 32768;

/// How many bytes `to` lies after `from`. They may be in separate objects, so this compares integers.
inline std::intptr_t gap(const Lane& from, const Lane& to) {
    return static_cast<std::intptr_t>(reinterpret_cast<std::uintptr_t>(to.first) -
                                      reinterpret_cast<std::uintptr_t>(from.first));
}

inline bool adjacent(const Lane& a, const Lane& b) { return gap(a, b) == 4 || gap(b, a) == 4; }

inline bool goes_through_double(const Lanes& points) {
    return points.doubles || points.east.origin != 0 || points.north.origin != 0 || points.up.origin != 0;
}

inline Layout layout_of(const Lanes& points) {
    const Lane& east = points.east;
    const Lane& north = points.north;
    const Lane& up = points.up;
    if (goes_through_double(points)) return Layout::wide;
    if (east.stride == 4) return Layout::separate;
    if (east.stride == 8 && up.first == nullptr && adjacent(east, north)) return Layout::pairs;
    const auto between = [](const Lane& a, const Lane& middle, const Lane& b) {
        return adjacent(a, middle) && gap(a, middle) == gap(middle, b);
    };
    if (east.stride == 12 && (between(east, north, up) || between(east, up, north) || between(north, east, up))) {
        return Layout::triples;
    }
    return Layout::scattered;
}

/// Kernels read a lane without its sign, and flip their constants instead: (-v - a) * k is (v - -a) * -k.
/// The two differ only in the sign of a zero.
template <class Real>
Real signed_as(const Lane& lane, Real constant) {
    return lane.negated ? -constant : constant;
}

}  // namespace tacmap::detail

// ---- end of detail/batch/simd/layout.hpp ----

// clang-format off

// ---- detail/batch/simd/use_baseline.hpp ----
// Aims the next kernel body at the instruction set that every CPU of the target has, if there is one.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

#if defined(TACMAP_NO_SIMD)
#elif defined(__SSE2_MATH__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TACMAP_DETAIL_SSE2
#define TACMAP_DETAIL_SET sse2
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define TACMAP_DETAIL_NEON
#define TACMAP_DETAIL_SET neon
#endif

// MSVC has no inline assembly to keep a product from being fused into a sum, so its pragma does that. The pragma's
// state cannot be saved. It is therefore used only where the command line both allows fusing and supplies the
// instruction, and use_none.hpp turns it back on. Before Visual Studio 2022, only /fp:strict forbade fusing.
#if defined(TACMAP_DETAIL_SET) && defined(_MSC_VER) && !defined(__clang__) && defined(__AVX2__) && \
    (defined(_M_FP_CONTRACT) || defined(_M_FP_FAST) || (_MSC_VER < 1930 && !defined(_M_FP_STRICT)))
#define TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(off)
#endif

#define TACMAP_DETAIL_KERNEL inline
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_STEP __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_STEP __forceinline
#endif

// ---- end of detail/batch/simd/use_baseline.hpp ----

// ---- detail/batch/simd/sse2.hpp ----
// The operations of the kernels in SSE2, and what each means in every instruction set. Included by sets.hpp.
// A pointer may have any alignment.
#ifdef TACMAP_DETAIL_SSE2

#include <emmintrin.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

// NOLINTBEGIN(portability-simd-intrinsics)
namespace tacmap::detail::sse2 {

struct Tag {};

/// The points in a block. A vector has a lane for each, in an order that may depend on the Layout that they came from.
inline constexpr std::size_t width = 4;

// Structs, because MSVC has no operators on vectors. A comparison gives -1 or 0 in each lane.
struct Floats {
    __m128 lanes;
};
struct Ints {
    __m128i lanes;
};
struct Doubles {
    __m128d lanes;
};
/// A block's worth of doubles.
struct Wide {
    Doubles low, high;
};

TACMAP_DETAIL_STEP Floats operator+(Floats a, Floats b) { return {_mm_add_ps(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Floats operator-(Floats a, Floats b) { return {_mm_sub_ps(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Floats operator*(Floats a, Floats b) { return {_mm_mul_ps(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator<(Floats a, Floats b) { return {_mm_castps_si128(_mm_cmplt_ps(a.lanes, b.lanes))}; }
TACMAP_DETAIL_STEP Doubles operator-(Doubles a, Doubles b) { return {_mm_sub_pd(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Doubles operator*(Doubles a, Doubles b) { return {_mm_mul_pd(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Doubles operator/(Doubles a, Doubles b) { return {_mm_div_pd(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator+(Ints a, Ints b) { return {_mm_add_epi32(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator-(Ints a, Ints b) { return {_mm_sub_epi32(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator&(Ints a, Ints b) { return {_mm_and_si128(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator|(Ints a, Ints b) { return {_mm_or_si128(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator<(Ints a, Ints b) { return {_mm_cmplt_epi32(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator>>(Ints a, int bits) { return {_mm_srai_epi32(a.lanes, bits)}; }

/// The value in every lane.
TACMAP_DETAIL_STEP Floats splat(float value) { return {_mm_set1_ps(value)}; }
TACMAP_DETAIL_STEP Doubles splat(double value) { return {_mm_set1_pd(value)}; }
TACMAP_DETAIL_STEP Ints splat(std::int32_t value) { return {_mm_set1_epi32(value)}; }

/// Each lane's place in the block.
template <Layout>
TACMAP_DETAIL_STEP Ints places() {
    return {_mm_setr_epi32(0, 1, 2, 3)};
}

/// The same value, of which the optimiser knows nothing. See detail::rounded() and detail::bits_of().
template <class Vector>
TACMAP_DETAIL_STEP Vector opaque(Vector value) {
#if defined(__GNUC__) || defined(__clang__)
    __asm__("" : "+x"(value.lanes));
#endif
    return value;
}

TACMAP_DETAIL_STEP Ints as_ints(Floats value) { return {_mm_castps_si128(value.lanes)}; }

/// One axis of a block of packed floats. It may read those between, but none before the first or after the last.
template <Layout Kind>
TACMAP_DETAIL_STEP Floats load_packed(const unsigned char* first) {
    constexpr int step = floats_a_point(Kind);
    const auto head = load<__m128>(first);
    if constexpr (step == 1) return {head};
    const auto tail = load<__m128>(first + sizeof(float) * (3 * step - 3));
    return {_mm_shuffle_ps(head, tail, _MM_SHUFFLE(3, 3 - step, step, 0))};
}

/// Values `stride` bytes apart, and nothing between them.
TACMAP_DETAIL_STEP Floats gather_floats(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<float>(first + place * stride); };
    return {_mm_setr_ps(at(0), at(1), at(2), at(3))};
}
TACMAP_DETAIL_STEP Wide gather_doubles(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<double>(first + place * stride); };
    return {{_mm_setr_pd(at(0), at(1))}, {_mm_setr_pd(at(2), at(3))}};
}

// These hold half a block as it lies in memory: x, y, x, y.
TACMAP_DETAIL_STEP Floats splat_pair(float x, float y) { return {_mm_setr_ps(x, y, x, y)}; }
TACMAP_DETAIL_STEP Doubles splat_pair(double x, double y) { return {_mm_setr_pd(x, y)}; }
TACMAP_DETAIL_STEP Floats swap_pairs(Floats pairs) { return {_mm_shuffle_ps(pairs.lanes, pairs.lanes, 0xB1)}; }
TACMAP_DETAIL_STEP Floats gather_pairs(const unsigned char* first, std::size_t stride) {
    return {_mm_castsi128_ps(_mm_set_epi64x(load<long long>(first + stride), load<long long>(first)))};
}
TACMAP_DETAIL_STEP Wide gather_double_pairs(const unsigned char* first, std::size_t stride) {
    return {{load<__m128d>(first)}, {load<__m128d>(first + stride)}};
}

TACMAP_DETAIL_STEP Wide widen(Floats value) {
    return {{_mm_cvtps_pd(value.lanes)}, {_mm_cvtps_pd(_mm_movehl_ps(value.lanes, value.lanes))}};
}
TACMAP_DETAIL_STEP Floats to_floats(Wide value) {
    return {_mm_movelh_ps(_mm_cvtpd_ps(value.low.lanes), _mm_cvtpd_ps(value.high.lanes))};
}

/// Rounds toward zero. A lane that does not fit gets any value.
TACMAP_DETAIL_STEP Ints truncated(Floats value) { return {_mm_cvttps_epi32(value.lanes)}; }
TACMAP_DETAIL_STEP Ints truncated(Wide value) {
    return {_mm_unpacklo_epi64(_mm_cvttpd_epi32(value.low.lanes), _mm_cvttpd_epi32(value.high.lanes))};
}

/// Rounds to nearest. A lane that is NaN or does not fit gets a multiple of 65536.
TACMAP_DETAIL_STEP Ints nearest(Floats value) { return {_mm_cvtps_epi32(value.lanes)}; }

/// Clamps to 0..limit. The integers fit in 16 bits, and a NaN gives any value.
TACMAP_DETAIL_STEP Ints within(Ints value, Ints limit) {
    return {_mm_min_epi16(_mm_max_epi16(value.lanes, _mm_setzero_si128()), limit.lanes)};
}
TACMAP_DETAIL_STEP Doubles within(Doubles value, Doubles limit) {
    return {_mm_min_pd(_mm_max_pd(value.lanes, _mm_setzero_pd()), limit.lanes)};
}

/// The factors and the product are from 0 to 65535.
TACMAP_DETAIL_STEP Ints small_product(Ints a, Ints b) { return {_mm_mullo_epi16(a.lanes, b.lanes)}; }

/// The low 16 bits of each, side by side.
TACMAP_DETAIL_STEP Ints join_halves(Ints low, Ints high) {
    return (low & splat(0xFFFF)) | Ints{_mm_slli_epi32(high.lanes, 16)};
}

/// Some lane of either is a multiple of 65536.
TACMAP_DETAIL_STEP bool any_low_half_zero(Ints a, Ints b) {
    const __m128i zero = _mm_setzero_si128();
    const __m128i halves = _mm_or_si128(_mm_cmpeq_epi16(a.lanes, zero), _mm_cmpeq_epi16(b.lanes, zero));
    return (_mm_movemask_epi8(halves) & 0x3333) != 0;
}

/// Some lane of a comparison is true.

/// Writes a block in order: one value for each point, or two.
template <Layout>
TACMAP_DETAIL_STEP void store_block(void* to, Ints values) {
    store(to, values.lanes);
}
template <Layout>
TACMAP_DETAIL_STEP void store_block(void* to, Ints x, Ints y) {
    store(to, _mm_unpacklo_epi32(x.lanes, y.lanes));
    store(static_cast<unsigned char*>(to) + 16, _mm_unpackhi_epi32(x.lanes, y.lanes));
}

/// Writes two values for each point whose `keep` is true, in order, and returns their end.
/// It may overwrite as much as if all were kept.
template <Layout>
TACMAP_DETAIL_STEP unsigned char* store_kept(unsigned char* to, Ints x, Ints y, Ints keep) {
    const auto kept = static_cast<unsigned>(_mm_movemask_epi8(keep.lanes));
    const auto put = [&](__m128i pair, unsigned place) {
        std::memcpy(to, &pair, 8);
        to += kept >> (4 * place) & 8U;
    };
    const __m128i low = _mm_unpacklo_epi32(x.lanes, y.lanes);
    const __m128i high = _mm_unpackhi_epi32(x.lanes, y.lanes);
    put(low, 0);
    put(_mm_unpackhi_epi64(low, low), 1);
    put(high, 2);
    put(_mm_unpackhi_epi64(high, high), 3);
    return to;
}

}  // namespace tacmap::detail::sse2
// NOLINTEND(portability-simd-intrinsics)

#endif

// ---- end of detail/batch/simd/sse2.hpp ----

// ---- detail/batch/simd/neon.hpp ----
// The operations of sse2.hpp in NEON, for little-endian AArch64. Included by sets.hpp.
#ifdef TACMAP_DETAIL_NEON

#include <arm_neon.h>

#include <cstddef>
#include <cstdint>

namespace tacmap::detail::neon {

struct Tag {};

inline constexpr std::size_t width = 4;

using Floats = float32x4_t;
using Ints = int32x4_t;
using Doubles = float64x2_t;
struct Wide {
    Doubles low, high;
};

TACMAP_DETAIL_STEP Floats splat(float value) { return vdupq_n_f32(value); }
TACMAP_DETAIL_STEP Doubles splat(double value) { return vdupq_n_f64(value); }
TACMAP_DETAIL_STEP Ints splat(std::int32_t value) { return vdupq_n_s32(value); }

template <Layout>
TACMAP_DETAIL_STEP Ints places() {
    return Ints{0, 1, 2, 3};
}

template <class Vector>
TACMAP_DETAIL_STEP Vector opaque(Vector value) {
    __asm__("" : "+w"(value));
    return value;
}

TACMAP_DETAIL_STEP Ints as_ints(Floats value) { return vreinterpretq_s32_f32(value); }

template <Layout Kind>
TACMAP_DETAIL_STEP Floats load_packed(const unsigned char* first) {
    constexpr int step = floats_a_point(Kind);
    const auto head = load<Floats>(first);
    if constexpr (step == 1) return head;
    const auto tail = load<Floats>(first + sizeof(float) * (3 * step - 3));
#ifdef __clang__
    return __builtin_shufflevector(head, tail, 0, step, 7 - step, 7);
#else
    return __builtin_shuffle(head, tail, Ints{0, step, 7 - step, 7});
#endif
}

TACMAP_DETAIL_STEP Floats gather_floats(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<float>(first + place * stride); };
    return Floats{at(0), at(1), at(2), at(3)};
}
TACMAP_DETAIL_STEP Wide gather_doubles(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<double>(first + place * stride); };
    return {Doubles{at(0), at(1)}, Doubles{at(2), at(3)}};
}

TACMAP_DETAIL_STEP Floats splat_pair(float x, float y) { return Floats{x, y, x, y}; }
TACMAP_DETAIL_STEP Doubles splat_pair(double x, double y) { return Doubles{x, y}; }
TACMAP_DETAIL_STEP Floats swap_pairs(Floats pairs) { return vrev64q_f32(pairs); }
TACMAP_DETAIL_STEP Floats gather_pairs(const unsigned char* first, std::size_t stride) {
    return vcombine_f32(load<float32x2_t>(first), load<float32x2_t>(first + stride));
}
TACMAP_DETAIL_STEP Wide gather_double_pairs(const unsigned char* first, std::size_t stride) {
    return {load<Doubles>(first), load<Doubles>(first + stride)};
}

TACMAP_DETAIL_STEP Wide widen(Floats value) { return {vcvt_f64_f32(vget_low_f32(value)), vcvt_high_f64_f32(value)}; }
TACMAP_DETAIL_STEP Floats to_floats(Wide value) { return vcvt_high_f32_f64(vcvt_f32_f64(value.low), value.high); }

TACMAP_DETAIL_STEP Ints truncated(Floats value) { return vcvtq_s32_f32(value); }
TACMAP_DETAIL_STEP Ints truncated(Wide value) {
    return vmovn_high_s64(vmovn_s64(vcvtq_s64_f64(value.low)), vcvtq_s64_f64(value.high));
}

/// The conversion saturates, so the top is lowered to a multiple of 65536. A NaN gives zero.
TACMAP_DETAIL_STEP Ints nearest(Floats value) { return vminq_s32(vcvtnq_s32_f32(value), splat(0x7FFF0000)); }

TACMAP_DETAIL_STEP Ints within(Ints value, Ints limit) { return vminq_s32(vmaxq_s32(value, splat(0)), limit); }
TACMAP_DETAIL_STEP Doubles within(Doubles value, Doubles limit) {
    return vminq_f64(vmaxq_f64(value, splat(0.0)), limit);
}

TACMAP_DETAIL_STEP Ints small_product(Ints a, Ints b) { return a * b; }
TACMAP_DETAIL_STEP Ints join_halves(Ints low, Ints high) { return vsliq_n_s32(low, high, 16); }

TACMAP_DETAIL_STEP bool any_low_half_zero(Ints a, Ints b) {
    return vminvq_u16(vreinterpretq_u16_s32(join_halves(a, b))) == 0;
}

template <Layout>
TACMAP_DETAIL_STEP void store_block(void* to, Ints values) {
    store(to, values);
}
template <Layout>
TACMAP_DETAIL_STEP void store_block(void* to, Ints x, Ints y) {
    store(to, vzip1q_s32(x, y));
    store(static_cast<unsigned char*>(to) + 16, vzip2q_s32(x, y));
}

/// For each set of kept lanes, their bytes in order.
struct Compaction {
    std::uint8_t sources[16][16]{};

    constexpr Compaction() {
        for (unsigned kept = 0; kept < 16; ++kept) {
            unsigned filled = 0;
            for (std::uint8_t byte = 0; byte < 16; ++byte) {
                if ((kept >> (byte / 4U) & 1U) != 0) sources[kept][filled++] = byte;
            }
        }
    }
};
inline constexpr Compaction compaction;

template <Layout Kind>
TACMAP_DETAIL_STEP unsigned char* store_kept(unsigned char* to, Ints x, Ints y, Ints keep) {
    // One sum gives both: a bit for each kept point in the low four, and above them the bytes that those take.
    const int sum = vaddvq_s32(keep & Ints{0x81, 0x82, 0x84, 0x88});
    const auto compacted = [sources = vld1q_u8(compaction.sources[sum & 15])](Ints values) {
        return vreinterpretq_s32_u8(vqtbl1q_u8(vreinterpretq_u8_s32(values), sources));
    };
    store_block<Kind>(to, compacted(x), compacted(y));
    return to + (sum >> 4);
}

}  // namespace tacmap::detail::neon

#endif

// ---- end of detail/batch/simd/neon.hpp ----

// ---- detail/batch/simd/blocks.hpp ----
// The loop that feeds every kernel: a view's points, a block at a time. sets.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// A product that is rounded before anything is added to it.
TACMAP_DETAIL_STEP Floats product(Floats a, Floats b) { return opaque(a * b); }

/// The bits without the sign. They order as the magnitudes do, with infinity and then NaN last.
TACMAP_DETAIL_STEP Ints magnitude_bits(Floats value) { return opaque(as_ints(value)) & splat(0x7FFFFFFF); }

/// A block of points without their lanes' signs, and their indices in the view.
template <Layout>
struct Block {
    Floats east, north, up;
    Ints indices;
};

/// read_lane() of a block, but for its sign: see signed_as().
template <Layout Kind>
TACMAP_DETAIL_STEP Floats read_block(const Lane& lane, bool doubles, std::size_t offset, std::size_t stride) {
    const unsigned char* const first = lane.first + offset;
    if constexpr (Kind < Layout::scattered) {
        return load_packed<Kind>(first);
    } else if constexpr (Kind == Layout::scattered) {
        return gather_floats(first, stride);
    } else {
        const Wide stored = doubles ? gather_doubles(first, stride) : widen(gather_floats(first, stride));
        return to_floats({stored.low - splat(lane.origin), stored.high - splat(lane.origin)});
    }
}

/// Asks for a later packed block, a page or more after the one at `first`.
TACMAP_DETAIL_STEP void prefetch_ahead([[maybe_unused]] const unsigned char* first,
                                       [[maybe_unused]] std::size_t stride) {
#ifdef __GNUC__
    constexpr std::size_t points_ahead = 512;
    static_assert(points_ahead + width <= cached_points, "the block must be in the view");
    __builtin_prefetch(first + points_ahead * stride);
    if (width * stride > 64) __builtin_prefetch(first + points_ahead * stride + 64);
#endif
}

/// Moves `block` on to the points at `offset`.
template <Layout Kind, class Kernel>
TACMAP_DETAIL_STEP void take_block(Kernel& kernel, Block<Kind>& block, const Lanes& points, std::size_t offset,
                                   std::size_t stride) {
    block.east = read_block<Kind>(points.east, points.doubles, offset, stride);
    block.north = read_block<Kind>(points.north, points.doubles, offset, stride);
    if constexpr (Kernel::reads_up_and_indices) {
        const bool has_up = Kind == Layout::triples || (Kind != Layout::pairs && points.up.first != nullptr);
        if (has_up) block.up = read_block<Kind>(points.up, points.doubles, offset, stride);
        block.indices = block.indices + splat(static_cast<std::int32_t>(width));
    }
    kernel.take(block);
}

// The lanes are a copy, so that the compiler need not load them again after each store.
template <Layout Kind, class Kernel>
TACMAP_DETAIL_STEP void take_blocks(Kernel& kernel, Lanes points, std::size_t blocks) {
    const std::size_t stride = Kind < Layout::scattered ? sizeof(float) * floats_a_point(Kind) : points.east.stride;
    Block<Kind> block{{}, {}, {}, places<Kind>() - splat(static_cast<std::int32_t>(width))};
    std::size_t offset = 0;
    if constexpr (Kind == Layout::pairs || Kind == Layout::triples) {
        for (; blocks > cached_points / width; --blocks, offset += width * stride) {
            prefetch_ahead(points.east.first + offset, stride);
            take_block(kernel, block, points, offset, stride);
        }
    }
    for (; blocks > 0; --blocks, offset += width * stride) take_block(kernel, block, points, offset, stride);
    if constexpr (Kernel::lags) kernel.template catch_up<Kind>();
}

/// Calls `kernel.take(block)` for each whole block of the first `count` points, and returns how many points those were.
/// A kernel that `lags` writes its last results in `catch_up()`.
template <class Kernel>
TACMAP_DETAIL_STEP std::size_t for_each_block(Kernel& kernel, const Lanes& points, std::size_t count) {
    const std::size_t blocks = count / width;
    if (blocks == 0) return 0;
    switch (layout_of(points)) {
        case Layout::separate: take_blocks<Layout::separate>(kernel, points, blocks); break;
        case Layout::pairs: take_blocks<Layout::pairs>(kernel, points, blocks); break;
        case Layout::triples: take_blocks<Layout::triples>(kernel, points, blocks); break;
        case Layout::scattered: take_blocks<Layout::scattered>(kernel, points, blocks); break;
        case Layout::wide: take_blocks<Layout::wide>(kernel, points, blocks); break;
    }
    return blocks * width;
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/blocks.hpp ----

namespace tacmap::detail {
#ifdef TACMAP_DETAIL_SET
using BaselineTag = TACMAP_DETAIL_SET::Tag;
inline constexpr bool builds_baseline = true;
#else
struct BaselineTag {};
inline constexpr bool builds_baseline = false;
#endif
}  // namespace tacmap::detail

// ---- detail/batch/simd/use_avx2.hpp ----
// Aims the next kernel body at AVX2, if the compiler can build it without being given a flag.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

// Not on Windows: MinGW misaligns AVX spills, and Microsoft's run time lacks __builtin_cpu_supports.
#if !defined(TACMAP_NO_SIMD) && defined(__x86_64__) && defined(__SSE2_MATH__) && defined(__has_builtin) && \
    !defined(_WIN32) && !defined(__CYGWIN__)
#if __has_builtin(__builtin_shufflevector)
#define TACMAP_DETAIL_AVX2
#define TACMAP_DETAIL_SET avx2
#define TACMAP_DETAIL_KERNEL __attribute__((target("avx2"))) inline
#define TACMAP_DETAIL_STEP __attribute__((target("avx2"), always_inline)) inline
#endif
#endif

// ---- end of detail/batch/simd/use_avx2.hpp ----

// ---- detail/batch/simd/avx2.hpp ----
// The operations of sse2.hpp in AVX2. Included by sets.hpp.
// These are the compilers' vector extensions, because <immintrin.h> takes longer to compile than all of tacmap.
#ifdef TACMAP_DETAIL_AVX2

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace tacmap::detail::avx2 {

struct Tag {};

inline constexpr std::size_t width = 8;

using Floats = float __attribute__((vector_size(32)));
using Ints = std::int32_t __attribute__((vector_size(32)));
using Doubles = double __attribute__((vector_size(32)));
struct Wide {
    Doubles low, high;
};

using FourFloats = float __attribute__((vector_size(16)));
using Halves = std::uint16_t __attribute__((vector_size(32)));
using Chars = char __attribute__((vector_size(32)));

TACMAP_DETAIL_STEP Floats splat(float v) { return Floats{v, v, v, v, v, v, v, v}; }
TACMAP_DETAIL_STEP Doubles splat(double v) { return Doubles{v, v, v, v}; }
TACMAP_DETAIL_STEP Ints splat(std::int32_t v) { return Ints{v, v, v, v, v, v, v, v}; }

/// Moving a value across the middle of a register is slow, so each layout keeps the order that loads most cheaply.
/// The digits are the places of the lanes' points, from the first lane to the last.
constexpr int place_of(Layout kind, int lane) {
    return (kind == Layout::separate ? "01234567" : kind == Layout::triples ? "05316427" : "01452367")[lane] - '0';
}

constexpr int lane_of(Layout kind, int place) {
    int lane = 0;
    while (place_of(kind, lane) != place) ++lane;
    return lane;
}

template <Layout Kind>
TACMAP_DETAIL_STEP Ints places() {
    return Ints{place_of(Kind, 0), place_of(Kind, 1), place_of(Kind, 2), place_of(Kind, 3),
                place_of(Kind, 4), place_of(Kind, 5), place_of(Kind, 6), place_of(Kind, 7)};
}

template <Layout From, Layout To, int Lane>
inline constexpr int source = lane_of(From, place_of(To, Lane));

template <Layout From, Layout To>
TACMAP_DETAIL_STEP Ints reordered(Ints value) {
    return __builtin_shufflevector(value, value, source<From, To, 0>, source<From, To, 1>, source<From, To, 2>,
                                   source<From, To, 3>, source<From, To, 4>, source<From, To, 5>, source<From, To, 6>,
                                   source<From, To, 7>);
}

template <class Vector>
TACMAP_DETAIL_STEP Vector opaque(Vector value) {
    __asm__("" : "+x"(value));
    return value;
}

TACMAP_DETAIL_STEP Ints as_ints(Floats value) { return reinterpret_cast<Ints>(value); }

TACMAP_DETAIL_STEP Floats load_eight(const void* first) {
    Floats value;
    std::memcpy(&value, first, sizeof value);
    return value;
}

TACMAP_DETAIL_STEP Floats join(FourFloats low, FourFloats high) {
    return __builtin_ia32_vinsertf128_ps256(__builtin_shufflevector(low, low, 0, 1, 2, 3, -1, -1, -1, -1), high, 1);
}

template <Layout Kind>
TACMAP_DETAIL_STEP Floats load_packed(const unsigned char* first) {
    const Floats head = load_eight(first);
    if constexpr (Kind == Layout::separate) return head;
    const Floats next = load_eight(first + 28);
    if constexpr (Kind == Layout::pairs) return __builtin_shufflevector(head, next, 0, 2, 9, 11, 4, 6, 13, 15);
    // Seven floats apart, three loads hold their triples' values in different lanes.
    return __builtin_ia32_blendps256(__builtin_ia32_blendps256(head, next, 0x24), load_eight(first + 56), 0x92);
}

TACMAP_DETAIL_STEP Floats gather_floats(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<float>(first + place * stride); };
    return Floats{at(0), at(1), at(4), at(5), at(2), at(3), at(6), at(7)};
}
TACMAP_DETAIL_STEP Wide gather_doubles(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<double>(first + place * stride); };
    return {Doubles{at(0), at(1), at(4), at(5)}, Doubles{at(2), at(3), at(6), at(7)}};
}

TACMAP_DETAIL_STEP Floats splat_pair(float x, float y) { return Floats{x, y, x, y, x, y, x, y}; }
TACMAP_DETAIL_STEP Doubles splat_pair(double x, double y) { return Doubles{x, y, x, y}; }
TACMAP_DETAIL_STEP Floats swap_pairs(Floats pairs) {
    return __builtin_shufflevector(pairs, pairs, 1, 0, 3, 2, 5, 4, 7, 6);
}
TACMAP_DETAIL_STEP Floats gather_pairs(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<double>(first + place * stride); };
    return reinterpret_cast<Floats>(Doubles{at(0), at(1), at(2), at(3)});
}
TACMAP_DETAIL_STEP Wide gather_double_pairs(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<FourFloats>(first + place * stride); };
    return {reinterpret_cast<Doubles>(join(at(0), at(1))), reinterpret_cast<Doubles>(join(at(2), at(3)))};
}

TACMAP_DETAIL_STEP Wide widen(Floats value) {
    const FourFloats low = __builtin_shufflevector(value, value, 0, 1, 2, 3);
    const FourFloats high = __builtin_shufflevector(value, value, 4, 5, 6, 7);
#ifdef __clang__
    return {__builtin_convertvector(low, Doubles), __builtin_convertvector(high, Doubles)};
#else  // GCC would convert two at a time.
    return {__builtin_ia32_cvtps2pd256(low), __builtin_ia32_cvtps2pd256(high)};
#endif
}
TACMAP_DETAIL_STEP Floats to_floats(const Wide& value) {
    return join(__builtin_ia32_cvtpd2ps256(value.low), __builtin_ia32_cvtpd2ps256(value.high));
}

TACMAP_DETAIL_STEP Ints truncated(Floats value) { return __builtin_ia32_cvttps2dq256(value); }
TACMAP_DETAIL_STEP Ints truncated(const Wide& value) {
    return as_ints(join(reinterpret_cast<FourFloats>(__builtin_ia32_cvttpd2dq256(value.low)),
                        reinterpret_cast<FourFloats>(__builtin_ia32_cvttpd2dq256(value.high))));
}
TACMAP_DETAIL_STEP Ints nearest(Floats value) { return __builtin_ia32_cvtps2dq256(value); }

TACMAP_DETAIL_STEP Ints within(Ints value, Ints limit) {
    const Ints zero{};
    const Ints raised = value < zero ? zero : value;
    return raised < limit ? raised : limit;
}
TACMAP_DETAIL_STEP Doubles within(Doubles value, Doubles limit) {
    return __builtin_ia32_minpd256(__builtin_ia32_maxpd256(value, Doubles{}), limit);
}

TACMAP_DETAIL_STEP Halves halves(Ints value) { return reinterpret_cast<Halves>(value); }

TACMAP_DETAIL_STEP Ints small_product(Ints a, Ints b) { return reinterpret_cast<Ints>(halves(a) * halves(b)); }

TACMAP_DETAIL_STEP Ints join_halves(Ints low, Ints high) {
    return reinterpret_cast<Ints>(__builtin_shufflevector(halves(low), halves(high << 16), 0, 17, 2, 19, 4, 21, 6, 23,
                                                          8, 25, 10, 27, 12, 29, 14, 31));
}

TACMAP_DETAIL_STEP bool any_low_half_zero(Ints a, Ints b) {
    const Halves left = halves(a);
    const Halves right = halves(b);
    const Halves least = left < right ? left : right;
    return (__builtin_ia32_pmovmskb256(reinterpret_cast<Chars>(least == Halves{})) & 0x33333333) != 0;
}

TACMAP_DETAIL_STEP unsigned lane_bits(Ints mask) {
    return static_cast<unsigned>(__builtin_ia32_movmskps256(reinterpret_cast<Floats>(mask)));
}

template <Layout Kind>
TACMAP_DETAIL_STEP void store_block(void* to, Ints values) {
    const Ints in_order = reordered<Kind, Layout::separate>(values);
    std::memcpy(to, &in_order, sizeof in_order);
}

template <Layout Kind>
TACMAP_DETAIL_STEP void store_block(void* to, Ints x, Ints y) {
    x = reordered<Kind, Layout::pairs>(x);
    y = reordered<Kind, Layout::pairs>(y);
    store_block<Layout::separate>(to, __builtin_shufflevector(x, y, 0, 8, 1, 9, 4, 12, 5, 13));
    store_block<Layout::separate>(static_cast<unsigned char*>(to) + 32,
                                  __builtin_shufflevector(x, y, 2, 10, 3, 11, 6, 14, 7, 15));
}

/// For each set of kept lanes, the permutation that makes their points the first of a block of pairs: four bits a lane.
struct Compaction {
    std::int32_t sources[256]{};

    explicit constexpr Compaction(Layout kind) {
        int from[8]{};
        int to[8]{};
        for (int lane = 0; lane < 8; ++lane) from[place_of(kind, lane)] = to[place_of(Layout::pairs, lane)] = lane;
        for (int kept = 0; kept < 256; ++kept) {
            int filled = 0;
            for (const int lane : from) {
                if ((kept >> lane & 1) != 0) sources[kept] |= lane << (4 * to[filled++]);
            }
        }
    }
};
template <Layout Kind>
inline constexpr Compaction compaction{Kind};

template <Layout Kind>
TACMAP_DETAIL_STEP unsigned char* store_kept(unsigned char* to, Ints x, Ints y, Ints keep) {
    constexpr Layout order = Kind == Layout::separate || Kind == Layout::triples ? Kind : Layout::pairs;
    const unsigned kept = lane_bits(keep);
    const Ints sources = splat(compaction<order>.sources[kept]) >> Ints{0, 4, 8, 12, 16, 20, 24, 28};
    store_block<Layout::pairs>(to, __builtin_ia32_permvarsi256(x, sources), __builtin_ia32_permvarsi256(y, sources));
    return to + 8 * static_cast<std::size_t>(__builtin_popcountll(kept));
}

}  // namespace tacmap::detail::avx2

#endif

// ---- end of detail/batch/simd/avx2.hpp ----

// ---- detail/batch/simd/blocks.hpp ----
// The loop that feeds every kernel: a view's points, a block at a time. sets.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// A product that is rounded before anything is added to it.
TACMAP_DETAIL_STEP Floats product(Floats a, Floats b) { return opaque(a * b); }

/// The bits without the sign. They order as the magnitudes do, with infinity and then NaN last.
TACMAP_DETAIL_STEP Ints magnitude_bits(Floats value) { return opaque(as_ints(value)) & splat(0x7FFFFFFF); }

/// A block of points without their lanes' signs, and their indices in the view.
template <Layout>
struct Block {
    Floats east, north, up;
    Ints indices;
};

/// read_lane() of a block, but for its sign: see signed_as().
template <Layout Kind>
TACMAP_DETAIL_STEP Floats read_block(const Lane& lane, bool doubles, std::size_t offset, std::size_t stride) {
    const unsigned char* const first = lane.first + offset;
    if constexpr (Kind < Layout::scattered) {
        return load_packed<Kind>(first);
    } else if constexpr (Kind == Layout::scattered) {
        return gather_floats(first, stride);
    } else {
        const Wide stored = doubles ? gather_doubles(first, stride) : widen(gather_floats(first, stride));
        return to_floats({stored.low - splat(lane.origin), stored.high - splat(lane.origin)});
    }
}

/// Asks for a later packed block, a page or more after the one at `first`.
TACMAP_DETAIL_STEP void prefetch_ahead([[maybe_unused]] const unsigned char* first,
                                       [[maybe_unused]] std::size_t stride) {
#ifdef __GNUC__
    constexpr std::size_t points_ahead = 512;
    static_assert(points_ahead + width <= cached_points, "the block must be in the view");
    __builtin_prefetch(first + points_ahead * stride);
    if (width * stride > 64) __builtin_prefetch(first + points_ahead * stride + 64);
#endif
}

/// Moves `block` on to the points at `offset`.
template <Layout Kind, class Kernel>
TACMAP_DETAIL_STEP void take_block(Kernel& kernel, Block<Kind>& block, const Lanes& points, std::size_t offset,
                                   std::size_t stride) {
    block.east = read_block<Kind>(points.east, points.doubles, offset, stride);
    block.north = read_block<Kind>(points.north, points.doubles, offset, stride);
    if constexpr (Kernel::reads_up_and_indices) {
        const bool has_up = Kind == Layout::triples || (Kind != Layout::pairs && points.up.first != nullptr);
        if (has_up) block.up = read_block<Kind>(points.up, points.doubles, offset, stride);
        block.indices = block.indices + splat(static_cast<std::int32_t>(width));
    }
    kernel.take(block);
}

// The lanes are a copy, so that the compiler need not load them again after each store.
template <Layout Kind, class Kernel>
TACMAP_DETAIL_STEP void take_blocks(Kernel& kernel, Lanes points, std::size_t blocks) {
    const std::size_t stride = Kind < Layout::scattered ? sizeof(float) * floats_a_point(Kind) : points.east.stride;
    Block<Kind> block{{}, {}, {}, places<Kind>() - splat(static_cast<std::int32_t>(width))};
    std::size_t offset = 0;
    if constexpr (Kind == Layout::pairs || Kind == Layout::triples) {
        for (; blocks > cached_points / width; --blocks, offset += width * stride) {
            prefetch_ahead(points.east.first + offset, stride);
            take_block(kernel, block, points, offset, stride);
        }
    }
    for (; blocks > 0; --blocks, offset += width * stride) take_block(kernel, block, points, offset, stride);
    if constexpr (Kernel::lags) kernel.template catch_up<Kind>();
}

/// Calls `kernel.take(block)` for each whole block of the first `count` points, and returns how many points those were.
/// A kernel that `lags` writes its last results in `catch_up()`.
template <class Kernel>
TACMAP_DETAIL_STEP std::size_t for_each_block(Kernel& kernel, const Lanes& points, std::size_t count) {
    const std::size_t blocks = count / width;
    if (blocks == 0) return 0;
    switch (layout_of(points)) {
        case Layout::separate: take_blocks<Layout::separate>(kernel, points, blocks); break;
        case Layout::pairs: take_blocks<Layout::pairs>(kernel, points, blocks); break;
        case Layout::triples: take_blocks<Layout::triples>(kernel, points, blocks); break;
        case Layout::scattered: take_blocks<Layout::scattered>(kernel, points, blocks); break;
        case Layout::wide: take_blocks<Layout::wide>(kernel, points, blocks); break;
    }
    return blocks * width;
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/blocks.hpp ----

// clang-format on

namespace tacmap::detail {

/// Each is faster than the one before. The baseline is SSE2 or NEON.
enum class InstructionSet { scalar, baseline, avx2 };

inline InstructionSet best_instruction_set() {
#ifdef TACMAP_DETAIL_AVX2
    if (__builtin_cpu_supports("avx2")) return InstructionSet::avx2;
#endif
    return builds_baseline ? InstructionSet::baseline : InstructionSet::scalar;
}

/// Returns `run(tag)`, where the tag's namespace holds the kernels of a set that is no better than the best.
/// That is how many of the points it took; scalar code takes the rest.
template <class Run>
std::size_t run_kernel(InstructionSet set, const Lanes& points, [[maybe_unused]] Run run) {
    if (set == InstructionSet::scalar || points.east.first == nullptr || points.north.first == nullptr) return 0;
#ifdef TACMAP_DETAIL_AVX2
    if (set == InstructionSet::avx2) return run(avx2::Tag{});
#endif
    if constexpr (builds_baseline) {
        return run(BaselineTag{});
    } else {
        return 0;
    }
}

}  // namespace tacmap::detail

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

// ---- end of detail/batch/simd/sets.hpp ----

namespace tacmap::detail {

/// Takes offsets from an anchor, not absolute positions, so a small map far from the origin keeps its edges.
struct MapKernel {
    WorldPoint anchor;
    Pixel anchor_pixel;
    float xx = 0, xy = 0, yx = 0, yy = 0;
    bool turned = false;  ///< If not, xy and yx are zero and unused.
};

inline Pixel project_one(const MapKernel& map, WorldPoint point) {
    const float east = point.x - map.anchor.x;
    const float north = point.y - map.anchor.y;
    if (!map.turned) return {mul(east, map.xx) + map.anchor_pixel.x, mul(north, map.yy) + map.anchor_pixel.y};
    return {(mul(east, map.xx) + mul(north, map.xy)) + map.anchor_pixel.x,
            (mul(north, map.yy) + mul(east, map.yx)) + map.anchor_pixel.y};
}

}  // namespace tacmap::detail

// clang-format off

// ---- detail/batch/simd/use_baseline.hpp ----
// Aims the next kernel body at the instruction set that every CPU of the target has, if there is one.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

#if defined(TACMAP_NO_SIMD)
#elif defined(__SSE2_MATH__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TACMAP_DETAIL_SSE2
#define TACMAP_DETAIL_SET sse2
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define TACMAP_DETAIL_NEON
#define TACMAP_DETAIL_SET neon
#endif

// MSVC has no inline assembly to keep a product from being fused into a sum, so its pragma does that. The pragma's
// state cannot be saved. It is therefore used only where the command line both allows fusing and supplies the
// instruction, and use_none.hpp turns it back on. Before Visual Studio 2022, only /fp:strict forbade fusing.
#if defined(TACMAP_DETAIL_SET) && defined(_MSC_VER) && !defined(__clang__) && defined(__AVX2__) && \
    (defined(_M_FP_CONTRACT) || defined(_M_FP_FAST) || (_MSC_VER < 1930 && !defined(_M_FP_STRICT)))
#define TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(off)
#endif

#define TACMAP_DETAIL_KERNEL inline
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_STEP __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_STEP __forceinline
#endif

// ---- end of detail/batch/simd/use_baseline.hpp ----

// ---- detail/batch/simd/map_body.hpp ----
// project_one() of many points at once. map_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// One coordinate of a pixel, or both in turn. `along` scales the same axis of the world, and `across` the other.
struct MapAxis {
    Floats anchor, along, across, anchor_pixel;

    TACMAP_DETAIL_STEP Floats plain(Floats offset) const { return product(offset, along) + anchor_pixel; }
    TACMAP_DETAIL_STEP Floats turned(Floats offset, Floats other_offset) const {
        return (product(offset, along) + product(other_offset, across)) + anchor_pixel;
    }
};

struct MapBlocks {
    static constexpr bool reads_up_and_indices = false;
    static constexpr bool lags = false;

    MapAxis x, y;
    bool turned;
    Pixel* next;

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        const Floats east = block.east - x.anchor;
        const Floats north = block.north - y.anchor;
        if (turned) {
            store_block<Kind>(next, as_ints(x.turned(east, north)), as_ints(y.turned(north, east)));
        } else {
            store_block<Kind>(next, as_ints(x.plain(east)), as_ints(y.plain(north)));
        }
        next += width;
    }
};

/// Points whose north follows their east, as in a pixel, so they need not be taken apart. `wide` means doubles here.
template <bool Turned, Layout Kind>
struct MapPairs {
    MapAxis both;
    Doubles origin;
    const unsigned char* first;
    std::size_t stride;

    TACMAP_DETAIL_STEP Floats read(std::size_t index) const {
        if constexpr (Kind == Layout::pairs) {
            Floats pairs;
            std::memcpy(&pairs, first + index * sizeof(WorldPoint), sizeof pairs);
            return pairs;
        } else if constexpr (Kind == Layout::scattered) {
            return gather_pairs(first + index * stride, stride);
        } else {
            const Wide stored = gather_double_pairs(first + index * stride, stride);
            return to_floats({stored.low - origin, stored.high - origin});
        }
    }

    TACMAP_DETAIL_STEP void write(Floats pairs, Pixel* to, std::size_t count) const {
        const Floats offset = pairs - both.anchor;
        const Floats projected = Turned ? both.turned(offset, swap_pairs(offset)) : both.plain(offset);
        std::memcpy(static_cast<void*>(to), &projected, count * sizeof(Pixel));
    }

    TACMAP_DETAIL_STEP void project_half_block(std::size_t index, Pixel* pixels) const {
        write(read(index), pixels + index, width / 2);
    }

    TACMAP_DETAIL_STEP void project_block(std::size_t index, Pixel* pixels) const {
        project_half_block(index, pixels);
        project_half_block(index + width / 2, pixels);
    }

    /// There is at least a block. A store across a cache line costs double, so all but the ends are aligned, and the
    /// ends overlap them.
    TACMAP_DETAIL_STEP void project(std::size_t count, Pixel* pixels) const {
        // Half a million cache lines outgrow the caches, and memory streams best to a loop with a single load.
        if (Kind == Layout::scattered && stride >= 64 && count >= 500000) {
            for (std::size_t i = 0; i < count; ++i) write(gather_pairs(first + i * stride, 0), pixels + i, 1);
            return;
        }
        constexpr std::size_t half = width / 2;
        project_half_block(0, pixels);
        std::size_t i = half - reinterpret_cast<std::uintptr_t>(pixels) / sizeof(Pixel) % half;
        if constexpr (Kind == Layout::pairs) {
            for (; i + cached_points < count; i += width) {
                prefetch_ahead(first + i * sizeof(WorldPoint), sizeof(WorldPoint));
                project_block(i, pixels);
            }
        }
        for (; i + width <= count; i += width) project_block(i, pixels);
        project_block(count - width, pixels);
    }
};

template <Layout Kind>
TACMAP_DETAIL_STEP std::size_t project_pairs(const MapKernel& map, const Lanes& points, std::size_t count,
                                             Pixel* pixels) {
    const MapAxis both{splat_pair(map.anchor.x, map.anchor.y), splat_pair(map.xx, map.yy), splat_pair(map.xy, map.yx),
                       splat_pair(map.anchor_pixel.x, map.anchor_pixel.y)};
    const Doubles origin = splat_pair(points.east.origin, points.north.origin);
    if (map.turned) {
        MapPairs<true, Kind>{both, origin, points.east.first, points.east.stride}.project(count, pixels);
    } else {
        MapPairs<false, Kind>{both, origin, points.east.first, points.east.stride}.project(count, pixels);
    }
    return count;
}

/// `map` has the lanes' signs in it. Returns how many points it took.
TACMAP_DETAIL_KERNEL std::size_t project_blocks(Tag, const MapKernel& map, const Lanes& points, std::size_t count,
                                                Pixel* pixels) {
    if (count < width) return 0;
    if (gap(points.east, points.north) == sizeof(float) && !goes_through_double(points)) {
        return points.east.stride == sizeof(WorldPoint) ? project_pairs<Layout::pairs>(map, points, count, pixels)
                                                        : project_pairs<Layout::scattered>(map, points, count, pixels);
    }
    if (gap(points.east, points.north) == sizeof(double) && points.doubles) {
        return project_pairs<Layout::wide>(map, points, count, pixels);
    }
    MapBlocks kernel{{splat(map.anchor.x), splat(map.xx), splat(map.xy), splat(map.anchor_pixel.x)},
                     {splat(map.anchor.y), splat(map.yy), splat(map.yx), splat(map.anchor_pixel.y)},
                     map.turned,
                     pixels};
    return for_each_block(kernel, points, count);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/map_body.hpp ----

// ---- detail/batch/simd/use_avx2.hpp ----
// Aims the next kernel body at AVX2, if the compiler can build it without being given a flag.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

// Not on Windows: MinGW misaligns AVX spills, and Microsoft's run time lacks __builtin_cpu_supports.
#if !defined(TACMAP_NO_SIMD) && defined(__x86_64__) && defined(__SSE2_MATH__) && defined(__has_builtin) && \
    !defined(_WIN32) && !defined(__CYGWIN__)
#if __has_builtin(__builtin_shufflevector)
#define TACMAP_DETAIL_AVX2
#define TACMAP_DETAIL_SET avx2
#define TACMAP_DETAIL_KERNEL __attribute__((target("avx2"))) inline
#define TACMAP_DETAIL_STEP __attribute__((target("avx2"), always_inline)) inline
#endif
#endif

// ---- end of detail/batch/simd/use_avx2.hpp ----

// ---- detail/batch/simd/map_body.hpp ----
// project_one() of many points at once. map_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// One coordinate of a pixel, or both in turn. `along` scales the same axis of the world, and `across` the other.
struct MapAxis {
    Floats anchor, along, across, anchor_pixel;

    TACMAP_DETAIL_STEP Floats plain(Floats offset) const { return product(offset, along) + anchor_pixel; }
    TACMAP_DETAIL_STEP Floats turned(Floats offset, Floats other_offset) const {
        return (product(offset, along) + product(other_offset, across)) + anchor_pixel;
    }
};

struct MapBlocks {
    static constexpr bool reads_up_and_indices = false;
    static constexpr bool lags = false;

    MapAxis x, y;
    bool turned;
    Pixel* next;

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        const Floats east = block.east - x.anchor;
        const Floats north = block.north - y.anchor;
        if (turned) {
            store_block<Kind>(next, as_ints(x.turned(east, north)), as_ints(y.turned(north, east)));
        } else {
            store_block<Kind>(next, as_ints(x.plain(east)), as_ints(y.plain(north)));
        }
        next += width;
    }
};

/// Points whose north follows their east, as in a pixel, so they need not be taken apart. `wide` means doubles here.
template <bool Turned, Layout Kind>
struct MapPairs {
    MapAxis both;
    Doubles origin;
    const unsigned char* first;
    std::size_t stride;

    TACMAP_DETAIL_STEP Floats read(std::size_t index) const {
        if constexpr (Kind == Layout::pairs) {
            Floats pairs;
            std::memcpy(&pairs, first + index * sizeof(WorldPoint), sizeof pairs);
            return pairs;
        } else if constexpr (Kind == Layout::scattered) {
            return gather_pairs(first + index * stride, stride);
        } else {
            const Wide stored = gather_double_pairs(first + index * stride, stride);
            return to_floats({stored.low - origin, stored.high - origin});
        }
    }

    TACMAP_DETAIL_STEP void write(Floats pairs, Pixel* to, std::size_t count) const {
        const Floats offset = pairs - both.anchor;
        const Floats projected = Turned ? both.turned(offset, swap_pairs(offset)) : both.plain(offset);
        std::memcpy(static_cast<void*>(to), &projected, count * sizeof(Pixel));
    }

    TACMAP_DETAIL_STEP void project_half_block(std::size_t index, Pixel* pixels) const {
        write(read(index), pixels + index, width / 2);
    }

    TACMAP_DETAIL_STEP void project_block(std::size_t index, Pixel* pixels) const {
        project_half_block(index, pixels);
        project_half_block(index + width / 2, pixels);
    }

    /// There is at least a block. A store across a cache line costs double, so all but the ends are aligned, and the
    /// ends overlap them.
    TACMAP_DETAIL_STEP void project(std::size_t count, Pixel* pixels) const {
        // Half a million cache lines outgrow the caches, and memory streams best to a loop with a single load.
        if (Kind == Layout::scattered && stride >= 64 && count >= 500000) {
            for (std::size_t i = 0; i < count; ++i) write(gather_pairs(first + i * stride, 0), pixels + i, 1);
            return;
        }
        constexpr std::size_t half = width / 2;
        project_half_block(0, pixels);
        std::size_t i = half - reinterpret_cast<std::uintptr_t>(pixels) / sizeof(Pixel) % half;
        if constexpr (Kind == Layout::pairs) {
            for (; i + cached_points < count; i += width) {
                prefetch_ahead(first + i * sizeof(WorldPoint), sizeof(WorldPoint));
                project_block(i, pixels);
            }
        }
        for (; i + width <= count; i += width) project_block(i, pixels);
        project_block(count - width, pixels);
    }
};

template <Layout Kind>
TACMAP_DETAIL_STEP std::size_t project_pairs(const MapKernel& map, const Lanes& points, std::size_t count,
                                             Pixel* pixels) {
    const MapAxis both{splat_pair(map.anchor.x, map.anchor.y), splat_pair(map.xx, map.yy), splat_pair(map.xy, map.yx),
                       splat_pair(map.anchor_pixel.x, map.anchor_pixel.y)};
    const Doubles origin = splat_pair(points.east.origin, points.north.origin);
    if (map.turned) {
        MapPairs<true, Kind>{both, origin, points.east.first, points.east.stride}.project(count, pixels);
    } else {
        MapPairs<false, Kind>{both, origin, points.east.first, points.east.stride}.project(count, pixels);
    }
    return count;
}

/// `map` has the lanes' signs in it. Returns how many points it took.
TACMAP_DETAIL_KERNEL std::size_t project_blocks(Tag, const MapKernel& map, const Lanes& points, std::size_t count,
                                                Pixel* pixels) {
    if (count < width) return 0;
    if (gap(points.east, points.north) == sizeof(float) && !goes_through_double(points)) {
        return points.east.stride == sizeof(WorldPoint) ? project_pairs<Layout::pairs>(map, points, count, pixels)
                                                        : project_pairs<Layout::scattered>(map, points, count, pixels);
    }
    if (gap(points.east, points.north) == sizeof(double) && points.doubles) {
        return project_pairs<Layout::wide>(map, points, count, pixels);
    }
    MapBlocks kernel{{splat(map.anchor.x), splat(map.xx), splat(map.xy), splat(map.anchor_pixel.x)},
                     {splat(map.anchor.y), splat(map.yy), splat(map.yx), splat(map.anchor_pixel.y)},
                     map.turned,
                     pixels};
    return for_each_block(kernel, points, count);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/map_body.hpp ----

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

// clang-format on

namespace tacmap::detail {

/// The same map for lanes that are read without their signs.
inline MapKernel with_signs_of(const Lanes& points, const MapKernel& map) {
    return {{signed_as(points.east, map.anchor.x), signed_as(points.north, map.anchor.y)},
            map.anchor_pixel,
            signed_as(points.east, map.xx),
            signed_as(points.north, map.xy),
            signed_as(points.east, map.yx),
            signed_as(points.north, map.yy),
            map.turned};
}

/// Fills `pixels` for the first `count` points.
inline void project_many(const MapKernel& map, const Lanes& points, std::size_t count, Pixel* pixels,
                         InstructionSet set = best_instruction_set()) {
    // Only an anchor pixel of -0 would show the sign of a zero offset, which the kernels do not keep.
    if (bits_of(map.anchor_pixel.x) == sign_bit || bits_of(map.anchor_pixel.y) == sign_bit)
        set = InstructionSet::scalar;
    const auto blocks = [&](auto tag) {
        return project_blocks(tag, with_signs_of(points, map), points, count, pixels);
    };
    for (std::size_t i = run_kernel(set, points, blocks); i < count; ++i) {
        const WorldPoint3 point = read_point(points, i);
        pixels[i] = project_one(map, {point.x, point.y});
    }
}

}  // namespace tacmap::detail

// ---- end of detail/batch/map_kernel.hpp ----

namespace tacmap {

/// Where a world point is on the minimap.
struct MapSpot {
    /// The point's own pixel, even if that is outside the frame (MAP-2).
    Pixel pixel;
    /// True if the point is within both the bounds and the frame's shape (MAP-8).
    bool inside = false;
    /// Where a ping's marker goes: the point is clamped to the bounds, and then to the frame's shape (MAP-7).
    Pixel pinned;
    /// Where an edge marker goes: a pixel outside the frame's shape is moved straight towards the centre, as far as the
    /// edge (MAP-9).
    Pixel rim;
};

/// A 2D transform for a shader. It takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy) (MAP-16).
struct Affine {
    float xx = 1, xy = 0, dx = 0;
    float yx = 0, yy = 1, dy = 0;
};

class MapProjection;

namespace detail {
inline const Frame& frame_of(const MapProjection& projection);
inline Ground ground_of(const MapProjection& projection);
inline const MapKernel& kernel_of(const MapProjection& projection);
}  // namespace detail

/// A MapView that has been checked, and can convert between the world and physical pixels.
/// It is cheap to make, so make one each frame. It then follows every resize and every move of the camera.
class MapProjection {
public:
    /// Checks a view. Refuses an empty or non-finite frame or bounds, a non-finite centre or heading, a zoom, scale or
    /// squash that is not finite and above zero, an enum out of range, and sizes that a float cannot hold (MAP-4).
    static Result<MapProjection> create(const MapView& view) {
        if (!is_valid(view.frame)) return Error::bad_frame;
        if (!is_valid(view.bounds)) return Error::bad_bounds;
        if (view.center && !is_finite(*view.center)) return Error::point_not_finite;
        if (!detail::all_finite(view.heading)) return Error::heading_not_finite;
        if (!detail::is_positive(view.zoom)) return Error::bad_zoom;
        if (!detail::is_positive(view.ui_scale)) return Error::bad_ui_scale;
        if (!detail::is_positive(view.squash)) return Error::bad_squash;
        if (view.shape > FrameShape::circle || view.fit > MapFit::turned || view.wrap > MapWrap::both) {
            return Error::bad_enum;
        }
        const MapProjection projection(view);
        if (!projection.fits_float()) return Error::out_of_float_range;
        return projection;
    }

    const MapView& view() const { return view_; }

    /// Gives the pixel of a point, even if that is outside the frame.
    /// The pixel is not finite if the point is not, or if the point is so far away that a float overflows.
    /// In a world that wraps, it is the pixel of the copy that is nearest the view's centre (VIEW-3).
    Pixel to_pixel(WorldPoint point) const {
        if (view_.wrap == MapWrap::none || !is_finite(point)) return detail::project_one(kernel_, point);
        return detail::to_point<Pixel>(transform_.to_pixel(ground().nearest_copy(detail::to_vec(point))));
    }

    /// Does to_pixel() for many points, and returns the part of `pixels` that it filled. The results are the same to
    /// the bit, except for the sign and payload of a NaN.
    /// `pixels` must have room for every point, and must not overlap the points. Too little room trips TACMAP_ASSERT.
    /// With assertions off, the call stops when `pixels` is full.
    Span<Pixel> to_pixels(const PointView& points, Span<Pixel> pixels) const {
        const std::size_t count = detail::room_for(points.size(), pixels.size());
        if (view_.wrap == MapWrap::none) {
            detail::project_many(kernel_, detail::lanes_of(points), count, pixels.data());
        } else {
            for (std::size_t i = 0; i < count; ++i) pixels[i] = to_pixel(on_ground(points[i]));
        }
        return {pixels.data(), count};
    }

    /// Gives a point's pixel, whether it is in view, and where to mark it if not. Gives none for a non-finite point.
    std::optional<MapSpot> project(WorldPoint point) const {
        using detail::to_point;
        if (!is_finite(point)) return std::nullopt;
        const detail::Ground world = ground();
        const detail::Vec place = world.nearest_copy(detail::to_vec(point));
        const detail::Vec exact = transform_.to_pixel(place);
        const Pixel plain = to_pixel(point);
        const Pixel pixel = is_finite(plain) ? plain : to_point<Pixel>(exact);

        // A pixel that stopped at the end of float32 is not where the point is.
        const bool in_shape = frame_.contains(is_finite(plain) ? detail::to_vec(plain) : exact);
        const detail::Vec on_map = world.nearest_on_map(place);
        const bool inside = in_shape && on_map.x == place.x && on_map.y == place.y;
        return MapSpot{pixel, inside, inside ? pixel : to_point<Pixel>(frame_.nearest(transform_.to_pixel(on_map))),
                       in_shape ? pixel : to_point<Pixel>(frame_.rim(exact))};
    }

    /// Gives the place in the world under a pixel. It is always within the bounds.
    /// Gives none if the pixel is outside the frame's shape, or in a margin beside the map (MAP-5, MAP-6).
    std::optional<WorldPoint> pick(Pixel pixel) const {
        if (!covers(pixel)) return std::nullopt;
        const detail::Vec point = transform_.to_world(detail::to_vec(pixel));
        const detail::Vec on_map = ground().nearest_on_map(point);
        if (detail::magnitude(point.x - on_map.x) * transform_.scale.x > frame_.slack() ||
            detail::magnitude(point.y - on_map.y) * transform_.scale.y > frame_.slack()) {
            return std::nullopt;
        }
        return ground().in_bounds(on_map);
    }

    /// True if the pixel is within the frame's shape. That includes the margins beside the map, where pick() finds
    /// nothing but you may still want to keep a click from the game.
    bool covers(Pixel pixel) const { return is_finite(pixel) && frame_.contains(detail::to_vec(pixel)); }

    /// Like pick(), but it never misses: the pixel is first clamped to the frame's shape, and the place to the bounds.
    /// Gives none only for a non-finite pixel.
    std::optional<WorldPoint> pick_nearest(Pixel pixel) const {
        if (!is_finite(pixel)) return std::nullopt;
        const detail::Vec point = transform_.to_world(frame_.nearest(detail::to_vec(pixel)));
        return pick(pixel).value_or(ground().in_bounds(point));
    }

    /// The physical pixels that the whole map would cover, ignoring the view's centre, zoom, heading and squash
    /// (MAP-15).
    Rect content_rect() const {
        const detail::Vec scale = fitted_scale({0, 1}, 1);
        const detail::Vec size{scale.x * detail::width_of(view_.bounds), scale.y * detail::height_of(view_.bounds)};
        return detail::rect_of({frame_.center - size * 0.5, frame_.center + size * 0.5});
    }

    /// The frame in physical pixels. Use it as the scissor rectangle for sprites and text.
    Rect frame_rect() const { return detail::rect_of(frame_.box()); }

    /// Converts a heading in the world to a direction on the screen, in degrees clockwise from up, from 0 to below 360.
    /// A non-finite heading gives 0 (DRAW-8).
    float turn_of(float heading) const {
        if (!detail::all_finite(heading)) return 0;
        if (transform_.scale.x == transform_.scale.y && view_.squash == 1) {
            return detail::wrap_degrees(std::fmod(detail::wide(heading), 360.0) -
                                        std::fmod(detail::wide(view_.heading), 360.0));
        }
        const detail::Vec step = transform_.step_to_pixels(detail::bearing(detail::wide(heading)));
        return detail::heading_of({step.x, -step.y});
    }

    /// The projection as a transform, for a shader (MAP-16).
    Affine world_to_pixel() const {
        return affine(transform_.step_to_pixels({1, 0}), transform_.step_to_pixels({0, 1}), transform_.to_pixel({}));
    }

    /// The inverse of world_to_pixel().
    Affine pixel_to_world() const {
        return affine(transform_.step_to_world({1, 0}), transform_.step_to_world({0, 1}), transform_.to_world({}));
    }

private:
    friend const detail::Frame& detail::frame_of(const MapProjection& projection);
    friend detail::Ground detail::ground_of(const MapProjection& projection);
    friend const detail::MapKernel& detail::kernel_of(const MapProjection& projection);

    explicit MapProjection(const MapView& valid)
        : view_(valid), frame_(valid.frame, valid.ui_scale, valid.shape == FrameShape::circle) {
        using detail::to_point;
        const detail::Vec center = valid.center ? detail::to_vec(*valid.center) : detail::middle_of(valid.bounds);
        const detail::Vec up = detail::bearing(detail::wide(valid.heading));
        const double squash = detail::wide(valid.squash);
        transform_ = {ground().home_copy(center), frame_.center, fitted_scale(up, squash) * detail::wide(valid.zoom),
                      up, squash};
        const auto anchor = to_point<WorldPoint>(transform_.world_center);
        const auto anchor_pixel = to_point<Pixel>(transform_.to_pixel(detail::to_vec(anchor)));
        const Affine matrix = world_to_pixel();
        kernel_ = {anchor, anchor_pixel, matrix.xx, matrix.xy, matrix.yx, matrix.yy, transform_.up.x != 0};
    }

    detail::Ground ground() const {
        return {transform_,
                detail::box_of(view_.bounds),
                {view_.wrap != MapWrap::none ? detail::width_of(view_.bounds) : 0,
                 view_.wrap == MapWrap::both ? detail::height_of(view_.bounds) : 0}};
    }

    detail::Vec fitted_scale(detail::Vec up, double squash) const {
        const detail::Vec size{detail::width_of(view_.bounds), detail::height_of(view_.bounds)};
        if (view_.fit == MapFit::turned) {
            const detail::MapTransform turn{{}, {}, {0.5, 0.5}, up, squash};
            const double scale = detail::lesser(frame_.room_along(turn.step_to_pixels(size)),
                                                frame_.room_along(turn.step_to_pixels({size.x, -size.y})));
            return {scale, scale};
        }
        const double across = 2 * frame_.half_size.x / size.x;
        const double down = 2 * frame_.half_size.y / size.y;
        if (view_.fit == MapFit::stretch) return {across, down};
        return {detail::lesser(across, down), detail::lesser(across, down)};
    }

    bool fits_float() const {
        const auto is_normal = [](double size) {
            return size >= detail::smallest_normal_float && size <= detail::largest_float;
        };
        return is_normal(transform_.scale.x) && is_normal(transform_.scale.y) && is_normal(frame_.reach) &&
               is_normal(transform_.scale.x * transform_.squash) && is_normal(transform_.scale.y * transform_.squash) &&
               is_normal(2 * frame_.half_size.x) && is_normal(2 * frame_.half_size.y);
    }

    static Affine affine(detail::Vec x_step, detail::Vec y_step, detail::Vec origin) {
        using detail::narrow;
        return {narrow(x_step.x), narrow(y_step.x), narrow(origin.x),
                narrow(x_step.y), narrow(y_step.y), narrow(origin.y)};
    }

    MapView view_;
    detail::Frame frame_;
    detail::MapTransform transform_;
    detail::MapKernel kernel_;
};

inline const detail::Frame& detail::frame_of(const MapProjection& projection) { return projection.frame_; }
inline detail::Ground detail::ground_of(const MapProjection& projection) { return projection.ground(); }
inline const detail::MapKernel& detail::kernel_of(const MapProjection& projection) { return projection.kernel_; }

}  // namespace tacmap

// ---- end of map/projection.hpp ----

namespace tacmap::detail {

inline Canvas canvas_of(const MapProjection& projection, Output output) {
    return {output, projection.view().ui_scale, frame_of(projection), ground_of(projection)};
}

/// Calls `visit(Pixel)` with the pixel of a finite point, or in a world that wraps, with that of each copy which may be
/// within `margin` pixels of the frame. Drawing and picking share this, so they cannot disagree.
template <class Visit>
void for_each_pixel(const MapProjection& projection, WorldPoint point, double margin, Visit&& visit) {
    if (projection.view().wrap == MapWrap::none) {
        if (const Pixel pixel = projection.to_pixel(point); is_finite(pixel)) visit(pixel);
        return;
    }
    const Frame& frame = frame_of(projection);
    const Ground ground = ground_of(projection);
    const Vec place = ground.home_copy(to_vec(point));
    const Box seen = ground.transform.box_to_world(frame.box().grown(margin + frame.slack())).within(ground.window());
    ground.for_each_copy({place, place}, seen, [&](Vec shift) {
        const Vec pixel = ground.transform.to_pixel(place + shift);
        if (greater(magnitude(pixel.x), magnitude(pixel.y)) <= largest_float) visit(to_point<Pixel>(pixel));
    });
}

/// The centre of some copy of a finite point is in the frame's shape.
inline bool is_in_frame(const MapProjection& projection, WorldPoint point) {
    bool found = false;
    for_each_pixel(projection, point, 0, [&](Pixel pixel) { found = found || projection.covers(pixel); });
    return found;
}

}  // namespace tacmap::detail

// ---- end of detail/map/view_canvas.hpp ----

// ---- detail/callout/painter.hpp ----
// Draws callouts at pixels that the minimap or the camera has chosen.

// ---- callout/style.hpp ----
// How callouts and their wheel look.

namespace tacmap {

/// How callouts look on the minimap and over the world. Their shapes and colours are their kinds'.
/// Sizes are in logical units. A part is left out if its size is not a finite number above zero, or if its colour is
/// fully transparent (SHOW-1 to SHOW-6).
struct CalloutStyle {
    float map_size = 14;     ///< Of a symbol on the minimap.
    float screen_size = 24;  ///< Of a symbol over the world.
    float text_size = 11;    ///< Of the distance, and of the count of acknowledgements.
    Color text_color{};
    Color edge_color{0, 0, 0, 208};  ///< For the glyphs' outlines, and the text's shadow.
    Millis pulse_ms = 700;           ///< How long a ring spreads from a new or renewed callout. 0 draws none.
    DistanceStyle distance{};
};

/// How the wheel looks. Its radius is in its settings. Parts are left out as in CalloutStyle (WHEEL-9 to WHEEL-11).
struct CalloutWheelStyle {
    Color sector_color{12, 14, 18, 176};  ///< Also backs the middle.
    Color picked_color{112, 120, 136, 224};
    Color line_color{255, 255, 255, 72};  ///< Between the sectors.
    Color text_color{};
    Color edge_color{0, 0, 0, 208};  ///< For the glyphs' outlines, and the text's shadow.
    float symbol_size = 26;
    float text_size = 12;
};

}  // namespace tacmap

// ---- end of callout/style.hpp ----

// ---- detail/draw/arcs.hpp ----
// Draws circles and sectors of the world, smooth at any zoom. Only the part in view is paid for (DRAW-12).

#include <cmath>

namespace tacmap::detail {

struct Circle {
    Vec center;
    double radius;

    Vec at(Vec direction) const { return center + direction * radius; }
    Box box() const { return Box{center, center}.grown(radius); }
    Circle moved(Vec shift) const { return {center + shift, radius}; }
};

inline int sides_of(const Canvas& canvas, const Circle& circle) {
    return circle_sides(mul(circle.radius, canvas.ground().transform.most_stretch()));
}

/// Calls `visit(Vec)` for the corners `corner(0)` to `corner(steps)` of an arc, in order, each step being so many
/// degrees. Where a run of them lies outside `seen`, only its ends are visited, and the chord between is outside too.
template <class Corner, class Visit>
void trace_arc(const Box& seen, int steps, double step_degrees, Corner&& corner, Visit&& visit) {
    struct Stop {
        int step;
        Vec point;
    };
    Stop ahead[16] = {{steps, corner(steps)}};  // Each halves the run to the one before it.
    Stop at{0, corner(0)};
    visit(at.point);
    for (int pending = 1; pending > 0;) {
        const Stop& next = ahead[pending - 1];
        const int run = next.step - at.step;
        // Up to a quarter turn, an arc strays from its chord by less than a quarter of the chord's length.
        const auto hidden = [&] {
            return run * step_degrees <= 90 &&
                   !Box{at.point, at.point}.including(next.point).grown(length(next.point - at.point) / 4).meets(seen);
        };
        if (run > 1 && !hidden()) {
            ahead[pending++] = {at.step + run / 2, corner(at.step + run / 2)};
        } else {
            at = ahead[--pending];
            visit(at.point);
        }
    }
}

/// Calls `visit(Vec)` for a whole circle's corners, clockwise from north and back to it, as trace_arc() does.
template <class Visit>
void trace_circle(const Canvas& canvas, const Circle& circle, Visit&& visit) {
    const int sides = sides_of(canvas, circle);
    trace_arc(
        canvas.seen(), sides, 360.0 / sides, [&](int step) { return circle.at(circle_corner(step, sides)); }, visit);
}

inline void stroke(const Canvas& canvas, const Circle& circle, float width, const Ink& ink) {
    Pen pen(canvas, width, ink);
    pen.follow_circle();
    trace_circle(canvas, circle, [&pen](Vec corner) { pen.to(corner); });
    pen.finish();
}

/// The sector that runs clockwise from the bearing `start` for `arc` degrees, from 0 to 360, cut to the map.
inline void fill_sector(const Canvas& canvas, Circle circle, double start, double arc, const Ink& ink) {
    // A radius far past all that is seen changes nothing, and would make every cut coarse.
    const Box seen = canvas.seen();
    const double farthest = length(seen.nearest(circle.center) - circle.center) + length(seen.high - seen.low);
    circle.radius = lesser(circle.radius, mul(farthest, 16.0));

    const int halves = arc > 180 ? 2 : 1;  // A wider sector is not convex.
    const double half_arc = arc / halves;
    const int steps = greater(static_cast<int>(std::ceil(half_arc / (360.0 / sides_of(canvas, circle)))), 1);
    for (int half = 0; half < halves; ++half) {
        Corners sector;
        sector.push_back(circle.center);
        const auto corner = [&](int step) {
            return circle.at(bearing(start + rounded(half_arc * (half * steps + step) / steps)));
        };
        trace_arc(seen, steps, half_arc / steps, corner, [&](Vec point) {
            if (sector.size() == circle_steps / 2 + 2) {  // The rest of the room is for what clipping adds.
                const Vec last = sector[sector.size() - 1];
                canvas.fill_on_map(sector, ink);
                sector.clear();
                sector.push_back(circle.center);
                sector.push_back(last);
            }
            sector.push_back(point);
        });
        canvas.fill_on_map(sector, ink);
    }
}

}  // namespace tacmap::detail

// ---- end of detail/draw/arcs.hpp ----

namespace tacmap::detail {

/// A callout with what its kind says of its look (SHOW-1).
struct ShownCallout {
    Callout callout;
    Symbol symbol;
    double opacity = 1;

    ShownCallout(const Callout& live, const CalloutKind& kind)
        : callout(live), symbol{kind.glyph, kind.image, kind.color, live.sender, {SourceKind::callout, 0, live.id}} {
        if (!kind.lifetime_ms) return;
        opacity = ramp(wide(*kind.lifetime_ms - live.age_ms), 0, lesser(wide(*kind.lifetime_ms) / 2, 500.0));
    }
};

/// Where a callout stands on the screen.
struct CalloutSpot {
    Vec pixel{};
    Vec way{};        ///< A unit vector towards its true place, if it is held at an edge.
    double held = 0;  ///< How much of its pointer shows, from 0 to 1.
};

/// Where a caption stands, unless the edge or the pointer is in its way.
enum class CaptionSide : std::uint8_t { above, below };

/// Draw every symbol from the oldest callout to the newest, and then the captions from the newest to the oldest.
class CalloutPainter {
public:
    /// Captions keep within `room`. The size is logical, finite and above zero. The style outlives the painter.
    CalloutPainter(const Canvas& screen, const Box& room, float size, const CalloutStyle& style)
        : canvas_(screen), room_(room), size_(screen.physical(size)), style_(style) {}

    double size() const { return size_; }

    /// SHOW-2
    void draw_symbol(const ShownCallout& shown, const CalloutSpot& spot) const {
        const MarkPainter painter = painter_at(shown, spot);
        if (shown.callout.age_ms < style_.pulse_ms) {
            const double spread = ramp(wide(shown.callout.age_ms), 0, wide(style_.pulse_ms));
            const Ink ring = painter.ink(shown.symbol.color, mul(shown.opacity, 1 - spread));
            if (ring.color.a != 0) stroke(canvas_, Circle{spot.pixel, mul(size_, 0.5 + spread)}, 2, ring);
        }
        painter.draw_symbol(shown.opacity);
        painter.draw_pointer(spot.way, mul(shown.opacity, spot.held));
    }

    bool wants_captions() const { return is_positive(style_.text_size) && !captioned_.full(); }

    /// Call it only while wants_captions() (SHOW-3).
    void draw_caption(const ShownCallout& shown, const CalloutSpot& spot, std::optional<double> distance,
                      CaptionSide usual) {
        const double text_size = canvas_.physical(style_.text_size);
        const FixedText<36> text = caption_of(shown.callout, distance);
        // The host measures text, so this is an estimate.
        const double reach = mul(text_size, greater(mul(wide(text.size()), 0.3), 2.0));
        double opacity = shown.opacity;
        for (const Captioned& newer : captioned_) {
            const double apart = greater(magnitude(newer.pixel.x - spot.pixel.x) / (reach + newer.reach),
                                         magnitude(newer.pixel.y - spot.pixel.y) / (size_ + text_size));
            opacity = lesser(opacity, ramp(apart, 1, 1.25));
        }
        captioned_.push_back({spot.pixel, reach});

        const double down = usual == CaptionSide::below ? 1 : -1;
        const double to_edge = usual == CaptionSide::below ? room_.high.y - spot.pixel.y : spot.pixel.y - room_.low.y;
        const bool blocked = to_edge < size_ + text_size || (spot.held > 0 && mul(spot.way.y, down) > 0.5);
        const double drop = mul(size_, 0.625) + text_size / 2;
        const double margin = lesser(reach, (room_.high.x - room_.low.x) / 2);
        const Vec pixel{clamped(spot.pixel.x, room_.low.x + margin, room_.high.x - margin),
                        spot.pixel.y + mul(drop, blocked ? -down : down)};
        painter_at(shown, spot).write(text, pixel, style_.text_size, style_.text_color, opacity);
    }

private:
    struct Captioned {
        Vec pixel{};
        double reach = 0;  ///< Half its width.
    };

    MarkPainter painter_at(const ShownCallout& shown, const CalloutSpot& spot) const {
        return {canvas_, Layer::callouts, shown.symbol, spot.pixel, size_, style_.edge_color};
    }

    FixedText<36> caption_of(const Callout& callout, std::optional<double> distance) const {
        FixedText<36> text;
        if (distance) text.append(distance_text(*distance, style_.distance));
        if (callout.acknowledgements == 0) return text;
        text.append(text.empty() ? "+" : " +");
        append_number(text, static_cast<int>(lesser<std::uint32_t>(callout.acknowledgements, 99)));
        return text;
    }

    Canvas canvas_;
    Box room_;
    double size_;
    const CalloutStyle& style_;
    FixedList<Captioned, 32> captioned_;
};

}  // namespace tacmap::detail

// ---- end of detail/callout/painter.hpp ----

namespace tacmap::detail {

/// Along the ground, as on the compass bar, so that a player reads one number everywhere.
inline std::optional<double> distance_to(const Callout& callout, std::optional<WorldPoint> from, Vec period = {}) {
    if (!from || !is_finite(*from)) return std::nullopt;
    return length(shorter_step(to_vec(callout.position) - to_vec(*from), period));
}

/// SHOW-4. The projection and the style outlive it.
class MapCallouts {
public:
    MapCallouts(const MapProjection& projection, std::optional<WorldPoint> from, const CalloutStyle& style,
                Output output)
        : frame_(frame_of(projection)),
          ground_(ground_of(projection)),
          from_(from),
          painter_({output, projection.view().ui_scale, frame_}, frame_.box(), style.map_size, style),
          inner_(frame_.inset(lesser(painter_.size(), frame_.radius() / 2))) {}

    bool wants_captions() const { return painter_.wants_captions(); }

    void draw_symbol(const ShownCallout& shown) const {
        const Vec place = place_of(shown);
        if (ground_.wraps()) {
            const Box seen = ground_.transform.box_to_world(frame_.box().grown(2 * painter_.size()));
            ground_.for_each_copy({place, place}, seen.within(ground_.window()), [&](Vec shift) {
                if (shift.x == 0 && shift.y == 0) return;
                painter_.draw_symbol(shown, {ground_.transform.to_pixel(place + shift)});
            });
        }
        painter_.draw_symbol(shown, spot_of(place));
    }

    /// Above, because a mark has its name below.
    void draw_caption(const ShownCallout& shown) {
        painter_.draw_caption(shown, spot_of(place_of(shown)), distance_to(shown.callout, from_, ground_.period),
                              CaptionSide::above);
    }

private:
    Vec place_of(const ShownCallout& shown) const {
        return ground_.nearest_on_map(ground_.nearest_copy(to_vec(shown.callout.position)));
    }

    CalloutSpot spot_of(Vec place) const {
        const Vec pixel = ground_.transform.to_pixel(place);
        if (inner_.contains(pixel)) return {pixel};
        const Vec offset = pixel - frame_.center;
        const Vec held = inner_.rim(pixel);
        return {held, offset * (1 / length(offset)), ramp(length(pixel - held), 0, painter_.size() / 2)};
    }

    const Frame& frame_;
    Ground ground_;
    std::optional<WorldPoint> from_;
    CalloutPainter painter_;
    Frame inner_;
};

/// SHOW-5. The camera and the view are valid. The camera and the style outlive it.
class ScreenCallouts {
public:
    ScreenCallouts(const Camera& camera, const ScreenView& view, std::optional<WorldPoint> from,
                   const CalloutStyle& style, Output output)
        : markers_(camera, view),
          from_(from),
          painter_({output, view.ui_scale, Frame(view.viewport, view.ui_scale, false)}, markers_.area(),
                   style.screen_size, style) {
        markers_.leave_room_for(painter_.size());
    }

    bool wants_captions() const { return painter_.wants_captions(); }
    void draw_symbol(const ShownCallout& shown) const { painter_.draw_symbol(shown, spot_of(shown)); }
    void draw_caption(const ShownCallout& shown) {
        painter_.draw_caption(shown, spot_of(shown), distance_to(shown.callout, from_), CaptionSide::below);
    }

private:
    CalloutSpot spot_of(const ShownCallout& shown) const {
        const ScreenMarker marker = markers_.at(shown.callout.position);
        if (!marker.at_edge) return {to_vec(marker.pixel)};
        const Vec up = bearing(wide(marker.turn));
        return {to_vec(marker.pixel), {up.x, -up.y}, 1};
    }

    ScreenMarkers markers_;
    std::optional<WorldPoint> from_;
    CalloutPainter painter_;
};

}  // namespace tacmap::detail

// ---- end of detail/callout/spots.hpp ----

namespace tacmap {

namespace detail {
template <class Client>
ShownCallout shown_callout(const Client& client, CalloutId id, Millis now) {
    const Callout callout = *client.find(id, now);
    return {callout, *client.kind(callout.kind)};
}

template <class Client, class Surface>
void draw_callouts(const Client& client, Millis now, Surface surface) {
    const auto ids = client.newest_first(now);
    for (std::size_t i = ids.size(); i > 0; --i) surface.draw_symbol(shown_callout(client, ids[i - 1], now));
    for (const CalloutId id : ids) {
        if (surface.wants_captions()) surface.draw_caption(shown_callout(client, id, now));
    }
}

template <class Client>
void hang_callouts(CompassRows& rows, const Client& client, Millis now) {
    for (const CalloutId id : client.newest_first(now)) {
        const ShownCallout shown = shown_callout(client, id, now);
        rows.add(shown.symbol, on_ground(shown.callout.position), true, shown.opacity);
    }
}
}  // namespace detail

/// Draws a client's callouts on the map, to a sink, a DrawList or a Mesh. MapScene::callouts does this for you.
/// A callout that is out of view stays just inside the frame's edge, and points the way.
/// `from` is the player's place. With none, no distance is written.
/// Each command has the sender as its id, and the callout as its source (SHOW-1 to SHOW-4).
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_callouts_on_map(const MapProjection& projection, const CalloutClient<Players, PerSender>& client,
                          std::optional<WorldPoint> from, Millis now, const CalloutStyle& style, Sink&& sink) {
    if (!detail::is_positive(style.map_size)) return;
    detail::draw_callouts(client, now, detail::MapCallouts(projection, from, style, sink));
}

/// Like draw_callouts_on_map(), over the game's own 3D view. A callout that is beside or behind the camera stays inside
/// the view's safe area or inset, on the side that the player should turn to.
/// It draws nothing if project_to_screen() would refuse the camera or the view (SHOW-5).
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_callouts_on_screen(const std::optional<Camera>& camera, const ScreenView& view,
                             const CalloutClient<Players, PerSender>& client, std::optional<WorldPoint> from,
                             Millis now, const CalloutStyle& style, Sink&& sink) {
    if (!detail::is_positive(style.screen_size) || !detail::validate(camera) || !detail::validate(view)) return;
    detail::draw_callouts(client, now, detail::ScreenCallouts(*camera, view, from, style, sink));
}

/// Draws the compass bar with a client's callouts as well as `marks`. The callouts take the higher rows, newest first
/// (SHOW-6).
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_compass_bar(const CompassBar& bar, Span<const CompassMark> marks,
                      const CalloutClient<Players, PerSender>& client, Millis now, const CompassBarStyle& style,
                      Sink&& sink) {
    detail::draw_bar(bar, style, sink, [&](detail::CompassRows& rows) {
        detail::hang_callouts(rows, client, now);
        for (const CompassMark& mark : marks) rows.add(mark);
    });
}

}  // namespace tacmap

// ---- end of callout/draw.hpp ----

// ---- callout/draw_wheel.hpp ----
// Draws the wheel.

#include <cstddef>
#include <optional>

// ---- callout/wheel.hpp ----
// The wheel on which a player picks a callout's kind.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap {

inline constexpr std::size_t most_wheel_sectors = 12;  ///< The most kinds on a wheel.

/// The default kinds, clockwise from the top.
inline constexpr std::uint8_t default_wheel_kinds[] = {callout_kind::enemy,     callout_kind::going,
                                                       callout_kind::defend,    callout_kind::look,
                                                       callout_kind::need_help, callout_kind::danger};

/// What is on a wheel, and how far the player must move to pick it.
struct CalloutWheelSettings {
    /// The index of a kind for each sector, clockwise from the top. The wheel copies them.
    Span<const std::uint8_t> kinds = default_wheel_kinds;
    std::optional<std::uint8_t> click_kind = callout_kind::look;  ///< What a plain click gives, if anything.
    float radius = 130;            ///< In logical units. The pointer may go farther and still pick a sector.
    float dead_zone = 36;          ///< The radius of the middle, where nothing is picked.
    float stick_dead_zone = 0.5F;  ///< How far a stick must be tilted to pick, from 0 to below 1.
    Millis show_after_ms = 150;    ///< How long a still press lasts before the wheel shows, so a click draws none.
};

/// A wheel that is open, as it is at one moment.
struct OpenCalloutWheel {
    Pixel center;
    float radius = 0;     ///< In physical pixels.
    float dead_zone = 0;  ///< In physical pixels.
    float ui_scale = 1;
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
    /// Refuses a non-finite pixel, and a scale that is not finite and above zero (WHEEL-2).
    Result<void> press(Pixel center, Millis now, float ui_scale = 1) {
        if (!is_finite(center)) return Error::point_not_finite;
        if (!detail::is_positive(ui_scale)) return Error::bad_ui_scale;
        if (!gesture_) gesture_ = Gesture{center, ui_scale, now, {0, 0}, std::nullopt, false};
        return {};
    }

    /// Call this with the pointer's new physical pixel. Going back to the dead zone picks nothing (WHEEL-3).
    void move(Pixel pointer) {
        if (gesture_ && is_finite(pointer)) point_at(detail::to_vec(pointer) - detail::to_vec(gesture_->center));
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
        Pixel center;
        float ui_scale;
        Millis pressed;
        detail::Vec offset;
        std::optional<std::size_t> sector;
        bool has_picked;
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
    std::optional<Gesture> gesture_;
};

}  // namespace tacmap

// ---- end of callout/wheel.hpp ----

namespace tacmap {

namespace detail {
/// The wheel and the style outlive it.
class WheelPainter {
public:
    WheelPainter(const OpenCalloutWheel& wheel, Millis wait_ms, const CalloutWheelStyle& style, Output output)
        : canvas_(output, wheel.ui_scale),
          wheel_(wheel),
          style_(style),
          wait_ms_(wait_ms),
          count_(wheel.kinds.size()) {}

    /// WHEEL-9
    void draw_ring(const std::optional<CalloutKind>& chosen) const {
        const double inner = wide(wheel_.dead_zone);
        const double outer = wide(wheel_.radius);
        for (std::size_t sector = 0; sector < count_; ++sector) fill_band(sector, 0, inner, style_.sector_color);
        for (std::size_t sector = 0; sector < count_; ++sector) {
            fill_band(sector, inner, outer, wheel_.sector == sector ? style_.picked_color : style_.sector_color);
        }
        if (wheel_.sector && chosen) fill_band(*wheel_.sector, outer, outer + canvas_.physical(4), chosen->color);
        if (count_ == 1 || style_.line_color.a == 0) return;
        for (std::size_t sector = 0; sector < count_; ++sector) {
            const Vec ends[] = {at(wide(sector) - 0.5, inner), at(wide(sector) - 0.5, outer)};
            stroke(canvas_, ends, 1, {Layer::wheel, style_.line_color});
        }
    }

    /// WHEEL-10
    void draw_kind(std::size_t sector, const CalloutKind& kind) const {
        const double opacity = wait_ms_ > 0 ? 0.4 : 1;
        const double size = is_positive(style_.symbol_size) ? canvas_.physical(style_.symbol_size) : 0;
        const bool named = count_ <= most_named_sectors && is_positive(style_.text_size) && !kind.name.empty();
        const double text_size = named ? canvas_.physical(style_.text_size) : 0;
        const Vec middle = at(wide(sector), between_radii(0.55));
        const Symbol symbol{kind.glyph, kind.image, kind.color};
        const MarkPainter painter(canvas_, Layer::wheel, symbol, middle - Vec{0, 0.625} * text_size, size,
                                  style_.edge_color);
        if (size > 0) painter.draw_symbol(opacity);
        if (named) painter.write(kind.name, middle + Vec{0, size / 2}, style_.text_size, style_.text_color, opacity);
    }

    /// WHEEL-11
    void draw_middle(const std::optional<CalloutKind>& chosen) const {
        FixedText<longest_callout_text> text;
        if (wait_ms_ > 0) {
            append_number(text, static_cast<int>(lesser<Millis>((wait_ms_ - 1) / 1000 + 1, 9999)));
        } else if (chosen) {
            text.append(chosen->name);
        }
        const Symbol none{};
        const Vec center = to_vec(wheel_.center);
        MarkPainter(canvas_, Layer::wheel, none, center, 0, style_.edge_color)
            .write(text, center, style_.text_size, style_.text_color, 1);
    }

private:
    static constexpr std::size_t most_named_sectors = 8;

    double between_radii(double fraction) const {
        return wide(wheel_.dead_zone) + mul(wide(wheel_.radius) - wide(wheel_.dead_zone), fraction);
    }

    /// The pixel that is so many sectors clockwise from the top.
    Vec at(double sectors, double radius) const {
        const Vec up = bearing(mul(sectors, 360.0) / wide(count_));
        return to_vec(wheel_.center) + Vec{up.x, -up.y} * radius;
    }

    void fill_band(std::size_t sector, double inner, double outer, Color color) const {
        if (color.a == 0) return;
        const std::size_t steps = (circle_steps + count_ - 1) / count_;
        const auto edge = [&](std::size_t step) { return rounded(wide(sector * steps + step) / wide(steps)) - 0.5; };
        for (std::size_t step = 0; step < steps; ++step) {
            Corners piece;
            piece.push_back(at(edge(step), inner));
            piece.push_back(at(edge(step), outer));
            piece.push_back(at(edge(step + 1), outer));
            piece.push_back(at(edge(step + 1), inner));
            canvas_.fill(piece, {Layer::wheel, color});
        }
    }

    Canvas canvas_;
    const OpenCalloutWheel& wheel_;
    const CalloutWheelStyle& style_;
    Millis wait_ms_;
    std::size_t count_;
};
}  // namespace detail

/// Draws the wheel, if it is visible, to a sink, a DrawList or a Mesh, on the layer `wheel`. The picked sector is lit,
/// and the middle names what a release would give. During a lock-out it counts the seconds left instead.
/// The client supplies the kinds: a sector whose kind it lacks is empty (WHEEL-9 to WHEEL-11).
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_callout_wheel(const CalloutWheel& wheel, const CalloutClient<Players, PerSender>& client, Millis now,
                        const CalloutWheelStyle& style, Sink&& sink) {
    const std::optional<OpenCalloutWheel> open = wheel.state(now);
    if (!open || !open->visible) return;
    const std::optional<CalloutKind> chosen = open->kind ? client.kind(*open->kind) : std::nullopt;
    const detail::WheelPainter painter(*open, client.wait_ms(now), style, sink);
    painter.draw_ring(chosen);
    for (std::size_t sector = 0; sector < open->kinds.size(); ++sector) {
        if (const std::optional<CalloutKind> kind = client.kind(open->kinds[sector])) painter.draw_kind(sector, *kind);
    }
    painter.draw_middle(chosen);
}

}  // namespace tacmap

// ---- end of callout/draw_wheel.hpp ----

// ---- callout/server.hpp ----
// Decides who may place, cancel and hear each callout.

#include <cstddef>
#include <cstdint>
#include <optional>

// ---- detail/callout/seat.hpp ----
// What the server keeps for one player: what they have asked, and what they have been told.

#include <cstddef>
#include <cstdint>
#include <optional>

// ---- detail/callout/lockout.hpp ----
// One sender's rate limit, with its growing lock-out (CALL-10, CALL-11).

namespace tacmap::detail {

class Lockout {
public:
    Lockout() = default;

    /// The limit has been validated.
    explicit Lockout(const CalloutLimit& limit)
        : limit_(limit), window_(*Window::create({limit.count, limit.window_ms})) {}

    Millis wait_ms(Millis now) const { return greater<Millis>(length_ms_ - elapsed(began_, now), 0); }

    /// Counts a callout, or says that it must be held back.
    bool admit(Millis now) {
        if (wait_ms(now) > 0) return false;
        const Admission admission = *window_.admit(0, now);
        if (admission.admitted) return true;
        const bool forgiven = penalty_ms_ == 0 || elapsed(began_, now) - length_ms_ >= limit_.forgive_ms;
        const Millis doubled = penalty_ms_ + lesser(penalty_ms_, limit_.longest_lockout_ms - penalty_ms_);
        penalty_ms_ = forgiven ? limit_.lockout_ms : doubled;
        // Never shorter than the window's own wait, or a sender who waited as told would be locked out again.
        length_ms_ = greater(penalty_ms_, admission.wait_ms);
        began_ = now;
        return false;
    }

private:
    using Window = PingLimiter<1, most_callouts_in_window>;

    CalloutLimit limit_;
    Window window_;
    Millis began_ = 0;
    Millis length_ms_ = 0;
    Millis penalty_ms_ = 0;
};

}  // namespace tacmap::detail

// ---- end of detail/callout/lockout.hpp ----

namespace tacmap::detail {

/// None for the host's own calls, which are never late (CALL-12).
using RequestNumber = std::optional<std::uint32_t>;

/// A packet that is being filled with whole messages.
struct CalloutPacket {
    std::uint32_t match = 0;
    Span<std::uint8_t> room;
    std::size_t size = 0;

    bool append(CalloutMessage message, std::uint64_t serial) {
        message.match = match;
        message.serial = serial;
        const CalloutBytes bytes = encode_callout(message);
        if (bytes.size() > room.size() - size) return false;
        for (const std::uint8_t byte : bytes) room[size++] = byte;
        return true;
    }
};

/// A player as a sender, and as a listener to a table of so many slots.
template <std::size_t Slots>
class CalloutSeat {
public:
    /// Seats a player, whose messages are numbered from after `serial`. The limit has been validated.
    void give_to(HostId player, const CalloutLimit& limit, std::uint64_t serial) {
        player_ = player;
        lockout_ = Lockout(limit);
        serial_ = serial;
        for (std::uint32_t& request : latest_request_) request = 0;
        for (Knowledge& known : knows_) known = {};
        start_over();
    }

    HostId player() const { return player_; }
    std::uint64_t serial() const { return serial_; }
    Millis wait_ms(Millis now) const { return lockout_.wait_ms(now); }
    bool admit(Millis now) { return lockout_.admit(now); }

    bool is_late(std::uint8_t kind, RequestNumber request) const {
        return request && *request <= latest_request_[kind];
    }

    void note_request(std::uint8_t kind, RequestNumber request) {
        latest_request_[kind] = greater(latest_request_[kind], request.value_or(0));
        standing_due_ = true;
    }

    bool has_acknowledged(std::size_t index) const { return knows_[index].acknowledged; }
    void set_acknowledged(std::size_t index, bool acknowledged) { knows_[index].acknowledged = acknowledged; }

    /// The slot's callout has changed, so send it again if they have it.
    void note_change(std::size_t index) {
        if (knows_[index].told == Told::everything) knows_[index].told = Told::old_news;
    }

    /// CALL-17
    void start_over() {
        floor_ = serial_;
        next_slot_ = 0;
        standing_due_ = true;
        for (Knowledge& known : knows_) known.told = Told::nothing;
    }

    /// Sends a standing, if one is due (CALL-16).
    void tell_standing(Millis now, CalloutPacket& packet) {
        if (!standing_due_) return;
        CalloutMessage message{CalloutMessageType::standing};
        for (const std::uint32_t request : latest_request_) message.request = greater(message.request, request);
        message.floor = floor_;
        message.wait_ms = wait_ms(now);
        standing_due_ = !send(message, packet);
    }

    /// Where the next packet takes up. So a small packet each tick starves no slot, and many rescan none (CALL-16).
    std::size_t next_slot() const { return next_slot_; }
    void set_next_slot(std::size_t index) { next_slot_ = index; }

    /// `heard` is whether the slot has a live callout that they hear.
    bool is_up_to_date(std::size_t index, bool heard) const { return knows_[index].told == due(heard); }

    /// Sends the slot's callout, or that it has none for them. Returns false if that does not fit.
    bool tell(std::size_t index, bool heard, const Callout& callout, std::uint64_t order, CalloutPacket& packet) {
        CalloutMessage message{heard ? CalloutMessageType::live : CalloutMessageType::ended};
        message.slot = static_cast<std::uint16_t>(index);
        message.order = order;
        message.callout = callout;
        message.callout.acknowledged = knows_[index].acknowledged;
        if (!send(message, packet)) return false;
        knows_[index].told = due(heard);
        return true;
    }

private:
    enum class Told : std::uint8_t { nothing, old_news, everything };

    struct Knowledge {
        Told told = Told::nothing;
        bool acknowledged = false;
    };

    static Told due(bool heard) { return heard ? Told::everything : Told::nothing; }

    bool send(const CalloutMessage& message, CalloutPacket& packet) {
        if (!packet.append(message, serial_ + 1)) return false;
        ++serial_;
        return true;
    }

    HostId player_ = 0;
    Lockout lockout_;
    std::uint32_t latest_request_[most_callout_kinds]{};
    std::uint64_t serial_ = 0;
    std::uint64_t floor_ = 0;
    std::size_t next_slot_ = 0;
    bool standing_due_ = false;
    Knowledge knows_[Slots]{};
};

}  // namespace tacmap::detail

// ---- end of detail/callout/seat.hpp ----

// ---- detail/callout/table.hpp ----
// The server's callouts: which slot a new one takes, and how each moves and ends.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap::detail {

/// Seat n owns the slots from n * PerSender (CALL-4).
template <std::size_t Players, std::size_t PerSender>
class CalloutTable {
public:
    static constexpr std::size_t capacity = Players * PerSender;

    struct Slot {
        Callout callout;
        std::optional<HostId> last_target;  ///< It stays when the callout loses its target.
        std::uint64_t order = 0;
        Millis placed = 0;
        Millis reported = 0;
        std::uint32_t request = 0;  ///< The number of the request that last placed or renewed it.
        bool live = false;
        bool moved = false;  ///< Since it was last reported.
    };

    /// Takes valid settings, and forgets every callout.
    void adopt(const CalloutSettings& settings) {
        renew_radius_ = settings.renew_radius;
        follow_interval_ms_ = settings.follow_interval_ms;
        rules_.clear();
        for (const CalloutKind& kind : settings.kinds) {
            rules_.push_back({kind.lifetime_ms, static_cast<std::size_t>(kind.most_live)});
        }
        for (Slot& slot : slots_) slot = {};
        order_ = 0;
    }

    std::size_t kind_count() const { return rules_.size(); }
    const Slot& operator[](std::size_t index) const { return slots_[index]; }

    /// The slot whose last callout, live or not, has this id.
    std::optional<std::size_t> index_of(CalloutId id) const {
        const std::size_t index = slot_of(id);
        if (id < most_callout_slots || index >= capacity || slots_[index].callout.id != id) return std::nullopt;
        return index;
    }

    bool is_live(std::size_t index, Millis now) const {
        const Slot& slot = slots_[index];
        return slot.live && !has_expired(elapsed(slot.placed, now), rules_[slot.callout.kind].lifetime_ms);
    }

    Callout shown(std::size_t index, Millis now) const {
        Callout callout = slots_[index].callout;
        callout.age_ms = elapsed(slots_[index].placed, now);
        return callout;
    }

    /// CALL-5
    std::optional<std::size_t> slot_to_renew(std::size_t seat, const CalloutPlacement& placement, Millis now) const {
        std::optional<std::size_t> nearest;
        double least = mul(wide(renew_radius_), wide(renew_radius_));
        for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
            const Callout& callout = slots_[index].callout;
            if (!is_live(index, now) || callout.kind != placement.kind) continue;
            if (placement.target && slots_[index].last_target == placement.target) return index;
            const Vec apart = to_vec(callout.position) - to_vec(placement.position);
            const double above = wide(callout.position.z) - wide(placement.position.z);
            const double squared = dot(apart, apart) + mul(above, above);
            if (nearest ? squared >= least : squared > least) continue;
            nearest = index;
            least = squared;
        }
        return nearest;
    }

    /// CALL-6
    std::optional<std::size_t> slot_to_fill(std::size_t seat, std::uint8_t kind, Millis now) const {
        std::optional<std::size_t> empty;
        std::optional<std::size_t> oldest;
        std::size_t count = 0;
        for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
            if (!is_live(index, now)) {
                if (!empty) empty = index;
            } else if (slots_[index].callout.kind == kind) {
                if (!oldest || slots_[index].order < slots_[*oldest].order) oldest = index;
                ++count;
            }
        }
        return count >= rules_[kind].most_live ? oldest : empty;
    }

    /// Gives the slot a new callout, which put() then places.
    void begin(std::size_t index, HostId sender, std::uint8_t kind) {
        Slot& slot = slots_[index];
        const std::uint64_t held = slot.callout.id / most_callout_slots + 1;
        slot.callout = {held * most_callout_slots + index, sender, kind};
        slot.last_target.reset();
        slot.live = true;
    }

    void put(std::size_t index, const CalloutPlacement& placement, std::uint32_t request, Millis now) {
        Slot& slot = slots_[index];
        slot.callout.position = placement.position;
        slot.callout.target = placement.target;
        if (placement.target) slot.last_target = placement.target;
        slot.placed = now;
        slot.request = request;
        // From the clock, since a plain count would tell a client how often the other teams call out.
        slot.order = order_ = greater(order_ + 1, static_cast<std::uint64_t>(elapsed(0, now)));
    }

    void acknowledge(std::size_t index, HostId player) {
        ++slots_[index].callout.acknowledgements;
        slots_[index].callout.acknowledged_by = player;
    }

    /// Moves a callout to where its target was seen. Returns whether its listeners are now to be told (CALL-9).
    bool follow(std::size_t index, std::optional<WorldPoint3> seen, Millis now) {
        Slot& slot = slots_[index];
        if (!seen || !is_finite(*seen)) {
            slot.callout.target.reset();
            return true;
        }
        slot.moved = slot.moved || *seen != slot.callout.position;
        slot.callout.position = *seen;
        return slot.moved && elapsed(slot.reported, now) >= follow_interval_ms_;
    }

    void mark_reported(std::size_t index, Millis now) {
        slots_[index].reported = now;
        slots_[index].moved = false;
    }

    void end(std::size_t index) { slots_[index].live = false; }

private:
    struct Rule {
        std::optional<Millis> lifetime_ms;
        std::size_t most_live = 0;
    };

    float renew_radius_ = 0;
    Millis follow_interval_ms_ = 0;
    FixedList<Rule, most_callout_kinds> rules_;
    std::uint64_t order_ = 0;
    Slot slots_[capacity]{};
};

}  // namespace tacmap::detail

// ---- end of detail/callout/table.hpp ----

// ---- callout/outcome.hpp ----
// What the server answers to a request.

#include <cstdint>
#include <optional>

namespace tacmap {

/// What the server made of a request.
enum class CalloutVerdict : std::uint8_t {
    placed,
    renewed,
    cancelled,
    acknowledged,
    held_back,  ///< The sender is locked out by the rate limit.
    ignored,    ///< It is a duplicate, or a later request has overtaken it.
};

/// The server's answer to a request, for the host's logs and bots. Do not send it: write() tells the clients.
struct CalloutOutcome {
    CalloutVerdict verdict = CalloutVerdict::ignored;
    std::optional<CalloutId> id{};  ///< The callout, unless the request was held back or ignored.
    Millis wait_ms = 0;             ///< When held back: how much of the lock-out is left.
};

}  // namespace tacmap

// ---- end of callout/outcome.hpp ----

namespace tacmap {

/// The host's function that gives where `target` is, if `sender` can see it now. It gives none if the target is hidden
/// from them or gone.
using CalloutSight = Callback<std::optional<WorldPoint3>(HostId sender, HostId target)>;

/// Decides which callouts exist and who hears them. The default one has the default settings.
/// Hand it each request with receive(). Each tick, call update(), and then write() for each player.
/// It has room for `Players` players, and for `PerSender` callouts from each, so nobody can crowd out a teammate
/// (CALL-4).
template <std::size_t Players = 32, std::size_t PerSender = 8>
class CalloutServer {
    static constexpr std::size_t capacity = Players * PerSender;
    static_assert(capacity > 0 && capacity <= detail::most_callout_slots, "there must be 1 to 65536 slots");

public:
    CalloutServer() { adopt({}); }

    /// Starts a match: takes the settings, and forgets every callout and player. Configure the clients too.
    /// Refuses settings that are out of range (CALL-1).
    Result<void> configure(const CalloutSettings& settings) {
        if (const auto valid = detail::validate(settings); !valid) return valid;
        adopt(settings);
        return {};
    }

    /// Carries out one request from a CalloutClient. `sender` is the player whose connection it came on.
    /// Refuses bytes that are not exactly one request of this match, and whatever the three calls below refuse.
    /// A duplicate is ignored (CALL-12, CALL-15).
    Result<CalloutOutcome> receive(HostId sender, Bytes request, const Roster& roster, Millis now) {
        const auto [message, consumed] = detail::decode_callout(request, match_);
        if (!message) return message.error();
        if (consumed != request.size() || message->type >= Type::live) return Error::bad_callout_message;
        const Callout& asked = message->callout;
        if (message->type == Type::acknowledge) return acknowledge(sender, asked.id, roster, now);
        if (message->type == Type::cancel) return cancel_numbered(sender, asked.id, message->request, roster, now);
        return place_numbered(sender, {asked.kind, asked.position, asked.target}, message->request, roster, now);
    }

    /// Places or renews a callout directly, as for a bot. Refuses an unknown kind, a non-finite position, a sender who
    /// is not connected, and a sender or a callout for which there is no room (CALL-3 to CALL-6).
    Result<CalloutOutcome> place(HostId sender, const CalloutPlacement& placement, const Roster& roster, Millis now) {
        return place_numbered(sender, placement, std::nullopt, roster, now);
    }

    /// Ends one of the sender's callouts. If it has just ended anyway, the request is ignored.
    /// Refuses a sender who is not connected, an unknown id, and another player's callout (CALL-7).
    Result<CalloutOutcome> cancel(HostId sender, CalloutId id, const Roster& roster, Millis now) {
        return cancel_numbered(sender, id, std::nullopt, roster, now);
    }

    /// Counts a teammate's acknowledgement, once. Refuses a player who is not connected or for whom there is no room,
    /// a callout that is not live, and one that is their own or that they do not hear (CALL-8).
    Result<CalloutOutcome> acknowledge(HostId player, CalloutId id, const Roster& roster, Millis now) {
        if (!is_connected(roster, player)) return Error::unknown_player;
        const std::optional<Callout> callout = find(id, now);
        if (!callout) return Error::stale_callout;
        if (player == callout->sender || !hears(roster, callout->sender, player)) return Error::cannot_acknowledge;
        const std::optional<std::size_t> seat = take_seat(player, roster);
        if (!seat) return Error::too_many_players;

        const std::size_t index = detail::slot_of(id);
        if (seats_[*seat].has_acknowledged(index)) return CalloutOutcome{};
        seats_[*seat].set_acknowledged(index, true);
        table_.acknowledge(index, player);
        report(index, now);
        return CalloutOutcome{CalloutVerdict::acknowledged, id};
    }

    /// Ends the callouts that have expired or whose senders have left, and moves those that follow a target.
    /// If `sight` does not find a target, its callout stops following, and stays where it is. A target's position gets
    /// into a message only through `sight`, so a hidden unit is never given away (CALL-9, CALL-13).
    void update(const Roster& roster, Millis now, const CalloutSight& sight = {}) {
        for (std::size_t seat = 0; seat < seat_count_; ++seat) {
            const bool present = is_connected(roster, seats_[seat].player());
            if (!present) seats_[seat].start_over();
            for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
                const Callout& callout = table_[index].callout;
                if (!present || !table_.is_live(index, now)) {
                    table_.end(index);
                } else if (callout.target && table_.follow(index, sight(callout.sender, *callout.target), now)) {
                    report(index, now);
                }
            }
        }
    }

    /// Fills `packet` with the messages that this player has not been sent yet, and returns how many bytes they take.
    /// What does not fit waits, so call it until it returns 0. A player who is new, or has reconnected, is sent all
    /// that they hear. Every packet must arrive, but in any order and any number of times.
    /// Refuses a packet shorter than longest_callout_message, a player who is not in the roster, and one for whom
    /// there is no room (CALL-16).
    Result<std::size_t> write(HostId player, const Roster& roster, Millis now, Span<std::uint8_t> packet) {
        if (packet.size() < longest_callout_message) return Error::buffer_too_small;
        if (roster.find(player) == nullptr) return Error::unknown_player;
        if (!is_connected(roster, player)) return std::size_t{0};
        const std::optional<std::size_t> seat = take_seat(player, roster);
        if (!seat) return Error::too_many_players;
        return write_to(seats_[*seat], roster, now, packet);
    }

    /// Makes write() send this player everything afresh. Call it when their client has restarted, or has lost a
    /// packet, without the roster ever showing them as gone (CALL-17).
    void catch_up(HostId player) {
        if (const std::optional<std::size_t> seat = seat_of(player)) seats_[*seat].start_over();
    }

    /// Ends every callout, as between two rounds. Lock-outs go on, and write() tells the clients.
    void clear() {
        for (std::size_t index = 0; index < capacity; ++index) table_.end(index);
    }

    /// How long this player is still locked out for placing too many callouts, or 0 (CALL-10).
    Millis wait_ms(HostId player, Millis now) const {
        const std::optional<std::size_t> seat = seat_of(player);
        return seat ? seats_[*seat].wait_ms(now) : 0;
    }

    /// Gives the callout, or none if it is not live.
    std::optional<Callout> find(CalloutId id, Millis now) const {
        const std::optional<std::size_t> index = table_.index_of(id);
        if (!index || !table_.is_live(*index, now)) return std::nullopt;
        return table_.shown(*index, now);
    }

    /// Calls `visit(const Callout&)` for each live callout of every team.
    template <class Visit>
    void for_each(Millis now, Visit&& visit) const {
        for (std::size_t index = 0; index < capacity; ++index) {
            if (table_.is_live(index, now)) visit(table_.shown(index, now));
        }
    }

private:
    using Type = detail::CalloutMessageType;
    using Seat = detail::CalloutSeat<capacity>;
    using RequestNumber = detail::RequestNumber;

    void adopt(const CalloutSettings& settings) {
        match_ = settings.match;
        limit_ = settings.limit;
        table_.adopt(settings);
        seat_count_ = 0;
    }

    static bool is_connected(const Roster& roster, HostId id) {
        const Player* const player = roster.find(id);
        return player != nullptr && player->connected;
    }

    static bool hears(const Roster& roster, HostId sender, HostId listener) {
        return is_connected(roster, sender) && (listener == sender || roster.alliance(sender, listener).passive);
    }

    std::optional<std::size_t> seat_of(HostId player) const {
        for (std::size_t seat = 0; seat < seat_count_; ++seat) {
            if (seats_[seat].player() == player) return seat;
        }
        return std::nullopt;
    }

    /// A player who has left keeps their seat until it is needed, so that leaving does not end a lock-out.
    std::optional<std::size_t> take_seat(HostId player, const Roster& roster) {
        if (const std::optional<std::size_t> own = seat_of(player)) return own;
        std::size_t vacant = seat_count_ < Players ? seat_count_ : 0;
        while (vacant < seat_count_ && is_connected(roster, seats_[vacant].player())) ++vacant;
        if (vacant == Players) return std::nullopt;

        // The player may have had another seat, whose messages are still on their way.
        std::uint64_t serial = 0;
        for (std::size_t i = 0; i < seat_count_; ++i) serial = detail::greater(serial, seats_[i].serial());
        seat_count_ = detail::greater(seat_count_, vacant + 1);
        seats_[vacant].give_to(player, limit_, serial);
        for (std::size_t i = 0; i < PerSender; ++i) table_.end(vacant * PerSender + i);
        return vacant;
    }

    Result<CalloutOutcome> place_numbered(HostId sender, const CalloutPlacement& placement, RequestNumber request,
                                          const Roster& roster, Millis now) {
        if (!is_connected(roster, sender)) return Error::unknown_player;
        if (const auto valid = detail::validate(placement, table_.kind_count()); !valid) return valid.error();
        const std::optional<std::size_t> own = take_seat(sender, roster);
        if (!own) return Error::too_many_players;
        Seat& seat = seats_[*own];
        if (seat.is_late(placement.kind, request)) return CalloutOutcome{};
        const std::optional<std::size_t> renewed = table_.slot_to_renew(*own, placement, now);
        const std::optional<std::size_t> index = renewed ? renewed : table_.slot_to_fill(*own, placement.kind, now);
        if (!index) return Error::too_many_callouts;

        seat.note_request(placement.kind, request);
        if (!seat.admit(now)) return CalloutOutcome{CalloutVerdict::held_back, {}, seat.wait_ms(now)};
        if (!renewed) {
            table_.begin(*index, sender, placement.kind);
            for (std::size_t i = 0; i < seat_count_; ++i) seats_[i].set_acknowledged(*index, false);
        }
        table_.put(*index, placement, request.value_or(0), now);
        report(*index, now);
        return CalloutOutcome{renewed ? CalloutVerdict::renewed : CalloutVerdict::placed, table_[*index].callout.id};
    }

    Result<CalloutOutcome> cancel_numbered(HostId sender, CalloutId id, RequestNumber request, const Roster& roster,
                                           Millis now) {
        if (!is_connected(roster, sender)) return Error::unknown_player;
        const std::optional<std::size_t> index = table_.index_of(id);
        if (!index) return Error::stale_callout;
        const Callout& callout = table_[*index].callout;
        Seat& seat = seats_[*index / PerSender];
        const bool live = table_.is_live(*index, now);
        if (callout.sender != sender || seat.player() != sender) {
            return live ? Error::not_own_callout : Error::stale_callout;
        }
        if (request && *request <= table_[*index].request) return CalloutOutcome{};
        // Also when it has just ended, so that a renewal which this has overtaken cannot bring it back.
        seat.note_request(callout.kind, request);
        if (!live) return CalloutOutcome{};
        table_.end(*index);
        return CalloutOutcome{CalloutVerdict::cancelled, id};
    }

    /// Makes write() send the callout again to those who have it.
    void report(std::size_t index, Millis now) {
        table_.mark_reported(index, now);
        for (std::size_t seat = 0; seat < seat_count_; ++seat) seats_[seat].note_change(index);
    }

    std::size_t write_to(Seat& seat, const Roster& roster, Millis now, Span<std::uint8_t> room) {
        detail::CalloutPacket packet{match_, room};
        seat.tell_standing(now, packet);
        const std::size_t first = seat.next_slot();
        seat.set_next_slot(0);
        if (write_slots(seat, first, seat_count_ * PerSender, roster, now, packet)) {
            write_slots(seat, 0, first, roster, now, packet);
        }
        return packet.size;
    }

    /// Returns whether all that is due fitted.
    bool write_slots(Seat& seat, std::size_t first, std::size_t end, const Roster& roster, Millis now,
                     detail::CalloutPacket& packet) {
        bool hears_owner = false;
        for (std::size_t index = first; index < end; ++index) {
            if (index == first || index % PerSender == 0) {
                hears_owner = hears(roster, seats_[index / PerSender].player(), seat.player());
            }
            const bool heard = hears_owner && table_.is_live(index, now);
            if (seat.is_up_to_date(index, heard)) continue;
            if (!seat.tell(index, heard, table_.shown(index, now), table_[index].order, packet)) {
                seat.set_next_slot(index);
                return false;
            }
        }
        return true;
    }

    std::uint32_t match_ = 0;
    CalloutLimit limit_;
    std::size_t seat_count_ = 0;
    Seat seats_[Players]{};
    detail::CalloutTable<Players, PerSender> table_;
};

}  // namespace tacmap

// ---- end of callout/server.hpp ----

// ---- end of callout.hpp ----

// ---- compass.hpp ----
// The compass bar: a strip of bearings across the top of the screen, with marks on it.

// ---- end of compass.hpp ----

// ---- draw.hpp ----
// Where draw commands go. Every draw call takes a sink, a DrawList or a Mesh as its last argument.
// A sink is anything that can be called with a `const DrawCommand&`.

// ---- draw/list.hpp ----
// Draw commands kept in the host's buffers, to be drawn later, on another thread or from another language.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tacmap {

/// A DrawCommand with no pointer and no union. A field that its kind does not use is zero (LIST-1).
struct ListCommand {
    DrawKind kind = DrawKind::rect;
    Layer layer = Layer::terrain;
    bool has_id = false;
    bool has_image = false;  ///< True for a sprite, and for a polygon with texture coordinates.
    bool tinted = false;     ///< True for a sprite that has a tint. One without has white as its `color`.
    bool closed = false;     ///< A polyline's last point joins its first.
    Color color{};
    Pixel pixel{};     ///< A rectangle's top-left corner, a sprite's centre, or where a text is anchored.
    float width = 0;   ///< Of a rectangle, a sprite or a polyline.
    float height = 0;  ///< Of a rectangle, a sprite or a text's font.
    float turn = 0;    ///< A sprite's, in degrees clockwise.
    float anchor_x = 0;
    float anchor_y = 0;
    std::uint32_t first = 0;     ///< Where its points begin in the list's points, or its text in the list's text.
    std::uint32_t count = 0;     ///< How many points or bytes it has. A zero byte follows a text.
    std::uint32_t first_uv = 0;  ///< Where a polygon's texture coordinates begin.
    HostId id = 0;
    ImageId image = 0;
    Millis elapsed_ms = 0;
    Millis lifetime_ms = 0;
    DrawSource source{};
};

/// The host's memory for a DrawList. It must outlive the list.
struct ListBuffers {
    Span<ListCommand> commands{};
    Span<Pixel> points{};           ///< For polylines and polygons.
    Span<TextureCoordinate> uvs{};  ///< For terrain and fog.
    Span<char> text{};
};

/// A size for each buffer of ListBuffers, counted in items.
struct ListSize {
    std::size_t commands = 0;
    std::size_t points = 0;
    std::size_t uvs = 0;
    std::size_t text = 0;
};

/// Keeps draw commands in the host's buffers. Pass it to any draw call in place of a sink. Each call adds to the end,
/// until you call clear().
///
/// When a command does not fit, the list keeps the commands before it, and drops that one and all later ones.
/// fell_short() then says so, and needed() says how large the buffers must be (LIST-2).
class DrawList {
public:
    /// A list with no buffers keeps nothing, and only measures.
    DrawList() = default;
    explicit DrawList(const ListBuffers& buffers) : buffers_(buffers) {}

    /// Adds a command of the host's own, and copies what it borrows. One of an unknown kind is skipped.
    void operator()(const DrawCommand& command) { take(command, {}); }

    /// The part of each buffer that has been filled. A command's `first` and `first_uv` count from these.
    Span<const ListCommand> commands() const { return {buffers_.commands.data(), kept_.commands}; }
    Span<const Pixel> points() const { return {buffers_.points.data(), kept_.points}; }
    Span<const TextureCoordinate> uvs() const { return {buffers_.uvs.data(), kept_.uvs}; }
    Span<const char> text() const { return {buffers_.text.data(), kept_.text}; }

    /// True if some command was dropped for lack of room.
    bool fell_short() const { return kept_.commands != needed_.commands; }
    /// How large the buffers must be to hold all that has been drawn, including what was dropped.
    const ListSize& needed() const { return needed_; }

    /// Empties the list for the next frame.
    void clear() { kept_ = needed_ = {}; }

    /// Converts one of commands() back to a DrawCommand. Its points and text point into the list's buffers.
    DrawCommand unpack(const ListCommand& flat) const {
        DrawCommand command = shape_of(flat);
        if (flat.has_id) command.id = flat.id;
        command.source = flat.source;
        return command;
    }

    /// Calls `sink(const DrawCommand&)` for each command, in order.
    template <class Sink>
    void replay(Sink&& sink) const {
        for (const ListCommand& flat : commands()) {
            const DrawCommand command = unpack(flat);
            sink(command);
        }
    }

private:
    friend class detail::Output;

    /// What a command borrows.
    struct Parts {
        Span<const Pixel> points{};
        Span<const TextureCoordinate> uvs{};
        std::string_view text{};
    };

    void take(const DrawCommand& command, const detail::Delivery& delivery) {
        if (command.kind > DrawKind::sprite) return;
        if (delivery.resumes) return extend_line(command.polyline.points);
        Parts parts;
        ListCommand flat = flattened(command, parts);
        const bool is_text = command.kind == DrawKind::text;
        const bool was_whole = !fell_short();
        needed_ = {needed_.commands + 1, needed_.points + parts.points.size(), needed_.uvs + parts.uvs.size(),
                   needed_.text + (is_text ? parts.text.size() + 1 : 0)};
        if (!was_whole || !fits()) return;

        flat.count = static_cast<std::uint32_t>(parts.points.size() + parts.text.size());
        if (is_text || flat.count > 0) flat.first = static_cast<std::uint32_t>(is_text ? kept_.text : kept_.points);
        if (!parts.uvs.empty()) flat.first_uv = static_cast<std::uint32_t>(kept_.uvs);
        buffers_.commands[kept_.commands++] = flat;
        for (const Pixel point : parts.points) buffers_.points[kept_.points++] = point;
        for (const TextureCoordinate uv : parts.uvs) buffers_.uvs[kept_.uvs++] = uv;
        for (const char byte : parts.text) buffers_.text[kept_.text++] = byte;
        if (is_text) buffers_.text[kept_.text++] = '\0';
    }

    void extend_line(Span<const Pixel> piece) {
        needed_.points += piece.size() - 1;
        if (fell_short()) return;
        ListCommand& line = buffers_.commands[kept_.commands - 1];
        if (!fits()) {
            kept_.points -= line.count;
            --kept_.commands;
            return;
        }
        for (std::size_t i = 1; i < piece.size(); ++i) buffers_.points[kept_.points++] = piece[i];
        line.count += static_cast<std::uint32_t>(piece.size() - 1);
    }

    bool fits() const {
        const auto room = [](auto buffer) { return detail::lesser<std::size_t>(buffer.size(), UINT32_MAX); };
        return needed_.commands <= room(buffers_.commands) && needed_.points <= room(buffers_.points) &&
               needed_.uvs <= room(buffers_.uvs) && needed_.text <= room(buffers_.text);
    }

    static ListCommand flattened(const DrawCommand& command, Parts& parts) {
        ListCommand flat{command.kind, command.layer, command.id.has_value()};
        flat.id = command.id.value_or(0);
        flat.source = command.source;
        if (command.kind == DrawKind::rect) {
            const Rect& area = command.rect.area;
            flat.color = command.rect.color;
            flat.pixel = {area.x, area.y};
            flat.width = area.width;
            flat.height = area.height;
        } else if (command.kind == DrawKind::polyline) {
            parts.points = command.polyline.points;
            flat.color = command.polyline.color;
            flat.width = command.polyline.width;
            flat.closed = command.polyline.closed;
        } else if (command.kind == DrawKind::polygon) {
            const PolygonCommand& polygon = command.polygon;
            parts.points = polygon.points;
            flat.color = polygon.color;
            flat.has_image = polygon.image && polygon.uvs.size() == polygon.points.size();
            if (flat.has_image) flat.image = *polygon.image, parts.uvs = polygon.uvs;
        } else if (command.kind == DrawKind::text) {
            const TextCommand& label = command.text;
            parts.text = label.text;
            flat.color = label.color;
            flat.pixel = label.pixel;
            flat.height = label.size;
            flat.anchor_x = label.anchor_x;
            flat.anchor_y = label.anchor_y;
        } else {
            const SpriteCommand& sprite = command.sprite;
            flat.has_image = true;
            flat.tinted = sprite.tint.has_value();
            flat.color = sprite.tint.value_or(Color{});
            flat.pixel = sprite.center;
            flat.width = sprite.width;
            flat.height = sprite.height;
            flat.turn = sprite.turn;
            flat.image = sprite.image;
            flat.elapsed_ms = sprite.elapsed_ms;
            flat.lifetime_ms = sprite.lifetime_ms;
        }
        return flat;
    }

    DrawCommand shape_of(const ListCommand& flat) const {
        const auto own_points = [&] { return Span<const Pixel>(points().data() + flat.first, flat.count); };
        switch (flat.kind) {
            case DrawKind::polyline:
                return {flat.layer, PolylineCommand{own_points(), flat.width, flat.closed, flat.color}};
            case DrawKind::polygon:
                if (!flat.has_image) return {flat.layer, PolygonCommand{own_points(), flat.color}};
                return {
                    flat.layer,
                    PolygonCommand{own_points(), flat.color, flat.image, {uvs().data() + flat.first_uv, flat.count}}};
            case DrawKind::text:
                return {flat.layer, TextCommand{{text().data() + flat.first, flat.count},
                                                flat.pixel,
                                                flat.height,
                                                flat.color,
                                                flat.anchor_x,
                                                flat.anchor_y}};
            case DrawKind::sprite:
                return {flat.layer, SpriteCommand{flat.image, flat.pixel, flat.width, flat.height, flat.turn,
                                                  flat.tinted ? std::optional(flat.color) : std::nullopt,
                                                  flat.elapsed_ms, flat.lifetime_ms}};
            default:
                return {flat.layer, RectCommand{{flat.pixel.x, flat.pixel.y, flat.width, flat.height}, flat.color}};
        }
    }

    ListBuffers buffers_;
    ListSize kept_;
    ListSize needed_;
};

}  // namespace tacmap

// ---- end of draw/list.hpp ----

// ---- draw/mesh.hpp ----
// Draw commands as triangles in the host's buffers, which a renderer takes as they are.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

// ---- detail/geometry/stroke.hpp ----
// Gives a line its width, as convex pieces that meet edge to edge, so that a translucent line is even (MESH-3).

#include <cstddef>

namespace tacmap::detail {

/// Takes a line a point at a time, and calls `fill(const Vec* corners, std::size_t count)` for each piece.
/// Ends are square to the line. A line that ends where it began is joined there.
class Stroker {
public:
    explicit Stroker(double width = 0) : half_(mul(width, 0.5)) {}

    template <class Fill>
    void add(Vec point, Fill& fill) {
        if (points_ > 0 && point.x == last_.x && point.y == last_.y) return;
        if (++points_ == 1) {
            start_ = last_ = point;
            return;
        }
        const double distance = length(point - last_);
        const Leg leg{(point - last_) * (1 / distance), distance};
        if (points_ == 2) {
            first_leg_ = leg;
        } else {
            const Joint joint = join(last_, leg_, leg, fill);
            // The first leg waits, since how it starts depends on where the line ends.
            if (points_ == 3) first_leg_end_ = joint.arriving;
            if (points_ > 3) fill_leg(leg_start_, joint.arriving, fill);
            leg_start_ = joint.leaving;
        }
        leg_ = leg;
        last_ = point;
    }

    template <class Fill>
    void finish(bool closed, Fill& fill) {
        if (closed && points_ > 2) add(start_, fill);
        if (points_ < 2) return;
        if (points_ == 2) return fill_leg(square_end(start_, leg_), square_end(last_, leg_), fill);
        const bool loops = last_.x == start_.x && last_.y == start_.y;
        const Joint ends = loops ? join(last_, leg_, first_leg_, fill)
                                 : Joint{square_end(last_, leg_), square_end(start_, first_leg_)};
        fill_leg(leg_start_, ends.arriving, fill);
        fill_leg(ends.leaving, first_leg_end_, fill);
    }

private:
    struct Leg {
        Vec along;  ///< A unit vector.
        double length;
    };
    /// An edge across the line.
    struct End {
        Vec left, right;
    };
    struct Joint {
        End arriving, leaving;
    };

    Vec to_right(const Leg& leg) const { return Vec{-leg.along.y, leg.along.x} * half_; }
    End square_end(Vec at, const Leg& leg) const { return {at - to_right(leg), at + to_right(leg)}; }

    template <class Fill>
    static void fill_leg(const End& from, const End& to, Fill& fill) {
        const Vec corners[] = {from.left, to.left, to.right, from.right};
        fill(corners, 4);
    }

    /// A mitre where its point is within a width of the corner, and otherwise a bevel.
    template <class Fill>
    Joint join(Vec at, const Leg& in, const Leg& out, Fill& fill) const {
        const double straightness = 1 + dot(in.along, out.along);
        const double turn = cross(in.along, out.along);
        const bool turns_right = turn > 0;
        Joint joint{square_end(at, in), square_end(at, out)};
        const auto outer = [turns_right](End& end) -> Vec& { return turns_right ? end.left : end.right; };
        const auto inner = [turns_right](End& end) -> Vec& { return turns_right ? end.right : end.left; };

        // The inner edges meet, unless a leg is too short for that. Then the two legs overlap a little.
        const bool edges_meet = straightness > 0x1p-20 &&
                                mul(half_, magnitude(turn)) <= mul(straightness, lesser(in.length, out.length)) / 2;
        const bool mitred = straightness >= 0.5;
        const Vec to_mitre =
            edges_meet || mitred ? (to_right(in) + to_right(out)) * ((turns_right ? -1 : 1) / straightness) : Vec{};
        if (edges_meet) inner(joint.arriving) = inner(joint.leaving) = at - to_mitre;
        if (edges_meet && mitred) {
            outer(joint.arriving) = outer(joint.leaving) = at + to_mitre;
            return joint;
        }
        const Vec wedge[] = {outer(joint.leaving), edges_meet ? at - to_mitre : at, outer(joint.arriving),
                             at + to_mitre};
        fill(wedge, mitred ? 4 : 3);
        return joint;
    }

    double half_;
    std::size_t points_ = 0;
    Vec start_{}, last_{};
    Leg first_leg_{}, leg_{};
    End first_leg_end_{}, leg_start_{};
};

}  // namespace tacmap::detail

// ---- end of detail/geometry/stroke.hpp ----

// ---- draw/atlas.hpp ----
// Where the host's images lie in its textures, so that a mesh can draw many of them in one batch.

#include <cstddef>
#include <optional>

namespace tacmap {

/// Says which rectangle of a texture holds an image.
struct AtlasEntry {
    ImageId image = 0;    ///< The id that contacts, entries and surfaces use for it.
    ImageId texture = 0;  ///< The id that batches will use for its texture.
    TextureCoordinate top_left{0, 0};
    TextureCoordinate bottom_right{1, 1};
};

/// A spot in a texture that is opaque white.
struct WhiteTexel {
    ImageId texture = 0;
    TextureCoordinate uv{};
};

/// Tells a Mesh which images share a texture. An image that is not listed is a whole texture of its own (MESH-4).
struct Atlas {
    Span<const AtlasEntry> entries{};  ///< Borrowed. A long list is searched faster if it is sorted by image.
    /// If set, flat colour is drawn with this texture, so it can share a batch with the sprites that are in it.
    std::optional<WhiteTexel> white{};
};

namespace detail {
class AtlasIndex {
public:
    AtlasIndex() = default;
    explicit AtlasIndex(Span<const AtlasEntry> entries) : entries_(entries) {
        for (std::size_t i = 1; i < entries.size(); ++i) sorted_ = sorted_ && entries[i - 1].image <= entries[i].image;
    }

    /// The first entry for the image.
    AtlasEntry find(ImageId image) const {
        std::size_t low = 0;
        for (std::size_t high = entries_.size(); sorted_ && low < high;) {
            const std::size_t middle = low + (high - low) / 2;
            if (entries_[middle].image < image) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        while (!sorted_ && low < entries_.size() && entries_[low].image != image) ++low;
        return low < entries_.size() && entries_[low].image == image ? entries_[low] : AtlasEntry{image, image};
    }

private:
    Span<const AtlasEntry> entries_;
    bool sorted_ = true;
};

/// A coordinate in the image as one in its texture.
inline TextureCoordinate in_texture(const AtlasEntry& entry, Vec uv) {
    const auto along = [](float from, float to, double part) {
        return narrow(wide(from) + mul(wide(to) - wide(from), part));
    };
    return {along(entry.top_left.u, entry.bottom_right.u, uv.x), along(entry.top_left.v, entry.bottom_right.v, uv.y)};
}
}  // namespace detail

}  // namespace tacmap

// ---- end of draw/atlas.hpp ----

// ---- draw/mesh_buffers.hpp ----
// What a mesh is made of.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap {

/// One corner of a triangle. It has twenty bytes, laid out as Dear ImGui's ImDrawVert.
struct MeshVertex {
    Pixel position;
    TextureCoordinate uv;
    Color color;  ///< Multiplies the texture.
};

/// One draw call's worth: triangles that share a texture, and then the records to draw over them.
/// A record is a text or a ping's model, which only the host can draw (MESH-1).
struct MeshBatch {
    ImageId image = 0;       ///< The texture.
    bool has_image = false;  ///< If not, the triangles are flat colour.
    std::uint32_t first_vertex = 0;
    std::uint32_t vertex_count = 0;
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;  ///< Three for each triangle. An index counts from `first_vertex`.
    std::uint32_t first_record = 0;
    std::uint32_t record_count = 0;
};

/// The host's memory for a Mesh. It must outlive the mesh.
template <class Index>
struct MeshBuffers {
    Span<MeshVertex> vertices{};
    Span<Index> indices{};
    Span<MeshBatch> batches{};
    Span<ListCommand> records{};  ///< For text and ping models.
    Span<char> text{};
};

/// A size for each buffer of MeshBuffers, counted in items.
struct MeshSize {
    std::size_t vertices = 0;
    std::size_t indices = 0;
    std::size_t batches = 0;
    std::size_t records = 0;
    std::size_t text = 0;
};

namespace detail {

/// Writes triangle fans and records while they fit, and goes on counting them after that.
/// Nothing counts as kept until commit(), so a command of many fans is kept whole or not at all.
template <class Index>
struct MeshWriter {
    /// The highest index is left out, since some renderers read it as "restart".
    static constexpr std::size_t most_batch_vertices = static_cast<Index>(-1);

    MeshBuffers<Index> buffers;
    DrawList records;
    MeshSize needed, kept;
    MeshBatch batch;  ///< The last one.
    bool short_of_room = false;

    explicit MeshWriter(const MeshBuffers<Index>& host = {})
        : buffers{limited(host.vertices), limited(host.indices), limited(host.batches), host.records, host.text},
          records({host.records, {}, {}, host.text}) {}

    /// How many more vertices the last batch can take with this texture.
    std::size_t batch_room(const std::optional<ImageId>& texture) const {
        const bool matches = batch.has_image == texture.has_value() && batch.image == texture.value_or(0);
        return needed.batches > 0 && batch.record_count == 0 && matches ? most_batch_vertices - batch.vertex_count : 0;
    }

    /// Adds the indices of a fan of 3 to most_batch_vertices corners. Returns where its vertices go, or null.
    MeshVertex* add_fan(std::size_t corners, const std::optional<ImageId>& texture) {
        if (batch_room(texture) < corners) start_batch(texture);
        const std::size_t first = batch.vertex_count;
        const MeshSize before = needed;
        count(corners, 3 * (corners - 2));
        if (!fits()) return nullptr;
        Index* index = buffers.indices.data() + before.indices;
        for (std::size_t last = first + 2; last < first + corners; ++last, index += 3) {
            index[0] = static_cast<Index>(first);
            index[1] = static_cast<Index>(last - 1);
            index[2] = static_cast<Index>(last);
        }
        return buffers.vertices.data() + before.vertices;
    }

    void add_record(const DrawCommand& command) {
        if (needed.batches == 0) start_batch(std::nullopt);
        records(command);
        ++batch.record_count;
        needed.records = records.needed().commands;
        needed.text = records.needed().text;
        short_of_room = short_of_room || records.fell_short();
    }

    /// Takes note of vertices and indices in the last batch.
    void count(std::size_t vertices, std::size_t indices) {
        needed.vertices += vertices;
        needed.indices += indices;
        batch.vertex_count += static_cast<std::uint32_t>(vertices);
        batch.index_count += static_cast<std::uint32_t>(indices);
    }

    /// Ends a command.
    void commit() {
        if (needed.batches == 0) return;
        if (fits()) {
            buffers.batches.data()[needed.batches - 1] = batch;
            kept = needed;
        } else if (kept.batches > 0) {
            // A long line may have filled that batch further before it ran out of room.
            MeshBatch& last = buffers.batches.data()[kept.batches - 1];
            last.vertex_count = static_cast<std::uint32_t>(kept.vertices - last.first_vertex);
            last.index_count = static_cast<std::uint32_t>(kept.indices - last.first_index);
        }
    }

private:
    template <class T>
    static Span<T> limited(Span<T> buffer) {
        return {buffer.data(), lesser<std::size_t>(buffer.size(), UINT32_MAX)};
    }

    bool fits() {
        short_of_room = short_of_room || needed.vertices > buffers.vertices.size() ||
                        needed.indices > buffers.indices.size() || needed.batches > buffers.batches.size();
        return !short_of_room;
    }

    void start_batch(const std::optional<ImageId>& texture) {
        if (needed.batches > 0 && fits()) buffers.batches.data()[needed.batches - 1] = batch;
        batch = {texture.value_or(0), texture.has_value()};
        batch.first_vertex = static_cast<std::uint32_t>(needed.vertices);
        batch.first_index = static_cast<std::uint32_t>(needed.indices);
        batch.first_record = static_cast<std::uint32_t>(needed.records);
        ++needed.batches;
    }
};

}  // namespace detail

}  // namespace tacmap

// ---- end of draw/mesh_buffers.hpp ----

namespace tacmap {

namespace detail {
template <class Sink>
class SquareWriter;

inline bool is_upright_with_turned_image(const MeshVertex (&quad)[4]) {
    bool turned = false;
    for (std::size_t i = 0; i < 4; ++i) {
        const MeshVertex& from = quad[i];
        const MeshVertex& to = quad[(i + 1) % 4];
        const bool level = from.position.y == to.position.y;
        if (!level && from.position.x != to.position.x) return false;
        turned = turned || (level ? from.uv.v != to.uv.v : from.uv.u != to.uv.u);
    }
    return turned;
}

inline MeshVertex halfway(const MeshVertex& a, const MeshVertex& b) {
    const auto mean = [](float first, float second) { return narrow(middle_of(first, second)); };
    return {{mean(a.position.x, b.position.x), mean(a.position.y, b.position.y)},
            {mean(a.uv.u, b.uv.u), mean(a.uv.v, b.uv.v)},
            a.color};
}
}  // namespace detail

/// Turns draw commands into triangles in the host's buffers. Pass it to any draw call in place of a sink. Each call
/// adds to the end, until you call clear().
/// To render it, go through batches() in order: draw each one's triangles, and then its records (MESH-1).
///
/// `Index` is std::uint16_t or std::uint32_t. Triangles wind either way, so turn face culling off.
/// When a command does not fit, the mesh keeps the commands before it, and drops that one and all later ones.
/// fell_short() then says so, and needed() says how large the buffers must be (MESH-6).
template <class Index>
class Mesh {
    static_assert(std::is_same_v<Index, std::uint16_t> || std::is_same_v<Index, std::uint32_t>,
                  "indices are std::uint16_t or std::uint32_t");

public:
    /// A mesh with no buffers keeps nothing, and only measures.
    Mesh() = default;
    /// It borrows the buffers and the atlas's entries.
    explicit Mesh(const MeshBuffers<Index>& buffers, const Atlas& atlas = {})
        : writer_(buffers), atlas_(atlas.entries) {
        if (atlas.white) flat_texture_ = atlas.white->texture, flat_uv_ = atlas.white->uv;
    }

    /// Adds a command of the host's own. Nothing clips it. A rectangle, polygon or sprite with a number that is not
    /// finite is skipped, and so is such a point of a line.
    void operator()(const DrawCommand& command) {
        if (!has_non_finite_fill(command)) take(command, {});
    }

    /// The part of each buffer that has been filled.
    Span<const MeshVertex> vertices() const { return {writer_.buffers.vertices.data(), writer_.kept.vertices}; }
    Span<const Index> indices() const { return {writer_.buffers.indices.data(), writer_.kept.indices}; }
    Span<const MeshBatch> batches() const { return {writer_.buffers.batches.data(), writer_.kept.batches}; }

    /// Texts and ping models, which only the host can draw (MESH-5).
    Span<const ListCommand> records() const { return {writer_.buffers.records.data(), writer_.kept.records}; }
    Span<const char> text() const { return {writer_.buffers.text.data(), writer_.kept.text}; }

    /// The vertices, indices and records that belong to one of batches().
    Span<const MeshVertex> vertices(const MeshBatch& batch) const {
        return {vertices().data() + batch.first_vertex, batch.vertex_count};
    }
    Span<const Index> indices(const MeshBatch& batch) const {
        return {indices().data() + batch.first_index, batch.index_count};
    }
    Span<const ListCommand> records(const MeshBatch& batch) const {
        return {records().data() + batch.first_record, batch.record_count};
    }

    /// Converts one of records() back to a DrawCommand: a text, or a sprite for a ping's model.
    DrawCommand unpack(const ListCommand& record) const { return writer_.records.unpack(record); }

    /// True if some command was dropped for lack of room.
    bool fell_short() const { return writer_.short_of_room; }
    /// How large the buffers must be to hold all that has been drawn, including what was dropped.
    const MeshSize& needed() const { return writer_.needed; }

    /// Empties the mesh for the next frame. It keeps its buffers and its atlas.
    void clear() { writer_ = Writer(writer_.buffers); }

private:
    friend class detail::Output;
    friend class detail::SquareWriter<Mesh>;
    using Writer = detail::MeshWriter<Index>;
    using Vec = detail::Vec;

    static bool has_non_finite_fill(const DrawCommand& command) {
        if (command.kind == DrawKind::rect) {
            const Rect& area = command.rect.area;
            return !detail::all_finite(area.x + area.width, area.y + area.height);
        }
        if (command.kind != DrawKind::polygon) return false;
        bool finite = true;
        for (const Pixel point : command.polygon.points) finite = finite && is_finite(point);
        for (const TextureCoordinate uv : command.polygon.uvs) finite = finite && detail::all_finite(uv.u, uv.v);
        return !finite;
    }

    void take(const DrawCommand& command, const detail::Delivery& delivery) {
        const bool is_model = command.kind == DrawKind::sprite && command.source.kind == SourceKind::ping;
        if (command.kind == DrawKind::text || is_model) {
            writer_.add_record(command);
        } else if (command.kind == DrawKind::rect) {
            const Rect& area = command.rect.area;
            add_box({area.x, area.y}, {area.x + area.width, area.y + area.height}, command.rect.color);
        } else if (command.kind == DrawKind::polygon) {
            add_polygon(command.polygon);
        } else if (command.kind == DrawKind::polyline) {
            add_line(command.polyline, delivery);
        } else if (command.kind == DrawKind::sprite) {
            add_sprite(command.sprite, delivery.frame);
        }
        if (!delivery.goes_on) writer_.commit();
    }

    void add_box(Pixel low, Pixel high, Color color) {
        MeshVertex* const to = writer_.add_fan(4, flat_texture_);
        if (to == nullptr) return;
        to[0] = {low, flat_uv_, color};
        to[1] = {{high.x, low.y}, flat_uv_, color};
        to[2] = {high, flat_uv_, color};
        to[3] = {{low.x, high.y}, flat_uv_, color};
    }

    void add_flat(const Vec* corners, std::size_t count, Color color) {
        MeshVertex* const to = writer_.add_fan(count, flat_texture_);
        for (std::size_t i = 0; to != nullptr && i < count; ++i)
            to[i] = {detail::to_point<Pixel>(corners[i]), flat_uv_, color};
    }

    void add_polygon(const PolygonCommand& polygon) {
        const std::size_t count = polygon.points.size();
        const bool textured = polygon.image && polygon.uvs.size() == count;
        const AtlasEntry place = textured ? atlas_.find(*polygon.image) : AtlasEntry{};
        const auto vertex = [&](std::size_t i) {
            if (!textured) return MeshVertex{polygon.points[i], flat_uv_, polygon.color};
            const Vec uv{detail::wide(polygon.uvs[i].u), detail::wide(polygon.uvs[i].v)};
            return MeshVertex{polygon.points[i], detail::in_texture(place, uv), polygon.color};
        };
        // One fan, unless the host's own polygon has more corners than a batch holds.
        for (std::size_t second = 1; second + 1 < count; second += Writer::most_batch_vertices - 2) {
            const std::size_t corners = detail::lesser(count - second + 1, Writer::most_batch_vertices);
            add_fan(corners, textured ? place.texture : flat_texture_,
                    [&](std::size_t i) { return vertex(i == 0 ? 0 : second + i - 1); });
            if (second + corners > count) break;
        }
    }

    /// SDL's software renderer takes two triangles that form an upright rectangle for a plain copy, and loses the
    /// image's turn. So such a rectangle gets a fifth corner, in the middle of an edge (MESH-2).
    template <class VertexAt>
    void add_fan(std::size_t corners, const std::optional<ImageId>& texture, const VertexAt& vertex_at) {
        if (corners != 4) {
            MeshVertex* const to = writer_.add_fan(corners, texture);
            for (std::size_t i = 0; to != nullptr && i < corners; ++i) to[i] = vertex_at(i);
            return;
        }
        const MeshVertex quad[] = {vertex_at(0), vertex_at(1), vertex_at(2), vertex_at(3)};
        const bool split = detail::is_upright_with_turned_image(quad);
        MeshVertex* to = writer_.add_fan(split ? 5 : 4, texture);
        if (to == nullptr) return;
        *to++ = quad[0], *to++ = quad[1];
        if (split) *to++ = detail::halfway(quad[1], quad[2]);
        *to++ = quad[2], *to = quad[3];
    }

    void add_line(const PolylineCommand& line, const detail::Delivery& delivery) {
        if (!detail::is_positive(line.width)) return;
        const auto fill = [&](const Vec* corners, std::size_t count) { add_flat(corners, count, line.color); };
        if (!delivery.resumes) stroker_ = detail::Stroker(detail::wide(line.width));
        for (const Pixel point : line.points) {
            if (is_finite(point)) stroker_.add(detail::to_vec(point), fill);
        }
        if (!delivery.goes_on) stroker_.finish(line.closed, fill);
    }

    void add_sprite(const SpriteCommand& sprite, const detail::Frame* frame) {
        using detail::wide;
        if (!is_finite(sprite.center) || !detail::is_positive(sprite.width) || !detail::is_positive(sprite.height) ||
            !detail::all_finite(sprite.turn)) {
            return;
        }
        const detail::SpriteAxes axes(sprite.turn);
        const Vec center = detail::to_vec(sprite.center);
        const Vec size{wide(sprite.width), wide(sprite.height)};
        detail::Corners corners = detail::corners_of(sprite, axes);
        const bool whole = frame == nullptr || frame->surrounds(center, detail::greater(size.x, size.y) * 0.7072);
        if (!whole) frame->clip(corners);
        if (corners.empty()) return;

        const AtlasEntry place = atlas_.find(sprite.image);
        const TextureCoordinate low = place.top_left;
        const TextureCoordinate high = place.bottom_right;
        const TextureCoordinate whole_uvs[] = {low, {high.u, low.v}, high, {low.u, high.v}};
        const auto uv_under = [&](Vec pixel) {
            const Vec part{detail::dot(pixel - center, axes.right) / size.x,
                           detail::dot(pixel - center, axes.down) / size.y};
            return detail::in_texture(place, detail::Box{{0, 0}, {1, 1}}.nearest(part + Vec{0.5, 0.5}));
        };
        add_fan(corners.size(), place.texture, [&](std::size_t i) {
            return MeshVertex{detail::to_point<Pixel>(corners[i]), whole ? whole_uvs[i] : uv_under(corners[i]),
                              sprite.tint.value_or(Color{})};
        });
    }

    Writer writer_;
    detail::AtlasIndex atlas_;
    std::optional<ImageId> flat_texture_;
    TextureCoordinate flat_uv_;
    detail::Stroker stroker_;  ///< A long line comes in pieces.
};

}  // namespace tacmap

// ---- end of draw/mesh.hpp ----

// ---- end of draw.hpp ----

// ---- grid.hpp ----
// The grid: cells, labels, normalised positions and the 210 plane; and sheets, the grids of other games.

// ---- grid/cells.hpp ----
// The lettered grid by which players name places, as in World of Tanks.

#include <cstddef>
#include <string_view>

// ---- detail/batch/grid_kernel.hpp ----
// World points to grid cells. The scalar code here defines the result that every kernel gives.

#include <cstddef>
#include <cstdint>

namespace tacmap::detail {

struct GridKernel {
    Bounds bounds;
    std::int32_t divisions = 0;
};

/// Clamping the index gives the same cell as clamping the point, at any size of bounds (GRID-7).
inline std::int32_t division_of(float value, float low, double extent, std::int32_t divisions) {
    const double position = (wide(value) - wide(low)) / extent * wide(divisions);
    return static_cast<std::int32_t>(clamped(position, 0.0, wide(divisions - 1)));
}

/// The point is finite.
inline std::int32_t cell_of_one(const GridKernel& grid, WorldPoint point) {
    const std::int32_t column = division_of(point.x, grid.bounds.west, width_of(grid.bounds), grid.divisions);
    const std::int32_t from_south = division_of(point.y, grid.bounds.south, height_of(grid.bounds), grid.divisions);
    return column * grid.divisions + (grid.divisions - 1 - from_south);
}

}  // namespace tacmap::detail

// clang-format off

// ---- detail/batch/simd/use_baseline.hpp ----
// Aims the next kernel body at the instruction set that every CPU of the target has, if there is one.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

#if defined(TACMAP_NO_SIMD)
#elif defined(__SSE2_MATH__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TACMAP_DETAIL_SSE2
#define TACMAP_DETAIL_SET sse2
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define TACMAP_DETAIL_NEON
#define TACMAP_DETAIL_SET neon
#endif

// MSVC has no inline assembly to keep a product from being fused into a sum, so its pragma does that. The pragma's
// state cannot be saved. It is therefore used only where the command line both allows fusing and supplies the
// instruction, and use_none.hpp turns it back on. Before Visual Studio 2022, only /fp:strict forbade fusing.
#if defined(TACMAP_DETAIL_SET) && defined(_MSC_VER) && !defined(__clang__) && defined(__AVX2__) && \
    (defined(_M_FP_CONTRACT) || defined(_M_FP_FAST) || (_MSC_VER < 1930 && !defined(_M_FP_STRICT)))
#define TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(off)
#endif

#define TACMAP_DETAIL_KERNEL inline
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_STEP __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_STEP __forceinline
#endif

// ---- end of detail/batch/simd/use_baseline.hpp ----

// ---- detail/batch/simd/grid_body.hpp ----
// cell_of_one() of many points at once. grid_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// division_of() along one axis: nearly always from an estimate in float32, which needs no division.
///
/// The estimate is the position in 65536ths of a cell. It is rounded three times (the scale, the difference and the
/// product), so at the last line of 25 divisions it is off by under 24 * 65536 * 3.01 * 2^-24 < 0.29. If it does not
/// round to a line it is at least 0.5 from one, and so on the same side as the position in double.
/// Overflow, underflow and NaN all round to a line.
struct GridAxis {
    Floats low, scale;
    double exact_low, extent;

    TACMAP_DETAIL_STEP static GridAxis of(const Lane& lane, float low, double extent, std::int32_t divisions) {
        // In bounds so small that the scale might not fit, a scale of zero puts every point on a line.
        const float scale = extent < 0x1p-64 ? 0 : static_cast<float>(65536 * divisions / extent);
        return {splat(signed_as(lane, low)), splat(signed_as(lane, scale)), wide(signed_as(lane, low)),
                signed_as(lane, extent)};
    }

    TACMAP_DETAIL_STEP Ints estimate(Floats value) const { return nearest((value - low) * scale); }

    TACMAP_DETAIL_STEP Ints exact(Floats value, double divisions) const {
        const Wide values = widen(value);
        return truncated(Wide{exact(values.low, divisions), exact(values.high, divisions)});
    }

    TACMAP_DETAIL_STEP Doubles exact(Doubles value, double divisions) const {
        return within((value - splat(exact_low)) / splat(extent) * splat(divisions), splat(divisions - 1));
    }
};

struct GridBlocks {
    static constexpr bool reads_up_and_indices = false;
    static constexpr bool lags = false;

    GridAxis x, y;
    Ints divisions, last;
    double exact_divisions;
    std::int32_t* next;

    TACMAP_DETAIL_STEP Ints cell(Ints column, Ints from_south) const {
        return small_product(column, divisions) + (last - from_south);
    }

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        const Floats east = block.east;
        const Floats north = block.north;
        const Ints across = x.estimate(east);
        const Ints along = y.estimate(north);
        if (!any_low_half_zero(across, along)) {
            store_block<Kind>(next, cell(within(across >> 16, last), within(along >> 16, last)));
        } else {
            const Ints largest = splat(static_cast<std::int32_t>(infinity_bits - 1));
            const Ints not_finite = (largest < magnitude_bits(east)) | (largest < magnitude_bits(north));
            store_block<Kind>(next, cell(x.exact(east, exact_divisions), y.exact(north, exact_divisions)) | not_finite);
        }
        next += width;
    }
};

/// Returns how many points it took.
TACMAP_DETAIL_KERNEL std::size_t cells_of_blocks(Tag, const GridKernel& grid, const Lanes& points, std::size_t count,
                                                 std::int32_t* cells) {
    GridBlocks kernel{GridAxis::of(points.east, grid.bounds.west, width_of(grid.bounds), grid.divisions),
                      GridAxis::of(points.north, grid.bounds.south, height_of(grid.bounds), grid.divisions),
                      splat(grid.divisions),
                      splat(grid.divisions - 1),
                      wide(grid.divisions),
                      cells};
    return for_each_block(kernel, points, count);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/grid_body.hpp ----

// ---- detail/batch/simd/use_avx2.hpp ----
// Aims the next kernel body at AVX2, if the compiler can build it without being given a flag.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

// Not on Windows: MinGW misaligns AVX spills, and Microsoft's run time lacks __builtin_cpu_supports.
#if !defined(TACMAP_NO_SIMD) && defined(__x86_64__) && defined(__SSE2_MATH__) && defined(__has_builtin) && \
    !defined(_WIN32) && !defined(__CYGWIN__)
#if __has_builtin(__builtin_shufflevector)
#define TACMAP_DETAIL_AVX2
#define TACMAP_DETAIL_SET avx2
#define TACMAP_DETAIL_KERNEL __attribute__((target("avx2"))) inline
#define TACMAP_DETAIL_STEP __attribute__((target("avx2"), always_inline)) inline
#endif
#endif

// ---- end of detail/batch/simd/use_avx2.hpp ----

// ---- detail/batch/simd/grid_body.hpp ----
// cell_of_one() of many points at once. grid_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// division_of() along one axis: nearly always from an estimate in float32, which needs no division.
///
/// The estimate is the position in 65536ths of a cell. It is rounded three times (the scale, the difference and the
/// product), so at the last line of 25 divisions it is off by under 24 * 65536 * 3.01 * 2^-24 < 0.29. If it does not
/// round to a line it is at least 0.5 from one, and so on the same side as the position in double.
/// Overflow, underflow and NaN all round to a line.
struct GridAxis {
    Floats low, scale;
    double exact_low, extent;

    TACMAP_DETAIL_STEP static GridAxis of(const Lane& lane, float low, double extent, std::int32_t divisions) {
        // In bounds so small that the scale might not fit, a scale of zero puts every point on a line.
        const float scale = extent < 0x1p-64 ? 0 : static_cast<float>(65536 * divisions / extent);
        return {splat(signed_as(lane, low)), splat(signed_as(lane, scale)), wide(signed_as(lane, low)),
                signed_as(lane, extent)};
    }

    TACMAP_DETAIL_STEP Ints estimate(Floats value) const { return nearest((value - low) * scale); }

    TACMAP_DETAIL_STEP Ints exact(Floats value, double divisions) const {
        const Wide values = widen(value);
        return truncated(Wide{exact(values.low, divisions), exact(values.high, divisions)});
    }

    TACMAP_DETAIL_STEP Doubles exact(Doubles value, double divisions) const {
        return within((value - splat(exact_low)) / splat(extent) * splat(divisions), splat(divisions - 1));
    }
};

struct GridBlocks {
    static constexpr bool reads_up_and_indices = false;
    static constexpr bool lags = false;

    GridAxis x, y;
    Ints divisions, last;
    double exact_divisions;
    std::int32_t* next;

    TACMAP_DETAIL_STEP Ints cell(Ints column, Ints from_south) const {
        return small_product(column, divisions) + (last - from_south);
    }

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        const Floats east = block.east;
        const Floats north = block.north;
        const Ints across = x.estimate(east);
        const Ints along = y.estimate(north);
        if (!any_low_half_zero(across, along)) {
            store_block<Kind>(next, cell(within(across >> 16, last), within(along >> 16, last)));
        } else {
            const Ints largest = splat(static_cast<std::int32_t>(infinity_bits - 1));
            const Ints not_finite = (largest < magnitude_bits(east)) | (largest < magnitude_bits(north));
            store_block<Kind>(next, cell(x.exact(east, exact_divisions), y.exact(north, exact_divisions)) | not_finite);
        }
        next += width;
    }
};

/// Returns how many points it took.
TACMAP_DETAIL_KERNEL std::size_t cells_of_blocks(Tag, const GridKernel& grid, const Lanes& points, std::size_t count,
                                                 std::int32_t* cells) {
    GridBlocks kernel{GridAxis::of(points.east, grid.bounds.west, width_of(grid.bounds), grid.divisions),
                      GridAxis::of(points.north, grid.bounds.south, height_of(grid.bounds), grid.divisions),
                      splat(grid.divisions),
                      splat(grid.divisions - 1),
                      wide(grid.divisions),
                      cells};
    return for_each_block(kernel, points, count);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/grid_body.hpp ----

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

// clang-format on

namespace tacmap::detail {

/// Fills `cells` for the first `count` points, with -1 for a non-finite one.
inline void cells_of_many(const GridKernel& grid, const Lanes& points, std::size_t count, std::int32_t* cells,
                          InstructionSet set = best_instruction_set()) {
    const auto blocks = [&](auto tag) { return cells_of_blocks(tag, grid, points, count, cells); };
    for (std::size_t i = run_kernel(set, points, blocks); i < count; ++i) {
        const WorldPoint3 point = read_point(points, i);
        cells[i] = all_finite(point.x, point.y) ? cell_of_one(grid, {point.x, point.y}) : -1;
    }
}

}  // namespace tacmap::detail

// ---- end of detail/batch/grid_kernel.hpp ----

// ---- grid/labels.hpp ----
// The names of cells. By default they run from A1 in the north-west to K0 in the south-east.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// ---- detail/grid/typed_label.hpp ----
// Reads a label as players type or paste it, for grids and sheets alike (GRID-13).

#include <cstddef>
#include <optional>
#include <string_view>

namespace tacmap::detail {

/// The letters that name rows or columns. Some games leave out I, which looks like 1.
inline constexpr std::string_view letters_with_i = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
inline constexpr std::string_view letters_without_i = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// Unicode's White_Space.
constexpr bool is_typed_space(char32_t code) {
    return (code >= 0x09 && code <= 0x0D) || code == 0x20 || code == 0x85 || code == 0xA0 || code == 0x1680 ||
           (code >= 0x2000 && code <= 0x200A) || code == 0x2028 || code == 0x2029 || code == 0x202F || code == 0x205F ||
           code == 0x3000;
}

/// What word processors make of a hyphen, and what that key gives on a Chinese or Japanese keyboard.
constexpr bool is_typed_hyphen(char32_t code) {
    return code == 0x2D || (code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == 0x30FC || code == 0xFE63 ||
           code == 0xFF0D || code == 0xFF70;
}

/// What the full stop's key gives, on those keyboards too.
constexpr bool is_typed_stop(char32_t code) { return code == 0x2E || code == 0x3002 || code == 0xFF0E; }

/// What comes along unseen from a chat window or a web page: direction marks, joiners, a byte order mark.
constexpr bool is_invisible(char32_t code) {
    return code == 0xAD || code == 0x61C || (code >= 0x200B && code <= 0x200F) || (code >= 0x202A && code <= 0x202E) ||
           code == 0x2060 || (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
}

/// Walks through UTF-8 text, and sees only capitals, digits, spaces and hyphens. A full stop is a hyphen.
class TypedLabel {
public:
    /// Where take_number() stops counting. It is past every grid and sheet.
    static constexpr int huge_number = 100'000'000;

    struct Number {
        int value = 0;
        std::size_t digits = 0;
    };

    constexpr explicit TypedLabel(std::string_view text) : rest_(text) { advance(); }

    constexpr bool done() const { return next_ == end_of_text; }

    /// Says whether there were any.
    constexpr bool skip_spaces() {
        const bool found = next_ == ' ';
        while (next_ == ' ') advance();
        return found;
    }

    /// Spaces, with at most one hyphen among them.
    constexpr void skip_separator() {
        skip_spaces();
        if (take('-')) skip_spaces();
    }

    constexpr bool take(char plain) { return take_from(plain, plain).has_value(); }
    constexpr std::optional<char> take_digit() { return take_from('0', '9'); }
    constexpr std::optional<char> take_letter() { return take_from('A', 'Z'); }

    /// All the digits that come next, which may be none.
    constexpr Number take_number() {
        Number number;
        while (const std::optional<char> digit = take_digit()) {
            number.value = number.value < huge_number / 10 ? number.value * 10 + (*digit - '0') : huge_number;
            ++number.digits;
        }
        return number;
    }

private:
    static constexpr char end_of_text = '\0';
    static constexpr char foreign = '?';

    static constexpr char plain_form(char32_t code) {
        if (is_typed_space(code)) return ' ';
        if (is_typed_hyphen(code) || is_typed_stop(code)) return '-';
        if (code >= 0xFF10 && code <= 0xFF5A) code -= 0xFEE0;  // The full-width forms are in ASCII's order.
        if (code >= U'a' && code <= U'z') code -= U'a' - U'A';
        return code >= U'0' && code <= U'Z' ? static_cast<char>(code) : foreign;
    }

    constexpr std::optional<char> take_from(char first, char last) {
        const char taken = next_;
        if (taken < first || taken > last) return std::nullopt;
        advance();
        return taken;
    }

    constexpr void advance() {
        next_ = end_of_text;
        while (next_ == end_of_text && !rest_.empty()) {
            const char32_t code = take_code_point();
            if (!is_invisible(code)) next_ = plain_form(code);
        }
    }

    /// No label has a character of four bytes, so that reads as U+FFFD, as broken or overlong UTF-8 does.
    constexpr char32_t take_code_point() {
        constexpr char32_t replacement = 0xFFFD;
        const char32_t lead = take_byte();
        if (lead < 0x80) return lead;
        if (lead < 0xC2 || lead > 0xEF) return replacement;
        const bool three_bytes = lead >= 0xE0;
        char32_t code = lead & (three_bytes ? 0x0FU : 0x1FU);
        for (int left = three_bytes ? 2 : 1; left > 0; --left) {
            const char32_t byte = rest_.empty() ? 0 : take_byte();
            if (byte >> 6U != 2) return replacement;
            code = code << 6U | (byte & 0x3FU);
        }
        return three_bytes && code < 0x800 ? replacement : code;
    }

    constexpr char32_t take_byte() {
        const auto byte = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        return byte;
    }

    std::string_view rest_;
    char next_ = end_of_text;
};

}  // namespace tacmap::detail

// ---- end of detail/grid/typed_label.hpp ----

namespace tacmap {

/// A cell's number: `column * divisions + row`, where both count from 0 in the north-west.
/// Cell 0 is a cell like any other (GRID-2).
using CellId = std::int32_t;

/// A row's letter and a column's number, such as E6.
using CellLabel = FixedText<3>;

/// What the last column is called. parse_cell() takes either (GRID-14).
enum class LastColumn : std::uint8_t {
    zero,     ///< It is 0 whatever the grid's size, as in World of Tanks: A1 A2 A3 A0.
    counted,  ///< It has its own number: A1 A2 A3 A4.
};

inline constexpr int default_divisions = 10;
inline constexpr int most_divisions = 25;

namespace detail {
constexpr Result<void> validate_cell(CellId cell, int divisions) {
    if (divisions < 1 || divisions > most_divisions) return Error::bad_divisions;
    if (cell < 0 || cell >= divisions * divisions) return Error::cell_outside_grid;
    return {};
}
}  // namespace detail

/// Gives a cell's label. Rows are lettered from A, skipping I, and columns are numbered from 1 (GRID-4).
/// Refuses a cell outside the grid, divisions outside 1 to 25, and a `last` that is out of range (GRID-5, GRID-14).
constexpr Result<CellLabel> cell_label(CellId cell, int divisions = default_divisions,
                                       LastColumn last = LastColumn::zero) {
    if (const auto valid = detail::validate_cell(cell, divisions); !valid) return valid.error();
    if (last > LastColumn::counted) return Error::bad_enum;
    CellLabel label;
    label.append({detail::letters_without_i.data() + cell % divisions, 1});
    const int number = cell / divisions + 1;
    detail::append_number(label, last == LastColumn::zero ? number % divisions : number);
    return label;
}

/// Reads a label that a player typed or pasted, in UTF-8: "E6", " e 6 ", or "k10" for K0. Full-width letters and
/// digits, and Unicode's spaces, count as the plain ones.
/// Refuses text that names no cell, with an error that says what is wrong with it (GRID-10, GRID-13).
constexpr Result<CellId> parse_cell(std::string_view text, int divisions = default_divisions) {
    if (const auto valid = detail::validate_cell(0, divisions); !valid) return valid.error();
    detail::TypedLabel typed(text);
    typed.skip_spaces();
    const std::optional<char> letter = typed.take_letter();
    typed.skip_spaces();
    const detail::TypedLabel::Number number = typed.take_number();
    typed.skip_spaces();
    if (!letter || number.digits == 0 || number.digits > 2 || !typed.done()) return Error::label_malformed;

    if (*letter == 'I') return Error::label_row_is_i;
    const auto row = static_cast<int>(detail::letters_without_i.find(*letter));
    if (row >= divisions) return Error::label_row_outside_grid;
    if (number.value > divisions) return Error::label_column_outside_grid;
    return (number.value + divisions - 1) % divisions * divisions + row;
}

}  // namespace tacmap

// ---- end of grid/labels.hpp ----

namespace tacmap {

/// What Grid::cells_at() writes for a non-finite point. Every call that takes a cell refuses it.
inline constexpr CellId no_cell = -1;

namespace detail {
/// The point that is so many cells east and south of the north-west corner.
inline Vec grid_point(const Bounds& bounds, int divisions, double columns, double rows) {
    return {wide(bounds.west) + rounded(columns * width_of(bounds) / divisions),
            wide(bounds.north) - rounded(rows * height_of(bounds) / divisions)};
}
}  // namespace detail

/// Divides the bounds into equal columns, and as many equal rows.
class Grid {
public:
    /// Makes a grid with `divisions` columns and rows. `last` says what the last column is called.
    /// Refuses empty or non-finite bounds, divisions outside 1 to 25, and a `last` that is out of range
    /// (GRID-5, GRID-6, GRID-14).
    static Result<Grid> create(const Bounds& bounds, int divisions = default_divisions,
                               LastColumn last = LastColumn::zero) {
        if (!is_valid(bounds)) return Error::bad_bounds;
        if (const auto valid = detail::validate_cell(0, divisions); !valid) return valid.error();
        if (last > LastColumn::counted) return Error::bad_enum;
        return Grid({bounds, divisions}, last);
    }

    const Bounds& bounds() const { return kernel_.bounds; }
    int divisions() const { return kernel_.divisions; }

    /// Gives the cell that a point is in. A point off the map gets the nearest cell: use admits() to tell.
    /// Refuses a non-finite point (GRID-2).
    Result<CellId> cell_at(WorldPoint point) const {
        if (!is_finite(point)) return Error::point_not_finite;
        return detail::cell_of_one(kernel_, point);
    }

    /// Does cell_at() for many points, and returns the part of `cells` that it filled. A non-finite point gets no_cell.
    /// `cells` must have room for every point. Too little room trips TACMAP_ASSERT. With assertions off, the call stops
    /// when `cells` is full.
    Span<CellId> cells_at(const PointView& points, Span<CellId> cells) const {
        const std::size_t count = detail::room_for(points.size(), cells.size());
        detail::cells_of_many(kernel_, detail::lanes_of(points), count, cells.data());
        return {cells.data(), count};
    }

    /// True if the point is on the map, edges included (GRID-3).
    bool admits(WorldPoint point) const { return contains(bounds(), point); }

    /// Gives a cell's north-west corner. That lies on the grid's lines, so cell_at() seldom gives the same cell back.
    /// Refuses a cell outside the grid (GRID-8).
    Result<WorldPoint> corner(CellId cell) const { return point_in(cell, 0); }

    /// Gives a cell's centre. cell_at() gives the same cell back, unless the cells are too small for floats to tell
    /// apart. Refuses a cell outside the grid (GRID-9).
    Result<WorldPoint> center(CellId cell) const { return point_in(cell, 0.5); }

    /// Like cell_label(), with this grid's settings.
    Result<CellLabel> label(CellId cell) const { return cell_label(cell, divisions(), last_); }
    /// Like parse_cell(), with this grid's divisions.
    Result<CellId> parse(std::string_view text) const { return parse_cell(text, divisions()); }

    /// Gives the label of the cell that cell_at() finds. Refuses a non-finite point.
    Result<CellLabel> label_at(WorldPoint point) const {
        const Result<CellId> cell = cell_at(point);
        return cell ? label(*cell) : cell.error();
    }

private:
    Grid(const detail::GridKernel& valid, LastColumn last) : kernel_(valid), last_(last) {}

    Result<WorldPoint> point_in(CellId cell, double fraction) const {
        if (const auto valid = detail::validate_cell(cell, divisions()); !valid) return valid.error();
        const int column = cell / divisions();
        const int row = cell % divisions();
        return detail::to_point<WorldPoint>(
            detail::grid_point(bounds(), divisions(), column + fraction, row + fraction));
    }

    detail::GridKernel kernel_;
    LastColumn last_;
};

}  // namespace tacmap

// ---- end of grid/cells.hpp ----

// ---- grid/plane.hpp ----
// World of Tanks lays out its minimap on a plane of 210 by 210 units, whatever its size on the screen.
// Each call here refuses bad bounds, a non-finite point and a result too large for a float. None of them clamps.

namespace tacmap {

inline constexpr float plane_size = 210;

/// A place on that plane: u is right and v is down. Its units are not pixels.
struct PlanePoint {
    float u = 0;
    float v = 0;
};

namespace detail {
inline Result<WorldPoint> plane_step(const Bounds& bounds, PlanePoint local, double from_x, double from_y) {
    const double size = wide(plane_size);
    if (const auto valid = validate(bounds, local.u, local.v); !valid) return valid.error();
    return narrow_point<WorldPoint>(from_x + mul((wide(local.u) - size / 2) / size, width_of(bounds)),
                                    from_y - mul((wide(local.v) - size / 2) / size, height_of(bounds)));
}
}  // namespace detail

/// Gives how far a plane point is from the middle of the bounds, in world units.
/// For the place itself, use plane_to_world() (GRID-11).
inline Result<WorldPoint> plane_to_offset(const Bounds& bounds, PlanePoint local) {
    return detail::plane_step(bounds, local, 0, 0);
}

/// Converts a plane point to a place in the world (GRID-11).
inline Result<WorldPoint> plane_to_world(const Bounds& bounds, PlanePoint local) {
    return detail::plane_step(bounds, local, detail::middle_of(bounds.west, bounds.east),
                              detail::middle_of(bounds.south, bounds.north));
}

/// Converts a place in the world to a plane point (GRID-12).
inline Result<PlanePoint> world_to_plane(const Bounds& bounds, WorldPoint point) {
    using detail::wide;
    if (const auto valid = detail::validate(bounds, point.x, point.y); !valid) return valid.error();
    return detail::narrow_point<PlanePoint>(
        (wide(point.x) - wide(bounds.west)) * wide(plane_size) / detail::width_of(bounds),
        (wide(bounds.north) - wide(point.y)) * wide(plane_size) / detail::height_of(bounds));
}

}  // namespace tacmap

// ---- end of grid/plane.hpp ----

// ---- grid/sheet.hpp ----
// Sheets are the grids of games such as Squad and Rust: any number of square cells of a fixed size.
// A cell may be split into nine squares that are numbered like a keypad, and each of those split again.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tacmap {

/// Whether a sheet's letters name its columns or its rows. Its numbers name the others.
enum class SheetLetters : std::uint8_t { columns, rows };

/// The most columns, and the most rows, that a sheet may have.
inline constexpr int most_sheet_divisions = 10'000'000;

/// A label such as AB2 or F06-5-5. It has room for the longest that any sheet gives.
using SheetLabel = FixedText<20>;

/// How a sheet is divided and labelled (SHEET-1 to SHEET-3).
struct SheetSettings {
    float cell = 0;  ///< The side of a cell, in world units.
    SheetLetters letters = SheetLetters::columns;
    bool skip_i = false;   ///< If true, the letters go from H to J.
    int first_number = 1;  ///< The number of the first row or column, from 0 to 1,000,000.
    int digits = 1;        ///< Numbers are padded with zeros to this many digits, from 1 to 9.
    int keypads = 0;       ///< How many times a cell is split in nine, from 0 to 3.

    /// Squad's grid, as in F06-5-5. The cell is in metres: scale it if your world is not.
    static constexpr SheetSettings squad() { return {300, SheetLetters::columns, false, 1, 2, 2}; }

    /// Rust's grid, as in AB2, also in metres.
    static constexpr SheetSettings rust() { return {146.25F, SheetLetters::columns, false, 0, 1, 0}; }
};

namespace detail {
constexpr std::string_view alphabet_of(const SheetSettings& sheet) {
    return sheet.skip_i ? letters_without_i : letters_with_i;
}

/// How many squares of a keypad lie along a cell's side: 1, 3, 9, 27.
constexpr int squares_in_cell(int keypads) { return keypads == 0 ? 1 : 3 * squares_in_cell(keypads - 1); }

/// A to Z for places 0 to 25, and then AA, AB and so on (SHEET-2).
constexpr void append_letters(SheetLabel& label, const SheetSettings& sheet, int place) {
    const std::string_view alphabet = alphabet_of(sheet);
    const auto base = static_cast<int>(alphabet.size());
    if (place >= base) append_letters(label, sheet, place / base - 1);
    label.append({alphabet.data() + place % base, 1});
}

constexpr void append_padded_number(SheetLabel& label, const SheetSettings& sheet, int place) {
    SheetLabel number;
    append_number(number, sheet.first_number + place);
    for (auto width = static_cast<int>(number.size()); width < sheet.digits; ++width) label.append("0");
    label.append(number);
}

/// A cell, or a square of its last keypad, counted in such squares from the sheet's north-west.
struct SheetSquare {
    int column = 0;
    int row = 0;
    int keypads = 0;
};

constexpr SheetLabel label_of(const SheetSettings& sheet, const SheetSquare& square) {
    const int squares = squares_in_cell(square.keypads);
    const bool lettered_columns = sheet.letters == SheetLetters::columns;
    SheetLabel label;
    append_letters(label, sheet, (lettered_columns ? square.column : square.row) / squares);
    append_padded_number(label, sheet, (lettered_columns ? square.row : square.column) / squares);
    for (int size = squares / 3; size > 0; size /= 3) {
        label.append("-");
        append_number(label, 7 + square.column / size % 3 - square.row / size % 3 * 3);
    }
    return label;
}

/// The part of a cell that the rest of a label names (SHEET-5).
constexpr Result<SheetSquare> parse_keypads(TypedLabel& typed, const SheetSettings& sheet, SheetSquare square) {
    for (typed.skip_spaces(); !typed.done(); typed.skip_spaces()) {
        typed.skip_separator();
        if (typed.take('K')) {
            typed.take('P');
            typed.skip_separator();
        }
        std::optional<char> digit = typed.take_digit();
        if (!digit) return Error::sheet_label_malformed;
        while (digit == '0') digit = typed.take_digit();
        do {
            if (square.keypads == sheet.keypads) return Error::label_too_many_keypads;
            if (!digit || digit == '0') return Error::label_bad_keypad;
            const int key = *digit - '1';
            square = {square.column * 3 + key % 3, square.row * 3 + 2 - key / 3, square.keypads + 1};
            digit = typed.take_digit();
        } while (digit);
    }
    return square;
}

/// The square that a text names on a sheet of so many cells (SHEET-5).
constexpr Result<SheetSquare> parse_square(std::string_view text, const SheetSettings& sheet, int columns, int rows) {
    TypedLabel typed(text);
    typed.skip_spaces();
    const std::string_view alphabet = alphabet_of(sheet);
    int letters = 0;  // A is 1.
    bool has_skipped_letter = false;
    while (const std::optional<char> letter = typed.take_letter()) {
        has_skipped_letter = has_skipped_letter || (sheet.skip_i && *letter == 'I');
        const int worth = *letter - 'A' + (sheet.skip_i && *letter > 'I' ? 0 : 1);
        letters = lesser(letters * static_cast<int>(alphabet.size()) + worth, most_sheet_divisions + 1);
    }
    typed.skip_separator();
    const TypedLabel::Number number = typed.take_number();
    if (letters == 0 || number.digits == 0) return Error::sheet_label_malformed;
    if (has_skipped_letter) return Error::label_letter_skipped;

    const bool lettered_columns = sheet.letters == SheetLetters::columns;
    const int place = number.value - sheet.first_number;
    if (letters > (lettered_columns ? columns : rows) || place < 0) return Error::label_outside_sheet;
    if (place >= (lettered_columns ? rows : columns)) {
        // F655 is not guessed at, since F115 could be F1-1-5 or F11-5.
        return sheet.keypads > 0 && number.digits > 1 ? Error::label_number_too_high : Error::label_outside_sheet;
    }
    return parse_keypads(typed, sheet,
                         lettered_columns ? SheetSquare{letters - 1, place} : SheetSquare{place, letters - 1});
}
}  // namespace detail

/// Covers the bounds with square cells, starting in the north-west. The last row and column may be cut short.
class Sheet {
public:
    /// Makes a sheet. Refuses empty or non-finite bounds, a cell size that is not finite and above zero, a setting
    /// outside its range, and more than most_sheet_divisions columns or rows (SHEET-6).
    static Result<Sheet> create(const Bounds& bounds, const SheetSettings& settings) {
        if (!is_valid(bounds)) return Error::bad_bounds;
        if (settings.letters > SheetLetters::rows) return Error::bad_enum;
        if (!detail::is_positive(settings.cell) || settings.first_number < 0 || settings.first_number > 1'000'000 ||
            settings.digits < 1 || settings.digits > 9 || settings.keypads < 0 || settings.keypads > 3) {
            return Error::bad_sheet;
        }
        const double columns = std::ceil(detail::width_of(bounds) / detail::wide(settings.cell));
        const double rows = std::ceil(detail::height_of(bounds) / detail::wide(settings.cell));
        if (columns > most_sheet_divisions || rows > most_sheet_divisions) return Error::bad_sheet;
        return Sheet(bounds, settings, static_cast<int>(columns), static_cast<int>(rows));
    }

    const Bounds& bounds() const { return bounds_; }
    const SheetSettings& settings() const { return settings_; }

    /// How many columns and rows there are, counting one that is cut short (SHEET-1).
    int columns() const { return columns_; }
    int rows() const { return rows_; }

    /// Gives the label of a point, with all of the sheet's keypads, or none for a point outside the bounds.
    /// Refuses a non-finite point (SHEET-1 to SHEET-4).
    Result<std::optional<SheetLabel>> label_at(WorldPoint point) const {
        using detail::wide;
        if (!is_finite(point)) return Error::point_not_finite;
        if (!contains(bounds_, point)) return std::optional<SheetLabel>{};
        const int squares = detail::squares_in_cell(settings_.keypads);
        const auto square_at = [&](double offset, int cells) {
            return detail::lesser(static_cast<int>(detail::mul(offset, wide(squares)) / wide(settings_.cell)),
                                  cells * squares - 1);
        };
        const int column = square_at(wide(point.x) - wide(bounds_.west), columns_);
        const int row = square_at(wide(bounds_.north) - wide(point.y), rows_);
        return std::optional(detail::label_of(settings_, {column, row, settings_.keypads}));
    }

    /// Reads a label that a player typed, in UTF-8: "F06-5-5", "f6 kp5", "F6.55" or "G-15". Gives the centre of that
    /// cell or keypad square. Where the last cell is cut short, its centre can be outside the bounds.
    /// Refuses text that names no square, with an error that says what is wrong with it (SHEET-5).
    Result<WorldPoint> parse(std::string_view text) const {
        using detail::wide;
        const Result<detail::SheetSquare> square = detail::parse_square(text, settings_, columns_, rows_);
        if (!square) return square.error();
        const auto middle = [&](int place) {
            return detail::rounded((place + 0.5) * wide(settings_.cell) / detail::squares_in_cell(square->keypads));
        };
        return detail::narrow_point<WorldPoint>(wide(bounds_.west) + middle(square->column),
                                                wide(bounds_.north) - middle(square->row));
    }

private:
    Sheet(const Bounds& area, const SheetSettings& valid, int column_count, int row_count)
        : bounds_(area), settings_(valid), columns_(column_count), rows_(row_count) {}

    Bounds bounds_;
    SheetSettings settings_;
    int columns_;
    int rows_;
};

}  // namespace tacmap

// ---- end of grid/sheet.hpp ----

// ---- end of grid.hpp ----

// ---- map.hpp ----
// The map: projection, zooming and panning, picking, the camera's outline, screen markers and their drawing.

// ---- map/controller.hpp ----
// Turns the mouse wheel, drags and pinches into changes of view, for a map that the player moves about.

#include <cmath>
#include <cstdint>
#include <optional>

// ---- map/navigation.hpp ----
// Zooming and panning. Each call takes a view, and returns it with a new centre or zoom.
// Each refuses a view that MapProjection::create() would refuse, and never returns such a view.

#include <optional>

namespace tacmap {

/// The least and the greatest zoom that a player may choose.
struct ZoomRange {
    float low = 1;
    float high = 16;
};

namespace detail {
inline bool is_valid(ZoomRange range) {
    return is_positive(range.low) && is_positive(range.high) && range.low <= range.high;
}

/// Clamps a new zoom. The range is stretched to the `present` zoom, so that a step never goes the wrong way (VIEW-5).
inline double zoom_within(ZoomRange range, float present, double zoom) {
    return clamped(zoom, wide(lesser(range.low, present)), wide(greater(range.high, present)));
}

inline Vec center_of(const MapView& view) { return view.center ? to_vec(*view.center) : middle_of(view.bounds); }

inline Result<MapView> with_zoom(MapView view, double zoom) {
    if (!fits_float(zoom) || !is_positive(narrow(zoom))) return Error::out_of_float_range;
    view.zoom = narrow(zoom);
    if (const auto projection = MapProjection::create(view); !projection) return projection.error();
    return view;
}

inline Result<MapView> with_center(MapView view, Vec center) {
    if (!fits_float(center.x) || !fits_float(center.y)) return Error::out_of_float_range;
    view.center = to_point<WorldPoint>(center);
    return view;
}

/// The view at a new zoom, in which the point that was under the pixel `from` is under `to`.
inline Result<MapView> carried(const MapProjection& projection, Vec from, Vec to, double zoom) {
    const MapView& view = projection.view();
    const Result<MapView> zoomed = with_zoom(view, zoom);
    if (!zoomed) return zoomed;
    const MapTransform transform = ground_of(projection).transform;
    const Vec before = from - transform.frame_center;
    const Vec after = (to - transform.frame_center) * (wide(view.zoom) / wide(zoomed->zoom));
    return with_center(*zoomed, center_of(view) + transform.step_to_world(before - after));
}

/// How far the frame's shape reaches from its centre, east or west and north or south, in world units.
inline Vec world_reach(const Frame& frame, const MapTransform& transform) {
    const Vec half_size = frame.round ? Vec{frame.radius(), frame.radius()} : frame.half_size;
    const Vec right = transform.step_to_world({half_size.x, 0});
    const Vec down = transform.step_to_world({0, half_size.y});
    if (frame.round) return {length({right.x, down.x}), length({right.y, down.y})};
    return {magnitude(right.x) + magnitude(down.x), magnitude(right.y) + magnitude(down.y)};
}

/// The view with its centre at least `margin` inside each edge of the map that does not wrap.
inline MapView centered_within(const MapProjection& projection, Vec margin) {
    const Ground ground = ground_of(projection);
    const auto along = [](double value, double low, double high, double room, double period) {
        if (period != 0) return value;
        return low + room > high - room ? mul(low + high, 0.5) : clamped(value, low + room, high - room);
    };
    MapView view = projection.view();
    const Vec center = center_of(view);
    const Box& map = ground.bounds;
    view.center = ground.in_bounds({along(center.x, map.low.x, map.high.x, margin.x, ground.period.x),
                                    along(center.y, map.low.y, map.high.y, margin.y, ground.period.y)});
    return view;
}
}  // namespace detail

/// Multiplies the zoom by `factor`, and moves the centre so that the world point under `pixel` stays there.
/// With a `zoom_range`, the zoom stops at its ends, and one that is already outside it can only come nearer.
/// The centre is not limited: see keep_on_map().
/// Refuses a non-finite pixel, a factor that is not finite and above zero, and a bad range (VIEW-5).
inline Result<MapView> zoom_at(const MapView& view, Pixel pixel, float factor,
                               std::optional<ZoomRange> zoom_range = std::nullopt) {
    using detail::wide;
    const auto projection = MapProjection::create(view);
    if (!projection) return projection.error();
    if (!is_finite(pixel)) return Error::point_not_finite;
    if (!detail::is_positive(factor)) return Error::bad_zoom_step;
    if (zoom_range && !detail::is_valid(*zoom_range)) return Error::bad_zoom_range;
    double zoom = detail::mul(wide(view.zoom), wide(factor));
    if (zoom_range) zoom = detail::zoom_within(*zoom_range, view.zoom, zoom);
    return detail::carried(*projection, detail::to_vec(pixel), detail::to_vec(pixel), zoom);
}

/// Moves the centre as a drag does, so that the place that was under the pixel `from` is under the pixel `to`.
/// The centre is not limited: see keep_on_map(). Refuses a non-finite pixel (VIEW-6).
inline Result<MapView> pan(const MapView& view, Pixel from, Pixel to) {
    const auto projection = MapProjection::create(view);
    if (!projection) return projection.error();
    if (!is_finite(from) || !is_finite(to)) return Error::point_not_finite;
    return detail::carried(*projection, detail::to_vec(from), detail::to_vec(to), detail::wide(view.zoom));
}

/// Moves the centre as little as it can, so that the frame's shape shows nothing but map.
/// If the frame is too large for that along an axis, the map is centred on that axis.
/// An axis that wraps has no edge, so there the centre is only brought into the bounds (VIEW-7).
inline Result<MapView> keep_on_map(const MapView& view) {
    const auto projection = MapProjection::create(view);
    if (!projection) return projection.error();
    return detail::centered_within(
        *projection, detail::world_reach(detail::frame_of(*projection), detail::ground_of(*projection).transform));
}

/// Sets the zoom so that the frame's shorter side shows `span` world units, whatever the map's size.
/// Refuses a span that is not finite and above zero (VIEW-8).
inline Result<MapView> show_span(const MapView& view, float span) {
    const auto projection = MapProjection::create(view);
    if (!projection) return projection.error();
    if (!detail::is_positive(span)) return Error::bad_span;
    const detail::Vec scale = detail::ground_of(*projection).transform.scale;
    const double shown = detail::rounded(2 * detail::frame_of(*projection).radius() / detail::lesser(scale.x, scale.y));
    return detail::with_zoom(view, detail::mul(shown, detail::wide(view.zoom)) / detail::wide(span));
}

}  // namespace tacmap

// ---- end of map/navigation.hpp ----

namespace tacmap {

/// How far a MapController lets the view stray from the map (CTRL-2).
enum class PanLimit : std::uint8_t {
    frame,   ///< The frame shows nothing but map, as with keep_on_map().
    center,  ///< The centre stays on the map. Use this for a round or turned view, to reach the map's corners.
    none,
};

/// How a MapController behaves (CTRL-1).
struct MapControllerSettings {
    ZoomRange zoom_range{};
    float wheel_step = 1.25F;  ///< One notch of the wheel multiplies the zoom by this. It is above 1.
    float drag_threshold = 4;  ///< A press that moves further than this, in logical units, is a drag, not a click.
    PanLimit limit = PanLimit::frame;
};

/// What the pointers on a map are doing.
enum class GestureState : std::uint8_t {
    idle,
    pressed,   ///< One pointer is down, and may still turn out to be a click.
    dragging,  ///< One pointer moves the map.
    pinching,  ///< Two pointers move and zoom it.
};

/// What the controller made of an event.
struct GestureResult {
    bool consumed = false;         ///< If false, pass the event on to the game.
    std::optional<Pixel> click{};  ///< Set if a release ended a click. It is where the press was.
};

/// Turns input into changes to the `center` and `zoom` of a view that the host owns. It remembers only the pointers
/// that are down, so the host may change the view at any time.
///
/// Pixels are physical. A `pointer` is the host's number for a finger. With a mouse, leave it out.
/// Each call that takes a view refuses a bad view and a non-finite number, and then changes nothing.
/// CTRL-7 has a table of every event in every state.
class MapController {
public:
    /// Takes new settings. A gesture that has begun goes on.
    /// Refuses a bad zoom range, wheel step, threshold or limit (CTRL-1).
    Result<void> configure(const MapControllerSettings& settings) {
        if (!detail::is_valid(settings.zoom_range)) return Error::bad_zoom_range;
        if (!detail::all_finite(settings.wheel_step, settings.drag_threshold) || settings.wheel_step <= 1 ||
            settings.drag_threshold < 0) {
            return Error::bad_controller_settings;
        }
        if (settings.limit > PanLimit::none) return Error::bad_enum;
        settings_ = settings;
        pinched_zoom_ = 0;
        return {};
    }

    const MapControllerSettings& settings() const { return settings_; }
    GestureState state() const { return state_; }

    /// Brings a view within the zoom range and the limit. Call it after a resize, or after moving the view yourself
    /// (CTRL-2).
    Result<void> constrain(MapView& view) const {
        const auto projection = MapProjection::create(view);
        if (!projection) return projection.error();
        const detail::Vec middle = detail::frame_of(*projection).center;
        const float zoom = detail::clamped(view.zoom, settings_.zoom_range.low, settings_.zoom_range.high);
        return carry(view, *projection, middle, middle, detail::wide(zoom));
    }

    /// Call this when the wheel turns over `pixel`. Positive `notches` zoom in, and they need not be whole (CTRL-3).
    Result<GestureResult> wheel(MapView& view, Pixel pixel, float notches) const {
        if (!detail::all_finite(notches)) return Error::bad_zoom_step;
        // Rounded to float32, because C libraries differ in a double's last bit.
        const double step = detail::wide(settings_.wheel_step);
        const double most_notches = 80 / std::log(step);
        const double factor = std::pow(step, detail::clamped(detail::wide(notches), -most_notches, most_notches));
        return pinch(view, pixel, detail::narrow(factor));
    }

    /// Call this for a pinch that the system reports as a factor, as a trackpad's is. Above 1 zooms in.
    /// For fingers on a screen, call press(), move() and release() for each finger instead (CTRL-3).
    Result<GestureResult> pinch(MapView& view, Pixel pixel, float factor) const {
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!detail::is_positive(factor)) return Error::bad_zoom_step;
        if (!projection->covers(pixel)) return GestureResult{};
        if (state_ == GestureState::pinching) return GestureResult{true};
        const detail::Vec at = detail::to_vec(pixel);
        const auto moved = carry(view, *projection, at, at, detail::mul(detail::wide(view.zoom), detail::wide(factor)));
        if (!moved) return moved.error();
        return GestureResult{true};
    }

    /// Call this when a button or a finger goes down. Within the frame's shape, the first pointer begins a click or a
    /// drag, and a second begins a pinch (CTRL-4, CTRL-6).
    Result<GestureResult> press(const MapView& view, Pixel pixel, HostId pointer = 0) {
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!projection->covers(pixel)) return GestureResult{};
        if (state_ == GestureState::idle || holds(pointer)) {
            first_ = {pointer, pixel};
            state_ = GestureState::pressed;
        } else if (state_ != GestureState::pinching) {
            second_ = {pointer, pixel};
            zoom_per_pixel_ = detail::wide(view.zoom) / spread(first_.pixel, pixel);
            pinched_zoom_ = view.zoom;
            state_ = GestureState::pinching;
        }
        return GestureResult{true};
    }

    /// Call this when a pointer moves. One that is down takes the map with it, even outside the frame (CTRL-5, CTRL-6).
    Result<GestureResult> move(MapView& view, Pixel pixel, HostId pointer = 0) {
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!holds(pointer)) return GestureResult{};
        Held& held = pointer == first_.pointer ? first_ : second_;
        detail::Vec from = detail::to_vec(held.pixel);
        detail::Vec to = detail::to_vec(pixel);
        double zoom = detail::wide(view.zoom);
        double zoom_per_pixel = zoom_per_pixel_;
        if (state_ == GestureState::pressed) {
            const double threshold = detail::mul(detail::wide(settings_.drag_threshold), detail::wide(view.ui_scale));
            if (detail::length(to - from) <= threshold) return GestureResult{true};
        } else if (state_ == GestureState::pinching) {
            const Pixel other = (pointer == first_.pointer ? second_ : first_).pixel;
            from = (from + detail::to_vec(other)) * 0.5;
            to = (to + detail::to_vec(other)) * 0.5;
            if (view.zoom != pinched_zoom_) zoom_per_pixel = zoom / spread(held.pixel, other);
            zoom = detail::mul(zoom_per_pixel, spread(pixel, other));
        }
        if (const auto moved = carry(view, *projection, from, to, zoom); !moved) return moved.error();
        held.pixel = pixel;
        zoom_per_pixel_ = zoom_per_pixel;
        pinched_zoom_ = view.zoom;
        if (state_ == GestureState::pressed) state_ = GestureState::dragging;
        return GestureResult{true};
    }

    /// Call this when a button or a finger goes up. If it never became a drag or a pinch, the result has a `click`
    /// (CTRL-4).
    GestureResult release(HostId pointer = 0) {
        if (!holds(pointer)) return {};
        const GestureState before = state_;
        if (before == GestureState::pinching && pointer == first_.pointer) first_ = second_;
        state_ = before == GestureState::pinching ? GestureState::dragging : GestureState::idle;
        if (before == GestureState::pressed) return {true, first_.pixel};
        return {true};
    }

    /// Forgets every pointer, with no click. Call it when the map closes or the window loses focus (CTRL-7).
    void cancel() { state_ = GestureState::idle; }

private:
    struct Held {
        HostId pointer = 0;
        Pixel pixel;  ///< Where it was pressed, until it moves the map; then where it last was.
    };

    static Result<MapProjection> projection_for(const MapView& view, Pixel pixel) {
        if (!is_finite(pixel)) return Error::point_not_finite;
        return MapProjection::create(view);
    }

    static double spread(Pixel one, Pixel other) {
        return detail::greater(detail::length(detail::to_vec(one) - detail::to_vec(other)), 1.0);
    }

    bool holds(HostId pointer) const {
        return (state_ != GestureState::idle && pointer == first_.pointer) ||
               (state_ == GestureState::pinching && pointer == second_.pointer);
    }

    Result<MapView> limited(const MapView& view) const {
        if (settings_.limit == PanLimit::none) return view;
        if (settings_.limit == PanLimit::frame) return keep_on_map(view);
        return detail::centered_within(*MapProjection::create(view), {0, 0});
    }

    /// Brings the point under `from` to `to` at a new zoom, within the range and the limit.
    Result<void> carry(MapView& view, const MapProjection& projection, detail::Vec from, detail::Vec to,
                       double zoom) const {
        const auto moved =
            detail::carried(projection, from, to, detail::zoom_within(settings_.zoom_range, view.zoom, zoom));
        if (!moved) return moved.error();
        view = *limited(*moved);
        return {};
    }

    MapControllerSettings settings_;
    GestureState state_ = GestureState::idle;
    Held first_, second_;
    /// A pinch zooms from where it began. Step by step it would creep at the ends of the range, as fingers take turns.
    double zoom_per_pixel_ = 0;
    float pinched_zoom_ = 0;  ///< Where the pinch left the zoom. If it is elsewhere, the pinch begins again from there.
};

}  // namespace tacmap

// ---- end of map/controller.hpp ----

// ---- map/draw_contacts.hpp ----
// Draws the host's units and buildings on the map.

#include <cstddef>
#include <type_traits>

// ---- core/contact_view.hpp ----
// The things that a map or a radar shows this frame.

#include <cstddef>
#include <optional>

namespace tacmap {

template <class Item>
class ContactView;

namespace detail {
/// The host's own array of items, or null if the view asks a function for them.
template <class Item>
const Item* items_of(const ContactView<Item>& view) {
    return view.items_;
}

/// An item that keeps its position elsewhere specialises this.
template <class Item>
PointView positions_of(const Span<const Item>& items) {
    return PointView::of(items, &Item::position);
}
}  // namespace detail

/// A borrowed list of Contact or RadarContact. Make it from a container of those, or from the host's own positions and
/// a function that describes each one.
template <class Item>
class TACMAP_DETAIL_VIEW ContactView {
public:
    /// Gives what to show for the host's thing at an index, or none to leave it out.
    /// The `position` in the answer is ignored.
    using Describe = Callback<std::optional<Item>(std::size_t)>;

    ContactView() = default;

    /// Borrows a container of items, which must outlive the view and not be resized.
    /// A temporary std::vector is a compile error. A temporary std::array will do as the argument of a call.
    template <class Container, class = detail::IfHolds<const Container, const Item>>
    ContactView(const Container& items) : positions_(detail::positions_of<Item>(items)), items_(std::data(items)) {}

    /// A temporary std::vector, or any other container that frees its elements, does not convert.
    template <class Container, class = detail::IfHolds<const Container, const Item>, class = detail::IfOwns<Container>>
    ContactView(const Container&& items) = delete;

    /// A temporary std::array lasts to the end of its statement, which is enough for an argument.
    template <class Container, class = detail::IfHolds<const Container, const Item>, detail::IfEmbeds<Container> = 0>
    ContactView(const Container&& items TACMAP_DETAIL_LIFETIMEBOUND) : ContactView(items) {}

    /// Assigning a temporary container does not compile, since it would be gone at the end of the statement.
    template <class Container, detail::IfTemporary<Container> = 0>
    ContactView& operator=(Container&& temporary) = delete;

    /// Reads the positions from the host's own memory, and asks `describe_item` for everything else.
    ContactView(const PointView& host_positions, const Describe& describe_item)
        : positions_(host_positions), describe_(describe_item) {}

    const PointView& positions() const { return positions_; }

    /// Calls `use(const Item&)` for the thing at `index`, unless it is left out. The index must be below
    /// positions().size().
    template <class Use>
    void visit(std::size_t index, Use&& use) const {
        TACMAP_ASSERT(index < positions_.size());
        if (items_ != nullptr) {
            use(items_[index]);
        } else if (const std::optional<Item> item = describe_(index)) {
            use(*item);
        }
    }

private:
    friend const Item* detail::items_of<Item>(const ContactView& view);

    PointView positions_;
    const Item* items_ = nullptr;
    Describe describe_;
};

}  // namespace tacmap

// ---- end of core/contact_view.hpp ----

// ---- detail/batch/sift_kernel.hpp ----
// Sorts marks into those wholly in a frame, those wholly out and the rest.
// The scalar code here defines the result that every kernel gives.

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace tacmap::detail {

/// A frame in float32. It errs towards `part`, which the canvas then decides exactly.
struct Sieve {
    MapKernel map;
    Pixel center;
    Pixel inner;       ///< Half sizes within which nothing is cut. A round frame uses x alone.
    Pixel outer;       ///< Half sizes beyond which nothing shows.
    float half_scale;  ///< Half a mark's side in pixels, for each unit of its size.
    float least_half;  ///< A smaller mark might round to nothing.
    bool round;
};

/// A turned sprite reaches this far from its centre, over half its side, with some to spare.
inline constexpr float corner_reach = 1.42F;

inline Sieve sieve_of(const MapKernel& map, const Frame& frame, float ui_scale) {
    const Vec half = frame.round ? Vec{frame.radius(), frame.radius()} : frame.half_size;
    const Vec slack = Vec{2, 2} * frame.slack();
    const Vec inner = half * (frame.round ? rim_inner_ratio : 1) - slack;
    // Outside this range, squares of distances would leave float32.
    const bool usable = frame.reach > 0x1p-30 && frame.reach < 0x1p30 && lesser(inner.x, inner.y) > 0;
    const Vec everything{largest_float, largest_float};
    return {map,
            to_point<Pixel>(frame.center),
            to_point<Pixel>(usable ? inner : Vec{}),
            to_point<Pixel>(usable ? half + slack : everything),
            ui_scale / 2,
            narrow(slack.x),
            frame.round};
}

enum class Showing : std::uint8_t { none, part, whole };

/// Comparing bits orders numbers that are not negative, and puts every NaN and negative number above them.
inline Showing sift_one(const Sieve& sieve, Pixel pixel, float size) {
    const auto below = [](float a, float b) { return bits_of(a) < bits_of(b); };
    const auto absolute = [](float value) { return bit_cast<float>(bit_cast<std::uint32_t>(value) & ~sign_bit); };
    const float x = absolute(pixel.x - sieve.center.x);
    const float y = absolute(pixel.y - sieve.center.y);
    const float half = mul(size, sieve.half_scale);
    const float reach = mul(half, corner_reach);
    bool whole = !is_nan(half) && half > sieve.least_half;
    bool out = false;
    if (sieve.round) {
        const float room = sieve.inner.x - reach;
        whole = whole && below(reach, sieve.inner.x) && below(mul(x, x) + mul(y, y), mul(room, room));
        out = mul(sieve.outer.x + reach, sieve.outer.x + reach) < mul(x, x) + mul(y, y);
    } else {
        whole = whole && below(x + half, sieve.inner.x) && below(y + half, sieve.inner.y);
        out = sieve.outer.x + reach < x || sieve.outer.y + reach < y;
    }
    return whole ? Showing::whole : out ? Showing::none : Showing::part;
}

/// The pixels of some marks, and a bit for each.
struct Sifted {
    static constexpr std::size_t most = 64;

    std::uint64_t whole;
    std::uint64_t wanted;  ///< It may show, or has its flag set. A kernel may add others.
    float x[most], y[most];
};

}  // namespace tacmap::detail

// clang-format off

// ---- detail/batch/simd/use_baseline.hpp ----
// Aims the next kernel body at the instruction set that every CPU of the target has, if there is one.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

#if defined(TACMAP_NO_SIMD)
#elif defined(__SSE2_MATH__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TACMAP_DETAIL_SSE2
#define TACMAP_DETAIL_SET sse2
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define TACMAP_DETAIL_NEON
#define TACMAP_DETAIL_SET neon
#endif

// MSVC has no inline assembly to keep a product from being fused into a sum, so its pragma does that. The pragma's
// state cannot be saved. It is therefore used only where the command line both allows fusing and supplies the
// instruction, and use_none.hpp turns it back on. Before Visual Studio 2022, only /fp:strict forbade fusing.
#if defined(TACMAP_DETAIL_SET) && defined(_MSC_VER) && !defined(__clang__) && defined(__AVX2__) && \
    (defined(_M_FP_CONTRACT) || defined(_M_FP_FAST) || (_MSC_VER < 1930 && !defined(_M_FP_STRICT)))
#define TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(off)
#endif

#define TACMAP_DETAIL_KERNEL inline
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_STEP __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_STEP __forceinline
#endif

// ---- end of detail/batch/simd/use_baseline.hpp ----

// ---- detail/batch/simd/records.hpp ----
// The operations that read a block of structs, sixteen bytes of each. sift_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// The first, second and fourth float of each record, in the order of the records.
struct Records {
    Floats first, second, fourth;
};

#if defined(TACMAP_DETAIL_AVX2)

TACMAP_DETAIL_STEP Floats two_records(const unsigned char* first, std::size_t stride) {
    FourFloats low;
    FourFloats high;
    std::memcpy(&low, first, sizeof low);
    std::memcpy(&high, first + 4 * stride, sizeof high);
    return join(low, high);
}

TACMAP_DETAIL_STEP Records load_records(const unsigned char* first, std::size_t stride) {
    const Floats a = two_records(first, stride);
    const Floats b = two_records(first + stride, stride);
    const Floats c = two_records(first + 2 * stride, stride);
    const Floats d = two_records(first + 3 * stride, stride);
    const Floats ab = __builtin_shufflevector(a, b, 0, 1, 8, 9, 4, 5, 12, 13);
    const Floats cd = __builtin_shufflevector(c, d, 0, 1, 8, 9, 4, 5, 12, 13);
    const Floats ab_end = __builtin_shufflevector(a, b, 2, 3, 10, 11, 6, 7, 14, 15);
    const Floats cd_end = __builtin_shufflevector(c, d, 2, 3, 10, 11, 6, 7, 14, 15);
    return {__builtin_shufflevector(ab, cd, 0, 2, 8, 10, 4, 6, 12, 14),
            __builtin_shufflevector(ab, cd, 1, 3, 9, 11, 5, 7, 13, 15),
            __builtin_shufflevector(ab_end, cd_end, 1, 3, 9, 11, 5, 7, 13, 15)};
}

TACMAP_DETAIL_STEP Floats as_floats(Ints value) { return reinterpret_cast<Floats>(value); }

#elif defined(TACMAP_DETAIL_SSE2)

TACMAP_DETAIL_STEP Records load_records(const unsigned char* first, std::size_t stride) {
    const auto a = load<__m128>(first);
    const auto b = load<__m128>(first + stride);
    const auto c = load<__m128>(first + 2 * stride);
    const auto d = load<__m128>(first + 3 * stride);
    const __m128 ab = _mm_movelh_ps(a, b);
    const __m128 cd = _mm_movelh_ps(c, d);
    return {{_mm_shuffle_ps(ab, cd, 0x88)},
            {_mm_shuffle_ps(ab, cd, 0xDD)},
            {_mm_shuffle_ps(_mm_movehl_ps(b, a), _mm_movehl_ps(d, c), 0xDD)}};
}

TACMAP_DETAIL_STEP Floats as_floats(Ints value) { return {_mm_castsi128_ps(value.lanes)}; }

/// A bit for each lane of a comparison that is true.
TACMAP_DETAIL_STEP unsigned lane_bits(Ints mask) {
    return static_cast<unsigned>(_mm_movemask_ps(as_floats(mask).lanes));
}

#else

TACMAP_DETAIL_STEP Records load_records(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<Floats>(first + place * stride); };
    const Floats odd_ab = vuzp2q_f32(at(0), at(1));
    const Floats odd_cd = vuzp2q_f32(at(2), at(3));
    return {vuzp1q_f32(vuzp1q_f32(at(0), at(1)), vuzp1q_f32(at(2), at(3))), vuzp1q_f32(odd_ab, odd_cd),
            vuzp2q_f32(odd_ab, odd_cd)};
}

TACMAP_DETAIL_STEP Floats as_floats(Ints value) { return vreinterpretq_f32_s32(value); }
TACMAP_DETAIL_STEP unsigned lane_bits(Ints mask) { return static_cast<unsigned>(vaddvq_s32(mask & Ints{1, 2, 4, 8})); }

#endif

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/records.hpp ----

// ---- detail/batch/simd/sift_body.hpp ----
// project_one() and sift_one() of many marks at once. sift_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// Opaque on both sides, the comparison stays the CPU's own, which is false for a NaN even under -ffast-math.
TACMAP_DETAIL_STEP Ints below(Floats a, Floats b) { return opaque(opaque(a) < b); }

template <std::size_t Stride, bool Turned, bool Round>
TACMAP_DETAIL_STEP std::size_t sift_as(const Sieve& sieve, const unsigned char* records, const unsigned char* flags,
                                       std::size_t count, Sifted& sifted) {
    const MapKernel map = sieve.map;
    const MapAxis across{splat(map.anchor.x), splat(map.xx), splat(map.xy), splat(map.anchor_pixel.x)};
    const MapAxis down{splat(map.anchor.y), splat(map.yy), splat(map.yx), splat(map.anchor_pixel.y)};
    const Floats center_x = splat(sieve.center.x);
    const Floats center_y = splat(sieve.center.y);
    const Floats inner_x = splat(sieve.inner.x);
    const Floats inner_y = splat(sieve.inner.y);
    const Floats outer_x = splat(sieve.outer.x);
    const Floats outer_y = splat(sieve.outer.y);
    const Floats half_scale = splat(sieve.half_scale);
    const Floats least_half = splat(sieve.least_half);
    const Floats reach_scale = splat(corner_reach);

    std::uint64_t whole_bits = 0;
    std::uint64_t out_bits = 0;
    unsigned char any_flag = 0;
    std::size_t i = 0;
    for (; i + width <= count; i += width) {
        const Records marks = load_records(records + i * Stride, Stride);
        const Floats east = marks.first - across.anchor;
        const Floats north = marks.second - down.anchor;
        const Floats pixel_x = Turned ? across.turned(east, north) : across.plain(east);
        const Floats pixel_y = Turned ? down.turned(north, east) : down.plain(north);
        std::memcpy(sifted.x + i, &pixel_x, sizeof pixel_x);
        std::memcpy(sifted.y + i, &pixel_y, sizeof pixel_y);

        const Floats x = pixel_x - center_x;
        const Floats y = pixel_y - center_y;
        const Floats half = product(marks.fourth, half_scale);
        const Floats reach = product(half, reach_scale);
        const Ints has_size = below(least_half, half);
        if constexpr (Round) {
            const Floats squared = product(x, x) + product(y, y);
            const Floats room = inner_x - reach;
            const Ints whole = has_size & below(reach, inner_x) & below(squared, product(room, room));
            whole_bits |= std::uint64_t{lane_bits(whole)} << i;
            out_bits |= std::uint64_t{lane_bits(below(product(outer_x + reach, outer_x + reach), squared))} << i;
        } else {
            const Floats across_by = as_floats(magnitude_bits(x));
            const Floats down_by = as_floats(magnitude_bits(y));
            const Ints whole = has_size & below(across_by + half, inner_x) & below(down_by + half, inner_y);
            whole_bits |= std::uint64_t{lane_bits(whole)} << i;
            out_bits |= std::uint64_t{lane_bits(below(outer_x + reach, across_by) | below(outer_y + reach, down_by))}
                        << i;
        }

        const unsigned char* const flag = flags + i * Stride;
        any_flag |= static_cast<unsigned char>(flag[0] | flag[Stride] | flag[2 * Stride] | flag[3 * Stride]);
        if constexpr (width > 4) {
            any_flag |=
                static_cast<unsigned char>(flag[4 * Stride] | flag[5 * Stride] | flag[6 * Stride] | flag[7 * Stride]);
        }
    }
    sifted.whole = whole_bits;
    sifted.wanted = i == 0 ? 0 : ~out_bits & ~std::uint64_t{0} >> (Sifted::most - i);
    for (std::size_t mark = 0; any_flag != 0 && mark < i; ++mark)
        sifted.wanted |= std::uint64_t{flags[mark * Stride] != 0} << mark;
    return i;
}

/// Returns how many marks it took.
template <std::size_t Stride>
TACMAP_DETAIL_KERNEL std::size_t sift_blocks(Tag, std::integral_constant<std::size_t, Stride>, const Sieve& sieve,
                                             const unsigned char* records, const unsigned char* flags,
                                             std::size_t count, Sifted& sifted) {
    if (sieve.map.turned) {
        return sieve.round ? sift_as<Stride, true, true>(sieve, records, flags, count, sifted)
                           : sift_as<Stride, true, false>(sieve, records, flags, count, sifted);
    }
    return sieve.round ? sift_as<Stride, false, true>(sieve, records, flags, count, sifted)
                       : sift_as<Stride, false, false>(sieve, records, flags, count, sifted);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/sift_body.hpp ----

// ---- detail/batch/simd/use_avx2.hpp ----
// Aims the next kernel body at AVX2, if the compiler can build it without being given a flag.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

// Not on Windows: MinGW misaligns AVX spills, and Microsoft's run time lacks __builtin_cpu_supports.
#if !defined(TACMAP_NO_SIMD) && defined(__x86_64__) && defined(__SSE2_MATH__) && defined(__has_builtin) && \
    !defined(_WIN32) && !defined(__CYGWIN__)
#if __has_builtin(__builtin_shufflevector)
#define TACMAP_DETAIL_AVX2
#define TACMAP_DETAIL_SET avx2
#define TACMAP_DETAIL_KERNEL __attribute__((target("avx2"))) inline
#define TACMAP_DETAIL_STEP __attribute__((target("avx2"), always_inline)) inline
#endif
#endif

// ---- end of detail/batch/simd/use_avx2.hpp ----

// ---- detail/batch/simd/records.hpp ----
// The operations that read a block of structs, sixteen bytes of each. sift_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// The first, second and fourth float of each record, in the order of the records.
struct Records {
    Floats first, second, fourth;
};

#if defined(TACMAP_DETAIL_AVX2)

TACMAP_DETAIL_STEP Floats two_records(const unsigned char* first, std::size_t stride) {
    FourFloats low;
    FourFloats high;
    std::memcpy(&low, first, sizeof low);
    std::memcpy(&high, first + 4 * stride, sizeof high);
    return join(low, high);
}

TACMAP_DETAIL_STEP Records load_records(const unsigned char* first, std::size_t stride) {
    const Floats a = two_records(first, stride);
    const Floats b = two_records(first + stride, stride);
    const Floats c = two_records(first + 2 * stride, stride);
    const Floats d = two_records(first + 3 * stride, stride);
    const Floats ab = __builtin_shufflevector(a, b, 0, 1, 8, 9, 4, 5, 12, 13);
    const Floats cd = __builtin_shufflevector(c, d, 0, 1, 8, 9, 4, 5, 12, 13);
    const Floats ab_end = __builtin_shufflevector(a, b, 2, 3, 10, 11, 6, 7, 14, 15);
    const Floats cd_end = __builtin_shufflevector(c, d, 2, 3, 10, 11, 6, 7, 14, 15);
    return {__builtin_shufflevector(ab, cd, 0, 2, 8, 10, 4, 6, 12, 14),
            __builtin_shufflevector(ab, cd, 1, 3, 9, 11, 5, 7, 13, 15),
            __builtin_shufflevector(ab_end, cd_end, 1, 3, 9, 11, 5, 7, 13, 15)};
}

TACMAP_DETAIL_STEP Floats as_floats(Ints value) { return reinterpret_cast<Floats>(value); }

#elif defined(TACMAP_DETAIL_SSE2)

TACMAP_DETAIL_STEP Records load_records(const unsigned char* first, std::size_t stride) {
    const auto a = load<__m128>(first);
    const auto b = load<__m128>(first + stride);
    const auto c = load<__m128>(first + 2 * stride);
    const auto d = load<__m128>(first + 3 * stride);
    const __m128 ab = _mm_movelh_ps(a, b);
    const __m128 cd = _mm_movelh_ps(c, d);
    return {{_mm_shuffle_ps(ab, cd, 0x88)},
            {_mm_shuffle_ps(ab, cd, 0xDD)},
            {_mm_shuffle_ps(_mm_movehl_ps(b, a), _mm_movehl_ps(d, c), 0xDD)}};
}

TACMAP_DETAIL_STEP Floats as_floats(Ints value) { return {_mm_castsi128_ps(value.lanes)}; }

/// A bit for each lane of a comparison that is true.
TACMAP_DETAIL_STEP unsigned lane_bits(Ints mask) {
    return static_cast<unsigned>(_mm_movemask_ps(as_floats(mask).lanes));
}

#else

TACMAP_DETAIL_STEP Records load_records(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<Floats>(first + place * stride); };
    const Floats odd_ab = vuzp2q_f32(at(0), at(1));
    const Floats odd_cd = vuzp2q_f32(at(2), at(3));
    return {vuzp1q_f32(vuzp1q_f32(at(0), at(1)), vuzp1q_f32(at(2), at(3))), vuzp1q_f32(odd_ab, odd_cd),
            vuzp2q_f32(odd_ab, odd_cd)};
}

TACMAP_DETAIL_STEP Floats as_floats(Ints value) { return vreinterpretq_f32_s32(value); }
TACMAP_DETAIL_STEP unsigned lane_bits(Ints mask) { return static_cast<unsigned>(vaddvq_s32(mask & Ints{1, 2, 4, 8})); }

#endif

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/records.hpp ----

// ---- detail/batch/simd/sift_body.hpp ----
// project_one() and sift_one() of many marks at once. sift_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// Opaque on both sides, the comparison stays the CPU's own, which is false for a NaN even under -ffast-math.
TACMAP_DETAIL_STEP Ints below(Floats a, Floats b) { return opaque(opaque(a) < b); }

template <std::size_t Stride, bool Turned, bool Round>
TACMAP_DETAIL_STEP std::size_t sift_as(const Sieve& sieve, const unsigned char* records, const unsigned char* flags,
                                       std::size_t count, Sifted& sifted) {
    const MapKernel map = sieve.map;
    const MapAxis across{splat(map.anchor.x), splat(map.xx), splat(map.xy), splat(map.anchor_pixel.x)};
    const MapAxis down{splat(map.anchor.y), splat(map.yy), splat(map.yx), splat(map.anchor_pixel.y)};
    const Floats center_x = splat(sieve.center.x);
    const Floats center_y = splat(sieve.center.y);
    const Floats inner_x = splat(sieve.inner.x);
    const Floats inner_y = splat(sieve.inner.y);
    const Floats outer_x = splat(sieve.outer.x);
    const Floats outer_y = splat(sieve.outer.y);
    const Floats half_scale = splat(sieve.half_scale);
    const Floats least_half = splat(sieve.least_half);
    const Floats reach_scale = splat(corner_reach);

    std::uint64_t whole_bits = 0;
    std::uint64_t out_bits = 0;
    unsigned char any_flag = 0;
    std::size_t i = 0;
    for (; i + width <= count; i += width) {
        const Records marks = load_records(records + i * Stride, Stride);
        const Floats east = marks.first - across.anchor;
        const Floats north = marks.second - down.anchor;
        const Floats pixel_x = Turned ? across.turned(east, north) : across.plain(east);
        const Floats pixel_y = Turned ? down.turned(north, east) : down.plain(north);
        std::memcpy(sifted.x + i, &pixel_x, sizeof pixel_x);
        std::memcpy(sifted.y + i, &pixel_y, sizeof pixel_y);

        const Floats x = pixel_x - center_x;
        const Floats y = pixel_y - center_y;
        const Floats half = product(marks.fourth, half_scale);
        const Floats reach = product(half, reach_scale);
        const Ints has_size = below(least_half, half);
        if constexpr (Round) {
            const Floats squared = product(x, x) + product(y, y);
            const Floats room = inner_x - reach;
            const Ints whole = has_size & below(reach, inner_x) & below(squared, product(room, room));
            whole_bits |= std::uint64_t{lane_bits(whole)} << i;
            out_bits |= std::uint64_t{lane_bits(below(product(outer_x + reach, outer_x + reach), squared))} << i;
        } else {
            const Floats across_by = as_floats(magnitude_bits(x));
            const Floats down_by = as_floats(magnitude_bits(y));
            const Ints whole = has_size & below(across_by + half, inner_x) & below(down_by + half, inner_y);
            whole_bits |= std::uint64_t{lane_bits(whole)} << i;
            out_bits |= std::uint64_t{lane_bits(below(outer_x + reach, across_by) | below(outer_y + reach, down_by))}
                        << i;
        }

        const unsigned char* const flag = flags + i * Stride;
        any_flag |= static_cast<unsigned char>(flag[0] | flag[Stride] | flag[2 * Stride] | flag[3 * Stride]);
        if constexpr (width > 4) {
            any_flag |=
                static_cast<unsigned char>(flag[4 * Stride] | flag[5 * Stride] | flag[6 * Stride] | flag[7 * Stride]);
        }
    }
    sifted.whole = whole_bits;
    sifted.wanted = i == 0 ? 0 : ~out_bits & ~std::uint64_t{0} >> (Sifted::most - i);
    for (std::size_t mark = 0; any_flag != 0 && mark < i; ++mark)
        sifted.wanted |= std::uint64_t{flags[mark * Stride] != 0} << mark;
    return i;
}

/// Returns how many marks it took.
template <std::size_t Stride>
TACMAP_DETAIL_KERNEL std::size_t sift_blocks(Tag, std::integral_constant<std::size_t, Stride>, const Sieve& sieve,
                                             const unsigned char* records, const unsigned char* flags,
                                             std::size_t count, Sifted& sifted) {
    if (sieve.map.turned) {
        return sieve.round ? sift_as<Stride, true, true>(sieve, records, flags, count, sifted)
                           : sift_as<Stride, true, false>(sieve, records, flags, count, sifted);
    }
    return sieve.round ? sift_as<Stride, false, true>(sieve, records, flags, count, sifted)
                       : sift_as<Stride, false, false>(sieve, records, flags, count, sifted);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/sift_body.hpp ----

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

// clang-format on

namespace tacmap::detail {

/// Sifts up to Sifted::most marks, `Stride` bytes apart. Each has east, north, four other bytes and its size at
/// `records`, and a bool at `flags`.
template <std::size_t Stride>
void sift_many(const Sieve& sieve, const unsigned char* records, const unsigned char* flags, std::size_t count,
               Sifted& sifted, InstructionSet set = best_instruction_set()) {
    sifted.whole = sifted.wanted = 0;
    const Lanes points{{records, Stride}, {records + sizeof(float), Stride}, {}, count};
    const auto blocks = [&](auto tag) {
        return sift_blocks(tag, std::integral_constant<std::size_t, Stride>{}, sieve, records, flags, count, sifted);
    };
    for (std::size_t i = run_kernel(set, points, blocks); i < count; ++i) {
        const Pixel pixel = project_one(sieve.map, load<WorldPoint>(records + i * Stride));
        const Showing showing = sift_one(sieve, pixel, load<float>(records + i * Stride + 12));
        sifted.x[i] = pixel.x;
        sifted.y[i] = pixel.y;
        sifted.whole |= std::uint64_t{showing == Showing::whole} << i;
        sifted.wanted |= std::uint64_t{showing != Showing::none || flags[i * Stride] != 0} << i;
    }
}

}  // namespace tacmap::detail

// ---- end of detail/batch/sift_kernel.hpp ----

// ---- detail/draw/squares.hpp ----
// The canvas's short cut for plain squares, of which a map may have ten thousand. It is inlined into the caller's
// loop, and gives what Canvas::fill() would.

#include <cstddef>
#include <cstdint>
#include <type_traits>

// ---- detail/draw/flat_run.hpp ----
// Writes a run of flat shapes straight into a mesh's buffers, after one check for room.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>

namespace tacmap::detail {

/// What is added between begin() and finish() is kept only by finish(), and nothing else may write meanwhile.
template <class Index>
class FlatRun {
public:
    FlatRun(MeshWriter<Index>& writer, TextureCoordinate uv, float ui_scale)
        : writer_(writer), uv_(uv), half_scale_(ui_scale / 2) {}

    /// Takes the room that the last batch has for this texture, if any.
    void begin(const std::optional<ImageId>& texture) {
        if (writer_.short_of_room) return;
        // No shape has more than two indices for each vertex.
        const std::size_t room =
            lesser(lesser(writer_.batch_room(texture), writer_.buffers.vertices.size() - writer_.needed.vertices),
                   (writer_.buffers.indices.size() - writer_.needed.indices) / 2);
        vertex_ = writer_.buffers.vertices.data() + writer_.needed.vertices;
        end_ = vertex_ + room;
        index_ = writer_.buffers.indices.data() + writer_.needed.indices;
        next_ = writer_.batch.vertex_count;
    }

    /// For all the marks of a Sifted, however they are cut, and for prefetching.
    bool has_room() const {
        return static_cast<std::size_t>(end_ - vertex_) >= Sifted::most * Trimmed::most_corners + vertices_ahead;
    }

    /// Adds the whole squares whose bits are `run`, up to the first that has an image. Returns the bits of the rest.
    template <class Mark>
    TACMAP_DETAIL_INLINE std::uint64_t add_squares(const Mark* marks, const Sifted& sifted, std::uint64_t run) {
        // Copies, which no store to the buffers can change.
        MeshVertex* vertex = vertex_;
        Index* index = index_;
        std::uint32_t next = next_;
        const TextureCoordinate uv = uv_;
        const float scale = half_scale_;
#if defined(__SSE2_MATH__) && !defined(TACMAP_NO_SIMD)
        // NOLINTBEGIN(portability-simd-intrinsics): a compiler would write each of the 26 fields by itself.
        using Indices [[gnu::vector_size(16)]] = Index;
        const __m128 scales{-scale, -scale, scale, scale};
        const __m128 uvs{uv.u, uv.v, 0, 0};
        Indices first_four = Indices{0, 1, 2, 0} + static_cast<Index>(next);
        Indices last_two = Indices{2, 3} + static_cast<Index>(next);
#endif
        for (; run != 0; run &= run - 1, vertex += 4, index += 6, next += 4) {
            const std::size_t i = lowest_bit(run);
            const Mark& mark = marks[i];
            if (mark.image) break;
            const Color color = mark.color;
#if defined(__SSE2_MATH__) && !defined(TACMAP_NO_SIMD)
            // A square's vertices span two cache lines. On Intel's processors, stores that wait for them set the pace.
            __builtin_prefetch(vertex + vertices_ahead - 3, 1);
            __builtin_prefetch(vertex + vertices_ahead, 1);
            __builtin_prefetch(index + 2 * vertices_ahead, 1);
            const __m128 center = _mm_unpacklo_ps(_mm_set_ss(sifted.x[i]), _mm_set_ss(sifted.y[i]));
            const __m128 box = _mm_movelh_ps(center, center) + rounded(_mm_set1_ps(mark.size) * scales);
            put(vertex[0], _mm_shuffle_ps(box, uvs, _MM_SHUFFLE(1, 0, 1, 0)), color);
            put(vertex[1], _mm_shuffle_ps(box, uvs, _MM_SHUFFLE(1, 0, 1, 2)), color);
            put(vertex[2], _mm_shuffle_ps(box, uvs, _MM_SHUFFLE(1, 0, 3, 2)), color);
            put(vertex[3], _mm_shuffle_ps(box, uvs, _MM_SHUFFLE(1, 0, 3, 0)), color);
            std::memcpy(index, &first_four, 4 * sizeof(Index));
            std::memcpy(index + 4, &last_two, 2 * sizeof(Index));
            first_four += 4, last_two += 4;
            // NOLINTEND(portability-simd-intrinsics)
#else
            const float half = mul(mark.size, scale);
            vertex[0] = {{sifted.x[i] - half, sifted.y[i] - half}, uv, color};
            vertex[1] = {{sifted.x[i] + half, sifted.y[i] - half}, uv, color};
            vertex[2] = {{sifted.x[i] + half, sifted.y[i] + half}, uv, color};
            vertex[3] = {{sifted.x[i] - half, sifted.y[i] + half}, uv, color};
            put_indices(fan, next, index);
#endif
        }
        vertex_ = vertex, index_ = index, next_ = next;
        return run;
    }

    TACMAP_DETAIL_INLINE void add_rect(const Rect& area, Color color, HostId /*id*/) {
        vertex_[0] = {{area.x, area.y}, uv_, color};
        vertex_[1] = {{area.x + area.width, area.y}, uv_, color};
        vertex_[2] = {{area.x + area.width, area.y + area.height}, uv_, color};
        vertex_[3] = {{area.x, area.y + area.height}, uv_, color};
        put_indices(fan, next_, index_);
        vertex_ += 4, index_ += 6, next_ += 4;
    }

    TACMAP_DETAIL_INLINE void set_corner(unsigned place, Pixel pixel, Color color) {
        vertex_[place] = {pixel, uv_, color};
    }

    /// It writes as many indices as there can be, which is cheaper than a branch on how many there are.
    TACMAP_DETAIL_INLINE void end_polygon(unsigned corners, Color /*color*/, HostId /*id*/) {
        put_indices(fan, next_, index_);
        put_indices(fan + 6, next_, index_ + 6);
        vertex_ += corners, index_ += 3 * (corners - 2), next_ += corners;
    }

    void finish() {
        if (vertex_ == nullptr) return;
        vertex_ = end_ = nullptr;
        writer_.count(next_ - writer_.batch.vertex_count,
                      static_cast<std::size_t>(index_ - writer_.buffers.indices.data()) - writer_.needed.indices);
        writer_.commit();
    }

private:
    static constexpr std::size_t vertices_ahead = 35;
    static constexpr Index fan[] = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5};

    /// Six indices, two at a time. Adding the same to both of a pair works in either byte order.
    TACMAP_DETAIL_INLINE static void put_indices(const Index* from_next, std::uint32_t next, Index* to) {
        using Pair = std::conditional_t<sizeof(Index) == 2, std::uint32_t, std::uint64_t>;
        const Pair base = next * (Pair{1} << 8 * sizeof(Index) | 1U);
        store<Pair>(to, base + load<Pair>(from_next));
        store<Pair>(to + 2, base + load<Pair>(from_next + 2));
        store<Pair>(to + 4, base + load<Pair>(from_next + 4));
    }

    template <class Four>
    TACMAP_DETAIL_INLINE static void put(MeshVertex& vertex, const Four& position_and_uv, const Color& color) {
        std::memcpy(static_cast<void*>(&vertex), &position_and_uv, sizeof position_and_uv);
        std::memcpy(&vertex.color, &color, sizeof color);
    }

    MeshWriter<Index>& writer_;
    TextureCoordinate uv_;
    float half_scale_;
    MeshVertex* vertex_ = nullptr;
    MeshVertex* end_ = nullptr;
    Index* index_ = nullptr;
    std::uint32_t next_ = 0;  ///< The next vertex's index in its batch.
};

}  // namespace tacmap::detail

// ---- end of detail/draw/flat_run.hpp ----

namespace tacmap::detail {

/// A mark has `id`, `position`, `color`, `size`, `image` and `edge_marker`, as a Contact has.
template <class Sink>
class SquareWriter {
public:
    SquareWriter(Sink& sink, const Frame& frame, float ui_scale)
        : sink_(sink),
          box_(frame.box()),
          trimmer_(frame.center, frame.radius(), frame.slack()),
          ui_scale_(ui_scale),
          round_(frame.round) {}

    /// False if the mark is a case for the canvas. `whole` says that its square is wholly in the frame.
    template <class Mark>
    bool add(const Mark& mark, Pixel pixel, bool whole) {
        if (!whole || mark.image) return add_cut(*this, mark, pixel.x, pixel.y);
        add_square(pixel.x, pixel.y, mark.size, mark.color, mark.id);
        return true;
    }

    /// Adds the marks in order, and calls `by_canvas(mark)` for those that are cases for the canvas.
    template <class Mark, class ByCanvas>
    void add_all(const Sieve& sieve, const Mark* marks, std::size_t count, ByCanvas&& by_canvas) {
        Sifted sifted;
        if constexpr (is_mesh<Sink>) {
            FlatRun run(sink_.writer_, sink_.flat_uv_, ui_scale_);
            for (std::size_t first = 0; first < count; first += Sifted::most) {
                const Mark* const some = marks + first;
                sift(sieve, some, count - first, sifted);
                for (std::uint64_t left = sifted.wanted; left != 0; left &= left - 1) {
                    if (run.has_room() && (left = add_run(run, some, sifted, left)) == 0) break;
                    run.finish();
                    const unsigned i = lowest_bit(left);
                    if (!add(some[i], {sifted.x[i], sifted.y[i]}, (sifted.whole >> i & 1U) != 0)) by_canvas(some[i]);
                    run.begin(sink_.flat_texture_);
                }
            }
            run.finish();
        } else {
            for (std::size_t first = 0; first < count; first += Sifted::most) {
                const Mark* const some = marks + first;
                sift(sieve, some, count - first, sifted);
                for (std::uint64_t left = sifted.wanted; (left = add_run(*this, some, sifted, left)) != 0;
                     left &= left - 1)
                    by_canvas(some[lowest_bit(left)]);
            }
        }
    }

private:
    template <class Mark>
    static void sift(const Sieve& sieve, const Mark* marks, std::size_t count, Sifted& sifted) {
        static_assert(std::is_standard_layout_v<Mark> && offsetof(Mark, size) == offsetof(Mark, position) + 12);
        const auto* const bytes = reinterpret_cast<const unsigned char*>(marks);
        sift_many<sizeof(Mark)>(sieve, bytes + offsetof(Mark, position), bytes + offsetof(Mark, edge_marker),
                                lesser(count, Sifted::most), sifted);
    }

    /// Adds the marks whose bits are `left`, lowest first, for as long as that is simple. Returns the bits of the rest.
    template <class Target, class Mark>
    TACMAP_DETAIL_INLINE std::uint64_t add_run(Target& target, const Mark* marks, const Sifted& sifted,
                                               std::uint64_t left) {
        for (; left != 0; left &= left - 1) {
            const std::uint64_t cut = left & ~sifted.whole;
            const std::uint64_t before_cut = (cut - 1) & ~cut;
            left = target.add_squares(marks, sifted, left & before_cut) | (left & ~before_cut);
            if (left == 0) break;
            const unsigned i = lowest_bit(left);
            if (!add_cut(target, marks[i], sifted.x[i], sifted.y[i])) break;
        }
        return left;
    }

    template <class Target, class Mark>
    TACMAP_DETAIL_INLINE bool add_cut(Target& target, const Mark& mark, float x, float y) {
        if (mark.image || mark.edge_marker) return false;
        if (!all_finite(x, y) || !is_positive(mark.size)) return true;
        const Vec middle{wide(x), wide(y)};
        const double half = mul(mul(wide(mark.size), wide(ui_scale_)), 0.5);
        if (round_) {
            const Color color = mark.color;
            const Trimmed left = trimmer_.trim(
                middle, {half, half}, [&](unsigned place, Pixel pixel) { target.set_corner(place, pixel, color); });
            if (left.outcome == Trimmed::cut) target.end_polygon(left.corners, color, mark.id);
            if (left.outcome != Trimmed::whole) return left.outcome != Trimmed::unsure;
        }
        const Rect area = rect_of(Box{middle, middle}.grown(half).within(box_));
        if (area.width > 0 && area.height > 0) target.add_rect(area, mark.color, mark.id);
        return true;
    }

    // As a target, it does what a FlatRun does, by commands.
    template <class Mark>
    TACMAP_DETAIL_INLINE std::uint64_t add_squares(const Mark* marks, const Sifted& sifted, std::uint64_t run) {
        for (; run != 0; run &= run - 1) {
            const std::size_t i = lowest_bit(run);
            if (marks[i].image) break;
            add_square(sifted.x[i], sifted.y[i], marks[i].size, marks[i].color, marks[i].id);
        }
        return run;
    }
    TACMAP_DETAIL_INLINE void add_square(float x, float y, float size, Color color, HostId id) {
        if constexpr (is_mesh<Sink>) {
            const float half = mul(size, ui_scale_ / 2);
            sink_.add_box({x - half, y - half}, {x + half, y + half}, color);
            sink_.writer_.commit();
        } else {
            const double side = mul(static_cast<double>(size), static_cast<double>(ui_scale_));
            const double half = mul(side, 0.5);
            add_rect(
                {static_cast<float>(static_cast<double>(x) - half), static_cast<float>(static_cast<double>(y) - half),
                 static_cast<float>(side), static_cast<float>(side)},
                color, id);
        }
    }
    TACMAP_DETAIL_INLINE void add_rect(const Rect& area, Color color, HostId id) {
        const DrawCommand command(Layer::contacts, RectCommand{area, color}, id);
        sink_(command);
    }
    void set_corner(unsigned place, Pixel pixel, Color /*color*/) { corners_[place] = pixel; }
    void end_polygon(unsigned corners, Color color, HostId id) {
        const DrawCommand command(Layer::contacts, PolygonCommand{{corners_, corners}, color}, id);
        sink_(command);
    }

    Sink& sink_;
    Box box_;
    Trimmer trimmer_;
    float ui_scale_;
    bool round_;
    Pixel corners_[Trimmed::most_corners];
};

}  // namespace tacmap::detail

// ---- end of detail/draw/squares.hpp ----

// ---- detail/map/contact_painter.hpp ----
// Draws one contact, or an entry's icon, in any view.

#include <cstdint>
#include <optional>

// ---- map/contact.hpp ----
// The host's units and buildings, as the map shows them.

#include <cstdint>
#include <optional>

namespace tacmap {

/// How a thing with `edge_marker` set looks at the frame's edge (TAG-9).
enum class EdgeLook : std::uint8_t {
    arrow,   ///< A triangle that points towards it. A Mark's is notched.
    itself,  ///< Its own square or sprite, which stops where it touches the edge and then slides along it.
};

/// A unit or building as the minimap shows it (DRAW-6).
struct Contact {
    HostId id = 0;
    WorldPoint position{};
    Color color{};
    float size = 4;                  ///< The side of its square or sprite, in logical units. Zero draws nothing.
    std::optional<ImageId> image{};  ///< A sprite in place of the square, tinted with `color`.
    float heading = 0;               ///< Turns the sprite, in degrees clockwise from north.
    bool edge_marker = false;        ///< If its centre leaves the frame, it is shown at the edge.
    bool upright = false;            ///< The sprite ignores `heading`, and does not turn with the map.
    EdgeLook edge_look = EdgeLook::arrow;
};

}  // namespace tacmap

// ---- end of map/contact.hpp ----

namespace tacmap::detail {

/// A square or a sprite around a pixel, which may be outside the frame.
inline void draw_mark(const MapProjection& projection, const Canvas& canvas, const Contact& contact, Pixel pixel,
                      const Ink& ink) {
    const double size = canvas.physical(contact.size);
    if (!contact.image) return canvas.fill(Box{to_vec(pixel), to_vec(pixel)}.grown(mul(size, 0.5)), ink);
    const float turn = contact.upright ? 0 : projection.turn_of(contact.heading);
    canvas.sprite({*contact.image, pixel, narrow(size), narrow(size), turn, ink.color}, ink);
}

/// A step of `size` from the frame's centre towards a pixel, or upwards if they coincide.
inline Vec outward(const Frame& frame, Vec pixel, double size) {
    const Vec offset = pixel - frame.center;
    return length(offset) > 0 ? offset * (size / length(offset)) : Vec{0, -size};
}

/// A plain contact's edge arrow is a triangle (DRAW-6), and a mark's a dart (TAG-2).
enum class ArrowShape : std::uint8_t { triangle, dart };

inline void draw_edge_arrow(const Canvas& canvas, Vec tip, double size, ArrowShape shape, const Ink& ink) {
    const Vec out = outward(canvas.frame(), tip, size);
    if (shape == ArrowShape::dart) return canvas.fill_dart(tip, out * -2, ink);
    const Vec across{-out.y, out.x};
    Corners arrow;
    arrow.push_back(tip);
    arrow.push_back(tip - out * 2 + across);
    arrow.push_back(tip - out * 2 - across);
    canvas.fill(arrow, ink);
}

/// One place where a contact appears, in pixels.
struct Figure {
    Vec center;
    double size;
    std::optional<Vec> tip{};  ///< Set if it is an edge arrow.
};

/// Calls `visit(const Figure&)` for each place where a contact may show. Drawing and picking share this.
template <class Visit>
void for_each_figure(const MapProjection& projection, const Contact& contact, WorldPoint position, Visit&& visit) {
    if (!is_positive(contact.size) || !is_finite(position)) return;
    const Frame& frame = frame_of(projection);
    const double size = mul(wide(contact.size), wide(projection.view().ui_scale));
    const bool stays_itself = contact.edge_marker && contact.edge_look == EdgeLook::itself;
    const bool becomes_arrow = contact.edge_marker && contact.edge_look == EdgeLook::arrow;
    const auto drawn_in = [&](Vec pixel) {
        return Figure{to_vec(to_point<Pixel>(frame.inset(mul(size, 0.5)).rim(pixel))), size};
    };
    if ((stays_itself || becomes_arrow) && !is_in_frame(projection, position)) {
        const Vec rim = to_vec(projection.project(position)->rim);
        return visit(stays_itself ? drawn_in(rim) : Figure{rim - outward(frame, rim, size), size, rim});
    }
    for_each_pixel(projection, position, size, [&](Pixel pixel) {
        if (!stays_itself) return visit(Figure{to_vec(pixel), size});
        if (projection.covers(pixel)) visit(drawn_in(to_vec(pixel)));
    });
}

inline void draw_figure(const MapProjection& projection, const Canvas& canvas, const Contact& contact,
                        const Figure& figure, const Ink& ink, ArrowShape arrow = ArrowShape::triangle) {
    if (figure.tip) return draw_edge_arrow(canvas, *figure.tip, figure.size, arrow, ink);
    draw_mark(projection, canvas, contact, to_point<Pixel>(figure.center), ink);
}

inline void draw_contact(const MapProjection& projection, const Canvas& canvas, const Contact& contact,
                         WorldPoint position, const Ink& ink) {
    for_each_figure(projection, contact, position,
                    [&](const Figure& figure) { draw_figure(projection, canvas, contact, figure, ink); });
}

}  // namespace tacmap::detail

// ---- end of detail/map/contact_painter.hpp ----

namespace tacmap {

namespace detail {
/// Most contacts are plain squares that are wholly in view or wholly out of it. Those never reach the canvas.
template <class Sink>
class ContactPainter {
public:
    ContactPainter(const MapProjection& projection, Sink& sink)
        : projection_(projection),
          canvas_(canvas_of(projection, sink)),
          squares_(sink, frame_of(projection), projection.view().ui_scale),
          sieve_(sieve_of(kernel_of(projection), canvas_.frame(), projection.view().ui_scale)) {}

    void draw(const ContactView<Contact>& contacts) {
        const PointView& positions = contacts.positions();
        const Contact* const items = items_of(contacts);
        if (items != nullptr && projection_.view().wrap == MapWrap::none) return draw(items, positions.size());
        for (std::size_t i = 0; i < positions.size(); ++i) {
            contacts.visit(i, [&](const Contact& contact) { draw(contact, on_ground(positions[i])); });
        }
    }

    void draw(const Contact& contact, WorldPoint position) {
        if (projection_.view().wrap != MapWrap::none)
            return draw_contact(projection_, canvas_, contact, position, ink_of(contact));
        const Pixel pixel = project_one(sieve_.map, position);
        const Showing showing = sift_one(sieve_, pixel, contact.size);
        if (showing == Showing::none && !contact.edge_marker) return;
        if (!squares_.add(contact, pixel, showing == Showing::whole))
            draw_contact(projection_, canvas_, contact, position, ink_of(contact));
    }

private:
    static Ink ink_of(const Contact& contact) { return {Layer::contacts, contact.color, contact.id}; }

    void draw(const Contact* contacts, std::size_t count) {
        squares_.add_all(sieve_, contacts, count, [this](const Contact& unusual) {
            draw_contact(projection_, canvas_, unusual, unusual.position, ink_of(unusual));
        });
    }

    const MapProjection& projection_;
    Canvas canvas_;
    SquareWriter<Sink> squares_;
    Sieve sieve_;
};
}  // namespace detail

/// Draws the contacts that are in view, and the edge markers of those that have one, in list order.
/// It draws to a sink, a DrawList or a Mesh (DRAW-6).
template <class Sink>
void draw_contacts(const MapProjection& projection, const ContactView<Contact>& contacts, Sink&& sink) {
    detail::ContactPainter<std::remove_reference_t<Sink>>(projection, sink).draw(contacts);
}

}  // namespace tacmap

// ---- end of map/draw_contacts.hpp ----

// ---- map/draw_ground.hpp ----
// Draws what lies flat on the map: terrain, fog and the camera's outline.
// Each call draws to a sink, a DrawList or a Mesh.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap {

/// The terrain or the fog: a texture with north at the top, or a plain colour.
struct MapSurface {
    std::optional<ImageId> image{};
    Color color{};  ///< Multiplies the image. With no image, it is the surface's colour.
};

/// Which part of the world the terrain's texture shows (DRAW-3).
enum class TerrainCover : std::uint8_t {
    bounds,  ///< Exactly the map's bounds.
    square,  ///< A square around the map, as wide as the map's longer side, as in Warcraft III.
};

/// How the camera's outline looks.
struct OutlineStyle {
    Color color{};
    float width = 1;  ///< In logical units. No line is drawn unless it is finite and above zero.
};

namespace detail {
/// `world` is what the image covers.
inline void draw_surface(const Canvas& canvas, const Box& world, const MapSurface& surface, Layer layer) {
    const Ground& ground = canvas.ground();
    Box part = world;  // The margins of one copy must not hide the next.
    if (ground.period.x != 0) part.low.x = ground.bounds.low.x, part.high.x = ground.bounds.high.x;
    if (ground.period.y != 0) part.low.y = ground.bounds.low.y, part.high.y = ground.bounds.high.y;
    const Box window = ground.window();
    canvas.for_each_copy(ground.bounds, [&](Vec shift) {
        const Vec middle = between(ground.bounds.low, ground.bounds.high, 0.5) + shift;
        if (!window.meets({middle, middle})) return;
        if (surface.image)
            return canvas.paint(world.moved(shift), part.moved(shift), *surface.image, {layer, surface.color});
        canvas.fill(canvas.to_pixels(part.moved(shift).corners()), {layer, surface.color});
    });
}

inline void draw_terrain(const Canvas& canvas, const MapSurface& terrain, TerrainCover cover) {
    Box world = canvas.ground().bounds;
    if (cover == TerrainCover::square) {
        const double side = greater(world.high.x - world.low.x, world.high.y - world.low.y);
        const Vec middle = (world.low + world.high) * 0.5;
        world = Box{middle, middle}.grown(mul(side, 0.5));
    }
    if (cover <= TerrainCover::square) draw_surface(canvas, world, terrain, Layer::terrain);
}

/// The same polygon, clockwise from its northernmost corner, or from the west one of two.
inline Corners clockwise_from_north(const Corners& polygon) {
    const std::size_t count = polygon.size();
    std::size_t first = 0;
    double twice_area = 0;
    for (std::size_t i = 1; i < count; ++i) {
        twice_area += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
        if (polygon[i].y == polygon[first].y ? polygon[i].x < polygon[first].x : polygon[i].y > polygon[first].y)
            first = i;
    }
    Corners turned;
    for (std::size_t i = 0; i < count; ++i)
        turned.push_back(polygon[(first + (twice_area > 0 ? count - i : i)) % count]);
    return turned;
}

inline void draw_outline(const Canvas& canvas, Span<const WorldPoint> corners, const OutlineStyle& style) {
    Corners world;
    for (const WorldPoint corner : corners) {
        if (!is_finite(corner)) return;
        world.push_back(to_vec(corner));
    }
    if (world.empty()) return;
    canvas.for_each_copy(box_around(world), [&](Vec shift) {
        Corners copy = world;
        bool whole = true;
        for (Vec& corner : copy) {
            corner = corner + shift;
            whole = whole && canvas.frame().contains(canvas.ground().transform.to_pixel(corner));
        }
        outline(canvas, whole ? copy : clockwise_from_north(copy), style.width, {Layer::outline, style.color});
    });
}
}  // namespace detail

/// Fills the frame's whole shape with a colour, as one polygon (DRAW-15).
template <class Sink>
void draw_background(const MapProjection& projection, Color color, Sink&& sink) {
    const detail::Frame& frame = detail::frame_of(projection);
    // Oversized, so that the frame's own edges make every corner.
    const detail::Box beyond{frame.center - frame.half_size * 2, frame.center + frame.half_size * 2};
    detail::canvas_of(projection, sink).fill(beyond.corners(), {Layer::terrain, color});
}

/// Draws the terrain as one polygon, which moves and turns with the view and is clipped to the frame (DRAW-4).
template <class Sink>
void draw_terrain(const MapProjection& projection, const MapSurface& terrain, TerrainCover cover, Sink&& sink) {
    detail::draw_terrain(detail::canvas_of(projection, sink), terrain, cover);
}

/// Like draw_terrain(), for the fog. Its texture always covers exactly the bounds.
template <class Sink>
void draw_fog(const MapProjection& projection, const MapSurface& fog, Sink&& sink) {
    const detail::Canvas canvas = detail::canvas_of(projection, sink);
    detail::draw_surface(canvas, canvas.ground().bounds, fog, Layer::fog);
}

/// Gives the bounds to pass to camera_outline(). They are the view's own, unless its world wraps. Then the camera can
/// see across the seam, so they reach one map further each way (VIEW-4).
inline Bounds outline_bounds(const MapView& view) {
    using detail::narrow;
    const detail::Vec more{view.wrap != MapWrap::none ? detail::width_of(view.bounds) : 0,
                           view.wrap == MapWrap::both ? detail::height_of(view.bounds) : 0};
    const detail::Box box = detail::box_of(view.bounds);
    return {narrow(box.low.x - more.x), narrow(box.low.y - more.y), narrow(box.high.x + more.x),
            narrow(box.high.y + more.y)};
}

/// Draws a line around the polygon that camera_outline() gave. The parts that are outside the frame are left out, so no
/// false edge runs along the frame (DRAW-9).
template <class Sink>
void draw_outline(const MapProjection& projection, const CameraOutline& outline, const OutlineStyle& style,
                  Sink&& sink) {
    detail::draw_outline(detail::canvas_of(projection, sink), outline, style);
}

}  // namespace tacmap

// ---- end of map/draw_ground.hpp ----

// ---- map/marks.hpp ----
// Draws marks on the map, with their names, distances and cues for height.

#include <cmath>
#include <optional>

// ---- detail/base/priority.hpp ----
// Visits a list in order of priority, with no memory to sort it in.

#include <cstdint>

namespace tacmap::detail {

/// Calls `pass(is_due)` for priority 0, and again for each higher priority that is in use, from the lowest.
/// A pass asks `is_due(priority)` of every item of its list, and handles those for which the answer is true.
template <class Pass>
void in_priority_order(Pass&& pass) {
    constexpr unsigned finished = 256;
    for (unsigned level = 0; level != finished;) {
        unsigned next = finished;
        pass([&](std::uint8_t priority) {
            next = lesser(next, priority > level ? unsigned{priority} : unsigned{finished});
            return priority == level;
        });
        level = next;
    }
}

/// Like in_priority_order(), from the highest.
template <class Pass>
void from_highest_priority(Pass&& pass) {
    in_priority_order([&](auto&& is_due) {
        pass([&](std::uint8_t priority) { return is_due(static_cast<std::uint8_t>(255 - priority)); });
    });
}

}  // namespace tacmap::detail

// ---- end of detail/base/priority.hpp ----

// ---- detail/draw/tags.hpp ----
// What the rich marks of the map and the radar share: fading, and the cue and the text that stand beside a mark.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// ---- core/mark_style.hpp ----
// How marks look, on the map and on the radar alike.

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
};

namespace detail {
inline bool is_usable(const DistanceFade& fade) {
    return all_finite(fade.start, fade.end, fade.scale, fade.alpha) && fade.start >= 0 && fade.end >= fade.start &&
           fade.scale >= 0 && fade.alpha >= 0 && fade.alpha <= 1;
}
}  // namespace detail

/// Checks a style. Drawing never fails: it just leaves out an effect whose numbers are bad. So call this once on a
/// style that comes from a file or a menu, to learn of the mistake.
/// Refuses a number that is not finite or is out of its range, and a `height_threshold` or `distance.unit` that is not
/// above zero (TAG-8).
inline Result<void> validate(const MarkStyle& style) {
    if (!detail::all_finite(style.text_size, style.cue_size) || style.text_size < 0 || style.cue_size < 0 ||
        !detail::is_positive(style.distance.unit) || !detail::is_positive(style.height_threshold) ||
        !detail::is_usable(style.fade)) {
        return Error::bad_mark_style;
    }
    return {};
}

}  // namespace tacmap

// ---- end of core/mark_style.hpp ----

// ---- detail/draw/text_room.hpp ----
// Remembers where text has been written, so that none is written over it (TAG-15).

#include <cstddef>
#include <cstdint>

namespace tacmap::detail {

/// Each box is filed under the tile that holds its top-left corner, so a new one is compared only with its neighbours.
/// The tiles repeat across the screen. They only save time, and change no answer.
class TextRoom {
public:
    /// `line` is the height of a line of text. Call claim() only if it is above zero.
    explicit TextRoom(double line) : tile_{mul(line, 8.0), mul(line, 2.0)} {}

    bool full() const { return count_ == most_boxes; }

    /// Takes the box, unless it overlaps one that is taken, or there is no room to remember it. Boxes may touch.
    bool claim(const Box& box) {
        if (full() || is_taken(box)) return false;
        std::uint16_t& latest = latest_[tile_of(box.low.y, tile_.y) % rows][tile_of(box.low.x, tile_.x) % columns];
        edges_[count_] = edges_of(box);
        earlier_[count_] = latest;
        latest = ++count_;
        largest_ = {greater(largest_.x, box.high.x - box.low.x), greater(largest_.y, box.high.y - box.low.y)};
        return true;
    }

private:
    static constexpr std::size_t most_boxes = 512;
    static constexpr std::size_t columns = 16;
    static constexpr std::size_t rows = 64;

    struct Edges {
        float left, top, right, bottom;

        bool overlaps(const Edges& other) const {
            return greater(left, other.left) < lesser(right, other.right) &&
                   greater(top, other.top) < lesser(bottom, other.bottom);
        }
    };

    static Edges edges_of(const Box& box) {
        return {narrow(box.low.x), narrow(box.low.y), narrow(box.high.x), narrow(box.high.y)};
    }

    static std::size_t tile_of(double pixels, double side) {
        return static_cast<std::size_t>(clamped(rounded(pixels / side) + 0x1p30, 0.0, 0x1p31));
    }

    bool is_taken(const Box& box) const {
        const Edges wanted = edges_of(box);
        const std::size_t first_row = tile_of(box.low.y - largest_.y, tile_.y);
        const std::size_t last_row = lesser(tile_of(box.high.y, tile_.y), first_row + rows - 1);
        const std::size_t first_column = tile_of(box.low.x - largest_.x, tile_.x);
        const std::size_t last_column = lesser(tile_of(box.high.x, tile_.x), first_column + columns - 1);
        for (std::size_t row = first_row; row <= last_row; ++row) {
            for (std::size_t column = first_column; column <= last_column; ++column) {
                for (std::size_t n = latest_[row % rows][column % columns]; n != 0; n = earlier_[n - 1]) {
                    if (wanted.overlaps(edges_[n - 1])) return true;
                }
            }
        }
        return false;
    }

    Vec tile_;
    Vec largest_{};
    std::uint16_t count_ = 0;
    // Boxes are numbered from 1, and 0 is none. These give each tile's latest box, and the one before each box.
    std::uint16_t latest_[rows][columns]{};
    std::uint16_t earlier_[most_boxes]{};
    union {  // So that the spare room is not cleared.
        Edges edges_[most_boxes];
    };
};

}  // namespace tacmap::detail

// ---- end of detail/draw/text_room.hpp ----

namespace tacmap::detail {

/// What distance does to one mark. The default one does nothing (TAG-4).
class Fading {
public:
    Fading() = default;
    Fading(const DistanceFade& fade, double distance) {
        if (!is_usable(fade) || distance <= wide(fade.start)) return;
        const double way =
            distance >= wide(fade.end) ? 1 : (distance - wide(fade.start)) / (wide(fade.end) - wide(fade.start));
        scale_ = (1 - way) + mul(way, wide(fade.scale));
        alpha_ = (1 - way) + mul(way, wide(fade.alpha));
    }

    /// Zero for a size that is not a finite number above zero.
    float of(float size) const { return is_positive(size) ? narrow(mul(wide(size), scale_)) : 0; }

    Color of(Color color) const { return faded(color, alpha_); }

private:
    double scale_ = 1;
    double alpha_ = 1;
};

/// What stands beside one mark.
struct MarkTag {
    std::string_view name;
    std::optional<double> distance;  ///< Set if it is to be written.
    double rise = 0;                 ///< The mark's height above the viewer.
    Color text_color;
};

/// For a Mark or a RadarMark.
template <class AnyMark>
bool has_text(const AnyMark& mark) {
    return !mark.name.empty() || mark.show_distance;
}

/// Keeps tags within a frame, which need not be the one that the canvas clips to. Draw the cues with their marks, and
/// then the texts from the highest priority to the lowest. The canvas, the frame and the style outlive it.
class TagPainter {
public:
    TagPainter(const Canvas& canvas, const Frame& frame, const MarkStyle& style)
        : canvas_(canvas),
          frame_(frame),
          style_(style),
          line_(is_positive(style.text_size) ? canvas.physical(style.text_size) : 0),
          room_(line_) {}

    /// The mark reaches `half` pixels from its centre, and was drawn with `ink` (TAG-5).
    void draw_cue(const MarkTag& tag, Vec center, double half, const Ink& ink) const {
        if (!is_positive(style_.height_threshold) || !is_positive(style_.cue_size)) return;
        if (magnitude(tag.rise) < wide(style_.height_threshold)) return;
        const double clearance = clearance_of(half);
        const double size = canvas_.physical(style_.cue_size);
        const double reach = mul(size, 0.5);
        const bool on_left = center.x > frame_.center.x && !frame_.contains(center + Vec{clearance + size, 0});
        const Vec middle = center + Vec{on_left ? -(clearance + reach) : clearance + reach, 0};
        const double to_tip = tag.rise > 0 ? -reach : reach;
        Corners triangle;
        triangle.push_back(middle + Vec{0, to_tip});
        triangle.push_back(middle + Vec{reach, -to_tip});
        triangle.push_back(middle + Vec{-reach, -to_tip});
        canvas_.fill(triangle, ink);
    }

    bool wants_text() const { return line_ > 0 && !room_.full(); }

    /// Writes nothing if it would cover a text that was written before (TAG-6, TAG-15).
    void draw_text(const MarkTag& tag, Vec center, double half, HostId id) {
        const DistanceText distance = tag.distance ? distance_text(*tag.distance, style_.distance) : DistanceText{};
        if (!wants_text() || tag.text_color.a == 0) return;
        const double top = top_of(tag.name, distance, center, clearance_of(half));
        const std::optional<Line> lines[] = {place(tag.name, center.x, top),
                                             place(distance, center.x, tag.name.empty() ? top : top + line_)};
        std::optional<Box> covered;
        for (const std::optional<Line>& line : lines) {
            if (line) covered = covered.value_or(line->box).including(line->box.low).including(line->box.high);
        }
        if (!covered || !room_.claim(*covered)) return;
        const Ink ink{Layer::contacts, tag.text_color, id};
        for (const std::optional<Line>& line : lines) {
            if (line) canvas_.write(line->text, line->pixel, style_.text_size, ink, {line->anchor, 0.5});
        }
    }

private:
    struct Line {
        std::string_view text;
        Vec pixel;
        double anchor;
        Box box;  ///< What it is likely to cover.
    };

    double clearance_of(double half) const { return half + canvas_.physical(2); }

    double top_of(std::string_view name, std::string_view distance, Vec center, double clearance) const {
        const double height = name.empty() || distance.empty() ? line_ : line_ + line_;
        const double width = lesser(greater(widest(name), widest(distance)), 2 * half_width_at(frame_.center.y));
        double top = center.y + clearance;
        if (center.y > frame_.center.y && 2 * half_width_at(top + height) < width) top = center.y - clearance - height;
        return greater(lesser(top, frame_.center.y + half_height() - height), frame_.center.y - half_height());
    }

    /// Only the host can measure text. So the anchor slides, and the text stays in the frame whatever its true width.
    std::optional<Line> place(std::string_view text, double x, double top) const {
        if (text.empty()) return std::nullopt;
        const double room = lesser(half_width_at(top), half_width_at(top + line_));
        const double width = lesser(widest(text), 2 * room);
        const double across = clamped(x - frame_.center.x, -room, room);
        const double slid = width > 0 ? clamped(0.5, 1 - (room - across) / width, (room + across) / width) : 0.5;
        const double anchor = clamped(slid, 0.0, 1.0);
        const Vec pixel{frame_.center.x + across, top + mul(line_, 0.5)};
        if (!frame_.contains(pixel)) return std::nullopt;
        const double likely = likely_width(text);
        const double left = pixel.x - mul(anchor, likely);
        return Line{text, pixel, anchor, {{left, top}, {left + likely, top + line_}}};
    }

    /// Characters of three bytes or more, such as Chinese ones, are taken to be square, and the rest to be narrower.
    double likely_width(std::string_view text) const {
        std::size_t fifths = 0;
        for (const char character : text) {
            const auto byte = static_cast<unsigned char>(character);
            if (byte >> 6U != 2) fifths += byte >= 0xE0 ? 5 : 3;
        }
        return rounded(mul(wide(fifths), line_) / 5);
    }

    /// No character is taken to be wider than the text is high.
    double widest(std::string_view text) const {
        double characters = 0;
        for (const char byte : text) characters += static_cast<unsigned char>(byte) >> 6U == 2 ? 0 : 1;
        return mul(characters, line_);
    }

    double half_height() const { return frame_.round ? frame_.radius() : frame_.half_size.y; }

    /// Zero for a row that is above or below the frame_.
    double half_width_at(double y) const {
        const double down = magnitude(y - frame_.center.y);
        if (down > half_height() + frame_.slack()) return 0;
        if (!frame_.round) return frame_.half_size.x;
        return std::sqrt(greater(mul(frame_.radius(), frame_.radius()) - mul(down, down), 0.0));
    }

    const Canvas& canvas_;
    const Frame& frame_;
    const MarkStyle& style_;
    double line_;  ///< The height of a line of text, or 0 if there is to be none.
    TextRoom room_;
};

}  // namespace tacmap::detail

// ---- end of detail/draw/tags.hpp ----

// ---- map/mark.hpp ----
// Contacts that have more to show than a square or a sprite.

#include <cstdint>
#include <optional>
#include <string_view>

namespace tacmap {

/// A contact with a name, a distance, a height or a priority: a quest giver, a teammate, an objective (TAG-2).
/// Keep the crowd of plain units as contacts, which are faster to draw.
struct Mark {
    Contact contact{};
    std::string_view name{};  ///< UTF-8, written beside the mark (TAG-6).
    /// In world units. If set, the mark gets a cue when it is well above or below the viewer (TAG-5).
    std::optional<float> height{};
    std::uint8_t priority = 0;   ///< A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15).
    bool show_distance = false;  ///< Its distance from the viewer is written under the name.
    bool fades = true;           ///< If false, the style's `fade` does not apply. Use that for an objective.
};

/// The marks to show this frame. It borrows them. Give the same scene to drawing and to picking.
struct MarkScene {
    Span<const Mark> marks{};
    /// Where distances and heights are measured from. By default it is the view's centre, at height 0.
    std::optional<WorldPoint3> viewer{};
    MarkStyle style{};
};

}  // namespace tacmap

// ---- end of map/mark.hpp ----

namespace tacmap {

namespace detail {
/// How a mark looks from where the viewer is.
struct SeenMark {
    Contact contact;  ///< Faded. Its size is zero if nothing is left of it.
    MarkTag tag;
};

/// Measures the marks of a scene from its viewer. Drawing and picking share this, so they cannot disagree.
class MarkViewer {
public:
    MarkViewer(const MapProjection& projection, const MarkScene& scene) : style_(scene.style) {
        const Ground ground = ground_of(projection);
        period_ = ground.period;
        known_ = !scene.viewer || is_finite(*scene.viewer);
        place_ = scene.viewer ? to_vec(*scene.viewer) : ground.transform.world_center;
        height_ = scene.viewer ? wide(scene.viewer->z) : 0;
    }

    SeenMark see(const Mark& mark) const {
        SeenMark seen{mark.contact, {mark.name, std::nullopt, 0, style_.text_color}};
        if (known_ && is_finite(mark.contact.position)) {
            const double distance = distance_to(mark.contact.position);
            const Fading fading = mark.fades ? Fading(style_.fade, distance) : Fading();
            seen.contact.size = fading.of(mark.contact.size);
            seen.contact.color = fading.of(mark.contact.color);
            seen.tag.text_color = fading.of(style_.text_color);
            if (mark.show_distance) seen.tag.distance = distance;
            if (mark.height && all_finite(*mark.height)) seen.tag.rise = wide(*mark.height) - height_;
        }
        if (seen.contact.color.a == 0) seen.contact.size = 0;
        return seen;
    }

private:
    double distance_to(WorldPoint point) const {
        const auto shorter_way = [](double offset, double period) {
            if (period == 0) return offset;
            const double one_way = std::fmod(magnitude(offset), period);
            return lesser(one_way, period - one_way);
        };
        const Vec offset = to_vec(point) - place_;
        return length({shorter_way(offset.x, period_.x), shorter_way(offset.y, period_.y)});
    }

    const MarkStyle& style_;
    Vec period_{}, place_{};
    double height_ = 0;
    bool known_ = true;
};

/// Draws `items` in place of the scene's own marks. `mark_of(item)` gives the Mark of each.
template <class Items, class MarkOf>
void paint_as_marks(const MapProjection& projection, const MarkScene& scene, const Items& items, MarkOf mark_of,
                    Output output) {
    const Canvas canvas = canvas_of(projection, output);
    TagPainter tags(canvas, canvas.frame(), scene.style);
    const MarkViewer viewer(projection, scene);
    const auto half_of = [](const Figure& figure) { return figure.tip ? figure.size : mul(figure.size, 0.5); };
    const auto paint = [&](const SeenMark& seen) {
        const Ink ink{Layer::contacts, seen.contact.color, seen.contact.id};
        for_each_figure(projection, seen.contact, seen.contact.position, [&](const Figure& figure) {
            draw_figure(projection, canvas, seen.contact, figure, ink, ArrowShape::dart);
            if (canvas.frame().contains(figure.center)) tags.draw_cue(seen.tag, figure.center, half_of(figure), ink);
        });
    };
    const auto write = [&](const SeenMark& seen) {
        for_each_figure(projection, seen.contact, seen.contact.position, [&](const Figure& figure) {
            if (!canvas.frame().contains(figure.center)) return;
            tags.draw_text(seen.tag, figure.center, half_of(figure), seen.contact.id);
        });
    };
    in_priority_order([&](auto&& is_due) {
        for (const auto& item : items) {
            if (is_due(item.priority)) paint(viewer.see(mark_of(item)));
        }
    });
    from_highest_priority([&](auto&& is_due) {
        for (const auto& item : items) {
            if (!tags.wants_text() || !is_due(item.priority)) continue;
            if (const Mark& mark = mark_of(item); has_text(mark)) write(viewer.see(mark));
        }
    });
}

inline void paint_marks(const MapProjection& projection, const MarkScene& scene, Output output) {
    const auto itself = [](const Mark& mark) -> const Mark& { return mark; };
    paint_as_marks(projection, scene, scene.marks, itself, output);
}
}  // namespace detail

/// Draws each mark that shows, with its cue and its text, to a sink, a DrawList or a Mesh. Commands are on
/// Layer::contacts and carry the mark's id. Texts come last, and one that would cover another is left out.
/// The list is read twice for each priority that is in use (TAG-2 to TAG-7, TAG-15).
template <class Sink>
void draw_marks(const MapProjection& projection, const MarkScene& scene, Sink&& sink) {
    detail::paint_marks(projection, scene, sink);
}

}  // namespace tacmap

// ---- end of map/marks.hpp ----

// ---- map/picking.hpp ----
// What is under the cursor, and what is in a dragged box, in agreement with what was drawn.

#include <cstddef>
#include <optional>

// ---- detail/map/nearest_contact.hpp ----
// Finds the drawn contact that is nearest a cursor.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap::detail {

/// A sink would get a command for this figure. At the frame's edge only the canvas knows, so the canvas is asked.
inline bool is_drawn(const MapProjection& projection, const Contact& contact, const Figure& figure,
                     ArrowShape arrow = ArrowShape::triangle) {
    const Frame& frame = frame_of(projection);
    if (figure.size > frame.slack() && frame.surrounds(figure.center, figure.size)) return true;
    bool drawn = false;
    auto notice = [&drawn](const DrawCommand& /*command*/) { drawn = true; };
    draw_figure(projection, canvas_of(projection, notice), contact, figure, {}, arrow);
    return drawn;
}

/// Offer it contacts from the end of the list to the start, so that of two equals it keeps the one on top (PICK-1).
class Hover {
public:
    /// The cursor is in the frame's shape, and the reach is finite and not negative.
    Hover(const MapProjection& projection, Pixel cursor, float reach, ArrowShape arrow)
        : projection_(projection),
          cursor_(cursor),
          arrow_(arrow),
          ui_scale_(wide(projection.view().ui_scale)),
          reach_(mul(wide(reach), ui_scale_)),
          spare_(reach_ + mul(frame_of(projection).slack(), 4.0)) {
        const Ground ground = ground_of(projection);
        period_ = ground.period;
        under_cursor_ = ground.home_copy(ground.transform.to_world(to_vec(cursor)));
        world_per_pixel_ = wide(corner_reach) / ground.transform.least_stretch();
    }

    std::optional<HostId> found() const { return found_; }

    void offer_all(const ContactView<Contact>& contacts) {
        const PointView& positions = contacts.positions();
        const Contact* const items = items_of(contacts);
        if (items != nullptr && period_.x == 0) return sift(items, positions.size());
        for (std::size_t i = positions.size(); i-- > 0;) {
            contacts.visit(i, [&](const Contact& contact) {
                offer(contact, items != nullptr ? contact.position : on_ground(positions[i]));
            });
        }
    }

    void offer(const Contact& contact, WorldPoint position, std::uint8_t priority = 0) {
        const double size = mul(wide(contact.size), ui_scale_);
        if (may_be_at_cursor(position, size) || (contact.edge_marker && cursor_is_by_edge(size))) {
            try_figures(contact, position, priority);
        }
    }

private:
    /// The kernel that sorts contacts against a frame is given a frame no larger than the reach, around the cursor.
    void sift(const Contact* contacts, std::size_t count) {
        const float spare = narrow(spare_ + mul(spare_, 0x1p-16));
        const Sieve sieve{kernel_of(projection_),          cursor_, {},   {spare, spare},
                          projection_.view().ui_scale / 2, 0,       false};
        Sifted sifted;
        while (count > 0) {
            const std::size_t some = lesser(count, Sifted::most);
            count -= some;
            const auto* const bytes = reinterpret_cast<const unsigned char*>(contacts + count);
            sift_many<sizeof(Contact)>(sieve, bytes + offsetof(Contact, position),
                                       bytes + offsetof(Contact, edge_marker), some, sifted);
            unsigned wanted[Sifted::most];
            std::size_t left = 0;
            for (std::uint64_t bits = sifted.wanted; bits != 0; bits &= bits - 1) wanted[left++] = lowest_bit(bits);
            while (left > 0) {
                const Contact& contact = contacts[count + wanted[--left]];
                offer(contact, contact.position);
            }
        }
    }

    /// A quick test in world units, which errs towards true.
    bool may_be_at_cursor(WorldPoint position, double size) const {
        const double limit = mul(mul(size, 0.5) + spare_, world_per_pixel_);
        const auto is_apart = [limit](double from, double to, double period) {
            const double gap = std::fabs(to - from);
            const double margin = limit + mul(std::fabs(to) + period, 0x1p-20);
            return (period == 0 ? gap : lesser(gap, period - gap)) > margin;
        };
        return !is_apart(under_cursor_.x, wide(position.x), period_.x) &&
               !is_apart(under_cursor_.y, wide(position.y), period_.y);
    }

    bool cursor_is_by_edge(double size) const {
        return !frame_of(projection_).surrounds(to_vec(cursor_), mul(size + spare_, 2.0));
    }

    void try_figures(const Contact& contact, WorldPoint position, std::uint8_t priority) {
        for_each_figure(projection_, contact, position, [&](const Figure& figure) {
            const Vec offset = figure.center - to_vec(cursor_);
            if (greater(magnitude(offset.x), magnitude(offset.y)) > mul(figure.size, 0.5) + reach_) return;
            const double squared = dot(offset, offset);
            const bool is_better = !found_ || squared < nearest_ || (squared == nearest_ && priority > priority_);
            if (!is_better || !is_drawn(projection_, contact, figure, arrow_)) return;
            found_ = contact.id;
            nearest_ = squared;
            priority_ = priority;
        });
    }

    const MapProjection& projection_;
    Pixel cursor_;
    ArrowShape arrow_;
    double ui_scale_;
    double reach_;  ///< In pixels.
    double spare_;  ///< The reach, and room for rounding.
    Vec period_{}, under_cursor_{};
    double world_per_pixel_ = 0;  ///< At most, for a pixel's diagonal.

    std::optional<HostId> found_;
    double nearest_ = 0;  ///< Squared.
    std::uint8_t priority_ = 0;
};

}  // namespace tacmap::detail

// ---- end of detail/map/nearest_contact.hpp ----

namespace tacmap {

namespace detail {
inline bool is_reach(float reach) { return all_finite(reach) && reach >= 0; }

/// Collects the ids of the contacts that it is offered which are in a box (PICK-4).
class BoxSelection {
public:
    /// Both corners are finite.
    BoxSelection(const MapProjection& projection, Pixel from, Pixel to, Span<HostId> ids)
        : projection_(projection),
          ground_(ground_of(projection)),
          box_(Box{to_vec(from), to_vec(from)}.including(to_vec(to))),
          ids_(ids) {}

    std::size_t count() const { return count_; }

    void offer(const Contact& contact, WorldPoint position) {
        if (!is_positive(contact.size) || !is_finite(position)) return;
        const Vec place = to_vec(position);
        const Vec on_map = ground_.nearest_on_map(place);
        if (on_map.x != place.x || on_map.y != place.y) return;
        const double size = mul(wide(contact.size), wide(projection_.view().ui_scale));
        bool held = false;
        for_each_pixel(projection_, position, 0, [&](Pixel pixel) {
            const Vec center = to_vec(pixel);
            held = held || (box_.meets({center, center}) && projection_.covers(pixel) &&
                            is_drawn(projection_, contact, {center, size}));
        });
        if (!held) return;
        if (count_ < ids_.size()) ids_[count_] = contact.id;
        ++count_;
    }

private:
    const MapProjection& projection_;
    Ground ground_;
    Box box_;
    Span<HostId> ids_;
    std::size_t count_ = 0;
};
}  // namespace detail

/// Gives the id of the contact under a cursor, or none. If there are several, the one whose centre is nearest wins, and
/// on a tie the one on top. Edge markers count, and so does each copy in a world that wraps.
/// `cursor` is a physical pixel. If it is outside the frame's shape, or not finite, nothing is found.
/// `reach` grows every contact by that many logical units on each side, which helps with fingers and small dots.
/// Refuses a reach that is negative or not finite (PICK-1 to PICK-3).
inline Result<std::optional<HostId>> contact_under(const MapProjection& projection,
                                                   const ContactView<Contact>& contacts, Pixel cursor,
                                                   float reach = 0) {
    if (!detail::is_reach(reach)) return Error::bad_reach;
    if (!projection.covers(cursor)) return std::optional<HostId>{};
    detail::Hover hover(projection, cursor, reach, detail::ArrowShape::triangle);
    hover.offer_all(contacts);
    return hover.found();
}

/// Like contact_under(), for marks as draw_marks() draws them. Their text and cues are not picked (PICK-5).
inline Result<std::optional<HostId>> mark_under(const MapProjection& projection, const MarkScene& scene, Pixel cursor,
                                                float reach = 0) {
    if (!detail::is_reach(reach)) return Error::bad_reach;
    if (!projection.covers(cursor)) return std::optional<HostId>{};
    detail::Hover hover(projection, cursor, reach, detail::ArrowShape::dart);
    const detail::MarkViewer viewer(projection, scene);
    for (std::size_t i = scene.marks.size(); i-- > 0;) {
        const Mark& mark = scene.marks[i];
        hover.offer(viewer.see(mark).contact, mark.contact.position, mark.priority);
    }
    return hover.found();
}

/// Finds the contacts in a box that the player has dragged, and returns how many there are. A contact counts if it is
/// drawn, and its centre is on the map, in the frame and in the box, edges included.
/// `from` and `to` are opposite corners, in physical pixels. If one is not finite, nothing is found.
/// `ids` gets the ids in list order, as many as fit. So the count may be more than `ids` holds (PICK-4).
inline std::size_t contacts_in_box(const MapProjection& projection, const ContactView<Contact>& contacts, Pixel from,
                                   Pixel to, Span<HostId> ids) {
    if (!is_finite(from) || !is_finite(to)) return 0;
    detail::BoxSelection selection(projection, from, to, ids);
    const PointView& positions = contacts.positions();
    for (std::size_t i = 0; i < positions.size(); ++i) {
        contacts.visit(i, [&](const Contact& contact) { selection.offer(contact, on_ground(positions[i])); });
    }
    return selection.count();
}

/// Like contacts_in_box(), for marks as draw_marks() draws them (PICK-5).
inline std::size_t marks_in_box(const MapProjection& projection, const MarkScene& scene, Pixel from, Pixel to,
                                Span<HostId> ids) {
    if (!is_finite(from) || !is_finite(to)) return 0;
    detail::BoxSelection selection(projection, from, to, ids);
    const detail::MarkViewer viewer(projection, scene);
    for (const Mark& mark : scene.marks) selection.offer(viewer.see(mark).contact, mark.contact.position);
    return selection.count();
}

}  // namespace tacmap

// ---- end of map/picking.hpp ----

// ---- end of map.hpp ----

// ---- minimap.hpp ----
// The client's Minimap, with the topics that it joins.

// ---- minimap/client.hpp ----
// A client's whole minimap in one value: pings, their history, input, entries and drawing.

#include <cstddef>
#include <optional>
#include <string_view>

// ---- overlay/draw_entries.hpp ----
// Draws entries, and asks the host where the things that they follow are.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

// ---- overlay/entries.hpp ----
// Entries: icons, rings, lines and sectors that a feature of the game adds to the minimap.
// Unlike a contact, an entry stays until it is removed.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap {

enum class EntryKind : std::uint8_t {
    icon,        ///< A square or a sprite.
    range_ring,  ///< A circle of `radius`.
    direction,   ///< A line of length `radius` along the heading.
    sweep,       ///< A filled sector of `radius`, which is `arc` degrees wide and centred on the heading.
};

/// One thing to show. It keeps the position and heading that it was given, unless it has keys for them
/// (DRAW-7, ENTRY-4).
struct Entry {
    EntryKind kind = EntryKind::icon;
    HostId owner = 0;  ///< The feature that added it.
    WorldPoint position{};
    float heading = 0;                     ///< Degrees clockwise from north.
    std::optional<HostId> position_key{};  ///< If set, each draw asks LiveKeys for this thing's position.
    std::optional<HostId> heading_key{};   ///< The same for its heading, such as a turret's.
    float radius = 0;                      ///< In world units, so it grows with the zoom.
    float arc = 0;                         ///< Degrees, from 0 to 360.
    Color color{};                         ///< Entries lie over the contacts, so give a sweep a low alpha.
    float size = 1;                        ///< An icon's side or a line's width, in logical units.
    std::optional<ImageId> image{};        ///< An icon's sprite.
    bool visible = true;
    bool upright = false;      ///< An icon's sprite ignores the heading, and does not turn with the map.
    bool edge_marker = false;  ///< An icon that leaves the frame stays at the edge, as `edge_look` says (ENTRY-10).
    EdgeLook edge_look = EdgeLook::arrow;
    std::uint8_t priority = 0;  ///< An entry with a higher one is drawn later, and so on top (ENTRY-11).
};

/// Names one entry, until that is removed. The handle is then stale. The default one names no entry (ENTRY-1).
struct EntryHandle {
    std::uint32_t index = 0;
    std::uint64_t generation = 0;
};

constexpr bool operator==(EntryHandle a, EntryHandle b) { return a.index == b.index && a.generation == b.generation; }
constexpr bool operator!=(EntryHandle a, EntryHandle b) { return !(a == b); }

/// Holds up to `Capacity` entries. It never drops one to make room for another.
/// Every call that takes a handle refuses a stale one.
template <std::size_t Capacity = 32>
class EntryTable {
    static_assert(Capacity > 0, "a capacity must be at least 1");

public:
    /// Adds an entry, and gives its handle. Refuses an enum out of range, a non-finite number, a negative radius or
    /// size, an arc outside 0 to 360, and a full table (ENTRY-3).
    Result<EntryHandle> add(const Entry& entry) {
        if (const auto valid = validate(entry); !valid) return valid.error();
        for (std::uint32_t index = 0; index < Capacity; ++index) {
            Slot& slot = table_[index];
            if (slot.entry) continue;
            slot = {entry, slot.generation + 1};
            return EntryHandle{index, slot.generation};
        }
        return Error::too_many_entries;
    }

    /// Gives a copy of an entry. To change it, pass the copy to update().
    Result<Entry> get(EntryHandle handle) const {
        if (!holds(handle)) return Error::stale_handle;
        return *table_[handle.index].entry;
    }

    /// Replaces an entry, which keeps its handle. Refuses an entry that add() would find bad.
    Result<void> update(EntryHandle handle, const Entry& entry) {
        if (!holds(handle)) return Error::stale_handle;
        const auto valid = validate(entry);
        if (valid) table_[handle.index].entry = entry;
        return valid;
    }

    Result<void> remove(EntryHandle handle) {
        if (!holds(handle)) return Error::stale_handle;
        table_[handle.index].entry.reset();
        return {};
    }

    /// Removes every entry of one owner, and returns how many there were. Call it when a feature stops (ENTRY-6).
    std::size_t remove_owner(HostId owner) {
        const std::size_t before = size();
        for (Slot& slot : table_) {
            if (slot.entry && slot.entry->owner == owner) slot.entry.reset();
        }
        return before - size();
    }

    /// Removes every entry. Their handles never become valid again.
    void clear() {
        for (Slot& slot : table_) slot.entry.reset();
    }

    std::size_t size() const {
        std::size_t count = 0;
        for_each([&count](const Entry&) { ++count; });
        return count;
    }

    /// Calls `visit(const Entry&)` for each entry, in the order of their handles' indices.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (const Slot& slot : table_) {
            if (slot.entry) visit(*slot.entry);
        }
    }

    /// Like for_each(), but calls `visit(EntryHandle, const Entry&)`.
    template <class Visit>
    void for_each_with_handle(Visit&& visit) const {
        for (std::uint32_t index = 0; index < Capacity; ++index) {
            if (const Slot& slot = table_[index]; slot.entry) visit(EntryHandle{index, slot.generation}, *slot.entry);
        }
    }

private:
    struct Slot {
        std::optional<Entry> entry;
        std::uint64_t generation = 0;
    };

    bool holds(EntryHandle handle) const {
        return handle.index < Capacity && table_[handle.index].entry &&
               table_[handle.index].generation == handle.generation;
    }

    static Result<void> validate(const Entry& entry) {
        if (entry.kind > EntryKind::sweep || entry.edge_look > EdgeLook::itself) return Error::bad_enum;
        if (!is_finite(entry.position)) return Error::point_not_finite;
        if (!detail::all_finite(entry.heading)) return Error::heading_not_finite;
        if (!detail::all_finite(entry.radius, entry.arc, entry.size) || entry.radius < 0 || entry.size < 0 ||
            entry.arc < 0 || entry.arc > 360) {
            return Error::bad_entry;
        }
        return {};
    }

    Slot table_[Capacity];
};

}  // namespace tacmap

// ---- end of overlay/entries.hpp ----

namespace tacmap {

/// What the person at the screen is doing. Entries show only while `playing` (ENTRY-5).
enum class ViewerState : std::uint8_t { playing, observer, postmortem };

/// The host's functions that give the position or heading for an entry's key.
/// If one gives none, or a number that is not finite, that entry is not drawn (ENTRY-4).
struct LiveKeys {
    Callback<std::optional<WorldPoint>(HostId key)> position{};
    Callback<std::optional<float>(HostId key)> heading{};
};

namespace detail {
inline std::optional<Entry> resolved(Entry entry, const LiveKeys& keys) {
    if (entry.position_key) {
        const std::optional<WorldPoint> position = keys.position(*entry.position_key);
        if (!position || !is_finite(*position)) return std::nullopt;
        entry.position = *position;
    }
    if (entry.heading_key) {
        const std::optional<float> heading = keys.heading(*entry.heading_key);
        if (!heading || !all_finite(*heading)) return std::nullopt;
        entry.heading = *heading;
    }
    return entry;
}

inline void draw_entry(const MapProjection& projection, const Canvas& canvas, const Entry& entry, EntryHandle handle) {
    const Ink ink{Layer::entries, entry.color, entry.owner, {SourceKind::entry, handle.index, handle.generation}};
    if (entry.kind == EntryKind::icon) {
        const Contact icon{entry.owner,   entry.position,    entry.color,   entry.size,     entry.image,
                           entry.heading, entry.edge_marker, entry.upright, entry.edge_look};
        return draw_contact(projection, canvas, icon, entry.position, ink);
    }
    const Circle reach{to_vec(entry.position), wide(entry.radius)};
    canvas.for_each_copy(reach.box(), [&](Vec shift) {
        const Circle circle = reach.moved(shift);
        if (entry.kind == EntryKind::range_ring) {
            stroke(canvas, circle, entry.size, ink);
        } else if (entry.kind == EntryKind::direction) {
            const Vec ends[] = {circle.center, circle.at(bearing(wide(entry.heading)))};
            stroke(canvas, ends, entry.size, ink);
        } else {
            const double start = std::fmod(wide(entry.heading), 360.0) - mul(wide(entry.arc), 0.5);
            fill_sector(canvas, circle, start, wide(entry.arc), ink);
        }
    });
}
}  // namespace detail

/// Draws the visible entries to a sink, a DrawList or a Mesh. It draws nothing unless `viewer` is `playing`.
/// It never asks `keys` about an entry that is hidden (ENTRY-5).
template <std::size_t Capacity, class Sink>
void draw_entries(const MapProjection& projection, const EntryTable<Capacity>& entries, ViewerState viewer,
                  const LiveKeys& keys, Sink&& sink) {
    if (viewer != ViewerState::playing) return;
    const detail::Canvas canvas = detail::canvas_of(projection, sink);
    detail::in_priority_order([&](auto&& is_due) {
        entries.for_each_with_handle([&](EntryHandle handle, const Entry& stored) {
            if (!stored.visible || !is_due(stored.priority)) return;
            const std::optional<Entry> entry = detail::resolved(stored, keys);
            if (entry) detail::draw_entry(projection, canvas, *entry, handle);
        });
    });
}

}  // namespace tacmap

// ---- end of overlay/draw_entries.hpp ----

// ---- overlay/generation.hpp ----
// Stops delayed work, such as a callback, from acting on a world that has since been replaced.

#include <cstdint>

namespace tacmap {

/// Numbers the lives of the world. A replay seek, a reconnect or a new arena begins a new one.
/// The first is 0. The host chooses the later numbers, and must not use one twice (GEN-2).
using Generation = std::uint64_t;

/// Keep one with each piece of delayed work, to record which world it was meant for.
struct ArenaToken {
    Generation generation = 0;
    HostId space = 0;  ///< The host's number for the scene or map that the work belongs to.
};

/// What the host knows of an entity when the delayed work is due.
struct EntityState {
    Generation generation = 0;
    HostId space = 0;
    bool ready = false;  ///< True once its appearance has loaded.
};

/// Checks that delayed work may still go ahead. Refuses a token from another generation (GEN-3).
constexpr Result<void> check_token(const ArenaToken& token, Generation current) {
    if (token.generation != current) return Error::stale_token;
    return {};
}

/// Checks that delayed work may still place something at an entity. Refuses a token or an entity from another
/// generation, an entity that is not ready, and one that is not in the token's space (GEN-4).
constexpr Result<void> check_placement(const ArenaToken& token, const EntityState& entity, Generation current) {
    if (const auto valid = check_token(token, current); !valid) return valid;
    if (entity.generation != current) return Error::stale_entity;
    if (!entity.ready) return Error::entity_not_ready;
    if (entity.space != token.space) return Error::wrong_space;
    return {};
}

}  // namespace tacmap

// ---- end of overlay/generation.hpp ----

// ---- shape/draw_shapes.hpp ----
// Draws the host's routes, areas and zones on the map.

#include <cstddef>
#include <optional>

// ---- detail/shape/painter.hpp ----
// Draws one route, area or zone.

#include <cstddef>
#include <optional>

// ---- shape/shape.hpp ----
// A route, an area or a zone, as the host describes it for one draw.

#include <cstdint>
#include <optional>

namespace tacmap {

enum class ShapeKind : std::uint8_t {
    route,  ///< An open line through `points` (SHAPE-3).
    area,   ///< The polygon whose corners are `points` (SHAPE-4).
    zone,   ///< The disc of `radius` around `center` (SHAPE-5).
};

/// One piece of an area, as three indices into its points. split_area() makes these.
struct AreaTriangle {
    std::uint16_t a = 0;
    std::uint16_t b = 0;
    std::uint16_t c = 0;
};

/// Something that lies flat on the map, in world units. It borrows its points and triangles.
/// A draw skips a shape that has a non-finite point, centre or radius (SHAPE-1, SHAPE-2).
struct MapShape {
    ShapeKind kind = ShapeKind::route;
    std::optional<HostId> id{};   ///< Each of its commands carries this.
    std::optional<Color> fill{};  ///< With none, it is not filled. A route never is.
    std::optional<Color> line{};  ///< With none, it has no line.
    /// The line's width, in logical units. No line is drawn unless it is finite and above zero.
    float width = 1;
    Span<const WorldPoint> points{};
    Span<const AreaTriangle> triangles{};  ///< What split_area() gave for the points. An area with none is skipped.
    WorldPoint center{};
    float radius = 0;      ///< A negative one counts as zero, so a zone may close too far.
    bool outside = false;  ///< If true, a zone's fill covers all of the map except the disc.
};

/// A route through `points`, with a line `width` logical units wide.
inline MapShape route_shape(Span<const WorldPoint> points, Color line, float width = 1) {
    return {ShapeKind::route, std::nullopt, std::nullopt, line, width, points};
}

/// An area, with the `triangles` that split_area() gave for its `points`.
inline MapShape area_shape(Span<const WorldPoint> points, Span<const AreaTriangle> triangles, std::optional<Color> fill,
                           std::optional<Color> line = std::nullopt) {
    return {ShapeKind::area, std::nullopt, fill, line, 1, points, triangles};
}

/// A disc. Set `outside` on the result to shade the rest of the map instead.
inline MapShape zone_shape(WorldPoint center, float radius, std::optional<Color> fill,
                           std::optional<Color> line = std::nullopt) {
    return {ShapeKind::zone, std::nullopt, fill, line, 1, {}, {}, center, radius};
}

}  // namespace tacmap

// ---- end of shape/shape.hpp ----

namespace tacmap::detail {

/// Keeps the part of a convex polygon that is on one side of an upright or a level line; `side` is 1 or -1.
/// New corners lie exactly on the line, so a polygon that dwarfs the map still reaches the map's edge.
inline void keep_beside(Corners& polygon, double Vec::*axis, double edge, double side) {
    const Corners whole = polygon;
    polygon.clear();
    const auto crossing = [&](Vec in, Vec out) {
        Vec point = between(in, out, (edge - in.*axis) / (out.*axis - in.*axis));
        point.*axis = edge;
        return point;
    };
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const Vec from = whole[i];
        const Vec to = whole[i + 1 < whole.size() ? i + 1 : 0];
        const bool from_kept = (from.*axis - edge) * side >= 0;
        const bool to_kept = (to.*axis - edge) * side >= 0;
        if (from_kept) polygon.push_back(from);
        if (from_kept != to_kept) polygon.push_back(from_kept ? crossing(from, to) : crossing(to, from));
    }
}

/// Fills the part of a triangle or a convex quadrilateral of the world that is in `seen`.
inline void fill_piece(const Canvas& canvas, const Box& seen, Span<const Vec> corners, const Ink& ink) {
    Corners piece;
    for (const Vec corner : corners) piece.push_back(corner);
    if (piece.empty()) return;
    const Box box = box_around(piece);
    if (!box.meets(seen)) return;
    if (box.low.x < seen.low.x) keep_beside(piece, &Vec::x, seen.low.x, 1);
    if (box.high.x > seen.high.x) keep_beside(piece, &Vec::x, seen.high.x, -1);
    if (box.low.y < seen.low.y) keep_beside(piece, &Vec::y, seen.low.y, 1);
    if (box.high.y > seen.high.y) keep_beside(piece, &Vec::y, seen.high.y, -1);
    canvas.fill(canvas.to_pixels(piece), ink);
}

inline Ink ink_of(const MapShape& shape, Color color) { return {Layer::shapes, color, shape.id}; }

/// None if there is no point, or one is not finite.
inline std::optional<Box> box_if_finite(Span<const WorldPoint> points) {
    if (points.empty()) return std::nullopt;
    Box box{to_vec(points[0]), to_vec(points[0])};
    for (const WorldPoint point : points) {
        if (!is_finite(point)) return std::nullopt;
        box = box.including(to_vec(point));
    }
    return box;
}

inline void draw_route(const Canvas& canvas, const MapShape& route) {
    const std::optional<Box> box = route.line ? box_if_finite(route.points) : std::nullopt;
    if (!box || (!canvas.ground().wraps() && !box->meets(canvas.seen()))) return;
    Pen pen(canvas, route.width, ink_of(route, *route.line));
    canvas.for_each_copy(*box, [&](Vec shift) {
        for (const WorldPoint point : route.points) pen.to(to_vec(point) + shift);
        pen.finish();
    });
}

/// It begins at the first corner that is out of view, so that the line is not broken at one that is in view.
inline void stroke_area(const Canvas& canvas, const MapShape& area, Vec shift) {
    const std::size_t count = area.points.size();
    const auto corner = [&](std::size_t i) { return to_vec(area.points[i < count ? i : i - count]) + shift; };
    const Box window = canvas.ground().window();
    const auto in_view = [&](Vec point) {
        return window.meets({point, point}) && canvas.frame().contains(canvas.ground().transform.to_pixel(point));
    };
    std::size_t first = 0;
    while (first < count && in_view(corner(first))) ++first;
    if (first == count) first = 0;
    Pen pen(canvas, area.width, ink_of(area, *area.line));
    for (std::size_t i = 0; i <= count; ++i) pen.to(corner(first + i));
    pen.finish();
}

inline void draw_area(const Canvas& canvas, const MapShape& area) {
    const std::optional<Box> box = box_if_finite(area.points);
    const Box seen = canvas.seen();
    if (!box || area.triangles.empty() || (!canvas.ground().wraps() && !box->meets(seen))) return;
    for (const AreaTriangle triangle : area.triangles) {
        if (greater(triangle.a, greater(triangle.b, triangle.c)) >= area.points.size()) return;
    }
    if (area.fill) {
        canvas.for_each_copy(*box, [&](Vec shift) {
            const auto at = [&](std::size_t index) { return to_vec(area.points[index]) + shift; };
            for (const AreaTriangle triangle : area.triangles) {
                const Vec corners[] = {at(triangle.a), at(triangle.b), at(triangle.c)};
                fill_piece(canvas, seen, corners, ink_of(area, *area.fill));
            }
        });
    }
    if (area.line) canvas.for_each_copy(*box, [&](Vec shift) { stroke_area(canvas, area, shift); });
}

/// Fills all of the map but a disc, with one piece beyond each of the circle's sides.
inline void fill_around(const Canvas& canvas, const Circle& circle, const Ink& ink) {
    const Box seen = canvas.seen();
    const bool has_hole = mul(circle.radius, canvas.ground().transform.most_stretch()) > 0x1p-10;
    if (!has_hole || !circle.box().meets(seen)) return canvas.fill(canvas.to_pixels(seen.corners()), ink);

    // A side may stand for a quarter turn that is out of view, and its piece must still reach past all that is seen.
    const double farthest = length(seen.nearest(circle.center) - circle.center) + length(seen.high - seen.low);
    const double growth = greater(2 * farthest / circle.radius, 2.0);
    const auto beyond = [&](Vec corner) { return between(circle.center, corner, growth); };
    std::optional<Vec> last;
    trace_circle(canvas, circle, [&](Vec corner) {
        if (last) {
            const Vec corners[] = {*last, corner, beyond(corner), beyond(*last)};
            fill_piece(canvas, seen, corners, ink);
        }
        last = corner;
    });
}

/// Calls `visit(const Canvas&, const Circle&)` for each copy of a circle, with a canvas whose map is only the ground
/// that is nearest to that copy. So copies neither overlap nor shade one another (SHAPE-6).
template <class Visit>
void for_each_zone_copy(const MapProjection& projection, Output output, Circle circle, Visit&& visit) {
    const Canvas canvas = canvas_of(projection, output);
    const Ground& ground = canvas.ground();
    if (!ground.wraps()) return visit(canvas, circle);
    circle.center = ground.home_copy(circle.center);
    Box nearest{circle.center - ground.period * 0.5, circle.center + ground.period * 0.5};
    if (ground.period.y == 0) nearest.low.y = ground.bounds.low.y, nearest.high.y = ground.bounds.high.y;
    canvas.for_each_copy(nearest, [&](Vec shift) {
        const Ground share{ground.transform, nearest.moved(shift).within(ground.window())};
        visit(Canvas(output, projection.view().ui_scale, canvas.frame(), share), circle.moved(shift));
    });
}

inline void draw_zone(const MapProjection& projection, Output output, const MapShape& zone) {
    if (!is_finite(zone.center) || !all_finite(zone.radius)) return;
    const Circle circle{to_vec(zone.center), greater(wide(zone.radius), 0.0)};
    if (zone.fill) {
        for_each_zone_copy(projection, output, circle, [&](const Canvas& canvas, const Circle& copy) {
            if (zone.outside) return fill_around(canvas, copy, ink_of(zone, *zone.fill));
            if (copy.box().meets(canvas.seen())) fill_sector(canvas, copy, 0, 360, ink_of(zone, *zone.fill));
        });
    }
    if (zone.line) {
        for_each_zone_copy(projection, output, circle, [&](const Canvas& canvas, const Circle& copy) {
            stroke(canvas, copy, zone.width, ink_of(zone, *zone.line));
        });
    }
}

inline void draw_shape(const MapProjection& projection, const MapShape& shape, Output output) {
    if (shape.kind == ShapeKind::route) draw_route(canvas_of(projection, output), shape);
    if (shape.kind == ShapeKind::area) draw_area(canvas_of(projection, output), shape);
    if (shape.kind == ShapeKind::zone) draw_zone(projection, output, shape);
}

}  // namespace tacmap::detail

// ---- end of detail/shape/painter.hpp ----

namespace tacmap {

class ShapeView;

namespace detail {
inline void draw_shapes(const MapProjection& projection, const ShapeView& shapes, Output output);
}  // namespace detail

/// A borrowed list of shapes. A program that only ever makes empty views contains none of the code that draws shapes.
class TACMAP_DETAIL_VIEW ShapeView {
public:
    /// Gives the shape at an index, or nothing to leave it out.
    using Describe = Callback<std::optional<MapShape>(std::size_t)>;

    ShapeView() = default;

    /// Borrows a container of MapShape, which must outlive the view and not be resized.
    /// A temporary std::vector is a compile error. A temporary std::array will do as the argument of a call.
    template <class Container, class = detail::IfHolds<const Container, const MapShape>>
    ShapeView(const Container& shapes)
        : items_(std::data(shapes)), size_(std::size(shapes)), draw_(detail::draw_shape) {}

    /// A temporary std::vector, or any other container that frees its elements, does not convert.
    template <class Container, class = detail::IfHolds<const Container, const MapShape>,
              class = detail::IfOwns<Container>>
    ShapeView(const Container&& shapes) = delete;

    /// A temporary std::array lasts to the end of its statement, which is enough for an argument.
    template <class Container, class = detail::IfHolds<const Container, const MapShape>,
              detail::IfEmbeds<Container> = 0>
    ShapeView(const Container&& shapes TACMAP_DETAIL_LIFETIMEBOUND) : ShapeView(shapes) {}

    /// Assigning a temporary container does not compile, since it would be gone at the end of the statement.
    template <class Container, detail::IfTemporary<Container> = 0>
    ShapeView& operator=(Container&& temporary) = delete;

    /// Asks `describe_shape` for each of `count` shapes. Each is drawn before the next is asked for.
    ShapeView(std::size_t count, const Describe& describe_shape)
        : size_(count), describe_(describe_shape), draw_(detail::draw_shape) {}

    std::size_t size() const { return size_; }

private:
    friend void detail::draw_shapes(const MapProjection& projection, const ShapeView& shapes, detail::Output output);

    const MapShape* items_ = nullptr;
    std::size_t size_ = 0;
    Describe describe_;
    void (*draw_)(const MapProjection&, const MapShape&, detail::Output) = nullptr;
};

inline void detail::draw_shapes(const MapProjection& projection, const ShapeView& shapes, Output output) {
    for (std::size_t i = 0; i < shapes.size_; ++i) {
        if (shapes.items_ != nullptr) {
            shapes.draw_(projection, shapes.items_[i], output);
        } else if (const std::optional<MapShape> shape = shapes.describe_(i)) {
            shapes.draw_(projection, *shape, output);
        }
    }
}

/// Draws the shapes in list order, each one's fill and then its line, to a sink, a DrawList or a Mesh. They are cut to
/// the frame's shape and to the map. A bad shape is skipped (SHAPE-1, SHAPE-2).
template <class Sink>
void draw_shapes(const MapProjection& projection, const ShapeView& shapes, Sink&& sink) {
    detail::draw_shapes(projection, shapes, sink);
}

}  // namespace tacmap

// ---- end of shape/draw_shapes.hpp ----

// ---- minimap/draw_grid.hpp ----
// Draws the grid's lines and labels over a map.

#include <cmath>
#include <cstdint>
#include <string_view>

// ---- detail/draw/edge_labels.hpp ----
// Where the names of a grid's rows and columns stand: at the west and north edges of what is in view (DRAW-16).

#include <cmath>
#include <optional>

namespace tacmap::detail {

class EdgeLabels {
public:
    /// `cell` is a cell's size in the world, and `text_size` is in physical pixels.
    EdgeLabels(const Canvas& canvas, Vec cell, double text_size)
        : ground_(canvas.ground()), window_(ground_.window()), cell_(cell), text_size_(text_size) {
        const double fifth = mul(lesser(cell.x, cell.y), ground_.transform.least_stretch()) / 5;
        inner_ = canvas.frame().inset(lesser(fifth, mul(text_size, 0.75)));

        Corners showing = canvas.to_pixels(canvas.seen().corners());
        canvas.frame().clip(showing);
        for (Vec& corner : showing) corner = ground_.transform.to_world(corner);
        if (!showing.empty()) shown_ = box_around(showing).within(window_);
    }

    /// The pixel for the row between two latitudes; none if too little of the row shows.
    std::optional<Vec> of_row(double south, double north) const {
        if (!shown_ || north <= shown_->low.y || south >= shown_->high.y) return std::nullopt;
        const double y = (greater(south, shown_->low.y) + lesser(north, shown_->high.y)) / 2;
        return first_in_view({greater(window_.low.x + cell_.x / 5, shown_->low.x), y}, {shown_->high.x, y});
    }

    /// The same for a column. One that has moved in from the map's edge also gives way to a row's label.
    std::optional<Vec> of_column(double west, double east) const {
        if (!shown_ || east <= shown_->low.x || west >= shown_->high.x) return std::nullopt;
        const double x = (greater(west, shown_->low.x) + lesser(east, shown_->high.x)) / 2;
        const Vec home{x, window_.high.y - cell_.y / 5};
        const std::optional<Vec> pixel = first_in_view({x, lesser(home.y, shown_->high.y)}, {x, shown_->low.y});
        const bool at_home = inner_.contains(ground_.transform.to_pixel(home));
        return pixel && (at_home || !meets_a_row_label(*pixel)) ? pixel : std::nullopt;
    }

private:
    /// `start` is west or north of `end`, unless no part of the line may hold a label.
    std::optional<Vec> first_in_view(Vec start, Vec end) const {
        if (start.x > end.x || start.y < end.y) return std::nullopt;
        const Vec from = ground_.transform.to_pixel(start);
        const Vec to = ground_.transform.to_pixel(end);
        if (inner_.contains(from)) return from;
        Stretch kept;
        inner_.clip(from, to, kept);
        const Vec pixel = between(from, to, kept.enter);
        return !kept.empty() && inner_.contains(pixel) ? std::optional(pixel) : std::nullopt;
    }

    bool meets_a_row_label(Vec pixel) const {
        const double row = std::floor((ground_.bounds.high.y - ground_.transform.to_world(pixel).y) / cell_.y);
        for (int step = -1; step <= 1; ++step) {
            const double north = ground_.bounds.high.y - mul(row + step, cell_.y);
            const std::optional<Vec> other = of_row(north - cell_.y, north);
            if (other && length(*other - pixel) < text_size_) return true;
        }
        return false;
    }

    Ground ground_;
    Box window_;
    Vec cell_;
    double text_size_;
    Frame inner_;               ///< Where a label's middle may be.
    std::optional<Box> shown_;  ///< Around the part of the map that is in the frame.
};

}  // namespace tacmap::detail

// ---- end of detail/draw/edge_labels.hpp ----

namespace tacmap {

/// Where a grid's labels are drawn.
enum class GridLabels : std::uint8_t {
    none,
    edges,  ///< Letters down the west edge of what is in view, and numbers along its north edge.
    cells,  ///< A label in each cell.
};

/// How the grid looks. It always covers the view's bounds (DRAW-5).
struct GridStyle {
    int divisions = default_divisions;  ///< Columns and rows, from 1 to 25. Any other number draws no grid.
    GridLabels labels = GridLabels::edges;
    Color line_color{255, 255, 255, 64};
    Color label_color{255, 255, 255, 192};
    float label_size = 10;  ///< In logical units. No labels are drawn unless it is finite and above zero.
    float line_width = 1;   ///< In logical units. No lines are drawn unless it is finite and above zero.
    LastColumn last_column = LastColumn::zero;
};

namespace detail {
/// Columns count from the west edge and rows from the north. In a world that wraps, the numbers run on both ways.
class GridPainter {
public:
    GridPainter(const MapProjection& projection, const Canvas& canvas, const GridStyle& style)
        : projection_(projection),
          canvas_(canvas),
          style_(style),
          count_(style.divisions),
          columns_{0, count_},
          rows_{0, count_} {
        const Ground& ground = canvas.ground();
        const Box seen = canvas.seen();
        const auto cells = [this](double from, double to, double extent) {
            return Range{static_cast<int>(std::floor(from / extent * count_)),
                         static_cast<int>(std::ceil(to / extent * count_))};
        };
        const Vec corner = at(0, 0);
        if (ground.period.x != 0) columns_ = cells(seen.low.x - corner.x, seen.high.x - corner.x, ground.period.x);
        if (ground.period.y != 0) rows_ = cells(corner.y - seen.high.y, corner.y - seen.low.y, ground.period.y);
    }

    void draw_lines() const {
        Pen pen(canvas_, style_.line_width, {Layer::grid, style_.line_color});
        const auto line = [&pen](Vec from, Vec to) {
            pen.to(from);
            pen.to(to);
            pen.finish();
        };
        for (int column = columns_.first + 1; column < columns_.end; ++column)
            line(at(column, rows_.first), at(column, rows_.end));
        for (int row = rows_.first + 1; row < rows_.end; ++row) line(at(columns_.first, row), at(columns_.end, row));
    }

    void label_edges() const {
        const Vec cell{width_of(projection_.view().bounds) / count_, height_of(projection_.view().bounds) / count_};
        const EdgeLabels edges(canvas_, cell, canvas_.physical(style_.label_size));
        for (int row = rows_.first; row < rows_.end; ++row) {
            if (const auto pixel = edges.of_row(at(0, row + 1).y, at(0, row).y))
                write({label(0, row).c_str(), 1}, *pixel, at(0.2, row + 0.5));
        }
        for (int column = columns_.first; column < columns_.end; ++column) {
            if (const auto pixel = edges.of_column(at(column, 0).x, at(column + 1, 0).x))
                write(label(column, 0).c_str() + 1, *pixel, at(column + 0.5, 0.2));
        }
    }

    void label_cells() const {
        for (int column = columns_.first; column < columns_.end; ++column) {
            for (int row = rows_.first; row < rows_.end; ++row) {
                const Vec middle = at(column + 0.5, row + 0.5);
                const Vec pixel = canvas_.ground().transform.to_pixel(middle);
                if (canvas_.frame().contains(pixel)) write(label(column, row), pixel, middle);
            }
        }
    }

private:
    struct Range {
        int first, end;
    };

    Vec at(double column, double row) const { return grid_point(projection_.view().bounds, count_, column, row); }

    CellLabel label(int column, int row) const {
        const auto wrapped = [this](int number) { return (number % count_ + count_) % count_; };
        return *cell_label(wrapped(column) * count_ + wrapped(row), count_, style_.last_column);
    }

    /// A label that stands at its `home` in the world takes that point's to_pixel(), to the bit, as a contact would.
    void write(std::string_view text, Vec pixel, Vec home) const {
        const Pixel projected = projection_.to_pixel(to_point<WorldPoint>(home));
        if (projection_.covers(projected) && length(to_vec(projected) - pixel) <= canvas_.frame().slack())
            pixel = to_vec(projected);
        canvas_.write(text, pixel, style_.label_size, {Layer::grid, style_.label_color});
    }

    const MapProjection& projection_;
    const Canvas& canvas_;
    const GridStyle& style_;
    int count_;
    Range columns_, rows_;
};

/// A scene draws its shapes between these, so that no fill dims a label (DRAW-1).
enum class GridPart : std::uint8_t { lines, labels };

inline void draw_grid_part(const MapProjection& projection, const GridStyle& style, GridPart part, Output output) {
    if (!validate_cell(0, style.divisions)) return;
    const Canvas canvas = canvas_of(projection, output);
    const GridPainter painter(projection, canvas, style);
    if (part == GridPart::lines) return painter.draw_lines();
    if (!is_positive(style.label_size) || style.last_column > LastColumn::counted) return;
    if (style.labels == GridLabels::edges) painter.label_edges();
    if (style.labels == GridLabels::cells) painter.label_cells();
}
}  // namespace detail

/// Draws the grid's inner lines, and then the labels that are in view, to a sink, a DrawList or a Mesh (DRAW-5).
template <class Sink>
void draw_grid(const MapProjection& projection, const GridStyle& style, Sink&& sink) {
    detail::draw_grid_part(projection, style, detail::GridPart::lines, sink);
    detail::draw_grid_part(projection, style, detail::GridPart::labels, sink);
}

}  // namespace tacmap

// ---- end of minimap/draw_grid.hpp ----

// ---- minimap/draw_pings.hpp ----
// Draws the live pings over a map.

#include <cstddef>
#include <optional>

namespace tacmap {

/// How pings look on the map. A size or scale that is not finite and above zero draws nothing (DRAW-17).
struct PingLook {
    float marker_scale = 1;   ///< Multiplies the size of the generic marker, which is 6 to 10 logical units across.
    float model_size = 16;    ///< In logical units.
    bool tint_model = false;  ///< Tints the model with the ping's colour. Warcraft III's keeps its own colours.
    /// If set, a ping that is out of view is marked in its true direction from the centre, this many logical units
    /// inside the frame's edge (DRAW-18).
    /// If not set, or if negative or not finite, the ping is clamped to the edge, as in OpenRealm.
    std::optional<float> edge_inset{};
};

namespace detail {
/// Where a ping that is out of view is marked.
inline Pixel ping_at_edge(const MapProjection& projection, const Canvas& canvas, WorldPoint position,
                          std::optional<float> inset) {
    if (!inset || !all_finite(*inset) || *inset < 0) return projection.project(position)->pinned;
    const MapSpot spot = *projection.project(to_point<WorldPoint>(canvas.ground().nearest_on_map(to_vec(position))));
    if (spot.inside) return spot.pixel;
    return to_point<Pixel>(canvas.frame().inset(canvas.physical(*inset)).rim(to_vec(spot.rim)));
}

inline void draw_ping(const MapProjection& projection, const Canvas& canvas, const ActivePing& active, Millis now,
                      std::optional<ImageId> model, const PingLook& look) {
    const float logical_size = model ? look.model_size : look.marker_scale;
    if (!is_positive(logical_size)) return;
    const float size = narrow(canvas.physical(logical_size));
    const Ping& ping = active.ping;
    const Millis age = elapsed(active.arrived, now);
    const Ink ink{Layer::pings, ping.color(), std::nullopt, {SourceKind::ping, 0, active.serial}};
    const auto mark = [&](Pixel pixel) {
        if (model) {
            SpriteCommand sprite{*model, pixel, size, size, 0, std::nullopt, age, ping.lifetime_ms()};
            if (look.tint_model) sprite.tint = ping.color();
            return canvas.send(sprite, ink);
        }
        for (const Rect& part : ping_marker(pixel, age, ping.has_extra_effects(), size)) {
            if (is_valid(part)) canvas.fill(box_of(part), ink);
        }
    };

    bool shown = false;
    if (canvas.ground().wraps()) {
        const auto on_map = to_point<WorldPoint>(canvas.ground().nearest_on_map(to_vec(ping.position())));
        for_each_pixel(projection, on_map, 0, [&](Pixel pixel) {
            if (projection.covers(pixel)) mark(pixel), shown = true;
        });
    }
    if (!shown) mark(ping_at_edge(projection, canvas, ping.position(), look.edge_inset));
}
}  // namespace detail

/// Draws each live ping, oldest first, to a sink, a DrawList or a Mesh. One that is out of view is marked at the edge.
/// With a `model`, each ping is a sprite of it. With none, it is the generic marker (DRAW-10, MARK-2, MARK-5).
template <std::size_t Capacity, class Sink>
void draw_pings(const MapProjection& projection, const PingRing<Capacity>& pings, Millis now,
                std::optional<ImageId> model, const PingLook& look, Sink&& sink) {
    const detail::Canvas canvas = detail::canvas_of(projection, sink);
    pings.for_each_live(
        now, [&](const ActivePing& active) { detail::draw_ping(projection, canvas, active, now, model, look); });
}

}  // namespace tacmap

// ---- end of minimap/draw_pings.hpp ----

// ---- minimap/input.hpp ----
// The pointer on the minimap: clicks, drags and the signal cursor.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap {

/// What a click or a motion asks of the host.
struct PointerResult {
    bool consumed = false;               ///< If false, pass the event on to the game.
    std::optional<WorldPoint> camera{};  ///< Move the camera here.
    std::optional<WorldPoint> signal{};  ///< Ask the server to signal here.
};

/// What a drag does while the pointer is off the map. A value that is out of range acts as `pauses` (INPUT-5).
enum class DragOffMap : std::uint8_t {
    pauses,        ///< The camera stays where it was, as in OpenRealm, so a quick flick stops short of the edge.
    follows_edge,  ///< The camera goes to the nearest point on the map, as pick_nearest() finds it.
};

/// Turns clicks and drags on a minimap into requests for the host. Pixels are physical.
/// It remembers two things, which are independent: whether a drag is going on, and whether the signal cursor is on.
/// With that cursor on, the next click signals a place to the player's allies.
/// INPUT-6 has a table of every event in every state.
class MapPointer {
public:
    /// Call this when the left button goes down. On the map, it asks for the camera to go there, and starts a drag.
    /// While the signal cursor is on, it asks for a signal instead. A press off the map changes nothing
    /// (INPUT-1, SIGNAL-2, SIGNAL-7).
    PointerResult press(const MapProjection& projection, Pixel pixel) {
        if (signal_cursor_ && !is_finite(pixel)) return {true};
        const std::optional<WorldPoint> point = projection.pick(pixel);
        if (!point) return {};
        if (signal_cursor_) return click_world(*point);
        drag_ = projection;
        return {true, point};
    }

    /// Call this when the pointer moves. During a drag it is consumed, and asks for the camera to follow the pointer.
    /// The drag keeps using the view that it began in, so a map that follows the camera does not run away from the
    /// pointer (INPUT-2 to INPUT-5).
    PointerResult move(Pixel pixel, DragOffMap off_map = DragOffMap::pauses) const {
        if (!drag_) return {};
        return {true, off_map == DragOffMap::follows_edge ? drag_->pick_nearest(pixel) : drag_->pick(pixel)};
    }

    /// Call this when the left button goes up. It is consumed if it ends a drag (INPUT-2, INPUT-4).
    PointerResult release() {
        const bool was_dragging = dragging();
        drag_.reset();
        return {was_dragging};
    }

    /// Turns the signal cursor on. Calling it again does not turn the cursor off (SIGNAL-1).
    void begin_signal() { signal_cursor_ = true; }

    /// Call this for a click in the game's own view, on the ground or on a unit. It is consumed only while the signal
    /// cursor is on. It then asks for a signal at `point`, and turns the cursor off.
    /// A non-finite point asks for nothing, and leaves the cursor on (SIGNAL-1, SIGNAL-3).
    PointerResult click_world(WorldPoint point) {
        if (!signal_cursor_) return {};
        if (!is_finite(point)) return {true};
        signal_cursor_ = false;
        return {true, std::nullopt, point};
    }

    /// Turns the signal cursor off. Call this on Escape or a right click. Returns true if the cursor was on: treat the
    /// event as consumed then, and do not cancel the player's pending command as well (SIGNAL-4).
    bool cancel_signal() {
        const bool was_on = signal_cursor_;
        signal_cursor_ = false;
        return was_on;
    }

    /// True from a press on the map until its release.
    bool dragging() const { return drag_.has_value(); }
    /// True if the next click will signal. Show your signal cursor then.
    bool signal_cursor() const { return signal_cursor_; }

private:
    std::optional<MapProjection> drag_;
    bool signal_cursor_ = false;
};

/// Gives the signal cursor's colour for a player. A `color_index` past the end of the table wraps round.
/// Refuses an empty table (SIGNAL-5).
constexpr Result<Color> signal_cursor_color(Span<const Color> team_colors, std::size_t color_index) {
    if (team_colors.empty()) return Error::no_team_colors;
    return team_colors[color_index % team_colors.size()];
}

}  // namespace tacmap

// ---- end of minimap/input.hpp ----

// ---- minimap/scene_parts.hpp ----
// The parts of a MapScene that most games leave out. A program that never sets one of them contains none of the code
// that draws it.

#include <cstddef>
#include <optional>

// ---- minimap/draw_sheet.hpp ----
// Draws a sheet's lines, keypads and labels over a map.

#include <cmath>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace tacmap {

/// How a sheet looks. Sizes are in logical units. A part is left out if its size is not a finite number above zero, or
/// if its colour is fully transparent (SHEET-7 to SHEET-11).
struct SheetStyle {
    /// With `edges`, columns are named along the north of what is in view and rows down its west, and keypads show
    /// their digits. With `cells`, each of the smallest squares that can be read shows its whole label in its
    /// north-west corner, as in Rust.
    GridLabels labels = GridLabels::edges;
    Color line_color{255, 255, 255, 96};
    Color keypad_color{255, 255, 255, 40};  ///< For the lines within a cell.
    Color label_color{255, 255, 255, 208};
    Color keypad_label_color{255, 255, 255, 112};
    float label_size = 10;
    float line_width = 1;
    /// Lines are never drawn closer together than this. As the map zooms out, the keypads' lines go first, and then
    /// every other line of the cells.
    float least_spacing = 16;
};

namespace detail {
/// The columns or the rows. Places along it run east or south, so a row's is its y negated.
struct SheetAxis {
    double start = 0, end = 0;  ///< The sheet's edges.
    double low = 0, high = 0;   ///< The map's.
    double period = 0;
    double seen_low = 0, seen_high = 0;

    /// Calls `visit(shift, from, to)` for the part of each copy of the sheet that is on the map and in view.
    template <class Visit>
    void for_each_copy(Visit&& visit) const {
        const int each_side = period == 0 ? 0 : copies_each_side;
        for (int copy = -each_side; copy <= each_side; ++copy) {
            const double shift = mul(wide(copy), period);
            const double from = greater(greater(start, low) + shift, seen_low);
            const double to = lesser(lesser(end, high) + shift, seen_high);
            if (from < to) visit(shift, from, to);
        }
    }

    /// A column or row of cells, or of a keypad's squares.
    struct Strip {
        int index;
        double edge;      ///< Its west or north edge.
        double from, to;  ///< The part of it that is in view.
        double limit;     ///< Where the part of its sheet that is in view ends.
        bool cut;
    };

    /// Calls `visit(Strip)` for each one in view whose index is a multiple of `stride`. A cell has `squares` of them.
    template <class Visit>
    void for_each_strip(double cell, int squares, int stride, Visit&& visit) const {
        for_each_copy([&](double shift, double from, double to) {
            const auto edge_of = [&](int index) { return start + shift + rounded(mul(wide(index), cell) / squares); };
            const double last = std::ceil((end - start) / cell) * squares;
            const auto first = static_cast<int>(clamped((from - start - shift) * squares / cell, 0.0, last));
            for (int index = first - first % stride; index < last && edge_of(index) < to; index += stride) {
                const double edge = edge_of(index);
                const double next = edge_of(index + 1);
                if (next <= from) continue;
                visit(Strip{index, edge, greater(edge, from), lesser(next, to), to, edge < from || next > to});
            }
        });
    }
};

/// The canvas, the sheet and the style outlive it.
class SheetPainter {
public:
    SheetPainter(const Canvas& canvas, const Sheet& sheet, const SheetStyle& style)
        : canvas_(canvas),
          sheet_(sheet),
          style_(style),
          cell_(wide(sheet.settings().cell)),
          scale_(canvas.ground().transform.least_stretch()),
          spacing_(greater(is_positive(style.least_spacing) ? canvas.physical(style.least_spacing) : 0,
                           greater(canvas.frame().half_size.x, canvas.frame().half_size.y) / 128)) {
        const Box own = box_of(sheet.bounds());
        const Ground& ground = canvas.ground();
        const Box& map = ground.bounds;
        const Box seen = ground.transform.box_to_world(canvas.frame().box());
        columns_ = {own.low.x, own.high.x, map.low.x, map.high.x, ground.period.x, seen.low.x, seen.high.x};
        rows_ = {-own.high.y, -own.low.y, -map.high.y, -map.low.y, ground.period.y, -seen.high.y, -seen.low.y};
    }

    /// SHEET-8, SHEET-9
    void draw_lines() const {
        for (int keypads = sheet_.settings().keypads; keypads > 0; --keypads) {
            const int squares = squares_in_cell(keypads);
            const double opacity = clamped(2 * rounded(side_of(squares) / spacing_) - 2, 0.0, 1.0);
            draw_lines(squares, 1, faded(style_.keypad_color, opacity));
        }
        draw_lines(1, stride_for(spacing_), style_.line_color);
    }

    /// SHEET-10
    void label_edges() const {
        if (style_.label_color.a == 0) return;
        EdgeTexts written;
        label_edge(true, written);
        label_edge(false, written);
    }

    /// SHEET-11
    void label_squares(bool whole_labels) const {
        int keypads = sheet_.settings().keypads;
        while (keypads > 0 && !can_label(keypads)) --keypads;
        const Color color = whole_labels ? style_.label_color : style_.keypad_label_color;
        if ((keypads == 0 && !whole_labels) || color.a == 0) return;
        const double room = 2 * half_size_in_square(keypads).x;
        const int squares = squares_in_cell(keypads);
        const int stride = keypads == 0 ? stride_for(greater(room, spacing_)) : 1;
        const auto is_sliver = [&](const Strip& strip) {
            return strip.cut && mul(strip.to - strip.from, scale_) < room;
        };
        columns_.for_each_strip(cell_, squares, stride, [&](const Strip& column) {
            rows_.for_each_strip(cell_, squares, stride, [&](const Strip& row) {
                if (is_sliver(column) || is_sliver(row)) return;
                const SheetLabel label = label_of(sheet_.settings(), {column.index, row.index, keypads});
                std::string_view text = label;
                if (!whole_labels) text.remove_prefix(text.find('-') + 1);
                const Vec middle = Vec{column.from + column.to, row.from + row.to} * 0.5;
                const Vec reach = half_size_of(text.size());
                const Vec first = whole_labels ? Vec{column.from, row.from} + reach_in_world(reach) : middle;
                if (first.x > column.limit || first.y > row.limit) return;
                const Vec from = pixel_of(true, first.x, first.y);
                const Vec to = pixel_of(true, greater(first.x, middle.x), greater(first.y, middle.y));
                if (const auto pixel = first_within(frame_for(reach), from, to)) write(text, *pixel, color);
            });
        });
    }

private:
    using Strip = SheetAxis::Strip;
    using EdgeTexts = FixedList<Box, 128>;

    const SheetAxis& axis(bool columns) const { return columns ? columns_ : rows_; }
    double side_of(int squares) const { return mul(cell_, scale_) / squares; }

    /// The least power of two of cells that spans so many pixels, or that is more than any sheet has.
    int stride_for(double pixels) const {
        int stride = 1;
        while (stride < most_sheet_divisions && mul(side_of(1), wide(stride)) < pixels) stride *= 2;
        return stride;
    }

    static Vec point_of(bool columns, double along, double across) {
        return columns ? Vec{along, -across} : Vec{across, -along};
    }

    Vec pixel_of(bool columns, double along, double across) const {
        return canvas_.ground().transform.to_pixel(point_of(columns, along, across));
    }

    void draw_lines(int squares, int stride, Color color) const {
        if (color.a == 0) return;
        Pen pen(canvas_, style_.line_width, {Layer::grid, color});
        draw_lines(pen, true, squares, stride);
        draw_lines(pen, false, squares, stride);
    }

    void draw_lines(Pen& pen, bool columns, int squares, int stride) const {
        const auto line = [&](double along) {
            axis(!columns).for_each_copy([&](double, double from, double to) {
                pen.to(point_of(columns, along, from));
                pen.to(point_of(columns, along, to));
                pen.finish();
            });
        };
        const SheetAxis& own = axis(columns);
        own.for_each_strip(cell_, squares, stride, [&](const Strip& strip) {
            const bool is_coarser_line = squares > 1 && strip.index % 3 == 0;
            const bool is_map_edge = own.period == 0 && strip.edge <= own.low;
            if (strip.edge == strip.from && !is_coarser_line && !is_map_edge) line(strip.edge);
        });
        if (squares > 1 || own.end >= own.high) return;
        own.for_each_copy([&](double shift, double, double to) {
            if (to == own.end + shift) line(to);
        });
    }

    /// The host measures text, so this is an estimate, with a margin.
    Vec half_size_of(std::size_t characters) const {
        return Vec{mul(wide(characters), 0.3) + 0.2, 0.7} * canvas_.physical(style_.label_size);
    }

    /// How far an upright text reaches east and south, however the map is turned.
    Vec reach_in_world(Vec half_size) const {
        const Vec center = canvas_.frame().center;
        const Box world = canvas_.ground().transform.box_to_world({center - half_size, center + half_size});
        return (world.high - world.low) * 0.5;
    }

    /// Where the middle of a text may be.
    Frame frame_for(Vec half_size) const {
        Frame inner = canvas_.frame();
        if (inner.round) return inner.inset(greater(half_size.x, half_size.y));
        inner.half_size = {greater(inner.half_size.x - half_size.x, 0.0),
                           greater(inner.half_size.y - half_size.y, 0.0)};
        return inner;
    }

    static std::optional<Vec> first_within(const Frame& frame, Vec from, Vec to) {
        if (frame.contains(from)) return from;
        Stretch kept;
        frame.clip(from, to, kept);
        const Vec pixel = between(from, to, kept.enter);
        return !kept.empty() && frame.contains(pixel) ? std::optional(pixel) : std::nullopt;
    }

    SheetLabel name_of(bool columns, int index) const {
        SheetLabel name;
        const bool lettered = columns == (sheet_.settings().letters == SheetLetters::columns);
        (lettered ? append_letters : append_padded_number)(name, sheet_.settings(), index);
        return name;
    }

    std::size_t longest_name(bool columns) const {
        return name_of(columns, (columns ? sheet_.columns() : sheet_.rows()) - 1).size();
    }

    Vec half_size_in_square(int keypads) const {
        return half_size_of(longest_name(true) + longest_name(false) + 2 * static_cast<std::size_t>(keypads));
    }

    bool can_label(int keypads) const {
        return side_of(squares_in_cell(keypads)) >= greater(2 * half_size_in_square(keypads).x, 3 * spacing_);
    }

    /// Where a strip's text stands. One that is wider than its cell begins at the cell's line, and does not cross it.
    double middle_of(const Strip& strip, int stride, double half_pixels) const {
        const double middle = (strip.from + strip.to) / 2;
        return stride == 1 ? middle : greater(middle, strip.edge + rounded(half_pixels / scale_));
    }

    void label_edge(bool columns, EdgeTexts& written) const {
        const Vec half = half_size_of(longest_name(columns));
        const Frame inner = frame_for(half);
        const int stride = stride_for(greater(2 * greater(half.x, half.y), spacing_));
        std::optional<double> first;
        double last = 0;
        axis(!columns).for_each_copy([&](double, double from, double to) {
            if (!first) first = from + rounded((columns ? half.y : half.x) / scale_);
            last = to;
        });
        if (!first || *first > last) return;
        axis(columns).for_each_strip(cell_, 1, stride, [&](const Strip& strip) {
            const double middle = middle_of(strip, stride, columns ? half.x : half.y);
            if (middle > strip.limit) return;
            // The middle may be under a column's name, in the corner. The far end of the row may still be clear.
            const double aside = greater(strip.to - rounded((columns ? half.x : half.y) / scale_), middle);
            for (const double along : {middle, aside}) {
                const auto pixel =
                    first_within(inner, pixel_of(columns, along, *first), pixel_of(columns, along, last));
                if (!pixel || !claim({*pixel - half * 0.75, *pixel + half * 0.75}, written)) continue;
                return write(name_of(columns, strip.index), *pixel, style_.label_color);
            }
        });
    }

    static bool claim(const Box& box, EdgeTexts& written) {
        bool clear = !written.full();
        for (const Box& other : written) clear = clear && !other.meets(box);
        if (clear) written.push_back(box);
        return clear;
    }

    void write(std::string_view text, Vec pixel, Color color) const {
        canvas_.write(text, pixel, style_.label_size, {Layer::grid, color});
    }

    const Canvas& canvas_;
    const Sheet& sheet_;
    const SheetStyle& style_;
    double cell_;
    double scale_;    ///< The fewest pixels that a world unit spans.
    double spacing_;  ///< In physical pixels.
    SheetAxis columns_, rows_;
};

inline void draw_sheet_part(const MapProjection& projection, const Sheet& sheet, const SheetStyle& style, GridPart part,
                            Output output) {
    const Canvas canvas = canvas_of(projection, output);
    const SheetPainter painter(canvas, sheet, style);
    if (part == GridPart::lines) return painter.draw_lines();
    if (!is_positive(style.label_size) || style.labels == GridLabels::none || style.labels > GridLabels::cells) return;
    painter.label_squares(style.labels == GridLabels::cells);
    if (style.labels == GridLabels::edges) painter.label_edges();
}
}  // namespace detail

/// Draws the part of a sheet that is on the map and in view, to a sink, a DrawList or a Mesh, on the layer `grid`.
/// It draws only what can be read, so its cost follows the frame's size and not the sheet's (SHEET-7 to SHEET-11).
template <class Sink>
void draw_sheet(const MapProjection& projection, const Sheet& sheet, const SheetStyle& style, Sink&& sink) {
    detail::draw_sheet_part(projection, sheet, style, detail::GridPart::lines, sink);
    detail::draw_sheet_part(projection, sheet, style, detail::GridPart::labels, sink);
}

}  // namespace tacmap

// ---- end of minimap/draw_sheet.hpp ----

namespace tacmap {

template <std::size_t Players, std::size_t PerSender>
class CalloutClient;
template <std::size_t Pings, std::size_t Alerts, std::size_t Entries>
class Minimap;

/// A sheet for a MapScene, or none: `scene.sheet = {sheet, style}`. It keeps a copy of both. See draw_sheet().
class SheetView {
public:
    SheetView() = default;
    SheetView(const Sheet& sheet, const SheetStyle& style = {})
        : sheet_(sheet), style_(style), draw_(detail::draw_sheet_part) {}

private:
    template <std::size_t, std::size_t, std::size_t>
    friend class Minimap;

    void draw(const MapProjection& projection, detail::GridPart part, detail::Output output) const {
        if (sheet_) draw_(projection, *sheet_, style_, part, output);
    }

    std::optional<Sheet> sheet_;
    SheetStyle style_;
    void (*draw_)(const MapProjection&, const Sheet&, const SheetStyle&, detail::GridPart, detail::Output) = nullptr;
};

/// Rich marks for a MapScene, or none: `scene.marks = mark_scene`. It keeps a copy of the MarkScene, which borrows the
/// marks themselves. See draw_marks().
class MarkView {
public:
    MarkView() = default;
    MarkView(const MarkScene& scene) : scene_(scene), draw_(detail::paint_marks) {}

private:
    template <std::size_t, std::size_t, std::size_t>
    friend class Minimap;

    void draw(const MapProjection& projection, detail::Output output) const {
        if (draw_ != nullptr) draw_(projection, scene_, output);
    }

    MarkScene scene_;
    void (*draw_)(const MapProjection&, const MarkScene&, detail::Output) = nullptr;
};

/// A client's callouts for a MapScene, or none: `scene.callouts = {client, player_position}`. It borrows the client.
/// To make one, include callout.hpp. See draw_callouts_on_map().
class TACMAP_DETAIL_VIEW CalloutView {
public:
    CalloutView() = default;

    /// `from` is the player's place. With none, no distance is written.
    template <std::size_t Players, std::size_t PerSender>
    CalloutView(const CalloutClient<Players, PerSender>& client, std::optional<WorldPoint> from = std::nullopt,
                const CalloutStyle& style = {})
        : client_(&client), from_(from), style_(style), draw_(&draw_client<CalloutClient<Players, PerSender>>) {}

    /// A temporary client would be gone before the draw.
    template <std::size_t Players, std::size_t PerSender>
    CalloutView(const CalloutClient<Players, PerSender>&& client, std::optional<WorldPoint> from = std::nullopt,
                const CalloutStyle& style = {}) = delete;

private:
    template <std::size_t, std::size_t, std::size_t>
    friend class Minimap;

    template <class Client>
    static void draw_client(const CalloutView& view, const MapProjection& projection, Millis now,
                            detail::Output output) {
        draw_callouts_on_map(projection, *static_cast<const Client*>(view.client_), view.from_, now, view.style_,
                             output);
    }

    void draw(const MapProjection& projection, Millis now, detail::Output output) const {
        if (draw_ != nullptr) draw_(*this, projection, now, output);
    }

    const void* client_ = nullptr;
    std::optional<WorldPoint> from_;
    CalloutStyle style_;
    void (*draw_)(const CalloutView&, const MapProjection&, Millis, detail::Output) = nullptr;
};

}  // namespace tacmap

// ---- end of minimap/scene_parts.hpp ----

namespace tacmap {

/// What the host wants drawn this frame. Every part may be left out.
struct MapScene {
    std::optional<MapSurface> terrain{};
    TerrainCover terrain_cover = TerrainCover::bounds;
    std::optional<MapSurface> fog{};
    std::optional<GridStyle> grid{};
    ContactView<Contact> contacts{};
    ViewerState viewer = ViewerState::playing;  ///< Entries are drawn only while this is `playing`.
    LiveKeys live{};                            ///< Says where the things that entries follow are now.
    std::optional<Camera> camera{};             ///< Its outline is drawn, unless camera_outline() refuses it.
    float ground_height = 0;                    ///< The height of the ground, for the camera's outline.
    OutlineStyle outline{};
    PingLook ping_look{};
    std::optional<Color> background{};  ///< Fills the frame's shape, margins too, under the terrain.
    ShapeView shapes{};                 ///< Drawn over the grid's lines, and under its labels and the contacts.
    SheetView sheet{};                  ///< Its lines are drawn over the grid's, and so are its labels (SCENE-1).
    MarkView marks{};                   ///< Drawn over the contacts and under the entries.
    CalloutView callouts{};             ///< Drawn over everything else.
};

/// How a Minimap answers input. You may change these at any time, and clear() keeps them.
struct MinimapSettings {
    std::optional<Bounds> camera_bounds{};  ///< Every camera request is clamped to these (RECALL-1).
    RecallPrecedence precedence = RecallPrecedence::history;
    DragOffMap drag_off_map = DragOffMap::pauses;
};

/// Holds a client's pings, history, pointer and entries, and draws them with the host's scene.
/// It never moves the camera or reveals fog itself: input calls return requests, which the host carries out.
/// It is a plain value, so you can roll it back by copying it.
/// `Pings`, `Alerts` and `Entries` are how many pings, history positions and entries it has room for.
template <std::size_t Pings = 16, std::size_t Alerts = 8, std::size_t Entries = 32>
class Minimap {
public:
    MinimapSettings settings;

    /// Starts showing a ping at `now`. A ping that has the `remember` flag also enters the history.
    void add(const Ping& ping, Millis now) {
        pings_.add(ping, now);
        history_.add(ping);
    }

    /// Reads a ping from the network with decode(), and adds it. Bytes that are refused change nothing (PING-5).
    DecodedPing receive(Bytes bytes, Millis now) {
        const DecodedPing packet = decode(bytes);
        if (packet.ping) add(*packet.ping, now);
        return packet;
    }

    /// Chooses the model that is drawn for pings. See PingModel::set() (MARK-5).
    ModelChoice set_ping_model(std::string_view name, std::optional<ImageId> loaded) {
        return model_.set(name, loaded);
    }

    /// Call this for the recall key, which is Space in Warcraft III. See AlertHistory::press_recall().
    Recall press_recall(bool repeat = false, const QuickPosition& quick = {}) {
        return within_camera_bounds(history_.press_recall(repeat, quick, settings.precedence));
    }

    // These do what the calls of MapPointer do, and also clamp each camera request to `settings.camera_bounds`.
    PointerResult press(const MapProjection& projection, Pixel pixel) {
        return within_camera_bounds(pointer_.press(projection, pixel));
    }
    PointerResult move(Pixel pixel) const { return within_camera_bounds(pointer_.move(pixel, settings.drag_off_map)); }
    PointerResult release() { return pointer_.release(); }
    void begin_signal() { pointer_.begin_signal(); }
    PointerResult click_world(WorldPoint point) { return pointer_.click_world(point); }
    bool cancel_signal() { return pointer_.cancel_signal(); }
    bool dragging() const { return pointer_.dragging(); }
    bool signal_cursor() const { return pointer_.signal_cursor(); }

    /// Drops the pings, the history, any drag and the signal cursor. Entries stay.
    /// Call it on a disconnect or a map reset (HIST-6).
    void clear() {
        pings_.clear();
        history_.clear();
        pointer_ = {};
    }

    /// Does clear(), and also removes every entry. Call it on a replay seek, a reconnect or a new arena.
    /// `next` is the new generation's number. Refuses the current number (GEN-1).
    Result<void> begin_generation(Generation next) {
        if (next == generation_) return Error::generation_reused;
        generation_ = next;
        clear();
        entries_.clear();
        return {};
    }

    Generation generation() const { return generation_; }
    const PingRing<Pings>& pings() const { return pings_; }
    const AlertHistory<Alerts>& history() const { return history_; }
    const EntryTable<Entries>& entries() const { return entries_; }
    EntryTable<Entries>& entries() { return entries_; }

    /// Draws everything on the map, back to front, to a sink, a DrawList or a Mesh (DRAW-1, SCENE-1).
    template <class Sink>
    void draw(const MapProjection& projection, const MapScene& scene, Millis now, Sink&& sink) const {
        if (scene.background) draw_background(projection, *scene.background, sink);
        if (scene.terrain) draw_terrain(projection, *scene.terrain, scene.terrain_cover, sink);
        if (scene.fog) draw_fog(projection, *scene.fog, sink);
        draw_grids(projection, scene, detail::GridPart::lines, sink);
        draw_shapes(projection, scene.shapes, sink);
        draw_grids(projection, scene, detail::GridPart::labels, sink);
        draw_contacts(projection, scene.contacts, sink);
        scene.marks.draw(projection, sink);
        draw_entries(projection, entries_, scene.viewer, scene.live, sink);
        if (const auto outline = camera_outline(scene.camera, outline_bounds(projection.view()), scene.ground_height)) {
            draw_outline(projection, *outline, scene.outline, sink);
        }
        draw_pings(projection, pings_, now, model_.image(), scene.ping_look, sink);
        scene.callouts.draw(projection, now, sink);
    }

private:
    static void draw_grids(const MapProjection& projection, const MapScene& scene, detail::GridPart part,
                           detail::Output output) {
        if (scene.grid) detail::draw_grid_part(projection, *scene.grid, part, output);
        scene.sheet.draw(projection, part, output);
    }

    template <class Request>
    Request within_camera_bounds(Request request) const {
        if (request.camera) request.camera = clamp_to(settings.camera_bounds, *request.camera);
        return request;
    }

    PingRing<Pings> pings_;
    AlertHistory<Alerts> history_;
    EntryTable<Entries> entries_;
    MapPointer pointer_;
    PingModel model_;
    Generation generation_ = 0;
};

}  // namespace tacmap

// ---- end of minimap/client.hpp ----

// ---- overlay.hpp ----
// Overlays: owned entries, generations, the ground probe and the trace of a point.

// ---- overlay/ground.hpp ----
// Finds the ground under a point. It only measures: collisions and vehicle physics are up to the host.

#include <cstdint>
#include <optional>

namespace tacmap {

/// Where to look for the ground.
struct GroundProbe {
    WorldPoint3 origin{};
    float distance = 0;            ///< How far to look above and below. A long probe may meet a bridge or a roof first.
    std::uint32_t skip_flags = 0;  ///< The host's kinds of surface to ignore, not the ones to look for.
};

/// A line from `start` down to `end`, which the host tests against its static geometry.
struct GroundSegment {
    WorldPoint3 start{};
    WorldPoint3 end{};
    std::uint32_t skip_flags = 0;
};

/// The first surface that a segment meets.
struct GroundHit {
    WorldPoint3 point{};
    WorldPoint3 normal{};
    std::uint32_t material = 0;
};

/// Looks for the ground on a vertical line through the probe's origin. A miss gives none, never a height of 0.
/// `test(const GroundSegment&)` is the host's ray cast, which returns a std::optional<GroundHit>. It is called once.
/// Refuses a distance that is not finite and above zero, a non-finite segment and a non-finite hit
/// (PROBE-1, PROBE-2, PROBE-4).
template <class SegmentTest>
Result<std::optional<GroundHit>> probe_ground(const GroundProbe& probe, SegmentTest&& test) {
    if (!detail::is_positive(probe.distance)) return Error::bad_probe_distance;
    const WorldPoint3 at = probe.origin;
    const GroundSegment segment{
        {at.x, at.y, at.z + probe.distance}, {at.x, at.y, at.z - probe.distance}, probe.skip_flags};
    if (!is_finite(segment.start) || !is_finite(segment.end)) return Error::point_not_finite;
    const std::optional<GroundHit> hit = test(segment);
    if (hit && !(is_finite(hit->point) && is_finite(hit->normal))) return Error::ground_hit_not_finite;
    return hit;
}

/// A height, and whether it was measured.
struct GroundHeight {
    float height = 0;
    bool is_fallback = true;
};

/// Gives the hit's height. After a miss it gives `fallback`, with `is_fallback` set (PROBE-3).
constexpr GroundHeight ground_height(const std::optional<GroundHit>& hit, float fallback = 0) {
    return hit ? GroundHeight{hit->point.z, false} : GroundHeight{fallback, true};
}

}  // namespace tacmap

// ---- end of overlay/ground.hpp ----

// ---- overlay/trace.hpp ----
// Follows one point from the world to the screen. Log the result when something is drawn in the wrong place.

namespace tacmap {

/// A point at each stage of its way from the world to the screen.
struct PointTrace {
    WorldPoint source;
    NormalizedPoint normalized;
    Rect content_rect;
    float ui_scale = 1;
    Pixel pixel;
};

/// Gives every stage for one point. Refuses what normalize() refuses, such as a non-finite point (TRACE-1).
inline Result<PointTrace> trace_point(const MapProjection& projection, WorldPoint point) {
    const auto normalized = normalize(projection.view().bounds, point);
    if (!normalized) return normalized.error();
    return PointTrace{point, *normalized, projection.content_rect(), projection.view().ui_scale,
                      projection.project(point)->pixel};
}

}  // namespace tacmap

// ---- end of overlay/trace.hpp ----

// ---- end of overlay.hpp ----

// ---- shape.hpp ----
// Shapes on a map: routes, areas and zones.

// ---- shape/area.hpp ----
// Checks a polygon, and splits it into triangles for drawing.

#include <cstddef>
#include <cstdint>

// ---- detail/shape/area_edge.hpp ----
// The edge of an area, and whether it meets itself.

#include <cstddef>

// ---- detail/shape/exact_turn.hpp ----
// Which way three points turn, with no rounding error.

namespace tacmap::detail {

/// A product of two floats is exact in double. The six are summed into parts that lose nothing, by Knuth's two-sum,
/// and the largest part has the sign of the whole.
inline int exact_turn(Vec a, Vec b, Vec c) {
    double parts[] = {mul(a.x, b.y), -mul(a.y, b.x), mul(b.x, c.y), -mul(b.y, c.x), mul(c.x, a.y), -mul(c.y, a.x)};
    for (int next = 1; next < 6; ++next) {
        for (int i = 0; i < next; ++i) {
            const double sum = rounded(parts[next] + parts[i]);
            const double taken = rounded(sum - parts[next]);
            parts[i] = rounded(rounded(parts[next] - rounded(sum - taken)) + rounded(parts[i] - taken));
            parts[next] = sum;
        }
    }
    int sign = 0;
    for (const double part : parts) {
        if (part != 0) sign = part > 0 ? 1 : -1;
    }
    return sign;
}

/// 1 if finite points turn anticlockwise, -1 if clockwise, and 0 if they are on one line.
inline int turn_of(WorldPoint first, WorldPoint second, WorldPoint third) {
    const Vec a = to_vec(first);
    const Vec b = to_vec(second);
    const Vec c = to_vec(third);
    const double left = mul(b.x - a.x, c.y - a.y);
    const double right = mul(b.y - a.y, c.x - a.x);
    const double doubt = mul(std::fabs(left) + std::fabs(right), 0x1p-50);
    if (std::fabs(left - right) > doubt) return left > right ? 1 : -1;
    return doubt == 0 ? 0 : exact_turn(a, b, c);
}

}  // namespace tacmap::detail

// ---- end of detail/shape/exact_turn.hpp ----

// ---- detail/shape/quick_rejects.hpp ----
// Quick ways to rule points out before turn_of() is asked.
// They allow for any rounding, so how they are compiled changes no result.

namespace tacmap::detail {

/// A rectangle at any angle: `center`, give or take each of the two half sides.
struct TurnedBox {
    Vec center, half_length, half_breadth;
};

class RoughLine {
public:
    /// No coordinate of the ends, or of a point that is asked about or boxed, has a magnitude above `reach`.
    RoughLine(WorldPoint from, WorldPoint to, double reach)
        : along_(to_vec(to) - to_vec(from)),
          offset_(leftward(to_vec(from))),
          doubt_((magnitude(along_.x) + magnitude(along_.y)) * reach * 0x1p-40) {}

    /// 1 for surely on the left, -1 for surely on the right, and otherwise 0.
    int side_of(WorldPoint point) const { return side_of(to_vec(point), 0); }
    int side_of(const TurnedBox& box) const {
        return side_of(box.center, magnitude(leftward(box.half_length)) + magnitude(leftward(box.half_breadth)));
    }

private:
    double leftward(Vec step) const { return along_.x * step.y - along_.y * step.x; }

    int side_of(Vec point, double spread) const {
        const double left = leftward(point) - offset_;
        return (left > spread + doubt_ ? 1 : 0) - (left < -spread - doubt_ ? 1 : 0);
    }

    Vec along_;
    double offset_, doubt_;
};

}  // namespace tacmap::detail

// ---- end of detail/shape/quick_rejects.hpp ----

namespace tacmap::detail {

inline Bounds bounds_around(WorldPoint point) { return {point.x, point.y, point.x, point.y}; }

inline Bounds including(const Bounds& box, WorldPoint point) {
    return {lesser(box.west, point.x), lesser(box.south, point.y), greater(box.east, point.x),
            greater(box.north, point.y)};
}

inline bool overlap(const Bounds& one, const Bounds& other) {
    return one.west <= other.east && other.west <= one.east && one.south <= other.north && other.south <= one.north;
}

/// A loop of one or more finite points. Side i runs from point i to the next. A *corner* is a point whose side has a
/// length, so of a run of equal points, only the last is one.
class Ring {
public:
    explicit Ring(Span<const WorldPoint> points)
        : points_(points.data()), size_(points.size()), run_length_(size_ / most_runs + 1) {
        for (const WorldPoint point : points)
            reach_ = greater(reach_, greater(magnitude(wide(point.x)), magnitude(wide(point.y))));
        for (std::size_t first = 0; first < size_; first += run_length_)
            runs_[first / run_length_] = run_of(first, lesser(first + run_length_, size_));
    }

    std::size_t size() const { return size_; }
    WorldPoint operator[](std::size_t index) const { return points_[index]; }
    bool is_corner(std::size_t index) const { return points_[index] != points_[after(index)]; }

    RoughLine line(std::size_t from, std::size_t to) const { return {points_[from], points_[to], reach_}; }

    /// The ring has a corner.
    std::size_t corner_after(std::size_t index) const {
        index = after(index);
        while (!is_corner(index)) index = after(index);
        return index;
    }

    /// Some three of its points are not on one line.
    bool has_breadth() const {
        std::size_t other = 1;
        while (other < size_ && points_[other] == points_[0]) ++other;
        for (std::size_t i = other + 1; i < size_; ++i) {
            if (turn_of(points_[0], points_[other], points_[i]) != 0) return true;
        }
        return false;
    }

    /// Two sides that are not neighbours have a point in common. A side that doubles back makes such a pair too.
    /// The ring has breadth.
    bool meets_itself() const {
        for (std::size_t i = 0; i < size_; ++i) {
            if (!is_corner(i)) continue;
            const WorldPoint a = points_[i];
            const WorldPoint b = points_[after(i)];
            const Bounds box = including(bounds_around(a), b);
            const std::size_t next = corner_after(i);
            const RoughLine side = line(i, after(i));
            const auto is_clear = [&](const TurnedBox& run) { return side.side_of(run) != 0; };
            const auto meets = [&](std::size_t j) {
                const WorldPoint c = points_[j];
                const WorldPoint d = points_[after(j)];
                return overlap(box, including(bounds_around(c), d)) && c != d && j != next &&
                       turn_of(a, b, c) * turn_of(a, b, d) <= 0 && turn_of(c, d, a) * turn_of(c, d, b) <= 0 &&
                       corner_after(j) != i;
            };
            if (any_near(box, i + 1, is_clear, meets)) return true;
        }
        return false;
    }

    /// Whether `test(index)` holds for some index from `first` on. A whole run of sides is passed over if it is far
    /// from `box`, or if `is_clear(TurnedBox)` of the box around it.
    template <class IsClear, class Test>
    bool any_near(const Bounds& box, std::size_t first, IsClear&& is_clear, Test&& test) const {
        for (std::size_t run = first / run_length_; run * run_length_ < size_; ++run) {
            if (!overlap(box, runs_[run].upright) || is_clear(runs_[run].turned)) continue;
            const std::size_t end = lesser((run + 1) * run_length_, size_);
            for (std::size_t i = greater(run * run_length_, first); i < end; ++i) {
                if (test(i)) return true;
            }
        }
        return false;
    }

private:
    static constexpr std::size_t most_runs = 64;

    /// Two boxes around some sides in a row. The turned one lies along the longest, and so fits slanting teeth closely.
    struct Run {
        Bounds upright;
        TurnedBox turned;
    };

    Run run_of(std::size_t first, std::size_t end) const {
        Bounds upright = bounds_around(points_[first]);
        Vec along{0, 0};
        for (std::size_t i = first; i < end; ++i) {
            upright = including(upright, points_[after(i)]);
            const Vec side = to_vec(points_[after(i)]) - to_vec(points_[i]);
            if (dot(side, side) > dot(along, along)) along = side;
        }
        along = length(along) > 0 ? along * (1 / length(along)) : Vec{1, 0};
        const Vec across{-along.y, along.x};
        const auto turned = [&](WorldPoint point) {
            return Vec{dot(to_vec(point), along), dot(to_vec(point), across)};
        };
        Box box{turned(points_[first]), turned(points_[first])};
        for (std::size_t i = first; i < end; ++i) box = box.including(turned(points_[after(i)]));
        const Vec half = (box.high - box.low) * 0.5;
        const Vec middle = box.low + half;
        return {upright, {along * middle.x + across * middle.y, along * half.x, across * half.y}};
    }

    std::size_t after(std::size_t index) const { return index + 1 < size_ ? index + 1 : 0; }

    const WorldPoint* points_;
    std::size_t size_, run_length_;
    double reach_ = 0;
    Run runs_[most_runs];
};

}  // namespace tacmap::detail

// ---- end of detail/shape/area_edge.hpp ----

namespace tacmap {

/// The most points that an area may have, not counting a last one that repeats the first (AREA-2).
inline constexpr std::size_t most_area_corners = 4096;

namespace detail {
/// Cuts ears off a simple polygon. An ear is a convex corner whose triangle with its neighbours holds no other corner.
/// It works in the caller's buffer: item i has the corners before and after corner i in `a` and `c`, and its standing
/// in `b`. So once the corner is cut off, the item needs only its own index to be that triangle.
class EarCutter {
public:
    EarCutter(const Ring& ring, AreaTriangle* items) : ring_(ring), items_(items), lowest_(ring.corner_after(0)) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            items_[i].b = repeated;
            if (!ring.is_corner(i)) continue;
            link(i, ring.corner_after(i));
            ++corners_;
            const WorldPoint low = ring[lowest_];
            if (ring[i].y == low.y ? ring[i].x < low.x : ring[i].y < low.y) lowest_ = i;
        }
        winding_ = turn_at(lowest_);
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (ring.is_corner(i)) classify(i);
        }
    }

    /// Returns how many triangles it left at the start of the buffer.
    std::size_t split() {
        std::size_t at = lowest_;
        // A simple polygon always has an ear. Counting the misses keeps the loop finite even so.
        for (std::size_t misses = 0; corners_ > 2 && misses < corners_; at = items_[at].c) {
            ++misses;
            if (items_[at].b != convex) continue;
            items_[at].b = is_ear(at) ? cut : blocked;
            if (items_[at].b == blocked) continue;
            const AreaTriangle ear = items_[at];
            link(ear.a, ear.c);
            classify(ear.a);
            classify(ear.c);
            --corners_;
            misses = 0;
            at = ear.c;  // Passing over the neighbour gives fatter triangles than a fan.
        }
        std::size_t count = 0;
        for (std::size_t i = 0; i < ring_.size(); ++i) {
            if (items_[i].b == cut) items_[count++] = {items_[i].a, static_cast<std::uint16_t>(i), items_[i].c};
        }
        return count;
    }

private:
    enum Standing : std::uint16_t {
        repeated,
        concave,  ///< Or straight. Only such a corner can spoil an ear.
        convex,
        blocked,  ///< Convex, but no ear until a neighbour is cut off.
        cut,
    };

    void link(std::size_t from, std::size_t to) {
        items_[from].c = static_cast<std::uint16_t>(to);
        items_[to].a = static_cast<std::uint16_t>(from);
    }

    int turn_at(std::size_t i) const { return turn_of(ring_[items_[i].a], ring_[i], ring_[items_[i].c]); }
    void classify(std::size_t i) { items_[i].b = turn_at(i) == winding_ ? convex : concave; }

    bool is_ear(std::size_t tip) const {
        const AreaTriangle ear = items_[tip];
        const WorldPoint a = ring_[ear.a];
        const WorldPoint b = ring_[tip];
        const WorldPoint c = ring_[ear.c];
        const Bounds box = including(including(bounds_around(a), b), c);
        const auto edge = [this](std::size_t from, std::size_t to) {
            return winding_ > 0 ? ring_.line(from, to) : ring_.line(to, from);
        };
        const RoughLine edges[] = {edge(ear.a, tip), edge(tip, ear.c), edge(ear.c, ear.a)};
        const auto is_clear = [&](const auto& thing) {
            return edges[0].side_of(thing) < 0 || edges[1].side_of(thing) < 0 || edges[2].side_of(thing) < 0;
        };
        return !ring_.any_near(box, 0, is_clear, [&](std::size_t i) {
            const WorldPoint point = ring_[i];
            return items_[i].b == concave && overlap(box, bounds_around(point)) && !is_clear(point) && i != ear.a &&
                   i != ear.c && turn_of(c, a, point) != -winding_ && turn_of(a, b, point) != -winding_ &&
                   turn_of(b, c, point) != -winding_;
        });
    }

    const Ring& ring_;
    AreaTriangle* items_;
    std::size_t lowest_;  ///< The southernmost corner, which is always convex.
    std::size_t corners_ = 0;
    int winding_ = 0;
};
}  // namespace detail

/// Checks that `points` are the corners of a simple polygon, and splits it into triangles for MapShape::triangles.
/// They stay good for as long as the points keep their shape, so split an area once and draw it every frame.
///
/// The corners may run either way round. Repeated points and points along a straight side do no harm, and the last
/// point may repeat the first. `buffer` needs room for one triangle for each point; the result is its first part.
///
/// Refuses too many points, a non-finite one, fewer than three that are not on one line, too short a buffer, and an
/// edge that crosses or touches itself. The buffer is then as it was (AREA-1, AREA-2).
inline Result<Span<const AreaTriangle>> split_area(Span<const WorldPoint> points, Span<AreaTriangle> buffer) {
    const std::size_t count = points.size();
    if (count > most_area_corners + 1 || (count > most_area_corners && points[0] != points[count - 1])) {
        return Error::area_too_many_corners;
    }
    for (const WorldPoint point : points) {
        if (!is_finite(point)) return Error::point_not_finite;
    }
    const detail::Ring ring(points);
    if (!ring.has_breadth()) return Error::area_too_few_corners;
    if (buffer.size() < count) return Error::buffer_too_small;
    if (ring.meets_itself()) return Error::area_crosses_itself;
    return Span<const AreaTriangle>(buffer.data(), detail::EarCutter(ring, buffer.data()).split());
}

}  // namespace tacmap

// ---- end of shape/area.hpp ----

// ---- end of shape.hpp ----

// ---- end of minimap.hpp ----

// ---- radar.hpp ----
// The radar: projection, classification, compass, coordinates, wire fields and the panel.

// ---- radar/classify.hpp ----
// Asheron's Call's rules for who is on the radar, in what colour and what shape.

#include <cstdint>
#include <optional>

// ---- radar/blips.hpp ----
// Finds which things are in a radar's range, and which is under the cursor. It works for any game.

#include <cstddef>
#include <cstdint>
#include <optional>

// ---- radar/colors.hpp ----
// The colours of blips, bright and dim.

#include <cstddef>
#include <cstdint>

namespace tacmap {

/// The ten colours of Asheron's Call. Their values are the numbers that its server sends (BLIP-1).
enum class RadarColor : std::uint8_t { blue = 1, gold, white, purple, red, pink, green, yellow, cyan, bright_green };

namespace detail {
/// A channel of `value` out of `full` as a byte, at 0.65 if dim, with halves rounded up (BLIP-2).
constexpr std::uint8_t blip_channel(int value, int full, bool dim) {
    return static_cast<std::uint8_t>((value * 255 * (dim ? 65 : 100) + full * 50) / (full * 100));
}
}  // namespace detail

/// Converts a named colour to a Color, at 65% brightness if `dim`. A value that is out of range gives white.
constexpr Color radar_rgb(RadarColor name, bool dim = false) {
    constexpr int percent[11][3] = {{100, 100, 100}, {25, 66, 100}, {100, 67, 0},  {100, 100, 100},
                                    {75, 39, 100},   {100, 25, 39}, {100, 66, 75}, {0, 50, 25},
                                    {100, 100, 50},  {0, 100, 100}, {0, 100, 0}};
    const auto& rgb = percent[name <= RadarColor::bright_green ? static_cast<std::size_t>(name) : 0];
    return {detail::blip_channel(rgb[0], 100, dim), detail::blip_channel(rgb[1], 100, dim),
            detail::blip_channel(rgb[2], 100, dim), 255};
}

/// A blip's two colours: `bright` near the viewer's height, and `dim` well above or below it.
/// It converts from a RadarColor or from any Color.
struct BlipColor {
    Color bright;
    Color dim;

    constexpr BlipColor(RadarColor name = RadarColor::white) : bright(radar_rgb(name)), dim(radar_rgb(name, true)) {}
    constexpr BlipColor(Color any)
        : bright(any),
          dim{detail::blip_channel(any.r, 255, true), detail::blip_channel(any.g, 255, true),
              detail::blip_channel(any.b, 255, true), any.a} {}
};

}  // namespace tacmap

// ---- end of radar/colors.hpp ----

// ---- radar/glyphs.hpp ----
// The few pixels that a blip is made of.

#include <cstdint>

namespace tacmap {

/// The blip shapes of Asheron's Call. `selection` outlines the selected blip, and `player` marks the viewer.
enum class RadarGlyph : std::uint8_t {
    none,
    point,
    box,
    x,
    plus,
    triangle,
    inverted_triangle,
    xbox,
    selection,
    player
};

namespace detail::glyph {
// clang-format off
inline constexpr WholePixel point[] = {{0, 0}};
inline constexpr WholePixel box[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
inline constexpr WholePixel x[] = {{-1, -1}, {1, -1}, {0, 0}, {-1, 1}, {1, 1}};
inline constexpr WholePixel plus[] = {{0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}};
inline constexpr WholePixel triangle[] = {{0, 0}, {-1, 1}, {0, 1}, {1, 1}};
inline constexpr WholePixel inverted_triangle[] = {{-1, -1}, {0, -1}, {1, -1}, {0, 0}};
inline constexpr WholePixel xbox[] = {
    {-2, -2}, {2, -2}, {-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}, {-2, 2}, {2, 2}};
inline constexpr WholePixel selection[] = {
    {-2, -3}, {-1, -3}, {0, -3}, {1, -3}, {2, -3},
    {-3, -2}, {3, -2}, {-3, -1}, {3, -1}, {-3, 0}, {3, 0}, {-3, 1}, {3, 1}, {-3, 2}, {3, 2},
    {-2, 3}, {-1, 3}, {0, 3}, {1, 3}, {2, 3}};
inline constexpr WholePixel player[] = {{0, -2}, {0, -1}, {-2, 0}, {-1, 0}, {0, 0}, {1, 0}, {2, 0}, {0, 1}, {0, 2}};
// clang-format on
}  // namespace detail::glyph

/// Gives a glyph's pixels as offsets from the blip, with y down, sorted by y and then by x (BLIP-5).
constexpr Span<const WholePixel> glyph_pixels(RadarGlyph name) {
    switch (name) {
        case RadarGlyph::none: break;
        case RadarGlyph::point: return detail::glyph::point;
        case RadarGlyph::box: return detail::glyph::box;
        case RadarGlyph::x: return detail::glyph::x;
        case RadarGlyph::plus: return detail::glyph::plus;
        case RadarGlyph::triangle: return detail::glyph::triangle;
        case RadarGlyph::inverted_triangle: return detail::glyph::inverted_triangle;
        case RadarGlyph::xbox: return detail::glyph::xbox;
        case RadarGlyph::selection: return detail::glyph::selection;
        case RadarGlyph::player: return detail::glyph::player;
    }
    return {};
}

}  // namespace tacmap

// ---- end of radar/glyphs.hpp ----

// ---- radar/projection.hpp ----
// Converts places in the world to pixels on a radar that is centred on the viewer and turns with them.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

// ---- detail/batch/radar_kernel.hpp ----
// World points to radar blips. The scalar code here defines the result that every kernel gives.

#include <cstddef>
#include <cstdint>

namespace tacmap::detail {

struct RadarKernel {
    WorldPoint3 viewer;
    float sine = 0, cosine = 1;
    float reach_squared = 0;
    float scale = 0;
    float dim_height = 0;
    Pixel center;
    WrapPeriod wrap{};
};

/// The eight bytes behind a RadarBlip.
struct BlipRecord {
    std::uint32_t index_and_dim = 0;  ///< Dim is the top bit.
    std::int16_t x = 0, y = 0;
};

inline WorldPoint3 to_viewer_frame(const RadarKernel& radar, WorldPoint3 point) {
    const float east = shorter_way_round(point.x - radar.viewer.x, radar.wrap.x);
    const float north = shorter_way_round(point.y - radar.viewer.y, radar.wrap.y);
    return {mul(east, radar.cosine) - mul(north, radar.sine), mul(east, radar.sine) + mul(north, radar.cosine),
            point.z - radar.viewer.z};
}

/// Comparing bits orders numbers that are not negative, and puts every NaN out of reach.
inline bool in_reach(const RadarKernel& radar, WorldPoint3 relative) {
    const float distance_squared = mul(relative.x, relative.x) + mul(relative.y, relative.y);
    return bits_of(distance_squared) < bit_cast<std::uint32_t>(radar.reach_squared) && all_finite(relative.z);
}

/// The point is in reach, so its pixel fits.
inline BlipRecord blip_of_one(const RadarKernel& radar, WorldPoint3 relative, std::size_t index) {
    const std::uint32_t dim = magnitude(relative.z) >= radar.dim_height ? sign_bit : 0;
    return {static_cast<std::uint32_t>(index) | dim,
            static_cast<std::int16_t>(radar.center.x + mul(relative.x, radar.scale)),
            static_cast<std::int16_t>(radar.center.y - mul(relative.y, radar.scale))};
}

}  // namespace tacmap::detail

// clang-format off

// ---- detail/batch/simd/use_baseline.hpp ----
// Aims the next kernel body at the instruction set that every CPU of the target has, if there is one.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

#if defined(TACMAP_NO_SIMD)
#elif defined(__SSE2_MATH__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TACMAP_DETAIL_SSE2
#define TACMAP_DETAIL_SET sse2
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define TACMAP_DETAIL_NEON
#define TACMAP_DETAIL_SET neon
#endif

// MSVC has no inline assembly to keep a product from being fused into a sum, so its pragma does that. The pragma's
// state cannot be saved. It is therefore used only where the command line both allows fusing and supplies the
// instruction, and use_none.hpp turns it back on. Before Visual Studio 2022, only /fp:strict forbade fusing.
#if defined(TACMAP_DETAIL_SET) && defined(_MSC_VER) && !defined(__clang__) && defined(__AVX2__) && \
    (defined(_M_FP_CONTRACT) || defined(_M_FP_FAST) || (_MSC_VER < 1930 && !defined(_M_FP_STRICT)))
#define TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(off)
#endif

#define TACMAP_DETAIL_KERNEL inline
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_STEP __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_STEP __forceinline
#endif

// ---- end of detail/batch/simd/use_baseline.hpp ----

// ---- detail/batch/simd/radar_body.hpp ----
// The radar's sweep of many points at once, with no branch on the data. radar_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// shorter_way_round() for offsets of less than one and a half periods, as those between points on the map are.
struct WrapAxis {
    Floats sign;         ///< The lane's, which decides the way that half a period goes.
    Floats least, most;  ///< Limits on twice an offset that already is the shorter way.
    Ints period;         ///< A float's bits.

    /// Sets lanes of `missed` where one period was not enough.
    TACMAP_DETAIL_STEP Floats shorten(Floats unsigned_offset, Ints& missed) const {
        const Floats offset = product(unsigned_offset, sign);
        const Floats twice = opaque(offset + offset);
        const Floats shorter =
            opaque(offset - period_where(opaque(most < twice))) + period_where(opaque(twice < least));
        const Floats twice_shorter = opaque(opaque(shorter) + shorter);
        missed = missed | opaque(most < twice_shorter) | opaque(twice_shorter < least);
        return product(shorter, sign);
    }

    TACMAP_DETAIL_STEP Floats period_where(Ints mask) const {
        const Ints bits = period & mask;
        Floats value;
        std::memcpy(&value, &bits, sizeof value);
        return value;
    }
};

TACMAP_DETAIL_STEP WrapAxis wrap_axis(const Lane& lane, float period) {
    const std::uint32_t bits = bits_of(period) & ~sign_bit;
    const auto least = bit_cast<float>((bits != 0 ? bits : infinity_bits) | sign_bit);
    const auto most = bit_cast<float>(bits != 0 ? bits - 1 : infinity_bits);
    return {splat(signed_as(lane, 1.0F)), splat(least), splat(most), splat(static_cast<std::int32_t>(bits))};
}

/// One block's work is a chain too long for the CPU to overlap with the next, so it is cut into three stages, and each
/// call of take() gives each stage a different block. At first the later stages hold blocks of which nothing is seen.
template <bool Wraps>
struct RadarBlocks {
    static constexpr bool reads_up_and_indices = true;
    static constexpr bool lags = true;

    struct Relative {
        Floats right, forward;
        Ints height, indices;
    };
    struct Blips {
        Ints index_and_dim, pixel, seen;
    };

    Floats viewer_east, viewer_north, viewer_up;
    Floats east_sine, east_cosine, north_sine, north_cosine;  ///< Each has its lane's sign.
    Floats reach_squared, scale, center_x, center_y;
    Ints highest_bright, infinity;  ///< As magnitude_bits().
    unsigned char* next;
    Relative relative;
    Blips blips;
    WrapAxis east_wrap, north_wrap;
    Ints missed;

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        store_blips<Kind>();
        place_blips();
        Floats east = block.east - viewer_east;
        Floats north = block.north - viewer_north;
        if constexpr (Wraps) {
            east = east_wrap.shorten(east, missed);
            north = north_wrap.shorten(north, missed);
        }
        relative.right = product(east, east_cosine) - product(north, north_sine);
        relative.forward = product(east, east_sine) + product(north, north_cosine);
        relative.height = magnitude_bits(block.up - viewer_up);
        relative.indices = block.indices;
    }

    template <Layout Kind>
    TACMAP_DETAIL_STEP void catch_up() {
        store_blips<Kind>();
        place_blips();
        store_blips<Kind>();
    }

    TACMAP_DETAIL_STEP void place_blips() {
        const Floats right = relative.right;
        const Floats forward = relative.forward;
        // Opaque on both sides, the comparison stays the CPU's own, which is false for a NaN even under -ffast-math.
        const Floats distance_squared = opaque(product(right, right) + product(forward, forward));
        blips.seen = opaque(distance_squared < reach_squared) & (relative.height < infinity);
        blips.index_and_dim = relative.indices | ((highest_bright - relative.height) & splat(INT32_MIN));
        blips.pixel =
            join_halves(truncated(center_x + product(right, scale)), truncated(center_y - product(forward, scale)));
    }

    template <Layout Kind>
    TACMAP_DETAIL_STEP void store_blips() {
        next = store_kept<Kind>(next, blips.index_and_dim, blips.pixel, blips.seen);
    }
};

template <bool Wraps>
TACMAP_DETAIL_STEP std::size_t sweep_as(const RadarKernel& radar, const Lanes& points, std::size_t count,
                                        unsigned char*& next) {
    const Ints infinity = opaque(splat(static_cast<std::int32_t>(infinity_bits)));
    RadarBlocks<Wraps> kernel{splat(signed_as(points.east, radar.viewer.x)),
                              splat(signed_as(points.north, radar.viewer.y)),
                              splat(signed_as(points.up, radar.viewer.z)),
                              splat(signed_as(points.east, radar.sine)),
                              splat(signed_as(points.east, radar.cosine)),
                              splat(signed_as(points.north, radar.sine)),
                              splat(signed_as(points.north, radar.cosine)),
                              splat(radar.reach_squared),
                              splat(radar.scale),
                              splat(radar.center.x),
                              splat(radar.center.y),
                              magnitude_bits(splat(radar.dim_height)) - splat(1),
                              infinity,
                              next,
                              {{}, {}, infinity, {}},
                              {},
                              wrap_axis(points.east, radar.wrap.x),
                              wrap_axis(points.north, radar.wrap.y),
                              {}};
    const std::size_t taken = for_each_block(kernel, points, count);
    const Ints missed = kernel.missed;
    const Ints nothing{};
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): lanes of integers have no padding.
    if (Wraps && std::memcmp(&missed, &nothing, sizeof missed) != 0) return 0;
    next = kernel.next;
    return taken;
}

/// Writes BlipRecords from `next` on and moves it past them. Returns how many points it took.
/// It takes none if a point is several times round a world that wraps.
TACMAP_DETAIL_KERNEL std::size_t sweep_blocks(Tag, const RadarKernel& radar, const Lanes& points, std::size_t count,
                                              unsigned char*& next) {
    const bool wraps = radar.wrap.x != 0 || radar.wrap.y != 0;
    return wraps ? sweep_as<true>(radar, points, count, next) : sweep_as<false>(radar, points, count, next);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/radar_body.hpp ----

// ---- detail/batch/simd/use_avx2.hpp ----
// Aims the next kernel body at AVX2, if the compiler can build it without being given a flag.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

// Not on Windows: MinGW misaligns AVX spills, and Microsoft's run time lacks __builtin_cpu_supports.
#if !defined(TACMAP_NO_SIMD) && defined(__x86_64__) && defined(__SSE2_MATH__) && defined(__has_builtin) && \
    !defined(_WIN32) && !defined(__CYGWIN__)
#if __has_builtin(__builtin_shufflevector)
#define TACMAP_DETAIL_AVX2
#define TACMAP_DETAIL_SET avx2
#define TACMAP_DETAIL_KERNEL __attribute__((target("avx2"))) inline
#define TACMAP_DETAIL_STEP __attribute__((target("avx2"), always_inline)) inline
#endif
#endif

// ---- end of detail/batch/simd/use_avx2.hpp ----

// ---- detail/batch/simd/radar_body.hpp ----
// The radar's sweep of many points at once, with no branch on the data. radar_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// shorter_way_round() for offsets of less than one and a half periods, as those between points on the map are.
struct WrapAxis {
    Floats sign;         ///< The lane's, which decides the way that half a period goes.
    Floats least, most;  ///< Limits on twice an offset that already is the shorter way.
    Ints period;         ///< A float's bits.

    /// Sets lanes of `missed` where one period was not enough.
    TACMAP_DETAIL_STEP Floats shorten(Floats unsigned_offset, Ints& missed) const {
        const Floats offset = product(unsigned_offset, sign);
        const Floats twice = opaque(offset + offset);
        const Floats shorter =
            opaque(offset - period_where(opaque(most < twice))) + period_where(opaque(twice < least));
        const Floats twice_shorter = opaque(opaque(shorter) + shorter);
        missed = missed | opaque(most < twice_shorter) | opaque(twice_shorter < least);
        return product(shorter, sign);
    }

    TACMAP_DETAIL_STEP Floats period_where(Ints mask) const {
        const Ints bits = period & mask;
        Floats value;
        std::memcpy(&value, &bits, sizeof value);
        return value;
    }
};

TACMAP_DETAIL_STEP WrapAxis wrap_axis(const Lane& lane, float period) {
    const std::uint32_t bits = bits_of(period) & ~sign_bit;
    const auto least = bit_cast<float>((bits != 0 ? bits : infinity_bits) | sign_bit);
    const auto most = bit_cast<float>(bits != 0 ? bits - 1 : infinity_bits);
    return {splat(signed_as(lane, 1.0F)), splat(least), splat(most), splat(static_cast<std::int32_t>(bits))};
}

/// One block's work is a chain too long for the CPU to overlap with the next, so it is cut into three stages, and each
/// call of take() gives each stage a different block. At first the later stages hold blocks of which nothing is seen.
template <bool Wraps>
struct RadarBlocks {
    static constexpr bool reads_up_and_indices = true;
    static constexpr bool lags = true;

    struct Relative {
        Floats right, forward;
        Ints height, indices;
    };
    struct Blips {
        Ints index_and_dim, pixel, seen;
    };

    Floats viewer_east, viewer_north, viewer_up;
    Floats east_sine, east_cosine, north_sine, north_cosine;  ///< Each has its lane's sign.
    Floats reach_squared, scale, center_x, center_y;
    Ints highest_bright, infinity;  ///< As magnitude_bits().
    unsigned char* next;
    Relative relative;
    Blips blips;
    WrapAxis east_wrap, north_wrap;
    Ints missed;

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        store_blips<Kind>();
        place_blips();
        Floats east = block.east - viewer_east;
        Floats north = block.north - viewer_north;
        if constexpr (Wraps) {
            east = east_wrap.shorten(east, missed);
            north = north_wrap.shorten(north, missed);
        }
        relative.right = product(east, east_cosine) - product(north, north_sine);
        relative.forward = product(east, east_sine) + product(north, north_cosine);
        relative.height = magnitude_bits(block.up - viewer_up);
        relative.indices = block.indices;
    }

    template <Layout Kind>
    TACMAP_DETAIL_STEP void catch_up() {
        store_blips<Kind>();
        place_blips();
        store_blips<Kind>();
    }

    TACMAP_DETAIL_STEP void place_blips() {
        const Floats right = relative.right;
        const Floats forward = relative.forward;
        // Opaque on both sides, the comparison stays the CPU's own, which is false for a NaN even under -ffast-math.
        const Floats distance_squared = opaque(product(right, right) + product(forward, forward));
        blips.seen = opaque(distance_squared < reach_squared) & (relative.height < infinity);
        blips.index_and_dim = relative.indices | ((highest_bright - relative.height) & splat(INT32_MIN));
        blips.pixel =
            join_halves(truncated(center_x + product(right, scale)), truncated(center_y - product(forward, scale)));
    }

    template <Layout Kind>
    TACMAP_DETAIL_STEP void store_blips() {
        next = store_kept<Kind>(next, blips.index_and_dim, blips.pixel, blips.seen);
    }
};

template <bool Wraps>
TACMAP_DETAIL_STEP std::size_t sweep_as(const RadarKernel& radar, const Lanes& points, std::size_t count,
                                        unsigned char*& next) {
    const Ints infinity = opaque(splat(static_cast<std::int32_t>(infinity_bits)));
    RadarBlocks<Wraps> kernel{splat(signed_as(points.east, radar.viewer.x)),
                              splat(signed_as(points.north, radar.viewer.y)),
                              splat(signed_as(points.up, radar.viewer.z)),
                              splat(signed_as(points.east, radar.sine)),
                              splat(signed_as(points.east, radar.cosine)),
                              splat(signed_as(points.north, radar.sine)),
                              splat(signed_as(points.north, radar.cosine)),
                              splat(radar.reach_squared),
                              splat(radar.scale),
                              splat(radar.center.x),
                              splat(radar.center.y),
                              magnitude_bits(splat(radar.dim_height)) - splat(1),
                              infinity,
                              next,
                              {{}, {}, infinity, {}},
                              {},
                              wrap_axis(points.east, radar.wrap.x),
                              wrap_axis(points.north, radar.wrap.y),
                              {}};
    const std::size_t taken = for_each_block(kernel, points, count);
    const Ints missed = kernel.missed;
    const Ints nothing{};
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): lanes of integers have no padding.
    if (Wraps && std::memcmp(&missed, &nothing, sizeof missed) != 0) return 0;
    next = kernel.next;
    return taken;
}

/// Writes BlipRecords from `next` on and moves it past them. Returns how many points it took.
/// It takes none if a point is several times round a world that wraps.
TACMAP_DETAIL_KERNEL std::size_t sweep_blocks(Tag, const RadarKernel& radar, const Lanes& points, std::size_t count,
                                              unsigned char*& next) {
    const bool wraps = radar.wrap.x != 0 || radar.wrap.y != 0;
    return wraps ? sweep_as<true>(radar, points, count, next) : sweep_as<false>(radar, points, count, next);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/batch/simd/radar_body.hpp ----

// ---- detail/batch/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif

// ---- end of detail/batch/simd/use_none.hpp ----

// clang-format on

namespace tacmap::detail {

/// Writes a BlipRecord for each of the first `count` points that is in reach, and returns how many.
/// `records` has room for `count`, all of which may be overwritten.
inline std::size_t sweep_many(const RadarKernel& radar, const Lanes& points, std::size_t count, void* records,
                              InstructionSet set = best_instruction_set()) {
    auto* const first = static_cast<unsigned char*>(records);
    unsigned char* next = first;
    const auto blocks = [&](auto tag) { return sweep_blocks(tag, radar, points, count, next); };
    for (std::size_t i = run_kernel(set, points, blocks); i < count; ++i) {
        const WorldPoint3 relative = to_viewer_frame(radar, read_point(points, i));
        if (!in_reach(radar, relative)) continue;
        store(next, blip_of_one(radar, relative, i));
        next += sizeof(BlipRecord);
    }
    return static_cast<std::size_t>(next - first) / sizeof(BlipRecord);
}

}  // namespace tacmap::detail

// ---- end of detail/batch/radar_kernel.hpp ----

namespace tacmap {

/// A radar's size and range. The defaults are those of Asheron's Call (RADAR-8).
struct RadarSettings {
    Pixel center{60, 60};  ///< Where the viewer is, in logical pixels from the panel's top-left corner.
    /// How many pixels the range stands for. No part of that circle may be beyond pixel 32767, either way.
    float radius = 50;
    /// How far the radar reaches outdoors and indoors, in world units: above 1 and at most 1e9.
    /// Things within the last unit of the range are not shown.
    float outdoor_range = 75;
    float indoor_range = 25;
    float dim_height = 5;  ///< A thing at least this many world units above or below the viewer is dim.
    WrapPeriod wrap{};     ///< In a world that wraps, each thing is shown the shorter way round (RADAR-11).
};

/// The player whose radar it is. `id`, `flags` and `monarch` matter only to the rules in classify.hpp.
struct RadarViewer {
    WorldPoint3 position{};
    float heading = 0;     ///< The body's, not the camera's, in degrees clockwise from north.
    bool outdoors = true;  ///< Chooses between the two ranges.
    std::optional<HostId> id{};
    std::uint32_t flags = 0;  ///< Bits from object_flag.
    HostId monarch = 0;       ///< The head of the viewer's allegiance. As on the wire, 0 means nobody.
};

/// Where a place is from the viewer, in world units.
struct RadarOffset {
    float right = 0;
    float forward = 0;
    float up = 0;
};

/// A thing that is on the radar.
class RadarBlip {
public:
    /// Which of the points given to sweep() this is. It is 0 for a blip from project().
    constexpr std::size_t point_index() const { return record_.index_and_dim & ~detail::sign_bit; }
    /// The same as point_index(). If `index` is a macro, as it is after <X11/Xos.h>, write `(blip.index)()`.
    constexpr std::size_t(index)() const { return point_index(); }
    /// In logical pixels from the panel's top-left corner (RADAR-5).
    constexpr WholePixel pixel() const { return {record_.x, record_.y}; }
    /// True if it is well above or below the viewer (RADAR-6).
    constexpr bool dim() const { return (record_.index_and_dim & detail::sign_bit) != 0; }

private:
    friend class RadarProjection;
    detail::BlipRecord record_;
};

/// A viewer and settings that have been checked, and can turn places into blips. Make one each frame.
class RadarProjection {
public:
    /// Refuses a non-finite position or heading, and settings outside their limits (RADAR-7, RADAR-8).
    static Result<RadarProjection> create(const RadarViewer& viewer, const RadarSettings& settings = {}) {
        if (!is_finite(viewer.position)) return Error::point_not_finite;
        if (!detail::all_finite(viewer.heading)) return Error::heading_not_finite;
        if (!within_limits(settings)) return Error::bad_radar_settings;
        if (!detail::is_valid(settings.wrap)) return Error::bad_wrap;
        return RadarProjection(viewer, settings);
    }

    float heading() const { return heading_; }
    Pixel center() const { return kernel_.center; }
    float radius() const { return radius_; }

    /// Gives how far a point is to the right of, ahead of and above the viewer (RADAR-3).
    RadarOffset offset_of(WorldPoint3 point) const {
        const WorldPoint3 relative = detail::to_viewer_frame(kernel_, point);
        return {relative.x, relative.y, relative.z};
    }

    /// Gives a point's blip, or none if the point is out of range or not finite (RADAR-4, RADAR-7).
    std::optional<RadarBlip> project(WorldPoint3 point) const { return project_offset(offset_of(point)); }

    /// Like project(), for a point that is already given as an offset from the viewer.
    std::optional<RadarBlip> project_offset(RadarOffset offset) const {
        const WorldPoint3 relative{offset.right, offset.forward, offset.up};
        if (!detail::in_reach(kernel_, relative)) return std::nullopt;
        RadarBlip blip;
        blip.record_ = detail::blip_of_one(kernel_, relative, 0);
        return blip;
    }

    /// Does project() for up to 2^31 points. Returns the blips of those in range, in order, at the start of `buffer`.
    /// `buffer` must have room for a blip for every point, and all of that room may be overwritten. Too little room
    /// trips TACMAP_ASSERT. With assertions off, the points beyond the buffer's size are left out (RADAR-9).
    Span<RadarBlip> sweep(const PointView& points, Span<RadarBlip> buffer) const {
        static_assert(sizeof(RadarBlip) == sizeof(detail::BlipRecord) && std::is_trivially_copyable_v<RadarBlip>);
        const std::size_t room = detail::lesser<std::size_t>(buffer.size(), detail::sign_bit);
        const std::size_t count = detail::room_for(points.size(), room);
        return {buffer.data(), detail::sweep_many(kernel_, detail::lanes_of(points), count, buffer.data())};
    }

private:
    RadarProjection(const RadarViewer& viewer, const RadarSettings& settings)
        : heading_(viewer.heading), radius_(settings.radius) {
        const float range = viewer.outdoors ? settings.outdoor_range : settings.indoor_range;
        const detail::Vec forward = detail::bearing(detail::wide(viewer.heading));
        kernel_.viewer = viewer.position;
        kernel_.sine = static_cast<float>(forward.x);
        kernel_.cosine = static_cast<float>(forward.y);
        kernel_.reach_squared = (range - 1) * (range - 1);
        kernel_.scale = settings.radius / range;
        kernel_.dim_height = settings.dim_height;
        kernel_.center = settings.center;
        kernel_.wrap = settings.wrap;
    }

    static bool within_limits(const RadarSettings& settings) {
        const auto is_range = [](float range) { return detail::all_finite(range) && range > 1 && range <= 1e9F; };
        const auto fits = [&](float middle) { return detail::magnitude(middle) + settings.radius <= 32767; };
        return is_finite(settings.center) && detail::is_positive(settings.radius) && fits(settings.center.x) &&
               fits(settings.center.y) && is_range(settings.outdoor_range) && is_range(settings.indoor_range) &&
               detail::all_finite(settings.dim_height) && settings.dim_height >= 0;
    }

    detail::RadarKernel kernel_;
    float heading_;
    float radius_;
};

}  // namespace tacmap

// ---- end of radar/projection.hpp ----

namespace tacmap {

/// A thing that the radar shows when it is in range. radar_contact() makes one by Asheron's Call's rules.
struct RadarContact {
    HostId id = 0;
    WorldPoint3 position{};
    BlipColor color{};
    /// Its shape, as offsets from its pixel. Use glyph_pixels(), or borrow an array of your own.
    Span<const WholePixel> glyph = glyph_pixels(RadarGlyph::plus);
};

/// Calls `visit(const RadarContact&, WholePixel, bool dim)` for each contact that is in range, in list order.
/// The pixel is counted from the panel's top-left corner. `dim` says that the contact is well above or below the
/// viewer.
template <class Visit>
void for_each_blip(const RadarProjection& projection, const ContactView<RadarContact>& contacts, Visit&& visit) {
    constexpr std::size_t batch = 128;
    RadarBlip buffer[batch];
    for (std::size_t first = 0; first < contacts.positions().size(); first += batch) {
        for (const RadarBlip& blip : projection.sweep(contacts.positions().slice(first, batch), buffer)) {
            contacts.visit(first + blip.point_index(),
                           [&](const RadarContact& contact) { visit(contact, blip.pixel(), blip.dim()); });
        }
    }
}

namespace detail {
/// Finds the nearest of the blips that it is shown, the earlier on a tie (PANEL-2).
class NearestBlip {
public:
    explicit constexpr NearestBlip(WholePixel cursor) : cursor_(cursor) {}

    /// Says whether this one is the nearest so far.
    constexpr bool offer(WholePixel blip) {
        const std::int64_t dx = std::int64_t{blip.x} - cursor_.x;
        const std::int64_t dy = std::int64_t{blip.y} - cursor_.y;
        if (magnitude(dx) > reach || magnitude(dy) > reach || dx * dx + dy * dy >= to_beat_) return false;
        to_beat_ = dx * dx + dy * dy;
        return true;
    }

private:
    static constexpr std::int64_t reach = 6;
    WholePixel cursor_;
    std::int64_t to_beat_ = reach * reach + 1;
};
}  // namespace detail

/// Gives the index of the blip that is nearest the cursor, or none if there is none within six pixels.
/// On a tie, the earlier one wins (PANEL-2).
constexpr std::optional<std::size_t> nearest_blip(Span<const WholePixel> blips, WholePixel cursor) {
    detail::NearestBlip nearest(cursor);
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < blips.size(); ++i) {
        if (nearest.offer(blips[i])) found = std::optional(i);
    }
    return found;
}

/// Gives the id of the contact that is nearest the cursor, or none if there is none within six pixels.
/// `cursor` is in logical pixels from the panel's top-left corner (PANEL-2).
inline std::optional<HostId> contact_under(const RadarProjection& projection, const ContactView<RadarContact>& contacts,
                                           WholePixel cursor) {
    detail::NearestBlip nearest(cursor);
    std::optional<HostId> found;
    for_each_blip(projection, contacts, [&](const RadarContact& contact, WholePixel pixel, bool /*dim*/) {
        if (nearest.offer(pixel)) found = contact.id;
    });
    return found;
}

}  // namespace tacmap

// ---- end of radar/blips.hpp ----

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

// ---- end of radar/classify.hpp ----

// ---- radar/compass.hpp ----
// The letters N, E, S and W, which circle the radar as the viewer turns.

#include <cmath>
#include <cstdint>

namespace tacmap {

/// The size of the four letters, called tokens, and how far the middle of each is from the radar's centre, in pixels.
/// The defaults are acdream's; other clients differ by up to half a pixel (COMPASS-3).
struct CompassLayout {
    WholeSize token{10, 9};
    float north_radius = 54.5F;
    float east_radius = 55.002274F;
    float south_radius = 54.5F;
    float west_radius = 55.002274F;
};

/// The top-left pixel of each token.
struct Compass {
    WholePixel north, east, south, west;
};

namespace detail {
inline bool within_limits(const CompassLayout& layout, Pixel center) {
    const auto fits = [](float value) { return all_finite(value) && magnitude(value) <= 32767; };
    return fits(center.x) && fits(center.y) && fits(layout.north_radius) && fits(layout.east_radius) &&
           fits(layout.south_radius) && fits(layout.west_radius) && layout.token.width >= 0 && layout.token.height >= 0;
}
}  // namespace detail

/// Places the tokens around `center` for a viewer who faces `heading`, in degrees clockwise from north. It rounds
/// exactly where acdream does. Refuses a non-finite heading, a negative token size, and a centre or radius that is not
/// finite or is beyond 32767 in magnitude (COMPASS-1 to COMPASS-3).
inline Result<Compass> radar_compass(float heading, const CompassLayout& layout = {}, Pixel center = {60, 60}) {
    using detail::mul;
    using detail::wide;
    if (!detail::all_finite(heading)) return Error::heading_not_finite;
    if (!detail::within_limits(layout, center)) return Error::bad_radar_settings;

    // Far out, C libraries disagree on a sine, and the tokens' offsets would vanish beside the angle.
    if (detail::magnitude(heading) > 0x1p20F) heading = static_cast<float>(std::fmod(wide(heading), 360.0));
    constexpr double half_turn = detail::half_turn_radians;
    const double turn = wide(mul(heading, static_cast<float>(half_turn / 180)));
    const auto token = [&](double offset, float radius) {
        const float x = static_cast<float>(mul(wide(radius), std::sin(turn + offset))) + center.x;
        const auto y = static_cast<float>(mul(wide(radius), std::cos(turn + offset)) + wide(center.y));
        return WholePixel{static_cast<std::int32_t>(x - mul(static_cast<float>(layout.token.width), 0.5F)),
                          static_cast<std::int32_t>(y - mul(static_cast<float>(layout.token.height), 0.5F))};
    };
    return Compass{token(half_turn, layout.north_radius),
                   token(wide(static_cast<float>(half_turn / 2)), layout.east_radius), token(0, layout.south_radius),
                   token(wide(static_cast<float>(3 * half_turn / 2)), layout.west_radius)};
}

}  // namespace tacmap

// ---- end of radar/compass.hpp ----

// ---- radar/coordinates.hpp ----
// The text under the radar, such as 42.1N,33.6E, from an Asheron's Call cell id.

#include <cstdint>
#include <optional>
#include <string_view>

namespace tacmap {

/// Coordinates as text. It has room for the longest, such as 101.9S,101.9W.
using CoordinateText = FixedText<15>;

/// Says whether a cell is under the sky. Pass that as RadarViewer::outdoors, which chooses the range (COORD-1).
constexpr bool is_outdoors(std::uint32_t cell) { return (cell & 0xFFFFU) < 0x100; }

/// Gives a cell's coordinates: north or south first, and then east or west.
/// Gives none for a cell that is indoors or outside the world (COORD-2).
constexpr std::optional<CoordinateText> radar_coordinates(std::uint32_t cell) {
    const auto block_x = static_cast<int>(cell >> 24U);
    const auto block_y = static_cast<int>(cell >> 16U & 0xFFU);
    const auto number = static_cast<int>(cell & 0xFFFFU);
    if (number < 1 || number > 64 || block_x == 255 || block_y == 255) return std::nullopt;

    CoordinateText text;
    const auto append = [&text](int cells, std::string_view positive, std::string_view negative) {
        const int tenths = cells - 1019;
        detail::append_number(text, detail::magnitude(tenths) / 10);
        text.append(".");
        detail::append_number(text, detail::magnitude(tenths) % 10);
        if (tenths != 0) text.append(tenths > 0 ? positive : negative);
    };
    append(8 * block_y + (number - 1) % 8, "N", "S");
    text.append(",");
    append(8 * block_x + (number - 1) / 8, "E", "W");
    return text;
}

}  // namespace tacmap

// ---- end of radar/coordinates.hpp ----

// ---- radar/panel.hpp ----
// The radar as a window: hover, selection, the lock and dragging.

#include <cmath>
#include <cstdint>
#include <optional>

// ---- detail/radar/painter.hpp ----
// Turns a radar panel into draw commands (PANEL-9).

#include <optional>
#include <string_view>

// ---- radar/scene.hpp ----
// What the host passes to the radar panel each frame.

#include <cstdint>
#include <optional>
#include <string_view>

// ---- radar/layout.hpp ----
// Where the radar panel's parts are, and what Asheron's Call's data files call them (PANEL-1).

#include <cstdint>

namespace tacmap {

/// The panel's size and the places of its parts, in logical pixels from its top-left corner. The defaults are those of
/// Asheron's Call. Give it to RadarPanel::create() (PANEL-13).
struct RadarLayout {
    WholeSize size{120, 140};      ///< The whole panel. It takes presses, and is kept within the window.
    Rect face{0, 0, 120, 120};     ///< The disc behind the blips.
    Rect footer{0, 120, 120, 18};  ///< The strip that holds the coordinates.
    Rect lock{6, 6, 27, 27};       ///< The button that locks the panel in place.
    Rect handle{87, 6, 27, 27};    ///< Where a press starts a drag.
    CompassLayout compass{};
    bool has_buttons = true;  ///< False for a radar that is fixed in the interface: it has no lock and no handle.

    /// The default layout, rearranged around a face that is `diameter` across instead of 120. Blips, letters and
    /// buttons keep their size. RadarPanel::create() refuses the result if the diameter is not above zero (PANEL-15).
    static constexpr RadarLayout with_diameter(std::int16_t diameter) {
        const auto side = static_cast<float>(diameter);
        const float outward = (side - 120) / 2;
        RadarLayout layout;
        layout.size = {diameter, diameter + 20};
        layout.face.width = layout.face.height = layout.footer.y = layout.footer.width = side;
        layout.handle.x += side - 120;
        layout.compass.north_radius += outward;
        layout.compass.east_radius += outward;
        layout.compass.south_radius += outward;
        layout.compass.west_radius += outward;
        return layout;
    }

    /// Settings for the RadarProjection that goes with this layout. They put the viewer in the middle of the face, and
    /// leave a rim of 10 pixels for the compass. The ranges are the defaults (PANEL-15).
    RadarSettings radar_settings() const {
        const float half_width = detail::mul(face.width, 0.5F);
        const float half_height = detail::mul(face.height, 0.5F);
        return {{face.x + half_width, face.y + half_height}, detail::lesser(half_width, half_height) - 10};
    }
};

/// The host's images for the panel's parts. The defaults are Asheron's Call's RenderSurface ids (PANEL-17).
struct RadarSkin {
    ImageId face = 0x06004CC1;
    ImageId footer = 0x06004CC0;
    ImageId north = 0x060011FB;
    ImageId east = 0x06001938;
    ImageId south = 0x0600193A;
    ImageId west = 0x0600193C;
    ImageId locked = 0x060074B7;
    ImageId unlocked = 0x060074B8;
    ImageId handle = 0x060074C9;
};

/// The original game's ids for the layout, its elements and its properties, for a host that reads its data files.
namespace radar_element {
inline constexpr std::uint32_t layout = 0x21000074;
inline constexpr std::uint32_t root_class = 0x10000010;
inline constexpr std::uint32_t radius_property = 0x1000002D;
inline constexpr std::uint32_t center_property = 0x1000002E;
inline constexpr std::uint32_t center_x_property = 0x1000002F;
inline constexpr std::uint32_t center_y_property = 0x10000030;
inline constexpr std::uint32_t footer = 0x1000003E;
inline constexpr std::uint32_t face = 0x1000003F;
inline constexpr std::uint32_t north = 0x10000040;
inline constexpr std::uint32_t east = 0x10000041;
inline constexpr std::uint32_t south = 0x10000042;
inline constexpr std::uint32_t west = 0x10000043;
inline constexpr std::uint32_t lock = 0x10000619;
inline constexpr std::uint32_t handle = 0x100006A3;
}  // namespace radar_element

}  // namespace tacmap

// ---- end of radar/layout.hpp ----

// ---- radar/mark.hpp ----
// Blips that have more to show than a glyph.

#include <cstdint>
#include <optional>
#include <string_view>

namespace tacmap {

/// A blip with a sprite, a name, a distance, a cue for its height or a priority. The panel draws these over the plain
/// blips, and they can be hovered and selected like those (TAG-12 to TAG-14).
struct RadarMark {
    RadarContact contact{};
    std::string_view name{};         ///< UTF-8, written beside the mark (TAG-6).
    std::optional<ImageId> image{};  ///< An upright sprite in place of the glyph, tinted with the contact's colour.
    float size = 8;                  ///< The side of the sprite or the glyph, in logical pixels.
    std::uint8_t priority = 0;       ///< A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15).
    bool edge_marker = false;        ///< When it is out of range, it stays on the radar's ring, in its direction.
    bool show_height = false;        ///< It gets a cue when it is well above or below the viewer (TAG-5).
    bool show_distance = false;      ///< Its distance from the viewer is written under the name.
    bool fades = true;               ///< If false, the style's `fade` does not apply. Use that for an objective.
};

namespace detail {
template <>
inline PointView positions_of(const Span<const RadarMark>& items) {
    if (items.empty()) return {};
    const WorldPoint3& first = items[0].contact.position;
    return PointView::strided(&first.x, &first.y, &first.z, items.size(), sizeof(RadarMark));
}
}  // namespace detail

}  // namespace tacmap

// ---- end of radar/mark.hpp ----

namespace tacmap {

/// The colours of a panel that has no skin. `text` colours the coordinates even when there is a skin.
struct RadarStyle {
    Color face{10, 20, 28, 230};
    Color lines{96, 140, 160, 255};
    Color text{};
};

/// What the panel shows this frame. Every part may be left out.
struct RadarScene {
    ContactView<RadarContact> contacts{};  ///< Leave the viewer out of these.
    std::optional<std::uint32_t> cell{};   ///< The viewer's cell in Asheron's Call, for radar_coordinates().
    bool show_coordinates = true;          ///< The CoordinatesOnRadar option (COORD-3).
    std::optional<RadarSkin> skin{};       ///< With none, the panel is drawn from plain shapes and needs no images.
    RadarStyle style{};
    std::string_view footer_text{};  ///< If not empty, it is shown in place of the cell's coordinates.
    ContactView<RadarMark> marks{};  ///< Drawn over the contacts (TAG-12).
    MarkStyle mark_style{};
};

}  // namespace tacmap

// ---- end of radar/scene.hpp ----

// ---- detail/radar/seen_mark.hpp ----
// Where a radar's rich marks stand, for drawing and for hovering.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap::detail {

/// How a mark looks from where the viewer is.
struct SeenBlip {
    WholePixel pixel;
    Color color;
    double half;  ///< How far its sprite or glyph reaches from the middle of that pixel, in logical pixels.
    MarkTag tag;
    double grain = 1;  ///< The side of each of its glyph's pixels, a whole number of logical ones.
};

/// Zero for a glyph that has no pixels.
inline double half_extent(Span<const WholePixel> glyph) {
    double half = 0;
    for (const WholePixel offset : glyph) {
        half = greater(half, greater(magnitude(wide(offset.x)), magnitude(wide(offset.y))) + 0.5);
    }
    return half;
}

/// None for a mark that is not drawn (TAG-12, TAG-13).
inline std::optional<SeenBlip> see_blip(const RadarProjection& projection, const RadarMark& mark,
                                        const MarkStyle& style) {
    const RadarOffset offset = projection.offset_of(mark.contact.position);
    if (!all_finite(offset.right, offset.forward, offset.up)) return std::nullopt;
    const std::optional<RadarBlip> in_range = projection.project_offset(offset);
    if (!in_range && !mark.edge_marker) return std::nullopt;

    const Vec towards{wide(offset.right), -wide(offset.forward)};
    const double distance = length(towards);
    const Fading fading = mark.fades ? Fading(style.fade, distance) : Fading();
    const bool dim = projection.project_offset({0, 0, offset.up})->dim();
    const double size = wide(fading.of(mark.size));
    SeenBlip seen{{},
                  fading.of(dim ? mark.contact.color.dim : mark.contact.color.bright),
                  mark.image ? mul(size, 0.5) : half_extent(mark.contact.glyph),
                  {mark.name, std::nullopt, mark.show_height ? wide(offset.up) : 0, fading.of(style.text_color)}};
    if (size == 0 || seen.half == 0 || seen.color.a == 0) return std::nullopt;
    if (!mark.image) {
        seen.grain = greater(std::floor(rounded(size / (2 * seen.half)) + 0.5), 1.0);
        seen.half = mul(seen.half, seen.grain);
    }
    if (mark.show_distance) seen.tag.distance = distance;
    if (in_range) {
        seen.pixel = in_range->pixel();
    } else {
        const Vec on_ring = to_vec(projection.center()) + towards * (wide(projection.radius()) / distance);
        seen.pixel = {static_cast<std::int32_t>(std::floor(on_ring.x + 0.5)),
                      static_cast<std::int32_t>(std::floor(on_ring.y + 0.5))};
    }
    return seen;
}

/// Calls `visit(const RadarMark&)` for each mark, at the position that the view gives it.
template <class Visit>
void for_each_radar_mark(const ContactView<RadarMark>& marks, Visit&& visit) {
    for (std::size_t i = 0; i < marks.positions().size(); ++i) {
        marks.visit(i, [&](RadarMark mark) {
            mark.contact.position = marks.positions()[i];
            visit(mark);
        });
    }
}

/// The id of the mark that a cursor, in the panel's own pixels, hovers over (TAG-14).
inline std::optional<HostId> radar_mark_under(const RadarProjection& projection, const RadarScene& scene,
                                              WholePixel cursor) {
    std::optional<HostId> found;
    std::uint8_t priority = 0;
    double nearest = 0;
    for_each_radar_mark(scene.marks, [&](const RadarMark& mark) {
        const std::optional<SeenBlip> seen = see_blip(projection, mark, scene.mark_style);
        if (!seen) return;
        const Vec offset = to_vec(seen->pixel) - to_vec(cursor);
        const bool on_it = greater(magnitude(offset.x), magnitude(offset.y)) <= seen->half;
        if (!on_it && !NearestBlip(cursor).offer(seen->pixel)) return;
        const double squared = dot(offset, offset);
        if (!found || squared < nearest || (squared == nearest && mark.priority >= priority)) {
            found = mark.contact.id;
            priority = mark.priority;
            nearest = squared;
        }
    });
    return found;
}

}  // namespace tacmap::detail

// ---- end of detail/radar/seen_mark.hpp ----

namespace tacmap::detail {

struct RadarPainter {
    const RadarProjection& projection;
    const RadarScene& scene;
    const RadarLayout& layout;
    Vec origin;  ///< The panel's top-left, in logical pixels.
    double ui_scale;
    Canvas canvas;  ///< It has no frame, since a panel clips nothing.

    void draw(std::optional<HostId> selected, bool locked) const {
        const auto coordinates = scene.cell && scene.show_coordinates ? radar_coordinates(*scene.cell) : std::nullopt;
        const std::string_view footer =
            coordinates && scene.footer_text.empty() ? coordinates->view() : scene.footer_text;
        background(!footer.empty());
        compass();
        if (layout.has_buttons) buttons(locked);
        if (!footer.empty()) write(footer, layout.footer, 10);
        blips(selected);
    }

private:
    void background(bool with_footer) const {
        if (scene.skin) {
            sprite(Layer::terrain, scene.skin->face, layout.face);
            if (with_footer) sprite(Layer::terrain, scene.skin->footer, layout.footer);
            return;
        }
        constexpr int most_sides = 256;  // Enough for a face that is 13000 pixels across.
        Pixel points[most_sides];
        const auto circle = [&](Vec center, float radius) {
            const int sides = lesser(circle_sides(wide(radius) * ui_scale), most_sides);
            for (int i = 0; i < sides; ++i) points[i] = place(center + circle_corner(i, sides) * wide(radius));
            return Span<const Pixel>(points, static_cast<std::size_t>(sides));
        };
        const float face_radius = lesser(layout.face.width, layout.face.height) / 2;
        if (disc_fits(middle(layout.face), face_radius)) {
            send(Layer::terrain, PolygonCommand{circle(middle(layout.face), face_radius), scene.style.face});
        }
        if (with_footer) fill(Layer::terrain, to_vec(layout.footer), size(layout.footer), scene.style.face);
        const Span<const Pixel> ring = circle(to_vec(projection.center()), projection.radius());
        send(Layer::grid, PolylineCommand{ring, scaled(1), true, scene.style.lines});
    }

    void compass() const {
        const RadarSkin skin = scene.skin.value_or(RadarSkin{});
        const auto token = [&](WholePixel corner, ImageId image, std::string_view letter) {
            const Rect area{static_cast<float>(corner.x), static_cast<float>(corner.y),
                            static_cast<float>(layout.compass.token.width),
                            static_cast<float>(layout.compass.token.height)};
            if (scene.skin) return sprite(Layer::grid, image, area);
            write(letter, area, area.height);
        };
        const Compass tokens = *radar_compass(projection.heading(), layout.compass, projection.center());
        token(tokens.north, skin.north, "N");
        token(tokens.east, skin.east, "E");
        token(tokens.south, skin.south, "S");
        token(tokens.west, skin.west, "W");
    }

    void blips(std::optional<HostId> selected) const {
        for_each_blip(projection, scene.contacts, [&](const RadarContact& contact, WholePixel pixel, bool dim) {
            const Color color = dim ? contact.color.dim : contact.color.bright;
            stamp(contact.glyph, pixel, color, contact.id);
            if (contact.id == selected) stamp(glyph_pixels(RadarGlyph::selection), pixel, color, contact.id);
        });
        if (scene.marks.positions().size() != 0) marks(selected);
        const WholePixel center{static_cast<int>(projection.center().x), static_cast<int>(projection.center().y)};
        stamp(glyph_pixels(RadarGlyph::player), center, radar_rgb(RadarColor::bright_green), std::nullopt);
    }

    void marks(std::optional<HostId> selected) const {
        const Frame frame = face_frame();
        TagPainter tags(canvas, frame, scene.mark_style);
        in_priority_order([&](auto&& is_due) {
            for_each_radar_mark(scene.marks, [&](const RadarMark& mark) {
                if (is_due(mark.priority)) draw_mark(mark, mark.contact.id == selected, tags);
            });
        });
        from_highest_priority([&](auto&& is_due) {
            for_each_radar_mark(scene.marks, [&](const RadarMark& mark) {
                if (!tags.wants_text() || !has_text(mark) || !is_due(mark.priority)) return;
                if (const std::optional<SeenBlip> seen = see_blip(projection, mark, scene.mark_style)) {
                    tags.draw_text(seen->tag, to_vec(center_of(*seen)), mul(seen->half, ui_scale), mark.contact.id);
                }
            });
        });
    }

    Pixel center_of(const SeenBlip& seen) const { return place(to_vec(seen.pixel) + Vec{0.5, 0.5}); }

    void draw_mark(const RadarMark& mark, bool is_selected, const TagPainter& tags) const {
        const std::optional<SeenBlip> seen = see_blip(projection, mark, scene.mark_style);
        if (!seen) return;
        const Ink ink{Layer::contacts, seen->color, mark.contact.id};
        if (mark.image) {
            const float side = scaled(2 * seen->half);
            canvas.send(SpriteCommand{*mark.image, center_of(*seen), side, side, 0, ink.color}, ink);
        } else {
            const Vec grain{seen->grain, seen->grain};
            const Vec corner = to_vec(seen->pixel) - Vec{1, 1} * std::floor(seen->grain / 2);
            for (const WholePixel offset : mark.contact.glyph) {
                fill(ink.layer, corner + to_vec(offset) * seen->grain, grain, ink.color, ink.id);
            }
        }
        if (is_selected) outline_mark(*seen, ink);
        tags.draw_cue(seen->tag, to_vec(center_of(*seen)), mul(seen->half, ui_scale), ink);
    }

    /// A mark would hide the selection's glyph.
    void outline_mark(const SeenBlip& seen, const Ink& ink) const {
        const Vec center = to_vec(seen.pixel) + Vec{0.5, 0.5};
        const double out = seen.half + 1;
        const Pixel corners[] = {place(center + Vec{-out, -out}), place(center + Vec{out, -out}),
                                 place(center + Vec{out, out}), place(center + Vec{-out, out})};
        canvas.send(PolylineCommand{corners, scaled(1), true, ink.color}, ink);
    }

    Frame face_frame() const {
        const Pixel corner = to_point<Pixel>(origin + to_vec(layout.face));
        return {Rect{corner.x, corner.y, layout.face.width, layout.face.height}, narrow(ui_scale), true};
    }

    void stamp(Span<const WholePixel> offsets, WholePixel at, Color color, std::optional<HostId> id) const {
        for (const WholePixel offset : offsets) fill(Layer::contacts, to_vec(at) + to_vec(offset), {1, 1}, color, id);
    }

    void buttons(bool locked) const {
        if (scene.skin) {
            sprite(Layer::grid, locked ? scene.skin->locked : scene.skin->unlocked, layout.lock);
            if (!locked) sprite(Layer::grid, scene.skin->handle, layout.handle);
            return;
        }
        // A padlock and a grip, each in its button's outer corner, clear of the compass.
        const Vec body = to_vec(layout.lock) + Vec{0, 4};
        const Vec hinge = body + Vec{locked ? 1.5 : 5.5, 0};
        const Pixel shackle[] = {place(hinge), place(hinge + Vec{0, -3}), place(hinge + Vec{4, -3}),
                                 place(hinge + Vec{4, locked ? 0.0 : -1.0})};
        send(Layer::grid, PolylineCommand{shackle, scaled(1), false, scene.style.lines});
        fill(Layer::grid, body, {7, 5}, scene.style.lines);
        if (locked) return;
        for (int bar = 0; bar < 3; ++bar) {
            const Vec corner = to_vec(layout.handle) + Vec{size(layout.handle).x - 8, wide(1 + 3 * bar)};
            fill(Layer::grid, corner, {8, 1}, scene.style.lines);
        }
    }

    /// Corners that stop at the end of float32 would make a disc concave.
    bool disc_fits(Vec center, float radius) const {
        const Vec at = origin + center;
        return fits_float((greater(magnitude(at.x), magnitude(at.y)) + wide(radius)) * ui_scale);
    }

    static Vec size(const Rect& area) { return {wide(area.width), wide(area.height)}; }
    static Vec middle(const Rect& area) { return to_vec(area) + size(area) * 0.5; }
    Pixel place(Vec on_panel) const { return to_point<Pixel>((origin + on_panel) * ui_scale); }
    float scaled(double logical) const { return narrow(logical * ui_scale); }

    void fill(Layer layer, Vec corner, Vec extent, Color color, std::optional<HostId> id = {}) const {
        const Pixel at = place(corner);
        send(layer, RectCommand{{at.x, at.y, scaled(extent.x), scaled(extent.y)}, color}, id);
    }

    void sprite(Layer layer, ImageId image, const Rect& area) const {
        send(layer, SpriteCommand{image, place(middle(area)), scaled(size(area).x), scaled(size(area).y)});
    }

    void write(std::string_view text, const Rect& area, float height) const {
        send(Layer::grid, TextCommand{text, place(middle(area)), scaled(wide(height)), scene.style.text});
    }

    template <class Command>
    void send(Layer layer, const Command& what, std::optional<HostId> id = {}) const {
        canvas.send(what, {layer, {}, id});
    }
};

}  // namespace tacmap::detail

// ---- end of detail/radar/painter.hpp ----

// ---- radar/tick.hpp ----
// How often the radar updates.

#include <optional>

namespace tacmap {

/// The time between two updates of the radar.
inline constexpr Millis radar_tick_ms = 25;

/// A timer that is due every 25 ms. Asking it late does not delay the ticks that follow (PANEL-3).
class RadarTick {
public:
    /// Says whether an update is due at `now`. The first call always is. After a long gap only one update is due, and a
    /// time before the last tick changes nothing (PANEL-11).
    constexpr bool advance(Millis now) {
        const Millis waited = last_ ? elapsed(*last_, now) : radar_tick_ms;
        if (waited < radar_tick_ms) return false;
        last_ = std::optional(now - waited % radar_tick_ms);
        return true;
    }

private:
    std::optional<Millis> last_;
};

}  // namespace tacmap

// ---- end of radar/tick.hpp ----

namespace tacmap {

/// What a pointer event asks of the host.
struct PanelResult {
    bool consumed = false;              ///< If false, pass the event on to the game.
    std::optional<HostId> selected{};   ///< The object that this press selected.
    std::optional<WholePixel> moved{};  ///< A drag has left the panel here. Save it, and restore() it next time.
    std::optional<bool> locked{};       ///< The lock button was pressed, and this is its new state. Save it too.
};

/// A radar that the player can hover over, select from, drag and lock. The default one has Asheron's Call's layout.
/// It is a plain value, and remembers things only by their ids.
/// Its position is in logical pixels, but cursors are in physical ones (PANEL-8).
class RadarPanel {
public:
    /// Makes a panel with a layout of your own. Refuses a negative size, an empty or non-finite part, and a bad
    /// compass.
    static Result<RadarPanel> create(const RadarLayout& layout) {
        if (layout.size.width < 0 || layout.size.height < 0 || !is_valid(layout.face) || !is_valid(layout.footer) ||
            !is_valid(layout.lock) || !is_valid(layout.handle) || !detail::within_limits(layout.compass, {})) {
            return Error::bad_panel_layout;
        }
        RadarPanel panel;
        panel.layout_ = layout;
        return panel;
    }

    /// Sets the size of the window, in logical pixels. The panel stays within it.
    /// Refuses a negative size, and a scale that is not finite and above zero.
    Result<void> set_root(WholeSize root, float ui_scale = 1) {
        if (root.width < 0 || root.height < 0) return Error::bad_panel_layout;
        if (!detail::is_positive(ui_scale)) return Error::bad_ui_scale;
        root_ = root;
        ui_scale_ = ui_scale;
        return {};
    }

    /// Puts the panel at a position that the host saved, even if it is locked, and ends any drag (PANEL-6).
    void restore(WholePixel stored) {
        requested_ = stored;
        drag_.reset();
    }

    /// Locks or unlocks the panel. Locking cancels a drag, and the panel goes back to where the drag began (PANEL-7).
    void set_locked(bool lock) {
        locked_ = lock;
        if (lock) drag_.reset();
    }

    /// Tells the panel of a selection that was made elsewhere in the game.
    void select(std::optional<HostId> id) { selected_ = id; }

    /// Forgets what is hovered and selected, and restarts the 25 ms tick.
    /// Call it on a replay seek, a reconnect or a new arena (PANEL-7).
    void begin_generation() {
        hovered_ = selected_ = std::nullopt;
        tick_ = {};
    }

    /// Call this each frame. Every 25 ms it looks again at what is under the cursor, because blips move even when the
    /// cursor is still. Returns true when it has done so (PANEL-3, PANEL-4).
    bool update(const RadarProjection& projection, const RadarScene& scene, Millis now) {
        const bool due = tick_.advance(now);
        if (due) refresh_hover(projection, scene);
        return due;
    }

    /// Call this when the cursor moves, or with none when it leaves the window. It is consumed during a drag.
    PanelResult move(const RadarProjection& projection, const RadarScene& scene, std::optional<Pixel> cursor) {
        cursor_ = cursor && is_finite(*cursor) ? cursor : std::nullopt;
        if (drag_ && cursor_) drag_->position = within_root(logical_cursor() - drag_->grip);
        refresh_hover(projection, scene);
        return {dragging()};
    }

    /// Call this when the left button goes down. It tries the lock, then the handle, and then the blips
    /// (PANEL-4, PANEL-5).
    PanelResult press(const RadarProjection& projection, const RadarScene& scene, Pixel cursor) {
        move(projection, scene, cursor);
        const std::optional<WholePixel> at = cursor_on_panel();
        if (!at) return {};
        if (layout_.has_buttons && holds(layout_.lock, *at)) {
            set_locked(!locked_);
            return {true, std::nullopt, std::nullopt, locked_};
        }
        if (layout_.has_buttons && !locked_ && holds(layout_.handle, *at)) {
            drag_ = Drag{detail::to_vec(*at), position()};
            hovered_.reset();
        } else if (hovered_) {
            selected_ = hovered_;
            return {true, selected_};
        }
        return {true};
    }

    /// Call this when the left button goes up. It finishes a drag, and gives the new position in `moved`.
    PanelResult release() {
        if (!drag_) return {};
        restore(position());
        return {true, std::nullopt, requested_};
    }

    /// The panel's top-left corner, kept within the window. If a small window pushes the panel aside, it goes back when
    /// the window grows again (PANEL-7).
    WholePixel position() const { return within_root(detail::to_vec(drag_ ? drag_->position : requested_)); }
    bool locked() const { return locked_; }
    bool dragging() const { return drag_.has_value(); }
    /// The thing under the cursor. Show its name as a tooltip.
    std::optional<HostId> hovered() const { return hovered_; }
    std::optional<HostId> selected() const { return selected_; }

    /// Draws the whole panel, back to front, to a sink, a DrawList or a Mesh (PANEL-9, BLIP-6).
    /// The face is on Layer::terrain, the ring, compass, buttons and text on `grid`, and the blips on `contacts`.
    template <class Sink>
    void draw(const RadarProjection& projection, const RadarScene& scene, Sink&& sink) const {
        const detail::RadarPainter painter{projection,
                                           scene,
                                           layout_,
                                           detail::to_vec(position()),
                                           detail::wide(ui_scale_),
                                           detail::Canvas(sink, ui_scale_)};
        painter.draw(selected_, locked_);
    }

private:
    struct Drag {
        detail::Vec grip;  ///< The pixel of the panel that the cursor holds.
        WholePixel position;
    };

    static bool holds(const Rect& area, WholePixel pixel) {
        const detail::Vec offset = detail::to_vec(pixel) - detail::to_vec(area);
        return offset.x >= 0 && offset.x < detail::wide(area.width) && offset.y >= 0 &&
               offset.y < detail::wide(area.height);
    }

    WholePixel within_root(detail::Vec wanted) const {
        const auto axis = [](double value, std::int32_t room) {
            return static_cast<std::int32_t>(detail::greater(0.0, detail::lesser(value, detail::wide(room))));
        };
        return {axis(wanted.x, root_.width - layout_.size.width), axis(wanted.y, root_.height - layout_.size.height)};
    }

    /// Whole numbers in double, where no cursor overflows. There is a cursor.
    detail::Vec logical_cursor() const {
        const auto axis = [this](float physical) {
            return std::floor(detail::wide(detail::narrow(detail::wide(physical) / detail::wide(ui_scale_))));
        };
        return {axis(cursor_->x), axis(cursor_->y)};
    }

    std::optional<WholePixel> cursor_on_panel() const {
        if (!cursor_) return std::nullopt;
        const detail::Vec at = logical_cursor() - detail::to_vec(position());
        if (at.x < 0 || at.y < 0 || at.x >= layout_.size.width || at.y >= layout_.size.height) return std::nullopt;
        return WholePixel{static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y)};
    }

    void refresh_hover(const RadarProjection& projection, const RadarScene& scene) {
        const std::optional<WholePixel> at = cursor_on_panel();
        hovered_.reset();
        if (!at || drag_) return;
        hovered_ = detail::radar_mark_under(projection, scene, *at);
        if (!hovered_) hovered_ = contact_under(projection, scene.contacts, *at);
    }

    RadarLayout layout_;
    WholeSize root_{32767, 32767};
    float ui_scale_ = 1;
    WholePixel requested_;
    bool locked_ = false;
    std::optional<Drag> drag_;
    std::optional<Pixel> cursor_;
    std::optional<HostId> hovered_;
    std::optional<HostId> selected_;
    RadarTick tick_;
};

}  // namespace tacmap

// ---- end of radar/panel.hpp ----

// ---- radar/wire.hpp ----
// Reads the two radar bytes of PublicWeenieDesc, the message in which Asheron's Call describes an object.

#include <cstddef>
#include <cstdint>
#include <optional>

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

// ---- end of radar/wire.hpp ----

// ---- end of radar.hpp ----

// ---- end of tacmap.hpp ----
