// The words that lie over every screen: how to play, the buttons, the latest message and the tooltip.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../render/mesh_memory.hpp"
#include "../screens/screen.hpp"

namespace demo {

/// Lengths are in logical units.
class Panels {
public:
    explicit Panels(const Display& display) : display_(display) {}

    std::optional<Button> button_at(const std::vector<Button>& buttons, Pixel pixel) const {
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            const tacmap::Rect area = button_area(buttons.size() - i);
            const float x = pixel.x / display_.scale - area.x;
            const float y = pixel.y / display_.scale - area.y;
            if (x >= 0 && x < area.width && y >= -2 && y < area.height + 2) return buttons[i];
        }
        return std::nullopt;
    }

    void draw_buttons(const std::vector<Button>& buttons, Mesh& mesh) const {
        for (std::size_t i = 0; i < buttons.size(); ++i) {
            const tacmap::Rect area = button_area(buttons.size() - i);
            const float middle = area.y + area.height / 2;
            draw_panel(area, mesh);
            write(buttons[i].label, {area.x + 10, middle}, pale, 0, mesh);
            write(key_of(buttons[i]), {area.x + area.width - 10, middle}, gold, 1, mesh);
        }
    }

    void draw_help(const std::vector<Hint>& hints, Mesh& mesh) const {
        std::vector<Hint> rows;
        float keys_width = 0;
        float effects_width = 0;
        for (const Hint& hint : hints) {
            if (keys_of(hint).empty()) continue;
            rows.push_back(hint);
            keys_width = std::max(keys_width, width_of(keys_of(hint)) + 12);
            effects_width = std::max(effects_width, width_of(hint.effect));
        }
        float y = display_.is_compact() ? 92 : 10;
        const float width = keys_width + effects_width + 20;
        const float left = display_.height < 560 ? (display_.width - width) / 2 : 10;  // Clear of the minimap.
        draw_panel({left, y, width, static_cast<float>(rows.size()) * 18 + 12}, mesh);
        for (const Hint& row : rows) {
            write(keys_of(row), {left + 10, y + 15}, gold, 0, mesh);
            write(row.effect, {left + 10 + keys_width, y + 15}, pale, 0, mesh);
            y += 18;
        }
    }

    /// At the bottom, or above the minimap and the buttons if there is no room between them.
    void draw_message(std::string_view text, Mesh& mesh) const {
        const float left = (display_.width - width_of(text)) / 2;
        draw_label(text, {left, display_.height - (display_.width < 640 ? 226.0F : 26.0F)}, gold, mesh);
    }

    /// Above and left of the cursor, but within the window.
    void draw_tooltip(std::string_view text, Pixel cursor, Mesh& mesh) const {
        const float left = cursor.x / display_.scale - width_of(text) - 22;
        draw_label(text, {std::max(left, 10.0F), std::max(cursor.y / display_.scale - 26, 16.0F)}, pale, mesh);
    }

private:
    static constexpr float text_size = 14;
    static constexpr tacmap::Color gold{255, 214, 120}, pale{232, 236, 240};

    tacmap::Rect button_area(std::size_t place_from_bottom) const {
        const float width = display_.device == Device::touch ? 104 : 144;
        return {display_.width - width - 10, display_.height - 6 - 40 * static_cast<float>(place_from_bottom), width,
                36};
    }

    std::string_view keys_of(const Hint& hint) const {
        return display_.device == Device::mouse   ? hint.mouse
               : display_.device == Device::touch ? hint.touch
                                                  : hint.gamepad;
    }

    std::string key_of(const Button& button) const {
        constexpr const char* pad_names[] = {"A", "B", "X", "Y", "Back", "Start", "LB", "RB"};
        if (display_.device == Device::touch) return "";
        if (display_.device == Device::gamepad) return pad_names[code_of(button.pad) - code_of(Key::pad_a)];
        if (button.key == '\t') return "Tab";
        return {button.key >= 'a' ? static_cast<char>(button.key - 'a' + 'A') : button.key};
    }

    float width_of(std::string_view text) const {
        float width = 0;
        for (const tacmap::FontGlyph& glyph : display_.font.glyphs) {
            width += glyph.advance *
                     static_cast<float>(std::count(text.begin(), text.end(), static_cast<char>(glyph.code_point)));
        }
        return width * text_size / display_.font.size;
    }

    Pixel physical(float x, float y) const { return {x * display_.scale, y * display_.scale}; }

    void write(std::string_view text, Pixel at, tacmap::Color color, float anchor_x, Mesh& mesh) const {
        put(mesh, tacmap::TextCommand{text, physical(at.x, at.y), text_size * display_.scale, color, anchor_x});
    }

    void draw_panel(const tacmap::Rect& area, Mesh& mesh) const {
        const float left = area.x + 0.5F;
        const float top = area.y + 0.5F;
        const Pixel corners[] = {physical(left, top), physical(left + area.width, top),
                                 physical(left + area.width, top + area.height), physical(left, top + area.height)};
        put(mesh, tacmap::PolygonCommand{corners, {18, 20, 24, 225}});
        put(mesh, tacmap::PolylineCommand{corners, display_.scale, true, {200, 164, 92, 150}});
    }

    void draw_label(std::string_view text, Pixel at, tacmap::Color color, Mesh& mesh) const {
        if (text.empty()) return;
        draw_panel({at.x - 9, at.y - 14, width_of(text) + 18, 27}, mesh);
        write(text, at, color, 0, mesh);
    }

    const Display& display_;
};

}  // namespace demo
