// The functions of fog.h.
#pragma once

#include "../../fog.hpp"
#include "contacts.hpp"
#include "fog_state.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

static_assert(TACMAP_MOST_FOG_CELLS_A_SIDE == most_fog_cells_a_side);

template <class Cells>
std::size_t cell_count_of(const Cells& cells) {
    return detail::as_index(cells.columns()) * detail::as_index(cells.rows());
}

// Walls

TACMAP_CALL tacmap_status tacmap_fog_walls_size(const tacmap_fog_settings* settings, uint32_t* size) {
    return call(size, size_with<tacmap_fog_walls>, settings);
}

TACMAP_CALL tacmap_status tacmap_fog_walls_init(tacmap_fog_walls* walls, uint32_t size,
                                                const tacmap_fog_settings* settings) {
    return initialise_cells(walls, size, settings);
}

TACMAP_CALL tacmap_status tacmap_fog_walls_fill(tacmap_fog_walls* walls, const uint8_t* cells, uint32_t cells_count) {
    const auto fill = [](FogWalls its, Span<const uint8_t> bytes) -> tacmap_status {
        if (bytes.size() != cell_count_of(its)) return TACMAP_ERROR_WRONG_COUNT;
        its.fill([&](int column, int row) { return bytes[detail::as_index(row * its.columns() + column)] != 0; });
        return TACMAP_OK;
    };
    return call(nothing, fill, cells_of(walls), array_of(cells, cells_count));
}

TACMAP_CALL tacmap_status tacmap_fog_walls_set(tacmap_fog_walls* walls, const tacmap_bounds* area,
                                               tacmap_flag is_wall) {
    const auto set = [is_wall](FogWalls its, const Bounds& where) { return its.set(where, is_wall != 0); };
    return call(nothing, set, cells_of(walls), area);
}

// The fog

TACMAP_CALL tacmap_status tacmap_fog_size(const tacmap_fog_settings* settings, uint32_t* size) {
    return call(size, size_with<tacmap_fog>, settings);
}

TACMAP_CALL tacmap_status tacmap_fog_init(tacmap_fog* fog, uint32_t size, const tacmap_fog_settings* settings) {
    return initialise_cells(fog, size, settings);
}

TACMAP_CALL tacmap_status tacmap_fog_cells(const tacmap_fog* fog, int32_t* columns, int32_t* rows) {
    const auto count = [&](const Fog& its) {
        put(columns, its.columns());
        put(rows, its.rows());
    };
    return call(checked(columns, rows), count, cells_of(fog));
}

/// The host's radii, at any stride and alignment.
struct Radii {
    const float* first;
    std::size_t count;
    std::size_t stride;

    float operator()(std::size_t index) const {
        return detail::load<float>(reinterpret_cast<const unsigned char*>(first) + index * stride);
    }
};

enum class Tick : std::uint8_t { next, same };

inline tacmap_status look(tacmap_fog* fog, const tacmap_points* viewers, Radii radii, const tacmap_fog_walls* walls,
                          Tick tick) {
    const auto see = [&](Fog its, const PointView& places, const std::optional<FogWalls>& among) -> tacmap_status {
        if (radii.count != places.size()) return TACMAP_ERROR_WRONG_COUNT;
        if (radii.count > 0 && radii.first == nullptr) return TACMAP_ERROR_NULL_POINTER;
        if (among) {
            return status_of(tick == Tick::next ? its.update(places, radii, *among)
                                                : its.add_viewers(places, radii, *among));
        }
        tick == Tick::next ? its.update(places, radii) : its.add_viewers(places, radii);
        return TACMAP_OK;
    };
    return call(nothing, see, cells_of(fog), viewers, cells_or_none(walls));
}

TACMAP_CALL tacmap_status tacmap_fog_update(tacmap_fog* fog, const tacmap_points* viewers, const float* radii,
                                            uint32_t radii_count, uint32_t radii_stride,
                                            const tacmap_fog_walls* walls_or_null) {
    return look(fog, viewers, {radii, radii_count, radii_stride}, walls_or_null, Tick::next);
}

TACMAP_CALL tacmap_status tacmap_fog_add_viewers(tacmap_fog* fog, const tacmap_points* viewers, const float* radii,
                                                 uint32_t radii_count, uint32_t radii_stride,
                                                 const tacmap_fog_walls* walls_or_null) {
    return look(fog, viewers, {radii, radii_count, radii_stride}, walls_or_null, Tick::same);
}

