// What picking asks of any icon on the map, a contact's or a mark's: whether it shows, and whether it is in reach.
#pragma once

#include <cstdint>

#include "../base/maybe.hpp"
#include "../draw/canvas.hpp"
#include "../marks/pick.hpp"

namespace tacmap::detail {

struct IconSquare {
    Vec center;
    double size;
    float turn;  ///< In degrees.
};

enum class IconKind : std::uint8_t { plain, sprite, arrow };

/// Some of a square is in the frame. A mesh draws just that part (PICK-2).
inline bool shows_in(const Frame& frame, const IconSquare& square) {
    const auto [center, size, turn] = square;
    if (size > frame.slack() && frame.surrounds(center, size)) return true;
    // A square that dwarfs the frame is too coarse to cut, so an upright one is first brought near it.
    if (turn == 0 && size > mul(frame.reach, 0x1p20)) {
        Corners part = Box{center, center}.grown(mul(size, 0.5)).within(frame.box().grown(frame.reach)).corners();
        frame.clip(part);
        return !part.empty();
    }
    Corners corners = TurnedRect{center, Vec{size, size} * 0.5, right_at(wide(turn))}.corners();
    frame.clip(corners);
    return !corners.empty();
}

/// An arrow gives no command if its frame is too small or too far out to hold it, and a sprite in a box may give none.
/// So for those two, `draw(output)` is tried.
template <class Draw>
bool can_be_seen(const Frame& frame, const IconSquare& square, IconKind kind, const Draw& draw) {
    if (kind != IconKind::arrow && !shows_in(frame, square)) return false;
    if (kind == IconKind::plain || (kind == IconKind::sprite && frame.round)) return true;
    bool gives_a_command = false;
    auto note = [&gives_a_command](const DrawCommand& /*command*/) { gives_a_command = true; };
    draw(Output(note));
    return gives_a_command;
}

/// An edge arrow of a `size` holds the cursor. Its centre is `offset` from that, and it points along `way`. It is
/// twice its size long and wide, and a mark's dart lies within it (PICK-3).
inline bool arrow_holds(Vec offset, Vec way, double size) {
    const double behind_tip = size + dot(offset, way);
    const double aside = magnitude(dot(offset, {-way.y, way.x}));
    return behind_tip <= mul(size, 2.0) && mul(aside, 2.0) <= behind_tip;
}

/// An icon's `offset` from the cursor, if its square is within `reach` of that. It is zero for an arrow, which has a
/// `way`, that holds the cursor.
inline Maybe<Vec> offset_in_reach(Vec offset, const Maybe<Vec>& way, double size, double reach) {
    if (way && arrow_holds(offset, *way, size)) return Vec{};
    if (is_in_reach(offset, mul(size, 0.5), reach)) return offset;
    return std::nullopt;
}

}  // namespace tacmap::detail
