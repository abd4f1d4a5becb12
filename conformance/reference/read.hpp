// Reads plain values, lists and arrays of parts from a request. The reads of objects are in generated/.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "json_io.hpp"
#include "names.hpp"

namespace adapter {

/// tacmap refused. It unwinds to the step, whose result it becomes.
struct Refusal {
    Error error;
};

template <class T>
T accepted(const Result<T>& result) {
    if (!result) throw Refusal{result.error()};
    if constexpr (!std::is_void_v<T>) return *result;
}

inline void read(const In& in, bool& value) { value = in.boolean(); }
inline void read(const In& in, float& value) { value = in.real(); }
inline void read(const In& in, std::string& value) { value = in.text(); }
inline void read(const In& in, std::string_view& value) { value = in.text(); }
inline void read(const In& in, std::int64_t& value) { value = in.whole(-(INT64_C(1) << 53), INT64_C(1) << 53); }

template <class Whole, std::enable_if_t<std::is_unsigned_v<Whole> && sizeof(Whole) == 8, long> = 0>
void read(const In& in, Whole& value) {
    value = in.id();
}

template <class Whole, std::enable_if_t<std::is_integral_v<Whole> && sizeof(Whole) <= 4, int> = 0>
void read(const In& in, Whole& value) {
    using Limits = std::numeric_limits<Whole>;
    value = static_cast<Whole>(in.whole(Limits::min(), Limits::max()));
}

template <class Enum, std::enable_if_t<std::is_enum_v<Enum>, int> = 0>
void read(const In& in, Enum& value) {
    const auto names = names_of(Enum{});
    std::string choices;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == nullptr) continue;
        value = static_cast<Enum>(i);
        if (in.text() == names[i]) return;
        choices.append(" ").append(names[i]);
    }
    in.reject("one of" + choices);
}

inline void read(const In& in, RadarBehavior& value) { value = static_cast<RadarBehavior>(in.whole(0, 255)); }

template <class T>
T get(const In& in) {
    T value{};
    read(in, value);
    return value;
}

template <class T>
void read(const In& in, std::optional<T>& value) {
    value = in.absent() ? std::optional<T>{} : get<T>(in);
}

template <class T>
void read(const In& in, std::vector<T>& values) {
    values.clear();
    for (const In& item : in.items()) values.push_back(get<T>(item));
}

template <class T>
void read(const In& in, Span<const T>& values) {
    values = in.keep(get<std::vector<T>>(in));
}

template <class T>
void read(const In& in, ContactView<T>& values) {
    values = in.keep(get<std::vector<T>>(in));
}

template <class T, std::size_t Count>
void read(const In& in, std::array<T, Count>& values) {
    const std::vector<In> items = in.items(Count);
    for (std::size_t i = 0; i < Count; ++i) read(items[i], values[i]);
}

/// An optional input: when absent, the value keeps its default.
template <class T>
void read_if(const In& in, T& value) {
    if (!in.absent()) read(in, value);
}

template <class T>
T get_or(const In& in, T fallback) {
    read_if(in, fallback);
    return fallback;
}

/// An array with one item for each part.
template <class... Parts>
void read_parts(const In& in, Parts&... parts) {
    const std::vector<In> items = in.items(sizeof...(parts));
    std::size_t next = 0;
    (read(items[next++], parts), ...);
}

inline void read(const In& in, WorldPoint& point) { read_parts(in, point.x, point.y); }
inline void read(const In& in, WorldPoint3& point) { read_parts(in, point.x, point.y, point.z); }
inline void read(const In& in, Pixel& pixel) { read_parts(in, pixel.x, pixel.y); }
inline void read(const In& in, WholePixel& pixel) { read_parts(in, pixel.x, pixel.y); }
inline void read(const In& in, WholeSize& size) { read_parts(in, size.width, size.height); }
inline void read(const In& in, PlanePoint& point) { read_parts(in, point.u, point.v); }
inline void read(const In& in, Rect& rect) { read_parts(in, rect.x, rect.y, rect.width, rect.height); }
inline void read(const In& in, Bounds& area) { read_parts(in, area.west, area.south, area.east, area.north); }
inline void read(const In& in, Color& color) { read_parts(in, color.r, color.g, color.b, color.a); }
inline void read(const In& in, WrapPeriod& wrap) { read_parts(in, wrap.x, wrap.y); }
inline void read(const In& in, SafeArea& area) { read_parts(in, area.left, area.top, area.right, area.bottom); }
inline void read(const In& in, TextureCoordinate& uv) { read_parts(in, uv.u, uv.v); }
inline void read(const In& in, ZoomRange& range) { read_parts(in, range.low, range.high); }
inline void read(const In& in, EntryHandle& handle) { read_parts(in, handle.index, handle.generation); }

/// It is in fog_operations.cpp.
void read(const In& in, FogView& sight);

inline void read(const In& in, Axes& axes) {
    if (!in.is_text()) {
        Axis east{};
        Axis north{};
        Axis up{};
        read_parts(in, east, north, up);
        axes = accepted(Axes::create(east, north, up));
        return;
    }
    const std::pair<const char*, Axes> presets[] = {{"z_up", Axes::z_up()},
                                                    {"unity", Axes::unity()},
                                                    {"godot", Axes::godot()},
                                                    {"unreal", Axes::unreal()},
                                                    {"three_js", Axes::three_js()}};
    for (const auto& [name, preset] : presets) {
        axes = preset;
        if (in.text() == name) return;
    }
    in.reject("one of z_up unity godot unreal three_js");
}

inline std::vector<std::uint8_t> bytes_of(const In& in) {
    const std::string hex(in.text());
    if (hex.size() % 2 != 0 || hex.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
        in.reject("pairs of hex digits");
    }
    std::vector<std::uint8_t> bytes;
    for (std::size_t i = 0; i < hex.size(); i += 2) {
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(hex.substr(i, 2), nullptr, 16)));
    }
    return bytes;
}

}  // namespace adapter
