// A sink, a list or a mesh behind one type, so that drawing code is no template.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../../core/draw.hpp"
#include "../../core/font.hpp"
#include "../base/on_use.hpp"
#include "../geometry/frame.hpp"

namespace tacmap {

class DrawList;
template <class Index>
class Mesh;

namespace detail {

template <class>
class BasicMeshWriter;
using MeshWriter = BasicMeshWriter<OnUse>;

/// `opacity` is from 0 to 1. The new alpha is rounded to nearest.
inline Color faded(Color color, double opacity) {
    const double plus_half = mul(wide(color.a), opacity) + 0.5;
    color.a = static_cast<std::uint8_t>(plus_half);
    return color;
}

inline Color transparent(Color color) { return {color.r, color.g, color.b, 0}; }

/// A sink gets a longer line in pieces, each of which begins where the one before ended (DRAW-14).
inline constexpr std::size_t most_piece_points = 256;

TACMAP_DETAIL_BEGIN_UNION

/// The points of such a piece: finite, and each unlike the one before.
struct Piece {
    std::size_t count = 0;
    union {  // So that the spare room is not cleared.
        Pixel points[most_piece_points];
    };

    Piece() {}  // NOLINT(clang-analyzer-optin.cplusplus.UninitializedObject)

    /// Begins the next piece.
    void go_on() {
        points[0] = points[count - 1];
        count = 1;
    }
};

TACMAP_DETAIL_END_UNION

inline constexpr Frame no_frame{};

/// A circle in pixels, as a polygon of circle_steps sides that runs clockwise.
struct Bend {
    Pixel center;
    float radius = 0;  ///< Zero for none.
};

/// What a list or a mesh is told beside a command.
struct Delivery {
    const Frame* frame = &no_frame;  ///< What a sprite or a text is clipped to.
    bool is_piece = false;           ///< The points of this line are those of a Piece.
    bool resumes = false;            ///< A piece came before it.
    bool goes_on = false;            ///< Another piece follows.
    Bend bend{};  ///< The points of this line are its corners, in order, except perhaps the first and the last.
};

template <class Sink>
inline constexpr bool is_mesh = false;
template <class Index>
inline constexpr bool is_mesh<Mesh<Index>> = true;

template <class Sink>
inline constexpr bool is_sink = std::is_invocable_v<Sink&, const DrawCommand&>;

/// What with_font() gives. It holds a temporary sink, and borrows any other.
template <class Sink>
struct SinkWithFont {
    Font font;
    Sink sink;

    void operator()(const DrawCommand& command) { sink(command); }
};

template <class Sink>
inline constexpr bool has_font = false;
template <class Sink>
inline constexpr bool has_font<SinkWithFont<Sink>> = true;

/// It borrows the sink.
class Output {
public:
    template <class Sink, class = std::enable_if_t<!std::is_same_v<std::remove_const_t<Sink>, Output>>>
    Output(Sink& sink) : send_(&send_to<Sink>) {
        static_assert(is_sink<Sink>,
                      "a draw call's last argument is a Mesh or a DrawList itself (not const, and not a pointer such "
                      "as &mesh), or a function that takes a const tacmap::DrawCommand&");
        if constexpr (std::is_function_v<Sink>) {
            function_ = reinterpret_cast<void (*)()>(&sink);
        } else {
            object_ = __builtin_addressof(sink);
        }
        if constexpr (is_mesh<Sink>) {
            mesh_ = &sink.triangulator_.writer;
            font_ = &sink.triangulator_.font;
            sink.triangulator_.writer.forget_absent_images();
        } else if constexpr (std::is_same_v<Sink, DrawList>) {
            font_ = &sink.font_;
        } else if constexpr (has_font<Sink>) {
            font_ = &sink.font;
        }
    }

    void send(const DrawCommand& command, const Delivery& delivery) const { send_(*this, command, delivery); }

    /// Null unless the output is a mesh, which may then be written with no command in between.
    MeshWriter* mesh() const { return mesh_; }

    /// What its texts will be written in. It has no glyphs if the host has not said.
    const Font& font() const { return *font_; }

private:
    template <class Sink>
    static void send_to([[maybe_unused]] const Output& output, [[maybe_unused]] const DrawCommand& command,
                        [[maybe_unused]] const Delivery& delivery) {
        if constexpr (!is_sink<Sink>) {
            // The constructor has named the mistake.
        } else if constexpr (std::is_function_v<Sink>) {
            reinterpret_cast<Sink*>(output.function_)(command);
        } else if constexpr (is_mesh<Sink>) {
            output.object<Sink>().triangulator_.take(command, delivery);
        } else if constexpr (std::is_same_v<Sink, DrawList>) {
            output.object<Sink>().writer_.take(command, delivery);
        } else {
            output.object<Sink>()(command);
        }
    }

    template <class Sink>
    Sink& object() const {
        return *static_cast<Sink*>(const_cast<void*>(object_));
    }

    const void* object_ = nullptr;
    void (*function_)() = nullptr;
    void (*send_)(const Output&, const DrawCommand&, const Delivery&);
    MeshWriter* mesh_ = nullptr;
    const Font* font_ = &no_font;
};

}  // namespace detail

}  // namespace tacmap
