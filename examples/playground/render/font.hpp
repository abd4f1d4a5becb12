// Paints the letters in a few sizes, and sets a line of text as sprites.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "letters.hpp"
#include "mesh_memory.hpp"
#include "pictures.hpp"

namespace demo {

class Font {
public:
    /// Calls `take(ImageId, const Picture&)` for each letter in each size.
    template <class Take>
    void paint_letters(Take&& take) {
        tacmap::ImageId image = first_letter_image;
        for (Face& face : faces_) {
            for (const std::string_view strokes : letter_strokes) {
                const Picture picture = paint_letter(strokes.substr(2), face.scale);
                face.letters.at(static_cast<std::size_t>(strokes[0])) = {image, static_cast<float>(picture.width)};
                face.height = static_cast<float>(picture.height);
                take(image++, picture);
            }
        }
    }

    float width(std::string_view text, float size) const {
        float sum = 0;
        for (const char letter : text) sum += face_for(size).find(letter).width - overlap;
        return sum;
    }

    /// Letters land on whole pixels, at the size that they were painted in, so they stay sharp.
    void spell(const tacmap::TextCommand& text, Mesh& mesh) const {
        const Face& face = face_for(text.size);
        float left = std::round(text.pixel.x - text.anchor_x * width(text.text, text.size)) - 1;
        const float top = std::round(text.pixel.y + (0.5F - text.anchor_y) * text.size - 4.5F * face.scale - margin);
        for (const char code : text.text) {
            const Letter letter = face.find(code);
            const tacmap::Pixel center{left + letter.width / 2, top + face.height / 2};
            if (letter.image != 0)
                put(mesh, tacmap::SpriteCommand{letter.image, center, letter.width, face.height, 0, text.color});
            left += letter.width - overlap;
        }
    }

private:
    static constexpr float margin = 2.5F;  ///< From a picture's edge to its strokes: room for the dark outline.
    static constexpr float overlap = 2;

    struct Letter {
        tacmap::ImageId image = 0;  ///< A space has none.
        float width = 6;
    };

    struct Face {
        float scale = 1;
        float height = 0;
        std::array<Letter, 256> letters{};

        Letter find(char code) const { return letters[static_cast<unsigned char>(code)]; }
    };

    using Segment = std::pair<WorldPoint, WorldPoint>;

    const Face& face_for(float size) const { return faces_[size < 15 ? 0 : 1]; }

    static std::vector<Segment> trace(std::string_view strokes, float scale) {
        const auto digit = [&](std::size_t at) {
            return static_cast<float>(strokes[at] < 'a' ? strokes[at] - '0' : strokes[at] - 'a' + 10);
        };
        const auto point_after = [&](std::size_t space) {
            const std::size_t at = space + (strokes[space] == '|' || strokes[space] == '~' ? 1 : 0);
            return WorldPoint{std::round(digit(at) * scale) + margin, std::round(digit(at + 1) * scale) + margin};
        };
        std::vector<Segment> segments;
        WorldPoint pen = point_after(0);
        for (std::size_t at = strokes.find(' ') + 1; at != 0; at = strokes.find(' ', at) + 1) {
            const WorldPoint point = point_after(at);
            if (strokes[at] == '|') {
                pen = point;
            } else if (strokes[at] != '~') {
                segments.emplace_back(std::exchange(pen, point), point);
            } else {
                const WorldPoint from = pen;
                const WorldPoint next = point_after(at + 4);
                const WorldPoint to = strokes[at + 4] == '~' ? (point + next) * 0.5F : next;
                for (const float t : {0.25F, 0.5F, 0.75F, 1.0F}) {
                    const WorldPoint on_curve = from * ((1 - t) * (1 - t)) + point * (2 * t * (1 - t)) + to * (t * t);
                    segments.emplace_back(std::exchange(pen, on_curve), on_curve);
                }
            }
        }
        return segments;
    }

    static Picture paint_letter(std::string_view strokes, float scale) {
        const std::vector<Segment> segments = trace(strokes, scale);
        float right = 0;
        for (const auto& [from, to] : segments) right = std::max({right, from.x, to.x});
        const WorldPoint size{std::round(right + margin), std::round(12 * scale + 2 * margin)};
        return paint(static_cast<int>(size.x), static_cast<int>(size.y), [&](float x, float y) {
            const WorldPoint texel{(1 + x) * size.x / 2, (1 - y) * size.y / 2};
            float gap = size.y;
            for (const auto& [from, to] : segments) {
                const WorldPoint way = to - from;
                const float part = std::clamp(dot(texel - from, way) / (dot(way, way) + 1e-6F), 0.0F, 1.0F);
                gap = std::min(gap, length(texel - from - way * part));
            }
            return outlined(1.5F + 0.65F * scale - gap, 1);
        });
    }

    std::array<Face, 2> faces_{{{1}, {1.34F}}};
};

}  // namespace demo
