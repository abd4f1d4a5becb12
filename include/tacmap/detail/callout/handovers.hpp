// Which ids have passed to another person, so that clients can end their mutes (CALL-38).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../core/fixed.hpp"
#include "message.hpp"

namespace tacmap::detail {

template <std::size_t Players>
class Handovers {
public:
    void clear() {
        for (std::optional<Millis>& time : times_) time.reset();
        unseated_.clear();
        last_written_ = latest_ = 0;
    }

    void note_write(Millis time) { last_written_ = time; }

    /// The time of the seat's handover, if it has had one.
    std::optional<Millis> time_of(std::size_t seat) const { return times_[seat]; }

    /// A refresh repeats a handover for this long, in case it was lost.
    bool is_recent(std::size_t seat) const { return times_[seat] && elapsed(*times_[seat], last_written_) < 10000; }

    /// It is dated just after all that the clients can have heard.
    void note(std::size_t seat) {
        latest_ = lesser<Millis>(greater(last_written_, latest_), INT64_MAX - 1) + 1;
        times_[seat] = latest_;
    }

    /// Remembers who had an id, for when somebody comes with it.
    void unseat(std::size_t seat, HostId id, std::uint64_t person) {
        times_[seat].reset();
        if (person == 0) return;
        if (unseated_.full()) unseated_.erase(0);
        unseated_.push_back({id, person});
    }

    /// Gives the person who last had this id and lost their seat, or 0, and forgets them.
    std::uint64_t take_unseated(HostId id) {
        for (std::size_t i = 0; i < unseated_.size(); ++i) {
            if (unseated_[i].id != id) continue;
            const std::uint64_t person = unseated_[i].person;
            unseated_.erase(i);
            return person;
        }
        return 0;
    }

private:
    struct Holder {
        HostId id = 0;
        std::uint64_t person = 0;
    };

    Millis last_written_ = 0;
    Millis latest_ = 0;  ///< The time of the last handover.
    std::optional<Millis> times_[Players]{};
    FixedList<Holder, Players> unseated_;
};

}  // namespace tacmap::detail
