// panel.*
#include "commands.hpp"
#include "radar_values.hpp"
#include "session.hpp"

namespace adapter {
namespace {

RadarProjection projection_of(const RadarWorld& world) { return accepted(RadarProjection::create(world.viewer)); }

RadarScene scene_of(const RadarWorld& world) {
    const auto describe_object = [&world](std::size_t i) { return radar_contact(world.objects[i], world.viewer); };
    return {{PointView::of(world.objects, &RadarObject::position), describe_object},
            world.cell,
            world.show_coordinates,
            RadarSkin{}};
}

Json set_scene(Session& session, const In& in) {
    RadarWorld world;
    read(in["viewer"], world.viewer);
    read(in["objects"], world.objects);
    for (RadarObject& thing : world.objects) thing.behavior = thing.behavior.value_or(RadarBehavior::show_always);
    read(in["cell"], world.cell);
    read_if(in["show_coordinates"], world.show_coordinates);
    projection_of(world);  // Refuses a bad viewer now, rather than at a later step.
    session.radar = world;
    return {};
}

void add_pointer_operations(Operations& table) {
    table["panel.move"] = [](Session& session, const In& in) {
        const auto cursor = get<std::optional<Pixel>>(in["cursor"]);
        return object(
            {{"consumed", session.panel.move(projection_of(session.radar), scene_of(session.radar), cursor).consumed}});
    };
    table["panel.press"] = [](Session& session, const In& in) {
        const auto cursor = get<Pixel>(in["cursor"]);
        const PanelResult result = session.panel.press(projection_of(session.radar), scene_of(session.radar), cursor);
        return object({{"consumed", result.consumed}, {"selected", result.selected}});
    };
    table["panel.release"] = [](Session& session, const In&) {
        const PanelResult result = session.panel.release();
        return object({{"consumed", result.consumed}, {"moved", result.moved}});
    };
}

}  // namespace

static void add_panel_operations(Operations& table) {
    add_pointer_operations(table);
    table["panel.scene"] = set_scene;
    table["panel.setup"] = [](Session& session, const In& in) {
        accepted(session.panel.set_root(get<WholeSize>(in["root"]), get_or(in["ui_scale"], 1.0F)));
        return Json{};
    };
    table["panel.update"] = [](Session& session, const In& in) {
        const auto now = get<Millis>(in["now"]);
        return object({{"updated", session.panel.update(projection_of(session.radar), scene_of(session.radar), now)}});
    };
    table["panel.lock"] = [](Session& session, const In& in) {
        session.panel.set_locked(in["locked"].boolean());
        return Json{};
    };
    table["panel.restore"] = [](Session& session, const In& in) {
        session.panel.restore(get<WholePixel>(in["position"]));
        return Json{};
    };
    table["panel.select"] = [](Session& session, const In& in) {
        session.panel.select(get<std::optional<HostId>>(in["id"]));
        return Json{};
    };
    table["panel.generation"] = [](Session& session, const In&) {
        session.panel.begin_generation();
        return Json{};
    };
    table["panel.state"] = [](Session& session, const In&) {
        const RadarPanel& panel = session.panel;
        return object({{"position", panel.position()},
                       {"locked", panel.locked()},
                       {"dragging", panel.dragging()},
                       {"hovered", panel.hovered()},
                       {"selected", panel.selected()}});
    };
    table["panel.draw"] = [](Session& session, const In& in) {
        CommandList commands(in["layers"]);
        session.panel.draw(projection_of(session.radar), scene_of(session.radar), commands);
        return object({{"commands", commands.json()}});
    };
}

static const Family panel_family(add_panel_operations);

}  // namespace adapter
