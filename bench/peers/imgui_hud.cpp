// The engine's own loops over a HUD, drawing into Dear ImGui's draw list with its anti-aliasing off.
#include <imgui.h>
#include <imgui_internal.h>

#include <cstddef>
#include <string_view>
#include <vector>

#include "../hud/on_the_map.hpp"

namespace bench::hud {
namespace {

/// Segments that join become one path, as a user of Dear ImGui would have them. Texts are only kept, as the loop's are.
class ByImGui {
public:
    template <class Frame>
    [[gnu::noinline]] void draw(const Frame& frame) {
        list_._ResetForNewFrame();
        list_.PushTextureID(this);
        texts_.clear();
        frame.by_hand(*this);
        end_path();
    }

    bool add_to(Drawn& drawn) const {
        drawn.add(static_cast<std::size_t>(list_.IdxBuffer.Size), [this](std::size_t i) {
            const ImVec2 place = list_.VtxBuffer[list_.IdxBuffer[static_cast<int>(i)]].pos;
            return Pixel{place.x, place.y};
        });
        drawn.texts += texts_.text_count;
        return true;
    }

    void rect(float left, float top, float right, float bottom, Color color) {
        list_.AddRectFilled({left, top}, {right, bottom}, packed(color));
    }

    void sprite(Pixel at, Pixel right, const tacmap::AtlasEntry& image, Color color) {
        const ImVec2 low{image.top_left.u, image.top_left.v}, high{image.bottom_right.u, image.bottom_right.v};
        const float a = right.x - right.y, b = right.x + right.y;
        if (right.y == 0)
            return list_.AddImage(this, {at.x - a, at.y - b}, {at.x + a, at.y + b}, low, high, packed(color));
        list_.AddImageQuad(this, {at.x - a, at.y - b}, {at.x + b, at.y - a}, {at.x + a, at.y + b}, {at.x - b, at.y + a},
                           low, {high.x, low.y}, high, {low.x, high.y}, packed(color));
    }

    void line(Pixel from, Pixel onto, float width, Color color) {
        if (list_._Path.empty() || list_._Path.back().x != from.x || list_._Path.back().y != from.y) {
            end_path();
            list_.PathLineTo({from.x, from.y});
            width_ = width, color_ = packed(color);
        }
        list_.PathLineTo({onto.x, onto.y});
    }

    /// AddCircle() would take a sine for each corner.
    void ring(const std::vector<Pixel>& shape, Pixel at, float radius, float width, Color color) {
        for (const Pixel way : shape) list_.PathLineTo({at.x + way.x * radius, at.y + way.y * radius});
        list_.PathStroke(packed(color), ImDrawFlags_Closed, width);
    }

    void text(std::string_view what, Pixel at, float size, Color color) { texts_.text(what, at, size, color); }

private:
    void end_path() { list_.PathStroke(color_, ImDrawFlags_None, width_); }

    ImDrawListSharedData shared_;
    ImDrawList list_{&shared_};
    Triangles texts_;
    ImU32 color_ = 0;
    float width_ = 1;
};

}  // namespace
}  // namespace bench::hud

void bench::add_imgui_hud_cases() {
    using namespace hud;
    const auto side = [] { return ByImGui(); };
    add_hud_case(whole_frame, "imgui", side);
    for (const auto& units : {squares, sprites_upright, sprites_turned, sprites_turned_round, squares_and_sprites})
        add_hud_case(units, "imgui", side);
    add_hud_case(route, "imgui", side);
    add_hud_case(range_rings, "imgui", side);
}
