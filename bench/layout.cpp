// A layout's update while the map zooms, against a loop that tests all pairs of marks.
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <vector>

#include <tacmap/layout.hpp>

#include "cases.hpp"
#include "towns.hpp"

namespace bench {
namespace {

constexpr std::size_t town_places = 1500;

/// The zoom goes to and fro, so that there are always marks that come, go and fade. All of them stay in the frame.
tacmap::MapProjection towns_view(int frame) {
    tacmap::MapView view{{0, 0, 1920, 1080}, {0, 0, towns_side, towns_side}};
    view.zoom = 0.72F + 0.004F * static_cast<float>(std::abs(frame % 140 - 70));
    return *tacmap::MapProjection::create(view);
}

struct Claim {
    tacmap::Rect icon, name;
    bool has_icon, has_name;
};

bool overlap(const tacmap::Rect& a, const tacmap::Rect& b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/// The marks are sorted by priority beforehand. It tries one place for a name, guesses its width, and has no fades.
void by_all_pairs(const tacmap::MapProjection& map, const std::vector<tacmap::Mark>& marks,
                  std::vector<Claim>& claims) {
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const tacmap::Pixel at = map.to_pixel(marks[i].contact.position);
        const float size = marks[i].contact.size;
        const float width = 6 * static_cast<float>(marks[i].name.size());
        Claim claim{{at.x - size / 2, at.y - size / 2, size, size},
                    {at.x - width / 2, at.y + size / 2 + 2, width, 10},
                    true,
                    true};
        for (std::size_t j = 0; j < i; ++j) {
            const Claim& other = claims[j];
            const auto is_in_the_way = [&](const tacmap::Rect& box) {
                return (other.has_icon && overlap(box, other.icon)) || (other.has_name && overlap(box, other.name));
            };
            if (is_in_the_way(claim.icon)) claim.has_icon = claim.has_name = false;
            if (is_in_the_way(claim.name)) claim.has_name = false;
        }
        claims[i] = claim;
    }
}

bool is_readable(const std::vector<tacmap::Rect>& boxes) {
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (overlap(boxes[i], boxes[j])) return false;
        }
    }
    return boxes.size() > 400;
}

void run_all_pairs(benchmark::State& state) {
    Towns towns(town_places);
    std::stable_sort(towns.marks.begin(), towns.marks.end(),
                     [](const auto& a, const auto& b) { return a.priority > b.priority; });
    std::vector<Claim> claims(town_places);
    int frame = 0;
    const auto is_right = [&] {
        std::vector<tacmap::Rect> boxes;
        for (const Claim& claim : claims) {
            if (claim.has_icon) boxes.push_back(claim.icon);
            if (claim.has_name) boxes.push_back(claim.name);
        }
        return is_readable(boxes);
    };
    check_and_time(
        state, [&] { by_all_pairs(towns_view(frame++), towns.marks, claims); }, is_right);
}

void run_layout(benchmark::State& state, std::size_t count, bool clusters) {
    const Towns towns(count);
    const auto layout = std::make_unique<tacmap::MarkLayout<10 * town_places>>();
    const bool is_set_up = bool(layout->configure({clusters}));
    int frame = 0;
    tacmap::LayoutReport report;
    const auto work = [&] {
        report = layout->update(towns_view(frame), {towns.marks}, tacmap::Millis{16} * frame);
        ++frame;
    };
    const auto is_right = [&] {
        std::vector<tacmap::Rect> boxes;
        std::size_t counted = 0;
        for (std::size_t i = 0; i < layout->size(); ++i) {
            const tacmap::PlacedMark mark = (*layout)[i];
            boxes.push_back(mark.icon);
            if (mark.text) boxes.push_back(*mark.text);
            counted += mark.count;
        }
        return is_set_up && report.left_out == 0 && is_readable(boxes) &&
               counted == (clusters ? count : layout->size());
    };
    check_and_time(state, work, is_right);
    count_allocations(state, work);
}

}  // namespace

void add_layout_cases() {
    add_case("layout", "all_pairs", town_places, run_all_pairs);
    for (const std::size_t count : {town_places, 10 * town_places}) {
        add_case("layout", "tacmap", count, [=](benchmark::State& state) { run_layout(state, count, false); });
        add_case("layout_clusters", "tacmap", count, [=](benchmark::State& state) { run_layout(state, count, true); });
    }
}

}  // namespace bench
