// Draws one contact, or an entry's icon, in any view.
#pragma once

#include <cstdint>

#include "../../map/contact.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "view_canvas.hpp"

namespace tacmap::detail {

/// A square or a sprite around a pixel, which may be outside the frame.
template <class = OnUse>
inline void draw_mark(const MapProjection& projection, const Canvas& canvas, const Contact& contact, Pixel pixel,
                      const Ink& ink) {
    const double size = canvas.physical(contact.size);
    if (!contact.image) return canvas.fill(Box{to_vec(pixel), to_vec(pixel)}.grown(mul(size, 0.5)), ink);
    const float turn = contact.upright ? 0 : projection.turn_of(contact.heading);
    canvas.sprite({*contact.image, pixel, narrow(size), narrow(size), turn, ink.color}, ink);
}

/// A step of `size` from the frame's centre towards a pixel, or upwards if they coincide.
inline Vec outward(const Frame& frame, Vec pixel, double size) {
    const Vec offset = pixel - frame.center;
    return length(offset) > 0 ? offset * (size / length(offset)) : Vec{0, -size};
}

/// `out` is as long as the contact's size.
template <class = OnUse>
TACMAP_DETAIL_INLINE void draw_triangle_arrow(const Canvas& canvas, Vec tip, Vec out, const Ink& ink) {
    const Vec base = tip - (out + out);
    const Vec across{-out.y, out.x};
    canvas.fill_pointer(tip, base + across, base - across, ink);
}

/// One place where a contact appears, in pixels.
struct Figure {
    Vec center;
    double size;
    Maybe<Vec> tip{};  ///< Set if it is an edge arrow.
};

/// Calls `visit(const Figure&)` for each place where a contact may show. Drawing and picking share this.
template <class Visit>
void for_each_figure(const MapProjection& projection, const Contact& contact, WorldPoint position, Visit&& visit) {
    if (!is_positive(contact.size) || !is_finite(position)) return;
    const Frame& frame = frame_of(projection);
    const double size = mul(wide(contact.size), wide(projection.view().ui_scale));
    const bool stays_itself = contact.edge_marker && contact.edge_look == EdgeLook::itself;
    const bool becomes_arrow = contact.edge_marker && contact.edge_look == EdgeLook::arrow;
    const auto drawn_in = [&](Vec pixel) {
        return Figure{to_vec(to_point<Pixel>(frame.inset(mul(size, 0.5)).rim(pixel))), size};
    };
    if ((stays_itself || becomes_arrow) && !is_in_frame(projection, position)) {
        const Vec rim = to_vec(projection.project(position)->rim);
        return visit(stays_itself ? drawn_in(rim) : Figure{rim - outward(frame, rim, size), size, rim});
    }
    for_each_pixel(projection, position, size, [&](Pixel pixel) {
        if (!stays_itself) return visit(Figure{to_vec(pixel), size});
        if (projection.covers(pixel)) visit(drawn_in(to_vec(pixel)));
    });
}

template <class = OnUse>
inline void draw_figure(const MapProjection& projection, const Canvas& canvas, const Contact& contact,
                        const Figure& figure, const Ink& ink) {
    if (figure.tip)
        return draw_triangle_arrow(canvas, *figure.tip, outward(canvas.frame(), *figure.tip, figure.size), ink);
    draw_mark(projection, canvas, contact, to_point<Pixel>(figure.center), ink);
}

template <class = OnUse>
inline void draw_contact(const MapProjection& projection, const Canvas& canvas, const Contact& contact,
                         WorldPoint position, const Ink& ink) {
    for_each_figure(projection, contact, position,
                    [&](const Figure& figure) { draw_figure(projection, canvas, contact, figure, ink); });
}

}  // namespace tacmap::detail
