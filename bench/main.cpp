#include "cases.hpp"

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    benchmark::AddCustomContext("compiler", __VERSION__);
    bench::add_hud_cases();
    bench::add_contact_cases();
#ifndef TACMAP_BENCH_FRAMES_ONLY
    bench::add_hud_setup_cases();
#ifdef TACMAP_BENCH_IMGUI
    bench::add_imgui_hud_cases();
    bench::add_imgui_cases();
#endif
    bench::add_layout_cases();
    bench::add_fog_cases();
#ifdef TACMAP_BENCH_LIBTCOD
    bench::add_libtcod_cases();
#endif
    bench::add_edge_cases();
    bench::add_roster_cases();
    bench::add_batch_cases();
    bench::add_call_cases();
    bench::add_frame_cases();
    bench::add_picking_cases();
    bench::add_callout_cases();
    bench::add_shape_cases();
#endif
    if (benchmark::RunSpecifiedBenchmarks() == 0) return 2;
    return bench::wrong_cases > 0 ? 1 : 0;
}
