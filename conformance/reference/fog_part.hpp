// The fogs that the adapter keeps, which a scene may be given too.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "session.hpp"

namespace adapter {

struct FogPart {
    struct Player {
        std::vector<std::uint64_t> memory;
        Fog fog;
    };

    std::array<Player, 3> players;
    std::vector<std::uint64_t> wall_memory;
    FogWalls walls;
    bool has_walls = false;
    std::vector<std::uint8_t> image;
    Ghosts<Contact, 4> ghosts;
};

/// Player 0's, unless another is named.
inline Fog& fog_of(Session& session, const In& player) {
    return session.part<FogPart>().players[player.absent() ? 0 : static_cast<std::size_t>(player.whole(0, 2))].fog;
}

}  // namespace adapter
