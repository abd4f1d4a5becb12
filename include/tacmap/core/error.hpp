// Every reason for which tacmap refuses data.
#pragma once

#include <cstdint>

namespace tacmap {

/// The broad class of an Error, as the conformance suite names it (ERR-1).
enum class ErrorKind : std::uint8_t { invalid, truncated, full, stale, not_ready };

/// Why a call was refused. A refused call has changed nothing. describe() gives a sentence for each value.
/// Later versions add values at the end.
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
    bad_enum,
    bad_wrap,
    bad_squash,
    bad_zoom_range,
    bad_span,
    bad_reach,
    bad_controller_settings,
    bad_mark_style,
    area_too_few_corners,
    area_too_many_corners,
    area_crosses_itself,
    buffer_too_small,
    bad_safe_area,
    bad_camera_direction,
    bad_max_depth,
    bad_arc,
    bad_sheet,
    sheet_label_malformed,
    label_letter_skipped,
    label_outside_sheet,
    label_too_many_keypads,
    bad_callout_settings,
    bad_wheel,
    unknown_callout_kind,
    unknown_callout_version,
    callout_truncated,
    bad_callout_message,
    stale_callout,
    not_own_callout,
    cannot_acknowledge,
    too_many_callouts,
    too_many_muted,
    callout_of_other_match,
    callout_beyond_client,
    bad_zoom_step,
    label_bad_keypad,
    label_number_too_high,
    bad_fog_cell,
    fog_too_large,
    fog_of_other_map,
    not_a_saved_fog,
    unknown_fog_version,
    saved_fog_truncated,
    saved_fog_damaged,
    too_many_ghosts,
    bad_flight,
    stick_not_finite,
    bad_hole,
    bad_tile_pyramid,
    bad_building,
    bad_layout_settings,
};

/// Gives an error's broad class, for a host that does not need to tell every error apart.
constexpr ErrorKind kind_of(Error error) {
    switch (error) {
        case Error::ping_truncated:
        case Error::radar_fields_truncated:
        case Error::saved_fog_truncated:
        case Error::callout_truncated: return ErrorKind::truncated;
        case Error::too_many_senders:
        case Error::too_many_players:
        case Error::too_many_entries:
        case Error::too_many_callouts:
        case Error::callout_beyond_client:
        case Error::too_many_muted:
        case Error::too_many_ghosts:
        case Error::area_too_many_corners:
        case Error::buffer_too_small: return ErrorKind::full;
        case Error::stale_handle:
        case Error::stale_token:
        case Error::stale_entity:
        case Error::callout_of_other_match:
        case Error::stale_callout: return ErrorKind::stale;
        case Error::no_camera:
        case Error::entity_not_ready: return ErrorKind::not_ready;
        default: return ErrorKind::invalid;
    }
}

