// Finds the parts of a vector type that tacmap has never seen.
#pragma once

#include <array>
#include <type_traits>
#include <utility>

namespace tacmap::detail {

template <template <class> class Expression, class T, class = void>
inline constexpr bool compiles = false;
template <template <class> class Expression, class T>
inline constexpr bool compiles<Expression, T, std::void_t<Expression<T>>> = true;

// The size of a member, unlike its type, is an error for a member function such as Eigen's x().
template <class T>
using MemberX = decltype(sizeof(std::declval<T&>().x));
template <class T>
using MemberZ = decltype(sizeof(std::declval<T&>().z));
template <class T>
using CapitalX = decltype(sizeof(std::declval<T&>().X));
template <class T>
using CapitalZ = decltype(sizeof(std::declval<T&>().Z));
template <class T>
using Size = decltype(std::declval<const T&>().size());

/// Where a host's vector keeps x, y and z. The last is null for a vector of two.
template <class Vector>
constexpr auto parts_of(const Vector& vector) {
    if constexpr (compiles<MemberZ, Vector>) {
        return std::array{&vector.x, &vector.y, &vector.z};
    } else if constexpr (compiles<MemberX, Vector>) {
        return std::array{&vector.x, &vector.y, decltype(&vector.x){}};
    } else if constexpr (compiles<CapitalZ, Vector>) {
        return std::array{&vector.X, &vector.Y, &vector.Z};
    } else if constexpr (compiles<CapitalX, Vector>) {
        return std::array{&vector.X, &vector.Y, decltype(&vector.X){}};
    } else if constexpr (compiles<Size, Vector>) {  // Its own size says nothing if it is a view, as an Eigen::Map is.
        return std::array{&vector[0], &vector[1], vector.size() > 2 ? &vector[2] : nullptr};
    } else if constexpr (!std::is_pointer_v<Vector> && sizeof(Vector) == 2 * sizeof vector[0]) {
        return std::array{&vector[0], &vector[1], decltype(&vector[0]){}};
    } else {
        return std::array{&vector[0], &vector[1], &vector[2]};
    }
}

/// One of parts_of() as a double, and 0 if the vector lacks it.
template <class Number>
constexpr double wide_part(const Number* part) {
    return part != nullptr ? static_cast<double>(*part) : 0;
}

}  // namespace tacmap::detail
