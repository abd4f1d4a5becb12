// What the server has told one player, and what it owes them (CALL-16, CALL-17, CALL-33).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../base/fingerprint.hpp"
#include "../base/maybe.hpp"
#include "message.hpp"

namespace tacmap::detail {

/// A packet that is being filled with whole messages, and what all of them say alike.
struct CalloutPacket {
    Span<std::uint8_t> room;
    std::uint32_t match = 0;
    std::uint32_t earlier_matches = 0;  ///< Of this server. It goes into a lineage.
    Millis time = 0;
    std::size_t size = 0;

    bool append(const CalloutBytes& bytes) {
        if (bytes.size() > room.size() - size) return false;
        for (const std::uint8_t byte : bytes) room[size++] = byte;
        return true;
    }
};

/// A player as a listener to a table in which each of `Players` seats has `PerSender` slots.
template <std::size_t Players, std::size_t PerSender>
class CalloutListener {
public:
    /// For a player who is new to the seat. Their messages are numbered from after `serial`.
    void begin(std::uint64_t serial) {
        serial_ = serial;
        lineage_ = 0;
    }

    /// Makes the next write a standing, and then everything that they hear.
    void start_over() {
        floor_ = serial_;
        next_slot_ = 0;
        standing_due_ = true;
        refreshed_.reset();
        refresh_floor_.reset();
        for (Told& told : told_) told = Told::nothing;
        for (std::uint32_t& count : held_) count = 0;
        for (std::size_t seat = 0; seat < Players; ++seat) owe_handover(seat);
    }

    std::uint64_t serial() const { return serial_; }

    /// Whether they have been told of a callout of that seat, and not yet of its end.
    bool holds_any_of(std::size_t seat) const { return held_[seat] != 0; }

    /// `heard` is whether the slot has a live callout that they hear.
    bool is_up_to_date(std::size_t slot, bool heard) const {
        return told_[slot] == (heard ? Told::everything : Told::nothing);
    }

    /// The slot's callout has changed, so send it again if they have it.
    void note_change(std::size_t slot) {
        if (told_[slot] == Told::everything) told_[slot] = Told::old_news;
    }

    void owe_standing() { standing_due_ = true; }

    /// If that seat has a handover, they are to be told of it (CALL-38).
    void owe_handover(std::size_t seat) { handover_due_[seat] = any_handover_due_ = true; }

    /// `tell(seat)` returns false if the packet is full. So does this.
    template <class Tell>
    bool settle_handovers(Tell tell) {
        for (std::size_t seat = 0; any_handover_due_ && seat < Players; ++seat) {
            if (handover_due_[seat] && !tell(seat)) return false;
            handover_due_[seat] = false;
        }
        any_handover_due_ = false;
        return true;
    }

    /// The server cannot know that a packet was lost, or that it has been rolled back. So now and then it says
    /// everything again, and then raises the floor over whatever else the client may have. Returns whether it began.
    bool begin_refresh_if_due(Millis time) {
        if (!refreshed_) refreshed_ = time;
        if (refresh_floor_ || elapsed(*refreshed_, time) < callout_refresh_ms) return false;
        refreshed_ = time;
        refresh_floor_ = serial_;
        for (std::size_t slot = 0; slot < Players * PerSender; ++slot) note_change(slot);
        return true;
    }

    /// Call it once nothing else is due. The floor rises last, so that no callout blinks out between two packets.
    void finish_refresh() {
        if (!refresh_floor_) return;
        floor_ = *refresh_floor_;
        refresh_floor_.reset();
        standing_due_ = true;
    }

    /// Where the next packet takes up. So a small packet each tick starves no slot.
    std::size_t next_slot() const { return next_slot_; }
    void set_next_slot(std::size_t slot) { next_slot_ = slot; }

    bool is_standing_due() const { return standing_due_; }

    /// Returns false if it does not fit.
    bool tell_standing(std::uint32_t highest_request, Millis wait_ms, Maybe<Handover> handover, CalloutPacket& packet) {
        CalloutMessage message{CalloutMessageType::standing};
        message.request = highest_request;
        message.floor = floor_;
        message.wait_ms = wait_ms;
        message.handover = handover;
        if (!send(message, packet)) return false;
        standing_due_ = false;
        return true;
    }

    /// Sends a live or an ended. Returns false if it does not fit.
    bool tell(std::size_t slot, CalloutMessage message, CalloutPacket& packet) {
        message.slot = static_cast<std::uint16_t>(slot);
        if (!send(message, packet)) return false;
        if (message.type == CalloutMessageType::ended) {
            --held_[slot / PerSender];
            told_[slot] = Told::nothing;
        } else {
            if (told_[slot] == Told::nothing) ++held_[slot / PerSender];
            told_[slot] = Told::everything;
        }
        return true;
    }

private:
    enum class Told : std::uint8_t { nothing, old_news, everything };

    bool send(CalloutMessage& message, CalloutPacket& packet) {
        message.match = packet.match;
        message.serial = serial_ + 1;
        message.time = packet.time;
        message.lineage = lineage_;
        // tacmap has no random numbers, but when and where a player first hears a callout is as good as one.
        if (lineage_ == 0 && message.type == CalloutMessageType::live) {
            message.lineage = packet.earlier_matches;
            message.lineage = fingerprint(encode_callout(message));
        }
        if (!packet.append(encode_callout(message))) return false;
        ++serial_;
        lineage_ = message.lineage;
        return true;
    }

    std::uint64_t serial_ = 0;
    std::uint64_t floor_ = 0;
    std::optional<std::uint64_t> refresh_floor_;  ///< While a refresh is under way: the last serial before it.
    std::optional<Millis> refreshed_;
    std::size_t next_slot_ = 0;
    std::uint32_t lineage_ = 0;
    bool standing_due_ = false;
    bool any_handover_due_ = false;
    bool handover_due_[Players]{};
    std::uint32_t held_[Players]{};
    Told told_[Players * PerSender]{};
};

}  // namespace tacmap::detail
