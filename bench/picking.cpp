// Hovering over a crowd of contacts, against a plain loop that projects each and keeps the nearest.
#include <cmath>
#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

#include <tacmap/map/picking.hpp>

#include "workloads.hpp"

namespace bench {
namespace {

using tacmap::Contact;
using tacmap::HostId;
using tacmap::MapProjection;
using tacmap::Pixel;

using Hover = std::optional<HostId> (*)(const MapProjection&, const std::vector<Contact>&, Pixel);

[[gnu::noinline]] std::optional<HostId> hover_with_tacmap(const MapProjection& map,
                                                          const std::vector<Contact>& contacts, Pixel cursor) {
    return *tacmap::contact_under(map, contacts, cursor);
}

/// It does less than tacmap: it knows nothing of sizes, the frame or edge markers.
[[gnu::noinline]] std::optional<HostId> hover_with_loop(const MapProjection& map, const std::vector<Contact>& contacts,
                                                        Pixel cursor) {
    const tacmap::Affine to_pixel = map.world_to_pixel();
    const float dx = to_pixel.dx - cursor.x;
    const float dy = to_pixel.dy - cursor.y;
    const Contact* found = nullptr;
    float nearest = std::numeric_limits<float>::max();
    for (const Contact& contact : contacts) {
        const float x = to_pixel.xx * contact.position.x + to_pixel.xy * contact.position.y + dx;
        const float y = to_pixel.yx * contact.position.x + to_pixel.yy * contact.position.y + dy;
        if (x * x + y * y < nearest) {
            nearest = x * x + y * y;
            found = &contact;
        }
    }
    return found != nullptr ? std::optional(found->id) : std::nullopt;
}

void run_hover(benchmark::State& state, Hover hover, float heading, std::size_t count) {
    std::vector<Contact> contacts;
    for (std::size_t i = 0; i < count; ++i) contacts.push_back({i, map_field().first(count).pairs[i]});
    const MapProjection map = *MapProjection::create({{16, 16, 256, 256}, map_bounds, std::nullopt, 1, heading});
    std::size_t wanted = count / 2;
    while (!map.project(contacts[wanted].position)->inside) ++wanted;
    const Pixel cursor = map.to_pixel(contacts[wanted].position);

    // The loop finds the nearest, and tacmap the one on top.
    for (std::size_t i = wanted; hover == hover_with_tacmap && i < count; ++i) {
        const Pixel at = map.to_pixel(contacts[i].position);
        if (std::fabs(at.x - cursor.x) <= 2 && std::fabs(at.y - cursor.y) <= 2) wanted = i;
    }

    std::optional<HostId> found;
    const auto work = [&] {
        found = hover(map, contacts, cursor);
        benchmark::DoNotOptimize(found);
    };
    check_and_time(state, work, [&] { return found == wanted; });
}

void add_hover(const char* implementation, Hover hover) {
    constexpr std::size_t count = 10000;
    add_case("hover", implementation, count, [hover](benchmark::State& state) { run_hover(state, hover, 0, count); });
    add_case("hover_turned", implementation, count,
             [hover](benchmark::State& state) { run_hover(state, hover, 30, count); });
}

}  // namespace

void add_picking_cases() {
    add_hover("tacmap", hover_with_tacmap);
    add_hover("loop", hover_with_loop);
}

}  // namespace bench
