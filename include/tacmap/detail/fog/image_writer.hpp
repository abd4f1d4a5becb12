// Turns a fog's bits into bytes, and notes which of the host's bytes that changes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

#include "../../core/point_view.hpp"
#include "../../core/span.hpp"
#include "../../core/time.hpp"
#include "planes.hpp"

namespace tacmap::detail {

inline constexpr int whole_fade = 255;

/// How many shades a fade moves between two times. Each step is due at a fixed time on the clock, so frames that are
/// shorter than a step lose nothing to rounding.
inline int fade_step(Millis before, Millis now, Millis fade_ms) {
    const Millis period = lesser<Millis>(fade_ms, INT32_MAX);
    if (now < before || elapsed(before, now) >= period) return whole_fade;
    const Millis start = before % period + period;
    return static_cast<int>((start + (now - before)) * whole_fade / period - start * whole_fade / period);
}

/// The image is made in upright bands, so that a line of one fits on the stack.
inline constexpr int band_width = 512;

/// Turns bits into shades, eight cells at a time.
class Palette {
public:
    Palette(std::uint8_t unseen, std::uint8_t explored, std::uint8_t visible) : shades_{unseen, explored, visible} {
        // A table doubles with each cell: the sets that have the cell are the sets so far, with one byte changed.
        explored_[0] = unseen * std::uint64_t{0x0101010101010101U};
        visible_[0] = 0;
        for (std::size_t cell = 0, sets = 1; cell < 8; ++cell, sets *= 2) {
            std::uint8_t only_this_cell[8]{};
            only_this_cell[cell] = 1;
            const auto one = load<std::uint64_t>(only_this_cell);
            for (std::size_t set = 0; set < sets; ++set) {
                explored_[sets + set] = explored_[set] ^ (one * unseen) ^ (one * explored);
                visible_[sets + set] = visible_[set] ^ (one * explored) ^ (one * visible);
            }
        }
    }

    std::uint8_t shade_of(FogState state) const { return shades_[static_cast<std::size_t>(state)]; }

    /// Writes the shades of a band's row, and on to the end of its last strip.
    void shade_line(const FogPlanes& planes, CellRun band, int row, std::uint8_t* line) const {
        const std::size_t first = word_of(planes.grid, band.first, row);
        const std::size_t last = word_of(planes.grid, band.last, row);
        const FogPlanes own = planes;  // A byte that is written might be part of `planes`, for all the compiler knows.
        for (std::size_t word = first; word <= last; word += strip_words(own.grid), line += strip_width) {
            const CellBits explored = own.explored(word);
            const CellBits visible = own.visible[word];
            shade_half(static_cast<std::uint32_t>(explored), static_cast<std::uint32_t>(visible), line);
            shade_half(static_cast<std::uint32_t>(explored >> 32U), static_cast<std::uint32_t>(visible >> 32U),
                       line + 32);
        }
    }

private:
    TACMAP_DETAIL_INLINE void shade_half(std::uint32_t explored, std::uint32_t visible, std::uint8_t* bytes) const {
        store(bytes, explored_[explored & 0xFFU] ^ visible_[visible & 0xFFU]);
        store(bytes + 8, explored_[explored >> 8U & 0xFFU] ^ visible_[visible >> 8U & 0xFFU]);
        store(bytes + 16, explored_[explored >> 16U & 0xFFU] ^ visible_[visible >> 16U & 0xFFU]);
        store(bytes + 24, explored_[explored >> 24U] ^ visible_[visible >> 24U]);
    }

    std::uint8_t shades_[3];
    std::uint64_t explored_[256];  // For each set of explored cells, the shades of all eight.
    std::uint64_t visible_[256];   // For each set of visible cells, the bits of those shades that change.
};

/// Gives a band's rows from north to south, each blended with its neighbours by the weights 1, 2, 1 both ways.
class SoftLines {
public:
    SoftLines(const FogPlanes& planes, const Palette& palette, CellRun band)
        : planes_(planes), palette_(palette), band_(band) {
        blend_across(-1);
        blend_across(0);
    }

    /// `row` is 0 at first, and then one more each time.
    void write(int row, std::uint8_t (&line)[band_width]) {
        blend_across(row + 1);
        const Sums& middle = sums_of(row);
        // The three rows and the middle one again, which needs no telling of north from south.
        std::uint8_t blended[band_width];
        for (std::size_t i = 0; i < band_width; ++i) {
            blended[i] = static_cast<std::uint8_t>((sums_[0][i] + sums_[1][i] + sums_[2][i] + middle[i] + 8) / 16);
        }
        std::memcpy(line, blended, band_width);
    }

private:
    using Sums = std::uint16_t[band_width];

    Sums& sums_of(int row) { return sums_[(row + 1) % 3]; }

    /// Just off the map lies the opposite edge if the axis wraps, and the same edge again if not.
    static int on_map(const FogAxis& axis, int cell) {
        return axis.wraps ? (cell + axis.count) % axis.count : clamped(cell, 0, axis.count - 1);
    }

