// The fog's update and its image, against the loops that an engine would write over a byte for each cell.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include <tacmap/fog.hpp>

#include "fog_scene.hpp"

namespace bench {
namespace {

using tacmap::Fog;
using tacmap::FogState;
using tacmap::FogWalls;
using tacmap::PointView;

constexpr std::size_t army_size = 2000;
constexpr int least_sight = 8;
constexpr int most_sight = 24;

/// A Fog or FogWalls with its memory.
template <class View>
struct Owned {
    explicit Owned(int side) {
        const tacmap::FogSettings settings{{0, 0, static_cast<float>(side), static_cast<float>(side)}};
        memory.resize(*View::words_needed(settings));
        view = *View::create(settings, memory);
    }

    std::vector<std::uint64_t> memory;
    View view;
};

FogState state_of(const Fog& fog, int column, int row) {
    return fog.state_at({static_cast<float>(column) + 0.5F, static_cast<float>(fog.rows() - row) - 0.5F});
}

// Circles

[[gnu::noinline]] void by_tacmap(const std::vector<Scout>& scouts, Fog& fog) {
    fog.update(PointView::of(scouts, &Scout::position), [&](std::size_t i) { return scouts[i].sight; });
}

[[gnu::noinline]] void by_loop(const std::vector<Scout>& scouts, ByteFog& fog) {
    fog.end_sight();
    for (const Scout& scout : scouts) {
        const int radius = static_cast<int>(scout.sight);
        const int column = scout.column();
        const int row = scout.row(fog_side);
        for (int y = std::max(row - radius, 0); y <= std::min(row + radius, fog_side - 1); ++y) {
            std::uint8_t* const cells = fog.row(y);
            for (int x = std::max(column - radius, 0); x <= std::min(column + radius, fog_side - 1); ++x) {
                if ((x - column) * (x - column) + (y - row) * (y - row) <= radius * radius + radius) cells[x] = 2;
            }
        }
    }
}

/// The widths of the rows come from a table.
[[gnu::noinline]] void by_spans(const std::vector<Scout>& scouts, ByteFog& fog) {
    fog.end_sight();
    for (const Scout& scout : scouts) {
        const int radius = static_cast<int>(scout.sight);
        const int column = scout.column();
        const int row = scout.row(fog_side);
        const std::uint8_t* const half_widths =
            tacmap::detail::table_on_use<tacmap::detail::CircleStamps>().half_widths(radius);
        for (int y = std::max(row - radius, 0); y <= std::min(row + radius, fog_side - 1); ++y) {
            const int half = half_widths[std::abs(y - row)];
            const int first = std::max(column - half, 0);
            const int count = std::min(column + half, fog_side - 1) - first + 1;
            std::memset(fog.row(y) + first, 2, static_cast<std::size_t>(count));
        }
    }
}

bool agree(const Fog& fog, ByteFog& bytes) {
    for (int row = 0; row < fog_side; ++row) {
        for (int column = 0; column < fog_side; ++column) {
            if (static_cast<int>(state_of(fog, column, row)) != bytes.row(row)[column]) return false;
        }
    }
    return true;
}

void run_peer(benchmark::State& state, void (*update)(const std::vector<Scout>&, ByteFog&)) {
    Army army(army_size, fog_side, least_sight, most_sight);
    Owned<Fog> fog(fog_side);
    by_tacmap(Army(army).next_tick(), fog.view);
    ByteFog bytes;
    check_and_time(
        state, [&] { update(army.next_tick(), bytes); }, [&] { return agree(fog.view, bytes); });
}

/// The peers' cases compare every cell with tacmap's.
void run_circles(benchmark::State& state, std::size_t count, int side) {
    Army army(count, side, least_sight, most_sight);
    const tacmap::WorldPoint first = Army(army).next_tick()[0].position;
    Owned<Fog> fog(side);
    const auto work = [&] { by_tacmap(army.next_tick(), fog.view); };
    check_and_time(state, work, [&] { return fog.view.is_visible(first); });
    count_allocations(state, work);
}

// Walls

[[gnu::noinline]] bool by_tacmap(const std::vector<Scout>& scouts, const FogWalls& walls, Fog& fog) {
    const auto sight_of = [&](std::size_t i) { return scouts[i].sight; };
    return static_cast<bool>(fog.update(PointView::of(scouts, &Scout::position), sight_of, walls));
}

void run_walls(benchmark::State& state, std::size_t count) {
    Army army(count, fog_side, sight_among_walls, sight_among_walls);
    const std::vector<std::uint8_t> cells = scattered_walls();
    Owned<FogWalls> walls(fog_side);
    walls.view.fill([&](int column, int row) { return cells.data()[row * fog_side + column] != 0; });

    Owned<Fog> fog(fog_side);
    const auto is_right = [&] {
        std::vector<Scout> few = army.next_tick();
        few.resize(scouts_among_walls);
        return by_tacmap(few, walls.view, fog.view) && is_shadowed(few, [&](int column, int row) {
                   return state_of(fog.view, column, row) == FogState::visible;
               });
    };
    check_and_time(
        state, [&] { by_tacmap(army.next_tick(), walls.view, fog.view); }, is_right);
}

// The image

/// Two ticks of a match in which a third of the map is in sight, so that most lines of the image change between them.
std::vector<Owned<Fog>> two_ticks(int side) {
    Army army(static_cast<std::size_t>(side * side / 2600), side, least_sight, most_sight);
    std::vector<Owned<Fog>> fogs;
    fogs.emplace_back(side);
    fogs.emplace_back(side);
    for (int tick = 0; tick < 30; ++tick) {
        const std::vector<Scout>& scouts = army.next_tick();
        for (Owned<Fog>& fog : fogs) by_tacmap(scouts, fog.view);
    }
    by_tacmap(army.next_tick(), fogs[1].view);
    return fogs;
}

/// It does less than tacmap, since it does not find what changed.
[[gnu::noinline]] void image_by_loop(const std::vector<std::uint8_t>& cells, const tacmap::FogStyle& style,
                                     std::uint8_t* image) {
    const auto [unseen, explored, visible, soft_edges, fade_ms] = style;
    for (const std::uint8_t cell : cells) {
        if (cell == 2) {
            *image++ = visible;
        } else if (cell == 1) {
            *image++ = explored;
        } else {
            *image++ = unseen;
        }
    }
}

std::vector<std::uint8_t> cells_of(const Fog& fog) {
    std::vector<std::uint8_t> cells;
    cells.reserve(static_cast<std::size_t>(fog.rows()) * static_cast<std::size_t>(fog.columns()));
    for (int cell = 0; cell < fog.rows() * fog.columns(); ++cell) {
        cells.push_back(static_cast<std::uint8_t>(state_of(fog, cell % fog.columns(), cell / fog.columns())));
    }
    return cells;
}

enum class ImageWay { loop, tacmap, soft_and_faded };

void run_image(benchmark::State& state, ImageWay way, int side) {
    const std::vector<Owned<Fog>> fogs = two_ticks(side);
    const std::vector<std::uint8_t> cells[] = {cells_of(fogs[0].view), cells_of(fogs[1].view)};
    tacmap::FogStyle style;
    benchmark::DoNotOptimize(style);
    std::vector<std::uint8_t> wanted(cells[0].size());
    if (way == ImageWay::loop) {
        tacmap::write_fog_image(fogs[0].view, wanted, style);
    } else {
        image_by_loop(cells[0], style, wanted.data());
    }

    style.soft_edges = way == ImageWay::soft_and_faded;
    std::vector<std::uint8_t> image = style.soft_edges ? wanted : std::vector<std::uint8_t>(wanted.size());
    std::size_t turn = 0;
    const auto work = [&] {
        const std::size_t tick = turn++ % 2;
        if (way == ImageWay::loop) return image_by_loop(cells[tick], style, image.data());
        auto changed = way == ImageWay::tacmap ? tacmap::write_fog_image(fogs[tick].view, image, style)
                                               : tacmap::fade_fog_image(fogs[tick].view, image, 0, 16, style);
        benchmark::DoNotOptimize(changed);
    };
    check_and_time(state, work, [&] { return (image == wanted) != style.soft_edges; });
}

void add_image_case(const char* workload, const char* implementation, ImageWay way, int side) {
    add_case(workload, implementation, static_cast<std::size_t>(side) * static_cast<std::size_t>(side),
             [=](benchmark::State& state) { run_image(state, way, side); });
}

}  // namespace

void add_fog_cases() {
    add_case("fog_circles", "loop", army_size, [](benchmark::State& state) { run_peer(state, by_loop); });
    add_case("fog_circles", "spans", army_size, [](benchmark::State& state) { run_peer(state, by_spans); });
    for (const std::size_t times : {1U, 10U}) {
        add_case("fog_circles", "tacmap", army_size * times,
                 [=](benchmark::State& state) { run_circles(state, army_size * times, fog_side); });
        add_case("fog_walls", "tacmap", scouts_among_walls * times,
                 [=](benchmark::State& state) { run_walls(state, scouts_among_walls * times); });
    }
    constexpr int side_of_ten_times_the_cells = 1619;
    for (const int side : {fog_side, side_of_ten_times_the_cells}) {
        add_case("fog_cells", "tacmap", static_cast<std::size_t>(side) * static_cast<std::size_t>(side),
                 [=](benchmark::State& state) { run_circles(state, army_size / 10, side); });
        add_image_case("fog_image", "tacmap", ImageWay::tacmap, side);
    }
    add_image_case("fog_image", "loop", ImageWay::loop, fog_side);
    add_image_case("fog_image_soft", "tacmap", ImageWay::soft_and_faded, fog_side);
}

}  // namespace bench
