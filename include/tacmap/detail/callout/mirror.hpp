// A client's copy of the server's slots (CALL-20).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../base/bits.hpp"
#include "../base/maybe.hpp"
#include "message.hpp"

namespace tacmap::detail {

/// The latest word on one of the server's slots. An ended callout stays, so that it is not announced again.
struct MirroredSlot {
    Callout callout;  ///< Its age is as of `arrived`.
    SharedPoint place;
    std::optional<WorldPoint3> seen;  ///< Where this client shows its target.
    std::uint64_t serial = 0;         ///< 0 if the word was that of a server which is no longer followed.
    std::uint64_t order = 0;
    Millis arrived = 0;
    bool live = false;
    bool muted = false;
    bool rewound = false;  ///< The server has gone back since, so the callout may be younger than it was.

    Millis age_at(Millis now) const {
        return callout.age_ms + lesser<Millis>(elapsed(arrived, now), INT64_MAX - callout.age_ms);
    }

    TACMAP_DETAIL_INLINE Callout shown(SharedPoint origin, Millis now) const {
        Callout copy = callout;
        copy.age_ms = age_at(now);
        copy.position = seen.value_or(place - origin);
        return copy;
    }

    /// A server that is new or rolled back gives out the same ids again, so it takes more than the id.
    bool is_about(const CalloutMessage& message) const {
        const Callout& told = message.callout;
        if (told.id != callout.id) return false;
        if (!message.time || message.order != order) return serial != 0;
        return told.sender == callout.sender && told.kind == callout.kind &&
               (callout.target || told.position == callout.position);
    }
};

/// How a live differs from its slot's last.
enum class CalloutNews : std::uint8_t { new_callout, new_order, nothing };

template <std::size_t Slots>
class Mirror {
public:
    MirroredSlot* begin() { return slots_; }
    MirroredSlot* end() { return slots_ + Slots; }
    const MirroredSlot* begin() const { return slots_; }
    const MirroredSlot* end() const { return slots_ + Slots; }
    const MirroredSlot& operator[](std::size_t index) const { return slots_[index]; }

    bool is_current(const MirroredSlot& slot) const { return slot.live && slot.serial > floor_; }

    Millis wait_ms(Millis now) const { return greater<Millis>(wait_ms_ - elapsed(wait_began_, now), 0); }

    void clear() {
        for (MirroredSlot& slot : slots_) slot = {};
        take_back(0);
    }

    /// Drops what the messages from this serial on have said.
    void take_back(std::uint64_t serial) {
        for (MirroredSlot& slot : slots_) {
            if (slot.serial >= serial || slot.serial <= floor_) slot.serial = 0;
            slot.rewound = true;
        }
        floor_ = standing_serial_ = 0;
        wait_ms_ = 0;
    }

    /// Returns whether it is the latest standing.
    bool take_standing(const CalloutMessage& message, Millis now) {
        if (message.serial <= standing_serial_) return false;
        standing_serial_ = message.serial;
        floor_ = greater(floor_, message.floor);
        wait_ms_ = message.wait_ms;
        wait_began_ = now;
        return true;
    }

    /// Takes a live or an ended. Gives none for an ended, and for a message that has been overtaken.
    Maybe<CalloutNews> take(std::size_t index, const CalloutMessage& message, bool muted, Millis now) {
        MirroredSlot& slot = slots_[index];
        if (message.serial <= greater(slot.serial, floor_)) return std::nullopt;
        const MirroredSlot before = slot;
        slot.live = message.type == CalloutMessageType::live;
        if (!slot.live) {
            if (slot.serial == 0) slot = {};
            slot.serial = message.serial;
            return std::nullopt;
        }
        const bool known = before.is_about(message);
        slot = {message.callout, message.place(), {}, message.serial, message.order, now, true, muted};
        if (!known) return CalloutNews::new_callout;
        if (slot.callout.target == before.callout.target) slot.seen = before.seen;
        if (slot.order != before.order) return CalloutNews::new_order;
        // A slow message must not make a callout younger, or bring back one that has expired here.
        if (!before.rewound) slot.callout.age_ms = greater(slot.callout.age_ms, before.age_at(now));
        return CalloutNews::nothing;
    }

private:
    std::uint64_t floor_ = 0;
    std::uint64_t standing_serial_ = 0;
    Millis wait_ms_ = 0;
    Millis wait_began_ = 0;
    MirroredSlot slots_[Slots]{};
};

}  // namespace tacmap::detail
