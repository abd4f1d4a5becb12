// The map of the open world: tiles, fog, and 1,500 places that a layout keeps readable.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include <tacmap/layout.hpp>

#include "../hud/navigator.hpp"
#include "../hud/world_content.hpp"

namespace demo {

class WorldMap final : public Screen {
public:
    WorldMap(Journey& journey, WorldContent& content, const Display& display)
        : journey_(journey), content_(content), display_(display), navigator_(display, world_bounds, 128, 1.4F) {
        accepted(layout_.configure({/*cluster*/ true, /*spacing*/ 3}));
    }

    void take(const Event& event) override {
        if (const auto click = navigator_.take(event, content_.mark_scene(shown_))) choose(*click);
        if (event.kind != EventKind::key_down || event.repeat) return;
        if (event.key == Key{'f'}) navigator_.show(journey_.route);
        if (event.key == Key{'h'} || event.key == Key::pad_left_bumper) navigator_.fly_to(journey_.position, 8);
        if (event.key == Key{'k'}) navigator_.show(keep_bounds);
    }

    void cancel() override { navigator_.cancel(); }

    void fit() override {
        navigator_.fit(display_.viewport());
        layout_.clear();
        places_.clear();
        for (HostId id = 0; id < journey_.country.places.size(); ++id) places_.push_back(mark_of(id));
    }

    void update(float /*seconds*/) override {
        navigator_.update(content_.mark_scene(shown_));
        const tacmap::MapProjection map = navigator_.projection();
        content_.tiles.want(map);

        marks_ = places_;
        marks_.push_back(content_.rider_mark());
        content_.add_waypoint(marks_);
        if (layout_.update(map, content_.mark_scene(marks_), display_.clock).left_out > 0)
            log("refused: a full layout");

        shown_.clear();
        for (const tacmap::Mark& mark : marks_) {
            if (mark.contact.size > 0 && layout_.find(mark.contact.id)) shown_.push_back(mark);
        }
    }

    void draw(Mesh& mesh) const override {
        tacmap::MapScene scene = content_.scene();
        scene.marks = {content_.mark_scene(marks_), layout_};
        scene.scale_bar = tacmap::ScaleBarStyle{140};
        scene.scale_bar->text_size = 14;
        scene.scale_bar->margin = 16;
        tacmap::Minimap<>().draw(navigator_.projection(), scene, display_.clock, mesh);
        navigator_.draw_reticle(mesh);
    }

    std::vector<Hint> hints() const override {
        return {{"Zoom", "Wheel, + -", "Pinch", "Triggers"},
                {"Pan", "Drag, arrows", "Drag", "Stick"},
                {"Next place", "Shift+arrows", "", "D-pad"},
                {"Open a cluster, or ride", "Click, Enter", "Tap", "A"},
                {"Fly to the rider", "H", "", "LB"}};
    }

    std::vector<Button> buttons() const override {
        return {{"Fit route", 'f', Key::pad_x},
                {journey_.is_in_keep() ? "Next floor" : "To the keep", 'k', Key::pad_right_bumper},
                {"Close map", 'm', Key::pad_y}};
    }

    std::optional<Pixel> pointer() const override { return navigator_.pointer(); }

    std::optional<std::string> tooltip() const override {
        const std::optional<Pixel> at = pointer();
        const auto placed = at ? place_under(*at) : std::nullopt;
        if (!placed || (placed->count == 1 && placed->text)) return std::nullopt;
        const std::string& name = journey_.country.places[placed->id].name;
        return placed->count > 1 ? name + " and " + std::to_string(placed->count - 1) + " more" : name;
    }

private:
    /// A smaller frame must zoom further before it has room for a kind of place.
    tacmap::Mark mark_of(HostId id) const {
        const float crowding = 720 / std::min(display_.width, display_.height);
        const PlaceKind kind = journey_.country.places[id].kind;
        tacmap::Mark mark = content_.mark_of(id);
        const float until = kind == PlaceKind::region ? 2.6F : kind == PlaceKind::keep ? 24 : INFINITY;
        const float from = kind == PlaceKind::village && display_.is_compact() ? 0.7F : look_of(kind).icon_from;
        mark.icon_zoom = {from * crowding, until * crowding};
        mark.name_zoom = {look_of(kind).name_from * crowding, INFINITY};
        if (kind == PlaceKind::region) mark.text_color = tacmap::Color{255, 240, 205};
        if (kind == PlaceKind::region) mark.text_size = display_.is_compact() ? 12 : 18;
        if (look_of(kind).priority < 3) mark.text_size = 13;
        return mark;
    }

    std::optional<tacmap::PlacedMark> place_under(Pixel pixel) const {
        const float reach = display_.device == Device::touch ? 12 : 2;
        const auto id =
            *tacmap::mark_under(navigator_.projection(), content_.mark_scene(marks_), layout_, pixel, reach);
        return id && *id < places_.size() ? layout_.find(*id) : std::nullopt;
    }

    void choose(Pixel pixel) {
        const std::optional<tacmap::PlacedMark> placed = place_under(pixel);
        if (placed && placed->count > 1) {
            const auto [west, south, east, north] = placed->bounds;
            navigator_.show({west - 120, south - 120, east + 120, north + 120});
            log("cluster of " + std::to_string(placed->count));
        } else if (placed) {
            journey_.ride_to(journey_.country.places[placed->id].position);
            log("riding to " + journey_.country.places[placed->id].name);
        } else if (const auto ground = navigator_.projection().pick(pixel)) {
            journey_.ride_to(ground);
            log("riding to " + whole(ground->x) + ' ' + whole(ground->y));
        }
    }

    Journey& journey_;
    WorldContent& content_;
    const Display& display_;
    Navigator navigator_;
    tacmap::MarkLayout<2048> layout_;
    std::vector<tacmap::Mark> places_;
    std::vector<tacmap::Mark> marks_;  ///< The places, the rider and the waypoint.
    std::vector<tacmap::Mark> shown_;  ///< Those that the layout shows, for the reticle.
};

}  // namespace demo
