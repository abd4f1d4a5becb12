// marks.draw, marks.validate and marks.class
#include "commands.hpp"
#include "mark_values.hpp"
#include "view_values.hpp"

namespace adapter {

static void read(const In& in, ClassMarkStyle& style) {
    read_if(in["interface_unit"], style.interface_unit);
    read_if(in["ally_filter"], style.ally_filter);
    read_if(in["ally"], style.ally);
    read_if(in["enemy"], style.enemy);
    read_if(in["creep"], style.creep);
}

static void add_mark_operations(Operations& table) {
    scene_readers().push_back([](Session& session, const In& parts, MapScene& scene) {
        if (!parts["marks"].absent()) scene.marks = mark_scene_of(parts["marks"], session.part<std::vector<Mark>>());
    });
    table["marks.draw"] = [](Session&, const In& in) {
        std::vector<Mark> marks;
        CommandList commands(in["layers"]);
        draw_marks(projection_of(in["view"]), mark_scene_of(in["scene"], marks), commands);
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
        if (!mark) return object({{"mark", std::nullopt}});
        return object({{"mark", object({{"size", mark->size}, {"color", mark->color}, {"skin_key", mark->skin_key}})}});
    };
}

static const Family mark_family(add_mark_operations);

}  // namespace adapter
