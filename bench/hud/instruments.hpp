// Frames of the radar, the compass bar, markers on the screen and callouts, made as those of on_the_map.hpp are.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <vector>

#include <tacmap/callout.hpp>
#include <tacmap/compass.hpp>
#include <tacmap/radar.hpp>

#include "triangles.hpp"

namespace bench::hud {

/// The default panel. Like tacmap, the loop draws a square for each pixel of a blip.
struct Radar {
    float heading = between(0, 360);
    std::vector<tacmap::RadarContact> blips;

    explicit Radar(std::size_t count) : blips(count) {
        for (tacmap::RadarContact& blip : blips)
            blip = {0, {between(-56, 56), between(-56, 56), between(-8, 8)}, any_color()};
    }

    void by_tacmap(Mesh& mesh) const {
        tacmap::RadarPanel().draw(*tacmap::RadarProjection::create({{}, heading}), {blips}, mesh);
    }

    void by_hand(Triangles& out) const {
        const float sine = std::sin(heading * degree), cosine = std::cos(heading * degree), scale = 50.F / 75;
        const auto pixel = [&](float east, float north) {
            return Pixel{60 + east * cosine - north * sine, 60 - east * sine - north * cosine};
        };
        out.fill(unit_circle, {60, 60}, 60, dark);
        out.ring(unit_circle, {60, 60}, 50, 1, white);
        out.text("N", pixel(0, 55), 9, white), out.text("E", pixel(55, 0), 9, white);
        out.text("S", pixel(0, -55), 9, white), out.text("W", pixel(-55, 0), 9, white);
        for (const float bar : {7.F, 10.F, 13.F, 16.F, 19.F, 22.F, 25.F})
            out.rect(106, bar, 114, bar + 1, white);  // The buttons.
        for (const tacmap::RadarContact& blip : blips) {
            const tacmap::WorldPoint3 place = blip.position;
            if (place.x * place.x + place.y * place.y >= 74 * 74) continue;
            const Pixel at = pixel(place.x * scale, place.y * scale);
            const Color color = std::fabs(place.z) >= 5 ? blip.color.dim : blip.color.bright;
            for (const tacmap::WholePixel offset : blip.glyph) {
                const auto x = static_cast<float>(static_cast<int>(at.x) + offset.x);
                const auto y = static_cast<float>(static_cast<int>(at.y) + offset.y);
                out.rect(x, y, x + 1, y + 1, color);
            }
        }
    }
};

/// The bar with its scale, and diamonds with distances in up to four rows.
struct Compass {
    float heading = between(0, 360);
    std::vector<tacmap::CompassMark> marks;

    explicit Compass(std::size_t count) : marks(count) {
        for (tacmap::CompassMark& mark : marks) mark = {0, anywhere(1000), any_color(), tacmap::MarkGlyph::diamond};
    }

    void by_tacmap(Mesh& mesh) const {
        tacmap::draw_compass_bar(*tacmap::CompassBar::create({{660, 16, 600, 32}, {}, heading}), marks, {}, mesh);
    }

    void by_hand(Triangles& out) const {
        constexpr std::string_view winds[] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
        const auto turn_to = [this](float bearing) {
            const float turn = bearing - heading;
            return turn > 180 ? turn - 360 : turn < -180 ? turn + 360 : turn;
        };
        out.rect(660, 16, 1260, 48, dark);
        for (int degrees = 0; degrees < 360; degrees += 5) {
            const float turn = turn_to(static_cast<float>(degrees)), x = 960 + turn * (600.F / 180);
            if (std::fabs(turn) > 90) continue;
            out.rect(x - 0.5F, degrees % 15 == 0 ? 40 : 44, x + 0.5F, 48, white);
            if (degrees % 45 == 0) {
                out.text(winds[degrees / 45], {x, 30}, 14, white);
            } else if (degrees % 15 == 0) {
                out.text(Number(static_cast<float>(degrees), ""), {x, 30}, 10, white);
            }
        }
        Pixel hung[64];  // Each one's x and row.
        std::size_t count = 0;
        for (const tacmap::CompassMark& mark : marks) {
            const WorldPoint place = mark.position;
            const float turn = turn_to(std::atan2(place.x, place.y) / degree);
            const float x = 960 + std::clamp(turn, -90.F, 90.F) * (600.F / 180);
            float row = 0;
            for (std::size_t i = 0; i < count; ++i) {
                if (std::fabs(hung[i].x - x) < 44) row = std::max(row, hung[i].y + 1);
            }
            if (row >= 4) continue;
            hung[count++] = {x, row};
            const float y = 58 + row * 31, side = turn < 0 ? -1 : 1;
            out.diamond({x, y}, 16, mark.color);
            if (std::fabs(turn) > 90) out.arrow({x + 16 * side, y}, {side, 0}, 4, mark.color);
            out.shadowed_text(Number(std::sqrt(place.x * place.x + place.y * place.y), " m"), {x, y + 15}, 11);
        }
    }
};

/// An icon over each point that is in view, and one at the screen's edge that is turned towards each of the rest.
struct ScreenMarkers {
    Eye eye{{0, 0, 2}, between(0, 10)};
    std::vector<tacmap::WorldPoint3> points;

