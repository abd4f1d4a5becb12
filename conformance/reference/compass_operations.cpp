// compass.*
#include "commands.hpp"
#include "session.hpp"

namespace adapter {

static void add_compass_operations(Operations& table) {
    table["compass.mark"] = [](Session&, const In& in) {
        return object_of(accepted(compass_bar_of(in).mark(get<WorldPoint>(in["point"]))));
    };
    table["compass.draw"] = [](Session&, const In& in) {
        const auto marks = get_or(in["marks"], std::vector<CompassMark>{});
        CommandList commands;
        const auto style = get<CompassBarStyle>(in["style"]);
        if (in["scene"].absent()) {
            draw_compass_bar(compass_bar_of(in), marks, style, commands);
        } else {
            draw_compass_bar(compass_bar_of(in), get<MarkScene>(in["scene"]), style, commands);
        }
        return object({{"commands", commands.json()}});
    };
}

static const Family compass_family(add_compass_operations);

}  // namespace adapter
