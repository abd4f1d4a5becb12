// Targets that draw the compass bar, sheets, callouts and their wheel, from any view and in any style.
#pragma once

#include <cmath>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "callouts.hpp"
#include "hud.hpp"
#include "scenes.hpp"

namespace fuzz {

/// A sink that expects sound commands on one layer. Areas and lines keep within the shape, if there is one.
class HudChecker {
public:
    explicit HudChecker(Layer layer, const std::optional<Shape>& shape = {}) : layer_(layer), shape_(shape) {}

    void operator()(const DrawCommand& command) {
        EXPECT(command.layer == layer_);
        ++count_;
        if (command.source.kind == SourceKind::callout) callouts_.insert(command.source.serial);
        // CommandChecker knows the minimap's layers. The host clips text and sprites.
        DrawCommand plain = command;
        plain.layer = Layer::grid;
        plain.id.reset();
        const bool is_clipped = command.kind != DrawKind::text && command.kind != DrawKind::sprite;
        CommandChecker(is_clipped ? shape_ : std::nullopt)(plain);
    }

    std::size_t count() const { return count_; }
    const std::set<CalloutId>& callouts() const { return callouts_; }

private:
    Layer layer_;
    std::optional<Shape> shape_;
    std::size_t count_ = 0;
    std::set<CalloutId> callouts_;
};

inline MapView some_hud_map(Source& source) {
    MapView view = any_view(source);
    if (source.one_in(3)) view.wrap = source.below<MapWrap>(3);
    if (source.one_in(3)) view.squash = source.real(0.2F, 2);
    return view;
}

inline Result<CompassBar> some_bar(Source& source) {
    CompassBarView view{some_hud_rect(source), source.point(-500, 500), source.real(-720, 720), source.real(0, 370),
                        source.real(0, 3)};
    if (source.one_in(4)) view.wrap = {source.real(0, 900), source.real(0, 900)};
    return CompassBar::create(view);
}

/// Now and then gives each of the sizes any value at all.
template <class... Floats>
void vary(Source& source, Floats&... sizes) {
    ((sizes = source.one_in(4) ? source.real(0, 60) : sizes), ...);
}

/// BAR-5 to BAR-12: however many marks there are, the commands are sound and few.
inline void compass_drawing(Source source) {
    const auto bar = some_bar(source);
    if (!bar) return;
    CompassBarStyle style;
    vary(source, style.tick_width, style.name_size, style.number_size, style.fade_width, style.mark_size,
         style.mark_spacing, style.distance_size, style.distance.unit);
    for (int* const count : {&style.tick_step, &style.mark_rows}) {
        if (source.one_in(2)) *count = source.one_in(4) ? source.whole<int>() : source.below(100);
    }
    std::vector<CompassMark> marks;
    while (!source.done()) {
        marks.push_back({marks.size(), source.point(-500, 500), source.color(), source.below<MarkGlyph>(7),
                         source.maybe(ImageId{7})});
    }
    HudChecker checker(Layer::compass);
    std::size_t in_scale = 0;
    std::map<HostId, std::size_t> in_mark;
    draw_compass_bar(*bar, marks, style, [&](const DrawCommand& command) {
        checker(command);
        ++(command.id ? in_mark[*command.id] : in_scale);
        if (!command.id) return;
        const CompassMark& mark = marks.at(static_cast<std::size_t>(*command.id));
        EXPECT(is_finite(mark.position) && (mark.image || mark.glyph <= MarkGlyph::cross));
    });
    EXPECT(in_scale <= 2 + 360 + 24);
    // BAR-10 draws 64 marks in view and 64 that wait, and BAR-11 shows one that is astern twice.
    EXPECT(in_mark.size() <= 64 + 64);
    constexpr std::size_t most_in_showing = 4 + 2 + 2;  // A glyph, a pointer and a caption (GLYPH-1 to GLYPH-4).
    for (const auto& [id, commands] : in_mark) EXPECT(commands <= 2 * most_in_showing);
}

/// SHEET-7 to SHEET-11: all is in the frame, and a whole label names a square of the sheet.
inline void sheet_drawing(Source source) {
    const auto projection = MapProjection::create(some_hud_map(source));
    if (!projection) return;
    const MapView& view = projection->view();
    const Bounds bounds = source.one_in(2) ? any_bounds(source) : view.bounds;
    const float cell = source.one_in(4) ? std::exp2(source.between(-14, 10)) : source.real(0, 400);
    const auto sheet = Sheet::create(
        bounds, {cell, source.below<SheetLetters>(2), source.one_in(2), source.below(3), 1, source.below(4)});
    if (!sheet) return;
    SheetStyle style{source.below<GridLabels>(4)};
    vary(source, style.label_size, style.line_width, style.least_spacing);
    const Shape shape(view);
    HudChecker checker(Layer::grid, shape);
    draw_sheet(*projection, *sheet, style, [&](const DrawCommand& command) {
        checker(command);
        EXPECT(checker.count() <= std::size_t{400} * 400);
        if (command.kind != DrawKind::text) return;
        EXPECT(shape.holds(wide(command.text.pixel.x), wide(command.text.pixel.y)));
        if (style.labels != GridLabels::cells) return;
        EXPECT(sheet->parse(command.text.text));
    });
}

/// A client that has been sent up to 16 callouts, of any age and at any finite place, and has muted some.
inline callouts::Client some_hud_client(Source& source) {
    callouts::Client client;
    for (std::uint64_t serial = source.below<std::uint64_t>(17); serial > 0; --serial) {
        detail::CalloutMessage message{detail::CalloutMessageType::live, 0, 0, serial};
        message.callout = {65536 + serial - 1, source.id(4), source.below<std::uint8_t>(6),
                           WorldPoint3{source.real(-world, world), source.real(-world, world), source.real(-9, 9)}};
        message.callout.age_ms = Millis{source.whole()} * 30;
        message.callout.acknowledgements = source.whole();
        message.order = source.whole();
        const auto receipt = client.receive(detail::encode_callout(message), 0);
        EXPECT(bool(receipt.accepted) == is_finite(message.callout.position));
    }
    if (source.one_in(4)) EXPECT(client.mute(source.id(4)));
    return client;
}

/// SHOW-1 to SHOW-7: the commands are sound, and only callouts that show are drawn.
inline void callout_drawing(Source source) {
    const auto projection = MapProjection::create(some_hud_map(source));
    const auto bar = some_bar(source);
    const Camera camera = some_hud_camera(source);
    ScreenView screen{some_hud_rect(source), source.real(0, 50), source.real(0, 3)};
    screen.safe_area = source.maybe(SafeArea{source.real(0, 99), source.real(0, 99), source.real(0, 99), 0});
    CalloutStyle style;
    vary(source, style.map_size, style.screen_size, style.text_size, style.distance.unit);
    style.pulse_ms = source.time_after(700, 100);
    const std::optional<WorldPoint> from = source.maybe(source.point(-world, world));
    const Millis now = source.time_after(0, 100);
    const callouts::Client client = some_hud_client(source);

    HudChecker on_map(Layer::callouts, projection ? std::optional(Shape(projection->view())) : std::nullopt);
    HudChecker on_screen(Layer::callouts);
    HudChecker on_bar(Layer::compass);
    if (projection) draw_callouts_on_map(*projection, client, from, now, style, on_map);
    draw_callouts_on_screen(camera, screen, client, from, now, style, on_screen);
    if (bar) draw_compass_bar(*bar, {}, client, now, {}, on_bar);
    for (const HudChecker* const checker : {&on_map, &on_screen, &on_bar}) {
        for (const CalloutId id : checker->callouts()) EXPECT(client.find(id, now));
    }
    EXPECT(project_to_screen(camera, screen, {}) || on_screen.count() == 0);
    EXPECT(client.newest_first(now).size() == callouts::listed(client, now).size());
    if (const auto newest = client.newest(now)) EXPECT(client.newest_first(now)[0] == newest->id);
}

/// WHEEL-1 to WHEEL-12: whatever the input, the wheel is drawn only while it is visible, and gives what it showed.
inline void callout_wheel(Source source) {
    std::vector<std::uint8_t> kinds(source.below<std::size_t>(14));
    for (std::uint8_t& kind : kinds) kind = source.below<std::uint8_t>(8);
    CalloutWheelSettings settings{kinds, source.maybe(source.below<std::uint8_t>(8))};
    vary(source, settings.radius, settings.dead_zone);
    CalloutWheelStyle style;
    vary(source, style.symbol_size, style.text_size);
    CalloutWheel wheel;
    if (!guarded(wheel, [&] { return wheel.configure(settings); })) return;
    const callouts::Client client;
    for (Millis now = 0; !source.done(); now = source.time_after(now, 20)) {
        const auto pixel = source.point<Pixel>(-300, 300);
        const float scale = source.real(0, 3);
        const auto viewport = source.maybe(Rect{source.real(-300, 0), -300, source.real(0, 600), source.real(0, 600)});
        const std::optional<OpenCalloutWheel> before = wheel.state(now);
        switch (source.below(5)) {
            case 0: (void)guarded(wheel, [&] { return wheel.press(pixel, now, scale, viewport); }); break;
            case 1: wheel.move(pixel); break;
            case 2: wheel.move_by(pixel.x, pixel.y); break;
            case 3: wheel.tilt(pixel.x / 300, pixel.y / 300); break;
            default: EXPECT(wheel.release() == (before ? before->kind : std::nullopt));
        }
        const std::optional<OpenCalloutWheel> open = wheel.state(now);
        EXPECT(!open || !open->sector || open->kind == kinds.at(*open->sector));
        HudChecker checker(Layer::wheel);
        draw_callout_wheel(wheel, client, now, style, checker);
        EXPECT((open && open->visible) || checker.count() == 0);
    }
}

}  // namespace fuzz
