// A sink that keeps draw commands, frame by frame, for page/recording.js to read back.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <tacmap/core/draw.hpp>

#include "json.hpp"

namespace demo {

/// Frames of whole numbers as text. Little changes between frames, so it holds the differences.
class Track {
public:
    void add(double value, double steps_per_unit = 1) { frame_.push_back(std::lround(value * steps_per_unit)); }

    /// Writes the frame's length and its differences. A zero is followed by the count of zeros that it stands for.
    void end_frame() {
        write(static_cast<long>(frame_.size()));
        previous_.resize(frame_.size());
        for (std::size_t i = 0; i < frame_.size();) {
            write(frame_[i] - previous_[i]);
            long unchanged = 0;
            for (; i < frame_.size() && frame_[i] == previous_[i]; ++i) ++unchanged;
            if (unchanged > 0) write(unchanged);
            if (unchanged == 0) ++i;
        }
        previous_.swap(frame_);
        frame_.clear();
    }

    std::string to_json() const { return json::text(text_); }

private:
    /// The sign in the lowest bit, then five bits a letter. The later 32 letters say that more follow.
    void write(long value) {
        constexpr const char* letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
        long rest = value < 0 ? 1 - 2 * value : 2 * value;
        for (; rest >= 32; rest /= 32) text_ += letters[32 + rest % 32];
        text_ += letters[rest];
    }

    std::vector<long> frame_;
    std::vector<long> previous_;
    std::string text_;
};

/// Each command is the number of its look (all that seldom changes) and then its geometry.
class Recorder {
public:
    void operator()(const tacmap::DrawCommand& command) {
        const tacmap::Layer layer = command.layer;
        if (command.kind == tacmap::DrawKind::rect) {
            const tacmap::Rect& area = command.rect.area;
            add_look("rect", layer, command.rect.color, {area.width, area.height});
            add({area.x, area.y});
        } else if (command.kind == tacmap::DrawKind::polyline) {
            const tacmap::PolylineCommand& line = command.polyline;
            add_look("polyline", layer, line.color, {line.width, line.closed ? 1.0F : 0.0F});
            add_all(line.points);
        } else if (command.kind == tacmap::DrawKind::polygon) {
            const tacmap::PolygonCommand& polygon = command.polygon;
            add_look("polygon", layer, polygon.color, {}, polygon.image);
            add_all(polygon.points);
            // The mapping is affine, so three corners that are far apart say it all.
            for (std::size_t third = 0; polygon.image && third < 3; ++third) {
                const tacmap::TextureCoordinate uv = polygon.uvs[third * polygon.uvs.size() / 3];
                track_.add(uv.u, uv_steps);
                track_.add(uv.v, uv_steps);
            }
        } else if (command.kind == tacmap::DrawKind::text) {
            const tacmap::TextCommand& text = command.text;
            add_look("text", layer, text.color, {text.size, text.anchor_x, text.anchor_y}, std::nullopt, text.text);
            add(text.pixel);
        } else if (command.kind == tacmap::DrawKind::sprite) {
            const tacmap::SpriteCommand& sprite = command.sprite;
            add_look("sprite", layer, sprite.tint.value_or(tacmap::Color{}), {sprite.width, sprite.height},
                     sprite.image);
            add(sprite.center);
            track_.add(sprite.turn);
            track_.add(static_cast<double>(sprite.elapsed_ms));
        }
    }

    void end_frame() { track_.end_frame(); }

    std::string to_json() const {
        return json::object({{"looks", json::list(looks_)},
                             {"pixelSteps", std::to_string(pixel_steps)},
                             {"uvSteps", std::to_string(uv_steps)},
                             {"track", track_.to_json()}});
    }

private:
    static constexpr int pixel_steps = 4;
    static constexpr int uv_steps = 16384;

    /// `sizes` are what page/render.js names for each kind.
    void add_look(std::string_view kind, tacmap::Layer layer, tacmap::Color color, const std::array<float, 3>& sizes,
                  std::optional<tacmap::ImageId> image = {}, std::string_view text = {}) {
        using std::to_string;
        const tacmap::ImageId image_key = image ? *image + 1 : 0;
        std::string key(kind);
        const auto append = [&key](const auto& part) { key.append(reinterpret_cast<const char*>(&part), sizeof part); };
        append(layer), append(color), append(sizes), append(image_key);
        const auto [known, is_new] = numbers_.try_emplace(key.append(text), looks_.size());
        track_.add(static_cast<double>(known->second));
        if (!is_new) return;
        looks_.push_back(
            json::object({{"kind", json::text(kind)},
                          {"layer", to_string(static_cast<int>(layer))},
                          {"color", json::color(color)},
                          {"sizes", json::list({to_string(sizes[0]), to_string(sizes[1]), to_string(sizes[2])})},
                          {"image", image ? to_string(*image) : "null"},
                          {"text", json::text(text)}}));
    }

    void add(tacmap::Pixel pixel) {
        track_.add(pixel.x, pixel_steps);
        track_.add(pixel.y, pixel_steps);
    }

    void add_all(tacmap::Span<const tacmap::Pixel> points) {
        track_.add(static_cast<double>(points.size()));
        for (const tacmap::Pixel point : points) add(point);
    }

    std::unordered_map<std::string, std::size_t> numbers_;
    std::vector<std::string> looks_;
    Track track_;
};

}  // namespace demo
