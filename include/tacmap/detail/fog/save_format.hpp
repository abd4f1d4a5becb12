// Version 1 of a saved fog (FOG-14). Players keep these bytes, so every later tacmap must read them.
//
//     0   "TFOG"
//     4   version, 1 byte
//     5   coding, 1 byte
//     6   columns, 2 bytes
//     8   rows, 2 bytes
//     10  cell size, a float
//     14  the length of the cells, 4 bytes
//     18  the cells
//         the CRC-32 of all that comes before, 4 bytes
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../base/little_endian.hpp"
#include "planes.hpp"

namespace tacmap::detail {

namespace save_field {
inline constexpr std::size_t version = 4;
inline constexpr std::size_t coding = 5;
inline constexpr std::size_t columns_and_rows = 6;
inline constexpr std::size_t cell_size = 10;
inline constexpr std::size_t length = 14;
inline constexpr std::size_t cells = 18;
}  // namespace save_field

inline constexpr std::uint8_t save_magic[] = {0x54, 0x46, 0x4F, 0x47};
inline constexpr std::uint8_t save_version = 1;
inline constexpr std::size_t checksum_size = 4;

enum class SaveCoding : std::uint8_t {
    bits,  ///< A bit for each cell, with each row starting a new byte.
    runs,  ///< The lengths of the runs of unseen and of explored cells by turns, through all the rows.
};

/// The CRC-32 of zlib and PNG, so that a port can call its own library's.
inline std::uint32_t crc32_of(const std::uint8_t* bytes, std::size_t count) {
    std::uint32_t of_byte[256];
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t rest = byte;
        for (int bit = 0; bit < 8; ++bit) rest = rest >> 1U ^ (rest & 1U) * 0xEDB88320U;
        of_byte[byte] = rest;
    }
    std::uint32_t crc = 0xFFFFFFFFU;
    for (std::size_t i = 0; i < count; ++i) crc = crc >> 8U ^ of_byte[(crc ^ bytes[i]) & 0xFFU];
    return ~crc;
}

inline std::uint32_t columns_and_rows_of(const FogGrid& grid) {
    return static_cast<std::uint32_t>(grid.across.count | grid.down.count << 16);
}

/// The bits of the word at a column that stand for cells.
inline CellBits cells_from(const FogGrid& grid, int column) {
    return bits_between(0, lesser(grid.across.count - column, strip_width) - 1);
}

inline std::size_t bits_length(const FogGrid& grid) {
    return as_index((grid.across.count + 7) / 8) * as_index(grid.down.count);
}

/// Calls `visit(int column, int row)` for the first cell of each byte of SaveCoding::bits.
template <class Visit>
void for_each_eight(const FogGrid& grid, Visit&& visit) {
    for (int row = 0; row < grid.down.count; ++row) {
        for (int column = 0; column < grid.across.count; column += 8) visit(column, row);
    }
}

// Writing

/// Calls `put(std::uint8_t)` for each byte of SaveCoding::runs.
template <class Put>
void write_runs(const FogPlanes& planes, Put&& put) {
    const FogGrid& grid = planes.grid;
    int run_start = 0;
    const auto end_run = [&](int cell) {
        // Seven bits to a byte, lowest first. The top bit says that more follow.
        auto length = static_cast<unsigned>(cell - run_start);
        for (; length >= 0x80; length >>= 7U) put(static_cast<std::uint8_t>(length | 0x80U));
        put(static_cast<std::uint8_t>(length));
        run_start = cell;
    };
    CellBits in_explored_run = 0;
    for (int row = 0; row < grid.down.count; ++row) {
        for (int column = 0; column < grid.across.count; column += strip_width) {
            const CellBits cells = planes.explored(word_of(grid, column, row));
            CellBits changes = (cells ^ (cells << 1U | in_explored_run)) & cells_from(grid, column);
            for (; changes != 0; changes &= changes - 1, in_explored_run ^= 1U) {
                end_run(row * grid.across.count + column + static_cast<int>(lowest_bit(changes)));
            }
        }
    }
    end_run(grid.down.count * grid.across.count);
}

struct SavePlan {
    SaveCoding coding;
    std::size_t length;  ///< Of the cells.

    std::size_t size() const { return save_field::cells + length + checksum_size; }
};

/// Runs suit ground that was explored by walking. Bits put a bound on the size, whatever the pattern.
inline SavePlan plan_save(const FogPlanes& planes) {
    std::size_t as_runs = 0;
    write_runs(planes, [&as_runs](std::uint8_t /*byte*/) { ++as_runs; });
    const std::size_t as_bits = bits_length(planes.grid);
    return as_runs < as_bits ? SavePlan{SaveCoding::runs, as_runs} : SavePlan{SaveCoding::bits, as_bits};
}

