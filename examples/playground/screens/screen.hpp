// One of the things that can fill the window: the match, the ride, and the map of each.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../hud/display.hpp"

namespace demo {

/// A row of the help. It is left out for a device that has no way to do it.
struct Hint {
    std::string_view effect;
    std::string_view mouse{}, touch{}, gamepad{};
};

/// A button on the screen, which presses a key. So does its button on a gamepad.
struct Button {
    std::string_view label;
    char key = 0;
    Key pad = Key::pad_a;
};

class Screen {
public:
    virtual ~Screen() = default;

    virtual void take(const Event& event) = 0;
    /// Ends any gesture, when the screen is left or the window loses the focus.
    virtual void cancel() = 0;
    /// The display has changed, or the screen is about to show.
    virtual void fit() = 0;
    /// Once a frame, so many seconds after the last.
    virtual void update(float seconds) = 0;
    virtual void draw(Mesh& mesh) const = 0;

    virtual std::vector<Hint> hints() const = 0;
    virtual std::vector<Button> buttons() const = 0;
    virtual std::optional<std::string> tooltip() const { return std::nullopt; }
    /// Where the player points, with the mouse or a reticle.
    virtual std::optional<Pixel> pointer() const { return std::nullopt; }
};

/// A key as a number, so that one switch can have both characters and names.
constexpr int code_of(Key key) { return static_cast<int>(key); }

}  // namespace demo
