// What the server keeps for one player: what they have asked, and what they have been told.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../callout/wire.hpp"
#include "lockout.hpp"

namespace tacmap::detail {

/// None for the host's own calls, which are never late (CALL-12).
using RequestNumber = std::optional<std::uint32_t>;

/// A packet that is being filled with whole messages.
struct CalloutPacket {
    std::uint32_t match = 0;
    Span<std::uint8_t> room;
    std::size_t size = 0;

    bool append(CalloutMessage message, std::uint64_t serial) {
        message.match = match;
        message.serial = serial;
        const CalloutBytes bytes = encode_callout(message);
        if (bytes.size() > room.size() - size) return false;
        for (const std::uint8_t byte : bytes) room[size++] = byte;
        return true;
    }
};

/// A player as a sender, and as a listener to a table of so many slots.
template <std::size_t Slots>
class CalloutSeat {
public:
    /// Seats a player, whose messages are numbered from after `serial`. The limit has been validated.
    void give_to(HostId player, const CalloutLimit& limit, std::uint64_t serial) {
        player_ = player;
        lockout_ = Lockout(limit);
        serial_ = serial;
        for (std::uint32_t& request : latest_request_) request = 0;
        for (Knowledge& known : knows_) known = {};
        start_over();
    }

    HostId player() const { return player_; }
    std::uint64_t serial() const { return serial_; }
    Millis wait_ms(Millis now) const { return lockout_.wait_ms(now); }
    bool admit(Millis now) { return lockout_.admit(now); }

    bool is_late(std::uint8_t kind, RequestNumber request) const {
        return request && *request <= latest_request_[kind];
    }

    void note_request(std::uint8_t kind, RequestNumber request) {
        latest_request_[kind] = greater(latest_request_[kind], request.value_or(0));
        standing_due_ = true;
    }

    bool has_acknowledged(std::size_t index) const { return knows_[index].acknowledged; }
    void set_acknowledged(std::size_t index, bool acknowledged) { knows_[index].acknowledged = acknowledged; }

    /// The slot's callout has changed, so send it again if they have it.
    void note_change(std::size_t index) {
        if (knows_[index].told == Told::everything) knows_[index].told = Told::old_news;
    }

    /// CALL-17
    void start_over() {
        floor_ = serial_;
        next_slot_ = 0;
        standing_due_ = true;
        for (Knowledge& known : knows_) known.told = Told::nothing;
    }

    /// Sends a standing, if one is due (CALL-16).
    void tell_standing(Millis now, CalloutPacket& packet) {
        if (!standing_due_) return;
        CalloutMessage message{CalloutMessageType::standing};
        for (const std::uint32_t request : latest_request_) message.request = greater(message.request, request);
        message.floor = floor_;
        message.wait_ms = wait_ms(now);
        standing_due_ = !send(message, packet);
    }

    /// Where the next packet takes up. So a small packet each tick starves no slot, and many rescan none (CALL-16).
    std::size_t next_slot() const { return next_slot_; }
    void set_next_slot(std::size_t index) { next_slot_ = index; }

    /// `heard` is whether the slot has a live callout that they hear.
    bool is_up_to_date(std::size_t index, bool heard) const { return knows_[index].told == due(heard); }

    /// Sends the slot's callout, or that it has none for them. Returns false if that does not fit.
    bool tell(std::size_t index, bool heard, const Callout& callout, std::uint64_t order, CalloutPacket& packet) {
        CalloutMessage message{heard ? CalloutMessageType::live : CalloutMessageType::ended};
        message.slot = static_cast<std::uint16_t>(index);
        message.order = order;
        message.callout = callout;
        message.callout.acknowledged = knows_[index].acknowledged;
        if (!send(message, packet)) return false;
        knows_[index].told = due(heard);
        return true;
    }

private:
    enum class Told : std::uint8_t { nothing, old_news, everything };

    struct Knowledge {
        Told told = Told::nothing;
        bool acknowledged = false;
    };

    static Told due(bool heard) { return heard ? Told::everything : Told::nothing; }

    bool send(const CalloutMessage& message, CalloutPacket& packet) {
        if (!packet.append(message, serial_ + 1)) return false;
        ++serial_;
        return true;
    }

    HostId player_ = 0;
    Lockout lockout_;
    std::uint32_t latest_request_[most_callout_kinds]{};
    std::uint64_t serial_ = 0;
    std::uint64_t floor_ = 0;
    std::size_t next_slot_ = 0;
    bool standing_due_ = false;
    Knowledge knows_[Slots]{};
};

}  // namespace tacmap::detail
