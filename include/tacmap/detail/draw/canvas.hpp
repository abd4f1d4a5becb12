// The one canvas that everything draws through. It clips to a frame, and hands commands to the output (DRAW-2).
// Lines are drawn with a Pen, and circles with arcs.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "../../core/draw.hpp"
#include "../base/on_use.hpp"
#include "../geometry/frame.hpp"
#include "../geometry/ground.hpp"
#include "../geometry/trim.hpp"
#include "../output/mesh_fills.hpp"
#include "../output/output.hpp"

namespace tacmap::detail {

/// What the commands of one shape have in common.
struct Ink {
    Layer layer = Layer::terrain;
    Color color;
    std::optional<HostId> id{};
    DrawSource source{};
};

template <class = OnUse>
class BasicCanvas {
public:
    /// With no frame, nothing is clipped. With no ground, the "world" is the screen in physical pixels.
    BasicCanvas(Output output, float ui_scale, const Frame& frame = {}, const Ground& ground = {})
        : output_(output), ui_scale_(wide(ui_scale)), frame_(frame), ground_(ground) {}

    const Frame& frame() const { return frame_; }
    MeshWriter* mesh() const { return output_.mesh(); }
    const Font& font() const { return output_.font(); }
    const Ground& ground() const { return ground_; }
    double physical(float logical) const { return mul(wide(logical), ui_scale_); }

    /// The same canvas, whose "world" is the screen.
    BasicCanvas screen() const {
        BasicCanvas flat = *this;
        flat.ground_ = {};
        return flat;
    }

    /// A box of the map that holds all that is in view, or within `margin` pixels of it.
    Box seen(double margin = 0) const {
        return ground_.transform.box_to_world(frame_.box().grown(margin + frame_.slack())).within(ground_.window());
    }

    /// Calls `visit(Vec shift)` once with no shift, or in a world that wraps, for each copy of a box that may show.
    template <class Visit>
    void for_each_copy(const Box& world, Visit&& visit) const {
        if (!ground_.wraps()) return visit(Vec{});
        ground_.for_each_copy(world, seen(), visit);
    }

    Corners to_pixels(Corners world) const {
        for (Vec& corner : world) corner = ground_.transform.to_pixel(corner);
        return world;
    }

    /// A rectangle in pixels. One that a round frame cuts becomes a polygon.
    void fill(const Box& box, const Ink& ink) const {
        if (frame_.round && !frame_.surrounds(box) && fill_on_rim(box, ink)) return;
        const Rect area = rect_of(box.within(frame_.box()));
        if (area.width > 0 && area.height > 0) send_rect(area, ink);
    }

    /// A convex polygon in pixels.
    void fill(Corners polygon, const Ink& ink) const {
        frame_.clip(polygon);
        if (!polygon.empty()) send(PolygonCommand{Pixels(polygon), ink.color}, ink);
    }

    /// In a smooth mesh, draws the feather round the outline of a glyph, and pulls the corners in to meet it. Call it
    /// before filling the glyph's convex pieces from those corners (MESH-11).
    void feather(Corners& outline, const Ink& ink) const {
        if (is_smooth()) add_feather(*output_.mesh(), outline, ink.color, frame_);
    }

    TACMAP_DETAIL_INLINE bool is_smooth() const { return output_.mesh() != nullptr && output_.mesh()->is_smooth(); }

    /// Only for a smooth mesh, and not cut to the frame. The first and last of four corners are clear (WHEEL-9).
    void fill_fading(const Corners& quad, Color color) const { add_feather_piece(*output_.mesh(), quad, color); }

    /// A convex polygon in pixels that is a whole shape, and no piece of one.
    void fill_glyph(Corners outline, const Ink& ink) const {
        feather(outline, ink);
        fill(outline, ink);
    }

    /// A triangle that points out of the frame, with its tip at the edge.
    TACMAP_DETAIL_INLINE void fill_pointer(Vec tip, Vec second, Vec third, const Ink& ink) const {
        if (is_smooth()) return fill_smooth_pointer({tip, second, third}, ink);
        fill_to_edge(tip, second, third, ink);
    }

    /// An arrowhead with a notch in its base, as two triangles. `back` runs from the tip to the middle of the base
    /// (GLYPH-3).
    void fill_dart(Vec tip, Vec back, const Ink& ink) const {
        const Vec aside = Vec{back.y, -back.x} * 0.4;
        const Vec notch = tip + back * 0.625;
        if (is_smooth()) return fill_smooth_pointer({tip, tip + back + aside, notch, tip + back - aside}, ink);
        for (const Vec wing : {tip + back + aside, tip + back - aside}) fill_to_edge(tip, wing, notch, ink);
    }

    /// A convex polygon in the world, which is cut to the map too.
    void fill_on_map(Corners world, const Ink& ink) const {
        keep_in_box(world, ground_.window());
        fill(to_pixels(world), ink);
    }

    /// The `part` of an image that covers a rectangle of the world.
    void paint(const Box& world, const Box& part, ImageId image, const Ink& ink) const {
        Corners polygon = to_pixels(part.corners());
        frame_.clip(polygon);
        if (polygon.empty()) return;
        const Pixels points(polygon);
        Uvs uvs;
        const Vec size = world.high - world.low;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec under = part.nearest(ground_.transform.to_world(to_vec(points.data()[i])));
            uvs.at[i] = {narrow((under.x - world.low.x) / size.x), narrow((world.high.y - under.y) / size.y)};
        }
        send(PolygonCommand{points, ink.color, image, {uvs.at, points.size()}}, ink);
    }

