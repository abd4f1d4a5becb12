// One player's copy of the callouts that they hear.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/callback.hpp"
#include "../core/fixed.hpp"
#include "../detail/base/radix_sort.hpp"
#include "settings.hpp"
#include "values.hpp"
#include "wire.hpp"

namespace tacmap {

/// What has happened to a callout.
enum class CalloutEvent : std::uint8_t { placed, renewed, acknowledged };

/// Something to play a sound for and to write in the chat. You get each once, even if its message arrives twice
/// (CALL-21).
struct CalloutNotice {
    CalloutEvent event = CalloutEvent::placed;
    HostId player = 0;  ///< Who did it: the sender, or the teammate who acknowledged.
    Callout callout{};
    FixedText<longest_callout_text> name{};       ///< The kind's name.
    FixedText<longest_callout_text> sound_key{};  ///< The kind's, or "callout_acknowledged" for an acknowledgement.
};

/// What CalloutClient::receive() made of one message.
struct [[nodiscard]] CalloutReceipt {
    Result<void> accepted;
    std::size_t consumed = 0;  ///< Where the packet's next message starts. It is set on a refusal too.
    std::optional<CalloutNotice> notice{};
};

/// Makes requests for a CalloutServer, and keeps a copy of the callouts that the server tells it of. The messages may
/// arrive in any order, and the two clocks need not agree.
/// Give it the same `Players` and `PerSender` as the server. The default one has the default settings.
template <std::size_t Players = 32, std::size_t PerSender = 8>
class CalloutClient {
    static constexpr std::size_t capacity = Players * PerSender;
    static_assert(capacity > 0 && capacity <= detail::most_callout_slots, "there must be 1 to 65536 slots");

public:
    CalloutClient() { adopt({}); }

    /// Starts a match: takes the settings, and forgets every callout and mute.
    /// Refuses settings that are out of range (CALL-1).
    Result<void> configure(const CalloutSettings& settings) {
        if (const auto valid = detail::validate(settings); !valid) return valid;
        adopt(settings);
        return {};
    }

    /// Gives the bytes to send to the server to ask for a callout. It shows only when the server has answered.
    /// Refuses an unknown kind and a non-finite position (CALL-19).
    Result<CalloutRequest> place(const CalloutPlacement& placement) {
        if (const auto valid = detail::validate(placement, kinds_.size()); !valid) return valid.error();
        return request(Type::place, {0, 0, placement.kind, placement.position, placement.target});
    }

    /// Gives the bytes to send to the server to end one of this player's callouts (CALL-19).
    CalloutRequest cancel(CalloutId id) { return request(Type::cancel, {id}); }

    /// Gives the bytes to send to the server to acknowledge a teammate's callout (CALL-19).
    CalloutRequest acknowledge(CalloutId id) { return request(Type::acknowledge, {id}); }

    /// Reads the first message of a packet from the server. Call it again on the rest, until all of it is consumed.
    /// A duplicate, or a message that a later one has overtaken, is accepted and changes nothing.
    /// Refuses bytes that are not a server's message for this match, an unknown kind, a non-finite position, and a
    /// callout beyond this client's capacity (CALL-15, CALL-20).
    CalloutReceipt receive(Bytes packet, Millis now) {
        const auto [message, consumed] = detail::decode_callout(packet, match_);
        if (!message) return {message.error(), consumed};
        if (message->type < Type::live) return {Error::bad_callout_message, consumed};
        if (message->type == Type::standing) {
            take_standing(*message, now);
            return {{}, consumed};
        }
        const Callout& told = message->callout;
        const auto valid = detail::validate({told.kind, told.position}, kinds_.size());
        if (!valid) return {valid, consumed};
        const std::size_t index = message->type == Type::live ? detail::slot_of(told.id) : message->slot;
        if (index >= capacity) return {Error::callout_beyond_client, consumed};
        return {{}, consumed, take(slots_[index], *message, now)};
    }

    /// Keeps callouts on their targets between the server's reports. Call it each frame.
    /// `sight(target)` gives the position at which this client shows the target, or none if it does not show it.
    /// The callout then stands where the server last put it (CALL-23).
    void follow(const Callback<std::optional<WorldPoint3>(HostId target)>& sight) {
        for (Slot& slot : slots_) {
            if (!is_current(slot) || !slot.callout.target) continue;
            slot.seen = sight(*slot.callout.target);
            if (slot.seen && !is_finite(*slot.seen)) slot.seen.reset();
        }
    }

