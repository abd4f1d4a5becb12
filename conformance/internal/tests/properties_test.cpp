// What holds for any input: round trips, and the fuzz targets on seeded choices.
#include <string>

#include "../fuzz/client.hpp"
#include "../fuzz/panel.hpp"
#include "../fuzz/parsers.hpp"
#include "../fuzz/policy.hpp"
#include "seeded.hpp"

using namespace fuzz;

TEST_CASE("decode undoes encode, bit for bit") {
    int valid = 0;
    for_seeds(2000, 32, [&](Source source) {
        const WorldPoint position = source.point(-1e5F, 1e5F);
        const float seconds = source.real(0, 100);
        const Color color = source.color();
        const std::uint8_t flags = source.whole();
        const Result<Ping> sent = Ping::create(position, seconds, color, flags);
        if (!sent) return;
        ++valid;
        const DecodedPing got = decode(encode(*sent));
        EXPECT(got.ping && got.consumed == 17 && got.ping->color() == color && got.ping->flags() == flags);
        EXPECT(detail::bit_cast<std::uint64_t>(got.ping->position()) == detail::bit_cast<std::uint64_t>(position));
        EXPECT(got.ping->seconds() == seconds);
    });
    CHECK(valid > 1500);
}

// The tolerance is the slack of MAP-6: 2^-18 of the frame's largest coordinate, which is 0.007 pixels at 1920.
TEST_CASE("pick undoes project for every inside point of any view") {
    int inside = 0;
    for_seeds(4000, 128, [&](Source source) {
        const MapView view = any_view(source);
        const Result<MapProjection> projection = MapProjection::create(view);
        if (!projection) return;
        const Shape shape(view);
        const Bounds& bounds = view.bounds;
        double east_scale = 2 * shape.half_width / (wide(bounds.east) - wide(bounds.west)) * wide(view.zoom);
        double north_scale = 2 * shape.half_height / (wide(bounds.north) - wide(bounds.south)) * wide(view.zoom);
        if (view.fit == MapFit::contain) east_scale = north_scale = std::min(east_scale, north_scale);
        const bool whole_map = !view.center && view.zoom == 1 && view.heading == 0 && view.shape == FrameShape::rect;

        for (const WorldPoint point : {WorldPoint{bounds.west, bounds.south}, WorldPoint{bounds.west, bounds.north},
                                       WorldPoint{bounds.east, bounds.south}, WorldPoint{bounds.east, bounds.north},
                                       any_place(source, view), any_place(source, view), any_place(source, view)}) {
            const std::optional<MapSpot> spot = projection->project(point);
            EXPECT(spot.has_value() == finite(point.x, point.y));
            if (!spot) continue;
            EXPECT(is_finite(spot->pixel) && shape.holds(wide(spot->rim.x), wide(spot->rim.y)));
            EXPECT(shape.holds(wide(spot->pinned.x), wide(spot->pinned.y)));
            if (whole_map) EXPECT(spot->inside == contains(bounds, point));
            if (!spot->inside) continue;
            ++inside;
            const std::optional<WorldPoint> picked = projection->pick(spot->pixel);
            EXPECT(picked.has_value());
            EXPECT(std::abs(wide(picked->x) - wide(point.x)) * east_scale <= 0x1p-18 * shape.reach());
            EXPECT(std::abs(wide(picked->y) - wide(point.y)) * north_scale <= 0x1p-18 * shape.reach());
        }
    });
    CHECK(inside > 3000);
}

TEST_CASE("a point past the end of float32 is not inside a frame that reaches that end") {
    const MapView view{{-std::numeric_limits<float>::max(), 0, 100, 100}, {0, 0, 1, 1}, {}, 1e34F};
    CHECK_FALSE(MapProjection::create(view)->project({0, 0.5F})->inside);
}

TEST_CASE("a radar face that reaches past the end of float32 is left out, not bent") {
    const auto discs_at = [](float ui_scale) {
        RadarPanel panel;
        REQUIRE(panel.set_root({500, 500}, ui_scale));
        int discs = 0;
        panel.draw(*RadarProjection::create({}), {},
                   [&discs, checker = CommandChecker()](const DrawCommand& command) mutable {
                       checker(command);
                       discs += command.kind == DrawKind::polygon ? 1 : 0;
                   });
        return discs;
    };
    CHECK(discs_at(2e36F) == 1);
    CHECK(discs_at(2e37F) == 0);
}

TEST_CASE("a float that was a double a moment ago stays rounded") {
    const volatile double degrees = 33;
    const detail::Vec step = detail::bearing(degrees);
    CHECK(step.x == 0x1.16daeep-1);
    CHECK(step.y == 0x1.ad663ap-1);
}

