// Takes draw commands into a mesh: each kind to the code that makes its triangles, or to the records.
#pragma once

#include "../base/on_use.hpp"
#include "mesh_fills.hpp"
#include "mesh_lines.hpp"
#include "mesh_sprites.hpp"
#include "mesh_text.hpp"
#include "output.hpp"

namespace tacmap::detail {

template <class = OnUse>
struct BasicTriangulator {
    MeshWriter writer;
    Font font{};
    Stroker stroker{};

    /// A rectangle's or a polygon's numbers are finite.
    void take(const DrawCommand& command, const Delivery& delivery) {
        switch (command.kind) {
            case DrawKind::rect: return add_box(writer, edges_of(command.rect.area), command.rect.color);
            case DrawKind::polyline: return add_line(command.polyline, delivery);
            case DrawKind::polygon: return add_polygon(writer, command.polygon, *delivery.frame);
            case DrawKind::text:
                if (!add_text(writer, font, command.text, *delivery.frame)) writer.add_record(command);
                return;
            case DrawKind::sprite:
                if (command.source.kind == SourceKind::ping) return writer.add_record(command);
                return add_sprite(writer, command.sprite, *delivery.frame);
        }
    }

    /// A command that no canvas has checked. A sprite is taken where the host makes it, so that its command need never
    /// be written to memory.
    TACMAP_DETAIL_INLINE void take_hosts_own(const DrawCommand& command) {
        if (command.kind == DrawKind::sprite && command.source.kind != SourceKind::ping)
            return add_sprite(writer, command.sprite, no_frame);
        take_if_finite(command);
    }

private:
    void take_if_finite(const DrawCommand& command) {
        if (command.kind == DrawKind::rect) {
            const Rect& area = command.rect.area;
            if (!all_finite(area.x + area.width, area.y + area.height)) return;
        } else if (command.kind == DrawKind::polygon) {
            bool finite = true;
            for (const Pixel point : command.polygon.points) finite = finite && is_finite(point);
            for (const TextureCoordinate uv : command.polygon.uvs) finite = finite && all_finite(uv.u, uv.v);
            if (!finite) return;
        }
        take(command, {});
    }

    void add_line(const PolylineCommand& line, const Delivery& delivery) {
        if (!is_positive(line.width)) return;
        if (!delivery.resumes) stroker.begin(writer, line.width, line.color);
        if (delivery.is_piece) {
            stroker.add_piece(writer, line.points.data(), line.points.size(), delivery.bend);
        } else {
            stroker.add_line(writer, line.points, line.closed);
        }
        if (!delivery.goes_on) stroker.finish(writer);
    }
};
using Triangulator = BasicTriangulator<>;

}  // namespace tacmap::detail
