// Draws contacts by the thousand. Each is projected once, and one that the frame does not cut goes straight to the
// output. The picture is that of draw_contact(), which takes the unusual ones.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../../core/contact_view.hpp"
#include "../../fog/view.hpp"
#include "../batch/sift_kernel.hpp"
#include "../output/mesh_sprites.hpp"
#include "contact_copies.hpp"
#include "contact_painter.hpp"

namespace tacmap::detail {

/// Of the items whose bits are in `wanted`, those that a fog shows. An item has a Contact's `position` and `in_fog`.
template <class Item>
TACMAP_DETAIL_OUT_OF_LINE std::uint64_t shown_among(const FogView& sight, const Item* items, std::uint64_t wanted) {
    std::uint64_t shown = 0;
    for (; wanted != 0; wanted &= wanted - 1) {
        const unsigned i = lowest_bit(wanted);
        // From C it is wider, and a value out of range must not be cut down to one that shows.
        const auto in_fog = static_cast<InFog>(lesser(static_cast<std::uint32_t>(items[i].in_fog), 255U));
        shown |= std::uint64_t{sight.shows({items[i].position.x, items[i].position.y}, in_fog)} << i;
    }
    return shown;
}

/// `Target` is a MeshWriter, or the host's sink or list, whose call is then inlined into the loop.
template <class Target>
class CrowdPainter {
public:
    CrowdPainter(const MapProjection& projection, const FogView& sight, Output output, Target& target)
        : projection_(projection),
          sight_(sight),
          canvas_(canvas_of(projection, output)),
          target_(target),
          sieve_(sieve_of(kernel_of(projection), canvas_.frame(), projection.view().ui_scale)),
          ui_scale_(projection.view().ui_scale),
          view_heading_(within_a_turn(wide(projection.view().heading))),
          keeps_angles_(canvas_.ground().transform.keeps_angles()) {}

    void draw(const ContactView<Contact>& contacts) {
        const PointView& positions = contacts.positions();
        if (const Contact* const items = items_of(contacts))
            return draw(items, positions.size(), [](const Contact& item) -> const Contact& { return item; });
        if (canvas_.ground().wraps()) {
            const CopyFinder finder(projection_);
            for (std::size_t i = 0; i < positions.size(); ++i)
                contacts.visit(i,
                               [&](const Contact& contact) { draw_copies(finder, contact, on_ground(positions[i])); });
            return;
        }
        for (std::size_t first = 0; first < positions.size(); first += Sifted::most) {
            const PointView some = positions.slice(first, Sifted::most);
            Pixel pixels[Sifted::most];
            project_many(sieve_.map, lanes_of(some), some.size(), pixels);
            for (std::size_t i = 0; i < some.size(); ++i) {
                contacts.visit(first + i, [&](const Contact& contact) {
                    if (sight_ && !sight_.shows(on_ground(some[i]), contact.in_fog)) return;
                    if (!draw_at(contact, pixels[i])) draw_unusual(contact, on_ground(some[i]));
                });
            }
        }
    }

    /// An item has a Contact's `position`, `size`, `edge_marker` and `in_fog`, and `contact_of(item)` gives the whole
    /// Contact.
    template <class Item, class ContactOf>
    void draw(const Item* items, std::size_t count, ContactOf contact_of) {
        static_assert(std::is_standard_layout_v<Item> && offsetof(Item, size) == offsetof(Item, position) + 12);
        if (canvas_.ground().wraps()) {
            const CopyFinder finder(projection_);
            for (std::size_t i = 0; i < count; ++i) {
                const Contact& contact = contact_of(items[i]);
                draw_copies(finder, contact, contact.position);
            }
            return;
        }
        Sifted sifted;
        for (std::size_t first = 0; first < count; first += Sifted::most) {
            const Item* const some = items + first;
            const auto* const bytes = reinterpret_cast<const unsigned char*>(some);
            sift_many<sizeof(Item)>(sieve_, bytes + offsetof(Item, position), bytes + offsetof(Item, edge_marker),
                                    lesser(count - first, Sifted::most), sifted);
            if (sight_) sifted.wanted = shown_among(sight_, some, sifted.wanted);
            for (std::uint64_t left = sifted.wanted; left != 0; left &= left - 1) {
                const unsigned i = lowest_bit(left);
                const Pixel pixel{sifted.x[i], sifted.y[i]};
                if ((sifted.whole >> i & 1U) != 0) {
                    draw_whole(contact_of(some[i]), pixel);
                } else if (const Contact& contact = contact_of(some[i]); !draw_near_edge(contact, pixel)) {
                    draw_unusual(contact, contact.position);
                }
            }
        }
    }

private:
    static constexpr bool to_mesh = std::is_same_v<Target, MeshWriter>;

    TACMAP_DETAIL_INLINE static Ink ink_of(const Contact& contact) {
        return {Layer::contacts, contact.color, contact.id};
    }

    TACMAP_DETAIL_INLINE void draw_copies(const CopyFinder& finder, const Contact& contact, WorldPoint position) {
        if (!sight_.shows(position, contact.in_fog)) return;
        CopyFinder::Copies copies;
        if (!finder.find(position, contact.size, copies) || (contact.edge_marker && copies.several()))
            return draw_unusual(contact, position);
        if (contact.edge_marker) {
            if (!draw_near_edge(contact, finder.nearest_pixel(copies))) draw_unusual(contact, position);
            return;
        }
        for (int row = copies.first_row; row <= copies.last_row; ++row) {
            for (int column = copies.first_column; column <= copies.last_column; ++column) {
                const Pixel pixel = finder.pixel_of(copies, column, row);
                if (!draw_at(contact, pixel)) draw_mark(projection_, canvas_, contact, pixel, ink_of(contact));
            }
        }
    }

