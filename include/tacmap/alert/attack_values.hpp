// What an AttackPolicy is told, and what it answers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/ids.hpp"
#include "../core/wrap.hpp"
#include "../ping/codec.hpp"
#include "advisor.hpp"
#include "compat.hpp"
#include "roster.hpp"

namespace tacmap {

/// What dealt the damage. Only `weapon`, a weapon's hit on its main target, raises an alert (ATTACK-1).
enum class DamageSource : std::uint8_t { weapon, spell, dot, splash, script };

/// An attack on a unit or a building. Report it before you apply the damage.
/// A `source` or `phase` that is out of range alerts nobody.
struct Hit {
    HostId victim_owner = 0;
    HostId attacker_owner = 0;
    WorldPoint position{};  ///< Where the victim is.
    bool building = false;
    bool town = false;  ///< Matters only with TownRule::host_decides.
    DamageSource source = DamageSource::weapon;
    AttackPhase phase = AttackPhase::resolved_hit;
};

/// When attacks raise alerts. The defaults are Warcraft III's stock values (ATTACK-6).
/// A delay of zero or less never holds an alert back. With a range of zero or less, no hit counts as near.
struct AttackSettings {
    float delay_seconds = 30;  ///< The least time between one player's alerts (AttackNotifyDelay).
    /// A hit nearer than this, in world units, raises no alert (AttackNotifyRange). By default it is measured from the
    /// player's camera: see RangeRule.
    float range = 1250;
    CompatGuesses compat{};
    WrapPeriod wrap{};  ///< In a world that wraps, the range is measured the shorter way round.
};

/// An alert for the host to deliver to one player. Its keys point at constants, so you may keep it (ATTACK-7).
struct AttackAlert {
    HostId recipient = 0;
    AlertClass alert_class = AlertClass::own_unit;
    Ping ping{};
    std::string_view text_key{};
    std::string_view sound_key{};
    std::string_view model_key = ping_model_key;
    std::optional<AdvisorText> text{};  ///< Show it as a passing message, not on the error line or in the log.
    Millis text_ms = 0;                 ///< How long the text stays.
    Millis fade_ms = 0;                 ///< How long the text takes to fade.
};

/// Whether a hit counts as an attack. If it does not, this is the first reason why (ATTACK-1, ATTACK-2).
enum class HitVerdict : std::uint8_t {
    attack,
    unknown_victim,  ///< The victim's owner is not in the roster, as with neutral units.
    not_a_weapon,
    other_phase,  ///< Its phase is not CompatGuesses::trigger.
    not_hostile,  ///< The attacker belongs to the victim's owner, or to a player who is passive towards them.
};

/// What came of a hit: how many were alerted, and why any other connected owner or ally was not.
struct HitOutcome {
    std::size_t sent = 0;
    HitVerdict verdict = HitVerdict::attack;
    std::size_t watching = 0;  ///< How many were not alerted because their camera was within the range.
    /// How many were not alerted because their last alert was too recent. If fronts are kept apart, that
    /// includes a player who has had alerts at eight places within the delay.
    std::size_t cooling = 0;
};

}  // namespace tacmap
