// The functions of border.h.
#pragma once

#include "../../map/border.hpp"
#include "../../map/scale_bar.hpp"
#include "generated/border.hpp"
#include "map.hpp"
#include "mark_style.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_CALL tacmap_status tacmap_draw_border(const tacmap_map_view* view, const tacmap_border_style* style_or_null,
                                             tacmap_output* output) {
    const auto paint = [](const MapProjection& map, const BorderStyle& style, auto& sink) {
        draw_border(map, style, sink);
    };
    return draw(output, paint, projection_of(view), or_defaults(style_or_null));
}

TACMAP_CALL tacmap_status tacmap_draw_scale_bar(const tacmap_map_view* view,
                                                const tacmap_scale_bar_style* style_or_null, tacmap_output* output) {
    const auto paint = [](const MapProjection& map, const ScaleBarStyle& style, auto& sink) {
        draw_scale_bar(map, style, sink);
    };
    return draw(output, paint, projection_of(view), or_defaults(style_or_null));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
