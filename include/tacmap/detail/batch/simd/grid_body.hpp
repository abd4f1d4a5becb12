// cell_of_one() of many points at once. grid_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// division_of() along one axis: nearly always from an estimate in float32, which needs no division.
///
/// The estimate is the position in 65536ths of a cell. It is rounded three times (the scale, the difference and the
/// product), so at the last line of 25 divisions it is off by under 24 * 65536 * 3.01 * 2^-24 < 0.29. If it does not
/// round to a line it is at least 0.5 from one, and so on the same side as the position in double.
/// Overflow, underflow and NaN all round to a line.
struct GridAxis {
    Floats low, scale;
    double exact_low, extent;

    TACMAP_DETAIL_STEP static GridAxis of(const Lane& lane, float low, double extent, std::int32_t divisions) {
        // In bounds so small that the scale might not fit, a scale of zero puts every point on a line.
        const float scale = extent < 0x1p-64 ? 0 : static_cast<float>(65536 * divisions / extent);
        return {splat(signed_as(lane, low)), splat(signed_as(lane, scale)), wide(signed_as(lane, low)),
                signed_as(lane, extent)};
    }

    TACMAP_DETAIL_STEP Ints estimate(Floats value) const { return nearest((value - low) * scale); }

    TACMAP_DETAIL_STEP Ints exact(Floats value, double divisions) const {
        const Wide values = widen(value);
        return truncated(Wide{exact(values.low, divisions), exact(values.high, divisions)});
    }

    TACMAP_DETAIL_STEP Doubles exact(Doubles value, double divisions) const {
        return within((value - splat(exact_low)) / splat(extent) * splat(divisions), splat(divisions - 1));
    }
};

struct GridBlocks {
    static constexpr bool reads_up_and_indices = false;
    static constexpr bool lags = false;

    GridAxis x, y;
    Ints divisions, last;
    double exact_divisions;
    std::int32_t* next;

    TACMAP_DETAIL_STEP Ints cell(Ints column, Ints from_south) const {
        return small_product(column, divisions) + (last - from_south);
    }

    template <Layout Kind>
    TACMAP_DETAIL_STEP void take(const Block<Kind>& block) {
        const Floats east = block.east;
        const Floats north = block.north;
        const Ints across = x.estimate(east);
        const Ints along = y.estimate(north);
        if (!any_low_half_zero(across, along)) {
            store_block<Kind>(next, cell(within(across >> 16, last), within(along >> 16, last)));
        } else {
            const Ints largest = splat(static_cast<std::int32_t>(infinity_bits - 1));
            const Ints not_finite = (largest < magnitude_bits(east)) | (largest < magnitude_bits(north));
            store_block<Kind>(next, cell(x.exact(east, exact_divisions), y.exact(north, exact_divisions)) | not_finite);
        }
        next += width;
    }
};

/// Returns how many points it took.
template <class = OnUse>
TACMAP_DETAIL_KERNEL std::size_t cells_of_blocks(Tag, const GridKernel& grid, const Lanes& points, std::size_t count,
                                                 std::int32_t* cells) {
    GridBlocks kernel{GridAxis::of(points.east, grid.bounds.west, width_of(grid.bounds), grid.divisions),
                      GridAxis::of(points.north, grid.bounds.south, height_of(grid.bounds), grid.divisions),
                      splat(grid.divisions),
                      splat(grid.divisions - 1),
                      wide(grid.divisions),
                      cells};
    return for_each_block(kernel, points, count);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif
