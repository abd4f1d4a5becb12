// Reads rich marks and their style from a request. Their text stays in the request.
#pragma once

#include <vector>

#include "scene_values.hpp"

namespace adapter {

inline void read(const In& in, DistanceFade& fade) {
    read_if(in["start"], fade.start);
    read_if(in["end"], fade.end);
    read_if(in["scale"], fade.scale);
    read_if(in["alpha"], fade.alpha);
}

inline void read(const In& in, MarkStyle& style) {
    read_if(in["text_size"], style.text_size);
    read_if(in["text_color"], style.text_color);
    read_if(in["distance"]["unit"], style.distance.unit);
    if (const In suffix = in["distance"]["suffix"]; !suffix.absent()) style.distance.suffix = suffix.text();
    read_if(in["height_threshold"], style.height_threshold);
    read_if(in["cue_size"], style.cue_size);
    read_if(in["fade"], style.fade);
}

inline void read(const In& in, Mark& mark) {
    read(in["contact"], mark.contact);
    if (!in["name"].absent()) mark.name = in["name"].text();
    read(in["height"], mark.height);
    read_if(in["priority"], mark.priority);
    read_if(in["show_distance"], mark.show_distance);
    read_if(in["fades"], mark.fades);
}

/// The scene borrows `marks`, which this fills.
inline MarkScene mark_scene_of(const In& in, std::vector<Mark>& marks) {
    marks = get_or(in["marks"], std::vector<Mark>{});
    return {marks, get<std::optional<WorldPoint3>>(in["viewer"]), get<MarkStyle>(in["style"])};
}

}  // namespace adapter
