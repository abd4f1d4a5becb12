// Targets for the layout of a crowd.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "marks.hpp"

namespace fuzz {

template <std::size_t Capacity>
std::vector<PlacedMark> placed_in(const MarkLayout<Capacity>& layout) {
    std::vector<PlacedMark> placed;
    placed.reserve(layout.size());
    for (std::size_t i = 0; i < layout.size(); ++i) placed.push_back(layout[i]);
    return placed;
}

/// They overlap by more than rounding, once one is grown by `gap`.
inline bool are_within(float gap, const Rect& a, const Rect& b) {
    const float reach = gap - 0.01F;
    return a.x < b.x + b.width + reach && b.x < a.x + a.width + reach && a.y < b.y + b.height + reach &&
           b.y < a.y + a.height + reach;
}

/// A box reaches into a map's frame, as far as floats of their sizes can tell.
inline bool reaches(const Rect& box, const MapProjection& map) {
    const detail::Frame& frame = detail::frame_of(map);
    const detail::Vec low{wide(box.x), wide(box.y)}, size{wide(box.width), wide(box.height)};
    const double slack = 0.01 + 2 * frame.slack() + 0x1p-20 * (std::abs(low.x) + std::abs(low.y) + size.x + size.y);
    return detail::Box{low, low + size}.grown(slack).meets(frame.box());
}

inline std::vector<Rect> boxes_of(const PlacedMark& mark) {
    std::vector<Rect> boxes;
    if (mark.icon_opacity > 0) boxes.push_back(mark.icon);
    if (mark.text) boxes.push_back(*mark.text);
    return boxes;
}

/// Any marks, views and clock, in a layout that is often too small: nothing breaks, and only what is drawn is picked.
inline void layout_timeline(Source source) {
    const auto layout = std::make_unique<MarkLayout<12>>();
    Millis now = 0;
    while (!source.done()) {
        if (source.one_in(16)) layout->clear();
        if (source.one_in(4)) {
            const LayoutSettings settings{source.one_in(2), source.real(0, 70), Millis{source.below(40)} * 10 - 20};
            (void)guarded(*layout, [&] { return layout->configure(settings); });
        }
        const auto map = any_full_map(source);
        if (!map) continue;
        const std::vector<Contact> contacts = any_contacts(source, map->view());
        std::vector<Mark> marks;
        for (const Contact& contact : contacts) {
            Mark& mark = marks.emplace_back(Mark{contact, source.text(source.below<std::size_t>(8))});
            mark.priority = source.below<std::uint8_t>(3);
            mark.always = source.one_in(8);
            if (source.one_in(8)) mark.contact.id = source.id(4);
            if (source.one_in(8)) mark.contact.size = 0;
            if (source.one_in(4)) mark.icon_zoom = {source.real(0, 2), source.real(1, 9)};
            if (source.one_in(4)) mark.text_size = source.real(0, 30);
        }
        const MarkScene scene{marks, {}, any_mark_style(source)};
        for (int frames = source.below(4); frames >= 0; --frames) {
            now = source.time_after(now, 20);
            EXPECT(layout->update(*map, scene, now).left_out <= marks.size());
        }
        for (const PlacedMark& mark : placed_in(*layout)) {
            EXPECT(mark.icon_opacity >= 0 && mark.icon_opacity <= 1 && mark.text_opacity >= 0 &&
                   mark.text_opacity <= 1);
            EXPECT(mark.icon_opacity + mark.text_opacity > 0 && mark.text.has_value() == (mark.text_opacity > 0));
            EXPECT(finite(mark.icon.x, mark.icon.y, mark.icon.width) && mark.count >= 1);
        }
        const Shape shape(map->view());
        DrawnIds icons{CommandChecker(shape)};
        // The host cuts names to a rectangle, but each must reach into it. From a circle, only a shadow may stray.
        for (const PlacedMark& mark : placed_in(*layout)) EXPECT(!mark.text || reaches(*mark.text, *map));
        CommandChecker texts;
        if (shape.round) texts = CommandChecker(shape.grown(1.5 * wide(map->view().ui_scale)));
        draw_marks(*map, scene, *layout, [&](const DrawCommand& command) {
            return command.kind == DrawKind::text ? texts(command) : icons(command);
        });
        const std::optional<HostId> found = *mark_under(*map, scene, *layout, any_cursor(source, *map, contacts), 4);
        EXPECT(!found ||
               std::any_of(marks.begin(), marks.end(), [&](const Mark& mark) { return mark.contact.id == *found; }));
    }
}

/// A crowd that moves and changes under a view that pans, zooms and turns. Each mark's id is its index at the start.
class MovingCrowd {
public:
    explicit MovingCrowd(Source& source) : source_(source) {
        view_.shape = source.below<FrameShape>(2);
        view_.wrap = source.one_in(3) ? source.below<MapWrap>(3) : MapWrap::none;
        view_.ui_scale = source.one_in(2) ? 1 : source.between(0.5F, 2);
        EXPECT(layout_->configure({source.one_in(2), source.between(0, 6), Millis{source.below(4)} * 100}));
        const char* const names[] = {"", "Inn", "Caf\xC3\xA9", "Raven Market"};
        for (HostId id = 0; id < 60; ++id) {
            Mark mark{{id, {source.between(0, 400), source.between(0, 400)}, {}, source.between(4, 24)},
                      names[source.below(4)]};
            mark.priority = source.below<std::uint8_t>(4);
            mark.always = source.one_in(20);
            if (source.one_in(8)) mark.icon_zoom = {1.2F, infinity};
            if (source.one_in(8)) mark.name_zoom = {0, 1.5F};
            marks_.push_back(mark);
        }
    }

