// Two textures: the terrain, and an atlas that holds every icon, every letter and a white texel.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include <tacmap/draw.hpp>

#include "font.hpp"
#include "pictures.hpp"

namespace demo {

class Textures {
public:
    explicit Textures(Platform& platform) {
        pack(white_image, paint(4, 4, [](float, float) { return tacmap::Color{}; }));
        paint_icons([this](tacmap::ImageId image, const Picture& icon) { pack(image, icon); });
        font_.paint_letters([this](tacmap::ImageId image, const Picture& letter) { pack(image, letter); });
        platform.set_texture(terrain_image, paint_terrain());
        platform.set_texture(atlas_texture, sheet_);
    }

    /// The terrain is not listed, so it is a texture of its own. All the rest, flat colour too, can share a batch.
    tacmap::Atlas atlas() const { return {entries_, tacmap::WhiteTexel{atlas_texture, uv(2, 2)}}; }

    const Font& font() const { return font_; }

private:
    static constexpr int side = 512;

    static tacmap::TextureCoordinate uv(int x, int y) {
        return {static_cast<float>(x) / side, static_cast<float>(y) / side};
    }

    /// Fills the sheet row by row, with a texel between pictures.
    void pack(tacmap::ImageId image, const Picture& picture) {
        if (next_.x + picture.width > side) next_ = {0, bottom_ + 1};
        for (int y = 0; y < picture.height; ++y) {
            std::copy_n(picture.texels.begin() + std::ptrdiff_t{y} * picture.width, picture.width,
                        sheet_.texels.begin() + std::ptrdiff_t{next_.y + y} * side + next_.x);
        }
        entries_.push_back(
            {image, atlas_texture, uv(next_.x, next_.y), uv(next_.x + picture.width, next_.y + picture.height)});
        next_.x += picture.width + 1;
        bottom_ = std::max(bottom_, next_.y + picture.height);
    }

    Font font_;
    Picture sheet_{side, side, std::vector<tacmap::Color>(std::size_t{side} * side, {0, 0, 0, 0})};
    std::vector<tacmap::AtlasEntry> entries_;
    tacmap::WholePixel next_{};
    int bottom_ = 0;
};

}  // namespace demo
