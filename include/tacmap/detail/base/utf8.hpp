// Reads the characters of UTF-8 text.
#pragma once

#include <cstddef>
#include <string_view>

namespace tacmap::detail {

/// Takes the first character off a text that is not empty. A byte that begins no whole character gives U+FFFD.
inline char32_t take_code_point(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const std::size_t following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead >= 0xF8 || text.size() < following) return U'\uFFFD';
    char32_t code_point = lead & (0x3FU >> following);
    for (std::size_t i = 0; i < following; ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        if (byte >> 6U != 2) return U'\uFFFD';
        code_point = code_point << 6U | (byte & 0x3FU);
    }
    text.remove_prefix(following);
    return code_point;
}

}  // namespace tacmap::detail
