// The parts of a real HUD in a mesh, each against the loop that an engine would write for it.
#include "hud/instruments.hpp"
#include "hud/on_the_map.hpp"

namespace bench {

void add_hud_cases() {
    using namespace hud;
    add_mesh_and_loop(whole_frame);
    for (const auto& units : {squares, sprites_upright, sprites_turned, sprites_turned_round, squares_and_sprites})
        add_mesh_and_loop(units);
    add_mesh_and_loop(edge_markers);
    add_mesh_and_loop(named_marks);
    add_mesh_and_loop(route);
    add_mesh_and_loop(range_rings);
    add_mesh_and_loop<Radar>({"radar_panel", 200, 8, [] { return Radar(200); }});
    add_mesh_and_loop<Compass>({"compass_marks", 16, 32, [] { return Compass(16); }});
    add_mesh_and_loop<ScreenMarkers>({"screen_markers", 200, 16, [] { return ScreenMarkers(200); }});
    add_mesh_and_loop<Callouts>({"callouts_on_map", Callouts::count, 16, [] { return Callouts(); }});

    // The feather adds a pixel to a line's width.
    const auto smooth = [] { return ByTacmap<>(atlas_of(icons), {false, true}); };
    add_hud_case(route, "smooth", smooth, 1.5);
    add_hud_case(range_rings, "smooth", smooth, 2);
}

}  // namespace bench
