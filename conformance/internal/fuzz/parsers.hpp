// Targets that read bytes or text from outside, each compared with a plain reading of its rules.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "source.hpp"

namespace fuzz {

/// A copy with nothing after it, so that AddressSanitizer sees a read past the end.
inline std::vector<char> fenced(std::string_view text) { return {text.begin(), text.end()}; }

/// PING-3 to PING-6, over a stream of payloads.
inline void ping_decoder(Source source) {
    do {
        const std::vector<char> ahead = fenced(Source(source).text(ping_payload_size + 3));
        const DecodedPing packet = decode(ahead);
        EXPECT(packet.consumed == std::min(ahead.size(), ping_payload_size));
        const std::string_view payload = source.text(packet.consumed);
        if (payload.size() < ping_payload_size) {
            EXPECT(!packet.ping && packet.ping.error() == Error::ping_truncated);
            return;
        }
        const std::string reversed(payload.rend() - 12, payload.rend());
        Source big_endian(reversed);
        const auto next = [&] { return detail::bit_cast<float>(big_endian.whole<std::uint32_t>()); };
        const float seconds = next();
        const float y = next();
        const float x = next();
        EXPECT(bool(packet.ping) == (finite(x, y) && seconds > 0 && seconds <= 4294967));
        if (!packet.ping) continue;
        EXPECT(packet.ping->position() == WorldPoint{x, y} && packet.ping->seconds() == seconds);
        EXPECT(packet.ping->lifetime_ms() >= 1 && packet.ping->lifetime_ms() <= 4294967040);
        EXPECT(std::memcmp(encode(*packet.ping).data(), payload.data(), ping_payload_size) == 0);
    } while (!source.done());
}

/// WIRE-1 to WIRE-3, and whatever the bytes say leads to a colour, a glyph and coordinates that exist.
inline void radar_bytes(Source source) {
    RadarObject object;
    object.flags = source.whole<std::uint32_t>();
    object.item_type = source.whole<std::uint32_t>();
    object.fellowship = source.below<Fellowship>(3);
    const auto cell = source.whole<std::uint32_t>();
    if (const auto text = radar_coordinates(cell)) {
        EXPECT(is_outdoors(cell) && text->size() >= 7 && text->size() <= 13);
        EXPECT(text->view().find_first_not_of("0123456789.,NSEW") == std::string_view::npos);
    }

    const auto header = source.whole<std::uint32_t>();
    const std::vector<char> bytes = fenced(source.text(source.below<std::size_t>(4)));
    const std::size_t colors = header >> 20U & 1U;
    const std::size_t behaviors = header >> 23U & 1U;
    const DecodedRadarFields read = decode_radar_fields(header, bytes);
    EXPECT(read.consumed == std::min(bytes.size(), colors + behaviors));
    EXPECT(bool(read.fields) == (bytes.size() >= colors + behaviors));
    if (!read.fields) return;
    object.color_override = read.fields->color_override;
    object.behavior = read.fields->behavior;
    EXPECT(colors == 1 ? object.color_override == static_cast<std::uint8_t>(bytes[0]) : !object.color_override);
    EXPECT(behaviors == 1 ? object.behavior == static_cast<RadarBehavior>(bytes[colors]) : !object.behavior);

    EXPECT(blip_color(object) >= RadarColor::blue && blip_color(object) <= RadarColor::bright_green);
    const bool shows = behaviors == 1 && bytes[colors] >= 2 && bytes[colors] <= 4 && (object.flags & 0x80U) == 0;
    const std::optional<RadarContact> contact = radar_contact(object, {});
    EXPECT(contact.has_value() == shows);
    EXPECT(!contact || !contact->glyph.empty());
}

/// What GRID-13 makes of each character that it knows, by that character's UTF-8.
inline const std::map<std::string, std::string, std::less<>>& plain_forms() {
    static const auto table = [] {
        std::map<std::string, std::string, std::less<>> forms;
        const auto add = [&forms](unsigned code, const std::string& plain) {
            const auto byte = [code](unsigned lead, unsigned shift) {
                return static_cast<char>(lead | (code >> shift & 0x3FU));
            };
            if (code < 0x80) {
                forms[{static_cast<char>(code)}] = plain;
            } else if (code < 0x800) {
                forms[{byte(0xC0, 6), byte(0x80, 0)}] = plain;
            } else {
                forms[{byte(0xE0, 12), byte(0x80, 6), byte(0x80, 0)}] = plain;
            }
        };
        for (const char32_t code : std::u32string_view(U"\t\n\v\f\r \x85\u00A0\u1680\u2028\u2029\u202F\u205F\u3000")) {
            add(code, " ");
        }
        for (unsigned code = 0x2000; code <= 0x200A; ++code) add(code, " ");
        for (const char32_t code : std::u32string_view(U"-.\u3002\uFF0E\u2212\u30FC\uFE63\uFF0D\uFF70")) add(code, "-");
        for (unsigned code = 0x2010; code <= 0x2015; ++code) add(code, "-");
        for (const unsigned code : {0xADU, 0x61CU, 0x2060U, 0x2066U, 0x2067U, 0x2068U, 0x2069U, 0xFEFFU}) add(code, "");
        for (unsigned i = 0; i < 5; ++i) {
            for (const unsigned first : {0x200BU, 0x202AU}) add(first + i, "");
        }
        for (unsigned i = 0; i < 26; ++i) {
            for (const unsigned a : {0x41U, 0x61U, 0xFF21U, 0xFF41U}) add(a + i, {static_cast<char>('A' + i)});
        }
        for (unsigned i = 0; i < 10; ++i) {
            for (const unsigned zero : {0x30U, 0xFF10U}) add(zero + i, {static_cast<char>('0' + i)});
        }
        return forms;
    }();
    return table;
}

/// GRID-13 by looking bytes up, with no decoder. The text ends in "?" at the first that is not in the table.
inline std::string made_plain(std::string_view text) {
    std::string plain;
    for (std::size_t size = 1; !text.empty(); ++size) {
        if (size > 3) return plain + "?";
        const auto found = plain_forms().find(text.substr(0, size));
        if (found == plain_forms().end()) continue;
        plain += found->second;
        text.remove_prefix(found->first.size());
        size = 0;
    }
    return plain;
}

/// GRID-10 by search: the text is a spelling of one cell's label, or it is refused.
inline std::optional<CellId> spelled_cell(std::string_view text, int divisions) {
    std::string squeezed;
    bool gap = false;
    for (const char byte : made_plain(text)) {
        const bool blank = byte == ' ';
        if (!blank && gap && squeezed.size() > 1) return std::nullopt;
        if (!blank) squeezed += byte;
        gap = blank;
    }
    for (int row = 0; row < divisions; ++row) {
        if (squeezed[0] != 'A' + row + (row >= 8 ? 1 : 0)) continue;
        for (int number = 0; number <= divisions; ++number) {
            const std::string digits = std::to_string(number);
            if (squeezed.substr(1) != digits && (number > 9 || squeezed.substr(1) != "0" + digits)) continue;
            return (number == 0 ? divisions - 1 : number - 1) * divisions + row;
        }
    }
    return std::nullopt;
}

inline void label_parser(Source source) {
    const int divisions = source.one_in(16) ? source.whole<int>() : source.below(27);
    const std::vector<char> typed = fenced(source.text());
    const std::string_view text(typed.data(), typed.size());
    const Result<CellId> cell = parse_cell(text, divisions);
    if (divisions < 1 || divisions > 25) return EXPECT(!cell && cell.error() == Error::bad_divisions);
    EXPECT((cell ? std::optional(*cell) : std::nullopt) == spelled_cell(text, divisions));
    if (cell) EXPECT(parse_cell(*cell_label(*cell, divisions), divisions).value_or(no_cell) == *cell);
}

/// TEXT-4 to TEXT-6: the text is the start of the full one, cut as late as a whole character allows.
inline void advisor_substitution(Source source) {
    const auto alert_class = source.below<AlertClass>(4);
    const std::vector<char> name = fenced(source.text(source.whole()));
    const std::vector<char> pattern = fenced(source.text());
    std::string full;
    for (std::size_t i = 0; i < pattern.size() && full.size() < 300; ++i) {
        if (alert_class >= AlertClass::ally_unit && pattern[i] == '%' && i + 1 < pattern.size() &&
            pattern[i + 1] == 's') {
            full.append(name.begin(), name.end());
            ++i;
        } else {
            full += pattern[i];
        }
    }

    const AdvisorStrings strings{
        [&](std::string_view, std::string_view) { return std::string_view(pattern.data(), pattern.size()); }};
    const std::optional<AdvisorText> text = advisor_text(alert_class, {name.data(), name.size()}, strings);
    EXPECT(text.has_value() == !full.empty());
    if (!text) return;
    EXPECT(text->view() == full.substr(0, text->size()) && text->c_str()[text->size()] == '\0');
    if (full.size() <= 255) return EXPECT(text->size() == full.size());

    const auto byte = [&full](std::size_t index) { return static_cast<unsigned char>(full[index]); };
    EXPECT(text->size() >= 252 && text->size() <= 255);
    for (std::size_t i = text->size() + 1; i <= 255; ++i) EXPECT(byte(i) >> 6U == 2);
    // The bytes may be no UTF-8 at all, but where the name and the pattern each begin a character, none is split.
    const bool whole_pieces = (name.empty() || static_cast<unsigned char>(name[0]) >> 6U != 2) &&
                              std::adjacent_find(pattern.begin(), pattern.end(), [](char one, char next) {
                                  return one == 's' && static_cast<unsigned char>(next) >> 6U == 2;
                              }) == pattern.end();
    if (whole_pieces && text->size() > 252) EXPECT(byte(text->size()) >> 6U != 2);
}

}  // namespace fuzz
