// The loop that feeds every kernel: a view's points, a block at a time. sets.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// A product that is rounded before anything is added to it.
TACMAP_DETAIL_STEP Floats product(Floats a, Floats b) { return opaque(a * b); }

/// The bits without the sign. They order as the magnitudes do, with infinity and then NaN last.
TACMAP_DETAIL_STEP Ints magnitude_bits(Floats value) { return opaque(as_ints(value)) & splat(0x7FFFFFFF); }

/// A block of points without their lanes' signs, and their indices in the view.
template <Layout>
struct Block {
    Floats east, north, up;
    Ints indices;
};

/// read_lane() of a block, but for its sign: see signed_as().
template <Layout Kind>
TACMAP_DETAIL_STEP Floats read_block(const Lane& lane, bool doubles, std::size_t offset, std::size_t stride) {
    const unsigned char* const first = lane.first + offset;
    if constexpr (Kind < Layout::scattered) {
        return load_packed<Kind>(first);
    } else if constexpr (Kind == Layout::scattered) {
        return gather_floats(first, stride);
    } else {
        const Wide stored = doubles ? gather_doubles(first, stride) : widen(gather_floats(first, stride));
        return to_floats({stored.low - splat(lane.origin), stored.high - splat(lane.origin)});
    }
}

/// Asks for a later packed block, a page or more after the one at `first`.
TACMAP_DETAIL_STEP void prefetch_ahead([[maybe_unused]] const unsigned char* first,
                                       [[maybe_unused]] std::size_t stride) {
#ifdef __GNUC__
    constexpr std::size_t points_ahead = 512;
    static_assert(points_ahead + width <= cached_points, "the block must be in the view");
    __builtin_prefetch(first + points_ahead * stride);
    if (width * stride > 64) __builtin_prefetch(first + points_ahead * stride + 64);
#endif
}

/// Moves `block` on to the points at `offset`.
template <Layout Kind, class Kernel>
TACMAP_DETAIL_STEP void take_block(Kernel& kernel, Block<Kind>& block, const Lanes& points, std::size_t offset,
                                   std::size_t stride) {
    block.east = read_block<Kind>(points.east, points.doubles, offset, stride);
    block.north = read_block<Kind>(points.north, points.doubles, offset, stride);
    if constexpr (Kernel::reads_up_and_indices) {
        const bool has_up = Kind == Layout::triples || (Kind != Layout::pairs && points.up.first != nullptr);
        if (has_up) block.up = read_block<Kind>(points.up, points.doubles, offset, stride);
        block.indices = block.indices + splat(static_cast<std::int32_t>(width));
    }
    kernel.take(block);
}

// The lanes are a copy, so that the compiler need not load them again after each store.
template <Layout Kind, class Kernel>
TACMAP_DETAIL_STEP void take_blocks(Kernel& kernel, Lanes points, std::size_t blocks) {
    const std::size_t stride = Kind < Layout::scattered ? sizeof(float) * floats_a_point(Kind) : points.east.stride;
    Block<Kind> block{{}, {}, {}, places<Kind>() - splat(static_cast<std::int32_t>(width))};
    std::size_t offset = 0;
    if constexpr (Kind == Layout::pairs || Kind == Layout::triples) {
        for (; blocks > cached_points / width; --blocks, offset += width * stride) {
            prefetch_ahead(points.east.first + offset, stride);
            take_block(kernel, block, points, offset, stride);
        }
    }
    for (; blocks > 0; --blocks, offset += width * stride) take_block(kernel, block, points, offset, stride);
    if constexpr (Kernel::lags) kernel.template catch_up<Kind>();
}

/// Calls `kernel.take(block)` for each whole block of the first `count` points, and returns how many points those were.
/// A kernel that `lags` writes its last results in `catch_up()`.
template <class Kernel>
TACMAP_DETAIL_STEP std::size_t for_each_block(Kernel& kernel, const Lanes& points, std::size_t count) {
    const std::size_t blocks = count / width;
    if (blocks == 0) return 0;
    switch (layout_of(points)) {
        case Layout::separate: take_blocks<Layout::separate>(kernel, points, blocks); break;
        case Layout::pairs: take_blocks<Layout::pairs>(kernel, points, blocks); break;
        case Layout::triples: take_blocks<Layout::triples>(kernel, points, blocks); break;
        case Layout::scattered: take_blocks<Layout::scattered>(kernel, points, blocks); break;
        case Layout::wide: take_blocks<Layout::wide>(kernel, points, blocks); break;
    }
    return blocks * width;
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif
