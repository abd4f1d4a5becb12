// What the rich marks of the map and the radar share: fading, and the cue and the text that stand beside a mark.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../../core/mark_style.hpp"
#include "canvas.hpp"

namespace tacmap::detail {

/// What distance does to one mark. The default one does nothing (TAG-4).
class Fading {
public:
    Fading() = default;
    Fading(const DistanceFade& fade, double distance) {
        if (!is_usable(fade) || distance <= wide(fade.start)) return;
        const double way =
            distance >= wide(fade.end) ? 1 : (distance - wide(fade.start)) / (wide(fade.end) - wide(fade.start));
        scale_ = (1 - way) + mul(way, wide(fade.scale));
        alpha_ = (1 - way) + mul(way, wide(fade.alpha));
    }

    /// Zero for a size that is not a finite number above zero.
    float of(float size) const { return is_positive(size) ? narrow(mul(wide(size), scale_)) : 0; }

    Color of(Color color) const {
        color.a = static_cast<std::uint8_t>(std::floor(mul(wide(color.a), alpha_) + 0.5));
        return color;
    }

private:
    double scale_ = 1;
    double alpha_ = 1;
};

/// What stands beside one mark.
struct MarkTag {
    std::string_view name;
    std::optional<double> distance;  ///< Set if it is to be written.
    double rise = 0;                 ///< The mark's height above the viewer.
    Color text_color;
};

/// Keeps tags within a frame, which need not be the one that the canvas clips to.
struct TagPainter {
    const Canvas& canvas;
    const Frame& frame;
    const MarkStyle& style;

    /// The mark reaches `half` pixels from its centre, and was drawn with `ink`.
    void draw(const MarkTag& tag, Vec center, double half, const Ink& ink) const {
        const double clearance = half + canvas.physical(2);
        draw_cue(tag.rise, center, clearance, ink);
        const DistanceText distance = tag.distance ? distance_text(*tag.distance, style.distance) : DistanceText{};
        draw_text(tag.name, distance, center, clearance, {ink.layer, tag.text_color, ink.id, ink.source});
    }

private:
    void draw_cue(double rise, Vec center, double clearance, const Ink& ink) const {
        if (!is_positive(style.height_threshold) || !is_positive(style.cue_size)) return;
        if (magnitude(rise) < wide(style.height_threshold)) return;
        const double size = canvas.physical(style.cue_size);
        const double half = mul(size, 0.5);
        const bool on_left = center.x > frame.center.x && !frame.contains(center + Vec{clearance + size, 0});
        const Vec middle = center + Vec{on_left ? -(clearance + half) : clearance + half, 0};
        const double to_tip = rise > 0 ? -half : half;
        Corners triangle;
        triangle.push_back(middle + Vec{0, to_tip});
        triangle.push_back(middle + Vec{half, -to_tip});
        triangle.push_back(middle + Vec{-half, -to_tip});
        canvas.fill(triangle, ink);
    }

    void draw_text(std::string_view name, std::string_view distance, Vec center, double clearance,
                   const Ink& ink) const {
        if (!is_positive(style.text_size) || (name.empty() && distance.empty())) return;
        const double line = canvas.physical(style.text_size);
        const double height = name.empty() || distance.empty() ? line : line + line;
        const double width = lesser(greater(widest(name), widest(distance)), 2 * half_width_at(frame.center.y));

        double top = center.y + clearance;
        if (center.y > frame.center.y && 2 * half_width_at(top + height) < width) top = center.y - clearance - height;
        top = greater(lesser(top, frame.center.y + half_height() - height), frame.center.y - half_height());
        write(name, center.x, top, ink);
        write(distance, center.x, name.empty() ? top : top + line, ink);
    }

    /// Only the host can measure text. So the anchor slides, and the text stays in the frame whatever its true width.
    void write(std::string_view text, double x, double top, const Ink& ink) const {
        if (text.empty()) return;
        const double line = canvas.physical(style.text_size);
        const double room = lesser(half_width_at(top), half_width_at(top + line));
        const double width = lesser(widest(text), 2 * room);
        const double across = clamped(x - frame.center.x, -room, room);
        const double anchor = width > 0 ? clamped(0.5, 1 - (room - across) / width, (room + across) / width) : 0.5;
        const Vec pixel{frame.center.x + across, top + mul(line, 0.5)};
        if (frame.contains(pixel)) canvas.write(text, pixel, style.text_size, ink, {clamped(anchor, 0.0, 1.0), 0.5});
    }

    /// No character is taken to be wider than the text is high.
    double widest(std::string_view text) const {
        double characters = 0;
        for (const char byte : text) characters += static_cast<unsigned char>(byte) >> 6U == 2 ? 0 : 1;
        return mul(characters, canvas.physical(style.text_size));
    }

    double half_height() const { return frame.round ? frame.radius() : frame.half_size.y; }

    /// Zero for a row that is above or below the frame.
    double half_width_at(double y) const {
        const double down = magnitude(y - frame.center.y);
        if (down > half_height() + frame.slack()) return 0;
        if (!frame.round) return frame.half_size.x;
        return std::sqrt(greater(mul(frame.radius(), frame.radius()) - mul(down, down), 0.0));
    }
};

}  // namespace tacmap::detail
