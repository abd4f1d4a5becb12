// A fog and its walls in the host's memory: the settings, and then the words that the C++ views.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../fog/fog.hpp"
#include "call.hpp"
#include "generated/fog.hpp"

namespace tacmap::c {

// The C struct has no padding, so two fogs that are equal have equal bytes.
TACMAP_C_STATE(tacmap_fog, tacmap_fog_settings);
TACMAP_C_STATE(tacmap_fog_walls, tacmap_fog_settings);

template <class Opaque>
using CellsOf = std::conditional_t<std::is_same_v<std::remove_const_t<Opaque>, tacmap_fog>, Fog, FogWalls>;

template <class Opaque>
Result<std::size_t> size_with(const FogSettings& settings) {
    const Result<std::size_t> words = CellsOf<Opaque>::words_needed(settings);
    return words ? size_of<Opaque, std::uint64_t>(*words) : words;
}

template <class Opaque>
tacmap_status initialise_cells(Opaque* memory, std::uint32_t size, const tacmap_fog_settings* settings) {
    const Taken<FogSettings> taken = take(settings);
    const Result<std::size_t> words = CellsOf<Opaque>::words_needed(taken.value);
    if (const tacmap_status status = first_of(taken.status, status_of(words))) return status;
    const tacmap_status status = initialise<Opaque, std::uint64_t>(memory, size, *words);
    if (status == TACMAP_OK) put(&object_in(memory), taken.value);
    return status;
}

/// A Fog or FogWalls that views the state. Callers change it only if the host's pointer was not const.
template <class Opaque>
Taken<CellsOf<Opaque>> cells_of(const Opaque* state) {
    using Cells = CellsOf<Opaque>;
    if (const tacmap_status status = check_state(state)) return {status};
    const FogSettings settings = converted(object_in(state));
    auto* const words = items_after<std::uint64_t>(const_cast<Opaque*>(state));
    const Result<Cells> cells = Cells::open(settings, {words, Cells::words_needed(settings).value_or(0)});
    return {cells ? TACMAP_OK : TACMAP_ERROR_NOT_INITIALISED, cells.value_or({})};
}

template <class Opaque>
Taken<std::optional<CellsOf<Opaque>>> cells_or_none(const Opaque* state) {
    if (state == nullptr) return {};
    const Taken<CellsOf<Opaque>> cells = cells_of(state);
    return {cells.status, cells.value};
}

/// Reads a scene's `sight`, which may be null.
inline void read_sight(Copy& copy, const tacmap_fog* state, FogView& sight) {
    const Taken<std::optional<Fog>> fog = cells_or_none(state);
    if (copy.passes(fog.status) && fog.value) sight = *fog.value;
}

}  // namespace tacmap::c
