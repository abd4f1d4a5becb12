// Reads the parts of a scene that several families of operations share.
#pragma once

#include <vector>

#include "session.hpp"

namespace adapter {

inline void read(const In& in, Contact& contact) {
    read(in["id"], contact.id);
    read(in["position"], contact.position);
    read_if(in["color"], contact.color);
    read_if(in["size"], contact.size);
    read(in["image"], contact.image);
    read_if(in["heading"], contact.heading);
    read_if(in["edge_marker"], contact.edge_marker);
    read_if(in["upright"], contact.upright);
    read_if(in["edge_look"], contact.edge_look);
}

/// Reads one family's fields of a scene. What the scene borrows is kept in the session.
using SceneReader = void (*)(Session&, const In& parts, MapScene&);

/// A family adds its reader when it adds its operations.
inline std::vector<SceneReader>& scene_readers() {
    static std::vector<SceneReader> readers;
    return readers;
}

}  // namespace adapter
