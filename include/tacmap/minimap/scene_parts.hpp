// The parts of a MapScene that most games leave out. A program that never sets one of them contains none of the code
// that draws it.
#pragma once

#include <cstddef>
#include <optional>

#include "../callout/style.hpp"
#include "../map/marks.hpp"
#include "draw_sheet.hpp"

namespace tacmap {

template <std::size_t Players, std::size_t PerSender>
class CalloutClient;
template <std::size_t Pings, std::size_t Alerts, std::size_t Entries>
class Minimap;

/// A sheet for a MapScene, or none: `scene.sheet = {sheet, style}`. It keeps a copy of both. See draw_sheet().
class SheetView {
public:
    SheetView() = default;
    SheetView(const Sheet& sheet, const SheetStyle& style = {})
        : sheet_(sheet), style_(style), draw_(detail::draw_sheet_part) {}

private:
    template <std::size_t, std::size_t, std::size_t>
    friend class Minimap;

    void draw(const MapProjection& projection, detail::GridPart part, detail::Output output) const {
        if (sheet_) draw_(projection, *sheet_, style_, part, output);
    }

    std::optional<Sheet> sheet_;
    SheetStyle style_;
    void (*draw_)(const MapProjection&, const Sheet&, const SheetStyle&, detail::GridPart, detail::Output) = nullptr;
};

/// Rich marks for a MapScene, or none: `scene.marks = mark_scene`. It keeps a copy of the MarkScene, which borrows the
/// marks themselves. See draw_marks().
class MarkView {
public:
    MarkView() = default;
    MarkView(const MarkScene& scene) : scene_(scene), draw_(detail::paint_marks) {}

private:
    template <std::size_t, std::size_t, std::size_t>
    friend class Minimap;

    void draw(const MapProjection& projection, detail::Output output) const {
        if (draw_ != nullptr) draw_(projection, scene_, output);
    }

    MarkScene scene_;
    void (*draw_)(const MapProjection&, const MarkScene&, detail::Output) = nullptr;
};

/// A client's callouts for a MapScene, or none: `scene.callouts = {client, player_position}`. It borrows the client.
/// To make one, include callout.hpp. See draw_callouts_on_map().
class TACMAP_DETAIL_VIEW CalloutView {
public:
    CalloutView() = default;

    /// `from` is the player's place. With none, no distance is written.
    template <std::size_t Players, std::size_t PerSender>
    CalloutView(const CalloutClient<Players, PerSender>& client, std::optional<WorldPoint> from = std::nullopt,
                const CalloutStyle& style = {})
        : client_(&client), from_(from), style_(style), draw_(&draw_client<CalloutClient<Players, PerSender>>) {}

    /// A temporary client would be gone before the draw.
    template <std::size_t Players, std::size_t PerSender>
    CalloutView(const CalloutClient<Players, PerSender>&& client, std::optional<WorldPoint> from = std::nullopt,
                const CalloutStyle& style = {}) = delete;

private:
    template <std::size_t, std::size_t, std::size_t>
    friend class Minimap;

    template <class Client>
    static void draw_client(const CalloutView& view, const MapProjection& projection, Millis now,
                            detail::Output output) {
        draw_callouts_on_map(projection, *static_cast<const Client*>(view.client_), view.from_, now, view.style_,
                             output);
    }

    void draw(const MapProjection& projection, Millis now, detail::Output output) const {
        if (draw_ != nullptr) draw_(*this, projection, now, output);
    }

    const void* client_ = nullptr;
    std::optional<WorldPoint> from_;
    CalloutStyle style_;
    void (*draw_)(const CalloutView&, const MapProjection&, Millis, detail::Output) = nullptr;
};

}  // namespace tacmap
