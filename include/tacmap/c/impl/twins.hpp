// Pairs each C struct with its C++ twin. One list of fields serves to read the struct, to write it and for its
// defaults.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <type_traits>

#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../../map/contact.hpp"
#include "../base.h"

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

/// Each struct has had one size so far. Once one grows, its older sizes must be taken too.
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

template <class C>
struct Twin {
    using Type = C;  ///< A number is its own twin.
};

template <class C>
using TwinOf = typename Twin<C>::Type;

/// Declares a C struct's twin. The body that follows pairs their fields, as in `copy(c.zoom, cpp.zoom)`.
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses.
#define TACMAP_C_TWIN(C, Cpp) \
    template <>               \
    struct Twin<C> {          \
        using Type = Cpp;     \
    };                        \
    inline void pair_fields(Copy& copy, C& c, TwinOf<C>& cpp)
// NOLINTEND(bugprone-macro-parentheses)

/// Declares a twin that has the same bytes, so that an array of the one serves as an array of the other.
#define TACMAP_C_SAME(C, Cpp)                          \
    TACMAP_C_TWIN(C, Cpp) { copy.same_bytes(c, cpp); } \
    static_assert(sizeof(C) == sizeof(Cpp) && alignof(C) == alignof(Cpp))

/// An array of a struct that TACMAP_C_SAME() declared, as its twin.
template <class C, class Cpp = std::conditional_t<std::is_const_v<C>, const TwinOf<std::remove_const_t<C>>, TwinOf<C>>>
Span<Cpp> as_twins(Span<C> items) {
    return {reinterpret_cast<Cpp*>(items.data()), items.size()};
}

/// The range of an enumeration's values. TACMAP_C_ENUM() declares it.
template <class Enum>
struct Range;

#define TACMAP_C_ENUM(Enum, first_name, last_name)                       \
    template <>                                                          \
    struct Range<Enum> {                                                 \
        static constexpr int first = static_cast<int>(Enum::first_name); \
        static constexpr int last = static_cast<int>(Enum::last_name);   \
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
            pair_fields(*this, c, cpp);
        } else if (!reading) {
            c = static_cast<C>(cpp);
        } else if constexpr (std::is_enum_v<Cpp> && std::is_same_v<C, std::int32_t>) {
            if (c < Range<Cpp>::first || c > Range<Cpp>::last)
                passes(TACMAP_ERROR_BAD_ENUM);
            else
                cpp = static_cast<Cpp>(c);
        } else if constexpr (std::is_same_v<Cpp, EdgeLook>) {
            // C has a flag for this, so that ten thousand contacts need no pass to check their enums.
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
    if constexpr (has_struct_size<C>) own.struct_size = sizeof own;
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
