// The platform on SDL 2.0.20 or later. draw() is all that it takes to put a tacmap::Mesh on an SDL_Renderer.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <SDL.h>

#include "platform.hpp"

namespace demo {

class SdlPlatform final : public Platform {
public:
    /// The renderer owns the textures. `folder` holds what is saved.
    SdlPlatform(SDL_Window* window, SDL_Renderer* renderer, std::filesystem::path folder)
        : window_(window), renderer_(renderer), folder_(std::move(folder)) {}

    Window window() const override {
        Window size;
        int logical_width = 1;
        SDL_GetRendererOutputSize(renderer_, &size.width, &size.height);
        SDL_GetWindowSize(window_, &logical_width, nullptr);
        size.pixel_ratio = static_cast<float>(size.width) / static_cast<float>(logical_width);
        return size;
    }

    /// The gamepad that was plugged in last is the one in use.
    void use_gamepad(int device) { pad_ = SDL_GameControllerOpen(device); }

    Sticks sticks() const override {
        if (pad_ == nullptr) return {};
        const auto axis = [this](SDL_GameControllerAxis which) {
            return static_cast<float>(SDL_GameControllerGetAxis(pad_, which)) / 32768;
        };
        return {{axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
                {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)},
                axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT)};
    }

    tacmap::Millis now() override { return clock_.widen(SDL_GetTicks()); }

    void set_texture(tacmap::ImageId texture, const Picture& picture) override {
        SDL_Texture*& slot = textures_[texture];
        if (slot != nullptr) SDL_DestroyTexture(slot);
        slot = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, picture.width,
                                 picture.height);
        SDL_SetTextureBlendMode(slot, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(slot, SDL_ScaleModeLinear);
        update_texture(texture, {0, 0}, picture);
    }

    void update_texture(tacmap::ImageId texture, tacmap::WholePixel corner, const Picture& part) override {
        const SDL_Rect area{corner.x, corner.y, part.width, part.height};
        SDL_UpdateTexture(textures_[texture], &area, part.texels.data(), 4 * part.width);
    }

    void draw(const Mesh& mesh) override {
        for (const tacmap::MeshBatch& batch : mesh.batches()) {
            if (batch.index_count == 0) continue;
            const tacmap::MeshVertex& first = mesh.vertices(batch)[0];
            constexpr int stride = sizeof first;
            SDL_RenderGeometryRaw(renderer_, batch.has_image ? textures_[batch.image] : nullptr, &first.position.x,
                                  stride, reinterpret_cast<const SDL_Color*>(&first.color), stride, &first.uv.u, stride,
                                  static_cast<int>(batch.vertex_count), mesh.indices(batch).data(),
                                  static_cast<int>(batch.index_count), sizeof(std::uint16_t));
        }
    }

    std::vector<std::uint8_t> load(std::string_view name) override {
        std::ifstream file(folder_ / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()};
    }

    /// The old file stays whole until the new one is.
    bool save(std::string_view name, tacmap::Span<const std::uint8_t> bytes) override {
        const std::filesystem::path draft = folder_ / (std::string(name) + ".new");
        std::ofstream file(draft, std::ios::binary);
        file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
        file.close();
        std::error_code error;
        if (file) std::filesystem::rename(draft, folder_ / name, error);
        return file && !error;
    }

private:
    SDL_Window* window_;
    SDL_Renderer* renderer_;
    std::filesystem::path folder_;
    SDL_GameController* pad_ = nullptr;
    std::map<tacmap::ImageId, SDL_Texture*> textures_;
    tacmap::ClockWidener clock_;
};

}  // namespace demo
