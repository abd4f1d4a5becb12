// Every reason for which tacmap refuses data.
#pragma once

#include <cstdint>

namespace tacmap {

/// The broad class of an Error, as the conformance suite names it (ERR-1).
enum class ErrorKind : std::uint8_t { invalid, truncated, full, stale, not_ready };

/// Why a call was refused. A refused call has changed nothing. Later versions add to the end.
enum class Error : std::uint8_t {
    point_not_finite,
    heading_not_finite,
    bad_axes,
    bad_bounds,
    bad_frame,
    bad_zoom,
    bad_ui_scale,
    bad_inset,
    out_of_float_range,
    ping_truncated,
    bad_lifetime,
    bad_limit,
    too_many_senders,
    unknown_player,
    too_many_players,
    bad_attack_settings,
    no_team_colors,
    no_camera,
    camera_not_finite,
    bad_divisions,
    cell_outside_grid,
    label_malformed,
    label_row_is_i,
    label_row_outside_grid,
    label_column_outside_grid,
    bad_entry,
    too_many_entries,
    stale_handle,
    generation_reused,
    stale_token,
    stale_entity,
    entity_not_ready,
    wrong_space,
    bad_probe_distance,
    ground_hit_not_finite,
    bad_radar_settings,
    bad_panel_layout,
    radar_fields_truncated,
};

/// The class of an error, for a host that handles them broadly.
constexpr ErrorKind kind_of(Error error) {
    if (error == Error::ping_truncated || error == Error::radar_fields_truncated) return ErrorKind::truncated;
    if (error == Error::too_many_senders || error == Error::too_many_players || error == Error::too_many_entries) {
        return ErrorKind::full;
    }
    if (error == Error::stale_handle || error == Error::stale_token || error == Error::stale_entity) {
        return ErrorKind::stale;
    }
    if (error == Error::no_camera || error == Error::entity_not_ready) return ErrorKind::not_ready;
    return ErrorKind::invalid;
}

/// A sentence that names the cause, for a log. The wording may change between versions.
constexpr const char* describe(Error error) {
    switch (error) {
        case Error::point_not_finite: return "A position is NaN or infinite.";
        case Error::heading_not_finite: return "The heading is NaN or infinite.";
        case Error::bad_axes: return "East, north and up must be three different axes.";
        case Error::bad_bounds: return "The bounds must be finite, with west below east and south below north.";
        case Error::bad_frame: return "The frame or viewport must be finite, with a width and height above zero.";
        case Error::bad_zoom: return "The zoom must be a finite number above zero.";
        case Error::bad_ui_scale: return "The interface scale must be a finite number above zero.";
        case Error::bad_inset: return "The inset must be from zero to under half the viewport's shorter side.";
        case Error::out_of_float_range: return "A scale or a result is beyond the range of a 32-bit float.";
        case Error::ping_truncated: return "The ping payload is shorter than 17 bytes.";
        case Error::bad_lifetime: return "A ping's lifetime must be above zero and at most 4294967 seconds.";
        case Error::bad_limit: return "The limit's count or window is negative, or the count is above MaxCount.";
        case Error::too_many_senders: return "The limiter is tracking as many senders as it has room for.";
        case Error::unknown_player: return "The player is not in the roster.";
        case Error::too_many_players: return "The roster has more players than the attack policy has room for.";
        case Error::bad_attack_settings: return "The alert delay or range is not finite, or a text time is negative.";
        case Error::no_team_colors: return "The table of team colours is empty.";
        case Error::no_camera: return "There is no camera.";
        case Error::camera_not_finite: return "The camera's matrix holds a NaN or an infinity.";
        case Error::bad_divisions: return "A grid must have 1 to 25 divisions.";
        case Error::cell_outside_grid: return "The cell id is outside the grid.";
        case Error::label_malformed: return "A cell label is a letter and a number, such as E6.";
        case Error::label_row_is_i: return "There is no row I: the letters go from H to J.";
        case Error::label_row_outside_grid: return "The label's letter is past the grid's last row.";
        case Error::label_column_outside_grid: return "The label's number is past the grid's last column.";
        case Error::bad_entry: return "An entry needs a finite radius and size of 0 or more, and an arc of 0 to 360.";
        case Error::too_many_entries: return "The entry table is full.";
        case Error::stale_handle: return "The handle's entry has been removed, or never existed.";
        case Error::generation_reused: return "That generation is the current one; a new one needs a new number.";
        case Error::stale_token: return "The token is from another generation.";
        case Error::stale_entity: return "The entity is from another generation.";
        case Error::entity_not_ready: return "The entity has not finished loading.";
        case Error::wrong_space: return "The entity is in another space than the token.";
        case Error::bad_probe_distance: return "The probe distance must be a finite number above zero.";
        case Error::ground_hit_not_finite: return "The host's segment test gave a NaN or an infinity.";
        case Error::bad_radar_settings:
            return "A radar needs a radius above 0 that stays within 32767 pixels, ranges above 1 and at most 1e9, "
                   "and no negative height or size.";
        case Error::bad_panel_layout: return "The panel or its root has a negative size, or a part is not finite.";
        case Error::radar_fields_truncated: return "The bytes end before a radar field that the header announces.";
    }
    return "The error is unknown to this version of tacmap.";
}

}  // namespace tacmap
