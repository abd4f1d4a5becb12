// A list and a string with a fixed capacity, which never use the heap.
#pragma once

#include <cstddef>
#include <string_view>

#include "../detail/base/lifetime.hpp"
#include "assert.hpp"

namespace tacmap {

/// A list of up to `Capacity` values, which it stores inside itself.
template <class T, std::size_t Capacity>
class FixedList {
    static_assert(Capacity > 0, "a capacity must be at least 1");

public:
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }
    constexpr const T* data() const { return items_; }
    constexpr const T* begin() const { return items_; }
    constexpr const T* end() const { return items_ + size_; }
    constexpr T* begin() { return items_; }
    constexpr T* end() { return items_ + size_; }
    constexpr const T& operator[](std::size_t index) const {
        TACMAP_DETAIL_ASSERT(index < size_);
        return items_[index];
    }

    /// Adds an item at the end. The list must not be full.
    constexpr void push_back(const T& item) {
        TACMAP_DETAIL_ASSERT(!full());
        if (!full()) items_[size_++] = item;
    }

    /// Removes the item at `index`, which must be below size(). The rest keep their order.
    constexpr void erase(std::size_t index) {
        TACMAP_DETAIL_ASSERT(index < size_);
        if (index >= size_) return;
        for (--size_; index < size_ && index + 1 < Capacity; ++index) items_[index] = items_[index + 1];
    }

    constexpr void clear() { size_ = 0; }

private:
    T items_[Capacity]{};
    std::size_t size_ = 0;
};

/// A string of up to `Capacity` bytes of UTF-8. A zero byte always follows it.
template <std::size_t Capacity>
class FixedText {
public:
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr const char* c_str() const TACMAP_DETAIL_LIFETIMEBOUND { return bytes_; }
    constexpr std::string_view view() const TACMAP_DETAIL_LIFETIMEBOUND { return {bytes_, size_}; }
    constexpr operator std::string_view() const TACMAP_DETAIL_LIFETIMEBOUND { return view(); }
    constexpr bool operator==(std::string_view other) const { return view() == other; }
    constexpr bool operator!=(std::string_view other) const { return view() != other; }

    /// Adds as many whole characters as fit. Returns true if that was all of them (TEXT-6).
    constexpr bool append(std::string_view text) {
        std::size_t count = text.size();
        if (count > Capacity - size_) {
            count = Capacity - size_;
            for (int step = 0; step < 3 && count > 0 && continues_character(text[count]); ++step) --count;
        }
        char* const to = bytes_ + size_;
        size_ += count;
        for (std::size_t i = 0; i < count; ++i) to[i] = text[i];
        return count == text.size();
    }

private:
    static constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) >> 6U) == 2; }

    char bytes_[Capacity + 1]{};
    std::size_t size_ = 0;
};

namespace detail {
template <std::size_t Capacity>
constexpr void append_number(FixedText<Capacity>& text, int not_negative) {
    char digits[10]{};
    std::size_t first = sizeof digits;
    for (auto rest = static_cast<unsigned>(not_negative); rest > 0 || first == sizeof digits; rest /= 10)
        digits[--first] = static_cast<char>('0' + rest % 10);
    text.append({digits + first, sizeof digits - first});
}
}  // namespace detail

}  // namespace tacmap
