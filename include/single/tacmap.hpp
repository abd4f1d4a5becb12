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
// The library's version, which the build systems read from here, and the language that it needs.

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 201703L
#error "tacmap needs C++17: compile with -std=c++17 or /std:c++17"
#endif

#define TACMAP_VERSION_MAJOR 1
#define TACMAP_VERSION_MINOR 0
#define TACMAP_VERSION_PATCH 0

// ---- end of core/version.hpp ----

// ---- alert/attack.hpp ----
// The server's policy: who hears that something is under attack.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// ---- core/fixed.hpp ----
// A list and a text that keep their contents inside themselves.

#include <cstddef>
#include <string_view>

// ---- core/assert.hpp ----
// The assertion that a caller's bug trips. Bad data never does: that gets an Error.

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

namespace tacmap {

/// Up to Capacity values, in order.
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

    /// Appends. The list must not be full.
    constexpr void push_back(const T& item) {
        TACMAP_DETAIL_ASSERT(!full());
        if (!full()) items_[size_++] = item;
    }

    /// Removes the item at an index below size(), keeping the order of the rest.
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

/// Up to Capacity bytes of UTF-8, always followed by a zero byte.
template <std::size_t Capacity>
class FixedText {
public:
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr const char* c_str() const { return bytes_; }
    constexpr std::string_view view() const { return {bytes_, size_}; }
    constexpr operator std::string_view() const { return view(); }
    constexpr bool operator==(std::string_view other) const { return view() == other; }
    constexpr bool operator!=(std::string_view other) const { return view() != other; }

    /// Appends as many whole characters as fit, and says whether that was all of them (TEXT-6).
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

// ---- core/result.hpp ----
// A value, or the reason why there is none.

#include <optional>

// ---- core/error.hpp ----
// Every reason for which tacmap refuses data.

#include <cstdint>

namespace tacmap {

/// The broad class of an Error, as the conformance suite names it (ERR-1).
enum class ErrorKind : std::uint8_t { invalid, truncated, full, stale, not_ready };

/// Why a call was refused. A refused call has changed nothing. Later versions add to the end.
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
};

/// The class of an error, for a host that handles them broadly.
constexpr ErrorKind kind_of(Error error) {
    if (error == Error::ping_truncated || error == Error::radar_fields_truncated) return ErrorKind::truncated;
    if (error == Error::too_many_senders || error == Error::too_many_players || error == Error::too_many_entries) {
        return ErrorKind::full;
    }
    if (error == Error::stale_handle || error == Error::stale_token || error == Error::stale_entity) {
        return ErrorKind::stale;
    }
    if (error == Error::no_camera || error == Error::entity_not_ready) return ErrorKind::not_ready;
    return ErrorKind::invalid;
}

/// A sentence that names the cause, for a log. The wording may change between versions.
constexpr const char* describe(Error error) {
    switch (error) {
        case Error::point_not_finite: return "A position is NaN or infinite.";
        case Error::heading_not_finite: return "The heading is NaN or infinite.";
        case Error::bad_axes: return "East, north and up must be three different axes.";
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
        case Error::unknown_player: return "The player is not in the roster.";
        case Error::too_many_players: return "The roster has more players than the attack policy has room for.";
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
    }
    return "The error is unknown to this version of tacmap.";
}

}  // namespace tacmap

// ---- end of core/error.hpp ----

namespace tacmap {

/// True when it holds a T. Reading the side that it does not hold is a caller's bug.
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
    /// A temporary gives a copy, so `for (Pixel p : *call())` does not dangle.
    constexpr T operator*() && { return **this; }
    constexpr const T* operator->() const { return &**this; }
    constexpr T* operator->() { return &**this; }

    constexpr T value_or(const T& fallback) const { return value_ ? *value_ : fallback; }

