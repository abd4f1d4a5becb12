// Sets up and uses states that are each larger than the stack. run.sh builds this unoptimised, and limits the stack.
#include <memory>
#include <tacmap/alert.hpp>
#include <vector>

using namespace tacmap;

namespace {

bool policy_works() {
    std::vector<Player> players;
    for (HostId id = 1000; id > 0; --id) players.push_back({id});
    const Roster roster{players, [](HostId from, HostId) { return Alliance{from != 0, true}; }};
    const auto ignore = [](const AttackAlert&) {};

    const auto policy = std::make_unique<AttackPolicy<1000>>();
#ifdef THROUGH_THE_STACK
    *policy = *AttackPolicy<1000>::create({10});
#else
    if (!policy->configure({10})) return false;
#endif
    if (policy->on_hit({1, 0}, roster, 0, ignore)->sent != 1000) return false;
    if (policy->on_hit({1, 0}, roster, 9999, ignore)->cooling != 1000) return false;
    policy->reset();
    return policy->on_hit({1, 0}, roster, 9999, ignore)->sent == 1000;
}

bool limiter_works() {
    const auto limiter = std::make_unique<PingLimiter<10000>>();
    if (!limiter->configure({1, 100}) || !limiter->admit(7, 0)->admitted || limiter->admit(7, 1)->admitted)
        return false;
    limiter->reset();
    return limiter->admit(7, 1)->admitted;
}

bool history_works() {
    const auto history = std::make_unique<AlertHistory<200000>>();
    history->add(*Ping::create({1, 2}, 1, {}, Ping::remember));
    history->clear();
    return history->positions().empty();
}

}  // namespace

int main() { return policy_works() && limiter_works() && history_works() ? 0 : 1; }
