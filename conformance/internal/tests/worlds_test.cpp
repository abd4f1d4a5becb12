// What vectors cannot say of images, tiles and floors.
#include "../fuzz/worlds.hpp"

#include <set>
#include <tacmap/tacmap.hpp>
#include <utility>
#include <vector>

#include "catch.hpp"
#include "seeded.hpp"

using namespace tacmap;

TEST_CASE("a patchwork of images covers what the terrain does") { for_seeds(400, 160, fuzz::images); }

TEST_CASE("tiles are listed in order, and drawn from their nearest loaded ancestors") {
    for_seeds(200, 200, fuzz::tiles);
}

TEST_CASE("a floor holds its viewer, and does not flicker") { for_seeds(500, 200, fuzz::floors); }

TEST_CASE("neighbouring tiles have their corners on the very same pixels") {
    for (int step = 0; step < 60; ++step) {
        const auto turn = static_cast<float>(step);
        MapView view{{3.3F, 7.1F, 300, 300},
                     {-4000.7F, -3000.3F, 4001.9F, 4999.1F},
                     WorldPoint{3950.3F, 77.7F},
                     9.7F + turn,
                     turn * 7.3F};
        view.shape = step % 2 == 0 ? FrameShape::rect : FrameShape::circle;
        view.wrap = MapWrap::east_west;
        const MapProjection projection = *MapProjection::create(view);
        const TilePyramid pyramid{64, 12, [](MapTile tile) {
                                      return tile.column % 3 == 0 ? std::optional<ImageId>(tile.level) : std::nullopt;
                                  }};
        // A side that no other polygon runs along the other way is on the frame's edge, or else it is a crack.
        std::set<std::vector<float>> unpaired;
        draw_tiles(projection, pyramid, [&](const DrawCommand& command) {
            const Span<const Pixel> corners = command.polygon.points;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                const Pixel from = corners[i];
                const Pixel to = corners[(i + 1) % corners.size()];
                if (unpaired.erase({to.x, to.y, from.x, from.y}) == 0) unpaired.insert({from.x, from.y, to.x, to.y});
            }
        });
        REQUIRE(!unpaired.empty());
        const detail::Frame inner = detail::frame_of(projection).inset(0.25);
        for (const std::vector<float>& side : unpaired) {
            CHECK(!inner.contains(detail::to_vec(Pixel{(side[0] + side[2]) / 2, (side[1] + side[3]) / 2})));
        }
    }
}

TEST_CASE("a pyramid with no way to ask for textures draws nothing, and a refusal says why") {
    const MapProjection projection = *MapProjection::create({{0, 0, 100, 100}, {0, 0, 100, 100}});
    int commands = 0;
    draw_tiles(projection, {}, [&](const DrawCommand& /*command*/) { ++commands; });
    CHECK(commands == 0);
    CHECK(tiles_in_view(projection, {256, most_tile_levels + 1}, {}).error() == Error::bad_tile_pyramid);
    CHECK(tacmap::floor_at({}, 0).error() == Error::bad_building);
    CHECK(MapTile{1, 0, 1} != MapTile{1, 1, 0});
}
