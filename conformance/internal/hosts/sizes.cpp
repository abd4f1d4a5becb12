// Prints the size of each object that a host keeps, at its default capacity, as rows of a Markdown table.
#include <cstdio>
#include <tacmap/tacmap.hpp>

namespace {
template <class State>
void row(const char* name) {
    static_assert(std::is_trivially_copyable_v<State>, "a rollback must be an assignment");
    std::printf("| `%s` | %zu |\n", name, sizeof(State));
}
}  // namespace

static_assert(sizeof(tacmap::Minimap<>) <= 4736 * 105 / 100, "new state goes into values of its own");

int main() {
    using namespace tacmap;
    row<Minimap<>>("Minimap<>");
    row<PingRing<>>("PingRing<>");
    row<AlertHistory<>>("AlertHistory<>");
    row<EntryTable<>>("EntryTable<>");
    row<MapPointer>("MapPointer");
    row<PingModel>("PingModel");
    row<AttackPolicy<>>("AttackPolicy<>");
    row<PingLimiter<>>("PingLimiter<>");
    row<QuickPosition>("QuickPosition");
    row<CalloutServer<>>("CalloutServer<>");
    row<CalloutClient<>>("CalloutClient<>");
    row<CalloutWheel>("CalloutWheel");
    row<MarkLayout<>>("MarkLayout<>");
    row<Ghosts<Contact>>("Ghosts<Contact>");
    row<MapController>("MapController");
    row<RadarPanel>("RadarPanel");
    row<RadarTick>("RadarTick");
    row<ClockWidener>("ClockWidener");
    row<Ping>("Ping");
    row<MapProjection>("MapProjection");
    row<RadarProjection>("RadarProjection");
    row<Grid>("Grid");
}
