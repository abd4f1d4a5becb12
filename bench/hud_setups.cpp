// The same units from hosts that are set up in other ways. Each ratio is to the `mesh` case of its workload.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <random>
#include <utility>
#include <vector>

#include <tacmap/c/tacmap.h>
#include <tacmap/c/impl/map.hpp>

#include "hud/on_the_map.hpp"

namespace bench::hud {
namespace {

template <const Workload<Units>& Plain, class Frame>
constexpr Workload<Frame> as{Plain.name, Plain.count, Plain.frames, [] { return Frame(Plain.make()); }};

struct Scaled : Units {
    static constexpr float scale = 1.5;
    explicit Scaled(Units plain) : Units(std::move(plain)) { map.view.ui_scale = scale; }
};

/// Both seams are in view.
struct Wrapping : Units {
    explicit Wrapping(Units plain) : Units(std::move(plain)) {
        map.view.wrap = tacmap::MapWrap::both;
        map.view.center = WorldPoint{3000, 1000};
    }
};

/// 4096 entries whose ids are hashes, of which a frame uses 128.
struct LargeAtlas {
    std::vector<tacmap::AtlasEntry> unsorted{4096}, sorted;

    LargeAtlas() {
        std::mt19937_64 dice(7);
        for (tacmap::AtlasEntry& entry : unsorted) entry = {dice(), atlas_texture};
        sorted = unsorted;
        std::sort(sorted.begin(), sorted.end(), [](const auto& a, const auto& b) { return a.image < b.image; });
    }
};

const LargeAtlas& large_atlas() {
    static const LargeAtlas atlas;
    return atlas;
}

struct FromLargeAtlas : Units {
    std::vector<tacmap::Contact> hashed = units;

    explicit FromLargeAtlas(Units plain) : Units(std::move(plain)) {
        for (tacmap::Contact& unit : hashed) unit.image = large_atlas().unsorted[std::size_t{32} * one_of(128)].image;
    }
    void by_tacmap(Mesh& mesh) const { tacmap::draw_contacts(map.projection(), hashed, mesh); }
};

/// The host keeps no contacts, and describes its entities when it is asked.
struct FromStructs : Units {
    struct Entity {
        std::uint64_t id;
        tacmap::WorldPoint3 place;
        float heading, size;
        Color color;
        std::uint32_t icon;
        bool is_dead, has_icon, turns;
        char rest[24];
    };
    std::vector<Entity> entities;

    explicit FromStructs(Units plain) : Units(std::move(plain)) {
        for (const tacmap::Contact& unit : units) {
            entities.push_back({unit.id,
                                {unit.position.x, unit.position.y, 0},
                                unit.heading,
                                unit.size,
                                unit.color,
                                static_cast<std::uint32_t>(unit.image.value_or(0)),
                                false,
                                unit.image.has_value(),
                                !unit.upright,
                                {}});
        }
    }

    void by_tacmap(Mesh& mesh) const {
        const auto describe = [this](std::size_t i) -> std::optional<tacmap::Contact> {
            const Entity& it = entities[i];
            if (it.is_dead) return std::nullopt;
            if (!it.has_icon) return tacmap::Contact{it.id, {}, it.color, it.size};
            return tacmap::Contact{it.id, {}, it.color, it.size, it.icon, it.heading, false, !it.turns};
        };
        tacmap::draw_contacts(map.projection(), {tacmap::PointView::of(entities, &Entity::place), describe}, mesh);
    }
};

void must(tacmap_status status) {
    if (status != TACMAP_OK) std::abort();
}

struct FromC : Units {
    tacmap_map_view view{};
    std::vector<tacmap_contact> contacts{units.size()};

    explicit FromC(Units plain) : Units(std::move(plain)) {
        tacmap::c::put(&view, map.view);
        for (std::size_t i = 0; i < units.size(); ++i) tacmap::c::put(&contacts[i], units[i]);
    }
};

struct ByC {
    ByTacmap<> memory;
    std::vector<std::max_align_t> state{tacmap_output_size() / sizeof(std::max_align_t) + 1};
    tacmap_output* output = reinterpret_cast<tacmap_output*>(state.data());

    ByC() {
        tacmap_mesh_buffers buffers{};
        buffers.struct_size = sizeof buffers;
        buffers.vertices = reinterpret_cast<tacmap_vertex*>(memory.vertices.data());
        buffers.vertices_capacity = static_cast<std::uint32_t>(memory.vertices.size());
        buffers.indices = memory.indices.data();
        buffers.indices_capacity = static_cast<std::uint32_t>(memory.indices.size());
        buffers.index_size = sizeof(std::uint32_t);
        buffers.batches = reinterpret_cast<tacmap_batch*>(memory.batches.data());
        buffers.batches_capacity = static_cast<std::uint32_t>(memory.batches.size());
        buffers.commands_stride = sizeof(tacmap_command);
        buffers.atlas = reinterpret_cast<const tacmap_atlas_entry*>(icons.data());
        buffers.atlas_count = icon_count;
        buffers.has_white = 1;
        buffers.white.texture = atlas_texture;
        must(tacmap_output_init(output, tacmap_output_size()));
        must(tacmap_output_use_mesh(output, &buffers));
    }

    void draw(const FromC& frame) const {
        must(tacmap_output_clear(output));
        must(tacmap_draw_contacts(&frame.view, frame.contacts.data(), static_cast<std::uint32_t>(frame.contacts.size()),
                                  sizeof(tacmap_contact), output));
    }

    bool add_to(Drawn& drawn) const {
        tacmap_output_counts kept{};
        must(tacmap_output_kept(output, &kept));
        drawn.add(kept.indices, [this](std::size_t i) { return memory.vertices[memory.indices[i]].position; });
        return kept.batches == 1;
    }
};

template <const Workload<Units>& Plain>
void add_setups(bool has_sprites) {
    const auto usual = [] { return ByTacmap<>(); };
    add_hud_case(Plain, "short_indices", [] { return ByTacmap<std::uint16_t>(); });
    add_hud_case(as<Plain, Scaled>, "scaled", usual, double{Scaled::scale * Scaled::scale});
    add_hud_case(as<Plain, FromStructs>, "structs", usual);
    add_hud_case(as<Plain, FromC>, "c_api", [] { return ByC(); });
    add_hud_case(as<Plain, Wrapping>, "wrapping", usual);
    add_hud_case(Plain, "no_atlas", [] { return ByTacmap<>(tacmap::Atlas{}); });
    if (!has_sprites) return;
    add_hud_case(as<Plain, FromLargeAtlas>, "large_atlas", [] { return ByTacmap<>(atlas_of(large_atlas().sorted)); });
    add_hud_case(as<Plain, FromLargeAtlas>, "unsorted_atlas",
                 [] { return ByTacmap<>(atlas_of(large_atlas().unsorted)); });
}

}  // namespace
}  // namespace bench::hud

void bench::add_hud_setup_cases() {
    hud::add_setups<hud::squares>(false);
    hud::add_setups<hud::sprites_upright>(true);
    hud::add_setups<hud::sprites_turned>(true);
}
