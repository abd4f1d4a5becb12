// What the server answers to a request.
#pragma once

#include <cstdint>
#include <optional>

#include "values.hpp"

namespace tacmap {

/// What the server made of a request.
enum class CalloutVerdict : std::uint8_t {
    placed,
    renewed,
    cancelled,
    acknowledged,
    held_back,  ///< The player has placed or acknowledged too many.
    ignored,    ///< It is a duplicate, or a later request has overtaken it.
};

/// The server's answer to a request, for the host's logs and bots. Do not send it: write() tells the clients.
struct CalloutOutcome {
    CalloutVerdict verdict = CalloutVerdict::ignored;
    std::optional<CalloutId> id{};  ///< The callout, unless the request was held back or ignored.
    Millis wait_ms = 0;             ///< When held back: how long the player must wait.
};

}  // namespace tacmap
