// Views of arrays in the host's memory.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include "../detail/base/lifetime.hpp"
#include "assert.hpp"

namespace tacmap {

namespace detail {
/// The element type of an array, or of a container with data() and size().
template <class Container>
using ElementOf = std::remove_pointer_t<decltype(std::data(std::declval<Container&>()))>;

/// Every copy of a view asks this. It is a variable, so that the compiler works it out once for each type.
template <class Container, class T, class = void>
inline constexpr bool holds = false;
template <class Container, class T>
inline constexpr bool holds<Container, T, std::void_t<ElementOf<Container> (*)[]>> =
    std::is_convertible_v<ElementOf<Container> (*)[], T (*)[]>;

template <class Container, class T>
using IfHolds = std::enable_if_t<holds<Container, T>>;

/// A literal is left to the constructor from a pointer, or each length of one would be a new type to compile.
template <class Text>
inline constexpr bool is_text_object = std::is_convertible_v<const Text&, std::string_view>;
template <std::size_t Length>
inline constexpr bool is_text_object<char[Length]> = false;

template <class Text>
using IfText = std::enable_if_t<is_text_object<Text>>;

/// Picks the implicit conversion, where C++23 would also offer a constructor from any range.
constexpr std::string_view view_of_text(std::string_view text) { return text; }
}  // namespace detail

/// A pointer and a count, like C++20's std::span: what a call reads or fills, and then forgets.
/// It converts from an array, or from any container that has data() and size(), which must outlive it.
/// A temporary container will do for a call to read. One to fill, or one that is assigned, is a compile error.
template <class T>
class TACMAP_DETAIL_VIEW Span {
public:
    constexpr Span() = default;
    constexpr Span(T* first, std::size_t count) : data_(first), size_(count) {}
    template <class Container, class = detail::IfHolds<Container, T>, detail::IfLasting<Container> = 0>
    constexpr Span(Container&& container) : data_(std::data(container)), size_(std::size(container)) {}

    /// A temporary container lasts to the end of its statement, which is enough for an argument that is only read.
    template <class Container, class = detail::IfHolds<Container, T>, class Element = T,
              class = std::enable_if_t<std::is_const_v<Element>>, detail::IfTemporary<Container> = 0>
    constexpr Span(Container&& temporary TACMAP_DETAIL_LIFETIMEBOUND)
        : data_(std::data(temporary)), size_(std::size(temporary)) {}

    /// Assigning a temporary container does not compile, since it would be gone at the end of the statement.
    Span& operator=(detail::TemporaryThatWouldDangle) = delete;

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

    /// Assigning a temporary container does not compile, since it would be gone at the end of the statement.
    Bytes& operator=(detail::TemporaryThatWouldDangle) = delete;
};

/// A Span that is kept, in a scene, a shape or some settings. Its container must outlive it, and not be resized.
/// A temporary std::vector is a compile error. A temporary std::array will do within the argument of a call.
template <class T>
class TACMAP_DETAIL_VIEW ArrayView : public Span<T> {
public:
    constexpr ArrayView() = default;
    constexpr ArrayView(T* first, std::size_t count) : Span<T>(first, count) {}
    template <class Container, class = detail::IfHolds<Container, T>, detail::IfOutlasts<Container> = 0>
    constexpr ArrayView(Container&& container) : Span<T>(container) {}

    /// A temporary std::vector, or any other container that frees its elements, does not convert.
    template <class Container, class = detail::IfHolds<Container, T>, class = detail::IfOwns<Container>>
    ArrayView(const Container&& temporary) = delete;

    /// A temporary std::array lasts to the end of its statement, which is enough for an argument.
    template <class Container, class = detail::IfHolds<const Container, T>, detail::IfEmbeds<Container> = 0>
    constexpr ArrayView(const Container&& temporary TACMAP_DETAIL_LIFETIMEBOUND) : Span<T>(temporary) {}

    /// Assigning a temporary container does not compile, since it would be gone at the end of the statement.
    ArrayView& operator=(detail::TemporaryThatWouldDangle) = delete;
};

/// A std::string_view that is kept, such as a mark's name. Its text must outlive it, and not change.
/// A temporary std::string is a compile error. A temporary FixedText will do within the argument of a call.
class TACMAP_DETAIL_VIEW TextView : public std::string_view {
public:
    constexpr TextView() = default;
    constexpr TextView(const char* text) : std::string_view(text) {}
    TextView(std::nullptr_t) = delete;
    constexpr TextView(const char* first, std::size_t length) : std::string_view(first, length) {}
    template <class Text, class = detail::IfText<Text>>
    constexpr TextView(const Text& text) : std::string_view(detail::view_of_text(text)) {}

    /// A temporary std::string, or any other text that frees its bytes, does not convert.
    template <class Text, class = detail::IfText<Text>, class = detail::IfOwns<Text>>
    TextView(const Text&& temporary) = delete;

    /// A temporary FixedText lasts to the end of its statement, which is enough for an argument.
    template <class Text, class = detail::IfText<Text>, detail::IfEmbeds<Text> = 0>
    constexpr TextView(const Text&& temporary TACMAP_DETAIL_LIFETIMEBOUND) : TextView(temporary) {}

    /// Assigning a temporary container does not compile, since it would be gone at the end of the statement.
    TextView& operator=(detail::TemporaryThatWouldDangle) = delete;
};

}  // namespace tacmap
