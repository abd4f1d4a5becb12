// map.tiles, map.tile_bounds, map.extent and floor.at, and the tiles that the host has loaded
#include <utility>

#include "session.hpp"

namespace adapter {

void read(const In& in, TilePyramid& value) {
    read_paired(in, value);
    if (in["loaded"].absent()) return;
    std::vector<std::pair<MapTile, ImageId>> loaded;
    for (const In& item : in["loaded"].items()) loaded.emplace_back(get<MapTile>(item["tile"]), item["image"].id());
    value.image_of = [&kept = in.keep(std::move(loaded))](MapTile wanted) -> std::optional<ImageId> {
        for (const auto& [tile, image] : kept) {
            if (tile == wanted) return image;
        }
        return std::nullopt;
    };
}

namespace {

/// The host keeps the viewer's floor from one frame to the next.
struct LastFloor {
    std::optional<Floor> floor;
};

Json list_tiles(Session& /*session*/, const In& in) {
    const MapProjection projection = projection_of(in["view"]);
    const TilePyramid pyramid{get<std::uint32_t>(in["tile_pixels"]), get<std::uint32_t>(in["levels"])};
    const std::size_t count = accepted(tiles_in_view(projection, pyramid, {}));
    std::vector<MapTile> tiles(detail::lesser(count, get_or(in["room"], count)));
    accepted(tiles_in_view(projection, pyramid, tiles));
    return object({{"tiles", array(tiles)}, {"count", count}});
}

Json choose_floor(Session& session, const In& in) {
    std::optional<Floor>& floor = session.part<LastFloor>().floor;
    floor = accepted(floor_at(get<Building>(in["building"]), in["height"].real(), floor));
    return object_of(*floor);
}

}  // namespace

static void add_world_operations(Operations& table) {
    table["map.tiles"] = list_tiles;
    table["map.tile_bounds"] = [](Session&, const In& in) {
        return object({{"bounds", tile_bounds(get<Bounds>(in["bounds"]), get<MapTile>(in["tile"]))}});
    };
    table["map.extent"] = [](Session&, const In& in) {
        const MapProjection projection = projection_of(in["view"]);
        return object({{"pixels_per_unit", projection.pixels_per_unit()}, {"visible", projection.visible_bounds()}});
    };
    table["floor.at"] = choose_floor;
}

static const Family world_family(add_world_operations);

}  // namespace adapter
