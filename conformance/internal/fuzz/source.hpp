// What a target draws its choices from, and how it reports a broken promise.
// libFuzzer supplies the bytes in run.sh, and a seeded generator does in the tests.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tacmap/tacmap.hpp>

#define EXPECT(...) ((__VA_ARGS__) ? void() : fuzz::broken(__FILE__, __LINE__, #__VA_ARGS__))

namespace fuzz {

using namespace tacmap;

[[noreturn]] inline void broken(const char* file, int line, const char* promise) {
    throw std::logic_error(std::string(file) + ":" + std::to_string(line) + ": expected " + promise);
}

inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
inline constexpr float infinity = std::numeric_limits<float>::infinity();

template <class... Floats>
bool finite(Floats... values) {
    return (std::isfinite(values) && ...);
}

/// Choices made from bytes, which read as zeros once they run out.
/// Draw at most one in a call's arguments, whose order differs by compiler. Braces keep their order.
class Source {
public:
    explicit Source(std::string_view bytes) : bytes_(bytes) {}

    bool done() const { return bytes_.empty(); }

    /// The next `count` bytes, or all that are left.
    std::string_view text(std::size_t count = std::string_view::npos) {
        const std::string_view taken = bytes_.substr(0, count);
        bytes_.remove_prefix(taken.size());
        return taken;
    }

    template <class Whole = std::uint8_t>
    Whole whole() {
        std::uint64_t value = 0;
        for (const char byte : text(sizeof(Whole))) value = value << 8U | static_cast<unsigned char>(byte);
        return static_cast<Whole>(value);
    }

    /// From 0 to count - 1, for a count of at most 256.
    template <class Value = int>
    Value below(std::size_t count) {
        return static_cast<Value>(whole() % count);
    }

    bool one_in(std::size_t count) { return below<std::size_t>(count) == count - 1; }

    template <class Value>
    std::optional<Value> maybe(const Value& value) {
        return one_in(2) ? std::optional(value) : std::nullopt;
    }

    /// Evenly from `low` to `high`.
    float between(float low, float high) {
        return low + (high - low) * (static_cast<float>(whole<std::uint16_t>()) / 65535);
    }

    /// Mostly between(), but also the edges of float32 and any bits at all.
    float real(float low, float high) {
        using Limits = std::numeric_limits<float>;
        static constexpr float edges[] = {
            0,     1,    0.5F,  90,       180,          360,       32767,     4294967, 0x1p31F, 1e-20F,
            1e-6F, 1e9F, 1e20F, infinity, not_a_number, 0x1p-126F, 0x1p-149F, 0x1p24F, 1e30F,   Limits::max()};
        const int choice = below(16);
        if (choice < 13) return between(low, high);
        if (choice == 13) return detail::bit_cast<float>(whole<std::uint32_t>());
        const float edge = edges[below(std::size(edges))];
        return choice == 15 && one_in(2) ? -edge : edge;
    }

    template <class Point = WorldPoint>
    Point point(float low, float high) {
        return {real(low, high), real(low, high)};
    }

    Color color() { return {whole(), whole(), whole(), whole()}; }

    /// One of a few ids, so that they meet, from both ends of the range.
    HostId id(std::size_t count) { return below<HostId>(count) - 2; }

    /// Mostly a little after `now`, sometimes before it, and now and then any time at all.
    Millis time_after(Millis now, int step) {
        if (one_in(64)) return one_in(2) ? whole<Millis>() : (one_in(2) ? INT64_MAX : INT64_MIN);
        const Millis change = Millis{below(32) - 3} * step;
        return static_cast<Millis>(static_cast<std::uint64_t>(now) + static_cast<std::uint64_t>(change));
    }

private:
    std::string_view bytes_;
};

template <class Run>
void run_to_end(const Source& source, Run run) {
    while (!source.done()) run.step();
}

/// Fewer than `span` milliseconds have passed, by TIME-1.
inline bool within(Millis span, Millis then, Millis now) {
    const std::uint64_t passed = now > then ? static_cast<std::uint64_t>(now) - static_cast<std::uint64_t>(then) : 0;
    return passed < static_cast<std::uint64_t>(span);
}

/// Makes a call that returns a Result, and expects a refusal to leave every byte of the state alone (ERR-1).
template <class State, class Call>
auto guarded(const State& state, Call call) {
    const void* const volatile address = &state;  // Keeps the state in memory, where its padding stays put.
    std::array<unsigned char, sizeof state> before;
    std::memcpy(before.data(), address, before.size());
    const auto result = call();
    EXPECT(result || std::memcmp(before.data(), address, before.size()) == 0);
    return result;
}

}  // namespace fuzz
