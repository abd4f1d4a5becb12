// Notices that the host's clock has started again.
#pragma once

#include <cstdint>

#include "arithmetic.hpp"

namespace tacmap::detail {

/// A step back in time of up to this is only a call that was stamped a little early (TIME-1).
inline constexpr std::int64_t stalest_stamp_ms = 1000;

/// For state whose times matter only for a while, such as cooldowns. Times of a former clock would hold for as long as
/// that clock had run (ATTACK-16, LIMIT-5).
class RestartWatch {
public:
    /// Takes a reading. True if it is further behind the highest than both `memory_ms` and stalest_stamp_ms.
    constexpr bool has_restarted(std::int64_t now, std::int64_t memory_ms) {
        const std::uint64_t back = static_cast<std::uint64_t>(highest_) - static_cast<std::uint64_t>(now);
        const bool restarted =
            now < highest_ && back > static_cast<std::uint64_t>(greater(memory_ms, stalest_stamp_ms));
        highest_ = restarted ? now : greater(highest_, now);
        return restarted;
    }

private:
    std::int64_t highest_ = INT64_MIN;
};

}  // namespace tacmap::detail
