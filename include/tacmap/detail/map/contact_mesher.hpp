// The usual contacts, in float32 and straight into a mesh. The picture is that of draw_contact().
#pragma once

#include <cstdint>

#include "../../map/contact.hpp"
#include "../batch/sift_kernel.hpp"
#include "../geometry/float_frame.hpp"
#include "../geometry/trim.hpp"
#include "../output/mesh_sprites.hpp"
#include "../output/quad_run.hpp"
#include "view_canvas.hpp"

namespace tacmap::detail {

/// It borrows the projection and the mesh.
class ContactMesher {
public:
    ContactMesher(const MapProjection& projection, MeshWriter& mesh)
        : mesh_(mesh),
          exact_frame_(frame_of(projection)),
          frame_(exact_frame_, rim_inner_ratio),
          trimmer_(exact_frame_.center, exact_frame_.radius(), exact_frame_.slack()),
          flat_{mesh.flat_uvs(), mesh.flat().image},
          ui_scale_(four_of(projection.view().ui_scale)),
          view_heading_(static_cast<float>(within_a_turn(wide(projection.view().heading)))),
          least_side_(narrow(exact_frame_.is_ordinary() ? mul(exact_frame_.slack(), 4.0) : largest_float)),
          least_arrow_(narrow(mesh.is_smooth() ? largest_float : mul(exact_frame_.reach, 0x1p-10))) {
        const MapTransform transform = ground_of(projection).transform;
        keeps_angles_ = transform.keeps_angles();
        bends_little_ = transform.most_stretch() < mul(transform.least_stretch(), 0x1p20);
        east_ = twice(transform.step_to_pixels({1 / transform.most_stretch(), 0}));
        north_ = twice(transform.step_to_pixels({0, 1 / transform.most_stretch()}));
    }

    /// Adds the items whose bits are `left`, for as long as each is plainly one quad. Returns the bits of the rest.
    template <class Item, class ContactOf>
    TACMAP_DETAIL_OUT_OF_LINE std::uint64_t add_quads(const Item* items, ContactOf contact_of, const Sifted& sifted,
                                                      std::uint64_t left) const {
        QuadRun run(mesh_);
        for (; left != 0; left &= left - 1) {
            const std::size_t i = lowest_bit(left);
            const Contact& contact = contact_of(items[i]);
            if ((sifted.whole >> i & 1U) == 0) {
                if ((sifted.several >> i & 1U) != 0 || frame_.is_round() || contact.edge_marker) break;
                const Four middle = middle_of(sifted, i), side = side_of(contact);
                if (is_turned(contact) || !is_ordinary(middle, side)) break;
                if (!add_boxed(run, contact, edges_around(middle, side))) break;
                continue;
            }
            if (!contact.image) {
                if (!add_whole<Kind::square>(run, items, contact_of, sifted, left)) break;
            } else if (contact.upright) {
                if (!add_whole<Kind::upright>(run, items, contact_of, sifted, left)) break;
            } else if (!add_whole<Kind::turned>(run, items, contact_of, sifted, left)) {
                break;
            }
        }
        run.close();
        return left;
    }

    /// Adds one contact, with the bits that add_quads() would give it. False, with nothing added, for one that needs
    /// more care.
    TACMAP_DETAIL_INLINE bool add(const Contact& contact, Pixel pixel, bool is_whole) const {
        const Four middle = twice(pixel);
        const Four side = side_of(contact);
        if (!is_whole && !is_ordinary(middle, side)) return false;
        if (!is_whole && contact.edge_marker)
            return contact.edge_look == EdgeLook::arrow && add_arrow(contact.color, middle, side);
        if (is_turned(contact)) {
            Four axes{};
            return find_axes(contact.heading, axes) && add_any_sprite(contact, middle, side, axes);
        }
        const Four edges = edges_around(middle, side);
        if (!is_whole && !frame_.is_round()) return add_boxed(mesh_, contact, edges), true;
        if (!is_whole && !holds(edges, pick<0, 3, 2, 1>(edges)))
            return contact.image ? add_any_sprite(contact, middle, side, Four{1, 0, 0, 1})
                                 : add_trimmed(contact.color, middle, side);
        if (contact.image) return add_image(mesh_, edges, mesh_.place_of(*contact.image), contact.color), true;
        return add_box(mesh_, edges, contact.color), true;
    }

private:
    enum class Kind : std::uint8_t { square, upright, turned };

