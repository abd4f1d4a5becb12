// The server's policy: who hears that something is under attack.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/fixed.hpp"
#include "../core/result.hpp"
#include "../core/wrap.hpp"
#include "../ping/codec.hpp"
#include "advisor.hpp"
#include "compat.hpp"
#include "roster.hpp"

namespace tacmap {

/// What dealt the damage. Only a primary `weapon` alerts (ATTACK-1).
enum class DamageSource : std::uint8_t { weapon, spell, dot, splash, script };

/// An attack on a unit or a building. Report it before applying the damage.
struct Hit {
    HostId victim_owner = 0;
    HostId attacker_owner = 0;
    WorldPoint position{};  ///< The victim's.
    bool building = false;
    bool town = false;  ///< Read only under TownRule::host_decides.
    DamageSource source = DamageSource::weapon;
    AttackPhase phase = AttackPhase::resolved_hit;
};

/// The defaults are Warcraft III's stock values (ATTACK-6). Zero or less turns a test off.
struct AttackSettings {
    float delay_seconds = 30;  ///< AttackNotifyDelay: the least time between a recipient's alerts.
    float range = 1250;        ///< AttackNotifyRange: a hit nearer than this, in world units, is silent.
    CompatGuesses compat{};
    WrapPeriod wrap{};  ///< In a world that wraps, the range is measured the shorter way round.
};

/// What the host delivers to one player (ATTACK-7). Its keys are constants, so it may be kept.
struct AttackAlert {
    HostId recipient = 0;
    AlertClass alert_class = AlertClass::own_unit;
    Ping ping{};
    std::string_view text_key{};
    std::string_view sound_key{};
    std::string_view model_key = ping_model_key;
    std::optional<AdvisorText> text{};  ///< For the transient message layer, not the error line or the log.
    Millis text_ms = 0;
    Millis fade_ms = 0;
};

/// Whether a hit is an attack that anybody might hear of, and if not, the first reason (ATTACK-1, ATTACK-2).
enum class HitVerdict : std::uint8_t {
    attack,
    unknown_victim,  ///< The victim's owner is not in the roster, as with neutral units.
    not_a_weapon,
    other_phase,  ///< Its phase is not CompatGuesses::trigger.
    not_hostile,  ///< The attacker's owner is the victim's, or is passive towards it.
};

/// What came of a hit, and why a connected owner or ally heard nothing.
struct HitOutcome {
    std::size_t sent = 0;
    HitVerdict verdict = HitVerdict::attack;
    std::size_t watching = 0;  ///< Recipients whose camera was within the range.
    std::size_t cooling = 0;   ///< Recipients who were alerted within the delay.
};

/// Decides who is alerted, and keeps the cooldowns of up to `Players` players.
template <std::size_t Players = 32>
class AttackPolicy {
public:
    /// Refuses a non-finite delay or range, an invalid signal lifetime and a negative text time (ATTACK-8).
    static Result<AttackPolicy> create(const AttackSettings& settings) {
        const TextTiming& timing = settings.compat.text_timing;
        if (!detail::all_finite(settings.delay_seconds, settings.range) || timing.fixed_ms.value_or(0) < 0 ||
            timing.fade_ms < 0) {
            return Error::bad_attack_settings;
        }
        if (const auto ping = Ping::create({}, settings.compat.signal_style.seconds); !ping) return ping.error();
        if (!detail::is_valid(settings.wrap)) return Error::bad_wrap;
        AttackPolicy policy;
        policy.settings_ = settings;
        return policy;
    }

    /// Calls `deliver(const AttackAlert&)` for the victim's owner and then its allies, as each is due (ATTACK-2 to
    /// ATTACK-5). Refuses a non-finite position and a roster of more than `Players`.
    template <class Deliver>
    Result<HitOutcome> on_hit(const Hit& hit, const Roster& roster, const AdvisorStrings& strings, Millis now,
                              Deliver&& deliver) {
        return raise(std::nullopt, hit, roster, strings, now, deliver);
    }

    /// The same with no text, for a host that looks up `text_key` on the client.
    template <class Deliver>
    Result<HitOutcome> on_hit(const Hit& hit, const Roster& roster, Millis now, Deliver&& deliver) {
        return raise(std::nullopt, hit, roster, {}, now, deliver);
    }

    /// For a lockstep game: the alert, if any, for one player, who must be in the roster (ATTACK-10).
    Result<std::optional<AttackAlert>> on_hit_for(HostId local_player, const Hit& hit, const Roster& roster,
                                                  const AdvisorStrings& strings, Millis now) {
        std::optional<AttackAlert> local;
        const auto keep = [&local](const AttackAlert& alert) { local = alert; };
        if (const auto raised = raise(local_player, hit, roster, strings, now, keep); !raised) return raised.error();
        return local;
    }

    /// Ends every cooldown. Call this on map load, and when the clock jumps back.
    void reset() { recipients_.clear(); }

