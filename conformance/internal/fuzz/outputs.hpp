// Any scene, drawn to a sink, a list and a mesh, which must agree however little room they have.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "scenes.hpp"
#include "stored.hpp"

namespace fuzz {

/// A list's commands, with each long line cut as a sink gets it (DRAW-14).
inline StoredCommands in_pieces(const DrawList& list) {
    StoredCommands pieces;
    list.replay([&pieces](DrawCommand command) {
        while (command.kind == DrawKind::polyline && command.polyline.points.size() > 256) {
            const Span<const Pixel> rest = command.polyline.points;
            command.polyline.points = {rest.data(), 256};
            pieces.emplace_back(command);
            command.polyline.points = {rest.data() + 255, rest.size() - 255};
        }
        pieces.emplace_back(command);
    });
    return pieces;
}

inline std::size_t any_room(Source& source, std::size_t needed) {
    if (!source.one_in(3)) return needed + source.below<std::size_t>(2) * 1000;
    return source.whole<std::uint16_t>() % (needed + 1);
}

template <class Draw>
void check_list(Source& source, const StoredCommands& sent, Draw draw) {
    const StoredList whole = StoredList::of(draw);
    EXPECT(!whole.list.fell_short() && in_pieces(whole.list) == sent);

    const ListSize needed = whole.list.needed();
    const ListSize room{any_room(source, needed.commands), any_room(source, needed.points),
                        any_room(source, needed.uvs), any_room(source, needed.text)};
    const StoredList part(room, draw);
    const StoredCommands kept = commands_in(part.list);
    EXPECT(same(part.list.needed(), needed) && is_subsequence(kept, commands_in(whole.list)));
}

template <class Index, class Draw>
void check_mesh(Source& source, const StoredCommands& sent, Draw draw) {
    const AtlasEntry entries[] = {{source.below<ImageId>(8), 50, {0, 0}, {0.5F, 0.25F}},
                                  {source.below<ImageId>(8), 50, {1, 1}, {0.5F, 0.5F}}};
    const Atlas atlas{entries, source.maybe(WhiteTexel{50, {0.75F, 0.25F}})};
    MeshSettings settings;
    settings.smooth = source.one_in(2);
    const auto whole = StoredMesh<Index>::of(atlas, draw, settings);
    StoredCommands records;
    for (const StoredCommand& stored : sent) {
        const DrawCommand command = stored.get();
        if (command.kind == DrawKind::text || (command.kind == DrawKind::sprite && command.layer == Layer::pings))
            records.push_back(stored);
    }
    EXPECT(!whole.mesh.fell_short() && whole.records() == records);

    const MeshSize needed = whole.mesh.needed();
    const MeshSize room{any_room(source, needed.vertices), any_room(source, needed.indices),
                        any_room(source, needed.batches), any_room(source, needed.records),
                        any_room(source, needed.text)};
    const StoredMesh<Index> part(room, atlas, draw, settings);
    EXPECT(same(part.mesh.needed(), needed) && part.is_part_of(whole));
    // Each kind of buffer stops only what needs it.
    if (room.batches < needed.batches) return;
    if (room.vertices >= needed.vertices && room.indices >= needed.indices)
        EXPECT(part.used().indices == needed.indices);
    if (room.records >= needed.records && room.text >= needed.text) EXPECT(part.records() == records);
}

/// With any font, a mesh stays sound and finite, and knows what it needs.
template <class Draw>
void check_font(Source& source, Draw draw) {
    std::vector<FontGlyph> glyphs;
    const FontGlyph usual{0,
                          source.real(0, 20),
                          {source.real(-2, 2), source.real(-16, 0), source.real(0, 20), source.real(0, 20)},
                          source.point<TextureCoordinate>(0, 1),
                          source.point<TextureCoordinate>(0, 1)};
    for (std::uint32_t code_point = ' '; code_point < 127; ++code_point)
        glyphs.emplace_back(usual).code_point = code_point;
    glyphs[source.below<std::size_t>(glyphs.size())] = {source.whole<std::uint16_t>(), source.real(-20, 20)};
    const Atlas atlas{{}, std::nullopt, Font{glyphs, 50, source.real(8, 32), source.real(0, 20), source.one_in(2)}};
    const auto whole = StoredMesh<std::uint16_t>::of(atlas, draw);
    EXPECT(!whole.mesh.fell_short());
    MeshSize room = whole.mesh.needed();
    room.vertices = any_room(source, room.vertices);
    const StoredMesh<std::uint16_t> part(room, atlas, draw);
    EXPECT(same(part.mesh.needed(), whole.mesh.needed()) && part.is_part_of(whole));
}

template <class Draw>
void check_outputs(Source& source, Draw draw) {
    const StoredCommands sent = commands_of(draw);
    check_list(source, sent, draw);
    if (source.one_in(3)) return check_font(source, draw);
    if (source.one_in(2)) return check_mesh<std::uint32_t>(source, sent, draw);
    check_mesh<std::uint16_t>(source, sent, draw);
}

/// Commands that no canvas has checked.
inline void check_own_commands(Source& source) {
    std::vector<Pixel> points(source.below<std::size_t>(7));
    std::vector<TextureCoordinate> uvs(points.size());
    for (Pixel& point : points) point = source.one_in(4) ? points[0] : source.point<Pixel>(0, 50);
    for (TextureCoordinate& uv : uvs) uv = source.point<TextureCoordinate>(0, 1);
    const DrawCommand commands[] = {
        {Layer::shapes,
         RectCommand{{source.real(0, 50), source.real(0, 50), source.real(0, 50), source.real(0, 50)}, {}}},
        {Layer::shapes, PolylineCommand{points, source.real(0, 20), source.one_in(2), source.color()}},
        {Layer::shapes, TextCommand{source.text(source.below<std::size_t>(4)), {}, source.real(0, 20), {}}},
        {Layer::shapes, PolygonCommand{points, source.color(), source.below<ImageId>(8), uvs}},
        {Layer::shapes, SpriteCommand{source.below<ImageId>(8), source.point<Pixel>(0, 50), source.real(0, 20),
                                      source.real(0, 20), source.real(-400, 400), source.maybe(Color{1, 2, 3, 4})}}};
    check_outputs(source, [&commands](auto& output) {
        for (const DrawCommand& command : commands) output(command);
    });
}

inline void outputs(Source source) {
    check_own_commands(source);
    MapView view = any_view(source);
    if (source.one_in(4)) view.squash = source.real(0.25F, 2);
    if (source.one_in(4)) view.wrap = source.below<MapWrap>(3);
    if (source.one_in(8)) view.frame.width = view.frame.height = 4000;  // Room for a line of over 256 points.
    const Result<MapProjection> projection = MapProjection::create(view);
    if (!projection) return;

    Minimap<2, 1, 3> client;
    static_cast<void>(client.set_ping_model("model", source.maybe<ImageId>(9)));
    for (int i = 0; i < 3; ++i) {
        static_cast<void>(client.entries().add(any_entry(source, view)));
        const WorldPoint place = any_place(source, view);
        if (const auto ping = Ping::create(place, 1, {}, source.whole())) client.add(*ping, 0);
    }
    with_any_scene(source, view, [&](const MapScene& scene) {
        client.draw(*projection, scene, 100, CommandChecker(Shape(view)));
        check_outputs(source, [&](auto& output) { client.draw(*projection, scene, 100, output); });
    });
}

}  // namespace fuzz
