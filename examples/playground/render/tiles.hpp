// The textures of the open world's tiles. They are painted as they come into view, a few in each frame.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tacmap/world/tiles.hpp>

#include "../art/images.hpp"
#include "../art/tile.hpp"
#include "../game/log.hpp"

namespace demo {

class Tiles {
public:
    Tiles(Platform& platform, const Country& country) : platform_(platform), country_(country) {
        while (slots_.empty()) paint_some_of({});  // Level 0 stands in for every tile, so it is always there.
    }

    /// On a dense screen a texel may cover more than a pixel, which keeps down the number of tiles in view.
    tacmap::TilePyramid pyramid(float ui_scale) const {
        const auto pixels = static_cast<std::uint32_t>(TilePainter::side * std::max(1.0F, 0.7F * ui_scale));
        return {pixels, 8, [this](tacmap::MapTile tile) { return find(tile); }};
    }

    std::optional<tacmap::ImageId> find(tacmap::MapTile tile) const {
        const auto slot =
            std::find_if(slots_.begin(), slots_.end(), [tile](const Slot& one) { return one.tile == tile; });
        if (slot == slots_.end()) return std::nullopt;
        return first_tile_texture + static_cast<tacmap::ImageId>(slot - slots_.begin());
    }

    /// Asks for the tiles of a view, and gives them, nearest its centre first.
    std::vector<tacmap::MapTile> want(const tacmap::MapProjection& map) {
        std::vector<tacmap::MapTile> tiles(most_tiles / 2 - 1);
        tiles.resize(std::min(tiles.size(), *tacmap::tiles_in_view(map, pyramid(map.view().ui_scale), tiles)));
        wanted_.insert(wanted_.end(), tiles.begin(), tiles.end());
        return tiles;
    }

    /// Call it once a frame, after want(). It paints for about `time`.
    void load(Millis time) {
        const Millis now = platform_.now();
        for (const tacmap::MapTile tile : wanted_) {
            if (const auto image = find(tile)) slots_[*image - first_tile_texture].wanted_in = frame_;
        }
        bool complete = true;
        for (const tacmap::MapTile tile : wanted_) {
            while (!find(tile) && platform_.now() - now <= time) paint_some_of(tile);
            complete = complete && find(tile);
        }
        if (!wanted_.empty())
            log_state_("tiles: level " + std::to_string(wanted_[0].level) + (complete ? " loaded" : " loading"));
        wanted_.clear();
        ++frame_;
    }

private:
    static constexpr std::size_t most_tiles = 256;

    struct Slot {
        tacmap::MapTile tile;
        std::uint64_t wanted_in = 0;  ///< The last frame that had it in view.
    };

    /// A tile that has been begun is finished first.
    void paint_some_of(tacmap::MapTile tile) {
        if (!painter_) painter_.emplace(country_, *tacmap::tile_bounds(world_bounds, painted_ = tile));
        painter_->paint_row();
        if (!painter_->is_done()) return;
        const auto is_staler = [](const Slot& a, const Slot& b) { return a.wanted_in < b.wanted_in; };
        Slot& slot = slots_.size() < most_tiles ? slots_.emplace_back()
                                                : *std::min_element(slots_.begin() + 1, slots_.end(), is_staler);
        slot = {painted_, frame_};
        platform_.set_texture(find(painted_).value_or(first_tile_texture), painter_->picture());
        painter_.reset();
    }

    Platform& platform_;
    const Country& country_;
    std::vector<Slot> slots_;
    std::vector<tacmap::MapTile> wanted_;
    std::optional<TilePainter> painter_;
    tacmap::MapTile painted_;
    std::uint64_t frame_ = 0;
    ChangeLog log_state_{""};
};

}  // namespace demo
