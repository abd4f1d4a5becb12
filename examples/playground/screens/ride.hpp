// The ride through the open world, with a round minimap, a compass bar and markers over the ground.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include <tacmap/compass.hpp>
#include <tacmap/layout.hpp>
#include <tacmap/map.hpp>

#include "../hud/world_content.hpp"
#include "../render/ground.hpp"
#include "screen.hpp"

namespace demo {

class Ride final : public Screen {
public:
    Ride(Journey& journey, WorldContent& content, const Display& display)
        : journey_(journey), content_(content), display_(display) {
        accepted(zoomer_.configure({{1, 128}}));
        accepted(layout_.configure({/*cluster*/ false, /*spacing*/ 6}));
        zoomed_.zoom = outdoor_zoom;
    }

    void take(const Event& event) override {
        if (event.kind == EventKind::key_down && (event.key == Key{' '} || event.key == Key::pad_a))
            journey_.ride_to(journey_.waypoint);
        if (event.kind == EventKind::key_down && event.key == Key{'c'}) journey_.ride_to(std::nullopt);
        if (event.kind != EventKind::left_down && event.kind != EventKind::touch_down) return;
        const WorldPoint goal = minimap().pick(event.pixel).value_or(ground().under(event.pixel));
        journey_.ride_to(tacmap::clamp_to(world_bounds, goal));
        log("riding to " + whole(goal.x) + ' ' + whole(goal.y));
    }

    void cancel() override { journey_.steer(0, 0); }
    /// Indoors, the camera comes nearer as the minimap zooms in.
    void fit() override { display_.fit(camera_, 380 * std::sqrt(outdoor_zoom / zoomed_.zoom)); }

    void update(float /*seconds*/) override {
        const auto past_dead_zone = [](float tilt) { return std::abs(tilt) > 0.25F ? tilt : 0; };
        journey_.steer(past_dead_zone(display_.sticks.left.x), past_dead_zone(-display_.sticks.left.y));
        camera_.heading = journey_.heading;
        camera_.target = journey_.position + along(journey_.heading) * (camera_.distance / 12);

        if (journey_.is_in_keep() != was_in_keep_) {
            was_in_keep_ = journey_.is_in_keep();
            accepted(zoomer_.fly_to(zoomed_, {0, 0}, was_in_keep_ ? indoor_zoom : outdoor_zoom, display_.clock, 900));
        }
        accepted(zoomer_.update(zoomed_, display_.clock));
        fit();

        content_.tiles.want(minimap());
        ground_tiles_ = content_.tiles.want(ground_in_view());
        gather_marks();
    }

    void draw(Mesh& mesh) const override {
        draw_ground(mesh);
        draw_markers(mesh);
        draw_compass(mesh);
        draw_minimap(mesh);
    }

    std::vector<Hint> hints() const override {
        return {{"Ride there", "Click", "Tap", ""},
                {"Take the reins", "Arrows", "", "Stick"},
                {"Follow the route", "Space", "", "A"},
                {"Seek the crown", "C"}};
    }

    std::vector<Button> buttons() const override {
        return {{journey_.is_in_keep() ? "Next floor" : "To the keep", 'k', Key::pad_right_bumper},
                {"World map", 'm', Key::pad_y},
                {"The match", '\t', Key::pad_start}};
    }

private:
    static constexpr float outdoor_zoom = 11, indoor_zoom = 64;

    Ground ground() const { return {camera_, display_.pixels}; }

    tacmap::MapProjection minimap() const {
        const float side = display_.is_compact() ? 150 : 270;
        tacmap::MapView view{{22, display_.height - side - 22, side, side}, world_bounds, journey_.position};
        view.zoom = zoomed_.zoom;
        view.heading = journey_.heading;
        view.shape = tacmap::FrameShape::circle;
        view.ui_scale = display_.scale;
        return *tacmap::MapProjection::create(view);
    }

    /// A view from above that holds all that the camera sees, to choose the ground's tiles.
    tacmap::MapProjection ground_in_view() const {
        const float across = 1.12F * camera_.distance * camera_.aspect;
        const float ahead = 1.1F * camera_.distance;
        const float sharpness = 1300 / std::max(across, ahead);
        tacmap::MapView view{{0, 0, across * sharpness, ahead * sharpness}, world_bounds};
        view.center = camera_.target + along(camera_.heading) * (0.15F * camera_.distance);
        view.heading = camera_.heading;
        return *tacmap::MapProjection::create(*tacmap::show_span(view, std::min(across, ahead)));
    }

