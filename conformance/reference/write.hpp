// Writes tacmap's values into a reply.
#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "json_io.hpp"
#include "names.hpp"

namespace adapter {

template <class T>
Json object_of(const T& value);

/// Any value that a reply can hold, so that a result reads `object({{"pixel", pixel}})`.
struct Out : Json {
    Out(Json json) : Json(std::move(json)) {}
    Out(std::nullopt_t /*absent*/) : Json{"null"} {}
    Out(bool value) : Json{value ? "true" : "false"} {}
    Out(float value) : Json(json_real(value)) {}
    Out(std::string_view value) : Json(json_text(value)) {}
    Out(const char* value) : Json(json_text(value)) {}
    Out(WorldPoint point) : Out(parts(point.x, point.y)) {}
    Out(WorldPoint3 point) : Out(parts(point.x, point.y, point.z)) {}
    Out(NormalizedPoint point) : Out(parts(point.x, point.y)) {}
    Out(Pixel pixel) : Out(parts(pixel.x, pixel.y)) {}
    Out(WholePixel pixel) : Out(parts(pixel.x, pixel.y)) {}
    Out(WholeSize size) : Out(parts(size.width, size.height)) {}
    Out(const Rect& rect) : Out(parts(rect.x, rect.y, rect.width, rect.height)) {}
    Out(const Bounds& area) : Out(parts(area.west, area.south, area.east, area.north)) {}
    Out(Color color) : Out(parts(color.r, color.g, color.b, color.a)) {}
    Out(RadarBehavior behavior) : Out(static_cast<int>(behavior)) {}

    template <class Whole, std::enable_if_t<std::is_integral_v<Whole>, int> = 0>
    Out(Whole value) : Json{std::to_string(value)} {}

    template <class Enum, std::enable_if_t<std::is_enum_v<Enum>, int> = 0>
    Out(Enum value) : Out(names_of(value).at(static_cast<std::size_t>(value))) {}

    template <std::size_t Capacity>
    Out(const FixedText<Capacity>& value) : Out(value.view()) {}

    template <class T>
    Out(const std::optional<T>& value) : Out(value ? Out(*value) : Out(std::nullopt)) {}

    /// A struct that has a generated members_of().
    template <class T, class = decltype(members_of(std::declval<const T&>()))>
    Out(const T& value) : Json(object_of(value)) {}

    template <class... Parts>
    static Json parts(const Parts&... each) {
        return json_array({Out(each)...});
    }
};

using Members = std::vector<std::pair<std::string_view, Out>>;

inline Json object(Members members, const Members& more = {}) {
    members.insert(members.end(), more.begin(), more.end());
    return json_object({members.begin(), members.end()});
}

template <class T>
Json object_of(const T& value) {
    return object(members_of(value));
}

template <class Range>
Json array(const Range& range) {
    std::vector<Json> items;
    items.reserve(std::size(range));
    for (const auto& item : range) items.push_back(Out(item));
    return json_array(items);
}

}  // namespace adapter
