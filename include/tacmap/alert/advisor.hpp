// The words and sounds of an attack alert.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/callback.hpp"
#include "../core/fixed.hpp"
#include "../core/time.hpp"
#include "compat.hpp"

namespace tacmap {

/// Whose things are attacked, and what they are.
enum class AlertClass : std::uint8_t { own_unit, own_town, ally_unit, ally_town };

/// The key of a class's text in the host's strings; empty for a value that is no enumerator (ATTACK-7).
constexpr std::string_view text_key(AlertClass alert_class) {
    constexpr std::string_view keys[] = {"Unitattack", "Townattack", "Allyunderattack", "Allytownattack"};
    return alert_class <= AlertClass::ally_town ? keys[static_cast<std::size_t>(alert_class)] : std::string_view{};
}

/// The key of a class's sound in the recipient's skin; empty for a value that is no enumerator (ATTACK-7).
constexpr std::string_view sound_key(AlertClass alert_class) {
    constexpr std::string_view keys[] = {"UnderAttackSound", "TownAttackSound", "AllyUnderAttackSound",
                                         "AllyTownUnderAttackSound"};
    return alert_class <= AlertClass::ally_town ? keys[static_cast<std::size_t>(alert_class)] : std::string_view{};
}

/// The host's strings, in UTF-8. Either function may be left out. Their answers must last for the call.
struct AdvisorStrings {
    /// The value of a key in a section; empty if there is none.
    Callback<std::string_view(std::string_view section, std::string_view key)> lookup{};
    /// What a value such as "TRIGSTR_7" stands for; none if it is unknown.
    Callback<std::optional<std::string_view>(std::string_view name)> trigger_string{};
};

using AdvisorText = FixedText<255>;

/// The pattern with each `%s` replaced by the name, which is never read as a pattern (TEXT-4, TEXT-5).
constexpr AdvisorText substitute_name(std::string_view pattern, std::string_view name) {
    AdvisorText text;
    for (std::size_t at = pattern.find("%s"); at != std::string_view::npos; at = pattern.find("%s")) {
        if (!text.append({pattern.data(), at}) || !text.append(name)) return text;
        pattern.remove_prefix(at + 2);
    }
    text.append(pattern);
    return text;
}

/// The finished text of an alert about the named player's things; none if the host has none (TEXT-1 to TEXT-4).
inline std::optional<AdvisorText> advisor_text(AlertClass alert_class, std::string_view owner_name,
                                               const AdvisorStrings& strings) {
    if (text_key(alert_class).empty()) return std::nullopt;
    std::string_view value = strings.lookup("AdvisorStrings", text_key(alert_class));
    if (value.empty()) value = strings.lookup("Errors", text_key(alert_class));
    if (value.rfind("TRIGSTR_", 0) == 0) value = strings.trigger_string(value).value_or(value);

    AdvisorText text;
    if (alert_class == AlertClass::ally_unit || alert_class == AlertClass::ally_town) {
        text = substitute_name(value, owner_name);
    } else {
        text.append(value);
    }
    if (text.empty()) return std::nullopt;
    return text;
}

/// How long a text of this many bytes stays (GUESS-6).
inline Millis text_duration_ms(std::size_t bytes, const TextTiming& timing = {}) {
    return timing.fixed_ms.value_or(to_millis(static_cast<float>(bytes) / 6 + 5));
}

}  // namespace tacmap
