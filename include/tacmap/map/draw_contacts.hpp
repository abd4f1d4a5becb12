// Draws the host's units and buildings on the map.
#pragma once

#include <cstddef>
#include <optional>

#include "../core/contact_view.hpp"
#include "canvas.hpp"

namespace tacmap {

/// A unit or building as the minimap shows it (DRAW-6).
struct Contact {
    HostId id = 0;
    WorldPoint position{};
    Color color{};
    float size = 4;                  ///< The side of its square or sprite, in logical units. Zero draws nothing.
    std::optional<ImageId> image{};  ///< A sprite in place of the square, tinted with `color`.
    float heading = 0;               ///< Turns the sprite: degrees clockwise from north.
    bool edge_marker = false;        ///< Out of view, it is an arrow at the frame's edge that keeps its bearing.
    bool upright = false;            ///< The sprite ignores `heading`, and does not turn with the map.
};

namespace detail {
inline bool shows(const MapProjection& projection, const Canvas& canvas, WorldPoint position, Pixel pixel) {
    return contains(projection.view().bounds, position) && is_finite(pixel) && canvas.frame().contains(to_vec(pixel));
}

template <class Sink>
void draw_mark(const MapProjection& projection, const Canvas& canvas, const Contact& contact, Pixel pixel, Layer layer,
               Sink& sink) {
    const Ink ink{layer, contact.color, contact.id};
    const double size = canvas.physical(contact.size);
    if (contact.image) {
        const float turn = contact.upright ? 0 : projection.turn_of(contact.heading);
        Canvas::send(SpriteCommand{*contact.image, pixel, narrow(size), narrow(size), turn, contact.color}, ink, sink);
    } else {
        const Vec half = Vec{size, size} * 0.5;
        canvas.fill(Box{to_vec(pixel) - half, to_vec(pixel) + half}, ink, sink);
    }
}

template <class Sink>
void draw_edge_marker(const Canvas& canvas, const Contact& contact, Pixel rim, Sink& sink) {
    const Vec tip = to_vec(rim);
    const Vec offset = tip - canvas.frame().center;
    const double size = canvas.physical(contact.size);
    const Vec outward = length(offset) > 0 ? offset * (size / length(offset)) : Vec{0, -size};
    const Vec across{-outward.y, outward.x};
    Corners arrow;
    arrow.push_back(tip);
    arrow.push_back(tip - outward * 2 + across);
    arrow.push_back(tip - outward * 2 - across);
    canvas.fill(arrow, {Layer::contacts, contact.color, contact.id}, sink);
}
}  // namespace detail

/// Calls `sink(const DrawCommand&)` for each contact that shows, in list order.
template <class Sink>
void draw_contacts(const MapProjection& projection, const ContactView<Contact>& contacts, Sink&& sink) {
    const detail::Canvas canvas(projection);
    constexpr std::size_t batch = 128;
    Pixel pixels[batch];
    for (std::size_t first = 0; first < contacts.positions().size(); first += batch) {
        const PointView positions = contacts.positions().slice(first, batch);
        projection.to_pixels(positions, pixels);
        for (std::size_t i = 0; i < positions.size(); ++i) {
            const WorldPoint position = on_ground(positions[i]);
            contacts.visit(first + i, [&](const Contact& contact) {
                if (!detail::is_positive(contact.size)) return;
                if (detail::shows(projection, canvas, position, pixels[i])) {
                    detail::draw_mark(projection, canvas, contact, pixels[i], Layer::contacts, sink);
                } else if (const auto spot = contact.edge_marker ? projection.project(position) : std::nullopt) {
                    detail::draw_edge_marker(canvas, contact, spot->rim, sink);
                }
            });
        }
    }
}

}  // namespace tacmap
