// The window as the interface sees it: its size in logical units, the time, and how the player is playing.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include <tacmap/core/font.hpp>

#include "../../common/camera.hpp"
#include "../platform/platform.hpp"

namespace demo {

using tacmap::Pixel;

enum class Device { mouse, touch, gamepad };

struct Display {
    tacmap::Rect pixels{0, 0, 1, 1};
    float scale = 1;  ///< Physical pixels in a logical unit.
    float width = 1;  ///< In logical units. Neither is below 360.
    float height = 1;
    tacmap::Font font;

    tacmap::Millis clock = 0;  ///< It runs on in a pause.
    Device device = Device::mouse;
    std::optional<Pixel> cursor;
    Sticks sticks;  ///< While the arrow keys and + and - are held, they count as the left stick and the triggers.

    void fit(const Window& window) {
        pixels = {0, 0, static_cast<float>(std::max(window.width, 1)), static_cast<float>(std::max(window.height, 1))};
        const float room = std::floor(4 * std::min(pixels.width / 1280, pixels.height / 720)) / 4;
        scale = std::min(std::max(window.pixel_ratio, room), std::min(pixels.width, pixels.height) / 360);
        width = pixels.width / scale;
        height = pixels.height / scale;
    }

    /// A phone, or a small window.
    bool is_compact() const { return width < 900 || height < 560; }
    tacmap::Rect viewport() const { return {0, 0, width, height}; }
    Pixel middle() const { return {pixels.width / 2, pixels.height / 2}; }

    /// At the top, in the middle, and clear of the corners' panels if there is room.
    tacmap::Rect compass_rect() const {
        const float length = is_compact() ? std::max(width - 340, 336.0F) : std::min(width - 660, 620.0F);
        return {(width - length) / 2, 18, length, 32};
    }

    /// How far down a panel in a top corner begins.
    float corner_top() const { return width < 640 ? 92 : 10; }

    /// A window that is taller than it is wide looks from further off.
    void fit(GameCamera& camera, float distance) const {
        camera.aspect = width / height;
        camera.distance = distance / std::sqrt(std::min(camera.aspect, 1.0F));
    }
};

}  // namespace demo
