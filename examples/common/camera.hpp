// A strategy game's tilted camera. It stands in for the engine's, of which tacmap wants only the matrix.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include <tacmap/map/camera.hpp>

#include "vector.hpp"

namespace demo {

struct GameCamera {
    static constexpr float focal_length = 2.6F;
    static constexpr float pitch_sine = 0.8F;
    static constexpr float pitch_cosine = 0.6F;

    WorldPoint target{};
    float heading = 0;
    float aspect = 16.0F / 9;
    float distance = 2900;

    tacmap::Camera matrix() const {
        tacmap::Camera camera;
        const auto set_row = [&](std::size_t row, WorldPoint flat, float up, float at_target) {
            camera.view_projection[row] = flat.x;
            camera.view_projection[4 + row] = flat.y;
            camera.view_projection[8 + row] = up;
            camera.view_projection[12 + row] = at_target - dot(flat, target);
        };
        set_row(0, along(heading + 90) * (focal_length / aspect), 0, 0);
        set_row(1, along(heading) * (focal_length * pitch_sine), focal_length * pitch_cosine, 0);
        set_row(3, along(heading) * pitch_cosine, -pitch_sine, distance);
        return camera;
    }

    /// Where a point is in the picture, which runs from (-1, -1) at the bottom-left to (1, 1).
    std::array<float, 2> in_picture(WorldPoint point, float height = 0) const {
        const float right = dot(point - target, along(heading + 90));
        const float ahead = dot(point - target, along(heading));
        const float depth = std::max(distance + ahead * pitch_cosine - height * pitch_sine, 1.0F);
        const float up = ahead * pitch_sine + height * pitch_cosine;
        return {focal_length * right / aspect / depth, focal_length * up / depth};
    }

    /// The inverse of in_picture(), at height 0.
    WorldPoint ground_under(float x, float y) const {
        const float rise = y / focal_length;
        const float depth = distance * pitch_sine / (pitch_sine - rise * pitch_cosine);
        return target + along(heading + 90) * (depth * x * aspect / focal_length) +
               along(heading) * (depth * rise / pitch_sine);
    }
};

}  // namespace demo
