// The radar's sweep of many points at once, with no branch on the data. radar_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// shorter_way_round() for offsets of less than one and a half periods, as those between points on the map are.
struct WrapAxis {
    Floats sign;         ///< The lane's, which decides the way that half a period goes.
    Floats least, most;  ///< Limits on twice an offset that already is the shorter way.
    Ints period;         ///< A float's bits.

    /// Sets lanes of `missed` where one period was not enough.
    TACMAP_DETAIL_STEP Floats shorten(Floats unsigned_offset, Ints& missed) const {
        const Floats offset = product(unsigned_offset, sign);
        const Floats twice = opaque(offset + offset);
        const Floats shorter =
            opaque(offset - period_where(opaque(most < twice))) + period_where(opaque(twice < least));
        const Floats twice_shorter = opaque(opaque(shorter) + shorter);
        missed = missed | opaque(most < twice_shorter) | opaque(twice_shorter < least);
        return product(shorter, sign);
    }

    TACMAP_DETAIL_STEP Floats period_where(Ints mask) const {
        const Ints bits = period & mask;
        Floats value;
        std::memcpy(&value, &bits, sizeof value);
        return value;
    }
};

TACMAP_DETAIL_STEP WrapAxis wrap_axis(const Lane& lane, float period) {
    const std::uint32_t bits = bits_of(period) & ~sign_bit;
    const auto least = bit_cast<float>((bits != 0 ? bits : infinity_bits) | sign_bit);
    const auto most = bit_cast<float>(bits != 0 ? bits - 1 : infinity_bits);
    return {splat(signed_as(lane, 1.0F)), splat(least), splat(most), splat(static_cast<std::int32_t>(bits))};
}

/// One block's work is a chain too long for the CPU to overlap with the next, so it is cut into three stages, and each
/// call of take() gives each stage a different block. At first the later stages hold blocks of which nothing is seen.
template <bool Wraps>
struct RadarBlocks {
    static constexpr bool reads_up_and_indices = true;
    static constexpr bool lags = true;

    struct Relative {
        Floats right, forward;
        Ints height, indices;
    };
    struct Blips {
        Ints index_and_dim, pixel, seen;
    };

    Floats viewer_east, viewer_north, viewer_up;
    Floats east_sine, east_cosine, north_sine, north_cosine;  ///< Each has its lane's sign.
    Floats reach_squared, scale, center_x, center_y;
    Ints highest_bright, infinity;  ///< As magnitude_bits().
    unsigned char* next;
    Relative relative;
    Blips blips;
    WrapAxis east_wrap, north_wrap;
    Ints missed;

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        store_blips<Kind>();
        place_blips();
        Floats east = block.east - viewer_east;
        Floats north = block.north - viewer_north;
        if constexpr (Wraps) {
            east = east_wrap.shorten(east, missed);
            north = north_wrap.shorten(north, missed);
        }
        relative.right = product(east, east_cosine) - product(north, north_sine);
        relative.forward = product(east, east_sine) + product(north, north_cosine);
        relative.height = magnitude_bits(block.up - viewer_up);
        relative.indices = block.indices;
    }

    template <Layout Kind>
    TACMAP_DETAIL_STEP void catch_up() {
        store_blips<Kind>();
        place_blips();
        store_blips<Kind>();
    }

    TACMAP_DETAIL_STEP void place_blips() {
        const Floats right = relative.right;
        const Floats forward = relative.forward;
        // Opaque on both sides, the comparison stays the CPU's own, which is false for a NaN even under -ffast-math.
        const Floats distance_squared = opaque(product(right, right) + product(forward, forward));
        blips.seen = opaque(distance_squared < reach_squared) & (relative.height < infinity);
        blips.index_and_dim = relative.indices | ((highest_bright - relative.height) & splat(INT32_MIN));
        blips.pixel =
            join_halves(truncated(center_x + product(right, scale)), truncated(center_y - product(forward, scale)));
    }

    template <Layout Kind>
    TACMAP_DETAIL_STEP void store_blips() {
        next = store_kept<Kind>(next, blips.index_and_dim, blips.pixel, blips.seen);
    }
};

template <bool Wraps>
TACMAP_DETAIL_STEP std::size_t sweep_as(const RadarKernel& radar, const Lanes& points, std::size_t count,
                                        unsigned char*& next) {
    const Ints infinity = opaque(splat(static_cast<std::int32_t>(infinity_bits)));
    RadarBlocks<Wraps> kernel{splat(signed_as(points.east, radar.viewer.x)),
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
                              infinity,
                              next,
                              {{}, {}, infinity, {}},
                              {},
                              wrap_axis(points.east, radar.wrap.x),
                              wrap_axis(points.north, radar.wrap.y),
                              {}};
    const std::size_t taken = for_each_block(kernel, points, count);
    const Ints missed = kernel.missed;
    const Ints nothing{};
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): lanes of integers have no padding.
    if (Wraps && std::memcmp(&missed, &nothing, sizeof missed) != 0) return 0;
    next = kernel.next;
    return taken;
}

/// Writes BlipRecords from `next` on and moves it past them. Returns how many points it took.
/// It takes none if a point is several times round a world that wraps.
template <class = OnUse>
TACMAP_DETAIL_KERNEL std::size_t sweep_blocks(Tag, const RadarKernel& radar, const Lanes& points, std::size_t count,
                                              unsigned char*& next) {
    const bool wraps = radar.wrap.x != 0 || radar.wrap.y != 0;
    return wraps ? sweep_as<true>(radar, points, count, next) : sweep_as<false>(radar, points, count, next);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif
