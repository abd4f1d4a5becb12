// Just enough JSON to hand a recording to the page.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tacmap/core/color.hpp>

namespace demo::json {

inline std::string hex(unsigned byte) { return {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]}; }

/// A string with no markup left in it, so that no text can end the script element that holds it.
inline std::string text(std::string_view value) {
    std::string quoted = "\"";
    for (const char letter : value) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool plain = byte >= ' ' && std::string_view("\"\\<>&").find(letter) == std::string_view::npos;
        quoted += plain ? std::string(1, letter) : "\\u00" + hex(byte);
    }
    return quoted + '"';
}

inline std::string color(tacmap::Color value) {
    return text('#' + hex(value.r) + hex(value.g) + hex(value.b) + hex(value.a));
}

inline std::string list(const std::vector<std::string>& values) {
    std::string joined;
    for (const std::string& value : values) joined.append(joined.empty() ? "" : ",").append(value);
    return '[' + joined + ']';
}

inline std::string object(const std::vector<std::pair<std::string_view, std::string>>& members) {
    std::string joined;
    for (const auto& [key, value] : members) joined.append(joined.empty() ? "" : ",").append(text(key) + ':' + value);
    return '{' + joined + '}';
}

}  // namespace demo::json
