// A long seeded run through the public API that instantiates every template. It prints a hash for each topic, and
// their total. Each topic rolls its own dice, so a divergence shows in the topics that it touches and no others.
#include <cinttypes>
#include <cstdio>

#include "batches.hpp"
#include "fog.hpp"
#include "hud.hpp"
#include "layout.hpp"
#include "maps.hpp"
#include "marks.hpp"
#include "messages.hpp"
#include "outputs.hpp"
#include "radars.hpp"
#include "shapes.hpp"
#include "worlds.hpp"

// With TOUR_FIRST_TOPICS it stops after the map, and builds several times as fast.
#ifndef TOUR_FIRST_TOPICS
// The members that the run does not call must compile cleanly too.
template class tacmap::AlertHistory<1>;
template class tacmap::AttackPolicy<1>;
template class tacmap::Callback<int(int)>;
template class tacmap::CalloutClient<1, 1>;
template class tacmap::CalloutServer<1, 1>;
template class tacmap::ContactView<tacmap::Contact>;
template class tacmap::EntryTable<1>;
template class tacmap::FixedList<int, 1>;
template class tacmap::FixedText<1>;
template class tacmap::Ghosts<tacmap::Contact, 1>;
template class tacmap::MarkLayout<1>;
template class tacmap::Mesh<std::uint16_t>;
template class tacmap::Minimap<1, 1, 1>;
template class tacmap::PingLimiter<1, 1>;
template class tacmap::PingRing<1>;
template class tacmap::Result<int>;
template class tacmap::Span<int>;
#endif

int main() {
    const struct {
        const char* name;
        void (*run)(tour::Dice&, tour::Digest&);
    } topics[] = {
        {"core", tour::core},
        {"ping", tour::ping},
        {"alert", tour::alert},
        {"map", tour::map},
#ifndef TOUR_FIRST_TOPICS
        {"grid", tour::grid},
        {"overlay", tour::overlay},
        {"minimap", tour::minimap},
        {"list", tour::list},
        {"mesh-16", tour::mesh<std::uint16_t>},
        {"mesh-32", tour::mesh<std::uint32_t>},
        {"radar", tour::radar},
        {"radar-panel", tour::radar_panel},
        {"map-marks", tour::map_marks},
        {"layout", tour::layout},
        {"radar-marks", tour::radar_marks},
        {"callouts", tour::callouts},
        {"compass-bar", tour::compass_bar},
        {"screen-markers", tour::screen_markers},
        {"sheets", tour::sheets},
        {"views", tour::views},
        {"motion", tour::motion},
        {"shapes", tour::shapes},
        {"holes", tour::areas_with_holes},
        {"tiles", tour::tiles_and_images},
        {"floors", tour::floors},
        {"fog", tour::fog},
        {"batch-map", tour::batch_map},
        {"batch-grid", tour::batch_grid},
        {"batch-radar", tour::batch_radar},
#endif
    };
    tour::Digest total;
    for (const auto& topic : topics) {
        tour::Dice dice;
        tour::Digest digest;
        topic.run(dice, digest);
        std::printf("%016" PRIx64 " %s\n", digest.value(), topic.name);
        total(digest.value());
    }
    std::printf("%016" PRIx64 " total\n", total.value());
}