    /// A sprite slides off the frame. But a host clips one only to the square, so in a round frame it goes with its
    /// centre, unless the output does the clipping (DRAW-13).
    void sprite(const SpriteCommand& what, const Ink& ink) const {
        if (output_.mesh() == nullptr && !frame_.contains(to_vec(what.center))) {
            if (frame_.round) return;
            const Vec size{wide(what.width), wide(what.height)};
            Corners showing = TurnedRect{to_vec(what.center), size * 0.5, right_at(wide(what.turn))}.corners();
            frame_.clip(showing);
            if (showing.empty()) return;
        }
        send(what, ink);
    }

    /// Text of a logical size. Nothing is drawn if it is empty, or its size is not a finite number above zero.
    void write(std::string_view text, Vec pixel, float size, const Ink& ink, Vec anchor = {0.5, 0.5}) const {
        if (text.empty() || !is_positive(size)) return;
        send(TextCommand{text, to_point<Pixel>(pixel), narrow(physical(size)), ink.color, narrow(anchor.x),
                         narrow(anchor.y)},
             ink);
    }

    /// A command that needs no clipping.
    template <class Command>
    void send(const Command& what, const Ink& ink) const {
        send(what, ink, {&frame_});
    }

    template <class Command>
    void send(const Command& what, const Ink& ink, const Delivery& delivery) const {
        DrawCommand command(ink.layer, what, ink.id);
        command.source = ink.source;
        output_.send(command, delivery);
    }

    /// It needs no clipping.
    void send_rect(const Rect& area, const Ink& ink) const {
        if (MeshWriter* const mesh = output_.mesh()) return add_box(*mesh, edges_of(area), ink.color);
        send(RectCommand{area, ink.color}, ink);
    }

    TACMAP_DETAIL_BEGIN_UNION

    /// A polygon's corners as a command holds them.
    class Pixels {
    public:
        explicit Pixels(const Corners& polygon) : size_(polygon.size()) {
            for (std::size_t i = 0; i < size_; ++i) points_[i] = to_point<Pixel>(polygon[i]);
        }
        const Pixel* data() const { return points_; }
        std::size_t size() const { return size_; }

    private:
        std::size_t size_;
        union {  // So that the spare room is not cleared.
            Pixel points_[most_corners];
        };
    };

private:
    struct Uvs {
        union {  // So that the spare room is not cleared.
            TextureCoordinate at[most_corners];
        };

        Uvs() {}  // NOLINT(clang-analyzer-optin.cplusplus.UninitializedObject)
    };

    TACMAP_DETAIL_END_UNION

    /// A round frame's edge is the true circle, just outside the polygon that areas are cut to. So a triangle that is
    /// all in the frame's shape is not cut (DRAW-19).
    TACMAP_DETAIL_INLINE void fill_to_edge(Vec tip, Vec second, Vec third, const Ink& ink) const {
        const double twice_area = cross(second - tip, third - tip);
        const bool is_whole = frame_.is_ordinary() && std::fabs(twice_area) > mul(frame_.slack(), frame_.reach) &&
                              frame_.contains(tip) && frame_.contains(second) && frame_.contains(third);
        if (!is_whole) return fill(Corners(tip, second, third), ink);
        const auto pixel = [](Vec at) { return Pixel{static_cast<float>(at.x), static_cast<float>(at.y)}; };
        const Pixel corners[] = {pixel(tip), pixel(second), pixel(third)};
        MeshWriter* const mesh = output_.mesh();
        if (mesh == nullptr) return send(PolygonCommand{corners, ink.color}, ink);
        add_triangle(*mesh, corners[0], corners[twice_area > 0 ? 1 : 2], corners[twice_area > 0 ? 2 : 1], ink.color);
    }

    /// A triangle, or a dart whose third corner is its notch. If it is not cut, nor is its feather.
    TACMAP_DETAIL_OUT_OF_LINE void fill_smooth_pointer(Corners outline, const Ink& ink) const {
        bool is_whole = true;
        for (const Vec corner : outline) is_whole = is_whole && frame_.contains(corner);
        add_feather(*output_.mesh(), outline, ink.color, is_whole ? no_frame : frame_);
        for (std::size_t i = 2; i < outline.size(); ++i) fill_to_edge(outline[0], outline[i - 1], outline[i], ink);
    }

    /// False if a round frame cuts nothing off the box.
    bool fill_on_rim(const Box& box, const Ink& ink) const {
        Pixel corners[Trimmed::most_corners];
        const Trimmed left = Trimmer(frame_.center, frame_.radius(), frame_.slack())
                                 .trim((box.low + box.high) * 0.5, (box.high - box.low) * 0.5,
                                       [&corners](unsigned place, Pixel pixel) { corners[place] = pixel; });
        if (left.outcome == Trimmed::cut) send(PolygonCommand{{corners, left.corners}, ink.color}, ink);
        if (left.outcome != Trimmed::unsure) return left.outcome != Trimmed::whole;

        // On a copy: cutting twice along one line would leave a corner in the middle of that edge.
        Corners trial = box.within(frame_.box().grown(frame_.radius())).corners();
        if (!keep_in_circle(trial, frame_.center, frame_.radius())) return false;
        fill(box.within(frame_.box()).corners(), ink);
        return true;
    }

    Output output_;
    double ui_scale_;
    Frame frame_;
    Ground ground_;
};
using Canvas = BasicCanvas<>;

}  // namespace tacmap::detail
