// Targets for the compass bar, screen markers, the camera's outline and sheets.
#pragma once

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string>
#include <tacmap/compass.hpp>
#include <vector>

#include "parsers.hpp"
#include "source.hpp"

namespace fuzz {

inline Rect some_hud_rect(Source& source) {
    return {source.real(-100, 100), source.real(-100, 100), source.real(0, 2000), source.real(0, 1000)};
}

/// From `low` to `high`, give or take the rounding of either to float32.
inline bool is_about_between(float value, double low, double high) {
    const double slack = 1e-6 * std::max(std::abs(low), std::abs(high)) + 1e-37;
    return static_cast<double>(value) >= low - slack && static_cast<double>(value) <= high + slack;
}

/// BAR-1 to BAR-4.
inline void compass_bar(Source source) {
    const CompassBarView view{some_hud_rect(source), source.point(-500, 500), source.real(-720, 720),
                              source.real(0, 370), source.real(0, 3)};
    const auto bar = CompassBar::create(view);
    if (!bar) return;
    EXPECT(finite(view.from.x, view.from.y, view.heading) && view.arc > 0 && view.arc <= 360);
    std::vector<WorldPoint> points{view.from};
    while (!source.done()) points.push_back(source.point(-500, 500));
    std::vector<std::optional<CompassBarSpot>> spots(points.size());
    EXPECT(bar->mark_all(points, spots).size() == points.size());

    const double left = detail::wide(view.rect.x) * detail::wide(view.ui_scale);
    const double right = left + detail::wide(view.rect.width) * detail::wide(view.ui_scale);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Result<CompassBarSpot> spot = bar->mark(points[i]);
        EXPECT(bool(spot) == finite(points[i].x, points[i].y) && bool(spot) == spots[i].has_value());
        if (!spot) continue;
        EXPECT(spot->x == spots[i]->x && spot->bearing == spots[i]->bearing && spot->in_view == spots[i]->in_view);
        EXPECT(spot->bearing >= 0 && spot->bearing < 360 && finite(spot->distance) && spot->distance >= 0);
        EXPECT(is_about_between(spot->x, left, right));
        EXPECT(spot->in_view || (view.arc < 360 && points[i] != view.from));
    }
}

inline Camera some_hud_camera(Source& source) {
    Camera camera;
    for (std::size_t i = 0; i < 16; ++i) {
        camera.view_projection[i] = i < 12 ? source.between(-1, 1) : source.real(-100, 400);
    }
    if (source.one_in(8)) camera.view_projection[source.below<std::size_t>(16)] = source.real(-1, 1);
    if (source.one_in(2)) return camera;
    camera.eye = WorldPoint3{source.real(-200, 200), source.real(-200, 200), source.real(0, 50)};
    camera.forward = WorldPoint3{source.real(-1, 1), source.real(-1, 1), source.real(-1, 1)};
    camera.max_depth = source.maybe(source.real(0, 400));
    return camera;
}

/// SCREEN-5 to SCREEN-8: a marker is within the safe area, which changes no state and moves only what it holds.
inline void screen_markers(Source source) {
    const Camera camera = some_hud_camera(source);
    const ScreenView open{some_hud_rect(source), 0, source.real(0, 3)};
    const SafeArea area{source.real(0, 200), source.real(0, 100), source.real(0, 200), source.real(0, 100)};
    const ScreenView safe{open.viewport, 0, open.ui_scale, area};
    std::vector<WorldPoint3> points;
    while (!source.done()) points.push_back({source.real(-300, 300), source.real(-300, 300), source.real(-9, 9)});
    std::vector<std::optional<ScreenMarker>> markers(points.size());
    const auto all = project_all_to_screen(camera, safe, points, markers);

    const auto holds = [scale = detail::wide(open.ui_scale)](float pixel, float start, float size, float before,
                                                             float after) {
        using detail::wide;
        const double slack = 1e-12 * (std::abs(wide(start)) + wide(size));
        return is_about_between(pixel, wide(detail::narrow((wide(start) + wide(before) - slack) * scale)),
                                wide(detail::narrow((wide(start) + wide(size) - wide(after) + slack) * scale)));
    };
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Result<ScreenMarker> marker = project_to_screen(camera, safe, points[i]);
        EXPECT(bool(marker) == markers[i].has_value() && bool(marker) == (all && is_finite(points[i])));
        if (!marker) continue;
        EXPECT(marker->pixel == markers[i]->pixel && marker->turn >= 0 && marker->turn < 360);
        EXPECT(holds(marker->pixel.x, open.viewport.x, open.viewport.width, area.left, area.right));
        EXPECT(holds(marker->pixel.y, open.viewport.y, open.viewport.height, area.top, area.bottom));
        const ScreenMarker free = *project_to_screen(camera, open, points[i]);
        EXPECT(free.state == marker->state && free.at_edge == (free.state != ScreenState::on_screen));
        EXPECT(marker->at_edge || (marker->state == ScreenState::on_screen && marker->pixel == free.pixel));
    }
}