TEST_CASE("the compass keeps its tokens apart at any heading") {
    for (const float heading : {0x1p21F, -1e12F, 3.4e38F}) {
        const Compass got = *radar_compass(heading);
        const Compass wanted = *radar_compass(std::fmod(heading, 360.0F));
        CHECK((got.north == wanted.north && got.east == wanted.east && got.north != got.south));
    }
}

TEST_CASE("a cell's centre and its label map back to it") {
    int cells = 0;
    for_seeds(200, 32, [&](Source source) {
        const Bounds bounds = any_bounds(source);
        const Result<Grid> grid = Grid::create(bounds, 1 + source.below(25));
        if (!grid) return;
        const auto has_room = [&](float low, float high) {
            const double step = std::max(0x1p-23 * std::max(-wide(low), wide(high)), 0x1p-149);
            return (wide(high) - wide(low)) / grid->divisions() >= 2 * step;
        };
        if (!has_room(bounds.west, bounds.east) || !has_room(bounds.south, bounds.north)) return;
        for (CellId cell = 0; cell < grid->divisions() * grid->divisions(); ++cell, ++cells) {
            const WorldPoint center = *grid->center(cell);
            EXPECT(grid->admits(center) && *grid->cell_at(center) == cell);
            EXPECT(*grid->parse(*grid->label_at(center)) == cell);
        }
    });
    CHECK(cells > 10000);
}

TEST_CASE("every command of any scene is finite, in layer order, within the frame and convex") {
    int drawn = 0;
    for_seeds(2000, 512, [&](Source source) {
        const Result<MapProjection> projection = MapProjection::create(any_view(source));
        if (!projection) return;
        ++drawn;
        Minimap<> minimap;
        for (int i = 0; i < 3; ++i) static_cast<void>(minimap.entries().add(any_entry(source, projection->view())));
        minimap.add(Ping::create(any_place(source, projection->view()), 1, {}, Ping::extra_effects).value_or({}), 0);
        static_cast<void>(minimap.set_ping_model("model", source.maybe<ImageId>(1)));
        draw_any_scene(source, minimap, *projection, source.whole());
    });
    CHECK(drawn > 1000);
}

TEST_CASE("a screen marker is within the viewport for any camera") {
    int placed = 0;
    for_seeds(1000, 160, [&](Source source) {
        const MapView view = any_view(source);
        const ScreenView screen{view.frame, source.real(0, 20), view.ui_scale};
        const Camera camera = any_camera(source);
        const auto marker = project_to_screen(camera, screen, {source.real(-999, 999), source.real(-999, 999), 0});
        const Shape viewport({view.frame, {}, {}, 1, 0, FrameShape::rect, view.fit, view.ui_scale});
        if (!marker) return;
        ++placed;
        EXPECT(is_finite(marker->pixel));
        const bool fits_float = viewport.reach() > 0x1p-126 && viewport.reach() < 0x1p127;
        if (fits_float) EXPECT(viewport.holds(wide(marker->pixel.x), wide(marker->pixel.y)));
    });
    CHECK(placed > 500);
}

// Each of these three also expects a refusal to change no byte of the state.
TEST_CASE("the ring, history, pointer and entries agree with a naive model") { for_seeds(100, 4096, client); }
TEST_CASE("the attack policy and the limiter agree with a naive model") { for_seeds(60, 4096, policy); }
TEST_CASE("the radar panel stays in its root and hovers over the nearest blip") { for_seeds(60, 2048, panel); }

TEST_CASE("any bytes decode as the rules say") {
    for_seeds(200, 17 * 8 + 5, ping_decoder);
    for_seeds(1000, 21, radar_bytes);
}

TEST_CASE("any mix of letters, digits and blanks parses as the rules say") {
    for_seeds(5000, 8, [](Source source) {
        const std::string_view bytes("  \t\n00112259AaEeIiKkZz-\xC9\0", 25);
        std::string input{'\0', source.below<char>(27)};
        for (int left = 1 + source.below(4); left > 0; --left) input += bytes[source.below<std::size_t>(bytes.size())];
        label_parser(Source(input));
    });
}

TEST_CASE("advisor text is substituted once, and cut between characters") {
    for_seeds(1000, 160, [](Source source) {
        const auto any_text = [&source](std::size_t most_pieces) {
            const char* const pieces[] = {"%s", "%", "s", "%d", "\xC3\xA9", "\xE2\x82\xAC", "\xF0\x9F\x98\x80"};
            std::string text;
            for (int left = source.below(most_pieces); left > 0; --left) text += pieces[source.below(7)];
            return text;
        };
        const std::string name = any_text(12);
        const std::string start{source.below<char>(4), static_cast<char>(name.size())};
        advisor_substitution(Source(start + name + any_text(140)));
    });
}
