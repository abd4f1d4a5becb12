// Any sequence of calls on a radar panel, with any layout, root and settings.
#pragma once

#include <algorithm>
#include <vector>

#include "commands.hpp"

namespace fuzz {

inline std::int32_t any_length(Source& source, int usual) {
    if (!source.one_in(8)) return source.below(256) * usual / 128;
    return source.one_in(2) ? source.whole<std::int32_t>() : (source.one_in(2) ? INT32_MAX : INT32_MIN);
}

inline RadarLayout any_layout(Source& source) {
    RadarLayout layout;
    layout.size = {any_length(source, 120), any_length(source, 140)};
    for (Rect* part : {&layout.face, &layout.footer, &layout.lock, &layout.handle}) {
        if (source.one_in(2)) *part = {source.real(0, 99), source.real(0, 99), source.real(1, 99), source.real(1, 99)};
    }
    layout.compass.token = {any_length(source, 10), any_length(source, 9)};
    layout.compass.east_radius = source.real(0, 99);
    return layout;
}

class PanelRun {
public:
    explicit PanelRun(Source& source) : source_(source) {
        if (!source_.one_in(2)) return;
        const RadarLayout layout = any_layout(source_);
        if (const auto made = RadarPanel::create(layout)) {
            panel_ = *made;
            layout_ = layout;
        }
    }

    void step() {
        const RadarPanel before = panel_;
        const int choice = source_.below(16);
        if (choice < 3) move(before);
        if (choice >= 3 && choice < 6) press(before);
        if (choice == 6) release(before);
        if (choice == 7) update();
        if (choice == 8) change_viewer();
        if (choice == 9 || choice == 10) change_contacts();
        if (choice == 11) change_root();
        if (choice == 12) panel_.restore({any_length(source_, 500), any_length(source_, 500)});
        if (choice == 13) panel_.set_locked(source_.one_in(3));
        if (choice == 14) start_again();
        if (choice == 15) draw();

        const WholePixel at = panel_.position();
        EXPECT(at.x >= 0 && at.x <= std::max(root_.width - layout_.size.width, 0));
        EXPECT(at.y >= 0 && at.y <= std::max(root_.height - layout_.size.height, 0));
        EXPECT(!panel_.dragging() || (!panel_.locked() && !panel_.hovered()));
        if (choice < 3 || (choice > 5 && choice != 14)) EXPECT(panel_.selected() == before.selected());
    }

private:
    RadarScene scene() const { return {contacts_}; }

    Pixel any_cursor() {
        const Pixel offset = source_.point<Pixel>(-10, 130);
        return {(static_cast<float>(panel_.position().x) + offset.x) * ui_scale_,
                (static_cast<float>(panel_.position().y) + offset.y) * ui_scale_};
    }

