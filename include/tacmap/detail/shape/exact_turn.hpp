// Which way three points turn, with no rounding error.
#pragma once

#include "../../core/geometry.hpp"
#include "../base/plane.hpp"

namespace tacmap::detail {

/// A product of two floats is exact in double. The six are summed into parts that lose nothing, by Knuth's two-sum,
/// and the largest part has the sign of the whole.
inline int exact_turn(Vec a, Vec b, Vec c) {
    double parts[] = {mul(a.x, b.y), -mul(a.y, b.x), mul(b.x, c.y), -mul(b.y, c.x), mul(c.x, a.y), -mul(c.y, a.x)};
    for (int next = 1; next < 6; ++next) {
        for (int i = 0; i < next; ++i) {
            const double sum = rounded(parts[next] + parts[i]);
            const double taken = rounded(sum - parts[next]);
            parts[i] = rounded(rounded(parts[next] - rounded(sum - taken)) + rounded(parts[i] - taken));
            parts[next] = sum;
        }
    }
    int sign = 0;
    for (const double part : parts) {
        if (part != 0) sign = part > 0 ? 1 : -1;
    }
    return sign;
}

/// 1 if finite points turn anticlockwise, -1 if clockwise, and 0 if they are on one line.
inline int turn_of(WorldPoint first, WorldPoint second, WorldPoint third) {
    const Vec a = to_vec(first);
    const Vec b = to_vec(second);
    const Vec c = to_vec(third);
    const double left = mul(b.x - a.x, c.y - a.y);
    const double right = mul(b.y - a.y, c.x - a.x);
    const double doubt = mul(std::fabs(left) + std::fabs(right), 0x1p-50);
    if (std::fabs(left - right) > doubt) return left > right ? 1 : -1;
    return doubt == 0 ? 0 : exact_turn(a, b, c);
}

}  // namespace tacmap::detail
