// One player's copy of the callouts that they hear.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/callback.hpp"
#include "../core/fixed.hpp"
#include "../detail/base/fingerprint.hpp"
#include "../detail/base/maybe.hpp"
#include "../detail/base/radix_sort.hpp"
#include "../detail/callout/clock.hpp"
#include "../detail/callout/kinds.hpp"
#include "../detail/callout/mirror.hpp"
#include "../detail/callout/mutes.hpp"
#include "../detail/callout/stream.hpp"
#include "settings.hpp"
#include "values.hpp"
#include "wire.hpp"

namespace tacmap {

namespace detail {
struct ShownCallout;
}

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
/// arrive in any order, and the two clocks need not agree. It follows a server that has been restarted, replaced or
/// rolled back (CALL-35).
/// Give it the same `Players` and `PerSender` as the server. The default one has the default settings.
template <std::size_t Players = 32, std::size_t PerSender = 8>
class CalloutClient {
    static constexpr std::size_t capacity = Players * PerSender;
    static_assert(capacity > 0 && capacity <= detail::most_callout_slots, "there must be 1 to 65536 slots");

public:
    /// Starts a match: takes the settings, and forgets every callout and mute. Kinds that differ from the last only in
    /// their names, sounds and looks, as in another language, are taken with nothing forgotten.
    /// Refuses settings that are out of range (CALL-1).
    Result<void> configure(const CalloutSettings& settings) {
        if (const auto valid = detail::validate(settings); !valid) return valid;
        // Copied first, because the settings' texts may be ones that kind() handed out.
        const detail::KeptKinds kinds = detail::keep(settings.kinds);
        if (settings.match != match_ || !detail::differ_only_in_looks(kinds_, kinds)) start_match();
        kinds_ = kinds;
        match_ = settings.match;
        announce_ms_ = settings.announce_ms;
        return {};
    }

    /// For a large world: says what you subtract from the positions that you give to this client, as in
    /// `axes.to_world(position, origin)`. Those that it gives back have the same subtracted. It may change at any time,
    /// and differ between players. Refuses one that is not finite (CALL-36).
    template <class Origin>
    Result<void> set_origin(const Origin& origin, Axes axes = {}) {
        const auto point = detail::shared_point(origin, axes);
        if (!point) return point.error();
        for (Slot& slot : slots_) {
            if (slot.seen) slot.seen = (origin_ + *slot.seen) - *point;
        }
        origin_ = *point;
        return {};
    }

    /// Gives the bytes to send to the server to ask for a callout. It shows only when the server has answered.
    /// Refuses an unknown kind and a non-finite position (CALL-19).
    Result<CalloutRequest> place(const CalloutPlacement& placement) {
        if (const auto valid = detail::validate(placement, kinds_.size()); !valid) return valid.error();
        detail::CalloutMessage message{
            Type::place, match_, ++request_, 0, {0, 0, placement.kind, {}, placement.target}};
        message.set_place(origin_ + placement.position);
        return detail::encode_callout(message);
    }

    /// Gives the bytes to send to the server to end one of this player's callouts (CALL-19).
    CalloutRequest cancel(CalloutId id) { return detail::encode_callout({Type::cancel, match_, ++request_, 0, {id}}); }

    /// Gives the bytes to send to the server to acknowledge a teammate's callout (CALL-19).
    CalloutRequest acknowledge(CalloutId id) { return detail::encode_callout({Type::acknowledge, match_, 0, 0, {id}}); }

    /// Takes every message of a packet from the server, and calls `announce(const CalloutNotice&)` for each notice.
    /// A message that receive() refuses does not stop the rest. The first such refusal is the result (CALL-15).
    template <class Announce>
    Result<void> receive_packet(Bytes packet, Millis now, Announce&& announce) {
        Result<void> accepted;
        for (std::size_t at = 0; at < packet.size();) {
            const CalloutReceipt receipt = receive({packet.data() + at, packet.size() - at}, now);
            at += receipt.consumed;
            if (accepted) accepted = receipt.accepted;
            if (receipt.notice) announce(*receipt.notice);
        }
        return accepted;
    }

    /// Takes only the first message of a packet, for a host that mixes callouts' messages with its own.
    /// A duplicate, or a message that a later one has overtaken, is accepted and changes nothing.
    /// Refuses bytes that are not a server's message for this match, an unknown kind, a non-finite position, and a
    /// callout beyond this client's capacity (CALL-15, CALL-20).
    CalloutReceipt receive(Bytes packet, Millis now) {
        const auto [message, consumed] = detail::decode_callout(packet, match_);
        if (!message) return {message.error(), consumed};
        if (message->type < Type::live) return {Error::bad_callout_message, consumed};
        if (const auto valid = detail::validate(*message, kinds_.size()); !valid) return {valid, consumed};
        const std::size_t index = message->type == Type::live ? detail::slot_of(message->callout.id) : message->slot;
        if (index >= capacity) return {Error::callout_beyond_client, consumed};

        const Millis time = clock_.advance(now);
        if (!follows(*message, {packet.data(), consumed}, time)) return {{}, consumed};
        if (message->type != Type::standing) return {{}, consumed, take(index, *message, time)};
        if (message->handover && muted_.is_outdated_by(*message->handover)) unmute(message->handover->id);
        if (slots_.take_standing(*message, time)) request_ = detail::greater(request_, message->request);
        return {{}, consumed};
    }

