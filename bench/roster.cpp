// What the order of a large roster costs. Every ratio is against the `sorted` case of the same workload.
#include <algorithm>
#include <cstddef>
#include <memory>
#include <random>
#include <utility>
#include <vector>

#include <tacmap/alert.hpp>

#include "cases.hpp"

namespace bench {
namespace {

using tacmap::Alliance;
using tacmap::HostId;
using tacmap::Player;

constexpr std::size_t player_count = 1000;
constexpr HostId attacker = 0;
constexpr tacmap::WorldPoint far_away{20000, 20000};

enum class Order { sorted, one_swap, reversed, shuffled };

/// Rosters of the same players, with ids as scattered as accounts' are. Hits take them in turn, so that a shuffled
/// order is not one that the processor has learnt. The middle player of each is the same, and is the victim.
std::vector<std::vector<Player>> rosters(Order order, tacmap::WorldPoint camera) {
    std::mt19937_64 random(player_count);
    std::vector<Player> players(player_count);
    for (Player& player : players) player = {random(), "Ann", camera};
    std::sort(players.begin(), players.end(), [](const Player& a, const Player& b) { return a.id < b.id; });
    const HostId victim = players[player_count / 2].id;

    std::vector<std::vector<Player>> all(16, players);
    for (std::vector<Player>& one : all) {
        if (order == Order::one_swap) std::swap(one[player_count - 2], one[player_count - 1]);
        if (order == Order::reversed) std::reverse(one.begin(), one.end());
        if (order == Order::shuffled) std::shuffle(one.begin(), one.end(), random);
        const auto is_victim = [victim](const Player& player) { return player.id == victim; };
        std::swap(*std::find_if(one.begin(), one.end(), is_victim), one[player_count / 2]);
    }
    return all;
}

struct Workload {
    const char* name;
    bool allied;
    tacmap::WorldPoint camera;
    tacmap::Millis step;  ///< Between hits.
    tacmap::HitOutcome wanted;
};

void add_hit_case(const Workload& workload, const char* order_name, Order order) {
    add_case(workload.name, order_name, player_count, [=](benchmark::State& state) {
        const auto all = rosters(order, workload.camera);
        const auto policy = std::make_unique<tacmap::AttackPolicy<player_count>>();
        const auto alliance = [allied = workload.allied](HostId from, HostId) {
            return Alliance{allied && from != attacker, allied};
        };
        const auto deliver = [](const tacmap::AttackAlert& alert) { benchmark::DoNotOptimize(&alert); };
        std::size_t turn = 0;
        tacmap::Millis now = 0;
        tacmap::HitOutcome outcome;
        const auto hit = [&] {
            const std::vector<Player>& players = all[turn++ % all.size()];
            const HostId victim = players[player_count / 2].id;
            outcome = *policy->on_hit({victim, attacker}, {players, alliance}, now += workload.step, deliver);
            benchmark::DoNotOptimize(&outcome);
        };
        hit();  // Starts the cooldowns.
        check_and_time(state, hit, [&] {
            const tacmap::HitOutcome& wanted = workload.wanted;
            return outcome.sent == wanted.sent && outcome.watching == wanted.watching &&
                   outcome.cooling == wanted.cooling;
        });
    });
}

}  // namespace

void add_roster_cases() {
    constexpr tacmap::HitVerdict attack = tacmap::HitVerdict::attack;
    const Workload workloads[] = {{"roster_no_allies", false, far_away, 0, {0, attack, 0, 1}},
                                  {"roster_all_watching", true, {}, 0, {0, attack, player_count, 0}},
                                  {"roster_all_cooling", true, far_away, 0, {0, attack, 0, player_count}},
                                  {"roster_all_alerted", true, far_away, 60000, {player_count, attack, 0, 0}}};
    for (const Workload& workload : workloads) {
        add_hit_case(workload, "sorted", Order::sorted);
        add_hit_case(workload, "one_swap", Order::one_swap);
        add_hit_case(workload, "reversed", Order::reversed);
        add_hit_case(workload, "shuffled", Order::shuffled);
    }
}

}  // namespace bench
