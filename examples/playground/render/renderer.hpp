// Puts a tacmap::Mesh on an SDL_Renderer (2.0.20 or later). Lift this file, and put in your own textures and font.
#pragma once

#include <cstdint>
#include <optional>

#include <SDL.h>
#include <tacmap/draw.hpp>

#include "mesh_memory.hpp"
#include "textures.hpp"

namespace demo {

class Renderer {
public:
    explicit Renderer(SDL_Renderer* sdl) : sdl_(sdl), textures_(sdl) {}

    const Font& font() const { return textures_.font(); }

    /// Renders what `fill(Mesh&)` draws.
    template <class Fill>
    void draw(Fill&& fill) {
        draw_within(std::nullopt, fill);
    }

    /// The same for a map. tacmap clips all but text, so only that needs the frame's rectangle.
    template <class Fill>
    void draw_within(std::optional<tacmap::Rect> text_clip, Fill&& fill) {
        const Mesh mesh = shapes_.fill(textures_.atlas(), fill);
        for (const tacmap::MeshBatch& batch : mesh.batches()) {
            draw_triangles(mesh, batch);
            if (batch.record_count > 0) draw_texts(mesh, batch, text_clip);
        }
    }

private:
    void draw_triangles(const Mesh& mesh, const tacmap::MeshBatch& batch) const {
        if (batch.index_count == 0) return;
        const tacmap::MeshVertex& first = mesh.vertices(batch)[0];
        constexpr int stride = sizeof first;
        SDL_RenderGeometryRaw(sdl_, batch.has_image ? textures_.find(batch.image) : nullptr, &first.position.x, stride,
                              reinterpret_cast<const SDL_Color*>(&first.color), stride, &first.uv.u, stride,
                              static_cast<int>(batch.vertex_count), mesh.indices(batch).data(),
                              static_cast<int>(batch.index_count), sizeof(std::uint16_t));
    }

    /// Each letter is a sprite in the atlas, so a second mesh makes their triangles.
    void draw_texts(const Mesh& mesh, const tacmap::MeshBatch& batch, std::optional<tacmap::Rect> clip) {
        const Mesh letters = letters_.fill(textures_.atlas(), [&](Mesh& to) {
            for (const tacmap::ListCommand& record : mesh.records(batch)) {
                if (record.kind == tacmap::DrawKind::text) font().spell(mesh.unpack(record).text, to);
            }
        });
        if (clip) {
            const SDL_Rect area{static_cast<int>(clip->x), static_cast<int>(clip->y), static_cast<int>(clip->width),
                                static_cast<int>(clip->height)};
            SDL_RenderSetClipRect(sdl_, &area);
        }
        for (const tacmap::MeshBatch& run : letters.batches()) draw_triangles(letters, run);
        SDL_RenderSetClipRect(sdl_, nullptr);
    }

    SDL_Renderer* sdl_;
    Textures textures_;
    MeshMemory shapes_;
    MeshMemory letters_;
};

}  // namespace demo
