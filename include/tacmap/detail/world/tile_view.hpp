// The tiles that one view shows. Listing and drawing share this, so they cannot disagree.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../core/span.hpp"
#include "../../world/pyramid.hpp"
#include "../base/heap.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "../map/view_canvas.hpp"

namespace tacmap::detail {

inline bool is_valid(const TilePyramid& pyramid) {
    return pyramid.tile_pixels > 0 && pyramid.levels > 0 && pyramid.levels <= most_tile_levels;
}

inline double tile_side(const Box& map, std::uint32_t level) {
    return greater(map.high.x - map.low.x, map.high.y - map.low.y) / static_cast<double>(std::uint64_t{1} << level);
}

/// Each edge is worked out from its own number, so two neighbours agree on it to the bit.
inline Box square_of(const Box& map, MapTile tile) {
    const double side = tile_side(map, tile.level);
    const auto corner = [&](double column, double row) {
        return Vec{map.low.x + mul(column, side), map.high.y - mul(row, side)};
    };
    return {corner(tile.column, tile.row + 1.0), corner(tile.column + 1.0, tile.row)};
}

/// It borrows the projection, and a valid pyramid.
template <class = OnUse>
class BasicTileView {
public:
    BasicTileView(const MapProjection& projection, const TilePyramid& pyramid)
        : projection_(projection),
          pyramid_(pyramid),
          ground_(ground_of(projection)),
          frame_(frame_of(projection).inset(frame_of(projection).slack())),
          seen_(ground_.transform.box_to_world(frame_of(projection).box()).within(ground_.window())),
          level_(chosen_level()) {}

    /// Keeps the nearest tiles that fit, in order, and counts them all (TILE-4).
    std::size_t list(Span<MapTile> nearest) const {
        const auto before = [this](MapTile one, MapTile other) { return is_nearer(one, other); };
        std::size_t count = 0;
        for_each_shown([&](MapTile tile, Vec shift) {
            if (!is_first_copy(tile, shift)) return;
            if (count < nearest.size()) {
                nearest[count] = tile;
                if (count + 1 == nearest.size()) detail::make_heap(nearest.data(), nearest.size(), before);
            } else if (!nearest.empty() && before(tile, nearest[0])) {
                sift_down(nearest.data(), nearest.size(), 0, tile, before);
            }
            ++count;
        });
        heap_sort(nearest.data(), lesser(count, nearest.size()), before);
        return count;
    }

    /// An ancestor is drawn tile by tile, so neighbours have the same corners whatever is loaded (TILE-5).
    void draw(Output output) const {
        const Canvas canvas = canvas_of(projection_, output);
        for_each_shown([&](MapTile tile, Vec shift) {
            for (std::uint32_t up = 0; up <= tile.level; ++up) {
                const MapTile source{tile.level - up, tile.column >> up, tile.row >> up};
                const std::optional<ImageId> image = pyramid_.image_of(source);
                if (!image) continue;
                return canvas.paint(square_of(ground_.bounds, source).moved(shift), ground_under(tile).moved(shift),
                                    *image, {Layer::terrain, pyramid_.color});
            }
        });
    }

private:
    /// The most tiles that the box round a view may span. Only tiny tiles, or a view that is squashed flat, reach it.
    static constexpr double most_spanned = 65536;

    /// TILE-2. A view that fits a level exactly must not be given the next one by rounding.
    std::uint32_t chosen_level() const {
        const double pixels_per_unit = ground_.transform.exact_most_stretch();
        const double most_pixels = mul(static_cast<double>(pyramid_.tile_pixels), 1 + 0x1p-20);
        const Vec size = seen_.high - seen_.low;
        std::uint32_t level = 0;
        for (; level + 1 < pyramid_.levels; ++level) {
            if (mul(tile_side(ground_.bounds, level), pixels_per_unit) <= most_pixels) break;
            const double next_side = tile_side(ground_.bounds, level + 1);
            if (mul(rounded(size.x / next_side) + 1, rounded(size.y / next_side) + 1) > most_spanned) break;
        }
        return level;
    }

    /// Calls `visit(MapTile, Vec shift)` for each copy of a tile that shows, copy by copy, and row by row in each.
    template <class Visit>
    void for_each_shown(Visit&& visit) const {
        const Box& map = ground_.bounds;
        const double side = tile_side(map, level_);
        const auto last = static_cast<double>((std::uint64_t{1} << level_) - 1);
        const auto number = [&](double offset) {
            return static_cast<std::uint32_t>(clamped(rounded(offset / side), 0.0, last));
        };
        ground_.for_each_copy(map, seen_, [&](Vec shift) {
            const Box part = seen_.moved(shift * -1).within(map);
            const std::uint32_t last_row = number(map.high.y - part.low.y);
            const std::uint32_t last_column = number(part.high.x - map.low.x);
            for (std::uint32_t row = number(map.high.y - part.high.y); row <= last_row; ++row) {
                for (std::uint32_t column = number(part.low.x - map.low.x); column <= last_column; ++column) {
                    const MapTile tile{level_, column, row};
                    if (shows(ground_under(tile).moved(shift))) visit(tile, shift);
                }
            }
        });
    }

    /// The part of a tile's square that is on the map.
    Box ground_under(MapTile tile) const { return square_of(ground_.bounds, tile).within(ground_.bounds); }

    /// Some of a box of the world is in the frame's shape. To touch the edge is not enough (TILE-3).
    bool shows(const Box& world) const {
        const Box part = world.within(seen_);
        if (!(part.low.x < part.high.x && part.low.y < part.high.y)) return false;
        if (part.meets({ground_.transform.world_center, ground_.transform.world_center})) return true;
        // The box does not hold the frame's centre, so if it reaches into the frame, one of its sides does.
        Corners corners = part.corners();
        for (Vec& corner : corners) corner = ground_.transform.to_pixel(corner);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec to = corners[(i + 1) % corners.size()];
            Stretch kept;
            if (frame_.round) {
                kept.keep_in_circle(corners[i], to, frame_.center, frame_.radius(), 0);
            } else {
                kept.keep_in_box(corners[i], to, frame_.box());
            }
            if (!kept.empty() && length(to - corners[i]) > 0) return true;
        }
        return false;
    }

    /// No copy of the tile that comes before this one shows.
    bool is_first_copy(MapTile tile, Vec shift) const {
        if (!ground_.wraps()) return true;
        Maybe<Vec> first;
        ground_.for_each_copy(ground_.bounds, seen_, [&](Vec other) {
            if (!first && shows(ground_under(tile).moved(other))) first = other;
        });
        return first && first->x == shift.x && first->y == shift.y;
    }

    bool is_nearer(MapTile one, MapTile other) const {
        const double one_distance = squared_distance(one);
        const double other_distance = squared_distance(other);
        if (one_distance != other_distance) return one_distance < other_distance;
        return one.row != other.row ? one.row < other.row : one.column < other.column;
    }

    double squared_distance(MapTile tile) const {
        const Box square = square_of(ground_.bounds, tile);
        const Vec step =
            shorter_step((square.low + square.high) * 0.5 - ground_.transform.world_center, ground_.period);
        return dot(step, step);
    }

    const MapProjection& projection_;
    const TilePyramid& pyramid_;
    Ground ground_;
    Frame frame_;  ///< A little inside the true one, so that rounding lets in no tile that only touches it.
    Box seen_;
    std::uint32_t level_;
};
using TileView = BasicTileView<>;

}  // namespace tacmap::detail
