// How the loops that draw and pick read a ContactView in bulk.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>

#include "../../core/callback.hpp"
#include "../../core/point_view.hpp"
#include "../../core/span.hpp"

namespace tacmap {

struct Contact;
template <class Item>
class ContactView;

namespace detail {
/// The host's own array of items, or null if the view asks a function for them.
template <class Item>
const Item* items_of(const ContactView<Item>& view) {
    return view.items_;
}

/// Asks for the contacts from `first` on, which are at `places`: two lanes of floats, with no origin. Returns how many
/// the host did not leave out.
template <class Item>
std::size_t gather(const ContactView<Item>& view, std::size_t first, const Lanes& places, Item* to) {
    if (view.gather_ == nullptr) return 0;
    return view.gather_(view.describe_, first, places, to);
}

/// gather() with the host's function inlined. GCC keeps an answer in registers only if it is not const, and is copied
/// number by number. Otherwise each costs several times as much as drawing it.
template <class Item, class Function, class Describe>
std::size_t gather_with(const Describe& describe, std::size_t first, const Lanes& places, Item* to) {
    const Function* function = nullptr;
    if constexpr (std::is_same_v<Function, Describe>) {
        function = &describe;
    } else {
        function = __builtin_addressof(function_of<Function>(describe));
    }
    Item* next = to;
    const Lane east = places.east, north = places.north;
    const float east_sign = east.negated ? -1 : 1, north_sign = north.negated ? -1 : 1;
    for (std::size_t i = 0, count = places.count; i < count; ++i) {
        std::optional<Item> answer = (*function)(first + i);
        if (!answer) continue;
        const auto& [id, position, color, size, image, heading, edge_marker, upright, edge_look, in_fog] = *answer;
        Item& kept = *next++;
        kept.id = id, kept.size = size;
        kept.position = {load<float>(east.first + i * east.stride) * east_sign,
                         load<float>(north.first + i * east.stride) * north_sign};
        kept.color = {color.r, color.g, color.b, color.a};
        kept.image = decltype(kept.image){};
        if (image) kept.image.emplace(*image);
        kept.heading = heading, kept.edge_marker = edge_marker, kept.upright = upright;
        kept.edge_look = edge_look, kept.in_fog = in_fog;
    }
    return static_cast<std::size_t>(next - to);
}

/// An item that keeps its position elsewhere specialises this.
template <class Item>
PointView positions_of(const Span<const Item>& items) {
    return PointView::of(items, &Item::position);
}
}  // namespace detail

}  // namespace tacmap
