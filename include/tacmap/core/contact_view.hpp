// The things that a map or a radar shows this frame.
#pragma once

#include <cstddef>
#include <optional>

#include "callback.hpp"
#include "point_view.hpp"
#include "span.hpp"

namespace tacmap {

template <class Item>
class ContactView;

namespace detail {
/// The host's own array of items, or null if the view asks a function for them.
template <class Item>
const Item* items_of(const ContactView<Item>& view) {
    return view.items_;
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
        : positions_(host_positions), describe_(describe_item) {}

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

    PointView positions_;
    const Item* items_ = nullptr;
    Describe describe_;
};

}  // namespace tacmap
