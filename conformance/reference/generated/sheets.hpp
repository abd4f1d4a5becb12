// Generated from schemas/sheets.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(SheetLetters /*any*/) {
    return adapter::listed("columns", "rows");
}

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, SheetSettings& value);
inline void read(const In& in, SheetStyle& value);

}  // namespace adapter

#include "draw.hpp"

namespace adapter {

inline void read(const In& in, SheetSettings& value) {
    read(in["cell"], value.cell);
    read_if(in["letters"], value.letters);
    read_if(in["skip_i"], value.skip_i);
    read_if(in["first_number"], value.first_number);
    read_if(in["digits"], value.digits);
    read_if(in["keypads"], value.keypads);
    read_if(in["whole_columns"], value.whole_columns);
}

inline void read(const In& in, SheetStyle& value) {
    read_if(in["labels"], value.labels);
    read_if(in["line_color"], value.line_color);
    read_if(in["keypad_color"], value.keypad_color);
    read_if(in["label_color"], value.label_color);
    read_if(in["keypad_label_color"], value.keypad_label_color);
    read_if(in["label_size"], value.label_size);
    read_if(in["line_width"], value.line_width);
    read_if(in["least_spacing"], value.least_spacing);
    read_if(in["label_edge_color"], value.label_edge_color);
}

}  // namespace adapter
