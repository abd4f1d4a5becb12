// An open world's places, bunched round towns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include <tacmap/map/mark.hpp>

namespace bench {

inline constexpr float towns_side = 8000;

/// Of each 125 places, one is a city, five are villages, and the rest lie round those. All are named.
class Towns {
public:
    explicit Towns(std::size_t count) {
        names_.reserve(count);
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t kind = i % 125;
            tacmap::Mark mark{{i + 1, anywhere()}};
            if (kind == 0) {
                add(mark, "", 200, 22, {255, 220, 110, 255}, tacmap::MarkGlyph::diamond);
            } else if (kind < 6) {
                add(mark, "", 100, 16, {255, 250, 230, 255}, tacmap::MarkGlyph::shield);
            } else {
                const tacmap::WorldPoint town = marks[i - kind + random_() % 6].contact.position;
                if (kind % 4 != 0) mark.contact.position = {town.x + spread(), town.y + spread()};
                const char* const kinds[] = {" Shrine", " Camp", " Market", " Cave"};
                add(mark, kinds[random_() % 4], static_cast<std::uint8_t>(10 * (kind % 3)), 14, {170, 130, 220, 255},
                    tacmap::MarkGlyph::dot);
            }
        }
    }

    Towns(const Towns&) = delete;
    Towns& operator=(const Towns&) = delete;

    std::vector<tacmap::Mark> marks;

private:
    float between(float low, float high) { return low + (high - low) * static_cast<float>(random_() % 65536) / 65536; }
    tacmap::WorldPoint anywhere() { return {between(400, towns_side - 400), between(400, towns_side - 400)}; }

    float spread() {
        const float first = between(-180, 180);
        return first + between(-180, 180);
    }

    void add(tacmap::Mark mark, const char* ending, std::uint8_t priority, float size, tacmap::Color color,
             tacmap::MarkGlyph glyph) {
        const char* const firsts[] = {"Ash", "Elm", "Frost", "Gold", "Mill", "Oak", "Raven", "Thorn", "Whit", "Wolf"};
        const char* const seconds[] = {"fell", "ford", "gate", "holm", "mere", "moor", "vale", "wick", "wood"};
        std::string& name = names_.emplace_back(firsts[random_() % 10]);
        name.append(seconds[random_() % 9]).append(ending);
        mark.name = name;
        mark.priority = priority;
        mark.glyph = glyph;
        mark.contact.size = size;
        mark.contact.color = color;
        marks.push_back(mark);
    }

    std::mt19937 random_{19};
    std::vector<std::string> names_;
};

}  // namespace bench
