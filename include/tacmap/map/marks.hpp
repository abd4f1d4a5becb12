// Draws marks on the map, with their names, distances and cues for height.
#pragma once

#include <cmath>
#include <optional>

#include "../detail/base/priority.hpp"
#include "../detail/draw/tags.hpp"
#include "../detail/map/contact_painter.hpp"
#include "mark.hpp"

namespace tacmap {

namespace detail {
/// How a mark looks from where the viewer is.
struct SeenMark {
    Contact contact;  ///< Faded. Its size is zero if nothing is left of it.
    MarkTag tag;
};

/// Measures the marks of a scene from its viewer. Drawing and picking share this, so they cannot disagree.
class MarkViewer {
public:
    MarkViewer(const MapProjection& projection, const MarkScene& scene) : style_(scene.style) {
        const Ground ground = ground_of(projection);
        period_ = ground.period;
        known_ = !scene.viewer || is_finite(*scene.viewer);
        place_ = scene.viewer ? to_vec(*scene.viewer) : ground.transform.world_center;
        height_ = scene.viewer ? wide(scene.viewer->z) : 0;
    }

    SeenMark see(const Mark& mark) const {
        SeenMark seen{mark.contact, {mark.name, std::nullopt, 0, style_.text_color}};
        if (known_ && is_finite(mark.contact.position)) {
            const double distance = distance_to(mark.contact.position);
            const Fading fading = mark.fades ? Fading(style_.fade, distance) : Fading();
            seen.contact.size = fading.of(mark.contact.size);
            seen.contact.color = fading.of(mark.contact.color);
            seen.tag.text_color = fading.of(style_.text_color);
            if (mark.show_distance) seen.tag.distance = distance;
            if (mark.height && all_finite(*mark.height)) seen.tag.rise = wide(*mark.height) - height_;
        }
        if (seen.contact.color.a == 0) seen.contact.size = 0;
        return seen;
    }

private:
    double distance_to(WorldPoint point) const {
        const auto shorter_way = [](double offset, double period) {
            if (period == 0) return offset;
            const double one_way = std::fmod(magnitude(offset), period);
            return lesser(one_way, period - one_way);
        };
        const Vec offset = to_vec(point) - place_;
        return length({shorter_way(offset.x, period_.x), shorter_way(offset.y, period_.y)});
    }

    const MarkStyle& style_;
    Vec period_{}, place_{};
    double height_ = 0;
    bool known_ = true;
};

/// Draws `items` in place of the scene's own marks. `mark_of(item)` gives the Mark of each.
template <class Items, class MarkOf>
void paint_as_marks(const MapProjection& projection, const MarkScene& scene, const Items& items, MarkOf mark_of,
                    Output output) {
    const Canvas canvas = canvas_of(projection, output);
    TagPainter tags(canvas, canvas.frame(), scene.style);
    const MarkViewer viewer(projection, scene);
    const auto half_of = [](const Figure& figure) { return figure.tip ? figure.size : mul(figure.size, 0.5); };
    const auto paint = [&](const SeenMark& seen) {
        const Ink ink{Layer::contacts, seen.contact.color, seen.contact.id};
        for_each_figure(projection, seen.contact, seen.contact.position, [&](const Figure& figure) {
            draw_figure(projection, canvas, seen.contact, figure, ink, ArrowShape::dart);
            if (canvas.frame().contains(figure.center)) tags.draw_cue(seen.tag, figure.center, half_of(figure), ink);
        });
    };
    const auto write = [&](const SeenMark& seen) {
        for_each_figure(projection, seen.contact, seen.contact.position, [&](const Figure& figure) {
            if (!canvas.frame().contains(figure.center)) return;
            tags.draw_text(seen.tag, figure.center, half_of(figure), seen.contact.id);
        });
    };
    in_priority_order([&](auto&& is_due) {
        for (const auto& item : items) {
            if (is_due(item.priority)) paint(viewer.see(mark_of(item)));
        }
    });
    from_highest_priority([&](auto&& is_due) {
        for (const auto& item : items) {
            if (!tags.wants_text() || !is_due(item.priority)) continue;
            if (const Mark& mark = mark_of(item); has_text(mark)) write(viewer.see(mark));
        }
    });
}

inline void paint_marks(const MapProjection& projection, const MarkScene& scene, Output output) {
    const auto itself = [](const Mark& mark) -> const Mark& { return mark; };
    paint_as_marks(projection, scene, scene.marks, itself, output);
}
}  // namespace detail

/// Draws each mark that shows, with its cue and its text, to a sink, a DrawList or a Mesh. Commands are on
/// Layer::contacts and carry the mark's id. Texts come last, and one that would cover another is left out.
/// The list is read twice for each priority that is in use (TAG-2 to TAG-7, TAG-15).
template <class Sink>
void draw_marks(const MapProjection& projection, const MarkScene& scene, Sink&& sink) {
    detail::paint_marks(projection, scene, sink);
}

}  // namespace tacmap
