// A callout server with four clients, over a network that delays, repeats and reorders, and a game that upsets them.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tacmap/callout.hpp>
#include <tuple>
#include <utility>
#include <vector>

#include "source.hpp"

namespace fuzz::callouts {

using Server = CalloutServer<4, 4>;
using Client = CalloutClient<4, 4>;
using Packet = std::vector<std::uint8_t>;

template <class Table>
std::vector<Callout> listed(const Table& table, Millis now) {
    std::vector<Callout> callouts;
    table.for_each(now, [&](const Callout& callout) { callouts.push_back(callout); });
    return callouts;
}

/// All that a server and its clients must agree on. A client's ages lag by the network's delay.
inline auto essence(const Callout& c) {
    return std::tuple(c.id, c.sender, c.kind, c.position, c.target, c.acknowledgements, c.acknowledged_by);
}

enum class Weather : std::uint8_t {
    calm,    ///< One server runs, and all arrives within 4 seconds. Clients must agree as soon as it has.
    stormy,  ///< Restarts, rollbacks, losses and any delay. Clients may then take a few refreshes to agree.
};

/// What a match got through, so that a test can tell that it was not idle.
struct Tally {
    std::size_t verdicts[6]{};
    std::size_t agreed = 0;
    std::size_t overtaken = 0;
    std::size_t heard = 0;
    std::size_t heard_at_once = 0;
    std::size_t servers_replaced = 0;
    std::size_t sides_changed = 0;
};

class Match {
public:
    Match(Source& source, Weather weather, Tally& tally) : source_(source), weather_(weather), tally_(tally) {
        settings_.limit = {4, 2000, 500, 4000, 5000};
        settings_.announce_ms = INT64_MAX;  // However late a ping arrives, it must then give a notice.
        for (std::size_t player = 0; player < 4; ++player) {
            players_[player].id = player;
            players_[player].account = ++accounts_;
            ends_[player].clock_offset = Millis{source_.whole<std::int32_t>()} * 1000;
            replace_client(player);
        }
        EXPECT(server_.configure(settings_));
        EXPECT(server_.set_origin(origin_of(0)));
        fresh_server_ = checkpoint_ = server_;
        tick(0);  // The server cannot know that an id has passed from somebody whom it never served.
    }

    void step() {
        const auto player = source_.below<std::size_t>(4);
        const int choice = source_.below(32);
        if (choice < 7) return send(player, true, request_to_place(player));
        if (choice < 12) return answer(player);
        if (choice < 18) return move_unit_and_tick();
        if (choice < 29) return deliver_some();
        if (choice == 29) return upset_player(player);
        if (choice == 30 && weather_ == Weather::stormy) return upset_network(player);
        if (source_.one_in(3)) settle();
    }

    /// Delivers everything, and expects each client to show and to have announced just what its player hears.
    void settle() {
        while (!flying_.empty()) deliver(any_flight(), false);
        for (; refreshes_owed_ > 0; --refreshes_owed_) tick_and_deliver(detail::callout_refresh_ms);
        for (const Millis pause : {Millis{0}, settings_.follow_interval_ms}) tick_and_deliver(pause);
        for (std::size_t player = 0; player < 4; ++player) {
            if (players_[player].connected) expect_agreement(player);
        }
        expect_heard_at_once(source_.below<std::size_t>(4));
    }

private:
    static constexpr float hidden_height = 666;

    struct End {
        Client client;
        Millis clock_offset = 0;
        std::array<bool, 4> muted{};
        std::array<std::uint64_t, 4> muted_account{};
        std::array<bool, 4> id_has_passed{};  ///< So a mute of it may end, and no other may.
        std::set<std::tuple<CalloutId, CalloutEvent, std::uint32_t>> announced;
        std::set<CalloutId> unheard;  ///< Admitted while this player could hear them, and not announced yet.
    };

    struct Flight {
        std::size_t player;
        bool to_server;
        Packet bytes;
        std::size_t number;
        Millis sent;
    };

    Roster roster() const {
        return {players_, [this](HostId from, HostId to) { return Alliance{teams_.at(from) == teams_.at(to)}; }};
    }

    bool hears(HostId sender, HostId player) const { return teams_.at(sender) == teams_.at(player); }
    Millis server_clock() const { return now_ + server_offset_; }
    Millis clock_of(std::size_t player) const { return now_ + ends_[player].clock_offset; }

    /// Far beyond what a float can tell apart. The server has the first player's.
    static std::array<double, 3> origin_of(std::size_t player) {
        return {1e9 + 64 * static_cast<double>(player), -1e9, 0};
    }
    static float east_of_server(std::size_t player) { return 64 * static_cast<float>(player); }
    float coordinate() { return static_cast<float>(source_.below(80)) / 4; }

