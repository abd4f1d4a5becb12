// How a ping looks: either the generic marker, which is a pulsing cross, or a model of the host's.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/fixed.hpp"
#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "../core/time.hpp"
#include "../detail/base/fingerprint.hpp"

namespace tacmap {

/// Gives the rectangles of the generic marker. Fill them with the ping's colour.
/// `center` is a physical pixel. `extra_effects` adds a square around the cross.
/// `elapsed_ms` is the ping's age, and counts as zero if it is negative. The arms grow smoothly, and start again twice
/// a second.
/// The list is empty if the pixel is not finite, or the scale is not finite and above zero (MARK-1, MARK-3, MARK-4).
inline FixedList<Rect, 6> ping_marker(Pixel center, Millis elapsed_ms, bool extra_effects, float ui_scale = 1) {
    FixedList<Rect, 6> rects;
    if (!is_finite(center) || !detail::is_positive(ui_scale)) return rects;
    const auto add = [&](float x, float y, float width, float height) {
        using detail::mul;
        rects.push_back(
            {center.x + mul(x, ui_scale), center.y + mul(y, ui_scale), mul(width, ui_scale), mul(height, ui_scale)});
    };
    // In double, the quotient rounds to the same float32 even if -ffast-math multiplies by the reciprocal.
    const auto growth = static_cast<float>(detail::rounded(detail::wide(elapsed(0, elapsed_ms) % 500) / 250));
    const float arm = detail::rounded(3 + detail::rounded(growth));
    add(-arm, -1, 2 * arm, 2);
    add(-1, -arm, 2, 2 * arm);
    if (extra_effects) {
        const float half = detail::rounded(arm + 2);
        add(-half, -half, 2 * half, 1);
        add(-half, half - 1, 2 * half, 1);
        add(-half, 1 - half, 1, 2 * half - 2);
        add(half - 1, 1 - half, 1, 2 * half - 2);
    }
    return rects;
}

/// What happened when the host named a ping model.
struct [[nodiscard]] ModelChoice {
    bool authored = false;  ///< Pings are now drawn as the model, not as the generic marker.
    bool warn = false;      ///< Log a warning: the model did not load. It is not repeated for the same name (MARK-6).
};

/// Remembers which of the host's models, if any, is drawn in place of the generic marker (MARK-5).
class PingModel {
public:
    /// Chooses the model. With an empty `name`, or one that did not load, pings use the generic marker.
    /// `loaded` is the model's id, or none if the host could not load it.
    constexpr ModelChoice set(std::string_view name, std::optional<ImageId> loaded) {
        image_ = name.empty() ? std::optional<ImageId>{} : loaded;
        const bool warn = !name.empty() && !loaded && warned_about_ != detail::fingerprint(name);
        if (warn) warned_about_ = detail::fingerprint(name);
        return {image_.has_value(), warn};
    }

    /// The model to draw, or none for the generic marker.
    constexpr std::optional<ImageId> image() const { return image_; }

private:
    std::optional<ImageId> image_;
    std::uint32_t warned_about_ = 0;  ///< The name's fingerprint, since state holds no view of the host's text.
};

}  // namespace tacmap
