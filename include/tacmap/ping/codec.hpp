// A ping, and the 17 bytes that carry it over the network.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../core/color.hpp"
#include "../core/geometry.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/time.hpp"
#include "../detail/base/little_endian.hpp"

namespace tacmap {

/// A call for attention at a place on the map. A Ping is always valid, because create() checks it.
/// The default one is white, is at the origin, and lasts a second.
class Ping {
public:
    /// A flag: the ping enters the history, so the recall key can take the camera to it.
    static constexpr std::uint8_t remember = 0x01;
    /// A flag: the ping's marker has a pulsing square around it.
    static constexpr std::uint8_t extra_effects = 0x02;

    /// Makes a ping that shows for `seconds`.
    /// `flags` may combine the two flags above. Other bits are kept and sent, but mean nothing to tacmap.
    /// Refuses a non-finite position, and a lifetime that is not above zero or is above longest_seconds
    /// (PING-2, PING-3).
    static Result<Ping> create(WorldPoint position, float seconds, Color color = {}, std::uint8_t flags = 0) {
        if (!is_finite(position)) return Error::point_not_finite;
        if (!detail::is_positive(seconds) || seconds > longest_seconds) return Error::bad_lifetime;
        Ping ping;
        ping.position_ = position;
        ping.seconds_ = seconds;
        ping.color_ = color;
        ping.flags_ = flags;
        return ping;
    }

    constexpr WorldPoint position() const { return position_; }
    constexpr float seconds() const { return seconds_; }
    constexpr Color color() const { return color_; }
    constexpr std::uint8_t flags() const { return flags_; }
    constexpr bool is_remembered() const { return (flags_ & remember) != 0; }
    constexpr bool has_extra_effects() const { return (flags_ & extra_effects) != 0; }

    /// How long the ping shows. It is at least 1 ms (PING-6).
    Millis lifetime_ms() const { return detail::greater<Millis>(to_millis(seconds_), 1); }

private:
    WorldPoint position_;
    float seconds_ = 1;
    Color color_;
    std::uint8_t flags_ = 0;
};

/// The colour and lifetime to give the pings of one kind of event.
struct PingStyle {
    Color color;
    float seconds = 1;
};

inline constexpr std::size_t ping_payload_size = 17;
/// A ping as it is sent over the network.
using PingPayload = std::array<std::uint8_t, ping_payload_size>;

/// What decode() read. `consumed` counts its bytes, even after a refusal, so you can go on to the next message.
struct [[nodiscard]] DecodedPing {
    Result<Ping> ping;
    std::size_t consumed;
};

/// Gives a ping's 17 bytes, which are the same on every platform. The host adds its own opcode in front (PING-1).
inline PingPayload encode(const Ping& ping) {
    PingPayload bytes{};
    detail::store_little_endian(ping.position().x, bytes.data());
    detail::store_little_endian(ping.position().y, &bytes[4]);
    detail::store_little_endian(ping.seconds(), &bytes[8]);
    bytes[12] = ping.color().r;
    bytes[13] = ping.color().g;
    bytes[14] = ping.color().b;
    bytes[15] = ping.color().a;
    bytes[16] = ping.flags();
    return bytes;
}

/// Reads one ping from the start of `bytes`, which need not be trusted. It consumes 17 bytes, or all if there are
/// fewer.
/// Refuses too few bytes, and whatever Ping::create() refuses (PING-4, PING-5).
inline DecodedPing decode(Bytes bytes) {
    if (bytes.size() < ping_payload_size) return {Error::ping_truncated, bytes.size()};
    const WorldPoint position{detail::load_little_endian(&bytes[0]), detail::load_little_endian(&bytes[4])};
    const Color color{bytes[12], bytes[13], bytes[14], bytes[15]};
    return {Ping::create(position, detail::load_little_endian(&bytes[8]), color, bytes[16]), ping_payload_size};
}

}  // namespace tacmap
