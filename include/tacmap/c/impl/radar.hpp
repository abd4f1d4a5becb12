// The functions of radar.h.
#pragma once

#include "../../radar.hpp"
#include "base.hpp"
#include "generated/radar.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_radar_blip, RadarBlip) {
    put(&c.index, cpp.point_index());
    put(&c.pixel, cpp.pixel());
    c.dim = cpp.dim();
}

/// A RadarContact whose glyph has a name.
struct HostRadarContact {
    HostId id = 0;
    WorldPoint3 position{};
    Color color{};
    std::optional<Color> dim_color{};
    RadarGlyph glyph = RadarGlyph::plus;
    Span<const WholePixel> pixels{};

    RadarContact contact() const {
        BlipColor both(color);
        both.dim = dim_color.value_or(both.dim);
        return {id, position, both, pixels.empty() ? glyph_pixels(glyph) : pixels};
    }
};

TACMAP_C_TWIN(tacmap_radar_contact, HostRadarContact) { pair_equal_names(copy, c, cpp); }

struct RadarLook {
    bool showable;
    RadarColor color;
    RadarGlyph glyph;
};

TACMAP_C_TWIN(tacmap_radar_look, RadarLook) { pair_equal_names(copy, c, cpp); }

inline Created<RadarProjection> radar_of(const tacmap_radar_viewer* viewer, const tacmap_radar_settings* settings) {
    return created(RadarProjection::create, viewer, or_defaults(settings));
}

TACMAP_CALL tacmap_status tacmap_radar_offset_of(const tacmap_radar_viewer* viewer,
                                                 const tacmap_radar_settings* settings_or_null,
                                                 const tacmap_point3* point, tacmap_radar_offset* offset) {
    return call(offset, &RadarProjection::offset_of, radar_of(viewer, settings_or_null), point);
}

TACMAP_CALL tacmap_status tacmap_radar_project(const tacmap_radar_viewer* viewer,
                                               const tacmap_radar_settings* settings_or_null,
                                               const tacmap_point3* point, tacmap_flag* has_blip,
                                               tacmap_radar_blip* blip) {
    return call(Maybe{has_blip, blip}, &RadarProjection::project, radar_of(viewer, settings_or_null), point);
}

TACMAP_CALL tacmap_status tacmap_radar_project_offset(const tacmap_radar_viewer* viewer,
                                                      const tacmap_radar_settings* settings_or_null,
                                                      const tacmap_radar_offset* offset, tacmap_flag* has_blip,
                                                      tacmap_radar_blip* blip) {
    return call(Maybe{has_blip, blip}, &RadarProjection::project_offset, radar_of(viewer, settings_or_null), offset);
}

TACMAP_CALL tacmap_status tacmap_radar_sweep(const tacmap_radar_viewer* viewer,
                                             const tacmap_radar_settings* settings_or_null, const tacmap_points* points,
                                             tacmap_radar_blip* blips, uint32_t blips_capacity, uint32_t* blips_count) {
    const Buffer buffer{blips, blips_capacity, blips_count};
    const auto sweep = [&](const RadarProjection& radar, const PointView& all) {
        if (const tacmap_status refused = buffer.reserve(all.size())) return refused;
        RadarBlip room[256];
        for_each_slice<256>(all, [&](const PointView& some, std::size_t first) {
            for (const RadarBlip& blip : radar.sweep(some, room)) {
                buffer(blip);
                blips[*blips_count - 1].index += static_cast<std::uint32_t>(first);
            }
        });
        return tacmap_status{TACMAP_OK};
    };
    return call(checked(buffer), sweep, radar_of(viewer, settings_or_null), points);
}

TACMAP_CALL tacmap_status tacmap_radar_nearest_blip(const tacmap_whole_pixel* blips, uint32_t blips_count,
                                                    const tacmap_whole_pixel* cursor, tacmap_flag* has_index,
                                                    uint32_t* index) {
    return call(Maybe{has_index, index}, nearest_blip, twins_of(blips, blips_count), cursor);
}

