// Lets a keyboard stand in for a gamepad's left stick and triggers.
#pragma once

#include <set>

#include "../platform/event.hpp"

namespace demo {

class HeldKeys {
public:
    /// With Shift, an arrow is the D-pad and not the stick.
    void take(const Event& event) {
        const Key key = event.key == Key{'+'} ? Key{'='} : event.key;
        if (event.kind == EventKind::key_down && (!event.shift || key == Key{'='})) held_.insert(key);
        if (event.kind == EventKind::key_up) held_.erase(key);
        if (event.kind == EventKind::focus_lost) held_.clear();
    }

    Sticks over(Sticks sticks) const {
        const auto press = [this](Key key, float& axis, float value) {
            if (held_.count(key) != 0) axis = value;
        };
        press(Key::left, sticks.left.x, -1);
        press(Key::right, sticks.left.x, 1);
        press(Key::up, sticks.left.y, -1);
        press(Key::down, sticks.left.y, 1);
        press(Key{'-'}, sticks.left_trigger, 1);
        press(Key{'='}, sticks.right_trigger, 1);
        return sticks;
    }

private:
    std::set<Key> held_;
};

}  // namespace demo
