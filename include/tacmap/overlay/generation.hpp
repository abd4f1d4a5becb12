// Keeps work that was put off from landing in a world that has since been replaced.
#pragma once

#include <cstdint>

#include "../core/ids.hpp"
#include "../core/result.hpp"

namespace tacmap {

/// One life of the world: a replay seek, a reconnect or a new arena begins another. The first is 0, and the host
/// numbers the rest without using a number twice (GEN-2).
using Generation = std::uint64_t;

/// Goes with a callback or a deferred placement, to say which world it was meant for.
struct ArenaToken {
    Generation generation = 0;
    HostId space = 0;
};

/// What the host knows of an entity when the deferred work comes due.
struct EntityState {
    Generation generation = 0;
    HostId space = 0;
    bool ready = false;  ///< Its appearance has loaded.
};

/// Refuses a token from another generation (GEN-3).
constexpr Result<void> check_token(const ArenaToken& token, Generation current) {
    if (token.generation != current) return Error::stale_token;
    return {};
}

/// Refuses unless the token and the entity are current, and the entity is ready and in the token's space (GEN-4).
constexpr Result<void> check_placement(const ArenaToken& token, const EntityState& entity, Generation current) {
    if (const auto valid = check_token(token, current); !valid) return valid;
    if (entity.generation != current) return Error::stale_entity;
    if (!entity.ready) return Error::entity_not_ready;
    if (entity.space != token.space) return Error::wrong_space;
    return {};
}

}  // namespace tacmap
