// The cost of one call, on inputs that change from each call to the next.
#include <cstddef>
#include <vector>

#include <tacmap/tacmap.hpp>

#include "workloads.hpp"

namespace bench {
namespace {

constexpr std::size_t inputs = 1024;

/// `prepare()` returns the call, which takes the number of an input and says whether it did its work.
template <class Prepare>
void add_call(const char* name, std::size_t count, Prepare prepare) {
    add_case(name, "tacmap", count, [prepare](benchmark::State& state) {
        auto call = prepare();
        std::size_t turn = 0;
        check_and_time(
            state, [&] { benchmark::DoNotOptimize(call(turn++ % inputs)); },
            [&] { return holds_for_all(inputs, [&](std::size_t i) { return call(i); }); });
    });
}

template <class Value>
const Value& kept(const Value& value) {
    benchmark::DoNotOptimize(&value);
    return value;
}

const WorldPoint* places() { return map_field().first(inputs).pairs; }

void add_point_calls() {
    add_call("one_pixel", 1, [] {
        return [map = MapWorkload{37}.projection(), at = places()](std::size_t i) {
            return kept(map.to_pixel(at[i])).x < 1000;
        };
    });
    add_call("one_pick", 1, [] {
        return [map = MapWorkload{37}.projection()](std::size_t i) {
            return kept(map.pick({100 + static_cast<float>(i) / 16, 140})).has_value();
        };
    });
    add_call("one_cell", 1, [] {
        return [grid = GridWorkload{}.grid, at = places()](std::size_t i) { return *kept(grid.cell_at(at[i])) < 100; };
    });
    add_call("one_blip", 1, [] {
        return [radar = RadarWorkload{}.radar](std::size_t i) {
            return kept(radar.project({static_cast<float>(i) / 16, 0, 0})).has_value();
        };
    });
}

std::vector<tacmap::Ping> pings() {
    std::vector<tacmap::Ping> all;
    for (std::size_t i = 0; i < inputs; ++i) all.push_back(*tacmap::Ping::create(places()[i], 2, {255, 0, 0}));
    return all;
}

void add_codec_calls() {
    add_call("encode", 1,
             [] { return [all = pings()](std::size_t i) { return kept(tacmap::encode(all[i]))[12] == 255; }; });
    add_call("decode", 1, [] {
        std::vector<tacmap::PingPayload> payloads;
        for (const tacmap::Ping& ping : pings()) payloads.push_back(tacmap::encode(ping));
        return [payloads](std::size_t i) { return static_cast<bool>(kept(tacmap::decode(payloads[i])).ping); };
    });
}

/// Among 1,024 contacts, with the cursor on each blip in turn.
void add_hover_call() {
    add_call("hover", inputs, [] {
        const tacmap::RadarProjection radar = RadarWorkload{}.radar;
        std::vector<tacmap::RadarContact> contacts;
        std::vector<tacmap::WholePixel> cursors;
        for (std::size_t i = 0; i < inputs; ++i) {
            contacts.push_back({i, radar_field().first(inputs).triples[i]});
            if (const auto blip = radar.project(contacts.back().position)) cursors.push_back(blip->pixel());
        }
        return [=](std::size_t i) {
            return kept(tacmap::contact_under(radar, contacts, cursors[i % cursors.size()])).has_value();
        };
    });
}

/// Two teams of six. Each hit comes `step` after the last, and alerts that many players.
void add_hit_call(const char* name, tacmap::Millis step, std::size_t alerted) {
    add_call(name, 12, [=] {
        std::vector<tacmap::Player> players;
        for (tacmap::HostId id = 0; id < 12; ++id) players.push_back({id, "Ann", WorldPoint{20000, 20000}});
        return [=, policy = tacmap::AttackPolicy<>{}, now = tacmap::Millis{0}, at = places()](std::size_t i) mutable {
            const tacmap::Roster roster{players, [](tacmap::HostId from, tacmap::HostId to) {
                                            return tacmap::Alliance{from / 6 == to / 6, from / 6 == to / 6};
                                        }};
            const auto deliver = [](const tacmap::AttackAlert& alert) { kept(tacmap::encode(alert.ping)); };
            return policy.on_hit({2, 9, at[i]}, roster, now += step, deliver)->sent == alerted;
        };
    });
}

}  // namespace

void add_call_cases() {
    add_point_calls();
    add_codec_calls();
    add_hover_call();
    add_hit_call("hit_alerting", 60000, 6);
    add_hit_call("hit_silent", 0, 0);
}

}  // namespace bench
