// Keeps a texture in step with a fog, and uploads only what has changed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <tacmap/fog.hpp>

#include "../art/paint.hpp"

namespace demo {

class FogTexture {
public:
    FogTexture(Platform& platform, tacmap::ImageId texture, const tacmap::Fog& fog, const tacmap::FogStyle& style)
        : platform_(platform),
          texture_(texture),
          style_(style),
          columns_(fog.columns()),
          shades_(static_cast<std::size_t>(fog.columns()) * static_cast<std::size_t>(fog.rows())) {
        static_cast<void>(tacmap::write_fog_image(fog, shades_, style));
        platform.set_texture(texture, picture_of({0, 0, fog.columns(), fog.rows()}));
    }

    void update(const tacmap::Fog& fog, tacmap::Millis now) {
        if (const auto changed = tacmap::fade_fog_image(fog, shades_, before_, now, style_))
            platform_.update_texture(texture_, {changed->x, changed->y}, picture_of(*changed));
        before_ = now;
    }

private:
    /// White, with the shade as its alpha.
    Picture picture_of(const tacmap::WholeRect& part) const {
        Picture picture{part.width, part.height, {}};
        for (std::ptrdiff_t y = part.y; y < part.y + part.height; ++y) {
            const std::uint8_t* const row = shades_.data() + y * columns_ + part.x;
            for (int x = 0; x < part.width; ++x) picture.texels.push_back({255, 255, 255, row[x]});
        }
        return picture;
    }

    Platform& platform_;
    tacmap::ImageId texture_;
    tacmap::FogStyle style_;
    int columns_;
    std::vector<std::uint8_t> shades_;
    tacmap::Millis before_ = 0;
};

}  // namespace demo
