// What the host passes to the radar panel each frame.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/color.hpp"
#include "../core/mark_style.hpp"
#include "blips.hpp"
#include "layout.hpp"
#include "mark.hpp"

namespace tacmap {

/// The colours of a panel that has no skin. `text` is the coordinates' colour with a skin too.
struct RadarStyle {
    Color face{10, 20, 28, 230};
    Color lines{96, 140, 160, 255};
    Color text{};
};

/// Every part may be left out.
struct RadarScene {
    ContactView<RadarContact> contacts{};  ///< Without the viewer.
    std::optional<std::uint32_t> cell{};   ///< The viewer's, for radar_coordinates().
    bool show_coordinates = true;          ///< The CoordinatesOnRadar option (COORD-3).
    std::optional<RadarSkin> skin{};       ///< With none, the panel is drawn from plain shapes and needs no images.
    RadarStyle style{};
    std::string_view footer_text{};  ///< Any other game's coordinates. If not empty, the footer shows this instead.
    Span<const RadarMark> marks{};   ///< Drawn over the contacts (TAG-12).
    MarkStyle mark_style{};
};

}  // namespace tacmap
