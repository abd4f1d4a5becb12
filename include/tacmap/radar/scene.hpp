// What the host passes to the radar panel each frame.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/color.hpp"
#include "../core/mark_style.hpp"
#include "../fog/view.hpp"
#include "blips.hpp"
#include "layout.hpp"
#include "mark.hpp"

namespace tacmap {

/// The colours of a panel that has no skin. `text` colours the coordinates even when there is a skin.
struct RadarStyle {
    Color face{10, 20, 28, 230};
    Color lines{96, 140, 160, 255};
    Color text{};
};

/// What the panel shows this frame. Every part may be left out.
struct RadarScene {
    ContactView<RadarContact> contacts{};  ///< Leave the viewer out of these.
    std::optional<std::uint32_t> cell{};   ///< The viewer's cell in Asheron's Call, for radar_coordinates().
    bool show_coordinates = true;          ///< The CoordinatesOnRadar option (COORD-3).
    std::optional<RadarSkin> skin{};       ///< With none, the panel is drawn from plain shapes and needs no images.
    RadarStyle style{};
    TextView footer_text{};          ///< If not empty, it is shown in place of the cell's coordinates.
    ContactView<RadarMark> marks{};  ///< Drawn over the contacts (TAG-12).
    MarkStyle mark_style{};
    ContactView<Mark> map_marks{};  ///< The marks that the other surfaces draw too. They count as later `marks`.
    /// What this fog hides is not drawn, named, hovered or selected. Contacts and `marks` show only while they are in
    /// sight, and `map_marks` follow their `in_fog` (FOG-22).
    FogView sight{};
};

}  // namespace tacmap
