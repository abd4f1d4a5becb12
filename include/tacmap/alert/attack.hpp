// The server's policy for telling players that they, or their allies, are under attack.
#pragma once

#include <cstddef>
#include <optional>

#include "../core/result.hpp"
#include "../detail/alert/attack_rules.hpp"
#include "attack_values.hpp"
#include "roster.hpp"

namespace tacmap {

/// Decides who is alerted to each hit. It remembers the recent alerts of up to `Players` players.
template <std::size_t Players = 32>
class AttackPolicy {
public:
    /// Makes a policy with these settings. Refuses what configure() refuses.
    /// The result is copied through the stack, at about 580 bytes a player, so use configure() for a large policy.
    static Result<AttackPolicy> create(const AttackSettings& settings) {
        AttackPolicy policy;
        if (const auto configured = policy.configure(settings); !configured) return configured.error();
        return policy;
    }

    /// Takes new settings, and ends every cooldown. Refuses a non-finite delay or range, a negative text time, a bad
    /// lifetime for the ping, a bad wrap, and an enum that is out of range (ATTACK-8).
    Result<void> configure(const AttackSettings& settings) {
        const TextTiming& timing = settings.compat.text_timing;
        if (!detail::all_finite(settings.delay_seconds, settings.range) || timing.fixed_ms.value_or(0) < 0 ||
            timing.fade_ms < 0) {
            return Error::bad_attack_settings;
        }
        if (const auto ping = Ping::create({}, settings.compat.signal_style.seconds); !ping) return ping.error();
        if (!detail::is_valid(settings.wrap)) return Error::bad_wrap;
        if (!detail::names_enumerators(settings.compat)) return Error::bad_enum;
        rules_.start(settings);
        return {};
    }

    /// Reports a hit. Calls `deliver(const AttackAlert&)` for each player who is due an alert: first the victim's
    /// owner, and then their allies. `strings` supplies the alerts' text.
    /// Refuses a non-finite position, and a roster of more than `Players` (ATTACK-2 to ATTACK-5).
    template <class Deliver>
    Result<HitOutcome> on_hit(const Hit& hit, const Roster& roster, const AdvisorStrings& strings, Millis now,
                              Deliver&& deliver) {
        return rules_.raise(std::nullopt, hit, roster, strings, now, deliver);
    }

    /// Like the above, but the alerts have no text. Use it if your clients look up `text_key` themselves.
    template <class Deliver>
    Result<HitOutcome> on_hit(const Hit& hit, const Roster& roster, Millis now, Deliver&& deliver) {
        return rules_.raise(std::nullopt, hit, roster, {}, now, deliver);
    }

    /// For a lockstep game, in which each machine asks only about its own player: gives that player's alert, or none.
    /// Refuses what on_hit() refuses, and a player who is not in the roster (ATTACK-10).
    Result<std::optional<AttackAlert>> on_hit_for(HostId local_player, const Hit& hit, const Roster& roster,
                                                  const AdvisorStrings& strings, Millis now) {
        std::optional<AttackAlert> local;
        const auto keep = [&local](const AttackAlert& alert) { local = alert; };
        if (const auto raised = rules_.raise(local_player, hit, roster, strings, now, keep); !raised)
            return raised.error();
        return local;
    }

    /// Ends every cooldown, as for a new map. A clock that starts again does the same by itself (ATTACK-16).
    void reset() { rules_.start(settings()); }

    const AttackSettings& settings() const { return rules_.settings(); }

private:
    detail::AttackRules<Players> rules_;
};

}  // namespace tacmap
