// A ping on its way to one player.
#pragma once

#include <string_view>

#include "../ping/codec.hpp"
#include "roster.hpp"

namespace tacmap {

/// A ping for the host to send to one player.
struct PingDelivery {
    HostId recipient = 0;
    Ping ping{};
    std::string_view model_key = ping_model_key;
};

}  // namespace tacmap
