// The grid alone: from a position to the cell that players call out, and from what they type to a position.
#include <cstdio>

#include <tacmap/grid.hpp>

int main() {
    const auto grid = tacmap::Grid::create({-500, -500, 500, 500});  // West, south, east, north.
    if (!grid) return 1;

    const float tank[] = {35, 12, 80};  // In Unity's axes, where y is up.
    if (const auto label = grid->label_at(tacmap::Axes::unity().to_ground(tank))) {
        std::printf("the tank is in %s\n", label->c_str());
    }

    for (const char* typed : {"e6", "K0", "I3"}) {
        const auto cell = grid->parse(typed);
        if (!cell) {
            std::printf("%s is refused: %s\n", typed, tacmap::describe(cell.error()));
            continue;
        }
        const tacmap::WorldPoint center = *grid->center(*cell);
        std::printf("%s is cell %d, around (%g, %g)\n", typed, *cell, center.x, center.y);
    }
}
