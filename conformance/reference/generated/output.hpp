// Generated from schemas/output.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

inline adapter::Members members_of(const ListSize& value);
inline adapter::Members members_of(const MeshBatch& value);
inline adapter::Members members_of(const MeshSize& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, Atlas& value);
inline void read(const In& in, AtlasEntry& value);
inline void read(const In& in, Font& value);
inline void read(const In& in, FontGlyph& value);
inline void read(const In& in, ListSize& value);
inline void read(const In& in, MeshSettings& value);
inline void read(const In& in, MeshSize& value);
inline void read(const In& in, WhiteTexel& value);

}  // namespace adapter

namespace adapter {

inline void read(const In& in, Atlas& value) {
    read_if(in["entries"], value.entries);
    read_if(in["white"], value.white);
    read_if(in["font"], value.font);
}

inline void read(const In& in, AtlasEntry& value) {
    read(in["image"], value.image);
    read(in["texture"], value.texture);
    read_if(in["top_left"], value.top_left);
    read_if(in["bottom_right"], value.bottom_right);
}

inline void read(const In& in, Font& value) {
    read(in["glyphs"], value.glyphs);
    read_if(in["texture"], value.texture);
    read(in["size"], value.size);
    read_if(in["baseline"], value.baseline);
    read_if(in["whole_pixels"], value.whole_pixels);
}

inline void read(const In& in, FontGlyph& value) {
    read(in["code_point"], value.code_point);
    read(in["advance"], value.advance);
    read_if(in["box"], value.box);
    read_if(in["top_left"], value.top_left);
    read_if(in["bottom_right"], value.bottom_right);
}

inline void read(const In& in, ListSize& value) {
    read_if(in["commands"], value.commands);
    read_if(in["points"], value.points);
    read_if(in["uvs"], value.uvs);
    read_if(in["text"], value.text);
}

inline void read(const In& in, MeshSettings& value) {
    read_if(in["absolute_indices"], value.absolute_indices);
    read_if(in["smooth"], value.smooth);
}

inline void read(const In& in, MeshSize& value) {
    read_if(in["vertices"], value.vertices);
    read_if(in["indices"], value.indices);
    read_if(in["batches"], value.batches);
    read_if(in["records"], value.records);
    read_if(in["text"], value.text);
}

inline void read(const In& in, WhiteTexel& value) {
    read(in["texture"], value.texture);
    read(in["uv"], value.uv);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const ListSize& value) {
    return {
        {"commands", value.commands},
        {"points", value.points},
        {"uvs", value.uvs},
        {"text", value.text},
    };
}

inline adapter::Members members_of(const MeshBatch& value) {
    return {
        {"first_vertex", value.first_vertex},
        {"vertex_count", value.vertex_count},
        {"first_index", value.first_index},
        {"index_count", value.index_count},
    };
}

inline adapter::Members members_of(const MeshSize& value) {
    return {
        {"vertices", value.vertices},
        {"indices", value.indices},
        {"batches", value.batches},
        {"records", value.records},
        {"text", value.text},
    };
}

}  // namespace tacmap