    /// The goals, and the places near by. Indoors, the rooms stand in for the keep.
    void gather_marks() {
        named_.clear();
        for (HostId id = 0; id < journey_.country.places.size(); ++id) {
            const Place& place = journey_.country.places[id];
            if (place.kind == PlaceKind::region || place.kind == (was_in_keep_ ? PlaceKind::keep : PlaceKind::room))
                continue;
            if (place.kind == PlaceKind::goal || length(place.position - journey_.position) < 400)
                named_.push_back(content_.mark_of(id));
        }
        content_.add_waypoint(named_);
        icons_ = named_;
        for (tacmap::Mark& mark : icons_) mark.name = {};
        with_rider_ = icons_;
        with_rider_.push_back(content_.rider_mark());
        const tacmap::MapProjection map = minimap();
        static_cast<void>(layout_.update(map, content_.mark_scene(with_rider_), display_.clock));

        // The compass bar has what the minimap has room for.
        const auto gave_way = [this](const tacmap::Mark& mark) { return !layout_.find(mark.contact.id); };
        icons_.erase(std::remove_if(icons_.begin(), icons_.end(), gave_way), icons_.end());
    }

    void draw_ground(Mesh& mesh) const {
        put(mesh, tacmap::RectCommand{display_.pixels, {54, 106, 150}});
        for (const tacmap::MapTile tile : ground_tiles_) {
            tacmap::MapTile loaded = tile;
            while (!content_.tiles.find(loaded)) loaded = {loaded.level - 1, loaded.column / 2, loaded.row / 2};
            ground().lay(*content_.tiles.find(loaded), *tacmap::tile_bounds(world_bounds, loaded),
                         *tacmap::tile_bounds(world_bounds, tile), {}, mesh);
        }
        ground().lay(content_.plan().image, keep_bounds, keep_bounds, {}, mesh);
        const float size = 40 * display_.scale;
        put(mesh,
            tacmap::SpriteCommand{arrow_sprite, ground().pixel_of(journey_.position), size, size, 0, player_colors[0]});
    }

    void draw_markers(Mesh& mesh) const {
        tacmap::ScreenView view{display_.viewport(), 0, display_.scale, tacmap::SafeArea{60, 130, 60, 60}};
        tacmap::MarkScene scene = content_.mark_scene(named_);
        scene.style.fade = {260, 320, 0.8F, 0};
        tacmap::draw_marks_on_screen(camera_.matrix(), view, scene, mesh);
    }

    void draw_compass(Mesh& mesh) const {
        tacmap::CompassBarView view{display_.compass_rect(), journey_.position, journey_.heading};
        view.arc = display_.is_compact() ? 120 : 160;
        view.ui_scale = display_.scale;
        tacmap::CompassBarStyle style;
        style.background = {16, 22, 30, 170};
        style.name_size = 17;
        style.number_size = 12;
        style.mark_size = 21;
        tacmap::MarkScene scene = content_.mark_scene(icons_);
        scene.style.fade = {280, 400, 0.8F, 0};
        tacmap::draw_compass_bar(*tacmap::CompassBar::create(view), scene, style, mesh);
    }

    void draw_minimap(Mesh& mesh) const {
        tacmap::MapScene scene = content_.scene();
        scene.marks = {content_.mark_scene(with_rider_), layout_};
        scene.border = tacmap::BorderStyle{};
        scene.border->badge_size = 21;
        scene.border->text_size = 14;
        tacmap::Minimap<>().draw(minimap(), scene, display_.clock, mesh);
    }

    Journey& journey_;
    WorldContent& content_;
    const Display& display_;
    GameCamera camera_;
    std::vector<tacmap::MapTile> ground_tiles_;

    /// The minimap's centre follows the rider, which would end a flight. So only this view flies, and lends its zoom.
    tacmap::MapView zoomed_{{0, 0, 1, 1}, world_bounds};
    tacmap::MapController zoomer_;
    bool was_in_keep_ = false;

    std::vector<tacmap::Mark> named_;
    std::vector<tacmap::Mark> icons_;
    std::vector<tacmap::Mark> with_rider_;
    tacmap::MarkLayout<512> layout_;
};

}  // namespace demo
