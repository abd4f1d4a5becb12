// Seeded points in every layout, and the buffer that every implementation writes to.
#pragma once

#include <cstddef>
#include <memory>
#include <random>
#include <vector>

#include <tacmap/core/point_view.hpp>

#include "jobs.hpp"

namespace bench {

inline constexpr std::size_t most_points = 1048576;

/// Points spread evenly over some bounds in random order, from 10 below zero to 10 above.
class Field {
public:
    explicit Field(const tacmap::Bounds& bounds) {
        std::mt19937 random(17);
        const auto between = [&random](float low, float high) {
            return low + (high - low) * (static_cast<float>(random() >> 8U) * 0x1p-24F);
        };
        for (std::size_t i = 0; i < most_points; ++i) {
            // Multiples of 1/1024 survive the trip through the far origin, so every layout holds the same values.
            const auto snap = [](float value) { return static_cast<float>(static_cast<long>(value * 1024)) / 1024; };
            const WorldPoint3 point{snap(between(bounds.west, bounds.east)), snap(between(bounds.south, bounds.north)),
                                    snap(between(-10, 10))};
            pairs_.push_back({point.x, point.y});
            triples_.push_back(point);
            entities_.push_back({i, point, {}});
            x_.push_back(point.x);
            y_.push_back(point.y);
            z_.push_back(point.z);
            doubles_.push_back({far_origin + point.x, far_origin + point.y, far_origin + point.z});
        }
    }

    Points first(std::size_t count, Layout layout = Layout::packed) const {
        return {layout,    count,     pairs_.data(), triples_.data(), entities_.data(),
                x_.data(), y_.data(), z_.data(),     doubles_.data()};
    }

private:
    std::vector<WorldPoint> pairs_;
    std::vector<WorldPoint3> triples_;
    std::vector<Entity> entities_;
    std::vector<float> x_, y_, z_;
    std::vector<DoublePoint> doubles_;
};

/// The points as tacmap reads them.
inline tacmap::PointView view_of(const Points& points, bool with_height) {
    using tacmap::PointView;
    using tacmap::Span;
    switch (points.layout) {
        case Layout::entities:
            return PointView::of(Span<const Entity>(points.entities, points.count), &Entity::position);
        case Layout::separate: return PointView::separate(points.x, points.y, points.z, points.count);
        case Layout::doubles:
            return PointView::of(Span<const DoublePoint>(points.doubles, points.count))
                .relative_to(far_origin, far_origin, far_origin);
        case Layout::packed: break;
    }
    if (with_height) return Span<const WorldPoint3>(points.triples, points.count);
    return Span<const WorldPoint>(points.pairs, points.count);
}

alignas(64) inline unsigned char output_memory[most_points * sizeof(WorldPoint3)];

/// Room for `count` zeroed results. It is the same memory each time, so no implementation gets a luckier address.
template <class Result>
Result* fresh_output(std::size_t count) {
    static_assert(sizeof(Result) <= sizeof(WorldPoint3));
    auto* const first = reinterpret_cast<Result*>(output_memory);
    std::uninitialized_value_construct_n(first, count);
    return first;
}

}  // namespace bench
