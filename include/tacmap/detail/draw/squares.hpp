// The canvas's short cut for plain squares, of which a map may have ten thousand. It is inlined into the caller's
// loop, and gives what Canvas::fill() would.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../../draw/mesh.hpp"
#include "../batch/sift_kernel.hpp"
#include "../geometry/trim.hpp"
#include "flat_run.hpp"

namespace tacmap::detail {

/// A mark has `id`, `position`, `color`, `size`, `image` and `edge_marker`, as a Contact has.
template <class Sink>
class SquareWriter {
public:
    SquareWriter(Sink& sink, const Frame& frame, float ui_scale)
        : sink_(sink),
          box_(frame.box()),
          trimmer_(frame.center, frame.radius(), frame.slack()),
          ui_scale_(ui_scale),
          round_(frame.round) {}

    /// False if the mark is a case for the canvas. `whole` says that its square is wholly in the frame.
    template <class Mark>
    bool add(const Mark& mark, Pixel pixel, bool whole) {
        if (!whole || mark.image) return add_cut(*this, mark, pixel.x, pixel.y);
        add_square(pixel.x, pixel.y, mark.size, mark.color, mark.id);
        return true;
    }

    /// Adds the marks in order, and calls `by_canvas(mark)` for those that are cases for the canvas.
    template <class Mark, class ByCanvas>
    void add_all(const Sieve& sieve, const Mark* marks, std::size_t count, ByCanvas&& by_canvas) {
        Sifted sifted;
        if constexpr (is_mesh<Sink>) {
            FlatRun run(sink_.writer_, sink_.flat_uv_, ui_scale_);
            for (std::size_t first = 0; first < count; first += Sifted::most) {
                const Mark* const some = marks + first;
                sift(sieve, some, count - first, sifted);
                for (std::uint64_t left = sifted.wanted; left != 0; left &= left - 1) {
                    if (run.has_room() && (left = add_run(run, some, sifted, left)) == 0) break;
                    run.finish();
                    const unsigned i = lowest_bit(left);
                    if (!add(some[i], {sifted.x[i], sifted.y[i]}, (sifted.whole >> i & 1U) != 0)) by_canvas(some[i]);
                    run.begin(sink_.flat_texture_);
                }
            }
            run.finish();
        } else {
            for (std::size_t first = 0; first < count; first += Sifted::most) {
                const Mark* const some = marks + first;
                sift(sieve, some, count - first, sifted);
                for (std::uint64_t left = sifted.wanted; (left = add_run(*this, some, sifted, left)) != 0;
                     left &= left - 1)
                    by_canvas(some[lowest_bit(left)]);
            }
        }
    }

private:
    template <class Mark>
    static void sift(const Sieve& sieve, const Mark* marks, std::size_t count, Sifted& sifted) {
        static_assert(std::is_standard_layout_v<Mark> && offsetof(Mark, size) == offsetof(Mark, position) + 12);
        const auto* const bytes = reinterpret_cast<const unsigned char*>(marks);
        sift_many<sizeof(Mark)>(sieve, bytes + offsetof(Mark, position), bytes + offsetof(Mark, edge_marker),
                                lesser(count, Sifted::most), sifted);
    }

    /// Adds the marks whose bits are `left`, lowest first, for as long as that is simple. Returns the bits of the rest.
    template <class Target, class Mark>
    TACMAP_DETAIL_INLINE std::uint64_t add_run(Target& target, const Mark* marks, const Sifted& sifted,
                                               std::uint64_t left) {
        for (; left != 0; left &= left - 1) {
            const std::uint64_t cut = left & ~sifted.whole;
            const std::uint64_t before_cut = (cut - 1) & ~cut;
            left = target.add_squares(marks, sifted, left & before_cut) | (left & ~before_cut);
            if (left == 0) break;
            const unsigned i = lowest_bit(left);
            if (!add_cut(target, marks[i], sifted.x[i], sifted.y[i])) break;
        }
        return left;
    }

    template <class Target, class Mark>
    TACMAP_DETAIL_INLINE bool add_cut(Target& target, const Mark& mark, float x, float y) {
        if (mark.image || mark.edge_marker) return false;
        if (!all_finite(x, y) || !is_positive(mark.size)) return true;
        const Vec middle{wide(x), wide(y)};
        const double half = mul(mul(wide(mark.size), wide(ui_scale_)), 0.5);
        if (round_) {
            const Color color = mark.color;
            const Trimmed left = trimmer_.trim(
                middle, {half, half}, [&](unsigned place, Pixel pixel) { target.set_corner(place, pixel, color); });
            if (left.outcome == Trimmed::cut) target.end_polygon(left.corners, color, mark.id);
            if (left.outcome != Trimmed::whole) return left.outcome != Trimmed::unsure;
        }
        const Rect area = rect_of(Box{middle, middle}.grown(half).within(box_));
        if (area.width > 0 && area.height > 0) target.add_rect(area, mark.color, mark.id);
        return true;
    }

    // As a target, it does what a FlatRun does, by commands.
    template <class Mark>
    TACMAP_DETAIL_INLINE std::uint64_t add_squares(const Mark* marks, const Sifted& sifted, std::uint64_t run) {
        for (; run != 0; run &= run - 1) {
            const std::size_t i = lowest_bit(run);
            if (marks[i].image) break;
            add_square(sifted.x[i], sifted.y[i], marks[i].size, marks[i].color, marks[i].id);
        }
        return run;
    }
    TACMAP_DETAIL_INLINE void add_square(float x, float y, float size, Color color, HostId id) {
        if constexpr (is_mesh<Sink>) {
            const float half = mul(size, ui_scale_ / 2);
            sink_.add_box({x - half, y - half}, {x + half, y + half}, color);
            sink_.writer_.commit();
        } else {
            const double side = mul(static_cast<double>(size), static_cast<double>(ui_scale_));
            const double half = mul(side, 0.5);
            add_rect(
                {static_cast<float>(static_cast<double>(x) - half), static_cast<float>(static_cast<double>(y) - half),
                 static_cast<float>(side), static_cast<float>(side)},
                color, id);
        }
    }
    TACMAP_DETAIL_INLINE void add_rect(const Rect& area, Color color, HostId id) {
        const DrawCommand command(Layer::contacts, RectCommand{area, color}, id);
        sink_(command);
    }
    void set_corner(unsigned place, Pixel pixel, Color /*color*/) { corners_[place] = pixel; }
    void end_polygon(unsigned corners, Color color, HostId id) {
        const DrawCommand command(Layer::contacts, PolygonCommand{{corners_, corners}, color}, id);
        sink_(command);
    }

    Sink& sink_;
    Box box_;
    Trimmer trimmer_;
    float ui_scale_;
    bool round_;
    Pixel corners_[Trimmed::most_corners];
};

}  // namespace tacmap::detail
