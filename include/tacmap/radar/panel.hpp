// The radar as a window: hover, selection, the lock and dragging.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "../core/result.hpp"
#include "../detail/base/maybe.hpp"
#include "../detail/radar/blip_painter.hpp"
#include "scene.hpp"
#include "tick.hpp"

namespace tacmap {

/// What a pointer event asks of the host.
struct PanelResult {
    bool consumed = false;              ///< If false, pass the event on to the game.
    std::optional<HostId> selected{};   ///< The object that this press selected.
    std::optional<WholePixel> moved{};  ///< A drag has left the panel here. Save it, and restore() it next time.
    std::optional<bool> locked{};       ///< The lock button was pressed, and this is its new state. Save it too.
};

/// A radar that the player can hover over, select from, drag and lock. The default one has Asheron's Call's layout.
/// It is a plain value, and remembers things only by their ids.
/// Its position is in logical pixels, but cursors are in physical ones (PANEL-8).
class RadarPanel {
public:
    /// Makes a panel with a layout of your own. Refuses a negative size, an empty or non-finite part, and a bad
    /// compass.
    static Result<RadarPanel> create(const RadarLayout& layout) {
        if (layout.size.width < 0 || layout.size.height < 0 || !is_valid(layout.face) || !is_valid(layout.footer) ||
            !is_valid(layout.lock) || !is_valid(layout.handle) || !detail::within_limits(layout.compass, {})) {
            return Error::bad_panel_layout;
        }
        RadarPanel panel;
        panel.layout_ = layout;
        return panel;
    }

    /// Sets the size of the window, in logical pixels. The panel stays within it.
    /// Refuses a negative size, and a scale that is not finite and above zero.
    Result<void> set_root(WholeSize root, float ui_scale = 1) {
        if (root.width < 0 || root.height < 0) return Error::bad_panel_layout;
        if (!detail::is_positive(ui_scale)) return Error::bad_ui_scale;
        root_ = root;
        ui_scale_ = ui_scale;
        return {};
    }

    /// Puts the panel at a position that the host saved, even if it is locked, and ends any drag (PANEL-6).
    void restore(WholePixel stored) {
        requested_ = stored;
        drag_.reset();
    }

    /// Locks or unlocks the panel. Locking cancels a drag, and the panel goes back to where the drag began (PANEL-7).
    void set_locked(bool lock) {
        locked_ = lock;
        if (lock) drag_.reset();
    }

    /// Tells the panel of a selection that was made elsewhere in the game.
    void select(std::optional<HostId> id) { selected_ = id; }

    /// Forgets what is hovered and selected, and restarts the 25 ms tick.
    /// Call it on a replay seek, a reconnect or a new arena (PANEL-7).
    void begin_generation() {
        hovered_ = selected_ = std::nullopt;
        tick_ = {};
    }

    /// Call this each frame. Every 25 ms it looks again at what is under the cursor, because blips move even when the
    /// cursor is still. Returns true when it has done so (PANEL-3, PANEL-4).
    template <class = detail::OnUse>
    bool update(const RadarProjection& projection, const RadarScene& scene, Millis now) {
        const bool due = tick_.advance(now);
        if (due) refresh_hover(projection, scene);
        return due;
    }

    /// Call this when the cursor moves, or with none when it leaves the window. It is consumed during a drag.
    template <class = detail::OnUse>
    PanelResult move(const RadarProjection& projection, const RadarScene& scene, std::optional<Pixel> cursor) {
        cursor_ = cursor && is_finite(*cursor) ? cursor : std::nullopt;
        if (drag_ && cursor_) drag_->position = within_root(logical_cursor() - drag_->grip);
        refresh_hover(projection, scene);
        return {dragging()};
    }

