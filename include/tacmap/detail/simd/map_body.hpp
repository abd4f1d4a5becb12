// project_one() of many points at once. map_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// One coordinate of a pixel, or both in turn. `along` scales the same axis of the world, and `across` the other.
struct MapAxis {
    Floats anchor, along, across, anchor_pixel;

    TACMAP_DETAIL_STEP Floats plain(Floats offset) const { return product(offset, along) + anchor_pixel; }
    TACMAP_DETAIL_STEP Floats turned(Floats offset, Floats other_offset) const {
        return (product(offset, along) + product(other_offset, across)) + anchor_pixel;
    }
};

struct MapBlocks {
    static constexpr bool reads_up_and_indices = false;

    MapAxis x, y;
    bool turned;
    Pixel* next;

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        const Floats east = block.east - x.anchor;
        const Floats north = block.north - y.anchor;
        if (turned) {
            store_block<Kind>(next, as_ints(x.turned(east, north)), as_ints(y.turned(north, east)));
        } else {
            store_block<Kind>(next, as_ints(x.plain(east)), as_ints(y.plain(north)));
        }
        next += width;
    }
};

/// Half a block of points whose north follows their east, as in a pixel, so they need not be taken apart.
template <bool Turned, bool Packed>
TACMAP_DETAIL_STEP void project_pairs(const MapAxis& both, const unsigned char* from, std::size_t stride, Pixel* to) {
    Floats pairs;
    if constexpr (Packed) {
        std::memcpy(&pairs, from, sizeof pairs);
    } else {
        pairs = gather_pairs(from, stride);
    }
    const Floats offset = pairs - both.anchor;
    const Floats pixels = Turned ? both.turned(offset, swap_pairs(offset)) : both.plain(offset);
    std::memcpy(static_cast<void*>(to), &pixels, sizeof pixels);
}

/// There is at least a block. A store across a cache line costs double, so all but the ends are aligned, and the ends
/// overlap them.
template <bool Turned, bool Packed>
TACMAP_DETAIL_STEP void project_all_pairs(const MapAxis& both, const Lane& east, std::size_t count, Pixel* pixels) {
    constexpr std::size_t half = width / 2;
    const std::size_t stride = Packed ? sizeof(WorldPoint) : east.stride;
    const unsigned char* const first = east.first;
    project_pairs<Turned, Packed>(both, first, stride, pixels);
    std::size_t i = half - reinterpret_cast<std::uintptr_t>(pixels) / sizeof(Pixel) % half;
    for (; i + width <= count; i += width) {
        project_pairs<Turned, Packed>(both, first + i * stride, stride, pixels + i);
        project_pairs<Turned, Packed>(both, first + (i + half) * stride, stride, pixels + i + half);
    }
    project_pairs<Turned, Packed>(both, first + (count - width) * stride, stride, pixels + count - width);
    project_pairs<Turned, Packed>(both, first + (count - half) * stride, stride, pixels + count - half);
}

/// `map` has the lanes' signs in it. Returns how many points it took.
TACMAP_DETAIL_KERNEL std::size_t project_blocks(Tag, const MapKernel& map, const Lanes& points, std::size_t count,
                                                Pixel* pixels) {
    if (count < width) return 0;
    if (gap(points.east, points.north) != sizeof(float) || goes_through_double(points)) {
        MapBlocks kernel{{splat(map.anchor.x), splat(map.xx), splat(map.xy), splat(map.anchor_pixel.x)},
                         {splat(map.anchor.y), splat(map.yy), splat(map.yx), splat(map.anchor_pixel.y)},
                         map.turned,
                         pixels};
        return for_each_block(kernel, points, count);
    }
    const MapAxis both{splat_pair(map.anchor.x, map.anchor.y), splat_pair(map.xx, map.yy), splat_pair(map.xy, map.yx),
                       splat_pair(map.anchor_pixel.x, map.anchor_pixel.y)};
    const bool packed = points.east.stride == sizeof(WorldPoint);
    if (map.turned && packed) project_all_pairs<true, true>(both, points.east, count, pixels);
    if (map.turned && !packed) project_all_pairs<true, false>(both, points.east, count, pixels);
    if (!map.turned && packed) project_all_pairs<false, true>(both, points.east, count, pixels);
    if (!map.turned && !packed) project_all_pairs<false, false>(both, points.east, count, pixels);
    return count;
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif
