// Draws contacts by the thousand. They are sifted a block at a time, and one that the frame does not cut goes straight
// to the output. The picture is that of draw_contact(), which takes the unusual ones.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../../core/contact_view.hpp"
#include "../../fog/view.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "../batch/sift_kernel.hpp"
#include "contact_copies.hpp"
#include "contact_mesher.hpp"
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

inline Ink ink_of(const Contact& contact) { return {Layer::contacts, contact.color, contact.id}; }

/// Draws a contact that may be near the frame's edge, or beyond it. False for an unusual one: a number of it is bad or
/// vast, or it keeps its look at the edge.
template <class = OnUse>
TACMAP_DETAIL_OUT_OF_LINE bool draw_near_edge(const MapProjection& projection, const Canvas& canvas,
                                              const Contact& contact, Pixel pixel) {
    const float side = mul(contact.size, projection.view().ui_scale);
    if (!is_positive(side) || finite_lanes(mul(Four{pixel.x, pixel.y, side, side}, four_of(4))) != all_lanes)
        return false;
    if (contact.edge_marker && contact.edge_look != EdgeLook::arrow) return false;
    const Ink ink = ink_of(contact);
    const Frame& frame = canvas.frame();
    if (!contact.edge_marker || frame.contains(to_vec(pixel))) {
        draw_mark(projection, canvas, contact, pixel, ink);
        return true;
    }
    const Vec offset = to_vec(pixel) - frame.center;
    const Vec way = offset * (1 / length(offset));
    const Vec to_rim = frame.round ? way * frame.radius() : to_box_edge(offset, frame.half_size);
    draw_triangle_arrow(canvas, frame.center + to_rim, way * canvas.physical(contact.size), ink);
    return true;
}

/// Sends a contact whose upright square is in the frame. The sink's call is inlined.
template <class Sink>
TACMAP_DETAIL_INLINE void send_whole(const MapProjection& projection, const Contact& contact, Pixel pixel, Sink& sink) {
    const double side = mul(static_cast<double>(contact.size), static_cast<double>(projection.view().ui_scale));
    const auto size = static_cast<float>(side);
    if (contact.image) {
        const float turn = contact.upright ? 0 : projection.turn_of(contact.heading);
        const DrawCommand command(Layer::contacts,
                                  SpriteCommand{*contact.image, pixel, size, size, turn, contact.color}, contact.id);
        sink(command);
        return;
    }
    const auto start = [half = mul(side, 0.5)](float middle) {
        return static_cast<float>(static_cast<double>(middle) - half);
    };
    const DrawCommand command(Layer::contacts, RectCommand{{start(pixel.x), start(pixel.y), size, size}, contact.color},
                              contact.id);
    sink(command);
}

TACMAP_DETAIL_BEGIN_UNION

/// Room for the contacts that a host describes one by one, so that they can be drawn as an array is.
struct Gathered {
    union {  // So that they are not cleared.
        Contact contacts[Sifted::most];
    };

    Gathered() {}  // NOLINT(clang-analyzer-optin.cplusplus.UninitializedObject)
};

TACMAP_DETAIL_END_UNION

/// `Target` is a MeshWriter, or the host's sink or list. It borrows the projection, the fog and the target.
template <class Target>
class CrowdPainter {
public:
    CrowdPainter(const MapProjection& projection, const FogView& sight, Output output, Target& target)
        : projection_(projection),
          sight_(sight),
          canvas_(canvas_of(projection, output)),
          sieve_(sieve_of(kernel_of(projection), canvas_.frame(), projection.view().ui_scale)),
          quick_(quick_way(projection, target)) {
        if (!canvas_.ground().wraps()) return;
        finder_ = CopyFinder(projection);
        (*finder_).fold(sieve_);
    }

    void draw(const ContactView<Contact>& contacts) {
        const std::size_t count = contacts.positions().size();
        if (const Contact* const items = items_of(contacts)) return draw(items, count, AsItIs{});
        Gathered gathered;
        Pixel narrowed[Sifted::most];
        for (std::size_t first = 0; first < count; first += Sifted::most) {
            const PointView some = contacts.positions().slice(first, Sifted::most);
            Lanes places = lanes_of(some);
            if (goes_through_double(places) || places.east.first == nullptr || places.north.first == nullptr) {
                project_many(MapKernel{{}, {}, 1, 0, 0, 1}, places, places.count, narrowed);
                const auto* const bytes = reinterpret_cast<const unsigned char*>(narrowed);
                places = {{bytes, sizeof(Pixel)}, {bytes + sizeof(float), sizeof(Pixel)}, {}, places.count};
            }
            draw(gathered.contacts, gather(contacts, first, places, gathered.contacts), AsItIs{});
        }
    }

