// A clock that runs on when the host's starts again.
#pragma once

#include <cstdint>

#include "../../core/time.hpp"
#include "../base/restart_watch.hpp"

namespace tacmap::detail {

/// Gives the host's time until that jumps back, and from then on counts on from where it had got to. So ages and
/// lock-outs neither freeze nor start over when a round's clock does (CALL-32).
class RunningClock {
public:
    Millis read(Millis now) const { return has_restarted(now) ? latest_ : shifted(now); }

    /// Like read(), and remembers the reading. A call that is refused must not get this far.
    Millis advance(Millis now) {
        if (has_restarted(now)) shift_ = elapsed(now, latest_);
        latest_ = greater(latest_, shifted(now));
        return shifted(now);
    }

    /// The highest reading so far, which never falls.
    Millis latest() const { return latest_; }

private:
    Millis shifted(Millis now) const { return lesser<Millis>(now, INT64_MAX - shift_) + shift_; }
    bool has_restarted(Millis now) const { return elapsed(shifted(now), latest_) > stalest_stamp_ms; }

    Millis shift_ = 0;
    Millis latest_ = INT64_MIN;
};

}  // namespace tacmap::detail
