// What a Minimap draws in one frame, and which layers of it.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>

#include "../map/border.hpp"
#include "../map/draw_contacts.hpp"
#include "../map/draw_ground.hpp"
#include "../map/scale_bar.hpp"
#include "../overlay/draw_entries.hpp"
#include "../shape/draw_shapes.hpp"
#include "../world/images.hpp"
#include "../world/tiles.hpp"
#include "draw_grid.hpp"
#include "draw_pings.hpp"
#include "scene_parts.hpp"

namespace tacmap {

/// What the host wants drawn this frame. Every part may be left out.
struct MapScene {
    std::optional<MapSurface> terrain{};
    TerrainCover terrain_cover = TerrainCover::bounds;
    std::optional<MapSurface> fog{};  ///< The picture of the fog. It is `sight` that hides things.
    std::optional<GridStyle> grid{};
    ContactView<Contact> contacts{};
    ViewerState viewer = ViewerState::playing;  ///< Entries are drawn only while this is `playing`.
    LiveKeys live{};                            ///< Says where the things that entries follow are now.
    std::optional<Camera> camera{};             ///< Its outline is drawn, unless camera_outline() refuses it.
    float ground_height = 0;                    ///< The height of the ground, for the camera's outline.
    OutlineStyle outline{};
    PingLook ping_look{};
    std::optional<Color> background{};  ///< Fills the frame's shape, margins too, under the terrain.
    ShapeView shapes{};                 ///< Drawn over the grid's lines, and under its labels and the contacts.
    SheetView sheet{};                  ///< Its lines are drawn over the grid's, and so are its labels (SCENE-1).
    MarkView marks{};                   ///< Drawn over the contacts and under the entries.
    CalloutView callouts{};             ///< Drawn over everything else.
    /// Hides the contacts, marks, entries and following callouts that are out of sight. It stands in for the marks' own
    /// `sight`. Pings, shapes and ghosts always show (FOG-18 to FOG-20).
    FogView sight{};
    ContactView<Contact> ghosts{};        ///< From Ghosts::out_of_sight(). Drawn just under the contacts.
    std::optional<TilePyramid> tiles{};   ///< Drawn over the terrain, and under the images.
    ArrayView<const MapImage> images{};   ///< Floor plans and insets. Drawn over the tiles, and under the fog.
    std::optional<BorderStyle> border{};  ///< Drawn over all of the map's lines, and under the pings.
    std::optional<ScaleBarStyle> scale_bar{};
};

/// A choice of layers to draw: `{Layer::terrain, Layer::fog}`, or `Layers::all().without({Layer::pings})`.
/// A value that is no Layer chooses nothing (SCENE-3).
class Layers {
public:
    constexpr Layers(std::initializer_list<Layer> chosen = {}) {
        for (const Layer layer : chosen) bits_ |= bit_of(layer);
    }

    /// Chooses every layer, also those that a later release adds.
    static constexpr Layers all() { return from_bits(~std::uint32_t{0}); }

    constexpr Layers with(Layers others) const { return from_bits(bits_ | others.bits_); }
    constexpr Layers without(Layers others) const { return from_bits(bits_ & ~others.bits_); }
    constexpr bool has(Layer layer) const { return (bits_ & bit_of(layer)) != 0; }

private:
    static constexpr std::uint32_t bit_of(Layer layer) {
        const auto place = static_cast<unsigned>(layer);
        return place < 32 ? std::uint32_t{1} << place : 0;
    }

    static constexpr Layers from_bits(std::uint32_t bits) {
        Layers layers;
        layers.bits_ = bits;
        return layers;
    }

    std::uint32_t bits_ = 0;
};

}  // namespace tacmap