TACMAP_CALL tacmap_status tacmap_radar_rgb(tacmap_radar_color name, tacmap_flag dim, tacmap_color* color) {
    return call(color, radar_rgb, named<RadarColor>(name), dim != 0);
}

TACMAP_CALL tacmap_status tacmap_radar_dimmed(const tacmap_color* bright, tacmap_color* dim) {
    return call(
        dim, [](Color any) { return BlipColor(any).dim; }, bright);
}

TACMAP_CALL tacmap_status tacmap_radar_glyph_pixels(tacmap_radar_glyph glyph, tacmap_whole_pixel* pixels,
                                                    uint32_t pixels_capacity, uint32_t* pixels_count) {
    return call(Buffer{pixels, pixels_capacity, pixels_count}, glyph_pixels, named<RadarGlyph>(glyph));
}

TACMAP_CALL tacmap_status tacmap_radar_classify(const tacmap_radar_object* objects, uint32_t objects_count,
                                                uint32_t objects_stride, const tacmap_radar_viewer* viewer,
                                                tacmap_radar_look* looks, uint32_t looks_capacity,
                                                uint32_t* looks_count) {
    const Buffer buffer{looks, looks_capacity, looks_count};
    const auto classify = [&](Span<const tacmap_radar_object> all, const RadarViewer& who) {
        if (const tacmap_status refused = buffer.reserve(all.size())) return refused;
        for (const tacmap_radar_object& item : all) {
            const RadarObject object = converted(item);
            buffer(RadarLook{is_showable(object), blip_color(object), blip_glyph(object, who)});
        }
        return tacmap_status{TACMAP_OK};
    };
    return call(checked(buffer), classify, items_of(objects, objects_count, objects_stride), viewer);
}

TACMAP_CALL tacmap_status tacmap_radar_contacts_of(const tacmap_radar_object* objects, uint32_t objects_count,
                                                   uint32_t objects_stride, const tacmap_radar_viewer* viewer,
                                                   tacmap_radar_contact* contacts, uint32_t contacts_capacity,
                                                   uint32_t contacts_stride, uint32_t* contacts_count) {
    const Buffer buffer{contacts, contacts_capacity, contacts_count};
    const auto classify = [&](Span<const tacmap_radar_object> all, const RadarViewer& who) {
        if (const tacmap_status refused = buffer.reserve(all.size())) return refused;
        for (const tacmap_radar_object& item : all) {
            const RadarObject object = converted(item);
            if (const std::optional<RadarContact> shown = radar_contact(object, who)) {
                buffer(HostRadarContact{shown->id, shown->position, shown->color.bright, shown->color.dim,
                                        blip_glyph(object, who)});
            }
        }
        return tacmap_status{TACMAP_OK};
    };
    const Checked stride{check_array(contacts, contacts_capacity, contacts_stride)};
    return call(checked(buffer, stride), classify, items_of(objects, objects_count, objects_stride), viewer);
}

TACMAP_CALL tacmap_status tacmap_radar_decode_fields(uint32_t header_flags, const uint8_t* bytes, uint32_t bytes_count,
                                                     tacmap_radar_fields* fields, uint32_t* consumed) {
    const auto read = [&](Bytes rest) {
        const DecodedRadarFields decoded = decode_radar_fields(header_flags, rest);
        put(consumed, decoded.consumed);
        return answer(fields, decoded.fields);
    };
    return call(checked(fields, consumed), read, bytes_of(bytes, bytes_count));
}

TACMAP_CALL tacmap_status tacmap_radar_is_outdoors(uint32_t cell, tacmap_flag* outdoors) {
    return call(outdoors, is_outdoors, cell);
}

TACMAP_CALL tacmap_status tacmap_radar_coordinates(uint32_t cell, char* text, uint32_t text_capacity,
                                                   uint32_t* text_length) {
    return call(TextBuffer{text, text_capacity, text_length}, radar_coordinates, cell);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