    /// An item has a Contact's `position`, `size`, `edge_marker` and `in_fog`, and `contact_of(item)` gives the whole
    /// Contact.
    template <class Item, class ContactOf>
    TACMAP_DETAIL_OUT_OF_LINE void draw(const Item* items, std::size_t count, ContactOf contact_of) {
        static_assert(std::is_standard_layout_v<Item> && offsetof(Item, size) == offsetof(Item, position) + 12);
        [[maybe_unused]] const CopyFinder* const finder = finder_.has_value() ? &*finder_ : nullptr;
        Sifted sifted;
        for (std::size_t first = 0; first < count; first += Sifted::most) {
            const Item* const some = items + first;
            const auto* const bytes = reinterpret_cast<const unsigned char*>(some);
            sift_many<sizeof(Item)>(sieve_, bytes + offsetof(Item, position), bytes + offsetof(Item, edge_marker),
                                    lesser(count - first, Sifted::most), sifted);
            if (sight_) sifted.wanted = shown_among(sight_, some, sifted.wanted);
            for (std::uint64_t left = sifted.wanted; left != 0; left &= left - 1) {
                if constexpr (to_mesh) {
                    if ((sifted.whole >> lowest_bit(left) & 1U) != 0)
                        left = quick_.add_quads(some, sifted, finder, left);
                    if (left == 0) break;
                }
                const unsigned i = lowest_bit(left);
                const Pixel pixel{sifted.x[i], sifted.y[i]};
                if ((sifted.several >> i & 1U) != 0) {
                    draw_copies(contact_of(some[i]));
                } else if (!draw_at(some[i], contact_of, pixel, (sifted.whole >> i & 1U) != 0)) {
                    draw_unusual(contact_of(some[i]));
                }
            }
        }
    }

private:
    static constexpr bool to_mesh = std::is_same_v<Target, MeshWriter>;
    using QuickWay = std::conditional_t<to_mesh, ContactMesher, Target&>;

    struct AsItIs {
        TACMAP_DETAIL_INLINE const Contact& operator()(const Contact& item) const { return item; }
    };

    static QuickWay quick_way([[maybe_unused]] const MapProjection& projection, Target& target) {
        if constexpr (to_mesh) {
            return {projection, target};
        } else {
            return target;
        }
    }

    /// False for an unusual contact.
    template <class Item, class ContactOf>
    TACMAP_DETAIL_INLINE bool draw_at(const Item& item, ContactOf contact_of, Pixel pixel, bool is_whole) {
        if constexpr (to_mesh) {
            if (quick_.add(item, pixel, is_whole)) return true;
        } else if constexpr (is_sink<Target>) {
            if (is_whole) return send_whole(projection_, contact_of(item), pixel, quick_), true;
        }
        return draw_near_edge(projection_, canvas_, contact_of(item), pixel);
    }

    TACMAP_DETAIL_OUT_OF_LINE void draw_copies(const Contact& contact) {
        const CopyFinder& finder = *finder_;
        CopyFinder::Copies copies;
        if (!finder.find(contact.position, contact.size, copies) || (contact.edge_marker && copies.several()))
            return draw_unusual(contact);
        if (contact.edge_marker) {
            if (!draw_near_edge(projection_, canvas_, contact, finder.nearest_pixel(copies))) draw_unusual(contact);
            return;
        }
        for (int row = copies.first_row; row <= copies.last_row; ++row) {
            for (int column = copies.first_column; column <= copies.last_column; ++column) {
                const Pixel pixel = finder.pixel_of(copies, column, row);
                const bool is_whole = !to_mesh && sift_one(sieve_, pixel, contact.size) == Showing::whole;
                if (!draw_at(contact, AsItIs{}, pixel, is_whole))
                    draw_mark(projection_, canvas_, contact, pixel, ink_of(contact));
            }
        }
    }

    TACMAP_DETAIL_OUT_OF_LINE void draw_unusual(const Contact& contact) const {
        draw_contact(projection_, canvas_, contact, contact.position, ink_of(contact));
    }

    const MapProjection& projection_;
    const FogView& sight_;
    Canvas canvas_;
    Sieve sieve_;
    QuickWay quick_;
    Maybe<CopyFinder> finder_;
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