/// Calls a member function that changes the fog. The Fog is only a view of the state, so a copy of it will do.
template <class Change, class... Arguments>
tacmap_status change_fog(tacmap_fog* fog, Change change, const Arguments&... arguments) {
    const auto apply = [change](Fog its, const auto&... taken) { return (its.*change)(taken...); };
    return call(nothing, apply, cells_of(fog), arguments...);
}

TACMAP_CALL tacmap_status tacmap_fog_add_sight_of(tacmap_fog* fog, const tacmap_fog* ally) {
    return change_fog(fog, &Fog::add_sight_of, cells_of(ally));
}

TACMAP_CALL tacmap_status tacmap_fog_add_explored_of(tacmap_fog* fog, const tacmap_fog* other) {
    return change_fog(fog, &Fog::add_explored_of, cells_of(other));
}

TACMAP_CALL tacmap_status tacmap_fog_reveal(tacmap_fog* fog, const tacmap_bounds* area, tacmap_fog_state state) {
    return change_fog(fog, &Fog::reveal, area, named<FogState>(state));
}

TACMAP_CALL tacmap_status tacmap_fog_reveal_circle(tacmap_fog* fog, const tacmap_point* center, float radius,
                                                   tacmap_fog_state state) {
    return change_fog(fog, &Fog::reveal_circle, center, radius, named<FogState>(state));
}

TACMAP_CALL tacmap_status tacmap_fog_reveal_all(tacmap_fog* fog, tacmap_fog_state state) {
    return change_fog(fog, &Fog::reveal_all, named<FogState>(state));
}

TACMAP_CALL tacmap_status tacmap_fog_clear(tacmap_fog* fog) { return change_fog(fog, &Fog::clear); }

TACMAP_CALL tacmap_status tacmap_fog_state_at(const tacmap_fog* fog, const tacmap_point* point,
                                              tacmap_fog_state* state) {
    return call(state, &Fog::state_at, cells_of(fog), point);
}

TACMAP_CALL tacmap_status tacmap_fog_states_at(const tacmap_fog* fog, const tacmap_points* points, uint8_t* states,
                                               uint32_t states_capacity, uint32_t* states_count) {
    const Buffer buffer{states, states_capacity, states_count};
    const auto ask = [&](const Fog& its, const PointView& places) {
        return buffer.fill(places.size(), [&](Span<uint8_t> bytes) {
            for (std::size_t i = 0; i < bytes.size(); ++i)
                bytes[i] = static_cast<uint8_t>(its.state_at(on_ground(places[i])));
            return bytes;
        });
    };
    return call(checked(buffer), ask, cells_of(fog), points);
}

TACMAP_CALL tacmap_status tacmap_fog_state_in(const tacmap_fog* fog, const tacmap_bounds* area,
                                              tacmap_fog_state* state) {
    return call(state, &Fog::state_in, cells_of(fog), area);
}

// The image

/// Calls `write(const Fog&, const FogStyle&)` if the image has room, and gives the rectangle that it returns.
template <class Write>
tacmap_status with_image(const tacmap_fog* fog, Span<uint8_t> image, const tacmap_fog_style* style,
                         Maybe<tacmap_whole_rect> changed, Write write) {
    const auto check_and_write = [&](const Fog& its, const FogStyle& look) -> tacmap_status {
        if (const tacmap_status status = check_array(image.data(), image.size())) return status;
        return image.size() != cell_count_of(its) ? TACMAP_ERROR_WRONG_COUNT : give(changed, write(its, look));
    };
    return call(checked(changed), check_and_write, cells_of(fog), or_defaults(style));
}

TACMAP_CALL tacmap_status tacmap_fog_write_image(const tacmap_fog* fog, uint8_t* image, uint32_t image_count,
                                                 const tacmap_fog_style* style_or_null, tacmap_flag* has_changed,
                                                 tacmap_whole_rect* changed) {
    const Span<uint8_t> bytes(image, image_count);
    return with_image(fog, bytes, style_or_null, {has_changed, changed},
                      [&](const Fog& its, const FogStyle& style) { return write_fog_image(its, bytes, style); });
}

