// compass.*
#include "compass_values.hpp"
#include "session.hpp"

namespace adapter {

static void add_compass_operations(Operations& table) {
    table["compass.mark"] = [](Session&, const In& in) {
        const CompassBarSpot spot = accepted(compass_bar_of(in).mark(get<WorldPoint>(in["point"])));
        return object(
            {{"bearing", spot.bearing}, {"distance", spot.distance}, {"x", spot.x}, {"in_view", spot.in_view}});
    };
}

static const Family compass_family(add_compass_operations);

}  // namespace adapter
