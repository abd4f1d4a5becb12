// The radar alone: where things show for a player who faces east, and which is under the cursor.
#include <cstdio>

#include <tacmap/radar.hpp>

int main() {
    const tacmap::RadarViewer viewer{{100, 200, 0}, 90};
    const auto radar = tacmap::RadarProjection::create(viewer);
    if (!radar) return 1;

    const char* const names[] = {"wolf to the east", "archer on a north tower", "distant portal"};
    const tacmap::RadarContact contacts[] = {
        {0, {130, 200, 0}, tacmap::RadarColor::gold},
        {1, {100, 245, 12}, tacmap::Color{200, 40, 40}},
        {2, {400, 200, 0}, tacmap::RadarColor::purple},
    };
    tacmap::for_each_blip(*radar, contacts, [&](const tacmap::RadarContact& contact, tacmap::WholePixel at, bool dim) {
        const tacmap::Color color = dim ? contact.color.dim : contact.color.bright;
        std::printf("%s: (%d, %d) in #%02x%02x%02x%s\n", names[contact.id], at.x, at.y, color.r, color.g, color.b,
                    dim ? ", dimmed" : "");
    });

    if (const auto compass = tacmap::radar_compass(viewer.heading)) {
        std::printf("the letter N: (%d, %d)\n", compass->north.x, compass->north.y);
    }
    if (const auto hovered = tacmap::contact_under(*radar, contacts, {62, 43})) {
        std::printf("under the cursor: %s\n", names[*hovered]);
    }
}
