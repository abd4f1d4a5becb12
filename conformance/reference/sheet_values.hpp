// Reads a sheet from a request.
#pragma once

#include "read.hpp"

namespace tacmap {
constexpr auto names_of(SheetLetters) { return adapter::listed("columns", "rows"); }
}  // namespace tacmap

namespace adapter {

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
