// layout.*
#include <optional>
#include <vector>

#include "commands.hpp"
#include "drawn_scene.hpp"
#include "session.hpp"

namespace adapter {

namespace {

struct LayoutPart {
    MarkLayout<4096> layout;
    MarkScene scene;
    /// That of the last update. Before the first nothing shows, so any will do.
    MapProjection map = *MapProjection::create({{0, 0, 1, 1}, {0, 0, 1, 1}});
};

Json update_layout(Session& session, const In& in) {
    auto& [layout, scene, map] = session.part<LayoutPart>();
    const auto now = get<Millis>(in["now"]);
    map = projection_of(in["view"]);
    const LayoutReport report = in["scene"].absent() ? layout.update(map, scene, now)
                                                     : layout.update(map, DrawnScene(session, in).scene(), now);
    std::vector<PlacedMark> placed;
    for (std::size_t i = 0; i < layout.size(); ++i) placed.push_back(layout[i]);
    return object({{"placed", array(placed)}, {"left_out", report.left_out}, {"repeated_ids", report.repeated_ids}});
}

}  // namespace

static void add_layout_operations(Operations& table) {
    scene_readers().push_back([](Session& session, const In& parts, MapScene& scene) {
        if (!get_or(parts["layout"], false)) return;
        const auto& part = session.part<LayoutPart>();
        scene.marks = {part.scene, part.layout};
    });
    table["layout.setup"] = [](Session& session, const In& in) {
        auto& layout = session.part<LayoutPart>().layout;
        accepted(layout.configure(get<LayoutSettings>(in)));
        layout.clear();
        return Json{};
    };
    table["layout.marks"] = [](Session& session, const In& in) {
        session.part<LayoutPart>().scene = get<MarkScene>(in["scene"]);
        return Json{};
    };
    table["layout.update"] = update_layout;
    table["layout.find"] = [](Session& session, const In& in) {
        const auto& [layout, scene, map] = session.part<LayoutPart>();
        const auto id = get<HostId>(in["id"]);
        std::vector<HostId> members(layout.members_of(id, {}));
        layout.members_of(id, members);
        return object({{"mark", layout.find(id)}, {"members", array(members)}});
    };
    table["layout.draw"] = [](Session& session, const In& in) {
        const auto& [layout, scene, map] = session.part<LayoutPart>();
        CommandList commands(in["layers"]);
        draw_marks(map, scene, layout, commands);
        return object({{"commands", commands.json()}});
    };
    table["layout.hover"] = [](Session& session, const In& in) {
        const auto& [layout, scene, map] = session.part<LayoutPart>();
        return object(
            {{"id", accepted(mark_under(map, scene, layout, get<Pixel>(in["pixel"]), get_or(in["reach"], 0.0F)))}});
    };
    table["layout.box"] = [](Session& session, const In& in) {
        const auto& [layout, scene, map] = session.part<LayoutPart>();
        std::vector<HostId> ids(layout.size());
        ids.resize(marks_in_box(map, scene, layout, get<Pixel>(in["from"]), get<Pixel>(in["to"]), ids));
        return object({{"ids", array(ids)}});
    };
}

const MarkLayout<4096>& layout_of(Session& session) { return session.part<LayoutPart>().layout; }

static const Family layout_family(add_layout_operations);

}  // namespace adapter
