// The parts of a MapScene that most games leave out. A program that never sets one of them contains none of the code
// that draws it.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>

#include "../callout/style.hpp"
#include "../detail/base/maybe.hpp"
#include "../detail/base/on_use.hpp"
#include "../map/marks.hpp"
#include "draw_sheet.hpp"

namespace tacmap {

template <std::size_t Players, std::size_t PerSender>
class CalloutClient;
template <std::size_t Capacity>
class MarkLayout;

namespace detail {
template <class>
class BasicScenePainter;

/// Defined by callout/draw.hpp.
template <class Client>
void paint_map_callouts(const MapProjection& projection, const Client& client, std::optional<WorldPoint> from,
                        Millis now, const CalloutStyle& style, const FogView& sight, Pass pass, Room& room,
                        Output output);

/// These three are defined by layout/draw.hpp.
template <class Layout, class List>
void paint_layout(const MapProjection& projection, const MarkScene& scene, const List& list, const Layout& layout,
                  Pass pass, Room& room, Output output);
template <class Layout, class List>
Result<std::optional<HostId>> find_in_layout(const MapProjection& projection, const MarkScene& scene, const List& list,
                                             const Layout& layout, Pixel cursor, float reach);
template <class Layout, class List>
std::size_t find_in_layout(const MapProjection& projection, const MarkScene& scene, const List& list,
                           const Layout& layout, Pixel from, Pixel to, Span<HostId> ids);
}  // namespace detail

/// A sheet for a MapScene, or none: `scene.sheet = {sheet, style}`. It keeps a copy of both. See draw_sheet().
class SheetView {
public:
    SheetView() = default;
    template <class = detail::OnUse>
    SheetView(const Sheet& sheet, const SheetStyle& style = {})
        : sheet_(sheet),
          style_(style),
          draw_lines_(detail::paint_sheet_lines),
          draw_labels_(detail::paint_sheet_labels) {}

private:
    template <class>
    friend class detail::BasicScenePainter;

    detail::Maybe<Sheet> sheet_;
    SheetStyle style_;
    void (*draw_lines_)(const MapProjection&, const Sheet&, const SheetStyle&, detail::Output) = nullptr;
    void (*draw_labels_)(const MapProjection&, const Sheet&, const SheetStyle&, detail::LabelRoom,
                         detail::Output) = nullptr;
};

/// Rich marks for a MapScene, or none: `scene.marks = mark_scene`. It keeps a copy of the MarkScene, which borrows the
/// marks themselves. See draw_marks().
class MarkView {
public:
    MarkView() = default;
    template <class = detail::OnUse>
    MarkView(const MarkScene& scene) : MarkView(of(scene, Span<const Mark>(scene.marks))) {}

    /// The marks as a layout has placed them. It borrows the layout. To make one, include layout.hpp (LAY-14).
    template <std::size_t Capacity>
    MarkView(const MarkScene& scene, const MarkLayout<Capacity>& layout)
        : MarkView(of(scene, Span<const Mark>(scene.marks), layout)) {}

    /// A temporary layout would be gone before the draw.
    template <std::size_t Capacity>
    MarkView(const MarkScene& scene, const MarkLayout<Capacity>&& layout) = delete;

private:
    template <class>
    friend class detail::BasicScenePainter;

    /// `list` stands in for the scene's own marks, and is made again from its data() and size() to draw.
    template <class List, class... Layout>
    static MarkView of(const MarkScene& scene, const List& list, const Layout&... layout_if_any) {
        MarkView view;
        view.scene_ = scene;
        view.items_ = list.data();
        view.count_ = list.size();
        if constexpr (sizeof...(Layout) != 0) {
            ((view.layout_ = &layout_if_any), ...);
            view.under_ = &find<List, Layout...>;
            view.in_box_ = &find<List, Layout...>;
        }
        view.paint_ = &paint_list<List, Layout...>;
        return view;
    }

    template <class List, class Layout = void>
    static void paint_list(const MarkView& view, const MapProjection& projection, detail::Pass pass, detail::Room& room,
                           detail::Output output) {
        const List list = view.list<List>();
        if constexpr (std::is_void_v<Layout>) {
            detail::paint_marks(projection, view.scene_, list, pass, room, output);
        } else {
            detail::paint_layout(projection, view.scene_, list, *static_cast<const Layout*>(view.layout_), pass, room,
                                 output);
        }
    }

    template <class List, class Layout, class... Where>
    static auto find(const MarkView& view, const MapProjection& projection, Where... where) {
        return detail::find_in_layout(projection, view.scene_, view.list<List>(),
                                      *static_cast<const Layout*>(view.layout_), where...);
    }

    template <class List>
    List list() const {
        return List(static_cast<decltype(std::declval<List>().data())>(items_), count_);
    }

    MarkScene scene_;
    const void* items_ = nullptr;
    std::size_t count_ = 0;
    const void* layout_ = nullptr;
    void (*paint_)(const MarkView&, const MapProjection&, detail::Pass, detail::Room&, detail::Output) = nullptr;
    // Only with a layout.
    Result<std::optional<HostId>> (*under_)(const MarkView&, const MapProjection&, Pixel, float) = nullptr;
    std::size_t (*in_box_)(const MarkView&, const MapProjection&, Pixel, Pixel, Span<HostId>) = nullptr;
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
        : client_(&client), from_(from), style_(style), paint_(&paint_client<CalloutClient<Players, PerSender>>) {}

    /// A temporary client would be gone before the draw.
    template <std::size_t Players, std::size_t PerSender>
    CalloutView(const CalloutClient<Players, PerSender>&& client, std::optional<WorldPoint> from = std::nullopt,
                const CalloutStyle& style = {}) = delete;

private:
    template <class>
    friend class detail::BasicScenePainter;

    template <class Client>
    static void paint_client(const CalloutView& view, const MapProjection& projection, const FogView& sight, Millis now,
                             detail::Pass pass, detail::Room& room, detail::Output output) {
        detail::paint_map_callouts(projection, *static_cast<const Client*>(view.client_), view.from_, now, view.style_,
                                   sight, pass, room, output);
    }

    const void* client_ = nullptr;
    std::optional<WorldPoint> from_;
    CalloutStyle style_;
    void (*paint_)(const CalloutView&, const MapProjection&, const FogView&, Millis, detail::Pass, detail::Room&,
                   detail::Output) = nullptr;
};

}  // namespace tacmap
