// From the world to a radar that is centred on the viewer and turns with it.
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
#include "../detail/base/plane.hpp"
#include "../detail/batch/radar_kernel.hpp"

namespace tacmap {

/// The defaults are Asheron's Call's (RADAR-8).
struct RadarSettings {
    Pixel center{60, 60};      ///< In the panel's own pixels.
    float radius = 50;         ///< The pixels that the range stands for. With the centre, it stays within 32767.
    float outdoor_range = 75;  ///< In world units, above 1 and at most 1e9. The last unit of it is not shown.
    float indoor_range = 25;
    float dim_height = 5;  ///< A thing this far above or below, or more, is dim.
    WrapPeriod wrap{};     ///< In a world that wraps, each thing is shown the shorter way round (RADAR-11).
};

/// The player whose radar it is. Only radar_contact() reads the last three.
struct RadarViewer {
    WorldPoint3 position{};
    float heading = 0;  ///< The body's, not the camera's, in degrees clockwise from north.
    bool outdoors = true;
    std::optional<HostId> id{};
    std::uint32_t flags = 0;  ///< Its description bits.
    HostId monarch = 0;       ///< As on the wire, 0 is nobody.
};

/// A place as the viewer sees it.
struct RadarOffset {
    float right = 0;
    float forward = 0;
    float up = 0;
};

/// A thing that is on the radar.
class RadarBlip {
public:
    /// Its place among the points of the sweep; 0 from project().
    constexpr std::size_t point_index() const { return record_.index_and_dim & ~detail::sign_bit; }
    /// The same. Where `index` is a macro, as it is after <X11/Xos.h>, call it as `(blip.index)()`.
    constexpr std::size_t(index)() const { return point_index(); }
    /// In the panel's own pixels (RADAR-5).
    constexpr WholePixel pixel() const { return {record_.x, record_.y}; }
    /// It is well above or below the viewer (RADAR-6).
    constexpr bool dim() const { return (record_.index_and_dim & detail::sign_bit) != 0; }

private:
    friend class RadarProjection;
    detail::BlipRecord record_;
};

/// A validated viewer and settings. Make one each frame.
class RadarProjection {
public:
    /// Refuses a non-finite viewer, and settings outside their limits (RADAR-7, RADAR-8).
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

    /// A world point in the viewer's frame (RADAR-3).
    RadarOffset offset_of(WorldPoint3 point) const {
        const WorldPoint3 relative = detail::to_viewer_frame(kernel_, point);
        return {relative.x, relative.y, relative.z};
    }

    /// The blip of a point; none if it is out of range or not finite (RADAR-4, RADAR-7).
    std::optional<RadarBlip> project(WorldPoint3 point) const { return project_offset(offset_of(point)); }

    /// The same for a point that is already in the viewer's frame.
    std::optional<RadarBlip> project_offset(RadarOffset offset) const {
        const WorldPoint3 relative{offset.right, offset.forward, offset.up};
        if (!detail::in_reach(kernel_, relative)) return std::nullopt;
        RadarBlip blip;
        blip.record_ = detail::blip_of_one(kernel_, relative, 0);
        return blip;
    }

    /// project() of every point: returns the blips in order, at the start of `buffer` (RADAR-9).
    /// The buffer has room for one blip a point, and all of that may be overwritten. There are at most 2^31 points.
    /// Too little room is a caller's bug: with assertions off, it leaves out the points beyond the buffer's size.
    Span<RadarBlip> sweep(const PointView& points, Span<RadarBlip> buffer) const {
        static_assert(sizeof(RadarBlip) == sizeof(detail::BlipRecord) && std::is_trivially_copyable_v<RadarBlip>);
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
