// All that the game needs of the machine that it runs on. sdl.hpp gives it on a desktop, and WebGL does in a browser.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include <tacmap/core/time.hpp>
#include <tacmap/draw/mesh.hpp>

#include "event.hpp"

namespace demo {

using Mesh = tacmap::Mesh<std::uint16_t>;

/// Rows of texels from the top, whose colours are not multiplied by their alpha.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<tacmap::Color> texels;
};

struct Window {
    int width = 1;  ///< In physical pixels, as is every position.
    int height = 1;
    float pixel_ratio = 1;  ///< Physical pixels for each of the system's logical ones.
};

class Platform {
public:
    virtual ~Platform() = default;

    /// These three are asked once a frame.
    virtual Window window() const = 0;
    virtual Sticks sticks() const = 0;
    virtual tacmap::Millis now() = 0;

    /// Makes a texture, or replaces the one with this id. It is filtered linearly, and clamped at its edges.
    virtual void set_texture(tacmap::ImageId texture, const Picture& picture) = 0;
    /// Writes over a part of a texture.
    virtual void update_texture(tacmap::ImageId texture, tacmap::WholePixel corner, const Picture& part) = 0;
    /// Blends each batch's triangles over the window. A batch's indices count from its first vertex.
    virtual void draw(const Mesh& mesh) = 0;

    /// What was saved under a name in this run or an earlier one. Empty if nothing was.
    virtual std::vector<std::uint8_t> load(std::string_view name) = 0;
    /// Says whether the bytes were stored.
    virtual bool save(std::string_view name, tacmap::Span<const std::uint8_t> bytes) = 0;
};

/// The game, as a platform sees it. It prints what happens on standard output.
class App {
public:
    virtual ~App() = default;

    virtual void take(const Event& event) = 0;
    /// Moves the game on, and draws over the whole window.
    virtual void frame() = 0;
};

/// app.cpp defines this. The platform must outlive the game.
std::unique_ptr<App> start(Platform& platform, bool paused);

}  // namespace demo