    /// PANEL-8.
    std::optional<WholePixel> on_panel(WholePixel position) const {
        if (!cursor_) return std::nullopt;
        const double x = std::floor(wide(cursor_->x / ui_scale_)) - position.x;
        const double y = std::floor(wide(cursor_->y / ui_scale_)) - position.y;
        if (!(x >= 0 && y >= 0 && x < layout_.size.width && y < layout_.size.height)) return std::nullopt;
        return WholePixel{static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
    }

    /// PANEL-2, one contact at a time.
    void expect_hover() const {
        const std::optional<WholePixel> at = panel_.dragging() ? std::nullopt : on_panel(panel_.position());
        std::optional<HostId> nearest;
        double least = 37;
        for (const RadarContact& contact : contacts_) {
            const std::optional<RadarBlip> blip = projection_.project(contact.position);
            if (!blip) continue;
            const Pixel center = projection_.center();
            EXPECT(std::hypot(blip->pixel().x - wide(center.x), blip->pixel().y - wide(center.y)) <=
                   wide(projection_.radius()) + 1.5);
            if (!at) continue;
            const double dx = wide(blip->pixel().x) - at->x;
            const double dy = wide(blip->pixel().y) - at->y;
            if (dx * dx + dy * dy < least) nearest = contact.id;
            least = std::min(least, dx * dx + dy * dy);
        }
        EXPECT(panel_.hovered() == nearest);
    }

    void move(const RadarPanel& before) {
        cursor_ = source_.one_in(8) ? std::nullopt : std::optional(any_cursor());
        EXPECT(panel_.move(projection_, scene(), cursor_).consumed == before.dragging());
        if (!before.dragging() || !cursor_ || !is_finite(*cursor_)) EXPECT(panel_.position() == before.position());
        expect_hover();
    }

    void press(const RadarPanel& before) {
        cursor_ = any_cursor();
        const PanelResult got = panel_.press(projection_, scene(), *cursor_);
        EXPECT(!got.moved && panel_.selected() == (got.selected ? got.selected : before.selected()));
        EXPECT(!got.selected || got.selected == panel_.hovered());
        if (before.dragging()) return;
        EXPECT(got.consumed == on_panel(before.position()).has_value() && panel_.position() == before.position());
        expect_hover();
    }

    void release(const RadarPanel& before) {
        const PanelResult got = panel_.release();
        EXPECT(got.consumed == before.dragging() && !panel_.dragging() && panel_.position() == before.position());
        EXPECT(got.consumed ? got.moved == panel_.position() : !got.moved);
    }

    void update() {
        now_ = source_.time_after(now_, 2);
        if (panel_.update(projection_, scene(), now_)) expect_hover();
        EXPECT(!panel_.update(projection_, scene(), now_));
    }

    void change_viewer() {
        const RadarViewer viewer{{source_.real(-9, 9), source_.real(-9, 9), source_.real(-9, 9)},
                                 source_.real(-400, 400),
                                 source_.one_in(2)};
        RadarSettings settings;
        if (source_.one_in(2)) {
            settings = {source_.point<Pixel>(0, 120), source_.real(1, 99), source_.real(1, 99), source_.real(1, 99),
                        source_.real(0, 9)};
        }
        projection_ = RadarProjection::create(viewer, settings).value_or(projection_);
    }

    void change_contacts() {
        if (source_.one_in(16)) contacts_.clear();
        for (int left = source_.below(8); left > 0; --left) {
            contacts_.push_back({contacts_.size(),
                                 {source_.real(-70, 70), source_.real(-70, 70), source_.real(-9, 9)},
                                 source_.color(),
                                 glyph_pixels(source_.below<RadarGlyph>(10))});
        }
    }

    void change_root() {
        const WholeSize root{any_length(source_, 500), any_length(source_, 500)};
        const float ui_scale = source_.real(0.5F, 3);
        const Result<void> changed = guarded(panel_, [&] { return panel_.set_root(root, ui_scale); });
        EXPECT(bool(changed) == (root.width >= 0 && root.height >= 0 && finite(ui_scale) && ui_scale > 0));
        if (!changed) return;
        root_ = root;
        ui_scale_ = ui_scale;
    }

    void start_again() {
        panel_.begin_generation();
        EXPECT(!panel_.hovered() && !panel_.selected() && panel_.update(projection_, scene(), now_));
        panel_.select(source_.maybe(source_.id(8)));
    }

    void draw() {
        const RadarScene shown{contacts_, source_.maybe(source_.whole<std::uint32_t>() & 0xFFFF007FU),
                               !source_.one_in(4), source_.maybe(RadarSkin{})};
        panel_.draw(projection_, shown, CommandChecker());
    }

    Source& source_;
    RadarPanel panel_;
    RadarLayout layout_;
    RadarProjection projection_ = *RadarProjection::create({});
    std::vector<RadarContact> contacts_;
    std::optional<Pixel> cursor_;
    WholeSize root_{32767, 32767};
    float ui_scale_ = 1;
    Millis now_ = 0;
};

inline void panel(Source source) { run_to_end(source, PanelRun(source)); }

}  // namespace fuzz
