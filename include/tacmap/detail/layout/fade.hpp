// How one icon or one name follows the layout's decisions over time (LAY-7, LAY-8).
#pragma once

#include <cstdint>

#include "../base/arithmetic.hpp"

namespace tacmap::detail {

/// What has begun to appear or go does not turn back for this many milliseconds. The promise is 300, and the rest is
/// for the frame that passes before a change can be seen.
inline constexpr int hold_ms = 350;

/// No fade is longer than a hold, so one never turns back halfway.
inline constexpr int longest_fade_ms = 300;

/// Milliseconds that run down to zero. It keeps no moment of the host's clock, so the clock may be reset.
class Countdown {
public:
    int left() const { return left_; }
    void set(int ms) { left_ = static_cast<std::int16_t>(ms); }
    void pass(int ms) { set(greater(left_ - ms, 0)); }

    /// The part of `whole` that is left.
    double share_of(int whole) const { return left_ == 0 ? 0 : rounded(wide(left_) / wide(greater(whole, left()))); }

private:
    std::int16_t left_ = 0;
};

class Fade {
public:
    bool is_on() const { return is_on_; }
    bool is_in_view() const { return is_in_view_; }
    bool is_seen() const { return is_on_ && is_in_view_; }
    /// It is gone, and free to come back.
    bool is_idle() const { return !is_on_ && !is_wanted_ && held_.left() == 0; }

    double opacity(int fade_ms) const { return is_on_ ? 1 - fading_.share_of(fade_ms) : fading_.share_of(fade_ms); }

    /// Lets time pass under the last decision. If a hold ends on the way, the change begins then, so that it takes no
    /// longer when updates are few.
    void pass(int ms, int fade_ms) {
        if (is_wanted_ != is_on_ && ms >= held_.left()) {
            ms -= held_.left();
            turn(fade_ms);
        }
        held_.pass(ms);
        fading_.pass(ms);
    }

    /// Takes a new decision. Out of view there is nobody to see a change, so it is made at once.
    void follow(bool is_wanted, bool is_in_view, int fade_ms) {
        if (!is_in_view || (is_on_ && !is_in_view_)) return jump(is_wanted, is_in_view);
        is_wanted_ = is_wanted;
        is_in_view_ = true;
        if (is_wanted_ != is_on_ && held_.left() == 0) turn(fade_ms);
    }

    /// Takes a decision with no fade. To slide into view is to appear too, so that is held like any other change.
    void jump(bool is_wanted, bool is_in_view) {
        if ((is_wanted && is_in_view) != is_seen()) held_.set(hold_ms);
        is_on_ = is_wanted_ = is_wanted;
        is_in_view_ = is_in_view;
        fading_.set(0);
    }

    /// Comes when its hold ends.
    void want_later() { is_wanted_ = true; }

    /// Stays as it is for as long as another does.
    void wait_for(const Fade& other) { held_.set(greater(held_.left(), other.held_.left())); }

private:
    void turn(int fade_ms) {
        is_on_ = is_wanted_;
        held_.set(hold_ms);
        fading_.set(fade_ms);
    }

    Countdown held_, fading_;
    bool is_on_ = false, is_wanted_ = false, is_in_view_ = false;
};

}  // namespace tacmap::detail
