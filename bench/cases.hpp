// How a case is named, checked and timed.
#pragma once

#include <benchmark/benchmark.h>

#include <cstddef>
#include <string>

namespace bench {

/// How many cases gave a wrong result, which fails the program.
inline int wrong_cases = 0;

/// How many times the program has allocated.
inline std::size_t allocations = 0;

/// Registers `<workload>/<implementation>/<count>`.
template <class Body>
void add_case(const std::string& workload, const char* implementation, std::size_t count, [[maybe_unused]] Body body) {
    const std::string name = workload + '/' + implementation + '/' + std::to_string(count);
#ifndef __clang_analyzer__  // It takes the registry's ownership for a leak.
    benchmark::RegisterBenchmark(name.c_str(), body);
#endif
}

/// Runs `work` once, and times it only if `is_right()` then agrees.
template <class Work, class Check>
void check_and_time(benchmark::State& state, Work work, Check is_right) {
    work();
    if (!is_right()) {
        ++wrong_cases;
        return state.SkipWithError("wrong result");
    }
    for ([[maybe_unused]] auto turn : state) {
        work();
        benchmark::ClobberMemory();
    }
}

/// Reports the allocations of one more turn of `work`. Any fails the program.
template <class Work>
void count_allocations(benchmark::State& state, Work work) {
    const std::size_t before = allocations;
    work();
    const std::size_t made = allocations - before;
    state.counters["allocations"] = static_cast<double>(made);
    if (made > 0) ++wrong_cases;
}

void add_batch_cases();
void add_call_cases();
void add_frame_cases();
void add_picking_cases();
void add_callout_cases();
void add_contact_cases();
void add_hud_cases();
void add_hud_setup_cases();
void add_imgui_cases();
void add_imgui_hud_cases();
void add_fog_cases();
void add_layout_cases();
void add_libtcod_cases();
void add_edge_cases();
void add_roster_cases();
void add_shape_cases();

}  // namespace bench
