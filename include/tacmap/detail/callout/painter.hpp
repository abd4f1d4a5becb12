// Draws callouts at pixels that the minimap or the camera has chosen.
#pragma once

#include "../../callout/settings.hpp"
#include "../../callout/style.hpp"
#include "../../callout/values.hpp"
#include "../compass/mark_painter.hpp"
#include "../draw/arcs.hpp"

namespace tacmap::detail {

/// A callout with what its kind says of its look (SHOW-1).
struct ShownCallout {
    Callout callout;
    Symbol symbol;
    double opacity = 1;

    ShownCallout(const Callout& live, const CalloutKind& kind)
        : callout(live), symbol{kind.glyph, kind.image, kind.color, live.sender, {SourceKind::callout, 0, live.id}} {
        if (!kind.lifetime_ms) return;
        opacity = ramp(wide(*kind.lifetime_ms - live.age_ms), 0, lesser(wide(*kind.lifetime_ms) / 2, 500.0));
    }
};

/// Where a callout stands on the screen.
struct CalloutSpot {
    Vec pixel{};
    Vec way{};        ///< A unit vector towards its true place, if it is held at an edge.
    double held = 0;  ///< How much of its pointer shows, from 0 to 1.
};

/// Where a caption stands, unless the edge or the pointer is in its way.
enum class CaptionSide : std::uint8_t { above, below };

/// Draw every symbol from the oldest callout to the newest, and then the captions from the newest to the oldest.
class CalloutPainter {
public:
    /// Captions keep within `room`. The size is logical, finite and above zero. The style outlives the painter.
    CalloutPainter(const Canvas& screen, const Box& room, float size, const CalloutStyle& style)
        : canvas_(screen), room_(room), size_(screen.physical(size)), style_(style) {}

    double size() const { return size_; }

    /// SHOW-2
    void draw_symbol(const ShownCallout& shown, const CalloutSpot& spot) const {
        const MarkPainter painter = painter_at(shown, spot);
        if (shown.callout.age_ms < style_.pulse_ms) {
            const double spread = ramp(wide(shown.callout.age_ms), 0, wide(style_.pulse_ms));
            const Ink ring = painter.ink(shown.symbol.color, mul(shown.opacity, 1 - spread));
            if (ring.color.a != 0) stroke(canvas_, Circle{spot.pixel, mul(size_, 0.5 + spread)}, 2, ring);
        }
        painter.draw_symbol(shown.opacity);
        painter.draw_pointer(spot.way, mul(shown.opacity, spot.held));
    }

    bool wants_captions() const { return is_positive(style_.text_size) && !captioned_.full(); }

    /// Call it only while wants_captions() (SHOW-3).
    void draw_caption(const ShownCallout& shown, const CalloutSpot& spot, std::optional<double> distance,
                      CaptionSide usual) {
        const double text_size = canvas_.physical(style_.text_size);
        const FixedText<36> text = caption_of(shown.callout, distance);
        // The host measures text, so this is an estimate.
        const double reach = mul(text_size, greater(mul(wide(text.size()), 0.3), 2.0));
        double opacity = shown.opacity;
        for (const Captioned& newer : captioned_) {
            const double apart = greater(magnitude(newer.pixel.x - spot.pixel.x) / (reach + newer.reach),
                                         magnitude(newer.pixel.y - spot.pixel.y) / (size_ + text_size));
            opacity = lesser(opacity, ramp(apart, 1, 1.25));
        }
        captioned_.push_back({spot.pixel, reach});

        const double down = usual == CaptionSide::below ? 1 : -1;
        const double to_edge = usual == CaptionSide::below ? room_.high.y - spot.pixel.y : spot.pixel.y - room_.low.y;
        const bool blocked = to_edge < size_ + text_size || (spot.held > 0 && mul(spot.way.y, down) > 0.5);
        const double drop = mul(size_, 0.625) + text_size / 2;
        const double margin = lesser(reach, (room_.high.x - room_.low.x) / 2);
        const Vec pixel{clamped(spot.pixel.x, room_.low.x + margin, room_.high.x - margin),
                        spot.pixel.y + mul(drop, blocked ? -down : down)};
        painter_at(shown, spot).write(text, pixel, style_.text_size, style_.text_color, opacity);
    }

private:
    struct Captioned {
        Vec pixel{};
        double reach = 0;  ///< Half its width.
    };

    MarkPainter painter_at(const ShownCallout& shown, const CalloutSpot& spot) const {
        return {canvas_, Layer::callouts, shown.symbol, spot.pixel, size_, style_.edge_color};
    }

    FixedText<36> caption_of(const Callout& callout, std::optional<double> distance) const {
        FixedText<36> text;
        if (distance) text.append(distance_text(*distance, style_.distance));
        if (callout.acknowledgements == 0) return text;
        text.append(text.empty() ? "+" : " +");
        append_number(text, static_cast<int>(lesser<std::uint32_t>(callout.acknowledgements, 99)));
        return text;
    }

    Canvas canvas_;
    Box room_;
    double size_;
    const CalloutStyle& style_;
    FixedList<Captioned, 32> captioned_;
};

}  // namespace tacmap::detail
