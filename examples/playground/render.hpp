// tacmap's draw commands on an SDL_Renderer (2.0.18 or later). Lift this file, and put in your own text drawing.
#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

#include <SDL.h>
#include <tacmap/core/draw.hpp>

#include "font.hpp"

namespace demo {

inline void fill_fan(SDL_Renderer* renderer, const tacmap::PolygonCommand& polygon, SDL_Texture* texture) {
    const auto [r, g, b, a] = polygon.color;
    std::vector<SDL_Vertex> triangles;
    for (std::size_t last = 2; last < polygon.points.size(); ++last) {
        for (const std::size_t i : {std::size_t{0}, last - 1, last}) {
            const auto [u, v] = polygon.image ? polygon.uvs[i] : tacmap::TextureCoordinate{};
            triangles.push_back({{polygon.points[i].x, polygon.points[i].y}, {r, g, b, a}, {u, v}});
        }
    }
    SDL_RenderGeometry(renderer, texture, triangles.data(), static_cast<int>(triangles.size()), nullptr, 0);
}

inline void stroke(SDL_Renderer* renderer, const tacmap::PolylineCommand& line) {
    const std::size_t count = line.points.size();
    for (std::size_t i = line.closed ? 0 : 1; i < count; ++i) {
        const tacmap::Pixel from = line.points[(i + count - 1) % count];
        const tacmap::Pixel to = line.points[i];
        const float angle = std::atan2(to.y - from.y, to.x - from.x);
        const float dx = std::sin(angle) * line.width / 2;
        const float dy = -std::cos(angle) * line.width / 2;
        const tacmap::Pixel corners[] = {
            {from.x + dx, from.y + dy}, {to.x + dx, to.y + dy}, {to.x - dx, to.y - dy}, {from.x - dx, from.y - dy}};
        fill_fan(renderer, {corners, line.color}, nullptr);
    }
}

/// Draws one command. `textures` is indexed by ImageId. Clip to MapProjection::frame_rect() for sprites and text.
inline void render(SDL_Renderer* renderer, tacmap::Span<SDL_Texture* const> textures,
                   const tacmap::DrawCommand& command) {
    const auto texture = [&](tacmap::ImageId image) { return textures[static_cast<std::size_t>(image)]; };
    switch (command.kind) {
        case tacmap::DrawKind::rect: {
            const tacmap::Rect area = command.rect.area;
            const tacmap::Color color = command.rect.color;
            const SDL_FRect place{area.x, area.y, area.width, area.height};
            SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
            SDL_RenderFillRectF(renderer, &place);
            break;
        }
        case tacmap::DrawKind::polyline: stroke(renderer, command.polyline); break;
        case tacmap::DrawKind::polygon:
            fill_fan(renderer, command.polygon, command.polygon.image ? texture(*command.polygon.image) : nullptr);
            break;
        case tacmap::DrawKind::text: draw_text(renderer, command.text); break;
        case tacmap::DrawKind::sprite: {
            const tacmap::SpriteCommand& sprite = command.sprite;
            const tacmap::Color tint = sprite.tint.value_or(tacmap::Color{});
            const SDL_FRect place{sprite.center.x - sprite.width / 2, sprite.center.y - sprite.height / 2, sprite.width,
                                  sprite.height};
            SDL_SetTextureColorMod(texture(sprite.image), tint.r, tint.g, tint.b);
            SDL_SetTextureAlphaMod(texture(sprite.image), tint.a);
            SDL_RenderCopyExF(renderer, texture(sprite.image), nullptr, &place, sprite.turn, nullptr, SDL_FLIP_NONE);
            break;
        }
    }
}

}  // namespace demo
