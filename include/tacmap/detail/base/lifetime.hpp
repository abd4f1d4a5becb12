// Tells a container from a view of one, so that the compiler can object to a view that outlives a temporary.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

// LIFETIMEBOUND marks a parameter, or a member function's own object, that the result points into. Clang then warns if
// that is a temporary and the result is kept. VIEW marks a class through which Clang should follow such a pointer.
#ifdef __clang__
#define TACMAP_DETAIL_LIFETIMEBOUND [[clang::lifetimebound]]
#define TACMAP_DETAIL_VIEW [[gsl::Pointer]]
#else
#define TACMAP_DETAIL_LIFETIMEBOUND
#define TACMAP_DETAIL_VIEW
#endif

namespace tacmap {

template <class T, std::size_t Capacity>
class FixedList;
template <std::size_t Capacity>
class FixedText;

namespace detail {
/// std::is_trivially_copyable_v, by the compilers' common built-in. The standard trait is slow to compile.
template <class T>
inline constexpr bool is_plain = __is_trivially_copyable(T);

/// Whether a type does something as it goes. Every copy of a view asks this, so the common answers skip the slow trait.
template <class T, bool = is_plain<T>>
inline constexpr bool has_destructor = !std::is_trivially_destructible_v<T>;
template <class T>
inline constexpr bool has_destructor<T, true> = false;
template <class T>
inline constexpr bool has_destructor<T&, false> = false;

/// Whether a type is known to take its elements with it when it goes. Any other might be a view of lasting memory.
template <class Container, class = void>
struct KeepsElements : std::is_array<Container> {};
template <class Container>
struct KeepsElements<Container, std::void_t<typename Container::allocator_type>> : std::true_type {};
template <class T, std::size_t Size>
struct KeepsElements<std::array<T, Size>> : std::true_type {};
template <class T, std::size_t Capacity>
struct KeepsElements<FixedList<T, Capacity>> : std::true_type {};
template <std::size_t Capacity>
struct KeepsElements<FixedText<Capacity>> : std::true_type {};

/// `Argument` is deduced from a forwarding reference, so it is a reference type for anything that has a name.
template <class Argument>
inline constexpr bool is_temporary_container = KeepsElements<std::remove_cv_t<Argument>>::value;
template <class Argument>
inline constexpr bool is_temporary_container<Argument&> = false;

template <class Argument>
using IfTemporary = std::enable_if_t<is_temporary_container<Argument>, int>;
template <class Argument>
using IfLasting = std::enable_if_t<!is_temporary_container<Argument>, int>;

/// A container that frees its elements, such as a std::vector.
template <class Container>
using IfOwns = std::enable_if_t<has_destructor<Container>>;

/// A container that has its elements inside itself, such as a std::array.
template <class Container>
using IfEmbeds = std::enable_if_t<!has_destructor<Container> && KeepsElements<Container>::value, int>;

/// A container that has a name, or a view of one: neither of the above.
template <class Argument>
using IfOutlasts = std::enable_if_t<!has_destructor<Argument> && !is_temporary_container<Argument>, int>;

/// Every borrowing type deletes its assignment from this. So no temporary container can be assigned to one, even in
/// braces, where a template would deduce nothing.
struct TemporaryThatWouldDangle {
    template <class Container, IfTemporary<Container> = 0>
    TemporaryThatWouldDangle(Container&& temporary);
};
}  // namespace detail

}  // namespace tacmap
