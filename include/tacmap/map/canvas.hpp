// Turns shapes into draw commands that are clipped to a view's frame (DRAW-2). No part of the API.
#pragma once

#include <cstddef>
#include <optional>

#include "../core/draw.hpp"
#include "../core/fixed.hpp"
#include "../detail/geometry/clip.hpp"
#include "../detail/geometry/hull.hpp"
#include "projection.hpp"

namespace tacmap::detail {

/// What the commands of one shape have in common.
struct Ink {
    Layer layer = Layer::terrain;
    Color color;
    std::optional<HostId> id{};
};

class Canvas {
public:
    explicit Canvas(const MapProjection& projection)
        : frame_(projection.frame_),
          transform_(projection.transform_),
          bounds_(box_of(projection.view().bounds)),
          ui_scale_(wide(projection.view().ui_scale)) {}

    const Frame& frame() const { return frame_; }
    const Box& bounds() const { return bounds_; }
    double physical(float logical) const { return mul(wide(logical), ui_scale_); }

    Corners to_pixels(Corners world) const {
        for (Vec& corner : world) corner = transform_.to_pixel(corner);
        return world;
    }

    /// A rectangle in pixels.
    template <class Sink>
    void fill(const Box& box, const Ink& ink, Sink& sink) const {
        if (frame_.round && !well_inside_circle(box)) {
            // On a copy: cutting twice along one line would leave a corner in the middle of that edge.
            Corners trial = box.corners();
            if (keep_in_circle(trial, frame_.center, frame_.radius())) return fill(box.corners(), ink, sink);
        }
        const Rect area = rect_of({frame_.box().nearest(box.low), frame_.box().nearest(box.high)});
        if (area.width > 0 && area.height > 0) send(RectCommand{area, ink.color}, ink, sink);
    }

    /// A convex polygon in pixels.
    template <class Sink>
    void fill(const Corners& polygon, const Ink& ink, Sink& sink) const {
        const Pixels points = clipped(polygon);
        if (!points.empty()) send(PolygonCommand{points, ink.color}, ink, sink);
    }

    /// An image over a rectangle of the world.
    template <class Sink>
    void paint(const Box& world, ImageId image, const Ink& ink, Sink& sink) const {
        const Pixels points = clipped(to_pixels(world.corners()));
        FixedList<TextureCoordinate, most_corners> uvs;
        const Vec size = world.high - world.low;
        for (const Pixel point : points) {
            const Vec under = world.nearest(transform_.to_world(to_vec(point)));
            uvs.push_back({narrow((under.x - world.low.x) / size.x), narrow((world.high.y - under.y) / size.y)});
        }
        if (!points.empty()) send(PolygonCommand{points, ink.color, image, uvs}, ink, sink);
    }

    /// The edge of a convex polygon in pixels.
    template <class Sink>
    void outline(const Corners& polygon, float width, const Ink& ink, Sink& sink) const {
        const Pixels points = clipped(polygon);
        if (!points.empty()) send(PolylineCommand{points, narrow(physical(width)), true, ink.color}, ink, sink);
    }

    /// An open line through world points, which is cut to the bounds too.
    template <class Sink>
    void stroke(Span<const Vec> world, float width, const Ink& ink, Sink& sink) const {
        Pixels run;
        const auto extend = [&](Vec exact) {
            const auto point = to_point<Pixel>(frame_.nearest(exact));
            if (run.empty() || run[run.size() - 1] != point) run.push_back(point);
        };
        const auto finish = [&] {
            if (run.size() > 1) send(PolylineCommand{run, narrow(physical(width)), false, ink.color}, ink, sink);
            run.clear();
        };
        for (std::size_t i = 1; i < world.size(); ++i) {
            const Vec from = transform_.to_pixel(world[i - 1]);
            const Vec to = transform_.to_pixel(world[i]);
            Stretch kept;
            kept.keep_in_box(world[i - 1], world[i], bounds_);
            kept.keep_in_box(from, to, frame_.box());
            if (frame_.round) kept.keep_in_circle(from, to, frame_.center, frame_.radius());

            if (kept.empty() || kept.enter > 0) finish();
            if (kept.empty()) continue;
            if (run.empty()) extend(between(from, to, kept.enter));
            extend(between(to, from, 1 - kept.leave));
            if (kept.leave < 1) finish();
        }
        finish();
    }

    template <class Command, class Sink>
    static void send(const Command& what, const Ink& ink, Sink& sink) {
        const DrawCommand command(ink.layer, what, ink.id);
        sink(command);
    }

private:
    using Pixels = FixedList<Pixel, most_corners>;

    /// Spares nearly every contact the polygon clipper. The factor is just under the inscribed polygon's least reach.
    bool well_inside_circle(const Box& box) const {
        const Vec low = box.low - frame_.center;
        const Vec high = box.high - frame_.center;
        const Vec farthest{greater(-low.x, high.x), greater(-low.y, high.y)};
        return dot(farthest, farthest) <= frame_.radius() * frame_.radius() * 0.9975;
    }

    Pixels clipped(Corners polygon) const {
        keep_in_box(polygon, frame_.box());
        if (frame_.round) keep_in_circle(polygon, frame_.center, frame_.radius());
        // At an absurd zoom or size, a cut can be off by more than the frame is wide.
        for (Vec& corner : polygon) corner = frame_.nearest(corner);
        tidy(polygon);
        if (!polygon.empty() && !is_convex(polygon)) {
            polygon = hull_of(polygon);
            tidy(polygon);
        }
        Pixels points;
        for (const Vec corner : polygon) points.push_back(to_point<Pixel>(corner));
        return points;
    }

    Frame frame_;
    MapTransform transform_;
    Box bounds_;
    double ui_scale_;
};

}  // namespace tacmap::detail
