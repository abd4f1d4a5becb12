// The letters N, E, S and W, which circle the radar as the viewer turns.
#pragma once

#include <cmath>
#include <cstdint>

#include "../core/geometry.hpp"
#include "../core/result.hpp"
#include "../detail/base/plane.hpp"

namespace tacmap {

/// The size of the four letters, called tokens, and how far the middle of each is from the radar's centre, in pixels.
/// The defaults are acdream's; other clients differ by up to half a pixel (COMPASS-3).
struct CompassLayout {
    WholeSize token{10, 9};
    float north_radius = 54.5F;
    float east_radius = 55.002274F;
    float south_radius = 54.5F;
    float west_radius = 55.002274F;
};

/// The top-left pixel of each token.
struct Compass {
    WholePixel north, east, south, west;
};

namespace detail {
inline bool within_limits(const CompassLayout& layout, Pixel center) {
    const auto fits = [](float value) { return all_finite(value) && magnitude(value) <= 32767; };
    return fits(center.x) && fits(center.y) && fits(layout.north_radius) && fits(layout.east_radius) &&
           fits(layout.south_radius) && fits(layout.west_radius) && layout.token.width >= 0 && layout.token.height >= 0;
}
}  // namespace detail

/// Places the tokens around `center` for a viewer who faces `heading`, in degrees clockwise from north. It rounds
/// exactly where acdream does. Refuses a non-finite heading, a negative token size, and a centre or radius that is not
/// finite or is beyond 32767 in magnitude (COMPASS-1 to COMPASS-3).
inline Result<Compass> radar_compass(float heading, const CompassLayout& layout = {}, Pixel center = {60, 60}) {
    using detail::mul;
    using detail::wide;
    if (!detail::all_finite(heading)) return Error::heading_not_finite;
    if (!detail::within_limits(layout, center)) return Error::bad_radar_settings;

    // Far out, C libraries disagree on a sine, and the tokens' offsets would vanish beside the angle.
    if (detail::magnitude(heading) > 0x1p20F) heading = static_cast<float>(std::fmod(wide(heading), 360.0));
    constexpr double half_turn = detail::half_turn_radians;
    const double turn = wide(mul(heading, static_cast<float>(half_turn / 180)));
    const auto token = [&](double offset, float radius) {
        const float x = static_cast<float>(mul(wide(radius), std::sin(turn + offset))) + center.x;
        const auto y = static_cast<float>(mul(wide(radius), std::cos(turn + offset)) + wide(center.y));
        return WholePixel{static_cast<std::int32_t>(x - mul(static_cast<float>(layout.token.width), 0.5F)),
                          static_cast<std::int32_t>(y - mul(static_cast<float>(layout.token.height), 0.5F))};
    };
    return Compass{token(half_turn, layout.north_radius),
                   token(wide(static_cast<float>(half_turn / 2)), layout.east_radius), token(0, layout.south_radius),
                   token(wide(static_cast<float>(3 * half_turn / 2)), layout.west_radius)};
}

}  // namespace tacmap
