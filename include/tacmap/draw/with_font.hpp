// Tells tacmap which font a sink writes in.
#pragma once

#include <type_traits>
#include <utility>

#include "../core/font.hpp"
#include "../detail/output/output.hpp"

namespace tacmap {

/// Wraps a function that draws its own text, so that a draw call places texts by their exact widths (FONT-6).
/// The result borrows the glyphs, and the sink unless that is a temporary.
template <class Sink>
auto with_font(const Font& font, Sink&& sink) {
    using Plain = std::remove_reference_t<Sink>;
    static_assert(!detail::is_mesh<Plain> && !std::is_same_v<Plain, DrawList>,
                  "a Mesh takes its font in its Atlas, and a DrawList in its constructor");
    return detail::SinkWithFont<Sink>{detail::or_no_font(font), std::forward<Sink>(sink)};
}

}  // namespace tacmap
