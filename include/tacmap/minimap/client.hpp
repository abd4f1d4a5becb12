// The client's minimap: pings, history, input, entries and drawing in one value.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "../alert/history.hpp"
#include "../map/draw_contacts.hpp"
#include "../map/draw_ground.hpp"
#include "../overlay/draw_entries.hpp"
#include "../overlay/generation.hpp"
#include "../shape/draw_shapes.hpp"
#include "draw_grid.hpp"
#include "draw_pings.hpp"
#include "input.hpp"
#include "scene_parts.hpp"

namespace tacmap {

/// What the host shows this frame. Every part may be left out.
struct MapScene {
    std::optional<MapSurface> terrain{};
    TerrainCover terrain_cover = TerrainCover::bounds;
    std::optional<MapSurface> fog{};
    std::optional<GridStyle> grid{};
    ContactView<Contact> contacts{};
    ViewerState viewer = ViewerState::playing;
    LiveKeys live{};
    std::optional<Camera> camera{};  ///< For the outline. One that camera_outline() refuses draws none.
    float ground_height = 0;
    OutlineStyle outline{};
    PingLook ping_look{};
    std::optional<Color> background{};  ///< Fills the frame's shape, margins too, under the terrain.
    ShapeView shapes{};                 ///< Drawn over the grid and under the contacts.
    SheetView sheet{};                  ///< Drawn over the grid and under the shapes (SCENE-1).
    MarkView marks{};                   ///< Drawn over the contacts and under the entries.
    CalloutView callouts{};             ///< Drawn over everything else.
};

/// These may change at any time, and a clear keeps them.
struct MinimapSettings {
    std::optional<Bounds> camera_bounds{};  ///< Every camera request is clamped to these (RECALL-1).
    RecallPrecedence precedence = RecallPrecedence::history;
    DragOffMap drag_off_map = DragOffMap::pauses;
};

/// A plain value: copy it to roll back. It moves no camera and reveals no fog; it only answers with requests.
template <std::size_t Pings = 16, std::size_t Alerts = 8, std::size_t Entries = 32>
class Minimap {
public:
    MinimapSettings settings;

    /// Shows a ping from `now`, and adds it to the history if it is remembered.
    void add(const Ping& ping, Millis now) {
        pings_.add(ping, now);
        history_.add(ping);
    }

    /// decode() and add() in one. A refused payload changes nothing (PING-5).
    DecodedPing receive(Bytes bytes, Millis now) {
        const DecodedPing packet = decode(bytes);
        if (packet.ping) add(*packet.ping, now);
        return packet;
    }

    /// Takes the ping model's name, and its id if the host could load it (MARK-5).
    ModelChoice set_ping_model(std::string_view name, std::optional<ImageId> loaded) {
        return model_.set(name, loaded);
    }

    /// The recall key, Space in Warcraft III. See AlertHistory::press_recall().
    Recall press_recall(bool repeat = false, const QuickPosition& quick = {}) {
        return within_camera_bounds(history_.press_recall(repeat, quick, settings.precedence));
    }

    // Pointer events. MapPointer has their contracts; these clamp its camera requests.
    PointerResult press(const MapProjection& projection, Pixel pixel) {
        return within_camera_bounds(pointer_.press(projection, pixel));
    }
    PointerResult move(Pixel pixel) const { return within_camera_bounds(pointer_.move(pixel, settings.drag_off_map)); }
    PointerResult release() { return pointer_.release(); }
    void begin_signal() { pointer_.begin_signal(); }
    PointerResult click_world(WorldPoint point) { return pointer_.click_world(point); }
    bool cancel_signal() { return pointer_.cancel_signal(); }
    bool dragging() const { return pointer_.dragging(); }
    bool signal_cursor() const { return pointer_.signal_cursor(); }

    /// On a disconnect or a map reset: drops pings, history, drag and signal cursor. Entries stay (HIST-6).
    void clear() {
        pings_.clear();
        history_.clear();
        pointer_ = {};
    }

    /// On a replay seek, a reconnect or a new arena: clears, and removes every entry. Refuses the current number
    /// (GEN-1).
    Result<void> begin_generation(Generation next) {
        if (next == generation_) return Error::generation_reused;
        generation_ = next;
        clear();
        entries_.clear();
        return {};
    }

    Generation generation() const { return generation_; }
    const PingRing<Pings>& pings() const { return pings_; }
    const AlertHistory<Alerts>& history() const { return history_; }
    const EntryTable<Entries>& entries() const { return entries_; }
    EntryTable<Entries>& entries() { return entries_; }

    /// Draws everything on the map, back to front, to a sink, a DrawList or a Mesh (DRAW-1, SCENE-1).
    template <class Sink>
    void draw(const MapProjection& projection, const MapScene& scene, Millis now, Sink&& sink) const {
        if (scene.background) draw_background(projection, *scene.background, sink);
        if (scene.terrain) draw_terrain(projection, *scene.terrain, scene.terrain_cover, sink);
        if (scene.fog) draw_fog(projection, *scene.fog, sink);
        if (scene.grid) draw_grid(projection, *scene.grid, sink);
        scene.sheet.draw(projection, sink);
        draw_shapes(projection, scene.shapes, sink);
        draw_contacts(projection, scene.contacts, sink);
        scene.marks.draw(projection, sink);
        draw_entries(projection, entries_, scene.viewer, scene.live, sink);
        if (const auto outline = camera_outline(scene.camera, outline_bounds(projection.view()), scene.ground_height)) {
            draw_outline(projection, *outline, scene.outline, sink);
        }
        draw_pings(projection, pings_, now, model_.image(), scene.ping_look, sink);
        scene.callouts.draw(projection, now, sink);
    }

private:
    template <class Request>
    Request within_camera_bounds(Request request) const {
        if (request.camera) request.camera = clamp_to(settings.camera_bounds, *request.camera);
        return request;
    }

    PingRing<Pings> pings_;
    AlertHistory<Alerts> history_;
    EntryTable<Entries> entries_;
    MapPointer pointer_;
    PingModel model_;
    Generation generation_ = 0;
};

}  // namespace tacmap
