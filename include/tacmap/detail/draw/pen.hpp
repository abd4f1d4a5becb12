// Draws lines of any length on a canvas, cut to the frame and the map (DRAW-2).
#pragma once

#include <cstddef>

#include "../../core/span.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "../output/mesh_lines.hpp"
#include "canvas.hpp"
#include "inner_points.hpp"

namespace tacmap::detail {

/// Call to() with each point of a line, in the canvas's world, and then finish().
/// A width, which is logical, draws nothing unless it is a finite number above zero.
template <class = OnUse>
class BasicPen {
public:
    BasicPen(const Canvas& canvas, float width, const Ink& ink)
        : canvas_(canvas),
          ink_(ink),
          window_(canvas.ground().window()),
          width_(is_positive(width) ? narrow(canvas.physical(width)) : 0) {}

    /// The points that follow are the corners of a circle, whose sides cut a little inside it (DRAW-12).
    void follow_circle() { on_circle_ = true; }

    void to(Vec point) {
        if (width_ == 0) return;
        const Vec pixel = canvas_.ground().transform.to_pixel(point);
        const bool inside = is_inside(point, pixel);
        if (down_ && inside && last_inside_) {
            if (piece_.count == 0) extend(last_pixel_);
            extend(pixel);
        } else if (down_) {
            add_segment(last_, point);
        }
        last_ = point;
        last_pixel_ = pixel;
        last_inside_ = inside;
        down_ = true;
    }

    /// Does to() for each `origin + point * scale`, which are finite. The scale is above zero.
    /// Runs of points that are well in view are projected in float32, as contacts are.
    void through(Span<const WorldPoint> points, Vec origin, double scale = 1) {
        if (width_ == 0) return;
        const auto at = [&](std::size_t i) { return origin + to_vec(points.data()[i]) * scale; };
        const InnerPoints inner(canvas_.frame(), canvas_.ground().transform, window_, origin, scale);
        for (std::size_t i = 0; i < points.size(); ++i) {
            to(at(i));
            if (!last_inside_) {
                if (!seen_) seen_ = canvas_.seen();
                std::size_t hidden = inner.count_beyond(*seen_, points.data() + i, points.size() - i);
                if (hidden < 2) hidden = count_past_edge({points.data() + i, points.size() - i}, origin, scale);
                if (hidden < 2) continue;
                end_stretch();
                i += hidden - 1;
                last_ = at(i);
                continue;
            }
            if (piece_.count == 0) extend(last_pixel_);
            // The last point is left to to(), so that a line which ends where it began does so to the bit.
            const std::size_t most =
                lesser(points.size() - lesser(i + 2, points.size()), most_piece_points - piece_.count);
            const std::size_t taken = inner.project(points.data() + i + 1, most, piece_.points + piece_.count);
            if (taken == 0) continue;
            piece_.count += taken;
            i += taken;
            last_ = at(i);
        }
    }

    /// A whole line of one segment. The pen is up.
    void line(Vec from, Vec onto) {
        const MapTransform& transform = canvas_.ground().transform;
        const Vec start = transform.to_pixel(from), end = transform.to_pixel(onto);
        if (width_ == 0) return;
        if (!is_inside(from, start) || !is_inside(onto, end)) return add_segment(from, onto), end_stretch();
        if (add_to_mesh(to_point<Pixel>(start), to_point<Pixel>(end))) return;
        extend(start);
        extend(end);
        end_stretch();
    }

    /// Ends the line. The pen may then begin another.
    void finish() {
        end_stretch();
        down_ = false;
    }

private:
    TACMAP_DETAIL_INLINE bool is_inside(Vec point, Vec pixel) const {
        return window_.meets({point, point}) && canvas_.frame().surrounds(pixel, 0);
    }

    /// How many of the first points lie beyond the side of the frame, or the tangent to it, that faces the last pixel.
    /// It finds those in the corners that a round or turned view leaves of the box around it.
    std::size_t count_past_edge(Span<const WorldPoint> points, Vec origin, double scale) const {
        const Frame& frame = canvas_.frame();
        const Vec out = last_pixel_ - frame.center;
        const bool is_beside = magnitude(out.x) - frame.half_size.x > magnitude(out.y) - frame.half_size.y;
        const Vec way = frame.round ? out : is_beside ? Vec{out.x, 0} : Vec{0, out.y};
        const double edge = frame.round ? frame.radius() : is_beside ? frame.half_size.x : frame.half_size.y;
        const double limit = mul(edge + mul(frame.slack(), 2.0), length(way));
        std::size_t count = 0;
        for (const WorldPoint point : points) {
            const Vec offset = canvas_.ground().transform.to_pixel(origin + to_vec(point) * scale) - frame.center;
            // The pixel of a very far point is too coarse to judge by.
            if (!(dot(offset, way) > limit && magnitude(offset.x) + magnitude(offset.y) < mul(edge, 0x1p10))) break;
            ++count;
        }
        return count;
    }

