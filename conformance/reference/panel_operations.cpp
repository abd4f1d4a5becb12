// panel.*
#include "commands.hpp"
#include "session.hpp"

namespace adapter {

void read(const In& in, BlipColor& value) {
    value = get<Color>(in["bright"]);
    read_paired(in, value);
}

namespace {

/// What panel.scene last gave. The host keeps it, and passes it to each call.
struct PanelHost {
    RadarViewer viewer;
    RadarSettings settings;
    std::vector<RadarObject> objects;
    std::vector<RadarContact> contacts;
    std::vector<WorldPoint3> positions;  ///< Of the objects, and then of the contacts.
    RadarScene rest;                     ///< All but the contacts.

    PanelHost() { rest.skin = RadarSkin{}; }

    RadarProjection projection() const { return accepted(RadarProjection::create(viewer, settings)); }

    RadarScene scene() const {
        RadarScene whole = rest;
        whole.contacts = {PointView::of(positions), [this](std::size_t i) { return contact_at(i); }};
        return whole;
    }

    std::optional<RadarContact> contact_at(std::size_t i) const {
        if (i < objects.size()) return radar_contact(objects[i], viewer);
        return contacts[i - objects.size()];
    }
};

Json set_scene(Session& session, const In& in) {
    PanelHost host;
    read(in["viewer"], host.viewer);
    read_if(in["settings"], host.settings);
    read(in["objects"], host.objects);
    for (RadarObject& thing : host.objects) {
        thing.behavior = thing.behavior.value_or(RadarBehavior::show_always);
        host.positions.push_back(thing.position);
    }
    read_if(in["contacts"], host.contacts);
    for (const RadarContact& contact : host.contacts) host.positions.push_back(contact.position);
    read_paired(in, host.rest);
    host.rest.skin = get_or(in["has_skin"], true) ? std::optional(get<RadarSkin>(in["skin"])) : std::nullopt;
    host.projection();  // Refuses a bad viewer or bad settings now, rather than at a later step.
    session.part<PanelHost>() = host;
    return {};
}

void add_radar_layout_operations(Operations& table) {
    table["panel.create"] = [](Session& session, const In& in) {
        session.panel = accepted(RadarPanel::create(get<RadarLayout>(in["layout"])));
        return Json{};
    };
    table["panel.with_diameter"] = [](Session&, const In& in) {
        return object({{"layout", RadarLayout::with_diameter(get<std::int16_t>(in["diameter"]))}});
    };
    table["panel.radar_settings"] = [](Session&, const In& in) {
        const RadarSettings settings = get<RadarLayout>(in["layout"]).radar_settings();
        return object({{"center", settings.center}, {"radius", settings.radius}});
    };
}

void add_pointer_operations(Operations& table) {
    table["panel.move"] = [](Session& session, const In& in) {
        const PanelHost& host = session.part<PanelHost>();
        const auto cursor = get<std::optional<Pixel>>(in["cursor"]);
        return object({{"consumed", session.panel.move(host.projection(), host.scene(), cursor).consumed}});
    };
    table["panel.press"] = [](Session& session, const In& in) {
        const PanelHost& host = session.part<PanelHost>();
        const PanelResult result = session.panel.press(host.projection(), host.scene(), get<Pixel>(in["cursor"]));
        return object({{"consumed", result.consumed}, {"selected", result.selected}, {"locked", result.locked}});
    };
    table["panel.release"] = [](Session& session, const In&) {
        const PanelResult result = session.panel.release();
        return object({{"consumed", result.consumed}, {"moved", result.moved}});
    };
}

}  // namespace

static void add_panel_operations(Operations& table) {
    add_radar_layout_operations(table);
    add_pointer_operations(table);
    table["panel.scene"] = set_scene;
    table["panel.setup"] = [](Session& session, const In& in) {
        accepted(session.panel.set_root(get<WholeSize>(in["root"]), get_or(in["ui_scale"], 1.0F)));
        return Json{};
    };
    table["panel.update"] = [](Session& session, const In& in) {
        const PanelHost& host = session.part<PanelHost>();
        const auto now = get<Millis>(in["now"]);
        return object({{"updated", session.panel.update(host.projection(), host.scene(), now)}});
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
        const PanelHost& host = session.part<PanelHost>();
        CommandList commands(in["layers"]);
        session.panel.draw(host.projection(), host.scene(), commands);
        return object({{"commands", commands.json()}});
    };
}

static const Family panel_family(add_panel_operations);

}  // namespace adapter
