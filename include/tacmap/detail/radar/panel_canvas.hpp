// Draws in a radar panel's own logical pixels, which count from its top-left corner.
#pragma once

#include <string_view>

#include "../base/on_use.hpp"
#include "../draw/canvas.hpp"

namespace tacmap::detail {

inline Vec size_of(const Rect& area) { return {wide(area.width), wide(area.height)}; }
inline Vec middle_of(const Rect& area) { return to_vec(area) + size_of(area) * 0.5; }

/// Where a panel is on the screen.
struct PanelPlace {
    Vec origin{};  ///< Its top-left corner, in logical pixels.
    float ui_scale = 1;

    Vec physical(Vec on_panel) const { return (origin + on_panel) * wide(ui_scale); }
    Box physical(const Rect& area) const { return {physical(to_vec(area)), physical(to_vec(area) + size_of(area))}; }
    Pixel pixel(Vec on_panel) const { return to_point<Pixel>(physical(on_panel)); }
    float scaled(double logical) const { return narrow(logical * wide(ui_scale)); }
};

/// A panel clips nothing.
template <class = OnUse>
class BasicPanelCanvas : public PanelPlace {
public:
    BasicPanelCanvas(const PanelPlace& place, Output output) : PanelPlace(place), canvas_(output, place.ui_scale) {}

    const Canvas& screen() const { return canvas_; }

    Frame round_frame(const Rect& area) const {
        const auto corner = to_point<Pixel>(origin + to_vec(area));
        return {{corner.x, corner.y, area.width, area.height}, ui_scale, true};
    }

    void fill(Layer layer, Vec corner, Vec extent, Color color) const {
        const Pixel at = pixel(corner);
        send(layer, RectCommand{{at.x, at.y, scaled(extent.x), scaled(extent.y)}, color});
    }

    void sprite(Layer layer, ImageId image, const Rect& area) const {
        send(layer, SpriteCommand{image, pixel(middle_of(area)), scaled(size_of(area).x), scaled(size_of(area).y)});
    }

    void write(std::string_view text, const Rect& area, float height, Color color) const {
        send(Layer::grid, TextCommand{text, pixel(middle_of(area)), scaled(wide(height)), color});
    }

    template <class Command>
    void send(Layer layer, const Command& what) const {
        canvas_.send(what, {layer, {}});
    }

private:
    Canvas canvas_;
};
using PanelCanvas = BasicPanelCanvas<>;

}  // namespace tacmap::detail
