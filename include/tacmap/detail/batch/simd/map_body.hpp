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
    static constexpr bool lags = false;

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

/// Points whose north follows their east, as in a pixel, so they need not be taken apart. `wide` means doubles here.
template <bool Turned, Layout Kind>
struct MapPairs {
    MapAxis both;
    Doubles origin;
    const unsigned char* first;
    std::size_t stride;

    TACMAP_DETAIL_STEP Floats read(std::size_t index) const {
        if constexpr (Kind == Layout::pairs) {
            Floats pairs;
            std::memcpy(&pairs, first + index * sizeof(WorldPoint), sizeof pairs);
            return pairs;
        } else if constexpr (Kind == Layout::scattered) {
            return gather_pairs(first + index * stride, stride);
        } else {
            const Wide stored = gather_double_pairs(first + index * stride, stride);
            return to_floats({stored.low - origin, stored.high - origin});
        }
    }

    TACMAP_DETAIL_STEP void write(Floats pairs, Pixel* to, std::size_t count) const {
        const Floats offset = pairs - both.anchor;
        const Floats projected = Turned ? both.turned(offset, swap_pairs(offset)) : both.plain(offset);
        std::memcpy(static_cast<void*>(to), &projected, count * sizeof(Pixel));
    }

    TACMAP_DETAIL_STEP void project_half_block(std::size_t index, Pixel* pixels) const {
        write(read(index), pixels + index, width / 2);
    }

    TACMAP_DETAIL_STEP void project_block(std::size_t index, Pixel* pixels) const {
        project_half_block(index, pixels);
        project_half_block(index + width / 2, pixels);
    }

    /// There is at least a block. A store across a cache line costs double, so all but the ends are aligned, and the
    /// ends overlap them.
    TACMAP_DETAIL_STEP void project(std::size_t count, Pixel* pixels) const {
        // Half a million cache lines outgrow the caches, and memory streams best to a loop with a single load.
        if (Kind == Layout::scattered && stride >= 64 && count >= 500000) {
            for (std::size_t i = 0; i < count; ++i) write(gather_pairs(first + i * stride, 0), pixels + i, 1);
            return;
        }
        constexpr std::size_t half = width / 2;
        project_half_block(0, pixels);
        std::size_t i = half - reinterpret_cast<std::uintptr_t>(pixels) / sizeof(Pixel) % half;
        if constexpr (Kind == Layout::pairs) {
            for (; i + cached_points < count; i += width) {
                prefetch_ahead(first + i * sizeof(WorldPoint), sizeof(WorldPoint));
                project_block(i, pixels);
            }
        }
        for (; i + width <= count; i += width) project_block(i, pixels);
        project_block(count - width, pixels);
    }
};

template <Layout Kind>
TACMAP_DETAIL_STEP std::size_t project_pairs(const MapKernel& map, const Lanes& points, std::size_t count,
                                             Pixel* pixels) {
    const MapAxis both{splat_pair(map.anchor.x, map.anchor.y), splat_pair(map.xx, map.yy), splat_pair(map.xy, map.yx),
                       splat_pair(map.anchor_pixel.x, map.anchor_pixel.y)};
    const Doubles origin = splat_pair(points.east.origin, points.north.origin);
    if (map.turned) {
        MapPairs<true, Kind>{both, origin, points.east.first, points.east.stride}.project(count, pixels);
    } else {
        MapPairs<false, Kind>{both, origin, points.east.first, points.east.stride}.project(count, pixels);
    }
    return count;
}

/// `map` has the lanes' signs in it. Returns how many points it took.
template <class = OnUse>
TACMAP_DETAIL_KERNEL std::size_t project_blocks(Tag, const MapKernel& map, const Lanes& points, std::size_t count,
                                                Pixel* pixels) {
    if (count < width) return 0;
    if (gap(points.east, points.north) == sizeof(float) && !goes_through_double(points)) {
        return points.east.stride == sizeof(WorldPoint) ? project_pairs<Layout::pairs>(map, points, count, pixels)
                                                        : project_pairs<Layout::scattered>(map, points, count, pixels);
    }
    if (gap(points.east, points.north) == sizeof(double) && points.doubles) {
        return project_pairs<Layout::wide>(map, points, count, pixels);
    }
    MapBlocks kernel{{splat(map.anchor.x), splat(map.xx), splat(map.xy), splat(map.anchor_pixel.x)},
                     {splat(map.anchor.y), splat(map.yy), splat(map.yx), splat(map.anchor_pixel.y)},
                     map.turned,
                     pixels};
    return for_each_block(kernel, points, count);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif
