// C++ objects in the host's memory, behind the opaque types of the C API.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <type_traits>

#include "capacities.hpp"
#include "twins.hpp"

namespace tacmap::c {

/// What an opaque type holds. TACMAP_C_STATE() declares it.
template <class Opaque>
struct Held {};

#define TACMAP_C_STATE(Opaque, ...)                                           \
    template <>                                                               \
    struct Held<Opaque> {                                                     \
        using Type = __VA_ARGS__;                                             \
        static constexpr std::uint64_t seal = seal_of(#Opaque, sizeof(Type)); \
    }

/// The number that initialised state begins with. It differs between types, and between capacities.
constexpr std::uint64_t seal_of(std::string_view name, std::size_t size) {
    std::uint64_t hash = 0xCBF29CE484222325U + size;
    for (const char byte : name) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return hash;
}

template <class Opaque>
struct Sealed {
    std::uint64_t seal = Held<Opaque>::seal;
    typename Held<Opaque>::Type object;
};

template <class Opaque, class = void>
inline constexpr bool is_state = false;
template <class Opaque>
inline constexpr bool is_state<Opaque, std::void_t<typename Held<std::remove_const_t<Opaque>>::Type>> = true;

template <class Opaque>
constexpr std::uint32_t size_of() {
    static_assert(alignof(Sealed<Opaque>) <= TACMAP_STATE_ALIGNMENT && std::is_trivially_copyable_v<Sealed<Opaque>>);
    return std::uint32_t{sizeof(Sealed<Opaque>)};
}

template <class Opaque>
tacmap_status initialise(Opaque* memory, std::uint32_t size) {
    if (const tacmap_status status = check_address(memory, TACMAP_STATE_ALIGNMENT)) return status;
    if (size < size_of<Opaque>()) return TACMAP_ERROR_BUFFER_TOO_SMALL;
    // Not placement new, which a leak tracker's macro would rewrite.
    std::uninitialized_value_construct_n(reinterpret_cast<Sealed<Opaque>*>(memory), 1);
    return TACMAP_OK;
}

template <class Opaque>
tacmap_status check_state(const Opaque* state) {
    if (const tacmap_status status = check_address(state, TACMAP_STATE_ALIGNMENT)) return status;
    std::uint64_t seal = 0;
    std::memcpy(&seal, state, sizeof seal);
    return seal == Held<Opaque>::seal ? TACMAP_OK : TACMAP_ERROR_NOT_INITIALISED;
}

/// The object in state that check_state() has passed.
template <class Opaque>
auto& object_in(Opaque* state) {
    using Box = Sealed<std::remove_const_t<Opaque>>;
    return reinterpret_cast<std::conditional_t<std::is_const_v<Opaque>, const Box, Box>*>(state)->object;
}

// State whose size the host chooses has an array of items after its object.

template <class Opaque, class Item>
constexpr std::size_t size_of(std::size_t count) {
    static_assert(alignof(Item) <= alignof(Sealed<Opaque>) && std::is_trivially_copyable_v<Item>);
    return size_of<Opaque>() + count * sizeof(Item);
}

template <class Item, class Opaque>
Item* items_after(Opaque* state) {
    using Box = Sealed<std::remove_const_t<Opaque>>;
    return reinterpret_cast<Item*>(
        reinterpret_cast<std::conditional_t<std::is_const_v<Opaque>, const Box, Box>*>(state) + 1);
}

template <class Opaque, class Item>
tacmap_status initialise(Opaque* memory, std::uint32_t size, std::size_t count) {
    if (const tacmap_status status = initialise(memory, size < size_of<Opaque, Item>(count) ? 0 : size)) return status;
    std::uninitialized_value_construct_n(items_after<Item>(memory), count);
    return TACMAP_OK;
}

}  // namespace tacmap::c
