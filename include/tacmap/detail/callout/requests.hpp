// What the server remembers of one player's requests, so that their order and their repeats do not matter (CALL-12).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../base/on_use.hpp"
#include "place.hpp"

namespace tacmap::detail {

/// A request to place or to cancel, as it came from a client.
struct NumberedRequest {
    std::uint32_t number = 0;
    std::uint32_t fingerprint = 0;
};

template <class = OnUse>
class BasicRequestLog {
public:
    enum class Novelty : std::uint8_t {
        fresh,
        duplicate,
        renumbered,  ///< Its number has been used for another request, so its client has started again.
    };
    enum class Deed : std::uint8_t { none, placed, renewed, cancelled };

    std::uint32_t highest() const { return highest_; }

    Novelty novelty_of(NumberedRequest request) const {
        const std::uint32_t known = fingerprint_of(request.number);
        if (known != 0) return known == request.fingerprint ? Novelty::duplicate : Novelty::renumbered;
        if (!is_forgotten(request.number)) return Novelty::fresh;
        return request.number <= opening ? Novelty::renumbered : Novelty::duplicate;
    }

    /// Whether requests that were made after this one, but came first, leave nothing of it.
    bool is_overtaken(std::uint32_t number, const Aim& aim, float radius, std::size_t most_live) const {
        std::size_t placed_since = 0;
        for (const Entry& later : recent_) {
            if (later.request.number <= number || later.deed == Deed::none || later.aim.kind != aim.kind) continue;
            if (are_alike(later.aim, aim, radius)) return true;
            if (later.deed == Deed::placed) ++placed_since;
        }
        return placed_since >= most_live;
    }

    /// Notes a request that is no duplicate.
    void note(NumberedRequest request) {
        if (request.number <= opening) first_[request.number] = request.fingerprint;
        if (!is_forgotten(request.number)) recent_[request.number % window] = {request};
        highest_ = greater(highest_, request.number);
    }

    /// Notes what came of the fresh request that was noted last.
    void note_deed(std::uint32_t number, Deed deed, const Aim& aim) {
        recent_[number % window].deed = deed;
        recent_[number % window].aim = aim;
    }

private:
    static constexpr std::uint32_t window = 16;
    /// A client that starts again counts from 1 until a standing reaches it, so the first numbers are kept for good.
    static constexpr std::uint32_t opening = 8;

    struct Entry {
        NumberedRequest request{};
        Deed deed = Deed::none;
        Aim aim{};
    };

    bool is_forgotten(std::uint32_t number) const { return number < highest_ && highest_ - number >= window; }

    std::uint32_t fingerprint_of(std::uint32_t number) const {
        if (number <= opening) return first_[number];
        const NumberedRequest& kept = recent_[number % window].request;
        return kept.number == number && !is_forgotten(number) ? kept.fingerprint : 0;
    }

    std::uint32_t highest_ = 0;
    std::uint32_t first_[opening + 1]{};
    Entry recent_[window]{};
};
using RequestLog = BasicRequestLog<>;

}  // namespace tacmap::detail
