// Hands a client's callouts to the one painter, at the spots that the minimap or the camera has chosen.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../callout/settings.hpp"
#include "../../callout/style.hpp"
#include "../../callout/values.hpp"
#include "../base/on_use.hpp"
#include "../draw/arcs.hpp"
#include "../marks/crowd.hpp"
#include "kinds.hpp"
#include "limits.hpp"

namespace tacmap::detail {

/// A callout with what its kind says of its look (SHOW-1).
struct ShownCallout {
    Callout callout;
    Symbol symbol;
    double opacity = 1;

    /// The callout shows. It is read where it lies, since copies of it and its kind would cost as much as its glyph.
    template <class Client>
    TACMAP_DETAIL_INLINE ShownCallout(const Client& client, CalloutId id, Millis now)
        : ShownCallout(client.shown(client.slots_[slot_of(id)], now),
                       client.kinds_[client.slots_[slot_of(id)].callout.kind]) {}

private:
    TACMAP_DETAIL_INLINE ShownCallout(const Callout& live, const KeptKind& kind)
        : callout(live), symbol{kind.glyph, kind.image,  kind.color,
                                {},         live.sender, {SourceKind::callout, 0, live.id}} {
        if (!kind.lifetime_ms) return;
        opacity = ramp(wide(*kind.lifetime_ms - live.age_ms), 0, lesser(wide(*kind.lifetime_ms) / 2, 500.0));
    }
};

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
template <class = OnUse>
class BasicCalloutPainter {
public:
    /// The symbols' size is logical, finite and above zero. `viewer` measures their distances.
    BasicCalloutPainter(const MarkPainter& painter, float size, const CalloutStyle& style, const Viewer& viewer,
                        Pass pass, Room& room)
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
        Placed newest[most_kept];
        for (std::size_t i = ids.size(); i-- > 0;) {
            const ShownCallout shown(client, ids[i], now);
            surface.for_each_other_copy(shown.callout.position, [&](const Spot& spot) { paint_symbol(shown, spot); });
            const Spot spot = surface.spot_of(shown.callout.position);
            paint_symbol(shown, spot);
            if (i < most_kept) newest[i] = placed(shown, spot);
        }
        if (!is_positive(style_.text_size)) return;
        for (std::size_t i = 0; i < ids.size(); ++i) {
            if (i >= most_kept) {
                const ShownCallout shown(client, ids[i], now);
                newest[i % most_kept] = placed(shown, surface.spot_of(shown.callout.position));
            }
            paint_caption(ids[i], newest[i % most_kept], first_side);
        }
    }

private:
    /// What a caption needs to know of its callout. Keeping that for the newest spares finding them twice.
    struct Placed {
        Vec center, way;
        double pointer, opacity;
        HostId sender;
        float east, north;
        std::uint32_t acknowledgements;
    };
    static constexpr std::size_t most_kept = 64;

    TACMAP_DETAIL_INLINE static Placed placed(const ShownCallout& shown, const Spot& spot) {
        const Callout& callout = shown.callout;
        return {spot.center,    spot.way,           spot.pointer,       shown.opacity,
                callout.sender, callout.position.x, callout.position.y, callout.acknowledgements};
    }

    TACMAP_DETAIL_INLINE void paint_symbol(const ShownCallout& shown, const Spot& spot) const {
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

    TACMAP_DETAIL_INLINE void paint_caption(CalloutId id, const Placed& callout, Side first_side) const {
        Look look;
        look.symbol.id = callout.sender;
        look.symbol.source = {SourceKind::callout, 0, id};
        look.size = size_;
        look.caption.size = style_.text_size;
        look.caption.color = style_.text_color;
        look.caption.edge_color = style_.edge_color;
        look.caption.gap = gap_;
        const Sight sight = viewer_.sight_of({callout.east, callout.north});
        if (sight.is_known && is_positive(style_.distance.unit)) look.caption.distance = length(sight.step);
        FixedText<36> line;
        if (callout.acknowledgements > 0) {
            if (look.caption.distance) line.append(distance_text(*look.caption.distance, style_.distance));
            line.append(line.empty() ? "+" : " +");
            append_number(line, static_cast<int>(lesser<std::uint32_t>(callout.acknowledgements, 99)));
            look.caption.name = line;
            look.caption.distance.reset();
        }
        CaptionPlace place;
        if (!claim_caption(painter_, look, {callout.center, callout.way, callout.pointer}, room_, first_side, place))
            return;
        if (draws_) painter_.write(look, place, callout.opacity);
    }

    const MarkPainter& painter_;
    const CalloutStyle& style_;
    const Viewer& viewer_;
    Room& room_;
    double size_;
    float gap_;
    bool draws_;
};
using CalloutPainter = BasicCalloutPainter<>;

}  // namespace tacmap::detail
