// The shape of every function of the C API: check all the arguments, call the C++, and hand back its result.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <string_view>
#include <type_traits>

#include "state.hpp"
#include "twins.hpp"

namespace tacmap::c {

// Arguments

/// An argument as C++ takes it. Its value counts only if its status is TACMAP_OK.
template <class T>
struct Taken {
    tacmap_status status = TACMAP_OK;
    T value{};

    const T& get() const { return value; }
};

/// The same for an object that is made by `create()`.
template <class T>
struct Created {
    tacmap_status status;
    Result<T> result;

    const T& get() const { return *result; }
};

template <class Opaque>
struct TakenState {
    tacmap_status status;
    Opaque* state;

    auto& get() const { return object_in(state); }
};

/// Reads the host's struct as a `Cpp`, which is its twin or an optional one.
template <class Cpp, class C>
Taken<Cpp> read_as(const C* c) {
    Taken<Cpp> taken;
    Copy copy;
    copy.read(c, taken.value);
    taken.status = copy.status;
    return taken;
}

/// Takes state, a struct or a number. An argument that is already taken stays as it is.
template <class Argument>
decltype(auto) take(const Argument& argument) {
    using Pointee = std::remove_pointer_t<Argument>;
    if constexpr (std::is_class_v<Argument>) {
        return argument;
    } else if constexpr (!std::is_pointer_v<Argument>) {
        return Taken<Argument>{TACMAP_OK, argument};
    } else if constexpr (is_state<Pointee>) {
        return TakenState<Pointee>{check_state(argument), argument};
    } else {
        return read_as<TwinOf<std::remove_const_t<Pointee>>>(argument);
    }
}

template <class C>
Taken<std::optional<TwinOf<C>>> or_none(const C* c) {
    return read_as<std::optional<TwinOf<C>>>(c);
}

template <class C>
Taken<TwinOf<C>> or_defaults(const C* c) {
    return c != nullptr ? take(c) : Taken<TwinOf<C>>{};
}

template <class Enum>
Taken<Enum> named(std::int32_t value) {
    return read_as<Enum>(&value);
}

template <class C>
Taken<Span<const C>> array_of(const C* first, std::uint32_t count, std::size_t stride = sizeof(C)) {
    Copy copy;
    const Span<const C> all = copy.array(first, count, stride);
    return {copy.status, all};
}

/// An array whose items are to be converted().
template <class C>
Taken<Span<const C>> items_of(const C* first, std::uint32_t count, std::size_t stride = sizeof(C)) {
    Copy copy;
    const Span<const C> all = copy.items(first, count, stride);
    return {copy.status, all};
}

/// An array of a struct that has the same bytes as its twin.
template <class C>
Taken<Span<const TwinOf<C>>> twins_of(const C* first, std::uint32_t count) {
    const Taken<Span<const C>> all = array_of(first, count);
    return {all.status, as_twins(all.value)};
}

inline Taken<std::string_view> text_of(const char* first, std::uint32_t length) {
    const Taken<Span<const char>> bytes = array_of(first, length);
    return {bytes.status, {bytes.value.data(), bytes.value.size()}};
}

/// Calls `create` with the arguments' twins, if all of them can be taken.
template <class Create, class... Arguments>
auto created(Create create, const Arguments&... arguments) {
    return [&](const auto&... taken) {
        using Object = std::decay_t<decltype(*create(taken.get()...))>;
        if (const tacmap_status status = first_of(taken.status...)) return Created<Object>{status, Error{}};
        const Result<Object> result = create(taken.get()...);
        return Created<Object>{status_of(result), result};
    }(take(arguments)...);
}

// Results

/// A call that has no result, or that writes its results itself to places that checked() has passed.
struct Checked {
    tacmap_status status = TACMAP_OK;
};
inline constexpr Checked nothing{};

/// The host's place for a result that may be absent.
template <class C>
struct Maybe {
    tacmap_flag* present;
    C* value;
};
template <class C>
Maybe(tacmap_flag*, C*) -> Maybe<C>;

/// The host's buffer for a result of many items.
template <class C>
struct Buffer {
    C* items;
    std::uint32_t capacity;
    std::uint32_t* count;

