// A sink, a list or a mesh behind one type, so that drawing code is no template.
#pragma once

#include <type_traits>

#include "../../core/draw.hpp"
#include "../geometry/frame.hpp"

namespace tacmap {

class DrawList;
template <class Index>
class Mesh;

namespace detail {

/// What a list or a mesh is told beside a command.
struct Delivery {
    const Frame* frame = nullptr;  ///< What a sprite is clipped to.
    bool resumes = false;  ///< This is a later piece of a line, and begins with the last point of the one before.
    bool goes_on = false;  ///< Another piece follows.
};

template <class Sink>
inline constexpr bool is_mesh = false;
template <class Index>
inline constexpr bool is_mesh<Mesh<Index>> = true;

/// It borrows the sink.
class Output {
public:
    template <class Sink, class = std::enable_if_t<!std::is_same_v<std::remove_const_t<Sink>, Output>>>
    Output(Sink& sink) : send_(&send_to<Sink>), clips_sprites_(is_mesh<Sink>) {
        if constexpr (std::is_function_v<Sink>) {
            function_ = reinterpret_cast<void (*)()>(&sink);
        } else {
            object_ = __builtin_addressof(sink);
        }
    }

    void send(const DrawCommand& command, const Delivery& delivery) const { send_(*this, command, delivery); }
    bool clips_sprites() const { return clips_sprites_; }

private:
    template <class Sink>
    static void send_to(const Output& output, const DrawCommand& command, [[maybe_unused]] const Delivery& delivery) {
        if constexpr (std::is_function_v<Sink>) {
            reinterpret_cast<Sink*>(output.function_)(command);
        } else if constexpr (is_mesh<Sink> || std::is_same_v<Sink, DrawList>) {
            static_cast<Sink*>(const_cast<void*>(output.object_))->take(command, delivery);
        } else {
            (*static_cast<Sink*>(const_cast<void*>(output.object_)))(command);
        }
    }

    const void* object_ = nullptr;
    void (*function_)() = nullptr;
    void (*send_)(const Output&, const DrawCommand&, const Delivery&);
    bool clips_sprites_;
};

}  // namespace detail

}  // namespace tacmap
