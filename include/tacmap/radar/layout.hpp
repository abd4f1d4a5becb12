// Where the radar panel's parts are, and what Asheron's Call's data files call them (PANEL-1).
#pragma once

#include <cstdint>

#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "compass.hpp"
#include "projection.hpp"

namespace tacmap {

/// The panel's size and the places of its parts, in logical pixels from its top-left corner. The defaults are those of
/// Asheron's Call. Give it to RadarPanel::create() (PANEL-13).
struct RadarLayout {
    WholeSize size{120, 140};      ///< The whole panel. It takes presses, and is kept within the window.
    Rect face{0, 0, 120, 120};     ///< The disc behind the blips.
    Rect footer{0, 120, 120, 18};  ///< The strip that holds the coordinates.
    Rect lock{6, 6, 27, 27};       ///< The button that locks the panel in place.
    Rect handle{87, 6, 27, 27};    ///< Where a press starts a drag.
    CompassLayout compass{};
    bool has_buttons = true;  ///< False for a radar that is fixed in the interface: it has no lock and no handle.

    /// The default layout, rearranged around a face that is `diameter` across instead of 120. Blips, letters and
    /// buttons keep their size. RadarPanel::create() refuses the result if the diameter is not above zero (PANEL-15).
    static constexpr RadarLayout with_diameter(std::int16_t diameter) {
        const auto side = static_cast<float>(diameter);
        const float outward = (side - 120) / 2;
        RadarLayout layout;
        layout.size = {diameter, diameter + 20};
        layout.face.width = layout.face.height = layout.footer.y = layout.footer.width = side;
        layout.handle.x += side - 120;
        layout.compass.north_radius += outward;
        layout.compass.east_radius += outward;
        layout.compass.south_radius += outward;
        layout.compass.west_radius += outward;
        return layout;
    }

    /// Settings for the RadarProjection that goes with this layout. They put the viewer in the middle of the face, and
    /// leave a rim of 10 pixels for the compass. The ranges are the defaults (PANEL-15).
    RadarSettings radar_settings() const {
        const float half_width = detail::mul(face.width, 0.5F);
        const float half_height = detail::mul(face.height, 0.5F);
        return {{face.x + half_width, face.y + half_height}, detail::lesser(half_width, half_height) - 10};
    }
};

/// The host's images for the panel's parts. The defaults are Asheron's Call's RenderSurface ids (PANEL-17).
struct RadarSkin {
    ImageId face = 0x06004CC1;
    ImageId footer = 0x06004CC0;
    ImageId north = 0x060011FB;
    ImageId east = 0x06001938;
    ImageId south = 0x0600193A;
    ImageId west = 0x0600193C;
    ImageId locked = 0x060074B7;
    ImageId unlocked = 0x060074B8;
    ImageId handle = 0x060074C9;
};

/// The original game's ids for the layout, its elements and its properties, for a host that reads its data files.
namespace radar_element {
inline constexpr std::uint32_t layout = 0x21000074;
inline constexpr std::uint32_t root_class = 0x10000010;
inline constexpr std::uint32_t radius_property = 0x1000002D;
inline constexpr std::uint32_t center_property = 0x1000002E;
inline constexpr std::uint32_t center_x_property = 0x1000002F;
inline constexpr std::uint32_t center_y_property = 0x10000030;
inline constexpr std::uint32_t footer = 0x1000003E;
inline constexpr std::uint32_t face = 0x1000003F;
inline constexpr std::uint32_t north = 0x10000040;
inline constexpr std::uint32_t east = 0x10000041;
inline constexpr std::uint32_t south = 0x10000042;
inline constexpr std::uint32_t west = 0x10000043;
inline constexpr std::uint32_t lock = 0x10000619;
inline constexpr std::uint32_t handle = 0x100006A3;
}  // namespace radar_element

}  // namespace tacmap
