// marks.draw, marks.draw_screen, marks.validate and marks.class
#include "commands.hpp"
#include "session.hpp"

namespace adapter {

static void add_mark_operations(Operations& table) {
    scene_readers().push_back([](Session&, const In& parts, MapScene& scene) {
        if (!parts["marks"].absent()) scene.marks = get<MarkScene>(parts["marks"]);
    });
    table["marks.draw"] = [](Session&, const In& in) {
        CommandList commands(in["layers"]);
        draw_marks(projection_of(in["view"]), get<MarkScene>(in["scene"]), commands);
        return object({{"commands", commands.json()}});
    };
    table["marks.draw_screen"] = [](Session&, const In& in) {
        CommandList commands;
        draw_marks_on_screen(get<std::optional<Camera>>(in["camera"]), get<ScreenView>(in), get<MarkScene>(in["scene"]),
                             commands);
        return object({{"commands", commands.json()}});
    };
    table["marks.validate"] = [](Session&, const In& in) {
        accepted(validate(get<MarkStyle>(in["style"])));
        return Json{};
    };
    table["marks.class"] = [](Session&, const In& in) {
        const std::optional<ClassMark> mark =
            class_mark(get<ContactClass>(in["class"]), get<Allegiance>(in["allegiance"]), get<Color>(in["team_color"]),
                       get<ClassMarkStyle>(in["style"]));
        return object({{"mark", mark}});
    };
}

static const Family mark_family(add_mark_operations);

}  // namespace adapter
