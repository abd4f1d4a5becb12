// Reads the host's viewers, and adds what each of them sees.
#pragma once

#include <cstddef>

#include "../../core/point_view.hpp"
#include "../../core/span.hpp"
#include "../base/on_use.hpp"
#include "planes.hpp"
#include "sight.hpp"

namespace tacmap::detail {

/// With no `walls`, the eyes fly. It takes a copy of the grid, which the compiler then knows that no store can change.
template <class = OnUse>
inline void add_eyes(CellBits* seen, const CellBits* walls, FogGrid grid, Span<const Eye> eyes) {
    if (walls == nullptr) {
        for (const Eye& eye : eyes) add_circle(seen, grid, eye);
    } else {
        for (const Eye& eye : eyes) add_sight(seen, walls, grid, eye);
    }
}

/// Viewers are read in batches. Taken one at a time, each stamp's branches would wait for the divisions before them.
template <class Radius>
void add_viewers(const FogPlanes& planes, const CellBits* walls, const PointView& viewers, Radius& radius_of) {
    if (planes.visible == nullptr) return;  // A default Fog has no cells.
    constexpr std::size_t batch = 64;
    Eye eyes[batch];
    for (std::size_t i = 0; i < viewers.size();) {
        std::size_t count = 0;
        for (; i < viewers.size() && count < batch; ++i) {
            const auto radius = static_cast<float>(radius_of(i));
            eyes[count] = planes.grid.eye_at(on_ground(viewers[i]), radius);
            if (eyes[count].exists()) ++count;
        }
        add_eyes(planes.visible, walls, planes.grid, {eyes, count});
    }
    planes.keep_sight();
}

}  // namespace tacmap::detail
