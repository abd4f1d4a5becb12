// Where the host's images lie in its textures, so that a mesh can draw many of them in one batch.
#pragma once

#include <cstddef>
#include <optional>

#include "../core/draw.hpp"
#include "../core/span.hpp"
#include "../detail/base/plane.hpp"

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
    ArrayView<const AtlasEntry> entries{};  ///< Borrowed. A long list is searched faster if it is sorted by image.
    /// If set, flat colour is drawn with this texture, so it can share a batch with the sprites that are in it.
    std::optional<WhiteTexel> white{};
};

namespace detail {
class AtlasIndex {
public:
    AtlasIndex() = default;
    explicit AtlasIndex(Span<const AtlasEntry> entries) : entries_(entries) {
        for (std::size_t i = 1; i < entries.size(); ++i) sorted_ = sorted_ && entries[i - 1].image <= entries[i].image;
    }

    /// The first entry for the image.
    AtlasEntry find(ImageId image) const {
        std::size_t low = 0;
        for (std::size_t high = entries_.size(); sorted_ && low < high;) {
            const std::size_t middle = low + (high - low) / 2;
            if (entries_[middle].image < image) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        while (!sorted_ && low < entries_.size() && entries_[low].image != image) ++low;
        return low < entries_.size() && entries_[low].image == image ? entries_[low] : AtlasEntry{image, image};
    }

private:
    Span<const AtlasEntry> entries_;
    bool sorted_ = true;
};

/// A coordinate in the image as one in its texture.
inline TextureCoordinate in_texture(const AtlasEntry& entry, Vec uv) {
    const auto along = [](float from, float to, double part) {
        return narrow(wide(from) + mul(wide(to) - wide(from), part));
    };
    return {along(entry.top_left.u, entry.bottom_right.u, uv.x), along(entry.top_left.v, entry.bottom_right.v, uv.y)};
}
}  // namespace detail

}  // namespace tacmap