    std::uint8_t shade_at(int column, int row) const {
        return palette_.shade_of(planes_.state_of({on_map(planes_.grid.across, column), row}));
    }

    void blend_across(int row) {
        const int map_row = on_map(planes_.grid.down, row);
        std::uint8_t line[band_width + 2]{};
        palette_.shade_line(planes_, band_, map_row, line + 1);
        line[0] = shade_at(band_.first - 1, map_row);
        line[band_.last - band_.first + 2] = shade_at(band_.last + 1, map_row);
        Sums& sums = sums_of(row);
        for (std::size_t i = 0; i < band_width; ++i) {
            sums[i] = static_cast<std::uint16_t>(line[i] + 2 * line[i + 1] + line[i + 2]);
        }
    }

    const FogPlanes& planes_;
    const Palette& palette_;
    CellRun band_;
    Sums sums_[3]{};
};

/// Moves the host's image towards the lines that it is given, by at most `step` shades.
class ImageWriter {
public:
    ImageWriter(std::uint8_t* image, int columns, int step) : image_(image), columns_(columns), step_(step) {}

    void write(CellRun band, int row, const std::uint8_t (&wanted)[band_width]) {
        std::uint8_t* const line = image_ + as_index(row) * as_index(columns_) + as_index(band.first);
        const std::size_t count = as_index(band.last - band.first + 1);
        if (std::memcmp(line, wanted, count) == 0) return;

        // Only a column that is outside the rectangle so far can widen it.
        int first = band.first;
        int last = band.last;
        while (first < changed_.columns.first && line[first - band.first] == wanted[first - band.first]) ++first;
        while (last > changed_.columns.last && line[last - band.first] == wanted[last - band.first]) --last;
        changed_ = {joined(changed_.columns, {first, last}), joined(changed_.rows, {row, row})};

        if (step_ == whole_fade) {
            std::memcpy(line, wanted, count);
        } else {
            fade(line, wanted, count);
        }
    }

    std::optional<WholeRect> changed() const {
        const auto [columns, rows] = changed_;
        if (rows.last < rows.first) return std::nullopt;
        return WholeRect{columns.first, rows.first, columns.last - columns.first + 1, rows.last - rows.first + 1};
    }

private:
    static CellRun joined(CellRun a, CellRun b) { return {lesser(a.first, b.first), greater(a.last, b.last)}; }

    /// It works on a whole band's width in a copy, which compilers turn into vector instructions.
    void fade(std::uint8_t* line, const std::uint8_t (&wanted)[band_width], std::size_t count) const {
        using Byte = std::uint8_t;
        const auto step = static_cast<Byte>(step_);
        Byte shades[band_width]{};
        std::memcpy(shades, line, count);
        for (std::size_t i = 0; i < band_width; ++i) {
            const Byte lowest = static_cast<Byte>(shades[i] - lesser(shades[i], step));
            const Byte highest = static_cast<Byte>(shades[i] + lesser(static_cast<Byte>(~shades[i]), step));
            shades[i] = clamped(wanted[i], lowest, highest);
        }
        std::memcpy(line, shades, count);
    }

    std::uint8_t* image_;
    int columns_;
    int step_;
    CellArea changed_{{most_fog_cells_a_side, -1}, {most_fog_cells_a_side, -1}};
};

inline CellRun band_from(int column, const FogGrid& grid) {
    return {column, lesser(column + band_width, grid.across.count) - 1};
}

inline void write_hard_lines(const FogPlanes& planes, const Palette& palette, ImageWriter& writer) {
    std::uint8_t line[band_width]{};
    for (int row = 0; row < planes.grid.down.count; ++row) {
        for (int column = 0; column < planes.grid.across.count; column += band_width) {
            const CellRun band = band_from(column, planes.grid);
            palette.shade_line(planes, band, row, line);
            writer.write(band, row, line);
        }
    }
}

inline void write_soft_lines(const FogPlanes& planes, const Palette& palette, ImageWriter& writer) {
    std::uint8_t line[band_width];
    for (int column = 0; column < planes.grid.across.count; column += band_width) {
        const CellRun band = band_from(column, planes.grid);
        SoftLines lines(planes, palette, band);
        for (int row = 0; row < planes.grid.down.count; ++row) {
            lines.write(row, line);
            writer.write(band, row, line);
        }
    }
}

inline std::optional<WholeRect> write_image(const FogPlanes& planes, Span<std::uint8_t> image, const Palette& palette,
                                            bool soft, int step) {
    const int columns = planes.grid.across.count;
    const std::size_t cells = as_index(columns) * as_index(planes.grid.down.count);
    if (room_for(cells, image.size()) < cells || step == 0) return std::nullopt;

    ImageWriter writer(image.data(), columns, step);
    if (soft) {
        write_soft_lines(planes, palette, writer);
    } else {
        write_hard_lines(planes, palette, writer);
    }
    return writer.changed();
}

}  // namespace tacmap::detail
