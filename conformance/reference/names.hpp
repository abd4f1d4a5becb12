// names_of() gives the protocol's names for an enumeration, in the order of its values. Those that are the enumerators'
// own names are generated.
#pragma once

#include <array>
#include <tacmap/tacmap.hpp>

namespace adapter {

using namespace tacmap;

template <class... Texts>
constexpr auto listed(Texts... texts) {
    return std::array<const char*, sizeof...(Texts)>{texts...};
}

constexpr auto names_of(Axis) { return listed("+x", "-x", "+y", "-y", "+z", "-z"); }

}  // namespace adapter
