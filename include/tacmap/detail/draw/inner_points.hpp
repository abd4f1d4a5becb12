// The pen's short cut for the points of a line that need no cutting, which most are.
#pragma once

#include <cstddef>

#include "../base/lanes.hpp"
#include "../base/on_use.hpp"
#include "../geometry/float_frame.hpp"
#include "../geometry/ground.hpp"

namespace tacmap::detail {

/// Projects points of the world, given as `origin + point * scale`, in float32 and two at a time.
template <class = OnUse>
class BasicInnerPoints {
public:
    BasicInnerPoints(const Frame& frame, const MapTransform& transform, const Box& window, Vec origin, double scale)
        : origin_(origin), per_scale_(1 / scale), round_(frame.round) {
        // Offsets from a point near the view's centre lose the least to rounding.
        const auto anchor = to_point<WorldPoint>((transform.world_center - origin) * per_scale_);
        const Vec anchor_pixel = transform.to_pixel(origin + to_vec(anchor) * scale);
        const Vec east = transform.step_to_pixels({scale, 0});
        const Vec north = transform.step_to_pixels({0, scale});
        const double stretch = mul(transform.most_stretch(), scale);
        usable_ = frame.is_ordinary() && stretch > 0x1p-60 && stretch < 0x1p60 && frame.surrounds(anchor_pixel, 0);
        if (!usable_) return;

        const auto lanes_of = [](double x, double y) {
            return twice(Pixel{static_cast<float>(x), static_cast<float>(y)});
        };
        anchor_ = twice(Pixel{anchor.x, anchor.y});
        anchor_pixel_ = lanes_of(anchor_pixel.x, anchor_pixel.y);
        own_axes_ = lanes_of(east.x, north.y);
        other_axes_ = lanes_of(north.x, east.y);
        window_low_ = as_given(window.low);
        window_high_ = as_given(window.high);
        center_ = lanes_of(frame.center.x, frame.center.y);
        const Frame inner = frame.inset(frame.slack());
        const Vec half_size = round_ ? Vec{inner.radius(), inner.radius()} : inner.half_size;
        squared_limits_ = lanes_of(half_size.x * half_size.x, half_size.y * half_size.y);
    }

    /// Writes the pixels of the first points, for as long as they are well within the frame and the window, and each
    /// is unlike the one before. `pixels[-1]` is the one before the first. Returns how many, of at most `count`.
    TACMAP_DETAIL_INLINE std::size_t project(const WorldPoint* points, std::size_t count, Pixel* pixels) const {
        return !usable_ ? 0
               : round_ ? project_in<true>(points, count, pixels)
                        : project_in<false>(points, count, pixels);
    }

    /// How many of the first points lie beyond one and the same side of a box of the world.
    std::size_t count_beyond(const Box& box, const WorldPoint* points, std::size_t count) const {
        const Four limits = pick<0, 1, 0, 1>(as_given(box.low), four_of(0) - as_given(box.high));
        unsigned sides = all_lanes;
        std::size_t done = 0;
        for (; done < count; ++done) {
            sides &= lanes_below(Four{points[done].x, points[done].y, -points[done].x, -points[done].y}, limits);
            if (sides == 0) break;
        }
        return done;
    }

private:
    /// A place in the world, in the terms of the points.
    Four as_given(Vec place) const { return twice((place - origin_) * per_scale_); }

    template <bool Round>
    TACMAP_DETAIL_OUT_OF_LINE std::size_t project_in(const WorldPoint* points, std::size_t count, Pixel* pixels) const {
        const BasicInnerPoints my = *this;  // No store to the pixels can change a copy.
        Four before{0, 0, pixels[-1].x, pixels[-1].y};
        std::size_t done = 0;
        for (; done + 2 <= count; done += 2) {
            const auto pair = load<Four>(points + done);
            const Four offset = pair - my.anchor_;
            const Four pixel =
                (mul(offset, my.own_axes_) + mul(pick<1, 0, 3, 2>(offset), my.other_axes_)) + my.anchor_pixel_;
            const Four out = pixel - my.center_;
            const Four in_frame = my.squared_limits_ - (Round ? squared_lengths(out) : mul(out, out));
            const Four in_window = lesser(pair - my.window_low_, my.window_high_ - pair);
            const Four moved = squared_lengths(pixel - pick<2, 3, 0, 1>(before, pixel));
            const unsigned good = lanes_below(four_of(0), in_frame) & lanes_below(four_of(0), lesser(in_window, moved));
            store(pixels + done, pixel);
            if (good != all_lanes) return done + ((good & 0b11U) == 0b11U ? 1 : 0);
            before = pixel;
        }
        return done;
    }

    Four anchor_{}, anchor_pixel_{};
    Four own_axes_{}, other_axes_{};  ///< Pixels along an axis for a step along that axis, and along the other.
    Four window_low_{}, window_high_{};
    Four center_{}, squared_limits_{};
    Vec origin_;
    double per_scale_;
    bool round_, usable_;
};
using InnerPoints = BasicInnerPoints<>;

}  // namespace tacmap::detail
