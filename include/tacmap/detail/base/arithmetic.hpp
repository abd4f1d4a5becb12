// Arithmetic that gives the same bits whatever flags the host compiles with.
#pragma once

#include <cstdint>
#include <cstring>

namespace tacmap::detail {

/// Hides a value's origin from the optimiser, which then cannot fuse it into a later addition.
template <class Real>
inline Real rounded(Real value) {
#if (defined(__GNUC__) || defined(__clang__)) && defined(__SSE2_MATH__)
    __asm__("" : "+x"(value));
#elif (defined(__GNUC__) || defined(__clang__)) && defined(__aarch64__)
    __asm__("" : "+w"(value));
#elif defined(__GNUC__) && defined(__s390x__)
    __asm__("" : "+f"(value));
#elif !defined(__wasm__)  // WebAssembly has no fused instruction.
    const volatile Real stored = value;
    value = stored;
#endif
    return value;
}

/// A product that is rounded before anything is added to it.
template <class Real>
inline Real mul(Real a, Real b) {
    return rounded(a * b);
}

template <class To, class From>
inline To bit_cast(const From& from) {
    static_assert(sizeof(To) == sizeof(From));
    To to{};
    std::memcpy(&to, &from, sizeof to);
    return to;
}

/// A float's bits, hidden from the optimiser: under -ffast-math it would assume that they are finite.
inline std::uint32_t bits_of(float value) {
    auto bits = bit_cast<std::uint32_t>(value);
#if defined(__GNUC__) || defined(__clang__)
    __asm__("" : "+r"(bits));
#endif
    return bits;
}

inline constexpr std::uint32_t sign_bit = 0x80000000U;
inline constexpr std::uint32_t infinity_bits = 0x7F800000U;
/// Adding it to a small float leaves no fraction, and the nearest whole number in the low bits.
inline constexpr float rounder = 0x1.8p23F;
inline constexpr double largest_float = 0x1.fffffep127;
inline constexpr double smallest_normal_float = 0x1p-126;

template <class... Floats>
inline bool all_finite(Floats... values) {
    return (((bits_of(values) & infinity_bits) != infinity_bits) && ...);
}

inline bool is_nan(float value) { return (bits_of(value) & ~sign_bit) > infinity_bits; }

/// Finite and above zero.
inline bool is_positive(float value) { return bits_of(value) - 1 < infinity_bits - 1; }

/// For a size that counts as zero unless it is finite and above zero.
inline float size_or_zero(float value) { return is_positive(value) ? value : 0; }

// These stand in for the standard ones, whose names hosts define as macros.
template <class T>
constexpr T lesser(T a, T b) {
    return b < a ? b : a;
}

template <class T>
constexpr T greater(T a, T b) {
    return a < b ? b : a;
}

template <class T>
constexpr T clamped(T value, T low, T high) {
    return lesser(greater(value, low), high);
}

template <class T>
constexpr T magnitude(T value) {
    return value < 0 ? -value : value;
}

template <class Number>
constexpr double wide(Number value) {
    return static_cast<double>(value);
}

/// The float may have just been narrowed from a double, and GCC 12's vectoriser would drop that rounding.
inline double wide(float value) { return static_cast<double>(rounded(value)); }

constexpr bool fits_float(double value) { return magnitude(value) <= largest_float; }

/// Rounds to float32, stopping at the largest finite value.
constexpr float narrow(double value) { return static_cast<float>(clamped(value, -largest_float, largest_float)); }

}  // namespace tacmap::detail
