// The pen's short cut for the points of a line that need no cutting, which most are.
#pragma once

#include <cstddef>

#include "../base/lanes.hpp"
#include "../geometry/four.hpp"
#include "../geometry/frame.hpp"
#include "../geometry/ground.hpp"

namespace tacmap::detail {

/// Projects points of the world, given as `origin + point * scale`, in float32 and two at a time.
class InnerPoints {
public:
    InnerPoints(const Frame& frame, const MapTransform& transform, const Box& window, Vec origin, double scale)
        : round_(frame.round) {
        const double per_scale = 1 / scale;
        // Offsets from a point near the view's centre lose the least to rounding.
        const auto anchor = to_point<WorldPoint>((transform.world_center - origin) * per_scale);
        const Vec anchor_pixel = transform.to_pixel(origin + to_vec(anchor) * scale);
        const Vec east = transform.step_to_pixels({scale, 0});
        const Vec north = transform.step_to_pixels({0, scale});
        const double stretch = mul(transform.most_stretch(), scale);
        usable_ = frame.is_ordinary() && stretch > 0x1p-60 && stretch < 0x1p60 && frame.surrounds(anchor_pixel, 0);

        anchor_ = Four{anchor.x, anchor.y, anchor.x, anchor.y};
        anchor_pixel_ = twice(anchor_pixel);
        own_axes_ = twice({east.x, north.y});
        other_axes_ = twice({north.x, east.y});
        window_low_ = twice((window.low - origin) * per_scale);
        window_high_ = twice((window.high - origin) * per_scale);
        center_ = twice(frame.center);
        const Frame inner = frame.inset(frame.slack());
        const Vec half_size = round_ ? Vec{inner.radius(), inner.radius()} : inner.half_size;
        squared_limits_ = twice({half_size.x * half_size.x, half_size.y * half_size.y});
    }

    /// Writes the pixels of the first points, for as long as they are well within the frame and the window, and each
    /// is unlike the one before. `pixels[-1]` is the one before the first. Returns how many, of at most `count`.
    TACMAP_DETAIL_INLINE std::size_t project(const WorldPoint* points, std::size_t count, Pixel* pixels) const {
        if (!usable_) return 0;
        Four before{0, 0, pixels[-1].x, pixels[-1].y};
        std::size_t done = 0;
        for (; done + 2 <= count; done += 2) {
            const auto pair = load<Four>(points + done);
            const Four offset = pair - anchor_;
            const Four pixel = (mul(offset, own_axes_) + mul(pick<1, 0, 3, 2>(offset), other_axes_)) + anchor_pixel_;
            const Four squares = mul(pixel - center_, pixel - center_);
            const Four step = pixel - pick<2, 3, 0, 1>(before, pixel);
            const Four squared_step = mul(step, step);
            const Four spare =
                lesser(lesser(pair - window_low_, window_high_ - pair), squared_step + pick<1, 0, 3, 2>(squared_step));
            const unsigned good = lanes_below(round_ ? squares + pick<1, 0, 3, 2>(squares) : squares, squared_limits_) &
                                  lanes_below(four_of(0), spare);
            store(pixels + done, pixel);
            if (good != all_lanes) return done + ((good & 0b11U) == 0b11U ? 1 : 0);
            before = pixel;
        }
        return done;
    }

private:
    static Four twice(Vec pair) {
        const auto point = to_point<Pixel>(pair);
        return Four{point.x, point.y, point.x, point.y};
    }

    Four anchor_, anchor_pixel_;
    Four own_axes_, other_axes_;  ///< Pixels along an axis for a step along that axis, and along the other.
    Four window_low_, window_high_;
    Four center_, squared_limits_;
    bool round_, usable_;
};

}  // namespace tacmap::detail
