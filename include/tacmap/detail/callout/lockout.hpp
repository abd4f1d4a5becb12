// One sender's rate limit, with its growing lock-out (CALL-8, CALL-10, CALL-11).
#pragma once

#include "../../ping/limiter.hpp"
#include "../base/on_use.hpp"
#include "limits.hpp"

namespace tacmap::detail {

template <class = OnUse>
class BasicLockout {
public:
    BasicLockout() = default;

    /// The limit has been validated.
    explicit BasicLockout(const CalloutLimit& limit)
        : limit_(limit), window_(*Window::create({limit.count, limit.window_ms})) {}

    Millis wait_ms(Millis now) const { return greater<Millis>(length_ms_ - elapsed(began_, now), 0); }

    /// Counts a callout, or says that it must be held back.
    bool admit(Millis now) {
        if (wait_ms(now) > 0) return false;
        const Admission admission = *window_.admit(placing, now);
        if (admission.admitted) return true;
        const bool forgiven = penalty_ms_ == 0 || elapsed(began_, now) - length_ms_ >= limit_.forgive_ms;
        const Millis doubled = penalty_ms_ + lesser(penalty_ms_, limit_.longest_lockout_ms - penalty_ms_);
        penalty_ms_ = forgiven ? limit_.lockout_ms : doubled;
        // Never shorter than the window's own wait, or a sender who waited as told would be locked out again.
        length_ms_ = greater(penalty_ms_, admission.wait_ms);
        began_ = now;
        return false;
    }

    /// Acknowledgements have a window of their own and no penalty, so a keen player can still call for help.
    Admission admit_acknowledgement(Millis now) { return *window_.admit(acknowledging, now); }

private:
    using Window = PingLimiter<2, most_callouts_in_window>;
    static constexpr HostId placing = 0;
    static constexpr HostId acknowledging = 1;

    CalloutLimit limit_;
    Window window_;
    Millis began_ = 0;
    Millis length_ms_ = 0;
    Millis penalty_ms_ = 0;
};
using Lockout = BasicLockout<>;

}  // namespace tacmap::detail
