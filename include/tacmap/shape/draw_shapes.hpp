// Draws the host's routes, areas and zones on the map.
#pragma once

#include <cstddef>
#include <optional>

#include "../core/callback.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/shape/painter.hpp"

namespace tacmap {

namespace detail {
/// `View` is ShapeView.
template <class View>
void draw_each_shape(const MapProjection& projection, const View& shapes, Output output) {
    for (std::size_t i = 0; i < shapes.size_; ++i) {
        if (shapes.items_ != nullptr) {
            shapes.draw_(projection, shapes.items_[i], output);
        } else if (const auto shape = shapes.describe_(i)) {
            shapes.draw_(projection, *shape, output);
        }
    }
}
}  // namespace detail

/// A borrowed list of shapes. A program that only ever makes empty views contains none of the code that draws shapes.
class TACMAP_DETAIL_VIEW ShapeView {
public:
    /// Gives the shape at an index, or nothing to leave it out.
    using Describe = Callback<std::optional<MapShape>(std::size_t)>;

    ShapeView() = default;

    /// Borrows a container of MapShape, which must outlive the view and not be resized.
    /// A temporary std::vector is a compile error. A temporary std::array will do as the argument of a call.
    template <class Container, class = detail::IfHolds<const Container, const MapShape>>
    ShapeView(const Container& shapes)
        : items_(std::data(shapes)), size_(std::size(shapes)), draw_(detail::draw_shape) {}

    /// A temporary std::vector, or any other container that frees its elements, does not convert.
    template <class Container, class = detail::IfHolds<const Container, const MapShape>,
              class = detail::IfOwns<Container>>
    ShapeView(const Container&& shapes) = delete;

    /// A temporary std::array lasts to the end of its statement, which is enough for an argument.
    template <class Container, class = detail::IfHolds<const Container, const MapShape>,
              detail::IfEmbeds<Container> = 0>
    ShapeView(const Container&& shapes TACMAP_DETAIL_LIFETIMEBOUND) : ShapeView(shapes) {}

    /// Assigning a temporary container does not compile, since it would be gone at the end of the statement.
    ShapeView& operator=(detail::TemporaryThatWouldDangle) = delete;

    /// Asks `describe_shape` for each of `count` shapes. Each is drawn before the next is asked for.
    template <class = detail::OnUse>
    ShapeView(std::size_t count, const Describe& describe_shape)
        : size_(count), describe_(describe_shape), draw_(detail::draw_shape) {}

    std::size_t size() const { return size_; }

private:
    template <class View>
    friend void detail::draw_each_shape(const MapProjection& projection, const View& shapes, detail::Output output);

    const MapShape* items_ = nullptr;
    std::size_t size_ = 0;
    Describe describe_;
    void (*draw_)(const MapProjection&, const MapShape&, detail::Output) = nullptr;
};

/// Draws the shapes in list order, each one's fill and then its line, to a sink, a DrawList or a Mesh. They are cut to
/// the frame's shape and to the map. A bad shape is skipped (SHAPE-1, SHAPE-2).
template <class Sink>
void draw_shapes(const MapProjection& projection, const ShapeView& shapes, Sink&& sink) {
    detail::draw_each_shape(projection, shapes, sink);
}

}  // namespace tacmap
