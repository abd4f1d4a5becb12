// Reads positions straight from the host's own arrays, without copying them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../detail/base/lanes.hpp"
#include "axes.hpp"
#include "geometry.hpp"
#include "span.hpp"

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
    PointView& operator=(detail::TemporaryThatWouldDangle) = delete;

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

namespace detail {
/// Puts `answer(WorldPoint3)` in each point's std::optional, or none if `is_usable(WorldPoint3)` is false. Returns the
/// part of `answers` that it filled.
template <class Optional, class IsUsable, class Answer>
Span<Optional> answer_each(const PointView& points, Span<Optional> answers, IsUsable is_usable, Answer answer) {
    const std::size_t count = room_for(points.size(), answers.size());
    for (std::size_t i = 0; i < count; ++i) {
        const WorldPoint3 point = points[i];
        if (is_usable(point)) {
            answers[i].emplace() = answer(point);
        } else {
            answers[i].reset();
        }
    }
    return {answers.data(), count};
}
}  // namespace detail

}  // namespace tacmap
