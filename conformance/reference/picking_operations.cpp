// map.hover, map.box, marks.hover and marks.box
#include "session.hpp"

namespace adapter {

static void add_picking_operations(Operations& table) {
    table["map.hover"] = [](Session&, const In& in) {
        const auto contacts = get<std::vector<Contact>>(in["contacts"]);
        return object({{"id", accepted(contact_under(projection_of(in["view"]), contacts, get<Pixel>(in["pixel"]),
                                                     get_or(in["reach"], 0.0F)))}});
    };
    table["map.box"] = [](Session&, const In& in) {
        const auto contacts = get<std::vector<Contact>>(in["contacts"]);
        std::vector<HostId> ids(contacts.size());
        ids.resize(
            contacts_in_box(projection_of(in["view"]), contacts, get<Pixel>(in["from"]), get<Pixel>(in["to"]), ids));
        return object({{"ids", array(ids)}});
    };
    table["marks.hover"] = [](Session&, const In& in) {
        return object({{"id", accepted(mark_under(projection_of(in["view"]), get<MarkScene>(in["scene"]),
                                                  get<Pixel>(in["pixel"]), get_or(in["reach"], 0.0F)))}});
    };
    table["marks.box"] = [](Session&, const In& in) {
        const auto scene = get<MarkScene>(in["scene"]);
        std::vector<HostId> ids(scene.marks.size());
        ids.resize(marks_in_box(projection_of(in["view"]), scene, get<Pixel>(in["from"]), get<Pixel>(in["to"]), ids));
        return object({{"ids", array(ids)}});
    };
}

static const Family picking_family(add_picking_operations);

}  // namespace adapter
