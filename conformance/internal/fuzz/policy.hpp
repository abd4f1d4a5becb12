// Any sequence of hits, signals and roster changes on a server, beside a naive model of its policy and limiter.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "source.hpp"

namespace fuzz {

/// There are more ids than the policy and the limiter have room for.
class PolicyRun {
public:
    explicit PolicyRun(Source& source) : source_(source) {
        for (HostId id = 0; id < 3; ++id) players_.push_back({id});
    }

    void step() {
        now_ = source_.time_after(now_, 100);
        const int choice = source_.below(16);
        if (choice < 7) hit();
        if (choice == 7 || choice == 8) signal();
        if (choice == 9 || choice == 10) change_player();
        if (choice == 11 || choice == 12)
            grants_[{source_.id(ids), source_.id(ids)}] = {!source_.one_in(4), !source_.one_in(4)};
        if (choice == 13) change_settings();
        if (choice == 14) change_limit();
        if (choice == 15 && source_.one_in(4)) {
            policy_.reset();
            start_afresh();
            limiter_.reset();
            admitted_.clear();
        }
    }

private:
    static constexpr std::size_t ids = 6;
    static constexpr std::size_t room = 4;
    static constexpr std::size_t senders = 2;

    struct Recipient {
        HostId id = 0;
        Millis last_alert = 0;
        std::map<AlertClass, std::vector<std::pair<WorldPoint, Millis>>> alerts{};
    };

    Alliance grant(HostId from, HostId to) const {
        const auto found = grants_.find({from, to});
        return found == grants_.end() ? Alliance{} : found->second;
    }

    Roster roster() const {
        return {players_, [this](HostId from, HostId to) { return grant(from, to); }};
    }

    /// By ascending id. Of two with one id, the first counts.
    std::map<HostId, Player> known() const {
        std::map<HostId, Player> by_id;
        for (const Player& player : players_) by_id.emplace(player.id, player);
        return by_id;
    }

    void change_player() {
        const Player player{source_.id(ids), "name", source_.maybe(source_.point(-2000, 2000)), !source_.one_in(8)};
        const auto index = source_.below<std::size_t>(room + 1);
        if (index >= players_.size()) return players_.push_back(player);
        players_[index] = player;
        if (source_.one_in(2)) players_.pop_back();
    }

    void change_settings() {
        const AttackSettings settings{
            source_.real(-1, 9),
            source_.real(-100, 2000),
            {any<RangeRule>(3), any<CooldownScope>(2), any<TownRule>(2), PingStyle{source_.color(), source_.real(0, 9)},
             any_phase(), TextTiming{source_.maybe(source_.time_after(0, 100)), source_.time_after(0, 100)}},
            {any_period(), any_period()}};
        if (guarded(policy_, [&] { return policy_.configure(settings); })) start_afresh();
    }

    void start_afresh() {
        alerted_.clear();
        highest_time_ = INT64_MIN;
    }

    /// ATTACK-16.
    void note_time_of_hit() {
        const Millis slack = std::max<Millis>(to_millis(policy_.settings().delay_seconds), 1000);
        if (!within(slack + 1, now_, highest_time_)) start_afresh();
        highest_time_ = std::max(highest_time_, now_);
    }

    float any_period() { return source_.one_in(2) ? source_.real(-100, 4000) : 0; }

    /// One of the first `count` enumerators, and now and then any byte.
    template <class Enum>
    Enum any(std::size_t count) {
        return source_.below<Enum>(source_.one_in(16) ? 256 : count);
    }

    AttackPhase any_phase() { return source_.one_in(8) ? any<AttackPhase>(3) : AttackPhase::resolved_hit; }

    static float shorter(float offset, float period) { return period == 0 ? offset : std::remainder(offset, period); }

