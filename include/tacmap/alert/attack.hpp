// The server's policy for telling players that they, or their allies, are under attack.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/result.hpp"
#include "../core/wrap.hpp"
#include "../detail/alert/cooldowns.hpp"
#include "../detail/alert/roster_walk.hpp"
#include "../detail/base/maybe.hpp"
#include "../detail/base/restart_watch.hpp"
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
        settings_ = settings;
        reset();
        return {};
    }

    /// Reports a hit. Calls `deliver(const AttackAlert&)` for each player who is due an alert: first the victim's
    /// owner, and then their allies. `strings` supplies the alerts' text.
    /// Refuses a non-finite position, and a roster of more than `Players` (ATTACK-2 to ATTACK-5).
    template <class Deliver>
    Result<HitOutcome> on_hit(const Hit& hit, const Roster& roster, const AdvisorStrings& strings, Millis now,
                              Deliver&& deliver) {
        return raise(std::nullopt, hit, roster, strings, now, deliver);
    }

    /// Like the above, but the alerts have no text. Use it if your clients look up `text_key` themselves.
    template <class Deliver>
    Result<HitOutcome> on_hit(const Hit& hit, const Roster& roster, Millis now, Deliver&& deliver) {
        return raise(std::nullopt, hit, roster, {}, now, deliver);
    }

    /// For a lockstep game, in which each machine asks only about its own player: gives that player's alert, or none.
    /// Refuses what on_hit() refuses, and a player who is not in the roster (ATTACK-10).
    Result<std::optional<AttackAlert>> on_hit_for(HostId local_player, const Hit& hit, const Roster& roster,
                                                  const AdvisorStrings& strings, Millis now) {
        std::optional<AttackAlert> local;
        const auto keep = [&local](const AttackAlert& alert) { local = alert; };
        if (const auto raised = raise(local_player, hit, roster, strings, now, keep); !raised) return raised.error();
        return local;
    }

    /// Ends every cooldown, as for a new map. A clock that starts again does the same by itself (ATTACK-16).
    void reset() {
        cooldowns_.clear();
        clock_ = {};
    }

    const AttackSettings& settings() const { return settings_; }

