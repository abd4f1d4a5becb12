// Draws one contact, or an entry's icon, in any view. No part of the API.
#pragma once

#include "canvas.hpp"
#include "contact.hpp"

namespace tacmap::detail {

/// A square or a sprite around a pixel, which may be outside the frame.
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

inline void draw_edge_arrow(const Canvas& canvas, Vec tip, double size, const Ink& ink) {
    const Vec out = outward(canvas.frame(), tip, size);
    const Vec across{-out.y, out.x};
    Corners arrow;
    arrow.push_back(tip);
    arrow.push_back(tip - out * 2 + across);
    arrow.push_back(tip - out * 2 - across);
    canvas.fill(arrow, ink);
}

inline void draw_contact(const MapProjection& projection, const Canvas& canvas, const Contact& contact,
                         WorldPoint position, const Ink& ink) {
    if (!is_positive(contact.size) || !is_finite(position)) return;
    const double size = canvas.physical(contact.size);
    if (contact.edge_marker && !is_in_frame(projection, position)) {
        return draw_edge_arrow(canvas, to_vec(projection.project(position)->rim), size, ink);
    }
    for_each_pixel(projection, position, size,
                   [&](Pixel pixel) { draw_mark(projection, canvas, contact, pixel, ink); });
}

}  // namespace tacmap::detail
