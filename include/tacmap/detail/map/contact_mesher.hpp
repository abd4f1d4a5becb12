// The usual contacts, in float32 and straight into a mesh. The picture is that of draw_contact().
#pragma once

#include <cstdint>
#include <cstring>

#include "../../map/contact.hpp"
#include "../base/on_use.hpp"
#include "../batch/sift_kernel.hpp"
#include "../geometry/float_frame.hpp"
#include "../geometry/trim.hpp"
#include "../output/mesh_sprites.hpp"
#include "../output/quad_run.hpp"
#include "contact_copies.hpp"

namespace tacmap::detail {

// An item is a Contact, or the C API's struct, which is read where it lies. These are the fields in which they differ.
TACMAP_DETAIL_INLINE bool has_image(const Contact& contact) { return contact.image.has_value(); }
TACMAP_DETAIL_INLINE ImageId image_of(const Contact& contact) { return *contact.image; }
TACMAP_DETAIL_INLINE bool is_arrow_at_edge(const Contact& contact) { return contact.edge_look == EdgeLook::arrow; }
template <class Item>
TACMAP_DETAIL_INLINE bool has_image(const Item& item) {
    return item.has_image != 0;
}
template <class Item>
TACMAP_DETAIL_INLINE ImageId image_of(const Item& item) {
    return item.image;
}
template <class Item>
TACMAP_DETAIL_INLINE bool is_arrow_at_edge(const Item& item) {
    return item.edge_keeps_look == 0;
}
template <class Item>
TACMAP_DETAIL_INLINE Color color_of(const Item& item) {
    Color color;
    std::memcpy(static_cast<void*>(&color), &item.color, sizeof color);
    return color;
}

/// It borrows the projection and the mesh.
template <class = OnUse>
class BasicContactMesher {
public:
    BasicContactMesher(const MapProjection& projection, MeshWriter& mesh)
        : mesh_(mesh),
          exact_frame_(frame_of(projection)),
          frame_(exact_frame_, rim_inner_ratio),
          trimmer_(exact_frame_.center, exact_frame_.radius(), exact_frame_.slack()),
          flat_{mesh.flat_uvs(), mesh.flat().image},
          ui_scale_(four_of(projection.view().ui_scale)),
          to_edges_(edges_around(four_of(0), ui_scale_)),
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
    /// There is a finder if the world wraps.
    template <class Item>
    TACMAP_DETAIL_OUT_OF_LINE std::uint64_t add_quads(const Item* items, const Sifted& sifted, const CopyFinder* finder,
                                                      std::uint64_t left) const {
        QuadRun run(mesh_);
        for (; left != 0; left &= left - 1) {
            const std::size_t i = lowest_bit(left);
            const Item& contact = items[i];
            if ((sifted.whole >> i & 1U) == 0) {
                if (frame_.is_round() || contact.edge_marker || kind_of(contact) == Kind::turned) break;
                const Four middle = middle_of(sifted, i), side = side_of(contact);
                if (!is_ordinary(middle, side)) break;
                const bool several = (sifted.several >> i & 1U) != 0;
                if (!(several ? add_copies(run, contact, *finder)
                              : add_boxed(run, contact, edges_around(middle, side))))
                    break;
                continue;
            }
            if (!has_image(contact)) {
                if (!add_whole<Kind::square>(run, items, sifted, left)) break;
            } else if (contact.upright) {
                if (!add_whole<Kind::upright>(run, items, sifted, left)) break;
            } else if (!add_whole<Kind::turned>(run, items, sifted, left)) {
                break;
            }
        }
        run.close();
        return left;
    }

    /// Adds one contact, with the bits that add_quads() would give it. False, with nothing added, for one that needs
    /// more care.
    template <class Item>
    TACMAP_DETAIL_INLINE bool add(const Item& contact, Pixel pixel, bool is_whole) const {
        const Four middle = twice(pixel);
        const Four side = side_of(contact);
        if (!is_whole && !is_ordinary(middle, side)) return false;
        if (!is_whole && contact.edge_marker)
            return is_arrow_at_edge(contact) && add_arrow(color_of(contact), middle, side);
        if (kind_of(contact) == Kind::turned) {
            Four axes{};
            return find_axes(contact.heading, axes) && add_any_sprite(contact, middle, side, axes);
        }
        const Four edges = edges_around(middle, side);
        if (!is_whole && !frame_.is_round()) return add_boxed(mesh_, contact, edges), true;
        if (!is_whole && !holds(edges, pick<0, 3, 2, 1>(edges)))
            return has_image(contact) ? add_any_sprite(contact, middle, side, Four{1, 0, 0, 1})
                                      : add_trimmed(color_of(contact), middle, side);
        if (has_image(contact))
            return add_image(mesh_, edges, mesh_.place_of(image_of(contact)), color_of(contact)), true;
        return add_box(mesh_, edges, color_of(contact)), true;
    }

private:
    enum class Kind : std::uint8_t { square, upright, turned };

