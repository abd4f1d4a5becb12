// A host's own assertion sees a caller's bug, and when it returns, nothing is written out of bounds.
namespace {
int failures = 0;
}
#define TACMAP_ASSERT(condition) static_cast<void>((condition) || ++failures)

#include <tacmap/map.hpp>

int main() {
    const auto projection = tacmap::MapProjection::create({{0, 0, 100, 100}, {0, 0, 10, 10}});
    const tacmap::WorldPoint points[] = {{5, 5}, {5, 5}};
    tacmap::Pixel pixels[2];
    projection->to_pixels(points, {pixels, 1});
    return failures == 1 && pixels[0] == tacmap::Pixel{50, 50} && pixels[1] == tacmap::Pixel{} ? 0 : 1;
}