    /// Starts the result, or tells the host how much room it needs.
    tacmap_status reserve(std::size_t needed) const {
        *count = needed <= capacity ? 0 : static_cast<std::uint32_t>(needed);
        return needed <= capacity ? TACMAP_OK : TACMAP_ERROR_BUFFER_TOO_SMALL;
    }

    template <class Cpp>
    void operator()(const Cpp& item) const {
        put(items + (*count)++, item);
    }

    /// Gives what `for_each(visit)` visits. It goes through twice, to count and then to write.
    template <class ForEach>
    tacmap_status gather(ForEach for_each) const {
        std::size_t needed = 0;
        for_each([&needed](const auto& /*item*/) { ++needed; });
        const tacmap_status status = reserve(needed);
        if (status == TACMAP_OK) for_each(*this);
        return status;
    }

    /// Lets `write(Span)` fill in exactly `needed` items that have the same bytes as their twins.
    template <class Write>
    tacmap_status fill(std::size_t needed, Write write) const {
        const tacmap_status status = reserve(needed);
        if (status == TACMAP_OK) *count = static_cast<std::uint32_t>(write(as_twins(Span<C>(items, needed))).size());
        return status;
    }
};
template <class C>
Buffer(C*, std::uint32_t, std::uint32_t*) -> Buffer<C>;

struct TextBuffer {
    char* bytes;
    std::uint32_t capacity;
    std::uint32_t* length;
};

inline tacmap_status check_place(Checked place) { return place.status; }

template <class C>
tacmap_status check_place(C* place) {
    return check_one(place);
}

template <class C>
tacmap_status check_place(Maybe<C> place) {
    return first_of(check_one(place.present), check_one(place.value));
}

template <class C>
tacmap_status check_place(Buffer<C> place) {
    return first_of(check_array(place.items, place.capacity), check_one(place.count));
}

inline tacmap_status check_place(TextBuffer place) {
    return check_place(Buffer{place.bytes, place.capacity, place.length});
}

template <class... Places>
Checked checked(Places... places) {
    return {first_of(check_place(places)...)};
}

inline tacmap_status give(Checked /*place*/, tacmap_status status) { return status; }

template <class C, class Cpp>
tacmap_status give(C* place, const Cpp& value) {
    put(place, value);
    return TACMAP_OK;
}

template <class C, class Cpp>
tacmap_status give(Maybe<C> place, const std::optional<Cpp>& value) {
    *place.present = value.has_value();
    if (value) return give(place.value, *value);
    std::memset(place.value, 0, sizeof(C));
    return TACMAP_OK;
}

template <class C, class List>
tacmap_status give(Buffer<C> place, const List& list) {
    if (const tacmap_status status = place.reserve(std::size(list))) return status;
    for (const auto& item : list) place(item);
    return TACMAP_OK;
}

inline tacmap_status give(TextBuffer place, std::string_view text) {
    *place.length = static_cast<std::uint32_t>(text.size());
    if (text.size() >= place.capacity) return TACMAP_ERROR_BUFFER_TOO_SMALL;
    for (std::size_t i = 0; i < text.size(); ++i) place.bytes[i] = text[i];
    place.bytes[text.size()] = '\0';
    return TACMAP_OK;
}

/// Absent text is empty.
template <class Text>
tacmap_status give(TextBuffer place, const std::optional<Text>& text) {
    return give(place, text ? text->view() : std::string_view{});
}

template <class Place, class Cpp>
tacmap_status answer(Place place, const Cpp& value) {
    return give(place, value);
}

template <class Place, class Cpp>
tacmap_status answer(Place place, const Result<Cpp>& result) {
    if constexpr (!std::is_same_v<Place, Checked>) {
        if (result) return give(place, *result);
    }
    return status_of(result);
}

/// Checks the place for the result and every argument. If all is well, calls `function` with the arguments' twins,
/// and writes its result or returns its refusal.
template <class Place, class Function, class... Arguments>
tacmap_status call(Place place, Function function, const Arguments&... arguments) {
    return [&](const auto&... taken) -> tacmap_status {
        if (const tacmap_status status = first_of(taken.status..., check_place(place))) return status;
        if constexpr (std::is_void_v<decltype(std::invoke(function, taken.get()...))>) {
            std::invoke(function, taken.get()...);
            return TACMAP_OK;
        } else {
            return answer(place, std::invoke(function, taken.get()...));
        }
    }(take(arguments)...);
}

}  // namespace tacmap::c
