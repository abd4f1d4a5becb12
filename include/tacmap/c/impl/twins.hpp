// Pairs each C struct with its C++ twin. One list of fields serves to read the struct, to write it and for its
// defaults. The fields whose names are equal are listed in generated/.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <type_traits>

#include "../../core/normalized.hpp"
#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../../detail/base/bits.hpp"
#include "../../map/contact.hpp"
#include "../base.h"

// The guards are for callers. Here, a function's name must stand for the function.
#undef TACMAP_DETAIL_GUARDED
#define TACMAP_DETAIL_GUARDED(call) call

namespace tacmap::c {

constexpr tacmap_status status_of(Error error) { return TACMAP_ERROR_POINT_NOT_FINITE + static_cast<int>(error); }

template <class T>
tacmap_status status_of(const Result<T>& result) {
    return result ? TACMAP_OK : status_of(result.error());
}

/// The first of some statuses that is a refusal.
template <class... Statuses>
constexpr tacmap_status first_of(Statuses... statuses) {
    tacmap_status first = TACMAP_OK;
    ((first = first != TACMAP_OK ? first : statuses), ...);
    return first;
}

inline tacmap_status check_address(const void* address, std::size_t alignment) {
    if (address == nullptr) return TACMAP_ERROR_NULL_POINTER;
    return reinterpret_cast<std::uintptr_t>(address) % alignment == 0 ? TACMAP_OK : TACMAP_ERROR_MISALIGNED;
}

template <class C, class = void>
inline constexpr bool has_struct_size = false;
template <class C>
inline constexpr bool has_struct_size<C, std::void_t<decltype(C::struct_size)>> = true;

/// A struct has one size. A program that was built with another must be rebuilt.
template <class C>
tacmap_status check_size(std::size_t size) {
    return size == sizeof(C) ? TACMAP_OK : TACMAP_ERROR_UNKNOWN_STRUCT_SIZE;
}

template <class C>
tacmap_status check_one(const C* one) {
    const tacmap_status status = check_address(one, alignof(C));
    if constexpr (has_struct_size<C>) {
        if (status == TACMAP_OK) return check_size<C>(one->struct_size);
    }
    return status;
}

template <class C>
tacmap_status check_array(const C* first, std::size_t count, std::size_t stride = sizeof(C)) {
    return count == 0 ? TACMAP_OK : first_of(check_address(first, alignof(C)), check_size<C>(stride));
}

struct Copy;

template <class C>
struct Twin {
    using Type = C;  ///< A number is its own twin.
    static constexpr bool same_bytes = std::is_arithmetic_v<C>;
};

template <class C>
using TwinOf = typename Twin<C>::Type;

/// The range of an enumeration's values.
template <class Enum>
struct Range;

// The generator reads the next three macros in the hand-written files. A type needs none of them if its twin is named
// like it, as MapView is like tacmap_map_view, and so is each of its fields.
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses.

/// Names a C struct's twin. The body that follows calls `pair_equal_names(copy, c, cpp)`, which is generated, and then
/// pairs the other fields, as in `copy(c.origin, cpp.from)`. A field that the body names is left to it.
#define TACMAP_C_TWIN(C, Cpp) inline void pair_fields([[maybe_unused]] Copy& copy, C& c, Cpp& cpp)

/// Names a C enumeration's twin.
#define TACMAP_C_ENUM(C, Cpp) static_assert(std::is_same_v<C, std::int32_t> && std::is_enum_v<Cpp>)

/// Says that C++ has nothing like this struct or enumeration, so the functions use it as it is.
#define TACMAP_C_NO_TWIN(C) static_assert(std::is_standard_layout_v<C>)

// These are for the generated files.

#define TACMAP_C_DECLARE_AS(C, Cpp, same)        \
    template <>                                  \
    struct Twin<C> {                             \
        using Type = Cpp;                        \
        static constexpr bool same_bytes = same; \
    };                                           \
    void pair_fields(Copy& copy, C& c, Cpp& cpp)

#define TACMAP_C_DECLARE(C, Cpp) TACMAP_C_DECLARE_AS(C, Cpp, false)

#define TACMAP_C_DECLARE_SAME(C, Cpp)                                      \
    static_assert(sizeof(C) == sizeof(Cpp) && alignof(C) == alignof(Cpp)); \
    TACMAP_C_DECLARE_AS(C, Cpp, true)

/// A template, because the twin may be a struct that the hand-written file defines further on.
#define TACMAP_C_EQUAL_NAMES(C) \
    template <class Cpp>        \
    TACMAP_DETAIL_INLINE void pair_equal_names([[maybe_unused]] Copy& copy, C& c, Cpp& cpp)

#define TACMAP_C_RANGE(Enum, first_name, last_name)                      \
    template <>                                                          \
    struct Range<Enum> {                                                 \
        static constexpr int first = static_cast<int>(Enum::first_name); \
        static constexpr int last = static_cast<int>(Enum::last_name);   \
    }

// NOLINTEND(bugprone-macro-parentheses)

/// Tells the generator that these fields have no counterpart, on purpose.
template <class... Fields>
constexpr void leave_out(const Fields&... /*fields*/) {}

/// An array as one of its twins, without a copy.
template <class C, class Cpp = std::conditional_t<std::is_const_v<C>, const TwinOf<std::remove_const_t<C>>, TwinOf<C>>>
Span<Cpp> as_twins(Span<C> items) {
    static_assert(Twin<std::remove_const_t<C>>::same_bytes, "the two must have the same fields in the same order");
    return {reinterpret_cast<Cpp*>(items.data()), items.size()};
}

/// Copies fields from C to C++ if it is `reading`, and the other way if not. It keeps the first refusal.
struct Copy {
    bool reading = true;
    tacmap_status status = TACMAP_OK;

