// panel.*
#include "commands.hpp"
#include "mark_values.hpp"
#include "radar_values.hpp"
#include "session.hpp"

namespace adapter {
namespace {

/// The pixels that the host's own glyphs point to. Copies of a PanelHost share them.
using Glyphs = std::vector<std::shared_ptr<const std::vector<WholePixel>>>;

RadarContact own_contact(const In& in, Glyphs& glyphs) {
    RadarContact contact{in["id"].id(), get<WorldPoint3>(in["position"]), get_or(in["color"], BlipColor{})};
    if (!in["glyph"].absent()) {
        glyphs.push_back(std::make_shared<const std::vector<WholePixel>>(get<std::vector<WholePixel>>(in["glyph"])));
        contact.glyph = *glyphs.back();
    }
    return contact;
}

RadarMark radar_mark(const In& in, Glyphs& glyphs) {
    RadarMark mark{own_contact(in["contact"], glyphs)};
    if (!in["name"].absent()) mark.name = in["name"].text();
    read(in["image"], mark.image);
    read_if(in["size"], mark.size);
    read_if(in["priority"], mark.priority);
    read_if(in["edge_marker"], mark.edge_marker);
    read_if(in["show_height"], mark.show_height);
    read_if(in["show_distance"], mark.show_distance);
    read_if(in["fades"], mark.fades);
    return mark;
}

/// What panel.scene last gave. The host keeps it, and passes it to each call.
struct PanelHost {
    RadarViewer viewer;
    RadarSettings settings;
    std::vector<RadarObject> objects;
    std::vector<RadarContact> contacts;
    std::vector<WorldPoint3> positions;  ///< Of the objects, and then of the contacts.
    std::optional<std::uint32_t> cell;
    bool show_coordinates = true;
    std::optional<RadarSkin> skin = RadarSkin{};
    RadarStyle style;
    std::string footer_text;
    std::vector<RadarMark> marks;
    MarkStyle mark_style;
    Glyphs glyphs;

    RadarProjection projection() const { return accepted(RadarProjection::create(viewer, settings)); }

    RadarScene scene() const {
        const auto describe_one = [this](std::size_t i) { return contact_at(i); };
        return {{PointView::of(positions), describe_one},
                cell,
                show_coordinates,
                skin,
                style,
                footer_text,
                marks,
                mark_style};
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
    for (const In& item : in["contacts"].absent() ? std::vector<In>{} : in["contacts"].items()) {
        host.contacts.push_back(own_contact(item, host.glyphs));
        host.positions.push_back(host.contacts.back().position);
    }
    for (const In& item : in["marks"].absent() ? std::vector<In>{} : in["marks"].items()) {
        host.marks.push_back(radar_mark(item, host.glyphs));
    }
    read_if(in["mark_style"], host.mark_style);
    read(in["cell"], host.cell);
    read_if(in["show_coordinates"], host.show_coordinates);
    host.skin = get_or(in["has_skin"], true) ? std::optional(get<RadarSkin>(in["skin"])) : std::nullopt;
    read_if(in["style"], host.style);
    read_if(in["footer_text"], host.footer_text);
    host.projection();  // Refuses a bad viewer or bad settings now, rather than at a later step.
    session.part<PanelHost>() = host;
    return {};
}

Json layout_fields(const RadarLayout& layout) {
    const CompassLayout& compass = layout.compass;
    return object({{"size", Out::parts(layout.size.width, layout.size.height)},
                   {"face", layout.face},
                   {"footer", layout.footer},
                   {"lock", layout.lock},
                   {"handle", layout.handle},
                   {"compass", object({{"token", Out::parts(compass.token.width, compass.token.height)},
                                       {"north_radius", compass.north_radius},
                                       {"east_radius", compass.east_radius},
                                       {"south_radius", compass.south_radius},
                                       {"west_radius", compass.west_radius}})},
                   {"has_buttons", layout.has_buttons}});
}

void add_layout_operations(Operations& table) {
    table["panel.create"] = [](Session& session, const In& in) {
        session.panel = accepted(RadarPanel::create(get<RadarLayout>(in["layout"])));
        return Json{};
    };
    table["panel.with_diameter"] = [](Session&, const In& in) {
        return object({{"layout", layout_fields(RadarLayout::with_diameter(get<std::int16_t>(in["diameter"])))}});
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
    add_layout_operations(table);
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
