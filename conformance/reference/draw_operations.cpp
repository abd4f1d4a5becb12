// client.draw
#include "commands.hpp"
#include "drawn_scene.hpp"

namespace adapter {

static void add_draw_operations(Operations& table) {
    table["client.draw"] = [](Session& session, const In& in) {
        DrawnScene scene(session, in);
        CommandList commands(in["layers"], get_or(in["sources"], false));
        scene.draw(commands);
        return object({{"commands", commands.json()}, {"resolved", array(scene.resolved())}});
    };
}

static const Family draw_family(add_draw_operations);

}  // namespace adapter
