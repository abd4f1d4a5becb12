// What a layout keeps of each mark that is in or near the view.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../layout/values.hpp"
#include "../base/id_table.hpp"
#include "../marks/caption_place.hpp"
#include "box_grid.hpp"
#include "fade.hpp"

namespace tacmap::detail {

struct MarkRecord {
    HostId id = 0;  ///< What it is found by: the mark's own, unless an earlier mark of the list has that too.
    HostId mark_id = 0;

    // What the list says now.
    std::uint32_t index = 0;
    std::uint32_t repeats = 0;  ///< How many later marks have its id.
    WorldPoint place{};
    Pixel center{};  ///< In a world that wraps, that of the copy which is nearest the frame's centre.
    float size = 0;
    KeptBox body{};  ///< The room that its icon needs.
    std::uint16_t rank = 0;
    bool is_listed = false;
    bool is_always = false;
    bool is_edge_marker = false;
    bool is_in_view = false;
    bool wants_icon = false, wants_name = false;  ///< It has one, and the zoom is in its range.

    // What was decided.
    bool has_icon = false, has_name = false, is_member = false;
    Side side = Side::below;
    Pixel name_corner{};  ///< From `center`.
    Pixel name_size{};
    float name_anchor = 0;
    std::uint32_t leader = 0;  ///< The record that stands for it, which may be itself.
    std::uint32_t count = 0;
    Bounds bounds{};

    // How far the picture has followed.
    Fade icon, name;
    Countdown gliding;
    Pixel glide_from{};  ///< Where a name that changed sides was, from where it is going.
    KeptBox text{};      ///< Where the name is drawn.

    bool stands() const { return has_icon || has_name; }
    bool is_seen() const { return icon.is_seen() || name.is_seen(); }
    /// A number on the player's arrow, or on a far goal at the edge, would say that those are several.
    bool can_show_count() const { return !is_always && !is_edge_marker; }
    bool shows_count() const { return count > 1 && can_show_count(); }
    bool is_idle() const { return icon.is_idle() && name.is_idle(); }

    Box name_box() const {
        const Vec corner = to_vec(center) + to_vec(name_corner);
        return {corner, corner + to_vec(name_size)};
    }
};

/// Records in the order in which their marks were first seen, which are also found by id.
template <std::size_t Capacity>
class MarkRecords {
public:
    std::uint32_t size() const { return size_; }
    MarkRecord& operator[](std::uint32_t index) { return records_[index]; }
    const MarkRecord& operator[](std::uint32_t index) const { return records_[index]; }
    MarkRecord* begin() { return records_; }
    MarkRecord* end() { return records_ + size_; }

    const MarkRecord* find(HostId id) const {
        const std::uint32_t slot = slot_of(id, records_, table_, slot_count);
        return slot == 0 ? nullptr : &records_[slot - 1];
    }

    MarkRecord* find(HostId id) {
        const std::uint32_t slot = slot_of(id, records_, table_, slot_count);
        return slot == 0 ? nullptr : &records_[slot - 1];
    }

    /// Gives null if there is no room. No record has the id.
    MarkRecord* add(HostId id) {
        if (size_ == Capacity) return nullptr;
        MarkRecord& record = records_[size_] = {};
        record.id = id;
        slot_of(id, records_, table_, slot_count) = ++size_;
        return &record;
    }

    /// The others keep their order, and members their leaders. `goes(MarkRecord&)` is asked once of each, in order.
    template <class Goes>
    void remove_where(Goes&& goes) {
        std::uint32_t first = 0;
        while (first < size_ && !goes(records_[first])) ++first;
        if (first == size_) return;
        std::uint32_t* const moved_to = table_;  // The table is made again below.
        std::uint32_t kept = first;
        for (std::uint32_t i = first; i < size_; ++i) {
            moved_to[i] = i == first || goes(records_[i]) ? gone : kept++;
            if (moved_to[i] != gone) records_[moved_to[i]] = records_[i];
        }
        size_ = kept;
        for (MarkRecord& record : *this) {
            if (!record.is_member || record.leader < first) continue;
            record.leader = moved_to[record.leader];
            record.is_member = record.leader != gone;
        }
        for (std::uint32_t& slot : table_) slot = 0;
        for (std::uint32_t i = 0; i < size_; ++i) slot_of(records_[i].id, records_, table_, slot_count) = i + 1;
    }

private:
    static constexpr std::size_t slot_count = slots_per_record * Capacity;
    static constexpr std::uint32_t gone = ~std::uint32_t{0};

    std::uint32_t size_ = 0;
    std::uint32_t table_[slot_count]{};
    MarkRecord records_[Capacity]{};
};

/// All of a MarkLayout.
template <std::size_t Capacity>
struct LayoutState {
    static constexpr unsigned index_bits = 20;
    static_assert(Capacity > 0 && Capacity <= std::size_t{1} << index_bits, "a layout holds 1 to 1,048,576 marks");

    LayoutSettings settings;
    std::optional<Millis> updated_at;
    float zoom = 0;            ///< That of the last update.
    bool ignored_fog = false;  ///< The last update had no `sight`.
    /// How fast the map zooms out: by what share of its size a box will outgrow its ground during one hold (LAY-16).
    float closing = 0;
    bool knows_scene = false;  ///< The last update kept names out of the room of a scene's other parts (LAY-17).
    MarkRecords<Capacity> records;
    std::uint32_t shown_count = 0;
    std::uint32_t shown[Capacity]{};  ///< The records that show, from the top one down.

    // Room to work in, which means nothing between updates.
    std::uint32_t spare[Capacity]{};
    BoxGrid<2 * Capacity> taken;

    int fade_ms() const { return static_cast<int>(settings.fade_ms); }
};

}  // namespace tacmap::detail