    TACMAP_DETAIL_INLINE static Four middle_of(const Sifted& sifted, std::size_t i) {
        return twice(Pixel{sifted.x[i], sifted.y[i]});
    }
    TACMAP_DETAIL_INLINE Four side_of(const Contact& contact) const { return mul(four_of(contact.size), ui_scale_); }
    TACMAP_DETAIL_INLINE static bool is_turned(const Contact& contact) { return contact.image && !contact.upright; }

    TACMAP_DETAIL_INLINE static Four edges_around(Four middle, Four side) {
        return middle + mul(side, Four{-0.5, -0.5, 0.5, 0.5});
    }

    TACMAP_DETAIL_INLINE bool holds(Four two_corners, Four other_two) const {
        return (frame_.holds(two_corners) & frame_.holds(other_two)) == all_lanes;
    }

    TACMAP_DETAIL_INLINE bool is_ordinary(Four middle, Four side) const {
        const Four sizes = pick<0, 1, 0, 0>(middle, side);
        return lanes_below(greater(sizes, four_of(0) - sizes), four_of(0x1p30F)) == all_lanes && side[0] > least_side_;
    }

    /// Adds the first of `left`, whose upright square is whole, or gives false. Then, in a loop that has less to test,
    /// it adds those of the same kind and texture that follow, and clears their bits.
    template <Kind Of, class Item, class ContactOf>
    TACMAP_DETAIL_INLINE bool add_whole(QuadRun& run, const Item* items, ContactOf contact_of, const Sifted& sifted,
                                        std::uint64_t& left) const {
        const Contact& first = contact_of(items[lowest_bit(left)]);
        ImagePlace place = Of == Kind::square ? flat_ : mesh_.place_of(*first.image);
        TurnedQuad quad;
        if (!find_quad<Of>(first, middle_of(sifted, lowest_bit(left)), quad)) return false;
        MeshVertex* const to = run.add_quad({place.texture, Of != Kind::square || mesh_.flat().has_image});
        if (to == nullptr) return false;
        put_quad<Of>(to, quad, place.uvs, first.color);
        const AtlasIndex& atlas = mesh_.atlas();
        if ((Of != Kind::square && !atlas.has_entries()) || run.room() < Sifted::most) return true;

        const std::uint64_t cut = left & ~sifted.whole;
        std::uint64_t whole = left & (left - 1) & (cut ^ (cut - 1)) & ~cut;
        left &= ~whole;
        for (; whole != 0; whole &= whole - 1) {
            const std::size_t i = lowest_bit(whole);
            const Contact& contact = contact_of(items[i]);
            if (contact.image.has_value() != (Of != Kind::square)) break;
            if constexpr (Of != Kind::square) {
                const AtlasEntry& entry = atlas.guess(*contact.image);
                if (contact.upright != (Of == Kind::upright) || entry.image != *contact.image) break;
                if (entry.texture != place.texture) break;
                place.uvs = load<Four>(&entry.top_left);
            }
            if (!find_quad<Of>(contact, middle_of(sifted, i), quad)) break;
            put_quad<Of>(run.add_another(), quad, place.uvs, contact.color);
        }
        left |= whole;
        return true;
    }

    /// False if it is no plain quad. One that is not turned has only `top`, which holds its edges.
    template <Kind Of>
    TACMAP_DETAIL_INLINE bool find_quad(const Contact& contact, Four middle, TurnedQuad& quad) const {
        const Four side = side_of(contact);
        if constexpr (Of == Kind::turned) {
            // In a round frame, a square that is whole has room for any turn.
            const Four reach = edges_around(middle, mul(side, four_of(corner_reach)));
            Four axes{};
            if ((!frame_.is_round() && frame_.holds(reach) != all_lanes) || !find_axes(contact.heading, axes))
                return false;
            quad = {middle, mul(axes, mul(side, four_of(0.5)))};
            return !quad.is_on_its_side();
        } else {
            quad.top = edges_around(middle, side);
            return true;
        }
    }

    template <Kind Of>
    TACMAP_DETAIL_INLINE static void put_quad(MeshVertex* to, const TurnedQuad& quad, Four uvs, Color color) {
        Of == Kind::turned ? quad.put(to, uvs, color) : put_box(to, quad.top, uvs, color);
    }

