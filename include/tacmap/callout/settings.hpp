// The kinds of callout, and the settings that a server and its clients share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../compass/glyph.hpp"
#include "../core/color.hpp"
#include "../core/ids.hpp"
#include "../core/span.hpp"
#include "../core/time.hpp"

namespace tacmap {

inline constexpr std::size_t most_callout_kinds = 32;    ///< The most kinds in a table.
inline constexpr std::size_t longest_callout_text = 63;  ///< The most bytes in a kind's name, and in its sound key.

/// One thing that a callout can mean. Everywhere else, a kind is known by its index in CalloutSettings::kinds.
struct CalloutKind {
    TextView name{};       ///< UTF-8, for the wheel and for announcements. It may differ between clients.
    TextView sound_key{};  ///< What the host should play. tacmap never reads it.
    Color color{};
    MarkGlyph glyph = MarkGlyph::dot;
    std::optional<Millis> lifetime_ms = 6000;  ///< Above zero. With none, the callout stays until it is cancelled.
    int most_live = 1;               ///< How many one sender may have, at least 1. One more replaces their oldest.
    std::optional<ImageId> image{};  ///< Drawn in place of the glyph, tinted with `color`.
};

/// A table that is usable as it is, with no images (CALL-2).
inline constexpr CalloutKind default_callout_kinds[] = {
    {"Look", "callout_look", {255, 214, 64, 255}, MarkGlyph::dot, 6000, 1},
    {"Enemy", "callout_enemy", {255, 82, 82, 255}, MarkGlyph::diamond, 8000, 3},
    {"Danger", "callout_danger", {255, 152, 48, 255}, MarkGlyph::warning, 8000, 1},
    {"Going", "callout_going", {88, 220, 120, 255}, MarkGlyph::arrow, 15000, 1},
    {"Defend", "callout_defend", {84, 172, 255, 255}, MarkGlyph::shield, std::nullopt, 1},
    {"Need help", "callout_need_help", {226, 132, 255, 255}, MarkGlyph::cross, 10000, 1},
};

/// The indices of the default kinds.
namespace callout_kind {
inline constexpr std::uint8_t look = 0;
inline constexpr std::uint8_t enemy = 1;
inline constexpr std::uint8_t danger = 2;
inline constexpr std::uint8_t going = 3;
inline constexpr std::uint8_t defend = 4;
inline constexpr std::uint8_t need_help = 5;
}  // namespace callout_kind

/// How fast one sender may place callouts. Going over starts a lock-out, which doubles each time (CALL-10, CALL-11).
/// A player may acknowledge as many again, and one more only waits for the window (CALL-8).
struct CalloutLimit {
    int count = 6;  ///< How many in any window, at most 16. A count of 0 is no limit.
    Millis window_ms = 6000;
    Millis lockout_ms = 4000;           ///< The first lock-out.
    Millis longest_lockout_ms = 32000;  ///< Where the doubling stops. At least `lockout_ms`.
    Millis forgive_ms = 60000;          ///< This long after a lock-out has ended, the next is a first one again.
};

/// Give the same settings to the server and to each client. They copy what they need, the kinds' texts included.
struct CalloutSettings {
    /// With a new number for each match, whatever is left over from the last one is refused outright (CALL-18).
    std::uint32_t match = 0;
    ArrayView<const CalloutKind> kinds = default_callout_kinds;
    float renew_radius = 5;  ///< In world units. Placing a kind again this near renews the callout that is there.
    CalloutLimit limit{};
    Millis follow_interval_ms = 200;  ///< The least time between two reports of where a moving target is.
    Millis announce_ms = 2000;        ///< A callout that is older than this when it reaches a client gives no notice.
};

}  // namespace tacmap