    CalloutRequest request_to_place(std::size_t player) {
        CalloutPlacement placement{source_.below<std::uint8_t>(6),
                                   {coordinate() - east_of_server(player), coordinate(), 0}};
        if (source_.one_in(2)) placement.target = source_.below<HostId>(3);
        return *ends_[player].client.place(placement);
    }

    /// Cancels or acknowledges a callout, whether or not the player may.
    void answer(std::size_t player) {
        Client& client = ends_[player].client;
        const std::vector<Callout> shown = listed(client, clock_of(player));
        if (shown.empty()) return;
        const CalloutId id = shown[source_.below<std::size_t>(shown.size())].id;
        send(player, true, source_.one_in(2) ? client.cancel(id) : client.acknowledge(id));
    }

    void upset_player(std::size_t player) {
        const auto other = source_.below<std::size_t>(4);
        switch (source_.below(8)) {
            case 0: return toggle_connection(player);
            case 1: return give_id_to_newcomer(player);
            case 2: return source_.one_in(2) ? server_.catch_up(player) : server_.clear();
            case 3: return set_muted(player, other, source_.one_in(2));
            case 4: return restart_server_clock();
            default: change_team(player);
        }
    }

    /// The host calls nothing to help, and what was on its way still arrives.
    void upset_network(std::size_t player) {
        const int choice = source_.below(8);
        if (choice == 0) return take_checkpoint();
        if (choice == 1) restart_clock(ends_[player].clock_offset);
        if (choice == 2) replace_client(player);
        if (choice == 3 && !flying_.empty()) land(any_flight());
        if (choice == 4) replace_server(fresh_server_, source_.one_in(2) ? 0 : Millis{source_.whole()} * 1000);
        if (choice == 5) roll_back();
        if (choice == 6) replace_server(fresh_server_, server_clock());
        if (choice == 7) start_match();
        // Two to outlive a server that breaks no order, and one on either side.
        refreshes_owed_ = 4;
    }

    void take_checkpoint() {
        checkpoint_ = server_;
        checkpoint_time_ = server_clock();
        checkpoint_mates_ = has_been_mate_;
    }

    void roll_back() {
        replace_server(checkpoint_, source_.one_in(2) ? checkpoint_time_ : server_clock());
        has_been_mate_ = checkpoint_mates_;
    }

    /// Only a clock that has run for a while can be seen to start again.
    void restart_clock(Millis& offset) const {
        if (now_ + offset > 2000) offset = -now_;
    }

    /// The server cannot know how long it has been since the last tick, so have one on either side.
    void restart_server_clock() {
        tick(0);
        restart_clock(server_offset_);
        tick(0);
    }

    void replace_server(const Server& replacement, Millis time) {
        server_ = replacement;
        server_offset_ = time - now_;
        for (End& end : ends_) end.unheard.clear();
        ++tally_.servers_replaced;
    }

    /// Its number stays 0.
    void start_match() {
        EXPECT(server_.configure(settings_));
        server_offset_ = -now_;
        for (End& end : ends_) {
            EXPECT(end.client.configure(settings_));
            end.muted = {};
            end.unheard.clear();
        }
    }

    void replace_client(std::size_t player) {
        End& end = ends_[player];
        end.client = {};
        EXPECT(end.client.configure(settings_) && end.client.set_origin(origin_of(player)));
        end.muted = {};
        end.announced.clear();
    }

    /// Within one tick, on a new connection.
    void give_id_to_newcomer(std::size_t player) {
        players_[player].account = ++accounts_;
        for (End& end : ends_) end.id_has_passed[player] = true;
        lose_flights_of(player, 1);
        replace_client(player);
        ends_[player].unheard.clear();
        tick(0);
        EXPECT(server_.wait_ms(player, server_clock()) == 0);
        for (const Callout& callout : listed(server_, server_clock())) {
            EXPECT(callout.sender != player && callout.acknowledged_by != player);
            acknowledged_.erase({callout.id, player});
        }
    }

    void toggle_connection(std::size_t player) {
        const Millis wait = server_.wait_ms(player, server_clock());
        players_[player].connected = !players_[player].connected;
        if (!players_[player].connected) lose_flights_of(player, 2);
        tick(0);
        EXPECT(weather_ == Weather::stormy || server_.wait_ms(player, server_clock()) == wait);
    }

    void change_team(std::size_t player) {
        tick(0);
        const bool had_mates = std::count(teams_.begin(), teams_.end(), teams_[player]) > 1;
        teams_[player] = 1 - teams_[player];
        bool joins_strangers = false;
        for (std::size_t other = 0; other < 4; ++other) {
            joins_strangers = joins_strangers || (hears(player, other) && !has_been_mate_[player][other]);
        }
        tick(0);
        if (!had_mates || !joins_strangers) return;
        EXPECT(live_of(player) == 0);
        ++tally_.sides_changed;
    }

