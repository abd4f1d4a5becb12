// The words on the screen: the keys, the latest message and the tooltip.
#pragma once

#include <algorithm>
#include <string_view>

#include "../render/font.hpp"

namespace demo {

struct KeyHelp {
    std::string_view keys, effect;
};

inline constexpr KeyHelp field_keys[] = {
    {"M", "Full map"},
    {"Arrows, Q, E", "Move, turn the camera"},
    {"Z, X, R", "Minimap: zoom, round"},
    {"Space, V, H", "To alert, callout, hero"},
};

inline constexpr KeyHelp full_map_keys[] = {
    {"M", "Close the map"},     {"Wheel, drag", "Zoom, pan"},
    {"Click", "Select a unit"}, {"Shift+drag", "Select with a box"},
    {"I", "Isometric view"},
};

inline constexpr KeyHelp common_keys[] = {
    {"Right click", "Order; Shift adds a stop"},
    {"Hold C", "Callout wheel"},
    {"A, T", "Answer, mute Teal"},
    {"Backspace", "Cancel your callouts"},
    {"Alt+G", "Signal"},
    {"W", "Wrapping world"},
    {"P, N", "Pause, skip a second"},
};

class Labels {
public:
    Labels(const Font& font, Mesh& mesh) : font_(font), mesh_(mesh) {}

    void draw_keys(tacmap::Span<const KeyHelp> own_keys) const {
        constexpr float row_height = 18;
        const auto rows = static_cast<float>(own_keys.size() + std::size(common_keys));
        put(mesh_, tacmap::RectCommand{{10, 10, 280, rows * row_height + 12}, backing});
        float y = 18;
        for (const auto keys : {own_keys, tacmap::Span<const KeyHelp>(common_keys)}) {
            for (const KeyHelp& key : keys) {
                put(mesh_, tacmap::TextCommand{key.keys, {20, y}, text_size, gold, 0, 0});
                put(mesh_, tacmap::TextCommand{key.effect, {116, y}, text_size, pale, 0, 0});
                y += row_height;
            }
        }
    }

    void draw_message(std::string_view text, tacmap::Pixel corner) const { draw_label(text, corner, gold); }

    /// Above and left of the cursor, but within the window.
    void draw_tooltip(std::string_view text, tacmap::Pixel cursor) const {
        const float left = cursor.x - font_.width(text, text_size) - 20;
        draw_label(text, {std::max(left, 6.0F), std::max(cursor.y - 28, 6.0F)}, pale);
    }

private:
    static constexpr float text_size = 14;
    static constexpr tacmap::Color backing{10, 20, 28, 230}, gold{255, 214, 102}, pale{226, 234, 242};

    void draw_label(std::string_view text, tacmap::Pixel corner, tacmap::Color color) const {
        if (text.empty()) return;
        put(mesh_, tacmap::RectCommand{{corner.x - 6, corner.y - 6, font_.width(text, text_size) + 12, 26}, backing});
        put(mesh_, tacmap::TextCommand{text, corner, text_size, color, 0, 0});
    }

    const Font& font_;
    Mesh& mesh_;
};

}  // namespace demo