    void add_segment(Vec start, Vec end) {
        if (!seen_) seen_ = canvas_.seen();
        if (!Box{start, start}.including(end).meets(*seen_)) return end_stretch();
        shorten(start, end);
        const Frame& frame = canvas_.frame();
        const Vec from = canvas_.ground().transform.to_pixel(start);
        const Vec onto = canvas_.ground().transform.to_pixel(end);
        Stretch kept;
        kept.keep_in_box(start, end, window_);
        frame.clip(from, onto, kept);
        if (kept.empty() || (on_circle_ && grazes(from, onto))) return end_stretch();

        if (kept.enter > 0) end_stretch();
        if (piece_.count == 0) extend(frame.nearest(between(from, onto, kept.enter)));
        extend(frame.nearest(between(onto, from, 1 - kept.leave)));
        if (kept.leave < 1) end_stretch();
    }

    /// Both ends are outside a round frame, and the side dips into it by no more than it strays from its circle.
    bool grazes(Vec from, Vec onto) const {
        const Frame& frame = canvas_.frame();
        if (!frame.round || frame.contains(from) || frame.contains(onto)) return false;
        return magnitude(cross(onto - from, frame.center - from)) >= (frame.radius() - 0.5) * length(onto - from);
    }

    /// A fraction of a segment that dwarfs the view is too coarse to cut it with, so far ends are first drawn in.
    void shorten(Vec& start, Vec& end) const {
        const Vec size = seen_->high - seen_->low;
        const double span = size.x + size.y;
        const double limit = mul(span, 0x1p16);
        if (magnitude(end.x - start.x) + magnitude(end.y - start.y) <= 4 * limit || span == 0) return;
        const Vec middle = seen_->low + size * 0.5;
        const Vec along = (end - start) * (1 / length(end - start));
        const bool start_is_far = length(start - middle) > limit;
        const bool end_is_far = length(end - middle) > limit;
        // The line's distance from the middle, by way of whichever point of it is known best.
        const double miss = !start_is_far ? cross(along, start - middle)
                            : !end_is_far ? cross(along, end - middle)
                                          : cross(end, start) / length(end - start) - cross(along, middle);
        const Vec nearest = middle + Vec{-along.y, along.x} * miss;
        if (start_is_far) start = nearest + along * clamped(dot(along, start - middle), -limit, limit);
        if (end_is_far) end = nearest + along * clamped(dot(along, end - middle), -limit, limit);
    }

    /// The pixel is in the frame.
    TACMAP_DETAIL_INLINE void extend(Vec pixel) {
        const auto point = to_point<Pixel>(pixel);
        if (piece_.count > 0 && piece_.points[piece_.count - 1] == point) return;
        if (piece_.count == most_piece_points) {
            send(true);
            piece_.go_on();
        }
        piece_.points[piece_.count++] = point;
    }

    void end_stretch() {
        if (piece_.count > 1) send(false);
        piece_.count = 0;
    }

    /// A whole line of one segment. False, with nothing added, if it must be sent as a command.
    TACMAP_DETAIL_INLINE bool add_to_mesh(Pixel from, Pixel onto) const {
        MeshWriter* const mesh = canvas_.mesh();
        if (mesh == nullptr) return false;
        Stroker stroker;
        stroker.begin(*mesh, width_, ink_.color);
        return stroker.add_segment(*mesh, from, onto);
    }

    void send(bool goes_on) {
        if (piece_.count == 2 && !resumes_ && add_to_mesh(piece_.points[0], piece_.points[1])) return;
        canvas_.send(PolylineCommand{{piece_.points, piece_.count}, width_, false, ink_.color}, ink_,
                     {&canvas_.frame(), true, resumes_, goes_on});
        resumes_ = goes_on;
    }

    const Canvas& canvas_;
    Ink ink_;
    Box window_;
    Maybe<Box> seen_;  ///< Worked out for the first segment that may need cutting.
    float width_;
    Vec last_{}, last_pixel_{};
    bool down_ = false, last_inside_ = false, resumes_ = false, on_circle_ = false;
    Piece piece_;
};
using Pen = BasicPen<>;

/// An open line through a few points.
template <class = OnUse>
inline void stroke(const Canvas& canvas, Span<const Vec> points, float width, const Ink& ink) {
    Pen pen(canvas, width, ink);
    for (const Vec point : points) pen.to(point);
    pen.finish();
}

/// The edge of a polygon: one closed line if it is all in the frame, and otherwise the stretches that are.
/// Those begin from its first corner that is out of the frame, so that none is split at a corner in view.
template <class = OnUse>
inline void outline(const Canvas& canvas, const Corners& polygon, float width, const Ink& ink) {
    if (!is_positive(width)) return;
    Corners pixels = canvas.to_pixels(polygon);
    std::size_t outside = 0;
    while (outside < pixels.size() && canvas.frame().contains(pixels[outside])) ++outside;
    if (outside < pixels.size()) {
        Pen pen(canvas, width, ink);
        for (std::size_t i = 0; i <= polygon.size(); ++i) pen.to(polygon[(outside + i) % polygon.size()]);
        return pen.finish();
    }
    for (Vec& corner : pixels) corner = canvas.frame().nearest(corner);
    if (!pixels.empty() && !is_plainly_convex(pixels, box_around(pixels))) tidy(pixels);
    const float physical_width = narrow(canvas.physical(width));
    if (pixels.empty() || physical_width == 0) return;
    canvas.send(PolylineCommand{Canvas::Pixels(pixels), physical_width, true, ink.color}, ink);
}

}  // namespace tacmap::detail
