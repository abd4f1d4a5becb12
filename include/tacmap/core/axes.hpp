// Converts between the host's axes and tacmap's east, north and up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../detail/base/host_vector.hpp"
#include "../detail/base/plane.hpp"
#include "geometry.hpp"
#include "result.hpp"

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
    /// For three.js. North is -z, where a new camera looks.
    static constexpr Axes three_js() { return {Axis::plus_x, Axis::minus_z, Axis::plus_y}; }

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
