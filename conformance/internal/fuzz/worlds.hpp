// Targets for images, tiles and floors.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "areas.hpp"
#include "views.hpp"

namespace fuzz {

/// A textured polygon, kept after its draw.
struct Painted {
    std::vector<Pixel> points;
    std::vector<TextureCoordinate> uvs;
    ImageId image;

    explicit Painted(const PolygonCommand& polygon)
        : points(polygon.points.begin(), polygon.points.end()),
          uvs(polygon.uvs.begin(), polygon.uvs.end()),
          image(polygon.image.value()) {}
};

inline double pixel_area(Span<const Pixel> corners) {
    Points ring;
    for (const Pixel corner : corners) ring.push_back({corner.x, corner.y});
    return std::abs(twice_area(ring)) / 2;
}

/// Each corner's texture coordinate, on a texture that covers `covered`, is that of the ground under the corner.
inline void expect_texture_on(const MapProjection& projection, const Painted& piece, const Bounds& covered) {
    const detail::Ground ground = detail::ground_of(projection);
    for (std::size_t i = 0; i < piece.points.size(); ++i) {
        const TextureCoordinate uv = piece.uvs[i];
        const detail::Vec place{wide(covered.west + uv.u * (covered.east - covered.west)),
                                wide(covered.north - uv.v * (covered.north - covered.south))};
        const detail::Vec under = ground.transform.to_world(detail::to_vec(piece.points[i]));
        EXPECT(length(detail::shorter_step(under - place, ground.period)) < 0.01);
    }
}

/// IMAGE-1 and IMAGE-2: any images stay in the frame, and a patchwork of them covers the map once, with no crack.
inline void images(Source source) {
    const MapView any = any_full_view(source);
    if (const auto projection = MapProjection::create(any)) {
        const WorldPoint low = any_place(source, any);
        const WorldPoint high = any_place(source, any);
        const MapImage one[] = {{{low.x, low.y, high.x, high.y}, 1}};
        draw_images(*projection, one, CommandChecker{Shape(any)});
    }

    const MapProjection projection = *MapProjection::create(any_sensible_view(source));
    const Bounds map = projection.view().bounds;
    const float xs[] = {map.west, source.between(-300, -1), source.between(0, 300), map.east};
    const float ys[] = {map.south, source.between(-300, -1), source.between(0, 300), map.north};
    std::vector<MapImage> patches;
    for (std::size_t i = 0; i < 9; ++i) patches.push_back({{xs[i % 3], ys[i / 3], xs[i % 3 + 1], ys[i / 3 + 1]}, i});
    std::vector<Painted> pieces;
    draw_images(projection, patches, [&](const DrawCommand& command) { pieces.emplace_back(command.polygon); });
    double area = 0;
    for (const Painted& piece : pieces) {
        expect_texture_on(projection, piece, patches.at(static_cast<std::size_t>(piece.image)).bounds);
        area += pixel_area(piece.points);
    }
    draw_terrain(projection, {}, TerrainCover::bounds,
                 [&](const DrawCommand& command) { area -= pixel_area(command.polygon.points); });
    EXPECT(std::abs(area) < 0.5);
}

/// A number that says which tile a texture is of.
inline ImageId image_for(MapTile tile) { return ImageId{tile.level} << 48U | ImageId{tile.column} << 24U | tile.row; }

inline MapTile tile_for(ImageId image) {
    const auto part = [image](unsigned shift) { return static_cast<std::uint32_t>(image >> shift & 0xFFFFFFU); };
    return {part(48), part(24), part(0)};
}

inline std::vector<MapTile> listed_tiles(const MapProjection& projection, const TilePyramid& pyramid) {
    std::vector<MapTile> all(*tiles_in_view(projection, pyramid, {}));
    EXPECT(*tiles_in_view(projection, pyramid, all) == all.size());
    return all;
}

/// TILE-2 to TILE-5: whatever the view, there are not too many tiles, and they stay in the frame.
inline void tiles_of_any_view(Source& source) {
    const MapView view = any_full_view(source);
    const auto projection = MapProjection::create(view);
    if (!projection) return;
    const TilePyramid pyramid{source.below<std::uint32_t>(5) * 128, source.below<std::uint32_t>(35), [](MapTile tile) {
                                  return tile.level % 4 == 0 ? std::optional<ImageId>(1) : std::nullopt;
                              }};
    MapTile few[3];
    const Result<std::size_t> count = tiles_in_view(*projection, pyramid, few);
    EXPECT(bool(count) == (pyramid.tile_pixels > 0 && pyramid.levels >= 1 && pyramid.levels <= 32));
    for (std::size_t i = 0; i < 3 && i < count.value_or(0); ++i) EXPECT(bool(tile_bounds(view.bounds, few[i])));
    EXPECT(count.value_or(0) < std::size_t{3} * 65536);
    if (count.value_or(0) < 500) draw_tiles(*projection, pyramid, CommandChecker{Shape(view)});
}

/// TILE-2 to TILE-5: the list is in order and has the tile under each pixel, which shows its nearest loaded ancestor.
inline void tiles(Source source) {
    const MapProjection projection = *MapProjection::create(any_sensible_view(source));
    const MapView& view = projection.view();
    const std::uint32_t luck = source.whole();
    const auto is_loaded = [luck](MapTile tile) {
        return (tile.level + tile.column * 5 + tile.row * 7 + luck) % 3 != 0 || tile.level == 0;
    };
    const TilePyramid pyramid{
        48 + source.below<std::uint32_t>(200), 1 + source.below<std::uint32_t>(7),
        [&](MapTile tile) { return is_loaded(tile) ? std::optional(image_for(tile)) : std::nullopt; }};
    const std::vector<MapTile> all = listed_tiles(projection, pyramid);
    std::vector<MapTile> some(source.below<std::size_t>(all.size() % 255 + 1));
    EXPECT(*tiles_in_view(projection, pyramid, some) == all.size() &&
           std::equal(some.begin(), some.end(), all.begin()));

    std::vector<Painted> pieces;
    draw_tiles(projection, pyramid, [&](const DrawCommand& command) { pieces.emplace_back(command.polygon); });
    double area = 0;
    for (const Painted& piece : pieces) {
        expect_texture_on(projection, piece, *tile_bounds(view.bounds, tile_for(piece.image)));
        area += pixel_area(piece.points);
    }
    draw_terrain(projection, {}, TerrainCover::bounds,
                 [&](const DrawCommand& command) { area -= pixel_area(command.polygon.points); });
    EXPECT(std::abs(area) < 1);

    double last_distance = 0;
    for (const MapTile tile : all) {
        const Bounds square = *tile_bounds(view.bounds, tile);
        const float texel =
            (square.east - square.west) * projection.pixels_per_unit() / static_cast<float>(pyramid.tile_pixels);
        EXPECT((texel < 1.001F || tile.level + 1 == pyramid.levels) && (texel > 0.499F || tile.level == 0));
        const detail::Vec step = detail::middle_of(square) - detail::to_vec(*view.center);
        const double distance = length(detail::shorter_step(step, detail::ground_of(projection).period));
        EXPECT(distance > last_distance - 0.001 && std::count(all.begin(), all.end(), tile) == 1);
        last_distance = distance;
    }
    for (int probe = 0; probe < 12; ++probe) {
        const Pixel pixel = any_pixel_of(source, projection);
        const std::optional<WorldPoint> place = projection.pick(pixel);
        // A tile that only touches the frame is not listed (TILE-3).
        if (!place || !detail::frame_of(projection).inset(0.1).contains(detail::to_vec(pixel))) continue;
        const auto under = std::find_if(
            all.begin(), all.end(), [&](MapTile tile) { return contains(*tile_bounds(view.bounds, tile), *place); });
        EXPECT(under != all.end());
        const Bounds square = *tile_bounds(view.bounds, *under);
        if (!contains({square.west + 0.1F, square.south + 0.1F, square.east - 0.1F, square.north - 0.1F}, *place))
            continue;
        MapTile wanted = *under;
        while (!is_loaded(wanted)) wanted = {wanted.level - 1, wanted.column / 2, wanted.row / 2};
        for (const Painted& piece : pieces) {
            EXPECT(!encloses(piece.points, wide(pixel.x), wide(pixel.y)) || piece.image == image_for(wanted));
        }
    }
    tiles_of_any_view(source);
}

/// FLOOR-1 to FLOOR-3: a floor holds its viewer, does not change again at the same height, and does not flicker under
/// a wobble that is less than the gap between `down_at` and `up_at`.
inline void floors(Source source) {
    std::vector<float> heights(source.below<std::size_t>(6));
    float level = source.real(-20, 20);
    for (float& height : heights) height = level += source.real(0, 5);
    Building building{heights};
    if (source.one_in(2)) building = {heights, std::nullopt, source.real(0.5F, 1), source.real(0, 0.6F)};
    std::optional<Floor> last;
    if (source.one_in(2)) last = Floor{source.whole<std::uint32_t>()};
    while (!source.done()) {
        const float height = source.real(-25, 45);
        const Result<Floor> floor = floor_at(building, height, last);
        if (!floor) {
            EXPECT(floor.error() == Error::bad_building || !finite(height));
            continue;
        }
        EXPECT(floor->index < heights.size() && floor_at(building, height, *floor)->index == floor->index);
        EXPECT(floor->bottom <= height && (height < floor->top || floor->top == std::numeric_limits<float>::max()));
        const bool went_up_one = last && floor->index > 0 && last->index == floor->index - 1;
        if (went_up_one && finite(heights[floor->index] - heights[last->index])) {
            const float gap = (building.up_at - building.down_at) * (heights[floor->index] - heights[last->index]);
            EXPECT(floor_at(building, height - gap / 4, *floor)->index == floor->index);
        }
        last = *floor;
    }
}

}  // namespace fuzz