    /// An upright square or sprite, cut to the frame's box. False if the run or the mesh did not take it.
    template <class Quads>
    TACMAP_DETAIL_INLINE bool add_boxed(Quads& quads, const Contact& contact, Four edges) const {
        const Four kept = frame_.in_box(edges);
        if (!has_area(kept)) return true;
        const ImagePlace place = contact.image ? mesh_.place_of(*contact.image) : flat_;
        MeshVertex* const to = quads.add_quad({place.texture, contact.image || mesh_.flat().has_image});
        if (to != nullptr)
            put_box(to, kept, contact.image ? uvs_of_part(place, edges, kept) : place.uvs, contact.color);
        return to != nullptr;
    }

    /// axes_at() of MapProjection::turn_of(), with no angle in between.
    TACMAP_DETAIL_INLINE bool find_axes(float heading, Four& axes) const {
        if (!is_near_zero(heading)) return false;
        axes = axes_at(keeps_angles_ ? heading - view_heading_ : heading);
        if (keeps_angles_) return true;
        const Four up = mul(pick<1, 1, 1, 1>(axes), east_) + mul(pick<0, 0, 0, 0>(axes), north_);
        if (bends_little_) axes = mul(pick<1, 0, 0, 1>(up), Four{-1, 1, -1, -1}) / square_root(squared_lengths(up));
        return bends_little_;
    }

    TACMAP_DETAIL_INLINE bool add_any_sprite(const Contact& contact, Four middle, Four side, Four axes) const {
        const TurnedQuad quad(middle, mul(axes, mul(side, four_of(0.5))));
        const ImagePlace place = mesh_.place_of(*contact.image);
        if (holds(quad.top, quad.bottom)) return add_turned_image(mesh_, quad, place, contact.color), true;
        return add_quickly_cut(mesh_, quad, place, contact.color, exact_frame_);
    }

    /// A square on the rim of a round frame.
    TACMAP_DETAIL_INLINE bool add_trimmed(Color color, Four middle, Four side) const {
        if (mesh_.is_smooth()) return false;
        const double half = mul(wide(side[0]), 0.5);
        Pixel corners[Trimmed::most_corners];
        const Trimmed left = trimmer_.trim({wide(middle[0]), wide(middle[1])}, {half, half},
                                           [&corners](unsigned place, Pixel pixel) { corners[place] = pixel; });
        if (left.outcome == Trimmed::whole) add_box(mesh_, edges_around(middle, side), color);
        MeshVertex* const to = left.outcome == Trimmed::cut ? mesh_.add_fan(left.corners, mesh_.flat()) : nullptr;
        for (unsigned i = 0; to != nullptr && i < left.corners; ++i)
            put_vertex(to[i], pick<0, 1, 0, 1>(twice(corners[i]), flat_.uvs), color);
        return left.outcome != Trimmed::unsure;
    }

    /// As draw_triangle_arrow() does for one that is not cut (DRAW-19).
    TACMAP_DETAIL_INLINE bool add_arrow(Color color, Four middle, Four side) const {
        if (!frame_.misses(middle) || !(side[0] > least_arrow_)) return false;
        const Four offset = middle - frame_.center();
        const Four way = offset / square_root(squared_lengths(offset));
        const Four tip = frame_.rim_along(way);
        const Four out = mul(way, side);
        const Four base = (tip - (out + out)) + mul(pick<1, 0, 1, 0>(out), Four{-1, 1, 1, -1});
        if (frame_.holds(base) != all_lanes) return false;
        if (MeshVertex* const to = mesh_.add_fan(3, mesh_.flat())) {
            put_vertex(to[0], pick<0, 1, 0, 1>(tip, flat_.uvs), color);
            put_vertex(to[1], pick<0, 1, 0, 1>(base, flat_.uvs), color);
            put_vertex(to[2], pick<2, 3, 0, 1>(base, flat_.uvs), color);
        }
        return true;
    }

    MeshWriter& mesh_;
    const Frame& exact_frame_;
    FloatFrame frame_;
    Trimmer trimmer_;
    ImagePlace flat_;
    Four ui_scale_;
    Four east_{}, north_{};  ///< The ways that they run on the screen, to one scale.
    float view_heading_;
    float least_side_, least_arrow_;  ///< A smaller one might round to nothing.
    bool keeps_angles_ = true, bends_little_ = true;
};

}  // namespace tacmap::detail