    /// Hides and silences a sender's callouts, the live ones too. Refuses when `Players` others are muted (CALL-22).
    Result<void> mute(HostId sender) {
        if (is_muted(sender)) return {};
        if (muted_.full()) return Error::too_many_muted;
        muted_.push_back(sender);
        mark_muted(sender, true);
        return {};
    }

    /// Shows a sender's callouts again, those placed while they were muted too (CALL-22).
    void unmute(HostId sender) {
        for (std::size_t i = 0; i < muted_.size(); ++i) {
            if (muted_[i] == sender) muted_.erase(i);
        }
        mark_muted(sender, false);
    }

    bool is_muted(HostId sender) const {
        bool muted = false;
        for (const HostId id : muted_) muted = muted || id == sender;
        return muted;
    }

    /// How long this player is still locked out for placing too many callouts, or 0. Show it to them (CALL-25).
    Millis wait_ms(Millis now) const { return detail::greater<Millis>(wait_ms_ - elapsed(wait_began_, now), 0); }

    /// Gives the callout if it shows, which means that it is live and its sender is not muted.
    std::optional<Callout> find(CalloutId id, Millis now) const {
        const std::size_t index = detail::slot_of(id);
        if (index >= capacity || slots_[index].callout.id != id || !shows(slots_[index], now)) return std::nullopt;
        return shown(slots_[index], now);
    }

    /// Gives the callout that was placed or renewed last, of those that show. Use it as a target for the camera
    /// (CALL-24).
    std::optional<Callout> newest(Millis now) const {
        const Slot* latest = nullptr;
        for (const Slot& slot : slots_) {
            if (shows(slot, now) && (latest == nullptr || slot.order > latest->order)) latest = &slot;
        }
        if (latest == nullptr) return std::nullopt;
        return shown(*latest, now);
    }

    /// The ids of the callouts that show, from the one that was placed or renewed last to the oldest (CALL-24).
    FixedList<CalloutId, Players * PerSender> newest_first(Millis now) const {
        std::uint16_t showing[capacity]{};
        std::size_t count = 0;
        std::uint64_t latest = 0;
        for (std::size_t index = 0; index < capacity; ++index) {
            if (!shows(slots_[index], now)) continue;
            showing[count++] = static_cast<std::uint16_t>(index);
            latest = detail::greater(latest, slots_[index].order);
        }
        std::uint16_t spare[capacity]{};
        const std::uint16_t* const sorted = detail::radix_sort(
            showing, spare, count, [&](std::uint16_t index) { return latest - slots_[index].order; });
        FixedList<CalloutId, capacity> ids;
        for (std::size_t i = 0; i < count; ++i) ids.push_back(slots_[sorted[i]].callout.id);
        return ids;
    }

    /// Calls `visit(const Callout&)` for each callout that shows, in an order that is the same on every client.
    template <class Visit>
    void for_each(Millis now, Visit&& visit) const {
        for (const Slot& slot : slots_) {
            if (shows(slot, now)) visit(shown(slot, now));
        }
    }

    /// Gives the kind at an index, or none. Its texts point into this client.
    std::optional<CalloutKind> kind(std::uint8_t index) const {
        if (index >= kinds_.size()) return std::nullopt;
        const Kind& kept = kinds_[index];
        return CalloutKind{kept.name,        kept.sound_key, kept.color, kept.glyph,
                           kept.lifetime_ms, kept.most_live, kept.image};
    }

private:
    using Type = detail::CalloutMessageType;
    using Text = FixedText<longest_callout_text>;

    /// A CalloutKind that owns its texts.
    struct Kind {
        Text name;
        Text sound_key;
        Color color;
        MarkGlyph glyph = MarkGlyph::dot;
        std::optional<Millis> lifetime_ms;
        int most_live = 0;
        std::optional<ImageId> image;
    };

    /// The latest word on one of the server's slots. An ended callout stays, so that it is not announced again.
    struct Slot {
        Callout callout;  ///< Its age is as of `arrived`.
        std::uint64_t serial = 0;
        std::uint64_t order = 0;
        Millis arrived = 0;
        std::optional<WorldPoint3> seen;
        bool live = false;
        bool muted = false;
    };

    static Text text_of(std::string_view view) {
        Text text;
        text.append(view);
        return text;
    }