    /// ATTACK-4, ATTACK-5, GUESS-7 and GUESS-8.
    bool is_due(const Player& player, AlertClass alert_class, WorldPoint site) {
        const AttackSettings& settings = policy_.settings();
        const auto is_near = [&](WorldPoint place) {
            const float dx = shorter(site.x - place.x, settings.wrap.x);
            const float dy = shorter(site.y - place.y, settings.wrap.y);
            return std::sqrt(detail::mul(dx, dx) + detail::mul(dy, dy)) < settings.range;
        };
        const bool from_camera = settings.compat.range_rule == RangeRule::from_camera;
        const bool heeds_camera = from_camera || settings.compat.range_rule == RangeRule::from_both;
        if (heeds_camera && player.camera && is_near(*player.camera)) return false;
        const bool shared = settings.compat.cooldown_scope == CooldownScope::shared;
        Recipient& record = recipient(player.id);
        auto& past = record.alerts[shared ? AlertClass{} : alert_class];
        const auto is_cooling = [&](const auto& one) {
            return within(to_millis(settings.delay_seconds), one.second, now_);
        };
        for (const auto& one : past) {
            if (is_cooling(one) && (from_camera || is_near(one.first))) return false;
        }
        if (past.size() == (from_camera ? 1 : 8)) {
            const auto cooled = std::find_if_not(past.begin(), past.end(), is_cooling);
            if (cooled == past.end()) return false;
            past.erase(cooled);
        }
        past.emplace_back(site, now_);
        record.last_alert = now_;
        return true;
    }

    /// In a full table, a newcomer takes the place of whoever has left and was alerted longest ago.
    Recipient& recipient(HostId id) {
        const auto found = std::find_if(alerted_.begin(), alerted_.end(), [&](auto& one) { return one.id == id; });
        if (found != alerted_.end()) return *found;
        if (alerted_.size() < room) return alerted_.emplace_back(Recipient{id});
        const auto rank = [this](const Recipient& one) { return std::pair(known().count(one.id), one.last_alert); };
        const auto goes_first = [&](const Recipient& a, const Recipient& b) { return rank(a) < rank(b); };
        return *std::min_element(alerted_.begin(), alerted_.end(), goes_first) = Recipient{id};
    }

    void hit() {
        const Hit hit{
            source_.id(ids),   source_.id(ids),   source_.point(-2000, 2000),
            source_.one_in(2), source_.one_in(2), source_.one_in(8) ? any<DamageSource>(5) : DamageSource::weapon,
            any_phase()};
        const std::optional<HostId> local = source_.one_in(4) ? std::optional(source_.id(ids)) : std::nullopt;
        const AdvisorStrings strings{[](std::string_view, std::string_view) { return "%s calls"; }};
        std::vector<std::pair<HostId, AlertClass>> got;
        const auto deliver = [&](const AttackAlert& alert) {
            EXPECT(alert.ping.position() == hit.position && alert.ping.is_remembered());
            EXPECT(alert.text && alert.text_ms >= 0 && alert.fade_ms >= 0);
            got.emplace_back(alert.recipient, alert.alert_class);
        };
        const Result<std::size_t> raised = guarded(policy_, [&]() -> Result<std::size_t> {
            if (!local) {
                const auto outcome = policy_.on_hit(hit, roster(), strings, now_, deliver);
                return outcome ? Result(outcome->sent) : outcome.error();
            }
            const auto alert = policy_.on_hit_for(*local, hit, roster(), strings, now_);
            if (alert && *alert) deliver(**alert);
            return alert ? Result(got.size()) : alert.error();
        });
        const bool valid = is_finite(hit.position) && players_.size() <= room && (!local || known().count(*local) == 1);
        EXPECT(bool(raised) == valid && raised.value_or(0) == got.size());
        if (valid) note_time_of_hit();
        EXPECT(valid ? got == wanted_alerts(hit, local) : got.empty());
    }

