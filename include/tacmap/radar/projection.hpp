// Converts places in the world to pixels on a radar that is centred on the viewer and turns with them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "../core/ids.hpp"
#include "../core/point_view.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/wrap.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/base/plane.hpp"
#include "../detail/batch/radar_kernel.hpp"

namespace tacmap {

/// A radar's size and range. The defaults are those of Asheron's Call (RADAR-8).
struct RadarSettings {
    Pixel center{60, 60};  ///< Where the viewer is, in logical pixels from the panel's top-left corner.
    /// How many pixels the range stands for. No part of that circle may be beyond pixel 32767, either way.
    float radius = 50;
    /// How far the radar reaches outdoors and indoors, in world units: above 1 and at most 1e9.
    /// Things within the last unit of the range are not shown.
    float outdoor_range = 75;
    float indoor_range = 25;
    float dim_height = 5;  ///< A thing at least this many world units above or below the viewer is dim.
    WrapPeriod wrap{};     ///< In a world that wraps, each thing is shown the shorter way round (RADAR-11).
};

/// The player whose radar it is. `id`, `flags` and `monarch` matter only to the rules in classify.hpp.
struct RadarViewer {
    WorldPoint3 position{};
    float heading = 0;     ///< The body's, not the camera's, in degrees clockwise from north.
    bool outdoors = true;  ///< Chooses between the two ranges.
    std::optional<HostId> id{};
    std::uint32_t flags = 0;  ///< Bits from object_flag.
    HostId monarch = 0;       ///< The head of the viewer's allegiance. As on the wire, 0 means nobody.
};

/// Where a place is from the viewer, in world units.
struct RadarOffset {
    float right = 0;
    float forward = 0;
    float up = 0;
};

/// A thing that is on the radar.
class RadarBlip {
public:
    /// Which of the points given to sweep() this is. It is 0 for a blip from project().
    constexpr std::size_t point_index() const { return record_.index_and_dim & ~detail::sign_bit; }
    /// The same as point_index(). If `index` is a macro, as it is after <X11/Xos.h>, write `(blip.index)()`.
    constexpr std::size_t(index)() const { return point_index(); }
    /// In logical pixels from the panel's top-left corner (RADAR-5).
    constexpr WholePixel pixel() const { return {record_.x, record_.y}; }
    /// True if it is well above or below the viewer (RADAR-6).
    constexpr bool dim() const { return (record_.index_and_dim & detail::sign_bit) != 0; }

private:
    friend class RadarProjection;
    detail::BlipRecord record_;
};

/// A viewer and settings that have been checked, and can turn places into blips. Make one each frame.
class RadarProjection {
public:
    /// Refuses a non-finite position or heading, and settings outside their limits (RADAR-7, RADAR-8).
    static Result<RadarProjection> create(const RadarViewer& viewer, const RadarSettings& settings = {}) {
        if (!is_finite(viewer.position)) return Error::point_not_finite;
        if (!detail::all_finite(viewer.heading)) return Error::heading_not_finite;
        if (!within_limits(settings)) return Error::bad_radar_settings;
        if (!detail::is_valid(settings.wrap)) return Error::bad_wrap;
        return RadarProjection(viewer, settings);
    }

    float heading() const { return heading_; }
    Pixel center() const { return kernel_.center; }
    float radius() const { return radius_; }

    /// Gives how far a point is to the right of, ahead of and above the viewer (RADAR-3).
    RadarOffset offset_of(WorldPoint3 point) const {
        const WorldPoint3 relative = detail::to_viewer_frame(kernel_, point);
        return {relative.x, relative.y, relative.z};
    }

    /// Gives a point's blip, or none if the point is out of range or not finite (RADAR-4, RADAR-7).
    std::optional<RadarBlip> project(WorldPoint3 point) const { return project_offset(offset_of(point)); }

    /// Like project(), for a point that is already given as an offset from the viewer.
    std::optional<RadarBlip> project_offset(RadarOffset offset) const {
        const WorldPoint3 relative{offset.right, offset.forward, offset.up};
        if (!detail::in_reach(kernel_, relative)) return std::nullopt;
        RadarBlip blip;
        blip.record_ = detail::blip_of_one(kernel_, relative, 0);
        return blip;
    }

    /// Does project() for up to 2^31 points. Returns the blips of those in range, in order, at the start of `buffer`.
    /// `buffer` must have room for a blip for every point, and all of that room may be overwritten. Too little room
    /// trips TACMAP_ASSERT. With assertions off, the points beyond the buffer's size are left out (RADAR-9).
    template <class = detail::OnUse>
    Span<RadarBlip> sweep(const PointView& points, Span<RadarBlip> buffer) const {
        static_assert(sizeof(RadarBlip) == sizeof(detail::BlipRecord) && detail::is_plain<RadarBlip>);
        const std::size_t room = detail::lesser<std::size_t>(buffer.size(), detail::sign_bit);
        const std::size_t count = detail::room_for(points.size(), room);
        return {buffer.data(), detail::sweep_many(kernel_, detail::lanes_of(points), count, buffer.data())};
    }

private:
    RadarProjection(const RadarViewer& viewer, const RadarSettings& settings)
        : heading_(viewer.heading), radius_(settings.radius) {
        const float range = viewer.outdoors ? settings.outdoor_range : settings.indoor_range;
        const detail::Vec forward = detail::bearing(detail::wide(viewer.heading));
        kernel_.viewer = viewer.position;
        kernel_.sine = static_cast<float>(forward.x);
        kernel_.cosine = static_cast<float>(forward.y);
        kernel_.reach_squared = (range - 1) * (range - 1);
        kernel_.scale = settings.radius / range;
        kernel_.dim_height = settings.dim_height;
        kernel_.center = settings.center;
        kernel_.wrap = settings.wrap;
    }

    static bool within_limits(const RadarSettings& settings) {
        const auto is_range = [](float range) { return detail::all_finite(range) && range > 1 && range <= 1e9F; };
        const auto fits = [&](float middle) { return detail::magnitude(middle) + settings.radius <= 32767; };
        return is_finite(settings.center) && detail::is_positive(settings.radius) && fits(settings.center.x) &&
               fits(settings.center.y) && is_range(settings.outdoor_range) && is_range(settings.indoor_range) &&
               detail::all_finite(settings.dim_height) && settings.dim_height >= 0;
    }

    detail::RadarKernel kernel_;
    float heading_;
    float radius_;
};

}  // namespace tacmap
