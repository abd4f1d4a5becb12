// Draws images on rectangles of the world: floor plans, insets, and tiles of your own.
#pragma once

#include "../core/span.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/map/view_canvas.hpp"

namespace tacmap {

/// A texture that lies flat on a rectangle of the world, with north at its top.
struct MapImage {
    Bounds bounds{};  ///< In a world that wraps, it crosses the seam by running past the map's bounds.
    ImageId image = 0;
    Color color{};  ///< Multiplies the image.
};

namespace detail {
template <class = OnUse>
inline void draw_images(const Canvas& canvas, Span<const MapImage> images) {
    if (images.empty()) return;
    const Box seen = canvas.seen();
    for (const MapImage& image : images) {
        if (!is_valid(image.bounds)) continue;
        canvas.for_each_copy(box_of(image.bounds), [&](Vec shift) {
            const Box copy = box_of(image.bounds).moved(shift);
            if (!copy.meets(seen)) return;
            canvas.paint(copy, copy.within(canvas.ground().window()), image.image, {Layer::terrain, image.color});
        });
    }
}
}  // namespace detail

/// Draws the images in list order, on Layer::terrain, to a sink, a DrawList or a Mesh. They turn and wrap as the
/// terrain does, and are cut to the frame's shape and to the map. Two that have a side in common leave no crack.
/// One whose bounds are empty or not finite is skipped (IMAGE-1, IMAGE-2).
template <class Sink>
void draw_images(const MapProjection& projection, Span<const MapImage> images, Sink&& sink) {
    detail::draw_images(detail::canvas_of(projection, sink), images);
}

}  // namespace tacmap
