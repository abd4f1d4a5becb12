// How the cost of callouts, marks and screen markers grows: each workload runs at a count and at ten times it.
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <random>
#include <vector>

#include <tacmap/callout.hpp>
#include <tacmap/map.hpp>

#include "cases.hpp"

namespace bench {
namespace {

using namespace tacmap;

constexpr std::size_t sender_count = 32;
constexpr ScreenView screen{{0, 0, 1920, 1080}, 0, 1, SafeArea{24, 120, 24, 24}};

/// At the origin, looking north.
Camera level_camera() {
    const float matrix[16] = {1, 0, 0, 0, 0, 0, 0, 1, 0, 1.8F, 0, 0, 0, 0, 0, 0};
    return Camera::from_matrix(matrix, Axes::z_up());
}

CompassBar compass_bar() { return *CompassBar::create({{660, 16, 600, 32}, {}, 20, 150}); }

/// All round the origin, in no order.
std::vector<WorldPoint3> places(std::size_t count) {
    std::mt19937 random(1);
    std::uniform_real_distribution<float> along(-1000, 1000);
    std::vector<WorldPoint3> all(count);
    for (WorldPoint3& place : all) place = {along(random), along(random), along(random) / 20};
    return all;
}

/// Gives other places each time. A processor learns every branch of the same hundred, but not of the same thousand.
class FreshPlaces {
public:
    explicit FreshPlaces(std::size_t count) : count_(count) {}

    Span<const WorldPoint3> next() {
        first_ = (first_ + count_) % all_.size();
        return {all_.data() + first_, count_};
    }
    WorldPoint3 last() const { return all_[first_ + count_ - 1]; }

private:
    std::vector<WorldPoint3> all_ = places(10000);
    std::size_t count_;
    std::size_t first_ = 0;
};

/// One team, with every slot full of callouts that follow moving targets. The first player has the client.
template <std::size_t PerSender>
struct Match {
    static constexpr std::size_t count = sender_count * PerSender;

    Match() {
        for (std::size_t i = 0; i < sender_count; ++i) players[i].id = i;
        const CalloutKind kinds[] = {{"Enemy", "", {}, MarkGlyph::diamond, std::nullopt, static_cast<int>(PerSender)}};
        const CalloutSettings settings{0, kinds, 0};
        if (!server.configure(settings) || !client.configure(settings)) return;
        for (std::size_t i = 0; i < count; ++i) {
            if (!server.place(i % sender_count, {0, targets[i], i}, roster(), now += 1000)) return;
        }
        tick();
    }

    Roster roster() const {
        return {players, [](HostId, HostId) { return Alliance{true}; }};
    }

    /// Moves every callout, and writes to every player. Returns how many messages the client took.
    std::size_t tick() {
        now += 200;
        for (WorldPoint3& target : targets) target.z = 1 - target.z;
        server.update(roster(), now, [this](HostId, HostId target) { return std::optional(targets[target]); });
        std::size_t taken = 0;
        std::uint8_t packet[1200];
        for (const Player& player : players) {
            while (const std::size_t size = *server.write(player.id, roster(), now, packet)) {
                benchmark::DoNotOptimize(packet);
                for (std::size_t at = 0; at < size && player.id == 0; ++taken) {
                    at += client.receive({packet + at, size - at}, now).consumed;
                }
            }
        }
        return taken;
    }

