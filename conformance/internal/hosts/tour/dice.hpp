// Seeded inputs that have the same bits everywhere. They come from integers, and no product of floats is formed.
// Roll at most once in an expression, or within braces, where C++ fixes the order.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <tacmap/tacmap.hpp>

namespace tour {

using namespace tacmap;

class Dice {
public:
    /// SplitMix64.
    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ mixed >> 30U) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EBU;
        return mixed ^ mixed >> 31U;
    }

    std::uint32_t word() { return static_cast<std::uint32_t>(bits()); }
    std::uint8_t byte() { return static_cast<std::uint8_t>(bits()); }
    std::size_t below(std::size_t count) { return word() % count; }
    int between(int low, int high) { return low + static_cast<int>(word() % static_cast<unsigned>(high - low + 1)); }
    bool one_in(std::size_t count) { return below(count) == 0; }

    template <class Enum>
    Enum up_to(Enum last) {
        return static_cast<Enum>(below(static_cast<std::size_t>(last) + 1));
    }

    template <class T, std::size_t Count>
    T among(const T (&choices)[Count]) {
        return choices[below(Count)];
    }

    /// The value, three times in four.
    template <class T>
    std::optional<T> often(const T& value) {
        return one_in(4) ? std::nullopt : std::optional(value);
    }

    /// Within 2^power of zero, with every bit of the mantissa in use.
    double precise(int power) { return std::ldexp(static_cast<double>(static_cast<std::int64_t>(bits())), power - 63); }

    /// Within 2^power of zero. Some are whole, to land on edges and ties, and a few are extreme or not finite.
    float real(int power) {
        if (one_in(200)) return extreme();
        const auto value = static_cast<float>(precise(power));
        return one_in(8) ? std::floor(value) : value;
    }

    float positive(int power) { return std::fabs(real(power)); }
    float heading() { return one_in(3) ? static_cast<float>(45 * between(-9, 9)) : real(9); }
    WorldPoint point(int power) { return {real(power), real(power)}; }
    WorldPoint3 point3(int power) { return {real(power), real(power), real(3)}; }
    Color color() { return {byte(), byte(), byte(), byte()}; }
    Bounds bounds() { return {-positive(12), -positive(12), positive(12), positive(12)}; }
    Axes axes() { return among({Axes::z_up(), Axes::unity(), Axes::godot(), Axes::unreal()}); }
    Rect frame() { return {real(6), real(6), 40 + positive(8), 40 + positive(8)}; }
    float ui_scale() { return one_in(2) ? 1 : 0.5F + positive(1); }

    MapView view() {
        MapView view{frame(), bounds()};
        if (one_in(2)) view.center = point(10);
        if (one_in(2)) view.zoom = positive(one_in(6) ? between(30, 70) : 2);
        if (one_in(2)) view.heading = heading();
        view.shape = up_to(FrameShape::circle);
        view.fit = up_to(MapFit::stretch);
        view.ui_scale = ui_scale();
        return view;
    }

    Camera camera() {
        float matrix[16];
        for (int i = 0; i < 16; ++i) matrix[i] = real(i < 12 ? 0 : 10);
        if (!one_in(4)) matrix[15] = 500 + positive(10);
        return Camera::from_matrix(matrix, axes());
    }

    Result<Ping> ping() {
        const WorldPoint position = point(12);
        const float seconds = positive(3);
        const Color ping_color = color();
        return Ping::create(position, seconds, ping_color, byte());
    }

    Result<RadarProjection> radar() {
        const RadarViewer viewer{point3(4), heading(), !one_in(4)};
        if (one_in(2)) return RadarProjection::create(viewer);
        return RadarProjection::create(
            viewer, {{positive(7), positive(7)}, positive(one_in(2) ? 7 : 14), positive(8), positive(6), positive(3)});
    }

private:
    float extreme() {
        const std::uint32_t pattern = among({0U, 0x80000000U, 1U, 0x00800000U, 0x4F000000U, 0xDF000000U, 0x7F7FFFFFU,
                                             0xFF7FFFFFU, 0x7F800000U, 0xFF800000U, 0x7FC00000U, 0xFFC00001U});
        float value = 0;
        std::memcpy(&value, &pattern, sizeof value);
        return value;
    }

    std::uint64_t state_ = 1;
};

}  // namespace tour
