// One update of a layout: time passes, the marks are gathered, room is decided, and the picture follows.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../base/on_use.hpp"
#include "decide.hpp"
#include "gather.hpp"

namespace tacmap::detail {

/// Moves a box towards the centre of a round frame until it is within, if it can be.
inline Box pulled_within(const Frame& frame, const Box& box) {
    const Vec half = (box.high - box.low) * 0.5;
    const Vec offset = box.low + half - frame.center;
    const double spare = mul(frame.radius(), frame.radius()) - dot(half, half);
    if (spare <= 0 || lies_in(frame, box)) return box;
    // At the share t of its offset, the farthest corner is at t |offset| + half. Solve for that being on the circle.
    const double along = dot({magnitude(offset.x), magnitude(offset.y)}, half);
    const double share = spare / (along + std::sqrt(mul(along, along) + mul(dot(offset, offset), spare)));
    return box.moved(offset * (share - 1));
}

/// A name shows only with its icon, so an icon stays while its name must, and a name waits for its icon.
inline void keep_together(MarkRecord& record) {
    if (record.size == 0) return;
    if (record.icon.is_on() && record.name.is_on()) record.icon.wait_for(record.name);
    if (!record.icon.is_on()) record.name.wait_for(record.icon);
}

inline void pass_time(MarkRecord& record, int ms, int fade_ms) {
    if (record.is_idle()) return;
    record.icon.pass(ms, fade_ms);
    record.name.pass(ms, fade_ms);
    record.gliding.pass(ms);
    keep_together(record);
}

/// A mark that is no longer listed cannot be drawn, so it goes at once.
inline void drop(MarkRecord& record) {
    record.has_icon = record.has_name = record.is_member = false;
    record.icon.jump(false, false);
    record.name.jump(false, false);
    keep_together(record);
}

/// Says where the name is drawn now, and whether that is in view. One that is going or gliding has no place of its own
/// in a round frame, so it is held within.
inline bool place_text(MarkRecord& record, const Frame& frame, int fade_ms) {
    Box text = record.name_box();
    if (record.gliding.left() > 0) text = text.moved(to_vec(record.glide_from) * record.gliding.share_of(fade_ms));
    if (frame.round) text = pulled_within(frame, text);
    record.text = KeptBox::of(text);
    return frame.round ? record.is_in_view && lies_in(frame, text) : meets(frame, text);
}

template <class = OnUse>
inline void follow_decision(MarkRecord& record, const Frame& frame, int fade_ms, bool at_once) {
    const auto follow = [&](Fade& fade, bool is_wanted, bool is_in_view, bool jumps) {
        return jumps ? fade.jump(is_wanted, is_in_view) : fade.follow(is_wanted, is_in_view, fade_ms);
    };
    const bool is_alone = record.size == 0;
    const bool name_follows = record.has_name || !record.name.is_idle();
    const bool name_is_in_view = name_follows && place_text(record, frame, fade_ms);
    // An icon beyond the edge may not go at once while its name can be seen.
    const bool is_watched =
        record.is_in_view || (name_is_in_view && (record.has_name || record.name.opacity(fade_ms) > 0));
    follow(record.icon, record.has_icon, is_watched, at_once || record.is_always || is_alone);
    if (!is_alone && !record.icon.is_on() && !record.name.is_on()) record.name.wait_for(record.icon);
    if (name_follows) {
        // Out of view no hold keeps a name back, and it must not slide in ahead of its icon.
        const bool may_come = is_alone || record.icon.is_on() || name_is_in_view;
        follow(record.name, record.has_name && may_come, name_is_in_view,
               at_once || (record.is_always && is_alone && record.has_name));
        if (record.has_name && !may_come) record.name.want_later();
    }
    keep_together(record);
}

inline bool shows(const MarkRecord& record, int fade_ms) {
    return (record.icon.is_in_view() && record.icon.opacity(fade_ms) > 0) ||
           (record.name.is_in_view() && record.name.opacity(fade_ms) > 0);
}

/// Updates that are farther apart than this are no animation, and say nothing of how fast the map zooms.
inline constexpr int longest_frame_ms = 100;

inline float closing_of(float zoom_before, float zoom, int passed_ms) {
    if (passed_ms == 0 || passed_ms > longest_frame_ms) return 0;
    return narrow(clamped(mul(wide(zoom_before) / wide(zoom) - 1, wide(hold_ms) / wide(passed_ms)), 0.0, 1.0));
}

/// `list` stands in for the scene's own marks. Names keep out of `reserved`, if there is one.
template <std::size_t Capacity, class List>
LayoutReport update_layout(LayoutState<Capacity>& state, const MapProjection& projection, const MarkScene& scene,
                           const List& list, Millis now, const Room* reserved = nullptr) {
    const int fade_ms = state.fade_ms();
    const bool is_first = !state.updated_at;
    // Two holds end whatever was under way.
    const auto passed =
        static_cast<int>(lesser<Millis>(elapsed(state.updated_at.value_or(now), now), 2 * Millis{hold_ms}));
    // What waited for a zoom to end would have faded in by now, had there been updates.
    const bool at_once = is_first || (state.closing > 0 && passed >= hold_ms + fade_ms);
    state.closing = closing_of(state.zoom, projection.view().zoom, passed);
    state.zoom = projection.view().zoom;
    state.updated_at = now;
    state.ignored_fog = !scene.sight;
    state.knows_scene = reserved != nullptr;
    for (MarkRecord& record : state.records) pass_time(record, passed, fade_ms);

    auto draws_nothing = [](const DrawCommand&) {};
    const LayoutStage<List> stage(projection, scene, list, draws_nothing);
    const LayoutReport report = Gatherer(state, stage).run();
    Decider(state, stage, reserved).run();

    for (MarkRecord& record : state.records) {
        if (!record.is_listed) drop(record);
    }
    const std::uint32_t listed = state.shown_count;
    state.shown_count = 0;
    for (std::uint32_t i = 0; i < listed; ++i) {
        MarkRecord& record = state.records[state.shown[i]];
        if (!record.stands() && record.is_idle()) continue;
        follow_decision(record, stage.frame, fade_ms, at_once);
        if (shows(record, fade_ms)) state.shown[state.shown_count++] = state.shown[i];
    }
    return report;
}

inline PlacedMark placed_mark_of(const MarkRecord& record, int fade_ms) {
    const Vec center = to_vec(record.center);
    const float text_opacity = record.name.is_in_view() ? narrow(record.name.opacity(fade_ms)) : 0;
    return {record.mark_id,
            rect_of(Box{center, center}.grown(mul(wide(record.size), 0.5))),
            narrow(record.icon.opacity(fade_ms)),
            text_opacity > 0 ? std::optional(rect_of(record.text.box())) : std::nullopt,
            text_opacity,
            record.count,
            record.bounds};
}

}  // namespace tacmap::detail