    /// False for an unusual contact.
    TACMAP_DETAIL_INLINE bool draw_at(const Contact& contact, Pixel pixel) {
        const Showing showing = sift_one(sieve_, pixel, contact.size);
        if (showing != Showing::whole)
            return (showing == Showing::none && !contact.edge_marker) || draw_near_edge(contact, pixel);
        draw_whole(contact, pixel);
        return true;
    }

    /// Its upright square is in the frame.
    TACMAP_DETAIL_INLINE void draw_whole(const Contact& contact, Pixel pixel) {
        if constexpr (to_mesh) {
            const float side = mul(contact.size, ui_scale_);
            if (!contact.image) return add_box(target_, edges_around(pixel, side, side), contact.color);
            if (!contact.upright) return add_turned(contact, pixel, side);
            add_image(target_, edges_around(pixel, side, side), target_.place_of(*contact.image), contact.color);
        } else if constexpr (is_sink<Target>) {
            const double side = mul(static_cast<double>(contact.size), static_cast<double>(ui_scale_));
            const auto size = static_cast<float>(side);
            if (contact.image) {
                const float turn = contact.upright ? 0 : projection_.turn_of(contact.heading);
                const DrawCommand command(
                    Layer::contacts, SpriteCommand{*contact.image, pixel, size, size, turn, contact.color}, contact.id);
                target_(command);
                return;
            }
            const auto start = [half = mul(side, 0.5)](float middle) {
                return static_cast<float>(static_cast<double>(middle) - half);
            };
            const DrawCommand command(
                Layer::contacts, RectCommand{{start(pixel.x), start(pixel.y), size, size}, contact.color}, contact.id);
            target_(command);
        }
    }

    /// Any contact that is not known to be whole. False for an unusual one: a number of it is bad or vast, or it keeps
    /// its look at the edge.
    TACMAP_DETAIL_OUT_OF_LINE bool draw_near_edge(const Contact& contact, Pixel pixel) {
        const float side = mul(contact.size, ui_scale_);
        if (!is_positive(side) || finite_lanes(mul(Four{pixel.x, pixel.y, side, side}, four_of(4))) != all_lanes)
            return false;
        if (contact.edge_marker && contact.edge_look != EdgeLook::arrow) return false;
        draw_cut(contact, pixel, side);
        return true;
    }

    TACMAP_DETAIL_INLINE void draw_cut(const Contact& contact, Pixel pixel, float side) {
        const Frame& frame = canvas_.frame();
        const Vec center = to_vec(pixel);
        const double size = canvas_.physical(contact.size);
        if (contact.edge_marker && !frame.contains(center)) {
            const Vec offset = center - frame.center;
            const Vec way = offset * (1 / length(offset));
            const Vec to_rim = frame.round ? way * frame.radius() : to_box_edge(offset, frame.half_size);
            return draw_triangle_arrow(canvas_, frame.center + to_rim, way * size, ink_of(contact));
        }
        if (!contact.image) return canvas_.fill(Box{center, center}.grown(mul(size, 0.5)), ink_of(contact));
        if constexpr (to_mesh) {
            if (!contact.upright) return add_turned(contact, pixel, side);
            add_image(target_, edges_around(pixel, side, side), target_.place_of(*contact.image), contact.color, frame);
        } else {
            draw_mark(projection_, canvas_, contact, pixel, ink_of(contact));
        }
    }

    TACMAP_DETAIL_OUT_OF_LINE void draw_unusual(const Contact& contact, WorldPoint position) {
        draw_contact(projection_, canvas_, contact, position, ink_of(contact));
    }

    void add_turned(const Contact& contact, Pixel pixel, float side) {
        add_sprite(target_, pixel, side, side, right_of(contact.heading), target_.place_of(*contact.image),
                   contact.color, canvas_.frame());
    }

    /// right_at() of MapProjection::turn_of(), with no angle in between.
    TACMAP_DETAIL_INLINE Vec right_of(float heading) const {
        if (!all_finite(heading)) return {1, 0};
        if (keeps_angles_) return right_at(within_a_turn(wide(heading)) - view_heading_);
        const Vec up = canvas_.ground().transform.step_to_pixels(quick_bearing(wide(heading)));
        return Vec{-up.y, up.x} * (1 / length(up));
    }

    const MapProjection& projection_;
    const FogView& sight_;
    Canvas canvas_;
    Target& target_;
    Sieve sieve_;
    float ui_scale_;
    double view_heading_;
    bool keeps_angles_;
};

/// It borrows all three.
template <class Sink>
auto crowd_painter(const MapProjection& projection, const FogView& sight, Sink& sink) {
    const Output output(sink);
    if constexpr (is_mesh<Sink>) {
        return CrowdPainter<MeshWriter>(projection, sight, output, *output.mesh());
    } else {
        return CrowdPainter<Sink>(projection, sight, output, sink);
    }
}

}  // namespace tacmap::detail
