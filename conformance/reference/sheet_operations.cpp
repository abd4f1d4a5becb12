// sheet.*
#include "commands.hpp"
#include "session.hpp"

namespace adapter {

static Sheet sheet_of(const In& in) {
    const auto settings = get<SheetSettings>(in);
    return accepted(Sheet::create(get<Bounds>(in["bounds"]), settings));
}

static void add_sheet_operations(Operations& table) {
    scene_readers().push_back([](Session&, const In& parts, MapScene& scene) {
        const In part = parts["sheet"];
        if (!part.absent()) scene.sheet = {sheet_of(part["sheet"]), get<SheetStyle>(part["style"])};
    });
    table["sheet.size"] = [](Session&, const In& in) {
        const Sheet sheet = sheet_of(in["sheet"]);
        return object({{"columns", sheet.columns()}, {"rows", sheet.rows()}});
    };
    table["sheet.label"] = [](Session&, const In& in) {
        return object({{"label", accepted(sheet_of(in["sheet"]).label_at(get<WorldPoint>(in["point"])))}});
    };
    table["sheet.parse"] = [](Session&, const In& in) {
        return object({{"center", accepted(sheet_of(in["sheet"]).parse(in["text"].text()))}});
    };
    table["sheet.draw"] = [](Session&, const In& in) {
        CommandList commands;
        draw_sheet(projection_of(in["view"]), sheet_of(in["sheet"]), get<SheetStyle>(in["style"]), commands);
        return object({{"commands", commands.json()}});
    };
}

static const Family sheet_family(add_sheet_operations);

}  // namespace adapter
