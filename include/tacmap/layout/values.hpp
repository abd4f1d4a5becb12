// What a MarkLayout is told, and what it says.
#pragma once

#include <cstddef>
#include <optional>

#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "../core/time.hpp"

namespace tacmap {

/// How a MarkLayout behaves (LAY-1).
struct LayoutSettings {
    /// An icon also stands for the marks that gave way to it, and shows their number (LAY-11).
    bool cluster = false;
    /// The least gap between two marks' icons or names, in logical units, from 0 to 64. More makes a calmer map
    /// (LAY-3).
    float spacing = 2;
    Millis fade_ms = 200;  ///< How long a change takes, from 0 to 300 (LAY-7).
};

/// What an update could not do as it was asked. Both are zero when all is well.
struct LayoutReport {
    /// How many marks in or near the view the layout had no capacity for. They are of the lowest priorities (LAY-13).
    std::size_t left_out = 0;
    /// How many had the id of an earlier one. They are laid out, but may blink when the list or the view changes
    /// (LAY-9).
    std::size_t repeated_ids = 0;
};

/// Where a mark stands, and how much of it shows. Rectangles are physical pixels (LAY-10).
struct PlacedMark {
    HostId id = 0;
    Rect icon{};  ///< Its symbol, unturned. It has no width or height for a name with no icon.
    float icon_opacity = 0;
    std::optional<Rect> text{};  ///< Its name and distance, if they show.
    float text_opacity = 0;
    std::size_t count = 1;  ///< How many marks it stands for, itself included.
    Bounds bounds{};        ///< The least that hold those marks' places. One place has no width or height.
};

}  // namespace tacmap