TACMAP_CALL tacmap_status tacmap_fog_fade_image(const tacmap_fog* fog, uint8_t* image, uint32_t image_count,
                                                int64_t before, int64_t now, const tacmap_fog_style* style_or_null,
                                                tacmap_flag* has_changed, tacmap_whole_rect* changed) {
    const Span<uint8_t> bytes(image, image_count);
    return with_image(fog, bytes, style_or_null, {has_changed, changed}, [&](const Fog& its, const FogStyle& style) {
        return fade_fog_image(its, bytes, before, now, style);
    });
}

TACMAP_CALL tacmap_status tacmap_fog_image_bounds(const tacmap_fog* fog, tacmap_bounds* bounds) {
    return call(bounds, fog_image_bounds, cells_of(fog));
}

// Saved games

TACMAP_CALL tacmap_status tacmap_fog_save(const tacmap_fog* fog, uint8_t* bytes, uint32_t bytes_capacity,
                                          uint32_t* bytes_count) {
    const Buffer buffer{bytes, bytes_capacity, bytes_count};
    const auto save = [&](const Fog& its) {
        const Result<std::size_t> written = save_fog(its, {bytes, bytes_capacity});
        return written ? give(bytes_count, *written) : buffer.reserve(saved_fog_size(its));
    };
    return call(checked(buffer), save, cells_of(fog));
}

TACMAP_CALL tacmap_status tacmap_fog_load(tacmap_fog* fog, const uint8_t* bytes, uint32_t bytes_count) {
    return call(
        nothing, [](Fog its, Bytes saved) { return load_fog(its, saved); }, cells_of(fog),
        bytes_of(bytes, bytes_count));
}

// Ghosts

/// The contacts come after it.
struct HostGhosts {
    std::size_t room = 0;
    detail::GhostCounts counts;
};
TACMAP_C_STATE(tacmap_ghosts, HostGhosts);

inline detail::GhostList<Contact> list_in(tacmap_ghosts* ghosts) {
    HostGhosts& its = object_in(ghosts);
    return {{items_after<Contact>(ghosts), its.room}, its.counts};
}

TACMAP_CALL tacmap_status tacmap_ghosts_size(uint16_t room, uint32_t* size) {
    return call(size, [room] { return size_of<tacmap_ghosts, Contact>(room); });
}

TACMAP_CALL tacmap_status tacmap_ghosts_init(tacmap_ghosts* ghosts, uint32_t size, uint16_t room) {
    const tacmap_status status = initialise<tacmap_ghosts, Contact>(ghosts, size, room);
    if (status == TACMAP_OK) object_in(ghosts).room = room;
    return status;
}

TACMAP_CALL tacmap_status tacmap_ghosts_update(tacmap_ghosts* ghosts, const tacmap_fog* fog,
                                               const tacmap_contact* things, uint32_t things_count,
                                               uint32_t things_stride, uint32_t* left_out) {
    const auto update = [ghosts](const HostGhosts& /*checked*/, const Fog& sight, Span<const tacmap_contact> all) {
        return list_in(ghosts).update(detail::planes_of(sight), view_of(all));
    };
    return call(left_out, update, ghosts, cells_of(fog), items_of(things, things_count, things_stride));
}

TACMAP_CALL tacmap_status tacmap_ghosts_out_of_sight(const tacmap_ghosts* ghosts, tacmap_contact* things,
                                                     uint32_t things_capacity, uint32_t things_stride,
                                                     uint32_t* things_count) {
    if (const tacmap_status status = check_array(things, things_capacity, things_stride)) return status;
    const auto list = [ghosts](const HostGhosts& its) {
        return Span<const Contact>(items_after<const Contact>(ghosts), its.counts.ghosts);
    };
    return call(Buffer{things, things_capacity, things_count}, list, ghosts);
}

TACMAP_CALL tacmap_status tacmap_ghosts_remember(tacmap_ghosts* ghosts, const tacmap_contact* ghost) {
    const auto add = [ghosts](const HostGhosts& /*checked*/, const Contact& one) {
        return list_in(ghosts).remember(one);
    };
    return call(nothing, add, ghosts, ghost);
}

TACMAP_CALL tacmap_status tacmap_ghosts_clear(tacmap_ghosts* ghosts) {
    return call(
        nothing, [](HostGhosts& its) { its.counts = {}; }, ghosts);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
