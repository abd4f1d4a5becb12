// The engine's own loop over its units, drawing into Dear ImGui's draw list.
#include <imgui.h>
#include <imgui_internal.h>

#include <cstdint>

#include "../scenes.hpp"

namespace bench {
namespace {

struct ImGuiTarget {
    ImDrawListSharedData shared;
    ImDrawList list{&shared};

    void quad(float left, float top, float right, float bottom, std::uint32_t color) {
        list.AddRectFilled({left, top}, {right, bottom}, color);
    }
};

[[gnu::noinline]] void by_imgui(const Units& units, const tacmap::MapView& view, ImGuiTarget& target) {
    target.list._ResetForNewFrame();
    draw_by_hand(units, view, target);
}

void run_imgui(benchmark::State& state, const Units& units, const tacmap::MapView& view) {
    ImGuiTarget target;
    const auto corner = [&target](std::size_t i) {
        const ImVec2 place = target.list.VtxBuffer[target.list.IdxBuffer[static_cast<int>(i)]].pos;
        return tacmap::Pixel{place.x, place.y};
    };
    check_and_time(
        state, [&] { by_imgui(units, view, target); },
        [&] {
            const double area = area_of(static_cast<std::size_t>(target.list.IdxBuffer.Size), corner);
            return covers_the_units(area, units, view, uncut_tolerance);
        });
}

}  // namespace

void add_imgui_cases() { add_view_cases("imgui", run_imgui); }

}  // namespace bench
