// The functions of map.h.
#pragma once

#include "../../map.hpp"
#include "../../overlay/trace.hpp"
#include "contacts.hpp"
#include "draw.hpp"
#include "generated/map.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_screen_marker, ScreenMarker) {
    pair_equal_names(copy, c, cpp);
    c.valid = 1;
}

inline Created<MapProjection> projection_of(const tacmap_map_view* view) {
    return created(MapProjection::create, view);
}

TACMAP_CALL tacmap_status tacmap_map_project(const tacmap_map_view* view, const tacmap_point* point,
                                             tacmap_flag* has_spot, tacmap_map_spot* spot) {
    return call(Maybe{has_spot, spot}, &MapProjection::project, projection_of(view), point);
}

TACMAP_CALL tacmap_status tacmap_map_to_pixels(const tacmap_map_view* view, const tacmap_points* points,
                                               tacmap_pixel* pixels, uint32_t pixels_capacity, uint32_t* pixels_count) {
    const Buffer buffer{pixels, pixels_capacity, pixels_count};
    const auto project = [&](const MapProjection& map, const PointView& all) {
        return buffer.fill(all.size(), [&](Span<Pixel> room) { return map.to_pixels(all, room); });
    };
    return call(checked(buffer), project, projection_of(view), points);
}

TACMAP_CALL tacmap_status tacmap_map_pick(const tacmap_map_view* view, const tacmap_pixel* pixel,
                                          tacmap_flag* has_point, tacmap_point* point) {
    return call(Maybe{has_point, point}, &MapProjection::pick, projection_of(view), pixel);
}

TACMAP_CALL tacmap_status tacmap_map_pick_nearest(const tacmap_map_view* view, const tacmap_pixel* pixel,
                                                  tacmap_flag* has_point, tacmap_point* point) {
    return call(Maybe{has_point, point}, &MapProjection::pick_nearest, projection_of(view), pixel);
}

TACMAP_CALL tacmap_status tacmap_map_covers(const tacmap_map_view* view, const tacmap_pixel* pixel,
                                            tacmap_flag* covers) {
    return call(covers, &MapProjection::covers, projection_of(view), pixel);
}

TACMAP_CALL tacmap_status tacmap_map_content_rect(const tacmap_map_view* view, tacmap_rect* rect) {
    return call(rect, &MapProjection::content_rect, projection_of(view));
}

TACMAP_CALL tacmap_status tacmap_map_frame_rect(const tacmap_map_view* view, tacmap_rect* rect) {
    return call(rect, &MapProjection::frame_rect, projection_of(view));
}

TACMAP_CALL tacmap_status tacmap_map_pixels_per_unit(const tacmap_map_view* view, float* pixels) {
    return call(pixels, &MapProjection::pixels_per_unit, projection_of(view));
}

TACMAP_CALL tacmap_status tacmap_map_visible_bounds(const tacmap_map_view* view, tacmap_flag* has_bounds,
                                                    tacmap_bounds* bounds) {
    return call(Maybe{has_bounds, bounds}, &MapProjection::visible_bounds, projection_of(view));
}

TACMAP_CALL tacmap_status tacmap_map_turn_of(const tacmap_map_view* view, float heading, float* turn) {
    return call(turn, &MapProjection::turn_of, projection_of(view), heading);
}

TACMAP_CALL tacmap_status tacmap_map_transform(const tacmap_map_view* view, tacmap_affine* to_pixel,
                                               tacmap_affine* to_world) {
    const auto both = [&](const MapProjection& map) {
        put(to_pixel, map.world_to_pixel());
        put(to_world, map.pixel_to_world());
    };
    return call(checked(to_pixel, to_world), both, projection_of(view));
}

TACMAP_CALL tacmap_status tacmap_map_trace(const tacmap_map_view* view, const tacmap_point* point,
                                           tacmap_point_trace* trace) {
    return call(trace, trace_point, projection_of(view), point);
}

TACMAP_CALL tacmap_status tacmap_map_outline_bounds(const tacmap_map_view* view, tacmap_bounds* bounds) {
    return call(
        bounds, [](const MapProjection& map) { return outline_bounds(map.view()); }, projection_of(view));
}

