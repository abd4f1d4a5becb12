// Fills a mesh, and hands it to the platform.
#pragma once

#include <cstdint>
#include <optional>

#include <tacmap/draw.hpp>

#include "mesh_memory.hpp"
#include "textures.hpp"

namespace demo {

class Renderer {
public:
    explicit Renderer(Platform& platform) : platform_(platform), textures_(platform) {}

    const Font& font() const { return textures_.font(); }

    /// Renders what `fill(Mesh&)` draws.
    template <class Fill>
    void draw(Fill&& fill) {
        const Mesh mesh = shapes_.fill(textures_.atlas(), fill);
        platform_.draw(mesh);
        platform_.draw(letters_.fill(textures_.atlas(), [&](Mesh& letters) {
            for (const tacmap::ListCommand& record : mesh.records()) {
                if (record.kind == tacmap::DrawKind::text) font().spell(mesh.unpack(record).text, letters);
            }
        }));
    }

private:
    Platform& platform_;
    Textures textures_;
    MeshMemory shapes_;
    MeshMemory letters_;
};

}  // namespace demo