    template <class Item>
    TACMAP_DETAIL_INLINE static Kind kind_of(const Item& contact) {
        return !has_image(contact) ? Kind::square : contact.upright ? Kind::upright : Kind::turned;
    }

    TACMAP_DETAIL_INLINE static Four middle_of(const Sifted& sifted, std::size_t i) {
        return twice(Pixel{sifted.x[i], sifted.y[i]});
    }
    template <class Item>
    TACMAP_DETAIL_INLINE Four side_of(const Item& contact) const {
        return mul(four_of(contact.size), ui_scale_);
    }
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

    /// Adds the first of `left`, whose upright square is whole, or gives false. Then it goes on with add_like().
    template <Kind Of, class Item>
    TACMAP_DETAIL_INLINE bool add_whole(QuadRun& run, const Item* items, const Sifted& sifted,
                                        std::uint64_t& left) const {
        const Item& first = items[lowest_bit(left)];
        ImagePlace place = Of == Kind::square ? flat_ : mesh_.place_of(image_of(first));
        TurnedQuad quad;
        if (!find_quad<Of>(first, middle_of(sifted, lowest_bit(left)), quad)) return false;
        MeshVertex* const to = run.add_quad({place.texture, Of != Kind::square || mesh_.flat().has_image});
        if (to == nullptr) return false;
        put_quad<Of>(to, quad, place.uvs, color_of(first));
        const std::uint64_t rest = left & (left - 1);
        if (rest == 0 || run.room() < Sifted::most || kind_of(items[lowest_bit(rest)]) != Of) return true;
        if (Of == Kind::square || mesh_.atlas().has_entries()) {
            left = add_like<Of, true>(run, items, sifted, left, place.texture);
        } else if constexpr (Of != Kind::square) {
            left = add_like<Of, false>(run, items, sifted, left, 0);
        }
        return true;
    }

    /// A loop with less to test, for those of one kind that follow the first of `left`. It clears their bits. If they
    /// are `Shared`, they have the `texture` of the last quad. If not, there is no atlas.
    template <Kind Of, bool Shared, class Item>
    TACMAP_DETAIL_OUT_OF_LINE std::uint64_t add_like(QuadRun& whole_run, const Item* items, const Sifted& sifted,
                                                     std::uint64_t left, [[maybe_unused]] ImageId texture) const {
        QuadRun run = whole_run;  // No store to the vertices can change a copy.
        [[maybe_unused]] const AtlasIndex& atlas = mesh_.atlas();
        const std::uint64_t uncut = sifted.whole;
        const std::uint64_t stops = left & (Of == Kind::turned || frame_.is_round() ? ~uncut : sifted.several);
        std::uint64_t some = left & (left - 1) & (stops ^ (stops - 1)) & ~stops;
        left &= ~some;
        for (; some != 0; some &= some - 1) {
            const std::size_t i = lowest_bit(some);
            const Item& contact = items[i];
            if (kind_of(contact) != Of) break;
            Four uvs = Of == Kind::square ? flat_.uvs : Four{0, 0, 1, 1};
            if constexpr (Of != Kind::square && Shared) {
                const AtlasEntry& entry = atlas.guess(image_of(contact));
                if (entry.image != image_of(contact) || entry.texture != texture) break;
                uvs = load<Four>(&entry.top_left);
            }
            TurnedQuad quad;
            if (!find_quad<Of>(contact, middle_of(sifted, i), quad)) break;
            if (Of != Kind::turned && (uncut >> i & 1U) == 0) {
                const Four kept = frame_.in_box(quad.top);
                if (contact.edge_marker || !is_ordinary(middle_of(sifted, i), side_of(contact))) break;
                if (!has_area(kept)) continue;
                if (Of == Kind::upright) uvs = uvs_of_part({uvs, 0}, quad.top, kept);
                quad.top = kept;
            }
            MeshVertex* const to = Shared ? run.add_another() : run.add_quad({image_of(contact), true});
            if (!Shared && to == nullptr) break;
            put_quad<Of>(to, quad, uvs, color_of(contact));
        }
        whole_run = run;
        return left | some;
    }

