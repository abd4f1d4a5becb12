// Points laid out in every way that a host might, in memory that faults when it is overrun.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <memory>
#include <string>
#include <vector>

#if defined(__linux__) || defined(__APPLE__)
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <tacmap/core/point_view.hpp>

namespace host_memory {

/// Which end of a buffer touches an unreadable page. `loose` is an exact heap block at an odd offset, for ASan.
enum class Fence { after, before, loose };

inline std::shared_ptr<unsigned char> fenced(std::size_t size, [[maybe_unused]] Fence fence, std::size_t offset) {
#if defined(__linux__) || defined(__APPLE__)
    if (fence != Fence::loose) {
        const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
        const std::size_t usable = (size / page + 1) * page;
        void* const whole = mmap(nullptr, usable + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
        if (whole == MAP_FAILED) throw std::bad_alloc();
        unsigned char* const first = static_cast<unsigned char*>(whole) + page;
        if (mprotect(first, usable, PROT_READ | PROT_WRITE) != 0) throw std::bad_alloc();
        return {fence == Fence::before ? first : first + usable - size,
                [=](unsigned char*) { munmap(whole, usable + 2 * page); }};
    }
#endif
    const auto block = std::make_shared<std::vector<unsigned char>>(offset + size);
    return {block, block->data() + offset};
}

inline constexpr int absent = -1;

/// Where x, y and z are in each element, in values and not bytes.
struct MemoryShape {
    const char* name;
    std::size_t stride;
    std::array<int, 3> places;
    bool array_for_each_axis = false;
};

inline constexpr MemoryShape shapes[] = {
    {"x y", 2, {0, 1, absent}},
    {"y x", 2, {1, 0, absent}},
    {"x z", 2, {0, absent, 1}},
    {"x y z", 3, {0, 1, 2}},
    {"z x y", 3, {1, 2, 0}},
    {"x y _", 3, {0, 1, absent}},
    {"x _ y", 3, {0, 2, absent}},
    {"x y z _", 4, {0, 1, 2}},
    {"an entity", 16, {5, 6, 7}},
    {"an entity with parts apart", 16, {9, 2, 14}},
    {"one point repeated", 0, {0, 1, 2}},
    {"three arrays", 1, {0, 0, 0}, true},
    {"two arrays", 1, {0, 0, absent}, true},
    {"three arrays of pairs", 2, {0, 0, 0}, true},
    {"three arrays of triples", 3, {0, 1, 2}, true},
};

struct Arrangement {
    MemoryShape shape;
    tacmap::Axes axes;
    bool doubles = false;
    bool shifted = false;  ///< Has an origin.
    Fence fence = Fence::after;

    std::string name() const {
        const auto number = [](auto value) { return std::to_string(static_cast<int>(value)); };
        return std::string(shape.name) + (doubles ? ", doubles" : ", floats") + (shifted ? ", shifted" : "") +
               ", axes " + number(axes.east()) + number(axes.north()) + number(axes.up()) + ", fence " + number(fence);
    }
};

/// Every shape, type and origin under five sets of axes, with the fences in turn.
inline std::vector<Arrangement> every_arrangement() {
    using tacmap::Axes;
    using tacmap::Axis;
    std::vector<Arrangement> all;
    for (const MemoryShape& shape : shapes) {
        for (const Axes axes :
             {Axes::z_up(), Axes::godot(), Axes::unreal(), *Axes::create(Axis::minus_x, Axis::minus_y, Axis::minus_z),
              *Axes::create(Axis::minus_z, Axis::plus_x, Axis::plus_y)}) {
            for (const Fence fence : {Fence::after, Fence::before, Fence::loose}) {
                for (int kind = 0; kind < 4; ++kind) all.push_back({shape, axes, kind / 2 == 1, kind % 2 == 1, fence});
            }
        }
    }
    return all;
}

/// Holds points so that each buffer starts at the first value of the view and ends at its last.
class HostPoints {
public:
    HostPoints(const Arrangement& how, const std::vector<tacmap::WorldPoint3>& points) {
        if (points.empty()) return;
        view_ = how.doubles ? place<double>(how, points) : place<float>(how, points);
        if (how.shifted) view_ = view_.relative_to(origin[0], origin[1], origin[2]);
    }

    const tacmap::PointView& view() const { return view_; }

private:
    static constexpr double origin[] = {1000.1, 0, -77.7};

    template <class Real>
    tacmap::PointView place(const Arrangement& how, const std::vector<tacmap::WorldPoint3>& points) {
        const std::size_t stride = how.shape.stride * sizeof(Real);
        std::array<unsigned char*, 3> firsts{};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (how.shape.places[axis] == absent) continue;
            int lowest = how.shape.places[axis];
            int highest = lowest;
            for (const int other : how.shape.places) {
                if (other == absent || how.shape.array_for_each_axis) continue;
                lowest = std::min(lowest, other);
                highest = std::max(highest, other);
            }
            const auto bytes = [](int values) { return static_cast<std::size_t>(values) * sizeof(Real); };
            if (buffers_.empty() || how.shape.array_for_each_axis) {
                const std::size_t size = (points.size() - 1) * stride + bytes(highest - lowest + 1);
                buffers_.push_back(fenced(size, how.fence, points.size() % 7 + 1));
            }
            firsts[axis] = buffers_.back().get() + bytes(how.shape.places[axis] - lowest);
            for (std::size_t i = 0; i < points.size(); ++i) {
                const auto part = static_cast<double>(how.axes.to_host<std::array<float, 3>>(points[i])[axis]);
                const auto value = static_cast<Real>(how.shifted ? part + origin[axis] : part);
                std::memcpy(firsts[axis] + i * stride, &value, sizeof value);
            }
        }
        const auto as_real = [](const void* first) { return static_cast<const Real*>(first); };
        return tacmap::PointView::strided(as_real(firsts[0]), as_real(firsts[1]), as_real(firsts[2]), points.size(),
                                          stride, how.axes);
    }

    std::vector<std::shared_ptr<unsigned char>> buffers_;
    tacmap::PointView view_;
};

}  // namespace host_memory