    /// ATTACK-1 to ATTACK-3 and ATTACK-10.
    std::vector<std::pair<HostId, AlertClass>> wanted_alerts(const Hit& hit, std::optional<HostId> local) {
        const CompatGuesses& compat = policy_.settings().compat;
        const std::map<HostId, Player> players = known();
        const HostId owner = hit.victim_owner;
        if (hit.source != DamageSource::weapon || hit.phase != compat.trigger || hit.attacker_owner == owner ||
            grant(hit.attacker_owner, owner).passive || players.count(owner) == 0) {
            return {};
        }
        std::vector<HostId> hearers{owner};
        for (const auto& [id, player] : players) {
            if (id != owner && grant(owner, id).passive && grant(owner, id).help_request) hearers.push_back(id);
        }
        const bool town = compat.town_rule == TownRule::host_decides ? hit.town : hit.building;
        std::vector<std::pair<HostId, AlertClass>> wanted;
        for (const HostId id : hearers) {
            const auto alert_class = static_cast<AlertClass>((id == owner ? 0 : 2) + (town ? 1 : 0));
            if (!players.at(id).connected || local.value_or(id) != id) continue;
            if (is_due(players.at(id), alert_class, hit.position)) wanted.emplace_back(id, alert_class);
        }
        return wanted;
    }

    void change_limit() {
        const PingLimit limit{source_.below(6) - 1, source_.time_after(0, 500)};
        const auto taken = guarded(limiter_, [&] { return limiter_.configure(limit); });
        EXPECT(bool(taken) == (limit.count >= 0 && limit.count <= 3 && limit.window_ms >= 0));
        if (!taken) return;
        limit_ = limit;
        admitted_.clear();
    }

    /// PROD-6 to PROD-8 and LIMIT-1 to LIMIT-3. The model holds for a clock that never goes back.
    void signal() {
        signal_time_ += source_.below<Millis>(8) * 250;
        const AllySignal sent{source_.id(ids), source_.point(-2000, 2000)};
        std::vector<HostId> got;
        const auto deliver = [&got](const PingDelivery& delivery) { got.push_back(delivery.recipient); };
        const auto outcome =
            guarded(limiter_, [&] { return send_signal(sent, roster(), limiter_, signal_time_, deliver); });

        for (auto one = admitted_.begin(); one != admitted_.end();) {
            const bool expired = !within(limit_.window_ms, one->second, signal_time_);
            one = expired ? admitted_.erase(one) : std::next(one);
        }
        std::set<HostId> tracked{sent.sender};
        for (const auto& one : admitted_) tracked.insert(one.first);
        EXPECT(bool(outcome) ==
               (is_finite(sent.position) && known().count(sent.sender) == 1 && tracked.size() <= senders));
        if (!outcome) return EXPECT(got.empty());

        if (limit_.count > 0 && admitted_.count(sent.sender) == static_cast<std::size_t>(limit_.count)) {
            const Millis earliest = admitted_.lower_bound(sent.sender)->second;
            return EXPECT(got.empty() && outcome->wait_ms == limit_.window_ms - (signal_time_ - earliest));
        }
        if (limit_.count > 0) admitted_.emplace(sent.sender, signal_time_);
        std::vector<HostId> wanted;
        for (const auto& [id, player] : known()) {
            if (player.connected && (id == sent.sender || grant(sent.sender, id).passive)) wanted.push_back(id);
        }
        EXPECT(got == wanted && outcome->sent == got.size() && outcome->wait_ms == 0);
    }

    Source& source_;
    Millis now_ = 0;
    Millis highest_time_ = INT64_MIN;
    std::vector<Player> players_;
    std::map<std::pair<HostId, HostId>, Alliance> grants_;
    AttackPolicy<room> policy_;
    std::vector<Recipient> alerted_;
    PingLimiter<senders, 3> limiter_;
    PingLimit limit_;
    std::multimap<HostId, Millis> admitted_;
    Millis signal_time_ = 0;
};

inline void policy(Source source) { run_to_end(source, PolicyRun(source)); }

}  // namespace fuzz