    void adopt(const CalloutSettings& settings) {
        // Built aside, because the settings' texts may be ones that kind() handed out.
        FixedList<Kind, most_callout_kinds> kinds;
        for (const CalloutKind& given : settings.kinds) {
            kinds.push_back({text_of(given.name), text_of(given.sound_key), given.color, given.glyph, given.lifetime_ms,
                             given.most_live, given.image});
        }
        kinds_ = kinds;
        match_ = settings.match;
        announce_ms_ = settings.announce_ms;
        request_ = 0;
        floor_ = standing_serial_ = 0;
        wait_ms_ = wait_began_ = 0;
        muted_.clear();
        for (Slot& slot : slots_) slot = {};
    }

    CalloutRequest request(Type type, const Callout& about) {
        if (type != Type::acknowledge) ++request_;
        return detail::encode_callout({type, match_, request_, 0, about});
    }

    void take_standing(const detail::CalloutMessage& message, Millis now) {
        if (message.serial <= standing_serial_) return;
        standing_serial_ = message.serial;
        floor_ = detail::greater(floor_, message.floor);
        request_ = detail::greater(request_, message.request);
        wait_ms_ = message.wait_ms;
        wait_began_ = now;
    }

    std::optional<CalloutNotice> take(Slot& slot, const detail::CalloutMessage& message, Millis now) {
        if (message.serial <= detail::greater(slot.serial, floor_)) return std::nullopt;
        const Slot before = slot;
        slot.serial = message.serial;
        slot.live = message.type == Type::live;
        if (!slot.live) return std::nullopt;

        slot.callout = message.callout;
        slot.order = message.order;
        slot.arrived = now;
        slot.muted = is_muted(slot.callout.sender);
        const bool known = slot.callout.id == before.callout.id;
        if (!known || slot.callout.target != before.callout.target) slot.seen.reset();
        // A slow message must not make a callout younger, or bring back one that has expired here.
        if (known && slot.order == before.order) {
            slot.callout.age_ms = detail::greater(slot.callout.age_ms, age_of(before, now));
        }
        return shows(slot, now) ? notice_of(before, shown(slot, now), slot.order) : std::nullopt;
    }

    std::optional<CalloutNotice> notice_of(const Slot& before, const Callout& callout, std::uint64_t order) const {
        const Kind& its = kinds_[callout.kind];
        const bool known = callout.id == before.callout.id;
        if ((!known || order != before.order) && callout.age_ms <= announce_ms_) {
            const CalloutEvent event = known ? CalloutEvent::renewed : CalloutEvent::placed;
            return CalloutNotice{event, callout.sender, callout, its.name, its.sound_key};
        }
        const std::optional<HostId> by = callout.acknowledged_by;
        if (!known || callout.acknowledgements <= before.callout.acknowledgements || !by || is_muted(*by)) return {};
        return CalloutNotice{CalloutEvent::acknowledged, *by, callout, its.name, text_of("callout_acknowledged")};
    }

    void mark_muted(HostId sender, bool muted) {
        for (Slot& slot : slots_) {
            if (slot.callout.sender == sender) slot.muted = muted;
        }
    }

    static Millis age_of(const Slot& slot, Millis now) {
        return slot.callout.age_ms +
               detail::lesser<Millis>(elapsed(slot.arrived, now), INT64_MAX - slot.callout.age_ms);
    }

    bool is_current(const Slot& slot) const { return slot.live && slot.serial > floor_; }

    bool shows(const Slot& slot, Millis now) const {
        return is_current(slot) && !slot.muted &&
               !detail::has_expired(age_of(slot, now), kinds_[slot.callout.kind].lifetime_ms);
    }

    static Callout shown(const Slot& slot, Millis now) {
        Callout callout = slot.callout;
        callout.age_ms = age_of(slot, now);
        callout.position = slot.seen.value_or(callout.position);
        return callout;
    }

    std::uint32_t match_ = 0;
    std::uint32_t request_ = 0;
    Millis announce_ms_ = 0;
    std::uint64_t floor_ = 0;
    std::uint64_t standing_serial_ = 0;
    Millis wait_ms_ = 0;
    Millis wait_began_ = 0;
    FixedList<Kind, most_callout_kinds> kinds_;
    FixedList<HostId, Players> muted_;
    Slot slots_[capacity]{};
};

}  // namespace tacmap
