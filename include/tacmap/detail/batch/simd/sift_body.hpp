// project_one() and sift_one() of many marks at once. sift_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// Opaque on both sides, the comparison stays the CPU's own, which is false for a NaN even under -ffast-math.
TACMAP_DETAIL_STEP Ints below(Floats a, Floats b) { return opaque(opaque(a) < b); }

/// fold_one().
TACMAP_DETAIL_STEP Ints fold(const Fold& axis, Floats& coordinate, Floats size) {
    const Floats laps = product(coordinate - splat(axis.center), splat(axis.per_period));
    const Floats lap = opaque(opaque(laps + splat(rounder)) - splat(rounder));
    const Floats error =
        splat(axis.errors[0]) + product(lap, splat(axis.errors[1]) + product(lap, splat(axis.errors[2])));
    coordinate = opaque(coordinate - opaque(splat(axis.center) + product(lap, splat(axis.period)))) - error;
    const Floats reach = as_floats(magnitude_bits(laps - lap)) + product(size, splat(axis.laps_per_size));
    return below(reach, splat(axis.most_laps)) & below(as_floats(magnitude_bits(laps)), splat(1.5F));
}

template <std::size_t Stride, bool Turned, bool Round>
TACMAP_DETAIL_STEP std::size_t sift_as(const Sieve& sieve, const unsigned char* records, const unsigned char* flags,
                                       std::size_t count, Sifted& sifted) {
    const MapKernel map = sieve.map;
    const MapAxis across{splat(map.anchor.x), splat(map.xx), splat(map.xy), splat(map.anchor_pixel.x)};
    const MapAxis down{splat(map.anchor.y), splat(map.yy), splat(map.yx), splat(map.anchor_pixel.y)};
    const Floats center_x = splat(sieve.center.x);
    const Floats center_y = splat(sieve.center.y);
    const Floats inner_x = splat(sieve.inner.x);
    const Floats inner_y = splat(sieve.inner.y);
    const Floats outer_x = splat(sieve.outer.x);
    const Floats outer_y = splat(sieve.outer.y);
    const Floats half_scale = splat(sieve.half_scale);
    const Floats least_half = splat(sieve.least_half);
    const Floats reach_scale = splat(corner_reach);
    const bool wraps = sieve.wraps;

    std::uint64_t whole_bits = 0;
    std::uint64_t out_bits = 0;
    unsigned char any_flag = 0;
    std::size_t i = 0;
    for (; i + width <= count; i += width) {
        Records marks = load_records(records + i * Stride, Stride);
        if (wraps) {
            const Ints lone =
                fold(sieve.east, marks.first, marks.fourth) & fold(sieve.north, marks.second, marks.fourth);
            sifted.several |= std::uint64_t{lane_bits(lone) ^ ((1U << width) - 1)} << i;
        }
        const Floats east = marks.first - across.anchor;
        const Floats north = marks.second - down.anchor;
        const Floats pixel_x = Turned ? across.turned(east, north) : across.plain(east);
        const Floats pixel_y = Turned ? down.turned(north, east) : down.plain(north);
        std::memcpy(sifted.x + i, &pixel_x, sizeof pixel_x);
        std::memcpy(sifted.y + i, &pixel_y, sizeof pixel_y);

        const Floats x = pixel_x - center_x;
        const Floats y = pixel_y - center_y;
        const Floats half = product(marks.fourth, half_scale);
        const Floats reach = product(half, reach_scale);
        const Ints has_size = below(least_half, half);
        if constexpr (Round) {
            const Floats squared = product(x, x) + product(y, y);
            const Floats room = inner_x - reach;
            const Ints whole = has_size & below(reach, inner_x) & below(squared, product(room, room));
            whole_bits |= std::uint64_t{lane_bits(whole)} << i;
            out_bits |= std::uint64_t{lane_bits(below(product(outer_x + reach, outer_x + reach), squared))} << i;
        } else {
            const Floats across_by = as_floats(magnitude_bits(x));
            const Floats down_by = as_floats(magnitude_bits(y));
            const Ints whole = has_size & below(across_by + half, inner_x) & below(down_by + half, inner_y);
            whole_bits |= std::uint64_t{lane_bits(whole)} << i;
            out_bits |= std::uint64_t{lane_bits(below(outer_x + reach, across_by) | below(outer_y + reach, down_by))}
                        << i;
        }

        const unsigned char* const flag = flags + i * Stride;
        any_flag |= static_cast<unsigned char>(flag[0] | flag[Stride] | flag[2 * Stride] | flag[3 * Stride]);
        if constexpr (width > 4) {
            any_flag |=
                static_cast<unsigned char>(flag[4 * Stride] | flag[5 * Stride] | flag[6 * Stride] | flag[7 * Stride]);
        }
    }
    sifted.whole = whole_bits;
    sifted.wanted = i == 0 ? 0 : ~out_bits & ~std::uint64_t{0} >> (Sifted::most - i);
    for (std::size_t mark = 0; any_flag != 0 && mark < i; ++mark)
        sifted.wanted |= std::uint64_t{flags[mark * Stride] != 0} << mark;
    return i;
}

/// Returns how many marks it took.
template <std::size_t Stride>
TACMAP_DETAIL_KERNEL std::size_t sift_blocks(Tag, std::integral_constant<std::size_t, Stride>, const Sieve& sieve,
                                             const unsigned char* records, const unsigned char* flags,
                                             std::size_t count, Sifted& sifted) {
    if (sieve.map.turned) {
        return sieve.round ? sift_as<Stride, true, true>(sieve, records, flags, count, sifted)
                           : sift_as<Stride, true, false>(sieve, records, flags, count, sifted);
    }
    return sieve.round ? sift_as<Stride, false, true>(sieve, records, flags, count, sifted)
                       : sift_as<Stride, false, false>(sieve, records, flags, count, sifted);
}

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif
