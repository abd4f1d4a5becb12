// Writing and reading the messages between a callout server and its clients (CALL-14, CALL-15).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../callout/wire.hpp"
#include "../../core/span.hpp"
#include "../../ping/codec.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "limits.hpp"
#include "place.hpp"

namespace tacmap::detail {

/// How often a server tells each player everything again (CALL-33).
inline constexpr Millis callout_refresh_ms = 2000;

inline constexpr std::uint8_t callout_version = 1;

/// The first three go to the server, and the rest to a client.
enum class CalloutMessageType : std::uint8_t { place, cancel, acknowledge, live, ended, standing };

/// An id has passed to another person. Messages with an earlier time were written before that (CALL-38).
struct Handover {
    HostId id = 0;
    Millis time = 0;
};

/// Any message. transfer_required() and transfer_optional() show which fields each type has.
struct CalloutMessage {
    CalloutMessageType type = CalloutMessageType::place;
    std::uint32_t match = 0;
    std::uint32_t request = 0;  ///< Counts a client's requests. In a standing: the highest that the server has taken.
    std::uint64_t serial = 0;   ///< Counts the messages to one client, so the higher of two is the truer.
    Callout callout{};
    std::uint64_t order = 0;  ///< Rises with every placing and renewal on the server.
    std::uint16_t slot = 0;
    std::uint64_t floor = 0;  ///< Messages with serials up to this one no longer count.
    Millis wait_ms = 0;
    std::optional<Millis> time{};  ///< When the server wrote it. A message of 1.1.0 has none.
    std::uint32_t lineage = 0;     ///< Tells this server from another. It is 0 before a player's first live (CALL-34).
    WorldPoint3 remainder{};       ///< What the callout's position lost in being rounded to floats.
    Maybe<Handover> handover{};    ///< In a standing.

    SharedPoint place() const { return SharedPoint{} + callout.position + remainder; }

    void set_place(SharedPoint exact) {
        callout.position = exact - SharedPoint{};
        remainder = exact - (SharedPoint{} + callout.position);
    }
};

/// Refuses an unknown kind, and a place that is not finite.
inline Result<void> validate(const CalloutMessage& message, std::size_t kind_count) {
    if (!is_finite(message.remainder)) return Error::point_not_finite;
    return validate(CalloutPlacement{message.callout.kind, message.callout.position}, kind_count);
}

using CalloutBytes = FixedList<std::uint8_t, longest_callout_message>;

class CalloutWriter {
public:
    explicit CalloutWriter(CalloutBytes& bytes) : bytes_(&bytes) {}

    static bool failed() { return false; }

    /// Whether the message goes on with fields that it may leave out.
    static bool goes_on(bool wanted) { return wanted; }

    /// Seven bits to a byte, lowest first. The top bit says that more follow.
    template <class Whole>
    void whole(Whole value, std::uint64_t /*highest*/) {
        auto rest = static_cast<std::uint64_t>(value);
        for (; rest >= 0x80; rest >>= 7U) bytes_->push_back(static_cast<std::uint8_t>(rest | 0x80U));
        bytes_->push_back(static_cast<std::uint8_t>(rest));
    }

    void real(float value) {
        std::uint8_t four[4];
        store_little_endian(value, four);
        for (const std::uint8_t byte : four) bytes_->push_back(byte);
    }

private:
    CalloutBytes* bytes_;
};

/// Reads zeros once it has failed, so that its caller need only ask at the end.
class CalloutReader {
public:
    explicit CalloutReader(Bytes bytes) : bytes_(bytes) {}

    bool failed() const { return failed_; }
    bool goes_on(bool /*wanted*/) const { return next_ < bytes_.size(); }

    template <class Whole>
    void whole(Whole& value, std::uint64_t highest) {
        const std::optional<std::uint64_t> read = next_whole();
        failed_ = failed_ || !read || *read > highest;
        value = static_cast<Whole>(failed_ ? 0 : *read);
    }

    void real(float& value) {
        failed_ = failed_ || bytes_.size() - next_ < 4;
        value = failed_ ? 0 : load_little_endian(&bytes_[next_]);
        if (!failed_) next_ += 4;
    }

private:
    std::optional<std::uint64_t> next_whole() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; next_ < bytes_.size(); shift += 7) {
            const std::uint64_t byte = bytes_[next_++];
            if (shift == 63 && byte > 1) break;
            value |= (byte & 0x7FU) << shift;
            if (byte < 0x80) return value;
        }
        return std::nullopt;
    }

    Bytes bytes_;
    std::size_t next_ = 0;
    bool failed_ = false;
};

