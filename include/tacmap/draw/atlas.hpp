// Where the host's images lie in its textures, so that a mesh can draw many of them in one batch.
#pragma once

#include <optional>

#include "../core/draw.hpp"
#include "../core/font.hpp"
#include "../core/span.hpp"

namespace tacmap {

/// Says which rectangle of a texture holds an image.
struct AtlasEntry {
    ImageId image = 0;    ///< The id that contacts, entries and surfaces use for it.
    ImageId texture = 0;  ///< The id that batches will use for its texture.
    TextureCoordinate top_left{0, 0};
    TextureCoordinate bottom_right{1, 1};
};

/// A spot in a texture that is opaque white.
struct WhiteTexel {
    ImageId texture = 0;
    TextureCoordinate uv{};
};

/// Tells a Mesh which images share a texture. An image that is not listed is a whole texture of its own (MESH-4).
struct Atlas {
    ArrayView<const AtlasEntry> entries{};  ///< Borrowed, in any order.
    /// If set, flat colour is drawn with this texture, so it can share a batch with the sprites that are in it.
    std::optional<WhiteTexel> white{};
    /// If set, texts are measured by it and become triangles. Put it in the sprites' texture to share their batch.
    std::optional<Font> font{};
};

}  // namespace tacmap
