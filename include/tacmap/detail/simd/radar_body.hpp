// The radar's sweep of many points at once, with no branch on the data. radar_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

struct RadarBlocks {
    static constexpr bool reads_up_and_indices = true;

    Floats viewer_east, viewer_north, viewer_up;
    Floats east_sine, east_cosine, north_sine, north_cosine;  ///< Each has its lane's sign.
    Floats reach_squared, scale, center_x, center_y;
    Ints highest_bright, infinity;  ///< As magnitude_bits().
    unsigned char* next;

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        const Floats east = block.east - viewer_east;
        const Floats north = block.north - viewer_north;
        const Floats right = product(east, east_cosine) - product(north, north_sine);
        const Floats forward = product(east, east_sine) + product(north, north_cosine);
        const Ints height = magnitude_bits(block.up - viewer_up);

        // Opaque on both sides, the comparison stays the CPU's own, which is false for a NaN even under -ffast-math.
        const Floats distance_squared = opaque(product(right, right) + product(forward, forward));
        const Ints seen = opaque(distance_squared < reach_squared) & (height < infinity);

        const Ints dim = (highest_bright - height) & splat(INT32_MIN);
        const Ints x = truncated(center_x + product(right, scale));
        const Ints y = truncated(center_y - product(forward, scale));
        next = store_kept<Kind>(next, block.indices | dim, join_halves(x, y), seen);
    }
};

/// Writes BlipRecords from `next` on and moves it past them. Returns how many points it took.
TACMAP_DETAIL_KERNEL std::size_t sweep_blocks(Tag, const RadarKernel& radar, const Lanes& points, std::size_t count,
                                              unsigned char*& next) {
    RadarBlocks kernel{splat(signed_as(points.east, radar.viewer.x)),
                       splat(signed_as(points.north, radar.viewer.y)),
                       splat(signed_as(points.up, radar.viewer.z)),
                       splat(signed_as(points.east, radar.sine)),
                       splat(signed_as(points.east, radar.cosine)),
                       splat(signed_as(points.north, radar.sine)),
                       splat(signed_as(points.north, radar.cosine)),
                       splat(radar.reach_squared),
                       splat(radar.scale),
                       splat(radar.center.x),
                       splat(radar.center.y),
                       magnitude_bits(splat(radar.dim_height)) - splat(1),
                       opaque(splat(static_cast<std::int32_t>(infinity_bits))),
                       next};
    const std::size_t taken = for_each_block(kernel, points, count);
    next = kernel.next;
    return taken;
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif
