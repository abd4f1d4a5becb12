// The work that tacmap and its peers are given. Plain data, so that the peers can be compiled with other flags.
#pragma once

#include <cstddef>
#include <cstdint>

#include <tacmap/core/geometry.hpp>

namespace bench {

using tacmap::Pixel;
using tacmap::WorldPoint;
using tacmap::WorldPoint3;

/// What an engine might keep for each unit.
struct Entity {
    std::uint64_t id;
    WorldPoint3 position;
    float the_rest[11];
};
static_assert(sizeof(Entity) == 64);

struct DoublePoint {
    double x, y, z;
};

/// The doubles are this far along each axis, which is subtracted before they are narrowed.
inline constexpr double far_origin = 1e7;

enum class Layout { packed, entities, separate, doubles };

/// The same points in every layout, and which of them to read. Packed is `pairs`, or `triples` for the radar.
struct Points {
    Layout layout;
    std::size_t count;
    const WorldPoint* pairs;
    const WorldPoint3* triples;
    const Entity* entities;
    const float *x, *y, *z;
    const DoublePoint* doubles;
};

/// Takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy).
struct MapJob {
    float xx, xy, dx;
    float yx, yy, dy;
};

struct RadarJob {
    WorldPoint3 viewer;
    float sine, cosine;
    float reach_squared, scale, dim_height;
    Pixel center;
};

/// As large as tacmap::RadarBlip, and holding the same.
struct Blip {
    std::uint32_t index_and_dim;
    std::int16_t x, y;
};
inline constexpr std::uint32_t dim_bit = 0x80000000U;

struct GridJob {
    WorldPoint south_west;
    WorldPoint cells_a_unit;
    std::int32_t divisions;
};

/// A rival. What it cannot express is null.
struct Peer {
    const char* name;
    bool reads_any_layout;
    void (*project)(MapJob, const Points&, Pixel*);
    void (*project_turned)(MapJob, const Points&, Pixel*);
    std::size_t (*sweep)(RadarJob, const Points&, Blip*);
    void (*cells)(GridJob, const Points&, std::int32_t*);
};

extern const Peer loop_peer, branchless_peer, blocked_peer, glm_peer, eigen_peer;

/// Moves bytes with the CPU's widest vectors. The size is a multiple of 128.
void copy_bytes(const void* from, std::size_t size, void* to);

}  // namespace bench
