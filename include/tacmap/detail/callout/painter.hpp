// Hands a client's callouts to the one painter, at the spots that the minimap or the camera has chosen.
#pragma once

#include <cstddef>
#include <optional>

#include "../../callout/settings.hpp"
#include "../../callout/style.hpp"
#include "../../callout/values.hpp"
#include "../draw/arcs.hpp"
#include "../marks/crowd.hpp"

namespace tacmap::detail {

/// A callout with what its kind says of its look (SHOW-1).
struct ShownCallout {
    Callout callout;
    Symbol symbol;
    double opacity = 1;

    ShownCallout(const Callout& live, const CalloutKind& kind)
        : callout(live), symbol{kind.glyph, kind.image,  kind.color,
                                {},         live.sender, {SourceKind::callout, 0, live.id}} {
        if (!kind.lifetime_ms) return;
        opacity = ramp(wide(*kind.lifetime_ms - live.age_ms), 0, lesser(wide(*kind.lifetime_ms) / 2, 500.0));
    }
};

/// The callout shows.
template <class Client>
ShownCallout shown_callout(const Client& client, CalloutId id, Millis now) {
    const Callout callout = *client.find(id, now);
    return {callout, *client.kind(callout.kind)};
}

/// The callouts that show, from the newest. One that follows a target out of sight would give the target away (FOG-19).
template <class Client>
auto shown_ids(const Client& client, Millis now, const FogView& sight) {
    auto ids = client.newest_first(now);
    for (std::size_t i = sight ? ids.size() : 0; i-- > 0;) {
        const Callout callout = *client.find(ids[i], now);
        if (callout.target && !sight.shows(on_ground(callout.position))) ids.erase(i);
    }
    return ids;
}

inline MarkStyle mark_style_of(const CalloutStyle& style) {
    MarkStyle marks;
    marks.distance = style.distance;
    return marks;
}

/// Draws the callouts of one surface, or only takes their room. It borrows all that it is given.
class CalloutPainter {
public:
    /// The symbols' size is logical, finite and above zero. `viewer` measures their distances.
    CalloutPainter(const MarkPainter& painter, float size, const CalloutStyle& style, const Viewer& viewer, Pass pass,
                   Room& room)
        : painter_(painter),
          style_(style),
          viewer_(viewer),
          room_(room),
          size_(painter.canvas().physical(size)),
          gap_(size / 8),
          draws_(pass == Pass::draw) {}

    /// `surface` gives a callout's `spot_of(point)`, and calls `visit(Spot)` in `for_each_other_copy(point, visit)`.
    /// The newest callout is on top, and its caption has the first choice of room (SHOW-2, SHOW-3).
    template <class Client, class Surface>
    void paint(const Client& client, Millis now, const FogView& sight, const Surface& surface, Side first_side) const {
        const auto ids = shown_ids(client, now, sight);
        for (std::size_t i = ids.size(); i > 0; --i) {
            const ShownCallout shown = shown_callout(client, ids[i - 1], now);
            const auto paint_at = [&](const Spot& spot) { paint_symbol(shown, spot); };
            surface.for_each_other_copy(shown.callout.position, paint_at);
            paint_at(surface.spot_of(shown.callout.position));
        }
        if (!is_positive(style_.text_size)) return;
        for (const CalloutId id : ids) {
            const ShownCallout shown = shown_callout(client, id, now);
            paint_caption(shown, surface.spot_of(shown.callout.position), first_side);
        }
    }

private:
    void paint_symbol(const ShownCallout& shown, const Spot& spot) const {
        Look look{shown.symbol, size_};
        look.symbol.edge_color = style_.edge_color;
        room_.take(painter_.body_of(look, spot));
        if (!draws_) return;
        if (shown.callout.age_ms < style_.pulse_ms) {
            const double spread = ramp(wide(shown.callout.age_ms), 0, wide(style_.pulse_ms));
            const Ink ring = painter_.ink(shown.symbol, shown.symbol.color, mul(shown.opacity, 1 - spread));
            if (ring.color.a != 0) stroke(painter_.canvas(), Circle{spot.center, mul(size_, 0.5 + spread)}, 2, ring);
        }
        painter_.draw_icon(look, spot, shown.opacity);
    }

    void paint_caption(const ShownCallout& shown, const Spot& spot, Side first_side) const {
        Look look{shown.symbol, size_, {{}, std::nullopt, style_.text_size, style_.text_color, style_.edge_color}};
        look.caption.gap = gap_;
        const Sight sight = viewer_.sight_of(on_ground(shown.callout.position));
        if (sight.is_known && is_positive(style_.distance.unit)) look.caption.distance = length(sight.step);
        FixedText<36> line;
        if (const std::uint32_t count = shown.callout.acknowledgements; count > 0) {
            if (look.caption.distance) line.append(distance_text(*look.caption.distance, style_.distance));
            line.append(line.empty() ? "+" : " +");
            append_number(line, static_cast<int>(lesser<std::uint32_t>(count, 99)));
            look.caption.name = line;
            look.caption.distance.reset();
        }
        CaptionPlace place;
        if (!claim_caption(painter_, look, spot, room_, first_side, place)) return;
        if (draws_) painter_.write(look, place, shown.opacity);
    }

    const MarkPainter& painter_;
    const CalloutStyle& style_;
    const Viewer& viewer_;
    Room& room_;
    double size_;
    float gap_;
    bool draws_;
};

}  // namespace tacmap::detail
