// radar.*
#include "session.hpp"

namespace adapter {
namespace {

RadarProjection radar_of(const In& viewer, const In& settings) {
    return accepted(RadarProjection::create(get<RadarViewer>(viewer), get<RadarSettings>(settings)));
}

Json layout(Session& /*session*/, const In& /*in*/) {
    namespace element = radar_element;
    const RadarLayout parts;
    const RadarSkin skin;
    const auto part = [](std::uint32_t id, const Rect& rect, ImageId surface) {
        return Members{{"element", id}, {"rect", rect}, {"surface", surface}};
    };
    const Rect token{0, 0, static_cast<float>(parts.compass.token.width),
                     static_cast<float>(parts.compass.token.height)};
    Members lock = part(element::lock, parts.lock, skin.locked);
    lock.emplace_back("other_surface", skin.unlocked);
    const Json properties = object({{"radius", element::radius_property},
                                    {"center", element::center_property},
                                    {"center_x", element::center_x_property},
                                    {"center_y", element::center_y_property}});
    return object({{"layout", element::layout},
                   {"class", element::root_class},
                   {"size", parts.size},
                   {"properties", properties},
                   {"face", object(part(element::face, parts.face, skin.face))},
                   {"footer", object(part(element::footer, parts.footer, skin.footer))},
                   {"north", object(part(element::north, token, skin.north))},
                   {"east", object(part(element::east, token, skin.east))},
                   {"south", object(part(element::south, token, skin.south))},
                   {"west", object(part(element::west, token, skin.west))},
                   {"lock", object(lock)},
                   {"handle", object(part(element::handle, parts.handle, skin.handle))}});
}

void add_blip_operations(Operations& table) {
    table["radar.showable"] = [](Session&, const In& in) {
        return object({{"showable", is_showable(get<RadarObject>(in))}});
    };
    table["radar.classify"] = [](Session&, const In& in) {
        auto thing = get<RadarObject>(in);
        RadarViewer viewer;
        read(in["viewer_flags"], viewer.flags);
        viewer.monarch = 1;
        thing.monarch = in["same_monarch"].boolean() ? 1 : 2;
        return object({{"color", blip_color(thing)}, {"shape", blip_glyph(thing, viewer)}});
    };
    table["radar.color"] = [](Session&, const In& in) {
        const Color color = radar_rgb(get<RadarColor>(in["name"]), in["dim"].boolean());
        return object({{"rgb", Out::parts(color.r, color.g, color.b)}});
    };
    table["radar.glyph"] = [](Session&, const In& in) {
        return object({{"pixels", array(glyph_pixels(get<RadarGlyph>(in["name"])))}});
    };
    table["radar.hover"] = [](Session&, const In& in) {
        return object(
            {{"index", nearest_blip(get<std::vector<WholePixel>>(in["blips"]), get<WholePixel>(in["cursor"]))}});
    };
    table["radar.decode"] = [](Session&, const In& in) {
        const auto [fields, consumed] =
            decode_radar_fields(get<std::uint32_t>(in["header_flags"]), bytes_of(in["bytes"]));
        if (!fields) return refusal(fields.error(), consumed);
        return object(members_of(*fields), {{"consumed", consumed}});
    };
}

}  // namespace

static void add_radar_operations(Operations& table) {
    add_blip_operations(table);
    table["radar.layout"] = layout;
    table["radar.frame"] = [](Session&, const In& in) {
        const RadarOffset offset = radar_of(in, in["settings"]).offset_of(get<WorldPoint3>(in["offset"]));
        return object({{"relative", Out::parts(offset.right, offset.forward, offset.up)}});
    };
    table["radar.project"] = [](Session&, const In& in) {
        RadarOffset offset;
        read_parts(in["relative"], offset.right, offset.forward, offset.up);
        const auto blip = radar_of(in, in["settings"]).project_offset(offset);
        return blip ? object({{"pixel", blip->pixel()}, {"dim", blip->dim()}}) : object({{"pixel", std::nullopt}});
    };
    table["radar.sweep"] = [](Session&, const In& in) {
        const auto positions = get<std::vector<WorldPoint3>>(in["positions"]);
        std::vector<RadarBlip> buffer(positions.size());
        std::vector<Json> blips;
        for (const RadarBlip& blip : radar_of(in["viewer"], in["settings"]).sweep(positions, buffer)) {
            blips.push_back(object({{"index", blip.index()}, {"pixel", blip.pixel()}, {"dim", blip.dim()}}));
        }
        return object({{"blips", json_array(blips)}});
    };
    table["radar.compass"] = [](Session&, const In& in) {
        const Compass compass = accepted(radar_compass(in["heading"].real(), get<CompassLayout>(in["layout"]),
                                                       get_or(in["center"], RadarSettings{}.center)));
        return object_of(compass);
    };
    table["radar.coordinates"] = [](Session&, const In& in) {
        const auto cell = get<std::uint32_t>(in["cell"]);
        return object({{"text", radar_coordinates(cell)}, {"outdoors", is_outdoors(cell)}});
    };
}

static const Family radar_family(add_radar_operations);

}  // namespace adapter