template <class Stream>
void transfer_id(Stream& stream, std::optional<HostId>& id) {
    bool present = id.has_value();
    HostId value = id.value_or(0);
    stream.whole(present, 1);
    if (!present) return;
    stream.whole(value, UINT64_MAX);
    id = value;
}

template <class Stream>
void transfer_point(Stream& stream, WorldPoint3& point) {
    stream.real(point.x);
    stream.real(point.y);
    stream.real(point.z);
}

template <class Stream>
void transfer_placement(Stream& stream, Callout& callout) {
    stream.whole(callout.kind, UINT8_MAX);
    transfer_point(stream, callout.position);
    transfer_id(stream, callout.target);
}

/// The fields that every message of a type has. One layout serves reading and writing, so the two cannot differ.
template <class Stream>
void transfer_required(Stream& stream, CalloutMessage& message) {
    using Type = CalloutMessageType;
    Callout& callout = message.callout;
    stream.whole(message.type, static_cast<std::uint64_t>(Type::standing));
    stream.whole(message.match, UINT32_MAX);
    if (message.type >= Type::live) stream.whole(message.serial, UINT64_MAX);
    switch (message.type) {
        case Type::place: stream.whole(message.request, UINT32_MAX); return transfer_placement(stream, callout);
        case Type::cancel: stream.whole(message.request, UINT32_MAX); return stream.whole(callout.id, UINT64_MAX);
        case Type::acknowledge: return stream.whole(callout.id, UINT64_MAX);
        case Type::live:
            stream.whole(callout.id, UINT64_MAX);
            stream.whole(callout.sender, UINT64_MAX);
            stream.whole(message.order, UINT64_MAX);
            stream.whole(callout.age_ms, INT64_MAX);
            transfer_placement(stream, callout);
            stream.whole(callout.acknowledgements, UINT32_MAX);
            transfer_id(stream, callout.acknowledged_by);
            return stream.whole(callout.acknowledged, 1);
        case Type::ended: return stream.whole(message.slot, UINT16_MAX);
        case Type::standing:
            stream.whole(message.floor, message.serial);
            stream.whole(message.request, UINT32_MAX);
            return stream.whole(message.wait_ms, INT64_MAX);
    }
}

/// The fields that may follow. Bytes that do not read as these are skipped, as 1.1.0 skipped all that followed.
template <class Stream>
void transfer_optional(Stream& stream, CalloutMessage& message) {
    using Type = CalloutMessageType;
    if (message.type >= Type::live && stream.goes_on(message.time.has_value())) {
        Millis time = message.time.value_or(0);
        stream.whole(time, INT64_MAX);
        stream.whole(message.lineage, UINT32_MAX);
        if (!stream.failed()) message.time = time;
    }
    const bool has_place = message.type == Type::place || message.type == Type::live;
    if (has_place && stream.goes_on(message.remainder != WorldPoint3{})) {
        transfer_point(stream, message.remainder);
        if (stream.failed()) message.remainder = {};
    }
    if (message.type == Type::standing && stream.goes_on(message.handover.has_value())) {
        Handover handover = message.handover.value_or(Handover{});
        stream.whole(handover.id, UINT64_MAX);
        stream.whole(handover.time, INT64_MAX);
        if (!stream.failed()) message.handover = handover;
    }
}

template <class = OnUse>
CalloutBytes encode_callout(CalloutMessage message) {
    CalloutBytes bytes;
    bytes.push_back(callout_version);
    bytes.push_back(0);
    CalloutWriter writer(bytes);
    transfer_required(writer, message);
    transfer_optional(writer, message);
    bytes.begin()[1] = static_cast<std::uint8_t>(bytes.size() - 2);
    return bytes;
}

struct DecodedCallout {
    Result<CalloutMessage> message;
    std::size_t consumed;
};

/// Reads the first message of untrusted bytes. Every version starts with its number and its body's size.
template <class = OnUse>
DecodedCallout decode_callout(Bytes bytes, std::uint32_t match) {
    if (bytes.size() < 2 || bytes.size() - 2 < bytes[1]) return {Error::callout_truncated, bytes.size()};
    const std::size_t size = 2 + std::size_t{bytes[1]};
    if (bytes[0] != callout_version) return {Error::unknown_callout_version, size};
    CalloutReader reader(Bytes(bytes.data() + 2, size - 2));
    CalloutMessage message;
    transfer_required(reader, message);
    if (reader.failed()) return {Error::bad_callout_message, size};
    if (message.match != match) return {Error::callout_of_other_match, size};
    transfer_optional(reader, message);
    return {message, size};
}

}  // namespace tacmap::detail
