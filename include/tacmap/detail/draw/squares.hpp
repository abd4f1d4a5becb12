// The canvas's short cut for plain squares, of which a map may have ten thousand. It is inlined into the caller's
// loop, and gives what Canvas::fill() would.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "../../draw/mesh.hpp"
#include "../batch/sift_kernel.hpp"
#include "../geometry/rim.hpp"

namespace tacmap::detail {

/// A mark has `id`, `color`, `size` and `image`, as a Contact has.
template <class Sink>
class SquareWriter {
public:
    SquareWriter(Sink& sink, float ui_scale) : sink_(sink), ui_scale_(ui_scale) {}

    /// A square that is wholly in the frame.
    void add(float x, float y, float size, Color color, HostId id) {
        if constexpr (is_mesh<Sink>) {
            const float half = mul(size, ui_scale_ / 2);
            sink_.add_box({x - half, y - half}, {x + half, y + half}, color);
            sink_.writer_.commit();
        } else {
            const double side = mul(static_cast<double>(size), static_cast<double>(ui_scale_));
            const double half = mul(side, 0.5);
            const Rect area{static_cast<float>(static_cast<double>(x) - half),
                            static_cast<float>(static_cast<double>(y) - half), static_cast<float>(side),
                            static_cast<float>(side)};
            send(RectCommand{area, color}, id);
        }
    }

    /// Adds the marks whose bits are `left`, lowest first, for as long as that is simple. Returns the bits of the rest.
    template <class Mark>
    std::uint64_t add_run(const Mark* marks, const Sifted& sifted, std::uint64_t left) {
        const std::uint64_t others = left & ~sifted.whole;
        const std::uint64_t before_others = (others - 1) & ~others;
        std::uint64_t run = left & before_others;
        if constexpr (is_mesh<Sink>) {
            if (run != 0) run = add_quads(marks, sifted, run, sink_.writer_);
        } else {
            for (; run != 0; run &= run - 1) {
                const unsigned i = lowest_bit(run);
                if (marks[i].image) break;
                add(sifted.x[i], sifted.y[i], marks[i].size, marks[i].color, marks[i].id);
            }
        }
        return run | (left & ~before_others);
    }

    /// A finite square that may be cut. False if this is a case for the canvas.
    bool add_cut(const Frame& frame, Pixel pixel, float size, Color color, HostId id) {
        const Box square = Box{to_vec(pixel), to_vec(pixel)}.grown(mul(mul(wide(size), wide(ui_scale_)), 0.5));
        if (frame.round) {
            const Trimmed left = trimmer_.trim(square, frame.center, frame.radius(), frame.slack());
            if (left.outcome == Trimmed::cut) add_polygon(left, color, id);
            if (left.outcome != Trimmed::whole) return left.outcome != Trimmed::unsure;
        }
        const Rect area = rect_of(square.within(frame.box()));
        if (area.width > 0 && area.height > 0) send(RectCommand{area, color}, id);
        return true;
    }

private:
    template <class Command>
    void send(const Command& what, HostId id) {
        const DrawCommand command(Layer::contacts, what, id);
        sink_(command);
    }

    void add_polygon(const Trimmed& left, Color color, HostId id) {
        if constexpr (is_mesh<Sink>) {
            MeshVertex* const to = sink_.writer_.add_fan(left.count, sink_.flat_texture_);
            for (std::size_t i = 0; to != nullptr && i < left.count; ++i) {
                to[i] = {{static_cast<float>(left.corners[i].x), static_cast<float>(left.corners[i].y)},
                         sink_.flat_uv_,
                         color};
            }
            sink_.writer_.commit();
        } else {
            Pixel points[4 + Trimmed::most_sides];
            for (std::size_t i = 0; i < left.count; ++i)
                points[i] = {static_cast<float>(left.corners[i].x), static_cast<float>(left.corners[i].y)};
            send(PolygonCommand{{points, left.count}, color}, id);
        }
    }

    /// Writes straight into the last batch, if that has room for a whole run.
    template <class Mark, class Index>
    std::uint64_t add_quads(const Mark* marks, const Sifted& sifted, std::uint64_t run, MeshWriter<Index>& writer) {
        if (writer.short_of_room || writer.batch_room(sink_.flat_texture_) < 4 * Sifted::most ||
            writer.buffers.vertices.size() - writer.needed.vertices < 4 * Sifted::most ||
            writer.buffers.indices.size() - writer.needed.indices < 6 * Sifted::most) {
            return run;
        }
        // Two indices at a time. Adding the same to both works in either byte order.
        using Pair = std::conditional_t<sizeof(Index) == 2, std::uint32_t, std::uint64_t>;
        constexpr Pair both = Pair{1} << 8 * sizeof(Index) | 1U;
        constexpr Index pattern[] = {0, 1, 2, 0, 2, 3};
        const auto first_pair = load<Pair>(pattern);
        const auto second_pair = load<Pair>(pattern + 2);
        const auto third_pair = load<Pair>(pattern + 4);
        Pair base = writer.batch.vertex_count * both;

        MeshVertex* const start = writer.buffers.vertices.data() + writer.needed.vertices;
        MeshVertex* vertex = start;
        Index* index = writer.buffers.indices.data() + writer.needed.indices;
        const TextureCoordinate uv = sink_.flat_uv_;
        const float half_scale = ui_scale_ / 2;
        for (; run != 0; run &= run - 1, vertex += 4, index += 6, base += 4 * both) {
            const unsigned i = lowest_bit(run);
            const Mark& mark = marks[i];
            if (mark.image) break;
            const float half = mul(mark.size, half_scale);
            const float x = sifted.x[i];
            const float y = sifted.y[i];
            const Color color = mark.color;
            put(vertex[0], x - half, y - half, uv, color);
            put(vertex[1], x + half, y - half, uv, color);
            put(vertex[2], x + half, y + half, uv, color);
            put(vertex[3], x - half, y + half, uv, color);
            store<Pair>(index, base + first_pair);
            store<Pair>(index + 2, base + second_pair);
            store<Pair>(index + 4, base + third_pair);
        }
        const auto quads = static_cast<std::size_t>(vertex - start) / 4;
        writer.count(4 * quads, 6 * quads);
        writer.commit();
        return run;
    }

    static void put(MeshVertex& vertex, float x, float y, const TextureCoordinate& uv, const Color& color) {
        vertex.position.x = x;
        vertex.position.y = y;
        std::memcpy(&vertex.uv, &uv, sizeof uv);
        std::memcpy(&vertex.color, &color, sizeof color);
    }

    Sink& sink_;
    float ui_scale_;
    SquareTrimmer trimmer_;
};

}  // namespace tacmap::detail
