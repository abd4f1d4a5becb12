// How fast a pointer was going when it let go of the map (MOVE-4).
#pragma once

#include <cstdint>
#include <optional>

#include "../base/maybe.hpp"
#include "../base/plane.hpp"

namespace tacmap::detail {

/// Measures over the last 40 to 80 ms of a drag, since a single event is mostly noise.
/// Places are in logical units, and times are MotionClock::passed().
class Flick {
public:
    void note(Vec place, std::uint64_t time) {
        // A host that polls the pointer reports it at rest too, more often the faster its frames are.
        if (has_samples_ && length(place - latest_.place) == 0) return;
        const Sample sample{place, time};
        // A pause is no part of the flick that follows it. Of moves at one time, only the last says where it was then.
        if (!has_samples_ || time - latest_.time > longest_gap || time == older_.time) {
            older_ = newer_ = sample;
        } else if (time != latest_.time && latest_.time - newer_.time >= window) {
            older_ = newer_;
            newer_ = latest_;
        }
        latest_ = sample;
        has_samples_ = true;
    }

    /// In logical units a millisecond. Gives none if the pointer was slow, or had come to rest.
    Maybe<Vec> velocity(std::uint64_t time) const {
        const std::uint64_t span = latest_.time - older_.time;
        if (span < shortest_span || time - latest_.time > longest_rest) return std::nullopt;
        const Vec mean = (latest_.place - older_.place) * (1 / wide(span));
        const double speed = length(mean);
        if (speed < least_speed) return std::nullopt;
        return mean * lesser(most_speed / speed, 1.0);
    }

private:
    struct Sample {
        Vec place{};
        std::uint64_t time = 0;
    };

    static constexpr std::uint64_t window = 40;
    static constexpr std::uint64_t longest_gap = 100;
    static constexpr std::uint64_t shortest_span = 10;
    static constexpr std::uint64_t longest_rest = 50;
    static constexpr double least_speed = 0.1;
    static constexpr double most_speed = 8;

    Sample older_, newer_, latest_;
    bool has_samples_ = false;
};

}  // namespace tacmap::detail
