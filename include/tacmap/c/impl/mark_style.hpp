// The functions of mark_style.h.
#pragma once

#include "../../compass/glyph.hpp"
#include "../../core/mark_style.hpp"
#include "base.hpp"
#include "draw.hpp"
#include "generated/mark_style.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_CALL tacmap_status tacmap_mark_style_validate(const tacmap_mark_style* style) {
    return call(
        nothing, [](const MarkStyle& its) { return validate(its); }, style);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
