// The program of every consumer project. It prints the version of the headers that it was built with.
#include <cstdio>

#ifdef GAME_TACMAP_HEADER
#include GAME_TACMAP_HEADER
#else
#include <tacmap/tacmap.hpp>
#endif

int main() {
    const auto ping = tacmap::Ping::create({250, 750}, 2, {}, tacmap::Ping::remember);
    const auto projection = tacmap::MapProjection::create({{0, 0, 200, 200}, {0, 0, 1000, 1000}});
    tacmap::Minimap<> minimap;
    if (!ping || !projection || !minimap.receive(tacmap::encode(*ping), 0).ping) return 1;

    int commands = 0;
    minimap.draw(*projection, {}, 100, [&commands](const tacmap::DrawCommand&) { ++commands; });
    const tacmap::Pixel pixel = projection->to_pixel(minimap.press_recall().camera.value_or(tacmap::WorldPoint{}));
    std::printf("tacmap %d.%d.%d: %d commands at %g, %g\n", TACMAP_VERSION_MAJOR, TACMAP_VERSION_MINOR,
                TACMAP_VERSION_PATCH, commands, static_cast<double>(pixel.x), static_cast<double>(pixel.y));
}
