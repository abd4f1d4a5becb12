// One texture that holds every icon, every letter and a white texel, so that they can all share a batch.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <tacmap/draw.hpp>

#include "icons.hpp"
#include "letters.hpp"

namespace demo {

class ArtSheet {
public:
    ArtSheet() = default;

    /// Paints the sheet for so many physical pixels in a logical unit. Pictures are nearly twice the size at which they
    /// show, which a linear filter shrinks smoothly.
    ArtSheet(Platform& platform, float ui_scale) {
        const auto texels = [ui_scale](float units) { return static_cast<int>(units * std::min(ui_scale, 3.0F)); };
        side_ = texels(512);
        platform.set_texture(atlas_texture, paint(side_, side_, [](WorldPoint) { return clear_white; }));
        white_ = pack(platform, 0, paint(4, 4, [](WorldPoint) { return tacmap::Color{}; })).top_left;
        white_ = {white_.u + uv(2, 2).u, white_.v + uv(2, 2).v};

        const auto add = [&](tacmap::ImageId image, const Picture& picture) {
            entries_.push_back(pack(platform, image, picture));
        };
        add(disc_sprite, paint_disc(texels(96)));
        add(arrow_sprite, paint_icon(arrow_art, texels(96), 0.7F));
        add(tower_sprite, paint_icon(tower_art, texels(128), 0.5F));
        add(castle_sprite, paint_icon(castle_art, texels(160), 0.4F));
        add(reticle_icon, paint_icon(reticle_art, texels(64), 0.5F));
        for (const Icon& icon : icons) add(icon.image, paint_icon(icon, texels(40), 1.4F));

        line_height_ = static_cast<float>(texels(24));
        glyphs_.push_back({' ', 4 * line_height_ / line_units});
        for (const std::string_view letter : letter_strokes) glyphs_.push_back(pack_letter(platform, letter));
        std::sort(glyphs_.begin(), glyphs_.end(), [](auto& a, auto& b) { return a.code_point < b.code_point; });
    }

    tacmap::Font font() const { return {glyphs_, atlas_texture, line_height_}; }
    tacmap::Atlas atlas() const { return {entries_, tacmap::WhiteTexel{atlas_texture, white_}, font()}; }

private:
    static constexpr tacmap::Color clear_white{255, 255, 255, 0};
    static constexpr float line_units = 14.5F;  ///< A line's height, in the units of the letters' paths.

    tacmap::TextureCoordinate uv(int x, int y) const {
        return {static_cast<float>(x) / static_cast<float>(side_), static_cast<float>(y) / static_cast<float>(side_)};
    }

    /// Fills the sheet row by row, with room between pictures.
    tacmap::AtlasEntry pack(Platform& platform, tacmap::ImageId image, const Picture& picture) {
        if (next_.x + picture.width > side_) next_ = {0, bottom_ + 2};
        const auto [x, y] = next_;
        platform.update_texture(atlas_texture, next_, picture);
        next_.x += picture.width + 2;
        bottom_ = std::max(bottom_, y + picture.height);
        return {image, atlas_texture, uv(x, y), uv(x + picture.width, y + picture.height)};
    }

    /// A letter is white, with its shape in the alpha.
    tacmap::FontGlyph pack_letter(Platform& platform, std::string_view letter) {
        const float half_stroke = letter[0] == '.' || letter[0] == ':' ? 1 : 0.72F;
        constexpr float margin = 2;
        const float gap = 1.3F + 2 * half_stroke;
        const std::vector<Segment> strokes = trace(letter.substr(2));
        float width = 0;
        for (const auto& [from, to] : strokes) width = std::max({width, from.x, to.x});

        const float scale = line_height_ / line_units;
        const tacmap::Rect box{(gap / 2 - margin) * scale, (2.6F - margin) * scale,
                               std::ceil((width + 2 * margin) * scale), std::ceil((12 + 2 * margin) * scale)};
        const Picture picture = paint(static_cast<int>(box.width), static_cast<int>(box.height), [&](WorldPoint at) {
            const float distance = distance_to(strokes, at * (1 / scale) - WorldPoint{margin, margin});
            return Paint{255, 255, 255}.color(1, 0.5F + (half_stroke - distance) * scale);
        });
        const tacmap::AtlasEntry entry = pack(platform, 0, picture);
        return {static_cast<std::uint8_t>(letter[0]), (width + gap) * scale, box, entry.top_left, entry.bottom_right};
    }

    int side_ = 1;
    tacmap::WholePixel next_{};
    int bottom_ = 0;
    float line_height_ = 0;
    tacmap::TextureCoordinate white_{};
    std::vector<tacmap::AtlasEntry> entries_;
    std::vector<tacmap::FontGlyph> glyphs_;
};

}  // namespace demo
