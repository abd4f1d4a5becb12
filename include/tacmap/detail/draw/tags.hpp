// What the rich marks of the map and the radar share: fading, and the cue and the text that stand beside a mark.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../../core/mark_style.hpp"
#include "canvas.hpp"
#include "text_room.hpp"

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

    Color of(Color color) const { return faded(color, alpha_); }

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

/// For a Mark or a RadarMark.
template <class AnyMark>
bool has_text(const AnyMark& mark) {
    return !mark.name.empty() || mark.show_distance;
}

/// Keeps tags within a frame, which need not be the one that the canvas clips to. Draw the cues with their marks, and
/// then the texts from the highest priority to the lowest. The canvas, the frame and the style outlive it.
class TagPainter {
public:
    TagPainter(const Canvas& canvas, const Frame& frame, const MarkStyle& style)
        : canvas_(canvas),
          frame_(frame),
          style_(style),
          line_(is_positive(style.text_size) ? canvas.physical(style.text_size) : 0),
          room_(line_) {}

    /// The mark reaches `half` pixels from its centre, and was drawn with `ink` (TAG-5).
    void draw_cue(const MarkTag& tag, Vec center, double half, const Ink& ink) const {
        if (!is_positive(style_.height_threshold) || !is_positive(style_.cue_size)) return;
        if (magnitude(tag.rise) < wide(style_.height_threshold)) return;
        const double clearance = clearance_of(half);
        const double size = canvas_.physical(style_.cue_size);
        const double reach = mul(size, 0.5);
        const bool on_left = center.x > frame_.center.x && !frame_.contains(center + Vec{clearance + size, 0});
        const Vec middle = center + Vec{on_left ? -(clearance + reach) : clearance + reach, 0};
        const double to_tip = tag.rise > 0 ? -reach : reach;
        Corners triangle;
        triangle.push_back(middle + Vec{0, to_tip});
        triangle.push_back(middle + Vec{reach, -to_tip});
        triangle.push_back(middle + Vec{-reach, -to_tip});
        canvas_.fill(triangle, ink);
    }

    bool wants_text() const { return line_ > 0 && !room_.full(); }

    /// Writes nothing if it would cover a text that was written before (TAG-6, TAG-15).
    void draw_text(const MarkTag& tag, Vec center, double half, HostId id) {
        const DistanceText distance = tag.distance ? distance_text(*tag.distance, style_.distance) : DistanceText{};
        if (!wants_text() || tag.text_color.a == 0) return;
        const double top = top_of(tag.name, distance, center, clearance_of(half));
        const std::optional<Line> lines[] = {place(tag.name, center.x, top),
                                             place(distance, center.x, tag.name.empty() ? top : top + line_)};
        std::optional<Box> covered;
        for (const std::optional<Line>& line : lines) {
            if (line) covered = covered.value_or(line->box).including(line->box.low).including(line->box.high);
        }
        if (!covered || !room_.claim(*covered)) return;
        const Ink ink{Layer::contacts, tag.text_color, id};
        for (const std::optional<Line>& line : lines) {
            if (line) canvas_.write(line->text, line->pixel, style_.text_size, ink, {line->anchor, 0.5});
        }
    }

private:
    struct Line {
        std::string_view text;
        Vec pixel;
        double anchor;
        Box box;  ///< What it is likely to cover.
    };

    double clearance_of(double half) const { return half + canvas_.physical(2); }

    double top_of(std::string_view name, std::string_view distance, Vec center, double clearance) const {
        const double height = name.empty() || distance.empty() ? line_ : line_ + line_;
        const double width = lesser(greater(widest(name), widest(distance)), 2 * half_width_at(frame_.center.y));
        double top = center.y + clearance;
        if (center.y > frame_.center.y && 2 * half_width_at(top + height) < width) top = center.y - clearance - height;
        return greater(lesser(top, frame_.center.y + half_height() - height), frame_.center.y - half_height());
    }

    /// Only the host can measure text. So the anchor slides, and the text stays in the frame whatever its true width.
    std::optional<Line> place(std::string_view text, double x, double top) const {
        if (text.empty()) return std::nullopt;
        const double room = lesser(half_width_at(top), half_width_at(top + line_));
        const double width = lesser(widest(text), 2 * room);
        const double across = clamped(x - frame_.center.x, -room, room);
        const double slid = width > 0 ? clamped(0.5, 1 - (room - across) / width, (room + across) / width) : 0.5;
        const double anchor = clamped(slid, 0.0, 1.0);
        const Vec pixel{frame_.center.x + across, top + mul(line_, 0.5)};
        if (!frame_.contains(pixel)) return std::nullopt;
        const double likely = likely_width(text);
        const double left = pixel.x - mul(anchor, likely);
        return Line{text, pixel, anchor, {{left, top}, {left + likely, top + line_}}};
    }

    /// Characters of three bytes or more, such as Chinese ones, are taken to be square, and the rest to be narrower.
    double likely_width(std::string_view text) const {
        std::size_t fifths = 0;
        for (const char character : text) {
            const auto byte = static_cast<unsigned char>(character);
            if (byte >> 6U != 2) fifths += byte >= 0xE0 ? 5 : 3;
        }
        return rounded(mul(wide(fifths), line_) / 5);
    }

    /// No character is taken to be wider than the text is high.
    double widest(std::string_view text) const {
        double characters = 0;
        for (const char byte : text) characters += static_cast<unsigned char>(byte) >> 6U == 2 ? 0 : 1;
        return mul(characters, line_);
    }

    double half_height() const { return frame_.round ? frame_.radius() : frame_.half_size.y; }

    /// Zero for a row that is above or below the frame_.
    double half_width_at(double y) const {
        const double down = magnitude(y - frame_.center.y);
        if (down > half_height() + frame_.slack()) return 0;
        if (!frame_.round) return frame_.half_size.x;
        return std::sqrt(greater(mul(frame_.radius(), frame_.radius()) - mul(down, down), 0.0));
    }

    const Canvas& canvas_;
    const Frame& frame_;
    const MarkStyle& style_;
    double line_;  ///< The height of a line of text, or 0 if there is to be none.
    TextRoom room_;
};

}  // namespace tacmap::detail