/// Gives a sentence that names the cause, for a log. The wording may change between versions.
constexpr const char* describe(Error error) {
    switch (error) {
        case Error::point_not_finite: return "A position is NaN or infinite.";
        case Error::heading_not_finite: return "The heading is NaN or infinite.";
        case Error::bad_axes:
            return "East, north and up must each be one of the six values of Axis, and be three different axes.";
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
        case Error::unknown_player:
            return "The player is not in the roster, or sent a callout request while not connected.";
        case Error::too_many_players:
            return "There are more players than the attack policy or the callout server has room for. Raise its "
                   "Players.";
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
        case Error::bad_enum: return "A value is not one of its enumeration's.";
        case Error::bad_wrap: return "A wrap's period must be a finite number, zero or more.";
        case Error::bad_squash: return "The squash must be a finite number above zero.";
        case Error::bad_zoom_range:
            return "A zoom range must be finite and above zero, with its low end at most its high end.";
        case Error::bad_span: return "The span must be a finite number above zero.";
        case Error::bad_reach: return "The reach must be a finite number, zero or more.";
        case Error::bad_controller_settings:
            return "A controller needs finite numbers that are not negative, a wheel_step above 1, a trigger_zoom of "
                   "at least 1, and a stick_dead_zone below 1.";
        case Error::bad_flight:
            return "A flight needs a duration that is not negative, and finite bounds that are not inside out, or at "
                   "least one point.";
        case Error::stick_not_finite: return "A gamepad's stick, trigger or direction is not a finite number.";
        case Error::bad_mark_style:
            return "A mark style needs finite numbers that are not negative, a height_threshold and a distance unit "
                   "above zero, and a fade whose start is at most its end and whose alpha is at most 1.";
        case Error::area_too_few_corners:
            return "An area, and each hole, needs three corners that are not on one line.";
        case Error::area_too_many_corners: return "The area has more corners than most_area_corners.";
        case Error::area_crosses_itself: return "Two sides of the area or its holes cross, or lie along one another.";
        case Error::bad_hole:
            return "Each hole must start after the ring before it, and lie within the area and outside other holes.";
        case Error::bad_tile_pyramid: return "A pyramid of tiles needs tile_pixels above zero, and 1 to 32 levels.";
        case Error::bad_building:
            return "A building needs one or more finite heights that rise, a valid footprint if it has one, an up_at "
                   "above 0 and at most 1, and a down_at from 0 to up_at.";
        case Error::buffer_too_small:
            return "The buffer is too small. A fog needs words_needed(), its save saved_fog_size(), an area a "
                   "triangle for each point and two for each hole, and a packet of callouts 128 bytes.";
        case Error::bad_safe_area:
            return "The safe area's margins must be zero or more, and leave the viewport's centre inside it.";
        case Error::bad_camera_direction:
            return "A camera needs both a finite eye and a finite forward that is not zero, or neither.";
        case Error::bad_max_depth:
            return "A camera's max_depth must be a finite number above zero, and the camera needs an eye.";
        case Error::bad_arc: return "The compass bar's arc must be above 0 and at most 360 degrees.";
        case Error::bad_sheet:
            return "A sheet needs a finite cell size above zero, at most 10000000 cells a side, a first_number of 0 to "
                   "1000000, 1 to 9 digits and 0 to 3 keypads.";
        case Error::sheet_label_malformed:
            return "A label is letters, a number and perhaps keypads, such as AB2 or F06-5-5.";
        case Error::label_letter_skipped: return "This sheet has no letter I: the letters go from H to J.";
        case Error::label_outside_sheet: return "The label names a place outside the sheet.";
        case Error::label_too_many_keypads: return "The label has more keypads than the sheet.";
        case Error::bad_callout_settings:
            return "Callout settings need 1 to 32 kinds, with texts of at most 63 bytes, a lifetime and most_live "
                   "above 0, a limit count of 0 to 16, a finite renew_radius, no negative number, and lockout_ms at "
                   "most longest_lockout_ms.";
        case Error::bad_wheel:
            return "A callout wheel needs 1 to 12 kinds, a finite radius above its dead_zone, a stick_dead_zone "
                   "below 1, and no negative dead zone or show_after_ms.";
        case Error::unknown_callout_kind: return "The callout's kind is not in the table of kinds.";
        case Error::unknown_callout_version: return "The callout message is of a version that this one cannot read.";
        case Error::callout_truncated: return "The bytes end before the callout message does.";
        case Error::bad_callout_message:
            return "The callout message is malformed, is meant for the other end, or is a request with bytes after it.";
        case Error::stale_callout: return "The callout has ended, or never existed.";
        case Error::not_own_callout: return "Only its sender may cancel a callout.";
        case Error::cannot_acknowledge: return "Only a teammate who hears a callout may acknowledge it.";
        case Error::too_many_callouts:
            return "All of the sender's slots hold live callouts. Raise PerSender to the sum of the kinds' most_live.";
        case Error::too_many_muted: return "The list of muted senders is full.";
        case Error::callout_of_other_match:
            return "The callout message is from another match. Give the server and its clients the same match number.";
        case Error::callout_beyond_client:
            return "The callout is beyond this client's room. Give it the server's Players and PerSender.";
        case Error::bad_zoom_step:
            return "A mouse wheel's notches must be finite, and a zoom factor finite and above zero.";
        case Error::label_bad_keypad: return "A keypad is a digit from 1 to 9.";
        case Error::label_number_too_high:
            return "The label's number is past the sheet's last. If it ends in keypads, set them apart, as in F6-5-5.";
        case Error::bad_layout_settings:
            return "A layout's spacing must be from 0 to 64, and its fade from 0 to 300 ms.";
        case Error::bad_fog_cell: return "A fog's cell size must be a finite number above zero.";
        case Error::fog_too_large: return "A fog has at most 16384 cells a side. Make its cells larger.";
        case Error::fog_of_other_map:
            return "The walls, the other fog or the saved fog are for another size of map or of cell.";
        case Error::not_a_saved_fog: return "The bytes are not a saved fog, which starts with TFOG.";
        case Error::unknown_fog_version: return "The saved fog is of a version that this one cannot read.";
        case Error::saved_fog_truncated: return "The bytes end before the saved fog does.";
        case Error::saved_fog_damaged: return "The saved fog is damaged, or has other bytes after it.";
        case Error::too_many_ghosts: return "There is no room to remember another ghost.";
    }
    return "The error is unknown to this version of tacmap.";
}

}  // namespace tacmap
