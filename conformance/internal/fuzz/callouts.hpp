// Callouts: both decoders on any bytes, and a server with four clients over a network that delays, repeats and
// reorders.
#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <tacmap/callout.hpp>
#include <tuple>
#include <utility>
#include <vector>

#include "source.hpp"

namespace fuzz {
namespace callouts {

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

/// A receipt that guarded() can read as a Result.
struct Received {
    CalloutReceipt receipt;
    explicit operator bool() const { return static_cast<bool>(receipt.accepted); }
};

/// Mostly a well-formed message with a byte or two changed, since random bytes seldom get past the header.
inline Packet damaged_message(Source& source) {
    if (source.one_in(4)) {
        const std::string_view bytes = source.text(source.below<std::size_t>(120));
        return {bytes.begin(), bytes.end()};
    }
    detail::CalloutMessage message{source.below<detail::CalloutMessageType>(6), 0, source.whole(), source.whole()};
    message.callout = {65536 + source.below<CalloutId>(17), source.id(4), source.below<std::uint8_t>(7),
                       at_height(source.point(-50, 50)), source.maybe(HostId{7})};
    message.callout.age_ms = source.one_in(8) ? INT64_MAX : source.whole();
    message.slot = source.below<std::uint16_t>(17);
    message.floor = source.below<std::uint64_t>(32);
    const detail::CalloutBytes bytes = detail::encode_callout(message);
    Packet packet(bytes.begin(), bytes.end());
    for (int left = source.below(3); left > 0; --left) {
        const auto place = source.below<std::size_t>(packet.size());
        packet[place] = source.whole();
    }
    return packet;
}

/// What a timeline got through, so that a test can tell that it was not idle.
struct Tally {
    std::size_t verdicts[6]{};
    std::size_t agreed = 0;
    std::size_t overtaken = 0;
};

class Timeline {
public:
    Timeline(Source& source, Tally& tally) : source_(source), tally_(tally) {
        for (std::size_t i = 0; i < 4; ++i) {
            players_[i].id = i;
            ends_[i].clock_offset = Millis{source_.whole<std::int32_t>()} * 1000;
            for (bool& granted : passive_[i]) granted = true;
        }
        start_match();
    }

    void step() {
        const auto player = source_.below<std::size_t>(4);
        const int choice = source_.below(32);
        if (choice < 7) return place(player);
        if (choice < 12) return answer(player);
        if (choice < 18) return tick(Millis{source_.whole()} * 2);
        if (choice < 30) return deliver_some();
        if (choice == 30) return upset(player);
        if (source_.one_in(4)) settle();
    }

    /// Delivers everything, and expects each client to show just what its player hears.
    void settle() {
        while (!flying_.empty()) deliver(source_.below<std::size_t>(std::min<std::size_t>(flying_.size(), 256)), false);
        for (const Millis pause : {Millis{0}, settings_.follow_interval_ms}) tick(pause);
        while (!flying_.empty()) deliver(flying_.size() - 1, false);
        for (std::size_t player = 0; player < 4; ++player) {
            if (players_[player].connected) expect_agreement(player);
        }
    }

private:
    static constexpr float hidden_height = 666;

    struct End {
        Client client;
        Millis clock_offset = 0;
        std::set<std::tuple<CalloutId, CalloutEvent, std::uint32_t>> announced;
    };

    struct Flight {
        std::size_t player;
        bool to_server;
        Packet bytes;
        std::size_t number;
    };

    Roster roster() const {
        return {players_, [this](HostId from, HostId to) { return Alliance{passive_.at(from).at(to)}; }};
    }

    Millis clock_of(std::size_t player) const { return now_ + ends_[player].clock_offset; }

    void start_match() {
        ++settings_.match;
        settings_.limit = {4, 2000, 500, 4000, 5000};
        EXPECT(server_.configure(settings_));
        for (std::size_t player = 0; player < 4; ++player) restart(player);
        acknowledged_.clear();
    }

    void restart(std::size_t player) {
        EXPECT(ends_[player].client.configure(settings_));
        ends_[player].announced.clear();
        server_.catch_up(player);
    }

