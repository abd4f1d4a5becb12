// Reads a compass bar from a request.
#pragma once

#include <tacmap/tacmap.hpp>

#include "read.hpp"

namespace tacmap {
constexpr auto names_of(MarkGlyph) { return adapter::listed("dot", "diamond", "warning", "arrow", "shield", "cross"); }
}  // namespace tacmap

namespace adapter {

inline void read(const In& in, CompassMark& mark) {
    read(in["id"], mark.id);
    read(in["position"], mark.position);
    read_if(in["color"], mark.color);
    read_if(in["glyph"], mark.glyph);
    read(in["image"], mark.image);
    read_if(in["show_distance"], mark.show_distance);
}

/// Its text points into the request.
inline DistanceStyle distance_style_from(const In& in) {
    DistanceStyle style;
    read_if(in["unit"], style.unit);
    if (!in["suffix"].absent()) style.suffix = in["suffix"].text();
    return style;
}

/// Its texts point into the request.
inline CompassBarStyle compass_style_from(const In& in) {
    CompassBarStyle style;
    read_if(in["background"], style.background);
    read_if(in["tick_color"], style.tick_color);
    read_if(in["text_color"], style.text_color);
    read_if(in["edge_color"], style.edge_color);
    read_if(in["tick_step"], style.tick_step);
    read_if(in["tick_width"], style.tick_width);
    read_if(in["name_size"], style.name_size);
    read_if(in["number_size"], style.number_size);
    read_if(in["fade_width"], style.fade_width);
    read_if(in["mark_size"], style.mark_size);
    read_if(in["mark_spacing"], style.mark_spacing);
    read_if(in["mark_rows"], style.mark_rows);
    read_if(in["distance_size"], style.distance_size);
    style.distance = distance_style_from(in["distance"]);
    if (in["names"].absent()) return style;
    const std::vector<In> names = in["names"].items(style.names.size());
    for (std::size_t i = 0; i < names.size(); ++i) style.names[i] = names[i].text();
    return style;
}

inline CompassBar compass_bar_of(const In& in) {
    CompassBarView view;
    read(in["rect"], view.rect);
    read(in["from"], view.from);
    read(in["heading"], view.heading);
    read(in["arc"], view.arc);
    read_if(in["ui_scale"], view.ui_scale);
    if (!in["wrap"].absent()) read_parts(in["wrap"], view.wrap.x, view.wrap.y);
    return accepted(CompassBar::create(view));
}

}  // namespace adapter
