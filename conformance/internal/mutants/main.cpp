// An adapter for mutated headers. After each reply it writes a line with the switches that the request reached.
#include <sys/resource.h>
#include <sys/time.h>

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "../../reference/protocol.hpp"
#include "switches.hpp"

namespace {

std::vector<bool>& reached() {
    static std::vector<bool> switches;
    return switches;
}

}  // namespace

bool mutants::is_on(int number) {
    static const char* const setting = std::getenv("TACMAP_MUTANT");
    static const long chosen = setting == nullptr ? -1 : std::strtol(setting, nullptr, 10);
    if (setting != nullptr) return number == chosen;
    const auto index = static_cast<std::size_t>(number);
    if (index >= reached().size()) reached().resize(index + 1);
    reached()[index] = true;
    return false;
}

int main() {
    // A mutant may loop or allocate for ever. Its time is the processor's, so that a busy machine kills none.
    const rlimit memory{rlim_t{1} << 30U, rlim_t{1} << 30U};
    const rlimit no_core_file{0, 0};
    const itimerval time_for_a_case{{0, 0}, {3, 0}};
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_CORE, &no_core_file);
    std::ios::sync_with_stdio(false);
    for (std::string line; std::getline(std::cin, line);) {
        setitimer(ITIMER_PROF, &time_for_a_case, nullptr);
        reached().clear();
        std::cout << adapter::answer(line) << "\nreached";
        for (std::size_t number = 0; number < reached().size(); ++number) {
            if (reached()[number]) std::cout << ' ' << number;
        }
        std::cout << '\n' << std::flush;
    }
}
