// Built with -ffast-math, which lets the compiler assume that every float is finite. tacmap must still refuse the rest.
#include "non_finite.hpp"

namespace {

using namespace non_finite;

constexpr Bounds arena{-9, -9, 9, 9};
constexpr float overhead[16] = {0.1F, 0, 0, 0, 0, 0.1F, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
constexpr Player players[] = {{1}, {2}};
constexpr auto discard = [](const auto&) {};

MapProjection some_map() { return *MapProjection::create({{0, 0, 90, 90}, arena}); }
RadarProjection some_radar() { return *RadarProjection::create({}); }
Grid some_grid() { return *Grid::create(arena); }

Camera camera_of(In v) {
    float matrix[16];
    for (std::size_t i = 0; i < 16; ++i) matrix[i] = v[i];
    return Camera::from_matrix(matrix, {});
}

PingPayload payload_of(In v) {
    PingPayload payload{};
    const float fields[] = {v[0], v[1], v[2]};
    std::memcpy(payload.data(), fields, sizeof fields);  // Every CPU that this runs on is little-endian.
    return payload;
}

bool draws(const Minimap<>& minimap, const MapScene& scene) {
    bool drew = false;
    minimap.draw(some_map(), scene, 0, [&drew](const DrawCommand&) { drew = true; });
    return drew;
}

void core() {
    refuses("is_finite", {1, 2, 3, 4, 5, 6, 7},
            [](In v) { return is_finite(v.point()) && is_finite(v.point3(2)) && is_finite(v.pixel(5)); });
    refuses("is_valid", {1, 2, 3, 4, 5, 6, 7, 8}, [](In v) { return is_valid(v.bounds()) && is_valid(v.rect(4)); });
    refuses("contains", {1, 2}, [](In v) { return contains(arena, v.point()); });
    refuses("normalize", {0, 0, 9, 9, 1, 2}, [](In v) { return normalize(v.bounds(), v.point(4)); });
    refuses("Axes::heading", {1, 2}, [](In v) { return Axes().heading(v.point()); });
    refuses("to_millis", {1}, [](In v) { return to_millis(v[0]) != 0 && to_millis(v[0]) != to_millis(1e9F); });
}

void pings_and_alerts() {
    refuses("Ping::create", {1, 2, 3}, [](In v) { return Ping::create(v.point(), v[2]); });
    refuses("decode", {1, 2, 3}, [](In v) { return decode(payload_of(v)).ping; });
    refuses("Minimap::receive", {1, 2, 3}, [](In v) { return Minimap<>().receive(payload_of(v), 0).ping; });
    refuses("QuickPosition::set", {1, 2}, [](In v) { return QuickPosition().set(v.point()); });
    refuses("AttackPolicy::create", {1, 2, 3}, [](In v) {
        AttackSettings settings{v[0], v[1]};
        settings.compat.signal_style.seconds = v[2];
        return AttackPolicy<>::create(settings);
    });
    refuses("on_hit", {1, 2}, [](In v) { return AttackPolicy<>().on_hit({1, 2, v.point()}, {players}, 0, discard); });
    refuses("on_hit_for", {1, 2}, [](In v) {
        return AttackPolicy<>().on_hit_for(1, {1, 2, v.point()}, {players}, {}, 0);
    });
    refuses("a camera that silences a hit", {1, 2}, [](In v) {
        const Player watching[] = {{1, "", v.point()}};
        return AttackPolicy<>().on_hit({1, 2}, {watching}, 0, discard)->sent == 0;
    });
    refuses("send_completion", {1, 2, 3}, [](In v) {
        return send_completion({{}, 1, v.point()}, {players}, discard, {v[2]});
    });
    refuses("send_script_ping", {1, 2, 3}, [](In v) {
        return send_script_ping({v.point(), v[2]}, {players}, discard);
    });
    refuses("send_signal", {1, 2}, [](In v) { return send_signal({1, v.point()}, {players}, discard); });
    refuses("send_signal with a limiter", {1, 2}, [](In v) {
        PingLimiter<> limiter;
        return send_signal({1, v.point()}, {players}, limiter, 0, discard);
    });
}

void map() {
    refuses("MapProjection::create", {0, 0, 90, 90, 0, 0, 9, 9, 1, 2, 3, 4, 5}, [](In v) {
        return MapProjection::create({v.rect(), v.bounds(4), v.point(8), v[10], v[11], {}, {}, v[12]});
    });
    refuses("project", {1, 2}, [](In v) { return some_map().project(v.point()); });
    refuses("to_pixel", {1, 2}, [](In v) { return is_finite(some_map().to_pixel(v.point())); });
    refuses("pick_nearest", {1, 2}, [](In v) { return some_map().pick_nearest(v.pixel()); });
    refuses("pick", {1, 2}, [](In v) { return some_map().pick(v.pixel()); });
    refuses("turn_of", {30}, [](In v) { return static_cast<int>(some_map().turn_of(v[0])) != 0; });
    refuses("camera_outline's camera", overhead, [](In v) { return camera_outline(camera_of(v), arena); });
    refuses("camera_outline", {0, 0, 9, 9, 1},
            [](In v) { return camera_outline(Camera::from_matrix(overhead, {}), v.bounds(), v[4]); });
    refuses("project_to_screen's camera", overhead, [](In v) {
        return project_to_screen(camera_of(v), {{0, 0, 90, 90}}, {});
    });
    refuses("project_to_screen", {0, 0, 90, 90, 1, 2, 3, 4, 5}, [](In v) {
        return project_to_screen(Camera::from_matrix(overhead, {}), {v.rect(), v[4], v[5]}, v.point3(6));
    });
    refuses("a contact", {1, 2, 3}, [](In v) {
        const Contact contacts[] = {{1, v.point(), {}, v[2], {}, 0, true}};
        MapScene scene;
        scene.contacts = contacts;
        return draws({}, scene);
    });
}

void pointer() {
    refuses("Minimap::press", {1, 2}, [](In v) { return Minimap<>().press(some_map(), v.pixel()).camera; });
    refuses("Minimap::move", {1, 2}, [](In v) {
        Minimap<> minimap;
        minimap.press(some_map(), {5, 5});
        return minimap.move(v.pixel()).camera;
    });
    refuses("Minimap::click_world", {1, 2}, [](In v) {
        Minimap<> minimap;
        minimap.begin_signal();
        return minimap.click_world(v.point()).signal;
    });
}

void grid() {
    refuses("Grid::create", {0, 0, 9, 9}, [](In v) { return Grid::create(v.bounds()); });
    refuses("cell_at", {1, 2}, [](In v) { return some_grid().cell_at(v.point()); });
    refuses("label_at", {1, 2}, [](In v) { return some_grid().label_at(v.point()); });
    refuses("admits", {1, 2}, [](In v) { return some_grid().admits(v.point()); });
    refuses("plane_to_offset", {0, 0, 9, 9, 1, 2}, [](In v) { return plane_to_offset(v.bounds(), {v[4], v[5]}); });
    refuses("plane_to_world", {0, 0, 9, 9, 1, 2}, [](In v) { return plane_to_world(v.bounds(), {v[4], v[5]}); });
    refuses("world_to_plane", {0, 0, 9, 9, 1, 2}, [](In v) { return world_to_plane(v.bounds(), v.point(4)); });
}

Entry entry_of(In v) { return {EntryKind::sweep, 1, v.point(), v[2], {}, {}, v[3], v[4], {}, v[5]}; }

void overlay() {
    refuses("EntryTable::add", {1, 2, 3, 4, 5, 6}, [](In v) { return EntryTable<>().add(entry_of(v)); });
    refuses("EntryTable::update", {1, 2, 3, 4, 5, 6}, [](In v) {
        EntryTable<> table;
        return table.update(*table.add({}), entry_of(v));
    });
    refuses("live keys", {1, 2, 3}, [](In v) {
        Minimap<> minimap;
        MapScene scene;
        scene.live = {[&v](HostId) { return v.point(); }, [&v](HostId) { return v[2]; }};
        return minimap.entries().add({EntryKind::icon, 1, {}, 0, 7, 7}) && draws(minimap, scene);
    });
    refuses("probe_ground", {1, 2, 3, 4, 1, 2, 3, 0, 0, 1}, [](In v) {
        return probe_ground({v.point3(), v[3]}, [&v](const auto&) { return GroundHit{v.point3(4), v.point3(7)}; });
    });
    refuses("trace_point", {1, 2}, [](In v) { return trace_point(some_map(), v.point()); });
}

void radar() {
    refuses("RadarProjection::create", {1, 2, 3, 4, 60, 60, 50, 75, 25, 5}, [](In v) {
        return RadarProjection::create({v.point3(), v[3]}, {v.pixel(4), v[6], v[7], v[8], v[9]});
    });
    refuses("RadarProjection::project", {1, 2, 3}, [](In v) { return some_radar().project(v.point3()); });
    refuses("project_offset", {1, 2, 3}, [](In v) { return some_radar().project_offset({v[0], v[1], v[2]}); });
    refuses("contact_under", {1, 2, 3}, [](In v) {
        const RadarContact contacts[] = {{1, v.point3()}};
        return contact_under(some_radar(), contacts, {60, 60});
    });
    refuses("radar_compass", {1, 50, 50, 50, 50, 60, 60}, [](In v) {
        return radar_compass(v[0], {{9, 9}, v[1], v[2], v[3], v[4]}, v.pixel(5));
    });
    refuses("RadarPanel::create", {0, 0, 9, 9, 0, 0, 9, 9, 0, 0, 9, 9, 0, 0, 9, 9}, [](In v) {
        return RadarPanel::create({{9, 9}, v.rect(), v.rect(4), v.rect(8), v.rect(12)});
    });
    refuses("RadarPanel::set_root", {1}, [](In v) { return RadarPanel().set_root({9, 9}, v[0]); });
    refuses("RadarPanel::press", {1, 2}, [](In v) { return RadarPanel().press(some_radar(), {}, v.pixel()).consumed; });
    refuses("RadarPanel::move", {200, 200}, [](In v) {
        RadarPanel panel;
        panel.restore({10, 10});
        panel.press(some_radar(), {}, {110, 30});
        panel.move(some_radar(), {}, v.pixel());
        return panel.position() != WholePixel{10, 10};
    });
}

/// A bad point at each place in a batch, so that it meets every lane of a kernel and the tail.
template <class Real, std::size_t Parts>
void batches() {
    constexpr std::size_t count = 43;
    for (std::size_t at = 0; at < count; ++at) {
        Real points[count][Parts]{};
        const auto view_with = [&](WorldPoint3 point) {
            const float parts[] = {point.x, point.y, point.z};
            for (std::size_t i = 0; i < Parts; ++i) points[at][i] = static_cast<Real>(parts[i]);
            return PointView::of(points);
        };
        refuses("to_pixels", {1, 2}, [&](In v) {
            Pixel pixels[count];
            some_map().to_pixels(view_with(v.point3()), pixels);
            return is_finite(pixels[at]);
        });
        refuses("cells_at", {1, 2}, [&](In v) {
            CellId cells[count]{};
            return some_grid().cells_at(view_with(v.point3()), cells)[at] != no_cell;
        });
        const float good[Parts] = {1, 2};
        refuses("sweep", good, [&](In v) {
            RadarBlip blips[count];
            return some_radar().sweep(view_with(v.point3()), blips).size() == count;
        });
    }
}

}  // namespace

int main() {
    for (const auto topic : {core, pings_and_alerts, map, pointer, grid, overlay, radar, batches<float, 2>,
                             batches<float, 3>, batches<double, 3>}) {
        topic();
    }
    return failures == 0 ? 0 : 1;
}
