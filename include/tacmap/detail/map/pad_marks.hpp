// Which mark a gamepad's reticle goes to (MOVE-9, MOVE-10).
#pragma once

#include <cstddef>
#include <optional>

#include "../base/maybe.hpp"
#include "map_marks.hpp"

namespace tacmap {
template <std::size_t Capacity>
class MarkLayout;
}

namespace tacmap::detail {

/// True if a mark is in the layout, and has lost its place there. Defined in layout/layout.hpp.
template <std::size_t Capacity>
bool has_given_way(const MarkLayout<Capacity>& layout, HostId id);

struct NoLayout {};
inline bool has_given_way(NoLayout /*layout*/, HostId /*id*/) { return false; }
inline constexpr NoLayout no_layout{};

/// A mark that the reticle can rest on.
struct PadStop {
    HostId id;
    Vec place;
};

/// Searches the marks that are on the map and show at the view's zoom, whether or not they are in the frame.
/// Distances are physical pixels from the place `from`. `List` is as MapMarks takes it. It borrows the scene and
/// the layout.
template <class List, class Layout = NoLayout>
class PadMarks {
public:
    PadMarks(const MarkScene& scene, const List& list, const Layout& layout = no_layout)
        : scene_(scene), list_(list), layout_(layout) {}

    /// With an `id`, only marks that have it count.
    Maybe<PadStop> nearest(const MapProjection& projection, Vec from, double radius, std::optional<HostId> id) const {
        return cheapest(projection, from, [&](HostId own, Vec offset) -> Maybe<double> {
            if ((id && own != *id) || length(offset) > radius) return std::nullopt;
            return length(offset);
        });
    }

    /// `way` is a unit vector on the screen. A mark that is off its line counts as further, as in a menu.
    Maybe<PadStop> next(const MapProjection& projection, Vec from, Vec way) const {
        return cheapest(projection, from, [&](HostId /*id*/, Vec offset) -> Maybe<double> {
            const double along = dot(offset, way);
            const double across = magnitude(cross(offset, way));
            if (along < 0.5 || across > mul(2.0, along)) return std::nullopt;
            return along + mul(2.0, across);
        });
    }

private:
    /// Of two that cost the same, it gives the one that is drawn on top.
    template <class Cost>
    Maybe<PadStop> cheapest(const MapProjection& projection, Vec from, Cost cost_of) const {
        const MapMarks<List> marks(projection, scene_, list_);
        const Ground ground = ground_of(projection);
        Maybe<PadStop> best;
        double least_cost = 0;
        unsigned best_rank = 0;
        for (std::size_t i = 0; i < marks.size(); ++i) {
            const Mark& mark = marks[i];
            if (!is_finite(mark.contact.position)) continue;
            const Vec place = ground.home_copy(to_vec(mark.contact.position));
            if (length(ground.nearest_on_map(place) - place) != 0) continue;
            const Vec offset = ground.transform.step_to_pixels(shorter_step(place - from, ground.period));
            const Maybe<double> cost = cost_of(mark.contact.id, offset);
            if (!cost || (best && (*cost > least_cost || (*cost == least_cost && marks.rank(i) < best_rank)))) continue;
            if (Look look; !marks.see(mark, look) || has_given_way(layout_, mark.contact.id)) continue;
            best = PadStop{mark.contact.id, place};
            least_cost = *cost;
            best_rank = marks.rank(i);
        }
        return best;
    }

    const MarkScene& scene_;
    List list_;
    const Layout& layout_;
};

}  // namespace tacmap::detail