    Player players[sender_count];
    std::vector<WorldPoint3> targets = places(count);
    Millis now = 0;
    CalloutServer<sender_count, PerSender> server;
    CalloutClient<sender_count, PerSender> client;
};

/// Times `draw(sink)`, which must give at least so many commands.
template <class Draw>
void time_drawing(benchmark::State& state, std::size_t least, Draw draw) {
    std::size_t commands = 0;
    const auto sink = [&commands](const DrawCommand& command) {
        benchmark::DoNotOptimize(&command);
        ++commands;
    };
    check_and_time(
        state, [&] { draw(sink); }, [&] { return commands >= least; });
}

template <std::size_t PerSender>
void add_match_cases() {
    constexpr std::size_t count = Match<PerSender>::count;
    const auto add = [](const char* workload, auto run) {
        add_case(workload, "tacmap", count,
                 [run](benchmark::State& state) { run(state, *std::make_unique<Match<PerSender>>()); });
    };
    add("callout_tick", [](benchmark::State& state, auto& match) {
        std::size_t taken = 0;
        check_and_time(
            state, [&] { taken = match.tick(); }, [&] { return taken == count; });
    });
    add("callout_draw_map", [](benchmark::State& state, const auto& match) {
        const MapProjection map = *MapProjection::create({{16, 16, 256, 256}, {-1000, -1000, 1000, 1000}});
        time_drawing(state, 2 * count, [&](const auto& sink) {
            draw_callouts_on_map(map, match.client, WorldPoint{}, match.now, {}, sink);
        });
    });
    add("callout_draw_screen", [](benchmark::State& state, const auto& match) {
        time_drawing(state, 2 * count, [&](const auto& sink) {
            draw_callouts_on_screen(level_camera(), screen, match.client, WorldPoint{}, match.now, {}, sink);
        });
    });
    add("callout_draw_compass", [](benchmark::State& state, const auto& match) {
        time_drawing(state, 100,
                     [&](const auto& sink) { draw_compass_bar(compass_bar(), {}, match.client, match.now, {}, sink); });
    });
}

/// A server with no callouts, whose players are in squads of four.
template <std::size_t Players>
void add_idle_case() {
    add_case("callout_idle_tick", "tacmap", Players, [](benchmark::State& state) {
        const auto server = std::make_unique<CalloutServer<Players>>();
        std::vector<Player> players;
        for (HostId id = 0; id < Players; ++id) players.push_back({id});
        const Roster roster{players, [](HostId from, HostId to) { return Alliance{from / 4 == to / 4}; }};
        std::size_t packets = 0;
        const auto tick = [&] {
            server->update(roster, 0);
            if (!server->write_all(roster, 0, [&](HostId, Bytes) { ++packets; })) packets = 0;
        };
        check_and_time(state, tick, [&] { return packets == Players; });
    });
}

void add_mark_cases(std::size_t count) {
    add_case("named_marks_draw", "tacmap", count, [count](benchmark::State& state) {
        const MapProjection map = *MapProjection::create({{0, 0, 1080, 1080}, {-1000, -1000, 1000, 1000}});
        std::vector<Mark> marks;
        for (const WorldPoint3 place : places(count)) marks.push_back({{marks.size(), on_ground(place)}, "Blacksmith"});
        time_drawing(state, count + 50, [&](const auto& sink) { draw_marks(map, {marks}, sink); });
    });
    add_case("compass_draw", "tacmap", count, [count](benchmark::State& state) {
        std::vector<CompassMark> marks;
        for (const WorldPoint3 place : places(count)) marks.push_back({marks.size(), on_ground(place)});
        time_drawing(state, 100, [&](const auto& sink) { draw_compass_bar(compass_bar(), marks, {}, sink); });
    });
    add_case("compass_marks", "tacmap", count, [count](benchmark::State& state) {
        FreshPlaces points(count);
        std::vector<std::optional<CompassBarSpot>> spots(count);
        const CompassBar bar = compass_bar();
        check_and_time(
            state, [&] { benchmark::DoNotOptimize(bar.mark_all(points.next(), spots).data()); },
            [&] { return spots.back() && spots.back()->x == bar.mark(on_ground(points.last()))->x; });
    });
    add_case("screen_markers", "tacmap", count, [count](benchmark::State& state) {
        FreshPlaces points(count);
        std::vector<std::optional<ScreenMarker>> markers(count);
        const Camera camera = level_camera();
        check_and_time(
            state,
            [&] { benchmark::DoNotOptimize(project_all_to_screen(camera, screen, points.next(), markers)->data()); },
            [&] {
                return markers.back() &&
                       markers.back()->pixel == project_to_screen(camera, screen, points.last())->pixel;
            });
    });
}

}  // namespace

void add_callout_cases() {
    add_match_cases<8>();
    add_match_cases<80>();
    add_idle_case<100>();
    add_idle_case<1000>();
    add_mark_cases(100);
    add_mark_cases(1000);
}

}  // namespace bench