    /// Notes a refusal. Says whether this is a read with none so far, so that its pointers may be followed.
    bool passes(tacmap_status next) {
        status = first_of(status, next);
        return reading && status == TACMAP_OK;
    }

    template <class C, class Cpp>
    void operator()(C& c, Cpp& cpp) {
        if constexpr (std::is_class_v<C>) {
            if constexpr (has_struct_size<C>) c.struct_size = sizeof c;
            pair_fields(*this, c, cpp);
        } else if (!reading) {
            c = static_cast<C>(cpp);
        } else if constexpr (std::is_enum_v<Cpp> && std::is_same_v<C, std::int32_t>) {
            if (c < Range<Cpp>::first || c > Range<Cpp>::last)
                passes(TACMAP_ERROR_BAD_ENUM);
            else
                cpp = static_cast<Cpp>(c);
        } else if constexpr (std::is_same_v<Cpp, EdgeLook>) {
            // C has a flag for this.
            cpp = c != 0 ? EdgeLook::itself : EdgeLook::arrow;
        } else {
            cpp = static_cast<Cpp>(c);
        }
    }

    /// A value with its presence flag.
    template <class C, class Cpp>
    void operator()(tacmap_flag& present, C& c, std::optional<Cpp>& cpp) {
        if (reading) cpp = present != 0 ? std::optional(Cpp{}) : std::nullopt;
        present = cpp.has_value();
        if (cpp) (*this)(c, *cpp);
    }

    template <class C, class Cpp>
    void same_bytes(C& c, Cpp& cpp) const {
        std::memcpy(reading ? static_cast<void*>(&cpp) : &c, reading ? static_cast<void*>(&c) : &cpp, sizeof c);
    }

    /// Reads one of the host's structs.
    template <class C, class Cpp>
    void read(const C* c, Cpp& cpp) {
        if (!passes(check_one(c))) return;
        C own = *c;
        (*this)(own, cpp);
    }

    /// The same for a struct that may be left out.
    template <class C, class Cpp>
    void read(const C* c, std::optional<Cpp>& cpp) {
        if (c != nullptr) read(c, cpp.emplace());
    }

    /// One of the host's arrays, or an empty one if that is refused.
    template <class C>
    Span<C> array(C* first, std::size_t count, std::size_t stride = sizeof(C)) {
        return passes(check_array(first, count, stride)) && count > 0 ? Span<C>(first, count) : Span<C>();
    }

    /// The same, and each item is read once, so that converted() cannot fail on it later.
    template <class C>
    Span<const C> items(const C* first, std::size_t count, std::size_t stride = sizeof(C)) {
        const Span<const C> all = array(first, count, stride);
        TwinOf<C> twin{};
        for (const C& item : all) read(&item, twin);
        return all;
    }

    /// An array that the host lends, whose items have the same bytes as their twins. A null one leaves the default.
    template <class C, class Cpp>
    void span(C* first, std::size_t count, std::size_t stride, Span<Cpp>& cpp) {
        if (first != nullptr || count > 0) cpp = as_twins(array(first, count, stride));
    }

    template <class C, class Cpp>
    void span(C* first, std::size_t count, Span<Cpp>& cpp) {
        span(first, count, sizeof(C), cpp);
    }

    /// Text that the host lends. A default is a literal, so it may be lent the other way.
    void text(const char*& first, std::uint32_t& length, std::string_view& cpp) {
        if (reading) {
            const Span<const char> bytes = array(first, length);
            cpp = bytes.empty() ? std::string_view("") : std::string_view(bytes.data(), bytes.size());
        } else if (!cpp.empty()) {
            first = cpp.data();
            length = static_cast<std::uint32_t>(cpp.size());
        }
    }

    /// Text in a result, which has room for the longest.
    template <std::size_t Size>
    static void own_text(char (&bytes)[Size], std::uint32_t& length, std::string_view cpp) {
        for (length = 0; length < cpp.size() && length + 1 < Size; ++length) bytes[length] = cpp[length];
    }

    /// Keeps what a `create()` gave, or its refusal.
    template <class Cpp>
    void keep(const Result<Cpp>& created, Cpp& cpp) {
        if (passes(status_of(created))) cpp = *created;
    }
};

/// C has no type of its own for a normalised point.
inline void pair_fields(Copy& copy, tacmap_point& c, NormalizedPoint& cpp) { copy.same_bytes(c, cpp); }

/// The twin of an item that Copy::items() has passed.
template <class C>
TwinOf<C> converted(C item) {
    TwinOf<C> twin{};
    Copy{}(item, twin);
    return twin;
}

/// Writes a C++ value to one of the host's, whose address has been checked.
template <class C, class Cpp>
void put(C* to, Cpp value) {
    C own;
    std::memset(&own, 0, sizeof own);
    Copy{false}(own, value);
    std::memcpy(to, &own, sizeof own);
}

template <class C>
tacmap_status give_defaults(C* to, std::uint32_t size) {
    const tacmap_status status = first_of(check_address(to, alignof(C)), check_size<C>(size));
    if (status == TACMAP_OK) put(to, TwinOf<C>{});
    return status;
}

}  // namespace tacmap::c
