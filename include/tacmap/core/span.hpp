// Borrowed runs of the host's memory.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "assert.hpp"

namespace tacmap {

namespace detail {
/// The element type of an array, or of a container with data() and size().
template <class Container>
using ElementOf = std::remove_pointer_t<decltype(std::data(std::declval<Container&>()))>;

template <class Container, class T>
using IfHolds = std::enable_if_t<std::is_convertible_v<ElementOf<Container> (*)[], T (*)[]>>;

/// A container that frees its elements, so that a view of a temporary one would dangle.
template <class Container>
using IfOwns = std::enable_if_t<!std::is_trivially_destructible_v<Container>>;
}  // namespace detail

/// A pointer and a count. Converts from an array, or any container with data() and size(), which must outlive it.
template <class T>
class Span {
public:
    constexpr Span() = default;
    constexpr Span(T* first, std::size_t count) : data_(first), size_(count) {}
    template <class Container, class = detail::IfHolds<Container, T>>
    constexpr Span(Container&& container) : data_(std::data(container)), size_(std::size(container)) {}

    constexpr T* data() const { return data_; }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr T* begin() const { return data_; }
    constexpr T* end() const { return data_ + size_; }
    constexpr T& operator[](std::size_t index) const {
        TACMAP_DETAIL_ASSERT(index < size_);
        return data_[index];
    }

private:
    T* data_ = nullptr;
    std::size_t size_ = 0;
};

/// Bytes from the network, in any container of char, unsigned char or std::byte.
class Bytes : public Span<const std::uint8_t> {
public:
    Bytes(const void* first, std::size_t count) : Span(static_cast<const std::uint8_t*>(first), count) {}
    template <class Container, class = std::enable_if_t<sizeof(detail::ElementOf<const Container>) == 1>>
    Bytes(const Container& container) : Bytes(std::data(container), std::size(container)) {}
};

}  // namespace tacmap
