// Sends the pings that are not about attacks: finished work, map scripts and allies' signals.
// Each call runs `deliver(const PingDelivery&)` for each recipient who is connected, in order of id (PROD-1).
// Each refuses an invalid ping and an unknown player, and then sends nothing (PROD-7).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/result.hpp"
#include "../detail/alert/send_ping.hpp"
#include "../ping/limiter.hpp"
#include "delivery.hpp"

namespace tacmap {

enum class CompletionKind : std::uint8_t { construction, training, research, hero_revival, morph };

/// Something that a player was waiting for is done.
struct Completion {
    CompletionKind kind = CompletionKind::construction;
    HostId owner = 0;
    WorldPoint position{};  ///< The building, the new unit, or the researching building.
};

/// How the pings for finished work look. Retail Warcraft III's values are unknown (PROD-3).
struct CompletionSettings {
    float seconds = 1;                        ///< The lifetime for construction, training and research.
    std::optional<PingStyle> hero_revival{};  ///< With none, nothing is sent.
    std::optional<PingStyle> morph{};         ///< With none, nothing is sent.
};

/// The arguments of Warcraft III's script functions PingMinimap and PingMinimapEx.
/// For PingMinimap, leave the last four as they are.
struct ScriptPing {
    WorldPoint position{};
    float seconds = 1;
    std::optional<HostId> local_player{};  ///< With none, everybody sees it.
    int red = 255;                         ///< Each channel is clamped to 0..255.
    int green = 255;
    int blue = 255;
    bool extra_effects = false;
};

/// A player's request to point out a place to their allies.
struct AllySignal {
    HostId sender = 0;
    WorldPoint position{};
};

/// What came of a signal that went through a limiter.
struct SignalOutcome {
    std::size_t sent = 0;
    Millis wait_ms = 0;  ///< Above zero when the limiter held the signal back.
};

/// Sends the owner a remembered ping, whatever their camera shows and however recent their last one was.
/// Returns how many were sent. Also refuses a kind that is out of range (PROD-2).
template <class Deliver>
Result<std::size_t> send_completion(const Completion& completion, const Roster& roster, Deliver&& deliver,
                                    const CompletionSettings& settings = {}) {
    if (completion.kind > CompletionKind::morph) return Error::bad_enum;
    const std::optional<PingStyle> usual = PingStyle{{}, settings.seconds};
    const std::optional<PingStyle>& style = completion.kind == CompletionKind::hero_revival ? settings.hero_revival
                                            : completion.kind == CompletionKind::morph      ? settings.morph
                                                                                            : usual;
    const PingStyle look = style.value_or(PingStyle{});
    const auto ping = Ping::create(completion.position, look.seconds, look.color, Ping::remember);
    if (style) return detail::send_ping_to(completion.owner, ping, roster, deliver);
    if (const auto unsent = detail::ping_for(roster, completion.owner, ping); !unsent) return unsent.error();
    return std::size_t{0};
}

/// Sends a script's ping, which does not enter the history. Returns how many were sent (PROD-4, PROD-5).
template <class Deliver>
Result<std::size_t> send_script_ping(const ScriptPing& script, const Roster& roster, Deliver&& deliver) {
    const auto channel = [](int value) { return static_cast<std::uint8_t>(detail::clamped(value, 0, 255)); };
    const Color color{channel(script.red), channel(script.green), channel(script.blue), 255};
    const std::uint8_t flags = script.extra_effects ? Ping::extra_effects : std::uint8_t{0};
    const auto ping = Ping::create(script.position, script.seconds, color, flags);
    if (script.local_player) return detail::send_ping_to(*script.local_player, ping, roster, deliver);
    const auto everybody = [](HostId) { return true; };
    return detail::send_ping(ping, roster, everybody, deliver);
}

/// Sends a remembered ping to the sender, and to every player towards whom the sender is passive.
/// Returns how many were sent (PROD-6).
template <class Deliver>
Result<std::size_t> send_signal(const AllySignal& ally_signal, const Roster& roster, Deliver&& deliver) {
    const HostId sender = ally_signal.sender;
    const auto receives = [&](HostId id) { return id == sender || roster.alliance(sender, id).passive; };
    return detail::send_ping(detail::signal_ping(roster, sender, ally_signal.position), roster, receives, deliver);
}

/// Like the above, but asks a limiter first. A signal that is refused or held back does not count towards the limit
/// (PROD-8).
template <std::size_t Senders, std::size_t MaxCount, class Deliver>
Result<SignalOutcome> send_signal(const AllySignal& ally_signal, const Roster& roster,
                                  PingLimiter<Senders, MaxCount>& limiter, Millis now, Deliver&& deliver) {
    const auto ping = detail::signal_ping(roster, ally_signal.sender, ally_signal.position);
    if (!ping) return ping.error();
    const auto admission = limiter.admit(ally_signal.sender, now);
    if (!admission) return admission.error();
    if (!admission->admitted) return SignalOutcome{0, admission->wait_ms};
    return SignalOutcome{*send_signal(ally_signal, roster, deliver), 0};
}

}  // namespace tacmap
