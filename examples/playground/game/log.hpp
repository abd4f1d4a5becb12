// The playground prints all that tacmap asks of it, and drive.sh reads that.
#pragma once

#include <cmath>
#include <cstdio>
#include <string>
#include <utility>

#include <tacmap/grid.hpp>

#include "../../common/battle.hpp"

namespace demo {

inline void log(const std::string& line) { std::puts(line.c_str()); }

/// Says whether tacmap took a call, and logs the reason if it did not.
template <class T>
bool accepted(const tacmap::Result<T>& result) {
    if (!result) log(std::string("refused: ") + tacmap::describe(result.error()));
    return static_cast<bool>(result);
}

/// Logs a line only when it differs from the last.
class ChangeLog {
public:
    explicit ChangeLog(std::string first) : last_(std::move(first)) {}

    void operator()(const std::string& line) {
        if (std::exchange(last_, line) != line) log(line);
    }

private:
    std::string last_;
};

inline std::string whole(float number) { return std::to_string(std::lround(number)); }
inline std::string pair_of(tacmap::WholePixel pixel) { return std::to_string(pixel.x) + ' ' + std::to_string(pixel.y); }

inline std::string cell_of(WorldPoint point) {
    return tacmap::Grid::create(map_bounds)->label_at(tacmap::clamp_to(map_bounds, point))->c_str();
}

inline std::string place_of(WorldPoint point) { return cell_of(point) + ' ' + whole(point.x) + ' ' + whole(point.y); }

}  // namespace demo