    void send(std::size_t player, bool to_server, Bytes bytes) {
        if (players_[player].connected) flying_.push_back({player, to_server, {bytes.begin(), bytes.end()}, ++sent_});
    }

    void place(std::size_t player) {
        CalloutPlacement placement{source_.below<std::uint8_t>(6), {source_.between(0, 20), source_.between(0, 20), 0}};
        if (source_.one_in(2)) placement.target = source_.below<HostId>(3);
        send(player, true, *ends_[player].client.place(placement));
    }

    /// Cancels or acknowledges a callout, whether or not the player may.
    void answer(std::size_t player) {
        Client& client = ends_[player].client;
        const std::vector<Callout> shown = listed(client, clock_of(player));
        if (shown.empty()) return;
        const CalloutId id = shown[source_.below<std::size_t>(shown.size())].id;
        send(player, true, source_.one_in(2) ? client.cancel(id) : client.acknowledge(id));
    }

    void upset(std::size_t player) {
        const auto other = source_.below<std::size_t>(4);
        switch (source_.below(8)) {
            case 0: return toggle_connection(player);
            case 1: return restart(player);
            case 2: return server_.catch_up(player);
            case 3: return source_.one_in(2) ? start_match() : server_.clear();
            case 4: return EXPECT(ends_[player].client.mute(other));
            case 5: return ends_[player].client.unmute(other);
            default: passive_[player][other] = !passive_[player][other];
        }
    }

    /// What is on its way to a player who drops out may be lost.
    void toggle_connection(std::size_t player) {
        players_[player].connected = !players_[player].connected;
        const auto lost = [&](const Flight& flight) { return flight.player == player && flight.number % 2 == 0; };
        if (!players_[player].connected)
            flying_.erase(std::remove_if(flying_.begin(), flying_.end(), lost), flying_.end());
        tick(0);
    }

