// The tour of images, tiles, floors, and areas with holes.
#pragma once

#include "shapes.hpp"

namespace tour {

inline void tiles_and_images(Dice& dice, Digest& out) {
    const auto add_bounds = [&out](const std::optional<Bounds>& bounds) {
        bounds ? out(bounds->west, bounds->south, bounds->east, bounds->north) : out(false);
    };
    const auto image_of = [](MapTile tile) {
        return (tile.column + tile.row) % 3 == 0 ? std::optional<ImageId>(tile.level) : std::nullopt;
    };
    for (int round = 0; round < 200; ++round) {
        const auto projection = MapProjection::create(some_full_view(dice));
        if (!projection) continue;
        out(projection->pixels_per_unit());
        add_bounds(projection->visible_bounds());
        const TilePyramid pyramid{64 + dice.word() % 200, dice.word() % 7, image_of, dice.color()};
        MapTile tiles[12];
        const Result<std::size_t> count = tiles_in_view(*projection, pyramid, tiles);
        out(count);
        for (const MapTile tile : tiles) {
            out(tile.level, tile.column, tile.row);
            add_bounds(tile_bounds(projection->view().bounds, tile));
        }
        draw_tiles(*projection, pyramid, out);
        const MapImage images[] = {{dice.bounds(), 1, dice.color()}, {dice.bounds(), 2}};
        draw_images(*projection, images, out);
    }
}

inline void floors(Dice& dice, Digest& out) {
    const float heights[] = {-3.3F, 0.1F, 3.7F, 7.9F};
    const Building building{heights, Bounds{-900, -900, 900, 900}, 0.9F, 0.3F};
    MarkScene scene;
    for (int round = 0; round < 200; ++round) {
        const Result<Floor> floor = floor_at(building, dice.real(3), scene.style.floor);
        if (!floor) continue;
        out(floor->index, floor->bottom, floor->top);
        Mark marks[6];
        for (Mark& mark : marks) mark = {{dice.word(), dice.point(10), dice.color(), 12}, "Stairs", dice.real(3)};
        scene.marks = marks;
        scene.style.floor = *floor;
        scene.style.other_floor_alpha = dice.positive(0);
        const auto projection = MapProjection::create(dice.view());
        if (!projection) continue;
        draw_marks(*projection, scene, out);
        out(mark_under(*projection, scene, some_frame_pixel(dice), 60));
    }
}

inline void areas_with_holes(Dice& dice, Digest& out) {
    const std::uint32_t hole_starts[] = {4, 7};
    for (int round = 0; round < 400; ++round) {
        WorldPoint points[10] = {{0, 0}, {900, 0}, {900, 900}, {0, 900}};
        for (std::size_t i = 4; i < 10; ++i) {
            points[i] = {static_cast<float>(dice.between(0, 3) * 150 + (i < 7 ? 0 : 450)),
                         static_cast<float>(dice.between(0, 3) * 300)};
        }
        AreaTriangle buffer[14];
        const auto split = split_area(points, hole_starts, buffer);
        const auto projection = MapProjection::create(some_full_view(dice));
        if (!split) out(split.error());
        if (!split || !projection) continue;
        const MapShape list[] = {area_shape(points, hole_starts, *split, Color{}, Color{})};
        draw_shapes(*projection, list, out);
    }
}

}  // namespace tour
