// How a ping looks: the generic pulsing cross, or the host's model.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/fixed.hpp"
#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "../core/time.hpp"

namespace tacmap {

/// The generic marker's rectangles around a physical pixel, to be filled in the ping's colour (MARK-1, MARK-3, MARK-4).
/// Its arms grow smoothly, and start again twice a second. A negative `elapsed_ms` counts as zero.
/// There are none for a non-finite pixel, or a scale that is not finite and above zero.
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

/// What came of naming a ping model.
struct [[nodiscard]] ModelChoice {
    bool authored = false;  ///< Pings are now drawn as the model, not as the generic marker.
    bool warn = false;      ///< The model did not load, and the host has not yet been told to say so (MARK-6).
};

/// The authored model that stands in for the generic marker (MARK-5).
class PingModel {
public:
    /// Takes the model's name, which may be empty, and its id if the host could load it.
    constexpr ModelChoice set(std::string_view name, std::optional<ImageId> loaded) {
        image_ = name.empty() ? std::optional<ImageId>{} : loaded;
        const bool warn = !name.empty() && !loaded && warned_about_ != hash(name);
        if (warn) warned_about_ = std::optional(hash(name));
        return {image_.has_value(), warn};
    }

    /// The model to draw; none for the generic marker.
    constexpr std::optional<ImageId> image() const { return image_; }

private:
    // State holds no view of the host's text, so the name is kept as its FNV-1a hash.
    static constexpr std::uint64_t hash(std::string_view name) {
        std::uint64_t sum = 0xCBF29CE484222325U;
        for (const char byte : name) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
        return sum;
    }

    std::optional<ImageId> image_;
    std::optional<std::uint64_t> warned_about_;
};

}  // namespace tacmap
