// A camera's matrix by east, north and up, for placing many points and for finding the camera itself.
#pragma once

#include <cstddef>
#include <optional>

#include "../../map/camera.hpp"

namespace tacmap::detail {

class ClipRows {
public:
    explicit ClipRows(const Camera& camera) : x_(row_of(camera, 0)), y_(row_of(camera, 1)), w_(row_of(camera, 3)) {}

    ClipPoint to_clip(Vec ground, float height) const {
        return {x_.at(ground, wide(height)), y_.at(ground, wide(height)), w_.at(ground, wide(height))};
    }

    /// The point whose clip x, y and w are all 0, which is a perspective camera's eye. An orthographic camera has no
    /// such point, and gives the ground at the middle of its picture. None if there is neither (SCREEN-9).
    std::optional<WorldPoint3> origin() const {
        const std::optional<WorldPoint3> eye = where_zero(x_, y_, w_);
        return eye ? eye : where_zero(x_, y_, {{0, 0}, 1, 0});
    }

private:
    struct Row {
        Vec level;
        double up, constant;

        double at(Vec ground, double height) const { return dot(ground, level) + mul(height, up) + constant; }
    };

    static Row row_of(const Camera& camera, std::size_t index) {
        const auto along = [&](Axis axis) {
            const double element = wide(camera.view_projection[4 * index_of(axis) + index]);
            return is_negative(axis) ? -element : element;
        };
        return {{along(camera.axes.east()), along(camera.axes.north())},
                along(camera.axes.up()),
                wide(camera.view_projection[12 + index])};
    }

    /// By Cramer's rule: each coordinate is a determinant with the constants in place of its own column.
    static std::optional<WorldPoint3> where_zero(const Row& a, const Row& b, const Row& c) {
        const auto determinant = [&](auto two_columns, double Row::*third) {
            const Vec p = two_columns(a);
            const Vec q = two_columns(b);
            const Vec r = two_columns(c);
            return mul(a.*third, cross(q, r)) + mul(b.*third, cross(r, p)) + mul(c.*third, cross(p, q));
        };
        const auto level = [](const Row& row) { return row.level; };
        const double whole = determinant(level, &Row::up);
        if (whole == 0) return std::nullopt;
        const double east = determinant([](const Row& row) { return Vec{row.constant, row.level.y}; }, &Row::up);
        const double north = determinant([](const Row& row) { return Vec{row.level.x, row.constant}; }, &Row::up);
        return WorldPoint3{narrow(-east / whole), narrow(-north / whole),
                           narrow(-determinant(level, &Row::constant) / whole)};
    }

    Row x_, y_, w_;
};

}  // namespace tacmap::detail
