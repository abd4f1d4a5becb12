// Tries a call with good floats, which it must accept, and then with a NaN or an infinity in place of each.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <tacmap/tacmap.hpp>

namespace non_finite {

using namespace tacmap;

inline int failures = 0;

/// The arguments of a call, as data from the network would be: the compiler cannot see them.
class Floats {
public:
    template <std::size_t Count>
    explicit Floats(const float (&good)[Count]) {
        for (std::size_t i = 0; i < Count; ++i) {
            std::uint32_t bits = 0;
            std::memcpy(&bits, &good[i], sizeof bits);
            set(i, bits);
        }
    }

    void set(std::size_t index, std::uint32_t bits) { bits_[index] = bits; }

    float operator[](std::size_t index) const {
        const std::uint32_t bits = bits_[index];
        float value = 0;
        std::memcpy(&value, &bits, sizeof value);
        return value;
    }

    WorldPoint point(std::size_t at = 0) const { return {(*this)[at], (*this)[at + 1]}; }
    WorldPoint3 point3(std::size_t at = 0) const { return {(*this)[at], (*this)[at + 1], (*this)[at + 2]}; }
    Pixel pixel(std::size_t at = 0) const { return {(*this)[at], (*this)[at + 1]}; }
    Rect rect(std::size_t at = 0) const { return {(*this)[at], (*this)[at + 1], (*this)[at + 2], (*this)[at + 3]}; }
    Bounds bounds(std::size_t at = 0) const { return {(*this)[at], (*this)[at + 1], (*this)[at + 2], (*this)[at + 3]}; }

private:
    volatile std::uint32_t bits_[16]{};
};

using In = const Floats&;

inline void expect(bool held, const char* name, std::size_t index, std::uint32_t bits) {
    if (held) return;
    ++failures;
    if (bits == 0) std::printf("%s refused good values\n", name);
    if (bits != 0) std::printf("%s accepted %08x as value %zu\n", name, static_cast<unsigned>(bits), index);
}

/// `call(In)` gives something that is true when the values were accepted.
template <std::size_t Count, class Call>
void refuses(const char* name, const float (&good)[Count], Call call) {
    for (std::size_t index = 0; index < Count; ++index) {
        for (const std::uint32_t bits : {0U, 0x7FC00000U, 0xFFC00000U, 0x7F800001U, 0x7F800000U, 0xFF800000U}) {
            Floats values(good);
            if (bits != 0) values.set(index, bits);
            expect(static_cast<bool>(call(values)) == (bits == 0), name, index, bits);
        }
    }
}

}  // namespace non_finite
