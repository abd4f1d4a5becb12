// Runs the guide's code for Dear ImGui, and works out from ImGui's triangles and textures what a backend would show.
#include <imgui.h>

#include "frame.hpp"

namespace {

constexpr tacmap::ImageId terrain = 7;

struct Texture {
    const tacmap::Color* texels;
    int width, height;
};

/// From 1.92 on, ImGui makes its font's textures while it draws, and a command names the one that it uses.
Texture texture_of(const ImDrawCmd& command) {
#if IMGUI_VERSION_NUM >= 19200
    if (const ImTextureData* font = command.TexRef._TexData)
        return {reinterpret_cast<const tacmap::Color*>(font->Pixels), font->Width, font->Height};
#else
    if (command.TextureId == ImGui::GetIO().Fonts->TexID) {
        const ImFontAtlas& font = *ImGui::GetIO().Fonts;
        return {reinterpret_cast<const tacmap::Color*>(font.TexPixelsRGBA32), font.TexWidth, font.TexHeight};
    }
#endif
    if ((std::uintptr_t)command.GetTexID() != terrain) std::exit(std::printf("A command has an unknown texture\n"));
    return {terrain_texels, 2, 2};
}

void start_imgui() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {side, side};
    io.IniFilename = nullptr;
#if IMGUI_VERSION_NUM >= 19200
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
    unsigned char* texels = nullptr;
    io.Fonts->GetTexDataAsRGBA32(&texels, nullptr, nullptr);
    io.Fonts->SetTexID(texels);
#endif
    ImGui::NewFrame();
}

/// Blends the triangle into `shown`, if it covers the point. Each triangle here has one colour.
void blend(const ImDrawVert& a, const ImDrawVert& b, const ImDrawVert& c, Texture texture, ImVec2 at,
           tacmap::Color& shown) {
    const auto area = [](ImVec2 p, ImVec2 q, ImVec2 r) {
        return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    };
    const float whole = area(a.pos, b.pos, c.pos);
    const float of_a = area(at, b.pos, c.pos) / whole;
    const float of_b = area(a.pos, at, c.pos) / whole;
    const float of_c = 1 - of_a - of_b;
    if (!(of_a > 0 && of_b > 0 && of_c > 0)) return;

    const int column =
        static_cast<int>((of_a * a.uv.x + of_b * b.uv.x + of_c * c.uv.x) * static_cast<float>(texture.width));
    const int row =
        static_cast<int>((of_a * a.uv.y + of_b * b.uv.y + of_c * c.uv.y) * static_cast<float>(texture.height));
    const tacmap::Color texel = texture.texels[row * texture.width + column];
    const ImVec4 tint = ImGui::ColorConvertU32ToFloat4(a.col);
    const float alpha = tint.w * static_cast<float>(texel.a) / 255;
    const auto mix = [&](float under, float over, float share) {
        return static_cast<std::uint8_t>(under + (over * share - under) * alpha);
    };
    shown = {mix(shown.r, texel.r, tint.x), mix(shown.g, texel.g, tint.y), mix(shown.b, texel.b, tint.z)};
}

tacmap::Color color_at(int x, int y) {
    const ImDrawList& list = *ImGui::GetDrawData()->CmdLists[0];
    const ImVec2 off_every_edge{static_cast<float>(x) + 0.4F, static_cast<float>(y) + 0.7F};
    tacmap::Color shown{0, 0, 0};
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
        const ImDrawIdx* indices = list.IdxBuffer.Data + command.IdxOffset;
        for (unsigned i = 0; i < command.ElemCount; i += 3)
            blend(vertices[indices[i]], vertices[indices[i + 1]], vertices[indices[i + 2]], texture_of(command),
                  off_every_edge, shown);
    }
    return shown;
}

}  // namespace

int main() {
    start_imgui();
    const Frame frame(terrain);
    const auto& mesh = frame.mesh;
#include "imgui_guide.inc"
    ImGui::Render();

    int lettered = 0;
    for (int x = 0; x < side; ++x) lettered += color_at(x, 60).r > 220 ? 1 : 0;
    if (lettered == 0) return std::printf("The text is missing\n");
    return check_picture(color_at);
}
