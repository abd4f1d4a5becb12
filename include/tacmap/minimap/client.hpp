// A client's whole minimap in one value: pings, their history, input, entries and drawing.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "../alert/history.hpp"
#include "../detail/minimap/scene_painter.hpp"
#include "../overlay/generation.hpp"
#include "input.hpp"
#include "scene.hpp"

namespace tacmap {

/// How a Minimap answers input. You may change these at any time, and clear() keeps them.
struct MinimapSettings {
    std::optional<Bounds> camera_bounds{};  ///< Every camera request is clamped to these (RECALL-1).
    RecallPrecedence precedence = RecallPrecedence::history;
    DragOffMap drag_off_map = DragOffMap::pauses;
};

/// Holds a client's pings, history, pointer and entries, and draws them with the host's scene.
/// It never moves the camera or reveals fog itself: input calls return requests, which the host carries out.
/// It is a plain value, so you can roll it back by copying it.
/// `Pings`, `Alerts` and `Entries` are how many pings, history positions and entries it has room for.
template <std::size_t Pings = 16, std::size_t Alerts = 8, std::size_t Entries = 32>
class Minimap {
public:
    MinimapSettings settings;

    /// Starts showing a ping at `now`. A ping that has the `remember` flag also enters the history.
    void add(const Ping& ping, Millis now) {
        pings_.add(ping, now);
        history_.add(ping);
    }

    /// Reads a ping from the network with decode(), and adds it. Bytes that are refused change nothing (PING-5).
    DecodedPing receive(Bytes bytes, Millis now) {
        const DecodedPing packet = decode(bytes);
        if (packet.ping) add(*packet.ping, now);
        return packet;
    }

    /// Chooses the model that is drawn for pings. See PingModel::set() (MARK-5).
    ModelChoice set_ping_model(std::string_view name, std::optional<ImageId> loaded) {
        return model_.set(name, loaded);
    }

    /// Call this for the recall key, which is Space in Warcraft III. See AlertHistory::press_recall().
    Recall press_recall(bool repeat = false, const QuickPosition& quick = {}) {
        return within_camera_bounds(history_.press_recall(repeat, quick, settings.precedence));
    }

    // These do what the calls of MapPointer do, and also clamp each camera request to `settings.camera_bounds`.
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

    /// Drops the pings, the history, any drag and the signal cursor. Entries stay.
    /// Call it on a disconnect or a map reset (HIST-6).
    void clear() {
        pings_.clear();
        history_.clear();
        pointer_ = {};
    }

    /// Does clear(), and also removes every entry. Call it on a replay seek, a reconnect or a new arena.
    /// `next` is the new generation's number. Refuses the current number (GEN-1).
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
        draw(projection, scene, now, Layers::all(), sink);
    }

    /// Draws only some layers, so that you can put your own between two calls. Give each call the whole scene: texts
    /// then keep clear of each other just as in one call (SCENE-3).
    template <class Sink>
    void draw(const MapProjection& projection, const MapScene& scene, Millis now, Layers layers, Sink&& sink) const {
        const auto draw_crowd = [&] {
            draw_contacts(projection, scene.ghosts, sink);
            draw_contacts(projection, scene.contacts, scene.sight, sink);
        };
        detail::ScenePainter(projection, scene, now).draw(*this, layers, draw_crowd, sink);
    }

private:
    template <class>
    friend class detail::BasicScenePainter;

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
