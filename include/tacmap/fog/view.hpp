// A fog as a scene takes it.
#pragma once

#include <optional>

#include "../detail/fog/planes.hpp"
#include "../map/contact.hpp"

namespace tacmap {

/// The fog that a scene is given, or none: `scene.sight = fog`. It reads the fog's memory, which must outlive it, and
/// so follows every update. The default one hides nothing (FOG-18).
class FogView {
public:
    FogView() = default;

    /// True if it was made from a fog.
    explicit operator bool() const { return is_given_; }

    /// Whether a thing at a point shows. A value that is no InFog counts as `hidden`.
    TACMAP_DETAIL_INLINE bool shows(WorldPoint point, InFog in_fog = InFog::hidden) const {
        if (!is_given_ || in_fog == InFog::shown) return true;
        return planes_.is_at_least(in_fog == InFog::shown_if_explored ? FogState::explored : FogState::visible, point);
    }

    /// The ground that the fog's image covers, as fog_image_bounds() gives it.
    std::optional<Bounds> image_bounds() const {
        return is_given_ ? std::optional(planes_.grid.covered()) : std::nullopt;
    }

private:
    friend class Fog;

    explicit FogView(const detail::FogPlanes& planes) : planes_(planes), is_given_(true) {}

    detail::FogPlanes planes_;
    bool is_given_ = false;
};

}  // namespace tacmap
