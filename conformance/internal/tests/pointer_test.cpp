// What the protocol cannot say about the pointer: it has no name for a value that is no enumerator.
#include <tacmap/minimap/input.hpp>

#include "catch.hpp"

using namespace tacmap;

TEST_CASE("A DragOffMap that is no enumerator pauses the drag") {
    const auto projection = MapProjection::create({{0, 0, 100, 100}, {0, 0, 100, 100}});
    MapPointer pointer;
    REQUIRE(pointer.press(*projection, {50, 50}).consumed);
    REQUIRE(pointer.move({150, 50}, DragOffMap::follows_edge).camera.has_value());

    const auto unknown = static_cast<DragOffMap>(200);
    CHECK(pointer.move({150, 50}, unknown).consumed);
    CHECK_FALSE(pointer.move({150, 50}, unknown).camera.has_value());
    CHECK(pointer.move({60, 50}, unknown).camera.has_value());
}