/// CAM-5 to CAM-9: the corners are on the bounds, and the released type holds the same ones while they fit.
inline void camera_ground(Source source) {
    const Camera camera = some_hud_camera(source);
    const Bounds bounds{source.real(-300, 0), source.real(-300, 0), source.real(0, 300), source.real(0, 300)};
    const float height = source.real(-9, 9);
    const auto ground = visible_ground(camera, bounds, height);
    const auto outline = camera_outline(camera, bounds, height);
    EXPECT(bool(ground) == bool(outline));
    if (!ground) return;
    EXPECT(ground->empty() || ground->size() >= 3);
    EXPECT(outline->size() == std::min<std::size_t>(ground->size(), 8));
    for (const WorldPoint corner : *ground) EXPECT(contains(bounds, corner));
    for (const WorldPoint corner : *outline) EXPECT(std::count(ground->begin(), ground->end(), corner) > 0);
}

/// The same label, with each character in any of the forms that GRID-13 takes.
inline std::string retyped(std::string_view label, Source& source) {
    std::string typed;
    const auto add = [&](std::string_view plain) {
        std::vector<std::string> forms;
        for (const auto& [form, reading] : plain_forms()) {
            if (reading == plain) forms.push_back(form);
        }
        typed += forms[source.below<std::size_t>(forms.size())];
    };
    add(" ");
    for (const char character : label) {
        if (source.one_in(4)) add("");
        add(character == '-' && source.one_in(2) ? " " : std::string{character});
    }
    return typed;
}

/// SHEET-1 to SHEET-6: a point's label, however it is typed, names the square that holds the point.
inline void sheet_labels(Source source) {
    using detail::wide;
    const Bounds bounds{source.real(-4000, 0), source.real(-4000, 0), source.real(0, 4000), source.real(0, 4000)};
    const auto setting = [&source](std::size_t count) {
        return source.one_in(32) ? source.whole<int>() : source.below(count);
    };
    const SheetSettings settings{
        source.real(0, 400), source.below<SheetLetters>(2), source.one_in(2), setting(3), setting(10), setting(4),
        source.one_in(4)};
    const auto sheet = Sheet::create(bounds, settings);
    if (!sheet) return;
    const WorldPoint point = source.point(-2000, 2000);
    const auto label = sheet->label_at(point);
    EXPECT(bool(label) == is_finite(point) && (label && *label) == contains(bounds, point));
    if (label && *label) {
        const auto center = sheet->parse(retyped(**label, source));
        EXPECT(center && contains(bounds, *center));
        // The last square takes in what rounding would have left as a sliver (SHEET-1).
        const double reach = sheet->cell_side() / std::pow(3, settings.keypads) / 2 +
                             std::min(sheet->cell_side() / 64,
                                      0x1p-21 * wide(std::max({std::abs(bounds.west), std::abs(bounds.east),
                                                               std::abs(bounds.south), std::abs(bounds.north)}))) +
                             1e-12 * (detail::width_of(bounds) + detail::height_of(bounds));
        EXPECT(is_about_between(center->x, wide(point.x) - reach, wide(point.x) + reach));
        EXPECT(is_about_between(center->y, wide(point.y) - reach, wide(point.y) + reach));
    }

    const std::vector<char> bytes = fenced(source.text());
    const std::string_view text(bytes.data(), bytes.size());
    const auto typed = sheet->parse(text);
    const auto plain = sheet->parse(made_plain(text));
    EXPECT(typed ? plain && *typed == *plain : !plain && typed.error() == plain.error());
}

}  // namespace fuzz
