// A PointView as the batch kernels see it.
#pragma once

#include <cstddef>
#include <cstring>

#include "arithmetic.hpp"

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

inline float read_lane(const Lane& lane, bool doubles, std::size_t index) {
    if (lane.first == nullptr) return 0;
    const unsigned char* const stored = lane.first + index * lane.stride;
    float value = doubles ? static_cast<float>(load<double>(stored) - lane.origin) : load<float>(stored);
    if (!doubles && lane.origin != 0) value = static_cast<float>(wide(value) - lane.origin);
    return lane.negated ? -value : value;
}

}  // namespace tacmap::detail
