// Who is due an alert for a hit, and what the alert says (ATTACK-1 to ATTACK-7).
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>

#include "../../alert/attack_values.hpp"
#include "../../core/result.hpp"
#include "../base/maybe.hpp"
#include "../base/restart_watch.hpp"
#include "cooldowns.hpp"
#include "roster_walk.hpp"

namespace tacmap::detail {

/// The state of an AttackPolicy, and its one decision.
template <std::size_t Players>
class AttackRules {
public:
    const AttackSettings& settings() const { return settings_; }

    /// Ends every cooldown. The settings are valid.
    void start(const AttackSettings& settings) {
        settings_ = settings;
        cooldowns_.clear();
        clock_ = {};
    }

    /// With `only`, no other player is considered.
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

        const AlertSite site{hit.position, now};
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
            for_each_connected(roster, consider_ally);
        }
        return outcome;
    }

private:
    /// Most hits alert nobody, and then the order of delivery does not matter, so this spares sorting the roster.
    /// None if an ally is due, or if the roster needs no sorting.
    Maybe<HitOutcome> outcome_if_no_ally_is_due(HitOutcome outcome, const Player& owner, AlertClass ally_class,
                                                const AlertSite& hit, const Roster& roster) const {
        if (is_ascending(roster)) return std::nullopt;
        constexpr std::size_t batch = lesser<std::size_t>(Players, 8192);
        bool due = false;
        for_each_connected_as_listed<batch>(roster, [&](const Player& player) {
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
    bool is_due(const Player& player, AlertClass alert_class, const AlertSite& hit, HitOutcome& outcome) const {
        if (heeds_camera() && player.camera && in_range(*player.camera, hit.position)) {
            ++outcome.watching;
            return false;
        }
        const RecentSites* const recent = cooldowns_.find(player.id, list_of(alert_class));
        if (recent != nullptr && must_wait(*recent, hit)) {
            ++outcome.cooling;
            return false;
        }
        return true;
    }

    /// With every place still cooling, even a new front waits: a site that was forgotten would alert again at once.
    bool must_wait(const RecentSites& recent, const AlertSite& hit) const {
        bool has_room = !recent.full();
        for (const AlertSite& site : recent) {
            if (has_cooled(site, hit.time)) {
                has_room = true;
            } else if (!keeps_fronts_apart() || in_range(site.position, hit.position)) {
                return true;
            }
        }
        return !has_room;
    }

    void start_cooldown(HostId recipient, AlertClass alert_class, const AlertSite& hit, const Roster& roster) {
        RecentSites& recent = cooldowns_.list_for_alert(recipient, list_of(alert_class), hit.time, roster);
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

    bool has_cooled(const AlertSite& site, Millis now) const {
        return elapsed(site.time, now) >= to_millis(settings_.delay_seconds);
    }

    bool in_range(WorldPoint from, WorldPoint to) const {
        const float dx = shorter_way_round(to.x - from.x, settings_.wrap.x);
        const float dy = shorter_way_round(to.y - from.y, settings_.wrap.y);
        return is_finite(from) && std::sqrt(mul(dx, dx) + mul(dy, dy)) < settings_.range;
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
    RestartWatch clock_;
    Cooldowns<Players> cooldowns_;
};

}  // namespace tacmap::detail
