// client.draw
#include "camera_values.hpp"
#include "commands.hpp"
#include "scene_values.hpp"
#include "view_values.hpp"

namespace adapter {

static void read(const In& in, MapSurface& surface) {
    read(in["image"], surface.image);
    read_if(in["color"], surface.color);
}

static void read(const In& in, GridStyle& style) {
    read_if(in["divisions"], style.divisions);
    read_if(in["labels"], style.labels);
    read_if(in["line_color"], style.line_color);
    read_if(in["label_color"], style.label_color);
    read_if(in["label_size"], style.label_size);
}

namespace {

struct LivePose {
    std::optional<WorldPoint> position;
    std::optional<float> heading;
};

std::map<HostId, LivePose> poses_of(const In& live) {
    std::map<HostId, LivePose> poses;
    if (live.absent()) return poses;
    for (const In& item : live.items()) {
        LivePose& pose = poses[item["key"].id()];
        read_if(item["position"], pose.position);
        read_if(item["heading"], pose.heading);
    }
    return poses;
}

Json draw(Session& session, const In& in) {
    const In parts = in["scene"];
    MapScene scene;
    read(parts["terrain"], scene.terrain);
    read_if(parts["cover"], scene.terrain_cover);
    read(parts["fog"], scene.fog);
    read(parts["grid"], scene.grid);
    read_if(parts["viewer"], scene.viewer);
    read(parts["camera"], scene.camera);
    read_if(parts["ground_height"], scene.ground_height);
    read_if(parts["outline_color"], scene.outline.color);
    read_if(parts["ping_model_size"], scene.ping_look.model_size);
    const auto contacts = get_or(parts["contacts"], std::vector<Contact>{});
    scene.contacts = contacts;
    for (const SceneReader read_more : scene_readers()) read_more(session, parts, scene);

    std::map<HostId, LivePose> poses = poses_of(parts["live"]);
    std::vector<HostId> resolved;
    scene.live.position = [&](HostId key) { return poses[resolved.emplace_back(key)].position; };
    scene.live.heading = [&](HostId key) { return poses[resolved.emplace_back(key)].heading; };

    CommandList commands(in["layers"]);
    session.minimap.draw(projection_of(in["view"]), scene, get<Millis>(in["now"]), commands);
    return object({{"commands", commands.json()}, {"resolved", array(resolved)}});
}

}  // namespace

static void add_draw_operations(Operations& table) { table["client.draw"] = draw; }

static const Family draw_family(add_draw_operations);

}  // namespace adapter
