// How a frame of a HUD is checked and timed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "../scenes.hpp"
#include "triangles.hpp"

namespace bench::hud {

/// How much was drawn.
struct Drawn {
    double area = 0;
    std::size_t triangles = 0, texts = 0;

    /// `corner(i)` is the pixel of an index.
    template <class Corner>
    void add(std::size_t indices, Corner corner) {
        area += area_of(indices, corner);
        triangles += indices / 3;
    }

    /// Loosely: each side has its own way to keep texts apart and to shade them, and only tacmap clips.
    bool is_like(const Drawn& loop) const {
        return area > 0.75 * loop.area && area < 1.5 * loop.area && 5 * texts >= 2 * loop.texts &&
               2 * triangles >= loop.triangles;
    }
};

// A side has `draw(frame)`, which starts afresh, and `add_to(Drawn&)`, which is false if something was dropped.

struct ByHand {
    Triangles out;

    template <class Frame>
    [[gnu::noinline]] void draw(const Frame& frame) {
        out.clear();
        frame.by_hand(out);
    }

    bool add_to(Drawn& drawn) const {
        drawn.add(out.index_count, [this](std::size_t i) {
            return Pixel{out.corners[out.indices[i]].x, out.corners[out.indices[i]].y};
        });
        drawn.texts += out.text_count;
        return true;
    }
};

inline tacmap::Atlas atlas_of(const std::vector<tacmap::AtlasEntry>& entries) {
    return {entries, tacmap::WhiteTexel{atlas_texture}};
}

template <class Index = std::uint32_t>
struct ByTacmap {
    std::vector<tacmap::MeshVertex> vertices = std::vector<tacmap::MeshVertex>(1U << 16U);
    std::vector<Index> indices = std::vector<Index>(3U << 16U);
    std::vector<tacmap::MeshBatch> batches = std::vector<tacmap::MeshBatch>(1U << 12U);
    std::vector<tacmap::ListCommand> records = std::vector<tacmap::ListCommand>(1U << 12U);
    std::vector<char> text = std::vector<char>(1U << 16U);
    tacmap::Mesh<Index> mesh;

    explicit ByTacmap(const tacmap::Atlas& atlas = atlas_of(icons), const tacmap::MeshSettings& settings = {})
        : mesh({vertices, indices, batches, records, text}, atlas, settings) {}

    template <class Frame>
    [[gnu::noinline]] void draw(const Frame& frame) {
        mesh.clear();
        frame.by_tacmap(mesh);
    }

    bool add_to(Drawn& drawn) const {
        for (const tacmap::MeshBatch& batch : mesh.batches()) {
            drawn.add(batch.index_count,
                      [&](std::size_t i) { return mesh.vertices(batch)[mesh.indices(batch)[i]].position; });
        }
        drawn.texts += mesh.records().size();
        return !mesh.fell_short();
    }
};

/// A kind of frame. `make()` gives a new one, of `count` things. So many `frames` are timed together.
template <class Frame>
struct Workload {
    const char* name;
    std::size_t count;
    int frames;
    Frame (*make)();
};

/// Registers `hud_<workload>/<implementation>/<count>`, whose time is for one frame. Every frame is new, so that the
/// processor cannot learn its branches. The side's area is `area_scale` times the loop's.
template <class Frame, class MakeSide>
void add_hud_case(const Workload<Frame>& workload, const char* implementation, MakeSide make_side,
                  double area_scale = 1) {
    add_case(std::string("hud_") + workload.name, implementation, workload.count, [=](benchmark::State& state) {
        auto side = make_side();
        std::vector<Frame> frames;
        const auto renew = [&] {
            frames.clear();
            for (int i = 0; i < workload.frames; ++i) frames.push_back(workload.make());
        };
        renew();
        ByHand loop;
        Drawn drawn, wanted;
        bool is_whole = true;
        for (const auto& frame : frames) {
            side.draw(frame);
            loop.draw(frame);
            is_whole = side.add_to(drawn) && loop.add_to(wanted) && is_whole;
        }
        drawn.area /= area_scale;
        if (!is_whole || !drawn.is_like(wanted)) {
            ++wrong_cases;
            return state.SkipWithError("wrong result");
        }
        while (state.KeepRunningBatch(workload.frames)) {
            state.PauseTiming();
            renew();
            state.ResumeTiming();
            for (const auto& frame : frames) side.draw(frame);
            benchmark::ClobberMemory();
        }
        count_allocations(state, [&] { side.draw(frames[0]); });
    });
}

/// The cases `mesh` and `loop`.
template <class Frame>
void add_mesh_and_loop(const Workload<Frame>& workload) {
    add_hud_case(workload, "mesh", [] { return ByTacmap<>(); });
    add_hud_case(workload, "loop", [] { return ByHand(); });
}

}  // namespace bench::hud
