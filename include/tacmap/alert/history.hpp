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

/// The place that a map script gave the recall key. It is server state, and outlives a client's clear (RECALL-2).
class QuickPosition {
public:
    /// Moves no camera. Refuses a non-finite position.
    Result<void> set(WorldPoint position) {
        if (!is_finite(position)) return Error::point_not_finite;
        position_ = position;
        return {};
    }

    constexpr std::optional<WorldPoint> position() const { return position_; }

    /// Where the quick-camera command takes the camera, as often as it is asked.
    std::optional<WorldPoint> recall(const std::optional<Bounds>& camera_bounds = {}) const {
        if (!position_) return std::nullopt;
        return clamp_to(camera_bounds, *position_);
    }

private:
    std::optional<WorldPoint> position_;
};

/// What the recall key prefers when there is both a history and a quick position. Retail's choice is unknown.
/// A value that is no enumerator is ignored, which leaves the default, `history`.
enum class RecallPrecedence : std::uint8_t { history, quick_position };

/// What a press of the recall key asks of the host.
struct Recall {
    bool consumed = false;               ///< If not, the key goes on to the host's own binding.
    std::optional<WorldPoint> camera{};  ///< Where to move the camera.
    std::optional<std::size_t> index{};  ///< Which of the history's positions that is.
};

/// The positions of the latest remembered pings, with the recall key's cursor (HIST-1).
template <std::size_t Capacity = 8>
class AlertHistory {
    static_assert(Capacity > 0, "a capacity must be at least 1");

public:
    /// Takes a remembered ping as the newest entry and puts the cursor on it. Ignores any other (HIST-4).
    void add(const Ping& ping) {
        if (!ping.is_remembered()) return;
        for (std::size_t i = Capacity - 1; i > 0; --i) positions_[i] = positions_[i - 1];
        positions_[0] = ping.position();
        size_ = detail::lesser(size_ + 1, Capacity);
        cursor_ = 0;
    }

    /// Walks from the newest entry to the oldest and round again. A held key's `repeat` does not walk (HIST-3, HIST-5).
    /// A host that knows the quick position may pass it; when that wins, the key is not consumed (RECALL-3).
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

    /// Newest first.
    Span<const WorldPoint> positions() const { return {positions_, size_}; }

    void clear() { size_ = cursor_ = 0; }

private:
    WorldPoint positions_[Capacity];
    std::size_t size_ = 0;
    std::size_t cursor_ = 0;
};

}  // namespace tacmap
