// Saves and loads what a player has explored.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/fog/save_format.hpp"
#include "fog.hpp"

namespace tacmap {

/// How many bytes save_fog() would write now. It is at most 22 more than a bit for each cell, with each row rounded up
/// to whole bytes.
inline std::size_t saved_fog_size(const Fog& fog) { return detail::plan_save(detail::planes_of(fog)).size(); }

/// Writes which cells are explored or visible, and returns how many bytes that takes. They are the same on every
/// machine, and every later version of tacmap loads them. Refuses a buffer that is too small (FOG-14).
inline Result<std::size_t> save_fog(const Fog& fog, Span<std::uint8_t> bytes) {
    const detail::SavePlan plan = detail::plan_save(detail::planes_of(fog));
    if (bytes.size() < plan.size()) return Error::buffer_too_small;
    detail::write_save(detail::planes_of(fog), plan, bytes.data());
    return plan.size();
}

/// Makes the saved cells explored, and all the others unseen. `bytes` are exactly what save_fog() wrote.
/// Refuses bytes that are something else, of a later version, short, damaged, or from a map with other columns, rows or
/// cell size, each with an error of its own (FOG-15).
inline Result<void> load_fog(Fog& fog, Bytes bytes) {
    const Result<detail::SavedCells> saved = detail::check_save(detail::planes_of(fog).grid, bytes);
    if (!saved) return saved.error();
    fog.clear();
    detail::read_save(detail::planes_of(fog), *saved);
    return {};
}

}  // namespace tacmap
