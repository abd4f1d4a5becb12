// A route, an area or a zone, as the host describes it for one draw.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/color.hpp"
#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "../core/span.hpp"

namespace tacmap {

/// The most points that an area and its holes may have, not counting each ring's last if it repeats its first (AREA-2).
inline constexpr std::size_t most_area_corners = 4096;

enum class ShapeKind : std::uint8_t {
    route,  ///< An open line through `points` (SHAPE-3).
    area,   ///< The polygon whose corners are `points` (SHAPE-4).
    zone,   ///< The disc of `radius` around `center` (SHAPE-5).
};

/// One piece of an area, as three indices into its points. split_area() makes these.
struct AreaTriangle {
    std::uint16_t a = 0;
    std::uint16_t b = 0;
    std::uint16_t c = 0;
};

/// Something that lies flat on the map, in world units. It borrows its points and triangles.
/// A draw skips a shape that has a non-finite point, centre or radius (SHAPE-1, SHAPE-2).
struct MapShape {
    ShapeKind kind = ShapeKind::route;
    std::optional<HostId> id{};   ///< Each of its commands carries this.
    std::optional<Color> fill{};  ///< With none, it is not filled. A route never is.
    std::optional<Color> line{};  ///< With none, it has no line.
    /// The line's width, in logical units. No line is drawn unless it is finite and above zero.
    float width = 1;
    ArrayView<const WorldPoint> points{};
    ArrayView<const AreaTriangle> triangles{};  ///< From split_area(). An area with none is skipped.
    WorldPoint center{};
    float radius = 0;      ///< A negative one counts as zero, so a zone may close too far.
    bool outside = false;  ///< If true, a zone's fill covers all of the map except the disc.
    /// For an area with holes, the index in `points` at which each begins, as split_area() was given (AREA-3).
    ArrayView<const std::uint32_t> hole_starts{};

    /// A route's casing: a wider line under its own, so that it shows on any ground (ROUTE-1).
    std::optional<Color> casing{};
    float casing_width = 1;  ///< How far that shows on each side, in logical units.
    /// With both above zero, a route is dashed. They are logical units, counted from its first point (ROUTE-2).
    float dash = 0;
    float gap = 0;
    /// So many world units at a route's start are left out. travelled_along() says where a player is (ROUTE-3).
    float travelled = 0;
};

/// A route through `points`, with a line `width` logical units wide. In a world that wraps, each step goes the
/// shorter way round (SHAPE-6).
inline MapShape route_shape(ArrayView<const WorldPoint> points TACMAP_DETAIL_LIFETIMEBOUND, Color line,
                            float width = 1) {
    return {ShapeKind::route, std::nullopt, std::nullopt, line, width, points};
}

/// An area, with the `triangles` that split_area() gave for its `points`.
inline MapShape area_shape(ArrayView<const WorldPoint> points TACMAP_DETAIL_LIFETIMEBOUND,
                           ArrayView<const AreaTriangle> triangles TACMAP_DETAIL_LIFETIMEBOUND,
                           std::optional<Color> fill, std::optional<Color> line = std::nullopt) {
    return {ShapeKind::area, std::nullopt, fill, line, 1, points, triangles};
}

/// An area with holes. Its line goes round the edge and round each hole.
inline MapShape area_shape(ArrayView<const WorldPoint> points TACMAP_DETAIL_LIFETIMEBOUND,
                           ArrayView<const std::uint32_t> hole_starts TACMAP_DETAIL_LIFETIMEBOUND,
                           ArrayView<const AreaTriangle> triangles TACMAP_DETAIL_LIFETIMEBOUND,
                           std::optional<Color> fill, std::optional<Color> line) {
    return {ShapeKind::area, std::nullopt, fill, line, 1, points, triangles, {}, 0, false, hole_starts};
}

/// A disc. Set `outside` on the result to shade the rest of the map instead.
inline MapShape zone_shape(WorldPoint center, float radius, std::optional<Color> fill,
                           std::optional<Color> line = std::nullopt) {
    return {ShapeKind::zone, std::nullopt, fill, line, 1, {}, {}, center, radius};
}

}  // namespace tacmap
