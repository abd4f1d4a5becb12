// A hash of results that is blind to byte order, word size, padding and the payload of a NaN.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include <tacmap/tacmap.hpp>
#include <type_traits>

namespace tour {

using namespace tacmap;

class Digest {
public:
    /// At most one argument may have a side effect. With one argument, this is a sink for tacmap.
    template <class... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

    std::uint64_t value() const { return sum_; }

private:
    /// FNV-1a over the eight bytes, lowest first.
    void put_word(std::uint64_t word) {
        for (unsigned shift = 0; shift < 64; shift += 8) sum_ = (sum_ ^ (word >> shift & 0xFFU)) * 0x100000001B3U;
    }

    /// A whole number, an enumerator or a list.
    template <class T>
    void put(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            using Whole = std::conditional_t<std::is_same_v<T, char>, unsigned char, T>;
            put_word(static_cast<std::uint64_t>(static_cast<Whole>(value)));
        } else {
            put_word(value.size());
            for (const auto& item : value) put(item);
        }
    }

    void put(float value) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, &value, sizeof bits);
        put_word((bits & 0x7FFFFFFFU) > 0x7F800000U ? 0x7FC00000U : bits);
    }

    template <class T>
    void put(const std::optional<T>& maybe) {
        put(maybe.has_value());
        if (maybe) put(*maybe);
    }

    template <class T>
    void put(const Result<T>& result) {
        put(static_cast<bool>(result));
        if (!result) return (*this)(result.error(), kind_of(result.error()));
        if constexpr (!std::is_void_v<T>) put(*result);
    }

    template <std::size_t Capacity>
    void put(const FixedText<Capacity>& text) {
        put(text.view());
    }

    // Each of tacmap's results, member by member.
    void put(WorldPoint v) { (*this)(v.x, v.y); }
    void put(WorldPoint3 v) { (*this)(v.x, v.y, v.z); }
    void put(Pixel v) { (*this)(v.x, v.y); }
    void put(WholePixel v) { (*this)(v.x, v.y); }
    void put(NormalizedPoint v) { (*this)(v.x, v.y); }
    void put(PlanePoint v) { (*this)(v.u, v.v); }
    void put(TextureCoordinate v) { (*this)(v.u, v.v); }
    void put(Color v) { (*this)(v.r, v.g, v.b, v.a); }
    void put(const Rect& v) { (*this)(v.x, v.y, v.width, v.height); }
    void put(const Ping& v) { (*this)(v.position(), v.seconds(), v.color(), v.flags(), v.lifetime_ms()); }
    void put(const ActivePing& v) { (*this)(v.ping, v.arrived); }
    void put(const DecodedPing& v) { (*this)(v.ping, v.consumed); }
    void put(const Admission& v) { (*this)(v.admitted, v.wait_ms); }
    void put(ModelChoice v) { (*this)(v.authored, v.warn); }
    void put(const Recall& v) { (*this)(v.consumed, v.camera); }
    void put(const PingDelivery& v) { (*this)(v.recipient, v.ping, v.model_key); }
    void put(const HitOutcome& v) { (*this)(v.sent, v.verdict, v.watching, v.cooling); }
    void put(const SignalOutcome& v) { (*this)(v.sent, v.wait_ms); }
    void put(const MapSpot& v) { (*this)(v.pixel, v.inside, v.pinned, v.rim); }
    void put(const Affine& v) { (*this)(v.xx, v.xy, v.dx, v.yx, v.yy, v.dy); }
    void put(const ScreenMarker& v) { (*this)(v.state, v.pixel); }
    void put(const PointerResult& v) { (*this)(v.consumed, v.camera, v.signal); }
    void put(const EntryHandle& v) { (*this)(v.index, v.generation); }
    void put(const Entry& v) { (*this)(v.kind, v.owner, v.position, v.heading, v.radius, v.arc, v.size); }
    void put(const GroundHit& v) { (*this)(v.point, v.normal, v.material); }
    void put(const GroundHeight& v) { (*this)(v.height, v.is_fallback); }
    void put(const PointTrace& v) { (*this)(v.source, v.normalized, v.content_rect, v.ui_scale, v.pixel); }
    void put(const RadarOffset& v) { (*this)(v.right, v.forward, v.up); }
    void put(const RadarBlip& v) { (*this)(v.point_index(), v.pixel(), v.dim()); }
    void put(const RadarContact& v) { (*this)(v.id, v.position, v.color.bright, v.color.dim, v.glyph); }
    void put(const Compass& v) { (*this)(v.north, v.east, v.south, v.west); }
    void put(const RadarFields& v) { (*this)(v.color_override, v.behavior); }
    void put(const DecodedRadarFields& v) { (*this)(v.fields, v.consumed); }
    void put(const PanelResult& v) { (*this)(v.consumed, v.selected, v.moved); }
    void put(const RectCommand& v) { (*this)(v.area, v.color); }
    void put(const PolylineCommand& v) { (*this)(v.points, v.width, v.closed, v.color); }
    void put(const PolygonCommand& v) { (*this)(v.points, v.color, v.image, v.uvs); }
    void put(const TextCommand& v) { (*this)(v.text, v.pixel, v.size, v.color, v.anchor_x, v.anchor_y); }
    void put(const SpriteCommand& v) { (*this)(v.image, v.center, v.width, v.height, v.turn, v.tint, v.elapsed_ms); }

    void put(const AttackAlert& v) {
        (*this)(v.recipient, v.alert_class, v.ping, v.text_key, v.sound_key, v.model_key, v.text, v.text_ms, v.fade_ms);
    }

    void put(const DrawCommand& command) {
        (*this)(command.kind, command.layer, command.id);
        switch (command.kind) {
            case DrawKind::rect: return put(command.rect);
            case DrawKind::polyline: return put(command.polyline);
            case DrawKind::polygon: return put(command.polygon);
            case DrawKind::text: return put(command.text);
            case DrawKind::sprite: return put(command.sprite);
        }
    }

    std::uint64_t sum_ = 0xCBF29CE484222325U;
};

}  // namespace tour