    const AttackSettings& settings() const { return settings_; }

private:
    struct Site {
        WorldPoint position;
        Millis time = 0;
    };
    using RecentSites = FixedList<Site, 8>;  // Oldest first.

    struct Recipient {
        HostId id = 0;
        RecentSites by_class[4];  // A shared cooldown uses the first alone.
    };

    template <class Deliver>
    Result<HitOutcome> raise(std::optional<HostId> only, const Hit& hit, const Roster& roster,
                             const AdvisorStrings& strings, Millis now, Deliver& deliver) {
        const CompatGuesses& compat = settings_.compat;
        const auto ping =
            Ping::create(hit.position, compat.signal_style.seconds, compat.signal_style.color, Ping::remember);
        if (!ping) return ping.error();
        if (roster.players.size() > Players) return Error::too_many_players;
        if (only && roster.find(*only) == nullptr) return Error::unknown_player;

        const Player* const owner = roster.find(hit.victim_owner);
        HitOutcome outcome{0, owner != nullptr ? judge(hit, roster) : HitVerdict::unknown_victim};
        if (outcome.verdict != HitVerdict::attack) return outcome;

        const auto consider = [&](const Player& player, AlertClass alert_class) {
            if (only && *only != player.id) return;
            if (is_watching(player, hit.position)) {
                ++outcome.watching;
            } else if (!admit(player, alert_class, {hit.position, now}, roster)) {
                ++outcome.cooling;
            } else {
                const AttackAlert alert = compose(player.id, alert_class, *ping, owner->name, strings);
                deliver(alert);
                ++outcome.sent;
            }
        };
        const bool town = compat.town_rule == TownRule::any_building ? hit.building : hit.town;
        if (owner->connected) consider(*owner, town ? AlertClass::own_town : AlertClass::own_unit);
        detail::for_each_connected(roster, [&](const Player& player) {
            if (player.id == owner->id) return;
            const Alliance granted = roster.alliance(owner->id, player.id);
            if (granted.passive && granted.help_request) {
                consider(player, town ? AlertClass::ally_town : AlertClass::ally_unit);
            }
        });
        return outcome;
    }

    HitVerdict judge(const Hit& hit, const Roster& roster) const {
        if (hit.source != DamageSource::weapon) return HitVerdict::not_a_weapon;
        if (hit.phase != settings_.compat.trigger) return HitVerdict::other_phase;
        const bool hostile =
            hit.attacker_owner != hit.victim_owner && !roster.alliance(hit.attacker_owner, hit.victim_owner).passive;
        return hostile ? HitVerdict::attack : HitVerdict::not_hostile;
    }

    bool is_watching(const Player& player, WorldPoint position) const {
        return settings_.compat.range_rule == RangeRule::from_camera && player.camera &&
               in_range(*player.camera, position);
    }

    /// Applies the cooldown, and starts a new one if the alert is due.
    bool admit(const Player& player, AlertClass alert_class, const Site& hit, const Roster& roster) {
        const bool from_camera = settings_.compat.range_rule == RangeRule::from_camera;
        const bool per_class = settings_.compat.cooldown_scope == CooldownScope::per_class;
        RecentSites& recent = record_for(player.id, roster).by_class[per_class ? static_cast<int>(alert_class) : 0];
        const Millis delay = to_millis(settings_.delay_seconds);
        const auto is_cooling = [&](const Site& site) { return elapsed(site.time, hit.time) < delay; };
        for (const Site& site : recent) {
            if (is_cooling(site) && (from_camera || in_range(site.position, hit.position))) return false;
        }
        if (from_camera) recent.clear();
        for (std::size_t i = 0; recent.full() && i < recent.size(); ++i) {
            if (!is_cooling(recent[i])) recent.erase(i);
        }
        if (recent.full()) return false;  // Forgetting a site that is still cooling would let it alert again at once.
        recent.push_back(hit);
        return true;
    }

    bool in_range(WorldPoint from, WorldPoint to) const {
        const float dx = detail::shorter_way_round(to.x - from.x, settings_.wrap.x);
        const float dy = detail::shorter_way_round(to.y - from.y, settings_.wrap.y);
        return is_finite(from) && std::sqrt(detail::mul(dx, dx) + detail::mul(dy, dy)) < settings_.range;
    }

    /// The roster fits the table, so a full table that lacks this player holds one who has left.
    Recipient& record_for(HostId id, const Roster& roster) {
        for (Recipient& recipient : recipients_) {
            if (recipient.id == id) return recipient;
        }
        for (std::size_t i = 0; recipients_.full() && i < Players; ++i) {
            if (roster.find(recipients_[i].id) == nullptr) recipients_.erase(i);
        }
        recipients_.push_back({id, {}});
        return *(recipients_.end() - 1);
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
    FixedList<Recipient, Players> recipients_;
};

}  // namespace tacmap
