// A range of a map's zoom.
#pragma once

namespace tacmap {

/// A least and a greatest zoom, ends included: those that a player may choose, or those at which a mark shows.
struct ZoomRange {
    float low = 1;
    float high = 16;
};

}  // namespace tacmap
