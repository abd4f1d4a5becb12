// The tour of draw lists and meshes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "maps.hpp"

namespace tour {

/// A buffer, or one time in four only the start of it. It is static, since WebAssembly's stack is small.
template <class Item, std::size_t Count>
Span<Item> some_room(Dice& dice) {
    static Item buffer[Count];
    return {buffer, dice.one_in(4) ? dice.below(Count / 16) : Count};
}

inline void digest_flat(Digest& out, Span<const ListCommand> commands) {
    for (const ListCommand& flat : commands) {
        out(flat.kind, flat.layer, flat.has_id, flat.has_image, flat.tinted, flat.closed, flat.color, flat.pixel);
        out(flat.width, flat.height, flat.turn, flat.anchor_x, flat.anchor_y, flat.first, flat.count, flat.first_uv);
        out(flat.id, flat.image, flat.elapsed_ms, flat.lifetime_ms, flat.source.kind, flat.source.index,
            flat.source.serial);
    }
}

/// Calls `use(draw)` for each of many scenes, where `draw(output)` draws that scene.
template <class Use>
void for_some_scenes(Dice& dice, Use use) {
    for (Millis now = 0; now < 60000; now += 400) {
        MapView view = dice.view();
        if (dice.one_in(10)) view.frame.width = view.frame.height = 8000;  // For lines of over 256 points.
        const auto projection = MapProjection::create(view);
        if (!projection) continue;
        Minimap<2, 1, 4> client;
        static_cast<void>(client.set_ping_model("ping.mdl", dice.one_in(2) ? std::nullopt : std::optional(7U)));
        client.add(dice.ping().value_or({}), now - 100);
        for (int i = 0; i < 4; ++i) static_cast<void>(client.entries().add(some_entry(dice)));

        Contact contacts[100];
        for (std::size_t i = 0; i < 100; ++i) {
            contacts[i] = i % 8 == 0 ? some_contact(dice) : Contact{i, dice.point(11), dice.color(), dice.positive(4)};
            if (contacts[i].image) contacts[i].image = dice.below(4);
        }
        MapScene scene{MapSurface{dice.below(4)}, dice.up_to(TerrainCover::square), some_surface(dice),
                       GridStyle{dice.between(1, 12), dice.up_to(GridLabels::cells)}, contacts};
        const Mark marks[] = {{some_contact(dice), "CAFE"}, {some_contact(dice), "B52"}};
        scene.marks = MarkScene{marks};
        scene.border = dice.often(BorderStyle{dice.color(), dice.positive(2)});
        scene.scale_bar = dice.often(ScaleBarStyle{dice.positive(7), {dice.positive(3)}, dice.positive(0)});
        scene.ping_look.ring_radius = dice.real(5);
        scene.background = dice.often(dice.color());
        scene.camera = dice.often(dice.camera());
        scene.outline.width = dice.positive(4);
        use([&](auto& output) { client.draw(*projection, scene, now, output); });
    }
}

inline void list(Dice& dice, Digest& out) {
    for_some_scenes(dice, [&](auto draw) {
        DrawList kept({some_room<ListCommand, 512>(dice), some_room<Pixel, 4096>(dice),
                       some_room<TextureCoordinate, 256>(dice), some_room<char, 1024>(dice)});
        draw(kept);
        digest_flat(out, kept.commands());
        const ListSize& needed = kept.needed();
        out(kept.points(), kept.uvs(), kept.text(), kept.fell_short(), needed.commands, needed.points, needed.uvs,
            needed.text);
        kept.replay(out);
    });
}

template <class Index>
void mesh(Dice& dice, Digest& out) {
    for_some_scenes(dice, [&](auto draw) {
        const AtlasEntry entries[] = {{dice.below(4), 50, {0.1F, 0.2F}, {0.3F, 0.7F}},
                                      {dice.below(4), 50, {0.9F, 0.6F}, {0.4F, 0.8F}}};
        FontGlyph glyphs['K' - '0'];  // The grid's last rows have none, and so are records.
        std::uint32_t code_point = '0';
        for (FontGlyph& glyph : glyphs)
            glyph = {code_point++, dice.positive(3), {dice.real(1), -9.3F, 7.7F, 11}, {0.1F, 0.3F}, {0.2F, 0.7F}};
        Atlas atlas{entries, dice.often(WhiteTexel{50, {0.95F, 0.05F}})};
        atlas.font = dice.often(tacmap::Font{glyphs, 50, 13, 10.4F, dice.one_in(2)});
        const MeshSettings settings{dice.one_in(4), dice.one_in(2)};
        Mesh<Index> kept(
            {some_room<MeshVertex, 8192>(dice), some_room<Index, 16384>(dice), some_room<MeshBatch, 64>(dice),
             some_room<ListCommand, 256>(dice), some_room<char, 1024>(dice)},
            atlas, settings);
        draw(kept);
        for (const MeshVertex& vertex : kept.vertices()) out(vertex.position, vertex.uv, vertex.color);
        for (const MeshBatch& batch : kept.batches()) {
            out(batch.image, batch.has_image, batch.first_vertex, batch.vertex_count, batch.first_index,
                batch.index_count, batch.first_record, batch.record_count);
        }
        digest_flat(out, kept.records());
        const MeshSize& needed = kept.needed();
        out(kept.indices(), kept.text(), kept.fell_short(), needed.vertices, needed.indices, needed.batches,
            needed.records, needed.text);
    });
}

}  // namespace tour
