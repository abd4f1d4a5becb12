// Sorts marks into those wholly in a frame, those wholly out and the rest.
// The scalar code here defines the result that every kernel gives.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../geometry/frame.hpp"
#include "map_kernel.hpp"
#include "simd/sets.hpp"

namespace tacmap::detail {

/// One axis of a world that wraps. A lap is a period, and an axis that does not wrap has zeros for those.
struct Fold {
    float center;  ///< The view's.
    float period, per_period;
    float laps_per_size;  ///< How far a turned sprite reaches from its centre.
    float most_laps;      ///< A mark that stays so near the view's centre has no other copy in view.
    float errors[3];      ///< What center_at() has lost to rounding, as a polynomial of a lap of -1, 0 or 1.

    float center_at(float lap) const { return rounded(center + mul(lap, period)); }
};

/// Turns a coordinate into the offset of its nearest copy from the view's centre. False if that cannot be trusted, or
/// if another copy may show.
inline bool fold_one(const Fold& fold, float& coordinate, float size) {
    const float laps = mul(coordinate - fold.center, fold.per_period);
    const float lap = rounded(rounded(laps + rounder) - rounder);
    const float error = fold.errors[0] + mul(lap, fold.errors[1] + mul(lap, fold.errors[2]));
    coordinate = rounded(coordinate - fold.center_at(lap)) - error;
    const float reach = std::fabs(laps - lap) + mul(size, fold.laps_per_size);
    return !is_nan(reach) && reach < fold.most_laps && std::fabs(laps) < 1.5F;
}

/// A frame in float32. It errs towards `part`, which the canvas then decides exactly.
struct Sieve {
    MapKernel map;
    Pixel center;
    Pixel inner;       ///< Half sizes within which nothing is cut. A round frame uses x alone.
    Pixel outer;       ///< Half sizes beyond which nothing shows.
    float half_scale;  ///< Half a mark's side in pixels, for each unit of its size.
    float least_half;  ///< A smaller mark might round to nothing.
    bool round;
    bool wraps = false;  ///< Then the map takes offsets that have been folded.
    Fold east{}, north{};
};

/// A turned sprite reaches this far from its centre, over half its side, with some to spare.
inline constexpr float corner_reach = 1.42F;

inline Sieve sieve_of(const MapKernel& map, const Frame& frame, float ui_scale) {
    const Vec half = frame.round ? Vec{frame.radius(), frame.radius()} : frame.half_size;
    const Vec slack = Vec{2, 2} * frame.slack();
    const Vec inner = half * (frame.round ? rim_inner_ratio : 1) - slack;
    const bool usable = frame.is_ordinary() && lesser(inner.x, inner.y) > 0;
    const Vec everything{largest_float, largest_float};
    return {map,
            to_point<Pixel>(frame.center),
            to_point<Pixel>(usable ? inner : Vec{}),
            to_point<Pixel>(usable ? half + slack : everything),
            ui_scale / 2,
            narrow(slack.x),
            frame.round};
}

enum class Showing : std::uint8_t { none, part, whole };

/// Comparing bits orders numbers that are not negative, and puts every NaN and negative number above them.
inline Showing sift_one(const Sieve& sieve, Pixel pixel, float size) {
    const auto below = [](float a, float b) { return bits_of(a) < bits_of(b); };
    const auto absolute = [](float value) { return bit_cast<float>(bit_cast<std::uint32_t>(value) & ~sign_bit); };
    const float x = absolute(pixel.x - sieve.center.x);
    const float y = absolute(pixel.y - sieve.center.y);
    const float half = mul(size, sieve.half_scale);
    const float reach = mul(half, corner_reach);
    bool whole = !is_nan(half) && half > sieve.least_half;
    bool out = false;
    if (sieve.round) {
        const float room = sieve.inner.x - reach;
        whole = whole && below(reach, sieve.inner.x) && below(mul(x, x) + mul(y, y), mul(room, room));
        out = mul(sieve.outer.x + reach, sieve.outer.x + reach) < mul(x, x) + mul(y, y);
    } else {
        whole = whole && below(x + half, sieve.inner.x) && below(y + half, sieve.inner.y);
        out = sieve.outer.x + reach < x || sieve.outer.y + reach < y;
    }
    return whole ? Showing::whole : out ? Showing::none : Showing::part;
}

/// The pixels of some marks, and a bit for each.
struct Sifted {
    static constexpr std::size_t most = 64;

    std::uint64_t whole;
    std::uint64_t wanted;   ///< It may show, or has its flag set. A kernel may add others.
    std::uint64_t several;  ///< Its pixel may not be its only one. Then it is wanted, and not whole.
    float x[most], y[most];
};

}  // namespace tacmap::detail

// clang-format off
#include "simd/use_baseline.hpp"
#include "simd/records.hpp"
#include "simd/sift_body.hpp"
#include "simd/use_avx2.hpp"
#include "simd/records.hpp"
#include "simd/sift_body.hpp"
#include "simd/use_none.hpp"
// clang-format on

namespace tacmap::detail {

/// Sifts up to Sifted::most marks, `Stride` bytes apart. Each has east, north, four other bytes and its size at
/// `records`, and a bool at `flags`.
template <std::size_t Stride>
void sift_many(const Sieve& sieve, const unsigned char* records, const unsigned char* flags, std::size_t count,
               Sifted& sifted, InstructionSet set = best_instruction_set()) {
    sifted.whole = sifted.wanted = sifted.several = 0;
    const Lanes points{{records, Stride}, {records + sizeof(float), Stride}, {}, count};
    const auto blocks = [&](auto tag) {
        return sift_blocks(tag, std::integral_constant<std::size_t, Stride>{}, sieve, records, flags, count, sifted);
    };
    for (std::size_t i = run_kernel(set, points, blocks); i < count; ++i) {
        auto point = load<WorldPoint>(records + i * Stride);
        const auto size = load<float>(records + i * Stride + 12);
        if (sieve.wraps) {
            const bool lone_across = fold_one(sieve.east, point.x, size);
            const bool lone_down = fold_one(sieve.north, point.y, size);
            sifted.several |= std::uint64_t{!lone_across || !lone_down} << i;
        }
        const Pixel pixel = project_one(sieve.map, point);
        const Showing showing = sift_one(sieve, pixel, size);
        sifted.x[i] = pixel.x;
        sifted.y[i] = pixel.y;
        sifted.whole |= std::uint64_t{showing == Showing::whole} << i;
        sifted.wanted |= std::uint64_t{showing != Showing::none || flags[i * Stride] != 0} << i;
    }
    sifted.whole &= ~sifted.several;
    sifted.wanted |= sifted.several;
}

}  // namespace tacmap::detail