TACMAP_CALL tacmap_status tacmap_camera_from_matrix(const double* matrix, uint32_t matrix_count,
                                                    const tacmap_axes* axes, const tacmap_vector* origin_or_null,
                                                    tacmap_camera* camera) {
    if (matrix_count != 16) return TACMAP_ERROR_WRONG_COUNT;
    const auto make = [](Span<const double> sixteen, const Axes& its, std::optional<HostVector> origin) {
        return origin ? Camera::from_matrix(sixteen.data(), its, *origin) : Camera::from_matrix(sixteen.data(), its);
    };
    return call(camera, make, array_of(matrix, matrix_count), axes, or_none(origin_or_null));
}

TACMAP_CALL tacmap_status tacmap_camera_visible_ground(const tacmap_camera* camera_or_null, const tacmap_bounds* bounds,
                                                       float ground_height, tacmap_point* corners,
                                                       uint32_t corners_capacity, uint32_t* corners_count) {
    return call(Buffer{corners, corners_capacity, corners_count}, visible_ground, or_none(camera_or_null), bounds,
                ground_height);
}

TACMAP_CALL tacmap_status tacmap_camera_outline(const tacmap_camera* camera_or_null, const tacmap_bounds* bounds,
                                                float ground_height, tacmap_point* corners, uint32_t corners_capacity,
                                                uint32_t* corners_count) {
    return call(Buffer{corners, corners_capacity, corners_count}, camera_outline, or_none(camera_or_null), bounds,
                ground_height);
}

inline Taken<CameraOutline> outline_of(const tacmap_point* corners, std::uint32_t count) {
    const Taken<Span<const WorldPoint>> all = twins_of(corners, count);
    CameraOutline outline;
    for (const WorldPoint corner : all.value) {
        if (outline.full()) return {TACMAP_ERROR_WRONG_COUNT};
        outline.push_back(corner);
    }
    return {all.status, outline};
}

TACMAP_CALL tacmap_status tacmap_draw_outline(const tacmap_map_view* view, const tacmap_point* corners,
                                              uint32_t corners_count, const tacmap_color* color, float width,
                                              tacmap_output* output) {
    const auto paint = [&](const MapProjection& map, const CameraOutline& outline, Color line, auto& sink) {
        draw_outline(map, outline, {line, width}, sink);
    };
    return draw(output, paint, projection_of(view), outline_of(corners, corners_count), color);
}

TACMAP_CALL tacmap_status tacmap_screen_project(const tacmap_camera* camera_or_null, const tacmap_screen_view* view,
                                                const tacmap_point3* point, tacmap_screen_marker* marker) {
    return call(marker, project_to_screen, or_none(camera_or_null), view, point);
}

TACMAP_CALL tacmap_status tacmap_screen_project_all(const tacmap_camera* camera_or_null, const tacmap_screen_view* view,
                                                    const tacmap_points* points, tacmap_screen_marker* markers,
                                                    uint32_t markers_capacity, uint32_t* markers_count) {
    const Buffer buffer{markers, markers_capacity, markers_count};
    const auto project = [&](const std::optional<Camera>& camera, const ScreenView& screen, const PointView& all) {
        if (const tacmap_status refused = status_of(project_all_to_screen(camera, screen, {}, {}))) return refused;
        if (const tacmap_status refused = buffer.reserve(all.size())) return refused;
        std::optional<ScreenMarker> room[64];
        for_each_slice<64>(all, [&](const PointView& some, std::size_t /*first*/) {
            for (const auto& marker : *project_all_to_screen(camera, screen, some, room)) buffer(marker);
        });
        return tacmap_status{TACMAP_OK};
    };
    return call(checked(buffer), project, or_none(camera_or_null), view, points);
}

TACMAP_CALL tacmap_status tacmap_draw_contacts(const tacmap_map_view* view, const tacmap_contact* contacts,
                                               uint32_t contacts_count, uint32_t contacts_stride,
                                               tacmap_output* output) {
    const auto paint = [](const MapProjection& map, Span<const tacmap_contact> all, auto& sink) {
        draw_host_contacts(map, all, {}, sink);
    };
    return draw(output, paint, projection_of(view), contacts_of(contacts, contacts_count, contacts_stride));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