    void set_muted(std::size_t player, std::size_t sender, bool muted) {
        End& end = ends_[player];
        end.muted[sender] = muted;
        end.muted_account[sender] = players_[sender].account;
        if (!muted) return end.client.unmute(sender);
        EXPECT(end.client.mute(sender));
        for (const Callout& callout : listed(server_, server_clock())) {
            if (callout.sender == sender) end.unheard.erase(callout.id);
        }
    }

    void move_unit_and_tick() {
        const auto unit = source_.below<std::size_t>(3);
        units_.at(unit) = {coordinate(), 0, source_.one_in(4) ? hidden_height : 0};
        tick(Millis{source_.whole()} * 2);
    }

    void tick(Millis pause) {
        while (weather_ == Weather::calm && !flying_.empty() && now_ + pause - flying_[0].sent >= 4000)
            deliver(0, false);
        now_ += pause;
        server_.update(roster(), server_clock(), [this](HostId, HostId target) {
            return units_.at(target).z == hidden_height ? std::nullopt : std::optional(units_.at(target));
        });
        note_mates();
        Packet packet(longest_callout_message + source_.below<std::size_t>(100));
        for (std::size_t player = 0; player < 4; ++player) {
            while (const std::size_t size = *server_.write(player, roster(), server_clock(), packet)) {
                expect_no_leak(player, {packet.data(), size});
                send(player, false, {packet.data(), size});
            }
        }
    }

    void note_mates() {
        for (std::size_t sender = 0; sender < 4; ++sender) {
            if (live_of(sender) == 0) has_been_mate_[sender] = {};
            for (std::size_t other = 0; other < 4; ++other) {
                if (hears(sender, other)) has_been_mate_[sender][other] = true;
            }
        }
    }

    std::size_t live_of(HostId sender) const {
        std::size_t count = 0;
        server_.for_each(server_clock(), [&](const Callout& callout) { count += callout.sender == sender ? 1 : 0; });
        return count;
    }

    void tick_and_deliver(Millis pause) {
        tick(pause);
        while (!flying_.empty()) deliver(any_flight(), false);
    }

    void send(std::size_t player, bool to_server, Bytes bytes) {
        if (players_[player].connected)
            flying_.push_back({player, to_server, {bytes.begin(), bytes.end()}, ++sent_, now_});
    }

    std::size_t any_flight() { return source_.below<std::size_t>(std::min<std::size_t>(flying_.size(), 256)); }
    void land(std::size_t index) { flying_.erase(flying_.begin() + static_cast<std::ptrdiff_t>(index)); }

    void lose_flights_of(std::size_t player, std::size_t one_in) {
        const auto lost = [&](const Flight& flight) { return flight.player == player && flight.number % one_in == 0; };
        flying_.erase(std::remove_if(flying_.begin(), flying_.end(), lost), flying_.end());
    }

    void deliver_some() {
        for (int left = 3; left > 0 && !flying_.empty(); --left) {
            const std::size_t index = any_flight();
            deliver(index, source_.one_in(4));
        }
    }

    void deliver(std::size_t index, bool again_later) {
        const Flight flight = flying_[index];
        if (!again_later) land(index);
        if (flight.number < latest_delivered_) ++tally_.overtaken;
        latest_delivered_ = std::max(latest_delivered_, flight.number);
        if (!flight.to_server) return to_client(flight);
        const CalloutOutcome outcome = to_server(flight.player, flight.bytes);
        if (!outcome.id) return;
        // A server that has been replaced cannot know a duplicate, and its ping need not be announced twice.
        const bool is_first = carried_out_.insert(flight.number).second;
        EXPECT(is_first || weather_ == Weather::stormy);
        if (is_first && outcome.verdict <= CalloutVerdict::renewed) await_notices(flight.player, *outcome.id);
    }

    CalloutOutcome to_server(std::size_t sender, Bytes request) {
        const Millis time = server_clock();
        const std::vector<Callout> before = listed(server_, time);
        const auto outcome = guarded(server_, [&] { return server_.receive(sender, request, roster(), time); });
        for (const Callout& callout : before) {
            if (callout.sender != sender) EXPECT(server_.find(callout.id, time));
        }
        if (!outcome) return {};
        ++tally_.verdicts[static_cast<std::size_t>(outcome->verdict)];
        if (outcome->verdict == CalloutVerdict::acknowledged) acknowledged_.insert({*outcome->id, sender});
        return *outcome;
    }

    void await_notices(std::size_t sender, CalloutId id) {
        for (std::size_t player = 0; player < 4; ++player) {
            if (hears(sender, player) && !ends_[player].muted[sender]) ends_[player].unheard.insert(id);
        }
    }

