// libFuzzer's entry point. run.sh compiles it once for each target, which it names in TACMAP_FUZZ_TARGET.
#include "client.hpp"
#include "hud_drawing.hpp"
#include "marks.hpp"
#include "outputs.hpp"
#include "panel.hpp"
#include "parsers.hpp"
#include "policy.hpp"
#include "shapes.hpp"

#ifndef TACMAP_FUZZ_TARGET
#define TACMAP_FUZZ_TARGET client
#endif

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::TACMAP_FUZZ_TARGET(fuzz::Source({reinterpret_cast<const char*>(data), size}));
    return 0;
}
