// view.* and controller.*
#include "session.hpp"

namespace adapter {

namespace {

/// The adapter is the host, so it owns the view that the controller moves.
struct ControlledMap {
    MapController controller;
    MapView view{{0, 0, 100, 100}, {0, 0, 100, 100}};
};

HostId pointer_of(const In& in) { return get_or(in["pointer"], HostId{0}); }

void add_navigation(Operations& table) {
    table["view.zoom_at"] = [](Session&, const In& in) {
        const auto range = get<std::optional<ZoomRange>>(in["zoom_range"]);
        const MapView view =
            accepted(zoom_at(get<MapView>(in["view"]), get<Pixel>(in["pixel"]), in["factor"].real(), range));
        return object({{"center", view.center}, {"zoom", view.zoom}});
    };
    table["view.pan"] = [](Session&, const In& in) {
        const MapView view = accepted(pan(get<MapView>(in["view"]), get<Pixel>(in["from"]), get<Pixel>(in["to"])));
        return object({{"center", view.center}});
    };
    table["view.keep_on_map"] = [](Session&, const In& in) {
        return object({{"center", accepted(keep_on_map(get<MapView>(in["view"]))).center}});
    };
    table["view.span"] = [](Session&, const In& in) {
        return object({{"zoom", accepted(show_span(get<MapView>(in["view"]), in["span"].real())).zoom}});
    };
    table["view.nearest_copy"] = [](Session&, const In& in) {
        const auto wrap = get<WrapPeriod>(in["wrap"]);
        return object(
            {{"point", accepted(nearest_copy(get<WorldPoint>(in["point"]), get<WorldPoint>(in["from"]), wrap))}});
    };
}

void add_controller(Operations& table) {
    table["controller.setup"] = [](Session& session, const In& in) {
        accepted(session.part<ControlledMap>().controller.configure(get<MapControllerSettings>(in)));
        return Json{};
    };
    table["controller.set_view"] = [](Session& session, const In& in) {
        session.part<ControlledMap>().view = get<MapView>(in["view"]);
        return Json{};
    };
    table["controller.constrain"] = [](Session& session, const In&) {
        auto& map = session.part<ControlledMap>();
        accepted(map.controller.constrain(map.view));
        return Json{};
    };
    table["controller.wheel"] = [](Session& session, const In& in) {
        auto& map = session.part<ControlledMap>();
        return object_of(accepted(map.controller.wheel(map.view, get<Pixel>(in["pixel"]), in["notches"].real())));
    };
    table["controller.pinch"] = [](Session& session, const In& in) {
        auto& map = session.part<ControlledMap>();
        return object_of(accepted(map.controller.pinch(map.view, get<Pixel>(in["pixel"]), in["factor"].real())));
    };
    table["controller.press"] = [](Session& session, const In& in) {
        auto& map = session.part<ControlledMap>();
        return object_of(accepted(map.controller.press(map.view, get<Pixel>(in["pixel"]), pointer_of(in))));
    };
    table["controller.move"] = [](Session& session, const In& in) {
        auto& map = session.part<ControlledMap>();
        return object_of(accepted(map.controller.move(map.view, get<Pixel>(in["pixel"]), pointer_of(in))));
    };
    table["controller.release"] = [](Session& session, const In& in) {
        return object_of(session.part<ControlledMap>().controller.release(pointer_of(in)));
    };
    table["controller.cancel"] = [](Session& session, const In&) {
        session.part<ControlledMap>().controller.cancel();
        return Json{};
    };
    table["controller.state"] = [](Session& session, const In&) {
        const auto& map = session.part<ControlledMap>();
        return object({{"state", map.controller.state()}, {"center", map.view.center}, {"zoom", map.view.zoom}});
    };
}

void add_motion(Operations& table) {
    table["controller.update"] = [](Session& session, const In& in) {
        auto& map = session.part<ControlledMap>();
        accepted(map.controller.update(map.view, get<Millis>(in["now"])));
        return Json{};
    };
    table["controller.is_moving"] = [](Session& session, const In&) {
        return object({{"moving", session.part<ControlledMap>().controller.is_moving()}});
    };
    table["controller.ease_wheel"] = [](Session& session, const In& in) {
        auto& map = session.part<ControlledMap>();
        return object_of(accepted(map.controller.ease_wheel(map.view, get<Pixel>(in["pixel"]), in["notches"].real())));
    };
    table["controller.fly_to"] = [](Session& session, const In& in) {
        auto& map = session.part<ControlledMap>();
        accepted(map.controller.fly_to(map.view, get<WorldPoint>(in["center"]), in["zoom"].real(),
                                       get<Millis>(in["now"]), get<Millis>(in["duration_ms"])));
        return Json{};
    };
    table["controller.fly_to_bounds"] = [](Session& session, const In& in) {
        auto& map = session.part<ControlledMap>();
        accepted(map.controller.fly_to_bounds(map.view, get<Bounds>(in["bounds"]), get<Millis>(in["now"]),
                                              get<Millis>(in["duration_ms"])));
        return Json{};
    };
    table["controller.fly_to_route"] = [](Session& session, const In& in) {
        auto& map = session.part<ControlledMap>();
        const auto points = get<std::vector<WorldPoint>>(in["points"]);
        accepted(map.controller.fly_to_route(map.view, points, get<Millis>(in["now"]), get<Millis>(in["duration_ms"])));
        return Json{};
    };
}

void add_gamepad(Operations& table) {
    table["controller.steer"] = [](Session& session, const In& in) {
        auto& map = session.part<ControlledMap>();
        const auto steer = [&](const auto&... layout) {
            return map.controller.steer(map.view, get<PadInput>(in["input"]), get<Millis>(in["now"]),
                                        get_or(in["scene"], MarkScene{}), layout...);
        };
        accepted(get_or(in["in_layout"], false) ? steer(layout_of(session)) : steer());
        return Json{};
    };
    table["controller.step"] = [](Session& session, const In& in) {
        auto& map = session.part<ControlledMap>();
        const auto step = [&](const auto&... layout) {
            return map.controller.step(map.view, in["right"].real(), in["up"].real(), get<Millis>(in["now"]),
                                       get<MarkScene>(in["scene"]), layout...);
        };
        accepted(get_or(in["in_layout"], false) ? step(layout_of(session)) : step());
        return Json{};
    };
    table["controller.reticle"] = [](Session& session, const In&) {
        const auto& map = session.part<ControlledMap>();
        return object_of(map.controller.reticle(accepted(MapProjection::create(map.view))));
    };
}

}  // namespace

static void add_view_operations(Operations& table) {
    add_navigation(table);
    add_controller(table);
    add_motion(table);
    add_gamepad(table);
}

static const Family view_family(add_view_operations);

}  // namespace adapter
