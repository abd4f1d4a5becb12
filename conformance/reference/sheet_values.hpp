// Reads a sheet from a request.
#pragma once

#include <tacmap/tacmap.hpp>

#include "read.hpp"

namespace tacmap {
constexpr auto names_of(SheetLetters) { return adapter::listed("columns", "rows"); }
}  // namespace tacmap

namespace adapter {

inline void read(const In& in, SheetStyle& style) {
    read_if(in["labels"], style.labels);
    read_if(in["line_color"], style.line_color);
    read_if(in["keypad_color"], style.keypad_color);
    read_if(in["label_color"], style.label_color);
    read_if(in["keypad_label_color"], style.keypad_label_color);
    read_if(in["label_size"], style.label_size);
    read_if(in["line_width"], style.line_width);
    read_if(in["least_spacing"], style.least_spacing);
}

inline Sheet sheet_of(const In& in) {
    SheetSettings settings;
    read(in["cell"], settings.cell);
    read_if(in["letters"], settings.letters);
    read_if(in["skip_i"], settings.skip_i);
    read_if(in["first_number"], settings.first_number);
    read_if(in["digits"], settings.digits);
    read_if(in["keypads"], settings.keypads);
    return accepted(Sheet::create(get<Bounds>(in["bounds"]), settings));
}

}  // namespace adapter
