// The fog: its sight against a plain model, its saves against damage, and all of it against any numbers.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "fog_model.hpp"

namespace fuzz {

inline std::vector<std::uint8_t> saved_bytes(const Fog& fog) {
    std::vector<std::uint8_t> bytes(saved_fog_size(fog));
    EXPECT(save_fog(fog, Span<std::uint8_t>(bytes.data(), bytes.size() - 1)).error() == Error::buffer_too_small);
    EXPECT(*save_fog(fog, bytes) == bytes.size());
    return bytes;
}

/// A few ticks of one viewer each, who flies or walks, on the map or near it.
inline void fog_sight(Source source) {
    const ModelMap map = model_map(source);
    Owned<Fog> fog(map.settings());
    Owned<FogWalls> walls(map.settings());
    walls.fill([&](int column, int row) { return map.is_wall(column, row); });
    std::vector<FogState> wanted(map.cell_count(), FogState::unseen);

    for (int tick = 0; tick < 3; ++tick) {
        const int column = source.below(static_cast<std::size_t>(map.columns) + 6) - 3;
        const int row = source.below(static_cast<std::size_t>(map.rows) + 6) - 3;
        const int radius = source.one_in(4) ? 29 + source.below(8) : source.below(16);
        const WorldPoint viewer[] = {ModelMap::centre(column, row)};
        const auto radius_of = [&](std::size_t) { return static_cast<float>(radius) + 0.5F; };

        std::replace(wanted.begin(), wanted.end(), FogState::visible, FogState::explored);
        ModelViewer model(map, column, row, radius, wanted);
        if (source.one_in(3)) {
            model.fly();
            fog.update(viewer, radius_of);
        } else {
            model.walk();
            EXPECT(fog.update(viewer, radius_of, walls));
        }
        EXPECT(map.states_of(fog) == wanted);
    }
}

/// A save loads as it was. With any change it is refused, and with its checksum mended it still does no harm.
inline void fog_saves(Source source) {
    const ModelMap map = model_map(source);
    Owned<Fog> fog(map.settings());
    for (int cell = 0; cell < map.columns * map.rows; ++cell) {
        const WorldPoint centre = ModelMap::centre(cell % map.columns, cell / map.columns);
        if (map.walls[static_cast<std::size_t>(cell)] != 0) EXPECT(fog.reveal_circle(centre, 0.5F));
    }
    const WorldPoint middle{source.between(0, 40), source.between(-20, 0)};
    EXPECT(fog.reveal_circle(middle, source.between(0, 30), FogState::visible));
    std::vector<std::uint8_t> bytes = saved_bytes(fog);
    EXPECT(bytes.size() <= 22 + static_cast<std::size_t>((map.columns + 7) / 8 * map.rows));

    Owned<Fog> loaded(map.settings());
    loaded.reveal_all(FogState::visible);
    EXPECT(load_fog(loaded, bytes));
    fog.update({}, [](std::size_t) { return 0; });
    EXPECT(loaded.memory == fog.memory);

    const std::size_t place = source.whole<std::uint16_t>() % bytes.size();
    EXPECT(load_fog(loaded, {bytes.data(), place}).error() == Error::saved_fog_truncated);
    bytes[place] ^= static_cast<std::uint8_t>(1 + source.below(255));
    EXPECT(!load_fog(loaded, bytes) && loaded.memory == fog.memory);

    const std::size_t checked = bytes.size() - 4;
    detail::store_little_endian(detail::crc32_of(bytes.data(), checked), &bytes[checked]);
    if (!load_fog(loaded, bytes)) EXPECT(loaded.memory == fog.memory);
    EXPECT(load_fog(fog, saved_bytes(loaded)) && fog.memory == loaded.memory);
    EXPECT(!load_fog(fog, source.text(21)));
}

/// Every call, with any numbers. What was explored stays so, and the image's rectangle is just what changed.
class FogTimeline {
public:
    FogTimeline(Source& source, const FogSettings& settings)
        : source_(source), fog_(settings), ally_(settings), walls_(settings), image_(cell_count()) {}

