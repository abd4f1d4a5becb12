// Settings for the six points on which the rule of retail Warcraft III is unknown. Each default is OpenRealm's guess.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/time.hpp"
#include "../ping/codec.hpp"

namespace tacmap {

/// What the alert range is measured from.
enum class RangeRule : std::uint8_t {
    from_camera,  ///< A hit near the player's camera raises no alert (GUESS-1).
    /// A hit near a recent alert raises none. Up to eight separate fights can each raise one within the delay
    /// (GUESS-7).
    from_recent_alerts,
    /// A hit near the camera or near a recent alert raises none, and separate fights each raise one (GUESS-13).
    from_both,
};

/// Which of a player's alerts must wait for the delay after another.
enum class CooldownScope : std::uint8_t {
    shared,     ///< Any alert delays every other (GUESS-2).
    per_class,  ///< An alert delays only those of its own AlertClass (GUESS-8).
};

/// Which hits count as attacks on a town.
enum class TownRule : std::uint8_t {
    any_building,  ///< Those with Hit::building set (GUESS-3).
    host_decides,  ///< Those with Hit::town set (GUESS-9).
};

/// A moment in an attack. At a swing or a launch, the attack may still miss.
enum class AttackPhase : std::uint8_t { resolved_hit, swing, launch };

/// How long an alert's text stays on the screen. Neither time may be negative (GUESS-6, GUESS-12).
struct TextTiming {
    std::optional<Millis> fixed_ms{};  ///< With none, it stays 5 seconds, plus a second for every 6 bytes.
    Millis fade_ms = 0;
};

/// The six guesses. Changing one affects only the attack policy.
struct CompatGuesses {
    RangeRule range_rule = RangeRule::from_camera;
    CooldownScope cooldown_scope = CooldownScope::shared;
    TownRule town_rule = TownRule::any_building;
    PingStyle signal_style{{255, 0, 0, 255}, 1};      ///< The alert's ping (GUESS-4, GUESS-10).
    AttackPhase trigger = AttackPhase::resolved_hit;  ///< The one phase that alerts (GUESS-5, GUESS-11).
    TextTiming text_timing{};
};

namespace detail {
constexpr bool names_enumerators(const CompatGuesses& compat) {
    return compat.range_rule <= RangeRule::from_both && compat.cooldown_scope <= CooldownScope::per_class &&
           compat.town_rule <= TownRule::host_decides && compat.trigger <= AttackPhase::launch;
}
}  // namespace detail

}  // namespace tacmap
