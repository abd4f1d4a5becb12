// A fog as a scene takes it.
#pragma once

#include <optional>

#include "../detail/fog/planes.hpp"
#include "../map/contact.hpp"

namespace tacmap {

class FogView;

namespace detail {
/// As fog_image_bounds(), or none if there is no fog.
inline std::optional<Bounds> image_bounds_of(const FogView& sight);
}  // namespace detail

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

private:
    friend class Fog;
    friend std::optional<Bounds> detail::image_bounds_of(const FogView& sight);

    explicit FogView(const detail::FogPlanes& planes) : planes_(planes), is_given_(true) {}

    detail::FogPlanes planes_;
    bool is_given_ = false;
};

inline std::optional<Bounds> detail::image_bounds_of(const FogView& sight) {
    return sight ? std::optional(sight.planes_.grid.covered()) : std::nullopt;
}

}  // namespace tacmap
