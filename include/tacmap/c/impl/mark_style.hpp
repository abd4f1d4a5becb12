// The functions of mark_style.h.
#pragma once

#include "../../compass/glyph.hpp"
#include "../../core/mark_style.hpp"
#include "../mark_style.h"
#include "base.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_ENUM(MarkGlyph, dot, cross);
TACMAP_C_SAME(tacmap_distance_fade, DistanceFade);

TACMAP_C_TWIN(tacmap_distance_style, DistanceStyle) {
    copy(c.unit, cpp.unit);
    copy.text(c.suffix, c.suffix_length, cpp.suffix);
}

TACMAP_C_TWIN(tacmap_mark_style, MarkStyle) {
    copy(c.text_size, cpp.text_size);
    copy(c.text_color, cpp.text_color);
    copy(c.distance, cpp.distance);
    copy(c.height_threshold, cpp.height_threshold);
    copy(c.cue_size, cpp.cue_size);
    copy(c.fade, cpp.fade);
}

TACMAP_API tacmap_status tacmap_distance_style_defaults(tacmap_distance_style* value, uint32_t size) {
    return give_defaults(value, size);
}

TACMAP_API tacmap_status tacmap_distance_fade_defaults(tacmap_distance_fade* value, uint32_t size) {
    return give_defaults(value, size);
}

TACMAP_API tacmap_status tacmap_mark_style_defaults(tacmap_mark_style* value, uint32_t size) {
    return give_defaults(value, size);
}

TACMAP_API tacmap_status tacmap_mark_style_validate(const tacmap_mark_style* style) {
    return call(
        nothing, [](const MarkStyle& its) { return validate(its); }, style);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
