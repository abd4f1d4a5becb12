// Where the captions of a scene's marks found room, so that a scene which needs to know before it draws them places
// them only once (SCENE-2).
#pragma once

#include <cstddef>

#include "../../core/span.hpp"
#include "../base/unions.hpp"
#include "caption_place.hpp"

namespace tacmap::detail {

TACMAP_DETAIL_BEGIN_UNION

/// A crowd with more captions than it holds places them again.
class PlacedCaptions {
public:
    struct Placed {
        std::size_t mark;  ///< Its index in the list.
        CaptionPlace place;
    };

    PlacedCaptions() {}  // NOLINT(clang-analyzer-optin.cplusplus.UninitializedObject)

    void add(const Placed& placed) {
        if (count_ < most) placed_[count_] = placed;
        ++count_;
    }

    /// Says that no more will come.
    void finish() { is_complete_ = count_ <= most; }
    bool is_complete() const { return is_complete_; }

    /// In the order that they are written. It is complete.
    Span<const Placed> all() const { return {placed_, count_}; }

private:
    static constexpr std::size_t most = 128;

    std::size_t count_ = 0;
    bool is_complete_ = false;
    union {  // So that the spare room is not cleared.
        Placed placed_[most];
    };
};

TACMAP_DETAIL_END_UNION

}  // namespace tacmap::detail