    /// One change goes on for some frames, in which nothing may turn back.
    void move() {
        const WorldPoint drift{source_.between(-4, 4), source_.between(-4, 4)};
        const float growth = source_.between(0.97F, 1.03F);
        const float turn = source_.one_in(2) ? 0 : source_.between(-2, 2);
        Mark& walker = marks_[source_.below<std::size_t>(marks_.size())];
        for (int frames = source_.below(24); frames > 0; --frames) {
            view_.center = {view_.center->x + drift.x, view_.center->y + drift.y};
            view_.zoom = std::clamp(view_.zoom * growth, 0.7F, 3.0F);
            view_.heading += turn;
            walker.contact.position.x += drift.y;
            update(16);
            watch_fades();
        }
        std::rotate(marks_.begin(), marks_.begin() + source_.below(60), marks_.end());
    }

    /// After a second the picture is settled, however few the updates, and it then stays.
    void rest() {
        update(0);
        update(1000);
        const std::vector<PlacedMark> placed = placed_in(*layout_);
        expect_apart(placed);
        if (layout_->settings().cluster) expect_all_counted(placed);
        expect_each_shown_or_hindered(placed);
        update(100);
        EXPECT(layout_->size() == placed.size());
        for (const PlacedMark& before : placed) {
            const PlacedMark after = layout_->find(before.id).value();
            EXPECT(after.icon_opacity == 1 && after.text_opacity == (before.text ? 1.0F : 0.0F) &&
                   after.count == before.count);
            EXPECT(!before.text || (after.text->x == before.text->x && after.text->y == before.text->y));
        }
        trends_.clear();
    }

private:
    struct Trend {
        float opacity = 0;
        bool rises = false;
        Millis since = -1000;
        bool may_have_slid = false;  ///< Out of view or into it, which is no turning back.
    };

    MapProjection map() const { return *MapProjection::create(view_); }

    void update(Millis step) { EXPECT(layout_->update(map(), {marks_}, now_ += step).left_out == 0); }

    const Mark& mark_with(HostId id) const {
        return *std::find_if(marks_.begin(), marks_.end(), [id](const Mark& mark) { return mark.contact.id == id; });
    }

    /// The mark is too far from the frame's edge to slide out of view: its icon, and by default its name too.
    bool is_well_inside(const Mark& mark, bool with_name = true) const {
        const Pixel at = map().to_pixel(mark.contact.position);
        return std::hypot(at.x / view_.ui_scale - 200, at.y / view_.ui_scale - 200) < (with_name ? 100.0F : 195.0F);
    }

