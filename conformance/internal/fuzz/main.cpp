// libFuzzer's entry point. run.sh lists the targets to compile, and names the one to run in $TACMAP_FUZZ_TARGET.
#include <cstdlib>
#include <map>
#include <string>

#include "client.hpp"
#include "fog.hpp"
#include "fog_scene.hpp"
#include "hud_drawing.hpp"
#include "layout.hpp"
#include "marks.hpp"
#include "motion.hpp"
#include "outputs.hpp"
#include "panel.hpp"
#include "parsers.hpp"
#include "policy.hpp"
#include "shapes.hpp"
#include "worlds.hpp"

#ifndef TACMAP_FUZZ_TARGETS
#define TACMAP_FUZZ_TARGETS {"client", fuzz::client},
#endif

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::map<std::string, void (*)(fuzz::Source)> targets{TACMAP_FUZZ_TARGETS};
    static const char* const name = std::getenv("TACMAP_FUZZ_TARGET");
    static const auto target = targets.at(name != nullptr ? name : "");
    target(fuzz::Source({reinterpret_cast<const char*>(data), size}));
    return 0;
}
