// The scene of a request that draws the minimap, whatever it draws to.
#pragma once

#include "camera_values.hpp"
#include "grid_values.hpp"
#include "scene_values.hpp"
#include "view_values.hpp"

namespace adapter {

inline void read(const In& in, MapSurface& surface) {
    read(in["image"], surface.image);
    read_if(in["color"], surface.color);
}

inline void read(const In& in, GridStyle& style) {
    read_if(in["divisions"], style.divisions);
    read_if(in["labels"], style.labels);
    read_if(in["line_color"], style.line_color);
    read_if(in["label_color"], style.label_color);
    read_if(in["label_size"], style.label_size);
    read_if(in["line_width"], style.line_width);
    read_if(in["last_column"], style.last_column);
}

/// Reads `now`, `view` and `scene`, and owns what the scene borrows.
class DrawnScene {
public:
    DrawnScene(Session& session, const In& in)
        : session_(session), now_(get<Millis>(in["now"])), projection_(projection_of(in["view"])) {
        const In parts = in["scene"];
        read(parts["background"], scene_.background);
        read(parts["terrain"], scene_.terrain);
        read_if(parts["cover"], scene_.terrain_cover);
        read(parts["fog"], scene_.fog);
        read(parts["grid"], scene_.grid);
        read_if(parts["contacts"], contacts_);
        scene_.contacts = contacts_;
        read_if(parts["viewer"], scene_.viewer);
        read_live(parts["live"]);
        read(parts["camera"], scene_.camera);
        read_if(parts["ground_height"], scene_.ground_height);
        read_if(parts["outline_color"], scene_.outline.color);
        read_if(parts["outline_width"], scene_.outline.width);
        read_if(parts["ping_model_size"], scene_.ping_look.model_size);
        read_if(parts["marker_scale"], scene_.ping_look.marker_scale);
        read_if(parts["tint_model"], scene_.ping_look.tint_model);
        read(parts["edge_inset"], scene_.ping_look.edge_inset);
        for (const SceneReader read_more : scene_readers()) read_more(session, parts, scene_);
    }
    DrawnScene(const DrawnScene&) = delete;
    DrawnScene& operator=(const DrawnScene&) = delete;

    template <class Sink>
    void draw(Sink& sink) {
        session_.minimap.draw(projection_, scene_, now_, sink);
    }

    /// The keys that the host has been asked for, in order.
    const std::vector<HostId>& resolved() const { return resolved_; }

private:
    struct LivePose {
        std::optional<WorldPoint> position;
        std::optional<float> heading;
    };

    void read_live(const In& live) {
        scene_.live.position = [this](HostId key) { return poses_[resolved_.emplace_back(key)].position; };
        scene_.live.heading = [this](HostId key) { return poses_[resolved_.emplace_back(key)].heading; };
        if (live.absent()) return;
        for (const In& item : live.items()) {
            LivePose& pose = poses_[item["key"].id()];
            read_if(item["position"], pose.position);
            read_if(item["heading"], pose.heading);
        }
    }

    Session& session_;
    Millis now_;
    MapProjection projection_;
    MapScene scene_;
    std::vector<Contact> contacts_;
    std::map<HostId, LivePose> poses_;
    std::vector<HostId> resolved_;
};

}  // namespace adapter