    void watch_fades() {
        for (const Mark& mark : marks_) {
            const PlacedMark placed = layout_->find(mark.contact.id).value_or(PlacedMark{});
            for (const bool is_text : {false, true}) {
                const std::pair key{mark.contact.id, is_text};
                const float opacity = is_text ? placed.text_opacity : placed.icon_opacity;
                Trend& trend = trends_.try_emplace(key, Trend{opacity, opacity > 0}).first->second;
                if (opacity != trend.opacity && (opacity > trend.opacity) != trend.rises) {
                    EXPECT(trend.may_have_slid || !is_well_inside(mark, is_text) || now_ - trend.since >= 300);
                    trend = {opacity, !trend.rises, now_};
                }
                trend.opacity = opacity;
                trend.may_have_slid = trend.may_have_slid || !is_well_inside(mark, is_text);
            }
            EXPECT(placed.text_opacity <= placed.icon_opacity || !is_well_inside(mark));
        }
    }

    void expect_apart(const std::vector<PlacedMark>& placed) const {
        const float spacing = layout_->settings().spacing * view_.ui_scale;
        for (const PlacedMark& one : placed) {
            EXPECT(one.icon_opacity == 1 && (one.text_opacity == 0 || one.text_opacity == 1));
            for (const PlacedMark& other : placed) {
                if (other.id >= one.id) continue;
                const bool icons_may_meet = mark_with(one.id).always && mark_with(other.id).always;
                EXPECT(icons_may_meet || !are_within(spacing, one.icon, other.icon));
                for (const Rect& box : boxes_of(other)) EXPECT(!one.text || !are_within(spacing, *one.text, box));
                EXPECT(!other.text || !are_within(spacing, *other.text, one.icon));
            }
        }
    }

    bool is_due(const Mark& mark) const { return mark.always || !mark.icon_zoom || view_.zoom >= mark.icon_zoom->low; }

    void expect_all_counted(const std::vector<PlacedMark>& placed) const {
        std::multiset<HostId> counted;
        for (const PlacedMark& leader : placed) {
            std::vector<HostId> members(leader.count);
            EXPECT(layout_->members_of(leader.id, members) == leader.count);
            counted.insert(members.begin(), members.end());
            for (const HostId id : members) {
                EXPECT(view_.wrap != MapWrap::none || contains(leader.bounds, mark_with(id).contact.position));
            }
        }
        for (const Mark& mark : marks_) {
            const bool is_in_view = map().covers(map().to_pixel(mark.contact.position));
            EXPECT(counted.count(mark.contact.id) <= (is_due(mark) ? 1U : 0U));
            EXPECT(!is_in_view || !is_due(mark) || counted.count(mark.contact.id) == 1);
        }
    }

    /// An icon is left out only for something of its own priority or more that is close by.
    void expect_each_shown_or_hindered(const std::vector<PlacedMark>& placed) const {
        const float reach =
            (layout_->settings().spacing + (layout_->settings().cluster ? 20.0F : 2.1F)) * view_.ui_scale;
        for (const Mark& mark : marks_) {
            if (!is_well_inside(mark) || !is_due(mark) || layout_->find(mark.contact.id)) continue;
            const Pixel at = map().to_pixel(mark.contact.position);
            const float size = mark.contact.size * view_.ui_scale;
            const auto is_near = [&](const Rect& box) {
                return are_within(reach, box, {at.x - size / 2, at.y - size / 2, size, size});
            };
            const auto hinders = [&](const PlacedMark& other) {
                const std::vector<Rect> boxes = boxes_of(other);
                const Mark& rival = mark_with(other.id);
                return (rival.always || rival.priority >= mark.priority) &&
                       std::any_of(boxes.begin(), boxes.end(), is_near);
            };
            EXPECT(!mark.always && (view_.wrap != MapWrap::none || std::any_of(placed.begin(), placed.end(), hinders)));
        }
    }

    Source& source_;
    std::unique_ptr<MarkLayout<64>> layout_ = std::make_unique<MarkLayout<64>>();
    MapView view_{{0, 0, 400, 400}, {0, 0, 400, 400}, WorldPoint{200, 200}};
    std::vector<Mark> marks_;
    std::map<std::pair<HostId, bool>, Trend> trends_;
    Millis now_ = 0;
};

/// LAY-3, LAY-4, LAY-7 and LAY-11, for crowds that a game could have.
inline void layout_crowds(Source source) {
    MovingCrowd crowd(source);
    while (!source.done()) {
        crowd.move();
        if (source.one_in(3)) crowd.rest();
    }
}

}  // namespace fuzz
