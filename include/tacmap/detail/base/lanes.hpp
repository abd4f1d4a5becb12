// A PointView as the batch kernels see it.
#pragma once

#include <cstddef>
#include <cstring>

#include "arithmetic.hpp"
#include "bits.hpp"

namespace tacmap::detail {

/// One coordinate of every point. With no `first` it reads as zero.
struct Lane {
    const unsigned char* first = nullptr;
    std::size_t stride = 0;
    double origin = 0;  ///< Subtracted in double, before the sign and the rounding to float32.
    bool negated = false;
};

/// All three have the same stride.
struct Lanes {
    Lane east, north, up;
    std::size_t count = 0;
    bool doubles = false;
};

/// Reads and writes bytes of any type and alignment.
template <class T>
inline T load(const void* from) {
    T value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <class T>
inline void store(void* to, const T& value) {
    std::memcpy(to, &value, sizeof value);
}

/// memcpy(), with no call for a label of up to 16 bytes. A few words or bytes that may overlap cover any length.
TACMAP_DETAIL_INLINE void copy_bytes(char* to, const char* from, std::size_t count) {
    if (count - 4 <= 12) {
        const std::size_t last = count - 4, step = count < 8 ? 0 : 4;
        std::memcpy(to, from, 4);
        std::memcpy(to + step, from + step, 4);
        std::memcpy(to + last - step, from + last - step, 4);
        std::memcpy(to + last, from + last, 4);
    } else if (count - 1 < 3) {
        to[0] = from[0];
        to[count / 2] = from[count / 2];
        to[count - 1] = from[count - 1];
    } else if (count > 0) {
        std::memcpy(to, from, count);
    }
}

inline float read_lane(const Lane& lane, bool doubles, std::size_t index) {
    if (lane.first == nullptr) return 0;
    const unsigned char* const stored = lane.first + index * lane.stride;
    float value = doubles ? static_cast<float>(load<double>(stored) - lane.origin) : load<float>(stored);
    if (!doubles && lane.origin != 0) value = static_cast<float>(wide(value) - lane.origin);
    return lane.negated ? -value : value;
}

}  // namespace tacmap::detail
