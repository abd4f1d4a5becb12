// The tour of time, axes, pings and alerts.
#pragma once

#include <array>

#include "dice.hpp"
#include "digest.hpp"

namespace tour {

// The shapes that hosts' vectors come in.
struct LowerCaseVector {
    float x, y, z;
};
struct CapitalVector {
    double X, Y, Z;
};
struct FlatCapitalVector {
    float X, Y;
};

inline void core(Dice& dice, Digest& out) {
    ClockWidener widener;
    for (int round = 0; round < 5000; ++round) {
        if (dice.one_in(50)) widener.reset();
        const Millis then = widener.widen(dice.word());
        out(then, elapsed(then, static_cast<Millis>(dice.bits())));
        out(to_millis(dice.real(round % 25)));

        const Axis named[] = {dice.up_to(Axis::minus_z), dice.up_to(Axis::minus_z), dice.up_to(Axis::minus_z)};
        const Axes axes = Axes::create(named[0], named[1], named[2]).value_or(dice.axes());
        const WorldPoint3 point = dice.point3(12);
        out(axes.to_world(axes.to_host<LowerCaseVector>(point)), axes.heading(point));
        out(axes.to_ground(CapitalVector{dice.precise(20), dice.precise(20), dice.precise(20)}));
        out(axes.to_world(FlatCapitalVector{point.x, point.y}), axes.to_world(std::array{point.x, point.y}),
            axes.to_world(std::array{point.x, point.y, point.z}));

        const Bounds bounds = dice.bounds();
        const WorldPoint ground{point.x, point.y};
        out(normalize(bounds, ground), contains(bounds, ground), clamp_to(bounds, ground));
    }
}

inline void ping(Dice& dice, Digest& out) {
    PingRing<> ring;
    auto limiter = *PingLimiter<4, 3>::create({3, 2000});
    PingModel model;
    Millis now = 0;
    for (int round = 0; round < 5000; ++round) {
        now += dice.between(-20, 300);
        PingPayload payload = encode(dice.ping().value_or({}));
        out(payload);
        const std::size_t damaged = dice.below(payload.size());
        payload[damaged] = dice.byte();
        const DecodedPing packet = decode({payload.data(), dice.one_in(20) ? damaged : payload.size()});
        if (packet.ping) ring.add(*packet.ping, now);
        out(packet, ring.live(now), limiter.admit(dice.below(6), now));

        const Pixel center{dice.real(9), dice.real(9)};
        out(ping_marker(center, round, round % 2 == 0, dice.ui_scale()));
        const std::optional<ImageId> loaded = dice.often(dice.bits());
        out(model.set(dice.among<std::string_view>({"", "ping.mdl", "pïng.mdl"}), loaded));
    }
}

inline void produce(Dice& dice, Digest& out, const Roster& roster, PingLimiter<>& limiter, Millis now) {
    const Completion completion{dice.up_to(CompletionKind::morph), dice.below(7), dice.point(12)};
    out(send_completion(completion, roster, out, {dice.positive(2), PingStyle{dice.color(), 2}}));
    const ScriptPing script{dice.point(12),         dice.real(3),       dice.often<HostId>(dice.below(7)),
                            dice.between(-50, 300), dice.between(0, 9), dice.between(200, 300),
                            dice.one_in(2)};
    out(send_script_ping(script, roster, out));
    out(send_signal({dice.below(7), dice.point(12)}, roster, out));
    out(send_signal({dice.below(7), dice.point(12)}, roster, limiter, now, out));
}

inline void play_match(Dice& dice, Digest& out, AttackPolicy<> policy) {
    const std::uint64_t grants = dice.bits();
    Player players[] = {{4, "Jaina"}, {0, "Thrall"}, {2, "%s"}, {5, "Кел'Тузад"}, {1, ""}, {3, "Cairne"}};
    const Roster roster{players, [grants](HostId from, HostId to) {
                            const std::uint64_t bits = grants >> (from * 7 + to);
                            return Alliance{(bits & 1U) != 0, (bits & 6U) != 0};
                        }};
    const AdvisorStrings strings{
        [](std::string_view section, std::string_view key) -> std::string_view {
            if (key == "Allyunderattack") return "TRIGSTR_7";
            return section == "Errors" && key != "Townattack" ? "The town of %s is under siege." : "";
        },
        [](std::string_view) { return std::optional<std::string_view>("%s needs help, says %s!"); }};
    auto limiter = *PingLimiter<>::create({1, 9000});
    AlertHistory<> history;
    QuickPosition quick;

    for (Millis now = 0; now < 60000; now += dice.between(0, 3000)) {
        Player& changed = players[dice.below(6)];
        changed.camera = dice.often(dice.point(11));
        changed.connected = !dice.one_in(8);
        Hit hit{dice.below(7), dice.below(7), dice.point(11), dice.one_in(2), dice.one_in(2)};
        if (dice.one_in(8)) hit.source = dice.up_to(DamageSource::script);
        hit.phase = dice.one_in(8) ? dice.up_to(AttackPhase::launch) : policy.settings().compat.trigger;

        AttackPolicy<> lockstep = policy;
        out(lockstep.on_hit_for(dice.below(7), hit, roster, strings, now));
        out(lockstep.on_hit(hit, roster, now, out));
        out(policy.on_hit(hit, roster, strings, now, [&](const AttackAlert& alert) {
            out(alert);
            history.add(alert.ping);
        }));
        produce(dice, out, roster, limiter, now);

        if (dice.one_in(10)) out(quick.set(dice.point(12)));
        const bool repeat = dice.one_in(4);
        out(history.press_recall(repeat, quick, dice.up_to(RecallPrecedence::quick_position)));
        out(history.positions(), quick.recall(dice.bounds()));
    }
}

inline void alert(Dice& dice, Digest& out) {
    for (std::size_t match = 0; match < 100; ++match) {
        const CompatGuesses compat{dice.up_to(RangeRule::from_both),   dice.up_to(CooldownScope::per_class),
                                   dice.up_to(TownRule::host_decides), {dice.color(), dice.positive(2)},
                                   dice.up_to(AttackPhase::launch),    {std::nullopt, dice.between(0, 500)}};
        const auto policy = AttackPolicy<>::create({dice.positive(4), dice.positive(11), compat});
        if (policy) play_match(dice, out, *policy);
        out(text_duration_ms(match));
        AdvisorText name;
        for (std::size_t i = 0; i < match; ++i) name.append(dice.among({"a", "é", "城"}));
        out(substitute_name("%s and %s", name));
        const std::uint16_t effects = with_contact_class(0xABCD, dice.up_to(ContactClass::neutral_building));
        out(effects, contact_class_of(effects));
    }
}

}  // namespace tour
