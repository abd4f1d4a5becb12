// Where a caption may stand beside its mark, within a frame (TAG-6).
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "../base/bits.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "room.hpp"
#include "spot.hpp"

namespace tacmap::detail {

/// `middle` is on the spot itself, for a name with no icon.
enum class Side : std::uint8_t { below, above, right, left, middle };

/// Where a caption's lines go. The host's font may differ from the measure, so they are anchored at the point that is
/// nearest the mark: a text that turns out narrower or wider still starts there.
struct CaptionPlace {
    Box box;
    double anchor = 0.5;  ///< The fraction of each line that is left of x().

    double x() const { return box.low.x + mul(anchor, box.high.x - box.low.x); }
};

/// The places round one mark. It borrows the frame.
template <class = OnUse>
class BasicCaptionPlaces {
public:
    /// `body` holds all that is drawn of the mark at `center`. The caption is `size` large, and stands `gap` from it.
    TACMAP_DETAIL_INLINE BasicCaptionPlaces(const Frame& frame, Vec center, const Box& body, Vec size, double gap)
        : frame_(frame), center_(center), around_(body.grown(gap)), size_(size) {}

    /// The caption is in the frame on every side, so that on() is centred_on().
    TACMAP_DETAIL_INLINE bool is_far_from_edge() const {
        return frame_.surrounds(Box{around_.low - size_, around_.high + size_});
    }

    /// Where the caption stands if no frame is in the way.
    TACMAP_DETAIL_INLINE CaptionPlace centred_on(Side side) const {
        const Vec middle = center_ - size_ * 0.5;
        switch (side) {
            case Side::below: return {box_at({middle.x, around_.high.y})};
            case Side::above: return {box_at({middle.x, around_.low.y - size_.y})};
            case Side::right: return {box_at({around_.high.x, middle.y}), 0};
            case Side::left: return {box_at({around_.low.x - size_.x, middle.y}), 1};
            case Side::middle: break;
        }
        return {box_at(middle)};
    }

    /// The caption slides along its side to stay in the frame. None if it does not fit while still beside the mark.
    TACMAP_DETAIL_INLINE Maybe<CaptionPlace> on(Side side) const {
        switch (side) {
            case Side::below: return in_rows(around_.high.y);
            case Side::above: return in_rows(around_.low.y - size_.y);
            case Side::right: return in_columns(around_.high.x, 0);
            case Side::left: return in_columns(around_.low.x - size_.x, 1);
            case Side::middle: break;
        }
        const Maybe<double> top = slid(center_.y, size_.y, frame_.center.y, half_size().y);
        return top ? in_rows(*top) : std::nullopt;
    }

private:
    /// So that rounding does not turn away a caption that just fits.
    double overhang() const { return lesser(room_slack, frame_.slack()); }

    Vec half_size() const { return frame_.round ? Vec{frame_.radius(), frame_.radius()} : frame_.half_size; }

    /// Half the length that the frame has all through a band. The band starts `from` the frame's centre, and is
    /// `thickness` across. `half` is the frame's half size along and across it. Negative if the band leaves the frame.
    double half_length(double from, double thickness, Vec half) const {
        const double farthest = greater(-from, from + thickness);
        if (farthest > half.y + overhang()) return -1;
        return frame_.round ? std::sqrt(greater(mul(half.y - farthest, half.y + farthest), 0.0)) : half.x;
    }

    /// Where a length starts that is centred on `wanted`, or as nearly so as it can be within `reach` of `middle`.
    Maybe<double> slid(double wanted, double size, double middle, double reach) const {
        const double half = mul(size, 0.5);
        if (half > reach + overhang()) return std::nullopt;
        return clamped(wanted, middle - reach + half, middle + reach - half) - half;
    }

    TACMAP_DETAIL_INLINE Maybe<CaptionPlace> in_rows(double top) const {
        const double reach = half_length(top - frame_.center.y, size_.y, half_size());
        const Maybe<double> left = slid(center_.x, size_.x, frame_.center.x, reach);
        if (!left || *left > around_.high.x || *left + size_.x < around_.low.x) return std::nullopt;
        const bool is_centred = *left == center_.x - mul(size_.x, 0.5) || size_.x == 0;
        return CaptionPlace{box_at({*left, top}), is_centred ? 0.5 : ramp(center_.x - *left, 0, size_.x)};
    }

    TACMAP_DETAIL_INLINE Maybe<CaptionPlace> in_columns(double left, double anchor) const {
        const Vec half = half_size();
        const double reach = half_length(left - frame_.center.x, size_.x, {half.y, half.x});
        const Maybe<double> top = slid(center_.y, size_.y, frame_.center.y, reach);
        if (!top || *top > around_.high.y || *top + size_.y < around_.low.y) return std::nullopt;
        return CaptionPlace{box_at({left, *top}), anchor};
    }

    TACMAP_DETAIL_INLINE Box box_at(Vec corner) const { return {corner, corner + size_}; }

    const Frame& frame_;
    Vec center_;
    Box around_;  ///< The mark, and the gap round it.
    Vec size_;
};
using CaptionPlaces = BasicCaptionPlaces<>;

}  // namespace tacmap::detail
