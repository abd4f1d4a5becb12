// Generated from schemas/worlds.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

inline adapter::Members members_of(const Floor& value);
inline adapter::Members members_of(const MapTile& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, Building& value);
inline void read(const In& in, Floor& value);
inline void read(const In& in, MapImage& value);
inline void read(const In& in, MapTile& value);
void read(const In& in, TilePyramid& value);  // By hand, with read_paired().

}  // namespace adapter

namespace adapter {

inline void read(const In& in, Building& value) {
    read(in["heights"], value.heights);
    read_if(in["footprint"], value.footprint);
    read_if(in["up_at"], value.up_at);
    read_if(in["down_at"], value.down_at);
}

inline void read(const In& in, Floor& value) {
    read_if(in["index"], value.index);
    read_if(in["bottom"], value.bottom);
    read_if(in["top"], value.top);
    read_if(in["footprint"], value.footprint);
}

inline void read(const In& in, MapImage& value) {
    read(in["bounds"], value.bounds);
    read(in["image"], value.image);
    read_if(in["color"], value.color);
}

inline void read(const In& in, MapTile& value) {
    read(in["level"], value.level);
    read(in["column"], value.column);
    read(in["row"], value.row);
}

inline void read_paired(const In& in, TilePyramid& value) {
    read_if(in["tile_pixels"], value.tile_pixels);
    read_if(in["levels"], value.levels);
    read_if(in["color"], value.color);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const Floor& value) {
    return {
        {"index", value.index},
        {"bottom", value.bottom},
        {"top", value.top},
        {"footprint", value.footprint},
    };
}

inline adapter::Members members_of(const MapTile& value) {
    return {
        {"level", value.level},
        {"column", value.column},
        {"row", value.row},
    };
}

}  // namespace tacmap
