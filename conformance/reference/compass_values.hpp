// Reads a compass bar from a request.
#pragma once

#include <tacmap/compass.hpp>

#include "read.hpp"

namespace adapter {

inline CompassBar compass_bar_of(const In& in) {
    CompassBarView view;
    read(in["rect"], view.rect);
    read(in["from"], view.from);
    read(in["heading"], view.heading);
    read(in["arc"], view.arc);
    read_if(in["ui_scale"], view.ui_scale);
    return accepted(CompassBar::create(view));
}

}  // namespace adapter
