// The things that a map or a radar shows this frame.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>

#include "../detail/core/contact_reading.hpp"
#include "callback.hpp"
#include "point_view.hpp"
#include "span.hpp"

namespace tacmap {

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
