// What the vectors cannot say about callouts: whole matches over a bad network, and the state as a plain value.
#include <cstring>
#include <limits>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "../fuzz/callouts.hpp"
#include "seeded.hpp"

using namespace tacmap;

static_assert(std::is_trivially_copyable_v<CalloutServer<>> && std::is_trivially_copyable_v<CalloutClient<>> &&
              std::is_trivially_copyable_v<CalloutWheel>);

TEST_CASE("four clients agree with the server, though messages are delayed, duplicated and reordered") {
    fuzz::callouts::Tally tally;
    for_seeds(100, 6000, [&](fuzz::Source source) { play(source, fuzz::callouts::Weather::calm, tally); });
    for (const std::size_t count : tally.verdicts) CHECK(count > 100);
    CHECK(tally.agreed > 1000);
    CHECK(tally.overtaken > 10000);
    CHECK(tally.sides_changed > 100);
}

TEST_CASE("every admitted ping is heard, through restarts, rollbacks, losses, reused ids and new clocks") {
    fuzz::callouts::Tally tally;
    for_seeds(100, 6000, [&](fuzz::Source source) { play(source, fuzz::callouts::Weather::stormy, tally); });
    CHECK(tally.servers_replaced > 500);
    CHECK(tally.heard > 10000);
    CHECK(tally.heard_at_once > 500);
    CHECK(tally.agreed > 1000);
}

TEST_CASE("write_all serves whom it can, and says that there was no room for the rest") {
    const Player players[] = {{1}, {2}, {3}, {4, "", {}, false}};
    const Roster roster{players, [](HostId, HostId) { return Alliance{true}; }};
    CalloutServer<2, 50> server;
    const CalloutKind kinds[] = {{"", "", {}, MarkGlyph::dot, std::nullopt, 50}};
    REQUIRE(server.configure({0, kinds, 0, {0}}));
    for (HostId target = 0; target < 50; ++target) REQUIRE(server.place(3, {0, {}, target}, roster, 0));
    std::vector<HostId> sent_to;
    const auto send = [&](HostId player, Bytes /*packet*/) { sent_to.push_back(player); };
    CHECK(server.write_all(roster, 0, send).error() == Error::too_many_players);
    CHECK(sent_to == std::vector<HostId>{1, 1, 3, 3});
    CHECK(server.write_all({{players, 1}}, 0, send));
}

TEST_CASE("an origin is given in the host's axes, and must be finite") {
    const Player players[] = {{1}};
    CalloutServer<1, 1> server;
    const CalloutId id = *server.place(1, {callout_kind::look, {10, 20, 30}}, {players}, 0)->id;
    const double origin[] = {1, 2, 3};
    REQUIRE(server.set_origin(origin, Axes::godot()));
    const double endless[] = {0, std::numeric_limits<double>::infinity(), 0};
    CHECK(server.set_origin(endless).error() == Error::point_not_finite);
    CHECK(CalloutClient<1, 1>().set_origin(endless).error() == Error::point_not_finite);
    CHECK(server.find(id, 0)->position == WorldPoint3{9, 23, 28});
}

TEST_CASE("the callout decoders are safe on any bytes") { for_seeds(100, 2000, fuzz::callout_decoder); }

TEST_CASE("the longest callout message fits its stated size, and reads back") {
    detail::CalloutMessage message{detail::CalloutMessageType::live, UINT32_MAX, 0, UINT64_MAX};
    message.callout = {UINT64_MAX, UINT64_MAX, 255, {1, 2, 3}, UINT64_MAX, INT64_MAX, UINT32_MAX, UINT64_MAX, true};
    message.order = UINT64_MAX;
    message.time = INT64_MAX;
    message.lineage = UINT32_MAX;
    message.remainder = {4, 5, 6};
    const detail::CalloutBytes bytes = detail::encode_callout(message);
    const detail::DecodedCallout read = detail::decode_callout(bytes, UINT32_MAX);
    REQUIRE(read.message);
    CHECK(read.consumed <= longest_callout_message);
    CHECK((fuzz::callouts::essence(read.message->callout) == fuzz::callouts::essence(message.callout)));
    CHECK(read.message->callout.acknowledged);
    CHECK(read.message->remainder == message.remainder);
}

TEST_CASE("a callout client keeps its own copy of the kinds") {
    const auto client = std::make_unique<CalloutClient<>>();
    std::string name = "Loot here";
    const CalloutKind kinds[] = {{name}};
    REQUIRE(client->configure({0, kinds}));
    name.assign(name.size(), '?');
    CHECK(client->kind(0)->name == "Loot here");

    const CalloutKind own[] = {{"New"}, *client->kind(0)};
    REQUIRE(client->configure({0, own}));
    CHECK(client->kind(1)->name == "Loot here");
}

TEST_CASE("a glyph that is no enumerator is refused") {
    CalloutKind kinds[1];
    kinds[0].glyph = static_cast<MarkGlyph>(6);
    CHECK(CalloutClient<1, 1>().configure({0, kinds}).error() == Error::bad_enum);
    CHECK(CalloutServer<1, 1>().configure({0, kinds}).error() == Error::bad_enum);
}

TEST_CASE("a callout server is rolled back by assignment") {
    const Player players[] = {{1}};
    const Roster roster{players};
    CalloutServer<2, 2> server;
    const CalloutId id = *server.place(1, {callout_kind::defend}, roster, 0)->id;
    const auto saved = server;
    REQUIRE(server.cancel(1, id, roster, 1));
    CHECK(!server.find(id, 1));
    server = saved;
    CHECK(server.find(id, 1));
}

TEST_CASE("a player who comes back to another seat is not shut out by the old seat's messages") {
    CalloutServer<2, 2> server;
    CalloutClient<2, 2> client;
    std::vector<Player> players{{1}, {2}};
    const auto roster = [&] { return Roster{players, [](HostId, HostId) { return Alliance{true}; }}; };
    const auto tell_first_player = [&] {
        std::uint8_t packet[400];
        const std::size_t size = *server.write(1, roster(), 0, packet);
        for (std::size_t at = 0; at < size;) at += client.receive({&packet[at], size - at}, 0).consumed;
    };
    for (int i = 0; i < 5; ++i) {
        REQUIRE(server.place(1, {callout_kind::defend}, roster(), 0));
        tell_first_player();
    }
    REQUIRE(server.place(2, {callout_kind::defend}, roster(), 0));

    players = {{2}, {3}};
    const CalloutId id = *server.place(3, {callout_kind::going}, roster(), 0)->id;
    players = {{1}, {3}};
    tell_first_player();
    const std::vector<Callout> shown = fuzz::callouts::listed(client, 0);
    REQUIRE(shown.size() == 1);
    CHECK(shown[0].id == id);
}
