// Keeps a crowded map readable from one frame to the next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "../core/result.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/layout/update.hpp"
#include "values.hpp"

namespace tacmap {

template <std::size_t Capacity>
class MarkLayout;
struct MapScene;

namespace detail {
template <class>
class BasicScenePainter;
template <std::size_t Capacity>
LayoutState<Capacity>& state_of(MarkLayout<Capacity>& layout);
template <std::size_t Capacity>
const LayoutState<Capacity>& state_of(const MarkLayout<Capacity>& layout);
}  // namespace detail

/// Decides which icons and names of a crowd show, and where. They give way by priority, and changes fade.
/// Keep one for each map. Update it each frame, and then give it to draw_marks() and mark_under().
///
/// `Capacity` is the most marks that are in or near the view at once, and in their range of zoom. The list may be
/// longer. Each takes about 250 bytes, so do not keep a layout on the stack. It borrows nothing, so a copy is a
/// rollback.
template <std::size_t Capacity = 4096>
class MarkLayout {
public:
    const LayoutSettings& settings() const { return state_.settings; }

    /// The marks stay, and follow the new settings from the next update. Refuses a number that is out of its range
    /// (LAY-1).
    Result<void> configure(const LayoutSettings& settings) {
        if (!detail::all_finite(settings.spacing) || settings.spacing < 0 || settings.spacing > 64 ||
            settings.fade_ms < 0 || settings.fade_ms > detail::longest_fade_ms) {
            return Error::bad_layout_settings;
        }
        state_.settings = settings;
        return {};
    }

    /// Lays the marks out in a view. They are known by id, so they may move, come, go and change places in the list.
    /// Fades follow `now`, so give a clock that runs while the game is paused. It may be reset.
    /// The first update shows its result at once (LAY-2 to LAY-13, LAY-16).
    LayoutReport update(const MapProjection& projection, const MarkScene& scene, Millis now) {
        return detail::update_layout(state_, projection, scene, scene.marks, now);
    }

    /// The same for the marks of a MapScene, whose `marks` name this layout. Names then also give way to the scene's
    /// callouts, border and scale bar, and what its `sight` hides takes no room and is in no count (LAY-17).
    template <class Scene, std::enable_if_t<std::is_same_v<Scene, MapScene>, int> = 0,
              class Painter = detail::BasicScenePainter<detail::OnUse>>
    LayoutReport update(const MapProjection& projection, const Scene& scene, Millis now) {
        Painter painter(projection, scene, now);
        const MarkScene marks = painter.marks_of(scene);
        return detail::update_layout(state_, projection, marks, marks.marks, now, &painter.room_above_marks());
    }

    /// Forgets every mark, so that the next update is a first one. Call it when the map is opened.
    void clear() {
        state_.records.remove_where([](const detail::MarkRecord&) { return true; });
        state_.shown_count = 0;
        state_.updated_at = std::nullopt;
    }

    /// How many marks show at all.
    std::size_t size() const { return state_.shown_count; }

    /// One of those, from the top one down. `index` must be below size() (LAY-10).
    PlacedMark operator[](std::size_t index) const {
        TACMAP_DETAIL_ASSERT(index < size());
        return index < size() ? detail::placed_mark_of(state_.records[state_.shown[index]], state_.fade_ms())
                              : PlacedMark{};
    }

    /// Where a mark stands, or none if it does not show.
    std::optional<PlacedMark> find(HostId id) const {
        const detail::MarkRecord* record = state_.records.find(id);
        if (record == nullptr || !detail::shows(*record, state_.fade_ms())) return std::nullopt;
        return detail::placed_mark_of(*record, state_.fade_ms());
    }

    /// Finds the marks that a mark stands for, itself included, and returns how many there are. One that has given way
    /// stands for none. `ids` gets as many as fit, the oldest first (LAY-11).
    std::size_t members_of(HostId id, Span<HostId> ids) const {
        const detail::MarkRecord* leader = state_.records.find(id);
        if (leader == nullptr || !leader->stands()) return 0;
        std::size_t count = 0;
        for (std::uint32_t i = 0; i < state_.records.size(); ++i) {
            const detail::MarkRecord& record = state_.records[i];
            if (!record.is_listed || record.leader != leader->leader) continue;
            if (count < ids.size()) ids[count] = record.mark_id;
            ++count;
        }
        return count;
    }

private:
    friend detail::LayoutState<Capacity>& detail::state_of<>(MarkLayout& layout);
    friend const detail::LayoutState<Capacity>& detail::state_of<>(const MarkLayout& layout);

    detail::LayoutState<Capacity> state_;
};

template <std::size_t Capacity>
detail::LayoutState<Capacity>& detail::state_of(MarkLayout<Capacity>& layout) {
    return layout.state_;
}

template <std::size_t Capacity>
const detail::LayoutState<Capacity>& detail::state_of(const MarkLayout<Capacity>& layout) {
    return layout.state_;
}

namespace detail {
template <std::size_t Capacity>
bool has_given_way(const MarkLayout<Capacity>& layout, HostId id) {
    const MarkRecord* record = state_of(layout).records.find(id);
    return record != nullptr && record->is_listed && !record->stands();
}
}  // namespace detail

}  // namespace tacmap