    /// Keeps callouts on their targets between the server's reports. Call it each frame.
    /// `sight(target)` gives the position at which this client shows the target, or none if it does not show it.
    /// The callout then stands where the server last put it (CALL-23).
    void follow(const Callback<std::optional<WorldPoint3>(HostId target)>& sight) {
        for (Slot& slot : slots_) {
            if (!slots_.is_current(slot) || !slot.callout.target) continue;
            slot.seen = sight(*slot.callout.target);
            if (slot.seen && !is_finite(*slot.seen)) slot.seen.reset();
        }
    }

    /// Hides and silences a sender's callouts, the live ones too. The mute ends if the id passes to another person.
    /// Refuses when `Players` others are muted (CALL-22, CALL-39).
    Result<void> mute(HostId sender) {
        if (!muted_.add(sender)) return Error::too_many_muted;
        mark_muted(sender, true);
        return {};
    }

    /// Shows a sender's callouts again, those placed while they were muted too (CALL-22).
    void unmute(HostId sender) {
        muted_.remove(sender);
        mark_muted(sender, false);
    }

    bool is_muted(HostId sender) const { return muted_.has(sender); }

    /// How long this player is still locked out for placing too many callouts, or 0. Show it to them (CALL-25).
    Millis wait_ms(Millis now) const { return slots_.wait_ms(clock_.read(now)); }

    /// Gives the callout if it shows, which means that it is live and its sender is not muted.
    TACMAP_DETAIL_INLINE std::optional<Callout> find(CalloutId id, Millis now) const {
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
        return kinds_[index].view();
    }

private:
    friend struct detail::ShownCallout;

    using Type = detail::CalloutMessageType;
    using Slot = detail::MirroredSlot;

    void start_match() {
        request_ = 0;
        muted_.clear();
        slots_.clear();
        stream_.restart();
    }

    /// Whether a message is from the server to follow. If that is a new one, the old one's word is dropped.
    bool follows(const detail::CalloutMessage& message, Bytes bytes, Millis time) {
        using Verdict = detail::StreamFollower::Verdict;
        if (!message.time) return true;
        const Verdict verdict =
            stream_.judge({message.serial, *message.time, message.lineage, detail::fingerprint(bytes)}, time);
        if (verdict == Verdict::rolled_back) slots_.take_back(message.serial);
        if (verdict == Verdict::new_server) slots_.take_back(0);
        if (verdict == Verdict::ignore) return false;
        muted_.hear(*message.time, verdict != Verdict::take);
        return true;
    }

    /// Takes a live or an ended, and gives what there is to announce (CALL-21).
    std::optional<CalloutNotice> take(std::size_t index, const detail::CalloutMessage& message, Millis time) {
        using News = detail::CalloutNews;
        const std::uint32_t acknowledged_before = slots_[index].callout.acknowledgements;
        const detail::Maybe<News> news = slots_.take(index, message, is_muted(message.callout.sender), time);
        if (!news || !shows_at(slots_[index], time)) return std::nullopt;

        const Callout callout = slots_[index].shown(origin_, time);
        const detail::KeptKind& its = kinds_[callout.kind];
        if (*news != News::nothing && callout.age_ms <= announce_ms_) {
            const CalloutEvent event = *news == News::new_callout ? CalloutEvent::placed : CalloutEvent::renewed;
            return CalloutNotice{event, callout.sender, callout, its.name, its.sound_key};
        }
        const std::optional<HostId> by = callout.acknowledged_by;
        if (*news == News::new_callout || callout.acknowledgements <= acknowledged_before || !by || is_muted(*by)) {
            return std::nullopt;
        }
        return CalloutNotice{CalloutEvent::acknowledged, *by, callout, its.name,
                             detail::callout_text("callout_acknowledged")};
    }

    void mark_muted(HostId sender, bool muted) {
        for (Slot& slot : slots_) {
            if (slot.callout.sender == sender) slot.muted = muted;
        }
    }

    /// `time` is by this client's clock, where `now` is by the host's.
    bool shows_at(const Slot& slot, Millis time) const {
        return slots_.is_current(slot) && !slot.muted &&
               !detail::has_expired(slot.age_at(time), kinds_[slot.callout.kind].lifetime_ms);
    }

    bool shows(const Slot& slot, Millis now) const { return slot.live && shows_at(slot, clock_.read(now)); }
    TACMAP_DETAIL_INLINE Callout shown(const Slot& slot, Millis now) const {
        return slot.shown(origin_, clock_.read(now));
    }

    std::uint32_t match_ = 0;
    std::uint32_t request_ = 0;
    Millis announce_ms_ = CalloutSettings{}.announce_ms;
    detail::SharedPoint origin_;
    detail::RunningClock clock_;
    detail::KeptKinds kinds_ = detail::keep(default_callout_kinds);
    detail::Mutes<Players> muted_;
    detail::StreamFollower stream_;
    detail::Mirror<capacity> slots_;
};

}  // namespace tacmap
