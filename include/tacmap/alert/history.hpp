// The places of recent alerts, and the key that takes the camera to them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/geometry.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../ping/codec.hpp"

namespace tacmap {

/// A place that a map script has chosen for the recall key to go to.
/// It belongs to the server, so it stays when a client is cleared (RECALL-2).
class QuickPosition {
public:
    /// Stores the place, and moves no camera. Refuses a non-finite position.
    Result<void> set(WorldPoint position) {
        if (!is_finite(position)) return Error::point_not_finite;
        position_ = position;
        return {};
    }

    constexpr std::optional<WorldPoint> position() const { return position_; }

    /// Gives the place, clamped to `camera_bounds`, or none if it was never set. Asking does not use it up.
    std::optional<WorldPoint> recall(const std::optional<Bounds>& camera_bounds = {}) const {
        if (!position_) return std::nullopt;
        return clamp_to(camera_bounds, *position_);
    }

private:
    std::optional<WorldPoint> position_;
};

/// Where the recall key goes when there is both a history and a quick position. Retail Warcraft III's choice is
/// unknown. A value that is out of range acts as `history`, the default.
enum class RecallPrecedence : std::uint8_t { history, quick_position };

/// What a press of the recall key asks of the host.
struct Recall {
    bool consumed = false;               ///< If false, pass the key on to the host's own binding.
    std::optional<WorldPoint> camera{};  ///< Where to move the camera.
    std::optional<std::size_t> index{};  ///< Which of the history's positions that is.
};

/// Keeps the positions of the latest `Capacity` remembered pings, and which of them the recall key goes to next
/// (HIST-1).
template <std::size_t Capacity = 8>
class AlertHistory {
    static_assert(Capacity > 0, "a capacity must be at least 1");

public:
    /// Adds a ping's position, and makes it the next that the key goes to. Ignores a ping without the `remember` flag
    /// (HIST-4).
    void add(const Ping& ping) {
        if (!ping.is_remembered()) return;
        for (std::size_t i = Capacity - 1; i > 0; --i) positions_[i] = positions_[i - 1];
        positions_[0] = ping.position();
        size_ = detail::lesser(size_ + 1, Capacity);
        cursor_ = 0;
    }

    /// Call this for the recall key. Each press gives the next older position, and after the oldest the newest again.
    /// `repeat` is true for the repeats of a key that is held down. Those move nothing (HIST-3, HIST-5).
    /// `quick` is the quick position, if the host knows it. It is given when the history is empty, or when `precedence`
    /// prefers it. The key is then not consumed (RECALL-3).
    Recall press_recall(bool repeat = false, const QuickPosition& quick = {},
                        RecallPrecedence precedence = RecallPrecedence::history) {
        const std::optional<WorldPoint> scripted = quick.position();
        if (size_ == 0 || (scripted && precedence == RecallPrecedence::quick_position)) {
            return repeat ? Recall{} : Recall{false, scripted};
        }
        if (repeat) return {true};
        const std::size_t index = cursor_;
        cursor_ = (cursor_ + 1) % size_;
        return {true, positions_[index], index};
    }

    /// The positions, newest first.
    Span<const WorldPoint> positions() const TACMAP_DETAIL_LIFETIMEBOUND { return {positions_, size_}; }

    void clear() { size_ = cursor_ = 0; }

private:
    WorldPoint positions_[Capacity];
    std::size_t size_ = 0;
    std::size_t cursor_ = 0;
};

}  // namespace tacmap
