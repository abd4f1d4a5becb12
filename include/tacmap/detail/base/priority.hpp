// Visits a list in order of priority, with no memory to sort it in.
#pragma once

#include <cstdint>

#include "arithmetic.hpp"

namespace tacmap::detail {

/// Calls `pass(is_due)` for priority 0, and again for each higher priority that is in use, from the lowest.
/// A pass asks `is_due(priority)` of every item of its list, and handles those for which the answer is true.
template <class Pass>
void in_priority_order(Pass&& pass) {
    constexpr unsigned finished = 256;
    for (unsigned level = 0; level != finished;) {
        unsigned next = finished;
        pass([&](std::uint8_t priority) {
            next = lesser(next, priority > level ? unsigned{priority} : unsigned{finished});
            return priority == level;
        });
        level = next;
    }
}

}  // namespace tacmap::detail
