// A sink that keeps draw commands, frame by frame, for page/recording.js to read back.
#pragma once

#include <cmath>
#include <cstddef>
#include <map>
#include <string>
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
        using std::to_string;
        const auto look = [&](const char* kind, tacmap::Color color, Members members = {}) {
            members.insert(members.end(), {{"kind", json::text(kind)},
                                           {"layer", to_string(static_cast<int>(command.layer))},
                                           {"color", json::color(color)}});
            const auto [known, is_new] = numbers_.try_emplace(json::object(members), looks_.size());
            if (is_new) looks_.push_back(known->first);
            track_.add(static_cast<double>(known->second));
        };
        if (command.kind == tacmap::DrawKind::rect) {
            const auto& [area, color] = command.rect;
            look("rect", color, {{"width", to_string(area.width)}, {"height", to_string(area.height)}});
            add({area.x, area.y});
        } else if (command.kind == tacmap::DrawKind::polyline) {
            const auto& [points, width, closed, color] = command.polyline;
            look("polyline", color, {{"width", to_string(width)}, {"closed", closed ? "true" : "false"}});
            add_all(points);
        } else if (command.kind == tacmap::DrawKind::polygon) {
            const auto& [points, color, image, uvs] = command.polygon;
            look("polygon", color, {{"image", image ? to_string(*image) : "null"}});
            add_all(points);
            // The mapping is affine, so three corners that are far apart say it all.
            for (std::size_t third = 0; image && third < 3; ++third) {
                track_.add(uvs[third * uvs.size() / 3].u, uv_steps);
                track_.add(uvs[third * uvs.size() / 3].v, uv_steps);
            }
        } else if (command.kind == tacmap::DrawKind::text) {
            const auto& [text, pixel, size, color, anchor_x, anchor_y] = command.text;
            look("text", color,
                 {{"text", json::text(text)},
                  {"size", to_string(size)},
                  {"anchor", json::list({to_string(anchor_x), to_string(anchor_y)})}});
            add(pixel);
        } else if (command.kind == tacmap::DrawKind::sprite) {
            const auto& [image, center, width, height, turn, tint, elapsed_ms] = command.sprite;
            look("sprite", tint.value_or(tacmap::Color{}),
                 {{"image", to_string(image)}, {"width", to_string(width)}, {"height", to_string(height)}});
            add(center);
            track_.add(turn);
            track_.add(static_cast<double>(elapsed_ms));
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
    using Members = std::vector<std::pair<std::string_view, std::string>>;
    static constexpr int pixel_steps = 4;
    static constexpr int uv_steps = 16384;

    void add(tacmap::Pixel pixel) {
        track_.add(pixel.x, pixel_steps);
        track_.add(pixel.y, pixel_steps);
    }

    void add_all(tacmap::Span<const tacmap::Pixel> points) {
        track_.add(static_cast<double>(points.size()));
        for (const tacmap::Pixel point : points) add(point);
    }

    std::map<std::string, std::size_t> numbers_;
    std::vector<std::string> looks_;
    Track track_;
};

}  // namespace demo
