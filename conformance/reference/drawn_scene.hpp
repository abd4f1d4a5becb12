// The scene of a request that draws the minimap, whatever it draws to.
#pragma once

#include "session.hpp"

namespace adapter {

/// Reads `now`, `view`, `scene` and `only`, and plays the host that resolves live keys.
class DrawnScene {
public:
    DrawnScene(Session& session, const In& in) : DrawnScene(session, in, get<Millis>(in["now"])) {}
    DrawnScene(Session& session, const In& in, Millis now)
        : session_(session), now_(now), projection_(projection_of(in["view"])) {
        const In parts = in["scene"];
        read_paired(parts, scene_);
        read_live(parts["live"]);
        for (const SceneReader read_more : scene_readers()) read_more(session, parts, scene_);
        if (in["only"].absent()) return;
        layers_ = {};
        for (const Layer layer : get<std::vector<Layer>>(in["only"])) layers_ = layers_.with({layer});
    }
    DrawnScene(const DrawnScene&) = delete;
    DrawnScene& operator=(const DrawnScene&) = delete;

    template <class Sink>
    void draw(Sink& sink) {
        session_.minimap.draw(projection_, scene_, now_, layers_, sink);
    }

    const MapProjection& projection() const { return projection_; }
    const MapScene& scene() const { return scene_; }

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
    Layers layers_ = Layers::all();
    std::map<HostId, LivePose> poses_;
    std::vector<HostId> resolved_;
};

}  // namespace adapter
