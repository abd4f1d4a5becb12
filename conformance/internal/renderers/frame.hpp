// The frame that every renderer must draw, and the colours that it must then show.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <tacmap/draw.hpp>
#include <tacmap/minimap.hpp>
#include <vector>

constexpr int side = 128;

/// The terrain's texture: two texels by two, as bytes of red, green, blue and alpha.
constexpr tacmap::Color terrain_texels[] = {{0, 90, 0}, {0, 0, 200}, {200, 200, 0}, {90, 90, 90}};

/// Terrain, a unit, a named mark and a translucent unit: textured and flat batches, on both sides of a text.
class Frame {
public:
    explicit Frame(tacmap::ImageId terrain) : mesh({vertices_, indices_, batches_, records_, text_}) {
        const auto projection = tacmap::MapProjection::create({{0, 0, side, side}, {0, 0, side, side}});
        tacmap::Contact units[] = {{1, {16, 112}, {255, 40, 0}, 12}, {2, {112, 16}, {255, 255, 255, 128}, 12}};
        tacmap::MapScene scene;
        scene.terrain = tacmap::MapSurface{terrain};
        scene.contacts = tacmap::Span<const tacmap::Contact>(units, 1);
        const tacmap::Minimap<> minimap;
        minimap.draw(*projection, scene, 0, mesh);
        tacmap::TextCommand label;
        label.text = "Mill";
        label.pixel = {40, 50};
        label.size = 40;
        mesh({tacmap::Layer::contacts, label});
        tacmap::draw_contacts(*projection, tacmap::Span<const tacmap::Contact>(units + 1, 1), mesh);
    }

private:
    tacmap::MeshVertex vertices_[64];
    std::uint16_t indices_[128];
    tacmap::MeshBatch batches_[8];
    tacmap::ListCommand records_[2];
    char text_[16];

public:
    tacmap::Mesh<std::uint16_t> mesh;
};

/// `color_at(x, y)` reads the picture. Returns the program's exit status.
template <class ColorAt>
int check_picture(ColorAt color_at) {
    struct Probe {
        const char* what;
        int x, y;
        tacmap::Color wanted;
    };
    const Probe probes[] = {{"the north-west terrain", 30, 5, terrain_texels[0]},
                            {"the north-east terrain", 120, 8, terrain_texels[1]},
                            {"the south-west terrain", 8, 120, terrain_texels[2]},
                            {"the unit", 15, 17, {255, 40, 0}},
                            {"the translucent unit", 111, 113, {173, 173, 173}}};
    int wrong = 0;
    for (const Probe& probe : probes) {
        const tacmap::Color found = color_at(probe.x, probe.y);
        const tacmap::Color& wanted = probe.wanted;
        if (std::abs(found.r - wanted.r) + std::abs(found.g - wanted.g) + std::abs(found.b - wanted.b) <= 6) continue;
        std::printf("%s is %d, %d, %d\n", probe.what, found.r, found.g, found.b);
        ++wrong;
    }
    return wrong;
}
