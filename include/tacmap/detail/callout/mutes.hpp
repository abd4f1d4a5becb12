// Whom a client has muted, and since when by the server's clock (CALL-22, CALL-39).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../core/fixed.hpp"
#include "message.hpp"

namespace tacmap::detail {

template <std::size_t Players>
class Mutes {
public:
    void clear() {
        mutes_.clear();
        heard_.reset();
    }

    bool has(HostId id) const { return find(id) < mutes_.size(); }

    /// Returns false if there is no room. Muting again dates the mute afresh, since it may be meant for a newcomer.
    bool add(HostId id) {
        remove(id);
        if (mutes_.full()) return false;
        mutes_.push_back({id, heard_.value_or(0)});
        return true;
    }

    void remove(HostId id) {
        if (const std::size_t place = find(id); place < mutes_.size()) mutes_.erase(place);
    }

    /// Takes the time of a message. An earlier server's dates mean nothing on this one's clock.
    void hear(Millis time, bool is_other_server) {
        if (is_other_server || !heard_) {
            heard_ = time;
            for (Mute& mute : mutes_) mute.since = time;
        }
        heard_ = greater(*heard_, time);
    }

    /// Returns whether the id was muted before it passed to another person.
    bool is_outdated_by(const Handover& handover) {
        hear(handover.time, false);
        const std::size_t place = find(handover.id);
        return place < mutes_.size() && mutes_[place].since < handover.time;
    }

private:
    struct Mute {
        HostId id = 0;
        Millis since = 0;
    };

    std::size_t find(HostId id) const {
        std::size_t place = 0;
        while (place < mutes_.size() && mutes_[place].id != id) ++place;
        return place;
    }

    FixedList<Mute, Players> mutes_;
    std::optional<Millis> heard_;
};

}  // namespace tacmap::detail
