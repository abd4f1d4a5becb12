// The platform in a browser. It only passes numbers on to the page's script, in ../web/.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "platform.hpp"

// The page supplies these. A texture's id is a double there.
extern "C" {
void page_window(demo::Window* window);
void page_sticks(demo::Sticks* sticks);
double page_now();
void page_set_texture(double texture, int width, int height, const tacmap::Color* texels);
void page_update_texture(double texture, int x, int y, int width, int height, const tacmap::Color* texels);
void page_set_mesh(const tacmap::MeshVertex* vertices, std::size_t vertex_count, const std::uint16_t* indices,
                   std::size_t index_count);
void page_draw_batch(bool has_texture, double texture, std::size_t first_vertex, std::size_t first_index,
                     std::size_t index_count);
/// Returns how many bytes are saved under the name, and copies them if they fit.
std::size_t page_load(const char* name, std::size_t name_length, std::uint8_t* bytes, std::size_t capacity);
bool page_save(const char* name, std::size_t name_length, const std::uint8_t* bytes, std::size_t count);
}

namespace demo {

// The page writes these two field by field.
static_assert(sizeof(Window) == 3 * sizeof(float) && sizeof(Sticks) == 6 * sizeof(float));

class WebPlatform final : public Platform {
public:
    Window window() const override {
        Window size;
        page_window(&size);
        return size;
    }

    Sticks sticks() const override {
        Sticks pad;
        page_sticks(&pad);
        return pad;
    }

    tacmap::Millis now() override { return static_cast<tacmap::Millis>(page_now()); }

    void set_texture(tacmap::ImageId texture, const Picture& picture) override {
        page_set_texture(static_cast<double>(texture), picture.width, picture.height, picture.texels.data());
    }

    void update_texture(tacmap::ImageId texture, tacmap::WholePixel corner, const Picture& part) override {
        page_update_texture(static_cast<double>(texture), corner.x, corner.y, part.width, part.height,
                            part.texels.data());
    }

    void draw(const Mesh& mesh) override {
        page_set_mesh(mesh.vertices().data(), mesh.vertices().size(), mesh.indices().data(), mesh.indices().size());
        for (const tacmap::MeshBatch& batch : mesh.batches()) {
            page_draw_batch(batch.has_image, static_cast<double>(batch.image), batch.first_vertex, batch.first_index,
                            batch.index_count);
        }
    }

    std::vector<std::uint8_t> load(std::string_view name) override {
        std::vector<std::uint8_t> bytes(page_load(name.data(), name.size(), nullptr, 0));
        page_load(name.data(), name.size(), bytes.data(), bytes.size());
        return bytes;
    }

    bool save(std::string_view name, tacmap::Span<const std::uint8_t> bytes) override {
        return page_save(name.data(), name.size(), bytes.data(), bytes.size());
    }
};

}  // namespace demo
