// The corners of a convex polygon while it is being clipped.
#pragma once

#include <cstddef>
#include <cstring>

#include "../../core/assert.hpp"
#include "../base/plane.hpp"

namespace tacmap::detail {

/// Room for half a circle that is cut by a box and a circle.
inline constexpr std::size_t most_corners = 112;

/// Like a FixedList, but it neither clears nor copies its spare room: most polygons have four corners.
class Corners {
public:
    Corners() {}  // NOLINT(clang-analyzer-optin.cplusplus.UninitializedObject): see above.
    Corners(Vec a, Vec b, Vec c) : size_(3) { items_[0] = a, items_[1] = b, items_[2] = c; }
    Corners(Vec a, Vec b, Vec c, Vec d) : Corners(a, b, c) { items_[size_++] = d; }
    Corners(const Corners& other) { *this = other; }
    Corners& operator=(const Corners& other) {
        if (this == &other) return *this;
        size_ = other.size_;
        for (std::size_t i = 0; i < size_; ++i) items_[i] = other.items_[i];
        return *this;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == most_corners; }
    const Vec* data() const { return items_; }
    const Vec* begin() const { return items_; }
    const Vec* end() const { return items_ + size_; }
    Vec* begin() { return items_; }
    Vec* end() { return items_ + size_; }
    const Vec& operator[](std::size_t index) const { return items_[index]; }

    void push_back(Vec corner) {
        TACMAP_ASSERT(!full());
        if (!full()) items_[size_++] = corner;
    }

    /// The index is below size().
    void erase(std::size_t index) {
        --size_;
        std::memmove(items_ + index, items_ + index + 1, (size_ - index) * sizeof(Vec));
    }

    void clear() { size_ = 0; }

    /// For one who has written so many corners through begin().
    void resize(std::size_t size) { size_ = lesser(size, most_corners); }

private:
    std::size_t size_ = 0;
    Vec items_[most_corners];
};

}  // namespace tacmap::detail
