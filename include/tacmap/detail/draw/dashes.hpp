// Cuts a line into dashes. They are counted along the line, so they stay on their ground in a pan (ROUTE-2).
#pragma once

#include <cmath>

#include "../base/on_use.hpp"
#include "pen.hpp"

namespace tacmap::detail {

/// In pixels along the line. A dash begins at each multiple of the period, less the `lead`.
struct DashPattern {
    double period = 0;
    double dash = 0;  ///< Above zero, and below the period.
    double lead = 0;
};

/// The longest that a straight line in a frame can be, and some to spare.
inline double longest_in(const Frame& frame) { return 2 * (frame.half_size.x + frame.half_size.y); }

/// A finer pattern would only shimmer. In a vast frame, the limit rises so that a segment's dashes stay few.
inline bool can_show(const DashPattern& pattern, const Frame& frame) {
    return pattern.period >= greater(2.0, mul(longest_in(frame), 0x1p-13));
}

/// Give it a line's segments in order, and then finish the pen. Only the dashes in view are paid for.
/// It borrows the canvas and the pen.
template <class = OnUse>
class BasicDasher {
public:
    /// The pattern can_show(). The line has already run so many `pixels`.
    BasicDasher(const Canvas& canvas, Pen& pen, const DashPattern& pattern, double pixels)
        : canvas_(canvas), pen_(pen), pattern_(pattern), along_(pixels + pattern.lead) {}

    void add(Vec start, Vec end) {
        const MapTransform& transform = canvas_.ground().transform;
        const double pixels = length(transform.step_to_pixels(end - start));
        if (pixels == 0) return;
        Stretch seen;
        seen.keep_in_box(transform.to_pixel(start), transform.to_pixel(end), canvas_.frame().box().grown(1));
        if (seen.empty() || seen.enter > 0) pen_.finish();
        if (!seen.empty()) {
            // At an absurd zoom, rounding could make what is seen far longer than the frame.
            const double seen_pixels = lesser(mul(pixels, seen.leave - seen.enter), longest_in(canvas_.frame()) + 4);
            add_dashes(between(start, end, seen.enter), between(end, start, 1 - seen.leave), seen_pixels,
                       std::fmod(along_ + mul(pixels, seen.enter), pattern_.period));
        }
        if (seen.leave < 1) pen_.finish();
        along_ += pixels;
    }

private:
    /// The segment starts `phase` pixels into a period. The pen stays down if a dash runs on round its end.
    void add_dashes(Vec start, Vec end, double pixels, double phase) {
        for (int period = 0; mul(wide(period), pattern_.period) - phase < pixels; ++period) {
            const double from = mul(wide(period), pattern_.period) - phase;
            const double to = from + pattern_.dash;
            if (from >= 0) pen_.finish();
            if (to > 0) {
                pen_.to(from > 0 ? between(start, end, from / pixels) : start);
                pen_.to(to < pixels ? between(start, end, to / pixels) : end);
            }
            if (to < pixels) pen_.finish();
        }
    }

    const Canvas& canvas_;
    Pen& pen_;
    DashPattern pattern_;
    double along_;
};
using Dasher = BasicDasher<>;

}  // namespace tacmap::detail
