// Views of arrays in the host's memory.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../detail/base/lifetime.hpp"
#include "assert.hpp"

namespace tacmap {

namespace detail {
/// The element type of an array, or of a container with data() and size().
template <class Container>
using ElementOf = std::remove_pointer_t<decltype(std::data(std::declval<Container&>()))>;

template <class Container, class T>
using IfHolds = std::enable_if_t<std::is_convertible_v<ElementOf<Container> (*)[], T (*)[]>>;
}  // namespace detail

/// A pointer and a count, like C++20's std::span.
/// It converts from an array, or from any container that has data() and size(), which must outlive it.
/// A temporary container will do as the argument of a call. Assigning one to a Span draws a warning.
template <class T>
class TACMAP_DETAIL_VIEW Span {
public:
    constexpr Span() = default;
    constexpr Span(T* first, std::size_t count) : data_(first), size_(count) {}
    template <class Container, class = detail::IfHolds<Container, T>, detail::IfLasting<Container> = 0>
    constexpr Span(Container&& container) : data_(std::data(container)), size_(std::size(container)) {}

    /// A temporary container lasts to the end of its statement, which is enough for an argument.
    template <class Container, class = detail::IfHolds<Container, T>, detail::IfTemporary<Container> = 0>
    constexpr Span(Container&& temporary TACMAP_DETAIL_LIFETIMEBOUND)
        : data_(std::data(temporary)), size_(std::size(temporary)) {}

    /// Assigning a temporary container draws a warning, since it will be gone at the end of the statement.
    template <class Container, detail::IfTemporary<Container> = 0>
    [[deprecated("this view will outlive the temporary container")]] constexpr Span& operator=(Container&& temporary) {
        *this = Span(temporary);
        return *this;
    }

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

/// A Span of bytes from the network. It converts from any container of char, unsigned char or std::byte.
class Bytes : public Span<const std::uint8_t> {
public:
    Bytes(const void* first, std::size_t count) : Span(static_cast<const std::uint8_t*>(first), count) {}
    template <class Container, class = std::enable_if_t<sizeof(detail::ElementOf<const Container>) == 1>>
    Bytes(const Container& container) : Bytes(std::data(container), std::size(container)) {}

    /// A temporary container lasts to the end of its statement, which is enough for an argument.
    template <class Container, class = std::enable_if_t<sizeof(detail::ElementOf<const Container>) == 1>,
              detail::IfTemporary<Container> = 0>
    Bytes(const Container&& temporary TACMAP_DETAIL_LIFETIMEBOUND) : Bytes(temporary) {}

    /// Assigning a temporary container draws a warning, since it will be gone at the end of the statement.
    template <class Container, detail::IfTemporary<Container> = 0>
    [[deprecated("this view will outlive the temporary container")]] Bytes& operator=(Container&& temporary) {
        *this = Bytes(temporary);
        return *this;
    }
};

}  // namespace tacmap
