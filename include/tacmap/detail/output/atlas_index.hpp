// Finds an image in the host's atlas. It remembers where, so a long or unsorted list is searched once for each image.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../../draw/atlas.hpp"
#include "../base/lanes.hpp"
#include "../base/on_use.hpp"
#include "../geometry/four.hpp"

namespace tacmap::detail {

/// Where an image lies.
struct ImagePlace {
    Four uvs;  ///< Of its left, top, right and bottom edges.
    ImageId texture;

    /// The texture coordinates of two points, each given as fractions of the way across and down the image.
    TACMAP_DETAIL_INLINE Four uvs_at(Four parts) const {
        return mul(pick<0, 1, 0, 1>(uvs), four_of(1) - parts) + mul(pick<2, 3, 2, 3>(uvs), parts);
    }
};

template <class = OnUse>
class BasicAtlasIndex {
public:
    BasicAtlasIndex() = default;
    explicit BasicAtlasIndex(Span<const AtlasEntry> entries)
        : entries_(entries.data()), count_(entries.size()), sorted_(is_sorted()) {}

    TACMAP_DETAIL_INLINE bool has_entries() const { return count_ > 0; }

    /// Some entry, which is most likely the image's own. There are entries.
    TACMAP_DETAIL_INLINE const AtlasEntry& guess(ImageId image) const { return entries_[hints_[slot_of(image)]]; }

    /// By the first entry for the image. With none, the image is a whole texture (MESH-4).
    TACMAP_DETAIL_INLINE ImagePlace find(ImageId image) {
        if (has_entries()) {
            const AtlasEntry* entry = &guess(image);
            if (entry->image != image) entry = find_further(image);
            if (entry != nullptr) return {load<Four>(&entry->top_left), entry->texture};
        }
        return {Four{0, 0, 1, 1}, image};
    }

    /// A hint is checked against the entry that it names, but an absence cannot be: the host may have added the image.
    void forget_absences() { known_absent_ = 0, searches_ = 0, order_is_known_ = false, has_all_ = false; }

private:
    static constexpr std::size_t slot_count = 1024;
    static constexpr std::size_t slots_tried = 4;
    static constexpr std::size_t most_hinted_at_once = slot_count / 4 * 3;
    static constexpr std::uint8_t searches_worth_hinting_all = 8;

    /// Multiplying by 2^64 over the golden ratio spreads counters, pointers and hashes alike over the top bits.
    TACMAP_DETAIL_INLINE static std::size_t slot_of(ImageId image) {
        return static_cast<std::size_t>(image * 0x9E3779B97F4A7C15U >> 54U);
    }

    TACMAP_DETAIL_OUT_OF_LINE const AtlasEntry* find_further(ImageId image) {
        if (has_all_) return find_among_all(image);
        std::size_t slot = slot_of(image);
        const std::size_t absence = slot / (slot_count / 64);
        if ((known_absent_ >> absence & 1U) != 0 && absent_[absence] == image) return nullptr;
        for (std::size_t tried = 1; tried < slots_tried && hints_[slot] != 0; ++tried) {
            slot = (slot + 1) % slot_count;
            if (entries_[hints_[slot]].image == image) return entries_ + hints_[slot];
        }

        if (count_ <= most_hinted_at_once && ++searches_ > searches_worth_hinting_all) {
            hint_all();
            return find_among_all(image);
        }
        std::size_t place = search(image);
        if (!holds(place, image) && sorted_ && !order_is_known_) {
            // The host may have put the image in out of order.
            sorted_ = is_sorted();
            order_is_known_ = true;
            place = search(image);
        }
        if (holds(place, image)) {
            if (place <= UINT16_MAX) hints_[slot] = static_cast<std::uint16_t>(place);
            return entries_ + place;
        }
        absent_[absence] = image;
        known_absent_ |= std::uint64_t{1} << absence;
        return nullptr;
    }

    /// Gives every image a hint, so that one with none is absent.
    void hint_all() {
        for (std::uint16_t& hint : hints_) hint = 0;
        for (std::size_t place = 1; place < count_; ++place) {
            std::uint16_t& hint = own_or_free_hint(entries_[place].image);
            if (!holds(hint, entries_[place].image)) hint = static_cast<std::uint16_t>(place);
        }
        has_all_ = true;
    }

    const AtlasEntry* find_among_all(ImageId image) {
        std::uint16_t& hint = own_or_free_hint(image);
        const std::uint16_t place = hint;
        if (!holds(place, image)) return nullptr;
        // An image that is in use moves to where guess() looks. The one that it displaces can still be reached.
        if (place != 0) hint = std::exchange(hints_[slot_of(image)], place);
        return entries_ + place;
    }

    std::uint16_t& own_or_free_hint(ImageId image) {
        std::size_t slot = slot_of(image);
        while (hints_[slot] != 0 && entries_[hints_[slot]].image != image) slot = (slot + 1) % slot_count;
        return hints_[slot];
    }

    bool holds(std::size_t place, ImageId image) const { return place < count_ && entries_[place].image == image; }

    bool is_sorted() const {
        std::size_t i = 1;
        while (i < count_ && entries_[i - 1].image <= entries_[i].image) ++i;
        return i >= count_;
    }

    /// The place of the image's first entry, if it has one.
    std::size_t search(ImageId image) const {
        std::size_t low = 0;
        while (!sorted_ && low < count_ && entries_[low].image != image) ++low;
        for (std::size_t high = count_; sorted_ && low < high;) {
            const std::size_t middle = low + (high - low) / 2;
            if (entries_[middle].image < image) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    const AtlasEntry* entries_ = nullptr;
    std::size_t count_ = 0;
    bool sorted_ = true;
    bool order_is_known_ = true;
    bool has_all_ = false;
    std::uint8_t searches_ = 0;
    std::uint64_t known_absent_ = 0;  ///< A bit for each of `absent_`.
    ImageId absent_[64]{};
    std::uint16_t hints_[slot_count]{};  ///< Places in the list. A slot that is free names the first entry.
};
using AtlasIndex = BasicAtlasIndex<>;

}  // namespace tacmap::detail