inline void write_save(const FogPlanes& planes, const SavePlan& plan, std::uint8_t* bytes) {
    std::memcpy(bytes, save_magic, sizeof save_magic);
    bytes[save_field::version] = save_version;
    bytes[save_field::coding] = static_cast<std::uint8_t>(plan.coding);
    store_little_endian(columns_and_rows_of(planes.grid), bytes + save_field::columns_and_rows);
    store_little_endian(planes.grid.settings.cell, bytes + save_field::cell_size);
    store_little_endian(static_cast<std::uint32_t>(plan.length), bytes + save_field::length);

    std::size_t size = save_field::cells;
    const auto put = [&](std::uint8_t byte) { bytes[size++] = byte; };
    if (plan.coding == SaveCoding::runs) {
        write_runs(planes, put);
    } else {
        for_each_eight(planes.grid, [&](int column, int row) {
            put(static_cast<std::uint8_t>(planes.explored(word_of(planes.grid, column, row)) >> bit_of(column)));
        });
    }
    store_little_endian(crc32_of(bytes, size), bytes + size);
}

// Reading

struct SavedCells {
    SaveCoding coding;
    Span<const std::uint8_t> bytes;
};

/// Calls `visit(int first, int count)` for each run of explored cells. False if the runs do not cover the map exactly.
template <class Visit>
bool read_runs(const FogGrid& grid, Span<const std::uint8_t> bytes, Visit&& visit) {
    constexpr int longest_run_bits = 35;
    std::uint64_t left = as_index(grid.across.count) * as_index(grid.down.count);
    std::uint64_t length = 0;
    int shift = 0;
    int cell = 0;
    bool explored = false;
    for (const std::uint8_t byte : bytes) {
        length |= std::uint64_t{byte & 0x7FU} << shift;
        shift = byte < 0x80 ? 0 : shift + 7;
        if (length > left || shift == longest_run_bits) return false;
        if (shift > 0) continue;
        if (explored) visit(cell, static_cast<int>(length));
        explored = !explored;
        cell += static_cast<int>(length);
        left -= length;
        length = 0;
    }
    return left == 0 && shift == 0;
}

/// Finds the cells in bytes that read_save() can take, or says why it cannot (FOG-15).
inline Result<SavedCells> check_save(const FogGrid& grid, Bytes bytes) {
    for (std::size_t i = 0; i < lesser(bytes.size(), sizeof save_magic); ++i) {
        if (bytes[i] != save_magic[i]) return Error::not_a_saved_fog;
    }
    if (bytes.size() <= save_field::version) return Error::saved_fog_truncated;
    if (bytes[save_field::version] != save_version) return Error::unknown_fog_version;
    if (bytes.size() < save_field::cells + checksum_size) return Error::saved_fog_truncated;

    const auto word_at = [&](std::size_t field) { return load_little_endian<std::uint32_t>(&bytes[field]); };
    const std::size_t checked = bytes.size() - checksum_size;
    const SavedCells saved{static_cast<SaveCoding>(bytes[save_field::coding]),
                           {&bytes[save_field::cells], checked - save_field::cells}};
    if (saved.bytes.size() < word_at(save_field::length)) return Error::saved_fog_truncated;
    if (saved.bytes.size() > word_at(save_field::length)) return Error::saved_fog_damaged;
    if (word_at(checked) != crc32_of(bytes.data(), checked)) return Error::saved_fog_damaged;

    if (word_at(save_field::columns_and_rows) != columns_and_rows_of(grid) ||
        word_at(save_field::cell_size) != bits_of(grid.settings.cell)) {
        return Error::fog_of_other_map;
    }
    if (saved.coding == SaveCoding::bits && saved.bytes.size() == bits_length(grid)) return saved;
    if (saved.coding == SaveCoding::runs && read_runs(grid, saved.bytes, [](int, int) {})) return saved;
    return Error::saved_fog_damaged;
}

/// Adds the saved cells to a fog that is clear.
inline void read_save(const FogPlanes& planes, const SavedCells& saved) {
    const FogGrid& grid = planes.grid;
    if (saved.coding == SaveCoding::bits) {
        std::size_t next = 0;
        return for_each_eight(grid, [&](int column, int row) {
            const CellBits cells = saved.bytes[next++] & cells_from(grid, column);
            planes.kept[word_of(grid, column, row)] |= cells << bit_of(column);
        });
    }
    read_runs(grid, saved.bytes, [&](int first, int count) {
        while (count > 0) {
            const int row = first / grid.across.count;
            const int column = first % grid.across.count;
            const int in_row = lesser(count, grid.across.count - column);
            add_area(planes.kept, grid, {{column, column + in_row - 1}, {row, row}});
            first += in_row;
            count -= in_row;
        }
    });
}

}  // namespace tacmap::detail