    /// False if it is no plain quad. One that is not turned has only `top`, which holds its edges.
    template <Kind Of, class Item>
    TACMAP_DETAIL_INLINE bool find_quad(const Item& contact, Four middle, TurnedQuad& quad) const {
        if constexpr (Of == Kind::turned) {
            const Four side = side_of(contact);
            // In a round frame, a square that is whole has room for any turn.
            const Four reach = edges_around(middle, mul(side, four_of(corner_reach)));
            Four axes{};
            if ((!frame_.is_round() && frame_.holds(reach) != all_lanes) || !find_axes(contact.heading, axes))
                return false;
            quad = {middle, mul(axes, mul(side, four_of(0.5)))};
            return !quad.is_on_its_side();
        } else {
            quad.top = middle + mul(four_of(contact.size), to_edges_);
            return true;
        }
    }

    template <Kind Of>
    TACMAP_DETAIL_INLINE static void put_quad(MeshVertex* to, const TurnedQuad& quad, Four uvs, Color color) {
        Of == Kind::turned ? quad.put(to, uvs, color) : put_box(to, quad.top, uvs, color);
    }

    /// An upright square or sprite, cut to the frame's box. False if the run or the mesh did not take it.
    template <class Quads, class Item>
    TACMAP_DETAIL_INLINE bool add_boxed(Quads& quads, const Item& contact, Four edges) const {
        const Four kept = frame_.in_box(edges);
        if (!has_area(kept)) return true;
        const ImagePlace place = has_image(contact) ? mesh_.place_of(image_of(contact)) : flat_;
        MeshVertex* const to = quads.add_quad({place.texture, has_image(contact) || mesh_.flat().has_image});
        if (to != nullptr)
            put_box(to, kept, has_image(contact) ? uvs_of_part(place, edges, kept) : place.uvs, color_of(contact));
        return to != nullptr;
    }

    /// add_boxed() for each copy of it. False, with nothing added, if the run may not take them all.
    template <class Item>
    TACMAP_DETAIL_INLINE bool add_copies(QuadRun& run, const Item& contact, const CopyFinder& finder) const {
        CopyFinder::Copies copies;
        if (!finder.find({contact.position.x, contact.position.y}, contact.size, copies)) return false;
        const int columns = copies.last_column - copies.first_column + 1;
        const int count = columns * (copies.last_row - copies.first_row + 1);
        if (count > 0 && !run.is_sure_of(static_cast<std::size_t>(count))) return false;
        for (int done = 0, column = copies.first_column, row = copies.first_row; done < count; ++done) {
            add_boxed(run, contact, edges_around(twice(finder.pixel_of(copies, column, row)), side_of(contact)));
            const bool ends_row = column == copies.last_column;
            row += ends_row ? 1 : 0;
            column = ends_row ? copies.first_column : column + 1;
        }
        return true;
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

    template <class Item>
    TACMAP_DETAIL_INLINE bool add_any_sprite(const Item& contact, Four middle, Four side, Four axes) const {
        const TurnedQuad quad(middle, mul(axes, mul(side, four_of(0.5))));
        const ImagePlace place = mesh_.place_of(image_of(contact));
        if (holds(quad.top, quad.bottom)) return add_turned_image(mesh_, quad, place, color_of(contact)), true;
        return add_quickly_cut(mesh_, quad, place, color_of(contact), exact_frame_);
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
    Four to_edges_;          ///< From the middle of a square whose size is 1.
    Four east_{}, north_{};  ///< The ways that they run on the screen, to one scale.
    float view_heading_;
    float least_side_, least_arrow_;  ///< A smaller one might round to nothing.
    bool keeps_angles_ = true, bends_little_ = true;
};
using ContactMesher = BasicContactMesher<>;

}  // namespace tacmap::detail
