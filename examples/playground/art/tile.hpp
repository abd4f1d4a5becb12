// Paints a tile of the open world, a row at a time, where a game would load one.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../world/country.hpp"
#include "paint.hpp"

namespace demo {

class TilePainter {
public:
    static constexpr int side = 256;

    TilePainter(const Country& country, const tacmap::Bounds& bounds)
        : bounds_(bounds), texel_((bounds.east - bounds.west) / side), north_(heights_of_row(-1)) {
        lay_roads(country);
        if (texel_ < 8) build_houses(country);
    }

    bool is_done() const { return picture_.height == side; }
    const Picture& picture() const { return picture_; }

    void paint_row() {
        const int y = picture_.height++;
        const std::vector<float> heights = heights_of_row(y);
        for (int x = 0; x < side; ++x) {
            const std::size_t i = static_cast<std::size_t>(x) + 1;
            const WorldPoint slope = WorldPoint{heights[i] - heights[i - 1], north_[i] - heights[i]} * (1 / texel_);
            picture_.texels.push_back(color_at(place_of(x, y), heights[i], slope, works_[picture_.texels.size()]));
        }
        north_ = heights;
    }

private:
    /// How far inside a road and a house a texel is, in texels.
    struct Works {
        float road = -100;
        float house = -100;
        float roof_light = 1;
    };

    WorldPoint place_of(int x, int y) const {
        return {bounds_.west + (static_cast<float>(x) + 0.5F) * texel_,
                bounds_.north - (static_cast<float>(y) + 0.5F) * texel_};
    }

    /// From one texel west of the tile.
    std::vector<float> heights_of_row(int y) const {
        std::vector<float> heights;
        for (int x = -1; x < side; ++x) heights.push_back(height_at(place_of(x, y)));
        return heights;
    }

    /// Calls `visit(WorldPoint, Works&)` for the texels of a square.
    template <class Visit>
    void for_texels_near(WorldPoint middle, float reach, Visit visit) {
        const auto index = [this](float offset) { return std::clamp(whole_below(offset / texel_), 0, side); };
        reach += 3 * texel_;
        const int west = index(middle.x - reach - bounds_.west);
        const int east = index(middle.x + reach - bounds_.west);
        const int south = index(bounds_.north - middle.y + reach);
        for (int y = index(bounds_.north - middle.y - reach); y < south; ++y) {
            for (int x = west; x < east; ++x) visit(place_of(x, y), *(works_.begin() + std::ptrdiff_t{y} * side + x));
        }
    }

    void lay_roads(const Country& country) {
        const float half_width = std::max(3.0F, 0.5F * texel_);
        for (const Path& road : country.roads.paths()) {
            for (std::size_t i = 1; i < road.size(); ++i) {
                const Segment piece{road[i - 1], road[i]};
                for_texels_near(road[i], length(road[i] - road[i - 1]) + half_width, [&](WorldPoint at, Works& works) {
                    works.road = std::max(works.road, (half_width - distance_to(piece, at)) / texel_);
                });
            }
        }
    }

    /// They stand in a spiral round each town's middle.
    void build_houses(const Country& country) {
        for (const Place& town : country.towns) {
            for (int house = 2; house < (town.kind == PlaceKind::city ? 110 : 22); ++house) {
                const auto rank = static_cast<float>(house);
                const float luck = chance(house, whole_below(town.position.x));
                const WorldPoint middle = town.position + along(137.5F * rank) * (11 * std::sqrt(rank));
                const WorldPoint ridge = along(137.5F * rank + 70 + 40 * luck);
                for_texels_near(middle, 20, [&](WorldPoint at, Works& works) {
                    const float across = dot(at - middle, {ridge.y, -ridge.x});
                    const float depth =
                        std::min(4.5F + 3 * luck - std::abs(dot(at - middle, ridge)), 3.8F - std::abs(across));
                    if (depth / texel_ <= works.house) return;
                    works.house = depth / texel_;
                    works.roof_light = (across * (ridge.x + ridge.y) < 0 ? 1.0F : 0.8F) + 0.15F * luck;
                });
            }
        }
    }

    /// From close by, a wood is a tree in each square of 9 metres.
    void plant_trees(WorldPoint at, float woods, Paint& ink) const {
        const std::int32_t row = whole_below(at.y / 9);
        const float shift = 9 * chance(row, 3);
        const std::int32_t column = whole_below((at.x + shift) / 9);
        const float luck = chance(column, row);
        const WorldPoint middle{9 * static_cast<float>(column) + 3.8F + 1.4F * luck - shift,
                                9 * static_cast<float>(row) + 3.8F + 1.4F * chance(row, column)};
        const WorldPoint offset = at - middle;
        const float light = 1 + 0.06F * (offset.y - offset.x) + 0.2F * luck;
        const float shows =
            unit((2.4F + 1.4F * luck - length(offset)) / texel_) * unit(woods * 60) * (luck < 0.2F ? 0.0F : 1.0F);
        ink.cover(shows, {66 * light, 108 * light, 62 * light});
    }

    tacmap::Color color_at(WorldPoint at, float height, WorldPoint slope, const Works& works) const {
        const float from_shore = height / (length(slope) * texel_ + 1e-4F);  // In texels, as are the other edges.
        Paint sea{112, 172, 196};
        sea.cover(-height / 90, {54, 106, 150});
        if (from_shore < -3) return sea.color();

        const float woods = woods_at(at, height);
        Paint ink{156, 176, 112};
        ink.cover(height / 240 - woods - 0.35F, {188, 184, 132});
        ink.cover(woods * 300 / std::max(texel_, 4.0F), {98, 138, 86});
        ink.cover((height - 250) / 70, {158, 150, 140});
        ink.cover((height - 345) / 50, {240, 242, 246});
        ink.cover((7 - height) / 4, {222, 208, 162});
        const float from_contour = std::abs(height - 20 * static_cast<float>(whole_below(height / 20 + 0.5F)));
        if (texel_ < 5) ink.cover(0.24F * unit(1 - from_contour / (length(slope) * texel_ + 1e-4F)), {70, 56, 30});
        const float in_town = texel_ < 8 ? unit(2.2F + works.house * texel_ / 6) : 0;
        if (texel_ < 1.5F && woods > 0 && height > 8) plant_trees(at, woods, ink);
        ink.cover(in_town, {194, 184, 144});

        const float road_shows = texel_ < 10 ? 1 : 0.55F;
        ink.cover(0.5F * road_shows * unit(works.road + 1.4F), {112, 92, 62});
        ink.cover(road_shows * unit(works.road + 0.5F), {232, 216, 172});
        ink.cover(0.6F * unit(works.house + 1.2F), {70, 48, 38});
        ink.cover(works.house + 0.2F, {176 * works.roof_light, 118 * works.roof_light, 92 * works.roof_light});
        sea.cover(0.5F + from_shore / 6, {214, 234, 238});
        ink.cover(0.5F - from_shore, sea);
        return ink.color(1 + std::clamp(0.24F * (slope.x - slope.y), -0.3F, 0.14F) * unit(from_shore));
    }

    tacmap::Bounds bounds_;
    float texel_;               ///< Its side, in metres.
    std::vector<float> north_;  ///< The heights of the row before.
    std::vector<Works> works_ = std::vector<Works>(std::size_t{side} * side);
    Picture picture_{side, 0, {}};
};

}  // namespace demo
