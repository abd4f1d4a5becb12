// Every batch workload, for each layout, count and implementation.
#include <cstring>
#include <string>
#include <utility>

#include "workloads.hpp"

namespace bench {
namespace {

const Peer* const peers[] = {
    &loop_peer,  &branchless_peer, &blocked_peer,
#ifdef TACMAP_BENCH_GLM
    &glm_peer,
#endif
#ifdef TACMAP_BENCH_EIGEN
    &eigen_peer,
#endif
};

constexpr std::pair<Layout, const char*> layouts[] = {{Layout::packed, ""},
                                                      {Layout::entities, "_entities"},
                                                      {Layout::separate, "_separate"},
                                                      {Layout::doubles, "_doubles"}};

template <class Point>
void run_copy(benchmark::State& state, const Point* from, std::size_t count) {
    auto* const to = fresh_output<Point>(count);
    const std::size_t size = count * sizeof(Point);
    check_and_time(
        state, [&] { copy_bytes(from, size, to); }, [&] { return std::memcmp(from, to, size) == 0; });
}

template <class Workload>
void add_contest(const std::string& name, const Workload& workload, Layout layout, std::size_t count) {
    const auto points = [=] { return Workload::field().first(count, layout); };
    add_case(name, "tacmap", count, [=](benchmark::State& state) { workload.run_tacmap(state, points()); });
    for (const Peer* peer : peers) {
        if (workload.function_of(*peer) == nullptr || (layout != Layout::packed && !peer->reads_any_layout)) continue;
        add_case(name, peer->name, count, [=](benchmark::State& state) { workload.run_peer(state, *peer, points()); });
    }
    if (layout != Layout::packed) return;
    add_case(name, "copy", count, [=](benchmark::State& state) {
        Workload::reads_height ? run_copy(state, points().triples, count) : run_copy(state, points().pairs, count);
    });
}

template <class Workload>
void add_workload(const std::string& name, const Workload& workload) {
    for (const auto& [layout, suffix] : layouts) {
        for (const std::size_t count : {std::size_t{1024}, std::size_t{16384}, most_points}) {
            add_contest(name + suffix, workload, layout, count);
        }
    }
}

}  // namespace

void add_batch_cases() {
    add_workload("map_project", MapWorkload{0});
    add_workload("map_project_turned", MapWorkload{37});
    add_workload("radar_sweep", RadarWorkload{});
    add_workload("grid_cell", GridWorkload{});
}

}  // namespace bench