    /// Call this when the left button goes down. It tries the lock, then the handle, and then the blips
    /// (PANEL-4, PANEL-5).
    template <class = detail::OnUse>
    PanelResult press(const RadarProjection& projection, const RadarScene& scene, Pixel cursor) {
        move(projection, scene, cursor);
        const std::optional<WholePixel> at = cursor_on_panel();
        if (!at) return {};
        if (layout_.has_buttons && holds(layout_.lock, *at)) {
            set_locked(!locked_);
            return {true, std::nullopt, std::nullopt, locked_};
        }
        if (layout_.has_buttons && !locked_ && holds(layout_.handle, *at)) {
            drag_ = Drag{detail::to_vec(*at), position()};
            hovered_.reset();
        } else if (hovered_) {
            selected_ = hovered_;
            return {true, selected_};
        }
        return {true};
    }

    /// Call this when the left button goes up. It finishes a drag, and gives the new position in `moved`.
    PanelResult release() {
        if (!drag_) return {};
        restore(position());
        return {true, std::nullopt, requested_};
    }

    /// The panel's top-left corner, kept within the window. If a small window pushes the panel aside, it goes back when
    /// the window grows again (PANEL-7).
    WholePixel position() const { return within_root(detail::to_vec(drag_ ? drag_->position : requested_)); }
    bool locked() const { return locked_; }
    bool dragging() const { return drag_.has_value(); }
    /// The thing under the cursor. Show its name as a tooltip.
    std::optional<HostId> hovered() const { return hovered_; }
    std::optional<HostId> selected() const { return selected_; }

    /// Draws the whole panel, back to front, to a sink, a DrawList or a Mesh (PANEL-9, BLIP-6).
    /// The face is on Layer::terrain, the ring, compass, buttons and text on `grid`, and the blips on `contacts`.
    template <class Sink>
    void draw(const RadarProjection& projection, const RadarScene& scene, Sink&& sink) const {
        const detail::PanelCanvas canvas({detail::to_vec(position()), ui_scale_}, sink);
        detail::RadarFacePainter(canvas, projection, scene, layout_).draw(locked_);
        detail::draw_blips(canvas, projection, scene, layout_, selected_);
    }

private:
    struct Drag {
        detail::Vec grip;  ///< The pixel of the panel that the cursor holds.
        WholePixel position;
    };

    static bool holds(const Rect& area, WholePixel pixel) {
        const detail::Vec offset = detail::to_vec(pixel) - detail::to_vec(area);
        return offset.x >= 0 && offset.x < detail::wide(area.width) && offset.y >= 0 &&
               offset.y < detail::wide(area.height);
    }

    WholePixel within_root(detail::Vec wanted) const {
        const auto axis = [](double value, std::int32_t room) {
            return static_cast<std::int32_t>(detail::greater(0.0, detail::lesser(value, detail::wide(room))));
        };
        return {axis(wanted.x, root_.width - layout_.size.width), axis(wanted.y, root_.height - layout_.size.height)};
    }

    /// Whole numbers in double, where no cursor overflows. There is a cursor.
    detail::Vec logical_cursor() const {
        const auto axis = [this](float physical) {
            return std::floor(detail::wide(detail::narrow(detail::wide(physical) / detail::wide(ui_scale_))));
        };
        return {axis(cursor_->x), axis(cursor_->y)};
    }

    std::optional<WholePixel> cursor_on_panel() const {
        if (!cursor_) return std::nullopt;
        const detail::Vec at = logical_cursor() - detail::to_vec(position());
        if (at.x < 0 || at.y < 0 || at.x >= layout_.size.width || at.y >= layout_.size.height) return std::nullopt;
        return WholePixel{static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y)};
    }

    template <class = detail::OnUse>
    void refresh_hover(const RadarProjection& projection, const RadarScene& scene) {
        const std::optional<WholePixel> at = cursor_on_panel();
        hovered_.reset();
        if (!at || drag_) return;
        hovered_ = detail::radar_mark_under(projection, scene, *at);
        if (!hovered_) hovered_ = detail::radar_contact_under(projection, scene, *at);
    }

    RadarLayout layout_;
    WholeSize root_{32767, 32767};
    float ui_scale_ = 1;
    WholePixel requested_;
    bool locked_ = false;
    detail::Maybe<Drag> drag_;
    std::optional<Pixel> cursor_;
    std::optional<HostId> hovered_;
    std::optional<HostId> selected_;
    RadarTick tick_;
};

}  // namespace tacmap
