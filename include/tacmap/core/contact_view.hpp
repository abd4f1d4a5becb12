// The things that a map or a radar shows this frame.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>

#include "callback.hpp"
#include "point_view.hpp"
#include "span.hpp"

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

/// A borrowed list of Contact or RadarContact. Make it from a container of those, or from the host's own positions and
/// a function that describes each one.
template <class Item>
class TACMAP_DETAIL_VIEW ContactView {
public:
    /// Gives what to show for the host's thing at an index, or none to leave it out.
    /// The `position` in the answer is ignored.
    using Describe = Callback<std::optional<Item>(std::size_t)>;

    ContactView() = default;

    /// Borrows a container of items, which must outlive the view and not be resized.
    /// A temporary std::vector is a compile error. A temporary std::array will do as the argument of a call.
    template <class Container, class = detail::IfHolds<const Container, const Item>>
    ContactView(const Container& items) : positions_(detail::positions_of<Item>(items)), items_(std::data(items)) {}

    /// A temporary std::vector, or any other container that frees its elements, does not convert.
    template <class Container, class = detail::IfHolds<const Container, const Item>, class = detail::IfOwns<Container>>
    ContactView(const Container&& items) = delete;

    /// A temporary std::array lasts to the end of its statement, which is enough for an argument.
    template <class Container, class = detail::IfHolds<const Container, const Item>, detail::IfEmbeds<Container> = 0>
    ContactView(const Container&& items TACMAP_DETAIL_LIFETIMEBOUND) : ContactView(items) {}

    /// Assigning a temporary container does not compile, since it would be gone at the end of the statement.
    ContactView& operator=(detail::TemporaryThatWouldDangle) = delete;

    /// Reads the positions from the host's own memory, and asks `describe_item` for everything else.
    ContactView(const PointView& host_positions, const Describe& describe_item)
        : positions_(host_positions), describe_(describe_item) {
        gather_by<Describe>();
    }

    /// The same for a lambda, which is then inlined into the loop that draws.
    template <class Function,
              class = std::enable_if_t<std::is_class_v<Function> && !std::is_same_v<Function, Describe>>,
              class = std::enable_if_t<std::is_invocable_r_v<std::optional<Item>, const Function&, std::size_t>>>
    ContactView(const PointView& host_positions, Function describe_item)
        : positions_(host_positions), describe_(describe_item) {
        gather_by<Function>();
    }

    const PointView& positions() const { return positions_; }

    /// Calls `use(const Item&)` for the thing at `index`, unless it is left out. The index must be below
    /// positions().size().
    template <class Use>
    void visit(std::size_t index, Use&& use) const {
        TACMAP_ASSERT(index < positions_.size());
        if (items_ != nullptr) {
            use(items_[index]);
        } else if (const std::optional<Item> item = describe_(index)) {
            use(*item);
        }
    }

private:
    friend const Item* detail::items_of<Item>(const ContactView& view);
    friend std::size_t detail::gather<Item>(const ContactView& view, std::size_t first, const detail::Lanes& places,
                                            Item* to);

    template <class Function>
    void gather_by() {
        if constexpr (std::is_same_v<Item, Contact>) gather_ = &detail::gather_with<Item, Function, Describe>;
    }

    PointView positions_;
    const Item* items_ = nullptr;
    Describe describe_;
    std::size_t (*gather_)(const Describe&, std::size_t, const detail::Lanes&, Item*) = nullptr;
};

}  // namespace tacmap
