// What the vectors cannot reach on a server: large rosters, set-up in place, and enums out of range.
#include <algorithm>
#include <limits>
#include <map>
#include <memory>
#include <random>
#include <tacmap/alert.hpp>
#include <tacmap/radar.hpp>
#include <vector>

#include "catch.hpp"

using namespace tacmap;

namespace {

constexpr HostId enemy = 1U << 30U;
const auto everybody_helps = [](HostId from, HostId) { return Alliance{from != enemy, true}; };
const auto ignore_delivery = [](const auto&) {};

/// In no order, with many ids listed more than once. Some are disconnected, and some watch the origin.
std::vector<Player> many_players(std::size_t count) {
    std::mt19937 random(static_cast<unsigned>(count));
    std::vector<Player> players(count);
    for (Player& player : players) {
        player.id = random() % (2 * count);
        player.connected = random() % 4 != 0;
        if (random() % 4 == 0) player.camera = WorldPoint{};
    }
    players[0] = {players[0].id};
    return players;
}

template <class Enum>
constexpr Enum out_of_range = static_cast<Enum>(200);

}  // namespace

TEST_CASE("a roster of any size and order is served by ascending id, and an id's first listing counts") {
    const std::size_t count = GENERATE(2U, 33U, 1023U, 1024U, 1025U, 2048U, 8192U, 8193U, 20000U);
    const std::vector<Player> players = many_players(count);
    const HostId owner = players[0].id;
    std::map<HostId, Player> first_listed;
    for (const Player& player : players) first_listed.emplace(player.id, player);
    std::vector<HostId> connected;
    std::vector<HostId> due{owner};
    for (const auto& [id, player] : first_listed) {
        if (player.connected) connected.push_back(id);
        if (player.connected && !player.camera && id != owner) due.push_back(id);
    }

    const Roster roster{players, everybody_helps};
    std::vector<HostId> got;
    const auto note = [&got](const auto& delivery) { got.push_back(delivery.recipient); };
    REQUIRE(send_script_ping({}, roster, note));
    CHECK(got == connected);

    got.clear();
    const auto policy = std::make_unique<AttackPolicy<20000>>();
    CHECK(policy->on_hit({owner, enemy}, roster, 0, note)->watching == connected.size() - due.size());
    CHECK(got == due);

    const HitOutcome quiet = *policy->on_hit({owner, enemy}, roster, 1, note);
    CHECK(quiet.sent == 0);
    CHECK(quiet.cooling == due.size());
    CHECK(quiet.watching == connected.size() - due.size());
}

TEST_CASE("a newcomer does not push out a player who left while cooling, if another has cooled") {
    AttackPolicy<2> policy;
    const auto alerts = [&policy](HostId id, Millis now) {
        const Player alone[] = {{id}};
        return policy.on_hit({id, enemy}, {alone}, now, ignore_delivery)->sent;
    };
    CHECK(alerts(1, 0) + alerts(2, 0) + alerts(1, 30000) == 3);
    CHECK(alerts(3, 30001) == 1);
    CHECK(alerts(1, 30002) == 0);
    CHECK(alerts(3, 30002) == 0);
}

TEST_CASE("configure() starts afresh, and changes nothing if it refuses") {
    const Player players[] = {{1}};
    AttackPolicy<> policy;
    const auto alerts = [&](Millis now) { return policy.on_hit({1, enemy}, {players}, now, ignore_delivery)->sent; };
    CHECK(alerts(0) == 1);
    CHECK(policy.configure({std::numeric_limits<float>::infinity()}).error() == Error::bad_attack_settings);
    CHECK(policy.configure({1, 1, {}, {0, -1}}).error() == Error::bad_wrap);
    CHECK(alerts(1000) == 0);
    CHECK(policy.configure({2}));
    CHECK(alerts(1000) == 1);
    CHECK(alerts(2999) == 0);
    CHECK(alerts(3000) == 1);

    PingLimiter<> limiter;
    CHECK(limiter.configure({1, 100}));
    CHECK(limiter.admit(1, 0)->admitted);
    CHECK(limiter.configure({-1, 100}).error() == Error::bad_limit);
    CHECK(limiter.admit(1, 0)->wait_ms == 100);
    CHECK(limiter.configure({1, 50}));
    CHECK(limiter.admit(1, 0)->admitted);
    CHECK(limiter.admit(1, 0)->wait_ms == 50);
}

TEST_CASE("a guess or a completion that is no enumerator is refused") {
    std::vector<AttackSettings> spoilt(4);
    spoilt[0].compat.range_rule = out_of_range<RangeRule>;
    spoilt[1].compat.cooldown_scope = out_of_range<CooldownScope>;
    spoilt[2].compat.town_rule = out_of_range<TownRule>;
    spoilt[3].compat.trigger = out_of_range<AttackPhase>;
    for (const AttackSettings& settings : spoilt) CHECK(AttackPolicy<>::create(settings).error() == Error::bad_enum);

    const Player players[] = {{1}};
    CHECK(send_completion({out_of_range<CompletionKind>, 1}, {players}, ignore_delivery).error() == Error::bad_enum);
}

TEST_CASE("any other value that is no enumerator is skipped") {
    const Player players[] = {{1}};
    Hit hit{1, enemy};
    hit.phase = out_of_range<AttackPhase>;
    CHECK(AttackPolicy<>{}.on_hit(hit, {players}, 0, ignore_delivery)->verdict == HitVerdict::other_phase);
    hit.source = out_of_range<DamageSource>;
    CHECK(AttackPolicy<>{}.on_hit(hit, {players}, 0, ignore_delivery)->verdict == HitVerdict::not_a_weapon);

    CHECK(text_key(out_of_range<AlertClass>).empty());
    CHECK(sound_key(out_of_range<AlertClass>).empty());
    CHECK_FALSE(advisor_text(out_of_range<AlertClass>, "Ann", {[](auto, auto) { return "any key's text"; }}));
    CHECK(with_contact_class(0xFFFF, static_cast<ContactClass>(9)) == 0x1FFF);

    RadarObject object;
    object.flags = object_flag::player;
    object.fellowship = out_of_range<Fellowship>;
    CHECK(blip_color(object) == RadarColor::white);
    CHECK(blip_glyph(object, {}) == RadarGlyph::plus);
    CHECK(glyph_pixels(out_of_range<RadarGlyph>).empty());
    CHECK(radar_rgb(out_of_range<RadarColor>) == Color{});
}