private:
    template <class Deliver>
    Result<HitOutcome> raise(std::optional<HostId> only, const Hit& hit, const Roster& roster,
                             const AdvisorStrings& strings, Millis now, Deliver& deliver) {
        const CompatGuesses& compat = settings_.compat;
        const auto ping =
            Ping::create(hit.position, compat.signal_style.seconds, compat.signal_style.color, Ping::remember);
        if (!ping) return ping.error();
        if (roster.players.size() > Players) return Error::too_many_players;
        const Player* const local = only ? roster.find(*only) : nullptr;
        if (only && local == nullptr) return Error::unknown_player;
        if (clock_.has_restarted(now, to_millis(settings_.delay_seconds))) cooldowns_.clear();

        const Player* const owner = roster.find(hit.victim_owner);
        HitOutcome outcome{0, owner != nullptr ? judge(hit, roster) : HitVerdict::unknown_victim};
        if (outcome.verdict != HitVerdict::attack) return outcome;

        const detail::AlertSite site{hit.position, now};
        const auto consider = [&](const Player& player, AlertClass alert_class) {
            if (!is_due(player, alert_class, site, outcome)) return;
            start_cooldown(player.id, alert_class, site, roster);
            const AttackAlert alert = compose(player.id, alert_class, *ping, owner->name, strings);
            deliver(alert);
            ++outcome.sent;
        };
        const bool town = compat.town_rule == TownRule::any_building ? hit.building : hit.town;
        if (owner->connected && (local == nullptr || local == owner)) {
            consider(*owner, town ? AlertClass::own_town : AlertClass::own_unit);
        }

        const AlertClass ally_class = town ? AlertClass::ally_town : AlertClass::ally_unit;
        const auto consider_ally = [&](const Player& player) {
            if (is_called_to_help(player, *owner, roster)) consider(player, ally_class);
        };
        if (local != nullptr) {
            if (local->connected) consider_ally(*local);
        } else if (const auto quiet = outcome_if_no_ally_is_due(outcome, *owner, ally_class, site, roster)) {
            return *quiet;
        } else {
            detail::for_each_connected(roster, consider_ally);
        }
        return outcome;
    }

    /// Most hits alert nobody, and then the order of delivery does not matter, so this spares sorting the roster.
    /// None if an ally is due, or if the roster needs no sorting.
    detail::Maybe<HitOutcome> outcome_if_no_ally_is_due(HitOutcome outcome, const Player& owner, AlertClass ally_class,
                                                        const detail::AlertSite& hit, const Roster& roster) const {
        if (detail::is_ascending(roster)) return std::nullopt;
        constexpr std::size_t batch = detail::lesser<std::size_t>(Players, 8192);
        bool due = false;
        detail::for_each_connected_as_listed<batch>(roster, [&](const Player& player) {
            due = due || (is_called_to_help(player, owner, roster) && is_due(player, ally_class, hit, outcome));
        });
        if (due) return std::nullopt;
        return outcome;
    }

    static bool is_called_to_help(const Player& player, const Player& owner, const Roster& roster) {
        if (player.id == owner.id) return false;
        const Alliance granted = roster.alliance(owner.id, player.id);
        return granted.passive && granted.help_request;
    }

    HitVerdict judge(const Hit& hit, const Roster& roster) const {
        if (hit.source != DamageSource::weapon) return HitVerdict::not_a_weapon;
        if (hit.phase != settings_.compat.trigger) return HitVerdict::other_phase;
        const bool hostile =
            hit.attacker_owner != hit.victim_owner && !roster.alliance(hit.attacker_owner, hit.victim_owner).passive;
        return hostile ? HitVerdict::attack : HitVerdict::not_hostile;
    }

    /// If the player is not due an alert, counts the reason in `outcome`.
    bool is_due(const Player& player, AlertClass alert_class, const detail::AlertSite& hit, HitOutcome& outcome) const {
        if (heeds_camera() && player.camera && in_range(*player.camera, hit.position)) {
            ++outcome.watching;
            return false;
        }
        const detail::RecentSites* const recent = cooldowns_.find(player.id, list_of(alert_class));
        if (recent != nullptr && must_wait(*recent, hit)) {
            ++outcome.cooling;
            return false;
        }
        return true;
    }

    /// With every place still cooling, even a new front waits: a site that was forgotten would alert again at once.
    bool must_wait(const detail::RecentSites& recent, const detail::AlertSite& hit) const {
        bool has_room = !recent.full();
        for (const detail::AlertSite& site : recent) {
            if (has_cooled(site, hit.time)) {
                has_room = true;
            } else if (!keeps_fronts_apart() || in_range(site.position, hit.position)) {
                return true;
            }
        }
        return !has_room;
    }

    void start_cooldown(HostId recipient, AlertClass alert_class, const detail::AlertSite& hit, const Roster& roster) {
        detail::RecentSites& recent = cooldowns_.list_for_alert(recipient, list_of(alert_class), hit.time, roster);
        if (!keeps_fronts_apart()) recent.clear();
        for (std::size_t i = 0; recent.full() && i < recent.size(); ++i) {
            if (has_cooled(recent[i], hit.time)) recent.erase(i);
        }
        recent.push_back(hit);
    }

    bool heeds_camera() const { return settings_.compat.range_rule != RangeRule::from_recent_alerts; }
    bool keeps_fronts_apart() const { return settings_.compat.range_rule != RangeRule::from_camera; }

    /// A shared cooldown uses a recipient's first list alone.
    std::size_t list_of(AlertClass alert_class) const {
        return settings_.compat.cooldown_scope == CooldownScope::per_class ? static_cast<std::size_t>(alert_class) : 0;
    }

    bool has_cooled(const detail::AlertSite& site, Millis now) const {
        return elapsed(site.time, now) >= to_millis(settings_.delay_seconds);
    }

    bool in_range(WorldPoint from, WorldPoint to) const {
        const float dx = detail::shorter_way_round(to.x - from.x, settings_.wrap.x);
        const float dy = detail::shorter_way_round(to.y - from.y, settings_.wrap.y);
        return is_finite(from) && std::sqrt(detail::mul(dx, dx) + detail::mul(dy, dy)) < settings_.range;
    }

    AttackAlert compose(HostId recipient, AlertClass alert_class, const Ping& ping, std::string_view owner_name,
                        const AdvisorStrings& strings) const {
        AttackAlert alert{recipient, alert_class, ping, text_key(alert_class), sound_key(alert_class)};
        alert.text = advisor_text(alert_class, owner_name, strings);
        if (alert.text) {
            alert.text_ms = text_duration_ms(alert.text->size(), settings_.compat.text_timing);
            alert.fade_ms = settings_.compat.text_timing.fade_ms;
        }
        return alert;
    }

    AttackSettings settings_;
    detail::RestartWatch clock_;
    detail::Cooldowns<Players> cooldowns_;
};

}  // namespace tacmap
