// Stops delayed work, such as a callback, from acting on a world that has since been replaced.
#pragma once

#include <cstdint>

#include "../core/ids.hpp"
#include "../core/result.hpp"

namespace tacmap {

/// Numbers the lives of the world. A replay seek, a reconnect or a new arena begins a new one.
/// The first is 0. The host chooses the later numbers, and must not use one twice (GEN-2).
using Generation = std::uint64_t;

/// Keep one with each piece of delayed work, to record which world it was meant for.
struct ArenaToken {
    Generation generation = 0;
    HostId space = 0;  ///< The host's number for the scene or map that the work belongs to.
};

/// What the host knows of an entity when the delayed work is due.
struct EntityState {
    Generation generation = 0;
    HostId space = 0;
    bool ready = false;  ///< True once its appearance has loaded.
};

/// Checks that delayed work may still go ahead. Refuses a token from another generation (GEN-3).
constexpr Result<void> check_token(const ArenaToken& token, Generation current) {
    if (token.generation != current) return Error::stale_token;
    return {};
}

/// Checks that delayed work may still place something at an entity. Refuses a token or an entity from another
/// generation, an entity that is not ready, and one that is not in the token's space (GEN-4).
constexpr Result<void> check_placement(const ArenaToken& token, const EntityState& entity, Generation current) {
    if (const auto valid = check_token(token, current); !valid) return valid;
    if (entity.generation != current) return Error::stale_entity;
    if (!entity.ready) return Error::entity_not_ready;
    if (entity.space != token.space) return Error::wrong_space;
    return {};
}

}  // namespace tacmap
