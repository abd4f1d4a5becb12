// The six places where retail Warcraft III's rule is unknown. Each default is OpenRealm's guess.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/time.hpp"
#include "../ping/codec.hpp"

namespace tacmap {

/// What the alert range is measured from.
enum class RangeRule : std::uint8_t {
    from_camera,         ///< A hit near the recipient's camera is silent (GUESS-1).
    from_recent_alerts,  ///< A hit near a recent alert is silent. Up to eight fronts alert at a time (GUESS-7).
};

/// Which alerts wait for each other.
enum class CooldownScope : std::uint8_t {
    shared,     ///< All of a recipient's (GUESS-2).
    per_class,  ///< Only those of one AlertClass (GUESS-8).
};

/// What counts as a town.
enum class TownRule : std::uint8_t {
    any_building,  ///< Hit::building (GUESS-3).
    host_decides,  ///< Hit::town (GUESS-9).
};

/// A moment in an attack. A swing or a launch may yet miss.
enum class AttackPhase : std::uint8_t { resolved_hit, swing, launch };

/// How long advisor text stays (GUESS-6, GUESS-12). Neither time may be negative.
struct TextTiming {
    std::optional<Millis> fixed_ms{};  ///< With none, bytes / 6 + 5 seconds.
    Millis fade_ms = 0;
};

/// Changing one of these changes nothing outside the attack policy.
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
    return compat.range_rule <= RangeRule::from_recent_alerts && compat.cooldown_scope <= CooldownScope::per_class &&
           compat.town_rule <= TownRule::host_decides && compat.trigger <= AttackPhase::launch;
}
}  // namespace detail

}  // namespace tacmap
