// The fog as an 8-bit image, for the host's texture.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/span.hpp"
#include "../core/time.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/fog/image_writer.hpp"
#include "fog.hpp"

namespace tacmap {

/// How the fog's image looks. The default shades are the opacity of a dark layer over the terrain (FOG-11).
struct FogStyle {
    std::uint8_t unseen = 255;
    std::uint8_t explored = 128;
    std::uint8_t visible = 0;
    bool soft_edges = false;  ///< Blends each cell with the eight around it (FOG-12).
    Millis fade_ms = 250;     ///< How long fade_fog_image() takes from a shade of 0 to 255. With 0, it takes no time.
};

/// Writes a byte for each cell to `image`, row by row from the north, with no gap between rows. The image must have
/// room for columns() * rows(). Returns the smallest rectangle that holds every byte that changed, or none.
/// So keep the image from one call to the next, and upload only that rectangle (FOG-11).
template <class = detail::OnUse>
inline std::optional<WholeRect> write_fog_image(const Fog& fog, Span<std::uint8_t> image, const FogStyle& style = {}) {
    return detail::write_image(detail::planes_of(fog), image, {style.unseen, style.explored, style.visible},
                               style.soft_edges, detail::whole_fade);
}

/// Like write_fog_image(), but moves each byte only part of the way to its shade. `before` is the time of the last
/// call. A fade takes as long at any frame rate. If the clock has gone back, it ends at once (FOG-13).
inline std::optional<WholeRect> fade_fog_image(const Fog& fog, Span<std::uint8_t> image, Millis before, Millis now,
                                               const FogStyle& style = {}) {
    return detail::write_image(detail::planes_of(fog), image, {style.unseen, style.explored, style.visible},
                               style.soft_edges, detail::fade_step(before, now, style.fade_ms));
}

/// The ground that the image covers. It is the fog's bounds, grown east and south to a whole number of cells.
inline Bounds fog_image_bounds(const Fog& fog) { return detail::planes_of(fog).grid.covered(); }

}  // namespace tacmap
