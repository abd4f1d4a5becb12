// The game's own 3D view of the ground. An engine does all this itself: tacmap only lends its mesh.
#pragma once

#include <algorithm>
#include <cmath>

#include "../../common/camera.hpp"
#include "mesh_memory.hpp"

namespace demo {

class Ground {
public:
    /// `window` is in physical pixels.
    Ground(const GameCamera& camera, const tacmap::Rect& window) : camera_(camera), window_(window) {}

    WorldPoint under(tacmap::Pixel pixel) const {
        return camera_.ground_under(2 * pixel.x / window_.width - 1, 1 - 2 * pixel.y / window_.height);
    }

    tacmap::Pixel pixel_of(WorldPoint point, float height = 0) const {
        const auto [x, y] = camera_.in_picture(point, height);
        return {(1 + x) * window_.width / 2, (1 - y) * window_.height / 2};
    }

    /// How many pixels wide a thing is. Far from the window, it is zero.
    float width_of(WorldPoint point, float width, float height = 0) const {
        const auto [x, y] = camera_.in_picture(point, height);
        if (std::abs(x) > 2 || std::abs(y) > 2) return 0;
        return pixel_of(point + along(camera_.heading + 90) * width, height).x - pixel_of(point, height).x;
    }

    /// Lays the `part` of a texture that covers `whole`, in pieces so small that each may be drawn flat.
    void lay(tacmap::ImageId texture, const tacmap::Bounds& whole, const tacmap::Bounds& part, tacmap::Color color,
             Mesh& mesh) const {
        const float piece = camera_.distance / 12;
        const float reach = camera_.distance * (0.8F + 0.6F * camera_.aspect);
        const auto [x, y] = camera_.target;
        const auto first = [&](float edge, float middle) {
            return static_cast<int>(std::floor(std::max(edge, middle - reach) / piece));
        };
        const auto line = [piece](int index) { return static_cast<float>(index) * piece; };
        for (int row = first(part.south, y); line(row) < std::min(part.north, y + reach); ++row) {
            for (int column = first(part.west, x); line(column) < std::min(part.east, x + reach); ++column) {
                const WorldPoint low = tacmap::clamp_to(part, {line(column), line(row)});
                const WorldPoint high = tacmap::clamp_to(part, {line(column + 1), line(row + 1)});
                if (width_of(low, 1) > 0) lay_piece(texture, whole, low, high, color, mesh);
            }
        }
    }

private:
    void lay_piece(tacmap::ImageId texture, const tacmap::Bounds& whole, WorldPoint low, WorldPoint high,
                   tacmap::Color color, Mesh& mesh) const {
        const WorldPoint corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
        tacmap::Pixel pixels[4];
        tacmap::TextureCoordinate uvs[4];
        for (int i = 0; i < 4; ++i) {
            pixels[i] = pixel_of(corners[i]);
            uvs[i] = {(corners[i].x - whole.west) / (whole.east - whole.west),
                      (whole.north - corners[i].y) / (whole.north - whole.south)};
        }
        put(mesh, tacmap::PolygonCommand{pixels, color, texture, uvs});
    }

    const GameCamera& camera_;
    tacmap::Rect window_;
};

}  // namespace demo