    void to_client(const Flight& flight) {
        End& end = ends_[flight.player];
        EXPECT(end.client.receive_packet(flight.bytes, clock_of(flight.player), [&](const CalloutNotice& notice) {
            note_ended_mutes(end);
            EXPECT(!end.muted.at(notice.player) && !end.muted.at(notice.callout.sender));
            if (notice.event != CalloutEvent::acknowledged) tally_.heard += end.unheard.erase(notice.callout.id);
            if (notice.event == CalloutEvent::renewed || weather_ == Weather::stormy) return;
            const std::uint32_t count = notice.event == CalloutEvent::placed ? 0 : notice.callout.acknowledgements;
            EXPECT(end.announced.insert({notice.callout.id, notice.event, count}).second);
        }));
        note_ended_mutes(end);
    }

    static void note_ended_mutes(End& end) {
        for (std::size_t sender = 0; sender < 4; ++sender) {
            if (!end.muted[sender] || end.client.is_muted(sender)) continue;
            EXPECT(end.id_has_passed[sender]);
            end.muted[sender] = false;
        }
    }

    void expect_no_leak(std::size_t player, Bytes packet) const {
        for (std::size_t at = 0; at < packet.size();) {
            const auto read = detail::decode_callout({&packet[at], packet.size() - at}, settings_.match);
            EXPECT(read.message);
            at += read.consumed;
            if (read.message->type != detail::CalloutMessageType::live) continue;
            EXPECT(hears(read.message->callout.sender, player) && read.message->callout.position.z != hidden_height);
        }
    }

    void expect_agreement(std::size_t player) {
        const End& end = ends_[player];
        const std::vector<Callout> shown = listed(end.client, clock_of(player));
        std::size_t next = 0;
        for (Callout truth : listed(server_, server_clock())) {
            if (!hears(truth.sender, player) || end.muted.at(truth.sender)) continue;
            EXPECT(next < shown.size());
            const Callout& copy = shown[next++];
            truth.position.x -= east_of_server(player);
            EXPECT(essence(copy) == essence(truth));
            EXPECT(end.unheard.count(truth.id) == 0);
            ++tally_.agreed;
            if (weather_ == Weather::stormy) continue;
            EXPECT(copy.acknowledged == (acknowledged_.count({truth.id, player}) == 1));
            EXPECT(server_.find(end.client.newest(clock_of(player))->id, server_clock())->age_ms <= truth.age_ms);
        }
        EXPECT(next == shown.size());
        for (std::size_t sender = 0; weather_ == Weather::calm && sender < 4; ++sender) {
            EXPECT(sender == player || !end.muted[sender] || end.muted_account[sender] == players_[sender].account);
        }
    }

    /// With the network quiet, a ping is admitted unless its sender is over the limit, and is heard in the same tick.
    void expect_heard_at_once(std::size_t sender) {
        if (!players_[sender].connected) return;
        const CalloutOutcome outcome = to_server(sender, request_to_place(sender));
        if (outcome.id) await_notices(sender, *outcome.id);
        tick_and_deliver(0);
        if (!outcome.id) {
            // With 4 slots a sender, it may also have been refused as full.
            return EXPECT(live_of(sender) == 4 || (outcome.verdict == CalloutVerdict::held_back &&
                                                   ends_[sender].client.wait_ms(clock_of(sender)) == outcome.wait_ms));
        }
        for (std::size_t player = 0; player < 4; ++player) {
            if (players_[player].connected && hears(sender, player))
                EXPECT(ends_[player].unheard.count(*outcome.id) == 0);
        }
        ++tally_.heard_at_once;
    }

    Source& source_;
    Weather weather_;
    Tally& tally_;
    CalloutSettings settings_;
    Millis now_ = 0;
    Millis server_offset_ = 0;
    Millis checkpoint_time_ = 0;
    int refreshes_owed_ = 0;
    std::uint64_t accounts_ = 0;
    Server server_;
    Server fresh_server_;
    Server checkpoint_;
    std::array<End, 4> ends_{};
    std::array<Player, 4> players_{};
    std::array<int, 4> teams_{};
    std::array<std::array<bool, 4>, 4> has_been_mate_{};  ///< Since the sender last had no callouts.
    std::array<std::array<bool, 4>, 4> checkpoint_mates_{};
    std::array<WorldPoint3, 3> units_{};
    std::vector<Flight> flying_;
    std::size_t sent_ = 0;
    std::size_t latest_delivered_ = 0;
    std::set<std::size_t> carried_out_;
    std::set<std::pair<CalloutId, HostId>> acknowledged_;
};

inline void play(Source source, Weather weather, Tally& tally) {
    Match match(source, weather, tally);
    while (!source.done()) match.step();
    match.settle();
}

}  // namespace fuzz::callouts
