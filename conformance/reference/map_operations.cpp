// map.*
#include "session.hpp"

namespace adapter {
namespace {

Json elements_of(const Affine& map) { return Out::parts(map.xx, map.xy, map.dx, map.yx, map.yy, map.dy); }

}  // namespace

static void add_map_operations(Operations& table) {
    table["map.content_rect"] = [](Session&, const In& in) {
        return object({{"rect", projection_of(in["view"]).content_rect()}});
    };
    table["map.project"] = [](Session&, const In& in) {
        const auto spot = projection_of(in["view"]).project(get<WorldPoint>(in["point"]));
        if (!spot) {
            return object(
                {{"pixel", std::nullopt}, {"inside", false}, {"pinned", std::nullopt}, {"rim", std::nullopt}});
        }
        return object_of(*spot);
    };
    table["map.pick"] = [](Session&, const In& in) {
        return object({{"world", projection_of(in["view"]).pick(get<Pixel>(in["pixel"]))}});
    };
    table["map.pick_nearest"] = [](Session&, const In& in) {
        return object({{"world", projection_of(in["view"]).pick_nearest(get<Pixel>(in["pixel"]))}});
    };
    table["map.covers"] = [](Session&, const In& in) {
        return object({{"covers", projection_of(in["view"]).covers(get<Pixel>(in["pixel"]))}});
    };
    table["map.frame_rect"] = [](Session&, const In& in) {
        return object({{"rect", projection_of(in["view"]).frame_rect()}});
    };
    table["map.turn_of"] = [](Session&, const In& in) {
        return object({{"turn", projection_of(in["view"]).turn_of(in["heading"].real())}});
    };
    table["map.transform"] = [](Session&, const In& in) {
        const MapProjection projection = projection_of(in["view"]);
        return object({{"to_pixel", elements_of(projection.world_to_pixel())},
                       {"to_world", elements_of(projection.pixel_to_world())}});
    };
    table["map.outline"] = [](Session&, const In& in) {
        const auto camera = get<std::optional<Camera>>(in["camera"]);
        const auto outline = camera_outline(camera, get<Bounds>(in["bounds"]), get_or(in["ground_height"], 0.0F));
        return object({{"polygon", array(accepted(outline))}});
    };
    table["map.trace"] = [](Session&, const In& in) {
        return object_of(accepted(trace_point(projection_of(in["view"]), get<WorldPoint>(in["point"]))));
    };
}

static const Family map_family(add_map_operations);

}  // namespace adapter
