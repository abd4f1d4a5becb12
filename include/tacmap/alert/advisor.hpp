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

/// The key under which the host's strings have this alert's text. Empty for a class that is out of range (ATTACK-7).
constexpr std::string_view text_key(AlertClass alert_class) {
    constexpr std::string_view keys[] = {"Unitattack", "Townattack", "Allyunderattack", "Allytownattack"};
    return alert_class <= AlertClass::ally_town ? keys[static_cast<std::size_t>(alert_class)] : std::string_view{};
}

/// The key under which the recipient's skin has this alert's sound. Empty for a class out of range (ATTACK-7).
constexpr std::string_view sound_key(AlertClass alert_class) {
    constexpr std::string_view keys[] = {"UnderAttackSound", "TownAttackSound", "AllyUnderAttackSound",
                                         "AllyTownUnderAttackSound"};
    return alert_class <= AlertClass::ally_town ? keys[static_cast<std::size_t>(alert_class)] : std::string_view{};
}

/// The functions through which tacmap reads the host's strings, in UTF-8. Either may be left out.
/// The text that they return must last until the call into tacmap returns.
struct AdvisorStrings {
    /// Gives the value of a key in a section, or an empty text if there is none.
    Callback<std::string_view(std::string_view section, std::string_view key)> lookup{};
    /// Gives the text that a value such as "TRIGSTR_7" stands for, or none if it is unknown.
    Callback<std::optional<std::string_view>(std::string_view name)> trigger_string{};
};

using AdvisorText = FixedText<255>;

/// Replaces each `%s` in the pattern with the name. A `%s` in the name itself stays as it is (TEXT-4, TEXT-5).
constexpr AdvisorText substitute_name(std::string_view pattern, std::string_view name) {
    AdvisorText text;
    for (std::size_t at = pattern.find("%s"); at != std::string_view::npos; at = pattern.find("%s")) {
        if (!text.append({pattern.data(), at}) || !text.append(name)) return text;
        pattern.remove_prefix(at + 2);
    }
    text.append(pattern);
    return text;
}

/// Gives the finished text of an alert, or none if the host's strings have no text for it.
/// `owner_name` is the player who is attacked. Only an ally's alert uses it (TEXT-1 to TEXT-4).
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

/// How long a text of this many bytes stays on the screen (GUESS-6).
inline Millis text_duration_ms(std::size_t bytes, const TextTiming& timing = {}) {
    return timing.fixed_ms.value_or(to_millis(static_cast<float>(bytes) / 6 + 5));
}

}  // namespace tacmap
