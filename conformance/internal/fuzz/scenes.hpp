// Views, cameras, entries and scenes: mostly sensible, with any part of them now and then absurd.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "commands.hpp"

namespace fuzz {

/// Most things lie within this of the origin, and most bounds are a little smaller.
inline constexpr float world = 1200;

inline Bounds any_bounds(Source& source) {
    if (source.one_in(4)) {
        const WorldPoint corner = source.point(-1e7F, 1e7F);
        const WorldPoint size = source.point(0, 100);
        return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    }
    return {source.real(-1000, -10), source.real(-1000, -10), source.real(10, 1000), source.real(10, 1000)};
}

inline MapView any_view(Source& source) {
    MapView view{{source.real(-50, 900), source.real(-50, 900), source.real(1, 400), source.real(1, 400)},
                 any_bounds(source)};
    if (source.one_in(2)) view.center = source.point(-world, world);
    if (source.one_in(2)) view.zoom = source.one_in(3) ? std::exp2(source.between(-40, 100)) : source.real(0.2F, 8);
    if (source.one_in(2)) view.heading = source.real(-400, 400);
    view.shape = source.below<FrameShape>(2);
    view.fit = source.below<MapFit>(2);
    if (source.one_in(2)) view.ui_scale = source.real(0.5F, 3);
    return view;
}

/// Edges, corners and the centre come often: at a high zoom, nothing else is in view.
inline WorldPoint any_place(Source& source, const MapView& view) {
    if (source.one_in(4)) return source.point(-world, world);
    if (view.center && source.one_in(3)) return *view.center;
    const auto along = [&source](float low, float high) {
        const double fraction = source.one_in(2) ? source.below(3) / 2.0 : wide(source.between(0, 1));
        return std::clamp(static_cast<float>(wide(low) + (wide(high) - wide(low)) * fraction), low, high);
    };
    return {along(view.bounds.west, view.bounds.east), along(view.bounds.south, view.bounds.north)};
}

inline Camera any_camera(Source& source) {
    Camera camera;
    for (std::size_t i = 0; i < 16; ++i) {
        const float reach = i < 12 ? 1.0F : 500.0F;
        camera.view_projection[i] = source.one_in(4) ? source.real(-reach, reach) : source.between(-reach, reach);
    }
    camera.axes = source.one_in(2) ? Axes::godot() : Axes::z_up();
    return camera;
}

inline Entry any_entry(Source& source, const MapView& view) {
    Entry entry{source.below<EntryKind>(4), source.id(3), any_place(source, view), source.real(-400, 400)};
    if (source.one_in(4)) entry.position_key = source.id(4);
    if (source.one_in(4)) entry.heading_key = source.id(4);
    entry.radius = source.real(0, world);
    entry.arc = source.real(0, 360);
    entry.size = source.real(0, 20);
    entry.image = source.maybe<ImageId>(7);
    entry.visible = !source.one_in(8);
    return entry;
}

/// Calls `use(const MapScene&)` while what the scene borrows is alive.
template <class Use>
void with_any_scene(Source& source, const MapView& view, Use use) {
    MapScene scene;
    scene.background = source.maybe(Color{0, 0, 0, 128});
    if (source.one_in(2)) scene.terrain = MapSurface{source.maybe<ImageId>(1)};
    if (source.one_in(2)) scene.fog = MapSurface{source.maybe<ImageId>(2)};
    scene.terrain_cover = source.below<TerrainCover>(2);
    if (source.one_in(4))
        scene.grid =
            GridStyle{source.below(27), source.below<GridLabels>(3), {}, {}, source.real(0, 20), source.real(0, 4)};

    FixedList<Contact, 4> contacts;
    for (int left = source.below(5); left > 0; --left) {
        contacts.push_back({source.id(8),
                            any_place(source, view),
                            {},
                            source.real(0, 40),
                            source.maybe<ImageId>(3),
                            source.real(-400, 400),
                            source.one_in(2),
                            source.one_in(4)});
    }
    scene.contacts = contacts;

    const WorldPoint live_position = any_place(source, view);
    const float live_heading = source.real(-400, 400);
    scene.live.position = [&](HostId key) { return key == 0 ? std::nullopt : std::optional(live_position); };
    scene.live.heading = [&](HostId key) { return key == 1 ? std::nullopt : std::optional(live_heading); };
    if (source.one_in(8)) scene.viewer = source.below<ViewerState>(3);
    if (source.one_in(2)) scene.camera = any_camera(source);
    scene.ground_height = source.real(-10, 10);
    scene.ping_look.model_size = source.real(0, 40);
    if (source.one_in(2)) scene.ping_look.edge_inset = source.real(0, 40);
    scene.ping_look.marker_scale = source.real(0, 4);
    if (source.one_in(4)) {
        scene.ping_look.ring_radius = source.real(0, 40);
        scene.ping_look.ring_width = source.real(0, 4);
        scene.ping_look.ring_ms = source.one_in(4) ? source.whole<Millis>() : 700;
        scene.border = BorderStyle{{}, source.real(0, 9), {}, source.real(0, 4), source.real(0, 9), source.real(0, 30)};
        scene.scale_bar = ScaleBarStyle{source.real(0, 200), {source.real(0, 100)}, source.real(0, 1),
                                        source.real(0, 1),   source.real(0, 20),    source.real(0, 20)};
    }
    scene.outline.width = source.real(0, 8);
    use(scene);
}

/// To a sink, and to a list and a mesh that are often too small. It allocates nothing.
template <class Client>
void draw_any_scene(Source& source, const Client& client, const MapProjection& projection, Millis now) {
    with_any_scene(source, projection.view(), [&](const MapScene& scene) {
        client.draw(projection, scene, now, CommandChecker(Shape(projection.view())));

        ListCommand commands[32];
        Pixel points[128];
        TextureCoordinate uvs[128];
        char text[32];
        DrawList list({commands, points, uvs, text});
        client.draw(projection, scene, now, list);
        EXPECT(list.fell_short() == (list.commands().size() < list.needed().commands));

        MeshVertex vertices[256];
        std::uint16_t indices[512];
        MeshBatch batches[8];
        Mesh<std::uint16_t> mesh({vertices, indices, batches, commands, text});
        client.draw(projection, scene, now, mesh);
        EXPECT(mesh.fell_short() || mesh.vertices().size() == mesh.needed().vertices);
    });
}

}  // namespace fuzz
