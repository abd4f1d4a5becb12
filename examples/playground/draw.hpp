// Draws a frame, back to front.
#pragma once

#include "hud/labels.hpp"
#include "hud/markers.hpp"
#include "playground.hpp"
#include "render/renderer.hpp"

namespace demo {

inline void draw_field(const Playground& playground, const Markers& markers, Renderer& renderer) {
    const tacmap::MapProjection map = playground.corner_map.projection();
    renderer.draw([&](Mesh& mesh) {
        playground.field.draw(mesh);
        Labels(renderer.font(), mesh).draw_keys(field_keys);
    });
    renderer.draw([&](Mesh& mesh) {
        playground.corner_map.draw_border(mesh);
        playground.corner_map.content().draw(mesh);
        markers.draw_on_map(map, 9, 6, mesh);
    });
    renderer.draw([&](Mesh& mesh) {
        playground.radar.draw(mesh);
        markers.draw_compass(mesh);
        markers.draw_over_world(mesh);
    });
}

inline void draw_full_map(const FullMap& full_map, const Markers& markers, Renderer& renderer) {
    const tacmap::MapProjection map = full_map.projection();
    renderer.draw([&](Mesh& mesh) { Labels(renderer.font(), mesh).draw_keys(full_map_keys); });
    renderer.draw([&](Mesh& mesh) {
        full_map.content().draw(mesh);
        markers.draw_on_map(map, 10, 6.5F, mesh);
        full_map.draw_box(mesh);
    });
}

inline void draw_cursor(const Playground& playground, const Labels& labels, Mesh& mesh) {
    if (!playground.cursor) return;
    if (const auto name = playground.tooltip()) labels.draw_tooltip(*name, *playground.cursor);
    if (!playground.game.minimap.signal_cursor()) return;
    const auto [x, y] = *playground.cursor;
    const tacmap::Color color = *tacmap::signal_cursor_color(player_colors, local_player);
    put(mesh, tacmap::RectCommand{{x - 16, y - 2, 32, 4}, color});
    put(mesh, tacmap::RectCommand{{x - 2, y - 16, 4, 32}, color});
}

inline void draw(const Playground& playground, Renderer& renderer) {
    const Game& game = playground.game;
    const Callouts& callouts = playground.callouts;
    const Markers markers(game, callouts.client());
    if (playground.full_map.is_open()) {
        draw_full_map(playground.full_map, markers, renderer);
    } else {
        draw_field(playground, markers, renderer);
    }
    renderer.draw([&](Mesh& mesh) {
        const Labels labels(renderer.font(), mesh);
        labels.draw_message(game.message, {16, game.window.height - 350});
        tacmap::draw_callout_wheel(callouts.wheel(), callouts.client(), game.now, {}, mesh);
        draw_cursor(playground, labels, mesh);
    });
}

}  // namespace demo