    void tick(Millis pause) {
        now_ += pause;
        if (pause != 0 && pause != settings_.follow_interval_ms) {
            units_.at(source_.below<std::size_t>(3)) = {source_.between(0, 20), 0,
                                                        source_.one_in(4) ? hidden_height : 0};
        }
        server_.update(roster(), now_, [this](HostId, HostId target) {
            return units_.at(target).z == hidden_height ? std::nullopt : std::optional(units_.at(target));
        });
        Packet packet(longest_callout_message + source_.below<std::size_t>(100));
        for (std::size_t player = 0; player < 4; ++player) {
            while (const std::size_t size = *server_.write(player, roster(), now_, packet)) {
                expect_no_leak(player, {packet.data(), size});
                send(player, false, {packet.data(), size});
            }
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

    void deliver_some() {
        for (int left = 3; left > 0 && !flying_.empty(); --left) {
            const auto index = source_.below<std::size_t>(std::min<std::size_t>(flying_.size(), 256));
            deliver(index, source_.one_in(4));
        }
    }

    void deliver(std::size_t index, bool again_later) {
        const Flight flight = flying_[index];
        if (!again_later) flying_.erase(flying_.begin() + static_cast<std::ptrdiff_t>(index));
        if (flight.number < latest_delivered_) ++tally_.overtaken;
        latest_delivered_ = std::max(latest_delivered_, flight.number);
        flight.to_server ? to_server(flight) : to_client(flight);
    }

    void to_server(const Flight& flight) {
        const std::vector<Callout> before = listed(server_, now_);
        const auto outcome =
            guarded(server_, [&] { return server_.receive(flight.player, flight.bytes, roster(), now_); });
        for (const Callout& callout : before) {
            if (callout.sender != flight.player) EXPECT(server_.find(callout.id, now_));
        }
        if (!outcome) return;
        ++tally_.verdicts[static_cast<std::size_t>(outcome->verdict)];
        if (outcome->verdict != CalloutVerdict::ignored) EXPECT(carried_out_.insert(flight.number).second);
        if (outcome->verdict == CalloutVerdict::acknowledged) acknowledged_.insert({*outcome->id, flight.player});
    }

    void to_client(const Flight& flight) {
        End& end = ends_[flight.player];
        for (std::size_t at = 0; at < flight.bytes.size();) {
            const Bytes rest(&flight.bytes[at], flight.bytes.size() - at);
            const CalloutReceipt receipt = end.client.receive(rest, clock_of(flight.player));
            EXPECT(receipt.accepted || receipt.accepted.error() == Error::callout_of_other_match);
            at += receipt.consumed;
            if (!receipt.notice) continue;
            const CalloutNotice& notice = *receipt.notice;
            EXPECT(!end.client.is_muted(notice.player) && !end.client.is_muted(notice.callout.sender));
            if (notice.event == CalloutEvent::renewed) continue;
            const std::uint32_t count = notice.event == CalloutEvent::placed ? 0 : notice.callout.acknowledgements;
            EXPECT(end.announced.insert({notice.callout.id, notice.event, count}).second);
        }
    }

    bool hears(HostId sender, HostId player) const { return sender == player || passive_.at(sender).at(player); }

    void expect_agreement(std::size_t player) {
        const Client& client = ends_[player].client;
        const std::vector<Callout> shown = listed(client, clock_of(player));
        std::size_t next = 0;
        for (const Callout& truth : listed(server_, now_)) {
            if (!hears(truth.sender, player) || client.is_muted(truth.sender)) continue;
            EXPECT(next < shown.size());
            const Callout& copy = shown[next++];
            EXPECT(essence(copy) == essence(truth) && copy.age_ms <= truth.age_ms);
            EXPECT(copy.acknowledged == (acknowledged_.count({truth.id, player}) == 1));
            EXPECT(server_.find(client.newest(clock_of(player))->id, now_)->age_ms <= truth.age_ms);
            ++tally_.agreed;
        }
        EXPECT(next == shown.size());
        EXPECT(client.wait_ms(clock_of(player)) >= server_.wait_ms(player, now_));
    }

    Source& source_;
    Tally& tally_;
    CalloutSettings settings_;
    Millis now_ = 0;
    Server server_;
    std::array<End, 4> ends_{};
    std::array<Player, 4> players_{};
    std::array<std::array<bool, 4>, 4> passive_{};
    std::array<WorldPoint3, 3> units_{};
    std::vector<Flight> flying_;
    std::size_t sent_ = 0;
    std::size_t latest_delivered_ = 0;
    std::set<std::size_t> carried_out_;
    std::set<std::pair<CalloutId, HostId>> acknowledged_;
};

inline void play(Source source, Tally& tally) {
    Timeline timeline(source, tally);
    while (!source.done()) timeline.step();
    timeline.settle();
}

}  // namespace callouts

/// CALL-15: whatever the bytes and the times, a refusal changes nothing, and what is stored can be shown and sent on.
inline void callout_decoder(Source source) {
    using namespace callouts;
    Server server;
    Client client;
    const Player players[] = {{HostId{0} - 2}, {HostId{0} - 1}, {0}, {1}, {2}};
    const Roster roster{players, [](HostId, HostId) { return Alliance{true}; }};
    for (Millis now = 0; !source.done(); now = source.time_after(now, 100)) {
        const Packet bytes = damaged_message(source);
        const HostId player = source.id(6);
        const CalloutReceipt receipt = guarded(client, [&] { return Received{client.receive(bytes, now)}; }).receipt;
        EXPECT(receipt.consumed ==
               (bytes.size() < 2 ? bytes.size() : std::min<std::size_t>(bytes.size(), 2U + bytes[1])));
        const auto outcome = guarded(server, [&] { return server.receive(player, bytes, roster, now); });
        EXPECT(!outcome || !receipt.accepted);
        if (outcome && outcome->verdict == CalloutVerdict::placed)
            EXPECT(server.find(*outcome->id, now)->sender == player);
        for (const Callout& callout : listed(client, now)) {
            EXPECT(is_finite(callout.position) && client.kind(callout.kind) && callout.age_ms >= 0);
        }
        std::uint8_t packet[longest_callout_message];
        const auto size = guarded(server, [&] { return server.write(player, roster, now, packet); });
        if (size.value_or(0) > 0) EXPECT(Client().receive({packet, *size}, now).accepted);
    }
}

/// CALL-12 to CALL-22: every client ends up agreeing with the server, and nothing hidden is sent.
inline void callout_timeline(Source source) {
    callouts::Tally tally;
    callouts::play(source, tally);
}

}  // namespace fuzz