    explicit ScreenMarkers(std::size_t count) : points(count) {
        for (tacmap::WorldPoint3& point : points) point = {between(-500, 500), between(-500, 500), between(0, 30)};
    }

    void by_tacmap(Mesh& mesh) const {
        static std::vector<std::optional<tacmap::ScreenMarker>> room(1024);
        const auto markers = tacmap::project_all_to_screen(eye.camera(), {{0, 0, 1920, 1080}, 24}, points, room);
        for (const std::optional<tacmap::ScreenMarker>& marker : *markers) {
            const tacmap::SpriteCommand icon{marker->at_edge, marker->pixel, 24, 24,
                                             marker->at_edge ? marker->turn : 0};
            mesh(tacmap::DrawCommand(tacmap::Layer::contacts, icon));
        }
    }

    void by_hand(Triangles& out) const {
        const float* m = eye.matrix;
        for (const tacmap::WorldPoint3 p : points) {
            const float x = (m[0] * p.x + m[4] * p.y + m[8] * p.z + m[12]) * 960;
            const float y = (m[1] * p.x + m[5] * p.y + m[9] * p.z + m[13]) * -540;
            const float w = m[3] * p.x + m[7] * p.y + m[11] * p.z + m[15];
            if (std::fabs(x) <= 960 * w && std::fabs(y) <= 540 * w) {
                out.sprite({960 + x / w, 540 + y / w}, {12, 0}, icons[0], white);
            } else {
                const float to_edge = std::min(936 / std::fabs(x), 516 / std::fabs(y));
                const float scale = 12 / std::sqrt(x * x + y * y);
                out.sprite({960 + x * to_edge, 540 + y * to_edge}, {-y * scale, x * scale}, icons[1], white);
            }
        }
    }
};

/// One from each player, past its opening pulse: a diamond with an outline, and a distance where there is room.
struct Callouts {
    static constexpr std::size_t count = 32;
    static constexpr tacmap::Millis now = 1000;
    Map map{256};
    std::array<WorldPoint, count> places;
    tacmap::CalloutClient<count, 1> client;

    Callouts() {
        static tacmap::CalloutServer<count, 1> server;
        const tacmap::CalloutKind kinds[] = {{"Enemy", "", white, tacmap::MarkGlyph::diamond}};
        if (!server.configure({0, kinds}) || !client.configure({0, kinds})) std::abort();
        tacmap::Player players[count];
        for (std::size_t i = 0; i < count; ++i) players[i].id = i, places[i] = anywhere();
        const auto allied = [](tacmap::HostId, tacmap::HostId) { return tacmap::Alliance{true}; };
        for (std::size_t i = 0; i < count; ++i) {
            if (!server.place(i, {0, {places[i].x, places[i].y, 0}}, {players, allied}, 0)) std::abort();
        }
        std::uint8_t packet[1200];
        while (const std::size_t size = *server.write(0, {players, allied}, 0, packet)) {
            for (std::size_t at = 0; at < size;) at += client.receive({packet + at, size - at}, 0).consumed;
        }
    }

    void by_tacmap(Mesh& mesh) const {
        tacmap::draw_callouts_on_map(map.projection(), client, WorldPoint{}, now, {}, mesh);
    }

    void by_hand(Triangles& out) const {
        Pixel spots[count];
        for (std::size_t i = 0; i < count; ++i) {
            const Pixel at = map.pixel(places[i]);
            const float x = at.x - 128, y = at.y - 128;
            const float held = std::min(1.F, 114 / std::max(std::fabs(x), std::fabs(y)));
            spots[i] = {128 + x * held, 128 + y * held};
            out.diamond(spots[i], 14, white);
            if (held == 1) continue;
            const float scale = 1 / std::sqrt(x * x + y * y);
            out.arrow({spots[i].x + 14 * x * scale, spots[i].y + 14 * y * scale}, {x * scale, y * scale}, 3, white);
        }
        for (std::size_t i = 0; i < count; ++i) {
            const Pixel at = spots[i];
            const auto is_near = [at](Pixel to) { return std::fabs(to.x - at.x) < 44 && std::fabs(to.y - at.y) < 25; };
            if (std::any_of(spots + i + 1, spots + count, is_near)) continue;
            const float distance = std::sqrt(places[i].x * places[i].x + places[i].y * places[i].y);
            out.shadowed_text(Number(distance, " m"), {at.x, at.y - 14}, 11);
        }
    }
};

}  // namespace bench::hud