    void step() {
        const WorldPoint probe = source_.point(-50, 50);
        const bool was_explored = fog_.state_at(probe) != FogState::unseen;
        change(source_.one_in(4) ? ally_ : fog_);
        EXPECT(!was_explored || fog_.state_at(probe) != FogState::unseen);
        if (source_.one_in(4)) check_image();
        if (source_.one_in(4)) check_ghosts();
    }

private:
    std::size_t cell_count() const {
        return static_cast<std::size_t>(fog_.columns()) * static_cast<std::size_t>(fog_.rows());
    }

    void change(Fog& fog) {
        const WorldPoint viewers[] = {source_.point(-50, 50), source_.point(-50, 50)};
        const float radius = source_.real(0, 40);
        const auto radius_of = [radius](std::size_t) { return radius; };
        const Bounds area{viewers[0].x, viewers[0].y, viewers[0].x + radius, viewers[0].y + source_.real(0, 40)};
        const auto state = source_.below<FogState>(4);
        switch (source_.below(7)) {
            case 0: fog.update(viewers, radius_of); break;
            case 1: EXPECT(fog.update(viewers, radius_of, walls_)); break;
            case 2: EXPECT(fog.add_sight_of(ally_) && fog.add_explored_of(ally_)); return;
            case 3: EXPECT(static_cast<bool>(walls_.set(area, !source_.one_in(3))) == is_valid(area)); return;
            case 4: EXPECT(static_cast<bool>(fog.reveal(area, state)) == is_valid(area)); return;
            case 5: EXPECT(!fog.reveal_circle(viewers[0], radius, state) || finite(radius, viewers[0].x)); return;
            default: EXPECT(is_valid(area) || fog.state_in(area) == FogState::unseen); return;
        }
        const bool sees = finite(radius) && radius > 0 && contains(fog.settings().bounds, viewers[0]);
        EXPECT(!sees || fog.is_visible(viewers[0]));
    }

    void check_image() {
        const std::vector<std::uint8_t> before = image_;
        const FogStyle style{source_.whole(), source_.whole(), source_.whole(), source_.one_in(2),
                             source_.time_after(0, 40)};
        const Millis then = now_;
        now_ = source_.time_after(now_, 5);
        const std::optional<WholeRect> changed = fade_fog_image(fog_, image_, then, now_, style);

        int left = fog_.columns(), top = fog_.rows(), right = -1, bottom = -1;
        for (std::size_t i = 0; i < image_.size(); ++i) {
            if (image_[i] == before[i]) continue;
            const int cell = static_cast<int>(i);
            left = std::min(left, cell % fog_.columns());
            right = std::max(right, cell % fog_.columns());
            top = std::min(top, cell / fog_.columns());
            bottom = cell / fog_.columns();
        }
        EXPECT(changed.has_value() == (right >= 0));
        if (!changed) return;
        EXPECT(changed->x == left && changed->y == top);
        EXPECT(changed->width == right - left + 1 && changed->height == bottom - top + 1);
    }

    void check_ghosts() {
        const Contact things[] = {{source_.id(6), source_.point(-50, 50)}, {source_.id(6), source_.point(-50, 50)}};
        if (source_.one_in(4)) EXPECT(!ghosts_.remember(things[0]) || is_finite(things[0].position));
        EXPECT(ghosts_.update(fog_, things) <= 4);  // These two may find no room, and the last two may repeat an id.
        const Span<const Contact> ghosts = ghosts_.out_of_sight();
        for (std::size_t i = 0; i < ghosts.size(); ++i) {
            EXPECT(!fog_.is_visible(ghosts[i].position) && (i == 0 || ghosts[i - 1].id < ghosts[i].id));
        }
    }

    Source& source_;
    Owned<Fog> fog_;
    Owned<Fog> ally_;
    Owned<FogWalls> walls_;
    Ghosts<Contact, 4> ghosts_;
    std::vector<std::uint8_t> image_;
    Millis now_ = 0;
};

inline void fog_timeline(Source source) {
    const FogSettings settings{{source.real(-60, 0), source.real(-60, 0), source.real(0, 60), source.real(0, 60)},
                               source.real(0.1F, 6),
                               source.below<MapWrap>(4)};
    // A larger map would only slow the search.
    if (const Result<std::size_t> words = Fog::words_needed(settings); !words || *words > 2000) return;
    FogTimeline timeline(source, settings);
    while (!source.done()) timeline.step();
}

}  // namespace fuzz