    constexpr Error error() const {
        TACMAP_DETAIL_ASSERT(!value_.has_value());
        return error_;
    }

private:
    std::optional<T> value_;
    Error error_{};
};

/// True when the call was accepted.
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

// ---- ping/codec.hpp ----
// A ping and its 17 bytes on the wire.

#include <array>
#include <cstddef>
#include <cstdint>

// ---- core/color.hpp ----
// Colours.

#include <cstdint>

namespace tacmap {

/// Red, green, blue and straight (not premultiplied) alpha. Opaque white by default.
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

// ---- core/geometry.hpp ----
// Points and rectangles. Each space has its own type, so one cannot be passed for another.

#include <cstdint>
#include <optional>

// ---- detail/arithmetic.hpp ----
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

// ---- end of detail/arithmetic.hpp ----

namespace tacmap {

/// A place on the ground, in world units: x east, y north. Axes makes one from a host's vector.
struct WorldPoint {
    float x = 0;
    float y = 0;
};

/// A place or a direction in the world: x east, y north, z up.
struct WorldPoint3 {
    float x = 0;
    float y = 0;
    float z = 0;
};

/// A place on the screen: x right, y down.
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

/// A rectangle on the screen, from its top-left corner.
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

/// A place on the ground, raised to a height.
constexpr WorldPoint3 at_height(WorldPoint point, float height = 0) { return {point.x, point.y, height}; }

/// A place without its height.
constexpr WorldPoint on_ground(WorldPoint3 point) { return {point.x, point.y}; }

/// No part is NaN or infinite. This works under -ffast-math too.
inline bool is_finite(WorldPoint point) { return detail::all_finite(point.x, point.y); }
inline bool is_finite(WorldPoint3 point) { return detail::all_finite(point.x, point.y, point.z); }
inline bool is_finite(Pixel pixel) { return detail::all_finite(pixel.x, pixel.y); }

/// Finite and not empty.
inline bool is_valid(const Bounds& bounds) {
    return detail::all_finite(bounds.west, bounds.south, bounds.east, bounds.north) && bounds.west < bounds.east &&
           bounds.south < bounds.north;
}
inline bool is_valid(const Rect& rect) {
    return detail::all_finite(rect.x, rect.y) && detail::is_positive(rect.width) && detail::is_positive(rect.height);
}

/// The point is finite and within the bounds, edges included (GRID-3).
inline bool contains(const Bounds& bounds, WorldPoint point) {
    return is_finite(point) && point.x >= bounds.west && point.x <= bounds.east && point.y >= bounds.south &&
           point.y <= bounds.north;
}

/// Clamps each axis whose upper limit is above its lower. With no bounds, the point stays (RECALL-1).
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

// ---- core/span.hpp ----
// Borrowed runs of the host's memory.

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace tacmap {

namespace detail {
/// The element type of an array, or of a container with data() and size().
template <class Container>
using ElementOf = std::remove_pointer_t<decltype(std::data(std::declval<Container&>()))>;

template <class Container, class T>
using IfHolds = std::enable_if_t<std::is_convertible_v<ElementOf<Container> (*)[], T (*)[]>>;

/// A container that frees its elements, so that a view of a temporary one would dangle.
template <class Container>
using IfOwns = std::enable_if_t<!std::is_trivially_destructible_v<Container>>;
}  // namespace detail

/// A pointer and a count. Converts from an array, or any container with data() and size(), which must outlive it.
template <class T>
class Span {
public:
    constexpr Span() = default;
    constexpr Span(T* first, std::size_t count) : data_(first), size_(count) {}
    template <class Container, class = detail::IfHolds<Container, T>>
    constexpr Span(Container&& container) : data_(std::data(container)), size_(std::size(container)) {}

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

/// Bytes from the network, in any container of char, unsigned char or std::byte.
class Bytes : public Span<const std::uint8_t> {
public:
    Bytes(const void* first, std::size_t count) : Span(static_cast<const std::uint8_t*>(first), count) {}
    template <class Container, class = std::enable_if_t<sizeof(detail::ElementOf<const Container>) == 1>>
    Bytes(const Container& container) : Bytes(std::data(container), std::size(container)) {}
};

}  // namespace tacmap

// ---- end of core/span.hpp ----

// ---- core/time.hpp ----
// Time, which the host passes in: tacmap reads no clock.

#include <cstdint>

namespace tacmap {

/// A moment on the host's clock, or a duration, in milliseconds.
using Millis = std::int64_t;

/// The longest lifetime or delay, in seconds.
inline constexpr float longest_seconds = 4294967.0F;

/// The time from `then` to `now`; zero if `now` is the earlier (TIME-1).
constexpr Millis elapsed(Millis then, Millis now) {
    if (now <= then) return 0;
    const std::uint64_t difference = static_cast<std::uint64_t>(now) - static_cast<std::uint64_t>(then);
    return static_cast<Millis>(detail::lesser<std::uint64_t>(difference, INT64_MAX));
}

/// Seconds as whole milliseconds, capped at longest_seconds. NaN, zero and less give 0 (TIME-2).
inline Millis to_millis(float seconds) {
    if (detail::is_nan(seconds) || seconds <= 0) return 0;
    return static_cast<Millis>(detail::mul(detail::lesser(seconds, longest_seconds), 1000.0F));
}

/// Turns a wrapping 32-bit millisecond clock into Millis. Read it at least every 24 days (TIME-3).
class ClockWidener {
public:
    /// The time that this reading stands for.
    constexpr Millis widen(std::uint32_t ticks) {
        const Millis step = Millis{ticks - static_cast<std::uint32_t>(now_)};
        now_ += started_ && step > INT32_MAX ? step - (Millis{1} << 32U) : step;
        started_ = true;
        return now_;
    }

    /// Takes the next reading as it is. Call this after a seek or a loaded save.
    constexpr void reset() { *this = {}; }

private:
    Millis now_ = 0;
    bool started_ = false;
};

}  // namespace tacmap

// ---- end of core/time.hpp ----

namespace tacmap {

/// A call for attention at a place. Every Ping is valid; the default one is white, at the origin, for a second.
class Ping {
public:
    static constexpr std::uint8_t remember = 0x01;       ///< Flag: enters the history that the recall key walks.
    static constexpr std::uint8_t extra_effects = 0x02;  ///< Flag: its marker has an outer pulse.

    /// Refuses a non-finite position, and a lifetime outside (0, longest_seconds] (PING-3).
    /// Flag bits other than the two above are carried and ignored (PING-2).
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

    /// How long it shows: at least 1 (PING-6).
    Millis lifetime_ms() const { return detail::greater<Millis>(to_millis(seconds_), 1); }

private:
    WorldPoint position_;
    float seconds_ = 1;
    Color color_;
    std::uint8_t flags_ = 0;
};

/// How a producer's pings look.
struct PingStyle {
    Color color;
    float seconds = 1;
};

inline constexpr std::size_t ping_payload_size = 17;
using PingPayload = std::array<std::uint8_t, ping_payload_size>;

/// What decode() read. `consumed` is set on a refusal too, so the next message stays readable.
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

/// The payload, the same on every host. The opcode ahead of it is the host's (PING-1).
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

/// Reads one payload from the start of untrusted bytes. It consumes 17, or all if there are fewer (PING-4, PING-5).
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

// ---- core/callback.hpp ----
// A question that tacmap may ask the host during a call.

#include <cstddef>
#include <new>
#include <type_traits>

namespace tacmap {

template <class Signature>
class Callback;

/// A copy of a function pointer or a small lambda, kept without the heap. It is empty by default, or if null.
/// A lambda may capture up to eight references or plain values; wrap a larger callable in std::cref.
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
        ::new (static_cast<void*>(storage_)) Function(function);
    }

    explicit operator bool() const { return call_ != nullptr; }

    /// An empty callback answers `Answer{}`, and so does one that returns null, as a C function does for no string.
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

// ---- alert/compat.hpp ----
// The six places where retail Warcraft III's rule is unknown. Each default is OpenRealm's guess.

#include <cstdint>
#include <optional>

namespace tacmap {

/// What the alert range is measured from.
enum class RangeRule : std::uint8_t {
    from_camera,         ///< A hit near the recipient's camera is silent (GUESS-1).
    from_recent_alerts,  ///< Only a hit near a recent alert is silent, so no second front is missed (GUESS-7).
};

/// Which alerts wait for each other.
enum class CooldownScope : std::uint8_t {
    shared,     ///< All of a recipient's (GUESS-2).
    per_class,  ///< Only those of one AlertClass (GUESS-8).
};

/// What counts as a town.
enum class TownRule : std::uint8_t {
    any_building,  ///< Hit::building (GUESS-3).
    host_decides,  ///< Hit::town (GUESS-9).
};

/// A moment in an attack. A swing or a launch may yet miss.
enum class AttackPhase : std::uint8_t { resolved_hit, swing, launch };

/// How long advisor text stays (GUESS-6, GUESS-12). Neither time may be negative.
struct TextTiming {
    std::optional<Millis> fixed_ms{};  ///< With none, bytes / 6 + 5 seconds.
    Millis fade_ms = 0;
};

/// Changing one of these changes nothing outside the attack policy.
struct CompatGuesses {
    RangeRule range_rule = RangeRule::from_camera;
    CooldownScope cooldown_scope = CooldownScope::shared;
    TownRule town_rule = TownRule::any_building;
    PingStyle signal_style{{255, 0, 0, 255}, 1};      ///< The alert's ping (GUESS-4, GUESS-10).
    AttackPhase trigger = AttackPhase::resolved_hit;  ///< The one phase that alerts (GUESS-5, GUESS-11).
    TextTiming text_timing{};
};

}  // namespace tacmap

// ---- end of alert/compat.hpp ----

namespace tacmap {

/// Whose things are attacked, and what they are.
enum class AlertClass : std::uint8_t { own_unit, own_town, ally_unit, ally_town };

/// The key of a class's text in the host's strings (ATTACK-7).
constexpr std::string_view text_key(AlertClass alert_class) {
    constexpr std::string_view keys[] = {"Unitattack", "Townattack", "Allyunderattack", "Allytownattack"};
    return keys[static_cast<std::size_t>(alert_class)];
}

/// The key of a class's sound in the recipient's skin (ATTACK-7).
constexpr std::string_view sound_key(AlertClass alert_class) {
    constexpr std::string_view keys[] = {"UnderAttackSound", "TownAttackSound", "AllyUnderAttackSound",
                                         "AllyTownUnderAttackSound"};
    return keys[static_cast<std::size_t>(alert_class)];
}

/// The host's strings, in UTF-8. Either function may be left out. Their answers must last for the call.
struct AdvisorStrings {
    /// The value of a key in a section; empty if there is none.
    Callback<std::string_view(std::string_view section, std::string_view key)> lookup{};
    /// What a value such as "TRIGSTR_7" stands for; none if it is unknown.
    Callback<std::optional<std::string_view>(std::string_view name)> trigger_string{};
};

using AdvisorText = FixedText<255>;

/// The pattern with each `%s` replaced by the name, which is never read as a pattern (TEXT-4, TEXT-5).
constexpr AdvisorText substitute_name(std::string_view pattern, std::string_view name) {
    AdvisorText text;
    for (std::size_t at = pattern.find("%s"); at != std::string_view::npos; at = pattern.find("%s")) {
        if (!text.append({pattern.data(), at}) || !text.append(name)) return text;
        pattern.remove_prefix(at + 2);
    }
    text.append(pattern);
    return text;
}

/// The finished text of an alert about the named player's things; none if the host has none (TEXT-1 to TEXT-4).
inline std::optional<AdvisorText> advisor_text(AlertClass alert_class, std::string_view owner_name,
                                               const AdvisorStrings& strings) {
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

/// How long a text of this many bytes stays (GUESS-6).
inline Millis text_duration_ms(std::size_t bytes, const TextTiming& timing = {}) {
    return timing.fixed_ms.value_or(to_millis(static_cast<float>(bytes) / 6 + 5));
}

}  // namespace tacmap

// ---- end of alert/advisor.hpp ----

// ---- alert/roster.hpp ----
// The players as they are at the moment of a call.

#include <cstddef>
#include <optional>
#include <string_view>

// ---- core/ids.hpp ----
// The names by which tacmap knows the host's things. Zero is an id like any other.

#include <cstdint>

namespace tacmap {

/// A player, unit, object, feature or space, as the host numbers them.
using HostId = std::uint64_t;

/// A texture, sprite or model. tacmap hands it back in draw commands and never reads it.
using ImageId = std::uint64_t;

}  // namespace tacmap

// ---- end of core/ids.hpp ----

namespace tacmap {

/// Somebody who can be alerted.
struct Player {
    HostId id = 0;
    std::string_view name{};             ///< UTF-8, for allies' advisor text.
    std::optional<WorldPoint> camera{};  ///< What the camera is aimed at; none if the player is watching nothing.
    bool connected = true;
};

/// What one player grants another. It need not be mutual.
struct Alliance {
    bool passive = false;       ///< Does not attack the other, and shares signals with it.
    bool help_request = false;  ///< With `passive`: the other hears when this one is attacked.
};

/// A Span of players that a temporary container does not convert to, as that would be gone before the call.
struct PlayerView : Span<const Player> {
    constexpr PlayerView() = default;
    constexpr PlayerView(const Player* first, std::size_t count) : Span(first, count) {}
    template <class Container, class = detail::IfHolds<const Container, const Player>>
    constexpr PlayerView(const Container& players) : Span(players) {}
    template <class Container, class = detail::IfHolds<const Container, const Player>,
              class = detail::IfOwns<Container>>
    PlayerView(const Container&& players) = delete;
};

/// The known players, in any order, and their alliances. With no `alliance`, nobody is allied.
struct Roster {
    PlayerView players;
    /// What `from` grants `to`. `from` may be an attacker that is not in `players`.
    Callback<Alliance(HostId from, HostId to)> alliance{};

    /// The first player with this id, or null.
    const Player* find(HostId id) const {
        for (const Player& player : players) {
            if (player.id == id) return &player;
        }
        return nullptr;
    }
};

/// The skin key under which the host finds a recipient's ping model (PROD-1).
inline constexpr std::string_view ping_model_key = "MinimapIndicator";

namespace detail {
/// Visits each connected player once, by ascending id, with no room to sort in. A roster in that order takes one pass.
template <class Visit>
void for_each_connected(const Roster& roster, Visit&& visit) {
    const Span<const Player> players = roster.players;
    std::size_t in_order = 1;
    while (in_order < players.size() && players[in_order - 1].id < players[in_order].id) ++in_order;
    if (in_order >= players.size()) {
        for (const Player& player : players) {
            if (player.connected) visit(player);
        }
        return;
    }
    for (const Player* last = nullptr;;) {
        const Player* next = nullptr;
        for (const Player& player : players) {
            if ((last == nullptr || player.id > last->id) && (next == nullptr || player.id < next->id)) next = &player;
        }
        if (next == nullptr) return;
        if (next->connected) visit(*next);
        last = next;
    }
}
}  // namespace detail

}  // namespace tacmap

// ---- end of alert/roster.hpp ----

namespace tacmap {

/// What dealt the damage. Only a primary `weapon` alerts (ATTACK-1).
enum class DamageSource : std::uint8_t { weapon, spell, dot, splash, script };

/// An attack on a unit or a building. Report it before applying the damage.
struct Hit {
    HostId victim_owner = 0;
    HostId attacker_owner = 0;
    WorldPoint position{};  ///< The victim's.
    bool building = false;
    bool town = false;  ///< Read only under TownRule::host_decides.
    DamageSource source = DamageSource::weapon;
    AttackPhase phase = AttackPhase::resolved_hit;
};

/// The defaults are Warcraft III's stock values (ATTACK-6). Zero or less turns a test off.
struct AttackSettings {
    float delay_seconds = 30;  ///< AttackNotifyDelay: the least time between a recipient's alerts.
    float range = 1250;        ///< AttackNotifyRange: a hit nearer than this, in world units, is silent.
    CompatGuesses compat{};
};

/// What the host delivers to one player (ATTACK-7). Its keys are constants, so it may be kept.
struct AttackAlert {
    HostId recipient = 0;
    AlertClass alert_class = AlertClass::own_unit;
    Ping ping{};
    std::string_view text_key{};
    std::string_view sound_key{};
    std::string_view model_key = ping_model_key;
    std::optional<AdvisorText> text{};  ///< For the transient message layer, not the error line or the log.
    Millis text_ms = 0;
    Millis fade_ms = 0;
};

/// Whether a hit is an attack that anybody might hear of, and if not, the first reason (ATTACK-1, ATTACK-2).
enum class HitVerdict : std::uint8_t {
    attack,
    unknown_victim,  ///< The victim's owner is not in the roster, as with neutral units.
    not_a_weapon,
    other_phase,  ///< Its phase is not CompatGuesses::trigger.
    not_hostile,  ///< The attacker's owner is the victim's, or is passive towards it.
};

/// What came of a hit, and why a connected owner or ally heard nothing.
struct HitOutcome {
    std::size_t sent = 0;
    HitVerdict verdict = HitVerdict::attack;
    std::size_t watching = 0;  ///< Recipients whose camera was within the range.
    std::size_t cooling = 0;   ///< Recipients who were alerted within the delay.
};

/// Decides who is alerted, and keeps the cooldowns of up to `Players` players.
template <std::size_t Players = 32>
class AttackPolicy {
public:
    /// Refuses a non-finite delay or range, an invalid signal lifetime and a negative text time (ATTACK-8).
    static Result<AttackPolicy> create(const AttackSettings& settings) {
        const TextTiming& timing = settings.compat.text_timing;
        if (!detail::all_finite(settings.delay_seconds, settings.range) || timing.fixed_ms.value_or(0) < 0 ||
            timing.fade_ms < 0) {
            return Error::bad_attack_settings;
        }
        if (const auto ping = Ping::create({}, settings.compat.signal_style.seconds); !ping) return ping.error();
        AttackPolicy policy;
        policy.settings_ = settings;
        return policy;
    }

    /// Calls `deliver(const AttackAlert&)` for the victim's owner and then its allies, as each is due (ATTACK-2 to
    /// ATTACK-5). Refuses a non-finite position and a roster of more than `Players`.
    template <class Deliver>
    Result<HitOutcome> on_hit(const Hit& hit, const Roster& roster, const AdvisorStrings& strings, Millis now,
                              Deliver&& deliver) {
        return raise(std::nullopt, hit, roster, strings, now, deliver);
    }

    /// The same with no text, for a host that looks up `text_key` on the client.
    template <class Deliver>
    Result<HitOutcome> on_hit(const Hit& hit, const Roster& roster, Millis now, Deliver&& deliver) {
        return raise(std::nullopt, hit, roster, {}, now, deliver);
    }

    /// For a lockstep game: the alert, if any, for one player, who must be in the roster (ATTACK-10).
    Result<std::optional<AttackAlert>> on_hit_for(HostId local_player, const Hit& hit, const Roster& roster,
                                                  const AdvisorStrings& strings, Millis now) {
        std::optional<AttackAlert> local;
        const auto keep = [&local](const AttackAlert& alert) { local = alert; };
        if (const auto raised = raise(local_player, hit, roster, strings, now, keep); !raised) return raised.error();
        return local;
    }

    /// Ends every cooldown. Call this on map load, and when the clock jumps back.
    void reset() { recipients_.clear(); }

    const AttackSettings& settings() const { return settings_; }

private:
    struct Site {
        WorldPoint position;
        Millis time = 0;
    };
    using RecentSites = FixedList<Site, 8>;  // Oldest first.

    struct Recipient {
        HostId id = 0;
        RecentSites by_class[4];  // A shared cooldown uses the first alone.
    };

    template <class Deliver>
    Result<HitOutcome> raise(std::optional<HostId> only, const Hit& hit, const Roster& roster,
                             const AdvisorStrings& strings, Millis now, Deliver& deliver) {
        const CompatGuesses& compat = settings_.compat;
        const auto ping =
            Ping::create(hit.position, compat.signal_style.seconds, compat.signal_style.color, Ping::remember);
        if (!ping) return ping.error();
        if (roster.players.size() > Players) return Error::too_many_players;
        if (only && roster.find(*only) == nullptr) return Error::unknown_player;

        const Player* const owner = roster.find(hit.victim_owner);
        HitOutcome outcome{0, owner != nullptr ? judge(hit, roster) : HitVerdict::unknown_victim};
        if (outcome.verdict != HitVerdict::attack) return outcome;

        const auto consider = [&](const Player& player, AlertClass alert_class) {
            if (only && *only != player.id) return;
            if (is_watching(player, hit.position)) {
                ++outcome.watching;
            } else if (!admit(player, alert_class, {hit.position, now}, roster)) {
                ++outcome.cooling;
            } else {
                const AttackAlert alert = compose(player.id, alert_class, *ping, owner->name, strings);
                deliver(alert);
                ++outcome.sent;
            }
        };
        const bool town = compat.town_rule == TownRule::any_building ? hit.building : hit.town;
        if (owner->connected) consider(*owner, town ? AlertClass::own_town : AlertClass::own_unit);
        detail::for_each_connected(roster, [&](const Player& player) {
            if (player.id == owner->id) return;
            const Alliance granted = roster.alliance(owner->id, player.id);
            if (granted.passive && granted.help_request) {
                consider(player, town ? AlertClass::ally_town : AlertClass::ally_unit);
            }
        });
        return outcome;
    }

    HitVerdict judge(const Hit& hit, const Roster& roster) const {
        if (hit.source != DamageSource::weapon) return HitVerdict::not_a_weapon;
        if (hit.phase != settings_.compat.trigger) return HitVerdict::other_phase;
        const bool hostile =
            hit.attacker_owner != hit.victim_owner && !roster.alliance(hit.attacker_owner, hit.victim_owner).passive;
        return hostile ? HitVerdict::attack : HitVerdict::not_hostile;
    }

    bool is_watching(const Player& player, WorldPoint position) const {
        return settings_.compat.range_rule == RangeRule::from_camera && player.camera &&
               in_range(*player.camera, position);
    }

    /// Applies the cooldown, and starts a new one if the alert is due.
    bool admit(const Player& player, AlertClass alert_class, const Site& hit, const Roster& roster) {
        const bool from_camera = settings_.compat.range_rule == RangeRule::from_camera;
        const bool per_class = settings_.compat.cooldown_scope == CooldownScope::per_class;
        RecentSites& recent = record_for(player.id, roster).by_class[per_class ? static_cast<int>(alert_class) : 0];
        const Millis delay = to_millis(settings_.delay_seconds);
        for (const Site& site : recent) {
            const bool cooling = elapsed(site.time, hit.time) < delay;
            if (cooling && (from_camera || in_range(site.position, hit.position))) return false;
        }
        if (from_camera) recent.clear();
        if (recent.full()) recent.erase(0);
        recent.push_back(hit);
        return true;
    }

    bool in_range(WorldPoint from, WorldPoint to) const {
        const float dx = to.x - from.x;
        const float dy = to.y - from.y;
        return is_finite(from) && std::sqrt(detail::mul(dx, dx) + detail::mul(dy, dy)) < settings_.range;
    }

    /// The roster fits the table, so a full table that lacks this player holds one who has left.
    Recipient& record_for(HostId id, const Roster& roster) {
        for (Recipient& recipient : recipients_) {
            if (recipient.id == id) return recipient;
        }
        for (std::size_t i = 0; recipients_.full() && i < Players; ++i) {
            if (roster.find(recipients_[i].id) == nullptr) recipients_.erase(i);
        }
        recipients_.push_back({id, {}});
        return *(recipients_.end() - 1);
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
    FixedList<Recipient, Players> recipients_;
};

}  // namespace tacmap

// ---- end of alert/attack.hpp ----

// ---- alert/contact_class.hpp ----
// What kind of dot an entity is. That is no ping: it rides in the entity's own effect field (PROD-9).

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

/// The effect field with bits 13 to 15 set to the class, and the others kept.
constexpr std::uint16_t with_contact_class(std::uint16_t effects, ContactClass contact_class) {
    return static_cast<std::uint16_t>((effects & 0x1FFFU) | static_cast<unsigned>(contact_class) << 13U);
}

/// The class in bits 13 to 15 of an effect field.
constexpr ContactClass contact_class_of(std::uint16_t effects) { return static_cast<ContactClass>(effects >> 13U); }

}  // namespace tacmap

// ---- end of alert/contact_class.hpp ----

// ---- alert/history.hpp ----
// The places of recent alerts, and the key that takes the camera to them.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap {

/// The place that a map script gave the recall key. It is server state, and outlives a client's clear (RECALL-2).
class QuickPosition {
public:
    /// Moves no camera. Refuses a non-finite position.
    Result<void> set(WorldPoint position) {
        if (!is_finite(position)) return Error::point_not_finite;
        position_ = position;
        return {};
    }

    constexpr std::optional<WorldPoint> position() const { return position_; }

    /// Where the quick-camera command takes the camera, as often as it is asked.
    std::optional<WorldPoint> recall(const std::optional<Bounds>& camera_bounds = {}) const {
        if (!position_) return std::nullopt;
        return clamp_to(camera_bounds, *position_);
    }

private:
    std::optional<WorldPoint> position_;
};

/// What the recall key prefers when there is both a history and a quick position. Retail's choice is unknown.
enum class RecallPrecedence : std::uint8_t { history, quick_position };

/// What a press of the recall key asks of the host.
struct Recall {
    bool consumed = false;               ///< If not, the key goes on to the host's own binding.
    std::optional<WorldPoint> camera{};  ///< Where to move the camera.
    std::optional<std::size_t> index{};  ///< Which of the history's positions that is.
};

/// The positions of the latest remembered pings, with the recall key's cursor (HIST-1).
template <std::size_t Capacity = 8>
class AlertHistory {
    static_assert(Capacity > 0, "a capacity must be at least 1");

public:
    /// Takes a remembered ping as the newest entry and puts the cursor on it. Ignores any other (HIST-4).
    void add(const Ping& ping) {
        if (!ping.is_remembered()) return;
        for (std::size_t i = Capacity - 1; i > 0; --i) positions_[i] = positions_[i - 1];
        positions_[0] = ping.position();
        size_ = detail::lesser(size_ + 1, Capacity);
        cursor_ = 0;
    }

    /// Walks from the newest entry to the oldest and round again. A held key's `repeat` does not walk (HIST-3, HIST-5).
    /// A host that knows the quick position may pass it; when that wins, the key is not consumed (RECALL-3).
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

    /// Newest first.
    Span<const WorldPoint> positions() const { return {positions_, size_}; }

    void clear() { *this = {}; }

private:
    WorldPoint positions_[Capacity];
    std::size_t size_ = 0;
    std::size_t cursor_ = 0;
};

}  // namespace tacmap

// ---- end of alert/history.hpp ----

// ---- alert/producers.hpp ----
// The pings that are no attack: completions, map scripts and allies' signals.
// Each calls `deliver(const PingDelivery&)` for its connected recipients, by ascending id (PROD-1).
// Each refuses an invalid ping and an unknown player, and then reaches nobody (PROD-7).

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// ---- ping/limiter.hpp ----
// Stops one player from flooding the others with signals.

#include <cstddef>

namespace tacmap {

/// Each sender may send `count` signals in any sliding window. A count of 0 is no limit.
struct PingLimit {
    int count = 0;
    Millis window_ms = 0;
};

/// The limiter's answer.
struct Admission {
    bool admitted = true;
    Millis wait_ms = 0;  ///< How long until this sender would be admitted (LIMIT-2).
};

/// Applies a PingLimit to each sender on its own (LIMIT-1). The default one admits everything.
template <std::size_t Senders = 32, std::size_t MaxCount = 16>
class PingLimiter {
public:
    /// Refuses a negative count or window, and a count above MaxCount (LIMIT-3).
    static Result<PingLimiter> create(const PingLimit& limit) {
        if (limit.count < 0 || static_cast<std::size_t>(limit.count) > MaxCount || limit.window_ms < 0) {
            return Error::bad_limit;
        }
        PingLimiter limiter;
        limiter.limit_ = limit;
        return limiter;
    }

    /// Counts a signal if it is admitted. Refuses a new sender while `Senders` others have signals in the window.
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

    /// Forgets every signal and keeps the limit. Call this on map load.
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

/// Retail's values are unknown (PROD-3).
struct CompletionSettings {
    float seconds = 1;                        ///< For construction, training and research.
    std::optional<PingStyle> hero_revival{};  ///< With none, nothing is sent.
    std::optional<PingStyle> morph{};         ///< With none, nothing is sent.
};

/// The arguments of PingMinimap, which leaves the last four alone, and of PingMinimapEx.
struct ScriptPing {
    WorldPoint position{};
    float seconds = 1;
    std::optional<HostId> local_player{};  ///< With none, everybody sees it.
    int red = 255;                         ///< Each channel is clamped to 0..255.
    int green = 255;
    int blue = 255;
    bool extra_effects = false;
};

/// A player points allies at a place.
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

/// Sends the owner a remembered ping, with no range test or cooldown, and returns how many were sent (PROD-2).
template <class Deliver>
Result<std::size_t> send_completion(const Completion& completion, const Roster& roster, Deliver&& deliver,
                                    const CompletionSettings& settings = {}) {
    std::optional<PingStyle> style = PingStyle{{}, settings.seconds};
    if (completion.kind == CompletionKind::hero_revival) style = settings.hero_revival;
    if (completion.kind == CompletionKind::morph) style = settings.morph;
    const PingStyle look = style.value_or(PingStyle{});
    const auto ping = Ping::create(completion.position, look.seconds, look.color, Ping::remember);
    const auto receives = [&](HostId id) { return style && id == completion.owner; };
    return detail::send_ping(detail::ping_for(roster, completion.owner, ping), roster, receives, deliver);
}

/// Sends a script's ping, which is not remembered, and returns how many were sent (PROD-4, PROD-5).
template <class Deliver>
Result<std::size_t> send_script_ping(const ScriptPing& script, const Roster& roster, Deliver&& deliver) {
    const auto channel = [](int value) { return static_cast<std::uint8_t>(detail::clamped(value, 0, 255)); };
    const Color color{channel(script.red), channel(script.green), channel(script.blue), 255};
    const std::uint8_t flags = script.extra_effects ? Ping::extra_effects : std::uint8_t{0};
    const auto ping = Ping::create(script.position, script.seconds, color, flags);
    const auto receives = [&](HostId id) { return !script.local_player || id == *script.local_player; };
    return detail::send_ping(detail::ping_for(roster, script.local_player, ping), roster, receives, deliver);
}

/// Sends a remembered ping to the sender and those it is passive towards, and returns how many were sent (PROD-6).
template <class Deliver>
Result<std::size_t> send_signal(const AllySignal& ally_signal, const Roster& roster, Deliver&& deliver) {
    const HostId sender = ally_signal.sender;
    const auto receives = [&](HostId id) { return id == sender || roster.alliance(sender, id).passive; };
    return detail::send_ping(detail::signal_ping(roster, ally_signal), roster, receives, deliver);
}

/// The same through a limiter. A signal that is refused or held back spends nothing (PROD-8).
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
// The host's own axes, converted at the boundary. The wrong pair mirrors the map.

#include <cstddef>
#include <cstdint>
#include <optional>

// ---- detail/host_vector.hpp ----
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

// ---- end of detail/host_vector.hpp ----

// ---- detail/plane.hpp ----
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

// ---- end of detail/plane.hpp ----

namespace tacmap {

/// One of the host's axes, with a direction.
enum class Axis : std::uint8_t { plus_x, minus_x, plus_y, minus_y, plus_z, minus_z };

namespace detail {
constexpr std::size_t index_of(Axis axis) { return static_cast<std::size_t>(axis) / 2; }
constexpr bool is_negative(Axis axis) { return static_cast<std::size_t>(axis) % 2 == 1; }
}  // namespace detail

/// Which of the host's axes are east, north and up (AXES-1).
/// A host's vector is anything with members x, y, z or X, Y, Z, or an array; a missing z is 0.
class Axes {
public:
    /// The same as z_up().
    constexpr Axes() = default;

    /// Refuses an axis that is named twice, or is no enumerator.
    static constexpr Result<Axes> create(Axis east, Axis north, Axis up) {
        using detail::index_of;
        if (east > Axis::minus_z || north > Axis::minus_z || up > Axis::minus_z) return Error::bad_axes;
        if ((1U << index_of(east) | 1U << index_of(north) | 1U << index_of(up)) != 7) return Error::bad_axes;
        return Axes(east, north, up);
    }

    static constexpr Axes z_up() { return {}; }  ///< Warcraft III, Asheron's Call.
    static constexpr Axes unity() { return {Axis::plus_x, Axis::plus_z, Axis::plus_y}; }  ///< World of Tanks too.
    static constexpr Axes godot() { return {Axis::plus_x, Axis::minus_z, Axis::plus_y}; }
    static constexpr Axes unreal() { return {Axis::plus_y, Axis::plus_x, Axis::plus_z}; }

    constexpr Axis east() const { return east_; }
    constexpr Axis north() const { return north_; }
    constexpr Axis up() const { return up_; }

    /// The host's vector as east, north and up.
    template <class Vector>
    constexpr WorldPoint3 to_world(const Vector& vector) const {
        const auto along = [parts = detail::parts_of(vector)](Axis axis) {
            const auto* part = parts[detail::index_of(axis)];
            const float value = part ? static_cast<float>(*part) : 0;
            return detail::is_negative(axis) ? -value : value;
        };
        return {along(east_), along(north_), along(up_)};
    }

    /// The host's vector without its height.
    template <class Vector>
    constexpr WorldPoint to_ground(const Vector& vector) const {
        return on_ground(to_world(vector));
    }

    /// The same two less an origin, which is subtracted in double as PointView::relative_to() does.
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

    /// The point as `Vector{x, y, z}` in the host's axes.
    template <class Vector>
    constexpr Vector to_host(WorldPoint3 point) const {
        float parts[3] = {};
        parts[detail::index_of(east_)] = detail::is_negative(east_) ? -point.x : point.x;
        parts[detail::index_of(north_)] = detail::is_negative(north_) ? -point.y : point.y;
        parts[detail::index_of(up_)] = detail::is_negative(up_) ? -point.z : point.z;
        return Vector{parts[0], parts[1], parts[2]};
    }

    /// The compass heading of the host's forward vector; none if it is vertical or not finite (AXES-2).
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
// How a ping looks: the generic pulsing cross, or the host's model.

#include <cstdint>
#include <optional>
#include <string_view>

namespace tacmap {

/// The generic marker's rectangles around a physical pixel, to be filled in the ping's colour (MARK-1, MARK-3, MARK-4).
/// There are none for a non-finite pixel, or a scale that is not finite and above zero.
inline FixedList<Rect, 6> ping_marker(Pixel center, Millis elapsed_ms, bool extra_effects, float ui_scale = 1) {
    FixedList<Rect, 6> rects;
    if (!is_finite(center) || !detail::is_positive(ui_scale)) return rects;
    const auto add = [&](float x, float y, float width, float height) {
        using detail::mul;
        rects.push_back(
            {center.x + mul(x, ui_scale), center.y + mul(y, ui_scale), mul(width, ui_scale), mul(height, ui_scale)});
    };
    const float arm = elapsed_ms % 500 < 250 ? 3.0F : 4.0F;
    add(-arm, -1, 2 * arm, 2);
    add(-1, -arm, 2, 2 * arm);
    if (extra_effects) {
        const float half = arm + 2;
        add(-half, -half, 2 * half, 1);
        add(-half, half - 1, 2 * half, 1);
        add(-half, 1 - half, 1, 2 * half - 2);
        add(half - 1, 1 - half, 1, 2 * half - 2);
    }
    return rects;
}

/// What came of naming a ping model.
struct [[nodiscard]] ModelChoice {
    bool authored = false;  ///< Pings are now drawn as the model, not as the generic marker.
    bool warn = false;      ///< The model did not load, and the host has not yet been told to say so (MARK-6).
};

/// The authored model that stands in for the generic marker (MARK-5).
class PingModel {
public:
    /// Takes the model's name, which may be empty, and its id if the host could load it.
    constexpr ModelChoice set(std::string_view name, std::optional<ImageId> loaded) {
        image_ = name.empty() ? std::optional<ImageId>{} : loaded;
        const bool warn = !name.empty() && !loaded && warned_about_ != hash(name);
        if (warn) warned_about_ = std::optional(hash(name));
        return {image_.has_value(), warn};
    }

    /// The model to draw; none for the generic marker.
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

namespace tacmap {

/// A ping and when it came.
struct ActivePing {
    Ping ping;
    Millis arrived = 0;

    /// Less than its lifetime has passed (RING-1).
    bool is_live(Millis now) const { return elapsed(arrived, now) < ping.lifetime_ms(); }
};

/// The latest pings, in the order of their arrival (RING-3).
template <std::size_t Capacity = 16>
class PingRing {
public:
    /// Shows a ping from `now`. With no slot free, the first expired ping goes, or else the first of all (RING-4).
    void add(const Ping& ping, Millis now) {
        if (pings_.full()) pings_.erase(first_to_go(now));
        pings_.push_back({ping, now});
    }

    /// The pings that show at `now`, oldest first.
    FixedList<ActivePing, Capacity> live(Millis now) const {
        FixedList<ActivePing, Capacity> showing;
        for (const ActivePing& active : pings_) {
            if (active.is_live(now)) showing.push_back(active);
        }
        return showing;
    }

    void clear() { pings_.clear(); }

private:
    std::size_t first_to_go(Millis now) const {
        for (std::size_t i = 0; i < pings_.size(); ++i) {
            if (!pings_[i].is_live(now)) return i;
        }
        return 0;
    }

    FixedList<ActivePing, Capacity> pings_;
};

}  // namespace tacmap

// ---- end of ping/ring.hpp ----

// ---- end of ping.hpp ----

// ---- end of alert.hpp ----

// ---- grid.hpp ----
// The grid: cells, labels, normalised positions and the 210 plane.

// ---- core/normalized.hpp ----
// Positions as fractions of the map, which survive a resize.

namespace tacmap {

/// From (0, 0) in the south-west of the bounds to (1, 1) in the north-east.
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

/// The point as a fraction of the bounds, unclamped. An extent under one unit counts as one (GRID-1).
inline Result<NormalizedPoint> normalize(const Bounds& bounds, WorldPoint point) {
    using detail::wide;
    if (const auto valid = detail::validate(bounds, point.x, point.y); !valid) return valid.error();
    return detail::narrow_point<NormalizedPoint>(
        (wide(point.x) - wide(bounds.west)) / detail::greater(detail::width_of(bounds), 1.0),
        (wide(point.y) - wide(bounds.south)) / detail::greater(detail::height_of(bounds), 1.0));
}

}  // namespace tacmap

// ---- end of core/normalized.hpp ----

// ---- grid/cells.hpp ----
// The lettered grid that players call positions by.

#include <cstddef>
#include <string_view>

// ---- core/point_view.hpp ----
// The host's own arrays of positions, read where they lie.

#include <cstddef>
#include <cstdint>
#include <type_traits>

// ---- detail/lanes.hpp ----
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

inline WorldPoint3 read_point(const Lanes& lanes, std::size_t index) {
    return {read_lane(lanes.east, lanes.doubles, index), read_lane(lanes.north, lanes.doubles, index),
            read_lane(lanes.up, lanes.doubles, index)};
}

/// How many results fit in the host's buffer. Fewer than all is a caller's bug.
inline std::size_t room_for(std::size_t point_count, std::size_t output_buffer_size) {
    TACMAP_ASSERT(output_buffer_size >= point_count);
    return lesser(point_count, output_buffer_size);
}

}  // namespace tacmap::detail

// ---- end of detail/lanes.hpp ----

namespace tacmap {

class PointView;

namespace detail {
inline const Lanes& lanes_of(const PointView& view);

template <class Container, class Point = std::remove_const_t<ElementOf<const Container>>>
using IfHoldsPoints = std::enable_if_t<std::is_same_v<Point, WorldPoint> || std::is_same_v<Point, WorldPoint3>>;
}  // namespace detail

/// Positions in the host's memory, as floats or doubles in the host's axes. That memory must outlive the view.
class PointView {
public:
    PointView() = default;

    /// A container of WorldPoint or WorldPoint3.
    template <class Container, class = detail::IfHoldsPoints<Container>>
    PointView(const Container& points) : PointView(of(points)) {}

    /// A container of the host's vectors. Each holds its numbers itself, as a pointer or a std::vector does not.
    template <class Container>
    static PointView of(const Container& vectors, Axes axes = {}) {
        if (std::size(vectors) == 0) return {};
        return starting_at(*std::data(vectors), std::size(vectors), sizeof *std::data(vectors), axes);
    }

    /// A vector member of each struct in a container: `PointView::of(units, &Unit::position)`.
    /// The member is aligned as its type asks; strided() reads packed records.
    template <class Container, class Vector, class Struct>
    static PointView of(const Container& structs, Vector Struct::*member, Axes axes = {}) {
        if (std::size(structs) == 0) return {};
        return starting_at(std::data(structs)->*member, std::size(structs), sizeof *std::data(structs), axes);
    }

    /// A temporary container would be gone before the view is read.
    template <class Container, class = detail::IfHoldsPoints<Container>, class = detail::IfOwns<Container>>
    PointView(const Container&& points) = delete;
    template <class Container, class = detail::IfOwns<Container>>
    static PointView of(const Container&& vectors, Axes axes = {}) = delete;
    template <class Container, class Vector, class Struct, class = detail::IfOwns<Container>>
    static PointView of(const Container&& structs, Vector Struct::*member, Axes axes = {}) = delete;

    /// One array for each of the host's x, y and z. y or z may be null, and then reads as 0 whatever the origin.
    template <class Real>
    static PointView separate(const Real* x, const std::common_type_t<Real>* y, const std::common_type_t<Real>* z,
                              std::size_t count, Axes axes = {}) {
        return strided(x, y, z, count, sizeof(Real), axes);
    }

    /// The first point's x, y and z, each `stride` bytes before the next point's, at any alignment. y or z may be null.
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

    /// The same points less an origin in the host's axes. It is subtracted in double, so a huge world keeps its detail.
    PointView relative_to(double x, double y, double z) const {
        const double origin[] = {x, y, z};
        PointView view = *this;
        view.lanes_.east.origin += origin[detail::index_of(axes_.east())];
        view.lanes_.north.origin += origin[detail::index_of(axes_.north())];
        view.lanes_.up.origin += origin[detail::index_of(axes_.up())];
        return view;
    }

    /// The same, for an origin that is one of the host's vectors.
    template <class Vector>
    PointView relative_to(const Vector& origin) const {
        const auto parts = detail::parts_of(origin);
        return relative_to(detail::wide_part(parts[0]), detail::wide_part(parts[1]), detail::wide_part(parts[2]));
    }

    /// Up to `count` points from index `first` on, numbered from 0: a share for one thread, or one buffer's worth.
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

    /// The point at an index below size(), as east, north and up.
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

// ---- detail/grid_kernel.hpp ----
// World points to grid cells. The scalar code here defines the result that every kernel gives.

#include <cstddef>
#include <cstdint>

// ---- detail/simd/sets.hpp ----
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

// ---- detail/simd/layout.hpp ----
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

// ---- end of detail/simd/layout.hpp ----

// clang-format off

// ---- detail/simd/use_baseline.hpp ----
// Aims the next kernel body at the instruction set that every CPU of the target has, if there is one.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

#if defined(TACMAP_NO_SIMD)
#elif defined(__SSE2_MATH__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TACMAP_DETAIL_SSE2
#define TACMAP_DETAIL_SET sse2
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define TACMAP_DETAIL_NEON
#define TACMAP_DETAIL_SET neon
#endif

#define TACMAP_DETAIL_KERNEL inline
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_STEP __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_STEP __forceinline
#endif

// ---- end of detail/simd/use_baseline.hpp ----

// ---- detail/simd/sse2.hpp ----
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

// ---- end of detail/simd/sse2.hpp ----

// ---- detail/simd/neon.hpp ----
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

// ---- end of detail/simd/neon.hpp ----

// ---- detail/simd/blocks.hpp ----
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

// ---- end of detail/simd/blocks.hpp ----

namespace tacmap::detail {
#ifdef TACMAP_DETAIL_SET
using BaselineTag = TACMAP_DETAIL_SET::Tag;
inline constexpr bool builds_baseline = true;
#else
struct BaselineTag {};
inline constexpr bool builds_baseline = false;
#endif
}  // namespace tacmap::detail

// ---- detail/simd/use_avx2.hpp ----
// Aims the next kernel body at AVX2, if the compiler can build it without being given a flag.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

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

// ---- end of detail/simd/use_avx2.hpp ----

// ---- detail/simd/avx2.hpp ----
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

// ---- end of detail/simd/avx2.hpp ----

// ---- detail/simd/blocks.hpp ----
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

// ---- end of detail/simd/blocks.hpp ----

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

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

// ---- end of detail/simd/sets.hpp ----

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

// ---- detail/simd/use_baseline.hpp ----
// Aims the next kernel body at the instruction set that every CPU of the target has, if there is one.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

#if defined(TACMAP_NO_SIMD)
#elif defined(__SSE2_MATH__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TACMAP_DETAIL_SSE2
#define TACMAP_DETAIL_SET sse2
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define TACMAP_DETAIL_NEON
#define TACMAP_DETAIL_SET neon
#endif

#define TACMAP_DETAIL_KERNEL inline
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_STEP __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_STEP __forceinline
#endif

// ---- end of detail/simd/use_baseline.hpp ----

// ---- detail/simd/grid_body.hpp ----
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

// ---- end of detail/simd/grid_body.hpp ----

// ---- detail/simd/use_avx2.hpp ----
// Aims the next kernel body at AVX2, if the compiler can build it without being given a flag.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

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

// ---- end of detail/simd/use_avx2.hpp ----

// ---- detail/simd/grid_body.hpp ----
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

// ---- end of detail/simd/grid_body.hpp ----

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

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

// ---- end of detail/grid_kernel.hpp ----

// ---- grid/labels.hpp ----
// Cells by name: A1 in the north-west to K0 in the south-east.

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tacmap {

/// column * divisions + row, counting from the north-west. Cell 0 is a cell like any other (GRID-2).
using CellId = std::int32_t;

/// A row's letter and a column's number.
using CellLabel = FixedText<3>;

/// What the last column is called. parse_cell() takes either.
enum class LastColumn : std::uint8_t {
    zero,     ///< As in World of Tanks, at any size: A1 A2 A3 A0.
    counted,  ///< A1 A2 A3 A4.
};

inline constexpr int default_divisions = 10;
inline constexpr int most_divisions = 25;

namespace detail {
inline constexpr std::string_view row_letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

constexpr Result<void> validate_cell(CellId cell, int divisions) {
    if (divisions < 1 || divisions > most_divisions) return Error::bad_divisions;
    if (cell < 0 || cell >= divisions * divisions) return Error::cell_outside_grid;
    return {};
}

constexpr std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return {text.data() + first, text.find_last_not_of(blanks) + 1 - first};
}
}  // namespace detail

/// A cell's row letter, skipping I, and its column number from 1 (GRID-4).
/// Refuses a cell outside the grid, and divisions outside 1..25 (GRID-5).
constexpr Result<CellLabel> cell_label(CellId cell, int divisions = default_divisions,
                                       LastColumn last = LastColumn::zero) {
    if (const auto valid = detail::validate_cell(cell, divisions); !valid) return valid.error();
    CellLabel label;
    label.append({detail::row_letters.data() + cell % divisions, 1});
    const int number = cell / divisions + 1;
    detail::append_number(label, last == LastColumn::zero ? number % divisions : number);
    return label;
}

/// The cell that a player typed: "E6", " e 6 ", or "k10" for K0. The error says what is wrong with it (GRID-10).
constexpr Result<CellId> parse_cell(std::string_view text, int divisions = default_divisions) {
    if (const auto valid = detail::validate_cell(0, divisions); !valid) return valid.error();
    text = detail::trimmed(text);
    if (text.empty()) return Error::label_malformed;
    const char letter = text[0] >= 'a' && text[0] <= 'z' ? static_cast<char>(text[0] - 'a' + 'A') : text[0];
    const std::string_view digits = detail::trimmed({text.data() + 1, text.size() - 1});
    if (letter < 'A' || letter > 'Z' || digits.empty() || digits.size() > 2) return Error::label_malformed;

    int number = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9') return Error::label_malformed;
        number = number * 10 + (digit - '0');
    }
    if (letter == 'I') return Error::label_row_is_i;
    const auto row = static_cast<int>(detail::row_letters.find(letter));
    if (row >= divisions) return Error::label_row_outside_grid;
    if (number > divisions) return Error::label_column_outside_grid;
    return (number + divisions - 1) % divisions * divisions + row;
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

/// Bounds divided into equal columns and as many rows.
class Grid {
public:
    /// Refuses empty or non-finite bounds, and divisions outside 1..25 (GRID-5, GRID-6).
    static Result<Grid> create(const Bounds& bounds, int divisions = default_divisions,
                               LastColumn last = LastColumn::zero) {
        if (!is_valid(bounds)) return Error::bad_bounds;
        if (const auto valid = detail::validate_cell(0, divisions); !valid) return valid.error();
        return Grid({bounds, divisions}, last);
    }

    const Bounds& bounds() const { return kernel_.bounds; }
    int divisions() const { return kernel_.divisions; }

    /// The cell nearest a finite point, which need not be on the map: admits() says that (GRID-2).
    Result<CellId> cell_at(WorldPoint point) const {
        if (!is_finite(point)) return Error::point_not_finite;
        return detail::cell_of_one(kernel_, point);
    }

    /// cell_at() of every point, or no_cell for one that is not finite. Returns the part of `cells` that it wrote.
    /// Too little room is a caller's bug: with assertions off, it stops when `cells` is full.
    Span<CellId> cells_at(const PointView& points, Span<CellId> cells) const {
        const std::size_t count = detail::room_for(points.size(), cells.size());
        detail::cells_of_many(kernel_, detail::lanes_of(points), count, cells.data());
        return {cells.data(), count};
    }

    /// The point is on the map, edges included (GRID-3).
    bool admits(WorldPoint point) const { return contains(bounds(), point); }

    /// A cell's north-west corner. That lies on grid lines, so it seldom maps back to the cell (GRID-8).
    Result<WorldPoint> corner(CellId cell) const { return point_in(cell, 0); }

    /// A cell's centre, which does map back where float32 can tell the cells apart (GRID-9).
    Result<WorldPoint> center(CellId cell) const { return point_in(cell, 0.5); }

    Result<CellLabel> label(CellId cell) const { return cell_label(cell, divisions(), last_); }
    Result<CellId> parse(std::string_view text) const { return parse_cell(text, divisions()); }

    /// The label of the cell nearest a finite point.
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
// The 210 by 210 plane on which World of Tanks lays out its minimap, whatever its size on screen.

namespace tacmap {

inline constexpr float plane_size = 210;

/// A place on that plane: u right, v down. It is no pixel.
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

/// A plane point's offset from the middle of the bounds, unclamped. It is no world position (GRID-11).
inline Result<WorldPoint> plane_to_offset(const Bounds& bounds, PlanePoint local) {
    return detail::plane_step(bounds, local, 0, 0);
}

/// A plane point's world position, unclamped (GRID-11).
inline Result<WorldPoint> plane_to_world(const Bounds& bounds, PlanePoint local) {
    return detail::plane_step(bounds, local, detail::middle_of(bounds.west, bounds.east),
                              detail::middle_of(bounds.south, bounds.north));
}

/// The inverse of plane_to_world() (GRID-12).
inline Result<PlanePoint> world_to_plane(const Bounds& bounds, WorldPoint point) {
    using detail::wide;
    if (const auto valid = detail::validate(bounds, point.x, point.y); !valid) return valid.error();
    return detail::narrow_point<PlanePoint>(
        (wide(point.x) - wide(bounds.west)) * wide(plane_size) / detail::width_of(bounds),
        (wide(bounds.north) - wide(point.y)) * wide(plane_size) / detail::height_of(bounds));
}

}  // namespace tacmap

// ---- end of grid/plane.hpp ----

// ---- end of grid.hpp ----

// ---- map.hpp ----
// The map: projection, picking, the camera's outline, screen markers and their drawing.

// ---- map/camera.hpp ----
// The game's camera, and the ground that it sees.

#include <array>
#include <cstddef>
#include <optional>

// ---- map/frame.hpp ----
// The geometry of a view in double, which projection, picking and clipping share. No part of the API.

// ---- detail/clip.hpp ----
// Cuts convex polygons and line segments to half-planes, boxes and circles.

#include <cmath>
#include <cstddef>

namespace tacmap::detail {

/// Circles are drawn with this many sides.
inline constexpr int circle_steps = 64;
inline constexpr double circle_step_degrees = 360.0 / circle_steps;

/// bearing() of a whole number of circle steps, from a table.
inline Vec circle_corner(int step) {
    static constexpr float sines[] = {0.0F,        0.09801714F, 0.19509032F, 0.29028466F, 0.38268343F, 0.47139674F,
                                      0.55557024F, 0.6343933F,  0.70710677F, 0.77301043F, 0.8314696F,  0.8819213F,
                                      0.9238795F,  0.95694035F, 0.98078525F, 0.9951847F,  1.0F};
    const auto sine = [](int at) {
        const int within_half = at % 32;
        const double value = wide(sines[lesser(within_half, 32 - within_half)]);
        return at % circle_steps < 32 ? value : -value;
    };
    return {sine(step), sine(step + 16)};
}

/// Room for half a circle that is cut by a box and a circle.
inline constexpr std::size_t most_corners = 112;
using Corners = FixedList<Vec, most_corners>;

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

    Corners corners() const {
        Corners polygon;
        const Vec in_turn[] = {low, {high.x, low.y}, high, {low.x, high.y}};
        for (const Vec corner : in_turn) polygon.push_back(corner);
        return polygon;
    }
};

inline void keep_in_box(Corners& polygon, const Box& box) {
    keep_where(polygon, [&](Vec point) { return point.x - box.low.x; });
    keep_where(polygon, [&](Vec point) { return box.high.x - point.x; });
    keep_where(polygon, [&](Vec point) { return point.y - box.low.y; });
    keep_where(polygon, [&](Vec point) { return box.high.y - point.y; });
}

/// Keeps the part within the regular polygon that is inscribed in a circle. Says whether anything was cut.
inline bool keep_in_circle(Corners& polygon, Vec center, double radius) {
    bool cut = false;
    for (int step = 0; step < circle_steps; ++step) {
        const Vec from = center + circle_corner(step) * radius;
        const Vec side = circle_corner(step + 1) - circle_corner(step);
        cut = keep_where(polygon, [&](Vec point) { return cross(point - from, side); }) || cut;
    }
    return cut;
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

    void keep_in_circle(Vec from, Vec to, Vec center, double radius) {
        const double distance = length(to - from);
        if (distance == 0) return;
        const Vec along = (to - from) * (1 / distance);
        const double miss = cross(along, center - from);
        const double half_chord = std::sqrt(greater(mul(radius, radius) - mul(miss, miss), 0.0));
        const double nearest = dot(along, center - from);
        if (length(from - center) > radius) enter = greater(enter, (nearest - half_chord) / distance);
        if (length(to - center) > radius) leave = lesser(leave, (nearest + half_chord) / distance);
    }
};

}  // namespace tacmap::detail

// ---- end of detail/clip.hpp ----

// ---- map/view.hpp ----
// Which part of the world a minimap shows, and where on the screen.

#include <cstdint>
#include <optional>

namespace tacmap {

enum class FrameShape : std::uint8_t {
    rect,    ///< The whole frame.
    circle,  ///< The largest circle centred in it (MAP-12).
};

enum class MapFit : std::uint8_t {
    contain,  ///< Keeps the map's aspect and centres it, leaving margins (MAP-1).
    stretch,  ///< Fills the frame, as World of Tanks does (MAP-13).
};

/// With only `frame` and `bounds` set, it shows the whole map, north up.
struct MapView {
    Rect frame{};                        ///< In logical units.
    Bounds bounds{};                     ///< The map's extent.
    std::optional<WorldPoint> center{};  ///< What is at the frame's centre; by default the middle of the bounds.
    float zoom = 1;                      ///< Above zero; 2 shows half as far (MAP-10).
    float heading = 0;                   ///< The compass direction that points up, in degrees (MAP-11).
    FrameShape shape = FrameShape::rect;
    MapFit fit = MapFit::contain;
    float ui_scale = 1;  ///< Physical pixels in a logical unit. Every pixel in and out is physical (MAP-14).
};

}  // namespace tacmap

// ---- end of map/view.hpp ----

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

/// The frame's shape, in physical pixels.
struct Frame {
    Vec center{};
    Vec half_size{};
    double reach = 0;  ///< The largest magnitude of a coordinate.
    bool round = false;

    Frame() = default;
    Frame(const Rect& logical, float ui_scale, FrameShape shape)
        : half_size(Vec{wide(logical.width), wide(logical.height)} * (wide(ui_scale) / 2)),
          round(shape == FrameShape::circle) {
        center = to_vec(logical) * wide(ui_scale) + half_size;
        reach = greater(magnitude(center.x) + half_size.x, magnitude(center.y) + half_size.y);
    }

    /// Without this, a third of a map's corners miss when their own pixel is clicked (MAP-6).
    double slack() const { return mul(reach, 0x1p-18); }
    double radius() const { return lesser(half_size.x, half_size.y); }
    Box box() const { return {center - half_size, center + half_size}; }

    bool contains(Vec pixel) const {
        const Vec offset = pixel - center;
        if (round) return dot(offset, offset) <= mul(radius() + slack(), radius() + slack());
        return magnitude(offset.x) <= half_size.x + slack() && magnitude(offset.y) <= half_size.y + slack();
    }

    /// Where the line from the centre to a pixel leaves the shape; the pixel itself if it is within.
    Vec rim(Vec pixel) const {
        if (contains(pixel)) return pixel;
        const Vec offset = pixel - center;
        return center + (round ? offset * (radius() / length(offset)) : to_box_edge(offset, half_size));
    }

    Vec nearest(Vec pixel) const { return round ? rim(pixel) : box().nearest(pixel); }
};

/// The one transform between the world and the frame.
struct MapTransform {
    Vec world_center{};
    Vec frame_center{};
    Vec scale{};  ///< Pixels in a unit east, and in a unit north.
    Vec up{};     ///< The heading's sine and cosine.

    Vec step_to_pixels(Vec step) const {
        const Vec scaled{mul(step.x, scale.x), mul(step.y, scale.y)};
        return {cross(scaled, up), -dot(scaled, up)};
    }

    // The sine and cosine were rounded, so their squares do not quite sum to 1.
    Vec step_to_world(Vec step) const {
        const double norm = dot(up, up);
        return {rounded(cross(step, up) / (norm * scale.x)), rounded(-dot(step, up) / (norm * scale.y))};
    }

    Vec to_pixel(Vec point) const { return frame_center + step_to_pixels(point - world_center); }
    Vec to_world(Vec pixel) const { return world_center + step_to_world(pixel - frame_center); }
};

}  // namespace tacmap::detail

// ---- end of map/frame.hpp ----

namespace tacmap {

/// A camera as it is this frame. Pass it to each call: one that is kept goes stale, or turns out to be a portrait's.
struct Camera {
    /// Column-major, in the host's axes, with clip y up. A row-vector matrix such as Unreal's has the same memory
    /// order. Clip z is never read, so any depth convention works.
    std::array<float, 16> view_projection{};
    Axes axes{};
    bool has_world = true;       ///< False for a portrait or another view of no world, which has no outline (CAM-3).
    bool frustum_culled = true;  ///< A view without frustum culling has no outline either.

    /// From the 16 floats or doubles of the host's matrix.
    template <class Real>
    static constexpr Camera from_matrix(const Real* sixteen, Axes host_axes) {
        Camera camera{{}, host_axes};
        for (std::size_t i = 0; i < 16; ++i) camera.view_projection[i] = static_cast<float>(sixteen[i]);
        return camera;
    }
};

/// A convex polygon on the ground, with no repeated corner. Empty when the camera sees none of the map.
using CameraOutline = FixedList<WorldPoint, 8>;

namespace detail {
inline Result<void> validate(const std::optional<Camera>& camera) {
    if (!camera) return Error::no_camera;
    for (const float element : camera->view_projection) {
        if (!all_finite(element)) return Error::camera_not_finite;
    }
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
}  // namespace detail

/// The part of the bounds that the camera sees, on flat ground at a height (CAM-1 to CAM-4).
/// It clips by the frustum's four sides and inverts nothing, so it stays right at the horizon.
inline Result<CameraOutline> camera_outline(const std::optional<Camera>& camera, const Bounds& bounds,
                                            float ground_height = 0) {
    using detail::Vec;
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (!is_valid(bounds)) return Error::bad_bounds;
    if (!detail::all_finite(ground_height)) return Error::point_not_finite;
    if (!camera->has_world || !camera->frustum_culled) return CameraOutline{};

    const detail::Box box = detail::box_of(bounds);
    detail::Corners seen = box.corners();
    constexpr Vec sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (const Vec side : sides) {
        detail::keep_where(seen, [&](Vec ground) {
            const detail::ClipPoint clip = detail::to_clip(*camera, ground, ground_height);
            return clip.w + detail::dot(side, {clip.x, clip.y});
        });
    }
    detail::tidy(seen);

    CameraOutline outline;
    bool in_front = false;
    for (const Vec corner : seen) {
        in_front = in_front || detail::to_clip(*camera, corner, ground_height).w > 0;
        if (!outline.full()) outline.push_back(detail::to_point<WorldPoint>(box.nearest(corner)));
    }
    return in_front ? outline : CameraOutline{};
}

}  // namespace tacmap

// ---- end of map/camera.hpp ----

// ---- map/draw_contacts.hpp ----
// Draws the host's units and buildings on the map.

#include <cstddef>
#include <optional>

// ---- core/contact_view.hpp ----
// The things that a map or a radar shows this frame.

#include <cstddef>
#include <optional>

namespace tacmap {

/// A borrowed list of Contact or RadarContact. The host keeps such a list, or lets tacmap read its own arrays.
template <class Item>
class ContactView {
public:
    /// Says what to show for the host's thing at an index, or that it is not shown. The answer's position is not read.
    using Describe = Callback<std::optional<Item>(std::size_t)>;

    ContactView() = default;

    /// A container of items, which must outlive the view and not be resized.
    template <class Container, class = detail::IfHolds<const Container, const Item>>
    ContactView(const Container& items) : positions_(PointView::of(items, &Item::position)), items_(std::data(items)) {}

    /// A temporary container would be gone before the draw.
    template <class Container, class = detail::IfHolds<const Container, const Item>, class = detail::IfOwns<Container>>
    ContactView(const Container&& items) = delete;

    /// The host's own positions, with a function that gives the rest.
    ContactView(const PointView& host_positions, const Describe& describe_item)
        : positions_(host_positions), describe_(describe_item) {}

    const PointView& positions() const { return positions_; }

    /// Calls `use(item)` unless the thing at this index is not shown.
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
    PointView positions_;
    const Item* items_ = nullptr;
    Describe describe_;
};

}  // namespace tacmap

// ---- end of core/contact_view.hpp ----

// ---- map/canvas.hpp ----
// Turns shapes into draw commands that are clipped to a view's frame (DRAW-2). No part of the API.

#include <cstddef>
#include <optional>

// ---- core/draw.hpp ----
// What tacmap asks the host to draw. Pixels are physical, and borrowed data lasts for the call.

#include <cstdint>
#include <optional>
#include <string_view>

namespace tacmap {

/// Commands arrive in this order, back to front (DRAW-1).
enum class Layer : std::uint8_t { terrain, fog, grid, contacts, entries, outline, pings };

/// Which member of a DrawCommand is set. A host ignores kinds that it does not know.
enum class DrawKind : std::uint8_t { rect, polyline, polygon, text, sprite };

/// From (0, 0) at an image's top-left to (1, 1) at its bottom-right.
struct TextureCoordinate {
    float u = 0;
    float v = 0;
};

/// A filled rectangle, already clipped.
struct RectCommand {
    Rect area;
    Color color;
};

/// A line through two or more points, whose centre line is already clipped.
struct PolylineCommand {
    Span<const Pixel> points;
    float width = 1;
    bool closed = false;  ///< The last point joins the first.
    Color color;
};

/// A filled convex polygon, already clipped: draw it as a fan. Its winding may be either way.
struct PolygonCommand {
    Span<const Pixel> points;
    Color color;  ///< Multiplies the image, if there is one.
    std::optional<ImageId> image{};
    Span<const TextureCoordinate> uvs{};  ///< One for each point when there is an image.
};

/// One line of text, which the host measures and clips.
struct TextCommand {
    std::string_view text;
    Pixel pixel;
    float size = 0;  ///< The font's height in pixels.
    Color color;
    float anchor_x = 0.5F;  ///< The fraction of the text's width that lies left of `pixel`.
    float anchor_y = 0.5F;  ///< The fraction of its height that lies above.
};

/// One of the host's images or models, which the host clips.
struct SpriteCommand {
    ImageId image = 0;
    Pixel center;
    float width = 0;
    float height = 0;
    float turn = 0;  ///< Degrees clockwise about the centre.
    std::optional<Color> tint{};
    Millis elapsed_ms = 0;   ///< For a ping's model: how far into its animation it is.
    Millis lifetime_ms = 0;  ///< For a ping's model: when it will go.
};

/// One thing to draw. Switch on `kind` and read the member of that name.
struct DrawCommand {
    DrawKind kind;
    Layer layer;
    std::optional<HostId> id;  ///< The contact, or the entry's owner, that this shows.
    union {
        RectCommand rect;
        PolylineCommand polyline;
        PolygonCommand polygon;
        TextCommand text;
        SpriteCommand sprite;
    };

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

// ---- detail/hull.hpp ----
// Mends a polygon that rounding has dented or twisted, so that a host can always draw it as a fan.

#include <cstddef>

namespace tacmap::detail {

/// It turns one way only and goes round once, as far as float32 could tell. It is tidy and not empty.
inline bool is_convex(const Corners& polygon) {
    const double tolerance = resolution_of(polygon);
    bool turns_left = false;
    bool turns_right = false;
    double walked = 0;
    Box box{polygon[0], polygon[0]};
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec corner = polygon[i];
        const Vec in = corner - polygon[i > 0 ? i - 1 : polygon.size() - 1];
        const Vec out = polygon[i + 1 < polygon.size() ? i + 1 : 0] - corner;
        const double margin = tolerance * length(in + out);
        turns_left = turns_left || cross(in, out) > margin;
        turns_right = turns_right || cross(in, out) < -margin;
        walked += magnitude(out.x) + magnitude(out.y);
        box = {{lesser(box.low.x, corner.x), lesser(box.low.y, corner.y)},
               {greater(box.high.x, corner.x), greater(box.high.y, corner.y)}};
    }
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

// ---- end of detail/hull.hpp ----

// ---- map/projection.hpp ----
// Between the world and the minimap. Drawing and picking share one transform, so they cannot disagree.

#include <cmath>
#include <cstddef>
#include <optional>

// ---- detail/map_kernel.hpp ----
// World points to pixels. The scalar code here defines the bits that every kernel gives.

#include <cstddef>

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

// ---- detail/simd/use_baseline.hpp ----
// Aims the next kernel body at the instruction set that every CPU of the target has, if there is one.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

#if defined(TACMAP_NO_SIMD)
#elif defined(__SSE2_MATH__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TACMAP_DETAIL_SSE2
#define TACMAP_DETAIL_SET sse2
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define TACMAP_DETAIL_NEON
#define TACMAP_DETAIL_SET neon
#endif

#define TACMAP_DETAIL_KERNEL inline
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_STEP __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_STEP __forceinline
#endif

// ---- end of detail/simd/use_baseline.hpp ----

// ---- detail/simd/map_body.hpp ----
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

// ---- end of detail/simd/map_body.hpp ----

// ---- detail/simd/use_avx2.hpp ----
// Aims the next kernel body at AVX2, if the compiler can build it without being given a flag.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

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

// ---- end of detail/simd/use_avx2.hpp ----

// ---- detail/simd/map_body.hpp ----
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

// ---- end of detail/simd/map_body.hpp ----

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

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

// ---- end of detail/map_kernel.hpp ----

namespace tacmap {

/// Where a world point is on the minimap.
struct MapSpot {
    Pixel pixel;          ///< Never clamped (MAP-2).
    bool inside = false;  ///< Within the bounds and the frame's shape (MAP-8).
    Pixel pinned;         ///< Clamped to the bounds, then to the shape: where a ping's marker goes (MAP-7).
    Pixel rim;            ///< Drawn in to the shape along its bearing: where an edge marker goes (MAP-9).
};

/// Takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy), for a shader (MAP-16).
struct Affine {
    float xx = 1, xy = 0, dx = 0;
    float yx = 0, yy = 1, dy = 0;
};

namespace detail {
class Canvas;
}  // namespace detail

/// A validated MapView. It is cheap, so make one each frame and it follows every resize and camera move.
class MapProjection {
public:
    /// Refuses an empty or non-finite frame or bounds, and a bad centre, heading, zoom or scale (MAP-4).
    static Result<MapProjection> create(const MapView& view) {
        if (!is_valid(view.frame)) return Error::bad_frame;
        if (!is_valid(view.bounds)) return Error::bad_bounds;
        if (view.center && !is_finite(*view.center)) return Error::point_not_finite;
        if (!detail::all_finite(view.heading)) return Error::heading_not_finite;
        if (!detail::is_positive(view.zoom)) return Error::bad_zoom;
        if (!detail::is_positive(view.ui_scale)) return Error::bad_ui_scale;
        const MapProjection projection(view);
        if (!projection.fits_float()) return Error::out_of_float_range;
        return projection;
    }

    const MapView& view() const { return view_; }

    /// The pixel of a point, never clamped. A non-finite point, or one absurdly far off, gives a non-finite pixel.
    Pixel to_pixel(WorldPoint point) const { return detail::project_one(kernel_, point); }

    /// to_pixel() of every point: the same bits, but for a NaN's sign and payload.
    /// Returns the part of `pixels` that it wrote, which must not overlap the points.
    /// Too little room is a caller's bug: with assertions off, it stops when `pixels` is full.
    Span<Pixel> to_pixels(const PointView& points, Span<Pixel> pixels) const {
        const std::size_t count = detail::room_for(points.size(), pixels.size());
        detail::project_many(kernel_, detail::lanes_of(points), count, pixels.data());
        return {pixels.data(), count};
    }

    /// All there is to know of a point's place; none for a non-finite point.
    std::optional<MapSpot> project(WorldPoint point) const {
        using detail::to_point;
        if (!is_finite(point)) return std::nullopt;
        const detail::Vec exact = transform_.to_pixel(detail::to_vec(point));
        const Pixel plain = to_pixel(point);
        const Pixel pixel = is_finite(plain) ? plain : to_point<Pixel>(exact);

        // A pixel that stopped at the end of float32 is not where the point is.
        const bool in_shape = frame_.contains(is_finite(plain) ? detail::to_vec(plain) : exact);
        const bool inside = in_shape && contains(view_.bounds, point);
        const detail::Vec on_map = transform_.to_pixel(detail::to_vec(clamp_to(view_.bounds, point)));
        return MapSpot{pixel, inside, inside ? pixel : to_point<Pixel>(frame_.nearest(on_map)),
                       in_shape ? pixel : to_point<Pixel>(frame_.rim(exact))};
    }

    /// The world point under a pixel, within the bounds; none in a margin or outside the shape (MAP-5, MAP-6).
    std::optional<WorldPoint> pick(Pixel pixel) const {
        if (!covers(pixel)) return std::nullopt;
        const detail::Vec point = transform_.to_world(detail::to_vec(pixel));
        const detail::Vec on_map = detail::box_of(view_.bounds).nearest(point);
        if (detail::magnitude(point.x - on_map.x) * transform_.scale.x > frame_.slack() ||
            detail::magnitude(point.y - on_map.y) * transform_.scale.y > frame_.slack()) {
            return std::nullopt;
        }
        return detail::to_point<WorldPoint>(on_map);
    }

    /// The pixel is within the frame's shape. In a margin it picks nothing, but a host may still want to consume it.
    bool covers(Pixel pixel) const { return is_finite(pixel) && frame_.contains(detail::to_vec(pixel)); }

    /// pick(), but a pixel that misses is first drawn in to the shape, and its point to the bounds. None if not finite.
    std::optional<WorldPoint> pick_nearest(Pixel pixel) const {
        if (!is_finite(pixel)) return std::nullopt;
        const detail::Vec point = transform_.to_world(frame_.nearest(detail::to_vec(pixel)));
        return pick(pixel).value_or(detail::to_point<WorldPoint>(detail::box_of(view_.bounds).nearest(point)));
    }

    /// What the whole map covers, without the view's centre, zoom and heading (MAP-15).
    Rect content_rect() const {
        const detail::Vec scale = fitted_scale();
        const detail::Vec size{scale.x * detail::width_of(view_.bounds), scale.y * detail::height_of(view_.bounds)};
        return detail::rect_of({frame_.center - size * 0.5, frame_.center + size * 0.5});
    }

    /// The frame in physical pixels: the scissor rectangle for sprites and text.
    Rect frame_rect() const { return detail::rect_of(frame_.box()); }

    /// Where a finite compass heading points on the map, in degrees clockwise from up, below 360 (DRAW-8).
    float turn_of(float heading) const {
        if (!detail::all_finite(heading)) return 0;
        if (transform_.scale.x == transform_.scale.y) {
            return detail::wrap_degrees(std::fmod(detail::wide(heading), 360.0) -
                                        std::fmod(detail::wide(view_.heading), 360.0));
        }
        const detail::Vec step = transform_.step_to_pixels(detail::bearing(detail::wide(heading)));
        return detail::heading_of({step.x, -step.y});
    }

    Affine world_to_pixel() const {
        return affine(transform_.step_to_pixels({1, 0}), transform_.step_to_pixels({0, 1}), transform_.to_pixel({}));
    }

    Affine pixel_to_world() const {
        return affine(transform_.step_to_world({1, 0}), transform_.step_to_world({0, 1}), transform_.to_world({}));
    }

private:
    friend class detail::Canvas;

    explicit MapProjection(const MapView& valid) : view_(valid), frame_(valid.frame, valid.ui_scale, valid.shape) {
        using detail::to_point;
        transform_ = {valid.center ? detail::to_vec(*valid.center) : detail::middle_of(valid.bounds), frame_.center,
                      fitted_scale() * detail::wide(valid.zoom), detail::bearing(detail::wide(valid.heading))};
        const auto anchor = to_point<WorldPoint>(transform_.world_center);
        const auto anchor_pixel = to_point<Pixel>(transform_.to_pixel(detail::to_vec(anchor)));
        const Affine matrix = world_to_pixel();
        kernel_ = {anchor, anchor_pixel, matrix.xx, matrix.xy, matrix.yx, matrix.yy, transform_.up.x != 0};
    }

    detail::Vec fitted_scale() const {
        const double across = 2 * frame_.half_size.x / detail::width_of(view_.bounds);
        const double down = 2 * frame_.half_size.y / detail::height_of(view_.bounds);
        if (view_.fit == MapFit::stretch) return {across, down};
        return {detail::lesser(across, down), detail::lesser(across, down)};
    }

    bool fits_float() const {
        const auto is_normal = [](double size) {
            return size >= detail::smallest_normal_float && size <= detail::largest_float;
        };
        return is_normal(transform_.scale.x) && is_normal(transform_.scale.y) && is_normal(frame_.reach) &&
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

}  // namespace tacmap

// ---- end of map/projection.hpp ----

namespace tacmap::detail {

/// What the commands of one shape have in common.
struct Ink {
    Layer layer = Layer::terrain;
    Color color;
    std::optional<HostId> id{};
};

class Canvas {
public:
    explicit Canvas(const MapProjection& projection)
        : frame_(projection.frame_),
          transform_(projection.transform_),
          bounds_(box_of(projection.view().bounds)),
          ui_scale_(wide(projection.view().ui_scale)) {}

    const Frame& frame() const { return frame_; }
    const Box& bounds() const { return bounds_; }
    double physical(float logical) const { return mul(wide(logical), ui_scale_); }

    Corners to_pixels(Corners world) const {
        for (Vec& corner : world) corner = transform_.to_pixel(corner);
        return world;
    }

    /// A rectangle in pixels.
    template <class Sink>
    void fill(const Box& box, const Ink& ink, Sink& sink) const {
        if (frame_.round && !well_inside_circle(box)) {
            // On a copy: cutting twice along one line would leave a corner in the middle of that edge.
            Corners trial = box.corners();
            if (keep_in_circle(trial, frame_.center, frame_.radius())) return fill(box.corners(), ink, sink);
        }
        const Rect area = rect_of({frame_.box().nearest(box.low), frame_.box().nearest(box.high)});
        if (area.width > 0 && area.height > 0) send(RectCommand{area, ink.color}, ink, sink);
    }

    /// A convex polygon in pixels.
    template <class Sink>
    void fill(const Corners& polygon, const Ink& ink, Sink& sink) const {
        const Pixels points = clipped(polygon);
        if (!points.empty()) send(PolygonCommand{points, ink.color}, ink, sink);
    }

    /// An image over a rectangle of the world.
    template <class Sink>
    void paint(const Box& world, ImageId image, const Ink& ink, Sink& sink) const {
        const Pixels points = clipped(to_pixels(world.corners()));
        FixedList<TextureCoordinate, most_corners> uvs;
        const Vec size = world.high - world.low;
        for (const Pixel point : points) {
            const Vec under = world.nearest(transform_.to_world(to_vec(point)));
            uvs.push_back({narrow((under.x - world.low.x) / size.x), narrow((world.high.y - under.y) / size.y)});
        }
        if (!points.empty()) send(PolygonCommand{points, ink.color, image, uvs}, ink, sink);
    }

    /// The edge of a convex polygon in pixels.
    template <class Sink>
    void outline(const Corners& polygon, float width, const Ink& ink, Sink& sink) const {
        const Pixels points = clipped(polygon);
        if (!points.empty()) send(PolylineCommand{points, narrow(physical(width)), true, ink.color}, ink, sink);
    }

    /// An open line through world points, which is cut to the bounds too.
    template <class Sink>
    void stroke(Span<const Vec> world, float width, const Ink& ink, Sink& sink) const {
        Pixels run;
        const auto extend = [&](Vec exact) {
            const auto point = to_point<Pixel>(frame_.nearest(exact));
            if (run.empty() || run[run.size() - 1] != point) run.push_back(point);
        };
        const auto finish = [&] {
            if (run.size() > 1) send(PolylineCommand{run, narrow(physical(width)), false, ink.color}, ink, sink);
            run.clear();
        };
        for (std::size_t i = 1; i < world.size(); ++i) {
            const Vec from = transform_.to_pixel(world[i - 1]);
            const Vec to = transform_.to_pixel(world[i]);
            Stretch kept;
            kept.keep_in_box(world[i - 1], world[i], bounds_);
            kept.keep_in_box(from, to, frame_.box());
            if (frame_.round) kept.keep_in_circle(from, to, frame_.center, frame_.radius());

            if (kept.empty() || kept.enter > 0) finish();
            if (kept.empty()) continue;
            if (run.empty()) extend(between(from, to, kept.enter));
            extend(between(to, from, 1 - kept.leave));
            if (kept.leave < 1) finish();
        }
        finish();
    }

    template <class Command, class Sink>
    static void send(const Command& what, const Ink& ink, Sink& sink) {
        const DrawCommand command(ink.layer, what, ink.id);
        sink(command);
    }

private:
    using Pixels = FixedList<Pixel, most_corners>;

    /// Spares nearly every contact the polygon clipper. The factor is just under the inscribed polygon's least reach.
    bool well_inside_circle(const Box& box) const {
        const Vec low = box.low - frame_.center;
        const Vec high = box.high - frame_.center;
        const Vec farthest{greater(-low.x, high.x), greater(-low.y, high.y)};
        return dot(farthest, farthest) <= frame_.radius() * frame_.radius() * 0.9975;
    }

    Pixels clipped(Corners polygon) const {
        keep_in_box(polygon, frame_.box());
        if (frame_.round) keep_in_circle(polygon, frame_.center, frame_.radius());
        // At an absurd zoom or size, a cut can be off by more than the frame is wide.
        for (Vec& corner : polygon) corner = frame_.nearest(corner);
        tidy(polygon);
        if (!polygon.empty() && !is_convex(polygon)) {
            polygon = hull_of(polygon);
            tidy(polygon);
        }
        Pixels points;
        for (const Vec corner : polygon) points.push_back(to_point<Pixel>(corner));
        return points;
    }

    Frame frame_;
    MapTransform transform_;
    Box bounds_;
    double ui_scale_;
};

}  // namespace tacmap::detail

// ---- end of map/canvas.hpp ----

namespace tacmap {

/// A unit or building as the minimap shows it (DRAW-6).
struct Contact {
    HostId id = 0;
    WorldPoint position{};
    Color color{};
    float size = 4;                  ///< The side of its square or sprite, in logical units. Zero draws nothing.
    std::optional<ImageId> image{};  ///< A sprite in place of the square, tinted with `color`.
    float heading = 0;               ///< Turns the sprite: degrees clockwise from north.
    bool edge_marker = false;        ///< Out of view, it is an arrow at the frame's edge that keeps its bearing.
    bool upright = false;            ///< The sprite ignores `heading`, and does not turn with the map.
};

namespace detail {
inline bool shows(const MapProjection& projection, const Canvas& canvas, WorldPoint position, Pixel pixel) {
    return contains(projection.view().bounds, position) && is_finite(pixel) && canvas.frame().contains(to_vec(pixel));
}

template <class Sink>
void draw_mark(const MapProjection& projection, const Canvas& canvas, const Contact& contact, Pixel pixel, Layer layer,
               Sink& sink) {
    const Ink ink{layer, contact.color, contact.id};
    const double size = canvas.physical(contact.size);
    if (contact.image) {
        const float turn = contact.upright ? 0 : projection.turn_of(contact.heading);
        Canvas::send(SpriteCommand{*contact.image, pixel, narrow(size), narrow(size), turn, contact.color}, ink, sink);
    } else {
        const Vec half = Vec{size, size} * 0.5;
        canvas.fill(Box{to_vec(pixel) - half, to_vec(pixel) + half}, ink, sink);
    }
}

template <class Sink>
void draw_edge_marker(const Canvas& canvas, const Contact& contact, Pixel rim, Sink& sink) {
    const Vec tip = to_vec(rim);
    const Vec offset = tip - canvas.frame().center;
    const double size = canvas.physical(contact.size);
    const Vec outward = length(offset) > 0 ? offset * (size / length(offset)) : Vec{0, -size};
    const Vec across{-outward.y, outward.x};
    Corners arrow;
    arrow.push_back(tip);
    arrow.push_back(tip - outward * 2 + across);
    arrow.push_back(tip - outward * 2 - across);
    canvas.fill(arrow, {Layer::contacts, contact.color, contact.id}, sink);
}
}  // namespace detail

/// Calls `sink(const DrawCommand&)` for each contact that shows, in list order.
template <class Sink>
void draw_contacts(const MapProjection& projection, const ContactView<Contact>& contacts, Sink&& sink) {
    const detail::Canvas canvas(projection);
    constexpr std::size_t batch = 128;
    Pixel pixels[batch];
    for (std::size_t first = 0; first < contacts.positions().size(); first += batch) {
        const PointView positions = contacts.positions().slice(first, batch);
        projection.to_pixels(positions, pixels);
        for (std::size_t i = 0; i < positions.size(); ++i) {
            const WorldPoint position = on_ground(positions[i]);
            contacts.visit(first + i, [&](const Contact& contact) {
                if (!detail::is_positive(contact.size)) return;
                if (detail::shows(projection, canvas, position, pixels[i])) {
                    detail::draw_mark(projection, canvas, contact, pixels[i], Layer::contacts, sink);
                } else if (const auto spot = contact.edge_marker ? projection.project(position) : std::nullopt) {
                    detail::draw_edge_marker(canvas, contact, spot->rim, sink);
                }
            });
        }
    }
}

}  // namespace tacmap

// ---- end of map/draw_contacts.hpp ----

// ---- map/draw_ground.hpp ----
// Draws what lies flat on the map: terrain, fog and the camera's outline. Each calls `sink(const DrawCommand&)`.

#include <cstdint>
#include <optional>

namespace tacmap {

/// A texture with north at the top, or a plain colour.
struct MapSurface {
    std::optional<ImageId> image{};
    Color color{};  ///< Multiplies the image.
};

/// What the terrain's texture shows (DRAW-3).
enum class TerrainCover : std::uint8_t {
    bounds,  ///< Just the map.
    square,  ///< The centred square on the map's longer side, as in Warcraft III.
};

/// How the camera's outline looks.
struct OutlineStyle {
    Color color{};
    float width = 1;  ///< In logical units. One that is not finite and above zero draws nothing.
};

namespace detail {
template <class Sink>
void draw_surface(const Canvas& canvas, const Box& world, const MapSurface& surface, Layer layer, Sink& sink) {
    if (surface.image) return canvas.paint(world, *surface.image, {layer, surface.color}, sink);
    canvas.fill(canvas.to_pixels(world.corners()), {layer, surface.color}, sink);
}
}  // namespace detail

/// One polygon that fills the frame's shape.
template <class Sink>
void draw_background(const MapProjection& projection, Color color, Sink&& sink) {
    const detail::Canvas canvas(projection);
    const detail::Frame& frame = canvas.frame();
    // Oversized, so that the frame's own edges make every corner.
    canvas.fill(detail::Box{frame.center - frame.half_size * 2, frame.center + frame.half_size * 2}.corners(),
                {Layer::terrain, color}, sink);
}

/// One polygon that moves, turns and clips with the view (DRAW-4).
template <class Sink>
void draw_terrain(const MapProjection& projection, const MapSurface& terrain, TerrainCover cover, Sink&& sink) {
    const Bounds& bounds = projection.view().bounds;
    detail::Box world = detail::box_of(bounds);
    if (cover == TerrainCover::square) {
        const double side = detail::greater(detail::width_of(bounds), detail::height_of(bounds));
        const detail::Vec half = detail::Vec{side, side} * 0.5;
        world = {detail::middle_of(bounds) - half, detail::middle_of(bounds) + half};
    }
    detail::draw_surface(detail::Canvas(projection), world, terrain, Layer::terrain, sink);
}

/// The same for fog, which always covers just the bounds.
template <class Sink>
void draw_fog(const MapProjection& projection, const MapSurface& fog, Sink&& sink) {
    const detail::Canvas canvas(projection);
    detail::draw_surface(canvas, canvas.bounds(), fog, Layer::fog, sink);
}

/// A closed line around what camera_outline() gave (DRAW-9).
template <class Sink>
void draw_outline(const MapProjection& projection, const CameraOutline& outline, const OutlineStyle& style,
                  Sink&& sink) {
    if (!detail::is_positive(style.width)) return;
    detail::Corners world;
    for (const WorldPoint corner : outline) world.push_back(detail::to_vec(corner));
    const detail::Canvas canvas(projection);
    canvas.outline(canvas.to_pixels(world), style.width, {Layer::outline, style.color}, sink);
}

}  // namespace tacmap

// ---- end of map/draw_ground.hpp ----

// ---- map/screen.hpp ----
// Markers over the game's own view, for things on it, beside it or behind the camera.

#include <cstdint>
#include <optional>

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

// ---- end of map/screen.hpp ----

// ---- end of map.hpp ----

// ---- minimap.hpp ----
// The client's Minimap, with the topics that it joins.

// ---- minimap/client.hpp ----
// The client's minimap: pings, history, input, entries and drawing in one value.

#include <cstddef>
#include <optional>
#include <string_view>

// ---- overlay/draw_entries.hpp ----
// Draws owned entries, asking the host where the live ones are.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

// ---- overlay/entries.hpp ----
// Marks that a feature adds to the minimap and owns, beside the host's contacts.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap {

enum class EntryKind : std::uint8_t {
    icon,        ///< A square or a sprite.
    range_ring,  ///< A circle of `radius`.
    direction,   ///< A line of length `radius` along the heading.
    sweep,       ///< A filled sector of `radius`, `arc` wide about the heading.
};

/// One mark (DRAW-7). Its position and heading are snapshots unless it has keys for them (ENTRY-4).
struct Entry {
    EntryKind kind = EntryKind::icon;
    HostId owner = 0;  ///< The feature that added it.
    WorldPoint position{};
    float heading = 0;                     ///< Degrees clockwise from north.
    std::optional<HostId> position_key{};  ///< Whose position it follows, resolved at each draw.
    std::optional<HostId> heading_key{};   ///< Whose heading it follows: a turret's, say.
    float radius = 0;                      ///< In world units, so it follows the zoom.
    float arc = 0;                         ///< Degrees, from 0 to 360.
    Color color{};                         ///< Entries lie over the contacts, so a sweep wants a low alpha.
    float size = 1;                        ///< An icon's side or a line's width, in logical units.
    std::optional<ImageId> image{};        ///< An icon's sprite.
    bool visible = true;
    bool upright = false;  ///< An icon's sprite ignores the heading, and does not turn with the map.
};

/// Names one entry for as long as it lives. The default handle names none (ENTRY-1).
struct EntryHandle {
    std::uint32_t index = 0;
    std::uint64_t generation = 0;
};

constexpr bool operator==(EntryHandle a, EntryHandle b) { return a.index == b.index && a.generation == b.generation; }
constexpr bool operator!=(EntryHandle a, EntryHandle b) { return !(a == b); }

/// The entries of one minimap. A stale handle is refused, and so is a full table: nothing is evicted.
template <std::size_t Capacity = 32>
class EntryTable {
    static_assert(Capacity > 0, "a capacity must be at least 1");

public:
    /// Refuses a non-finite value, a negative radius or size, and an arc outside 0..360 (ENTRY-3).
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

    Result<Entry> get(EntryHandle handle) const {
        if (!holds(handle)) return Error::stale_handle;
        return *table_[handle.index].entry;
    }

    /// Replaces an entry, which keeps its handle.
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

    /// Removes all that a feature added, when it stops, and returns how many that was (ENTRY-6).
    std::size_t remove_owner(HostId owner) {
        const std::size_t before = size();
        for (Slot& slot : table_) {
            if (slot.entry && slot.entry->owner == owner) slot.entry.reset();
        }
        return before - size();
    }

    /// Removes every entry. Their handles stay stale for good.
    void clear() {
        for (Slot& slot : table_) slot.entry.reset();
    }

    std::size_t size() const {
        std::size_t count = 0;
        for_each([&count](const Entry&) { ++count; });
        return count;
    }

    /// Calls `visit(const Entry&)` for each entry, by slot.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (const Slot& slot : table_) {
            if (slot.entry) visit(*slot.entry);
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

/// Resolves entries' keys. An entry whose key gives nothing, or nothing finite, is not drawn (ENTRY-4).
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

inline Vec reach_of(const Entry& entry, Vec step) { return to_vec(entry.position) + step * wide(entry.radius); }

template <class Sink>
void draw_sweep(const Canvas& canvas, const Entry& entry, const Ink& ink, Sink& sink) {
    const int pieces = entry.arc > 180 ? 2 : 1;  // A wider sector is not convex.
    const double piece_arc = wide(entry.arc) / pieces;
    const int steps = greater(static_cast<int>(std::ceil(piece_arc / circle_step_degrees)), 1);
    const double start = std::fmod(wide(entry.heading), 360.0) - mul(wide(entry.arc), 0.5);
    for (int piece = 0; piece < pieces; ++piece) {
        Corners sector;
        sector.push_back(to_vec(entry.position));
        for (int step = 0; step <= steps; ++step) {
            sector.push_back(reach_of(entry, bearing(start + rounded(piece_arc * (piece * steps + step) / steps))));
        }
        keep_in_box(sector, canvas.bounds());
        canvas.fill(canvas.to_pixels(sector), ink, sink);
    }
}

template <class Sink>
void draw_entry(const MapProjection& projection, const Canvas& canvas, const Entry& entry, Sink& sink) {
    const Ink ink{Layer::entries, entry.color, entry.owner};
    if (entry.kind == EntryKind::icon) {
        const Pixel pixel = projection.to_pixel(entry.position);
        if (entry.size == 0 || !shows(projection, canvas, entry.position, pixel)) return;
        Contact icon{entry.owner, entry.position, entry.color, entry.size, entry.image, entry.heading};
        icon.upright = entry.upright;
        draw_mark(projection, canvas, icon, pixel, Layer::entries, sink);
    } else if (entry.kind == EntryKind::range_ring) {
        Corners ring;
        for (int step = 0; step <= circle_steps; ++step) ring.push_back(reach_of(entry, circle_corner(step)));
        canvas.stroke(ring, entry.size, ink, sink);
    } else if (entry.kind == EntryKind::direction) {
        const Vec ends[] = {to_vec(entry.position), reach_of(entry, bearing(wide(entry.heading)))};
        canvas.stroke(ends, entry.size, ink, sink);
    } else {
        draw_sweep(canvas, entry, ink, sink);
    }
}
}  // namespace detail

/// Calls `sink(const DrawCommand&)` for each entry that shows. A hidden entry's keys are never resolved (ENTRY-5).
template <std::size_t Capacity, class Sink>
void draw_entries(const MapProjection& projection, const EntryTable<Capacity>& entries, ViewerState viewer,
                  const LiveKeys& keys, Sink&& sink) {
    if (viewer != ViewerState::playing) return;
    const detail::Canvas canvas(projection);
    entries.for_each([&](const Entry& stored) {
        if (!stored.visible) return;
        if (const auto entry = detail::resolved(stored, keys)) detail::draw_entry(projection, canvas, *entry, sink);
    });
}

}  // namespace tacmap

// ---- end of overlay/draw_entries.hpp ----

// ---- overlay/generation.hpp ----
// Keeps work that was put off from landing in a world that has since been replaced.

#include <cstdint>

namespace tacmap {

/// One life of the world: a replay seek, a reconnect or a new arena begins another. The first is 0, and the host
/// numbers the rest without using a number twice (GEN-2).
using Generation = std::uint64_t;

/// Goes with a callback or a deferred placement, to say which world it was meant for.
struct ArenaToken {
    Generation generation = 0;
    HostId space = 0;
};

/// What the host knows of an entity when the deferred work comes due.
struct EntityState {
    Generation generation = 0;
    HostId space = 0;
    bool ready = false;  ///< Its appearance has loaded.
};

/// Refuses a token from another generation (GEN-3).
constexpr Result<void> check_token(const ArenaToken& token, Generation current) {
    if (token.generation != current) return Error::stale_token;
    return {};
}

/// Refuses unless the token and the entity are current, and the entity is ready and in the token's space (GEN-4).
constexpr Result<void> check_placement(const ArenaToken& token, const EntityState& entity, Generation current) {
    if (const auto valid = check_token(token, current); !valid) return valid;
    if (entity.generation != current) return Error::stale_entity;
    if (!entity.ready) return Error::entity_not_ready;
    if (entity.space != token.space) return Error::wrong_space;
    return {};
}

}  // namespace tacmap

// ---- end of overlay/generation.hpp ----

// ---- minimap/draw_grid.hpp ----
// Draws the grid's lines and labels over a map.

#include <cstdint>
#include <string_view>

namespace tacmap {

enum class GridLabels : std::uint8_t {
    none,
    edges,  ///< Letters down the west edge and numbers along the north. A zoomed view may show none.
    cells,  ///< A label in each cell, which suits a zoomed view.
};

/// How the grid over the view's bounds looks (DRAW-5).
struct GridStyle {
    int divisions = default_divisions;  ///< From 1 to 25; any other draws no grid.
    GridLabels labels = GridLabels::edges;
    Color line_color{255, 255, 255, 64};
    Color label_color{255, 255, 255, 192};
    float label_size = 10;  ///< In logical units. One that is not finite and above zero draws no labels.
    float line_width = 1;   ///< The same for the lines.
    LastColumn last_column = LastColumn::zero;
};

/// Calls `sink(const DrawCommand&)` for each inner line, and then for each label that is in view.
template <class Sink>
void draw_grid(const MapProjection& projection, const GridStyle& style, Sink&& sink) {
    const int count = style.divisions;
    if (!detail::validate_cell(0, count)) return;
    const detail::Canvas canvas(projection);
    const auto at = [&](double columns, double rows) {
        return detail::grid_point(projection.view().bounds, count, columns, rows);
    };
    const auto line = [&](detail::Vec from, detail::Vec to) {
        const detail::Vec ends[] = {from, to};
        if (detail::is_positive(style.line_width))
            canvas.stroke(ends, style.line_width, {Layer::grid, style.line_color}, sink);
    };
    const auto write = [&](std::string_view text, detail::Vec point) {
        const auto spot = projection.project(detail::to_point<WorldPoint>(point));
        if (!spot || !spot->inside) return;
        const float size = detail::narrow(canvas.physical(style.label_size));
        detail::Canvas::send(TextCommand{text, spot->pixel, size, style.label_color}, {Layer::grid, {}}, sink);
    };

    for (int column = 1; column < count; ++column) line(at(column, 0), at(column, count));
    for (int row = 1; row < count; ++row) line(at(0, row), at(count, row));
    if (!detail::is_positive(style.label_size)) return;
    if (style.labels == GridLabels::edges) {
        for (int row = 0; row < count; ++row) write({cell_label(row, count)->c_str(), 1}, at(0.2, row + 0.5));
        for (int column = 0; column < count; ++column) {
            write(cell_label(column * count, count, style.last_column)->c_str() + 1, at(column + 0.5, 0.2));
        }
    } else if (style.labels == GridLabels::cells) {
        for (int column = 0; column < count; ++column) {
            for (int row = 0; row < count; ++row) {
                write(*cell_label(column * count + row, count, style.last_column), at(column + 0.5, row + 0.5));
            }
        }
    }
}

}  // namespace tacmap

// ---- end of minimap/draw_grid.hpp ----

// ---- minimap/draw_pings.hpp ----
// Draws the live pings over a map.

#include <cstddef>
#include <optional>

namespace tacmap {

/// How pings look on the map. A size or scale that is not finite and above zero draws nothing.
struct PingLook {
    float marker_scale = 1;   ///< Enlarges the generic marker, which is 8 logical units across.
    float model_size = 16;    ///< In logical units.
    bool tint_model = false;  ///< Warcraft III's model keeps its own colours; a plain sprite wants the ping's.
    /// With a value, a ping out of view keeps its bearing, this many logical units in from the frame's edge.
    /// With none, or one that is negative or not finite, it is clamped to the edge as in OpenRealm.
    std::optional<float> edge_inset{};
};

namespace detail {
inline Pixel ping_pixel(const MapProjection& projection, const Canvas& canvas, WorldPoint position,
                        std::optional<float> inset) {
    if (!inset || !all_finite(*inset) || *inset < 0) return projection.project(position)->pinned;
    const MapSpot spot = *projection.project(clamp_to(projection.view().bounds, position));
    if (spot.inside) return spot.pixel;
    Frame inner = canvas.frame();
    const double margin = lesser(canvas.physical(*inset), inner.radius());
    inner.half_size = inner.half_size - Vec{margin, margin};
    return to_point<Pixel>(inner.rim(to_vec(spot.rim)));
}
}  // namespace detail

/// Calls `sink(const DrawCommand&)` for each live ping, oldest first, pinned to the map's edge (DRAW-10, MARK-2).
/// With a model, that is a sprite; without, the generic marker (MARK-5).
template <std::size_t Capacity, class Sink>
void draw_pings(const MapProjection& projection, const PingRing<Capacity>& pings, Millis now,
                std::optional<ImageId> model, const PingLook& look, Sink&& sink) {
    const float logical_size = model ? look.model_size : look.marker_scale;
    if (!detail::is_positive(logical_size)) return;
    const detail::Canvas canvas(projection);
    const float size = detail::narrow(canvas.physical(logical_size));
    for (const auto& [ping, arrived] : pings.live(now)) {
        const Pixel pixel = detail::ping_pixel(projection, canvas, ping.position(), look.edge_inset);
        const Millis age = elapsed(arrived, now);
        const detail::Ink ink{Layer::pings, ping.color()};
        if (model) {
            SpriteCommand sprite{*model, pixel, size, size, 0, ping.color(), age, ping.lifetime_ms()};
            if (!look.tint_model) sprite.tint.reset();
            detail::Canvas::send(sprite, ink, sink);
            continue;
        }
        for (const Rect& part : ping_marker(pixel, age, ping.has_extra_effects(), size)) {
            if (is_valid(part)) canvas.fill(detail::box_of(part), ink, sink);
        }
    }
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
    bool consumed = false;               ///< If not, the event goes on to the game.
    std::optional<WorldPoint> camera{};  ///< Move the camera here.
    std::optional<WorldPoint> signal{};  ///< Ask the server to signal here.
};

/// What a drag does while the pointer is off the map.
enum class DragOffMap : std::uint8_t {
    pauses,        ///< As in OpenRealm, so a quick flick stops short of the edge.
    follows_edge,  ///< It asks for the nearest point on the map.
};

/// The state between pointer events. Pixels are physical.
class MapPointer {
public:
    /// The left button goes down. On the map, that moves the camera and starts a drag (INPUT-1), or signals (SIGNAL-2).
    PointerResult press(const MapProjection& projection, Pixel pixel) {
        if (signal_cursor_ && !is_finite(pixel)) return {true};
        const std::optional<WorldPoint> point = projection.pick(pixel);
        if (!point) return {};
        if (signal_cursor_) return click_world(*point);
        drag_ = projection;
        return {true, point};
    }

    /// The pointer moves. A drag keeps the view of its press, so a map that follows the camera does not run away
    /// (INPUT-2, INPUT-3).
    PointerResult move(Pixel pixel, DragOffMap off_map = DragOffMap::pauses) const {
        if (!drag_) return {};
        return {true, off_map == DragOffMap::follows_edge ? drag_->pick_nearest(pixel) : drag_->pick(pixel)};
    }

    /// The left button goes up, which is consumed if it ends a drag.
    PointerResult release() {
        const bool was_dragging = dragging();
        drag_.reset();
        return {was_dragging};
    }

    /// The signal command turns the cursor on. It does not toggle (SIGNAL-1).
    void begin_signal() { signal_cursor_ = true; }

    /// A click on the world or an entity: consumed only by the signal cursor (SIGNAL-1, SIGNAL-3).
    PointerResult click_world(WorldPoint point) {
        if (!signal_cursor_) return {};
        if (!is_finite(point)) return {true};
        signal_cursor_ = false;
        return {true, std::nullopt, point};
    }

    /// Escape or a right click. Says whether it was consumed, so that the host keeps its pending command (SIGNAL-4).
    bool cancel_signal() {
        const bool was_on = signal_cursor_;
        signal_cursor_ = false;
        return was_on;
    }

    bool dragging() const { return drag_.has_value(); }
    bool signal_cursor() const { return signal_cursor_; }

private:
    std::optional<MapProjection> drag_;
    bool signal_cursor_ = false;
};

/// The signal cursor's colour for a player's colour index, which wraps. Refuses an empty table (SIGNAL-5).
constexpr Result<Color> signal_cursor_color(Span<const Color> team_colors, std::size_t color_index) {
    if (team_colors.empty()) return Error::no_team_colors;
    return team_colors[color_index % team_colors.size()];
}

}  // namespace tacmap

// ---- end of minimap/input.hpp ----

namespace tacmap {

/// What the host shows this frame. Every part may be left out.
struct MapScene {
    std::optional<MapSurface> terrain{};
    TerrainCover terrain_cover = TerrainCover::bounds;
    std::optional<MapSurface> fog{};
    std::optional<GridStyle> grid{};
    ContactView<Contact> contacts{};
    ViewerState viewer = ViewerState::playing;
    LiveKeys live{};
    std::optional<Camera> camera{};  ///< For the outline. One that camera_outline() refuses draws none.
    float ground_height = 0;
    OutlineStyle outline{};
    PingLook ping_look{};
    std::optional<Color> background{};  ///< Fills the frame's shape, margins too, under the terrain.
};

/// These may change at any time, and a clear keeps them.
struct MinimapSettings {
    std::optional<Bounds> camera_bounds{};  ///< Every camera request is clamped to these (RECALL-1).
    RecallPrecedence precedence = RecallPrecedence::history;
    DragOffMap drag_off_map = DragOffMap::pauses;
};

/// A plain value: copy it to roll back. It moves no camera and reveals no fog; it only answers with requests.
template <std::size_t Pings = 16, std::size_t Alerts = 8, std::size_t Entries = 32>
class Minimap {
public:
    MinimapSettings settings;

    /// Shows a ping from `now`, and adds it to the history if it is remembered.
    void add(const Ping& ping, Millis now) {
        pings_.add(ping, now);
        history_.add(ping);
    }

    /// decode() and add() in one. A refused payload changes nothing (PING-5).
    DecodedPing receive(Bytes bytes, Millis now) {
        const DecodedPing packet = decode(bytes);
        if (packet.ping) add(*packet.ping, now);
        return packet;
    }

    /// Takes the ping model's name, and its id if the host could load it (MARK-5).
    ModelChoice set_ping_model(std::string_view name, std::optional<ImageId> loaded) {
        return model_.set(name, loaded);
    }

    /// The recall key, Space in Warcraft III. See AlertHistory::press_recall().
    Recall press_recall(bool repeat = false, const QuickPosition& quick = {}) {
        return within_camera_bounds(history_.press_recall(repeat, quick, settings.precedence));
    }

    // Pointer events. MapPointer has their contracts; these clamp its camera requests.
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

    /// On a disconnect or a map reset: drops pings, history, drag and signal cursor. Entries stay (HIST-6).
    void clear() {
        pings_.clear();
        history_.clear();
        pointer_ = {};
    }

    /// On a replay seek, a reconnect or a new arena: clears, and removes every entry. Refuses the current number
    /// (GEN-1).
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

    /// Calls `sink(const DrawCommand&)` for everything on the map, back to front (DRAW-1).
    template <class Sink>
    void draw(const MapProjection& projection, const MapScene& scene, Millis now, Sink&& sink) const {
        if (scene.background) draw_background(projection, *scene.background, sink);
        if (scene.terrain) draw_terrain(projection, *scene.terrain, scene.terrain_cover, sink);
        if (scene.fog) draw_fog(projection, *scene.fog, sink);
        if (scene.grid) draw_grid(projection, *scene.grid, sink);
        draw_contacts(projection, scene.contacts, sink);
        draw_entries(projection, entries_, scene.viewer, scene.live, sink);
        if (const auto outline = camera_outline(scene.camera, projection.view().bounds, scene.ground_height)) {
            draw_outline(projection, *outline, scene.outline, sink);
        }
        draw_pings(projection, pings_, now, model_.image(), scene.ping_look, sink);
    }

private:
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
// Finds the ground under a point. A probe measures; collision response and vehicle physics are the host's.

#include <cstdint>
#include <optional>

namespace tacmap {

/// What to search.
struct GroundProbe {
    WorldPoint3 origin{};
    float distance = 0;            ///< How far above and below. A long probe may meet a bridge or a roof first.
    std::uint32_t skip_flags = 0;  ///< The host's categories to leave out, not the ones to look for.
};

/// The directed segment that the host tests against its static geometry.
struct GroundSegment {
    WorldPoint3 start{};
    WorldPoint3 end{};
    std::uint32_t skip_flags = 0;
};

/// The first surface on a segment.
struct GroundHit {
    WorldPoint3 point{};
    WorldPoint3 normal{};
    std::uint32_t material = 0;
};

/// Calls `test(const GroundSegment&)` once, from above to below. It returns a std::optional<GroundHit>, and so does
/// this: a miss is absent, never height 0 (PROBE-1, PROBE-2). Refuses a bad probe and a non-finite hit (PROBE-4).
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

/// The hit's height, or a fallback that says that it is one (PROBE-3).
constexpr GroundHeight ground_height(const std::optional<GroundHit>& hit, float fallback = 0) {
    return hit ? GroundHeight{hit->point.z, false} : GroundHeight{fallback, true};
}

}  // namespace tacmap

// ---- end of overlay/ground.hpp ----

// ---- overlay/trace.hpp ----
// One point in every space, to log when a mark is in the wrong place.

namespace tacmap {

/// Each stage from the world to the screen.
struct PointTrace {
    WorldPoint source;
    NormalizedPoint normalized;
    Rect content_rect;
    float ui_scale = 1;
    Pixel pixel;
};

/// Refuses a non-finite point (TRACE-1).
inline Result<PointTrace> trace_point(const MapProjection& projection, WorldPoint point) {
    const auto normalized = normalize(projection.view().bounds, point);
    if (!normalized) return normalized.error();
    return PointTrace{point, *normalized, projection.content_rect(), projection.view().ui_scale,
                      projection.project(point)->pixel};
}

}  // namespace tacmap

// ---- end of overlay/trace.hpp ----

// ---- end of overlay.hpp ----

// ---- end of minimap.hpp ----

// ---- radar.hpp ----
// The radar: projection, classification, compass, coordinates, wire fields and the panel.

// ---- radar/classify.hpp ----
// Asheron's Call's rules for who is on the radar, in what colour and what shape.

#include <cstdint>
#include <optional>

// ---- radar/blips.hpp ----
// Any game's things on a radar: which are in range, and which is under the cursor.

#include <cstddef>
#include <cstdint>
#include <optional>

// ---- radar/colors.hpp ----
// The colours of blips, bright and dim.

#include <cstddef>
#include <cstdint>

namespace tacmap {

/// Asheron's Call's ten, with their numbers on the wire (BLIP-1).
enum class RadarColor : std::uint8_t { blue = 1, gold, white, purple, red, pink, green, yellow, cyan, bright_green };

namespace detail {
/// A channel of `value` out of `full` as a byte, at 0.65 if dim, with halves rounded up (BLIP-2).
constexpr std::uint8_t blip_channel(int value, int full, bool dim) {
    return static_cast<std::uint8_t>((value * 255 * (dim ? 65 : 100) + full * 50) / (full * 100));
}
}  // namespace detail

/// A named colour's bytes. A value that is no enumerator is white.
constexpr Color radar_rgb(RadarColor name, bool dim = false) {
    constexpr int percent[11][3] = {{100, 100, 100}, {25, 66, 100}, {100, 67, 0},  {100, 100, 100},
                                    {75, 39, 100},   {100, 25, 39}, {100, 66, 75}, {0, 50, 25},
                                    {100, 100, 50},  {0, 100, 100}, {0, 100, 0}};
    const auto& rgb = percent[name <= RadarColor::bright_green ? static_cast<std::size_t>(name) : 0];
    return {detail::blip_channel(rgb[0], 100, dim), detail::blip_channel(rgb[1], 100, dim),
            detail::blip_channel(rgb[2], 100, dim), 255};
}

/// A blip's colour near the viewer's height, and far from it. Converts from a RadarColor or any Color.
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

/// Asheron's Call's shapes, with the selection's outline and the viewer's own marker.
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

/// A glyph's offsets from its blip, y down, by y and then x (BLIP-5).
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
// From the world to a radar that is centred on the viewer and turns with it.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

// ---- detail/radar_kernel.hpp ----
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
};

/// The eight bytes behind a RadarBlip.
struct BlipRecord {
    std::uint32_t index_and_dim = 0;  ///< Dim is the top bit.
    std::int16_t x = 0, y = 0;
};

inline WorldPoint3 to_viewer_frame(const RadarKernel& radar, WorldPoint3 point) {
    const float east = point.x - radar.viewer.x;
    const float north = point.y - radar.viewer.y;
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

// ---- detail/simd/use_baseline.hpp ----
// Aims the next kernel body at the instruction set that every CPU of the target has, if there is one.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

#if defined(TACMAP_NO_SIMD)
#elif defined(__SSE2_MATH__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TACMAP_DETAIL_SSE2
#define TACMAP_DETAIL_SET sse2
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define TACMAP_DETAIL_NEON
#define TACMAP_DETAIL_SET neon
#endif

#define TACMAP_DETAIL_KERNEL inline
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_STEP __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_STEP __forceinline
#endif

// ---- end of detail/simd/use_baseline.hpp ----

// ---- detail/simd/radar_body.hpp ----
// The radar's sweep of many points at once, with no branch on the data. radar_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// One block's work is a chain too long for the CPU to overlap with the next, so it is cut into three stages, and each
/// call of take() gives each stage a different block. At first the later stages hold blocks of which nothing is seen.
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

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        store_blips<Kind>();
        place_blips();
        const Floats east = block.east - viewer_east;
        const Floats north = block.north - viewer_north;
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

/// Writes BlipRecords from `next` on and moves it past them. Returns how many points it took.
TACMAP_DETAIL_KERNEL std::size_t sweep_blocks(Tag, const RadarKernel& radar, const Lanes& points, std::size_t count,
                                              unsigned char*& next) {
    const Ints infinity = opaque(splat(static_cast<std::int32_t>(infinity_bits)));
    RadarBlocks kernel{splat(signed_as(points.east, radar.viewer.x)),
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
                       {}};
    const std::size_t taken = for_each_block(kernel, points, count);
    next = kernel.next;
    return taken;
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/simd/radar_body.hpp ----

// ---- detail/simd/use_avx2.hpp ----
// Aims the next kernel body at AVX2, if the compiler can build it without being given a flag.
// sets.hpp explains the scheme. Meant to be included many times.

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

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

// ---- end of detail/simd/use_avx2.hpp ----

// ---- detail/simd/radar_body.hpp ----
// The radar's sweep of many points at once, with no branch on the data. radar_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// One block's work is a chain too long for the CPU to overlap with the next, so it is cut into three stages, and each
/// call of take() gives each stage a different block. At first the later stages hold blocks of which nothing is seen.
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

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        store_blips<Kind>();
        place_blips();
        const Floats east = block.east - viewer_east;
        const Floats north = block.north - viewer_north;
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

/// Writes BlipRecords from `next` on and moves it past them. Returns how many points it took.
TACMAP_DETAIL_KERNEL std::size_t sweep_blocks(Tag, const RadarKernel& radar, const Lanes& points, std::size_t count,
                                              unsigned char*& next) {
    const Ints infinity = opaque(splat(static_cast<std::int32_t>(infinity_bits)));
    RadarBlocks kernel{splat(signed_as(points.east, radar.viewer.x)),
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
                       {}};
    const std::size_t taken = for_each_block(kernel, points, count);
    next = kernel.next;
    return taken;
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif

// ---- end of detail/simd/radar_body.hpp ----

// ---- detail/simd/use_none.hpp ----
// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

// ---- end of detail/simd/use_none.hpp ----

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

// ---- end of detail/radar_kernel.hpp ----

namespace tacmap {

/// The defaults are Asheron's Call's (RADAR-8).
struct RadarSettings {
    Pixel center{60, 60};      ///< In the panel's own pixels.
    float radius = 50;         ///< The pixels that the range stands for. With the centre, it stays within 32767.
    float outdoor_range = 75;  ///< In world units, above 1 and at most 1e9. The last unit of it is not shown.
    float indoor_range = 25;
    float dim_height = 5;  ///< A thing this far above or below, or more, is dim.
};

/// The player whose radar it is. Only radar_contact() reads the last three.
struct RadarViewer {
    WorldPoint3 position{};
    float heading = 0;  ///< The body's, not the camera's, in degrees clockwise from north.
    bool outdoors = true;
    std::optional<HostId> id{};
    std::uint32_t flags = 0;  ///< Its description bits.
    HostId monarch = 0;       ///< As on the wire, 0 is nobody.
};

/// A place as the viewer sees it.
struct RadarOffset {
    float right = 0;
    float forward = 0;
    float up = 0;
};

/// A thing that is on the radar.
class RadarBlip {
public:
    /// Its place among the points of the sweep; 0 from project().
    constexpr std::size_t index() const { return record_.index_and_dim & ~detail::sign_bit; }
    /// In the panel's own pixels (RADAR-5).
    constexpr WholePixel pixel() const { return {record_.x, record_.y}; }
    /// It is well above or below the viewer (RADAR-6).
    constexpr bool dim() const { return (record_.index_and_dim & detail::sign_bit) != 0; }

private:
    friend class RadarProjection;
    detail::BlipRecord record_;
};

/// A validated viewer and settings. Make one each frame.
class RadarProjection {
public:
    /// Refuses a non-finite viewer, and settings outside their limits (RADAR-7, RADAR-8).
    static Result<RadarProjection> create(const RadarViewer& viewer, const RadarSettings& settings = {}) {
        if (!is_finite(viewer.position)) return Error::point_not_finite;
        if (!detail::all_finite(viewer.heading)) return Error::heading_not_finite;
        if (!within_limits(settings)) return Error::bad_radar_settings;
        return RadarProjection(viewer, settings);
    }

    float heading() const { return heading_; }
    Pixel center() const { return kernel_.center; }
    float radius() const { return radius_; }

    /// A world point in the viewer's frame (RADAR-3).
    RadarOffset offset_of(WorldPoint3 point) const {
        const WorldPoint3 relative = detail::to_viewer_frame(kernel_, point);
        return {relative.x, relative.y, relative.z};
    }

    /// The blip of a point; none if it is out of range or not finite (RADAR-4, RADAR-7).
    std::optional<RadarBlip> project(WorldPoint3 point) const { return project_offset(offset_of(point)); }

    /// The same for a point that is already in the viewer's frame.
    std::optional<RadarBlip> project_offset(RadarOffset offset) const {
        const WorldPoint3 relative{offset.right, offset.forward, offset.up};
        if (!detail::in_reach(kernel_, relative)) return std::nullopt;
        RadarBlip blip;
        blip.record_ = detail::blip_of_one(kernel_, relative, 0);
        return blip;
    }

    /// project() of every point: returns the blips in order, at the start of `buffer` (RADAR-9).
    /// The buffer has room for one blip a point, and all of that may be overwritten. There are at most 2^31 points.
    /// Too little room is a caller's bug: with assertions off, it leaves out the points beyond the buffer's size.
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
    Span<const WholePixel> glyph = glyph_pixels(RadarGlyph::plus);  ///< Or any offsets of the host's.
};

/// Calls `visit(const RadarContact&, WholePixel, bool dim)` for each contact in range, in list order.
template <class Visit>
void for_each_blip(const RadarProjection& projection, const ContactView<RadarContact>& contacts, Visit&& visit) {
    constexpr std::size_t batch = 128;
    RadarBlip buffer[batch];
    for (std::size_t first = 0; first < contacts.positions().size(); first += batch) {
        for (const RadarBlip& blip : projection.sweep(contacts.positions().slice(first, batch), buffer)) {
            contacts.visit(first + blip.index(),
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

/// The index of the pixel nearest the cursor, within six pixels (PANEL-2).
constexpr std::optional<std::size_t> nearest_blip(Span<const WholePixel> blips, WholePixel cursor) {
    detail::NearestBlip nearest(cursor);
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < blips.size(); ++i) {
        if (nearest.offer(blips[i])) found = std::optional(i);
    }
    return found;
}

/// The id of the contact that a cursor, in the panel's own pixels, hovers over (PANEL-2).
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

/// The server's word on whether an object shows. The wire may carry other values, which do not.
enum class RadarBehavior : std::uint8_t { undefined, show_never, show_movement, show_attacking, show_always };

/// An object's place in the viewer's fellowship.
enum class Fellowship : std::uint8_t { none, member, leader };

/// What the client knows of an object.
struct RadarObject {
    HostId id = 0;
    WorldPoint3 position{};
    std::optional<RadarBehavior> behavior{};
    bool has_physics = true;
    std::uint32_t item_type = 0;
    std::uint32_t flags = 0;  ///< Of object_flag.
    std::optional<std::uint8_t> color_override{};
    Fellowship fellowship = Fellowship::none;
    HostId monarch = 0;  ///< As on the wire, 0 is nobody.
};

/// It may be on the radar. Whether it moves or fights plays no part (RADAR-1, RADAR-2).
constexpr bool is_showable(const RadarObject& object) {
    return object.has_physics && (object.flags & object_flag::hidden) == 0 &&
           object.behavior >= RadarBehavior::show_movement && object.behavior <= RadarBehavior::show_always;
}

/// Its colour (BLIP-3).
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
    if (object.fellowship != Fellowship::none) return RadarColor::bright_green;
    if (is(object_flag::admin) && !is(object_flag::hidden_admin)) return RadarColor::cyan;
    if (is(object_flag::player_killer)) return RadarColor::red;
    if (is(object_flag::player_killer_lite)) return RadarColor::pink;
    if (is(object_flag::free_player_killer)) return RadarColor::gold;
    return RadarColor::white;
}

/// Its shape, which tells how it stands to the viewer (BLIP-4).
constexpr RadarGlyph blip_glyph(const RadarObject& object, const RadarViewer& viewer) {
    if ((object.flags & object_flag::hidden) != 0) return RadarGlyph::none;
    if (object.fellowship == Fellowship::leader) return RadarGlyph::triangle;
    if (object.fellowship == Fellowship::member) return RadarGlyph::inverted_triangle;
    if (object.monarch != 0 && object.monarch == viewer.monarch) return RadarGlyph::box;
    const std::uint32_t both = object.flags & viewer.flags;
    if ((both & (object_flag::player_killer | object_flag::player_killer_lite)) != 0) return RadarGlyph::x;
    return RadarGlyph::plus;
}

/// All three rules in one; none for the viewer itself and for what is not showable.
constexpr std::optional<RadarContact> radar_contact(const RadarObject& object, const RadarViewer& viewer) {
    if (object.id == viewer.id || !is_showable(object)) return std::nullopt;
    return RadarContact{object.id, object.position, blip_color(object), glyph_pixels(blip_glyph(object, viewer))};
}

}  // namespace tacmap

// ---- end of radar/classify.hpp ----

// ---- radar/compass.hpp ----
// The four letters that orbit the radar as the viewer turns.

#include <cmath>
#include <cstdint>

namespace tacmap {

/// The tokens' size and how far each orbits from the centre, in pixels. Other clients differ by up to half a pixel.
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

/// Places the tokens, rounding exactly where acdream does (COMPASS-1).
/// Refuses a non-finite heading, a negative token size, and a centre or radius beyond 32767.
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

using CoordinateText = FixedText<15>;

/// The cell is under the sky, which decides the radar's range (COORD-1).
constexpr bool is_outdoors(std::uint32_t cell) { return (cell & 0xFFFFU) < 0x100; }

/// North-south and then east-west; none indoors or off the world (COORD-2).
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

// ---- radar/painter.hpp ----
// Turns a radar panel into draw commands (PANEL-9). No part of the API.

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

/// In logical pixels from the panel's top-left. The defaults are retail's.
struct RadarLayout {
    WholeSize size{120, 140};
    Rect face{0, 0, 120, 120};
    Rect footer{0, 120, 120, 18};
    Rect lock{6, 6, 27, 27};
    Rect handle{87, 6, 27, 27};
    CompassLayout compass{};
    bool has_buttons = true;  ///< False for a radar that is fixed in the interface: it has no lock and no handle.

    /// Retail's layout around a face of another diameter than its 120. Blips, letters and buttons keep their size.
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

    /// The centre and radius that suit the face, for the RadarProjection that goes with this layout.
    RadarSettings radar_settings() const {
        const float half_width = detail::mul(face.width, 0.5F);
        const float half_height = detail::mul(face.height, 0.5F);
        return {{face.x + half_width, face.y + half_height}, detail::lesser(half_width, half_height) - 10};
    }
};

/// The images of the panel's parts. The defaults are retail's RenderSurface ids.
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

/// Retail's ids for the layout, its elements and its properties, for a host that reads the data files.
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

namespace tacmap {

/// The colours of a panel that has no skin. `text` is the coordinates' colour with a skin too.
struct RadarStyle {
    Color face{10, 20, 28, 230};
    Color lines{96, 140, 160, 255};
    Color text{};
};

/// Every part may be left out.
struct RadarScene {
    ContactView<RadarContact> contacts{};  ///< Without the viewer.
    std::optional<std::uint32_t> cell{};   ///< The viewer's, for radar_coordinates().
    bool show_coordinates = true;          ///< The CoordinatesOnRadar option (COORD-3).
    std::optional<RadarSkin> skin{};       ///< With none, the panel is drawn from plain shapes and needs no images.
    RadarStyle style{};
    std::string_view footer_text{};  ///< Any other game's coordinates. If not empty, the footer shows this instead.
};

}  // namespace tacmap

// ---- end of radar/scene.hpp ----

namespace tacmap::detail {

template <class Sink>
struct RadarPainter {
    const RadarProjection& projection;
    const RadarScene& scene;
    const RadarLayout& layout;
    Vec origin;  ///< The panel's top-left, in logical pixels.
    double ui_scale;
    Sink& sink;

    void draw(std::optional<HostId> selected, bool locked) const {
        const auto coordinates = scene.cell && scene.show_coordinates ? radar_coordinates(*scene.cell) : std::nullopt;
        const std::string_view footer =
            coordinates && scene.footer_text.empty() ? coordinates->view() : scene.footer_text;
        background(!footer.empty());
        compass();
        if (!footer.empty()) write(footer, layout.footer, 10);
        blips(selected);
        if (layout.has_buttons) buttons(locked);
    }

private:
    void background(bool with_footer) const {
        if (scene.skin) {
            sprite(Layer::terrain, scene.skin->face, layout.face);
            if (with_footer) sprite(Layer::terrain, scene.skin->footer, layout.footer);
            return;
        }
        Pixel points[circle_steps];
        const auto circle = [&](Vec center, float radius) {
            for (int i = 0; i < circle_steps; ++i) points[i] = place(center + circle_corner(i) * wide(radius));
            return Span<const Pixel>(points);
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
        const auto stamp = [&](Span<const WholePixel> offsets, WholePixel at, Color color, std::optional<HostId> id) {
            for (const WholePixel offset : offsets)
                fill(Layer::contacts, to_vec(at) + to_vec(offset), {1, 1}, color, id);
        };
        for_each_blip(projection, scene.contacts, [&](const RadarContact& contact, WholePixel pixel, bool dim) {
            const Color color = dim ? contact.color.dim : contact.color.bright;
            stamp(contact.glyph, pixel, color, contact.id);
            if (contact.id == selected) stamp(glyph_pixels(RadarGlyph::selection), pixel, color, contact.id);
        });
        const WholePixel center{static_cast<int>(projection.center().x), static_cast<int>(projection.center().y)};
        stamp(glyph_pixels(RadarGlyph::player), center, radar_rgb(RadarColor::bright_green), std::nullopt);
    }

    void buttons(bool locked) const {
        if (scene.skin) {
            sprite(Layer::entries, locked ? scene.skin->locked : scene.skin->unlocked, layout.lock);
            if (!locked) sprite(Layer::entries, scene.skin->handle, layout.handle);
            return;
        }
        // A padlock and a grip, each in its button's outer corner, clear of the compass.
        const Vec body = to_vec(layout.lock) + Vec{0, 4};
        const Vec hinge = body + Vec{locked ? 1.5 : 5.5, 0};
        const Pixel shackle[] = {place(hinge), place(hinge + Vec{0, -3}), place(hinge + Vec{4, -3}),
                                 place(hinge + Vec{4, locked ? 0.0 : -1.0})};
        send(Layer::entries, PolylineCommand{shackle, scaled(1), false, scene.style.lines});
        fill(Layer::entries, body, {7, 5}, scene.style.lines);
        if (locked) return;
        for (int bar = 0; bar < 3; ++bar) {
            const Vec corner = to_vec(layout.handle) + Vec{size(layout.handle).x - 8, wide(1 + 3 * bar)};
            fill(Layer::entries, corner, {8, 1}, scene.style.lines);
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
        const DrawCommand command(layer, what, id);
        sink(command);
    }
};

}  // namespace tacmap::detail

// ---- end of radar/painter.hpp ----

// ---- radar/tick.hpp ----
// The radar's cadence.

#include <optional>

namespace tacmap {

inline constexpr Millis radar_tick_ms = 25;

/// Comes due every 25 ms, keeping its phase however late it is asked (PANEL-3).
class RadarTick {
public:
    /// Says whether an update is due. The first call's is, and a long gap gives only one.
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
    bool consumed = false;              ///< If not, the event goes on to the game.
    std::optional<HostId> selected{};   ///< The object that this press selected.
    std::optional<WholePixel> moved{};  ///< A finished move: store it for the character, and restore() it later.
    std::optional<bool> locked{};       ///< The lock button was pressed: its new state, to store as well.
};

/// A plain value that holds ids, never objects. Its position is in logical pixels, and cursors are physical (PANEL-8).
class RadarPanel {
public:
    /// A panel of another layout than retail's. Refuses a negative size, an empty part and a bad compass.
    static Result<RadarPanel> create(const RadarLayout& layout) {
        if (layout.size.width < 0 || layout.size.height < 0 || !is_valid(layout.face) || !is_valid(layout.footer) ||
            !is_valid(layout.lock) || !is_valid(layout.handle) || !detail::within_limits(layout.compass, {})) {
            return Error::bad_panel_layout;
        }
        RadarPanel panel;
        panel.layout_ = layout;
        return panel;
    }

    /// The logical size of the window that the panel stays within. Refuses a negative size and a bad scale.
    Result<void> set_root(WholeSize root, float ui_scale = 1) {
        if (root.width < 0 || root.height < 0) return Error::bad_panel_layout;
        if (!detail::is_positive(ui_scale)) return Error::bad_ui_scale;
        root_ = root;
        ui_scale_ = ui_scale;
        return {};
    }

    /// Puts the panel where the host stored it, locked or not, and ends any drag (PANEL-6).
    void restore(WholePixel stored) {
        requested_ = stored;
        drag_.reset();
    }

    /// Locking cancels a drag, and the panel goes back to where that began (PANEL-7).
    void set_locked(bool lock) {
        locked_ = lock;
        if (lock) drag_.reset();
    }

    /// Mirrors a selection that was made elsewhere in the game.
    void select(std::optional<HostId> id) { selected_ = id; }

    /// On a replay seek, a reconnect or a new arena: drops hover and selection, and restarts the tick (PANEL-7).
    void begin_generation() {
        hovered_ = selected_ = std::nullopt;
        tick_ = {};
    }

    /// Call each frame. Every 25 ms it follows the blips under a still cursor, and says that it did (PANEL-3, PANEL-4).
    bool update(const RadarProjection& projection, const RadarScene& scene, Millis now) {
        const bool due = tick_.advance(now);
        if (due) refresh_hover(projection, scene);
        return due;
    }

    /// The cursor moves, or with none, leaves the window. A drag consumes that.
    PanelResult move(const RadarProjection& projection, const RadarScene& scene, std::optional<Pixel> cursor) {
        cursor_ = cursor && is_finite(*cursor) ? cursor : std::nullopt;
        if (drag_ && cursor_) drag_->position = within_root(logical_cursor() - drag_->grip);
        refresh_hover(projection, scene);
        return {dragging()};
    }

    /// The left button goes down: on the lock, the handle or a blip, in that order (PANEL-4, PANEL-5).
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

    /// The left button goes up, which finishes a drag.
    PanelResult release() {
        if (!drag_) return {};
        restore(position());
        return {true, std::nullopt, requested_};
    }

    /// The top-left corner, within the root. A panel that a small window pushed aside goes back later (PANEL-7).
    WholePixel position() const { return within_root(detail::to_vec(drag_ ? drag_->position : requested_)); }
    bool locked() const { return locked_; }
    bool dragging() const { return drag_.has_value(); }
    /// The object whose name is the tooltip.
    std::optional<HostId> hovered() const { return hovered_; }
    std::optional<HostId> selected() const { return selected_; }

    /// Calls `sink(const DrawCommand&)` for the whole panel, back to front (PANEL-9, BLIP-6). The face is on
    /// Layer::terrain, the ring, compass and text on `grid`, the blips on `contacts` and the buttons on `entries`.
    template <class Sink>
    void draw(const RadarProjection& projection, const RadarScene& scene, Sink&& sink) const {
        const detail::RadarPainter<Sink> painter{
            projection, scene, layout_, detail::to_vec(position()), detail::wide(ui_scale_), sink};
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
        hovered_ = at && !drag_ ? contact_under(projection, scene.contacts, *at) : std::nullopt;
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
// The two radar bytes of Asheron's Call's PublicWeenieDesc.

#include <cstddef>
#include <cstdint>
#include <optional>

namespace tacmap {

/// The header flags that announce the two bytes.
inline constexpr std::uint32_t header_has_blip_color = 0x00100000;
inline constexpr std::uint32_t header_has_radar_behavior = 0x00800000;

/// For the RadarObject members of the same names. Absent is not zero (WIRE-2).
struct RadarFields {
    std::optional<std::uint8_t> color_override{};
    std::optional<RadarBehavior> behavior{};
};

/// What decode_radar_fields() read. `consumed` is set on a refusal too.
struct [[nodiscard]] DecodedRadarFields {
    Result<RadarFields> fields;
    std::size_t consumed;
};

/// Reads the bytes that follow the priority field (flag 0x40000). Too few are refused, and all consumed (WIRE-1,
/// WIRE-3).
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
