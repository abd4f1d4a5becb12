// Writes a grid's labels, which have fixed places, where no mark or callout has taken the room (SCENE-2).
#pragma once

#include "../base/on_use.hpp"
#include "painter.hpp"

namespace tacmap::detail {

/// What labels do about the room of their scene. It borrows the room.
struct LabelRoom {
    Room* room = nullptr;  ///< With none, every label is written.
    bool only_takes = false;
};

/// A sink for the text commands of labels. It passes on those that have room, over their edge.
template <class = OnUse>
class BasicLabelWriter {
public:
    BasicLabelWriter(Output output, float ui_scale, const Frame& frame, Color edge_color, LabelRoom room)
        : canvas_(output, ui_scale, frame), edge_color_(edge_color), room_(room), measure_(output.font()) {}

    const TextMeasure& measure() const { return measure_; }

    void operator()(const DrawCommand& command) const { write(command.text, command.layer); }

    void write(const TextCommand& label, Layer layer) const {
        if (room_.room != nullptr) {
            const Vec half = Vec{measure_.width_of(label.text), 1} * mul(wide(label.size), 0.5);
            const Box box{to_vec(label.pixel) - half, to_vec(label.pixel) + half};
            if (room_.only_takes) return room_.room->take(box);
            if (!room_.room->is_free(box)) return;
        }
        send_with_edge(canvas_, label, {layer, label.color}, edge_under(edge_color_, label.color));
    }

private:
    Canvas canvas_;
    Color edge_color_;
    LabelRoom room_;
    TextMeasure measure_;
};
using LabelWriter = BasicLabelWriter<>;

}  // namespace tacmap::detail
